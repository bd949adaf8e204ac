# $greater_than and $greater_or_equal (10.2.2.2.2, 10.2.2.2.3).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/greater-than
    title: $greater_than orders integers by value
    clauses: [tosca-2.0/10.2.2.2.2/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          above: {value: {$greater_than: [10, 9]}}
          same: {value: {$greater_than: [9, 9]}}
          below: {value: {$greater_than: [9, 10]}}
          negative: {value: {$greater_than: [-1, -2]}}
    outputs: {above: true, same: false, below: false, negative: true}
    rejects:
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.2.2/argument-count], replace: "[10, 9]", with: "[10]",
         why: there is only one argument}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.2.2.2/argument-count], replace: "[10, 9]", with: "[10, 9, 8]",
         why: there are three arguments}
      - {id: booleans, clauses: [tosca-2.0/10.2.2.2.2/argument-types], replace: "[10, 9]", with: "[true, false]",
         why: Booleans have no order}
      - {id: lists, clauses: [tosca-2.0/10.2.2.2.2/argument-types], replace: "[10, 9]", with: "[[10], [9]]",
         why: lists have no order}
      - {id: maps, clauses: [tosca-2.0/10.2.2.2.2/argument-types], replace: "[10, 9]", with: "[{a: 10}, {a: 9}]",
         why: maps have no order}
    accepts:
      - {id: identical-strings, replace: "[10, 9]", with: "[pear, pear]", outputs: {above: false, negative: true}}
    observes:
      - {id: integer-and-string, clauses: [tosca-2.0/10.2.2.2/mixed-types], replace: "[10, 9]", with: '[10, "9"]',
         record: [above]}
      - {id: integer-and-float, clauses: [tosca-2.0/10.2.2.2/mixed-types], replace: "[10, 9]", with: "[10, 9.5]",
         record: [above]}
      - {id: letters, clauses: [tosca-2.0/10.2.2.2/string-order], replace: "[10, 9]", with: "[pear, apple]",
         record: [above]}
      - {id: letter-case, clauses: [tosca-2.0/10.2.2.2/string-order], replace: "[10, 9]", with: "[apple, Pear]",
         record: [above]}
      - {id: digits, clauses: [tosca-2.0/10.2.2.2/string-order], replace: "[10, 9]", with: '["10", "9"]', record: [above]}
      - {id: accents, clauses: [tosca-2.0/10.2.2.2/string-order], replace: "[10, 9]", with: '["\u00e9", z]',
         record: [above]}
      - {id: not-a-number, clauses: [tosca-2.0/10.2.2.2/not-a-number], replace: "[10, 9]", with: "[.nan, 1.0]",
         record: [above]}

  - id: tosca-2.0/functions/greater-than-limits
    title: $greater_than is exact over all 64 bits
    clauses: [tosca-2.0/10.2.2.2.2/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          neighbours: {value: {$greater_than: [9223372036854775807, 9223372036854775806]}}
          far_apart: {value: {$greater_than: [-9223372036854775807, 9223372036854775807]}}
    outputs: {neighbours: true, far_apart: false}

  - id: tosca-2.0/functions/greater-than-floats
    title: $greater_than orders floats
    clauses: [tosca-2.0/10.2.2.2.2/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          above: {value: {$greater_than: [1.75, 1.25]}}
          same: {value: {$greater_than: [1.5, 1.50]}}
          below: {value: {$greater_than: [-1.75, -1.25]}}
    outputs: {above: true, same: false, below: false}

  - id: tosca-2.0/functions/greater-than-derived
    title: $greater_than takes a type derived from integer
    clauses: [tosca-2.0/10.2.2.2.2/result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Port: {derived_from: integer}
      node_types: {Thing: {}}
      service_template:
        inputs:
          web: {type: Port, default: 443}
          mail: {type: Port, default: 58}
        node_templates: {thing: {type: Thing}}
        outputs:
          above: {value: {$greater_than: [{$get_input: web}, {$get_input: mail}]}}
          below: {value: {$greater_than: [{$get_input: mail}, {$get_input: web}]}}
    outputs: {above: true, below: false}

  - id: tosca-2.0/functions/greater-than-timestamps
    title: $greater_than orders timestamps by instant
    clauses: [tosca-2.0/10.2.2.2.2/special-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          noon: {type: timestamp, default: "2001-02-03T12:00:00Z"}
          earlier: {type: timestamp, default: "2001-02-03T13:00:00+02:00"}
          same: {type: timestamp, default: "2001-02-03T10:00:00-02:00"}
        node_templates: {thing: {type: Thing}}
        outputs:
          after: {value: {$greater_than: [{$get_input: noon}, {$get_input: earlier}]}}
          before: {value: {$greater_than: [{$get_input: earlier}, {$get_input: noon}]}}
          at_once: {value: {$greater_than: [{$get_input: noon}, {$get_input: same}]}}
    outputs: {after: true, before: false, at_once: false}
    observes:
      - {id: literal, clauses: [tosca-2.0/10.2.2.2/literal-timestamp-or-version], replace: "noon}, {$get_input: earlier}",
         with: 'noon}, "2001-02-03T13:00:00+02:00"', record: [after]}

  - id: tosca-2.0/functions/greater-than-versions
    title: $greater_than orders versions by field
    clauses: [tosca-2.0/10.2.2.2.2/special-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          new: {type: version, default: 1.10.0}
          old: {type: version, default: 1.9.5}
        node_templates: {thing: {type: Thing}}
        outputs:
          newer: {value: {$greater_than: [{$get_input: new}, {$get_input: old}]}}
          older: {value: {$greater_than: [{$get_input: old}, {$get_input: new}]}}
          same: {value: {$greater_than: [{$get_input: new}, {$get_input: new}]}}
    outputs: {newer: true, older: false, same: false}
    observes:
      - {id: literal, clauses: [tosca-2.0/10.2.2.2/literal-timestamp-or-version], replace: "new}, {$get_input: old}",
         with: "new}, 1.9.5", record: [newer]}

  - id: tosca-2.0/functions/greater-than-scalars
    title: $greater_than orders scalars by magnitude
    clauses: [tosca-2.0/10.2.2.2.2/special-result]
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
          lane: {type: Length, default: 900.0 m}
          track: {type: Length, default: 2000.0 m}
        node_templates: {thing: {type: Thing}}
        outputs:
          longer: {value: {$greater_than: [{$get_input: road}, {$get_input: lane}]}}
          shorter: {value: {$greater_than: [{$get_input: lane}, {$get_input: road}]}}
          same: {value: {$greater_than: [{$get_input: track}, {$get_input: road}]}}
    outputs: {longer: true, shorter: false, same: false}

  - id: tosca-2.0/functions/greater-or-equal
    title: $greater_or_equal orders integers by value
    clauses: [tosca-2.0/10.2.2.2.3/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          above: {value: {$greater_or_equal: [10, 9]}}
          same: {value: {$greater_or_equal: [9, 9]}}
          below: {value: {$greater_or_equal: [9, 10]}}
          negative: {value: {$greater_or_equal: [-2, -1]}}
    outputs: {above: true, same: true, below: false, negative: false}
    rejects:
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.2.3/argument-count], replace: "[10, 9]", with: "[10]",
         why: there is only one argument}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.2.2.3/argument-count], replace: "[10, 9]", with: "[10, 9, 8]",
         why: there are three arguments}
      - {id: booleans, clauses: [tosca-2.0/10.2.2.2.3/argument-types], replace: "[10, 9]", with: "[true, true]",
         why: Booleans have no order}
      - {id: lists, clauses: [tosca-2.0/10.2.2.2.3/argument-types], replace: "[10, 9]", with: "[[9], [9]]",
         why: lists have no order}
      - {id: maps, clauses: [tosca-2.0/10.2.2.2.3/argument-types], replace: "[10, 9]", with: "[{a: 9}, {a: 9}]",
         why: maps have no order}
    accepts:
      - {id: identical-strings, replace: "[10, 9]", with: "[pear, pear]", outputs: {above: true, negative: false}}
    observes:
      - {id: integer-and-float, clauses: [tosca-2.0/10.2.2.2/mixed-types], replace: "[10, 9]", with: "[10, 10.0]",
         record: [above]}

  - id: tosca-2.0/functions/greater-or-equal-limits
    title: $greater_or_equal is exact over all 64 bits
    clauses: [tosca-2.0/10.2.2.2.3/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          neighbours: {value: {$greater_or_equal: [9223372036854775806, 9223372036854775807]}}
          far_apart: {value: {$greater_or_equal: [9223372036854775807, -9223372036854775807]}}
    outputs: {neighbours: false, far_apart: true}

  - id: tosca-2.0/functions/greater-or-equal-floats
    title: $greater_or_equal orders floats
    clauses: [tosca-2.0/10.2.2.2.3/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          above: {value: {$greater_or_equal: [10.5, 9.5]}}
          same: {value: {$greater_or_equal: [1.5, 1.50]}}
          below: {value: {$greater_or_equal: [1.25, 1.75]}}
    outputs: {above: true, same: true, below: false}

  - id: tosca-2.0/functions/greater-or-equal-timestamps
    title: $greater_or_equal orders timestamps by instant
    clauses: [tosca-2.0/10.2.2.2.3/special-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          noon: {type: timestamp, default: "2001-02-03T12:00:00Z"}
          later: {type: timestamp, default: "2001-02-03T11:00:00-02:00"}
          same: {type: timestamp, default: "2001-02-03T14:00:00+02:00"}
        node_templates: {thing: {type: Thing}}
        outputs:
          after: {value: {$greater_or_equal: [{$get_input: later}, {$get_input: noon}]}}
          before: {value: {$greater_or_equal: [{$get_input: noon}, {$get_input: later}]}}
          at_once: {value: {$greater_or_equal: [{$get_input: noon}, {$get_input: same}]}}
    outputs: {after: true, before: false, at_once: true}

  - id: tosca-2.0/functions/greater-or-equal-versions
    title: $greater_or_equal puts a release after its previews
    clauses: [tosca-2.0/10.2.2.2.3/special-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          release: {type: version, default: 2.0.0}
          preview: {type: version, default: 2.0.0.beta}
        node_templates: {thing: {type: Thing}}
        outputs:
          newer: {value: {$greater_or_equal: [{$get_input: release}, {$get_input: preview}]}}
          older: {value: {$greater_or_equal: [{$get_input: preview}, {$get_input: release}]}}
          same: {value: {$greater_or_equal: [{$get_input: preview}, {$get_input: preview}]}}
    outputs: {newer: true, older: false, same: true}

  - id: tosca-2.0/functions/greater-or-equal-scalars
    title: $greater_or_equal orders scalars by magnitude
    clauses: [tosca-2.0/10.2.2.2.3/special-result]
    after: [tosca-2.0/scalar/units]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Size: {derived_from: scalar, data_type: integer, units: {B: 1, kB: 1000}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          page: {type: Size, default: 4 kB}
          line: {type: Size, default: 80 B}
          block: {type: Size, default: 4000 B}
        node_templates: {thing: {type: Thing}}
        outputs:
          larger: {value: {$greater_or_equal: [{$get_input: page}, {$get_input: line}]}}
          smaller: {value: {$greater_or_equal: [{$get_input: line}, {$get_input: page}]}}
          same: {value: {$greater_or_equal: [{$get_input: page}, {$get_input: block}]}}
    outputs: {larger: true, smaller: false, same: true}
