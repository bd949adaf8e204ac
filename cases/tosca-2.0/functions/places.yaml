# Where calls may stand, and calls within calls (10.1).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/in-property
    title: A call gives a node's property
    clauses: [tosca-2.0/10.1/call-as-value]
    after: [tosca-2.0/functions/concat]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/concat/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {word: {type: string}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {word: {$concat: [net, work]}}}
        outputs:
          result: {value: {$get_property: [thing, word]}}
    outputs: {result: network}

  - id: tosca-2.0/functions/in-property-default
    title: A call gives a property's default
    clauses: [tosca-2.0/10.1/call-as-value]
    after: [tosca-2.0/functions/concat]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/concat/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {word: {type: string, default: {$concat: [net, work]}}}}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_property: [thing, word]}}
    outputs: {result: network}

  - id: tosca-2.0/functions/in-fixed-value
    title: A call gives a property's fixed value
    clauses: [tosca-2.0/10.1/call-as-value]
    after: [tosca-2.0/functions/concat, tosca-2.0/property-assignment/fixed]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/concat/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {word: {type: string, value: {$concat: [net, work]}}}}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_property: [thing, word]}}
    outputs: {result: network}

  - id: tosca-2.0/functions/in-attribute
    title: A call gives a node's attribute
    clauses: [tosca-2.0/10.1/call-as-value]
    after: [tosca-2.0/functions/concat, tosca-2.0/functions/get-attribute]
    values_after: [tosca-2.0/functions/concat/value, tosca-2.0/functions/get-attribute/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {attributes: {word: {type: string}}}}
      service_template:
        node_templates:
          thing: {type: Thing, attributes: {word: {$concat: [net, work]}}}
        outputs:
          result: {value: {$get_attribute: [thing, word]}}
    outputs: {result: network}

  - id: tosca-2.0/functions/in-input-default
    title: A call gives an input's default
    clauses: [tosca-2.0/10.1/call-as-value]
    after: [tosca-2.0/functions/concat]
    values_after: [tosca-2.0/scaffold/input/value, tosca-2.0/functions/concat/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          word: {type: string, default: {$concat: [net, work]}}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: word}}
    outputs: {result: network}

  - id: tosca-2.0/functions/in-capability
    title: A call gives a capability's property
    clauses: [tosca-2.0/10.1/call-as-value]
    after: [tosca-2.0/functions/concat, tosca-2.0/functions/path-capability]
    values_after:
      - tosca-2.0/scaffold/property/value
      - tosca-2.0/functions/concat/value
      - tosca-2.0/functions/path-capability/value
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {properties: {word: {type: string}}}}
      node_types: {Thing: {capabilities: {service: {type: Service}}}}
      service_template:
        node_templates:
          thing: {type: Thing, capabilities: {service: {properties: {word: {$concat: [net, work]}}}}}
        outputs:
          result: {value: {$get_property: [thing, CAPABILITY, service, word]}}
    outputs: {result: network}

  - id: tosca-2.0/functions/in-operation-input
    title: A call gives an operation's input
    clauses: [tosca-2.0/10.1/call-as-value]
    after: [tosca-2.0/functions/concat, tosca-2.0/interfaces/operation-assignment-inputs]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types: {Life: {operations: {start: {inputs: {word: {type: string}}}}}}
      node_types: {Thing: {interfaces: {life: {type: Life}}}}
      service_template:
        node_templates:
          thing:
            type: Thing
            interfaces: {life: {operations: {start: {inputs: {word: {$concat: [net, work]}}}}}}

  - id: tosca-2.0/functions/whole-map
    title: A call where a map is expected is not that map's entry
    clauses: [tosca-2.0/10.1/call-as-value]
    values_after: [tosca-2.0/scaffold/input/value, tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {labels: {type: map, entry_schema: string}}}}
      service_template:
        inputs:
          labels: {type: map, entry_schema: string, default: {size: small}}
        node_templates:
          thing: {type: Thing, properties: {labels: {$get_input: labels}}}
        outputs:
          result: {value: {$get_property: [thing, labels]}}
    outputs: {result: {size: small}}

  - id: tosca-2.0/functions/whole-list
    title: A call gives a whole list
    clauses: [tosca-2.0/10.1/call-as-value]
    after: [tosca-2.0/functions/concat]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/concat/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {ports: {type: list, entry_schema: integer}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {ports: {$concat: [[80], [25]]}}}
        outputs:
          result: {value: {$get_property: [thing, ports]}}
    outputs: {result: [80, 25]}

  - id: tosca-2.0/functions/whole-complex
    title: A call gives a whole complex value
    clauses: [tosca-2.0/10.1/call-as-value]
    values_after: [tosca-2.0/scaffold/input/value, tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Address: {properties: {host: {type: string}, port: {type: integer}}}
      node_types: {Thing: {properties: {address: {type: Address}}}}
      service_template:
        inputs:
          home: {type: Address, default: {host: alpha, port: 80}}
        node_templates:
          thing: {type: Thing, properties: {address: {$get_input: home}}}
        outputs:
          result: {value: {$get_property: [thing, address]}}
    outputs: {result: {host: alpha, port: 80}}

  - id: tosca-2.0/functions/in-list
    title: A call gives an entry of a list
    clauses: [tosca-2.0/10.1/call-within-value]
    after: [tosca-2.0/functions/concat]
    values_after: [tosca-2.0/functions/concat/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: list, entry_schema: string, value: [first, {$concat: [net, work]}, last]}
    outputs: {result: [first, network, last]}
    rejects:
      - {id: inner-fault, clauses: [tosca-2.0/10.2.3.2/argument-count], replace: "[net, work]", with: "[]",
         why: the call inside the list has no argument}
    accepts:
      - {id: single-pair, replace: "{$concat: [net, work]}", with: "$concat: [net, work]",
         outputs: {result: [first, network, last]}}

  - id: tosca-2.0/functions/list-in-list
    title: A list that a call gives stays one entry
    clauses: [tosca-2.0/10.1/call-within-value]
    after: [tosca-2.0/functions/concat]
    values_after: [tosca-2.0/functions/concat/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: list, entry_schema: {type: list, entry_schema: string}, value: [[a], {$concat: [[b], [c]]}]}
    outputs: {result: [[a], [b, c]]}

  - id: tosca-2.0/functions/in-map
    title: Calls give entries of a map
    clauses: [tosca-2.0/10.1/call-within-value]
    after: [tosca-2.0/functions/concat]
    values_after: [tosca-2.0/functions/concat/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: map, entry_schema: string, value: {a: {$concat: [net, work]}, b: {$concat: [day, light]}}}
    outputs: {result: {a: network, b: daylight}}

  - id: tosca-2.0/functions/in-complex
    title: A call gives a property of a complex value
    clauses: [tosca-2.0/10.1/call-within-value]
    after: [tosca-2.0/functions/concat]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/concat/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Address: {properties: {host: {type: string}, port: {type: integer}}}
      node_types: {Thing: {properties: {address: {type: Address}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {address: {host: {$concat: [al, pha]}, port: 80}}}
        outputs:
          result: {value: {$get_property: [thing, address]}}
    outputs: {result: {host: alpha, port: 80}}

  - id: tosca-2.0/functions/in-complex-default
    title: A call gives the default of a data type's property
    clauses: [tosca-2.0/10.1/call-within-value]
    after: [tosca-2.0/functions/concat]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/concat/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Address: {properties: {host: {type: string, default: {$concat: [al, pha]}}, port: {type: integer}}}
      node_types: {Thing: {properties: {address: {type: Address}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {address: {port: 80}}}
        outputs:
          result: {value: {$get_property: [thing, address]}}
    outputs: {result: {host: alpha, port: 80}}

  - id: tosca-2.0/functions/deep-in-value
    title: A call gives a leaf under maps, lists and complex values
    clauses: [tosca-2.0/10.1/call-within-value]
    after: [tosca-2.0/functions/concat]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/concat/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Route: {properties: {hops: {type: list, entry_schema: string}}}
      node_types:
        Thing:
          properties:
            routes: {type: map, entry_schema: {type: list, entry_schema: Route}}
      service_template:
        node_templates:
          thing:
            type: Thing
            properties:
              routes: {east: [{hops: [a]}, {hops: [b, {$concat: [net, work]}]}]}
        outputs:
          result: {value: {$get_property: [thing, routes]}}
    outputs: {result: {east: [{hops: [a]}, {hops: [b, network]}]}}
    rejects:
      - {id: inner-fault, clauses: [tosca-2.0/10.2.3.2/argument-count], replace: "[net, work]", with: "[]",
         why: the call deep in the value has no argument}
    accepts:
      - {id: selected, clauses: [tosca-2.0/10.1/call-within-value, tosca-2.0/10.2.1.2/nested-value],
         replace: "[thing, routes]", with: "[thing, routes, east, 1, hops, 1]", outputs: {result: network}}

  - id: tosca-2.0/functions/string-call-in-value
    title: A string call gives a leaf of a value
    clauses: [tosca-2.0/10.1/call-within-value, tosca-2.0/10.1/string-call]
    after: [tosca-2.0/functions/node-index-single]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/node-index-single/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {slots: {type: map, entry_schema: {type: list, entry_schema: integer}}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {slots: {a: [7, $node_index]}}}
        outputs:
          result: {value: {$get_property: [thing, slots]}}
    outputs: {result: {a: [7, 0]}}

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
