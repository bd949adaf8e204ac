# What value checks elsewhere stand on.
spec: tosca-2.0
cases:
  - id: tosca-2.0/scaffold/output
    title: An output has the value that it is given
    clauses: [tosca-2.0/6.9.5/output-value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: string, value: plain}
    outputs: {result: plain}

  - id: tosca-2.0/scaffold/input
    title: An output can show the default of an input
    clauses: [tosca-2.0/10.2.1.1/input-value]
    values_after: [tosca-2.0/scaffold/output/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          other: {type: string, default: decoy}
          word: {type: string, default: chosen}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: string, value: {$get_input: word}}
    outputs: {result: chosen}

  - id: tosca-2.0/scaffold/property
    title: An output can show a property of a node
    clauses: [tosca-2.0/10.2.1.2/property-value]
    values_after: [tosca-2.0/scaffold/output/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            word: {type: string}
      service_template:
        node_templates:
          other: {type: Thing, properties: {word: decoy}}
          thing: {type: Thing, properties: {word: chosen}}
        outputs:
          result: {type: string, value: {$get_property: [thing, word]}}
    outputs: {result: chosen}

  - id: tosca-2.0/scaffold/graph
    title: Each node template gives one node
    clauses: [tosca-2.0/14.1/count-default]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates:
          first: {type: Thing}
          second: {type: Thing}
    graph:
      nodes: {first: {}, second: {}}
      node_count: 2
