# $sum and $difference (10.2.5.1, 10.2.5.2).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/sum
    title: $sum adds integers
    clauses: [tosca-2.0/10.2.5.1/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$sum: [19, 23]}}
    outputs: {result: 42}
    rejects:
      - {id: no-arguments, clauses: [tosca-2.0/10.2.5.1/argument-count], replace: "[19, 23]", with: "[]",
         why: there is no argument}
      - {id: strings, clauses: [tosca-2.0/10.2.5.1/argument-types], replace: "[19, 23]", with: '["19", "23"]',
         why: the arguments are strings}
      - {id: string-last, clauses: [tosca-2.0/10.2.5.1/argument-types], replace: "[19, 23]", with: "[19, 23, many]",
         why: the third argument is a string}
      - {id: boolean, clauses: [tosca-2.0/10.2.5.1/argument-types], replace: "[19, 23]", with: "[19, true]",
         why: a Boolean is not a number}
      - {id: list, clauses: [tosca-2.0/10.2.5.1/argument-types], replace: "[19, 23]", with: "[[19, 23]]",
         why: the argument is a list}
      - {id: nil, clauses: [tosca-2.0/10.2.5.1/argument-types], replace: "[19, 23]", with: "[19, null]",
         why: null is not a number}
    accepts:
      - {id: many, replace: "[19, 23]", with: "[1, 20, 300, 4000]", outputs: {result: 4321}}
      - {id: single, replace: "[19, 23]", with: "[19]", outputs: {result: 19}}
      - {id: negative, replace: "[19, 23]", with: "[19, -23]", outputs: {result: -4}}
      - {id: beyond-32-bits, replace: "[19, 23]", with: "[2147483647, 2147483647]", outputs: {result: 4294967294}}
      - {id: beyond-53-bits, replace: "[19, 23]", with: "[9007199254740992, 1]", outputs: {result: 9007199254740993}}
      - {id: largest, replace: "[19, 23]", with: "[9223372036854775800, 7]", outputs: {result: 9223372036854775807}}
      - {id: floats, replace: "[19, 23]", with: "[1.25, 2.5]", outputs: {result: 3.75}}
      - {id: whole-floats, replace: "[19, 23]", with: "[1.5, 2.5]", outputs: {result: 4.0}}
      - {id: double-precision, replace: "[19, 23]", with: "[16777216.0, 0.5]", outputs: {result: 16777216.5}}
    observes:
      - {id: integer-and-float, clauses: [tosca-2.0/10.2.5/integer-and-float], replace: "[19, 23]", with: "[19, 0.5]",
         record: [result]}
      - {id: overflow, clauses: [tosca-2.0/10.2.5/overflow], replace: "[19, 23]", with: "[9223372036854775807, 1]",
         record: [result]}

  - id: tosca-2.0/functions/sum-derived
    title: $sum takes a type derived from integer
    clauses: [tosca-2.0/10.2.5.1/result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Count: {derived_from: integer}
      node_types: {Thing: {}}
      service_template:
        inputs:
          left: {type: Count, default: 19}
          right: {type: Count, default: 23}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: Count, value: {$sum: [{$get_input: left}, {$get_input: right}]}}
    outputs: {result: 42}

  - id: tosca-2.0/functions/sum-scalars
    title: $sum adds scalars in different units
    clauses: [tosca-2.0/10.2.5.1/scalar-result]
    after: [tosca-2.0/scalar/units]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length: {derived_from: scalar, units: {m: 1.0, km: 1000.0}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          road: {type: Length, default: 1.5 km}
          lane: {type: Length, default: 250.0 m}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: Length, value: {$sum: [{$get_input: road}, {$get_input: lane}]}}
    units: {m: 1, km: 1000}
    outputs: {result: !scalar 1750 m}
    accepts:
      - {id: three, replace: "[{$get_input: road}, {$get_input: lane}]",
         with: "[{$get_input: lane}, {$get_input: road}, {$get_input: lane}]", outputs: {result: !scalar 2 km}}
    observes:
      - {id: literal, clauses: [tosca-2.0/10.2.5/literal-scalar], replace: "{$get_input: lane}", with: "250.0 m",
         record: [result]}
      - {id: only-literals, clauses: [tosca-2.0/10.2.5/literal-scalar], replace: "[{$get_input: road}, {$get_input: lane}]",
         with: "[1.5 km, 250.0 m]", record: [result]}

  - id: tosca-2.0/functions/sum-integer-scalars
    title: $sum adds scalars that count in integers
    clauses: [tosca-2.0/10.2.5.1/scalar-result]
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
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: Size, value: {$sum: [{$get_input: page}, {$get_input: line}]}}
    units: {B: 1, kB: 1000}
    outputs: {result: !scalar 4080 B}

  - id: tosca-2.0/functions/sum-scalar-types
    title: $sum takes scalars of one type
    clauses: [tosca-2.0/10.2.5.1/same-type]
    after: [tosca-2.0/scalar/units]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length: {derived_from: scalar, units: {m: 1.0, km: 1000.0}}
        Mass: {derived_from: scalar, units: {g: 1.0, kg: 1000.0}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          road: {type: Length, default: 1.5 km}
          other: {type: Length, default: 250.0 m}
          load: {type: Mass, default: 2.0 kg}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$sum: [{$get_input: road}, {$get_input: other}]}}
    rejects:
      - {id: other-scalar, replace: "input: other", with: "input: load", why: a mass is added to a length}
    observes:
      - {id: bare-number, clauses: [tosca-2.0/9.1.2.2/number-operand], replace: "{$get_input: other}", with: "250.0",
         record: [result]}

  - id: tosca-2.0/functions/difference
    title: $difference takes the second from the first
    clauses: [tosca-2.0/10.2.5.2/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$difference: [50, 8]}}
    outputs: {result: 42}
    rejects:
      - {id: one-argument, clauses: [tosca-2.0/10.2.5.2/argument-count], replace: "[50, 8]", with: "[50]",
         why: there is only one argument}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.5.2/argument-count], replace: "[50, 8]", with: "[50, 8, 1]",
         why: there are three arguments}
      - {id: string-first, clauses: [tosca-2.0/10.2.5.2/argument-types], replace: "[50, 8]", with: '["50", 8]',
         why: the first argument is a string}
      - {id: boolean-second, clauses: [tosca-2.0/10.2.5.2/argument-types], replace: "[50, 8]", with: "[50, true]",
         why: a Boolean is not a number}
      - {id: lists, clauses: [tosca-2.0/10.2.5.2/argument-types], replace: "[50, 8]", with: "[[50, 8], [8]]",
         why: there is no difference of lists}
    accepts:
      - {id: negative-result, replace: "[50, 8]", with: "[8, 50]", outputs: {result: -42}}
      - {id: negative-argument, replace: "[50, 8]", with: "[8, -5]", outputs: {result: 13}}
      - {id: beyond-53-bits, replace: "[50, 8]", with: "[9007199254740995, 2]", outputs: {result: 9007199254740993}}
      - {id: smallest, replace: "[50, 8]", with: "[-9223372036854775800, 8]", outputs: {result: -9223372036854775808}}
      - {id: floats, replace: "[50, 8]", with: "[1.25, 2.0]", outputs: {result: -0.75}}
      - {id: whole-floats, replace: "[50, 8]", with: "[5.5, 1.5]", outputs: {result: 4.0}}
    observes:
      - {id: float-and-integer, clauses: [tosca-2.0/10.2.5/integer-and-float], replace: "[50, 8]", with: "[50.5, 8]",
         record: [result]}
      - {id: overflow, clauses: [tosca-2.0/10.2.5/overflow], replace: "[50, 8]", with: "[-9223372036854775807, 2]",
         record: [result]}

  - id: tosca-2.0/functions/difference-scalars
    title: $difference subtracts scalars in different units
    clauses: [tosca-2.0/10.2.5.2/scalar-result]
    after: [tosca-2.0/scalar/units]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length: {derived_from: scalar, units: {m: 1.0, km: 1000.0}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          road: {type: Length, default: 1.5 km}
          lane: {type: Length, default: 250.0 m}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: Length, value: {$difference: [{$get_input: road}, {$get_input: lane}]}}
    units: {m: 1, km: 1000}
    outputs: {result: !scalar 1250 m}
    accepts:
      - {id: negative, replace: "[{$get_input: road}, {$get_input: lane}]",
         with: "[{$get_input: lane}, {$get_input: road}]", outputs: {result: !scalar -1250 m}}

  - id: tosca-2.0/functions/difference-integer-scalars
    title: $difference keeps what is less than the larger unit
    clauses: [tosca-2.0/10.2.5.2/scalar-result]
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
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: Size, value: {$difference: [{$get_input: page}, {$get_input: line}]}}
    units: {B: 1, kB: 1000}
    outputs: {result: !scalar 3920 B}

  - id: tosca-2.0/functions/difference-scalar-types
    title: $difference takes scalars of one type
    clauses: [tosca-2.0/10.2.5.2/same-type]
    after: [tosca-2.0/scalar/units]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length: {derived_from: scalar, units: {m: 1.0, km: 1000.0}}
        Mass: {derived_from: scalar, units: {g: 1.0, kg: 1000.0}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          road: {type: Length, default: 1.5 km}
          other: {type: Length, default: 250.0 m}
          load: {type: Mass, default: 2.0 kg}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$difference: [{$get_input: road}, {$get_input: other}]}}
    rejects:
      - {id: other-scalar, replace: "input: other", with: "input: load", why: a mass is taken from a length}
    observes:
      - {id: bare-number, clauses: [tosca-2.0/9.1.2.2/number-operand], replace: "{$get_input: other}", with: "250.0",
         record: [result]}

  - id: tosca-2.0/functions/difference-not-of-timestamps
    title: $difference takes numbers from inputs, but not timestamps
    clauses: [tosca-2.0/10.2.5.2/result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          start: {type: integer, default: 6}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$difference: [{$get_input: start}, {$get_input: start}]}}
    outputs: {result: 0}
    rejects:
      - {id: timestamps, clauses: [tosca-2.0/10.2.5.2/argument-types], replace: "integer, default: 6",
         with: 'timestamp, default: "2001-02-03T12:00:00Z"', why: timestamps are not numbers}
      - {id: versions, clauses: [tosca-2.0/10.2.5.2/argument-types], replace: "integer, default: 6",
         with: "version, default: 1.2.3", why: versions are not numbers}
