# The reference gives the built-in types to a blueprint that imports Cloudify's types.yaml. The first entry stages the
# little of that file which cases need; a processor may use its own copy instead. Every user of a built-in stands on it.
spec: cloudify-dsl
cases:
  - id: cloudify-dsl/built-in-types/imported
    title: The built-in types are imported
    clauses: [cloudify-dsl/built-in-types/imported]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [cloudify/types/types.yaml]
      node_templates: {thing: {type: cloudify.nodes.Root}}
    files:
      cloudify/types/types.yaml: |
        tosca_definitions_version: cloudify_dsl_1_3
        plugins:
          script: {executor: central_deployment_agent, install: false}
        node_types:
          cloudify.nodes.Root: {properties: {use_external_resource: {type: boolean, default: false}}}
          cloudify.nodes.SharedResource: {derived_from: cloudify.nodes.Root, properties: {resource_config: {}}}
        relationships:
          cloudify.relationships.depends_on: {properties: {connection_type: {default: all_to_all}}}
          cloudify.relationships.connected_to: {derived_from: cloudify.relationships.depends_on}
          cloudify.relationships.contained_in: {derived_from: cloudify.relationships.depends_on}
          cloudify.relationships.depends_on_lifecycle_operation:
            derived_from: cloudify.relationships.depends_on
            properties: {operation: {type: string}}
          cloudify.relationships.depends_on_shared_resource: {derived_from: cloudify.relationships.depends_on}
          cloudify.relationships.connected_to_shared_resource: {derived_from: cloudify.relationships.connected_to}
    values_after: [cloudify-dsl/scaffold/graph/value]
    graph: {nodes: {thing: {properties: {use_external_resource: false}}}}

  - id: cloudify-dsl/built-in-types/external-resource
    title: An existing resource needs no properties
    clauses: [cloudify-dsl/built-in-types/external-resource]
    base: cloudify-dsl/built-in-types/imported
    after: [cloudify-dsl/built-in-types/imported]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      imports: [cloudify/types/types.yaml]
      node_types:
        Disk: {derived_from: cloudify.nodes.Root, properties: {size: {type: integer}}}
      node_templates:
        disk: {type: Disk, properties: {use_external_resource: true}}
    rejects:
      - {id: created, replace: "resource: true", with: "resource: false",
         why: a resource that is to be created lacks a required property}
      - {id: by-default, replace: ", properties: {use_external_resource: true}", with: "",
         why: "a resource is created by default, and lacks a required property"}
