# $in_range. Timestamps and versions come from typed inputs, so that they cannot be taken for strings.
spec: community-core
values_after: [tosca-2.0/scaffold/input/value]
cases:
  - id: community-core/in_range/integer
    title: An integer is in range up to and including the bounds
    clauses: [community-core/functions.in_range/numbers]
    needs: ["function:in_range"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        in_range: {signatures: [{arguments: [{type: integer}, {type: list, entry_schema: integer}], result: {type: boolean}}]}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          a: {type: boolean, value: {$in_range: [1, [2, 10]]}}
          b: {type: boolean, value: {$in_range: [2, [2, 10]]}}
          c: {type: boolean, value: {$in_range: [9, [2, 10]]}}
          d: {type: boolean, value: {$in_range: [10, [2, 10]]}}
          e: {type: boolean, value: {$in_range: [11, [2, 10]]}}
    outputs: {a: false, b: true, c: true, d: true, e: false}
    accepts:
      - {id: negative, replace: "[1, [2, 10]]", with: "[-5, [-10, -2]]", outputs: {a: true, e: false}}
      - {id: one-point, replace: "[1, [2, 10]]", with: "[0, [0, 0]]", outputs: {a: true, e: false}}
      - {id: reversed, replace: "[9, [2, 10]]", with: "[9, [10, 2]]", outputs: {b: true, c: false}}
      - {id: one-bound, clauses: [community-core/functions.in_range/bad-range], replace: "[9, [2, 10]]", with: "[9, [9]]", outputs: {b: true, c: false}}
      - {id: three-bounds, clauses: [community-core/functions.in_range/bad-range], replace: "[9, [2, 10]]", with: "[9, [2, 10, 20]]", outputs: {b: true, c: false}}
    observes:
      - {id: string-and-integers, clauses: [community-core/functions.in_range/other-types], replace: "[9, ", with: "[nine, ", record: [c]}

  - id: community-core/in_range/float
    title: A float is in range up to and including the bounds
    clauses: [community-core/functions.in_range/numbers]
    needs: ["function:in_range"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        in_range: {signatures: [{arguments: [{type: float}, {type: list, entry_schema: float}], result: {type: boolean}}]}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          a: {type: boolean, value: {$in_range: [0.25, [0.5, 1.5]]}}
          b: {type: boolean, value: {$in_range: [0.5, [0.5, 1.5]]}}
          c: {type: boolean, value: {$in_range: [1.5, [0.5, 1.5]]}}
          d: {type: boolean, value: {$in_range: [1.75, [0.5, 1.5]]}}
    outputs: {a: false, b: true, c: true, d: false}

  - id: community-core/in_range/string
    title: A string is in range up to and including the bounds
    clauses: [community-core/functions.in_range/strings]
    needs: ["function:in_range"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        in_range: {signatures: [{arguments: [{type: string}, {type: list, entry_schema: string}], result: {type: boolean}}]}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          a: {type: boolean, value: {$in_range: [ash, [elm, oak]]}}
          b: {type: boolean, value: {$in_range: [elm, [elm, oak]]}}
          c: {type: boolean, value: {$in_range: [maple, [elm, oak]]}}
          d: {type: boolean, value: {$in_range: [oak, [elm, oak]]}}
          e: {type: boolean, value: {$in_range: [oaks, [elm, oak]]}}
    outputs: {a: false, b: true, c: true, d: true, e: false}

  - id: community-core/in_range/timestamp
    title: A timestamp is in range by its instant
    clauses: [community-core/functions.in_range/timestamps]
    needs: ["function:in_range"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        in_range: {signatures: [{arguments: [{type: timestamp}, {type: list, entry_schema: timestamp}], result: {type: boolean}}]}
      node_types: {Thing: {}}
      service_template:
        inputs:
          range: {type: list, entry_schema: timestamp, default: ["2010-05-06T10:00:00Z", "2010-05-06T12:00:00Z"]}
          a: {type: timestamp, default: "2010-05-06T11:00:00Z"}
          b: {type: timestamp, default: "2010-05-06T12:00:01Z"}
        node_templates: {thing: {type: Thing}}
        outputs:
          a: {type: boolean, value: {$in_range: [{$get_input: a}, {$get_input: range}]}}
          b: {type: boolean, value: {$in_range: [{$get_input: b}, {$get_input: range}]}}
    outputs: {a: true, b: false}
    accepts:
      - {id: offsets, replace: "11:00:00Z", with: "20:00:00+09:00", also: [{replace: "12:00:01Z", with: "11:00:00+02:00"}], outputs: {a: true, b: false}}
      - {id: at-bound, replace: "11:00:00Z", with: "13:00:00+01:00", outputs: {a: true, b: false}}

  - id: community-core/in_range/version
    title: A version is in range by its fields
    clauses: [community-core/functions.in_range/versions]
    needs: ["function:in_range"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        in_range: {signatures: [{arguments: [{type: version}, {type: list, entry_schema: version}], result: {type: boolean}}]}
      node_types: {Thing: {}}
      service_template:
        inputs:
          range: {type: list, entry_schema: version, default: [1.2.0, 1.30.0]}
          a: {type: version, default: 1.9.0}
          b: {type: version, default: 1.200.0}
        node_templates: {thing: {type: Thing}}
        outputs:
          a: {type: boolean, value: {$in_range: [{$get_input: a}, {$get_input: range}]}}
          b: {type: boolean, value: {$in_range: [{$get_input: b}, {$get_input: range}]}}
    outputs: {a: true, b: false}
    accepts:
      - {id: at-bound, replace: 1.9.0, with: 1.30.0, also: [{replace: 1.200.0, with: 1.30.1}], outputs: {a: true, b: false}}
      - {id: qualifiers, replace: 1.9.0, with: 1.30.0.beta, also: [{replace: 1.200.0, with: 1.2.0.beta}], outputs: {a: true, b: false}}

  - id: community-core/in_range/validation
    title: A range may validate a property
    clauses: [community-core/functions.in_range/numbers]
    needs: ["function:in_range"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        in_range: {signatures: [{arguments: [{type: integer}, {type: list, entry_schema: integer}], result: {type: boolean}}]}
      node_types:
        Thing:
          properties:
            size: {type: integer, validation: {$in_range: [$value, [2, 10]]}}
      service_template:
        node_templates: {thing: {type: Thing, properties: {size: 10}}}
    rejects:
      - {id: above, replace: "size: 10", with: "size: 11", why: the size is above the range}
      - {id: below, replace: "size: 10", with: "size: 1", why: the size is below the range}
