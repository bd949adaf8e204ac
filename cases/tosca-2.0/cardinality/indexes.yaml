# 8.5, 14.3.4 and 14.3.6: targets and values chosen by index.
spec: tosca-2.0
values_after: [tosca-2.0/cardinality/count/value, tosca-2.0/requirements/one-target/value]
cases:
  - id: tosca-2.0/cardinality/index
    title: An index picks one of a template's nodes
    clauses: [tosca-2.0/8.5.2/node-index-matched]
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
          pool: {type: Server, count: 3}
          client: {type: Client, requirements: [{uses: {node: [pool, 1]}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: pool, target_index: 1}]}}}
    rejects:
      - {id: past-the-end, replace: "[pool, 1]", with: "[pool, 3]", why: the indexes run from 0 to 2}
      - {id: past-single-node, replace: ", count: 3", with: "", why: the template's only node has index 0}
      - {id: one-entry, clauses: [tosca-2.0/8.5.1/node], replace: "[pool, 1]", with: "[pool]", why: the list has one entry}
      - {id: three-entries, clauses: [tosca-2.0/8.5.1/node], replace: "[pool, 1]", with: "[pool, 1, 2]", why: the list has three entries}
      - {id: name-is-list, clauses: [tosca-2.0/8.5.1/node], replace: "[pool, 1]", with: "[[pool], 1]", why: the first entry is a list}
      - {id: negative, clauses: [tosca-2.0/8.5.1/node-index], replace: "[pool, 1]", with: "[pool, -1]", why: the index is negative}
      - {id: fraction, clauses: [tosca-2.0/8.5.1/node-index], replace: "[pool, 1]", with: "[pool, 1.5]", why: the index is not an integer}
      - {id: quoted, clauses: [tosca-2.0/8.5.1/node-index], replace: "[pool, 1]", with: '[pool, "1"]', why: the index is a string}
      - {id: all, clauses: [tosca-2.0/8.5.1/node-index], replace: "[pool, 1]", with: "[pool, ALL]", why: only a path takes ALL}
      - {id: unknown-template, clauses: [tosca-2.0/8.5.2/node-exists], replace: "[pool, 1]", with: "[farm, 1]", why: no template is called farm}
      - {id: node-type, clauses: [tosca-2.0/8.5.2/node-exists], replace: "[pool, 1]", with: "[Server, 1]", why: only a template takes an index}
    accepts:
      - {id: first, replace: "[pool, 1]", with: "[pool, 0]", graph: {nodes: {client: {relationships: [{requirement: uses, target: pool, target_index: 0}]}}}}
      - {id: last, replace: "[pool, 1]", with: "[pool, 2]", graph: {nodes: {client: {relationships: [{requirement: uses, target: pool, target_index: 2}]}}}}
      - {id: single-node, replace: "[pool, 1]", with: "[pool, 0]", also: [{replace: ", count: 3", with: ""}], graph: {nodes: {client: {relationships: [{requirement: uses, target: pool}]}}}}
      - id: optional-past-the-end
        after: [tosca-2.0/requirements/optional-unfulfilled]
        replace: "[pool, 1]"
        with: "[pool, 3], optional: true"
        graph: {nodes: {client: {relationships: []}}}
    observes:
      - {id: short-form, clauses: [tosca-2.0/8.5.2/short-form-index], replace: "{node: [pool, 1]}", with: "[pool, 1]"}

  - id: tosca-2.0/cardinality/index-input
    title: The target's index comes from an input
    clauses: [tosca-2.0/14.3.4/index-per-source]
    after: [tosca-2.0/cardinality/index]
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
        inputs:
          slot: {type: integer, default: 2}
        node_templates:
          pool: {type: Server, count: 4}
          client: {type: Client, requirements: [{uses: {node: [pool, {$get_input: slot}]}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: pool, target_index: 2}]}}}
    rejects:
      - {id: negative, clauses: [tosca-2.0/8.5.1/node-index], replace: "default: 2", with: "default: -1", needs: [resolve], why: the index evaluates to -1}
      - {id: string, clauses: [tosca-2.0/8.5.1/node-index], replace: "integer, default: 2", with: "string, default: two", needs: [resolve], why: the index evaluates to a string}

  - id: tosca-2.0/cardinality/matched-pairs
    title: Each source targets the node of its own index
    clauses: [tosca-2.0/14.3.4/index-per-source]
    after: [tosca-2.0/cardinality/index]
    values_after: [tosca-2.0/cardinality/index/value]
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
          client: {type: Client, count: 3, requirements: [{uses: {node: [pool, $node_index]}}]}
    graph:
      nodes:
        client:
          - relationships: [{requirement: uses, target: pool, target_index: 0}]
          - relationships: [{requirement: uses, target: pool, target_index: 1}]
          - relationships: [{requirement: uses, target: pool, target_index: 2}]
    rejects:
      - {id: one-source-too-many, clauses: [tosca-2.0/8.5.2/node-index-matched], replace: "Client, count: 3", with: "Client, count: 4", why: the fourth source has no target of its index}
    accepts:
      - id: reversed
        replace: $node_index
        with: "{$difference: [2, $node_index]}"
        graph:
          nodes:
            client:
              - relationships: [{requirement: uses, target: pool, target_index: 2}]
              - relationships: [{requirement: uses, target: pool, target_index: 1}]
              - relationships: [{requirement: uses, target: pool, target_index: 0}]
      - id: cycled
        replace: $node_index
        with: "{$remainder: [$node_index, 2]}"
        also: [{replace: "Server, count: 3", with: "Server, count: 2"}]
        graph:
          nodes:
            client:
              - relationships: [{requirement: uses, target: pool, target_index: 0}]
              - relationships: [{requirement: uses, target: pool, target_index: 1}]
              - relationships: [{requirement: uses, target: pool, target_index: 0}]
      - id: optional-leftover
        after: [tosca-2.0/requirements/optional-unfulfilled]
        replace: "$node_index]"
        with: "$node_index], optional: true"
        also: [{replace: "Server, count: 3", with: "Server, count: 2"}]
        graph: {nodes: {client: [{}, {}, {relationships: []}]}}
    observes:
      - {id: short-form, clauses: [tosca-2.0/8.5.2/short-form-index], replace: "{node: [pool, $node_index]}", with: "[pool, $node_index]"}

  - id: tosca-2.0/cardinality/ring
    title: The nodes of one template target each other
    clauses: [tosca-2.0/14.3.4/index-per-source]
    after: [tosca-2.0/cardinality/matched-pairs]
    values_after: [tosca-2.0/cardinality/matched-pairs/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Peer:
          capabilities: {service: Service}
          requirements:
          - next: {capability: Service, relationship: Uses}
      service_template:
        inputs:
          order: {type: list, entry_schema: {type: integer}, default: [2, 0, 1]}
        node_templates:
          peer:
            type: Peer
            count: 3
            requirements: [{next: {node: [peer, {$get_input: [order, $node_index]}]}}]
    graph:
      nodes:
        peer:
          - relationships: [{requirement: next, target: peer, target_index: 2}]
          - relationships: [{requirement: next, target: peer, target_index: 0}]
          - relationships: [{requirement: next, target: peer, target_index: 1}]

  - id: tosca-2.0/cardinality/relationship-index
    title: Each relationship takes its own target and its own entry of a list
    clauses: [tosca-2.0/14.3.6/values-per-relationship]
    after: [tosca-2.0/cardinality/count, tosca-2.0/requirements/count]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types:
        Uses: {properties: {weight: {type: integer}}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        inputs:
          weights: {type: list, entry_schema: {type: integer}, default: [70, 20, 10]}
        node_templates:
          pool: {type: Server, count: 3}
          client:
            type: Client
            requirements:
            - uses:
                node: pool
                count: 2
                relationship: {type: Uses, properties: {weight: {$get_input: [weights, $relationship_index]}}}
    graph: {nodes: {client: {relationships: [{requirement: uses, properties: {weight: 70}}, {requirement: uses, properties: {weight: 20}}]}}}
    accepts:
      - id: as-target-index
        after: [tosca-2.0/cardinality/index]
        replace: "node: pool"
        with: "node: [pool, $relationship_index]"
        graph:
          nodes:
            client:
              relationships:
                - {requirement: uses, target: pool, target_index: 0, properties: {weight: 70}}
                - {requirement: uses, target: pool, target_index: 1, properties: {weight: 20}}
      - id: per-source
        replace: "type: Client"
        with: "type: Client\n      count: 2"
        graph:
          nodes:
            client:
              - relationships: [{requirement: uses, properties: {weight: 70}}, {requirement: uses, properties: {weight: 20}}]
              - relationships: [{requirement: uses, properties: {weight: 70}}, {requirement: uses, properties: {weight: 20}}]
