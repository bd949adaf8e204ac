# 8.1: capability types.
spec: tosca-2.0
cases:
  - id: tosca-2.0/requirements/capability-type-keynames
    title: A capability type has only its own keynames
    clauses: [tosca-2.0/8.1/keynames]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types: {Admin: {}}
      capability_types:
        Service: {description: A service.}
    rejects:
      - {id: unknown, replace: "description:", with: "summary:", why: summary is not a keyname of a capability type}
      - {id: interfaces, replace: "description: A service.", with: "interfaces: {admin: {type: Admin}}", deliberate: true, after: [tosca-2.0/nodes/type-interfaces], why: a capability has no interfaces}
      - {id: string, replace: "{description: A service.}", with: "A service.", why: a capability type is a map}
      - {id: list, replace: "{description: A service.}", with: "[{description: A service.}]", why: a capability type is a map}
    accepts:
      - {id: none, replace: "{description: A service.}", with: "{}"}

  - id: tosca-2.0/requirements/capability-type-properties
    title: A capability type's properties are a map
    clauses: [tosca-2.0/8.1/properties]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service:
          properties: {port: {type: integer}}
    rejects:
      - {id: list, replace: "{port: {type: integer}}", with: "[{port: {type: integer}}]", why: properties is a list}
      - {id: string, replace: "{port: {type: integer}}", with: port, why: properties is a string}

  - id: tosca-2.0/requirements/capability-type-attributes
    title: A capability type's attributes are a map
    clauses: [tosca-2.0/8.1/attributes]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service:
          attributes: {load: {type: integer}}
    rejects:
      - {id: list, replace: "{load: {type: integer}}", with: "[{load: {type: integer}}]", why: attributes is a list}
      - {id: string, replace: "{load: {type: integer}}", with: load, why: attributes is a string}

  - id: tosca-2.0/requirements/capability-inherited-properties
    title: A derived capability type keeps, refines and adds properties
    clauses: [tosca-2.0/8.1/properties-inherited]
    values_after: [tosca-2.0/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service:
          properties: {port: {type: integer, default: 80}}
        Web:
          derived_from: Service
          properties: {path: {type: string, default: home}}
      node_types:
        Server: {capabilities: {plain: Service, web: Web}}
      service_template:
        node_templates: {server: {type: Server}}
    graph: {nodes: {server: {capabilities: {web: {port: 80, path: home}}}}}
    accepts:
      - id: refined
        replace: "{path: {type: string, default: home}}"
        with: "{port: {type: integer, default: 443}}"
        graph: {nodes: {server: {capabilities: {plain: {port: 80}, web: {port: 443}}}}}
      - id: fixed
        after: [tosca-2.0/property-refinement/default/fixed]
        replace: "{path: {type: string, default: home}}"
        with: "{port: {value: 443}}"
        graph: {nodes: {server: {capabilities: {plain: {port: 80}, web: {port: 443}}}}}
    rejects:
      - {id: refined-to-other-type, clauses: [tosca-2.0/9.4/type-refined], replace: "{path:", with: "{port:", why: string does not derive from integer}

  - id: tosca-2.0/requirements/capability-inherited-attributes
    title: A derived capability type keeps and adds attributes
    clauses: [tosca-2.0/8.1/attributes-inherited]
    after: [tosca-2.0/functions/get-attribute-capability]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service:
          attributes: {load: {type: integer}}
        Web:
          derived_from: Service
          attributes: {hits: {type: integer}}
      node_types:
        Server: {capabilities: {web: Web}}
      service_template:
        node_templates:
          server: {type: Server, capabilities: {web: {attributes: {load: 4, hits: 5}}}}
        outputs:
          load: {type: integer, value: {$get_attribute: [server, CAPABILITY, web, load]}}
          hits: {type: integer, value: {$get_attribute: [server, CAPABILITY, web, hits]}}
    outputs: {load: 4, hits: 5}

  - id: tosca-2.0/requirements/type-sources
    title: valid_source_node_types of a capability type lists node types
    clauses: [tosca-2.0/8.1/valid-source-node-types, tosca-2.0/8.1/valid-source-node-types-exist]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Client: {}, Agent: {}}
      capability_types:
        Service: {valid_source_node_types: [Client, Agent]}
    rejects:
      - {id: string, clauses: [tosca-2.0/8.1/valid-source-node-types], replace: "[Client, Agent]", with: Client, why: the value is not a list}
      - {id: nested-list, clauses: [tosca-2.0/8.1/valid-source-node-types], replace: "Agent]", with: "[Agent]]", why: an entry is a list}
      - {id: unknown, clauses: [tosca-2.0/8.1/valid-source-node-types-exist], replace: "Agent]", with: "Robot]", why: no type is called Robot}
      - {id: capability-type, clauses: [tosca-2.0/8.1/valid-source-node-types-exist], replace: "[Client,", with: "[Service,", why: Service is a capability type}
      - {id: earlier-keyname, clauses: [tosca-2.0/8.1/keynames], replace: valid_source_node_types, with: valid_source_types, why: valid_source_types is not a keyname of TOSCA 2.0}
    accepts:
      - {id: mutual-reference, clauses: [tosca-2.0/8.1/valid-source-node-types-exist], replace: "Agent: {}", with: "Agent: {capabilities: {service: Service}}"}
    observes:
      - {id: empty, clauses: [tosca-2.0/8.1/empty-type-list], replace: "[Client, Agent]", with: "[]"}

  - id: tosca-2.0/requirements/type-sources-refined
    title: A derived capability type only narrows valid_source_node_types
    clauses: [tosca-2.0/8.1/valid-source-node-types-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Program: {}
        Client: {derived_from: Program}
        Browser: {derived_from: Client}
        Agent: {}
        Robot: {}
      capability_types:
        Service: {valid_source_node_types: [Client, Agent]}
        Plain: {derived_from: Service}
        Web: {derived_from: Service, valid_source_node_types: [Agent]}
    rejects:
      - {id: extended, replace: "[Agent]", with: "[Agent, Robot]", why: Robot is not in the parent's list}
      - {id: ancestor, replace: "[Agent]", with: "[Program]", why: Program is wider than Client}
      - {id: past-parent, replace: "Service, valid_source_node_types: [Agent]", with: "Plain, valid_source_node_types: [Robot]", why: the parent inherits a list without Robot}
    accepts:
      - {id: same, replace: "[Agent]", with: "[Agent, Client]"}
      - {id: derived, replace: "[Agent]", with: "[Browser]"}
      - {id: parent-has-none, replace: "{valid_source_node_types: [Client, Agent]}", with: "{}"}

  - id: tosca-2.0/requirements/type-sources-enforced
    title: A capability serves only the nodes that its type allows
    clauses: [tosca-2.0/8.1/valid-source-node-types-enforced]
    values_after: [tosca-2.0/requirements/dangling/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {}
        Web: {derived_from: Service, valid_source_node_types: [Client]}
        Secure: {derived_from: Web}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Web}}
        Open: {capabilities: {service: Service}}
        Program:
          requirements:
          - uses: {capability: Service, relationship: Uses}
        Client: {derived_from: Program}
        Browser: {derived_from: Client}
      service_template:
        node_templates:
          s1: {type: Server}
          s2: {type: Open}
          s3: {type: Server}
          client: {type: Client, requirements: [{uses: s1}]}
    rejects:
      - {id: other, replace: "type: Client", with: "type: Program", why: the source is a Program but not a Client}
      - {id: inherited, replace: "type: Client", with: "type: Program", also: [{replace: "{service: Web}", with: "{service: Secure}"}], why: the capability type inherits a list that allows only Client}
    accepts:
      - {id: derived, replace: "type: Client", with: "type: Browser"}
      - id: chosen
        after: [tosca-2.0/requirements/dangling]
        replace: "Client, requirements: [{uses: s1}]"
        with: "Program, requirements: [{uses: {directives: [internal]}}]"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}

  - id: tosca-2.0/requirements/type-relationships
    title: valid_relationship_types of a capability type lists relationship types
    clauses: [tosca-2.0/8.1/valid-relationship-types, tosca-2.0/8.1/valid-relationship-types-exist]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Client: {}}
      relationship_types: {Uses: {}, Feeds: {}}
      capability_types:
        Service: {valid_relationship_types: [Uses, Feeds]}
    rejects:
      - {id: string, clauses: [tosca-2.0/8.1/valid-relationship-types], replace: "[Uses, Feeds]", with: Uses, why: the value is not a list}
      - {id: nested-list, clauses: [tosca-2.0/8.1/valid-relationship-types], replace: "Feeds]", with: "[Feeds]]", why: an entry is a list}
      - {id: unknown, clauses: [tosca-2.0/8.1/valid-relationship-types-exist], replace: "Feeds]", with: "Owns]", why: no type is called Owns}
      - {id: node-type, clauses: [tosca-2.0/8.1/valid-relationship-types-exist], replace: "[Uses,", with: "[Client,", why: Client is a node type}
    accepts:
      - {id: mutual-reference, clauses: [tosca-2.0/8.1/valid-relationship-types-exist], replace: "Feeds: {}", with: "Feeds: {valid_capability_types: [Service]}"}
    observes:
      - {id: empty, clauses: [tosca-2.0/8.1/empty-type-list], replace: "[Uses, Feeds]", with: "[]"}

  - id: tosca-2.0/requirements/type-relationships-refined
    title: A derived capability type only narrows valid_relationship_types
    clauses: [tosca-2.0/8.1/valid-relationship-types-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      relationship_types:
        Link: {}
        Uses: {derived_from: Link}
        Calls: {derived_from: Uses}
        Feeds: {}
        Owns: {}
      capability_types:
        Service: {valid_relationship_types: [Uses, Feeds]}
        Plain: {derived_from: Service}
        Web: {derived_from: Service, valid_relationship_types: [Feeds]}
    rejects:
      - {id: extended, replace: "[Feeds]", with: "[Feeds, Owns]", why: Owns is not in the parent's list}
      - {id: ancestor, replace: "[Feeds]", with: "[Link]", why: Link is wider than Uses}
      - {id: past-parent, replace: "Service, valid_relationship_types: [Feeds]", with: "Plain, valid_relationship_types: [Owns]", why: the parent inherits a list without Owns}
    accepts:
      - {id: derived, replace: "[Feeds]", with: "[Calls]"}
      - {id: parent-has-none, replace: "{valid_relationship_types: [Uses, Feeds]}", with: "{}"}

  - id: tosca-2.0/requirements/type-relationships-enforced
    title: A capability takes only the relationships that its type allows
    clauses: [tosca-2.0/8.1/valid-relationship-types-enforced]
    values_after: [tosca-2.0/requirements/dangling/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {}
        Web: {derived_from: Service, valid_relationship_types: [Uses]}
        Secure: {derived_from: Web}
      relationship_types:
        Link: {}
        Uses: {derived_from: Link}
        Calls: {derived_from: Uses}
      node_types:
        Server: {capabilities: {service: Web}}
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
      - {id: inherited, replace: "relationship: Uses", with: "relationship: Link", also: [{replace: "{service: Web}", with: "{service: Secure}"}], why: the capability type inherits a list that allows only Uses}
    accepts:
      - {id: derived, replace: "relationship: Uses", with: "relationship: Calls"}
      - {id: narrowed-by-assignment, replace: "relationship: Uses", with: "relationship: Link", also: [{replace: "uses: s1", with: "uses: {node: s1, relationship: Uses}"}]}
      - id: chosen
        after: [tosca-2.0/requirements/dangling]
        replace: "relationship: Uses"
        with: "relationship: Link"
        also: [{replace: "uses: s1", with: "uses: {directives: [internal]}"}]
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}
