# 14.3.5 and 14.3.6: allocations that spread relationships over a template's nodes.
spec: tosca-2.0
values_after: [tosca-2.0/cardinality/count/value, tosca-2.0/requirements/one-target/value]
cases:
  - id: tosca-2.0/cardinality/random-pairs
    title: Each target node has a capacity of its own
    clauses: [tosca-2.0/14.3.5/capacity-per-node]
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
          pool: {type: Server, count: 3, capabilities: {service: {properties: {slots: 1}}}}
          client: {type: Client, count: 3, requirements: [{uses: {node: pool, allocation: {slots: 1}}}]}
    graph:
      nodes:
        client:
          - relationships: [{requirement: uses, target: pool}]
          - relationships: [{requirement: uses, target: pool}]
          - relationships: [{requirement: uses, target: pool}]
    rejects:
      - {id: one-source-too-many, clauses: [tosca-2.0/8.5.5/capacity], replace: "Client, count: 3", with: "Client, count: 4", why: four sources need four slots of three}
      - {id: not-pooled, clauses: [tosca-2.0/8.5.5/capacity], replace: "allocation: {slots: 1}", with: "allocation: {slots: 2}", also: [{replace: "Client, count: 3", with: "Client, count: 1"}], why: no single node has two slots}
    accepts:
      - {id: two-each, replace: "properties: {slots: 1}", with: "properties: {slots: 2}", also: [{replace: "Client, count: 3", with: "Client, count: 6"}], graph: {nodes: {pool: [{}, {}, {}]}, relationship_count: 6}}
      - id: capacity-by-index
        after: [tosca-2.0/cardinality/node-values/in-capability]
        replace: "properties: {slots: 1}"
        with: "properties: {slots: $node_index}"
        also: [{replace: "Client, count: 3", with: "Client, count: 1"}, {replace: "allocation: {slots: 1}", with: "allocation: {slots: 2}"}]
        graph: {nodes: {client: {relationships: [{requirement: uses, target: pool, target_index: 2}]}}}

  - id: tosca-2.0/cardinality/one-to-two
    title: Each relationship of an assignment takes the whole allocation
    clauses: [tosca-2.0/14.3.6/allocation-per-relationship]
    after: [tosca-2.0/cardinality/count, tosca-2.0/requirements/count, tosca-2.0/requirements/capacity]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {properties: {slots: {type: integer, default: 1}}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          pool: {type: Server, count: 4}
          client: {type: Client, count: 2, requirements: [{uses: {node: pool, count: 2, allocation: {slots: 1}}}]}
    graph:
      nodes:
        client:
          - {relationships: [{requirement: uses, target: pool}, {requirement: uses, target: pool}], distinct_targets: true}
          - {relationships: [{requirement: uses, target: pool}, {requirement: uses, target: pool}], distinct_targets: true}
    rejects:
      - {id: one-target-short, replace: "count: 4", with: "count: 3", why: four relationships need four slots of three}
    accepts:
      - id: only-nodes-with-room
        after: [tosca-2.0/cardinality/node-values/in-capability]
        replace: "count: 4}"
        with: "count: 4, capabilities: {service: {properties: {slots: $node_index}}}}"
        also: [{replace: "Client, count: 2", with: Client}, {replace: "{slots: 1}", with: "{slots: 2}"}]
        graph: {nodes: {client: {relationships: [{requirement: uses, target: pool, target_index: 2}, {requirement: uses, target: pool, target_index: 3}]}}}
    observes:
      - {id: as-many-sources-as-targets, clauses: [tosca-2.0/14.3.6/overcommitted-pattern], replace: "Client, count: 2", with: "Client, count: 4"}
