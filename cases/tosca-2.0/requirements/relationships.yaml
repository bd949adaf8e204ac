# 8.5: the relationship that an assignment makes.
spec: tosca-2.0
values_after: [tosca-2.0/requirements/one-target/value]
cases:
  - id: tosca-2.0/requirements/relationship-from-definition
    title: A relationship has the type that its requirement defines
    clauses: [tosca-2.0/8.4/relationship-created]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Reads: {}, Writes: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - input: {capability: Service, relationship: Reads}
          - output: {capability: Service, relationship: Writes}
      service_template:
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{output: server}, {input: server}]}
    graph: {nodes: {client: {relationships: [{requirement: input, type: Reads}, {requirement: output, type: Writes}]}}}
    accepts:
      - id: long-form
        replace: "relationship: Writes"
        with: "relationship: {type: Writes}"
        graph: {nodes: {client: {relationships: [{requirement: input, type: Reads}, {requirement: output, type: Writes}]}}}

  - id: tosca-2.0/requirements/relationship-name
    title: An assignment narrows its relationship by naming a type
    clauses: [tosca-2.0/8.5.1/relationship-values]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types:
        Link: {}
        Uses: {derived_from: Link}
        Calls: {derived_from: Uses}
        Owns: {}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{uses: {node: server, relationship: Calls}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: server, type: Calls}]}}}
    rejects:
      - {id: list, clauses: [tosca-2.0/8.5.1/relationship-keynames], replace: "relationship: Calls", with: "relationship: [Calls]", why: the relationship is a list}
      - {id: unknown, clauses: [tosca-2.0/8.5.2/relationship-exists], replace: "relationship: Calls", with: "relationship: Feeds", why: no type or template is called Feeds}
      - {id: node-template, clauses: [tosca-2.0/8.5.2/relationship-exists], replace: "relationship: Calls", with: "relationship: server", why: server is a node template}
      - {id: unrelated, clauses: [tosca-2.0/8.5.2/relationship-type-compatible], replace: "relationship: Calls", with: "relationship: Owns", why: Owns does not derive from Uses}
      - {id: ancestor, clauses: [tosca-2.0/8.5.2/relationship-type-compatible], replace: "relationship: Calls", with: "relationship: Link", why: Link is the parent of Uses}
    accepts:
      - {id: same, clauses: [tosca-2.0/8.5.2/relationship-type-compatible], replace: "relationship: Calls", with: "relationship: Uses"}

  - id: tosca-2.0/requirements/relationship-assignment
    title: A relationship assignment names a type and has only its own keynames
    clauses: [tosca-2.0/8.5.1/relationship-values]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types:
        Uses: {}
        Calls: {derived_from: Uses}
        Owns: {}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{uses: {node: server, relationship: {type: Calls}}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: server, type: Calls}]}}}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/8.5.1/relationship-keynames], replace: "type: Calls", with: "type: Calls, summary: Input.", why: summary is not a keyname of a relationship assignment}
      - {id: type-list, clauses: [tosca-2.0/8.5.1/relationship-type], replace: "type: Calls", with: "type: [Calls]", why: the type is a list}
      - {id: unknown-type, clauses: [tosca-2.0/8.5.1/relationship-type-exists], replace: "type: Calls", with: "type: Feeds", why: no type is called Feeds}
      - {id: unrelated, clauses: [tosca-2.0/8.5.2/relationship-type-compatible], replace: "type: Calls", with: "type: Owns", why: Owns does not derive from Uses}

  - id: tosca-2.0/requirements/relationship-values
    title: A relationship assignment gives the relationship its property values
    clauses: [tosca-2.0/8.5.1/relationship-values]
    values_after: [tosca-2.0/requirements/named-target/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types:
        Uses: {properties: {weight: {type: integer, default: 1}}}
        Calls: {derived_from: Uses, properties: {delay: {type: integer}}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          s1: {type: Server}
          s2: {type: Server}
          client:
            type: Client
            requirements:
            - uses: {node: s1, relationship: {type: Uses, properties: {weight: 5}}}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: s1, properties: {weight: 5}}]}}}
    rejects:
      - {id: list, clauses: [tosca-2.0/8.5.1/relationship-properties], replace: "{weight: 5}", with: "[{weight: 5}]", why: properties is a list}
      - {id: beside-node, clauses: [tosca-2.0/8.5.1/keynames], replace: "relationship: {type: Uses, properties: {weight: 5}}", with: "properties: {weight: 5}", why: properties belongs under relationship}
      - {id: of-derived-type, clauses: [tosca-2.0/9.5/property-exists], replace: "{weight: 5}", with: "{delay: 5}", why: only Calls has the property delay}
      - {id: required-unassigned, clauses: [tosca-2.0/9.5/required], replace: "type: Uses", with: "type: Calls", why: the property delay of Calls has no value}
    accepts:
      - {id: no-type, replace: "type: Uses, ", with: "", graph: {nodes: {client: {relationships: [{requirement: uses, type: Uses, properties: {weight: 5}}]}}}}
      - {id: derived-type, replace: "Uses, properties: {weight: 5}", with: "Calls, properties: {delay: 6}", graph: {nodes: {client: {relationships: [{requirement: uses, type: Calls, properties: {weight: 1, delay: 6}}]}}}}
      - id: per-assignment
        clauses: [tosca-2.0/8.5/repeated-name]
        replace: "- uses: {node: s1"
        with: "- uses: s2\n      - uses: {node: s1"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s1, properties: {weight: 5}}, {requirement: uses, target: s2, properties: {weight: 1}}]}}}

  - id: tosca-2.0/requirements/relationship-assignment-attributes
    title: A relationship assignment's attributes are a map of the relationship's attributes
    clauses: [tosca-2.0/8.5.1/relationship-attributes]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types:
        Uses: {attributes: {load: {type: integer}}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server}
          client:
            type: Client
            requirements:
            - uses: {node: server, relationship: {type: Uses, attributes: {load: 3}}}
    rejects:
      - {id: list, replace: "{load: 3}", with: "[{load: 3}]", why: attributes is a list}
      - {id: undefined, clauses: [tosca-2.0/9.7/attribute-exists], replace: "{load: 3}", with: "{heat: 3}", why: the relationship has no attribute heat}

  - id: tosca-2.0/requirements/relationship-assignment-interfaces
    title: A relationship assignment's interfaces are a map
    clauses: [tosca-2.0/8.5.1/relationship-interfaces]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      interface_types:
        Admin: {inputs: {level: {type: integer, required: false}}}
      relationship_types:
        Uses: {interfaces: {admin: {type: Admin}}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server}
          client:
            type: Client
            requirements:
            - uses: {node: server, relationship: {type: Uses, interfaces: {admin: {inputs: {level: 1}}}}}
    rejects:
      - {id: list, replace: "{admin: {inputs: {level: 1}}}", with: "[{admin: {inputs: {level: 1}}}]", why: interfaces is a list}

  - id: tosca-2.0/requirements/relationship-template
    title: A named relationship template is of the definition's relationship type
    clauses: [tosca-2.0/8.5.2/relationship-exists, tosca-2.0/8.5.2/relationship-template-compatible]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types:
        Link: {}
        Uses: {derived_from: Link}
        Owns: {}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        relationship_templates: {wire: {type: Uses}}
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{uses: {node: server, relationship: wire}}]}
    rejects:
      - {id: unknown, clauses: [tosca-2.0/8.5.2/relationship-exists], replace: "relationship: wire", with: "relationship: cable", why: no type or template is called cable}
      - {id: unrelated, clauses: [tosca-2.0/8.5.2/relationship-template-compatible], replace: "type: Uses", with: "type: Owns", why: Owns does not derive from Uses}
      - {id: ancestor, clauses: [tosca-2.0/8.5.2/relationship-template-compatible], replace: "type: Uses", with: "type: Link", why: Link is the parent of Uses}
      - {id: as-type, clauses: [tosca-2.0/8.5.1/relationship-type-exists], replace: "relationship: wire", with: "relationship: {type: wire}", after: [tosca-2.0/requirements/relationship-assignment], why: only the one-line form takes a template}

  - id: tosca-2.0/requirements/relationship-type-first
    title: A relationship type wins over a template of the same name
    clauses: [tosca-2.0/8.5.2/relationship-type-first]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types:
        Uses: {}
        Calls: {derived_from: Uses}
        Polls: {derived_from: Uses}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        relationship_templates: {Calls: {type: Polls}}
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{uses: {node: server, relationship: Calls}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: server, type: Calls}]}}}
    rejects:
      - {id: no-second-try, clauses: [tosca-2.0/8.5.2/relationship-type-compatible], replace: "Calls: {derived_from: Uses}", with: "Calls: {}", why: "the name means the type, which does not derive from Uses"}
