# A complex value that a function carries from one type to another.
spec: tosca-2.0
cases:
  - id: tosca-2.0/definitions/complex-input-to-property
    title: A complex input has to suit the type of the property that takes it
    clauses: [tosca-2.0/9.5/expression-type]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Endpoint: {properties: {host: {type: string}, port: {type: integer, default: 80}}}
        Secure: {derived_from: Endpoint, properties: {port: {value: 443}}}
        Mailbox: {properties: {host: {type: string}, user: {type: string}}}
      node_types:
        Thing: {properties: {address: {type: Secure}}}
      service_template:
        inputs:
          given: {type: Secure, default: {host: north}}
        node_templates:
          thing: {type: Thing, properties: {address: {$get_input: given}}}
    rejects:
      - {id: parent-type, replace: "given: {type: Secure", with: "given: {type: Endpoint", why: "the input's port is 80, and a Secure has the fixed port 443"}
      - {id: unrelated-type, replace: "address: {type: Secure}", with: "address: {type: Mailbox}", why: a Secure has no user}
