spec: cloudify-dsl
cases:
  - id: cloudify-dsl/capabilities/definition
    title: A capability has a description and a value
    clauses: [cloudify-dsl/capabilities/capabilities, cloudify-dsl/capabilities/keynames,
              cloudify-dsl/capabilities/description, cloudify-dsl/capabilities/value-required]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      capabilities:
        address: {description: Where it is, value: 4}
    rejects:
      - {id: list, replace: "address:", with: "- address:", clauses: [cloudify-dsl/capabilities/capabilities],
         why: capabilities is a list}
      - {id: bare-value, replace: "{description: Where it is, value: 4}", with: "4",
         clauses: [cloudify-dsl/capabilities/capabilities], why: the definition is a number}
      - {id: unknown-key, replace: "4}", with: "4, colour: red}", clauses: [cloudify-dsl/capabilities/keynames],
         why: a capability has no colour}
      - {id: description-list, replace: Where it is, with: "[Where it is]",
         clauses: [cloudify-dsl/capabilities/description], why: the description is a list}
      - {id: no-value, replace: ", value: 4", with: "", clauses: [cloudify-dsl/capabilities/value-required],
         why: the value is missing}
    accepts:
      - {id: structure, replace: "value: 4", with: "value: {a: [1, {b: c}]}",
         clauses: [cloudify-dsl/capabilities/value-required]}
      - {id: boolean-false, replace: "value: 4", with: "value: false",
         clauses: [cloudify-dsl/capabilities/value-required]}
      - {id: attribute, replace: "value: 4", with: "value: {get_attribute: [thing, address]}",
         clauses: [cloudify-dsl/capabilities/value-required]}
      - {id: other-capability, replace: "value: 4", with: "value: {get_capability: [north, address]}",
         clauses: [cloudify-dsl/capabilities/value-required]}
    observes:
      - {id: get_input, replace: "value: 4}", with: "value: {get_input: zone}}\ninputs: {zone: {default: north}}",
         clauses: [cloudify-dsl/capabilities/static-functions]}
