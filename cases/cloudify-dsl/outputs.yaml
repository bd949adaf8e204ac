spec: cloudify-dsl
cases:
  - id: cloudify-dsl/outputs/definition
    title: An output has a description and a value
    clauses: [cloudify-dsl/outputs/outputs, cloudify-dsl/outputs/keynames, cloudify-dsl/outputs/description,
              cloudify-dsl/outputs/value-required]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      outputs:
        result: {description: The answer, value: 4}
    rejects:
      - {id: list, replace: "result:", with: "- result:", clauses: [cloudify-dsl/outputs/outputs],
         why: outputs is a list}
      - {id: bare-value, replace: "{description: The answer, value: 4}", with: "4",
         clauses: [cloudify-dsl/outputs/outputs], why: the definition is a number}
      - {id: unknown-key, replace: "4}", with: "4, colour: red}", clauses: [cloudify-dsl/outputs/keynames],
         why: an output has no colour}
      - {id: description-list, replace: The answer, with: "[The answer]", clauses: [cloudify-dsl/outputs/description],
         why: the description is a list}
      - {id: no-value, replace: ", value: 4", with: "", clauses: [cloudify-dsl/outputs/value-required],
         why: the value is missing}
    accepts:
      - {id: integer, replace: "value: 4", with: "value: -12", clauses: [cloudify-dsl/outputs/value],
         outputs: {result: -12}}
      - {id: zero, replace: "value: 4", with: "value: 0", clauses: [cloudify-dsl/outputs/value], outputs: {result: 0}}
      - {id: boolean-false, replace: "value: 4", with: "value: false", clauses: [cloudify-dsl/outputs/value],
         outputs: {result: false}}
      - {id: empty-string, replace: "value: 4", with: 'value: ""', clauses: [cloudify-dsl/outputs/value],
         outputs: {result: ""}}
      - {id: structure, replace: "value: 4", with: 'value: {a: [1, 2.5], b: {c: "3"}}',
         clauses: [cloudify-dsl/outputs/value], outputs: {result: {a: [1, 2.5], b: {c: "3"}}}}

  - id: cloudify-dsl/outputs/nested
    title: Functions are evaluated deep in an output
    clauses: [cloudify-dsl/outputs/value]
    values_after: [cloudify-dsl/scaffold/input/value]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      inputs: {zone: {default: north}}
      node_types: {Thing: {properties: {size: {default: 5}}}}
      node_templates: {thing: {type: Thing}}
      outputs:
        result: {value: {place: [fixed, {get_input: zone}], facts: {size: {get_property: [thing, size]}}}}
    outputs: {result: {place: [fixed, north], facts: {size: 5}}}
