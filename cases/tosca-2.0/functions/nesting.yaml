# Calls within calls (10.1).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/nested
    title: A call's result is the argument of another
    clauses: [tosca-2.0/10.1/nested-call]
    after: [tosca-2.0/functions/concat]
    values_after: [tosca-2.0/functions/concat/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$concat: [a, {$concat: [b, c]}, d]}}
    outputs: {result: abcd}
    rejects:
      - {id: inner-fault, clauses: [tosca-2.0/10.2.3.2/argument-count], replace: "[b, c]", with: "[]",
         why: the inner call has no argument}
      - {id: inner-result, clauses: [tosca-2.0/10.2.3.2/argument-types], replace: "[b, c]", with: "[[b], [c]]",
         why: the inner call gives a list among strings}
    accepts:
      - {id: deep, replace: "[b, c]", with: "[b, {$concat: [{$concat: [{$concat: [c, e]}, f]}, g]}]",
         outputs: {result: abcefgd}}
      - {id: single-pair, replace: "{$concat: [b, c]}", with: "$concat: [b, c]", outputs: {result: abcd}}

  - id: tosca-2.0/functions/nested-in-list-argument
    title: A call inside a list argument is evaluated
    clauses: [tosca-2.0/10.1/nested-call]
    after: [tosca-2.0/functions/concat]
    values_after: [tosca-2.0/functions/concat/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$concat: [[a, {$concat: [b, c]}], [d]]}}
    outputs: {result: [a, bc, d]}

  - id: tosca-2.0/functions/nested-in-map-argument
    title: A call inside a map argument is evaluated
    clauses: [tosca-2.0/10.1/nested-call]
    after: [tosca-2.0/functions/equal, tosca-2.0/functions/concat]
    values_after: [tosca-2.0/functions/equal/value, tosca-2.0/functions/concat/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          evaluated: {value: {$equal: [{a: {$concat: [b, c]}}, {a: bc}]}}
          different: {value: {$equal: [{a: {$concat: [b, c]}}, {a: b}]}}
    outputs: {evaluated: true, different: false}

  - id: tosca-2.0/functions/nested-arithmetic
    title: Arithmetic calls nest in either argument
    clauses: [tosca-2.0/10.1/nested-call]
    after:
      - tosca-2.0/functions/sum
      - tosca-2.0/functions/difference
      - tosca-2.0/functions/product
      - tosca-2.0/functions/remainder
    values_after:
      - tosca-2.0/functions/sum/value
      - tosca-2.0/functions/difference/value
      - tosca-2.0/functions/product/value
      - tosca-2.0/functions/remainder/value
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$difference: [{$product: [{$sum: [2, 4]}, 9]}, {$remainder: [19, 7]}]}}
    outputs: {result: 49}

  - id: tosca-2.0/functions/nested-strings
    title: String calls nest
    clauses: [tosca-2.0/10.1/nested-call]
    after: [tosca-2.0/functions/length, tosca-2.0/functions/join, tosca-2.0/functions/token]
    values_after: [tosca-2.0/functions/length/value, tosca-2.0/functions/join/value, tosca-2.0/functions/token/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$token: [{$join: [[ab, cd, ef], "/"]}, "/", {$length: [[p, q]]}]}}
    outputs: {result: ef}

  - id: tosca-2.0/functions/nested-sets
    title: Set calls nest
    clauses: [tosca-2.0/10.1/nested-call]
    after: [tosca-2.0/functions/union, tosca-2.0/functions/intersection]
    values_after: [tosca-2.0/functions/union/value, tosca-2.0/functions/intersection/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$intersection: [{$union: [[1, 2], [3]]}, {$union: [[3, 4], [1]]}]}}
    outputs: {result: !unordered [1, 3]}

  - id: tosca-2.0/functions/nested-comparison
    title: A comparison takes computed numbers
    clauses: [tosca-2.0/10.1/nested-call]
    after: [tosca-2.0/functions/greater-than, tosca-2.0/functions/length, tosca-2.0/functions/sum]
    values_after: [tosca-2.0/functions/greater-than/value, tosca-2.0/functions/length/value, tosca-2.0/functions/sum/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          holds: {value: {$greater_than: [{$length: [network]}, {$sum: [2, 4]}]}}
          fails: {value: {$greater_than: [{$length: [network]}, {$sum: [3, 4]}]}}
    outputs: {holds: true, fails: false}

  - id: tosca-2.0/functions/nested-scalars
    title: A computed scalar is still a scalar to the next call
    clauses: [tosca-2.0/10.1/nested-call]
    after: [tosca-2.0/functions/greater-than, tosca-2.0/functions/product, tosca-2.0/scalar/units]
    values_after:
      - tosca-2.0/scaffold/input/value
      - tosca-2.0/functions/greater-than/value
      - tosca-2.0/functions/product/value
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length: {derived_from: scalar, units: {m: 1.0, km: 1000.0}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          lane: {type: Length, default: 600.0 m}
          road: {type: Length, default: 1.0 km}
        node_templates: {thing: {type: Thing}}
        outputs:
          longer: {value: {$greater_than: [{$product: [{$get_input: lane}, 2]}, {$get_input: road}]}}
          shorter: {value: {$greater_than: [{$product: [{$get_input: lane}, 1.5]}, {$get_input: road}]}}
    outputs: {longer: true, shorter: false}

  - id: tosca-2.0/functions/nested-quotient-is-float
    title: A quotient is a float to the next call
    clauses: [tosca-2.0/10.1/nested-call]
    after: [tosca-2.0/functions/quotient, tosca-2.0/functions/remainder, tosca-2.0/functions/floor]
    values_after: [tosca-2.0/functions/quotient/value, tosca-2.0/functions/remainder/value, tosca-2.0/functions/floor/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$remainder: [{$floor: [{$quotient: [28, 2]}]}, 5]}}
    outputs: {result: 4}
    rejects:
      - {id: unrounded, clauses: [tosca-2.0/10.2.5.5/argument-types], replace: "{$floor: [{$quotient: [28, 2]}]}",
         with: "{$quotient: [28, 2]}", why: a quotient is a float even when it is whole}
