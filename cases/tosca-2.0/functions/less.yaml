# $less_than and $less_or_equal (10.2.2.2.4, 10.2.2.2.5).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/less-than
    title: $less_than orders integers by value
    clauses: [tosca-2.0/10.2.2.2.4/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          below: {value: {$less_than: [9, 10]}}
          same: {value: {$less_than: [9, 9]}}
          above: {value: {$less_than: [10, 9]}}
          negative: {value: {$less_than: [-2, -1]}}
    outputs: {below: true, same: false, above: false, negative: true}
    rejects:
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.2.4/argument-count], replace: "[9, 10]", with: "[9]",
         why: there is only one argument}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.2.2.4/argument-count], replace: "[9, 10]", with: "[9, 10, 11]",
         why: there are three arguments}
      - {id: booleans, clauses: [tosca-2.0/10.2.2.2.4/argument-types], replace: "[9, 10]", with: "[false, true]",
         why: Booleans have no order}
      - {id: lists, clauses: [tosca-2.0/10.2.2.2.4/argument-types], replace: "[9, 10]", with: "[[9], [10]]",
         why: lists have no order}
      - {id: maps, clauses: [tosca-2.0/10.2.2.2.4/argument-types], replace: "[9, 10]", with: "[{a: 9}, {a: 10}]",
         why: maps have no order}
    accepts:
      - {id: identical-strings, replace: "[9, 10]", with: "[pear, pear]", outputs: {below: false, negative: true}}
    observes:
      - {id: float-and-integer, clauses: [tosca-2.0/10.2.2.2/mixed-types], replace: "[9, 10]", with: "[9.5, 10]",
         record: [below]}

  - id: tosca-2.0/functions/less-than-limits
    title: $less_than is exact over all 64 bits
    clauses: [tosca-2.0/10.2.2.2.4/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          neighbours: {value: {$less_than: [9223372036854775806, 9223372036854775807]}}
          far_apart: {value: {$less_than: [9223372036854775807, -9223372036854775807]}}
    outputs: {neighbours: true, far_apart: false}

  - id: tosca-2.0/functions/less-than-floats
    title: $less_than orders floats
    clauses: [tosca-2.0/10.2.2.2.4/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          below: {value: {$less_than: [0.25, 0.75]}}
          same: {value: {$less_than: [1.5, 1.50]}}
          above: {value: {$less_than: [10.5, 9.5]}}
    outputs: {below: true, same: false, above: false}

  - id: tosca-2.0/functions/less-than-infinity
    title: Infinities lie beyond every finite float
    clauses: [tosca-2.0/10.2.2.2.4/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          below: {value: {$less_than: [1.0e+308, .inf]}}
          above: {value: {$less_than: [-1.0e+308, -.inf]}}
    outputs: {below: true, above: false}

  - id: tosca-2.0/functions/less-than-timestamps
    title: $less_than orders timestamps that are a second apart
    clauses: [tosca-2.0/10.2.2.2.4/special-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          noon: {type: timestamp, default: "2001-02-03T12:00:00Z"}
          next: {type: timestamp, default: "2001-02-03T11:00:01-01:00"}
          same: {type: timestamp, default: "2001-02-03T14:00:00+02:00"}
        node_templates: {thing: {type: Thing}}
        outputs:
          before: {value: {$less_than: [{$get_input: noon}, {$get_input: next}]}}
          after: {value: {$less_than: [{$get_input: next}, {$get_input: noon}]}}
          at_once: {value: {$less_than: [{$get_input: noon}, {$get_input: same}]}}
    outputs: {before: true, after: false, at_once: false}
    observes:
      - {id: half-a-second, clauses: [tosca-2.0/9.1.2.1/fraction-precision], replace: "01-01:00", with: "00.5-01:00",
         record: [before]}

  - id: tosca-2.0/functions/less-than-versions
    title: $less_than orders the builds of one qualifier
    clauses: [tosca-2.0/10.2.2.2.4/special-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          old: {type: version, default: 1.0.0.beta-9}
          new: {type: version, default: 1.0.0.beta-10}
        node_templates: {thing: {type: Thing}}
        outputs:
          older: {value: {$less_than: [{$get_input: old}, {$get_input: new}]}}
          newer: {value: {$less_than: [{$get_input: new}, {$get_input: old}]}}
          same: {value: {$less_than: [{$get_input: old}, {$get_input: old}]}}
    outputs: {older: true, newer: false, same: false}

  - id: tosca-2.0/functions/less-than-scalars
    title: $less_than orders scalars by magnitude
    clauses: [tosca-2.0/10.2.2.2.4/special-result]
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
          shorter: {value: {$less_than: [{$get_input: lane}, {$get_input: road}]}}
          longer: {value: {$less_than: [{$get_input: road}, {$get_input: lane}]}}
          same: {value: {$less_than: [{$get_input: road}, {$get_input: track}]}}
    outputs: {shorter: true, longer: false, same: false}

  - id: tosca-2.0/functions/less-or-equal
    title: $less_or_equal orders integers by value
    clauses: [tosca-2.0/10.2.2.2.5/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          below: {value: {$less_or_equal: [9, 10]}}
          same: {value: {$less_or_equal: [9, 9]}}
          above: {value: {$less_or_equal: [10, 9]}}
          negative: {value: {$less_or_equal: [-1, -2]}}
    outputs: {below: true, same: true, above: false, negative: false}
    rejects:
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.2.5/argument-count], replace: "[9, 10]", with: "[9]",
         why: there is only one argument}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.2.2.5/argument-count], replace: "[9, 10]", with: "[9, 10, 11]",
         why: there are three arguments}
      - {id: booleans, clauses: [tosca-2.0/10.2.2.2.5/argument-types], replace: "[9, 10]", with: "[false, false]",
         why: Booleans have no order}
      - {id: lists, clauses: [tosca-2.0/10.2.2.2.5/argument-types], replace: "[9, 10]", with: "[[9], [9]]",
         why: lists have no order}
      - {id: maps, clauses: [tosca-2.0/10.2.2.2.5/argument-types], replace: "[9, 10]", with: "[{a: 9}, {a: 9}]",
         why: maps have no order}
    accepts:
      - {id: identical-strings, replace: "[9, 10]", with: "[pear, pear]", outputs: {below: true, negative: false}}
    observes:
      - {id: string-and-integer, clauses: [tosca-2.0/10.2.2.2/mixed-types], replace: "[9, 10]", with: "[pear, 10]",
         record: [below]}

  - id: tosca-2.0/functions/less-or-equal-limits
    title: $less_or_equal is exact over all 64 bits
    clauses: [tosca-2.0/10.2.2.2.5/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          neighbours: {value: {$less_or_equal: [9223372036854775807, 9223372036854775806]}}
          far_apart: {value: {$less_or_equal: [-9223372036854775807, 9223372036854775807]}}
    outputs: {neighbours: false, far_apart: true}

  - id: tosca-2.0/functions/less-or-equal-floats
    title: $less_or_equal orders floats
    clauses: [tosca-2.0/10.2.2.2.5/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          below: {value: {$less_or_equal: [9.5, 10.5]}}
          same: {value: {$less_or_equal: [1.5, 1.50]}}
          above: {value: {$less_or_equal: [1.75, 1.25]}}
    outputs: {below: true, same: true, above: false}

  - id: tosca-2.0/functions/less-or-equal-timestamps
    title: $less_or_equal orders timestamps across a change of year
    clauses: [tosca-2.0/10.2.2.2.5/special-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          east: {type: timestamp, default: "2002-01-01T01:00:00+03:00"}
          west: {type: timestamp, default: "2001-12-31T23:00:00Z"}
          same: {type: timestamp, default: "2001-12-31T22:00:00Z"}
        node_templates: {thing: {type: Thing}}
        outputs:
          before: {value: {$less_or_equal: [{$get_input: east}, {$get_input: west}]}}
          after: {value: {$less_or_equal: [{$get_input: west}, {$get_input: east}]}}
          at_once: {value: {$less_or_equal: [{$get_input: east}, {$get_input: same}]}}
    outputs: {before: true, after: false, at_once: true}

  - id: tosca-2.0/functions/less-or-equal-versions
    title: $less_or_equal orders versions from the left
    clauses: [tosca-2.0/10.2.2.2.5/special-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          old: {type: version, default: 9.30.30}
          new: {type: version, default: 10.1.1}
        node_templates: {thing: {type: Thing}}
        outputs:
          older: {value: {$less_or_equal: [{$get_input: old}, {$get_input: new}]}}
          newer: {value: {$less_or_equal: [{$get_input: new}, {$get_input: old}]}}
          same: {value: {$less_or_equal: [{$get_input: new}, {$get_input: new}]}}
    outputs: {older: true, newer: false, same: true}

  - id: tosca-2.0/functions/less-or-equal-scalars
    title: $less_or_equal orders scalars by magnitude
    clauses: [tosca-2.0/10.2.2.2.5/special-result]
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
          smaller: {value: {$less_or_equal: [{$get_input: line}, {$get_input: page}]}}
          larger: {value: {$less_or_equal: [{$get_input: page}, {$get_input: line}]}}
          same: {value: {$less_or_equal: [{$get_input: block}, {$get_input: page}]}}
    outputs: {smaller: true, larger: false, same: true}
