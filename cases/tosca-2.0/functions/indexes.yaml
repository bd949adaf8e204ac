# $node_index and $relationship_index (10.2.1.6, 10.2.1.7).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/node-index-single
    title: The only node of each template has index 0
    clauses: [tosca-2.0/10.2.1.6/single-node]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {slot: {type: integer}}}}
      service_template:
        node_templates:
          other: {type: Thing, properties: {slot: 5}}
          thing: {type: Thing, properties: {slot: $node_index}}
        outputs:
          result: {value: {$get_property: [thing, slot]}}
    outputs: {result: 0}
    rejects:
      - {id: argument, clauses: [tosca-2.0/10.2.1.6/argument-count], replace: "$node_index", with: "{$node_index: [thing]}",
         why: "$node_index is given an argument"}
    observes:
      - {id: empty-list, clauses: [tosca-2.0/10.2.1.6/map-form], replace: "$node_index", with: "{$node_index: []}",
         record: [result]}
      - {id: null-value, clauses: [tosca-2.0/10.2.1.6/map-form], replace: "$node_index", with: "{$node_index: null}",
         record: [result]}
      - {id: in-output, clauses: [tosca-2.0/10.2.1.6/outside-node], replace: "{$get_property: [thing, slot]}",
         with: "$node_index", record: [result]}
      - {id: relationship-index, clauses: [tosca-2.0/10.2.1.7/outside-relationship], replace: "$node_index",
         with: "$relationship_index", record: [result]}

  - id: tosca-2.0/functions/node-index
    title: $node_index counts the nodes of a template
    clauses: [tosca-2.0/10.2.1.6/result]
    after: [tosca-2.0/functions/path-all-of-one, tosca-2.0/cardinality/count]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/path-all-of-one/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {slot: {type: integer}}}}
      service_template:
        node_templates:
          thing: {type: Thing, count: 3, properties: {slot: $node_index}}
        outputs:
          result: {value: {$get_property: [thing, ALL, slot]}}
    outputs: {result: !unordered [0, 1, 2]}

  - id: tosca-2.0/functions/node-index-graph
    title: Each node holds its own index, and each template starts again
    clauses: [tosca-2.0/10.2.1.6/result]
    after: [tosca-2.0/cardinality/count]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {slot: {type: integer}}}}
      service_template:
        node_templates:
          first: {type: Thing, count: 2, properties: {slot: $node_index}}
          second: {type: Thing, count: 2, properties: {slot: $node_index}}
    values_after: [tosca-2.0/scaffold/graph/value]
    graph:
      nodes:
        first: [{properties: {slot: 0}}, {properties: {slot: 1}}]
        second: [{properties: {slot: 0}}, {properties: {slot: 1}}]

  - id: tosca-2.0/functions/node-index-in-default
    title: $node_index in a type's default is evaluated for each node
    clauses: [tosca-2.0/10.2.1.6/result]
    after: [tosca-2.0/functions/path-all-of-one, tosca-2.0/cardinality/count]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/path-all-of-one/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {slot: {type: integer, default: $node_index}}}}
      service_template:
        node_templates:
          thing: {type: Thing, count: 3}
        outputs:
          result: {value: {$get_property: [thing, ALL, slot]}}
    outputs: {result: !unordered [0, 1, 2]}

  - id: tosca-2.0/functions/node-index-as-argument
    title: $node_index is an argument like any other
    clauses: [tosca-2.0/10.2.1.6/result, tosca-2.0/10.1/string-call]
    after: [tosca-2.0/functions/sum, tosca-2.0/functions/path-all-of-one, tosca-2.0/cardinality/count]
    values_after:
      - tosca-2.0/scaffold/property/value
      - tosca-2.0/functions/sum/value
      - tosca-2.0/functions/path-all-of-one/value
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {port: {type: integer}}}}
      service_template:
        node_templates:
          thing: {type: Thing, count: 3, properties: {port: {$sum: [8000, $node_index]}}}
        outputs:
          result: {value: {$get_property: [thing, ALL, port]}}
    outputs: {result: !unordered [8000, 8001, 8002]}

  - id: tosca-2.0/functions/node-index-of-owner
    title: $node_index belongs to the node that holds it, not to the one that reads it
    clauses: [tosca-2.0/10.2.1.6/result]
    after: [tosca-2.0/cardinality/count]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {slot: {type: integer}}}}
      service_template:
        node_templates:
          many: {type: Thing, count: 3, properties: {slot: $node_index}}
          reader: {type: Thing, properties: {slot: {$get_property: [many, 2, slot]}}}
        outputs:
          result: {value: {$get_property: [reader, slot]}}
    outputs: {result: 2}

  - id: tosca-2.0/functions/node-index-in-path
    title: $node_index selects the matching node of another template
    clauses: [tosca-2.0/10.2.1.6/result, tosca-2.0/10.3/node-index]
    after: [tosca-2.0/functions/path-all-of-one, tosca-2.0/cardinality/count]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/path-all-of-one/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {slot: {type: integer}}}}
      service_template:
        node_templates:
          left: {type: Thing, count: 3, properties: {slot: $node_index}}
          right: {type: Thing, count: 3, properties: {slot: {$get_property: [left, $node_index, slot]}}}
        outputs:
          result: {value: {$get_property: [right, ALL, slot]}}
    outputs: {result: !unordered [0, 1, 2]}

  - id: tosca-2.0/functions/node-index-in-capability
    title: $node_index in a capability is that of its node
    clauses: [tosca-2.0/10.2.1.6/result]
    after: [tosca-2.0/functions/path-all-of-one, tosca-2.0/functions/path-capability, tosca-2.0/cardinality/count]
    values_after:
      - tosca-2.0/scaffold/property/value
      - tosca-2.0/functions/path-all-of-one/value
      - tosca-2.0/functions/path-capability/value
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {properties: {slot: {type: integer}}}}
      node_types: {Thing: {capabilities: {service: {type: Service}}}}
      service_template:
        node_templates:
          thing: {type: Thing, count: 3, capabilities: {service: {properties: {slot: $node_index}}}}
        outputs:
          result: {value: {$get_property: [thing, ALL, CAPABILITY, service, slot]}}
    outputs: {result: !unordered [0, 1, 2]}

  - id: tosca-2.0/functions/relationship-index-single
    title: The only relationship of a requirement has index 0
    clauses: [tosca-2.0/10.2.1.7/result]
    after: [tosca-2.0/functions/path-relationship]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/path-relationship/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {properties: {slot: {type: integer}}}}
      node_types:
        Server: {capabilities: {service: {type: Service}}}
        Client: {requirements: [{uses: {capability: Service, relationship: Uses}}]}
      service_template:
        node_templates:
          server: {type: Server}
          client:
            type: Client
            requirements:
              - uses: {node: server, relationship: {type: Uses, properties: {slot: $relationship_index}}}
        outputs:
          result: {value: {$get_property: [client, RELATIONSHIP, uses, slot]}}
    outputs: {result: 0}
    rejects:
      - {id: argument, clauses: [tosca-2.0/10.2.1.7/argument-count], replace: "$relationship_index",
         with: "{$relationship_index: [uses]}", why: "$relationship_index is given an argument"}
    observes:
      - {id: empty-list, clauses: [tosca-2.0/10.2.1.7/map-form], replace: "$relationship_index",
         with: "{$relationship_index: []}", record: [result]}
      - {id: null-value, clauses: [tosca-2.0/10.2.1.7/map-form], replace: "$relationship_index",
         with: "{$relationship_index: null}", record: [result]}

  - id: tosca-2.0/functions/relationship-index
    title: $relationship_index counts the relationships of a requirement
    clauses: [tosca-2.0/10.2.1.7/result]
    after: [tosca-2.0/functions/path-all-of-one, tosca-2.0/functions/path-relationship, tosca-2.0/cardinality/count]
    values_after:
      - tosca-2.0/scaffold/property/value
      - tosca-2.0/functions/path-all-of-one/value
      - tosca-2.0/functions/path-relationship/value
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {properties: {slot: {type: integer}}}}
      node_types:
        Server: {capabilities: {service: {type: Service}}}
        Client: {requirements: [{uses: {capability: Service, relationship: Uses}}]}
      service_template:
        node_templates:
          server: {type: Server, count: 3}
          client:
            type: Client
            requirements:
              - uses: {node: server, count: 3, relationship: {type: Uses, properties: {slot: $relationship_index}}}
        outputs:
          result: {value: {$get_property: [client, RELATIONSHIP, uses, ALL, slot]}}
    outputs: {result: !unordered [0, 1, 2]}
    accepts:
      - {id: selected, clauses: [tosca-2.0/10.2.1.7/result, tosca-2.0/10.3/relationship-index], replace: "uses, ALL",
         with: "uses, 2", outputs: {result: 2}}
      - {id: omitted, clauses: [tosca-2.0/10.2.1.7/result, tosca-2.0/10.3/index-default], replace: "uses, ALL", with: uses,
         outputs: {result: 0}}

  - id: tosca-2.0/functions/relationship-index-in-type
    title: $relationship_index in a relationship type starts again for each node and requirement
    clauses: [tosca-2.0/10.2.1.7/result]
    after: [tosca-2.0/functions/path-all-of-one, tosca-2.0/functions/path-relationship, tosca-2.0/cardinality/count]
    values_after:
      - tosca-2.0/scaffold/property/value
      - tosca-2.0/functions/path-all-of-one/value
      - tosca-2.0/functions/path-relationship/value
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {properties: {slot: {type: integer, default: $relationship_index}}}}
      node_types:
        Server: {capabilities: {service: {type: Service}}}
        Client:
          requirements:
            - reads: {capability: Service, relationship: Uses}
            - writes: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server, count: 2}
          first: {type: Client, requirements: [{reads: {node: server, count: 2}}]}
          second: {type: Client, requirements: [{reads: {node: server, count: 2}}, {writes: {node: server, count: 2}}]}
        outputs:
          other_node: {value: {$get_property: [second, RELATIONSHIP, reads, ALL, slot]}}
          other_requirement: {value: {$get_property: [second, RELATIONSHIP, writes, ALL, slot]}}
    outputs: {other_node: !unordered [0, 1], other_requirement: !unordered [0, 1]}

  - id: tosca-2.0/functions/relationship-index-assignments
    title: Several assignments of one requirement share one count
    clauses: [tosca-2.0/10.2.1.7/result]
    after: [tosca-2.0/functions/path-all-of-one, tosca-2.0/functions/path-relationship]
    values_after:
      - tosca-2.0/scaffold/property/value
      - tosca-2.0/functions/path-all-of-one/value
      - tosca-2.0/functions/path-relationship/value
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {properties: {slot: {type: integer, default: $relationship_index}}}}
      node_types:
        Server: {properties: {word: {type: string}}, capabilities: {service: {type: Service}}}
        Client: {requirements: [{uses: {capability: Service, relationship: Uses}}]}
      service_template:
        node_templates:
          east: {type: Server, properties: {word: sunrise}}
          west: {type: Server, properties: {word: sunset}}
          client: {type: Client, requirements: [{uses: west}, {uses: east}]}
        outputs:
          result: {value: {$get_property: [client, RELATIONSHIP, uses, ALL, slot]}}
    outputs: {result: !unordered [0, 1]}
    observes:
      - {id: order, clauses: [tosca-2.0/10.2.1.7/assignment-order], replace: "ALL, slot", with: "0, TARGET, word",
         record: [result]}

  - id: tosca-2.0/functions/relationship-index-as-target
    title: $relationship_index picks each relationship's target
    clauses: [tosca-2.0/10.2.1.7/result, tosca-2.0/10.3/relationship-index]
    after:
      - tosca-2.0/functions/difference
      - tosca-2.0/functions/node-index-single
      - tosca-2.0/functions/path-target
      - tosca-2.0/cardinality/count
      - tosca-2.0/cardinality/index
    values_after:
      - tosca-2.0/scaffold/property/value
      - tosca-2.0/functions/difference/value
      - tosca-2.0/functions/node-index-single/value
      - tosca-2.0/functions/path-target/value
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {properties: {slot: {type: integer}}, capabilities: {service: {type: Service}}}
        Client: {requirements: [{uses: {capability: Service, relationship: Uses}}]}
      service_template:
        node_templates:
          server: {type: Server, count: 3, properties: {slot: $node_index}}
          client:
            type: Client
            requirements: [{uses: {node: [server, {$difference: [2, $relationship_index]}], count: 2}}]
        outputs:
          first: {value: {$get_property: [client, RELATIONSHIP, uses, 0, TARGET, slot]}}
          second: {value: {$get_property: [client, RELATIONSHIP, uses, 1, TARGET, slot]}}
    outputs: {first: 2, second: 1}
