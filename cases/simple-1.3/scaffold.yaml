# What value checks elsewhere stand on.
spec: simple-1.3
cases:
  - id: simple-1.3/scaffold/output
    title: An output has the value that it is given
    clauses: [simple-1.3/3.9.2/output-value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
        outputs:
          result: {value: plain}
    outputs: {result: plain}

  - id: simple-1.3/scaffold/input
    title: An output can show the default of an input
    clauses: [simple-1.3/4.4.1/result]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        inputs:
          other: {type: string, default: decoy}
          word: {type: string, default: chosen}
        node_templates:
          thing: {type: tosca.nodes.Root}
        outputs:
          result: {value: {get_input: word}}
    outputs: {result: chosen}

  - id: simple-1.3/scaffold/property
    title: An output can show a property of a node
    clauses: [simple-1.3/4.4.2/result]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            word: {type: string}
      topology_template:
        node_templates:
          other: {type: Thing, properties: {word: decoy}}
          thing: {type: Thing, properties: {word: chosen}}
        outputs:
          result: {value: {get_property: [thing, word]}}
    outputs: {result: chosen}

  - id: simple-1.3/scaffold/graph
    title: Each node template gives one node
    clauses: [simple-1.3/3.8.3/node]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            word: {type: string}
      topology_template:
        node_templates:
          first: {type: Thing, properties: {word: one}}
          second: {type: Thing, properties: {word: two}}
    graph: {nodes: {first: {properties: {word: one}}, second: {properties: {word: two}}}, node_count: 2}
