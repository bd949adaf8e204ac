# 7.4: relationship templates.
spec: tosca-2.0
values_after: [tosca-2.0/requirements/one-target/value]
cases:
  - id: tosca-2.0/nodes/relationship-template
    title: A relationship template names its type and has only its own keynames
    clauses: [tosca-2.0/7.4/keynames, tosca-2.0/7.4/type-required, tosca-2.0/7.4/type, tosca-2.0/7.4/type-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      relationship_types: {Uses: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        relationship_templates:
          link: {type: Uses, description: A link.}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/7.4/keynames], replace: "description:", with: "summary:", why: summary is not a keyname of a relationship template}
      - {id: count, clauses: [tosca-2.0/7.4/keynames], replace: "description: A link.", with: "count: 1", deliberate: true, after: [tosca-2.0/cardinality/count], why: a relationship template has no count}
      - {id: source, clauses: [tosca-2.0/7.4/keynames], replace: "description: A link.", with: "source: thing", why: a relationship template does not name its ends}
      - {id: string, clauses: [tosca-2.0/7.4/keynames], replace: "{type: Uses, description: A link.}", with: Uses, why: a relationship template has no short form}
      - {id: no-type, clauses: [tosca-2.0/7.4/type-required], replace: "type: Uses, ", with: "", why: the template has no type}
      - {id: type-list, clauses: [tosca-2.0/7.4/type], replace: "type: Uses", with: "type: [Uses]", why: the type is a list}
      - {id: unknown-type, clauses: [tosca-2.0/7.4/type-exists], replace: "type: Uses", with: "type: Feeds", why: no type is called Feeds}
      - {id: node-type, clauses: [tosca-2.0/7.4/type-exists], replace: "type: Uses", with: "type: Thing", why: Thing is a node type}

  - id: tosca-2.0/nodes/relationship-template-properties
    title: A relationship template's properties are a map of its type's properties
    clauses: [tosca-2.0/7.4/properties]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      relationship_types:
        Uses: {properties: {weight: {type: integer, required: false}}}
      service_template:
        node_templates: {thing: {type: Thing}}
        relationship_templates:
          link: {type: Uses, properties: {weight: 3}}
    rejects:
      - {id: list, replace: "{weight: 3}", with: "[{weight: 3}]", why: properties is a list}
      - {id: undefined, clauses: [tosca-2.0/9.5/property-exists], replace: "{weight: 3}", with: "{delay: 3}", why: the type has no property delay}

  - id: tosca-2.0/nodes/relationship-template-attributes
    title: A relationship template's attributes are a map of its type's attributes
    clauses: [tosca-2.0/7.4/attributes]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      relationship_types:
        Uses: {attributes: {load: {type: integer}}}
      service_template:
        node_templates: {thing: {type: Thing}}
        relationship_templates:
          link: {type: Uses, attributes: {load: 3}}
    rejects:
      - {id: list, replace: "{load: 3}", with: "[{load: 3}]", why: attributes is a list}
      - {id: undefined, clauses: [tosca-2.0/9.7/attribute-exists], replace: "{load: 3}", with: "{heat: 3}", why: the type has no attribute heat}

  - id: tosca-2.0/nodes/relationship-template-interfaces
    title: A relationship template's interfaces are a map
    clauses: [tosca-2.0/7.4/interfaces]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      interface_types:
        Admin: {inputs: {level: {type: integer, required: false}}}
      relationship_types:
        Uses: {interfaces: {admin: {type: Admin}}}
      service_template:
        node_templates: {thing: {type: Thing}}
        relationship_templates:
          link: {type: Uses, interfaces: {admin: {inputs: {level: 1}}}}
    rejects:
      - {id: list, replace: "{admin: {inputs: {level: 1}}}", with: "[{admin: {inputs: {level: 1}}}]", why: interfaces is a list}

  - id: tosca-2.0/nodes/relationship-template-values
    title: A relationship has the type and values of its template
    clauses: [tosca-2.0/7.4/template-values]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types:
        Uses: {properties: {weight: {type: integer, default: 1}}}
        Calls: {derived_from: Uses}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        relationship_templates:
          light: {type: Uses, properties: {weight: 2}}
          heavy: {type: Uses, properties: {weight: 9}}
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{uses: {node: server, relationship: heavy}}]}
    graph:
      nodes: {client: {relationships: [{requirement: uses, target: server, type: Uses, properties: {weight: 9}}]}}
      relationship_count: 1
    accepts:
      - id: default
        replace: "{type: Uses, properties: {weight: 9}}"
        with: "{type: Uses}"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: server, properties: {weight: 1}}]}}}
      - id: derived-type
        replace: "heavy: {type: Uses"
        with: "heavy: {type: Calls"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: server, type: Calls, properties: {weight: 9}}]}}}
      - id: shared
        replace: "server: {type: Server}"
        with: "server: {type: Server}\n    agent: {type: Client, requirements: [{uses: {node: server, relationship: heavy}}]}"
        graph:
          nodes:
            agent: {relationships: [{requirement: uses, target: server, properties: {weight: 9}}]}
            client: {relationships: [{requirement: uses, target: server, properties: {weight: 9}}]}
      - id: from-input
        replace: "{weight: 9}}"
        with: "{weight: {$get_input: weight}}}\n  inputs: {weight: {type: integer}}"
        inputs: {weight: 6}
        graph: {nodes: {client: {relationships: [{requirement: uses, target: server, properties: {weight: 6}}]}}}
