# 7.1: the keynames of a node type.
spec: tosca-2.0
cases:
  - id: tosca-2.0/nodes/type-keynames
    title: A node type has only its own keynames
    clauses: [tosca-2.0/7.1/keynames]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing: {description: A thing.}
    rejects:
      - {id: unknown, replace: "description:", with: "summary:", why: summary is not a keyname of a node type}
      - {id: capitalised, replace: "description:", with: "Description:", why: keynames are case-sensitive}
      - {id: template-keyname, replace: "description: A thing.", with: "count: 1", deliberate: true, why: count belongs to node templates}
      - {id: string, replace: "{description: A thing.}", with: "A thing.", why: a node type is a map}
      - {id: list, replace: "{description: A thing.}", with: "[{description: A thing.}]", why: a node type is a map}
    accepts:
      - {id: none, replace: "{description: A thing.}", with: "{}"}

  - id: tosca-2.0/nodes/type-properties
    title: A node type's properties are a map
    clauses: [tosca-2.0/7.1/properties]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties: {size: {type: integer}}
    rejects:
      - {id: list, replace: "{size: {type: integer}}", with: "[{size: {type: integer}}]", why: properties is a list}
      - {id: string, replace: "{size: {type: integer}}", with: size, why: properties is a string}
    accepts:
      - {id: named-like-keynames, replace: "{size: {type: integer}}", with: "{type: {type: integer}, properties: {type: string}}"}

  - id: tosca-2.0/nodes/type-attributes
    title: A node type's attributes are a map
    clauses: [tosca-2.0/7.1/attributes]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          attributes: {load: {type: integer}}
    rejects:
      - {id: list, replace: "{load: {type: integer}}", with: "[{load: {type: integer}}]", why: attributes is a list}
      - {id: string, replace: "{load: {type: integer}}", with: load, why: attributes is a string}

  - id: tosca-2.0/nodes/type-capabilities
    title: A node type's capabilities are a map
    clauses: [tosca-2.0/7.1/capabilities]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      node_types:
        Thing:
          capabilities: {service: {type: Service}}
    rejects:
      - {id: list, replace: "{service: {type: Service}}", with: "[{service: {type: Service}}]", why: capabilities is a list}
      - {id: string, replace: "{service: {type: Service}}", with: Service, why: capabilities is a string}
    accepts:
      - {id: two-of-one-type, replace: "{service: {type: Service}}", with: "{front: {type: Service}, back: {type: Service}}"}

  - id: tosca-2.0/nodes/type-requirements
    title: A node type's requirements are a list of single definitions
    clauses: [tosca-2.0/7.1/requirements]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Thing:
          requirements:
          - uses: {capability: Service, relationship: Uses}
    rejects:
      - {id: map, replace: "- uses:", with: "  uses:", why: requirements is a map}
      - {id: bare-name, replace: "uses: {capability: Service, relationship: Uses}", with: uses, why: the entry is a name with no definition}
      - {id: nested-list, replace: "- uses:", with: "- - uses:", why: the entry is a list}
      - id: two-in-one-entry
        replace: "- uses:"
        with: "- needs: {capability: Service, relationship: Uses}\n      uses:"
        why: one entry holds two definitions
    accepts:
      - {id: two-entries, replace: "- uses:", with: "- needs: {capability: Service, relationship: Uses}\n    - uses:"}
      - {id: named-like-capability, replace: "requirements:", with: "capabilities: {uses: {type: Service}}\n    requirements:"}

  - id: tosca-2.0/nodes/type-interfaces
    title: A node type's interfaces are a map
    clauses: [tosca-2.0/7.1/interfaces]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types: {Admin: {}}
      node_types:
        Thing:
          interfaces: {admin: {type: Admin}}
    rejects:
      - {id: list, replace: "{admin: {type: Admin}}", with: "[{admin: {type: Admin}}]", why: interfaces is a list}
      - {id: string, replace: "{admin: {type: Admin}}", with: Admin, why: interfaces is a string}

  - id: tosca-2.0/nodes/type-artifacts
    title: A node type's artifacts are a map
    clauses: [tosca-2.0/7.1/artifacts]
    files: {notes.txt: "text\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Text: {}}
      node_types:
        Thing:
          artifacts: {notes: {type: Text, file: notes.txt}}
    rejects:
      - {id: list, replace: "{notes: {type: Text, file: notes.txt}}", with: "[{notes: {type: Text, file: notes.txt}}]", why: artifacts is a list}
      - {id: string, replace: "{notes: {type: Text, file: notes.txt}}", with: notes.txt, why: artifacts is a string}
