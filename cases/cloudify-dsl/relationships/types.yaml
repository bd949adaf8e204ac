spec: cloudify-dsl
cases:
  - id: cloudify-dsl/relationship-types/definition
    title: A relationship type derives from another
    clauses: [cloudify-dsl/relationships.types/relationships, cloudify-dsl/relationships.types/keynames,
              cloudify-dsl/relationships.types/derived_from-exists]
    base: cloudify-dsl/built-in-types/imported
    after: [cloudify-dsl/built-in-types/imported]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [cloudify/types/types.yaml]
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      relationships:
        talks_to:
          derived_from: "cloudify.relationships.connected_to"
          source_interfaces: {link: {open: tool.tasks.dial}}
          target_interfaces: {link: {open: tool.tasks.listen}}
    rejects:
      - {id: string, replace: "  talks_to:", with: "  leans_on: firmly\n  talks_to:",
         clauses: [cloudify-dsl/relationships.types/relationships], why: a definition is a string}
      - {id: unknown-key, replace: "talks_to:", with: "talks_to:\n    colour: red",
         clauses: [cloudify-dsl/relationships.types/keynames], why: a relationship type has no colour}
      - {id: plain-interfaces, replace: source_interfaces, with: interfaces,
         clauses: [cloudify-dsl/relationships.types/keynames], deliberate: true,
         why: a relationship's interfaces belong to one side}
      - {id: unknown-parent, replace: '"cloudify.relationships.connected_to"', with: leans_on,
         clauses: [cloudify-dsl/relationships.types/derived_from-exists], why: there is no such type}
      - {id: node-type-parent, replace: '"cloudify.relationships.connected_to"', with: Thing,
         clauses: [cloudify-dsl/relationships.types/derived_from-exists], why: Thing is a node type}
      - {id: parent-list, replace: '"cloudify.relationships.connected_to"',
         with: "[cloudify.relationships.connected_to]", clauses: [cloudify-dsl/relationships.types/derived_from-exists],
         why: derived_from is a list}
      - {id: own-parent, replace: '"cloudify.relationships.connected_to"', with: talks_to,
         clauses: [cloudify-dsl/relationships.types/derived_from-exists], why: the type is its own parent}
      - {id: source-list, replace: "{link: {open: tool.tasks.dial}}", with: "[link]",
         clauses: [cloudify-dsl/relationships/interfaces], why: source_interfaces is a list}
      - {id: target-string, replace: "{link: {open: tool.tasks.listen}}", with: link,
         clauses: [cloudify-dsl/relationships/interfaces], why: target_interfaces is a string}
    observes:
      - {id: connection-keyname, replace: "talks_to:", with: "talks_to:\n    connection_type: all_to_one",
         clauses: [cloudify-dsl/relationships.types/connection_type]}
      - {id: connection-value, replace: "talks_to:", with: "talks_to:\n    properties: {connection_type: all_to_one}",
         clauses: [cloudify-dsl/relationships.types/connection_type]}
      - {id: connection-default, replace: "talks_to:",
         with: "talks_to:\n    properties: {connection_type: {default: all_to_one}}",
         clauses: [cloudify-dsl/relationships.types/connection_type]}

  - id: cloudify-dsl/relationship-types/inputs
    title: A relationship gives the inputs that its type declares
    clauses: [cloudify-dsl/interfaces.inputs/value-required]
    base: cloudify-dsl/built-in-types/imported
    after: [cloudify-dsl/built-in-types/imported]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [cloudify/types/types.yaml]
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      relationships:
        talks_to:
          derived_from: cloudify.relationships.connected_to
          source_interfaces: {link: {open: {implementation: tool.tasks.dial, inputs: {port: {type: integer}}}}}
      node_types: {Thing: {}}
      node_templates:
        server: {type: Thing}
        client:
          type: Thing
          relationships: [{type: talks_to, target: server, source_interfaces: {link: {open: {inputs: {port: 70}}}}}]
    rejects:
      - {id: missing, replace: "{port: 70}", with: "{speed: 70}", why: port has no value}
      - {id: wrong-type, replace: "{port: 70}", with: "{port: any}",
         clauses: [cloudify-dsl/interfaces.inputs/value-type], decided_by: interfaces.inputs, why: port is no integer}
    accepts:
      - {id: extra, replace: "{port: 70}", with: "{port: 70, speed: 9}"}
    observes:
      - {id: rootless, replace: "derived_from: cloudify.relationships.connected_to\n    source", with: source,
         clauses: [cloudify-dsl/relationships.types/root]}

  - id: cloudify-dsl/relationship-types/lifecycle
    title: A node waits for one operation of its target
    clauses: [cloudify-dsl/relationships.lifecycle/operation-defined]
    base: cloudify-dsl/built-in-types/imported
    after: [cloudify-dsl/built-in-types/imported]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [cloudify/types/types.yaml]
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      node_types: {Thing: {}}
      node_templates:
        server: {type: Thing, interfaces: {cloudify.interfaces.lifecycle: {configure: tool.tasks.configure}}}
        client:
          type: Thing
          relationships:
            - {type: cloudify.relationships.depends_on_lifecycle_operation, target: server, properties: {operation: configure}}
    rejects:
      - {id: undefined, replace: "operation: configure", with: "operation: create",
         why: the target does not define create}
      - {id: unknown, replace: "operation: configure", with: "operation: polish", why: polish is no lifecycle operation}
    accepts:
      - {id: inherited,
         replace: "Thing, interfaces: {cloudify.interfaces.lifecycle: {configure: tool.tasks.configure}}", with: Server,
         also: [{replace: "Thing: {}",
         with: "Thing: {}, Server: {interfaces: {cloudify.interfaces.lifecycle: {configure: tool.tasks.run}}}"}],
         decided_by: relationships.lifecycle}

  - id: cloudify-dsl/relationship-types/shared-resource
    title: A node relates to a shared resource
    clauses: [cloudify-dsl/relationships.shared-resource/target-type]
    base: cloudify-dsl/built-in-types/imported
    after: [cloudify-dsl/built-in-types/imported]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [cloudify/types/types.yaml]
      node_types: {Thing: {}}
      node_templates:
        first: {type: cloudify.nodes.SharedResource, properties: {resource_config: {deployment: {id: north}}}}
        second: {type: cloudify.nodes.SharedResource, properties: {resource_config: {deployment: {id: south}}}}
        client:
          type: Thing
          relationships:
            - {type: cloudify.relationships.depends_on_shared_resource, target: first}
            - {type: cloudify.relationships.connected_to_shared_resource, target: second}
    rejects:
      - {id: depends,
         replace: "{type: cloudify.nodes.SharedResource, properties: {resource_config: {deployment: {id: north}}}}",
         with: "{type: Thing}", decided_by: relationships.shared-resource, why: the target is no shared resource}
      - {id: connected,
         replace: "{type: cloudify.nodes.SharedResource, properties: {resource_config: {deployment: {id: south}}}}",
         with: "{type: Thing}", decided_by: relationships.shared-resource, why: the target is no shared resource}
