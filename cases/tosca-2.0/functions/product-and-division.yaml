# $product, $quotient and $remainder (10.2.5.3 to 10.2.5.5).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/product
    title: $product multiplies integers
    clauses: [tosca-2.0/10.2.5.3/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$product: [6, 7]}}
    outputs: {result: 42}
    rejects:
      - {id: string-first, clauses: [tosca-2.0/10.2.5.3/argument-types], replace: "[6, 7]", with: "[ab, 7]",
         why: the first argument is a string}
      - {id: string-second, clauses: [tosca-2.0/10.2.5.3/argument-types], replace: "[6, 7]", with: '[6, "7"]',
         why: the second argument is a string}
      - {id: boolean, clauses: [tosca-2.0/10.2.5.3/argument-types], replace: "[6, 7]", with: "[6, 7, true]",
         why: a Boolean is not a number}
      - {id: list, clauses: [tosca-2.0/10.2.5.3/argument-types], replace: "[6, 7]", with: "[[6], 7]",
         why: the first argument is a list}
    accepts:
      - {id: many, replace: "[6, 7]", with: "[2, 3, 5, 7]", outputs: {result: 210}}
      - {id: single, replace: "[6, 7]", with: "[6]", outputs: {result: 6}}
      - {id: signs, replace: "[6, 7]", with: "[-2, -3, -5]", outputs: {result: -30}}
      - {id: zero, replace: "[6, 7]", with: "[6, 0, 7]", outputs: {result: 0}}
      - {id: beyond-53-bits, replace: "[6, 7]", with: "[3000000001, 3000000001]", outputs: {result: 9000000006000000001}}
    observes:
      - {id: no-arguments, clauses: [tosca-2.0/10.2.5.3/no-arguments], replace: "[6, 7]", with: "[]", record: [result]}
      - {id: overflow, clauses: [tosca-2.0/10.2.5/overflow], replace: "[6, 7]", with: "[4294967296, 4294967296]",
         record: [result]}

  - id: tosca-2.0/functions/product-floats
    title: $product multiplies floats
    clauses: [tosca-2.0/10.2.5.3/float-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$product: [1.5, 2.5]}}
    outputs: {result: 3.75}
    accepts:
      - {id: integer-first, replace: "[1.5, 2.5]", with: "[3, 0.5]", outputs: {result: 1.5}}
      - {id: integer-last, replace: "[1.5, 2.5]", with: "[0.25, 3]", outputs: {result: 0.75}}
      - {id: float-last-of-many, replace: "[1.5, 2.5]", with: "[3, 5, 0.5]", outputs: {result: 7.5}}
      - {id: whole, replace: "[1.5, 2.5]", with: "[6, 0.5]", outputs: {result: 3.0}}

  - id: tosca-2.0/functions/product-scalar
    title: $product scales a scalar
    clauses: [tosca-2.0/10.2.5.3/scalar-result]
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
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: Length, value: {$product: [{$get_input: road}, 3]}}
    units: {m: 1, km: 1000}
    outputs: {result: !scalar 4500 m}
    accepts:
      - {id: by-float, replace: "}, 3]", with: "}, 0.25]", outputs: {result: !scalar 375 m}}
      - {id: by-negative, replace: "}, 3]", with: "}, -2]", outputs: {result: !scalar -3 km}}

  - id: tosca-2.0/functions/product-integer-scalar
    title: $product scales a scalar that counts in integers
    clauses: [tosca-2.0/10.2.5.3/scalar-result]
    after: [tosca-2.0/scalar/units]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Size: {derived_from: scalar, data_type: integer, units: {B: 1, kB: 1000}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          page: {type: Size, default: 3 kB}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: Size, value: {$product: [{$get_input: page}, 7]}}
    units: {B: 1, kB: 1000}
    outputs: {result: !scalar 21000 B}
    accepts:
      - {id: by-float, replace: "}, 7]", with: "}, 0.5]", outputs: {result: !scalar 1500 B}}

  - id: tosca-2.0/functions/product-scalar-arguments
    title: $product takes a scalar and one number
    clauses: [tosca-2.0/10.2.5.3/argument-count, tosca-2.0/10.2.5.3/argument-types]
    after: [tosca-2.0/scalar/units]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length: {derived_from: scalar, units: {m: 1.0, km: 1000.0}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          road: {type: Length, default: 1.5 km}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$product: [{$get_input: road}, 3]}}
    rejects:
      - {id: scalar-alone, clauses: [tosca-2.0/10.2.5.3/argument-count], replace: "[{$get_input: road}, 3]",
         with: "[{$get_input: road}]", why: the scalar has no factor}
      - {id: two-factors, clauses: [tosca-2.0/10.2.5.3/argument-count], replace: "}, 3]", with: "}, 3, 2]",
         why: the scalar has two factors}
      - {id: scalar-second, clauses: [tosca-2.0/10.2.5.3/argument-types], replace: "[{$get_input: road}, 3]",
         with: "[3, {$get_input: road}]", why: the scalar comes second}
      - {id: two-scalars, clauses: [tosca-2.0/10.2.5.3/argument-types], replace: "}, 3]", with: "}, {$get_input: road}]",
         why: the factor is a scalar}
      - {id: string-factor, clauses: [tosca-2.0/10.2.5.3/argument-types], replace: "}, 3]", with: '}, "3"]',
         why: the factor is a string}

  - id: tosca-2.0/functions/quotient
    title: $quotient of integers keeps the fraction
    clauses: [tosca-2.0/10.2.5.4/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$quotient: [7, 2]}}
    outputs: {result: 3.5}
    rejects:
      - {id: one-argument, clauses: [tosca-2.0/10.2.5.4/argument-count], replace: "[7, 2]", with: "[7]",
         why: there is no divisor}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.5.4/argument-count], replace: "[7, 2]", with: "[7, 2, 2]",
         why: there are three arguments}
      - {id: string-first, clauses: [tosca-2.0/10.2.5.4/argument-types], replace: "[7, 2]", with: '["7", 2]',
         why: the first argument is a string}
      - {id: string-second, clauses: [tosca-2.0/10.2.5.4/argument-types], replace: "[7, 2]", with: '[7, "2"]',
         why: the divisor is a string}
      - {id: boolean, clauses: [tosca-2.0/10.2.5.4/argument-types], replace: "[7, 2]", with: "[7, true]",
         why: a Boolean is not a number}
      - {id: list, clauses: [tosca-2.0/10.2.5.4/argument-types], replace: "[7, 2]", with: "[[7], 2]",
         why: the first argument is a list}
    accepts:
      - {id: exact, replace: "[7, 2]", with: "[12, 4]", outputs: {result: 3.0}}
      - {id: recurring, replace: "[7, 2]", with: "[1, 3]", outputs: {result: !float 0.333333333333}}
      - {id: negative, replace: "[7, 2]", with: "[-7, 4]", outputs: {result: -1.75}}
      - {id: floats, replace: "[7, 2]", with: "[4.5, 0.25]", outputs: {result: 18.0}}
      - {id: float-by-integer, replace: "[7, 2]", with: "[4.5, 2]", outputs: {result: 2.25}}
      - {id: integer-by-float, replace: "[7, 2]", with: "[5, 0.5]", outputs: {result: 10.0}}
      - {id: of-zero, replace: "[7, 2]", with: "[0, 7]", outputs: {result: 0.0}}
    observes:
      - {id: by-zero, clauses: [tosca-2.0/10.2.5/division-by-zero], replace: "[7, 2]", with: "[7, 0]", record: [result]}
      - {id: by-float-zero, clauses: [tosca-2.0/10.2.5/division-by-zero], replace: "[7, 2]", with: "[7.0, 0.0]",
         record: [result]}

  - id: tosca-2.0/functions/quotient-scalar
    title: $quotient divides a scalar
    clauses: [tosca-2.0/10.2.5.4/scalar-result]
    after: [tosca-2.0/scalar/units]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length: {derived_from: scalar, units: {m: 1.0, km: 1000.0}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          road: {type: Length, default: 6.0 km}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: Length, value: {$quotient: [{$get_input: road}, 3]}}
    units: {m: 1, km: 1000}
    outputs: {result: !scalar 2 km}
    accepts:
      - {id: by-float, replace: "}, 3]", with: "}, 0.5]", outputs: {result: !scalar 12 km}}

  - id: tosca-2.0/functions/quotient-integer-scalar
    title: $quotient divides a scalar that counts in integers
    clauses: [tosca-2.0/10.2.5.4/scalar-result]
    after: [tosca-2.0/scalar/units]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Size: {derived_from: scalar, data_type: integer, units: {B: 1, kB: 1000}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          page: {type: Size, default: 900 B}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: Size, value: {$quotient: [{$get_input: page}, 4]}}
    units: {B: 1, kB: 1000}
    outputs: {result: !scalar 225 B}
    observes:
      - {id: inexact, clauses: [tosca-2.0/10.2.5.4/truncation], replace: "}, 4]", with: "}, 7]", record: [result]}
      - {id: below-unit, clauses: [tosca-2.0/10.2.5.4/truncation], replace: "900 B", with: "1 kB", record: [result]}

  - id: tosca-2.0/functions/quotient-scalar-arguments
    title: Only the first argument of $quotient may be a scalar
    clauses: [tosca-2.0/10.2.5.4/argument-types]
    after: [tosca-2.0/scalar/units]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length: {derived_from: scalar, units: {m: 1.0, km: 1000.0}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          road: {type: Length, default: 6.0 km}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$quotient: [{$get_input: road}, 3]}}
    rejects:
      - {id: by-scalar, replace: "[{$get_input: road}, 3]", with: "[3, {$get_input: road}]", why: the divisor is a scalar}
      - {id: two-scalars, replace: "}, 3]", with: "}, {$get_input: road}]", why: the divisor is a scalar}

  - id: tosca-2.0/functions/remainder
    title: $remainder gives what division leaves
    clauses: [tosca-2.0/10.2.5.5/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$remainder: [47, 6]}}
    outputs: {result: 5}
    rejects:
      - {id: one-argument, clauses: [tosca-2.0/10.2.5.5/argument-count], replace: "[47, 6]", with: "[47]",
         why: there is no divisor}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.5.5/argument-count], replace: "[47, 6]", with: "[47, 6, 2]",
         why: there are three arguments}
      - {id: float-first, clauses: [tosca-2.0/10.2.5.5/argument-types], replace: "[47, 6]", with: "[47.5, 6]",
         why: the first argument is a float}
      - {id: whole-float-first, clauses: [tosca-2.0/10.2.5.5/argument-types], replace: "[47, 6]", with: "[47.0, 6]",
         why: "the first argument is a float, though a whole one"}
      - {id: float-second, clauses: [tosca-2.0/10.2.5.5/argument-types], replace: "[47, 6]", with: "[47, 6.0]",
         why: the divisor is a float}
      - {id: string, clauses: [tosca-2.0/10.2.5.5/argument-types], replace: "[47, 6]", with: '["47", 6]',
         why: the first argument is a string}
      - {id: boolean, clauses: [tosca-2.0/10.2.5.5/argument-types], replace: "[47, 6]", with: "[47, true]",
         why: a Boolean is not an integer}
    accepts:
      - {id: exact, replace: "[47, 6]", with: "[48, 6]", outputs: {result: 0}}
      - {id: smaller, replace: "[47, 6]", with: "[4, 6]", outputs: {result: 4}}
      - {id: negative-exact, replace: "[47, 6]", with: "[-48, 6]", outputs: {result: 0}}
      - {id: beyond-53-bits, replace: "[47, 6]", with: "[9007199254740993, 5]", outputs: {result: 3}}
    observes:
      - {id: negative-first, clauses: [tosca-2.0/10.2.5.5/sign], replace: "[47, 6]", with: "[-47, 6]", record: [result]}
      - {id: negative-second, clauses: [tosca-2.0/10.2.5.5/sign], replace: "[47, 6]", with: "[47, -6]", record: [result]}
      - {id: by-zero, clauses: [tosca-2.0/10.2.5/division-by-zero], replace: "[47, 6]", with: "[47, 0]", record: [result]}

  - id: tosca-2.0/functions/remainder-scalar
    title: $remainder of a scalar is a scalar
    clauses: [tosca-2.0/10.2.5.5/scalar-result]
    after: [tosca-2.0/scalar/units]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Size: {derived_from: scalar, data_type: integer, units: {B: 1, kB: 1000}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          page: {type: Size, default: 1730 B}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: Size, value: {$remainder: [{$get_input: page}, 500]}}
    units: {B: 1, kB: 1000}
    outputs: {result: !scalar 230 B}
    observes:
      - {id: other-unit, clauses: [tosca-2.0/10.2.5.5/scalar-unit], replace: "1730 B", with: "3 kB", record: [result]}

  - id: tosca-2.0/functions/remainder-scalar-arguments
    title: Only the first argument of $remainder may be a scalar
    clauses: [tosca-2.0/10.2.5.5/argument-types]
    after: [tosca-2.0/scalar/units]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Size: {derived_from: scalar, data_type: integer, units: {B: 1, kB: 1000}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          page: {type: Size, default: 1730 B}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$remainder: [{$get_input: page}, 500]}}
    rejects:
      - {id: by-scalar, replace: "500", with: "{$get_input: page}", why: the divisor is a scalar}
      - {id: by-float, replace: "500", with: "2.5", why: the divisor is a float}
