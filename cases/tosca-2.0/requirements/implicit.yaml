# 8.5.4: the assignment that a lower bound above zero implies.
#
# An implicit assignment has no directives, so a processor may look for its target in another service alone. These cases
# therefore score only its failure, which is the same in either scope, and observe its success.
spec: tosca-2.0
values_after: [tosca-2.0/requirements/one-target/value]
cases:
  - id: tosca-2.0/requirements/implicit
    title: A requirement that needs a relationship fails without a candidate
    clauses: [tosca-2.0/8.5.4/implicit-assignment]
    values_after: [tosca-2.0/requirements/named-target/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses, count_range: [0, 1]}
        Browser: {derived_from: Client}
      service_template:
        node_templates:
          client: {type: Client}
    rejects:
      - {id: no-candidate, replace: "[0, 1]", with: "[1, 1]", why: "the implicit assignment is mandatory, and no node has a Service"}
      - {id: inherited, replace: "[0, 1]", with: "[1, 1]", also: [{replace: "{type: Client}", with: "{type: Browser}"}], why: "the inherited requirement is mandatory, and no node has a Service"}
      - id: raised-by-refinement
        replace: "{derived_from: Client}"
        with: "{derived_from: Client, requirements: [{uses: {capability: Service, relationship: Uses, count_range: [1, 1]}}]}"
        also: [{replace: "{type: Client}", with: "{type: Browser}"}]
        after: [tosca-2.0/requirements/refined-range]
        why: "the refined requirement is mandatory, and no node has a Service"
    accepts:
      - {id: not-for-zero, replace: "    client:", with: "    server: {type: Server}\n    client:", graph: {nodes: {client: {relationships: []}}}}
      - id: not-beside-explicit
        clauses: [tosca-2.0/8.5.4/count-sum-minimum]
        replace: "[0, 1]"
        with: "[1, 2]"
        also: [{replace: "client: {type: Client}", with: "s1: {type: Server}\n    s2: {type: Server}\n    client: {type: Client, requirements: [{uses: s2}]}"}]
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}
    observes:
      - {id: candidate-in-service, clauses: [tosca-2.0/8.5.2/directive-default], replace: "[0, 1]", with: "[1, 1]", also: [{replace: "    client:", with: "    server: {type: Server}\n    client:"}]}

  - id: tosca-2.0/requirements/implicit-parses
    title: Leaving out a mandatory requirement is no fault of the file
    clauses: [tosca-2.0/8.5.4/implicit-assignment]
    validate_only: true
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses, count_range: [1, 1]}
      service_template:
        node_templates:
          s1: {type: Server}
          s2: {type: Server}
          client: {type: Client}
    accepts:
      - {id: several, replace: "[1, 1]", with: "[2, 3]"}
    observes:
      - {id: selected-above-range, clauses: [tosca-2.0/8.5.4/selected-node-counts], replace: "{type: Client}", with: "{type: Client, directives: [select], requirements: [{uses: s1}, {uses: s2}]}"}
      - {id: selected-below-range, clauses: [tosca-2.0/8.5.4/selected-node-counts], replace: "{type: Client}", with: "{type: Client, directives: [select], requirements: [{uses: s1}]}", also: [{replace: "[1, 1]", with: "[2, 3]"}]}

  - id: tosca-2.0/requirements/implicit-node
    title: An implicit assignment keeps the definition's node type
    clauses: [tosca-2.0/8.5.4/implicit-assignment]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Proxy: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, node: Server, relationship: Uses, count_range: [0, 1]}
      service_template:
        node_templates:
          proxy: {type: Proxy}
          client: {type: Client}
    rejects:
      - {id: other-type, clauses: [tosca-2.0/8.5.4/implicit-keynames], replace: "[0, 1]", with: "[1, 1]", why: the only node with a Service is not a Server}

  - id: tosca-2.0/requirements/implicit-filter
    title: An implicit assignment keeps the definition's node filter
    clauses: [tosca-2.0/8.5.4/implicit-assignment]
    after: [tosca-2.0/requirements/constant-filter]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses:
              capability: Service
              node: Server
              relationship: Uses
              count_range: [0, 1]
              node_filter: {$equal: [1, 2]}
      service_template:
        node_templates:
          server: {type: Server}
          client: {type: Client}
    rejects:
      - {id: filtered-out, clauses: [tosca-2.0/8.5.4/implicit-keynames], replace: "[0, 1]", with: "[1, 1]", why: the only Server fails the filter}

  - id: tosca-2.0/requirements/implicit-count
    title: An implicit assignment asks for as many relationships as the lower bound
    clauses: [tosca-2.0/8.6/definition-filter]
    after: [tosca-2.0/requirements/constant-filter, tosca-2.0/functions/relationship-index-single]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses:
              capability: Service
              relationship: Uses
              count_range: [1, 3]
              node_filter: {$equal: [$relationship_index, 0]}
      service_template:
        node_templates:
          s1: {type: Server}
          s2: {type: Server}
          client: {type: Client, requirements: [{uses: s1}]}
    rejects:
      - id: second-unfulfilled
        clauses: [tosca-2.0/8.5.4/implicit-count]
        replace: "[1, 3]"
        with: "[2, 3]"
        also: [{replace: ", requirements: [{uses: s1}]", with: ""}]
        why: "two relationships are needed, and the filter admits only the first"
