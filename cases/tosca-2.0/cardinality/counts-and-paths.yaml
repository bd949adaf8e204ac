# Counts, indexes and paths that depend on one another.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/cardinality/count/value]
cases:
  - id: tosca-2.0/cardinality/growing-count
    title: A node's index gives the count of its requirement
    clauses: [tosca-2.0/14.3.3/count-per-source]
    after: [tosca-2.0/cardinality/count, tosca-2.0/requirements/count]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses, count_range: [1, 2]}
      service_template:
        node_templates:
          pool: {type: Server, count: 3}
          client:
            type: Client
            count: 2
            requirements:
            - uses: {node: pool, count: {$sum: [$node_index, 1]}}
    graph:
      nodes:
        client:
          - relationships: [{requirement: uses, target: pool}]
          - relationships: [{requirement: uses, target: pool}, {requirement: uses, target: pool}]
    rejects:
      - {id: last-node-over, replace: "count: 2", with: "count: 3", why: "the third client would have three relationships, and the range ends at two"}

  - id: tosca-2.0/cardinality/count-from-all
    title: A count is the length of what ALL gathers from another counted template
    clauses: [tosca-2.0/14.1/count-function]
    after: [tosca-2.0/cardinality/count]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing: {properties: {word: {type: string, default: plain}}}
      service_template:
        inputs:
          size: {type: integer, default: 3}
        node_templates:
          monitor: {type: Thing, count: {$length: [{$get_property: [worker, ALL, word]}]}}
          worker: {type: Thing, count: {$get_input: size}}
    graph: {nodes: {monitor: [{}, {}, {}]}}

  - id: tosca-2.0/cardinality/count-from-target
    title: A count reads the target that another node's requirement finds
    clauses: [tosca-2.0/14.1/count-function]
    after: [tosca-2.0/cardinality/count, tosca-2.0/requirements/dangling]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Thing: {}
        Server: {properties: {size: {type: integer, default: 2}}, capabilities: {service: Service}}
        Client: {requirements: [{uses: {capability: Service, relationship: Uses}}]}
      service_template:
        node_templates:
          worker: {type: Thing, count: {$get_property: [client, RELATIONSHIP, uses, TARGET, size]}}
          client: {type: Client, requirements: [{uses: {node: Server, directives: [internal]}}]}
          server: {type: Server, properties: {size: 3}}
    graph: {nodes: {worker: [{}, {}, {}]}}

  - id: tosca-2.0/cardinality/growing-allocation
    title: Each source allocates the amount that its own index gives
    clauses: [tosca-2.0/8.5.5/capacity]
    after: [tosca-2.0/cardinality/count, tosca-2.0/requirements/capacity]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {properties: {slots: {type: integer}}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server, capabilities: {service: {properties: {slots: 6}}}}
          client:
            type: Client
            count: 3
            requirements:
            - uses: {node: server, allocation: {slots: {$sum: [$node_index, 1]}}}
    rejects:
      - {id: one-short, replace: "slots: 6", with: "slots: 5", why: "the clients take one, two and three slots"}

  - id: tosca-2.0/cardinality/filter-per-source
    title: A definition's filter is evaluated for each source node
    clauses: [tosca-2.0/8.6/definition-filter]
    after: [tosca-2.0/cardinality/count]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server:
          properties: {zone: {type: integer}}
          capabilities: {service: Service}
        Client:
          properties: {zone: {type: integer}}
          requirements:
          - uses:
              capability: Service
              relationship: Uses
              node_filter: {$equal: [{$get_property: [SELF, TARGET, zone]}, {$get_property: [SELF, SOURCE, zone]}]}
      service_template:
        node_templates:
          pool: {type: Server, count: 3, properties: {zone: {$difference: [2, $node_index]}}}
          client: {type: Client, count: 2, properties: {zone: $node_index}, requirements: [{uses: pool}]}
    graph:
      nodes:
        client:
          - relationships: [{requirement: uses, target: pool, target_index: 2}]
          - relationships: [{requirement: uses, target: pool, target_index: 1}]
    rejects:
      - {id: last-source-unmatched, replace: "count: 2", with: "count: 4", why: no server is in the zone of the fourth client}

  - id: tosca-2.0/cardinality/copied-pairs
    title: A copy of a counted template evaluates its indexes anew
    clauses: [tosca-2.0/7.2/copy-values]
    after: [tosca-2.0/cardinality/count]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          pool: {type: Server, count: 2}
          first: {type: Client, count: 2, requirements: [{uses: {node: [pool, {$difference: [1, $node_index]}]}}]}
          second: {type: Client, copy: first}
    graph:
      nodes:
        second:
          - relationships: [{requirement: uses, target: pool, target_index: 1}]
          - relationships: [{requirement: uses, target: pool, target_index: 0}]
