# 8.4.1: a derived node type refines a requirement.
spec: tosca-2.0
values_after: [tosca-2.0/requirements/one-target/value]
cases:
  - id: tosca-2.0/requirements/refined-capability
    title: A refined requirement keeps its capability type or narrows it
    clauses: [tosca-2.0/8.4.1/capability-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Feature: {}
        Service: {derived_from: Feature}
        Web: {derived_from: Service}
        Secure: {derived_from: Web}
        Storage: {}
      relationship_types: {Uses: {}}
      node_types:
        Base: {requirements: [{uses: {capability: Service, relationship: Uses}}]}
        Plain: {derived_from: Base}
        Client:
          derived_from: Base
          requirements: [{uses: {capability: Web, relationship: Uses}}]
    rejects:
      - {id: unrelated, replace: "capability: Web", with: "capability: Storage", why: Storage does not derive from Service}
      - {id: ancestor, replace: "capability: Web", with: "capability: Feature", why: Feature is the parent of Service}
      - {id: past-parent, replace: "Base\n    requirements: [{uses: {capability: Web", with: "Plain\n    requirements: [{uses: {capability: Storage", why: the parent inherits a requirement for a Service}
      - {id: widened-again, replace: "{derived_from: Base}", with: "{derived_from: Client, requirements: [{uses: {capability: Service, relationship: Uses}}]}", why: the parent has narrowed the capability to Web}
    accepts:
      - {id: same, replace: "capability: Web", with: "capability: Service"}
      - {id: derived-twice, replace: "capability: Web", with: "capability: Secure"}

  - id: tosca-2.0/requirements/refined-to-name
    title: A refinement may narrow a capability type to one named capability
    clauses: [tosca-2.0/8.4.1/capability-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}, Storage: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {front: Service, disk: Storage}}
        Base: {requirements: [{uses: {capability: Service, node: Server, relationship: Uses}}]}
        Client:
          derived_from: Base
          requirements: [{uses: {capability: front, node: Server, relationship: Uses}}]
    rejects:
      - {id: other-type, replace: "capability: front", with: "capability: disk", why: disk is a Storage and not a Service}

  - id: tosca-2.0/requirements/refined-name
    title: A capability that is given by name stays as it is
    clauses: [tosca-2.0/8.4.1/capability-name-unchanged]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {front: Service, back: Service}}
        Mirror: {derived_from: Server}
        Base: {requirements: [{uses: {capability: front, node: Server, relationship: Uses}}]}
        Client:
          derived_from: Base
          requirements: [{uses: {capability: front, node: Mirror, relationship: Uses}}]
    rejects:
      - {id: other-name, replace: "front, node: Mirror", with: "back, node: Mirror", why: the parent names the capability front}
      - {id: its-type, replace: "front, node: Mirror", with: "Service, node: Mirror", why: the name may not give way to a type}

  - id: tosca-2.0/requirements/refined-node
    title: A refined requirement keeps its node type or narrows it
    clauses: [tosca-2.0/8.4.1/node-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {}
        Web: {derived_from: Service}
      relationship_types: {Uses: {}}
      node_types:
        Machine: {capabilities: {service: Service}}
        Server: {derived_from: Machine}
        Mirror: {derived_from: Server}
        Proxy: {capabilities: {service: Service}}
        Base: {requirements: [{uses: {capability: Service, node: Server, relationship: Uses}}]}
        Client:
          derived_from: Base
          requirements: [{uses: {capability: Service, node: Mirror, relationship: Uses}}]
    rejects:
      - {id: unrelated, replace: "node: Mirror", with: "node: Proxy", why: Proxy does not derive from Server}
      - {id: ancestor, replace: "node: Mirror", with: "node: Machine", why: Machine is the parent of Server}
      - {id: lacks-narrowed-capability, clauses: [tosca-2.0/8.4/node-has-capability], replace: "Service, node: Mirror", with: "Web, node: Mirror", why: Mirror has no Web}
      - {id: inherited-node-lacks-capability, clauses: [tosca-2.0/8.4/node-has-capability], replace: "Service, node: Mirror", with: Web, why: the inherited node type has no Web}
    accepts:
      - {id: same, replace: "node: Mirror", with: "node: Server"}
      - {id: parent-has-none, replace: "node: Server, ", with: "", also: [{replace: "node: Mirror", with: "node: Proxy"}]}

  - id: tosca-2.0/requirements/refined-relationship
    title: A refined requirement keeps its relationship type or narrows it
    clauses: [tosca-2.0/8.4.1/relationship-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types:
        Link: {}
        Uses: {derived_from: Link}
        Calls: {derived_from: Uses}
        Owns: {}
      node_types:
        Base: {requirements: [{uses: {capability: Service, relationship: Uses}}]}
        Client:
          derived_from: Base
          requirements: [{uses: {capability: Service, relationship: {type: Calls}}}]
    rejects:
      - {id: unrelated, replace: "type: Calls", with: "type: Owns", why: Owns does not derive from Uses}
      - {id: ancestor, replace: "type: Calls", with: "type: Link", why: Link is the parent of Uses}
      - {id: short-form, replace: "{type: Calls}", with: Owns, why: Owns does not derive from Uses}
    accepts:
      - {id: same, replace: "type: Calls", with: "type: Uses"}

  - id: tosca-2.0/requirements/refined-range
    title: A refined count range lies within the inherited one
    clauses: [tosca-2.0/8.4.1/count-range-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Base: {requirements: [{uses: {capability: Service, relationship: Uses, count_range: [1, 4]}}]}
        Client:
          derived_from: Base
          requirements: [{uses: {capability: Service, relationship: Uses, count_range: [2, 3]}}]
    rejects:
      - {id: below, replace: "[2, 3]", with: "[0, 3]", why: the lower bound drops below 1}
      - {id: above, replace: "[2, 3]", with: "[2, 5]", why: the upper bound rises above 4}
      - {id: apart, replace: "[2, 3]", with: "[5, 6]", why: the range lies above the parent's}
      - {id: unbounded, replace: "[2, 3]", with: "[2, UNBOUNDED]", why: the parent's upper bound is 4}
      - {id: below-unbounded-parent, replace: "[1, 4]", with: "[3, UNBOUNDED]", why: the lower bound drops below 3}
      - id: past-parent
        replace: "  Client:\n    derived_from: Base"
        with: "  Plain: {derived_from: Base, requirements: [{uses: {capability: Service, relationship: Uses}}]}\n  Client:\n    derived_from: Plain"
        also: [{replace: "[2, 3]", with: "[2, 5]"}]
        why: the parent inherits an upper bound of 4
    accepts:
      - {id: same, replace: "[2, 3]", with: "[1, 4]"}
      - {id: both-unbounded, replace: "[1, 4]", with: "[1, UNBOUNDED]", also: [{replace: "[2, 3]", with: "[2, UNBOUNDED]"}]}
      - {id: bounded-under-unbounded, replace: "[1, 4]", with: "[1, UNBOUNDED]"}
      - {id: within-default, replace: ", count_range: [1, 4]", with: "", also: [{replace: "[2, 3]", with: "[0, 9]"}]}

  - id: tosca-2.0/requirements/refinement-inherits
    title: A refinement keeps the keynames that it leaves out
    clauses: [tosca-2.0/8.4.1/keynames-inherited]
    values_after: [tosca-2.0/requirements/named-target/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}, Storage: {}}
      relationship_types:
        Uses: {}
        Calls: {derived_from: Uses}
      node_types:
        Server: {capabilities: {disk: Storage, front: Service, tape: Storage}}
        Proxy: {capabilities: {front: Service}}
        Base:
          requirements:
          - uses: {capability: Service, node: Server, relationship: Uses, count_range: [0, 2]}
        Client:
          derived_from: Base
          requirements:
          - uses: {count_range: [0, 1]}
      service_template:
        node_templates:
          s1: {type: Server}
          s2: {type: Server}
          s3: {type: Server}
          proxy: {type: Proxy}
          client: {type: Client, requirements: [{uses: s2}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: s2, capability: front, type: Uses}]}}}
    rejects:
      - {id: node-kept, clauses: [tosca-2.0/8.5.2/node-template-compatible], replace: "uses: s2", with: "uses: proxy", why: the inherited node type is Server}
      - {id: range-narrowed, clauses: [tosca-2.0/8.5.4/count-sum-maximum], replace: "{uses: s2}", with: "{uses: s1}, {uses: s2}", why: the refinement allows one relationship}
      - {id: range-kept, clauses: [tosca-2.0/8.5.4/count-sum-maximum], replace: "{uses: s2}", with: "{uses: s1}, {uses: s2}, {uses: s3}", also: [{replace: "{count_range: [0, 1]}", with: "{node: Server}"}], why: the inherited range allows two relationships}
    accepts:
      - id: relationship-only
        replace: "{count_range: [0, 1]}"
        with: "{relationship: Calls}"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s2, capability: front, type: Calls}]}}}
      - id: parent-unchanged
        replace: "{count_range: [0, 1]}"
        with: "{count_range: [0, 1], relationship: Calls}"
        also: [{replace: "Client, requirements: [{uses: s2}]", with: "Base, requirements: [{uses: s1}, {uses: s2}]"}]
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s1, type: Uses}, {requirement: uses, target: s2, type: Uses}]}}}

  - id: tosca-2.0/requirements/refinement-narrows-choice
    title: Fulfilment follows the refined requirement
    clauses: [tosca-2.0/8.4.1/capability-refined]
    after: [tosca-2.0/requirements/dangling]
    values_after: [tosca-2.0/requirements/dangling/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {}
        Web: {derived_from: Service}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Site: {capabilities: {service: Web}}
        Base: {requirements: [{uses: {capability: Service, relationship: Uses}}]}
        Client:
          derived_from: Base
          requirements: [{uses: {capability: Web, relationship: Uses}}]
      service_template:
        node_templates:
          s1: {type: Server}
          s2: {type: Site}
          s3: {type: Server}
          client: {type: Client, requirements: [{uses: {directives: [internal]}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}
    accepts:
      - {id: by-node, clauses: [tosca-2.0/8.4.1/node-refined], replace: "capability: Web", with: "capability: Service, node: Site", graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}}
