# The operators that compare (3.6.3), on each type that they apply to.
spec: simple-1.3
cases:
  - id: simple-1.3/constraint/equal
    title: equal on each scalar type
    clauses: [simple-1.3/3.6.3/equal]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: integer, constraints: [{equal: 5}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 5}}
    rejects:
      - {id: above, replace: "item: 5", with: "item: 6", why: "6 is not 5"}
      - {id: zero-value, replace: "item: 5", with: "item: 0", why: "0 is not 5"}
      - {id: zero-operand, replace: "equal: 5", with: "equal: 0", why: "5 is not 0"}
      - {id: string, replace: "integer", with: "string",
         also: [{replace: "equal: 5", with: "equal: red"}, {replace: "item: 5", with: "item: Red"}],
         why: the strings differ in case}
      - {id: empty-string, replace: "integer", with: "string",
         also: [{replace: "equal: 5", with: "equal: red"}, {replace: "item: 5", with: 'item: ""'}], why: the string is empty}
      - {id: boolean, replace: "integer", with: "boolean",
         also: [{replace: "equal: 5", with: "equal: true"}, {replace: "item: 5", with: "item: false"}], why: false is not true}
      - {id: boolean-false, replace: "integer", with: "boolean",
         also: [{replace: "equal: 5", with: "equal: false"}, {replace: "item: 5", with: "item: true"}], why: true is not false}
      - {id: float, replace: "integer", with: "float",
         also: [{replace: "equal: 5", with: "equal: 1.5"}, {replace: "item: 5", with: "item: 1.25"}], why: the floats differ}
      - {id: version, replace: "integer", with: "version",
         also: [{replace: "equal: 5", with: "equal: 1.2.3"}, {replace: "item: 5", with: "item: 1.2.4"}], why: the versions differ}
    accepts:
      - {id: zeros, replace: "equal: 5", with: "equal: 0", also: [{replace: "item: 5", with: "item: 0"}]}
      - {id: strings, replace: "integer", with: "string",
         also: [{replace: "equal: 5", with: "equal: red"}, {replace: "item: 5", with: "item: red"}]}
      - {id: both-false, replace: "integer", with: "boolean",
         also: [{replace: "equal: 5", with: "equal: false"}, {replace: "item: 5", with: "item: false"}]}
      - {id: floats, replace: "integer", with: "float",
         also: [{replace: "equal: 5", with: "equal: 1.5"}, {replace: "item: 5", with: "item: 1.50"}]}
      - {id: versions, replace: "integer", with: "version",
         also: [{replace: "equal: 5", with: "equal: 1.2.3"}, {replace: "item: 5", with: "item: 1.2.3"}]}
    observes:
      - {id: list, clauses: [simple-1.3/3.6.3/equal-collection], replace: "integer", with: "list, entry_schema: {type: string}",
         also: [{replace: "equal: 5", with: "equal: [a]"}, {replace: "item: 5", with: "item: [a]"}]}
      - {id: other-list, clauses: [simple-1.3/3.6.3/equal-collection], replace: "integer",
         with: "list, entry_schema: {type: string}",
         also: [{replace: "equal: 5", with: "equal: [a]"}, {replace: "item: 5", with: "item: [b]"}]}

  - id: simple-1.3/constraint/greater-than
    title: greater_than leaves out its operand
    clauses: [simple-1.3/3.6.3/greater-than]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: integer, constraints: [{greater_than: 9}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 10}}
    rejects:
      - {id: equal, replace: "10", with: "9", why: "9 is not above 9"}
      - {id: below, replace: "10", with: "8", why: "8 is below 9"}
      - {id: zero-value, replace: "10", with: "0", why: "0 is below 9"}
      - {id: zero-operand, replace: "9", with: "0", also: [{replace: "10", with: "-1"}], why: "-1 is below 0"}
      - {id: float, replace: "integer", with: "float", also: [{replace: "9", with: "0.5"}, {replace: "10", with: "0.5"}],
         why: "0.5 is not above 0.5"}
      - {id: size, replace: "integer", with: "scalar-unit.size",
         also: [{replace: "9", with: "1 GB"}, {replace: "10", with: "1000 MB"}], why: the sizes are equal}
      - {id: string, clauses: [simple-1.3/3.6.3/comparable-strings], replace: "integer", with: "string",
         also: [{replace: "9", with: "melon"}, {replace: "10", with: "apple"}], why: apple comes before melon}
    accepts:
      - {id: negative, replace: "9", with: "-2", also: [{replace: "10", with: "-1"}]}
      - {id: floats, replace: "integer", with: "float", also: [{replace: "9", with: "0.5"}, {replace: "10", with: "0.75"}]}
      - {id: sizes, replace: "integer", with: "scalar-unit.size",
         also: [{replace: "9", with: "900 MB"}, {replace: "10", with: "1 GB"}]}
      - {id: strings, clauses: [simple-1.3/3.6.3/comparable-strings], replace: "integer", with: "string",
         also: [{replace: "9", with: "melon"}, {replace: "10", with: "peach"}]}

  - id: simple-1.3/constraint/greater-or-equal
    title: greater_or_equal takes in its operand
    clauses: [simple-1.3/3.6.3/greater-or-equal]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: integer, constraints: [{greater_or_equal: 9}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 10}}
    rejects:
      - {id: below, replace: "10", with: "8", why: "8 is below 9"}
      - {id: zero-operand, replace: "9", with: "0", also: [{replace: "10", with: "-1"}], why: "-1 is below 0"}
      - {id: float, replace: "integer", with: "float", also: [{replace: "9", with: "0.5"}, {replace: "10", with: "0.25"}],
         why: "0.25 is below 0.5"}
      - {id: time, replace: "integer", with: "scalar-unit.time",
         also: [{replace: "9", with: "1 m"}, {replace: "10", with: "59 s"}], why: "59 s is below a minute"}
      - {id: version, replace: "integer", with: "version", also: [{replace: "9", with: "2.3.4"}, {replace: "10", with: "2.3.3"}],
         why: the version is older}
    accepts:
      - {id: equal, replace: "10", with: "9"}
      - {id: zeros, replace: "9", with: "0", also: [{replace: "10", with: "0"}]}
      - {id: floats, replace: "integer", with: "float", also: [{replace: "9", with: "0.5"}, {replace: "10", with: "0.5"}]}
      - {id: times, replace: "integer", with: "scalar-unit.time",
         also: [{replace: "9", with: "1 m"}, {replace: "10", with: "60 s"}]}
      - {id: versions, replace: "integer", with: "version", also: [{replace: "9", with: "2.3.4"}, {replace: "10", with: "2.3.4"}]}
      - {id: strings, clauses: [simple-1.3/3.6.3/comparable-strings], replace: "integer", with: "string",
         also: [{replace: "9", with: "melon"}, {replace: "10", with: "melon"}]}

  - id: simple-1.3/constraint/less-than
    title: less_than leaves out its operand
    clauses: [simple-1.3/3.6.3/less-than]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: integer, constraints: [{less_than: 10}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 9}}
    rejects:
      - {id: equal, replace: "9", with: "10", why: "10 is not below 10"}
      - {id: above, replace: "9", with: "11", why: "11 is above 10"}
      - {id: zeros, replace: "9", with: "0", also: [{replace: "less_than: 10", with: "less_than: 0"}], why: "0 is not below 0"}
      - {id: float, replace: "integer", with: "float", also: [{replace: "9", with: "0.75"}, {replace: "10", with: "0.5"}],
         why: "0.75 is above 0.5"}
      - {id: frequency, replace: "integer", with: "scalar-unit.frequency",
         also: [{replace: "9", with: "1 GHz"}, {replace: "10", with: "800 MHz"}], why: "1 GHz is above 800 MHz"}
      - {id: version, replace: "integer", with: "version", also: [{replace: "9", with: "2.3.4"}, {replace: "10", with: "2.3.4"}],
         why: the versions are the same}
      - {id: string, clauses: [simple-1.3/3.6.3/comparable-strings], replace: "integer", with: "string",
         also: [{replace: "9", with: "peach"}, {replace: "10", with: "melon"}], why: peach comes after melon}
    accepts:
      - {id: negative, replace: "9", with: "-20"}
      - {id: floats, replace: "integer", with: "float", also: [{replace: "9", with: "0.25"}, {replace: "10", with: "0.5"}]}
      - {id: frequencies, replace: "integer", with: "scalar-unit.frequency",
         also: [{replace: "9", with: "800 MHz"}, {replace: "10", with: "1 GHz"}]}
      - {id: versions, replace: "integer", with: "version",
         also: [{replace: "9", with: "2.3.4"}, {replace: "10", with: "2.12.0"}]}

  - id: simple-1.3/constraint/less-or-equal
    title: less_or_equal takes in its operand
    clauses: [simple-1.3/3.6.3/less-or-equal]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: integer, constraints: [{less_or_equal: 10}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 9}}
    rejects:
      - {id: above, replace: "9", with: "11", why: "11 is above 10"}
      - {id: zero-operand, replace: "10", with: "0", why: "9 is above 0"}
      - {id: float, replace: "integer", with: "float", also: [{replace: "9", with: "0.75"}, {replace: "10", with: "0.5"}],
         why: "0.75 is above 0.5"}
      - {id: size, replace: "integer", with: "scalar-unit.size",
         also: [{replace: "9", with: "1 KiB"}, {replace: "10", with: "1 kB"}], why: a KiB is above a kB}
      - {id: version, replace: "integer", with: "version", also: [{replace: "9", with: "2.12.0"}, {replace: "10", with: "2.3.4"}],
         why: the version is newer}
    accepts:
      - {id: equal, replace: "9", with: "10"}
      - {id: floats, replace: "integer", with: "float", also: [{replace: "9", with: "0.5"}, {replace: "10", with: "0.5"}]}
      - {id: sizes, replace: "integer", with: "scalar-unit.size",
         also: [{replace: "9", with: "2048 B"}, {replace: "10", with: "2 KiB"}]}
      - {id: versions, replace: "integer", with: "version", also: [{replace: "9", with: "2.3.4"}, {replace: "10", with: "2.3.4"}]}

  - id: simple-1.3/constraint/timestamps
    title: Timestamps compare as instants
    clauses: [simple-1.3/3.6.3/comparable-timestamps]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item:
              type: timestamp
              constraints:
                - greater_than: 2021-03-04T12:00:00Z
      topology_template:
        node_templates:
          thing:
            type: Thing
            properties:
              item: 2021-03-04T13:00:00Z
    rejects:
      - {id: earlier, replace: "T13", with: "T11", why: the time is earlier, decided_by: "3.6.3"}
      - {id: same, replace: "T13", with: "T12", why: the instants are the same, decided_by: "3.6.3"}
      - {id: offset-earlier, replace: "13:00:00Z", with: "13:00:00+02:00", why: "that is 11:00 in UTC", decided_by: "3.6.3"}
    accepts:
      - {id: offset-later, replace: "13:00:00Z", with: "11:00:00-02:00"}
      - {id: fraction, replace: "13:00:00Z", with: "12:00:00.5Z"}
      - {id: equal-in-other-zone, replace: "greater_than", with: "equal", also: [{replace: "13:00:00Z", with: "14:00:00+02:00"}]}
      - {id: less-than, replace: "greater_than", with: "less_than", also: [{replace: "T13", with: "T11"}]}

  - id: simple-1.3/constraint/in-range
    title: in_range takes in both its operands
    clauses: [simple-1.3/3.6.3/in-range]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: integer, constraints: [{in_range: [2, 10]}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 5}}
    rejects:
      - {id: below, replace: "5", with: "1", why: "1 is below 2"}
      - {id: above, replace: "5", with: "11", why: "11 is above 10"}
      - {id: zero, replace: "5", with: "0", why: "0 is below 2"}
      - {id: float, replace: "integer", with: "float",
         also: [{replace: "5", with: "1.75"}, {replace: "[2, 10]", with: "[0.5, 1.5]"}], why: "1.75 is above 1.5"}
      - {id: version, replace: "integer", with: "version",
         also: [{replace: "5", with: "1.11.0"}, {replace: "[2, 10]", with: "[1.2.0, 1.10.0]"}],
         why: the version is newer than both}
      - {id: string, clauses: [simple-1.3/3.6.3/comparable-strings], replace: "integer", with: "string",
         also: [{replace: "5", with: "peach"}, {replace: "[2, 10]", with: "[apple, melon]"}], why: peach comes after melon}
      - {id: one-operand, clauses: [simple-1.3/3.6.3/in-range-operands], replace: "[2, 10]", with: "[2]",
         why: there is one operand}
      - {id: three-operands, clauses: [simple-1.3/3.6.3/in-range-operands], replace: "[2, 10]", with: "[2, 10, 12]",
         why: there are three operands}
      - {id: scalar-operand, clauses: [simple-1.3/3.6.3/in-range-operands], replace: "[2, 10]", with: "5",
         why: the operand is not a list}
      - {id: word-operand, clauses: [simple-1.3/3.6.3/operand-type], replace: "[2, 10]", with: "[2, many]",
         why: the upper operand is not an integer}
    accepts:
      - {id: lower-bound, replace: "5", with: "2"}
      - {id: upper-bound, replace: "5", with: "10"}
      - {id: one-value, replace: "[2, 10]", with: "[5, 5]"}
      - {id: from-zero, replace: "5", with: "0", also: [{replace: "[2, 10]", with: "[0, 10]"}]}
      - {id: negative, replace: "5", with: "-5", also: [{replace: "[2, 10]", with: "[-10, -2]"}]}
      - {id: floats, replace: "integer", with: "float",
         also: [{replace: "5", with: "1.5"}, {replace: "[2, 10]", with: "[0.5, 1.5]"}]}
      - {id: versions, replace: "integer", with: "version",
         also: [{replace: "5", with: "1.9.0"}, {replace: "[2, 10]", with: "[1.2.0, 1.10.0]"}]}
      - {id: strings, clauses: [simple-1.3/3.6.3/comparable-strings], replace: "integer", with: "string",
         also: [{replace: "5", with: "lemon"}, {replace: "[2, 10]", with: "[apple, melon]"}]}
    observes:
      - {id: unbounded, clauses: [simple-1.3/3.6.3/in-range-unbounded], replace: "[2, 10]", with: "[2, UNBOUNDED]"}

  - id: simple-1.3/constraint/in-range-range
    title: in_range holds a range between its operands
    clauses: [simple-1.3/3.6.3/in-range-range]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: range, constraints: [{in_range: [10, 20]}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: [12, 18]}}
    rejects:
      - {id: lower, replace: "[12, 18]", with: "[9, 18]", why: the range starts below 10}
      - {id: upper, replace: "[12, 18]", with: "[12, 21]", why: the range ends above 20}
      - {id: around, replace: "[12, 18]", with: "[9, 21]", why: the range is wider at both ends}
      - {id: outside, replace: "[12, 18]", with: "[30, 40]", why: the range lies above 20}
      - {id: unbounded, replace: "[12, 18]", with: "[12, UNBOUNDED]", why: the range has no end}
    accepts:
      - {id: same, replace: "[12, 18]", with: "[10, 20]"}
      - {id: point, replace: "[12, 18]", with: "[20, 20]"}

  - id: simple-1.3/constraint/valid-values
    title: valid_values on each type
    clauses: [simple-1.3/3.6.3/valid-values]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: string, constraints: [{valid_values: [red, green]}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: green}}
    rejects:
      - {id: other, replace: "item: green", with: "item: blue", why: blue is not listed}
      - {id: case, replace: "item: green", with: "item: Green", why: Green is not listed}
      - {id: part, replace: "item: green", with: "item: gree", why: a part of a value is not listed}
      - {id: empty, replace: "item: green", with: 'item: ""', why: the empty string is not listed}
      - {id: integer, replace: "string", with: "integer",
         also: [{replace: "[red, green]", with: "[1, 4]"}, {replace: "item: green", with: "item: 2"}], why: "2 is not listed"}
      - {id: zero, replace: "string", with: "integer",
         also: [{replace: "[red, green]", with: "[1, 4]"}, {replace: "item: green", with: "item: 0"}], why: "0 is not listed"}
      - {id: boolean, replace: "string", with: "boolean",
         also: [{replace: "[red, green]", with: "[true]"}, {replace: "item: green", with: "item: false"}],
         why: false is not listed}
      - {id: size, replace: "string", with: "scalar-unit.size",
         also: [{replace: "[red, green]", with: "[1 GB, 2 GB]"}, {replace: "item: green", with: "item: 1 MB"}],
         why: "1 MB is not listed"}
      - {id: version, replace: "string", with: "version",
         also: [{replace: "[red, green]", with: "[1.0.1, 1.0.2]"}, {replace: "item: green", with: "item: 1.0.3"}],
         why: the version is not listed}
      - {id: list, replace: "string", with: "list, entry_schema: {type: string}",
         also: [{replace: "[red, green]", with: "[[a, b], [c]]"}, {replace: "item: green", with: "item: [a, c]"}],
         deliberate: true, after: [simple-1.3/list/integers], why: the list is not listed}
      - {id: map, replace: "string", with: "map, entry_schema: {type: string}",
         also: [{replace: "[red, green]", with: "[{a: b}]"}, {replace: "item: green", with: "item: {a: c}"}],
         deliberate: true, after: [simple-1.3/map/integers], why: the map is not listed}
      - {id: scalar-operand, clauses: [simple-1.3/3.6.3/valid-values-list], replace: "[red, green]", with: "green",
         why: the operand is not a list}
      - {id: operand-type, clauses: [simple-1.3/3.6.3/operand-type], replace: "[red, green]", with: "[[red], green]",
         why: a listed value is not a string}
    accepts:
      - {id: first, replace: "item: green", with: "item: red"}
      - {id: integers, replace: "string", with: "integer",
         also: [{replace: "[red, green]", with: "[0, 4]"}, {replace: "item: green", with: "item: 0"}]}
      - {id: floats, replace: "string", with: "float",
         also: [{replace: "[red, green]", with: "[0.5, 1.5]"}, {replace: "item: green", with: "item: 1.5"}]}
      - {id: sizes, clauses: [simple-1.3/3.3.6/compared-whole], replace: "string", with: "scalar-unit.size",
         also: [{replace: "[red, green]", with: "[1 GB, 2 GB]"}, {replace: "item: green", with: "item: 2000 MB"}]}
      - {id: versions, replace: "string", with: "version",
         also: [{replace: "[red, green]", with: "[1.0.1, 1.0.2]"}, {replace: "item: green", with: "item: 1.0.2"}]}
      - {id: lists, replace: "string", with: "list, entry_schema: {type: string}",
         also: [{replace: "[red, green]", with: "[[a, b], [c]]"}, {replace: "item: green", with: "item: [a, b]"}]}
      - {id: maps, replace: "string", with: "map, entry_schema: {type: string}",
         also: [{replace: "[red, green]", with: "[{a: b}]"}, {replace: "item: green", with: "item: {a: b}"}]}
