# Parameter definitions (3.6.14), as inputs and outputs of a topology.
spec: simple-1.3
cases:
  - id: simple-1.3/input/definition
    title: An input is a parameter definition
    clauses: [simple-1.3/3.6.14/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        inputs:
          given: {type: integer, description: A count., required: true, default: 4}
        node_templates:
          thing: {type: tosca.nodes.Root}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of a parameter definition}
      - {id: unknown-type, clauses: [simple-1.3/3.6.14/type-exists], replace: "integer", with: "Absent",
         why: the type is not defined}
      - {id: required, clauses: [simple-1.3/3.6.14/required], replace: "true", with: "perhaps", why: required is not a Boolean}
      - {id: default-word, clauses: [simple-1.3/3.6.14/default-type], replace: "default: 4", with: "default: four",
         why: the default is not an integer}
      - {id: default-empty, clauses: [simple-1.3/3.6.14/default-type], replace: "default: 4", with: 'default: ""',
         why: the default is not an integer}
      - {id: default-zero, clauses: [simple-1.3/3.6.14/default-type], replace: "integer", with: "string",
         also: [{replace: "default: 4", with: "default: 0"}], why: the default is not a string}
      - {id: default-size, clauses: [simple-1.3/3.6.14/default-type], replace: "integer", with: "scalar-unit.size",
         why: the default has no unit}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "A count.", with: "[A count.]",
         why: the description is a list}
    accepts:
      - {id: status, replace: "required: true", with: "status: experimental"}
      - {id: metadata, replace: "required: true", with: "metadata: {owner: ops}"}
      - {id: key-schema, replace: "integer", with: "map, key_schema: {type: string}, entry_schema: {type: integer}",
         also: [{replace: "default: 4", with: "default: {a: 4}"}]}
      - {id: timestamp, clauses: [simple-1.3/3.6.14/default-type], replace: "integer", with: "timestamp",
         also: [{replace: "default: 4", with: "default: 2021-03-04"}]}
      - {id: range, clauses: [simple-1.3/3.6.14/default-type], replace: "integer", with: "range",
         also: [{replace: "default: 4", with: "default: [1, 4]"}]}
      - {id: optional, clauses: [simple-1.3/3.6.14/required-default], replace: "required: true, default: 4",
         with: "required: false"}
      - {id: untyped, clauses: [simple-1.3/3.6.14/type-optional], replace: "type: integer,", with: " ",
         also: [{replace: "default: 4", with: "default: four"}]}

  - id: simple-1.3/input/supplied
    title: An input takes the value that it is given
    clauses: [simple-1.3/3.6.14/input-type]
    values_after: [simple-1.3/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        inputs:
          given: {type: integer}
        node_templates:
          thing: {type: tosca.nodes.Root}
        outputs:
          result: {value: {get_input: given}}
    inputs: {given: 6}
    outputs: {result: 6}
    rejects:
      - {id: missing, clauses: [simple-1.3/3.6.14/required-default], inputs: {}, why: the input is required and has no value}
      - {id: word, inputs: {given: six}, why: the value is not an integer}
      - {id: list, inputs: {given: [6]}, why: the value is not an integer}
      - {id: integer-for-list, replace: "type: integer", with: "type: list, entry_schema: {type: integer}",
         deliberate: true, after: [simple-1.3/list/integers], why: the value is not a list}
      - {id: word-for-boolean, replace: "type: integer", with: "type: boolean", inputs: {given: maybe},
         why: the value is not a Boolean}
      - {id: unitless-size, replace: "type: integer", with: "type: scalar-unit.size", why: the value has no unit}
      - {id: word-for-version, replace: "type: integer", with: "type: version", inputs: {given: newest},
         why: the value is not a version}
    accepts:
      - {id: zero, inputs: {given: 0}, outputs: {result: 0}}
      - {id: "false", replace: "type: integer", with: "type: boolean", inputs: {given: false}, outputs: {result: false}}
      - {id: empty-string, replace: "type: integer", with: "type: string", inputs: {given: ""}, outputs: {result: ""}}
      - {id: digits, replace: "type: integer", with: "type: string", inputs: {given: "007"}, outputs: {result: "007"}}
      - {id: float, replace: "type: integer", with: "type: float", inputs: {given: 0.25}, outputs: {result: 0.25}}
      - {id: size, replace: "type: integer", with: "type: scalar-unit.size",
         inputs: {given: 2 GB}, outputs: {result: !scalar 2000 MB}}
      - {id: version, replace: "type: integer", with: "type: version", inputs: {given: 1.2.3}, outputs: {result: !version 1.2.3}}
      - {id: strings, replace: "type: integer", with: "type: list, entry_schema: {type: string}",
         inputs: {given: [b, a]}, outputs: {result: [b, a]}}
      - {id: empty-list, replace: "type: integer", with: "type: list, entry_schema: {type: string}",
         inputs: {given: []}, outputs: {result: []}}
      - {id: map, replace: "type: integer", with: "type: map, entry_schema: {type: integer}",
         inputs: {given: {a: 1}}, outputs: {result: {a: 1}}}
    observes:
      - {id: undeclared, clauses: [simple-1.3/3.6.14/undeclared-input], inputs: {given: 6, other: 1}}
      - {id: unset, clauses: [simple-1.3/3.6.14/unset-input], replace: "type: integer", with: "type: integer, required: false",
         inputs: {}, record: [result]}

  - id: simple-1.3/input/default
    title: A given value wins over the default
    clauses: [simple-1.3/3.6.14/default]
    values_after: [simple-1.3/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        inputs:
          given: {type: integer, default: 4}
          other: {type: string, default: kept}
        node_templates:
          thing: {type: tosca.nodes.Root}
        outputs:
          result: {value: {get_input: given}}
          rest: {value: {get_input: other}}
    inputs: {given: 6}
    outputs: {result: 6, rest: kept}
    accepts:
      - {id: given-zero, inputs: {given: 0}, outputs: {result: 0}}
      - {id: given-false, replace: "integer, default: 4", with: "boolean, default: true",
         inputs: {given: false}, outputs: {result: false}}
      - {id: given-empty, replace: "integer, default: 4", with: "string, default: a", inputs: {given: ""}, outputs: {result: ""}}
      - {id: zero, replace: "string, default: kept", with: "integer, default: 0", outputs: {rest: 0}}
      - {id: "false", replace: "string, default: kept", with: "boolean, default: false", outputs: {rest: false}}
      - {id: empty-string, replace: "string, default: kept", with: 'string, default: ""', outputs: {rest: ""}}
      - {id: empty-list, replace: "string, default: kept", with: "list, entry_schema: {type: string}, default: []",
         outputs: {rest: []}}
      - {id: empty-map, replace: "string, default: kept", with: "map, entry_schema: {type: string}, default: {}",
         outputs: {rest: {}}}
      - {id: optional, replace: "string, default: kept", with: "string, required: false, default: kept", outputs: {rest: kept}}

  - id: simple-1.3/input/constraints
    title: An input meets its constraints
    clauses: [simple-1.3/3.6.14/input-constraints]
    values_after: [simple-1.3/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        inputs:
          given: {type: integer, default: 4, constraints: [{in_range: [1, 8]}]}
        node_templates:
          thing: {type: tosca.nodes.Root}
        outputs:
          result: {value: {get_input: given}}
    inputs: {given: 8}
    outputs: {result: 8}
    rejects:
      - {id: above, inputs: {given: 9}, why: "9 is above 8"}
      - {id: zero, inputs: {given: 0}, why: "0 is below 1"}
      - {id: default, replace: "default: 4", with: "default: 9", inputs: {}, why: the default is above 8}
      - {id: zero-default, replace: "default: 4", with: "default: 0", inputs: {}, why: the default is below 1}
      - {id: size, replace: "integer, default: 4", with: "scalar-unit.size, default: 4 MB",
         also: [{replace: "[1, 8]", with: "[1 MB, 8 MB]"}], inputs: {given: 2 GB}, why: "2 GB is above 8 MB"}
    accepts:
      - {id: sizes, replace: "integer, default: 4", with: "scalar-unit.size, default: 4 MB",
         also: [{replace: "[1, 8]", with: "[1 MB, 8 MB]"}], inputs: {given: 2000 kB}}

  - id: simple-1.3/input/complex
    title: An input can be of a complex type
    clauses: [simple-1.3/3.6.14/input-type]
    values_after: [simple-1.3/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      data_types:
        Pair:
          derived_from: tosca.datatypes.Root
          properties:
            left: {type: integer}
            right: {type: string, default: blank}
      topology_template:
        inputs:
          given: {type: Pair}
          several: {type: list, entry_schema: {type: Pair}, default: [{left: 2, right: b}]}
        node_templates:
          thing: {type: tosca.nodes.Root}
        outputs:
          result: {value: {get_input: given}}
    inputs: {given: {left: 1, right: a}}
    outputs: {result: {left: 1, right: a}}
    rejects:
      - {id: field-type, inputs: {given: {left: x}}, why: a field has the wrong type}
      - {id: field-missing, inputs: {given: {right: a}}, why: a required field is missing}
      - {id: field-unknown, inputs: {given: {left: 1, middle: 2}}, why: a field is not defined}
      - {id: entry, inputs: {given: {left: 1}, several: [{left: x}]}, why: a field of an entry has the wrong type}
      - {id: default-entry, clauses: [simple-1.3/3.6.14/default-type], replace: "left: 2", with: "left: x",
         why: a field of an entry of the default has the wrong type}
    accepts:
      - {id: field-default, inputs: {given: {left: 1}}, outputs: {result: {left: 1, right: blank}}}

  - id: simple-1.3/output/typed
    title: An output can have a type
    clauses: [simple-1.3/3.6.14/keynames, simple-1.3/3.6.14/value-type]
    values_after: [simple-1.3/scaffold/output/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
        outputs:
          result: {type: integer, description: A count., value: 3}
    outputs: {result: 3}
    rejects:
      - {id: wrong-type, clauses: [simple-1.3/3.6.14/value-type], replace: "value: 3", with: "value: three",
         why: the value is not an integer}
      - {id: unknown-type, clauses: [simple-1.3/3.6.14/type-exists], replace: "integer", with: "Absent",
         why: the type is not defined}
      - {id: unknown-keyname, clauses: [simple-1.3/3.6.14/keynames], replace: "description:", with: "colour:",
         why: colour is no keyname of a parameter definition}
    accepts:
      - {id: list, clauses: [simple-1.3/3.6.14/value-type], replace: "integer", with: "list, entry_schema: {type: integer}",
         also: [{replace: "value: 3", with: "value: [3]"}], outputs: {result: [3]}}

  - id: simple-1.3/output/untyped
    title: An output takes the type of its value
    clauses: [simple-1.3/3.6.14/type-optional]
    values_after: [simple-1.3/scaffold/output/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
        outputs:
          result: {value: 3}
    outputs: {result: 3}
    accepts:
      - {id: zero, replace: "value: 3", with: "value: 0", outputs: {result: 0}}
      - {id: "false", replace: "value: 3", with: "value: false", outputs: {result: false}}
      - {id: empty-string, replace: "value: 3", with: 'value: ""', outputs: {result: ""}}
      - {id: list, replace: "value: 3", with: "value: [a, b]", outputs: {result: [a, b]}}
      - {id: map, replace: "value: 3", with: "value: {a: 1, b: 2}", outputs: {result: {a: 1, b: 2}}}
      - {id: single-line, clauses: [simple-1.3/3.6.14/single-line], replace: "{value: 3}", with: "plain",
         outputs: {result: plain}}
      - {id: single-line-function, clauses: [simple-1.3/3.6.14/single-line], replace: "{value: 3}", with: "{concat: [a, b]}",
         outputs: {result: ab}, decided_by: "3.6.14"}
