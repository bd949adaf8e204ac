# Lengths, patterns and the form of a constraint clause (3.6.3).
spec: simple-1.3
cases:
  - id: simple-1.3/constraint/length
    title: length on a string, a list and a map
    clauses: [simple-1.3/3.6.3/length]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: string, constraints: [{length: 2}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: ab}}
    rejects:
      - {id: short, replace: "ab", with: "a", why: there is one character}
      - {id: long, replace: "ab", with: "abc", why: there are three characters}
      - {id: empty, replace: "ab", with: '""', why: the string is empty}
      - {id: bytes, replace: "ab", with: "é", why: "there is one character, in two bytes"}
      - {id: zero, replace: "length: 2", with: "length: 0", why: the string is not empty}
      - {id: list-short, clauses: [simple-1.3/3.6.3/size-list], replace: "string", with: "list, entry_schema: {type: string}",
         also: [{replace: "ab", with: "[ab]"}], deliberate: true, after: [simple-1.3/list/integers], why: there is one entry}
      - {id: list-long, clauses: [simple-1.3/3.6.3/size-list], replace: "string", with: "list, entry_schema: {type: string}",
         also: [{replace: "ab", with: "[a, b, c]"}], deliberate: true, after: [simple-1.3/list/integers],
         why: there are three entries}
      - {id: map-short, clauses: [simple-1.3/3.6.3/size-map], replace: "string", with: "map, entry_schema: {type: string}",
         also: [{replace: "ab", with: "{ab: cd}"}], deliberate: true, after: [simple-1.3/map/integers], why: there is one entry}
      - {id: word-operand, clauses: [simple-1.3/3.6.3/operand-type], replace: "length: 2", with: "length: two",
         why: the length is not an integer}
      - {id: on-integer, clauses: [simple-1.3/3.6.3/applicable], replace: "string", with: "integer",
         also: [{replace: "ab", with: "12"}], why: an integer has no length}
    accepts:
      - {id: non-ascii, replace: "ab", with: "éß"}
      - {id: zeros, replace: "length: 2", with: "length: 0", also: [{replace: "ab", with: '""'}]}
      - {id: list, clauses: [simple-1.3/3.6.3/size-list], replace: "string", with: "list, entry_schema: {type: string}",
         also: [{replace: "ab", with: "[one, three]"}]}
      - {id: map, clauses: [simple-1.3/3.6.3/size-map], replace: "string", with: "map, entry_schema: {type: string}",
         also: [{replace: "ab", with: "{one: a, three: b}"}]}

  - id: simple-1.3/constraint/min-length
    title: min_length on a string, a list and a map
    clauses: [simple-1.3/3.6.3/min-length]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: string, constraints: [{min_length: 2}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: ab}}
    rejects:
      - {id: short, replace: "ab", with: "a", why: there is one character}
      - {id: empty, replace: "ab", with: '""', why: the string is empty}
      - {id: list-short, clauses: [simple-1.3/3.6.3/size-list], replace: "string", with: "list, entry_schema: {type: string}",
         also: [{replace: "ab", with: "[abc]"}], deliberate: true, after: [simple-1.3/list/integers], why: there is one entry}
      - {id: list-empty, clauses: [simple-1.3/3.6.3/size-list], replace: "string", with: "list, entry_schema: {type: string}",
         also: [{replace: "ab", with: "[]"}], deliberate: true, after: [simple-1.3/list/integers], why: the list is empty}
      - {id: map-short, clauses: [simple-1.3/3.6.3/size-map], replace: "string", with: "map, entry_schema: {type: string}",
         also: [{replace: "ab", with: "{abc: def}"}], deliberate: true, after: [simple-1.3/map/integers], why: there is one entry}
      - {id: map-empty, clauses: [simple-1.3/3.6.3/size-map], replace: "string", with: "map, entry_schema: {type: string}",
         also: [{replace: "ab", with: "{}"}], deliberate: true, after: [simple-1.3/map/integers], why: the map is empty}
      - {id: on-boolean, clauses: [simple-1.3/3.6.3/applicable], replace: "string", with: "boolean",
         also: [{replace: "ab", with: "true"}], why: a Boolean has no length}
      - {id: list-operand, clauses: [simple-1.3/3.6.3/operand-type], replace: "min_length: 2", with: "min_length: [2]",
         why: the length is a list}
    accepts:
      - {id: longer, replace: "ab", with: "abc"}
      - {id: zero, replace: "min_length: 2", with: "min_length: 0", also: [{replace: "ab", with: '""'}]}
      - {id: list, clauses: [simple-1.3/3.6.3/size-list], replace: "string", with: "list, entry_schema: {type: string}",
         also: [{replace: "ab", with: "[a, b]"}]}
      - {id: map, clauses: [simple-1.3/3.6.3/size-map], replace: "string", with: "map, entry_schema: {type: string}",
         also: [{replace: "ab", with: "{a: b, c: d}"}]}

  - id: simple-1.3/constraint/max-length
    title: max_length on a string, a list and a map
    clauses: [simple-1.3/3.6.3/max-length]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: string, constraints: [{max_length: 2}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: ab}}
    rejects:
      - {id: long, replace: "ab", with: "abc", why: there are three characters}
      - {id: zero, replace: "max_length: 2", with: "max_length: 0", why: the string is not empty}
      - {id: list-long, clauses: [simple-1.3/3.6.3/size-list], replace: "string", with: "list, entry_schema: {type: string}",
         also: [{replace: "ab", with: "[a, b, c]"}], deliberate: true, after: [simple-1.3/list/integers],
         why: there are three entries}
      - {id: map-long, clauses: [simple-1.3/3.6.3/size-map], replace: "string", with: "map, entry_schema: {type: string}",
         also: [{replace: "ab", with: "{a: b, c: d, e: f}"}], deliberate: true, after: [simple-1.3/map/integers],
         why: there are three entries}
    accepts:
      - {id: empty, replace: "ab", with: '""'}
      - {id: non-ascii, replace: "ab", with: "大小"}
      - {id: list, clauses: [simple-1.3/3.6.3/size-list], replace: "string", with: "list, entry_schema: {type: string}",
         also: [{replace: "ab", with: "[one, three]"}]}
      - {id: list-empty, clauses: [simple-1.3/3.6.3/size-list], replace: "string", with: "list, entry_schema: {type: string}",
         also: [{replace: "ab", with: "[]"}]}
      - {id: map, clauses: [simple-1.3/3.6.3/size-map], replace: "string", with: "map, entry_schema: {type: string}",
         also: [{replace: "ab", with: "{one: a, three: b}"}]}

  - id: simple-1.3/constraint/pattern
    title: pattern on a string
    clauses: [simple-1.3/3.6.3/pattern]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: string, constraints: [{pattern: "^[a-z]+[0-9]$"}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: abc7}}
    rejects:
      - {id: no-digit, replace: "abc7", with: "abc", why: the digit is missing}
      - {id: case, replace: "abc7", with: "ABC7", why: the letters are capitals}
      - {id: trailing, replace: "abc7", with: "abc7x", why: text follows the digit}
      - {id: empty, replace: "abc7", with: '""', why: the string is empty}
      - {id: alternative, replace: "^[a-z]+[0-9]$", with: "^(red|green)$", why: the string is neither alternative}
      - {id: list-operand, clauses: [simple-1.3/3.6.3/pattern-operand], replace: '"^[a-z]+[0-9]$"', with: "[abc7]",
         why: the operand is a list, decided_by: "3.6.3"}
      - {id: unbalanced, clauses: [simple-1.3/3.6.3/pattern-operand], replace: '"^[a-z]+[0-9]$"', with: '"^([a-z]+[0-9]$"',
         why: a parenthesis is never closed}
      - {id: on-integer, clauses: [simple-1.3/3.6.3/applicable], replace: "string", with: "integer",
         also: [{replace: "abc7", with: "7"}, {replace: "[a-z]+", with: "[0-9]*"}], why: pattern is for strings}
    accepts:
      - {id: second-alternative, replace: "^[a-z]+[0-9]$", with: "^(red|abc7)$"}
      - {id: counted, replace: "^[a-z]+[0-9]$", with: "^[a-z]{3}[0-9]?$"}
    observes:
      - {id: prefix, clauses: [simple-1.3/3.6.3/pattern-anchoring], replace: "^[a-z]+[0-9]$", with: "[a-z]+"}
      - {id: inside, clauses: [simple-1.3/3.6.3/pattern-anchoring], replace: "^[a-z]+[0-9]$", with: "bc"}

  - id: simple-1.3/constraint/clauses
    title: Every clause of a list holds
    clauses: [simple-1.3/3.6.3/all-hold]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item:
              type: integer
              constraints: [{greater_than: 2}, {less_than: 8}]
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 5}}
    rejects:
      - {id: first, replace: "item: 5", with: "item: 2", why: the first clause fails}
      - {id: last, replace: "item: 5", with: "item: 8", why: the last clause fails}
      - {id: same-operator, replace: "less_than: 8", with: "greater_than: 6", why: the second greater_than fails}
      - {id: same-operator-first, replace: "greater_than: 2", with: "less_than: 4", why: the first less_than fails}
      - {id: unknown-operator, clauses: [simple-1.3/3.6.3/operator], replace: "less_than", with: "below",
         why: below is not an operator}
      - {id: operator-case, clauses: [simple-1.3/3.6.3/operator], replace: "less_than", with: "LESS_THAN",
         why: operators are in lower case}
      - {id: word-operand, clauses: [simple-1.3/3.6.3/operand-type], replace: "less_than: 8", with: "less_than: eight",
         why: a word is compared with an integer}
      - {id: list-operand, clauses: [simple-1.3/3.6.3/operand-type], replace: "less_than: 8", with: "less_than: [8]",
         why: a list is compared with an integer}
      - {id: unitless-operand, clauses: [simple-1.3/3.6.3/operand-type], replace: "integer", with: "scalar-unit.size",
         also: [{replace: "item: 5", with: "item: 5 B"}, {replace: "than: 2", with: "than: 2 B"}],
         why: a size is compared with an integer}
      - {id: other-kind-operand, clauses: [simple-1.3/3.6.3/operand-type], replace: "integer", with: "scalar-unit.size",
         also: [{replace: "item: 5", with: "item: 5 B"}, {replace: "than: 2", with: "than: 2 B"}, {replace: "than: 8", with: "than: 8 s"}],
         why: a size is compared with a time}
      - {id: on-boolean, clauses: [simple-1.3/3.6.3/applicable], replace: "integer", with: "boolean",
         also: [{replace: "item: 5", with: "item: true"}, {replace: "{greater_than: 2}, {less_than: 8}", with: "{greater_than: false}"}],
         why: Booleans have no order}
      - {id: on-list, clauses: [simple-1.3/3.6.3/applicable], replace: "integer",
         with: "list\n        entry_schema: {type: integer}",
         also: [{replace: "item: 5", with: "item: [5]"}, {replace: "{greater_than: 2}, {less_than: 8}", with: "{greater_than: [2]}"}],
         deliberate: true, after: [simple-1.3/list/integers], why: lists have no order}
      - {id: map, clauses: [simple-1.3/3.6.10/constraints], replace: "[{greater_than: 2}, {less_than: 8}]",
         with: "{greater_than: 2}", why: the constraints are not a list}
      - {id: scalar, clauses: [simple-1.3/3.6.10/constraints], replace: "[{greater_than: 2}, {less_than: 8}]", with: "5",
         why: the constraints are not a list}

  - id: simple-1.3/constraint/implicit-equal
    title: A bare scalar is an equal clause
    clauses: [simple-1.3/3.6.3/implicit-equal]
    decided_by: "3.6.3"
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: string, constraints: [red]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: red}}
    rejects:
      - {id: other, replace: "item: red", with: "item: blue", why: blue is not red, decided_by: "3.6.3"}

  - id: simple-1.3/constraint/schema
    title: A schema constraint holds the text of an outside schema
    clauses: [simple-1.3/3.6.3/schema]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item:
              type: tosca.datatypes.json
              constraints:
                - schema: '{"type": "array"}'
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: "[1]"}}
    rejects:
      - {id: list, replace: "'{\"type\": \"array\"}'", with: "[array]", why: the operand is a list, decided_by: "3.6.3"}
