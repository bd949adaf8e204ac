# Counts and filters that read a value at the end of a long chain, which is written after them.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/graph/value, tosca-2.0/functions/get-property-chain/value]
cases:
  - id: tosca-2.0/cardinality/late-value
    title: A count waits for a chain of ten properties
    clauses: [tosca-2.0/14.1/count-function]
    after: [tosca-2.0/functions/path-self]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server:
          properties: {size: {type: integer, default: 1}}
          capabilities: {service: Service}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
        Chain:
          properties:
            p1: {type: integer, default: {$get_property: [SELF, p2]}}
            p2: {type: integer, default: {$get_property: [SELF, p3]}}
            p3: {type: integer, default: {$get_property: [SELF, p4]}}
            p4: {type: integer, default: {$get_property: [SELF, p5]}}
            p5: {type: integer, default: {$get_property: [SELF, p6]}}
            p6: {type: integer, default: {$get_property: [SELF, p7]}}
            p7: {type: integer, default: {$get_property: [SELF, p8]}}
            p8: {type: integer, default: {$get_property: [SELF, p9]}}
            p9: {type: integer, default: {$get_property: [SELF, p10]}}
            p10: {type: integer, default: 2}
      service_template:
        node_templates:
          client: {type: Client}
          pool: {type: Server, count: {$get_property: [chain, p1]}}
          chain: {type: Chain}
    graph: {nodes: {pool: [{}, {}]}, node_count: 4}
    accepts:
      - id: relationship-count
        clauses: [tosca-2.0/14.3.2/count-function]
        replace: "count: {$get_property: [chain, p1]}"
        with: "count: 3"
        also: [{replace: "{type: Client}", with: "{type: Client, requirements: [{uses: {node: pool, count: {$get_property: [chain, p1]}}}]}"}]
        graph: {nodes: {client: {}}, relationship_count: 2}
      - id: filter
        clauses: [tosca-2.0/8.6/definition-filter]
        after: [tosca-2.0/requirements/definition-filter]
        replace: "count: {$get_property: [chain, p1]}}"
        with: "count: 3}\n    large: {type: Server, properties: {size: {$get_property: [chain, p1]}}}"
        also:
          - {replace: "relationship: Uses}", with: "relationship: Uses, node_filter: {$equal: [{$get_property: [SELF, TARGET, size]}, 2]}}"}
          - {replace: "{type: Client}", with: "{type: Client, requirements: [{uses: {directives: [internal]}}]}"}
        graph: {nodes: {client: {relationships: [{requirement: uses, target: large}]}}}
