# 15.5: requirement mappings. A mapped requirement dangles, so these templates are validated and not resolved.
spec: tosca-2.0
cases:
  - id: tosca-2.0/substitution/requirement
    title: A requirement of the substituted node is mapped to one of a node template
    clauses:
      - tosca-2.0/15.1/requirements
      - tosca-2.0/15.5/form
      - tosca-2.0/15.5/requirement-exists
      - tosca-2.0/15.5/node-exists
      - tosca-2.0/15.5/node-requirement-exists
      - tosca-2.0/15.5.4/onto-dangling
    validate_only: true
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Port: {}}
      relationship_types: {Link: {}}
      node_types:
        Service:
          requirements:
            - peer: {capability: Port, relationship: Link, count_range: [1, 1]}
        Part:
          requirements:
            - uplink: {capability: Port, relationship: Link, count_range: [1, 1]}
        Server:
          capabilities: {port: {type: Port}}
      service_template:
        substitution_mappings:
          node_type: Service
          requirements:
            - peer: [part, uplink]
        node_templates:
          part: {type: Part}
          server: {type: Server}
    rejects:
      - {id: map, clauses: [tosca-2.0/15.1/requirements], replace: "- peer: [part", with: "peer: [part", why: requirements is a list}
      - {id: entry-string, clauses: [tosca-2.0/15.1/requirements], replace: "peer: [part, uplink]", with: peer, why: each entry is a map}
      - {id: entry-list, clauses: [tosca-2.0/15.1/requirements], replace: "peer: [part, uplink]", with: "[peer, part, uplink]",
         why: each entry is a map}
      - {id: long-form, clauses: [tosca-2.0/15.5/form], replace: "[part, uplink]", with: "{mapping: [part, uplink]}",
         deliberate: true, why: TOSCA 2.0 has no long form of a mapping}
      - {id: short-pair, clauses: [tosca-2.0/15.5/form], replace: "[part, uplink]", with: "[[part]]", why: a pair has two entries}
      - {id: long-pair, clauses: [tosca-2.0/15.5/form], replace: "[part, uplink]", with: "[[part, uplink, uplink]]",
         why: a pair has two entries}
      - {id: nested-pair, clauses: [tosca-2.0/15.5/form], replace: "[part, uplink]", with: "[[[part, uplink]]]",
         why: a pair holds two strings}
      - {id: unknown-requirement, clauses: [tosca-2.0/15.5/requirement-exists], replace: "- peer: [part", with: "- host: [part",
         why: Service has no requirement host}
      - {id: requirement-of-part, clauses: [tosca-2.0/15.5/requirement-exists], replace: "- peer: [part", with: "- uplink: [part",
         why: "uplink is a requirement of Part, not of Service"}
      - {id: unknown-node, clauses: [tosca-2.0/15.5/node-exists], replace: "[part,", with: "[nothing,",
         why: no node template is called nothing}
      - {id: node-type, clauses: [tosca-2.0/15.5/node-exists], replace: "[part,", with: "[Part,", why: Part is a node type}
      - {id: unknown-node-in-list, clauses: [tosca-2.0/15.5/node-exists], replace: "[part, uplink]", with: "[[nothing, uplink]]",
         after: [tosca-2.0/substitution/requirement/list-of-one], why: no node template is called nothing}
      - {id: unknown-node-requirement, clauses: [tosca-2.0/15.5/node-requirement-exists], replace: "uplink]", with: "host]",
         why: Part has no requirement host}
      - {id: requirement-of-service, clauses: [tosca-2.0/15.5/node-requirement-exists], replace: "uplink]", with: "peer]",
         why: "peer is a requirement of Service, not of Part"}
      - {id: capability, clauses: [tosca-2.0/15.5/node-requirement-exists], replace: "[part, uplink]", with: "[server, port]",
         why: port is a capability}
      - {id: requirement-of-other-node, clauses: [tosca-2.0/15.5/node-requirement-exists],
         replace: "[part, uplink]", with: "[[server, uplink]]",
         after: [tosca-2.0/substitution/requirement/list-of-one], why: only Part has the requirement uplink}
      - {id: fulfilled, clauses: [tosca-2.0/15.5.4/onto-dangling],
         replace: "{type: Part}", with: "{type: Part, requirements: [{uplink: server}]}", why: the requirement already has its target}
      - {id: fulfilled-long-form, clauses: [tosca-2.0/15.5.4/onto-dangling],
         replace: "{type: Part}", with: "{type: Part, requirements: [{uplink: {node: server}}]}",
         deliberate: true, after: [tosca-2.0/substitution/requirement/dangling-by-type], why: the requirement already has its target}
    accepts:
      - {id: list-of-one, clauses: [tosca-2.0/15.5/form], replace: "[part, uplink]", with: "[[part, uplink]]"}
      - {id: inherited, clauses: [tosca-2.0/15.5/requirement-exists],
         replace: "service_template:", with: "  Shop: {derived_from: Service}\nservice_template:",
         also: [{replace: "node_type: Service", with: "node_type: Shop"}]}
      - {id: inherited-by-node, clauses: [tosca-2.0/15.5/node-requirement-exists],
         replace: "service_template:", with: "  Gear: {derived_from: Part}\nservice_template:",
         also: [{replace: "type: Part", with: "type: Gear"}]}
      - {id: dangling-by-type, clauses: [tosca-2.0/15.5.4/onto-dangling],
         replace: "{type: Part}", with: "{type: Part, requirements: [{uplink: {node: Server}}]}"}
      - {id: fulfilled-on-other-node, clauses: [tosca-2.0/15.5.4/onto-dangling],
         replace: "    server: {", with: "    spare: {type: Part, requirements: [{uplink: server}]}\n    server: {"}
    observes:
      - {id: unassigned, clauses: [tosca-2.0/15.5.4/onto-unassigned], replace: "[1, 1]}\n  Server", with: "[0, 1]}\n  Server"}
      - {id: other-capability-type, clauses: [tosca-2.0/15.5/types], replace: "{Port: {}}", with: "{Port: {}, Slot: {}}",
         also: [{replace: "peer: {capability: Port", with: "peer: {capability: Slot"}]}
      - {id: other-relationship-type, clauses: [tosca-2.0/15.5/types], replace: "{Link: {}}", with: "{Link: {}, Tie: {}}",
         also: [{replace: "peer: {capability: Port, relationship: Link", with: "peer: {capability: Port, relationship: Tie"}]}
      - {id: fan-out, clauses: [tosca-2.0/15.5.4/fan-out-count], replace: "[part, uplink]", with: "[[part, uplink], [spare, uplink]]",
         also: [{replace: "    server: {", with: "    spare: {type: Part}\n    server: {"}]}
      - {id: optional-onto-mandatory, clauses: [tosca-2.0/15.5.4/mandatory-within-lower-bound],
         replace: "[1, 1]}\n  Part", with: "[0, 1]}\n  Part"}

  - id: tosca-2.0/substitution/two-requirements
    title: Each requirement mapping is an entry of its own
    clauses: [tosca-2.0/15.1/requirements, tosca-2.0/15.5/requirement-exists]
    validate_only: true
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Port: {}}
      relationship_types: {Link: {}}
      node_types:
        Service:
          requirements:
            - peer: {capability: Port, relationship: Link, count_range: [1, 1]}
            - host: {capability: Port, relationship: Link, count_range: [1, 1]}
        Part:
          requirements:
            - uplink: {capability: Port, relationship: Link, count_range: [1, 1]}
        Server:
          capabilities: {port: {type: Port}}
      service_template:
        substitution_mappings:
          node_type: Service
          requirements:
            - peer: [one, uplink]
            - host: [two, uplink]
        node_templates:
          one: {type: Part}
          two: {type: Part}
          server: {type: Server}
    rejects:
      - {id: one-entry, clauses: [tosca-2.0/15.1/requirements], replace: "- host: [two", with: "  host: [two",
         why: each entry holds one mapping}
      - {id: second-unknown, clauses: [tosca-2.0/15.5/requirement-exists], replace: "- host: [two", with: "- store: [two",
         why: Service has no requirement store}
    accepts:
      - {id: one-unmapped, clauses: [tosca-2.0/15.1/requirements], replace: "      - host: [two, uplink]\n", with: "",
         also: [{replace: "    two: {type: Part}\n", with: ""}]}

  - id: tosca-2.0/substitution/repeated
    title: Two assignments of a requirement are mapped to two mandatory requirements
    clauses: [tosca-2.0/15.5/form]
    validate_only: true
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Port: {}}
      relationship_types: {Link: {}}
      node_types:
        Service:
          requirements:
            - peer: {capability: Port, relationship: Link, count_range: [2, 4]}
        Part:
          requirements:
            - uplink: {capability: Port, relationship: Link, count_range: [1, 1]}
        Server:
          capabilities: {port: {type: Port}}
      service_template:
        substitution_mappings:
          node_type: Service
          requirements:
            - peer: [one, uplink]
            - peer: [two, uplink]
        node_templates:
          one: {type: Part}
          two: {type: Part}
          server: {type: Server}
    rejects:
      - {id: second-fulfilled, clauses: [tosca-2.0/15.5.4/onto-dangling],
         replace: "two: {type: Part}", with: "two: {type: Part, requirements: [{uplink: server}]}",
         why: the second requirement already has its target}
      - {id: second-unknown-node, clauses: [tosca-2.0/15.5/node-exists], replace: "[two,", with: "[three,",
         why: no node template is called three}
    accepts:
      - {id: under-lower-bound, replace: "[2, 4]", with: "[3, 4]"}
      - {id: unbounded, replace: "[2, 4]", with: "[2, UNBOUNDED]"}
      - {id: same-node-twice, clauses: [tosca-2.0/15.5/form], replace: "[1, 1]", with: "[2, 2]",
         also: [{replace: "[two,", with: "[one,"}, {replace: "    two: {type: Part}\n", with: ""}]}
    observes:
      - id: counted
        clauses: [tosca-2.0/15.5/counted-key]
        replace: "[1, 1]"
        with: "[2, 2]"
        also:
          - {replace: "- peer: [one, uplink]\n      - peer: [two, uplink]", with: "- [peer, 2]: [one, uplink]"}
          - {replace: "    two: {type: Part}\n", with: ""}
      - {id: counted-one, clauses: [tosca-2.0/15.5/counted-key], replace: "- peer: [two", with: "- [peer, 1]: [two"}
      - {id: counted-unbounded, clauses: [tosca-2.0/15.5/counted-key], replace: "- peer: [two", with: "- [peer, UNBOUNDED]: [two",
         also: [{replace: "[1, 1]", with: "[1, UNBOUNDED]"}]}
      - {id: after-unbounded, clauses: [tosca-2.0/15.5/after-unbounded], replace: "- peer: [one", with: "- [peer, UNBOUNDED]: [one",
         also: [{replace: "[1, 1]", with: "[1, UNBOUNDED]"}]}
      - {id: single-onto-one, clauses: [tosca-2.0/15.5/single-mapping], replace: "      - peer: [two, uplink]\n", with: "",
         also: [{replace: "    two: {type: Part}\n", with: ""}, {replace: "[2, 4]", with: "[2, 2]"}]}
      - {id: single-onto-two, clauses: [tosca-2.0/15.5/single-mapping], replace: "      - peer: [two, uplink]\n", with: "",
         also: [{replace: "    two: {type: Part}\n", with: ""}, {replace: "[2, 4]", with: "[2, 2]"}, {replace: "[1, 1]", with: "[2, 2]"}]}
      - {id: over-lower-bound, clauses: [tosca-2.0/15.5.4/mandatory-within-lower-bound], replace: "[2, 4]", with: "[1, 4]"}
      - {id: default-range, clauses: [tosca-2.0/15.5.4/mandatory-within-lower-bound], replace: ", count_range: [2, 4]", with: ""}

  - id: tosca-2.0/substitution/optional
    title: A requirement is mapped onto explicit assignments that name no target
    clauses: [tosca-2.0/15.5.4/onto-dangling]
    validate_only: true
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Port: {}}
      relationship_types: {Link: {}}
      node_types:
        Service:
          requirements:
            - peer: {capability: Port, relationship: Link, count_range: [1, 2]}
        Part:
          requirements:
            - uplink: {capability: Port, relationship: Link}
        Server:
          capabilities: {port: {type: Port}}
      service_template:
        substitution_mappings:
          node_type: Service
          requirements:
            - peer: [one, uplink]
            - peer: [two, uplink]
        node_templates:
          one: {type: Part, requirements: [{uplink: {optional: true}}]}
          two: {type: Part, requirements: [{uplink: {optional: false}}]}
          server: {type: Server}
    accepts:
      - {id: both-optional, replace: "optional: false", with: "optional: true", also: [{replace: "[1, 2]", with: "[0, 2]"}]}
    observes:
      - {id: over-upper-bound, clauses: [tosca-2.0/15.5.4/upper-bound], replace: "[1, 2]", with: "[1, 1]"}
      - {id: both-mandatory, clauses: [tosca-2.0/15.5.4/mandatory-within-lower-bound], replace: "optional: true", with: "optional: false"}

  - id: tosca-2.0/substitution/fan-out
    title: One requirement is mapped to those of several node templates
    clauses: [tosca-2.0/15.5/form, tosca-2.0/15.5/node-exists, tosca-2.0/15.5/node-requirement-exists]
    validate_only: true
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Port: {}}
      relationship_types: {Link: {}}
      node_types:
        Service:
          requirements:
            - peer: {capability: Port, relationship: Link}
        Part:
          requirements:
            - uplink: {capability: Port, relationship: Link}
        Server:
          capabilities: {port: {type: Port}}
      service_template:
        substitution_mappings:
          node_type: Service
          requirements:
            - peer: [[one, uplink], [two, uplink]]
        node_templates:
          one: {type: Part, requirements: [{uplink: {optional: true}}]}
          two: {type: Part, requirements: [{uplink: {optional: true}}]}
          server: {type: Server}
    rejects:
      - {id: second-short, clauses: [tosca-2.0/15.5/form], replace: "[two, uplink]", with: "[two]", why: a pair has two entries}
      - {id: second-unknown-node, clauses: [tosca-2.0/15.5/node-exists], replace: "[two,", with: "[three,",
         why: no node template is called three}
      - {id: second-unknown-requirement, clauses: [tosca-2.0/15.5/node-requirement-exists], replace: "[two, uplink]", with: "[two, host]",
         why: Part has no requirement host}
      - {id: second-not-selectable, clauses: [tosca-2.0/15.5/node-selectable], replace: "[two, uplink]", with: server,
         after: [tosca-2.0/substitution/fan-out/pair-and-selectable], why: server has no select directive}
    accepts:
      - {id: pair-and-selectable, clauses: [tosca-2.0/15.5/form], replace: "[two, uplink]", with: server,
         also: [{replace: "{type: Server}", with: "{type: Server, directives: [select]}"}]}

  - id: tosca-2.0/substitution/selectable
    title: A requirement is mapped to a selectable node
    clauses: [tosca-2.0/15.5/node-selectable, tosca-2.0/15.5/node-exists, tosca-2.0/15.5/requirement-exists]
    validate_only: true
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Port: {}}
      relationship_types: {Link: {}}
      node_types:
        Service:
          requirements:
            - peer: {capability: Port, relationship: Link, count_range: [1, 1]}
        Server:
          capabilities: {port: {type: Port}}
      service_template:
        substitution_mappings:
          node_type: Service
          requirements:
            - peer: server
        node_templates:
          server: {type: Server, directives: [select]}
    rejects:
      - {id: no-directive, clauses: [tosca-2.0/15.5/node-selectable], replace: ", directives: [select]", with: "",
         why: server has no select directive}
      - {id: created, clauses: [tosca-2.0/15.5/node-selectable], replace: "[select]", with: "[create]",
         why: "server is created, not selected"}
      - {id: in-list, clauses: [tosca-2.0/15.5/node-selectable], replace: ", directives: [select]", with: "",
         also: [{replace: "peer: server", with: "peer: [server]"}],
         after: [tosca-2.0/substitution/selectable/list-of-one], why: server has no select directive}
      - {id: unknown, clauses: [tosca-2.0/15.5/node-exists], replace: "peer: server", with: "peer: nothing",
         why: no node template is called nothing}
      - {id: node-type, clauses: [tosca-2.0/15.5/node-exists], replace: "peer: server", with: "peer: Server", why: Server is a node type}
      - {id: unknown-requirement, clauses: [tosca-2.0/15.5/requirement-exists], replace: "peer: server", with: "host: server",
         why: Service has no requirement host}
    accepts:
      - {id: list-of-one, clauses: [tosca-2.0/15.5/form], replace: "peer: server", with: "peer: [server]"}
      - {id: select-or-create, clauses: [tosca-2.0/15.5/node-selectable], replace: "[select]", with: "[select, create]"}
    observes:
      - {id: two, clauses: [tosca-2.0/15.5/two-names], replace: "peer: server", with: "peer: [server, spare]",
         also: [{replace: "[select]}", with: "[select]}\n    spare: {type: Server, directives: [select]}"}]}
