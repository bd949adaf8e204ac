spec: cloudify-dsl
cases:
  - id: cloudify-dsl/built-in-types/external-resource
    title: An existing resource needs no properties
    clauses: [cloudify-dsl/built-in-types/external-resource]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types:
        cloudify.nodes.Root:
          properties:
            use_external_resource: {type: boolean, default: false}
        Disk: {derived_from: cloudify.nodes.Root, properties: {size: {type: integer}}}
      node_templates:
        disk: {type: Disk, properties: {use_external_resource: true}}
    rejects:
      - {id: created, replace: "resource: true", with: "resource: false",
         why: a resource that is to be created lacks a required property}
      - {id: by-default, replace: ", properties: {use_external_resource: true}", with: "",
         why: "a resource is created by default, and lacks a required property"}
