# 9.8 parameter definitions and 9.9 parameter value assignments.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/parameter/keynames
    title: A parameter definition has known keynames
    clauses: [tosca-2.0/9.8/keynames, tosca-2.0/9.8/name, tosca-2.0/9.8/type, tosca-2.0/9.8/type-exists, tosca-2.0/9.8/required]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          port: {type: integer, description: A port., required: false}
        node_templates: {thing: {type: Thing}}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/9.8/keynames], replace: description, with: summary, why: summary is not a keyname}
      - {id: constraints, clauses: [tosca-2.0/9.8/keynames], replace: "description: A port.", with: "constraints: [{greater_than: 0}]", why: constraints is not a keyname of TOSCA 2.0}
      - {id: integer-name, clauses: [tosca-2.0/9.8/name], replace: "port:", with: "80:", why: the name is an integer}
      - {id: type-list, clauses: [tosca-2.0/9.8/type], replace: integer, with: "[integer]", why: type is a name}
      - {id: unknown-type, clauses: [tosca-2.0/9.8/type-exists], replace: integer, with: Port, why: there is no such type}
      - {id: node-type, clauses: [tosca-2.0/9.8/type-exists], replace: integer, with: Thing, why: Thing is not a data type}
      - {id: required-quoted, clauses: [tosca-2.0/9.8/required], replace: "required: false", with: 'default: 80, required: "true"', why: a quoted true is a string, deliberate: the default keeps the input satisfied}
    observes:
      - {id: optional-default, clauses: [tosca-2.0/9.8/default-not-required], replace: "description: A port.", with: "default: 80"}
      - {id: status, clauses: [tosca-2.0/9.8/status], replace: "description: A port.", with: "status: supported"}
      - {id: input-value, clauses: [tosca-2.0/9.8/value-incoming], replace: "required: false", with: "value: 80"}
      - {id: list-without-schema, clauses: [tosca-2.0/9.8/entry_schema-required], replace: integer, with: list}

  - id: tosca-2.0/parameter/operation-input
    title: The inputs of an operation are parameter definitions
    clauses: [tosca-2.0/9.8/required, tosca-2.0/9.8/type-exists, tosca-2.0/9.8/keynames]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Control:
          operations:
            start:
              inputs:
                port: {type: integer, required: true}
    rejects:
      - {id: required-integer, clauses: [tosca-2.0/9.8/required], replace: "true", with: "1", why: an integer is not a Boolean}
      - {id: required-word, clauses: [tosca-2.0/9.8/required], replace: "true", with: "yes", why: yes is a string in YAML 1.2}
      - {id: unknown-type, clauses: [tosca-2.0/9.8/type-exists], replace: integer, with: Port, why: there is no such type}
    accepts:
      - {id: untyped, clauses: [tosca-2.0/9.8/type-optional], replace: "type: integer, ", with: ""}

  - id: tosca-2.0/parameter/default
    title: The default of a parameter has its type
    clauses: [tosca-2.0/9.8/default]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          port: {type: integer, default: 80}
        node_templates: {thing: {type: Thing}}
    rejects:
      - {id: quoted, replace: "80", with: '"80"', why: the default is a string}
      - {id: list, replace: "80", with: "[80]", why: the default is a list}
      - {id: integer-for-string, replace: integer, with: string, why: the default is an integer}

  - id: tosca-2.0/parameter/schemas
    title: Only a collection parameter has schemas
    clauses: [tosca-2.0/9.8/entry_schema-allowed, tosca-2.0/9.8/key_schema-allowed]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          ports: {type: map, key_schema: {type: string}, entry_schema: {type: integer}, default: {web: 80}}
        node_templates: {thing: {type: Thing}}
    rejects:
      - {id: keys-of-a-list, clauses: [tosca-2.0/9.8/key_schema-allowed], replace: "type: map", with: "type: list", also: [{replace: "{web: 80}", with: "[80]"}], why: a list has no keys}
      - {id: entries-of-an-integer, clauses: [tosca-2.0/9.8/entry_schema-allowed], replace: "map, key_schema: {type: string}", with: integer, also: [{replace: "{web: 80}", with: "80"}], why: an integer has no entries}
      - {id: wrong-entry, clauses: [tosca-2.0/9.1.3.2/entry-type], replace: "80", with: open, why: the entries are integers}

  - id: tosca-2.0/parameter/supplied
    title: A supplied input has its type
    clauses: [tosca-2.0/9.8/input-type]
    inputs: {port: 80, label: web}
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          port: {type: integer}
          label: {type: string}
        node_templates: {thing: {type: Thing}}
    rejects:
      - {id: word, inputs: {port: http, label: web}, why: the port is a string}
      - {id: fraction, inputs: {port: 80.5, label: web}, why: the port is a float}
      - {id: list-for-integer, inputs: {port: [80], label: web}, why: the port is a list}
      - {id: map-for-string, inputs: {port: 80, label: {text: web}}, why: the label is a map}

  - id: tosca-2.0/parameter/supplied-structure
    title: A supplied input is checked at every depth
    clauses: [tosca-2.0/9.8/input-type]
    inputs: {hosts: [{name: left, since: "2020-04-30T10:00:00Z"}]}
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Host:
          properties:
            name: {type: string}
            since: {type: timestamp}
      node_types: {Thing: {}}
      service_template:
        inputs:
          hosts: {type: list, entry_schema: {type: Host}}
        node_templates: {thing: {type: Thing}}
    rejects:
      - {id: not-a-list, inputs: {hosts: {name: left, since: "2020-04-30T10:00:00Z"}}, why: hosts is a list}
      - {id: missing, clauses: [tosca-2.0/9.2/value-required], inputs: {hosts: [{name: left}]}, why: since is required}
      - {id: unknown, clauses: [tosca-2.0/9.2/value-property-exists], inputs: {hosts: [{name: left, since: "2020-04-30T10:00:00Z", rack: 2}]}, why: Host has no rack}
      - {id: bad-date, clauses: [tosca-2.0/9.1.2.1/date-range], inputs: {hosts: [{name: left, since: "2020-04-31T10:00:00Z"}]}, why: April has 30 days}

  - id: tosca-2.0/parameter/value-type
    title: The value of an output has its type
    clauses: [tosca-2.0/9.8/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: integer, value: 80}
    rejects:
      - {id: word, replace: "80", with: http, why: the value is a string}
      - {id: integer-for-string, replace: integer, with: string, why: the value is an integer}
      - {id: unknown-type, clauses: [tosca-2.0/9.8/type-exists], replace: integer, with: Port, why: there is no such type}
    observes:
      - {id: unknown-keyname, clauses: [tosca-2.0/9.8/short-form-map], replace: "value: 80", with: "value: 80, unit: none"}

  - id: tosca-2.0/parameter/expression
    title: A function's result has the output's type
    clauses: [tosca-2.0/9.8/expression-type]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          number: {type: integer, default: 80}
          word: {type: string, default: http}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: integer, value: {$get_input: number}}
    rejects:
      - {id: string-for-integer, replace: "input: number", with: "input: word", why: the input is a string}
      - {id: integer-for-string, replace: "result: {type: integer", with: "result: {type: string", why: the input is an integer}

  - id: tosca-2.0/parameter/untyped
    title: A parameter needs no type
    clauses: [tosca-2.0/9.8/type-optional]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: 0x50}
    outputs: {result: 80}
    accepts:
      - {id: quoted, replace: "0x50", with: '"0x50"', outputs: {result: "0x50"}}
      - {id: collection, replace: "0x50", with: "{web: [80, 443]}", outputs: {result: {web: [80, 443]}}}
      - {id: expression, replace: "0x50", with: "{$sum: [400, 43]}", after: [tosca-2.0/functions/sum], outputs: {result: 443}}
      - id: input
        replace: "0x50"
        with: "{$get_input: active}"
        also: [{replace: "  node_templates:", with: "  inputs: {active: {default: true}}\n  node_templates:"}]
        outputs: {result: true}
      - {id: short-form, clauses: [tosca-2.0/9.8/short-form-value], replace: "{value: 0x50}", with: "0x50", outputs: {result: 80}}
      - {id: short-form-type-name, clauses: [tosca-2.0/9.8/short-form-value], replace: "{value: 0x50}", with: integer, outputs: {result: integer}}
      - {id: short-form-list, clauses: [tosca-2.0/9.8/short-form-value], replace: "{value: 0x50}", with: "[thing, load]", outputs: {result: [thing, load]}}
      - {id: short-form-expression, clauses: [tosca-2.0/9.8/short-form-value], replace: "{value: 0x50}", with: "{$sum: [400, 43]}", after: [tosca-2.0/functions/sum], outputs: {result: 443}}
      - {id: default, clauses: [tosca-2.0/9.9/default-used], replace: "value: 0x50", with: "type: integer, default: 21", outputs: {result: 21}}
      - {id: value-over-default, clauses: [tosca-2.0/6.9.5/output-value], replace: "value: 0x50", with: "type: integer, default: 21, value: 0x50", outputs: {result: 80}}
    observes:
      - {id: short-form-map, clauses: [tosca-2.0/9.8/short-form-map], replace: "{value: 0x50}", with: "{web: 80}", record: [result]}
      - {id: optional-default, clauses: [tosca-2.0/9.8/default-not-required], replace: "value: 0x50", with: "type: integer, default: 21, required: false", record: [result]}

  - id: tosca-2.0/parameter/refined-type
    title: A refinement only narrows the type of a parameter
    clauses: [tosca-2.0/9.8/type-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Count: {derived_from: integer}
        Port: {derived_from: Count}
      interface_types:
        Base:
          inputs: {a: {type: Count}}
          operations:
            start:
              inputs: {b: {type: Count}}
              outputs: {c: {type: Count}}
        Control:
          derived_from: Base
          inputs: {a: {type: Port}}
          operations:
            start:
              inputs: {b: {type: Port}}
              outputs: {c: {type: Port}}
    rejects:
      - {id: interface-input, replace: "a: {type: Port", with: "a: {type: string", why: string does not derive from Count}
      - {id: operation-input, replace: "b: {type: Port", with: "b: {type: string", why: string does not derive from Count}
      - {id: operation-output, replace: "c: {type: Port", with: "c: {type: string", why: string does not derive from Count}
      - {id: wider, replace: "b: {type: Port", with: "b: {type: integer", why: integer is the parent of Count}

  - id: tosca-2.0/parameter/refined-in-node-type
    title: A node type refines the parameters of its interface
    clauses: [tosca-2.0/9.8/type-refined, tosca-2.0/9.8/required-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Port: {derived_from: integer}
      interface_types:
        Control:
          inputs:
            port: {required: false, type: integer}
      node_types:
        Thing:
          interfaces:
            control:
              type: Control
              inputs:
                port: {type: Port, required: true}
    rejects:
      - {id: unrelated, clauses: [tosca-2.0/9.8/type-refined], replace: "type: Port", with: "type: string", why: string does not derive from integer}
      - {id: relaxed, clauses: [tosca-2.0/9.8/required-refined], replace: "{required: false,", with: "{required: true,", also: [{replace: "required: true}", with: "required: false}"}], why: the input is required in Control}
      - {id: relaxed-from-implied, clauses: [tosca-2.0/9.8/required-refined], replace: "required: false, ", with: "", also: [{replace: "required: true", with: "required: false"}], why: the input is required by default in Control}
    accepts:
      - {id: stays-optional, clauses: [tosca-2.0/9.8/required-refined], replace: "required: true", with: "required: false"}

  - id: tosca-2.0/parameter/final
    title: A parameter with a fixed value is not refined
    clauses: [tosca-2.0/9.8/value-final]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Base:
          inputs: {port: {type: integer, default: 21}}
        Control:
          derived_from: Base
          inputs: {port: {type: integer, value: 80}}
    rejects:
      - {id: new-value, replace: "default: 21", with: "value: 21", why: Base has fixed the value}
      - {id: new-default, replace: "default: 21", with: "value: 21", also: [{replace: "value: 80", with: "default: 80"}], why: Base has fixed the value}

  - id: tosca-2.0/parameter/short-refinement
    title: The short form fixes an inherited parameter
    clauses: [tosca-2.0/9.8/value, tosca-2.0/9.8/value-final]
    base: tosca-2.0/parameter/final
    replace: "{type: integer, value: 80}"
    with: "80"
    rejects:
      - {id: wrong-type, clauses: [tosca-2.0/9.8/value], replace: "80", with: http, why: the inherited type is integer}
      - {id: fixed-twice, clauses: [tosca-2.0/9.8/value-final], replace: "{type: integer, default: 21}", with: "21", why: the short form in Base is a fixed value}

  - id: tosca-2.0/parameter/assignment
    title: An assigned input has its type and is not fixed
    clauses: [tosca-2.0/9.9/value-type, tosca-2.0/9.9/fixed-not-assigned]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Control:
          inputs:
            user: {type: string}
            shell: {type: string, value: plain}
          operations:
            start:
              inputs:
                port: {type: integer}
                tries: {type: integer, value: 3}
      node_types:
        Thing: {interfaces: {control: {type: Control}}}
      service_template:
        node_templates:
          thing:
            type: Thing
            interfaces:
              control:
                inputs: {user: admin}
                operations:
                  start: {inputs: {port: 80}}
    rejects:
      - {id: operation-input, clauses: [tosca-2.0/9.9/value-type], replace: "80", with: http, why: port is an integer}
      - {id: interface-input, clauses: [tosca-2.0/9.9/value-type], replace: admin, with: "[admin]", why: user is a string}
      - {id: long-form, clauses: [tosca-2.0/9.9/value-type], replace: "80", with: "{type: integer, value: 80}", why: an assignment has no keynames}
      - {id: fixed-operation-input, clauses: [tosca-2.0/9.9/fixed-not-assigned], replace: "port: 80", with: "port: 80, tries: 4", why: tries is fixed}
      - {id: fixed-interface-input, clauses: [tosca-2.0/9.9/fixed-not-assigned], replace: "user: admin", with: "user: admin, shell: fancy", why: shell is fixed}
      - {id: fixed-by-node-type, clauses: [tosca-2.0/9.9/fixed-not-assigned], replace: "{type: Control}", with: "{type: Control, inputs: {user: {type: string, value: guest}}}", why: the node type has fixed user}
    observes:
      - {id: unassigned, clauses: [tosca-2.0/9.9/required-unassigned], replace: "\n          operations:\n            start: {inputs: {port: 80}}", with: ""}
