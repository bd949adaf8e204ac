# $round, $floor and $ceil (10.2.5.6 to 10.2.5.8).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/round
    title: $round gives the nearest integer
    clauses: [tosca-2.0/10.2.5.6/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          up: {value: {$round: [6.7]}}
          down: {value: {$round: [8.2]}}
    outputs: {up: 7, down: 8}
    rejects:
      - {id: no-arguments, clauses: [tosca-2.0/10.2.5.6/argument-count], replace: "[6.7]", with: "[]",
         why: there is no argument}
      - {id: two-arguments, clauses: [tosca-2.0/10.2.5.6/argument-count], replace: "[6.7]", with: "[6.7, 1.0]",
         why: there are two arguments}
      - {id: string, clauses: [tosca-2.0/10.2.5.6/argument-types], replace: "[6.7]", with: '["6.7"]',
         why: the argument is a string}
      - {id: boolean, clauses: [tosca-2.0/10.2.5.6/argument-types], replace: "[6.7]", with: "[true]",
         why: the argument is a Boolean}
      - {id: list, clauses: [tosca-2.0/10.2.5.6/argument-types], replace: "[6.7]", with: "[[6.7]]",
         why: the argument is a list}
    observes:
      - {id: integer, clauses: [tosca-2.0/10.2.5/integer-for-float], replace: "[6.7]", with: "[6]", record: [up]}
      - {id: negative-half, clauses: [tosca-2.0/10.2.5.6/negative-half], replace: "[6.7]", with: "[-2.5]", record: [up]}
      - {id: overflow, clauses: [tosca-2.0/10.2.5/overflow], replace: "[6.7]", with: "[1.0e+30]", record: [up]}

  - id: tosca-2.0/functions/round-negative
    title: $round gives the nearest integer below zero
    clauses: [tosca-2.0/10.2.5.6/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          away: {value: {$round: [-6.7]}}
          towards: {value: {$round: [-8.2]}}
          to_zero: {value: {$round: [-0.2]}}
    outputs: {away: -7, towards: -8, to_zero: 0}

  - id: tosca-2.0/functions/round-near-half
    title: $round tells a near half from a half
    clauses: [tosca-2.0/10.2.5.6/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          above: {value: {$round: [4.500001]}}
          below: {value: {$round: [4.499999]}}
    outputs: {above: 5, below: 4}

  - id: tosca-2.0/functions/round-whole
    title: $round turns a whole float into an integer
    clauses: [tosca-2.0/10.2.5.6/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          small: {value: {$round: [6.0]}}
          large: {value: {$round: [5.0e+15]}}
    outputs: {small: 6, large: 5000000000000000}

  - id: tosca-2.0/functions/round-half
    title: $round takes a half down, whether that is odd or even
    clauses: [tosca-2.0/10.2.5.6/half-down]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          to_even: {value: {$round: [2.5]}}
          to_odd: {value: {$round: [7.5]}}
          to_zero: {value: {$round: [0.5]}}
    outputs: {to_even: 2, to_odd: 7, to_zero: 0}

  - id: tosca-2.0/functions/floor
    title: $floor goes down
    clauses: [tosca-2.0/10.2.5.7/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          high: {value: {$floor: [6.9]}}
          low: {value: {$floor: [0.1]}}
    outputs: {high: 6, low: 0}
    rejects:
      - {id: no-arguments, clauses: [tosca-2.0/10.2.5.7/argument-count], replace: "[6.9]", with: "[]",
         why: there is no argument}
      - {id: two-arguments, clauses: [tosca-2.0/10.2.5.7/argument-count], replace: "[6.9]", with: "[6.9, 1.0]",
         why: there are two arguments}
      - {id: string, clauses: [tosca-2.0/10.2.5.7/argument-types], replace: "[6.9]", with: '["6.9"]',
         why: the argument is a string}
      - {id: boolean, clauses: [tosca-2.0/10.2.5.7/argument-types], replace: "[6.9]", with: "[true]",
         why: the argument is a Boolean}
      - {id: list, clauses: [tosca-2.0/10.2.5.7/argument-types], replace: "[6.9]", with: "[[6.9]]",
         why: the argument is a list}
    observes:
      - {id: integer, clauses: [tosca-2.0/10.2.5/integer-for-float], replace: "[6.9]", with: "[6]", record: [high]}

  - id: tosca-2.0/functions/floor-negative
    title: $floor goes away from zero below it
    clauses: [tosca-2.0/10.2.5.7/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$floor: [-6.1]}}
          small: {value: {$floor: [-0.25]}}
    outputs: {result: -7, small: -1}

  - id: tosca-2.0/functions/floor-whole
    title: $floor leaves a whole float's value
    clauses: [tosca-2.0/10.2.5.7/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          positive: {value: {$floor: [6.0]}}
          negative: {value: {$floor: [-6.0]}}
    outputs: {positive: 6, negative: -6}

  - id: tosca-2.0/functions/floor-large
    title: $floor gives more than 32 bits
    clauses: [tosca-2.0/10.2.5.7/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$floor: [5000000000.75]}}
    outputs: {result: 5000000000}

  - id: tosca-2.0/functions/ceil
    title: $ceil goes up
    clauses: [tosca-2.0/10.2.5.8/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          low: {value: {$ceil: [6.1]}}
          small: {value: {$ceil: [0.25]}}
    outputs: {low: 7, small: 1}
    rejects:
      - {id: no-arguments, clauses: [tosca-2.0/10.2.5.8/argument-count], replace: "[6.1]", with: "[]",
         why: there is no argument}
      - {id: two-arguments, clauses: [tosca-2.0/10.2.5.8/argument-count], replace: "[6.1]", with: "[6.1, 1.0]",
         why: there are two arguments}
      - {id: string, clauses: [tosca-2.0/10.2.5.8/argument-types], replace: "[6.1]", with: '["6.1"]',
         why: the argument is a string}
      - {id: boolean, clauses: [tosca-2.0/10.2.5.8/argument-types], replace: "[6.1]", with: "[true]",
         why: the argument is a Boolean}
      - {id: list, clauses: [tosca-2.0/10.2.5.8/argument-types], replace: "[6.1]", with: "[[6.1]]",
         why: the argument is a list}
    observes:
      - {id: integer, clauses: [tosca-2.0/10.2.5/integer-for-float], replace: "[6.1]", with: "[6]", record: [low]}

  - id: tosca-2.0/functions/ceil-negative
    title: $ceil goes towards zero below it
    clauses: [tosca-2.0/10.2.5.8/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$ceil: [-6.9]}}
          to_zero: {value: {$ceil: [-0.75]}}
    outputs: {result: -6, to_zero: 0}

  - id: tosca-2.0/functions/ceil-whole
    title: $ceil leaves a whole float's value
    clauses: [tosca-2.0/10.2.5.8/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          positive: {value: {$ceil: [6.0]}}
          negative: {value: {$ceil: [-6.0]}}
    outputs: {positive: 6, negative: -6}

  - id: tosca-2.0/functions/ceil-large
    title: $ceil gives more than 32 bits
    clauses: [tosca-2.0/10.2.5.8/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$ceil: [5000000000.25]}}
    outputs: {result: 5000000001}

  - id: tosca-2.0/functions/rounding-quotient
    title: The rounding functions turn a quotient into an integer
    clauses: [tosca-2.0/10.2.5.6/result, tosca-2.0/10.2.5.7/result, tosca-2.0/10.2.5.8/result]
    after: [tosca-2.0/functions/quotient]
    values_after: [tosca-2.0/functions/quotient/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          nearest: {type: integer, value: {$round: [{$quotient: [29, 3]}]}}
          below: {type: integer, value: {$floor: [{$quotient: [29, 3]}]}}
          above: {type: integer, value: {$ceil: [{$quotient: [22, 3]}]}}
    outputs: {nearest: 10, below: 9, above: 8}

  - id: tosca-2.0/functions/rounding-inputs
    title: The rounding functions take a float input, but not a scalar
    clauses: [tosca-2.0/10.2.5.6/result, tosca-2.0/10.2.5.7/result, tosca-2.0/10.2.5.8/result]
    after: [tosca-2.0/scalar/units]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length: {derived_from: scalar, units: {m: 1.0, km: 1000.0}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          ratio: {type: float, default: 6.75}
          road: {type: Length, default: 1.5 km}
        node_templates: {thing: {type: Thing}}
        outputs:
          nearest: {value: {$round: [{$get_input: ratio}]}}
          below: {value: {$floor: [{$get_input: ratio}]}}
          above: {value: {$ceil: [{$get_input: ratio}]}}
    outputs: {nearest: 7, below: 6, above: 7}
    rejects:
      - {id: round-scalar, clauses: [tosca-2.0/10.2.5.6/argument-types], replace: "$round: [{$get_input: ratio",
         with: "$round: [{$get_input: road", why: the argument is a scalar}
      - {id: floor-scalar, clauses: [tosca-2.0/10.2.5.7/argument-types], replace: "$floor: [{$get_input: ratio",
         with: "$floor: [{$get_input: road", why: the argument is a scalar}
      - {id: ceil-scalar, clauses: [tosca-2.0/10.2.5.8/argument-types], replace: "$ceil: [{$get_input: ratio",
         with: "$ceil: [{$get_input: road", why: the argument is a scalar}
