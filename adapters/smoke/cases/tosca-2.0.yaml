# What `smoke` tries: files that every working processor gets right, so that a wrong answer points at the adapter.
spec: tosca-2.0
cases:
  - id: smoke/tosca-2.0/types
    title: A file of node types
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base: {description: A base.}
        Thing: {derived_from: Base}
    rejects:
      - {id: unknown-parent, replace: "from: Base", with: "from: Absent",
         why: "an invalid file must match `rejected`, or be answered with the result \"rejected\""}
      - {id: not-yaml, replace: "{derived_from: Base}", with: "{derived_from: [Base}", deliberate: true,
         why: "the YAML parser's own error is a rejection too"}

  - id: smoke/tosca-2.0/import
    title: A file that imports the one beside it
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: types.yaml}]
      node_types:
        Thing: {derived_from: Base}
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types:
          Base: {description: A base.}

  - id: smoke/tosca-2.0/inputs
    title: Inputs in, outputs and the graph out
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            size: {type: integer}
      service_template:
        inputs:
          word: {type: string, default: plain}
        node_templates:
          thing: {type: Thing, properties: {size: 3}}
        outputs:
          word: {type: string, value: {$get_input: word}}
    outputs: {word: plain}
    accepts:
      - {id: supplied, inputs: {word: café}, outputs: {word: café}, why: "the request's inputs must reach the processor, as UTF-8"}
      - id: graph
        replace: plain
        with: other
        graph: {nodes: {thing: {properties: {size: 3}}}}
