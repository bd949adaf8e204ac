# Paths that follow relationships (10.3).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/path-target
    title: TARGET leads to the node that fulfils a requirement
    clauses: [tosca-2.0/10.3/target]
    after: [tosca-2.0/functions/path-relationship]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/path-relationship/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {properties: {word: {type: string}}, capabilities: {service: {type: Service}}}
        Client: {properties: {word: {type: string}}, requirements: [{uses: {capability: Service, relationship: Uses}}]}
      service_template:
        node_templates:
          spare: {type: Server, properties: {word: decoy}}
          server: {type: Server, properties: {word: served}}
          client: {type: Client, properties: {word: asked}, requirements: [{uses: server}]}
        outputs:
          result: {value: {$get_property: [client, RELATIONSHIP, uses, 0, TARGET, word]}}
    outputs: {result: served}
    rejects:
      - {id: unknown-requirement, clauses: [tosca-2.0/10.3/requirement-exists], replace: "uses, 0", with: "needs, 0",
         why: the node has no such requirement}
      - {id: relationship-type, clauses: [tosca-2.0/10.3/requirement-exists], replace: "uses, 0", with: "Uses, 0",
         why: "that is the relationship's type, not the requirement's name"}
      - {id: of-the-target, clauses: [tosca-2.0/10.3/requirement-exists], replace: "[client, REL", with: "[server, REL",
         why: "the requirement is the client's, not the server's"}
      - {id: negative-index, clauses: [tosca-2.0/10.3/index-non-negative], replace: "uses, 0", with: "uses, -1",
         why: the index is negative}
      - {id: target-twice, clauses: [tosca-2.0/10.3/keyword-order], replace: TARGET, with: "TARGET, TARGET",
         why: a node has no target}
      - {id: relationship-twice, clauses: [tosca-2.0/10.3/keyword-order], replace: "0, TARGET",
         with: "0, RELATIONSHIP, uses, TARGET", why: a relationship has no relationship}
      - {id: without-keywords, clauses: [tosca-2.0/10.2.1.2/property-exists],
         replace: "[client, RELATIONSHIP, uses, 0, TARGET, word]", with: "[client, uses, word]",
         why: "without the keyword, uses would be a property of the node"}
      - {id: without-target, clauses: [tosca-2.0/10.2.1.2/property-exists], replace: "TARGET, word", with: word,
         why: "the path ends at the relationship, which has no such property"}
    accepts:
      - {id: without-index, clauses: [tosca-2.0/10.3/target, tosca-2.0/10.3/index-default], replace: "uses, 0", with: uses,
         outputs: {result: served}}
      - {id: source, clauses: [tosca-2.0/10.3/source], replace: TARGET, with: SOURCE, outputs: {result: asked}}
      - {id: all-of-one, clauses: [tosca-2.0/10.3/all], replace: "uses, 0", with: "uses, ALL", outputs: {result: [served]}}
    observes:
      - {id: beyond-count, clauses: [tosca-2.0/10.3/index-out-of-range], replace: "uses, 0", with: "uses, 1",
         record: [result]}
      - {id: all-of-none, clauses: [tosca-2.0/10.3/all-of-nothing], replace: "uses, 0", with: "uses, ALL", record: [result],
         also: [{replace: ", requirements: [{uses: server}]", with: ""}]}

  - id: tosca-2.0/functions/path-relationship
    title: RELATIONSHIP and a name lead to that requirement's relationship
    clauses: [tosca-2.0/10.3/outgoing-relationship]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {properties: {word: {type: string}}}}
      node_types:
        Server: {properties: {word: {type: string}}, capabilities: {service: {type: Service}}}
        Client:
          requirements:
            - reads: {capability: Service, relationship: Uses}
            - writes: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server, properties: {word: served}}
          client:
            type: Client
            requirements:
              - reads: {node: server, relationship: {type: Uses, properties: {word: decoy}}}
              - writes: {node: server, relationship: {type: Uses, properties: {word: chosen}}}
        outputs:
          result: {value: {$get_property: [client, RELATIONSHIP, writes, word]}}
    outputs: {result: chosen}
    accepts:
      - {id: index-per-requirement, clauses: [tosca-2.0/10.3/relationship-index], replace: "writes, word",
         with: "writes, 0, word", outputs: {result: chosen}}
    observes:
      - {id: self-in-assignment, clauses: [tosca-2.0/10.3/self-in-relationship], replace: "word: chosen",
         with: "word: {$get_property: [SELF, TARGET, word]}", record: [result]}
      - {id: self-in-type, clauses: [tosca-2.0/10.3/self-in-relationship], replace: "{word: {type: string}}}}",
         with: "{word: {type: string, default: {$get_property: [SELF, TARGET, word]}}}}}", record: [result],
         also: [{replace: ", properties: {word: chosen}", with: ""}]}

  - id: tosca-2.0/functions/path-relationship-template
    title: A path reaches a relationship made from a template
    clauses: [tosca-2.0/10.3/outgoing-relationship]
    after: [tosca-2.0/nodes/relationship-template]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {properties: {word: {type: string, default: decoy}}}}
      node_types:
        Server: {properties: {word: {type: string}}, capabilities: {service: {type: Service}}}
        Client: {requirements: [{uses: {capability: Service, relationship: Uses}}]}
      service_template:
        node_templates:
          server: {type: Server, properties: {word: served}}
          client: {type: Client, requirements: [{uses: {node: server, relationship: link}}]}
        relationship_templates:
          link: {type: Uses, properties: {word: chosen}}
        outputs:
          result: {value: {$get_property: [client, RELATIONSHIP, uses, word]}}
    outputs: {result: chosen}
    observes:
      - {id: by-name, clauses: [tosca-2.0/10.3/relationship-start], replace: "[client, RELATIONSHIP, uses, word]",
         with: "[link, word]", record: [result]}
      - {id: self-in-template, clauses: [tosca-2.0/10.3/self-in-relationship], replace: "word: chosen",
         with: "word: {$get_property: [SELF, TARGET, word]}", record: [result]}

  - id: tosca-2.0/functions/path-target-capability
    title: CAPABILITY after a relationship leads to the capability that it targets
    clauses: [tosca-2.0/10.3/target-capability]
    after: [tosca-2.0/functions/path-relationship]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/path-relationship/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {properties: {word: {type: string}}}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {front: {type: Service}, back: {type: Service}}}
        Client: {requirements: [{uses: {capability: Service, relationship: Uses}}]}
      service_template:
        node_templates:
          server:
            type: Server
            capabilities: {front: {properties: {word: decoy}}, back: {properties: {word: chosen}}}
          client: {type: Client, requirements: [{uses: {node: server, capability: back}}]}
        outputs:
          result: {value: {$get_property: [client, RELATIONSHIP, uses, CAPABILITY, word]}}
    outputs: {result: chosen}
    rejects:
      - {id: named, clauses: [tosca-2.0/10.2.1.2/property-exists], replace: "CAPABILITY, word",
         with: "CAPABILITY, back, word", why: "after a relationship CAPABILITY takes no name, so back would be a property"}
    accepts:
      - {id: after-index, replace: "uses, CAP", with: "uses, 0, CAP", outputs: {result: chosen}}
      - {id: sibling, clauses: [tosca-2.0/10.3/target, tosca-2.0/10.3/node-capability], replace: "CAPABILITY, word",
         with: "TARGET, CAPABILITY, front, word", outputs: {result: decoy}}

  - id: tosca-2.0/functions/path-self-to-target
    title: A node reads a property of the node that it requires
    clauses: [tosca-2.0/10.3/target, tosca-2.0/10.3/self-node]
    after: [tosca-2.0/functions/path-relationship]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/path-relationship/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {properties: {word: {type: string}}, capabilities: {service: {type: Service}}}
        Client:
          properties: {word: {type: string, default: {$get_property: [SELF, RELATIONSHIP, uses, TARGET, word]}}}
          requirements: [{uses: {capability: Service, relationship: Uses}}]
      service_template:
        node_templates:
          left: {type: Client, requirements: [{uses: west}]}
          right: {type: Client, requirements: [{uses: east}]}
          east: {type: Server, properties: {word: sunrise}}
          west: {type: Server, properties: {word: sunset}}
        outputs:
          of_left: {value: {$get_property: [left, word]}}
          of_right: {value: {$get_property: [right, word]}}
    outputs: {of_left: sunset, of_right: sunrise}

  - id: tosca-2.0/functions/path-found-target
    title: A path follows a requirement whose target the orchestrator found
    clauses: [tosca-2.0/10.3/target]
    after: [tosca-2.0/functions/path-relationship, tosca-2.0/requirements/dangling]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/path-relationship/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {properties: {word: {type: string}}, capabilities: {service: {type: Service}}}
        Client: {properties: {word: {type: string}}, requirements: [{uses: {capability: Service, relationship: Uses}}]}
      service_template:
        node_templates:
          client: {type: Client, properties: {word: decoy}, requirements: [{uses: {node: Server, directives: [internal]}}]}
          server: {type: Server, properties: {word: served}}
        outputs:
          result: {value: {$get_property: [client, RELATIONSHIP, uses, TARGET, word]}}
    outputs: {result: served}

  - id: tosca-2.0/functions/path-two-hops
    title: A path crosses one relationship after another
    clauses: [tosca-2.0/10.3/target]
    after: [tosca-2.0/functions/path-relationship]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/path-relationship/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Link:
          properties: {word: {type: string}}
          capabilities: {service: {type: Service}}
          requirements: [{next: {capability: Service, relationship: Uses}}]
      service_template:
        node_templates:
          first: {type: Link, properties: {word: one}, requirements: [{next: second}]}
          second: {type: Link, properties: {word: two}, requirements: [{next: third}]}
          third: {type: Link, properties: {word: three}}
        outputs:
          result: {value: {$get_property: [first, RELATIONSHIP, next, TARGET, RELATIONSHIP, next, TARGET, word]}}
    outputs: {result: three}
    rejects:
      - {id: second-hop, clauses: [tosca-2.0/10.3/requirement-exists], replace: "next, TARGET, word",
         with: "after, TARGET, word", why: the second node has no such requirement}
    accepts:
      - {id: back-one, clauses: [tosca-2.0/10.3/source], replace: "TARGET, word", with: "SOURCE, word",
         outputs: {result: two}}

  - id: tosca-2.0/functions/path-self-relationship
    title: SELF in a requirement definition is the relationship
    clauses: [tosca-2.0/10.3/self-relationship]
    after: [tosca-2.0/functions/path-relationship, tosca-2.0/requirements/relationship-properties]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/path-relationship/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {properties: {word: {type: string, default: offered}}}}
      relationship_types: {Uses: {properties: {word: {type: string, default: linked}, echo: {type: string}}}}
      node_types:
        Server: {properties: {word: {type: string}}, capabilities: {service: {type: Service}}}
        Client:
          properties: {word: {type: string}}
          requirements:
            - uses:
                capability: Service
                relationship:
                  type: Uses
                  properties: {echo: {type: string, default: {$get_property: [SELF, word]}}}
      service_template:
        node_templates:
          server: {type: Server, properties: {word: served}}
          client: {type: Client, properties: {word: asked}, requirements: [{uses: server}]}
        outputs:
          result: {value: {$get_property: [client, RELATIONSHIP, uses, echo]}}
    outputs: {result: linked}
    accepts:
      - {id: source, clauses: [tosca-2.0/10.3/self-relationship, tosca-2.0/10.3/source], replace: "SELF, word",
         with: "SELF, SOURCE, word", outputs: {result: asked}}
      - {id: target, clauses: [tosca-2.0/10.3/self-relationship, tosca-2.0/10.3/target], replace: "SELF, word",
         with: "SELF, TARGET, word", outputs: {result: served}}
      - {id: capability, clauses: [tosca-2.0/10.3/self-relationship, tosca-2.0/10.3/target-capability],
         replace: "SELF, word", with: "SELF, CAPABILITY, word", outputs: {result: offered}}

  - id: tosca-2.0/functions/path-incoming
    title: RELATIONSHIP after a capability leads to a relationship that targets it
    clauses: [tosca-2.0/10.3/incoming-relationship]
    after: [tosca-2.0/functions/path-capability, tosca-2.0/functions/path-relationship]
    values_after:
      - tosca-2.0/scaffold/property/value
      - tosca-2.0/functions/path-capability/value
      - tosca-2.0/functions/path-relationship/value
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {properties: {word: {type: string, default: linked}}}}
      node_types:
        Server: {capabilities: {front: {type: Service}, back: {type: Service}}}
        Client: {properties: {word: {type: string}}, requirements: [{uses: {capability: Service, relationship: Uses}}]}
      service_template:
        node_templates:
          server: {type: Server}
          guest: {type: Client, properties: {word: decoy}, requirements: [{uses: {node: server, capability: front}}]}
          owner: {type: Client, properties: {word: chosen}, requirements: [{uses: {node: server, capability: back}}]}
        outputs:
          result: {value: {$get_property: [server, CAPABILITY, back, RELATIONSHIP, 0, SOURCE, word]}}
    outputs: {result: chosen}
    rejects:
      - {id: negative-index, clauses: [tosca-2.0/10.3/index-non-negative], replace: "0, SOURCE", with: "-1, SOURCE",
         why: the index is negative}
      - {id: without-keyword, clauses: [tosca-2.0/10.3/keyword-order], replace: "RELATIONSHIP, 0, SOURCE", with: SOURCE,
         why: a capability has no source}
    accepts:
      - {id: without-index, clauses: [tosca-2.0/10.3/incoming-relationship, tosca-2.0/10.3/index-default],
         replace: "0, SOURCE", with: SOURCE, outputs: {result: chosen}}
      - {id: its-property, replace: "SOURCE, word", with: word, outputs: {result: linked}}
      - {id: all-of-one, clauses: [tosca-2.0/10.3/incoming-relationship, tosca-2.0/10.3/all], replace: "0, SOURCE",
         with: "ALL, SOURCE", outputs: {result: [chosen]}}

  - id: tosca-2.0/functions/path-incoming-all
    title: ALL gathers the relationships that target one node's capability
    clauses: [tosca-2.0/10.3/incoming-relationship, tosca-2.0/10.3/all]
    after: [tosca-2.0/functions/path-capability, tosca-2.0/functions/path-relationship]
    values_after:
      - tosca-2.0/scaffold/property/value
      - tosca-2.0/functions/path-capability/value
      - tosca-2.0/functions/path-relationship/value
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: {type: Service}}}
        Client: {properties: {word: {type: string}}, requirements: [{uses: {capability: Service, relationship: Uses}}]}
      service_template:
        node_templates:
          server: {type: Server}
          spare: {type: Server}
          first: {type: Client, properties: {word: red}, requirements: [{uses: server}]}
          second: {type: Client, properties: {word: green}, requirements: [{uses: spare}]}
          third: {type: Client, properties: {word: blue}, requirements: [{uses: server}]}
        outputs:
          result: {value: {$get_property: [server, CAPABILITY, service, RELATIONSHIP, ALL, SOURCE, word]}}
    outputs: {result: !unordered [red, blue]}
    accepts:
      - {id: from-relationship, clauses: [tosca-2.0/10.3/incoming-relationship, tosca-2.0/10.3/target-capability],
         replace: "server, CAPABILITY, service", with: "first, RELATIONSHIP, uses, CAPABILITY",
         outputs: {result: !unordered [red, blue]}}
      - {id: second-of-two, clauses: [tosca-2.0/10.3/incoming-relationship], replace: ALL, with: "1",
         outputs: {result: !any-of [red, blue]}}
    observes:
      - {id: order, clauses: [tosca-2.0/10.3/incoming-order], record: [result]}

  - id: tosca-2.0/functions/path-all-merged
    title: Two ALLs give one flat list
    clauses: [tosca-2.0/10.3/all-merged]
    after: [tosca-2.0/functions/path-all-of-one, tosca-2.0/functions/path-target, tosca-2.0/cardinality/count]
    values_after:
      - tosca-2.0/scaffold/property/value
      - tosca-2.0/functions/path-all-of-one/value
      - tosca-2.0/functions/path-target/value
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {properties: {word: {type: string}}, capabilities: {service: {type: Service}}}
        Client: {requirements: [{uses: {capability: Service, relationship: Uses}}]}
      service_template:
        node_templates:
          east: {type: Server, properties: {word: up}}
          west: {type: Server, properties: {word: down}}
          client: {type: Client, count: 2, requirements: [{uses: east}, {uses: west}]}
        outputs:
          result: {value: {$get_property: [client, ALL, RELATIONSHIP, uses, ALL, TARGET, word]}}
    outputs: {result: !unordered [up, down, up, down]}
    accepts:
      - {id: one-client, clauses: [tosca-2.0/10.3/all], replace: "client, ALL", with: "client, 1",
         outputs: {result: !unordered [up, down]}}
      - {id: three-times, replace: "TARGET, word", with: "CAPABILITY, RELATIONSHIP, ALL, TARGET, word",
         outputs: {result: !unordered [up, up, up, up, down, down, down, down]}}
