# What the comparison functions share (10.2.2.2), $valid_values and $matches.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/literal-scalar
    title: A literal beside a scalar is a scalar
    clauses: [tosca-2.0/10.2.2.2/literal-operand]
    after: [tosca-2.0/functions/greater-than, tosca-2.0/scalar/units]
    values_after: [tosca-2.0/scaffold/input/value, tosca-2.0/functions/greater-than/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length: {derived_from: scalar, units: {m: 1.0, km: 1000.0}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          road: {type: Length, default: 2.0 km}
        node_templates: {thing: {type: Thing}}
        outputs:
          above: {value: {$greater_than: [{$get_input: road}, 900.0 m]}}
          below: {value: {$greater_than: [{$get_input: road}, 10000.0 m]}}
    outputs: {above: true, below: false}

  - id: tosca-2.0/functions/literal-scalar-first
    title: A literal before a scalar is a scalar
    clauses: [tosca-2.0/10.2.2.2/literal-operand]
    after: [tosca-2.0/functions/less-than, tosca-2.0/scalar/units]
    values_after: [tosca-2.0/scaffold/input/value, tosca-2.0/functions/less-than/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length: {derived_from: scalar, units: {m: 1.0, km: 1000.0}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          road: {type: Length, default: 2.0 km}
        node_templates: {thing: {type: Thing}}
        outputs:
          below: {value: {$less_than: [900.0 m, {$get_input: road}]}}
          above: {value: {$less_than: [10000.0 m, {$get_input: road}]}}
    outputs: {below: true, above: false}

  - id: tosca-2.0/functions/literal-scalar-equal
    title: A literal in another unit can equal a scalar
    clauses: [tosca-2.0/10.2.2.2/literal-operand]
    after: [tosca-2.0/functions/equal, tosca-2.0/scalar/units]
    values_after: [tosca-2.0/scaffold/input/value, tosca-2.0/functions/equal/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length: {derived_from: scalar, units: {m: 1.0, km: 1000.0}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          road: {type: Length, default: 2.0 km}
        node_templates: {thing: {type: Thing}}
        outputs:
          same: {value: {$equal: [{$get_input: road}, 2000.0 m]}}
          different: {value: {$equal: [{$get_input: road}, 2.0 m]}}
    outputs: {same: true, different: false}

  - id: tosca-2.0/functions/valid-values
    title: $valid_values finds an integer anywhere in the list
    clauses: [tosca-2.0/10.2.2.2.6/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          first: {value: {$valid_values: [1, [1, 2, 4]]}}
          last: {value: {$valid_values: [4, [1, 2, 4]]}}
          between: {value: {$valid_values: [3, [1, 2, 4]]}}
    outputs: {first: true, last: true, between: false}
    rejects:
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.2.6/argument-count], replace: "[1, [1, 2, 4]]", with: "[[1, 2, 4]]",
         why: there is only the list}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.2.2.6/argument-count], replace: "[1, [1, 2, 4]]",
         with: "[1, [1, 2], [4]]", why: there are three arguments}
      - {id: integer-for-list, clauses: [tosca-2.0/10.2.2.2.6/argument-types], replace: "[1, [1, 2, 4]]", with: "[1, 1]",
         why: the second argument is an integer}
      - {id: string-for-list, clauses: [tosca-2.0/10.2.2.2.6/argument-types], replace: "[1, [1, 2, 4]]", with: "[a, abc]",
         why: the second argument is a string}
      - {id: reversed, clauses: [tosca-2.0/10.2.2.2.6/argument-types], replace: "[1, [1, 2, 4]]", with: "[[1, 2, 4], 1]",
         why: the list comes first}
    observes:
      - {id: mixed-types, clauses: [tosca-2.0/10.2.2.2.6/mixed-types], replace: "[1, [1, 2, 4]]", with: '["1", [1, 2, 4]]',
         record: [first]}

  - id: tosca-2.0/functions/valid-values-strings
    title: $valid_values wants the whole string
    clauses: [tosca-2.0/10.2.2.2.6/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          listed: {value: {$valid_values: [red, [green, red]]}}
          part: {value: {$valid_values: [re, [green, red]]}}
          case: {value: {$valid_values: [Red, [green, red]]}}
    outputs: {listed: true, part: false, case: false}

  - id: tosca-2.0/functions/valid-values-short-lists
    title: $valid_values takes a list of one entry or none
    clauses: [tosca-2.0/10.2.2.2.6/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          single: {value: {$valid_values: [5, [5]]}}
          empty: {value: {$valid_values: [5, []]}}
    outputs: {single: true, empty: false}

  - id: tosca-2.0/functions/valid-values-floats
    title: $valid_values compares floats by value
    clauses: [tosca-2.0/10.2.2.2.6/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          listed: {value: {$valid_values: [0.50, [0.25, 0.5]]}}
          absent: {value: {$valid_values: [0.75, [0.25, 0.5]]}}
    outputs: {listed: true, absent: false}

  - id: tosca-2.0/functions/valid-values-booleans
    title: $valid_values finds false
    clauses: [tosca-2.0/10.2.2.2.6/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          listed: {value: {$valid_values: [false, [false]]}}
          absent: {value: {$valid_values: [false, [true]]}}
    outputs: {listed: true, absent: false}

  - id: tosca-2.0/functions/valid-values-lists
    title: $valid_values seeks a list as one value
    clauses: [tosca-2.0/10.2.2.2.6/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          listed: {value: {$valid_values: [[1, 2], [[3], [1, 2]]]}}
          scattered: {value: {$valid_values: [[1, 2], [[1], [2]]]}}
    outputs: {listed: true, scattered: false}

  - id: tosca-2.0/functions/valid-values-maps
    title: $valid_values seeks a map as one value
    clauses: [tosca-2.0/10.2.2.2.6/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          listed: {value: {$valid_values: [{a: 1, b: 2}, [{a: 3}, {b: 2, a: 1}]]}}
          absent: {value: {$valid_values: [{a: 1}, [{a: 3}, {b: 2, a: 1}]]}}
    outputs: {listed: true, absent: false}

  - id: tosca-2.0/functions/valid-values-scalars
    title: $valid_values compares scalars by magnitude
    clauses: [tosca-2.0/10.2.2.2.6/result]
    after: [tosca-2.0/scalar/units]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length: {derived_from: scalar, units: {m: 1.0, km: 1000.0}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          allowed: {type: list, entry_schema: Length, default: [5.0 m, 2.0 km]}
          track: {type: Length, default: 2000.0 m}
          road: {type: Length, default: 5.0 km}
        node_templates: {thing: {type: Thing}}
        outputs:
          listed: {value: {$valid_values: [{$get_input: track}, {$get_input: allowed}]}}
          absent: {value: {$valid_values: [{$get_input: road}, {$get_input: allowed}]}}
    outputs: {listed: true, absent: false}

  - id: tosca-2.0/functions/matches
    title: $matches tests a string against a pattern
    clauses: [tosca-2.0/10.2.2.2.7/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          fits: {value: {$matches: [abc, "^a.c$"]}}
          differs: {value: {$matches: [abd, "^a.c$"]}}
    outputs: {fits: true, differs: false}
    rejects:
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.2.7/argument-count], replace: '[abc, "^a.c$"]', with: "[abc]",
         why: there is no pattern}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.2.2.7/argument-count], replace: '[abc, "^a.c$"]',
         with: '[abc, "^a", "c$"]', why: there are three arguments}
      - {id: integer-subject, clauses: [tosca-2.0/10.2.2.2.7/argument-types], replace: '[abc, "^a.c$"]',
         with: '[123, "^1.3$"]', why: the subject is an integer}
      - {id: list-subject, clauses: [tosca-2.0/10.2.2.2.7/argument-types], replace: '[abc, "^a.c$"]',
         with: '[[abc], "^a.c$"]', why: the subject is a list}
      - {id: integer-pattern, clauses: [tosca-2.0/10.2.2.2.7/argument-types], replace: '[abc, "^a.c$"]',
         with: '["123", 123]', why: the pattern is an integer}
      - {id: list-pattern, clauses: [tosca-2.0/10.2.2.2.7/argument-types], replace: '[abc, "^a.c$"]',
         with: '[abc, ["^a.c$"]]', why: the pattern is a list}
    observes:
      - {id: digit-class, clauses: [tosca-2.0/10.2.2.2.7/dialect], replace: '[abc, "^a.c$"]', with: "[\"42\", '^\\d+$']",
         record: [fits]}
      - {id: posix-class, clauses: [tosca-2.0/10.2.2.2.7/dialect], replace: '[abc, "^a.c$"]',
         with: '["42", "^[[:digit:]]+$"]', record: [fits]}
      - {id: lookahead, clauses: [tosca-2.0/10.2.2.2.7/dialect], replace: '[abc, "^a.c$"]', with: '[abc, "^a(?=b)"]',
         record: [fits]}
      - {id: back-reference, clauses: [tosca-2.0/10.2.2.2.7/dialect], replace: '[abc, "^a.c$"]',
         with: "[abab, '^(ab)\\1$']", record: [fits]}
      - {id: final-newline, clauses: [tosca-2.0/10.2.2.2.7/dialect], replace: '[abc, "^a.c$"]', with: '["abc\n", "^abc$"]',
         record: [fits]}
      - {id: unbalanced, clauses: [tosca-2.0/10.2.2.2.7/dialect], replace: '[abc, "^a.c$"]', with: '[abc, "(a"]',
         record: [fits]}

  - id: tosca-2.0/functions/matches-argument-order
    title: The pattern is the second argument
    clauses: [tosca-2.0/10.2.2.2.7/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          pattern_second: {value: {$matches: [abc, "a.c"]}}
          pattern_first: {value: {$matches: ["a.c", abc]}}
    outputs: {pattern_second: true, pattern_first: false}

  - id: tosca-2.0/functions/matches-classes
    title: A pattern may have character classes and repetition
    clauses: [tosca-2.0/10.2.2.2.7/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          fits: {value: {$matches: [node42, "^[a-z]+[0-9]*$"]}}
          no_digits: {value: {$matches: [node, "^[a-z]+[0-9]*$"]}}
          no_letters: {value: {$matches: ["42", "^[a-z]+[0-9]*$"]}}
    outputs: {fits: true, no_digits: true, no_letters: false}

  - id: tosca-2.0/functions/matches-alternatives
    title: A pattern may have groups and alternatives
    clauses: [tosca-2.0/10.2.2.2.7/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          second: {value: {$matches: [udp6, "^(tcp|udp)6?$"]}}
          neither: {value: {$matches: [sctp, "^(tcp|udp)6?$"]}}
    outputs: {second: true, neither: false}

  - id: tosca-2.0/functions/matches-escape
    title: A backslash makes a dot literal
    clauses: [tosca-2.0/10.2.2.2.7/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          dot: {value: {$matches: [a.c, '^a\.c$']}}
          letter: {value: {$matches: [abc, '^a\.c$']}}
    outputs: {dot: true, letter: false}

  - id: tosca-2.0/functions/matches-case
    title: Matching minds case
    clauses: [tosca-2.0/10.2.2.2.7/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          same: {value: {$matches: [Abc, "^Abc$"]}}
          different: {value: {$matches: [abc, "^Abc$"]}}
    outputs: {same: true, different: false}

  - id: tosca-2.0/functions/matches-empty
    title: The empty string can match
    clauses: [tosca-2.0/10.2.2.2.7/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          empty: {value: {$matches: ["", "^a*$"]}}
          wanted: {value: {$matches: ["", "^a+$"]}}
    outputs: {empty: true, wanted: false}

  - id: tosca-2.0/functions/matches-unicode
    title: A dot matches one character, not one byte
    clauses: [tosca-2.0/10.2.2.2.7/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          one: {value: {$matches: ["\u00e9", "^.$"]}}
          two: {value: {$matches: ["\u00e9", "^..$"]}}
    outputs: {one: true, two: false}

  - id: tosca-2.0/functions/matches-anywhere
    title: A pattern without anchors matches inside the string
    clauses: [tosca-2.0/10.2.2.2.7/unanchored]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          inside: {value: {$matches: [abcde, "b.d"]}}
          absent: {value: {$matches: [abcde, "b.e"]}}
    outputs: {inside: true, absent: false}

  - id: tosca-2.0/functions/matches-start
    title: A caret ties only the start
    clauses: [tosca-2.0/10.2.2.2.7/unanchored]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          at_start: {value: {$matches: [abcde, "^ab"]}}
          inside: {value: {$matches: [abcde, "^bc"]}}
    outputs: {at_start: true, inside: false}

  - id: tosca-2.0/functions/matches-end
    title: A dollar sign ties only the end
    clauses: [tosca-2.0/10.2.2.2.7/unanchored]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          at_end: {value: {$matches: [abcde, "de$"]}}
          inside: {value: {$matches: [abcde, "cd$"]}}
    outputs: {at_end: true, inside: false}
