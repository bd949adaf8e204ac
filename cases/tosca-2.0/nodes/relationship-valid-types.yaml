# 7.3: the lists that limit where a relationship type may be used.
spec: tosca-2.0
values_after: [tosca-2.0/requirements/dangling/value]
cases:
  - id: tosca-2.0/nodes/valid-capabilities
    title: valid_capability_types lists capability types
    clauses: [tosca-2.0/7.3/valid-capability-types, tosca-2.0/7.3/valid-capability-types-exist]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}, Storage: {}}
      node_types: {Server: {}}
      relationship_types:
        Uses: {valid_capability_types: [Service, Storage]}
    rejects:
      - {id: string, clauses: [tosca-2.0/7.3/valid-capability-types], replace: "[Service, Storage]", with: Service, why: the value is not a list}
      - {id: nested-list, clauses: [tosca-2.0/7.3/valid-capability-types], replace: "Storage]", with: "[Storage]]", why: an entry is a list}
      - {id: unknown, clauses: [tosca-2.0/7.3/valid-capability-types-exist], replace: "Storage]", with: "Queue]", why: no type is called Queue}
      - {id: node-type, clauses: [tosca-2.0/7.3/valid-capability-types-exist], replace: "[Service,", with: "[Server,", why: Server is a node type}
      - {id: earlier-keyname, clauses: [tosca-2.0/7.3/keynames], replace: valid_capability_types, with: valid_target_types, why: valid_target_types is not a keyname of TOSCA 2.0}
    observes:
      - {id: empty, clauses: [tosca-2.0/7.3/empty-type-list], replace: "[Service, Storage]", with: "[]"}

  - id: tosca-2.0/nodes/valid-capabilities-refined
    title: A derived relationship type only narrows valid_capability_types
    clauses: [tosca-2.0/7.3/valid-capability-types-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Feature: {}
        Service: {derived_from: Feature}
        Web: {derived_from: Service}
        Secure: {derived_from: Web}
        Storage: {}
        Queue: {}
      relationship_types:
        Link: {valid_capability_types: [Service, Storage]}
        Plain: {derived_from: Link}
        Uses: {derived_from: Link, valid_capability_types: [Storage]}
    rejects:
      - {id: unrelated, replace: "[Storage]", with: "[Queue]", why: Queue is not in the parent's list}
      - {id: extended, replace: "[Storage]", with: "[Service, Storage, Queue]", why: Queue is added to the parent's list}
      - {id: ancestor, replace: "[Storage]", with: "[Feature]", why: Feature is wider than Service}
      - {id: past-parent, replace: "Link, valid_capability_types: [Storage]", with: "Plain, valid_capability_types: [Queue]", why: the parent inherits a list without Queue}
      - id: widened-again
        replace: "Plain: {derived_from: Link}"
        with: "Plain: {derived_from: Uses, valid_capability_types: [Service]}"
        why: the parent has narrowed the list to Storage
    accepts:
      - {id: same, replace: "[Storage]", with: "[Storage, Service]"}
      - {id: derived, replace: "[Storage]", with: "[Web]"}
      - {id: derived-twice, replace: "[Storage]", with: "[Secure]"}
      - {id: parent-has-none, replace: "{valid_capability_types: [Service, Storage]}", with: "{}"}

  - id: tosca-2.0/nodes/valid-capabilities-enforced
    title: A relationship reaches only the capabilities that its type allows
    clauses: [tosca-2.0/7.3/valid-capability-types-enforced]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {}
        Web: {derived_from: Service}
        Secure: {derived_from: Web}
      relationship_types:
        Link: {}
        Uses: {derived_from: Link, valid_capability_types: [Web]}
      node_types:
        Plain: {capabilities: {service: Service}}
        Server: {capabilities: {service: Web}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Link}
      service_template:
        node_templates:
          s1: {type: Plain}
          s2: {type: Server}
          s3: {type: Plain}
          client: {type: Client, requirements: [{uses: {node: s2, capability: Web, relationship: Uses}}]}
    rejects:
      - {id: other, replace: "s2, capability: Web", with: "s1, capability: Service", why: the capability is a Service but not a Web}
      - id: inherited
        replace: "s2, capability: Web, relationship: Uses"
        with: "s1, capability: Service, relationship: Calls"
        also: [{replace: "  Link: {}", with: "  Link: {}\n  Calls: {derived_from: Uses}"}]
        why: the relationship type inherits a list that allows only Web
    accepts:
      - {id: derived, replace: "{service: Web}", with: "{service: Secure}"}
      - id: chosen
        after: [tosca-2.0/requirements/dangling]
        replace: "node: s2, capability: Web"
        with: "directives: [internal]"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}

  - id: tosca-2.0/nodes/valid-targets
    title: valid_target_node_types lists node types
    clauses: [tosca-2.0/7.3/valid-target-node-types, tosca-2.0/7.3/valid-target-node-types-exist]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      node_types: {Server: {}, Disk: {}}
      relationship_types:
        Uses: {valid_target_node_types: [Server, Disk]}
    rejects:
      - {id: string, clauses: [tosca-2.0/7.3/valid-target-node-types], replace: "[Server, Disk]", with: Server, why: the value is not a list}
      - {id: nested-list, clauses: [tosca-2.0/7.3/valid-target-node-types], replace: "Disk]", with: "[Disk]]", why: an entry is a list}
      - {id: unknown, clauses: [tosca-2.0/7.3/valid-target-node-types-exist], replace: "Disk]", with: "Tape]", why: no type is called Tape}
      - {id: capability-type, clauses: [tosca-2.0/7.3/valid-target-node-types-exist], replace: "[Server,", with: "[Service,", why: Service is a capability type}
    observes:
      - {id: empty, clauses: [tosca-2.0/7.3/empty-type-list], replace: "[Server, Disk]", with: "[]"}

  - id: tosca-2.0/nodes/valid-targets-refined
    title: A derived relationship type only narrows valid_target_node_types
    clauses: [tosca-2.0/7.3/valid-target-node-types-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Machine: {}
        Server: {derived_from: Machine}
        Mirror: {derived_from: Server}
        Disk: {}
        Tape: {}
      relationship_types:
        Link: {valid_target_node_types: [Server, Disk]}
        Plain: {derived_from: Link}
        Uses: {derived_from: Link, valid_target_node_types: [Disk]}
    rejects:
      - {id: extended, replace: "[Disk]", with: "[Disk, Tape]", why: Tape is not in the parent's list}
      - {id: ancestor, replace: "[Disk]", with: "[Machine]", why: Machine is wider than Server}
      - {id: past-parent, replace: "Link, valid_target_node_types: [Disk]", with: "Plain, valid_target_node_types: [Tape]", why: the parent inherits a list without Tape}
    accepts:
      - {id: derived, replace: "[Disk]", with: "[Mirror]"}
      - {id: parent-limits-sources, replace: "{valid_target_node_types: [Server, Disk]}", with: "{valid_source_node_types: [Server]}"}

  - id: tosca-2.0/nodes/valid-targets-enforced
    title: A relationship reaches only the nodes that its type allows
    clauses: [tosca-2.0/7.3/valid-target-node-types-enforced]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types:
        Link: {valid_target_node_types: [Server]}
        Uses: {derived_from: Link}
      node_types:
        Machine: {capabilities: {service: Service}}
        Server: {derived_from: Machine}
        Mirror: {derived_from: Server}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Link}
      service_template:
        node_templates:
          s1: {type: Machine}
          s2: {type: Server}
          s3: {type: Machine}
          client: {type: Client, requirements: [{uses: s2}]}
    rejects:
      - {id: other, replace: "uses: s2", with: "uses: s1", why: the target is a Machine but not a Server}
      - {id: inherited, replace: "uses: s2", with: "uses: s1", also: [{replace: "relationship: Link", with: "relationship: Uses"}], why: the relationship type inherits a list that allows only Server}
    accepts:
      - {id: derived, replace: "{type: Server}", with: "{type: Mirror}"}
      - {id: second-entry, replace: "[Server]", with: "[Mirror, Server]"}
      - id: chosen
        after: [tosca-2.0/requirements/dangling]
        replace: "uses: s2"
        with: "uses: {directives: [internal]}"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}

  - id: tosca-2.0/nodes/valid-sources
    title: valid_source_node_types of a relationship type lists node types
    clauses: [tosca-2.0/7.3/valid-source-node-types, tosca-2.0/7.3/valid-source-node-types-exist]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Client: {}, Agent: {}}
      relationship_types:
        Uses: {valid_source_node_types: [Client, Agent]}
    rejects:
      - {id: string, clauses: [tosca-2.0/7.3/valid-source-node-types], replace: "[Client, Agent]", with: Client, why: the value is not a list}
      - {id: nested-list, clauses: [tosca-2.0/7.3/valid-source-node-types], replace: "Agent]", with: "[Agent]]", why: an entry is a list}
      - {id: unknown, clauses: [tosca-2.0/7.3/valid-source-node-types-exist], replace: "Agent]", with: "Robot]", why: no type is called Robot}
      - {id: relationship-type, clauses: [tosca-2.0/7.3/valid-source-node-types-exist], replace: "[Client,", with: "[Uses,", why: Uses is a relationship type}
    observes:
      - {id: empty, clauses: [tosca-2.0/7.3/empty-type-list], replace: "[Client, Agent]", with: "[]"}

  - id: tosca-2.0/nodes/valid-sources-refined
    title: A derived relationship type only narrows valid_source_node_types
    clauses: [tosca-2.0/7.3/valid-source-node-types-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Program: {}
        Client: {derived_from: Program}
        Browser: {derived_from: Client}
        Agent: {}
        Robot: {}
      relationship_types:
        Link: {valid_source_node_types: [Client, Agent]}
        Plain: {derived_from: Link}
        Uses: {derived_from: Link, valid_source_node_types: [Agent]}
    rejects:
      - {id: extended, replace: "[Agent]", with: "[Agent, Robot]", why: Robot is not in the parent's list}
      - {id: ancestor, replace: "[Agent]", with: "[Program]", why: Program is wider than Client}
      - {id: past-parent, replace: "Link, valid_source_node_types: [Agent]", with: "Plain, valid_source_node_types: [Robot]", why: the parent inherits a list without Robot}
    accepts:
      - {id: derived, replace: "[Agent]", with: "[Browser]"}
      - {id: parent-has-none, replace: "{valid_source_node_types: [Client, Agent]}", with: "{}"}

  - id: tosca-2.0/nodes/valid-sources-enforced
    title: A relationship starts only at the nodes that its type allows
    clauses: [tosca-2.0/7.3/valid-source-node-types-enforced]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types:
        Link: {}
        Uses: {derived_from: Link, valid_source_node_types: [Client]}
        Calls: {derived_from: Uses}
      node_types:
        Server: {capabilities: {service: Service}}
        Program:
          requirements:
          - uses: {capability: Service, relationship: Link}
        Client: {derived_from: Program}
        Browser: {derived_from: Client}
      service_template:
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{uses: {node: server, relationship: Uses}}]}
    rejects:
      - {id: other, replace: "type: Client", with: "type: Program", why: the source is a Program but not a Client}
      - {id: target-listed, replace: "[Client]", with: "[Server]", why: the list holds the target's type and not the source's}
      - {id: inherited, replace: "type: Client", with: "type: Program", also: [{replace: "relationship: Uses", with: "relationship: Calls"}], why: the relationship type inherits a list that allows only Client}
    accepts:
      - {id: derived, replace: "type: Client", with: "type: Browser"}
