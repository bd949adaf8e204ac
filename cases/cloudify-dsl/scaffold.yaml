# What value checks elsewhere stand on.
spec: cloudify-dsl
cases:
  - id: cloudify-dsl/scaffold/output
    title: An output has the value that it is given
    clauses: [cloudify-dsl/outputs/value]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      outputs:
        result: {value: plain}
    outputs: {result: plain}

  - id: cloudify-dsl/scaffold/input
    title: An output can show the default of an input
    clauses: [cloudify-dsl/functions.get_input/result]
    values_after: [cloudify-dsl/scaffold/output/value]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs:
        other: {default: decoy}
        word: {default: chosen}
      outputs:
        result: {value: {get_input: word}}
    outputs: {result: chosen}

  - id: cloudify-dsl/scaffold/graph
    title: Each node template gives one node
    clauses: [cloudify-dsl/node-templates.scalable/default_instances-default]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates:
        first: {type: Thing}
        second: {type: Thing}
    graph: {nodes: {first: {}, second: {}}, node_count: 2}
