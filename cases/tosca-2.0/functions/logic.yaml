# $and, $or, $not and $xor (10.2.2.1).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/and
    title: $and is true only when both arguments are
    clauses: [tosca-2.0/10.2.2.1.1/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          both: {value: {$and: [true, true]}}
          first: {value: {$and: [true, false]}}
          second: {value: {$and: [false, true]}}
          neither: {value: {$and: [false, false]}}
    outputs: {both: true, first: false, second: false, neither: false}
    rejects:
      - {id: no-arguments, clauses: [tosca-2.0/10.2.2.1.1/argument-count], replace: "[true, true]", with: "[]",
         why: there is no argument}
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.1.1/argument-count], replace: "[true, true]", with: "[true]",
         why: there is only one argument}
      - {id: integer, clauses: [tosca-2.0/10.2.2.1.1/argument-types], replace: "[true, true]", with: "[1, true]",
         why: "1 is not a Boolean"}
      - {id: string, clauses: [tosca-2.0/10.2.2.1.1/argument-types], replace: "[true, true]", with: '[true, "true"]',
         why: a quoted word is not a Boolean}
      - {id: list, clauses: [tosca-2.0/10.2.2.1.1/argument-types], replace: "[true, true]", with: "[true, [true]]",
         why: a list is not a Boolean}
      - {id: third-argument, clauses: [tosca-2.0/10.2.2.1.1/argument-types], replace: "[true, true]",
         with: "[true, true, 0]", why: the third argument is not a Boolean}
    observes:
      - {id: after-false, clauses: [tosca-2.0/10.2.2.1.1/short-circuit], replace: "[true, true]", with: "[false, word]",
         record: [both]}

  - id: tosca-2.0/functions/and-many
    title: $and looks at every one of many arguments
    clauses: [tosca-2.0/10.2.2.1.1/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          all: {value: {$and: [true, true, true, true]}}
          last: {value: {$and: [true, true, true, false]}}
          middle: {value: {$and: [true, true, false, true]}}
    outputs: {all: true, last: false, middle: false}

  - id: tosca-2.0/functions/and-nested
    title: $and takes the results of other calls
    clauses: [tosca-2.0/10.2.2.1.1/result, tosca-2.0/10.1/nested-call]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          inner_true: {value: {$and: [true, {$and: [true, true]}]}}
          inner_false: {value: {$and: [true, {$and: [true, false]}]}}
    outputs: {inner_true: true, inner_false: false}

  - id: tosca-2.0/functions/or
    title: $or is false only when both arguments are
    clauses: [tosca-2.0/10.2.2.1.2/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          neither: {value: {$or: [false, false]}}
          first: {value: {$or: [true, false]}}
          second: {value: {$or: [false, true]}}
          both: {value: {$or: [true, true]}}
    outputs: {neither: false, first: true, second: true, both: true}
    rejects:
      - {id: no-arguments, clauses: [tosca-2.0/10.2.2.1.2/argument-count], replace: "[false, false]", with: "[]",
         why: there is no argument}
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.1.2/argument-count], replace: "[false, false]", with: "[false]",
         why: there is only one argument}
      - {id: integer, clauses: [tosca-2.0/10.2.2.1.2/argument-types], replace: "[false, false]", with: "[0, false]",
         why: "0 is not a Boolean"}
      - {id: string, clauses: [tosca-2.0/10.2.2.1.2/argument-types], replace: "[false, false]", with: '[false, "false"]',
         why: a quoted word is not a Boolean}
      - {id: list, clauses: [tosca-2.0/10.2.2.1.2/argument-types], replace: "[false, false]", with: "[false, [false]]",
         why: a list is not a Boolean}
      - {id: third-argument, clauses: [tosca-2.0/10.2.2.1.2/argument-types], replace: "[false, false]",
         with: "[false, false, 1]", why: the third argument is not a Boolean}
    observes:
      - {id: after-true, clauses: [tosca-2.0/10.2.2.1.2/short-circuit], replace: "[false, false]", with: "[true, word]",
         record: [neither]}

  - id: tosca-2.0/functions/or-many
    title: $or looks at every one of many arguments
    clauses: [tosca-2.0/10.2.2.1.2/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          none: {value: {$or: [false, false, false, false]}}
          last: {value: {$or: [false, false, false, true]}}
          middle: {value: {$or: [false, false, true, false]}}
    outputs: {none: false, last: true, middle: true}

  - id: tosca-2.0/functions/or-nested
    title: $or takes the results of other calls
    clauses: [tosca-2.0/10.2.2.1.2/result, tosca-2.0/10.1/nested-call]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          inner_false: {value: {$or: [false, {$or: [false, false]}]}}
          inner_true: {value: {$or: [false, {$or: [false, true]}]}}
    outputs: {inner_false: false, inner_true: true}

  - id: tosca-2.0/functions/not
    title: $not gives the opposite
    clauses: [tosca-2.0/10.2.2.1.3/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          of_true: {value: {$not: [true]}}
          of_false: {value: {$not: [false]}}
    outputs: {of_true: false, of_false: true}
    rejects:
      - {id: no-arguments, clauses: [tosca-2.0/10.2.2.1.3/argument-count], replace: "[true]", with: "[]",
         why: there is no argument}
      - {id: two-arguments, clauses: [tosca-2.0/10.2.2.1.3/argument-count], replace: "[true]", with: "[true, true]",
         why: there are two arguments}
      - {id: integer, clauses: [tosca-2.0/10.2.2.1.3/argument-types], replace: "[true]", with: "[0]",
         why: "0 is not a Boolean"}
      - {id: string, clauses: [tosca-2.0/10.2.2.1.3/argument-types], replace: "[true]", with: '["true"]',
         why: a quoted word is not a Boolean}
      - {id: nil, clauses: [tosca-2.0/10.2.2.1.3/argument-types], replace: "[true]", with: "[null]",
         why: null is not a Boolean}
      - {id: list, clauses: [tosca-2.0/10.2.2.1.3/argument-types], replace: "[true]", with: "[[true]]",
         why: a list is not a Boolean}
    observes:
      - {id: bare-argument, clauses: [tosca-2.0/10.1/bare-argument], replace: "[true]", with: "true", record: [of_true]}

  - id: tosca-2.0/functions/not-twice
    title: $not undoes itself
    clauses: [tosca-2.0/10.2.2.1.3/result, tosca-2.0/10.1/nested-call]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          of_true: {value: {$not: [{$not: [true]}]}}
          of_false: {value: {$not: [{$not: [false]}]}}
    outputs: {of_true: true, of_false: false}

  - id: tosca-2.0/functions/xor
    title: $xor is true when its arguments differ
    clauses: [tosca-2.0/10.2.2.1.4/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          first: {value: {$xor: [true, false]}}
          second: {value: {$xor: [false, true]}}
          both: {value: {$xor: [true, true]}}
          neither: {value: {$xor: [false, false]}}
    outputs: {first: true, second: true, both: false, neither: false}
    rejects:
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.1.4/argument-count], replace: "[true, false]", with: "[true]",
         why: there is only one argument}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.2.1.4/argument-count], replace: "[true, false]",
         with: "[true, false, false]", why: there are three arguments}
      - {id: integer-first, clauses: [tosca-2.0/10.2.2.1.4/argument-types], replace: "[true, false]", with: "[1, false]",
         why: "1 is not a Boolean"}
      - {id: string-second, clauses: [tosca-2.0/10.2.2.1.4/argument-types], replace: "[true, false]",
         with: '[true, "false"]', why: a quoted word is not a Boolean}
      - {id: two-integers, clauses: [tosca-2.0/10.2.2.1.4/argument-types], replace: "[true, false]", with: "[1, 0]",
         why: there is no bitwise form}

  - id: tosca-2.0/functions/logic-mixed
    title: The logic functions combine
    clauses: [tosca-2.0/10.2.2.1.1/result, tosca-2.0/10.2.2.1.2/result, tosca-2.0/10.2.2.1.3/result, tosca-2.0/10.2.2.1.4/result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          up: {type: boolean, default: true}
          down: {type: boolean, default: false}
        node_templates: {thing: {type: Thing}}
        outputs:
          first: {value: {$and: [{$or: [{$get_input: down}, {$get_input: up}]}, {$not: [{$get_input: down}]}]}}
          second: {value: {$xor: [{$not: [{$get_input: down}]}, {$or: [{$get_input: up}, {$get_input: down}]}]}}
    outputs: {first: true, second: false}
