# $union and $intersection (10.2.4).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/union
    title: $union gathers the entries of its lists
    clauses: [tosca-2.0/10.2.4.1/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$union: [[3, 1], [2]]}}
    outputs: {result: !unordered [1, 2, 3]}
    rejects:
      - {id: no-arguments, clauses: [tosca-2.0/10.2.4.1/argument-count], replace: "[[3, 1], [2]]", with: "[]",
         why: there is no argument}
      - {id: integer-second, clauses: [tosca-2.0/10.2.4.1/argument-types], replace: "[[3, 1], [2]]", with: "[[3, 1], 2]",
         why: the second argument is an integer}
      - {id: strings, clauses: [tosca-2.0/10.2.4.1/argument-types], replace: "[[3, 1], [2]]", with: "[ab, bc]",
         why: the arguments are strings}
      - {id: maps, clauses: [tosca-2.0/10.2.4.1/argument-types], replace: "[[3, 1], [2]]", with: "[{a: 1}, {b: 2}]",
         why: the arguments are maps}
    accepts:
      - {id: many-lists, replace: "[[3, 1], [2]]", with: "[[d], [c], [b], [a]]", outputs: {result: !unordered [a, b, c, d]}}
      - {id: empty-list, replace: "[[3, 1], [2]]", with: "[[], [2], [1]]", outputs: {result: !unordered [1, 2]}}
      - {id: lists-of-lists, replace: "[[3, 1], [2]]", with: "[[[1, 2]], [[2, 1]]]",
         outputs: {result: !unordered [[1, 2], [2, 1]]}}
      - {id: letter-case, replace: "[[3, 1], [2]]", with: "[[a], [A]]", outputs: {result: !unordered [a, A]}}
      - {id: large-integers, replace: "[[3, 1], [2]]", with: "[[9007199254740993], [9007199254740992]]",
         outputs: {result: !unordered [9007199254740992, 9007199254740993]}}
    observes:
      - {id: order, clauses: [tosca-2.0/10.2.4.1/order], record: [result]}

  - id: tosca-2.0/functions/union-duplicates
    title: $union keeps one of each entry
    clauses: [tosca-2.0/10.2.4.1/no-duplicates]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$union: [[3, 1], [1, 2]]}}
    outputs: {result: !unordered [1, 2, 3]}
    accepts:
      - {id: single-list, replace: "[[3, 1], [1, 2]]", with: "[[b, a, b, b]]", outputs: {result: !unordered [a, b]}}
      - {id: within-second, replace: "[[3, 1], [1, 2]]", with: "[[1], [2, 2]]", outputs: {result: !unordered [1, 2]}}
      - {id: floats, replace: "[[3, 1], [1, 2]]", with: "[[1.5, 2.5], [1.50]]", outputs: {result: !unordered [1.5, 2.5]}}
      - {id: lists, replace: "[[3, 1], [1, 2]]", with: "[[[1], [2]], [[1], [3]]]",
         outputs: {result: !unordered [[1], [2], [3]]}}
      - {id: maps, replace: "[[3, 1], [1, 2]]", with: "[[{a: 1, b: 2}], [{b: 2, a: 1}, {a: 3}]]",
         outputs: {result: !unordered [{a: 1, b: 2}, {a: 3}]}}

  - id: tosca-2.0/functions/union-typed
    title: $union takes lists with one schema
    clauses: [tosca-2.0/10.2.4.1/result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          left: {type: list, entry_schema: integer, default: [3, 1]}
          right: {type: list, entry_schema: integer, default: [2]}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$union: [{$get_input: left}, {$get_input: right}]}}
    outputs: {result: !unordered [1, 2, 3]}
    rejects:
      - {id: other-schema, clauses: [tosca-2.0/10.2.4.1/entry-type], replace: "integer, default: [2]",
         with: 'string, default: ["2"]', why: one list holds integers and the other strings}

  - id: tosca-2.0/functions/union-scalars
    title: Scalars of one magnitude are duplicates
    clauses: [tosca-2.0/10.2.4.1/no-duplicates]
    after: [tosca-2.0/scalar/units]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length: {derived_from: scalar, units: {m: 1.0, km: 1000.0}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          left: {type: list, entry_schema: Length, default: [2.0 km, 2.0 m]}
          right: {type: list, entry_schema: Length, default: [2000.0 m]}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: list, entry_schema: Length, value: {$union: [{$get_input: left}, {$get_input: right}]}}
    units: {m: 1, km: 1000}
    outputs: {result: !unordered [!scalar 2 km, !scalar 2 m]}

  - id: tosca-2.0/functions/intersection
    title: $intersection keeps the entries that its lists share
    clauses: [tosca-2.0/10.2.4.2/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$intersection: [[4, 1, 2], [2, 3, 4]]}}
    outputs: {result: !unordered [2, 4]}
    rejects:
      - {id: no-arguments, clauses: [tosca-2.0/10.2.4.2/argument-count], replace: "[[4, 1, 2], [2, 3, 4]]", with: "[]",
         why: there is no argument}
      - {id: integer-second, clauses: [tosca-2.0/10.2.4.2/argument-types], replace: "[[4, 1, 2], [2, 3, 4]]",
         with: "[[4, 1, 2], 2]", why: the second argument is an integer}
      - {id: strings, clauses: [tosca-2.0/10.2.4.2/argument-types], replace: "[[4, 1, 2], [2, 3, 4]]", with: "[ab, bc]",
         why: the arguments are strings}
      - {id: maps, clauses: [tosca-2.0/10.2.4.2/argument-types], replace: "[[4, 1, 2], [2, 3, 4]]",
         with: "[{a: 1}, {a: 1}]", why: the arguments are maps}
    accepts:
      - {id: three-lists, replace: "[[4, 1, 2], [2, 3, 4]]", with: "[[a, b, c], [b, c, d], [c, d, a]]",
         outputs: {result: [c]}}
      - {id: disjoint, replace: "[[4, 1, 2], [2, 3, 4]]", with: "[[1, 2], [3, 4]]", outputs: {result: []}}
      - {id: empty-list, replace: "[[4, 1, 2], [2, 3, 4]]", with: "[[1, 2], []]", outputs: {result: []}}
      - {id: repeat-in-one, replace: "[[4, 1, 2], [2, 3, 4]]", with: "[[1, 1, 2], [2, 3, 3]]", outputs: {result: [2]}}
      - {id: lists-of-lists, replace: "[[4, 1, 2], [2, 3, 4]]", with: "[[[1, 2], [3]], [[2, 1], [3]]]",
         outputs: {result: [[3]]}}
      - {id: lists-of-maps, replace: "[[4, 1, 2], [2, 3, 4]]", with: "[[{a: 1, b: 2}, {a: 3}], [{b: 2, a: 1}, {a: 4}]]",
         outputs: {result: [{a: 1, b: 2}]}}
    observes:
      - {id: order, clauses: [tosca-2.0/10.2.4.2/order], record: [result]}
      - {id: shared-duplicates, clauses: [tosca-2.0/10.2.4.2/shared-duplicates], replace: "[[4, 1, 2], [2, 3, 4]]",
         with: "[[1, 1, 2], [1, 1, 3]]", record: [result]}

  - id: tosca-2.0/functions/intersection-single
    title: $intersection of one list drops its duplicates
    clauses: [tosca-2.0/10.2.4.2/no-duplicates]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$intersection: [[b, a, b, c, a]]}}
    outputs: {result: !unordered [a, b, c]}

  - id: tosca-2.0/functions/intersection-typed
    title: $intersection takes lists with one schema
    clauses: [tosca-2.0/10.2.4.2/result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          left: {type: list, entry_schema: integer, default: [3, 1]}
          right: {type: list, entry_schema: integer, default: [1, 2]}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$intersection: [{$get_input: left}, {$get_input: right}]}}
    outputs: {result: [1]}
    rejects:
      - {id: other-schema, clauses: [tosca-2.0/10.2.4.2/entry-type], replace: "integer, default: [1, 2]",
         with: 'string, default: ["1"]', why: one list holds integers and the other strings}

  - id: tosca-2.0/functions/intersection-timestamps
    title: Timestamps of one instant are shared
    clauses: [tosca-2.0/10.2.4.2/result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          left: {type: list, entry_schema: timestamp, default: ["2001-02-03T10:00:00-02:00", "2001-02-03T09:00:00Z"]}
          right: {type: list, entry_schema: timestamp, default: ["2001-02-03T14:00:00+02:00"]}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: list, entry_schema: timestamp, value: {$intersection: [{$get_input: left}, {$get_input: right}]}}
    outputs: {result: [!timestamp "2001-02-03T12:00:00Z"]}
