# 7.3: the keynames of a relationship type, and what a derived one takes from its parent.
spec: tosca-2.0
cases:
  - id: tosca-2.0/nodes/relationship-type-keynames
    title: A relationship type has only its own keynames
    clauses: [tosca-2.0/7.3/keynames]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types:
        Uses: {description: A use.}
    rejects:
      - {id: unknown, replace: "description:", with: "summary:", why: summary is not a keyname of a relationship type}
      - {id: capabilities, replace: "description: A use.", with: "capabilities: {service: Service}", deliberate: true, after: [tosca-2.0/nodes/type-capabilities], why: only nodes have capabilities}
      - {id: string, replace: "{description: A use.}", with: "A use.", why: a relationship type is a map}
      - {id: list, replace: "{description: A use.}", with: "[{description: A use.}]", why: a relationship type is a map}
    accepts:
      - {id: none, replace: "{description: A use.}", with: "{}"}

  - id: tosca-2.0/nodes/relationship-type-properties
    title: A relationship type's properties are a map
    clauses: [tosca-2.0/7.3/properties]
    template: |
      tosca_definitions_version: tosca_2_0
      relationship_types:
        Uses:
          properties: {weight: {type: integer}}
    rejects:
      - {id: list, replace: "{weight: {type: integer}}", with: "[{weight: {type: integer}}]", why: properties is a list}
      - {id: string, replace: "{weight: {type: integer}}", with: weight, why: properties is a string}

  - id: tosca-2.0/nodes/relationship-type-attributes
    title: A relationship type's attributes are a map
    clauses: [tosca-2.0/7.3/attributes]
    template: |
      tosca_definitions_version: tosca_2_0
      relationship_types:
        Uses:
          attributes: {load: {type: integer}}
    rejects:
      - {id: list, replace: "{load: {type: integer}}", with: "[{load: {type: integer}}]", why: attributes is a list}
      - {id: string, replace: "{load: {type: integer}}", with: load, why: attributes is a string}

  - id: tosca-2.0/nodes/relationship-type-interfaces
    title: A relationship type's interfaces are a map
    clauses: [tosca-2.0/7.3/interfaces]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types: {Admin: {}}
      relationship_types:
        Uses:
          interfaces: {admin: {type: Admin}}
    rejects:
      - {id: list, replace: "{admin: {type: Admin}}", with: "[{admin: {type: Admin}}]", why: interfaces is a list}
      - {id: string, replace: "{admin: {type: Admin}}", with: Admin, why: interfaces is a string}

  - id: tosca-2.0/nodes/relationship-inherited-properties
    title: A derived relationship type keeps, refines and adds properties
    clauses: [tosca-2.0/7.3/properties-inherited]
    values_after: [tosca-2.0/requirements/one-target/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types:
        Link:
          properties: {weight: {type: integer, default: 1}}
        Uses:
          derived_from: Link
          properties: {delay: {type: integer, default: 2}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{uses: server}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: server, properties: {weight: 1, delay: 2}}]}}}
    accepts:
      - id: refined
        replace: "{delay: {type: integer, default: 2}}"
        with: "{weight: {type: integer, default: 9}}"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: server, properties: {weight: 9}}]}}}
    rejects:
      - {id: refined-to-other-type, clauses: [tosca-2.0/9.4/type-refined], replace: "{delay: {type: integer, default: 2}}", with: "{weight: {type: string, default: heavy}}", why: string does not derive from integer}

  - id: tosca-2.0/nodes/relationship-inherited-attributes
    title: A derived relationship type keeps and adds attributes
    clauses: [tosca-2.0/7.3/attributes-inherited]
    after: [tosca-2.0/functions/get-attribute-relationship]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types:
        Link:
          attributes: {load: {type: integer}}
        Uses:
          derived_from: Link
          attributes: {heat: {type: integer}}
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
            - uses: {node: server, relationship: {type: Uses, attributes: {load: 4, heat: 5}}}
        outputs:
          load: {type: integer, value: {$get_attribute: [client, RELATIONSHIP, uses, 0, load]}}
          heat: {type: integer, value: {$get_attribute: [client, RELATIONSHIP, uses, 0, heat]}}
    outputs: {load: 4, heat: 5}

  - id: tosca-2.0/nodes/relationship-inherited-interfaces
    title: A relationship is assigned an interface that its type inherits
    clauses: [tosca-2.0/7.3/interfaces-inherited]
    # As for a node type: the relationship counts only once an interface that the type lacks is refused.
    values_after: [tosca-2.0/requirements/one-target/value, tosca-2.0/interfaces/assignment-in-requirement/unknown-interface]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      interface_types:
        Admin: {inputs: {level: {type: integer}}}
      relationship_types:
        Link:
          interfaces: {admin: {type: Admin}}
        Uses:
          derived_from: Link
          interfaces: {audit: {type: Admin}}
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
            - uses:
                node: server
                relationship:
                  type: Uses
                  interfaces: {admin: {inputs: {level: 1}}, audit: {inputs: {level: 2}}}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: server, type: Uses}]}}}
    rejects:
      - {id: keeps-inputs, clauses: [tosca-2.0/9.9/value-type], replace: "level: 1", with: "level: high", why: the inherited interface has an integer input}
