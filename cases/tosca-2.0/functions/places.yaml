# Where calls may stand (10.1).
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
