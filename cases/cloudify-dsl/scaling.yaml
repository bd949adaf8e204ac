spec: cloudify-dsl
values_after: [cloudify-dsl/scaffold/graph/value]
cases:
  - id: cloudify-dsl/scaling/product
    title: A node's count multiplies with its group's
    clauses: [cloudify-dsl/scaling/product]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates:
        app: {type: Thing, capabilities: {scalable: {properties: {default_instances: 2}}}}
        disk: {type: Thing}
      groups: {pair: {members: [app, disk]}}
      policies:
        grow: {type: cloudify.policies.scaling, properties: {default_instances: 3}, targets: [pair]}
    graph: {nodes: {disk: [{}, {}, {}]}, node_count: 9}
    accepts:
      - {id: empty-member, replace: "instances: 2", with: "instances: 0", graph: {nodes: {app: []}, node_count: 3}}

  - id: cloudify-dsl/scaling/nested
    title: Scaling groups nest
    clauses: [cloudify-dsl/scaling/nested]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {app: {type: Thing}, disk: {type: Thing}}
      groups: {inner: {members: [app]}, outer: {members: [inner, disk]}}
      policies:
        few: {type: cloudify.policies.scaling, properties: {default_instances: 2}, targets: [outer]}
        many: {type: cloudify.policies.scaling, properties: {default_instances: 3}, targets: [inner]}
    graph: {nodes: {disk: [{}, {}]}, node_count: 8}
    accepts:
      - {id: scalable-member, replace: "app: {type: Thing}",
         with: "app: {type: Thing, capabilities: {scalable: {properties: {default_instances: 4}}}}",
         graph: {node_count: 26}}

  - id: cloudify-dsl/scaling/connections
    title: Connections stay within a group's instance
    clauses: [cloudify-dsl/scaling/connections]
    base: cloudify-dsl/built-in-types/imported
    after: [cloudify-dsl/built-in-types/imported]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [cloudify/types/types.yaml]
      node_types: {Thing: {}}
      node_templates:
        disk: {type: Thing}
        app: {type: Thing, relationships: [{type: cloudify.relationships.connected_to, target: disk}]}
      groups: {pair: {members: [app, disk]}}
      policies:
        grow: {type: cloudify.policies.scaling, properties: {default_instances: 3}, targets: [pair]}
    graph: {node_count: 6, relationship_count: 3}
    accepts:
      - {id: two-targets, replace: "disk: {type: Thing}",
         with: "disk: {type: Thing, capabilities: {scalable: {properties: {default_instances: 2}}}}",
         graph: {node_count: 9, relationship_count: 6}}
      - {id: depends_on, replace: "connected_to, target", with: "depends_on, target", graph: {relationship_count: 3}}
      - {id: target-outside, replace: "[app, disk]", with: "[app]",
         clauses: [cloudify-dsl/relationships.connection_type/all_to_all],
         graph: {node_count: 4, relationship_count: 3}}
      - {id: source-outside, replace: "[app, disk]", with: "[disk]",
         clauses: [cloudify-dsl/relationships.connection_type/all_to_all],
         graph: {node_count: 4, relationship_count: 3}}
      - {id: separate-groups, replace: "[app, disk]}", with: "[app]}, rest: {members: [disk]}",
         clauses: [cloudify-dsl/relationships.connection_type/all_to_all],
         also: [{replace: "[pair]", with: "[pair, rest]"}], graph: {node_count: 6, relationship_count: 9}}

  - id: cloudify-dsl/scaling/implicit
    title: A contained node scales with its host's group
    clauses: [cloudify-dsl/scaling/implicit-member]
    base: cloudify-dsl/built-in-types/imported
    after: [cloudify-dsl/built-in-types/imported]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [cloudify/types/types.yaml]
      node_types: {Thing: {}}
      node_templates:
        host: {type: Thing}
        disk: {type: Thing}
        app:
          type: Thing
          relationships:
            - {type: cloudify.relationships.contained_in, target: host}
            - {type: cloudify.relationships.connected_to, target: disk}
      groups: {unit: {members: [host, disk]}}
      policies:
        grow: {type: cloudify.policies.scaling, properties: {default_instances: 3}, targets: [unit]}
    graph: {nodes: {app: [{}, {}, {}]}, node_count: 9, relationship_count: 6}
    accepts:
      - {id: listed, replace: "[host, disk]", with: "[host, disk, app]", graph: {node_count: 9, relationship_count: 6}}

  - id: cloudify-dsl/scaling/contained-group
    title: A group lies within each instance of a host
    clauses: [cloudify-dsl/scaling/contained-group]
    base: cloudify-dsl/built-in-types/imported
    after: [cloudify-dsl/built-in-types/imported]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [cloudify/types/types.yaml]
      node_types: {Thing: {}}
      node_templates:
        host: {type: Thing, capabilities: {scalable: {properties: {default_instances: 2}}}}
        cache: {type: Thing, relationships: [{type: cloudify.relationships.contained_in, target: host}]}
        app:
          type: Thing
          relationships:
            - {type: cloudify.relationships.contained_in, target: host}
      groups: {pair: {members: [app, cache]}}
      policies:
        grow: {type: cloudify.policies.scaling, properties: {default_instances: 3}, targets: [pair]}
    graph: {nodes: {host: [{}, {}]}, node_count: 14, relationship_count: 12}
    accepts:
      - {id: connected, replace: "groups:",
         with: "      - {type: cloudify.relationships.connected_to, target: cache}\ngroups:",
         clauses: [cloudify-dsl/scaling/connections], graph: {node_count: 14, relationship_count: 18}}
