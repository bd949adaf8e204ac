# Property definitions (3.6.10) and assignments (3.6.11).
spec: simple-1.3
cases:
  - id: simple-1.3/property/definition
    title: A property definition has a type
    clauses: [simple-1.3/3.6.10/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: string, description: An item., required: false}
      topology_template:
        node_templates:
          thing: {type: Thing}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of a property definition}
      - {id: keyname-case, replace: "description:", with: "Description:", why: keynames are in lower case}
      - {id: list, replace: "{type: string, description: An item., required: false}", with: "[string]",
         why: the definition is a list}
      - {id: type-list, clauses: [simple-1.3/3.6.10/type], replace: "type: string", with: "type: [string]",
         why: the type is a list}
      - {id: unknown-type, clauses: [simple-1.3/3.6.10/type-exists], replace: "type: string", with: "type: Absent",
         why: the type is not defined}
      - {id: type-case, clauses: [simple-1.3/3.6.10/type-exists], replace: "type: string", with: "type: String",
         why: the type is written string}
      - {id: abstract-scalar, clauses: [simple-1.3/3.6.10/type-exists], replace: "type: string", with: "type: scalar-unit.weight",
         why: there is no such scalar type}
      - {id: node-type, clauses: [simple-1.3/3.6.10/type-exists], replace: "type: string", with: "type: tosca.nodes.Root",
         why: a node type is not a data type}
      - {id: required-word, clauses: [simple-1.3/3.6.10/required], replace: "required: false", with: "required: perhaps",
         also: [{replace: "{type: Thing}", with: "{type: Thing, properties: {item: a}}"}], why: required is not a Boolean}
      - {id: required-list, clauses: [simple-1.3/3.6.10/required], replace: "required: false", with: "required: [false]",
         also: [{replace: "{type: Thing}", with: "{type: Thing, properties: {item: a}}"}], why: required is a list}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "An item.", with: "{text: An item.}",
         why: the description is a map}
    observes:
      - {id: no-type, clauses: [simple-1.3/3.6.10/type-omitted], replace: "type: string, ", with: ""}
      - {id: entry-schema, clauses: [simple-1.3/3.6.10/schema-on-scalar], replace: "type: string",
         with: "type: string, entry_schema: {type: string}"}

  - id: simple-1.3/property/required
    title: A property is required unless it says otherwise
    clauses: [simple-1.3/3.6.10/required-default]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            first: {type: integer}
            second: {type: integer, required: true}
            third: {type: integer, required: false}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {first: 1, second: 2}}
    rejects:
      - {id: implied, replace: "first: 1, ", with: "", why: first is required and has no value}
      - {id: stated, replace: ", second: 2", with: "", why: second is required and has no value}
      - {id: no-properties, replace: ", properties: {first: 1, second: 2}", with: "", why: the template assigns nothing}
      - {id: only-optional, replace: "first: 1, second: 2", with: "third: 3", why: only the optional property has a value}
      - {id: optional-checked, clauses: [simple-1.3/3.6.10/optional], replace: "second: 2", with: "second: 2, third: x",
         why: the optional property has the wrong type}
      - {id: optional-constrained, clauses: [simple-1.3/3.6.10/optional], replace: "second: 2", with: "second: 2, third: 0",
         also: [{replace: "required: false", with: "required: false, constraints: [{greater_than: 0}]"}],
         deliberate: true, after: [simple-1.3/constraint/greater-than], why: the optional property breaks its constraint}
    accepts:
      - {id: zero, replace: "first: 1, second: 2", with: "first: 0, second: 0"}
      - {id: optional-given, clauses: [simple-1.3/3.6.10/optional], replace: "second: 2", with: "second: 2, third: 3"}
      - {id: optional-unset-constraint, clauses: [simple-1.3/3.6.10/optional], replace: "required: false",
         with: "required: false, constraints: [{greater_than: 0}]"}

  - id: simple-1.3/property/default
    title: A default stands in for a missing value
    clauses: [simple-1.3/3.6.10/default]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: integer, default: 7}
      topology_template:
        node_templates:
          other: {type: Thing, properties: {item: 9}}
          thing: {type: Thing}
        outputs:
          result: {value: {get_property: [thing, item]}}
          given: {value: {get_property: [other, item]}}
    outputs: {result: 7, given: 9}
    rejects:
      - {id: word, clauses: [simple-1.3/3.6.10/default-type], replace: "default: 7", with: "default: seven",
         why: the default is not an integer}
      - {id: unused, clauses: [simple-1.3/3.6.10/default-type], replace: "default: 7", with: "default: seven",
         also: [{replace: "{type: Thing}", with: "{type: Thing, properties: {item: 1}}"}],
         why: "the default is not an integer, though no template takes it"}
      - {id: empty-string, clauses: [simple-1.3/3.6.10/default-type], replace: "default: 7", with: 'default: ""',
         why: the default is not an integer}
      - {id: "false", clauses: [simple-1.3/3.6.10/default-type], replace: "default: 7", with: "default: false",
         why: the default is not an integer}
      - {id: zero-for-string, clauses: [simple-1.3/3.6.10/default-type], replace: "integer, default: 7",
         with: "string, default: 0", also: [{replace: "item: 9", with: "item: a"}], why: the default is not a string}
      - {id: list-entry, clauses: [simple-1.3/3.6.10/default-type], replace: "integer, default: 7",
         with: "list, entry_schema: {type: integer}, default: [x]", also: [{replace: "item: 9", with: "item: [9]"}],
         deliberate: true, after: [simple-1.3/list/integers], why: an entry of the default is not an integer}
      - {id: size, clauses: [simple-1.3/3.6.10/default-type], replace: "integer, default: 7",
         with: "scalar-unit.size, default: 7", also: [{replace: "item: 9", with: "item: 9 MB"}], why: the default has no unit}
    accepts:
      - {id: stated-required, replace: "default: 7", with: "default: 7, required: true", outputs: {result: 7}}
      - {id: optional, replace: "default: 7", with: "default: 7, required: false", outputs: {result: 7}}
      - {id: overridden-by-zero, replace: "item: 9", with: "item: 0", outputs: {given: 0}}
      - {id: overridden-by-false, replace: "integer, default: 7", with: "boolean, default: true",
         also: [{replace: "item: 9", with: "item: false"}], outputs: {result: true, given: false}}
      - {id: overridden-by-empty, replace: "integer, default: 7", with: "string, default: a",
         also: [{replace: "item: 9", with: 'item: ""'}], outputs: {result: a, given: ""}}
      - {id: list-replaced, replace: "integer, default: 7", with: "list, entry_schema: {type: integer}, default: [1, 2]",
         also: [{replace: "item: 9", with: "item: [9]"}], outputs: {result: [1, 2], given: [9]}}
      - {id: map-replaced, replace: "integer, default: 7", with: "map, entry_schema: {type: integer}, default: {a: 1}",
         also: [{replace: "item: 9", with: "item: {b: 9}"}], outputs: {result: {a: 1}, given: {b: 9}}}
      - {id: sizes, replace: "integer, default: 7", with: "scalar-unit.size, default: 2 GB",
         also: [{replace: "item: 9", with: "item: 9 MB"}], outputs: {result: !scalar 2000 MB}}
      - {id: zero, clauses: [simple-1.3/3.6.10/default-falsy], replace: "default: 7", with: "default: 0", outputs: {result: 0}}
      - {id: false-default, clauses: [simple-1.3/3.6.10/default-falsy], replace: "integer, default: 7",
         with: "boolean, default: false", also: [{replace: "item: 9", with: "item: true"}], outputs: {result: false}}
      - {id: zero-float, clauses: [simple-1.3/3.6.10/default-falsy], replace: "integer, default: 7", with: "float, default: 0.0",
         also: [{replace: "item: 9", with: "item: 9.5"}], outputs: {result: 0.0}}
      - {id: empty, clauses: [simple-1.3/3.6.10/default-falsy], replace: "integer, default: 7", with: 'string, default: ""',
         also: [{replace: "item: 9", with: "item: a"}], outputs: {result: ""}}
      - {id: empty-list, clauses: [simple-1.3/3.6.10/default-falsy], replace: "integer, default: 7",
         with: "list, entry_schema: {type: integer}, default: []", also: [{replace: "item: 9", with: "item: [9]"}],
         outputs: {result: []}}
      - {id: empty-map, clauses: [simple-1.3/3.6.10/default-falsy], replace: "integer, default: 7",
         with: "map, entry_schema: {type: integer}, default: {}", also: [{replace: "item: 9", with: "item: {a: 9}"}],
         outputs: {result: {}}}

  - id: simple-1.3/property/default-in-graph
    title: A node holds its defaults beside its own values
    clauses: [simple-1.3/3.6.10/default, simple-1.3/3.6.10/default-falsy]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            word: {type: string}
            count: {type: integer, default: 0}
            flag: {type: boolean, default: false}
            label: {type: string, default: plain}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {word: own}}
    graph: {nodes: {thing: {properties: {word: own, count: 0, flag: false, label: plain}}}}

  - id: simple-1.3/property/default-constraints
    title: A default meets the constraints
    clauses: [simple-1.3/3.6.10/default-constraints]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: integer, default: 7, constraints: [{greater_than: 5}]}
      topology_template:
        node_templates:
          thing: {type: Thing}
    rejects:
      - {id: below, replace: "default: 7", with: "default: 3", why: the default is below 5}
      - {id: zero, replace: "default: 7", with: "default: 0", why: the default is below 5}

  - id: simple-1.3/property/status
    title: A property has one of four statuses
    clauses: [simple-1.3/3.6.10/status]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: string, required: false, status: supported}
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
    rejects:
      - {id: unknown, replace: "supported", with: "obsolete", why: obsolete is not a status}
      - {id: list, replace: "supported", with: "[supported]", why: the status is a list}
    accepts:
      - {id: unsupported, replace: "supported", with: "unsupported"}
      - {id: experimental, replace: "supported", with: "experimental"}
      - {id: deprecated, replace: "supported", with: "deprecated"}

  - id: simple-1.3/property/metadata
    title: A property definition can have metadata
    clauses: [simple-1.3/3.6.10/keynames, simple-1.3/3.6.2/map]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: string, metadata: {owner: ops}}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: a}}
    rejects:
      - {id: list, clauses: [simple-1.3/3.6.2/map], replace: "{owner: ops}", with: "[ops]", why: the metadata is a list}

  - id: simple-1.3/property/external-schema
    title: A property definition can name an outside schema
    clauses: [simple-1.3/3.6.10/external-schema]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: tosca.datatypes.json, external-schema: '{"type": "array"}'}
    rejects:
      - {id: list, replace: "'{\"type\": \"array\"}'", with: "[array]", why: the schema is a list, decided_by: "3.6.10"}

  - id: simple-1.3/property/assignment
    title: A template assigns only defined properties
    clauses: [simple-1.3/3.6.11/defined]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Other:
          derived_from: tosca.nodes.Root
          properties:
            foreign: {type: string}
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: string, required: false}
          attributes:
            seen: {type: string}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: a}}
    rejects:
      - {id: undefined, replace: "item: a", with: "colour: a", why: Thing has no such property}
      - {id: beside-defined, replace: "item: a", with: "item: a, colour: a", why: Thing has no such property}
      - {id: case, replace: "item: a", with: "Item: a", why: the name differs in case}
      - {id: of-other-type, replace: "item: a", with: "foreign: a", why: the property belongs to another type}
      - {id: attribute, replace: "item: a", with: "seen: a", why: an attribute is not a property}
      - {id: type-without-properties, replace: "type: Thing", with: "type: tosca.nodes.Root",
         why: the root type has no properties}

  - id: simple-1.3/property/expression
    title: A property takes the result of a function
    clauses: [simple-1.3/3.6.11/expression]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: integer, constraints: [{less_than: 10}]}
      topology_template:
        inputs:
          given: {type: integer, default: 4}
        node_templates:
          thing: {type: Thing, properties: {item: {get_input: given}}}
        outputs:
          result: {value: {get_property: [thing, item]}}
    outputs: {result: 4}
    rejects:
      - {id: string-input, clauses: [simple-1.3/3.6.11/expression-type], replace: "integer, default: 4",
         with: "string, default: four", why: the input is a string}
      - {id: default-too-large, clauses: [simple-1.3/3.6.11/expression-constraints], replace: "default: 4", with: "default: 10",
         why: the default of the input is not below 10}
      - {id: input-too-large, clauses: [simple-1.3/3.6.11/expression-constraints], inputs: {given: 10},
         why: the input is not below 10}
    accepts:
      - {id: supplied, inputs: {given: 6}, outputs: {result: 6}}
      - {id: zero, replace: "default: 4", with: "default: 0", outputs: {result: 0}}
      - {id: size, replace: "integer, constraints: [{less_than: 10}]", with: "scalar-unit.size, constraints: [{less_than: 1 GB}]",
         also: [{replace: "integer, default: 4", with: "scalar-unit.size, default: 4 MB"}], outputs: {result: !scalar 4000 kB}}
      - {id: version, replace: "integer, constraints: [{less_than: 10}]", with: "version",
         also: [{replace: "integer, default: 4", with: "version, default: 1.2.3"}], outputs: {result: !version 1.2.3}}
      - {id: boolean, replace: "integer, constraints: [{less_than: 10}]", with: "boolean",
         also: [{replace: "integer, default: 4", with: "boolean, default: false"}], outputs: {result: false}}
      - {id: list, replace: "integer, constraints: [{less_than: 10}]", with: "list, entry_schema: {type: integer}",
         also: [{replace: "integer, default: 4", with: "list, entry_schema: {type: integer}, default: [4, 5]"}],
         outputs: {result: [4, 5]}}
      - {id: map, replace: "integer, constraints: [{less_than: 10}]", with: "map, entry_schema: {type: integer}",
         also: [{replace: "integer, default: 4", with: "map, entry_schema: {type: integer}, default: {a: 4}"}],
         outputs: {result: {a: 4}}}
      - {id: valid-values, clauses: [simple-1.3/3.6.11/expression-constraints], replace: "less_than: 10",
         with: "valid_values: [2, 4]"}
      - {id: pattern, clauses: [simple-1.3/3.6.11/expression-constraints], replace: "integer, constraints: [{less_than: 10}]",
         with: 'string, constraints: [{pattern: "^a+$"}]', also: [{replace: "integer, default: 4", with: "string, default: aaa"}]}
    observes:
      - {id: in-list, clauses: [simple-1.3/3.6.11/expression-nested], replace: "integer, constraints: [{less_than: 10}]",
         with: "list, entry_schema: {type: integer}", also: [{replace: "{get_input: given}", with: "[1, {get_input: given}]"}],
         record: [result]}
      - {id: in-map, clauses: [simple-1.3/3.6.11/expression-nested], replace: "integer, constraints: [{less_than: 10}]",
         with: "map, entry_schema: {type: integer}",
         also: [{replace: "{get_input: given}", with: "{a: 1, b: {get_input: given}}"}], record: [result]}
