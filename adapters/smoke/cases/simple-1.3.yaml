spec: simple-1.3
cases:
  - id: smoke/simple-1.3/node
    title: A template with one node
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Compute}
    rejects:
      - {id: unknown-type, replace: tosca.nodes.Compute, with: Absent,
         why: "an invalid file must match `rejected`, or be answered with the result \"rejected\""}
      - {id: not-yaml, replace: "{type: ", with: "{type: [", deliberate: true,
         why: "the YAML parser's own error is a rejection too"}

  - id: smoke/simple-1.3/inputs
    title: Inputs in, outputs and the graph out
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        inputs:
          word: {type: string, default: plain}
        node_templates:
          thing: {type: tosca.nodes.Compute}
        outputs:
          word: {value: {get_input: word}}
    outputs: {word: plain}
    accepts:
      - {id: supplied, inputs: {word: café}, outputs: {word: café}, why: "the request's inputs must reach the processor, as UTF-8"}
      - id: graph
        replace: plain
        with: other
        graph: {nodes: {thing: {}}, node_count: 1}
