# $equal (10.2.2.2.1).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/equal
    title: $equal compares integers
    clauses: [tosca-2.0/10.2.2.2.1/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          same: {value: {$equal: [7, 7]}}
          different: {value: {$equal: [7, 8]}}
          opposite: {value: {$equal: [7, -7]}}
    outputs: {same: true, different: false, opposite: false}
    rejects:
      - {id: no-arguments, clauses: [tosca-2.0/10.2.2.2.1/argument-count], replace: "[7, 7]", with: "[]",
         why: there is no argument}
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.2.1/argument-count], replace: "[7, 7]", with: "[7]",
         why: there is only one argument}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.2.2.1/argument-count], replace: "[7, 7]", with: "[7, 7, 7]",
         why: there are three arguments}
      - {id: integer-and-string, clauses: [tosca-2.0/10.2.2.2.1/argument-types], replace: "[7, 7]", with: '[7, "7"]',
         why: an integer is compared with a string}
      - {id: boolean-and-integer, clauses: [tosca-2.0/10.2.2.2.1/argument-types], replace: "[7, 7]", with: "[true, 1]",
         why: a Boolean is compared with an integer}
      - {id: list-and-entry, clauses: [tosca-2.0/10.2.2.2.1/argument-types], replace: "[7, 7]", with: "[[7], 7]",
         why: a list is compared with an integer}
      - {id: list-and-map, clauses: [tosca-2.0/10.2.2.2.1/argument-types], replace: "[7, 7]", with: "[[7], {a: 7}]",
         why: a list is compared with a map}
    observes:
      - {id: integer-and-float, clauses: [tosca-2.0/10.2.2.2.1/integer-and-float], replace: "[7, 7]", with: "[7, 7.0]",
         record: [same]}
      - {id: not-a-number, clauses: [tosca-2.0/10.2.2.2/not-a-number], replace: "[7, 7]", with: "[.nan, .nan]",
         record: [same]}

  - id: tosca-2.0/functions/equal-large-integers
    title: $equal tells apart integers that a float cannot
    clauses: [tosca-2.0/10.2.2.2.1/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          same: {value: {$equal: [9007199254740993, 9007199254740993]}}
          different: {value: {$equal: [9007199254740993, 9007199254740992]}}
    outputs: {same: true, different: false}

  - id: tosca-2.0/functions/equal-integer-notations
    title: $equal compares an integer's value, not its notation
    clauses: [tosca-2.0/10.2.2.2.1/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          same: {value: {$equal: [0x1F, 31]}}
          different: {value: {$equal: [0x10, 10]}}
    outputs: {same: true, different: false}

  - id: tosca-2.0/functions/equal-floats
    title: $equal compares floats by value
    clauses: [tosca-2.0/10.2.2.2.1/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          same: {value: {$equal: [1.5, 1.50]}}
          close: {value: {$equal: [1.5, 1.5000000001]}}
          same_whole_part: {value: {$equal: [1.25, 1.75]}}
    outputs: {same: true, close: false, same_whole_part: false}

  - id: tosca-2.0/functions/equal-infinity
    title: $equal compares infinities
    clauses: [tosca-2.0/10.2.2.2.1/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          same: {value: {$equal: [.inf, .inf]}}
          opposite: {value: {$equal: [.inf, -.inf]}}
    outputs: {same: true, opposite: false}

  - id: tosca-2.0/functions/equal-booleans
    title: $equal compares Booleans
    clauses: [tosca-2.0/10.2.2.2.1/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          both_false: {value: {$equal: [false, false]}}
          different: {value: {$equal: [true, false]}}
    outputs: {both_false: true, different: false}

  - id: tosca-2.0/functions/equal-strings
    title: $equal compares strings exactly
    clauses: [tosca-2.0/10.2.2.2.1/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          same: {value: {$equal: [pear, "pear"]}}
          empty: {value: {$equal: ["", ""]}}
          prefix: {value: {$equal: [pear, pears]}}
          case: {value: {$equal: [pear, Pear]}}
          space: {value: {$equal: [pear, "pear "]}}
    outputs: {same: true, empty: true, prefix: false, case: false, space: false}

  - id: tosca-2.0/functions/equal-numeric-strings
    title: $equal does not read strings as numbers
    clauses: [tosca-2.0/10.2.2.2.1/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          same: {value: {$equal: ["1.0", "1.0"]}}
          same_number: {value: {$equal: ["1.0", "1.00"]}}
    outputs: {same: true, same_number: false}

  - id: tosca-2.0/functions/equal-derived
    title: $equal compares values of a derived type
    clauses: [tosca-2.0/10.2.2.2.1/result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Port: {derived_from: integer}
      node_types: {Thing: {}}
      service_template:
        inputs:
          web: {type: Port, default: 80}
          proxy: {type: Port, default: 80}
          mail: {type: Port, default: 25}
        node_templates: {thing: {type: Thing}}
        outputs:
          same: {value: {$equal: [{$get_input: web}, {$get_input: proxy}]}}
          different: {value: {$equal: [{$get_input: web}, {$get_input: mail}]}}
    outputs: {same: true, different: false}

  - id: tosca-2.0/functions/equal-lists
    title: $equal compares lists in order
    clauses: [tosca-2.0/10.2.2.2.1/collection-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          same: {value: {$equal: [[1, 2], [1, 2]]}}
          reordered: {value: {$equal: [[1, 2], [2, 1]]}}
          longer: {value: {$equal: [[1, 2], [1, 2, 2]]}}
          shorter: {value: {$equal: [[1, 2], [1]]}}
    outputs: {same: true, reordered: false, longer: false, shorter: false}

  - id: tosca-2.0/functions/equal-empty-lists
    title: An empty list equals only an empty list
    clauses: [tosca-2.0/10.2.2.2.1/collection-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          none: {type: list, entry_schema: integer, default: []}
          nothing: {type: list, entry_schema: integer, default: []}
          some: {type: list, entry_schema: integer, default: [0]}
        node_templates: {thing: {type: Thing}}
        outputs:
          same: {value: {$equal: [{$get_input: none}, {$get_input: nothing}]}}
          different: {value: {$equal: [{$get_input: none}, {$get_input: some}]}}
    outputs: {same: true, different: false}

  - id: tosca-2.0/functions/equal-maps
    title: $equal compares maps whatever the order of their keys
    clauses: [tosca-2.0/10.2.2.2.1/collection-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          reordered: {value: {$equal: [{a: 1, b: 2}, {b: 2, a: 1}]}}
          swapped_values: {value: {$equal: [{a: 1, b: 2}, {a: 2, b: 1}]}}
          other_key: {value: {$equal: [{a: 1, b: 2}, {a: 1, c: 2}]}}
          more_keys: {value: {$equal: [{a: 1}, {a: 1, b: 2}]}}
          fewer_keys: {value: {$equal: [{a: 1, b: 2}, {a: 1}]}}
    outputs: {reordered: true, swapped_values: false, other_key: false, more_keys: false, fewer_keys: false}

  - id: tosca-2.0/functions/equal-deep
    title: $equal compares collections to their full depth
    clauses: [tosca-2.0/10.2.2.2.1/collection-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          same: {value: {$equal: [{a: [[1], [2, 3]]}, {a: [[1], [2, 3]]}]}}
          deep_entry: {value: {$equal: [{a: [[1], [2, 3]]}, {a: [[1], [2, 4]]}]}}
          regrouped: {value: {$equal: [{a: [[1], [2, 3]]}, {a: [[1, 2], [3]]}]}}
    outputs: {same: true, deep_entry: false, regrouped: false}

  - id: tosca-2.0/functions/equal-complex
    title: $equal sees the defaults in a complex value
    clauses: [tosca-2.0/10.2.2.2.1/collection-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Address: {properties: {host: {type: string}, port: {type: integer, default: 80}}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          short: {type: Address, default: {host: alpha}}
          full: {type: Address, default: {port: 80, host: alpha}}
          other: {type: Address, default: {host: alpha, port: 81}}
        node_templates: {thing: {type: Thing}}
        outputs:
          same: {value: {$equal: [{$get_input: short}, {$get_input: full}]}}
          different: {value: {$equal: [{$get_input: short}, {$get_input: other}]}}
    outputs: {same: true, different: false}

  - id: tosca-2.0/functions/equal-timestamps
    title: $equal compares timestamps by instant
    clauses: [tosca-2.0/10.2.2.2.1/special-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          noon: {type: timestamp, default: "2001-02-03T12:00:00Z"}
          east: {type: timestamp, default: "2001-02-03T14:00:00+02:00"}
          local: {type: timestamp, default: "2001-02-03T12:00:00+02:00"}
        node_templates: {thing: {type: Thing}}
        outputs:
          same_instant: {value: {$equal: [{$get_input: noon}, {$get_input: east}]}}
          same_clock: {value: {$equal: [{$get_input: noon}, {$get_input: local}]}}
    outputs: {same_instant: true, same_clock: false}

  - id: tosca-2.0/functions/equal-versions
    title: $equal compares every field of a version
    clauses: [tosca-2.0/10.2.2.2.1/special-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          old: {type: version, default: 1.2.3.beta-1}
          copy: {type: version, default: 1.2.3.beta-1}
          rebuilt: {type: version, default: 1.2.3.beta-2}
          final: {type: version, default: 1.2.3}
        node_templates: {thing: {type: Thing}}
        outputs:
          same: {value: {$equal: [{$get_input: old}, {$get_input: copy}]}}
          build: {value: {$equal: [{$get_input: old}, {$get_input: rebuilt}]}}
          qualifier: {value: {$equal: [{$get_input: old}, {$get_input: final}]}}
    outputs: {same: true, build: false, qualifier: false}

  - id: tosca-2.0/functions/equal-scalars
    title: $equal compares scalars by magnitude
    clauses: [tosca-2.0/10.2.2.2.1/special-result]
    after: [tosca-2.0/scalar/units]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length: {derived_from: scalar, units: {m: 1.0, km: 1000.0}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          road: {type: Length, default: 2.0 km}
          track: {type: Length, default: 2000.0 m}
          step: {type: Length, default: 2.0 m}
        node_templates: {thing: {type: Thing}}
        outputs:
          same_magnitude: {value: {$equal: [{$get_input: road}, {$get_input: track}]}}
          same_number: {value: {$equal: [{$get_input: road}, {$get_input: step}]}}
    outputs: {same_magnitude: true, same_number: false}

  - id: tosca-2.0/functions/equal-scalars-in-lists
    title: $equal compares the scalars in two lists by magnitude
    clauses: [tosca-2.0/10.2.2.2.1/special-result, tosca-2.0/10.2.2.2.1/collection-result]
    after: [tosca-2.0/scalar/units]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length: {derived_from: scalar, units: {m: 1.0, km: 1000.0}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          roads: {type: list, entry_schema: Length, default: [2.0 km]}
          tracks: {type: list, entry_schema: Length, default: [2000.0 m]}
          steps: {type: list, entry_schema: Length, default: [2.0 m]}
        node_templates: {thing: {type: Thing}}
        outputs:
          same: {value: {$equal: [{$get_input: roads}, {$get_input: tracks}]}}
          different: {value: {$equal: [{$get_input: roads}, {$get_input: steps}]}}
    outputs: {same: true, different: false}

  - id: tosca-2.0/functions/equal-strings-like-timestamps
    title: Strings that look like timestamps are compared as strings
    clauses: [tosca-2.0/10.2.2.2.1/result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          noon: {type: string, default: "2001-02-03T12:00:00Z"}
          copy: {type: string, default: "2001-02-03T12:00:00Z"}
          east: {type: string, default: "2001-02-03T14:00:00+02:00"}
        node_templates: {thing: {type: Thing}}
        outputs:
          same_text: {value: {$equal: [{$get_input: noon}, {$get_input: copy}]}}
          same_instant: {value: {$equal: [{$get_input: noon}, {$get_input: east}]}}
    outputs: {same_text: true, same_instant: false}
