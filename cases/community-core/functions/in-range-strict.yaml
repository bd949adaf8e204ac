# $in_range_strict. Timestamps and versions come from typed inputs, so that they cannot be taken for strings.
spec: community-core
values_after: [tosca-2.0/scaffold/input/value]
cases:
  - id: community-core/in_range_strict/integer
    title: An integer at a bound is out of range
    clauses: [community-core/functions.in_range_strict/numbers]
    needs: ["function:in_range_strict"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        in_range_strict: {signatures: [{arguments: [{type: integer}, {type: list, entry_schema: integer}], result: {type: boolean}}]}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          a: {type: boolean, value: {$in_range_strict: [2, [2, 10]]}}
          b: {type: boolean, value: {$in_range_strict: [3, [2, 10]]}}
          c: {type: boolean, value: {$in_range_strict: [9, [2, 10]]}}
          d: {type: boolean, value: {$in_range_strict: [10, [2, 10]]}}
          e: {type: boolean, value: {$in_range_strict: [11, [2, 10]]}}
    outputs: {a: false, b: true, c: true, d: false, e: false}
    accepts:
      - {id: reversed, replace: "[9, [2, 10]]", with: "[9, [10, 2]]", outputs: {b: true, c: false}}
      - {id: one-bound, clauses: [community-core/functions.in_range_strict/bad-range], replace: "[9, [2, 10]]", with: "[9, [2]]", outputs: {b: true, c: false}}
      - {id: three-bounds, clauses: [community-core/functions.in_range_strict/bad-range], replace: "[9, [2, 10]]", with: "[9, [2, 10, 20]]", outputs: {b: true, c: false}}
    observes:
      - {id: string-and-integers, clauses: [community-core/functions.in_range_strict/other-types], replace: "[9, ", with: "[nine, ", record: [c]}

  - id: community-core/in_range_strict/float
    title: A float at a bound is out of range
    clauses: [community-core/functions.in_range_strict/numbers]
    needs: ["function:in_range_strict"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        in_range_strict: {signatures: [{arguments: [{type: float}, {type: list, entry_schema: float}], result: {type: boolean}}]}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          a: {type: boolean, value: {$in_range_strict: [0.5, [0.5, 1.5]]}}
          b: {type: boolean, value: {$in_range_strict: [0.75, [0.5, 1.5]]}}
          c: {type: boolean, value: {$in_range_strict: [1.5, [0.5, 1.5]]}}
    outputs: {a: false, b: true, c: false}

  - id: community-core/in_range_strict/string
    title: A string at a bound is out of range
    clauses: [community-core/functions.in_range_strict/strings]
    needs: ["function:in_range_strict"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        in_range_strict: {signatures: [{arguments: [{type: string}, {type: list, entry_schema: string}], result: {type: boolean}}]}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          a: {type: boolean, value: {$in_range_strict: [elm, [elm, oak]]}}
          b: {type: boolean, value: {$in_range_strict: [elms, [elm, oak]]}}
          c: {type: boolean, value: {$in_range_strict: [oak, [elm, oak]]}}
    outputs: {a: false, b: true, c: false}

  - id: community-core/in_range_strict/timestamp
    title: A timestamp at the instant of a bound is out of range
    clauses: [community-core/functions.in_range_strict/timestamps]
    needs: ["function:in_range_strict"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        in_range_strict: {signatures: [{arguments: [{type: timestamp}, {type: list, entry_schema: timestamp}], result: {type: boolean}}]}
      node_types: {Thing: {}}
      service_template:
        inputs:
          range: {type: list, entry_schema: timestamp, default: ["2010-05-06T10:00:00Z", "2010-05-06T12:00:00Z"]}
          a: {type: timestamp, default: "2010-05-06T11:00:00+01:00"}
          b: {type: timestamp, default: "2010-05-06T20:00:00+09:00"}
          c: {type: timestamp, default: "2010-05-06T11:00:00-01:00"}
        node_templates: {thing: {type: Thing}}
        outputs:
          a: {type: boolean, value: {$in_range_strict: [{$get_input: a}, {$get_input: range}]}}
          b: {type: boolean, value: {$in_range_strict: [{$get_input: b}, {$get_input: range}]}}
          c: {type: boolean, value: {$in_range_strict: [{$get_input: c}, {$get_input: range}]}}
    outputs: {a: false, b: true, c: false}

  - id: community-core/in_range_strict/version
    title: A version at a bound is out of range
    clauses: [community-core/functions.in_range_strict/versions]
    needs: ["function:in_range_strict"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        in_range_strict: {signatures: [{arguments: [{type: version}, {type: list, entry_schema: version}], result: {type: boolean}}]}
      node_types: {Thing: {}}
      service_template:
        inputs:
          range: {type: list, entry_schema: version, default: [1.2.0, 1.30.0]}
          a: {type: version, default: 1.2.0}
          b: {type: version, default: 1.9.0}
          c: {type: version, default: 1.30.0}
        node_templates: {thing: {type: Thing}}
        outputs:
          a: {type: boolean, value: {$in_range_strict: [{$get_input: a}, {$get_input: range}]}}
          b: {type: boolean, value: {$in_range_strict: [{$get_input: b}, {$get_input: range}]}}
          c: {type: boolean, value: {$in_range_strict: [{$get_input: c}, {$get_input: range}]}}
    outputs: {a: false, b: true, c: false}
