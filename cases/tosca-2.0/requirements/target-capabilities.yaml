# 8.5: how an assignment names its target capability.
spec: tosca-2.0
values_after: [tosca-2.0/requirements/one-target/value]
cases:
  - id: tosca-2.0/requirements/by-capability-name
    title: An assignment picks a capability by name
    clauses: [tosca-2.0/8.5.2/capability-name-matched]
    values_after: [tosca-2.0/requirements/named-target/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Feature: {}
        Service: {derived_from: Feature}
        Web: {derived_from: Service}
        Storage: {}
      relationship_types: {Uses: {}}
      node_types:
        Server:
          capabilities: {back: Service, front: Service, side: Web, disk: Storage, misc: Feature}
        Proxy: {capabilities: {relay: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          proxy: {type: Proxy}
          server: {type: Server}
          client: {type: Client, requirements: [{uses: {node: server, capability: front}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: server, capability: front}]}}}
    rejects:
      - {id: list, clauses: [tosca-2.0/8.5.1/capability], replace: "capability: front", with: "capability: [front]", why: the capability is a list}
      - {id: unknown, clauses: [tosca-2.0/8.5.2/capability-exists], replace: "capability: front", with: "capability: top", why: no capability or type is called top}
      - {id: of-other-node, clauses: [tosca-2.0/8.5.2/capability-exists], replace: "capability: front", with: "capability: relay", why: the target has no capability relay}
      - {id: unrelated, clauses: [tosca-2.0/8.5.2/capability-name-compatible], replace: "capability: front", with: "capability: disk", why: disk is not a Service}
      - {id: ancestor, clauses: [tosca-2.0/8.5.2/capability-name-compatible], replace: "capability: front", with: "capability: misc", why: misc is a Feature but not a Service}
    accepts:
      - {id: derived, replace: "capability: front", with: "capability: side", graph: {nodes: {client: {relationships: [{requirement: uses, target: server, capability: side}]}}}}
      - id: with-node-type
        after: [tosca-2.0/requirements/assignment-node-choice]
        replace: "node: server"
        with: "node: Server, directives: [internal]"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: server, capability: front}]}}}
      - id: two-names
        replace: "capability: front}}"
        with: "capability: front}}, {uses: {node: proxy, capability: relay}}"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: server, capability: front}, {requirement: uses, target: proxy, capability: relay}]}}}
    observes:
      - {id: named-like-type, clauses: [tosca-2.0/8.5.2/capability-name-clash], replace: "back: Service", with: "Storage: Service", also: [{replace: "capability: front", with: "capability: Storage"}]}

  - id: tosca-2.0/requirements/by-capability-type
    title: An assignment picks a capability by type
    clauses: [tosca-2.0/8.5.2/capability-type-matched]
    values_after: [tosca-2.0/requirements/named-target/value]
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
        Server: {capabilities: {back: Service, front: Web, side: Service, disk: Storage}}
        Proxy: {capabilities: {relay: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          s1: {type: Proxy}
          s2: {type: Server}
          s3: {type: Proxy}
          client: {type: Client, requirements: [{uses: {node: s2, capability: Web}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: s2, capability: front}]}}}
    rejects:
      - {id: unrelated, clauses: [tosca-2.0/8.5.2/capability-type-compatible], replace: "capability: Web", with: "capability: Storage", why: Storage does not derive from Service}
      - {id: ancestor, clauses: [tosca-2.0/8.5.2/capability-type-compatible], replace: "s2, capability: Web", with: "s1, capability: Feature", why: Feature is the parent of Service}
      - {id: target-lacks-it, clauses: [tosca-2.0/8.5.2/node-has-capability], replace: "node: s2", with: "node: s1", why: the target has a Service but no Web}
    accepts:
      - {id: derived, replace: "front: Web", with: "front: Secure", graph: {nodes: {client: {relationships: [{requirement: uses, target: s2, capability: front}]}}}}
      - {id: same, clauses: [tosca-2.0/8.5.2/capability-type-compatible], replace: "s2, capability: Web", with: "s1, capability: Service"}
      - id: picks-the-node
        after: [tosca-2.0/requirements/dangling]
        replace: "node: s2"
        with: "directives: [internal]"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s2, capability: front}]}}}

  - id: tosca-2.0/requirements/defined-capability-name
    title: A definition that names a capability fixes it for every assignment
    clauses: [tosca-2.0/8.4/capability-name-matched]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {back: Service, front: Service, side: Service}}
        Client:
          requirements:
          - uses: {capability: front, node: Server, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{uses: {node: server}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: server, capability: front}]}}}
    rejects:
      - {id: other-name, clauses: [tosca-2.0/8.5.2/capability-name-unchanged], replace: "node: server", with: "node: server, capability: back", after: [tosca-2.0/requirements/by-capability-name], why: the definition names the capability front}
      - {id: its-type, clauses: [tosca-2.0/8.5.2/capability-name-unchanged], replace: "node: server", with: "node: server, capability: Service", after: [tosca-2.0/requirements/by-capability-type], why: the name may not give way to a type}
    accepts:
      - {id: same-name, clauses: [tosca-2.0/8.5.2/capability-name-unchanged], replace: "node: server", with: "node: server, capability: front"}
      - id: dangling
        after: [tosca-2.0/requirements/dangling]
        replace: "node: server"
        with: "directives: [internal]"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: server, capability: front}]}}}
