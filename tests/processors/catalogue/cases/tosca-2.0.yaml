spec: tosca-2.0
cases:
  - id: tosca-2.0/plain
    title: A template that every processor of the final grammar takes
    clauses: [tosca-2.0/1/adapter]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates:
          thing: {type: Thing}
    rejects:
      - {id: type, replace: "type: Thing", with: "type: Unknown", why: the type is not defined}
      - {id: yaml, replace: "Thing}", with: Thing, why: the map is not closed, deliberate: true}
      - id: self-import
        replace: "node_types:"
        with: "imports: [main.yaml]\nnode_types:"
        why: Rust Puccini overflows its stack
        deliberate: true

  - id: tosca-2.0/url
    title: An import is fetched
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: "{{server}}/types.yaml", namespace: far}]
      node_types: {Near: {derived_from: "far:Thing"}}
    served:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {}}

  - id: tosca-2.0/count
    title: The nodes of one template come back by index
    clauses: [tosca-2.0/1/adapter]
    base: tosca-2.0/plain
    replace: "{type: Thing}"
    with: "{type: Thing, count: 2}\n    other_0: {type: Thing}"
    graph:
      nodes: {thing: [{}, {}], other_0: {}}
