# Lists (3.3.4), maps (3.3.5) and their schemas (3.6.9).
spec: simple-1.3
cases:
  - id: simple-1.3/list/integers
    title: A list holds entries of its schema's type
    clauses: [simple-1.3/3.3.4/sequence, simple-1.3/3.3.4/entries]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: list, entry_schema: {type: integer}}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: [3, 1, 2]}}
        outputs:
          result: {value: {get_property: [thing, item]}}
    outputs: {result: [3, 1, 2]}
    rejects:
      - {id: scalar, clauses: [simple-1.3/3.3.4/sequence], replace: "[3, 1, 2]", with: "3", why: an integer is not a list}
      - {id: string, clauses: [simple-1.3/3.3.4/sequence], replace: "[3, 1, 2]", with: '"3, 1, 2"', why: a string is not a list}
      - {id: map, clauses: [simple-1.3/3.3.4/sequence], replace: "[3, 1, 2]", with: "{a: 3}", why: a map is not a list}
      - {id: empty-map, clauses: [simple-1.3/3.3.4/sequence], replace: "[3, 1, 2]", with: "{}", why: an empty map is not a list}
      - {id: first-entry, clauses: [simple-1.3/3.3.4/entries], replace: "[3, 1, 2]", with: "[x, 1, 2]",
         why: the first entry is not an integer}
      - {id: last-entry, clauses: [simple-1.3/3.3.4/entries], replace: "[3, 1, 2]", with: "[3, 1, x]",
         why: the last entry is not an integer}
      - {id: nested, clauses: [simple-1.3/3.3.4/entries], replace: "[3, 1, 2]", with: "[3, [1], 2]", why: an entry is a list}
      - {id: integers-as-strings, clauses: [simple-1.3/3.3.4/entries], replace: "type: integer", with: "type: string",
         why: the entries are not strings}
      - {id: integers-as-versions, clauses: [simple-1.3/3.3.4/entries], replace: "type: integer", with: "type: version",
         also: [{replace: "[3, 1, 2]", with: "[1.2.3, newest]"}], why: an entry is not a version}
      - {id: scalar-entry, clauses: [simple-1.3/3.3.4/entries], replace: "type: integer", with: "type: scalar-unit.size",
         also: [{replace: "[3, 1, 2]", with: "[1 GB, 2 GHz]"}], why: an entry is not a size}
    accepts:
      - {id: empty, clauses: [simple-1.3/3.3.4/sequence], replace: "[3, 1, 2]", with: "[]", outputs: {result: []}}
      - {id: repeated, clauses: [simple-1.3/3.3.4/sequence], replace: "[3, 1, 2]", with: "[0, 0, 1]",
         outputs: {result: [0, 0, 1]}}
      - {id: scalars, clauses: [simple-1.3/3.3.4/entries], replace: "type: integer", with: "type: scalar-unit.size",
         also: [{replace: "[3, 1, 2]", with: "[1 GB, 2 MB]"}], outputs: {result: [!scalar 1000 MB, !scalar 2000 kB]}}
      - {id: booleans, clauses: [simple-1.3/3.3.4/entries], replace: "type: integer", with: "type: boolean",
         also: [{replace: "[3, 1, 2]", with: "[false, true]"}], outputs: {result: [false, true]}}
    observes:
      - {id: no-schema, clauses: [simple-1.3/3.3.4/no-schema], replace: ", entry_schema: {type: integer}", with: ""}
      - {id: mixed, clauses: [simple-1.3/3.3.4/no-schema], replace: ", entry_schema: {type: integer}", with: " ",
         also: [{replace: "[3, 1, 2]", with: "[3, x]"}]}
      - {id: short-schema, clauses: [simple-1.3/3.6.9/short-notation], replace: "{type: integer}", with: "integer"}

  - id: simple-1.3/map/integers
    title: A map holds values of its schema's type
    clauses: [simple-1.3/3.3.5/mapping, simple-1.3/3.3.5/entries]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: map, entry_schema: {type: integer}}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: {a: 1, b: 2}}}
        outputs:
          result: {value: {get_property: [thing, item]}}
    outputs: {result: {a: 1, b: 2}}
    rejects:
      - {id: scalar, clauses: [simple-1.3/3.3.5/mapping], replace: "{a: 1, b: 2}", with: "1", why: an integer is not a map}
      - {id: list, clauses: [simple-1.3/3.3.5/mapping], replace: "{a: 1, b: 2}", with: "[{a: 1}, {b: 2}]",
         why: a list is not a map}
      - {id: empty-list, clauses: [simple-1.3/3.3.5/mapping], replace: "{a: 1, b: 2}", with: "[]",
         why: an empty list is not a map}
      - {id: first-value, clauses: [simple-1.3/3.3.5/entries], replace: "a: 1", with: "a: x",
         why: the first value is not an integer}
      - {id: last-value, clauses: [simple-1.3/3.3.5/entries], replace: "b: 2", with: "b: x",
         why: the last value is not an integer}
      - {id: nested, clauses: [simple-1.3/3.3.5/entries], replace: "b: 2", with: "b: {c: 2}", why: a value is a map}
      - {id: integer-key, clauses: [simple-1.3/3.3.5/keys-default], replace: "b: 2", with: "7: 2", why: a key is not a string}
    accepts:
      - {id: empty, clauses: [simple-1.3/3.3.5/mapping], replace: "{a: 1, b: 2}", with: "{}", outputs: {result: {}}}
      - {id: one-entry, clauses: [simple-1.3/3.3.5/mapping], replace: "{a: 1, b: 2}", with: "{a: 0}", outputs: {result: {a: 0}}}
      - {id: keyname-keys, clauses: [simple-1.3/3.3.5/mapping], replace: "{a: 1, b: 2}", with: "{type: 1, value: 2, default: 3}",
         outputs: {result: {type: 1, value: 2, default: 3}}}
      - {id: dotted-keys, clauses: [simple-1.3/3.3.5/keys-default], replace: "{a: 1, b: 2}", with: '{a.b: 1, "7": 2}',
         outputs: {result: {a.b: 1, "7": 2}}}

  - id: simple-1.3/map/keys
    title: The keys of a map follow its key_schema
    clauses: [simple-1.3/3.3.5/keys]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: map, key_schema: {type: string, constraints: [{max_length: 3}]}, entry_schema: {type: boolean}}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: {abc: true}}}
    rejects:
      - {id: integer-for-string, replace: "abc", with: "12", why: the key is not a string}
      - {id: string-for-integer, replace: "type: string, constraints: [{max_length: 3}]", with: "type: integer",
         why: the key is not an integer}
      - {id: constraint, clauses: [simple-1.3/3.6.9/constraints], replace: "abc", with: "abcd", why: the key is too long}
      - {id: unknown-type, clauses: [simple-1.3/3.6.9/type-exists], replace: "type: string, constraints: [{max_length: 3}]",
         with: "type: Absent", why: the key type is not defined}
    accepts:
      - {id: integer, replace: "type: string, constraints: [{max_length: 3}]", with: "type: integer",
         also: [{replace: "abc", with: "12"}]}

  - id: simple-1.3/schema/definition
    title: A schema has a type, a description and constraints
    clauses: [simple-1.3/3.6.9/keynames, simple-1.3/3.6.9/constraints]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item:
              type: list
              entry_schema: {type: integer, description: A level., constraints: [{less_than: 10}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: [1, 9]}}
    rejects:
      - {id: unknown-keyname, clauses: [simple-1.3/3.6.9/keynames], replace: "description:", with: "colour:",
         why: colour is no keyname of a schema}
      - {id: list, clauses: [simple-1.3/3.6.9/keynames],
         replace: "{type: integer, description: A level., constraints: [{less_than: 10}]}", with: "[integer]",
         why: the schema is a list}
      - {id: no-type, clauses: [simple-1.3/3.6.9/type-required], replace: "type: integer, ", with: "",
         why: the schema has no type}
      - {id: unknown-type, clauses: [simple-1.3/3.6.9/type-exists],
         replace: "type: integer, description: A level., constraints: [{less_than: 10}]", with: "type: Absent",
         why: the entry type is not defined}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "A level.", with: "[A level.]",
         why: the description is a list}
      - {id: first-entry, clauses: [simple-1.3/3.6.9/constraints], replace: "[1, 9]", with: "[10, 9]",
         why: the first entry is not below 10}
      - {id: last-entry, clauses: [simple-1.3/3.6.9/constraints], replace: "[1, 9]", with: "[1, 10]",
         why: the last entry is not below 10}
      - {id: map-entry, clauses: [simple-1.3/3.6.9/constraints], replace: "type: list", with: "type: map",
         also: [{replace: "[1, 9]", with: "{a: 1, b: 10}"}], why: a value is not below 10}
    accepts:
      - {id: map, clauses: [simple-1.3/3.6.9/constraints], replace: "type: list", with: "type: map",
         also: [{replace: "[1, 9]", with: "{a: 1, b: 9}"}]}
      - {id: no-entries, clauses: [simple-1.3/3.6.9/constraints], replace: "[1, 9]", with: "[]"}

  - id: simple-1.3/schema/nested
    title: Schemas nest
    clauses: [simple-1.3/3.6.9/nested]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item:
              type: map
              entry_schema: {type: list, entry_schema: {type: integer}}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: {a: [1, 2], b: []}}}
        outputs:
          result: {value: {get_property: [thing, item]}}
    outputs: {result: {a: [1, 2], b: []}}
    rejects:
      - {id: inner-entry, replace: "[1, 2]", with: "[1, x]", why: an entry of the inner list is not an integer}
      - {id: inner-shape, replace: "[1, 2]", with: "1", why: the value is not a list}
      - {id: list-of-lists, replace: "type: map", with: "type: list", also: [{replace: "{a: [1, 2], b: []}", with: "[[1], [x]]"}],
         why: an entry of the inner list is not an integer}
      - {id: map-of-maps, replace: "type: list", with: "type: map", also: [{replace: "{a: [1, 2], b: []}", with: "{a: {b: x}}"}],
         why: a value of the inner map is not an integer}
    accepts:
      - {id: lists, replace: "type: map", with: "type: list", also: [{replace: "{a: [1, 2], b: []}", with: "[[1], [2, 3]]"}],
         outputs: {result: [[1], [2, 3]]}}
      - {id: maps, replace: "type: list", with: "type: map", also: [{replace: "{a: [1, 2], b: []}", with: "{a: {b: 1}}"}],
         outputs: {result: {a: {b: 1}}}}

  - id: simple-1.3/schema/complex
    title: Entries can be of a complex data type
    clauses: [simple-1.3/3.6.9/complex]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      data_types:
        Pair:
          derived_from: tosca.datatypes.Root
          properties:
            left: {type: integer, constraints: [{less_than: 10}]}
            right: {type: string, default: blank}
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: list, entry_schema: {type: Pair}}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: [{left: 1, right: a}, {left: 2, right: b}]}}
        outputs:
          result: {value: {get_property: [thing, item]}}
    outputs: {result: [{left: 1, right: a}, {left: 2, right: b}]}
    rejects:
      - {id: field-type, replace: "left: 2", with: "left: x", why: a field of the second entry has the wrong type}
      - {id: field-missing, replace: "left: 2, ", with: "", why: the second entry lacks a required field}
      - {id: field-unknown, replace: "right: b", with: "middle: b", why: the second entry has an undefined field}
      - {id: field-constraint, replace: "left: 2", with: "left: 10", why: a field of the second entry breaks its constraint}
      - {id: scalar, replace: "{left: 2, right: b}", with: "2", why: the second entry is not a map}
      - {id: in-map, replace: "type: list", with: "type: map",
         also: [{replace: "[{left: 1, right: a}, {left: 2, right: b}]", with: "{one: {left: x}}"}],
         why: a field of the value has the wrong type}
    accepts:
      - {id: default, replace: ", right: b", with: "", outputs: {result: [{left: 1, right: a}, {left: 2, right: blank}]}}
      - {id: map, replace: "type: list", with: "type: map",
         also: [{replace: "[{left: 1, right: a}, {left: 2, right: b}]", with: "{one: {left: 1}}"}],
         outputs: {result: {one: {left: 1, right: blank}}}}

  - id: simple-1.3/schema/inner-keys
    title: key_schema holds in a field, an entry and an input
    clauses: [simple-1.3/3.3.5/keys]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      data_types:
        Shelf:
          derived_from: tosca.datatypes.Root
          properties:
            slots: {type: map, key_schema: {type: integer}, entry_schema: {type: string}}
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            shelf: {type: Shelf}
            rows: {type: list, entry_schema: {type: map, key_schema: {type: integer}, entry_schema: {type: string}}}
      topology_template:
        inputs:
          given: {type: map, key_schema: {type: integer}, entry_schema: {type: string}, default: {3: c}}
        node_templates:
          thing: {type: Thing, properties: {shelf: {slots: {1: a}}, rows: [{2: b}]}}
    rejects:
      - {id: field, replace: "1: a", with: "x: a", why: a key in the field is not an integer}
      - {id: entry, replace: "2: b", with: "x: b", why: a key in the entry is not an integer}
      - {id: input, replace: "3: c", with: "x: c", why: a key in the default of the input is not an integer}
