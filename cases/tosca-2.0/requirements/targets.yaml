# 8.5: how an assignment names its target node.
spec: tosca-2.0
cases:
  - id: tosca-2.0/requirements/one-target
    title: An assignment gives one relationship, from its own node
    clauses: [tosca-2.0/8.5.1/count-default]
    values_after: [tosca-2.0/scaffold/graph/value]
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
          server: {type: Server}
          client: {type: Client, requirements: [{uses: server}]}
    graph:
      nodes: {client: {relationships: [{requirement: uses, target: server}]}, server: {relationships: []}}

  - id: tosca-2.0/requirements/named-target
    title: An assignment joins its node to the template that it names
    clauses: [tosca-2.0/8.5.2/node-template-matched]
    values_after: [tosca-2.0/requirements/one-target/value]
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
          s1: {type: Server}
          client: {type: Client, requirements: [{uses: s2}]}
          s2: {type: Server}
          agent: {type: Client, requirements: [{uses: s3}]}
          s3: {type: Server}
    graph:
      nodes:
        client: {relationships: [{requirement: uses, target: s2}]}
        agent: {relationships: [{requirement: uses, target: s3}]}
    rejects:
      - {id: undefined-requirement, clauses: [tosca-2.0/8.5/definition-exists], replace: "{uses: s2}", with: "{needs: s2}", why: the node type has no requirement needs}
      - {id: of-other-type, clauses: [tosca-2.0/8.5/definition-exists], replace: "s1: {type: Server}", with: "s1: {type: Server, requirements: [{uses: s2}]}", why: Server has no requirement uses}
      - {id: capability-as-requirement, clauses: [tosca-2.0/8.5/definition-exists], replace: "s1: {type: Server}", with: "s1: {type: Server, requirements: [{service: s2}]}", why: service is a capability}
      - {id: unknown, clauses: [tosca-2.0/8.5.2/short-form], replace: "uses: s2", with: "uses: s4", why: no template is called s4}
      - {id: node-type, clauses: [tosca-2.0/8.5.2/short-form], replace: "uses: s2", with: "uses: Server", why: the short form takes only a node template}
      - {id: capability-type, clauses: [tosca-2.0/8.5.2/short-form], replace: "uses: s2", with: "uses: Service", why: the short form takes only a node template}
      - {id: number, clauses: [tosca-2.0/8.5.1/keynames], replace: "uses: s2", with: "uses: 2", why: a number is no assignment}
    accepts:
      - {id: long-form, replace: "uses: s2", with: "uses: {node: s2}", graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}}
      - id: repeated
        clauses: [tosca-2.0/8.5/repeated-name]
        replace: "{uses: s2}"
        with: "{uses: s3}, {uses: s1}"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s1}, {requirement: uses, target: s3}]}}}
    observes:
      - {id: same-target-twice, clauses: [tosca-2.0/14.3.2/distinct-targets], replace: "{uses: s2}", with: "{uses: s2}, {uses: s2}"}

  - id: tosca-2.0/requirements/assignment
    title: A requirement assignment has only its own keynames, and a node that exists
    clauses: [tosca-2.0/8.5.1/keynames, tosca-2.0/8.5.1/node, tosca-2.0/8.5.2/node-exists]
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
          host: {type: Server}
          client: {type: Client, requirements: [{uses: {node: host}}]}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/8.5.1/keynames], replace: "node: host", with: "node: host, summary: Input.", why: summary is not a keyname of a requirement assignment}
      - {id: count-range, clauses: [tosca-2.0/8.5.1/keynames], replace: "node: host", with: "node: host, count_range: [1, 1]", deliberate: true, after: [tosca-2.0/requirements/count-range], why: count_range belongs to the definition}
      - {id: node-map, clauses: [tosca-2.0/8.5.1/node], replace: "node: host", with: "node: {type: Server}", why: the node is a map}
      - {id: unknown-node, clauses: [tosca-2.0/8.5.2/node-exists], replace: "node: host", with: "node: spare", why: no template or type is called spare}
      - {id: capability-type, clauses: [tosca-2.0/8.5.2/node-exists], replace: "node: host", with: "node: Service", why: Service is a capability type}
    observes:
      - id: template-named-like-type
        clauses: [tosca-2.0/8.5.2/node-name-clash]
        replace: "host: {type: Server}"
        with: "host: {type: Server}\n    Server: {type: Client}"
        also: [{replace: "node: host", with: "node: Server, directives: [internal]"}]
      - id: own-node
        clauses: [tosca-2.0/8.5/self-target]
        replace: "  Client:"
        with: "  Client:\n    capabilities: {service: Service}"
        also: [{replace: "node: host", with: "node: client"}]
      - id: own-node-as-candidate
        clauses: [tosca-2.0/8.5/self-target]
        replace: "  Client:"
        with: "  Client:\n    capabilities: {service: Service}"
        also: [{replace: "node: host", with: "node: Client, directives: [internal]"}]
      - {id: occurrences, clauses: [tosca-2.0/8.2/occurrences], replace: "node: host", with: "node: host, occurrences: 1"}

  - id: tosca-2.0/requirements/target-template
    title: A named template is of the definition's node type
    clauses: [tosca-2.0/8.5.2/node-template-compatible]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Machine: {capabilities: {service: Service}}
        Server: {derived_from: Machine}
        Mirror: {derived_from: Server}
        Proxy: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, node: Server, relationship: Uses}
      service_template:
        node_templates:
          host: {type: Server}
          other: {type: Proxy}
          client: {type: Client, requirements: [{uses: host}]}
    rejects:
      - {id: unrelated, replace: "uses: host", with: "uses: other", why: a Proxy is not a Server}
      - {id: ancestor, replace: "{type: Server}", with: "{type: Machine}", why: Machine is the parent of Server}
      - {id: long-form, replace: "uses: host", with: "uses: {node: other}", why: a Proxy is not a Server}
      - {id: with-index, replace: "uses: host", with: "uses: {node: [other, 0]}", after: [tosca-2.0/cardinality/index], why: a Proxy is not a Server}
    accepts:
      - {id: derived, replace: "{type: Server}", with: "{type: Mirror}"}

  - id: tosca-2.0/requirements/target-capability
    title: A named template has the capability that is required
    clauses: [tosca-2.0/8.5.2/node-has-capability]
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
        Server: {capabilities: {disk: Storage, front: Service, tape: Storage}}
        Proxy: {capabilities: {relay: Service}}
        Box: {}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          host: {type: Server}
          proxy: {type: Proxy}
          box: {type: Box}
          client: {type: Client, requirements: [{uses: host}]}
    rejects:
      - {id: none, replace: "uses: host", with: "uses: box", why: the target has no capabilities}
      - {id: unrelated, replace: "front: Service", with: "front: Storage", why: the target has only Storage capabilities}
      - {id: ancestor, replace: "front: Service", with: "front: Feature", why: a Feature is not a Service}
      - {id: node-type, replace: "uses: host", with: "uses: {node: Box}", deliberate: true, after: [tosca-2.0/requirements/assignment-node-choice], why: Box has no capabilities}
    accepts:
      - id: found-among-others
        clauses: [tosca-2.0/8.4/capability-type-matched]
        replace: "uses: host"
        with: "uses: {node: host}"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: host, capability: front}]}}}
      - id: derived
        clauses: [tosca-2.0/8.4/capability-type-matched]
        replace: "front: Service"
        with: "front: Web"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: host, capability: front}]}}}
    observes:
      - {id: two-fit, clauses: [tosca-2.0/8.5/capability-ambiguous], replace: "tape: Storage", with: "back: Service"}

  - id: tosca-2.0/requirements/dangling
    title: An assignment with no node is fulfilled by a node that has the capability
    clauses: [tosca-2.0/8.4/capability-type-matched, tosca-2.0/8.5.2/directive-internal]
    values_after: [tosca-2.0/requirements/one-target/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}, Storage: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Disk: {capabilities: {service: Storage}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          s1: {type: Disk}
          s2: {type: Server}
          s3: {type: Disk}
          client: {type: Client, requirements: [{uses: {directives: [internal]}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: s2, capability: service}]}}}
    rejects:
      - {id: no-candidate, clauses: [tosca-2.0/8.5.2/mandatory-fulfilled], replace: "{type: Server}", with: "{type: Disk}", why: no node has a Service}
      - {id: external-only, clauses: [tosca-2.0/8.5.2/directive-internal], replace: "[internal]", with: "[external]", why: the only Service is within the service}
      - {id: directives-string, clauses: [tosca-2.0/8.5.1/directives], replace: "[internal]", with: internal, why: directives is a string}
      - {id: directives-nested, clauses: [tosca-2.0/8.5.1/directives], replace: "[internal]", with: "[internal, [external]]", why: an entry is a list}
      - {id: unknown-directive, clauses: [tosca-2.0/8.5.2/directive-values], replace: "[internal]", with: "[internal, local]", why: local is not a directive}
      - {id: node-directive, clauses: [tosca-2.0/8.5.2/directive-values], replace: "[internal]", with: "[select, internal]", why: select is a directive of node templates}
    accepts:
      - id: derived-capability
        clauses: [tosca-2.0/8.4/capability-type-matched]
        replace: "Storage: {}}"
        with: "Storage: {}, Web: {derived_from: Service}}"
        also: [{replace: "{service: Service}", with: "{service: Web}"}]
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}
      - id: not-parent-capability
        clauses: [tosca-2.0/8.4/capability-type-matched]
        replace: "{Service: {}, Storage: {}}"
        with: "{Storage: {}, Service: {derived_from: Storage}}"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}
      - id: one-of-two
        clauses: [tosca-2.0/8.5.1/count-default]
        replace: "s3: {type: Disk}"
        with: "s3: {type: Server}"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: !any-of [s2, s3]}]}}}
      - {id: external-first, clauses: [tosca-2.0/8.5.2/directive-internal], replace: "[internal]", with: "[external, internal]", graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}}
      - {id: external-second, clauses: [tosca-2.0/8.5.2/directive-internal], replace: "[internal]", with: "[internal, external]", graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}}
    observes:
      - {id: no-directives, clauses: [tosca-2.0/8.5.2/directive-default], replace: "{directives: [internal]}", with: "{capability: Service}", needs: [resolve]}

  - id: tosca-2.0/requirements/candidates
    title: Several nodes can fulfil one assignment
    clauses: [tosca-2.0/8.5.2/directive-internal]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server:
          properties: {label: {type: string}}
          capabilities: {service: Service}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          m: {type: Server, properties: {label: declared-first}}
          a: {type: Server, properties: {label: named-first}}
          k: {type: Server, properties: {label: declared-last}}
          client: {type: Client, requirements: [{uses: {directives: [internal]}}]}
    observes:
      - id: choice
        clauses: [tosca-2.0/8.5/candidate-choice]
        replace: "  node_templates:"
        with: "  outputs:\n    target: {type: string, value: {$get_property: [client, RELATIONSHIP, uses, 0, TARGET, label]}}\n  node_templates:"
        record: [target]

  - id: tosca-2.0/requirements/definition-node-choice
    title: The definition's node type narrows the candidates
    clauses: [tosca-2.0/8.4/node-matched]
    after: [tosca-2.0/requirements/dangling]
    values_after: [tosca-2.0/requirements/dangling/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Machine: {capabilities: {service: Service}}
        Server: {derived_from: Machine}
        Mirror: {derived_from: Server}
        Client:
          requirements:
          - uses: {capability: Service, node: Server, relationship: Uses}
      service_template:
        node_templates:
          s1: {type: Machine}
          s2: {type: Server}
          s3: {type: Machine}
          client: {type: Client, requirements: [{uses: {directives: [internal]}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}
    accepts:
      - {id: derived, replace: "{type: Server}", with: "{type: Mirror}", graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}}

  - id: tosca-2.0/requirements/assignment-node-choice
    title: The assignment's node type narrows the candidates
    clauses: [tosca-2.0/8.5.2/node-type-matched]
    after: [tosca-2.0/requirements/dangling]
    values_after: [tosca-2.0/requirements/dangling/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Machine: {capabilities: {service: Service}}
        Server: {derived_from: Machine}
        Mirror: {derived_from: Server}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          s1: {type: Machine}
          s2: {type: Server}
          s3: {type: Machine}
          client: {type: Client, requirements: [{uses: {node: Server, directives: [internal]}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}
    accepts:
      - {id: derived, replace: "{type: Server}", with: "{type: Mirror}", graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}}
      - {id: narrower-than-definition, replace: "Service, relationship", with: "Service, node: Machine, relationship", graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}}
    rejects:
      - {id: no-such-node, clauses: [tosca-2.0/8.5.2/mandatory-fulfilled], replace: "node: Server", with: "node: Mirror", why: no node is a Mirror}

  - id: tosca-2.0/requirements/target-type
    title: An assignment's node type is the definition's or derives from it
    clauses: [tosca-2.0/8.5.2/node-type-compatible]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Machine: {capabilities: {service: Service}}
        Server: {derived_from: Machine}
        Mirror: {derived_from: Server}
        Proxy: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, node: Server, relationship: Uses}
      service_template:
        node_templates:
          mirror: {type: Mirror}
          proxy: {type: Proxy}
          client: {type: Client, requirements: [{uses: {node: Mirror, directives: [internal]}}]}
    rejects:
      - {id: unrelated, replace: "node: Mirror", with: "node: Proxy", why: Proxy does not derive from Server}
      - {id: ancestor, replace: "node: Mirror", with: "node: Machine", why: Machine is the parent of Server}
    accepts:
      - {id: same, replace: "node: Mirror", with: "node: Server"}

  - id: tosca-2.0/requirements/imported-types
    title: A named target's capability is matched by type across a namespace
    clauses: [tosca-2.0/8.4/capability-type-matched]
    after: [tosca-2.0/imports/namespace]
    files:
      lib.yaml: |
        tosca_definitions_version: tosca_2_0
        capability_types: {Service: {}}
        relationship_types: {Uses: {}}
        node_types:
          Client:
            requirements:
            - uses: {capability: Service, relationship: Uses}
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
      - {url: lib.yaml, namespace: lib}
      capability_types: {Service: {}}
      node_types:
        Local: {capabilities: {service: Service}}
        Server: {capabilities: {service: "lib:Service"}}
      service_template:
        node_templates:
          s1: {type: Local}
          s2: {type: Server}
          client: {type: "lib:Client", requirements: [{uses: s2}]}
    rejects:
      - {id: same-name-other-type, clauses: [tosca-2.0/8.5.2/node-has-capability], replace: "uses: s2", with: "uses: s1", why: the local Service is not the imported one}
