# 7.1: what a derived node type takes from its parent.
spec: tosca-2.0
cases:
  - id: tosca-2.0/nodes/inherited-properties
    title: A derived node type keeps, refines and adds properties
    clauses: [tosca-2.0/7.1/properties-inherited]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base:
          properties:
            width: {type: integer, default: 1}
            height: {type: integer, default: 2}
        Box:
          derived_from: Base
          properties:
            depth: {type: integer, default: 3}
      service_template:
        node_templates:
          base: {type: Base}
          box: {type: Box}
        outputs:
          width: {type: integer, value: {$get_property: [box, width]}}
          height: {type: integer, value: {$get_property: [box, height]}}
          depth: {type: integer, value: {$get_property: [box, depth]}}
          base-height: {type: integer, value: {$get_property: [base, height]}}
    outputs: {width: 1, height: 2, depth: 3}
    accepts:
      - id: assigned
        replace: "box: {type: Box}"
        with: "box: {type: Box, properties: {height: 7}}"
        outputs: {height: 7, base-height: 2}
      - id: refined
        replace: "depth: {type: integer, default: 3}"
        with: "depth: {type: integer, default: 3}\n      height: {type: integer, default: 9}"
        outputs: {width: 1, height: 9, base-height: 2}
      - id: refined-by-sibling
        replace: "  Box:"
        with: "  Bag: {derived_from: Base, properties: {height: {type: integer, default: 9}}}\n  Box:"
        outputs: {height: 2, base-height: 2}
      - id: refined-in-between
        replace: "  Box:\n    derived_from: Base"
        with: "  Bag: {derived_from: Base, properties: {height: {type: integer, default: 9}}}\n  Box:\n    derived_from: Bag"
        outputs: {width: 1, height: 9, depth: 3}
    rejects:
      - id: added-on-parent
        clauses: [tosca-2.0/9.5/property-exists]
        replace: "base: {type: Base}"
        with: "base: {type: Base, properties: {depth: 4}}"
        why: depth is added by the derived type, and the parent does not have it

  - id: tosca-2.0/nodes/inherited-attributes
    title: A derived node type keeps and adds attributes
    clauses: [tosca-2.0/7.1/attributes-inherited]
    after: [tosca-2.0/functions/get-attribute]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base:
          attributes: {load: {type: integer}}
        Box:
          derived_from: Base
          attributes: {heat: {type: integer}}
      service_template:
        node_templates:
          box: {type: Box, attributes: {load: 4, heat: 5}}
        outputs:
          load: {type: integer, value: {$get_attribute: [box, load]}}
          heat: {type: integer, value: {$get_attribute: [box, heat]}}
    outputs: {load: 4, heat: 5}
    accepts:
      - {id: refined, replace: "{heat: {type: integer}}", with: "{heat: {type: integer}, load: {description: Jobs waiting.}}"}
    rejects:
      - {id: keeps-type, clauses: [tosca-2.0/9.7/value-type], replace: "load: 4", with: "load: high", also: [{replace: "[box, load]", with: "[box, heat]"}], why: the inherited attribute is an integer}

  - id: tosca-2.0/nodes/inherited-capabilities
    title: A derived node type keeps and adds capabilities
    clauses: [tosca-2.0/7.1/capabilities-inherited]
    values_after: [tosca-2.0/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service:
          properties: {port: {type: integer, default: 80}}
      node_types:
        Base:
          capabilities: {front: Service}
        Box:
          derived_from: Base
          capabilities: {back: Service}
      service_template:
        node_templates:
          box:
            type: Box
            capabilities: {back: {properties: {port: 81}}}
    graph: {nodes: {box: {capabilities: {front: {port: 80}, back: {port: 81}}}}}
    accepts:
      - id: assigned
        replace: "{back: {properties"
        with: "{front: {properties"
        graph: {nodes: {box: {capabilities: {front: {port: 81}, back: {port: 80}}}}}
      - id: with-parent-default
        replace: "{front: Service}"
        with: "{front: {type: Service, properties: {port: {default: 82}}}}"
        graph: {nodes: {box: {capabilities: {front: {port: 82}, back: {port: 81}}}}}
    rejects:
      - {id: added-on-parent, clauses: [tosca-2.0/8.3/definition-exists], replace: "type: Box", with: "type: Base", why: only the derived type has the capability back}

  - id: tosca-2.0/nodes/inherited-requirements
    title: A derived node type keeps and adds requirements
    clauses: [tosca-2.0/7.1/requirements-inherited]
    values_after: [tosca-2.0/requirements/named-target/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Reads: {}, Writes: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Base:
          requirements:
          - reads: {capability: Service, relationship: Reads}
        Client:
          derived_from: Base
          requirements:
          - writes: {capability: Service, relationship: Writes}
      service_template:
        node_templates:
          s1: {type: Server}
          s2: {type: Server}
          client: {type: Client, requirements: [{reads: s2}, {writes: s1}]}
    graph:
      nodes:
        client:
          relationships:
            - {requirement: reads, target: s2, type: Reads}
            - {requirement: writes, target: s1, type: Writes}
    accepts:
      - id: target-inherits-capability
        clauses: [tosca-2.0/7.1/capabilities-inherited]
        replace: "  Base:"
        with: "  Mirror: {derived_from: Server}\n  Base:"
        also: [{replace: "s2: {type: Server}", with: "s2: {type: Mirror}"}]
        graph: {nodes: {client: {relationships: [{requirement: reads, target: s2, capability: service}, {requirement: writes, target: s1}]}}}
    rejects:
      - {id: added-on-parent, clauses: [tosca-2.0/8.5/definition-exists], replace: "type: Client", with: "type: Base", why: only the derived type has the requirement writes}

  - id: tosca-2.0/nodes/inherited-interfaces
    title: A template assigns to an interface that its type inherits
    clauses: [tosca-2.0/7.1/interfaces-inherited]
    # A processor that never looks at an assignment's name would accept this too, so the node counts only after that refusal.
    values_after: [tosca-2.0/scaffold/graph/value, tosca-2.0/interfaces/assignment/unknown-interface]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin: {inputs: {level: {type: integer}}}
      node_types:
        Base:
          interfaces: {admin: {type: Admin}}
        Box:
          derived_from: Base
          interfaces: {audit: {type: Admin}}
      service_template:
        node_templates:
          box:
            type: Box
            interfaces:
              admin: {inputs: {level: 1}}
              audit: {inputs: {level: 2}}
    graph: {nodes: {box: {}}, node_count: 1}
    rejects:
      - {id: keeps-inputs, clauses: [tosca-2.0/9.9/value-type], replace: "level: 1", with: "level: high", why: the inherited interface has an integer input}

  - id: tosca-2.0/nodes/inherited-artifacts
    title: A node has the artifacts of its type's parent beside those of its type
    clauses: [tosca-2.0/7.1/artifacts-inherited]
    after: [tosca-2.0/functions/get-artifact-of-type]
    # The form of a location is unsettled, so the case asks only that the two differ, once an unknown name is refused.
    values_after: [tosca-2.0/scaffold/output/value, tosca-2.0/functions/get-artifact-of-type/unknown]
    files: {start.txt: "start\n", notes.txt: "notes\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Text: {}}
      node_types:
        Base:
          artifacts: {starter: {type: Text, file: start.txt}}
        Box:
          derived_from: Base
          artifacts: {notes: {type: Text, file: notes.txt}}
      service_template:
        node_templates: {box: {type: Box}}
        outputs:
          same: {type: boolean, value: {$equal: [{$get_artifact: [box, starter]}, {$get_artifact: [box, notes]}]}}
    outputs: {same: false}

  - id: tosca-2.0/nodes/requirements-order
    title: The requirement that a type lists first gets the only place
    clauses: [tosca-2.0/7.1/requirements-order]
    after: [tosca-2.0/requirements/optional, tosca-2.0/requirements/capacity]
    values_after: [tosca-2.0/requirements/capacity-choice/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {properties: {slots: {type: integer, default: 1}}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - writes: {capability: Service, relationship: Uses}
          - reads: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server}
          client:
            type: Client
            requirements:
            - writes: {node: server, optional: true, allocation: {slots: 1}}
            - reads: {node: server, optional: true, allocation: {slots: 1}}
    graph: {nodes: {client: {relationships: [{requirement: writes, target: server}]}}}
