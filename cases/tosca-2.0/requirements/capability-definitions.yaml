# 8.2: capability definitions.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/graph/value]
cases:
  - id: tosca-2.0/requirements/capability
    title: A capability definition names its type and has only its own keynames
    clauses: [tosca-2.0/8.2/keynames, tosca-2.0/8.2/name-unique, tosca-2.0/8.2/type-required, tosca-2.0/8.2/type, tosca-2.0/8.2/type-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      node_types:
        Disk: {}
        Server:
          capabilities:
            front: {type: Service}
            back: {description: The back., type: Service}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/8.2/keynames], replace: "description:", with: "summary:", why: summary is not a keyname of a capability definition}
      - {id: earlier-keyname, clauses: [tosca-2.0/8.2/keynames], replace: "description: The back.", with: "valid_source_types: [Disk]", why: valid_source_types is not a keyname of TOSCA 2.0}
      - {id: directives, clauses: [tosca-2.0/8.2/keynames], replace: "description: The back.", with: "directives: [internal]", deliberate: true, after: [tosca-2.0/requirements/capability-directives], why: directives belongs to the assignment}
      - {id: list, clauses: [tosca-2.0/8.2/keynames], replace: "front: {type: Service}", with: "front: [Service]", why: the definition is a list}
      - {id: repeated-name, clauses: [tosca-2.0/8.2/name-unique], replace: "back:", with: "front:", deliberate: the repeated name is a repeated YAML key, why: front is defined twice}
      - {id: no-type, clauses: [tosca-2.0/8.2/type-required], replace: ", type: Service}", with: "}", why: the definition has no type}
      - {id: type-list, clauses: [tosca-2.0/8.2/type], replace: "{type: Service}", with: "{type: [Service]}", why: the type is a list}
      - {id: unknown-type, clauses: [tosca-2.0/8.2/type-exists], replace: "{type: Service}", with: "{type: Queue}", why: no type is called Queue}
      - {id: node-type, clauses: [tosca-2.0/8.2/type-exists], replace: "{type: Service}", with: "{type: Disk}", why: Disk is a node type}
    observes:
      - {id: occurrences, clauses: [tosca-2.0/8.2/occurrences], replace: "description: The back.", with: "occurrences: [0, 2]"}

  - id: tosca-2.0/requirements/capability-short-form
    title: A capability definition may be just its type
    clauses: [tosca-2.0/8.2/short-form]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Web: {properties: {port: {type: integer, default: 80}}}
        Mail: {properties: {port: {type: integer, default: 25}}}
      node_types:
        Server: {capabilities: {front: Web, back: Mail}}
      service_template:
        node_templates: {server: {type: Server}}
    graph: {nodes: {server: {capabilities: {front: {port: 80}, back: {port: 25}}}}}
    rejects:
      - {id: unknown, clauses: [tosca-2.0/8.2/type-exists], replace: "back: Mail", with: "back: Queue", why: no type is called Queue}

  - id: tosca-2.0/requirements/capability-properties
    title: A capability definition refines properties of its type, and adds none
    clauses: [tosca-2.0/8.2/properties, tosca-2.0/8.2/properties-exist]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {properties: {port: {type: integer}}}
        Web: {derived_from: Service, properties: {hits: {type: integer}}}
      node_types:
        Server:
          capabilities:
            service:
              type: Service
              properties: {port: {type: integer, default: 80}}
    rejects:
      - {id: list, clauses: [tosca-2.0/8.2/properties], replace: "{port: {type: integer, default: 80}}", with: "[{port: {type: integer, default: 80}}]", why: properties is a list}
      - {id: added, clauses: [tosca-2.0/8.2/properties-exist], replace: "port: {type: integer, default", with: "speed: {type: integer, default", why: the type has no property speed}
      - {id: of-derived-type, clauses: [tosca-2.0/8.2/properties-exist], replace: "port: {type: integer, default", with: "hits: {type: integer, default", why: only a derived type has the property hits}
      - {id: other-type, clauses: [tosca-2.0/9.4/type-refined], replace: "integer, default: 80", with: "string, default: http", why: string does not derive from integer}
      - {id: default-of-other-type, clauses: [tosca-2.0/9.4/default], replace: "default: 80", with: "default: http", why: the default is not an integer}
    accepts:
      - {id: inherited, clauses: [tosca-2.0/8.2/properties-exist], replace: "type: Service", with: "type: Web"}

  - id: tosca-2.0/requirements/capability-refined-values
    title: A definition's refinement holds for its own capability alone
    clauses: [tosca-2.0/8.2/properties-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {properties: {port: {type: integer, default: 80}}}
      node_types:
        Server:
          capabilities:
            front: {type: Service, properties: {port: {default: 443}}}
            back: {type: Service}
      service_template:
        node_templates:
          server: {type: Server}
    graph: {nodes: {server: {capabilities: {front: {port: 443}, back: {port: 80}}}}}
    accepts:
      - {id: fixed, after: [tosca-2.0/property-refinement/default/fixed], replace: "{default: 443}", with: "{value: 444}", graph: {nodes: {server: {capabilities: {front: {port: 444}, back: {port: 80}}}}}}
      - {id: fixed-short-form, after: [tosca-2.0/property-refinement/default/short-form], replace: "{default: 443}", with: "445", graph: {nodes: {server: {capabilities: {front: {port: 445}, back: {port: 80}}}}}}
      - id: assigned-over-default
        replace: "{type: Server}"
        with: "{type: Server, capabilities: {front: {properties: {port: 8443}}}}"
        graph: {nodes: {server: {capabilities: {front: {port: 8443}, back: {port: 80}}}}}

  - id: tosca-2.0/requirements/capability-refined-limits
    title: A definition's validation binds its own capability alone
    clauses: [tosca-2.0/8.2/properties-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {properties: {port: {type: integer, default: 80}}}
      node_types:
        Server:
          capabilities:
            front: {type: Service, properties: {port: {validation: {$less_than: [$value, 100]}}}}
            back: {type: Service}
      service_template:
        node_templates:
          server: {type: Server, capabilities: {back: {properties: {port: 8080}}}}
    rejects:
      - {id: validation, clauses: [tosca-2.0/9.4/validation-holds], replace: "{back: {", with: "{front: {", why: the definition of front wants a port below 100}

  - id: tosca-2.0/requirements/capability-fixed-limit
    title: A definition's fixed value binds its own capability alone
    clauses: [tosca-2.0/8.2/properties-refined]
    after: [tosca-2.0/property-refinement/default/fixed]
    base: tosca-2.0/requirements/capability-refined-limits
    replace: "validation: {$less_than: [$value, 100]}"
    with: "value: 443"
    rejects:
      - {id: assigned, clauses: [tosca-2.0/9.5/fixed-not-assigned], replace: "{back: {", with: "{front: {", why: the definition of front fixes the port}

  - id: tosca-2.0/requirements/capability-attributes
    title: A capability definition refines attributes of its type, and adds none
    clauses: [tosca-2.0/8.2/attributes, tosca-2.0/8.2/attributes-exist]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {attributes: {load: {type: integer}}}
        Web: {derived_from: Service}
      node_types:
        Server:
          capabilities:
            service:
              type: Service
              attributes: {load: {description: Jobs., type: integer}}
    rejects:
      - {id: list, clauses: [tosca-2.0/8.2/attributes], replace: "{load: {description: Jobs., type: integer}}", with: "[{load: {type: integer}}]", why: attributes is a list}
      - {id: added, clauses: [tosca-2.0/8.2/attributes-exist], replace: "load: {description", with: "heat: {description", why: the type has no attribute heat}
      - {id: other-type, clauses: [tosca-2.0/9.6/type-refined], replace: "Jobs., type: integer", with: "Jobs., type: string", why: string does not derive from integer}
    accepts:
      - {id: inherited, clauses: [tosca-2.0/8.2/attributes-exist], replace: "type: Service", with: "type: Web"}

  - id: tosca-2.0/requirements/definition-sources
    title: valid_source_node_types of a capability definition lists node types
    clauses: [tosca-2.0/8.2/valid-source-node-types, tosca-2.0/8.2/valid-source-node-types-exist]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      node_types:
        Client: {}
        Server:
          capabilities:
            service: {type: Service, valid_source_node_types: [Client]}
    rejects:
      - {id: string, clauses: [tosca-2.0/8.2/valid-source-node-types], replace: "[Client]", with: Client, why: the value is not a list}
      - {id: nested-list, clauses: [tosca-2.0/8.2/valid-source-node-types], replace: "[Client]", with: "[Client, [Server]]", why: an entry is a list}
      - {id: unknown, clauses: [tosca-2.0/8.2/valid-source-node-types-exist], replace: "[Client]", with: "[Client, Robot]", why: no type is called Robot}
      - {id: capability-type, clauses: [tosca-2.0/8.2/valid-source-node-types-exist], replace: "[Client]", with: "[Service]", why: Service is a capability type}
    accepts:
      - {id: own-type, clauses: [tosca-2.0/8.2/valid-source-node-types-exist], replace: "[Client]", with: "[Server]"}
    observes:
      - {id: empty, clauses: [tosca-2.0/8.1/empty-type-list], replace: "[Client]", with: "[]"}

  - id: tosca-2.0/requirements/definition-sources-refined
    title: A capability definition only narrows its type's valid_source_node_types
    clauses: [tosca-2.0/8.2/valid-source-node-types-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {valid_source_node_types: [Client, Agent]}
        Web: {derived_from: Service}
      node_types:
        Program: {}
        Client: {derived_from: Program}
        Browser: {derived_from: Client}
        Agent: {}
        Server:
          capabilities:
            service: {type: Service, valid_source_node_types: [Agent]}
    rejects:
      - {id: extended, replace: "[Agent]", with: "[Agent, Server]", why: Server is not in the type's list}
      - {id: ancestor, replace: "[Agent]", with: "[Program]", why: Program is wider than Client}
      - {id: inherited-list, replace: "Service, valid_source_node_types: [Agent]", with: "Web, valid_source_node_types: [Server]", why: the type inherits a list without Server}
      - id: in-refinement
        replace: "  Agent: {}"
        with: "  Agent: {}\n  Mirror: {derived_from: Server, capabilities: {service: {type: Service, valid_source_node_types: [Program]}}}"
        why: the refinement's list is wider than the type's
    accepts:
      - {id: derived, replace: "[Agent]", with: "[Browser]"}
    observes:
      - id: wider-than-parent
        clauses: [tosca-2.0/8.2.1/parent-refinements]
        replace: "  Agent: {}"
        with: "  Agent: {}\n  Mirror: {derived_from: Server, capabilities: {service: {type: Service, valid_source_node_types: [Client]}}}"

  - id: tosca-2.0/requirements/definition-sources-enforced
    title: A capability serves only the nodes that its definition allows
    clauses: [tosca-2.0/8.2/valid-source-node-types-enforced]
    values_after: [tosca-2.0/requirements/dangling/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server:
          capabilities:
            service: {type: Service, valid_source_node_types: [Client]}
        Mirror: {derived_from: Server}
        Program:
          requirements:
          - uses: {capability: Service, relationship: Uses}
        Client: {derived_from: Program}
        Browser: {derived_from: Client}
      service_template:
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{uses: server}]}
    rejects:
      - {id: other, replace: "type: Client", with: "type: Program", why: the source is a Program but not a Client}
      - {id: inherited, replace: "type: Client", with: "type: Program", also: [{replace: "{type: Server}", with: "{type: Mirror}"}], why: the target inherits a definition that allows only Client}
      - {id: narrower-than-type, replace: "type: Client", with: "type: Program", also: [{replace: "{Service: {}}", with: "{Service: {valid_source_node_types: [Program]}}"}], why: "the type allows a Program, but the definition does not"}
    accepts:
      - {id: derived, replace: "type: Client", with: "type: Browser"}
      - id: capability-chosen
        replace: "[Client]}"
        with: "[Browser]}\n      spare: {type: Service, valid_source_node_types: [Client]}"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: server, capability: spare}]}}}
        clauses: [tosca-2.0/8.2/valid-source-node-types-enforced]
        also: [{replace: "uses: server", with: "uses: {directives: [internal]}"}]
        after: [tosca-2.0/requirements/dangling]

  - id: tosca-2.0/requirements/definition-relationships
    title: valid_relationship_types of a capability definition lists relationship types
    clauses: [tosca-2.0/8.2/valid-relationship-types, tosca-2.0/8.2/valid-relationship-types-exist]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server:
          capabilities:
            service: {type: Service, valid_relationship_types: [Uses]}
    rejects:
      - {id: string, clauses: [tosca-2.0/8.2/valid-relationship-types], replace: "[Uses]", with: Uses, why: the value is not a list}
      - {id: nested-list, clauses: [tosca-2.0/8.2/valid-relationship-types], replace: "[Uses]", with: "[Uses, [Uses]]", why: an entry is a list}
      - {id: unknown, clauses: [tosca-2.0/8.2/valid-relationship-types-exist], replace: "[Uses]", with: "[Uses, Owns]", why: no type is called Owns}
      - {id: node-type, clauses: [tosca-2.0/8.2/valid-relationship-types-exist], replace: "[Uses]", with: "[Server]", why: Server is a node type}

  - id: tosca-2.0/requirements/definition-relationships-refined
    title: A capability definition only narrows its type's valid_relationship_types
    clauses: [tosca-2.0/8.2/valid-relationship-types-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {valid_relationship_types: [Uses, Feeds]}
      relationship_types:
        Link: {}
        Uses: {derived_from: Link}
        Calls: {derived_from: Uses}
        Feeds: {}
        Owns: {}
      node_types:
        Server:
          capabilities:
            service: {type: Service, valid_relationship_types: [Feeds]}
    rejects:
      - {id: extended, replace: "[Feeds]", with: "[Feeds, Owns]", why: Owns is not in the type's list}
      - {id: ancestor, replace: "[Feeds]", with: "[Link]", why: Link is wider than Uses}
    accepts:
      - {id: derived, replace: "[Feeds]", with: "[Calls]"}

  - id: tosca-2.0/requirements/definition-relationships-enforced
    title: A capability takes only the relationships that its definition allows
    clauses: [tosca-2.0/8.2/valid-relationship-types-enforced]
    values_after: [tosca-2.0/requirements/dangling/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types:
        Link: {}
        Uses: {derived_from: Link}
        Calls: {derived_from: Uses}
      node_types:
        Server:
          capabilities:
            service: {type: Service, valid_relationship_types: [Uses]}
        Open: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          s1: {type: Server}
          s2: {type: Open}
          s3: {type: Server}
          client: {type: Client, requirements: [{uses: s1}]}
    rejects:
      - {id: other, replace: "relationship: Uses", with: "relationship: Link", why: the relationship is a Link but not a Uses}
    accepts:
      - {id: derived, replace: "relationship: Uses", with: "relationship: Calls"}
      - id: chosen
        after: [tosca-2.0/requirements/dangling]
        replace: "relationship: Uses"
        with: "relationship: Link"
        also: [{replace: "uses: s1", with: "uses: {directives: [internal]}"}]
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}

  - id: tosca-2.0/requirements/capability-unbounded
    title: Several relationships share one capability
    clauses: [tosca-2.0/8.2/unbounded]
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
          server: {type: Server}
          c1: {type: Client, requirements: [{uses: server}]}
          c2: {type: Client, requirements: [{uses: server}]}
          c3: {type: Client, requirements: [{uses: server}]}
    graph:
      nodes: {c3: {relationships: [{requirement: uses, target: server, capability: service}]}}
      relationship_count: 3
