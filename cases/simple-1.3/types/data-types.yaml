# Data types (3.7.6).
spec: simple-1.3
cases:
  - id: simple-1.3/data-type/definition
    title: A data type has a parent or properties
    clauses: [simple-1.3/3.7.6/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      data_types:
        Pair:
          derived_from: tosca.datatypes.Root
          description: Two things.
          properties: {left: {type: integer}}
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of a data type}
      - {id: attributes, replace: "properties:", with: "attributes:", deliberate: true, after: [simple-1.3/attribute/definition],
         why: a data type has no attributes}
      - {id: unknown-parent, clauses: [simple-1.3/3.7.6/parent-exists], replace: "tosca.datatypes.Root", with: "Absent",
         why: the parent is not defined}
      - {id: node-parent, clauses: [simple-1.3/3.7.6/parent-exists], replace: "tosca.datatypes.Root", with: "tosca.nodes.Root",
         why: the parent is a node type}
      - {id: neither, clauses: [simple-1.3/3.7.6/not-empty], replace: "derived_from: tosca.datatypes.Root\n    ", with: " ",
         also: [{replace: "\n    properties: {left: {type: integer}}", with: " "}],
         why: the type has neither a parent nor a property}
      - {id: empty-properties, clauses: [simple-1.3/3.7.6/properties], replace: "{left: {type: integer}}", with: "{}",
         why: properties is empty, decided_by: "3.7.6"}
      - {id: properties-list, clauses: [simple-1.3/3.7.6/properties], replace: "{left: {type: integer}}",
         with: "[{left: {type: integer}}]", why: properties is a list}
      - {id: field-type, clauses: [simple-1.3/3.6.10/type-exists], replace: "integer", with: "Absent",
         why: the type of the field is not defined}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "Two things.", with: "[Two things.]",
         why: the description is a list}
    accepts:
      - {id: no-parent, clauses: [simple-1.3/3.7.6/not-empty], replace: "derived_from: tosca.datatypes.Root\n    ", with: ""}
      - {id: no-properties, clauses: [simple-1.3/3.7.6/not-empty], replace: "\n    properties: {left: {type: integer}}", with: ""}
      - {id: refers-to-itself, clauses: [simple-1.3/3.7.6/properties], replace: "{type: integer}",
         with: "{type: Pair, required: false}"}

  - id: simple-1.3/data-type/value
    title: A complex value has the properties of its type
    clauses: [simple-1.3/3.7.6/value-fields]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      data_types:
        Pair:
          derived_from: tosca.datatypes.Root
          properties:
            left: {type: integer, constraints: [{less_than: 10}]}
            right: {type: string, required: false}
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: Pair}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: {left: 1, right: a}}}
        outputs:
          result: {value: {get_property: [thing, item]}}
    outputs: {result: {left: 1, right: a}}
    rejects:
      - {id: scalar, clauses: [simple-1.3/3.7.6/value-map], replace: "{left: 1, right: a}", with: "1",
         why: the value is not a map}
      - {id: list, clauses: [simple-1.3/3.7.6/value-map], replace: "{left: 1, right: a}", with: "[{left: 1}]",
         why: the value is not a map}
      - {id: unknown-field, replace: "right: a", with: "middle: a", why: Pair has no such property}
      - {id: missing-field, clauses: [simple-1.3/3.7.6/value-required], replace: "left: 1, ", with: "", why: left is required}
      - {id: empty, clauses: [simple-1.3/3.7.6/value-required], replace: "{left: 1, right: a}", with: "{}", why: left is required}
      - {id: field-type, clauses: [simple-1.3/3.7.6/value-types], replace: "left: 1", with: "left: x",
         why: left is not an integer}
      - {id: optional-field-type, clauses: [simple-1.3/3.7.6/value-types], replace: "right: a", with: "right: [a]",
         why: right is not a string}
      - {id: field-constraint, clauses: [simple-1.3/3.7.6/value-types], replace: "left: 1", with: "left: 10",
         why: left is not below 10}
    accepts:
      - {id: optional-left-out, clauses: [simple-1.3/3.7.6/value-required], replace: ", right: a", with: ""}
      - {id: zero, clauses: [simple-1.3/3.7.6/value-required], replace: "left: 1", with: "left: 0",
         outputs: {result: {left: 0, right: a}}}
      - {id: keyname-fields, replace: "right: {type", with: "type: {type", also: [{replace: "right: a", with: "type: a"}],
         outputs: {result: {left: 1, type: a}}}

  - id: simple-1.3/data-type/nested
    title: Complex values nest, and take defaults
    clauses: [simple-1.3/3.7.6/value-defaults]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      data_types:
        Inner:
          derived_from: tosca.datatypes.Root
          properties:
            depth: {type: integer}
            unit: {type: string, default: feet}
        Outer:
          derived_from: tosca.datatypes.Root
          properties:
            inner: {type: Inner}
            flag: {type: boolean, default: true}
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: Outer}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: {inner: {depth: 3}}}}
        outputs:
          result: {value: {get_property: [thing, item]}}
    outputs: {result: {inner: {depth: 3, unit: feet}, flag: true}}
    rejects:
      - {id: inner-type, clauses: [simple-1.3/3.7.6/value-types], replace: "depth: 3", with: "depth: x",
         why: depth is not an integer}
      - {id: inner-missing, clauses: [simple-1.3/3.7.6/value-required], replace: "depth: 3", with: "unit: yards",
         why: depth is required}
      - {id: inner-unknown, clauses: [simple-1.3/3.7.6/value-fields], replace: "depth: 3", with: "depth: 3, width: 1",
         why: Inner has no such property}
      - {id: inner-scalar, clauses: [simple-1.3/3.7.6/value-map], replace: "{depth: 3}", with: "3",
         why: the inner value is not a map}
    accepts:
      - {id: false-default, replace: "default: true", with: "default: false",
         outputs: {result: {inner: {depth: 3, unit: feet}, flag: false}}}
      - {id: overridden, replace: "{depth: 3}", with: '{depth: 3, unit: ""}, flag: false',
         outputs: {result: {inner: {depth: 3, unit: ""}, flag: false}}}
      - {id: inside-default, replace: "{type: Outer}", with: "{type: Outer, default: {inner: {depth: 5}}}",
         also: [{replace: ", properties: {item: {inner: {depth: 3}}}", with: " "}],
         outputs: {result: {inner: {depth: 5, unit: feet}, flag: true}}}
      - {id: beside-override, replace: "node_templates:",
         with: "node_templates:\n    other: {type: Thing, properties: {item: {inner: {depth: 1, unit: yards}, flag: false}}}",
         outputs: {result: {inner: {depth: 3, unit: feet}, flag: true}}}
      - {id: all-defaults, replace: "{type: Inner}", with: "{type: Inner, default: {depth: 5}}",
         also: [{replace: "{inner: {depth: 3}}", with: "{}"}], outputs: {result: {inner: {depth: 5, unit: feet}, flag: true}}}

  - id: simple-1.3/data-type/inherited
    title: A data type has the properties of its ancestors
    clauses: [simple-1.3/3.7.6/inherited]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      data_types:
        Leaf:
          derived_from: Middle
          properties:
            third: {type: integer}
        Middle:
          derived_from: Base
          properties:
            second: {type: integer, default: 2}
        Base:
          derived_from: tosca.datatypes.Root
          properties:
            first: {type: integer}
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: Leaf}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: {first: 1, third: 3}}}
        outputs:
          result: {value: {get_property: [thing, item]}}
    outputs: {result: {first: 1, second: 2, third: 3}}
    rejects:
      - {id: missing, replace: "first: 1, ", with: "", why: the property of the grandparent is required}
      - {id: wrong-type, replace: "first: 1", with: "first: x", why: the inherited property is not an integer}
      - {id: of-child, clauses: [simple-1.3/3.7.6/value-fields], replace: "type: Leaf", with: "type: Middle",
         why: third belongs to a derived type}
    accepts:
      - {id: refined, clauses: [simple-1.3/3.6.10.6/default-changed], replace: "third: {type: integer}",
         with: "third: {type: integer}\n      second: {type: integer, default: 5}",
         outputs: {result: {first: 1, second: 5, third: 3}}}

  - id: simple-1.3/data-type/primitive
    title: A data type can constrain a built-in type
    clauses: [simple-1.3/3.7.6/primitive, simple-1.3/3.7.6/constraints]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      data_types:
        Digit:
          derived_from: integer
          constraints: [{less_than: 10}]
        Positive:
          derived_from: Digit
          constraints: [{greater_than: 0}]
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: Positive}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 5}}
        outputs:
          result: {value: {get_property: [thing, item]}}
    outputs: {result: 5}
    rejects:
      - {id: word, clauses: [simple-1.3/3.7.6/primitive], replace: "item: 5", with: "item: five",
         why: the value is not an integer}
      - {id: map, clauses: [simple-1.3/3.7.6/primitive], replace: "item: 5", with: "item: {digit: 5}",
         why: the value is not an integer}
      - {id: own, clauses: [simple-1.3/3.7.6/constraints], replace: "item: 5", with: "item: 0",
         why: the constraint of Positive fails}
      - {id: inherited, clauses: [simple-1.3/3.7.6/constraints], replace: "item: 5", with: "item: 10",
         why: the constraint of Digit fails}
      - {id: direct, clauses: [simple-1.3/3.7.6/constraints], replace: "item: 5", with: "item: 10",
         also: [{replace: "type: Positive", with: "type: Digit"}], why: the constraint of Digit fails}
      - {id: beside-property, clauses: [simple-1.3/3.7.6/constraints], replace: "item: 5", with: "item: 10",
         also: [{replace: "type: Positive", with: "type: Positive, constraints: [{less_than: 20}]"}],
         why: the constraints of the type hold beside those of the property}
      - {id: of-property, clauses: [simple-1.3/3.6.3/less-than], replace: "type: Positive",
         with: "type: Positive, constraints: [{less_than: 5}]", why: the constraint of the property fails}
      - {id: in-list, clauses: [simple-1.3/3.7.6/constraints], replace: "item: 5", with: "item: [5, 10]",
         also: [{replace: "type: Positive", with: "type: list, entry_schema: {type: Digit}"}],
         deliberate: true, after: [simple-1.3/list/integers], why: an entry breaks the constraint of Digit}
      - {id: operand, clauses: [simple-1.3/3.7.6/constraints-type], replace: "less_than: 10", with: "less_than: ten",
         why: a word is compared with an integer}
    accepts:
      - {id: size, replace: "integer", with: "scalar-unit.size",
         also: [{replace: "less_than: 10", with: "less_than: 1 GB"}, {replace: "greater_than: 0", with: "greater_than: 0 B"}, {replace: "item: 5", with: "item: 5 MB"}],
         outputs: {result: !scalar 5000 kB}}
      - {id: string, replace: "integer", with: "string",
         also: [{replace: "less_than: 10", with: "max_length: 5"}, {replace: "greater_than: 0", with: "min_length: 1"}, {replace: "item: 5", with: "item: five"}],
         outputs: {result: five}}
      - {id: float, replace: "integer", with: "float",
         also: [{replace: "less_than: 10", with: "less_than: 1.0"}, {replace: "greater_than: 0", with: "greater_than: 0.0"}, {replace: "item: 5", with: "item: 0.5"}],
         outputs: {result: 0.5}}
      - {id: version, replace: "integer", with: "version",
         also: [{replace: "less_than: 10", with: "less_than: 2.0.0"}, {replace: "greater_than: 0", with: "greater_than: 1.0.0"}, {replace: "item: 5", with: "item: 1.5.0"}],
         outputs: {result: !version 1.5.0}}
      - {id: entries, replace: "item: 5", with: "item: [5, 9]",
         also: [{replace: "type: Positive", with: "type: list, entry_schema: {type: Positive}"}], outputs: {result: [5, 9]}}

  - id: simple-1.3/data-type/list
    title: A data type can be a list
    clauses: [simple-1.3/3.7.6/entry-schema]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      data_types:
        Levels:
          derived_from: list
          entry_schema: {type: integer}
          constraints: [{max_length: 2}]
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: Levels}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: [1, 2]}}
        outputs:
          result: {value: {get_property: [thing, item]}}
    outputs: {result: [1, 2]}
    rejects:
      - {id: entry, replace: "[1, 2]", with: "[1, x]", why: an entry is not an integer}
      - {id: scalar, clauses: [simple-1.3/3.7.6/primitive], replace: "[1, 2]", with: "1", why: the value is not a list}
      - {id: too-long, clauses: [simple-1.3/3.7.6/constraints], replace: "[1, 2]", with: "[1, 2, 3]",
         why: there are three entries}
      - {id: map-entry, replace: "from: list", with: "from: map", also: [{replace: "[1, 2]", with: "{a: x}"}],
         why: a value is not an integer}
    accepts:
      - {id: map, replace: "from: list", with: "from: map", also: [{replace: "[1, 2]", with: "{a: 1}"}],
         outputs: {result: {a: 1}}}

  - id: simple-1.3/data-type/map-keys
    title: A data type can type the keys of a map
    clauses: [simple-1.3/3.7.6/key-schema]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      data_types:
        Names:
          derived_from: map
          key_schema: {type: integer}
          entry_schema: {type: string}
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: Names}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: {1: a}}}
    rejects:
      - {id: key, replace: "1: a", with: "x: a", why: the key is not an integer}
