# $length and $concat (10.2.3.1, 10.2.3.2).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/length
    title: $length counts the characters of a string
    clauses: [tosca-2.0/10.2.3.1/string-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$length: [network]}}
    outputs: {result: 7}
    rejects:
      - {id: no-arguments, clauses: [tosca-2.0/10.2.3.1/argument-count], replace: "[network]", with: "[]",
         why: there is no argument}
      - {id: two-arguments, clauses: [tosca-2.0/10.2.3.1/argument-count], replace: "[network]", with: "[net, work]",
         why: there are two arguments}
      - {id: integer, clauses: [tosca-2.0/10.2.3.1/argument-types], replace: "[network]", with: "[1234]",
         why: an integer has no length}
      - {id: float, clauses: [tosca-2.0/10.2.3.1/argument-types], replace: "[network]", with: "[1.5]",
         why: a float has no length}
      - {id: boolean, clauses: [tosca-2.0/10.2.3.1/argument-types], replace: "[network]", with: "[true]",
         why: a Boolean has no length}
    accepts:
      - {id: empty, replace: "[network]", with: '[""]', outputs: {result: 0}}
      - {id: white-space, replace: "[network]", with: '[" a\tb\n"]', outputs: {result: 5}}
      - {id: digits, replace: "[network]", with: '["1000"]', outputs: {result: 4}}
      - {id: accented, replace: "[network]", with: '["caf\u00e9"]', outputs: {result: 4}}
      - {id: beyond-16-bits, replace: "[network]", with: '["a\U0001F600"]', outputs: {result: 2}}
      - {id: combining, replace: "[network]", with: '["e\u0301"]', outputs: {result: 2}}
      - {id: escaped-dollar, clauses: [tosca-2.0/10.2.3.1/string-result, tosca-2.0/10.1/escaped-string],
         replace: "[network]", with: "[$$net]", outputs: {result: 4}}
    observes:
      - {id: bare-argument, clauses: [tosca-2.0/10.1/bare-argument], replace: "[network]", with: network, record: [result]}

  - id: tosca-2.0/functions/length-list
    title: $length counts the entries of a list
    clauses: [tosca-2.0/10.2.3.1/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$length: [[red, green, blue]]}}
    outputs: {result: 3}
    accepts:
      - {id: empty, replace: "[[red, green, blue]]", with: "[[]]", outputs: {result: 0}}
      - {id: single, replace: "[[red, green, blue]]", with: "[[green]]", outputs: {result: 1}}
      - {id: repeats, replace: "[[red, green, blue]]", with: "[[red, red, red, red]]", outputs: {result: 4}}
      - {id: nested, replace: "[[red, green, blue]]", with: "[[[a, b, c], [d, e]]]", outputs: {result: 2}}

  - id: tosca-2.0/functions/length-map
    title: $length counts the keys of a map
    clauses: [tosca-2.0/10.2.3.1/map-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$length: [{sky: blue, leaf: green, sun: gold}]}}
    outputs: {result: 3}
    accepts:
      - {id: empty, replace: "[{sky: blue, leaf: green, sun: gold}]", with: "[{}]", outputs: {result: 0}}
      - {id: nested, replace: "[{sky: blue, leaf: green, sun: gold}]", with: "[{sky: {day: blue, night: black}}]",
         outputs: {result: 1}}

  - id: tosca-2.0/functions/length-input
    title: $length measures what a call gives, not the call
    clauses: [tosca-2.0/10.2.3.1/list-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          names: {type: list, entry_schema: string, default: [a, b, c, d]}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$length: [{$get_input: names}]}}
    outputs: {result: 4}
    rejects:
      - {id: integer-input, clauses: [tosca-2.0/10.2.3.1/argument-types],
         replace: "list, entry_schema: string, default: [a, b, c, d]", with: "integer, default: 12",
         why: an integer has no length}
    observes:
      - {id: bytes, clauses: [tosca-2.0/10.2.3.1/bytes], replace: "list, entry_schema: string, default: [a, b, c, d]",
         with: "bytes, default: aGVsbG8=", record: [result]}

  - id: tosca-2.0/functions/concat
    title: $concat puts strings end to end
    clauses: [tosca-2.0/10.2.3.2/string-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$concat: [net, work]}}
    outputs: {result: network}
    rejects:
      - {id: no-arguments, clauses: [tosca-2.0/10.2.3.2/argument-count], replace: "[net, work]", with: "[]",
         why: there is no argument}
      - {id: string-and-list, clauses: [tosca-2.0/10.2.3.2/argument-types], replace: "[net, work]", with: "[net, [work]]",
         why: a list follows a string}
      - {id: string-and-map, clauses: [tosca-2.0/10.2.3.2/argument-types], replace: "[net, work]", with: "[net, {a: work}]",
         why: a map follows a string}
      - {id: maps, clauses: [tosca-2.0/10.2.3.2/argument-types], replace: "[net, work]", with: "[{a: net}, {b: work}]",
         why: the arguments are maps}
    accepts:
      - {id: many, replace: "[net, work]", with: "[d, c, b, a, d]", outputs: {result: dcbad}}
      - {id: single, replace: "[net, work]", with: "[work]", outputs: {result: work}}
      - {id: empty-strings, replace: "[net, work]", with: '["", a, "", b]', outputs: {result: ab}}
      - {id: white-space, replace: "[net, work]", with: '[" a ", " b\n"]', outputs: {result: " a  b\n"}}
      - {id: digits, replace: "[net, work]", with: '["1", "2"]', outputs: {result: "12"}}
      - {id: unicode, replace: "[net, work]", with: '["caf\u00e9", "\U0001F600"]', outputs: {result: "caf\u00e9\U0001F600"}}
    observes:
      - {id: integer, clauses: [tosca-2.0/10.2.3.2/number-among-strings], replace: "[net, work]", with: '["host:", 80]',
         record: [result]}
      - {id: float, clauses: [tosca-2.0/10.2.3.2/number-among-strings], replace: "[net, work]", with: "[v, 1.50]",
         record: [result]}
      - {id: boolean, clauses: [tosca-2.0/10.2.3.2/number-among-strings], replace: "[net, work]", with: "[is, true]",
         record: [result]}

  - id: tosca-2.0/functions/concat-lists
    title: $concat puts lists end to end
    clauses: [tosca-2.0/10.2.3.2/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$concat: [[3, 1], [2]]}}
    outputs: {result: [3, 1, 2]}
    rejects:
      - {id: list-and-string, clauses: [tosca-2.0/10.2.3.2/argument-types], replace: "[[3, 1], [2]]", with: "[[a, b], c]",
         why: a string follows a list}
      - {id: list-and-integer, clauses: [tosca-2.0/10.2.3.2/argument-types], replace: "[[3, 1], [2]]", with: "[[3, 1], 2]",
         why: an integer follows a list}
    accepts:
      - {id: strings, replace: "[[3, 1], [2]]", with: "[[b], [a], [c]]", outputs: {result: [b, a, c]}}
      - {id: repeats, replace: "[[3, 1], [2]]", with: "[[1, 2], [2, 1]]", outputs: {result: [1, 2, 2, 1]}}
      - {id: single, replace: "[[3, 1], [2]]", with: "[[b, a]]", outputs: {result: [b, a]}}
      - {id: empty-list, replace: "[[3, 1], [2]]", with: "[[], [2], [], [1]]", outputs: {result: [2, 1]}}
      - {id: lists-of-lists, replace: "[[3, 1], [2]]", with: "[[[1, 2]], [[3], [4]]]",
         outputs: {result: [[1, 2], [3], [4]]}}
      - {id: lists-of-maps, replace: "[[3, 1], [2]]", with: "[[{a: 1}], [{a: 2}]]", outputs: {result: [{a: 1}, {a: 2}]}}

  - id: tosca-2.0/functions/concat-typed-lists
    title: $concat takes lists with one schema, and leaves them as they were
    clauses: [tosca-2.0/10.2.3.2/list-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          head: {type: list, entry_schema: integer, default: [3, 1]}
          tail: {type: list, entry_schema: integer, default: [2]}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$concat: [{$get_input: head}, {$get_input: tail}]}}
          twice: {value: {$concat: [{$get_input: head}, {$get_input: head}]}}
    outputs: {result: [3, 1, 2], twice: [3, 1, 3, 1]}
    rejects:
      - {id: other-schema, clauses: [tosca-2.0/10.2.3.2/entry-type], replace: "integer, default: [2]",
         with: 'string, default: ["2"]', why: one list holds integers and the other strings}

  - id: tosca-2.0/functions/concat-derived
    title: $concat takes a type derived from string
    clauses: [tosca-2.0/10.2.3.2/string-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Host: {derived_from: string}
      node_types: {Thing: {}}
      service_template:
        inputs:
          host: {type: Host, default: alpha}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$concat: [{$get_input: host}, .test]}}
    outputs: {result: alpha.test}
