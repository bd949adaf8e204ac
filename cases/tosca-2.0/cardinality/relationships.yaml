# 14.3.1 to 14.3.3: relationships between templates with several nodes.
spec: tosca-2.0
values_after: [tosca-2.0/cardinality/count/value, tosca-2.0/requirements/one-target/value]
cases:
  - id: tosca-2.0/cardinality/many-to-one
    title: Every node of a template gets its own relationship
    clauses: [tosca-2.0/14.3.1/many-to-one]
    after: [tosca-2.0/cardinality/count]
    values_after: [tosca-2.0/requirements/named-target/value]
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
          spare: {type: Server}
          server: {type: Server}
          client: {type: Client, count: 3, requirements: [{uses: server}]}
    graph:
      nodes:
        client:
          - relationships: [{requirement: uses, target: server}]
          - relationships: [{requirement: uses, target: server}]
          - relationships: [{requirement: uses, target: server}]
    rejects:
      - {id: no-target-nodes, clauses: [tosca-2.0/8.5.2/mandatory-fulfilled], replace: "server: {type: Server}", with: "server: {type: Server, count: 0}", after: [tosca-2.0/cardinality/count/zero], why: the named template gives no node}
    accepts:
      - {id: no-sources, after: [tosca-2.0/cardinality/count/zero], replace: "count: 3", with: "count: 0", graph: {nodes: {client: []}, relationship_count: 0}}
      - id: two-assignments
        replace: "count: 3, requirements: ["
        with: "count: 2, requirements: [{uses: spare}, "
        graph:
          nodes:
            client:
              - relationships: [{requirement: uses, target: server}, {requirement: uses, target: spare}]
              - relationships: [{requirement: uses, target: server}, {requirement: uses, target: spare}]

  - id: tosca-2.0/cardinality/one-of-several
    title: Without a count, one relationship goes to one of the target's nodes
    clauses: [tosca-2.0/14.3.2/one-of-several]
    after: [tosca-2.0/cardinality/count]
    values_after: [tosca-2.0/requirements/named-target/value]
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
          spare: {type: Server}
          pool: {type: Server, count: 3}
          client: {type: Client, requirements: [{uses: pool}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: pool, target_index: !any-of [0, 1, 2]}]}}}
    accepts:
      - id: fewer-than-targets
        clauses: [tosca-2.0/8.5.1/count-relationships]
        after: [tosca-2.0/requirements/count]
        replace: "uses: pool"
        with: "uses: {node: pool, count: 2}"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: pool}, {requirement: uses, target: pool}]}}}

  - id: tosca-2.0/cardinality/one-to-many
    title: The number of relationships comes from an input
    clauses: [tosca-2.0/14.3.2/count-function]
    after: [tosca-2.0/cardinality/count, tosca-2.0/requirements/count]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses, count_range: [2, 4]}
      service_template:
        inputs:
          links: {type: integer, default: 3}
        node_templates:
          pool: {type: Server, count: 5}
          client: {type: Client, requirements: [{uses: {node: pool, count: {$get_input: links}}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: pool}, {requirement: uses, target: pool}, {requirement: uses, target: pool}]}}}
    rejects:
      - {id: above-range, clauses: [tosca-2.0/8.5.4/count-sum-maximum], replace: "default: 3", with: "default: 5", needs: [resolve], why: the count evaluates to 5}
      - {id: below-range, clauses: [tosca-2.0/8.5.4/count-sum-minimum], replace: "default: 3", with: "default: 1", needs: [resolve], why: the count evaluates to 1}
      - {id: string, clauses: [tosca-2.0/8.5.1/count], replace: "integer, default: 3", with: "string, default: three", also: [{replace: "[2, 4]", with: "[0, 4]"}], needs: [resolve], why: the count evaluates to a string}
    accepts:
      - {id: supplied, inputs: {links: 4}, graph: {nodes: {client: {}}, relationship_count: 4}}

  - id: tosca-2.0/cardinality/target-spread
    title: An assignment's count may equal the number of target nodes
    clauses: [tosca-2.0/8.5.1/count-relationships]
    after: [tosca-2.0/cardinality/count, tosca-2.0/requirements/count]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server:
          properties: {rank: {type: integer, default: 0}}
          capabilities: {service: Service}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          pool: {type: Server, count: 3}
          client: {type: Client, requirements: [{uses: {node: pool, count: 3}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: pool}, {requirement: uses, target: pool}, {requirement: uses, target: pool}]}}}
    observes:
      - id: targets
        clauses: [tosca-2.0/14.3.2/distinct-targets]
        replace: "  node_templates:\n    pool: {type: Server,"
        with: "  outputs:\n    ranks: {type: list, entry_schema: {type: integer}, value: {$get_property: [client, RELATIONSHIP, uses, ALL, TARGET, rank]}}\n  node_templates:\n    pool: {type: Server, properties: {rank: $node_index},"
        record: [ranks]

  - id: tosca-2.0/cardinality/full-mesh
    title: The count of an assignment holds for each source node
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
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          pool: {type: Server, count: 3}
          client: {type: Client, count: 2, requirements: [{uses: {node: pool, count: 3}}]}
    graph:
      nodes:
        client:
          - relationships: [{requirement: uses, target: pool}, {requirement: uses, target: pool}, {requirement: uses, target: pool}]
          - relationships: [{requirement: uses, target: pool}, {requirement: uses, target: pool}, {requirement: uses, target: pool}]
    accepts:
      - {id: range-per-source, replace: "relationship: Uses", with: "relationship: Uses, count_range: [3, 3]", graph: {nodes: {client: [{}, {}]}, relationship_count: 6}}
    rejects:
      - {id: sources-not-added, clauses: [tosca-2.0/8.5.4/count-sum-minimum], replace: "relationship: Uses", with: "relationship: Uses, count_range: [4, 6]", deliberate: true, after: [tosca-2.0/cardinality/full-mesh/range-per-source], why: each source has only 3 relationships}

  - id: tosca-2.0/cardinality/filter-among-nodes
    title: A filter picks one of a template's nodes
    clauses: [tosca-2.0/8.6/definition-filter]
    after: [tosca-2.0/cardinality/node-values, tosca-2.0/requirements/definition-filter]
    values_after: [tosca-2.0/cardinality/node-values/value, tosca-2.0/requirements/definition-filter/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server:
          properties: {zone: {type: string}}
          capabilities: {service: Service}
        Client:
          requirements:
          - uses:
              capability: Service
              node: Server
              relationship: Uses
              node_filter: {$equal: [{$get_property: [SELF, TARGET, zone]}, south]}
      service_template:
        inputs:
          zones: {type: list, entry_schema: {type: string}, default: [north, south, east]}
        node_templates:
          pool: {type: Server, count: 3, properties: {zone: {$get_input: [zones, $node_index]}}}
          client: {type: Client, requirements: [{uses: {node: pool}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: pool, target_index: 1}]}}}
    rejects:
      - {id: index-fails-filter, clauses: [tosca-2.0/8.6/named-target-verified], replace: "node: pool", with: "node: [pool, 2]", after: [tosca-2.0/cardinality/index], why: the node of index 2 fails the filter}
