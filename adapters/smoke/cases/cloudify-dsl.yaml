spec: cloudify-dsl
cases:
  - id: smoke/cloudify-dsl/node
    title: A blueprint with one node
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types:
        Thing: {}
      node_templates:
        thing: {type: Thing}
    graph: {nodes: {thing: {}}, node_count: 1}
    rejects:
      - {id: unknown-type, replace: "type: Thing", with: "type: Absent",
         why: "an invalid file must match `rejected`, or be answered with the result \"rejected\""}
      - {id: not-yaml, replace: "{type: ", with: "{type: [", deliberate: true,
         why: "the YAML parser's own error is a rejection too"}
