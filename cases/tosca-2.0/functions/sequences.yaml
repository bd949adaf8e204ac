# $has_suffix, $has_prefix and $contains (10.2.2.3.1 to 10.2.2.3.3).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/has-suffix
    title: $has_suffix looks at the end of a string
    clauses: [tosca-2.0/10.2.2.3.1/string-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          end: {value: {$has_suffix: [network, work]}}
          start: {value: {$has_suffix: [network, net]}}
          inside: {value: {$has_suffix: [network, two]}}
    outputs: {end: true, start: false, inside: false}
    rejects:
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.3.1/argument-count], replace: "[network, work]", with: "[network]",
         why: there is only one argument}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.2.3.1/argument-count], replace: "[network, work]",
         with: "[network, work, rk]", why: there are three arguments}
      - {id: integers, clauses: [tosca-2.0/10.2.2.3.1/argument-types], replace: "[network, work]", with: "[1234, 34]",
         why: the arguments are integers}
      - {id: string-and-integer, clauses: [tosca-2.0/10.2.2.3.1/argument-types], replace: "[network, work]",
         with: "[node1, 1]", why: the suffix is an integer}
      - {id: string-and-list, clauses: [tosca-2.0/10.2.2.3.1/argument-types], replace: "[network, work]",
         with: "[network, [work]]", why: a string is given a list as its suffix}
      - {id: maps, clauses: [tosca-2.0/10.2.2.3.1/argument-types], replace: "[network, work]", with: "[{a: 1}, {a: 1}]",
         why: the arguments are maps}

  - id: tosca-2.0/functions/has-suffix-lengths
    title: A suffix may be empty or the whole string, but no longer
    clauses: [tosca-2.0/10.2.2.3.1/string-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          empty: {value: {$has_suffix: [work, ""]}}
          whole: {value: {$has_suffix: [work, work]}}
          longer: {value: {$has_suffix: [work, network]}}
    outputs: {empty: true, whole: true, longer: false}

  - id: tosca-2.0/functions/has-suffix-exact
    title: A suffix is plain text, found at its last place
    clauses: [tosca-2.0/10.2.2.3.1/string-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          repeated: {value: {$has_suffix: [abcab, ab]}}
          pattern: {value: {$has_suffix: [abcab, ".b"]}}
          case: {value: {$has_suffix: [abcab, AB]}}
    outputs: {repeated: true, pattern: false, case: false}

  - id: tosca-2.0/functions/has-suffix-list
    title: $has_suffix looks at the last entries of a list
    clauses: [tosca-2.0/10.2.2.3.1/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          end: {value: {$has_suffix: [[1, 2, 3], [2, 3]]}}
          start: {value: {$has_suffix: [[1, 2, 3], [1, 2]]}}
          reversed: {value: {$has_suffix: [[1, 2, 3], [3, 2]]}}
          gap: {value: {$has_suffix: [[1, 2, 3], [1, 3]]}}
    outputs: {end: true, start: false, reversed: false, gap: false}
    rejects:
      - {id: list-and-entry, clauses: [tosca-2.0/10.2.2.3.1/argument-types], replace: "[[1, 2, 3], [2, 3]]",
         with: "[[a, b], b]", why: a list is given a string as its suffix}
    observes:
      - {id: entry-types, clauses: [tosca-2.0/10.2.2.3/entry-types], replace: "[[1, 2, 3], [2, 3]]",
         with: '[[1, 2, 3], ["3"]]', record: [end]}

  - id: tosca-2.0/functions/has-suffix-list-lengths
    title: A suffix may be empty or the whole list, but no longer
    clauses: [tosca-2.0/10.2.2.3.1/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          empty: {value: {$has_suffix: [[1, 2], []]}}
          whole: {value: {$has_suffix: [[1, 2], [1, 2]]}}
          longer: {value: {$has_suffix: [[1, 2], [0, 1, 2]]}}
    outputs: {empty: true, whole: true, longer: false}

  - id: tosca-2.0/functions/has-suffix-whole-entries
    title: $has_suffix compares entries whole
    clauses: [tosca-2.0/10.2.2.3.1/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          nested: {value: {$has_suffix: [[[1], [2, 3]], [[2, 3]]]}}
          part: {value: {$has_suffix: [[net, work], [rk]]}}
    outputs: {nested: true, part: false}

  - id: tosca-2.0/functions/has-prefix
    title: $has_prefix looks at the start of a string
    clauses: [tosca-2.0/10.2.2.3.2/string-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          start: {value: {$has_prefix: [network, net]}}
          end: {value: {$has_prefix: [network, work]}}
          inside: {value: {$has_prefix: [network, two]}}
    outputs: {start: true, end: false, inside: false}
    rejects:
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.3.2/argument-count], replace: "[network, net]", with: "[network]",
         why: there is only one argument}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.2.3.2/argument-count], replace: "[network, net]",
         with: "[network, net, ne]", why: there are three arguments}
      - {id: integers, clauses: [tosca-2.0/10.2.2.3.2/argument-types], replace: "[network, net]", with: "[1234, 12]",
         why: the arguments are integers}
      - {id: string-and-integer, clauses: [tosca-2.0/10.2.2.3.2/argument-types], replace: "[network, net]",
         with: '["1st", 1]', why: the prefix is an integer}
      - {id: string-and-list, clauses: [tosca-2.0/10.2.2.3.2/argument-types], replace: "[network, net]",
         with: "[network, [net]]", why: a string is given a list as its prefix}
      - {id: maps, clauses: [tosca-2.0/10.2.2.3.2/argument-types], replace: "[network, net]", with: "[{a: 1}, {a: 1}]",
         why: the arguments are maps}

  - id: tosca-2.0/functions/has-prefix-lengths
    title: A prefix may be empty or the whole string, but no longer
    clauses: [tosca-2.0/10.2.2.3.2/string-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          empty: {value: {$has_prefix: [net, ""]}}
          whole: {value: {$has_prefix: [net, net]}}
          longer: {value: {$has_prefix: [net, network]}}
    outputs: {empty: true, whole: true, longer: false}

  - id: tosca-2.0/functions/has-prefix-exact
    title: A prefix is plain text
    clauses: [tosca-2.0/10.2.2.3.2/string-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          bracket: {value: {$has_prefix: ["[a]bc", "[a]"]}}
          pattern: {value: {$has_prefix: [abc, "a."]}}
          case: {value: {$has_prefix: [abc, AB]}}
    outputs: {bracket: true, pattern: false, case: false}

  - id: tosca-2.0/functions/has-prefix-list
    title: $has_prefix looks at the first entries of a list
    clauses: [tosca-2.0/10.2.2.3.2/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          start: {value: {$has_prefix: [[1, 2, 3], [1, 2]]}}
          end: {value: {$has_prefix: [[1, 2, 3], [2, 3]]}}
          reversed: {value: {$has_prefix: [[1, 2, 3], [2, 1]]}}
          gap: {value: {$has_prefix: [[1, 2, 3], [1, 3]]}}
    outputs: {start: true, end: false, reversed: false, gap: false}
    rejects:
      - {id: list-and-entry, clauses: [tosca-2.0/10.2.2.3.2/argument-types], replace: "[[1, 2, 3], [1, 2]]",
         with: "[[a, b], a]", why: a list is given a string as its prefix}

  - id: tosca-2.0/functions/has-prefix-list-lengths
    title: A prefix may be empty or the whole list, but no longer
    clauses: [tosca-2.0/10.2.2.3.2/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          empty: {value: {$has_prefix: [[1, 2], []]}}
          whole: {value: {$has_prefix: [[1, 2], [1, 2]]}}
          longer: {value: {$has_prefix: [[1, 2], [1, 2, 3]]}}
    outputs: {empty: true, whole: true, longer: false}

  - id: tosca-2.0/functions/has-prefix-whole-entries
    title: $has_prefix compares entries whole
    clauses: [tosca-2.0/10.2.2.3.2/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          nested: {value: {$has_prefix: [[{a: 1}, {a: 2}], [{a: 1}]]}}
          part: {value: {$has_prefix: [[net, work], [ne]]}}
    outputs: {nested: true, part: false}

  - id: tosca-2.0/functions/contains
    title: $contains finds a substring anywhere
    clauses: [tosca-2.0/10.2.2.3.3/string-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          inside: {value: {$contains: [network, two]}}
          start: {value: {$contains: [network, net]}}
          end: {value: {$contains: [network, work]}}
          scattered: {value: {$contains: [network, new]}}
    outputs: {inside: true, start: true, end: true, scattered: false}
    rejects:
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.3.3/argument-count], replace: "[network, two]", with: "[network]",
         why: there is only one argument}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.2.3.3/argument-count], replace: "[network, two]",
         with: "[network, two, net]", why: there are three arguments}
      - {id: integers, clauses: [tosca-2.0/10.2.2.3.3/argument-types], replace: "[network, two]", with: "[1234, 23]",
         why: the arguments are integers}
      - {id: string-and-integer, clauses: [tosca-2.0/10.2.2.3.3/argument-types], replace: "[network, two]",
         with: "[a1b, 1]", why: an integer is sought in a string}
      - {id: string-and-list, clauses: [tosca-2.0/10.2.2.3.3/argument-types], replace: "[network, two]",
         with: "[network, [two]]", why: a list is sought in a string}
      - {id: map-and-key, clauses: [tosca-2.0/10.2.2.3.3/argument-types], replace: "[network, two]", with: "[{a: 1}, a]",
         why: the first argument is a map}

  - id: tosca-2.0/functions/contains-lengths
    title: A substring may be empty or the whole string, but no longer
    clauses: [tosca-2.0/10.2.2.3.3/string-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          empty: {value: {$contains: [two, ""]}}
          whole: {value: {$contains: [two, two]}}
          longer: {value: {$contains: [two, network]}}
    outputs: {empty: true, whole: true, longer: false}

  - id: tosca-2.0/functions/contains-exact
    title: A substring is plain text
    clauses: [tosca-2.0/10.2.2.3.3/string-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          plus: {value: {$contains: ["1a+b2", "a+b"]}}
          pattern: {value: {$contains: [abc, "a.c"]}}
          case: {value: {$contains: [abc, B]}}
    outputs: {plus: true, pattern: false, case: false}

  - id: tosca-2.0/functions/contains-list
    title: $contains finds an unbroken run of entries
    clauses: [tosca-2.0/10.2.2.3.3/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          inside: {value: {$contains: [[1, 2, 3, 4], [2, 3]]}}
          end: {value: {$contains: [[1, 2, 3, 4], [3, 4]]}}
          gap: {value: {$contains: [[1, 2, 3, 4], [2, 4]]}}
          reversed: {value: {$contains: [[1, 2, 3, 4], [3, 2]]}}
    outputs: {inside: true, end: true, gap: false, reversed: false}
    rejects:
      - {id: list-and-entry, clauses: [tosca-2.0/10.2.2.3.3/argument-types], replace: "[[1, 2, 3, 4], [2, 3]]",
         with: "[[a, b], b]", why: "a single entry is sought, not a list of them"}
    observes:
      - {id: entry-types, clauses: [tosca-2.0/10.2.2.3/entry-types], replace: "[[1, 2, 3, 4], [2, 3]]",
         with: '[[1, 2, 3], ["2"]]', record: [inside]}

  - id: tosca-2.0/functions/contains-list-lengths
    title: A run may be empty or the whole list, but no longer
    clauses: [tosca-2.0/10.2.2.3.3/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          empty: {value: {$contains: [[1, 2], []]}}
          whole: {value: {$contains: [[1, 2], [1, 2]]}}
          past_end: {value: {$contains: [[1, 2], [2, 3]]}}
    outputs: {empty: true, whole: true, past_end: false}

  - id: tosca-2.0/functions/contains-false-start
    title: $contains goes on after a partial match
    clauses: [tosca-2.0/10.2.2.3.3/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          overlapping: {value: {$contains: [[1, 1, 1, 2], [1, 1, 2]]}}
          broken: {value: {$contains: [[1, 1, 3, 1, 2], [1, 1, 2]]}}
    outputs: {overlapping: true, broken: false}

  - id: tosca-2.0/functions/contains-whole-entries
    title: $contains compares entries whole
    clauses: [tosca-2.0/10.2.2.3.3/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          whole: {value: {$contains: [[ab, cd, ef], [cd]]}}
          across: {value: {$contains: [[ab, cd, ef], [b, c]]}}
    outputs: {whole: true, across: false}
