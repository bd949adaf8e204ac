spec: cloudify-dsl
cases:
  - id: cloudify-dsl/plain
    title: A blueprint that every processor takes
    clauses: [cloudify-dsl/1/adapter]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates:
        thing: {type: Thing}
    rejects:
      - {id: type, replace: "type: Thing", with: "type: Unknown", why: the type is not defined}
      - {id: yaml, replace: "Thing}", with: Thing, why: the map is not closed, deliberate: true}

  - id: cloudify-dsl/values
    title: Outputs and instances come back without a manager
    clauses: [cloudify-dsl/1/adapter]
    needs: ["version:cloudify_dsl_1_5"]
    template: |
      tosca_definitions_version: cloudify_dsl_1_5
      inputs: {weight: {type: float}}
      node_types: {Thing: {properties: {weight: {default: 0.5}}}}
      relationships:
        cloudify.relationships.depends_on: {properties: {connection_type: {default: all_to_all}}}
      node_templates:
        server: {type: Thing, capabilities: {scalable: {properties: {default_instances: 2}}}}
        client:
          type: Thing
          properties: {weight: {get_input: weight}}
          relationships: [{type: cloudify.relationships.depends_on, target: server}]
      outputs:
        weight: {value: {get_attribute: [client, weight]}}
        secret: {value: {get_secret: key}}
    inputs: {weight: 2.0}
    outputs: {weight: 2.0}
    graph:
      nodes:
        server: [{properties: {weight: 0.5}}, {}]
        client:
          properties: {weight: 2.0}
          relationships:
            - {target: server, target_index: 0, type: cloudify.relationships.depends_on}
            - {target: server, target_index: 1, properties: {connection_type: all_to_all}}
    rejects:
      - {id: missing, inputs: {}, why: a required input has no value}
      - {id: key-error, replace: "[client, weight]", with: "[nobody, weight]", why: it raises KeyError on purpose}
      - id: crash
        replace: "{get_input: weight}"
        with: "{string_split: [a, '']}"
        why: Python raises this ValueError, not Cloudify
        deliberate: true
