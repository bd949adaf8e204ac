spec: cloudify-dsl
values_after: [cloudify-dsl/scaffold/graph/value]
cases:
  - id: cloudify-dsl/relationships/single
    title: A relationship joins its source to its target
    clauses: [cloudify-dsl/relationships/instances]
    base: cloudify-dsl/built-in-types/imported
    after: [cloudify-dsl/built-in-types/imported]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [cloudify/types/types.yaml]
      node_types: {Thing: {}}
      node_templates:
        spare: {type: Thing}
        server: {type: Thing}
        client:
          type: Thing
          relationships:
            - {type: cloudify.relationships.depends_on, target: server}
    graph:
      nodes:
        client: {relationships: [{type: cloudify.relationships.depends_on, target: server}]}
        server: {relationships: []}
      relationship_count: 1
    rejects:
      - {id: map, replace: "- {type", with: "{type", clauses: [cloudify-dsl/relationships/relationships],
         why: relationships is a map}
      - {id: string, replace: "{type: cloudify.relationships.depends_on, target: server}", with: server,
         clauses: [cloudify-dsl/relationships/relationships], why: a relationship is a string}
      - {id: unknown-key, replace: "target: server", with: "target: server, colour: red",
         clauses: [cloudify-dsl/relationships/keynames], why: a relationship has no colour}
      - {id: no-type, replace: "type: cloudify.relationships.depends_on, target", with: target,
         clauses: [cloudify-dsl/relationships/type-required], why: the type is missing}
      - {id: unknown-type, replace: "cloudify.relationships.depends_on, target", with: "leans_on, target",
         clauses: [cloudify-dsl/relationships/type-exists], why: there is no such type}
      - {id: node-type, replace: "cloudify.relationships.depends_on, target", with: "Thing, target",
         clauses: [cloudify-dsl/relationships/type-exists], why: Thing is a node type}
      - {id: type-list, replace: "cloudify.relationships.depends_on, target",
         with: "[cloudify.relationships.depends_on], target", clauses: [cloudify-dsl/relationships/type-exists],
         why: the type is a list}
      - {id: no-target, replace: ", target: server", with: "", clauses: [cloudify-dsl/relationships/target-required],
         why: the target is missing}
      - {id: unknown-target, replace: "target: server", with: "target: store",
         clauses: [cloudify-dsl/relationships/target-exists], why: there is no such node}
      - {id: type-as-target, replace: "target: server", with: "target: Thing",
         clauses: [cloudify-dsl/relationships/target-exists], why: Thing is a type}
      - {id: target-list, replace: "target: server", with: "target: [server, spare]",
         clauses: [cloudify-dsl/relationships/target-exists], why: the target is a list}
    accepts:
      - {id: connected, replace: "depends_on, target", with: "connected_to, target",
         graph: {nodes: {client: {relationships: [{type: cloudify.relationships.connected_to, target: server}]}}}}
      - {id: two-targets, replace: "target: server}",
         with: "target: server}\n      - {type: cloudify.relationships.connected_to, target: spare}",
         graph: {nodes: {client: {relationships: [{target: server}, {target: spare}]}}, relationship_count: 2}}
      - {id: later-target, replace: "target: server}", with: "target: store}\n  store: {type: Thing}",
         graph: {nodes: {client: {relationships: [{target: store}]}}}}
      - {id: not-transitive, replace: "server: {type: Thing}",
         with: "server: {type: Thing, relationships: [{type: cloudify.relationships.depends_on, target: spare}]}",
         graph: {nodes: {client: {relationships: [{target: server}]}}, relationship_count: 2}}
    observes:
      - {id: itself, replace: "target: server", with: "target: client",
         clauses: [cloudify-dsl/relationships/own-target]}
      - {id: mutual, replace: "server: {type: Thing}",
         with: "server: {type: Thing, relationships: [{type: cloudify.relationships.depends_on, target: client}]}",
         clauses: [cloudify-dsl/relationships/own-target]}
      - {id: connection_type, replace: "target: server", with: "target: server, connection_type: all_to_one",
         clauses: [cloudify-dsl/relationships/connection_type-keyname]}

  - id: cloudify-dsl/relationships/implicit
    title: A function makes no relationship
    clauses: [cloudify-dsl/relationships/instances]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {properties: {port: {default: 70}}}}
      node_templates:
        server: {type: Thing}
        client: {type: Thing, properties: {port: {get_property: [server, port]}}}
    graph: {node_count: 2, relationship_count: 0}

  - id: cloudify-dsl/relationships/interfaces
    title: A relationship has operations on both sides
    clauses: [cloudify-dsl/relationships/interfaces]
    base: cloudify-dsl/built-in-types/imported
    after: [cloudify-dsl/built-in-types/imported]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [cloudify/types/types.yaml]
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      node_types: {Thing: {}}
      node_templates:
        server: {type: Thing}
        client:
          type: Thing
          relationships:
            - type: cloudify.relationships.connected_to
              target: server
              source_interfaces: {link: {open: tool.tasks.dial}}
              target_interfaces: {link: {open: {implementation: tool.tasks.listen, max_retries: 2}}}
    rejects:
      - {id: source-list, replace: "{link: {open: tool.tasks.dial}}", with: "[link]", why: source_interfaces is a list}
      - {id: target-list, replace: "{link: {open: {implementation: tool.tasks.listen, max_retries: 2}}}",
         with: "[link]", why: target_interfaces is a list}
      - {id: source-plugin, replace: tool.tasks.dial, with: other.tasks.dial,
         clauses: [cloudify-dsl/interfaces/implementation-exists], why: there is no such plugin or script}
      - {id: target-plugin, replace: tool.tasks.listen, with: other.tasks.listen,
         clauses: [cloudify-dsl/interfaces/implementation-exists], why: there is no such plugin or script}
      - {id: operation-key, replace: max_retries, with: attempts, clauses: [cloudify-dsl/interfaces/keynames],
         why: an operation has no attempts}
      - {id: plain-interfaces, replace: source_interfaces, with: interfaces,
         clauses: [cloudify-dsl/relationships/keynames], deliberate: true,
         why: a relationship's interfaces belong to one side}

  - id: cloudify-dsl/contained_in/single
    title: A node is contained in one other
    clauses: [cloudify-dsl/relationships.contained_in/single]
    base: cloudify-dsl/built-in-types/imported
    after: [cloudify-dsl/built-in-types/imported]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [cloudify/types/types.yaml]
      relationships:
        sits_in: {derived_from: cloudify.relationships.contained_in}
      node_types: {Thing: {}}
      node_templates:
        host: {type: Thing}
        store: {type: Thing}
        app:
          type: Thing
          relationships:
            - {type: cloudify.relationships.contained_in, target: host}
            - {type: cloudify.relationships.connected_to, target: store}
    rejects:
      - {id: twice, replace: "connected_to, target", with: "contained_in, target",
         why: the node is contained in two others}
      - {id: derived, replace: "cloudify.relationships.connected_to, target", with: "sits_in, target",
         why: the second relationship derives from contained_in}
      - {id: both-derived, replace: "cloudify.relationships.connected_to, target", with: "sits_in, target",
         also: [{replace: "cloudify.relationships.contained_in, target", with: "sits_in, target"}],
         why: both relationships derive from contained_in}
    accepts:
      - {id: shared-host, replace: "store: {type: Thing}",
         with: "store: {type: Thing, relationships: [{type: sits_in, target: host}]}"}

  - id: cloudify-dsl/contained_in/instances
    title: Instances multiply by containment
    clauses: [cloudify-dsl/relationships.contained_in/instances]
    base: cloudify-dsl/built-in-types/imported
    after: [cloudify-dsl/built-in-types/imported]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [cloudify/types/types.yaml]
      node_types: {Thing: {}}
      node_templates:
        host: {type: Thing, capabilities: {scalable: {properties: {default_instances: 2}}}}
        app:
          type: Thing
          capabilities: {scalable: {properties: {default_instances: 3}}}
          relationships: [{type: cloudify.relationships.contained_in, target: host}]
    graph: {nodes: {host: [{}, {}], app: [{}, {}, {}, {}, {}, {}]}, relationship_count: 6}
    accepts:
      - {id: one-each, replace: "instances: 3", with: "instances: 1",
         graph: {nodes: {app: [{relationships: [{target: host}]}, {relationships: [{target: host}]}]}}}
      - {id: no-host, replace: "instances: 2", with: "instances: 0",
         also: [{replace: "  app:", with: "  spare: {type: Thing}\n  app:"}],
         graph: {nodes: {host: [], app: []}, node_count: 1}}
      - {id: three-levels, replace: "  app:",
         with: "  part: {type: Thing, relationships: [{type: cloudify.relationships.contained_in, target: app}]}\n  app:",
         graph: {node_count: 14, relationship_count: 12}}
      - {id: derived, replace: "{type: cloudify.relationships.contained_in,", with: "{type: sits_in,",
         clauses: [cloudify-dsl/relationships.types/inherited], also: [{replace: "node_types:",
         with: "relationships: {sits_in: {derived_from: cloudify.relationships.contained_in}}\nnode_types:"}],
         graph: {node_count: 8, relationship_count: 6}}

  - id: cloudify-dsl/connection_type/default
    title: All instances are connected by default
    clauses: [cloudify-dsl/relationships.connection_type/all_to_all]
    base: cloudify-dsl/built-in-types/imported
    after: [cloudify-dsl/built-in-types/imported]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [cloudify/types/types.yaml]
      node_types: {Thing: {}}
      node_templates:
        store: {type: Thing, capabilities: {scalable: {properties: {default_instances: 3}}}}
        app:
          type: Thing
          capabilities: {scalable: {properties: {default_instances: 2}}}
          relationships: [{type: cloudify.relationships.connected_to, target: store}]
    graph:
      nodes:
        app:
          - &all
            relationships:
              - {target: store, target_index: 0}
              - {target: store, target_index: 1}
              - {target: store, target_index: 2}
          - *all
      node_count: 5
      relationship_count: 6
    accepts:
      - {id: stated, replace: "target: store", with: "target: store, properties: {connection_type: all_to_all}",
         graph: {relationship_count: 6}}
      - {id: depends_on, replace: "connected_to, target", with: "depends_on, target",
         graph: {node_count: 5, relationship_count: 6}}
      - {id: no-targets, replace: "instances: 3", with: "instances: 0", graph: {node_count: 2, relationship_count: 0}}
      - {id: derived, replace: "cloudify.relationships.connected_to, target", with: "talks_to, target",
         clauses: [cloudify-dsl/relationships.types/inherited], also: [{replace: "node_types:",
         with: "relationships: {talks_to: {derived_from: cloudify.relationships.connected_to}}\nnode_types:"}],
         graph: {node_count: 5, relationship_count: 6}}

  - id: cloudify-dsl/connection_type/all_to_one
    title: All instances are connected to one
    clauses: [cloudify-dsl/relationships.connection_type/all_to_one]
    base: cloudify-dsl/built-in-types/imported
    after: [cloudify-dsl/built-in-types/imported]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [cloudify/types/types.yaml]
      node_types: {Thing: {}}
      node_templates:
        store: {type: Thing, capabilities: {scalable: {properties: {default_instances: 3}}}}
        app:
          type: Thing
          capabilities: {scalable: {properties: {default_instances: 2}}}
          relationships:
            - {type: cloudify.relationships.connected_to, target: store, properties: {connection_type: all_to_one}}
    graph:
      nodes: {app: [{relationships: [{target: store}]}, {relationships: [{target: store}]}]}
      node_count: 5
    rejects:
      - {id: unknown, replace: all_to_one, with: one_to_one,
         clauses: [cloudify-dsl/relationships.connection_type/values], why: there is no such connection type}
      - {id: list, replace: all_to_one, with: "[all_to_one]",
         clauses: [cloudify-dsl/relationships.connection_type/values], why: the connection type is a list}
    accepts:
      - {id: depends_on, replace: "connected_to, target", with: "depends_on, target", graph: {relationship_count: 2}}
