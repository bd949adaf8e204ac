# Capability types (3.7.7), definitions (3.7.2) and assignments (3.8.1).
spec: simple-1.3
cases:
  - id: simple-1.3/capability-type/definition
    title: A capability type has properties, attributes and valid sources
    clauses: [simple-1.3/3.7.7/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      capability_types:
        Socket:
          derived_from: tosca.capabilities.Root
          description: A socket.
          properties: {volts: {type: integer}}
          attributes: {load: {type: integer}}
          valid_source_types: [tosca.nodes.Compute]
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of a capability type}
      - {id: unknown-parent, clauses: [simple-1.3/3.7.7/parent-exists], replace: "tosca.capabilities.Root", with: "Absent",
         why: the parent is not defined}
      - {id: node-parent, clauses: [simple-1.3/3.7.7/parent-exists], replace: "tosca.capabilities.Root", with: "tosca.nodes.Root",
         why: the parent is a node type}
      - {id: properties-list, clauses: [simple-1.3/3.7.7/properties], replace: "{volts: {type: integer}}", with: "[volts]",
         why: properties is a list}
      - {id: attributes-list, clauses: [simple-1.3/3.7.7/attributes], replace: "{load: {type: integer}}", with: "[load]",
         why: attributes is a list}
      - {id: sources-string, clauses: [simple-1.3/3.7.7/valid-source-types], replace: "[tosca.nodes.Compute]",
         with: "tosca.nodes.Compute", why: valid_source_types is a string}
      - {id: unknown-source, clauses: [simple-1.3/3.7.7/valid-source-types], replace: "tosca.nodes.Compute", with: "Absent",
         why: the node type is not defined}
      - {id: capability-source, clauses: [simple-1.3/3.7.7/valid-source-types], replace: "tosca.nodes.Compute",
         with: "tosca.capabilities.Node", why: the source is a capability type}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "A socket.", with: "[A socket.]",
         why: the description is a list}
    accepts:
      - {id: no-parent, clauses: [simple-1.3/3.7.7/parent-exists], replace: "derived_from: tosca.capabilities.Root\n    ",
         with: ""}

  - id: simple-1.3/capability-type/sources
    title: A capability takes relationships from its valid sources
    clauses: [simple-1.3/3.7.7/valid-source]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      capability_types:
        Socket: {derived_from: tosca.capabilities.Node, valid_source_types: [Lamp]}
      node_types:
        Wall:
          derived_from: tosca.nodes.Root
          capabilities:
            socket: {type: Socket}
        Device:
          derived_from: tosca.nodes.Root
          requirements:
            - power: {capability: Socket, node: Wall, relationship: tosca.relationships.DependsOn}
        Lamp: {derived_from: Device}
        Torch: {derived_from: Lamp}
        Fan: {derived_from: Device}
      topology_template:
        node_templates:
          wall: {type: Wall}
          thing: {type: Lamp, requirements: [{power: wall}]}
    rejects:
      - {id: sibling, replace: "type: Lamp", with: "type: Fan", why: Fan is not a valid source, decided_by: "3.7.7"}
      - {id: parent, replace: "type: Lamp", with: "type: Device", why: Device is not a valid source, decided_by: "3.7.7"}
      - {id: in-definition, clauses: [simple-1.3/3.7.2/valid-source], replace: ", valid_source_types: [Lamp]", with: " ",
         also: [{replace: "{type: Socket}", with: "{type: Socket, valid_source_types: [Fan]}"}], why: Lamp is not a valid source,
         decided_by: "3.7.2"}
    accepts:
      - {id: derived, replace: "type: Lamp", with: "type: Torch"}
      - {id: second-listed, replace: "[Lamp]", with: "[Fan, Lamp]"}
      - {id: narrowed, clauses: [simple-1.3/3.7.2/valid-source], replace: "{type: Socket}",
         with: "{type: Socket, valid_source_types: [Torch]}", also: [{replace: "type: Lamp", with: "type: Torch"}]}

  - id: simple-1.3/capability/definition
    title: A capability definition has a type
    clauses: [simple-1.3/3.7.2/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          capabilities:
            slot: {type: tosca.capabilities.Node, description: A slot., valid_source_types: [Thing], occurrences: [0, 2]}
      topology_template:
        node_templates:
          thing: {type: Thing}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of a capability definition}
      - {id: no-type, clauses: [simple-1.3/3.7.2/type-required], replace: "type: tosca.capabilities.Node, ", with: "",
         why: the capability has no type}
      - {id: unknown-type, clauses: [simple-1.3/3.7.2/type-exists], replace: "tosca.capabilities.Node", with: "Absent",
         why: the type is not defined}
      - {id: node-type, clauses: [simple-1.3/3.7.2/type-exists], replace: "tosca.capabilities.Node", with: "tosca.nodes.Root",
         why: the type is a node type}
      - {id: sources-string, clauses: [simple-1.3/3.7.2/valid-source-types], replace: "[Thing]", with: "Thing",
         why: valid_source_types is a string}
      - {id: unknown-source, clauses: [simple-1.3/3.7.2/valid-source-types], replace: "[Thing]", with: "[Absent]",
         why: the node type is not defined}
      - {id: occurrences-integer, clauses: [simple-1.3/3.7.2/occurrences], replace: "[0, 2]", with: "2",
         why: occurrences is not a range}
      - {id: occurrences-reversed, clauses: [simple-1.3/3.7.2/occurrences], replace: "[0, 2]", with: "[2, 1]",
         why: the upper bound is below the lower}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "A slot.", with: "[A slot.]",
         why: the description is a list}
    accepts:
      - {id: unbounded, clauses: [simple-1.3/3.7.2/occurrences], replace: "[0, 2]", with: "[0, UNBOUNDED]"}

  - id: simple-1.3/capability/short
    title: A capability definition can be a type name
    clauses: [simple-1.3/3.7.2/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          capabilities:
            api: tosca.capabilities.Endpoint
      topology_template:
        node_templates:
          thing: {type: Thing, capabilities: {api: {properties: {port: 80}}}}
    rejects:
      - {id: unknown-type, clauses: [simple-1.3/3.7.2/type-exists], replace: "tosca.capabilities.Endpoint", with: "Absent",
         why: the type is not defined}
      - {id: list, replace: "tosca.capabilities.Endpoint", with: "[tosca.capabilities.Endpoint]", why: the definition is a list}

  - id: simple-1.3/capability/compatible-sources
    title: A definition narrows the valid sources of its type
    clauses: [simple-1.3/3.7.2/valid-source-types]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      capability_types:
        Socket: {derived_from: tosca.capabilities.Root, valid_source_types: [Lamp]}
      node_types:
        Lamp: {derived_from: tosca.nodes.Root}
        Torch: {derived_from: Lamp}
        Stone: {derived_from: tosca.nodes.Root}
        Wall:
          derived_from: tosca.nodes.Root
          capabilities:
            socket: {type: Socket, valid_source_types: [Torch]}
    observes:
      - {id: unrelated, clauses: [simple-1.3/3.7.2/valid-source-compatible], replace: "[Torch]", with: "[Stone]"}

  - id: simple-1.3/capability/occurrences
    title: A capability limits its relationships
    clauses: [simple-1.3/3.7.2/occurrences-upper]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      capability_types:
        Socket: {derived_from: tosca.capabilities.Node}
      node_types:
        Wall:
          derived_from: tosca.nodes.Root
          capabilities:
            socket: {type: Socket, occurrences: [1, 2]}
        Lamp:
          derived_from: tosca.nodes.Root
          requirements:
            - power: {capability: Socket, node: Wall, relationship: tosca.relationships.DependsOn}
      topology_template:
        node_templates:
          wall: {type: Wall}
          first: {type: Lamp, requirements: [{power: wall}]}
          second: {type: Lamp, requirements: [{power: wall}]}
    rejects:
      - {id: too-many, replace: "[1, 2]", with: "[1, 1]", why: two relationships reach a capability that takes one}
    accepts:
      - {id: default, replace: ", occurrences: [1, 2]", with: "", graph: {relationship_count: 2}}

  - id: simple-1.3/capability/refined
    title: A capability definition refines the properties of its type
    clauses: [simple-1.3/3.7.2/properties]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      capability_types:
        Socket:
          derived_from: tosca.capabilities.Root
          properties:
            volts: {type: integer, default: 110}
            pins: {type: integer, default: 2}
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          capabilities:
            plain: {type: Socket}
            socket:
              type: Socket
              properties:
                volts: {type: integer, default: 230}
      topology_template:
        node_templates:
          thing: {type: Thing}
    graph: {nodes: {thing: {capabilities: {socket: {volts: 230, pins: 2}, plain: {volts: 110}}}}}
    accepts:
      - {id: assigned, replace: "{type: Thing}", with: "{type: Thing, capabilities: {socket: {properties: {pins: 3}}}}",
         graph: {nodes: {thing: {capabilities: {socket: {volts: 230, pins: 3}}}}}}
      - {id: derived-node-type, clauses: [simple-1.3/3.5.1/inherited], replace: "{type: Thing}", with: "{type: Leaf}",
         also: [{replace: "topology_template:", with: "  Leaf:\n    derived_from: Thing\n    capabilities:\n      socket:\n        properties:\n          pins: {type: integer, default: 3}\ntopology_template:"}],
         graph: {nodes: {thing: {capabilities: {socket: {volts: 230, pins: 3}}}}}}
    observes:
      - {id: other-type, clauses: [simple-1.3/3.7.2/refinement], replace: "integer, default: 230", with: "string, default: high"}
      - {id: bare-value, clauses: [simple-1.3/3.7.2/property-values], replace: "{type: integer, default: 230}", with: "230"}

  - id: simple-1.3/capability/assignment
    title: A template assigns the properties of a capability
    clauses: [simple-1.3/3.8.1/properties, simple-1.3/3.8.1/defaults]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      capability_types:
        Outlet:
          derived_from: tosca.capabilities.Root
          properties:
            volts: {type: integer, constraints: [{less_than: 400}]}
        Socket:
          derived_from: Outlet
          properties:
            pins: {type: integer, default: 2}
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          capabilities:
            socket: {type: Socket}
      topology_template:
        node_templates:
          thing:
            type: Thing
            capabilities: {socket: {properties: {volts: 230}}}
    graph: {nodes: {thing: {capabilities: {socket: {volts: 230, pins: 2}}}}}
    rejects:
      - {id: undefined, clauses: [simple-1.3/3.8.1/defined], replace: "{socket: {prop",
         with: "{plug: {properties: {volts: 1}}, socket: {prop", why: Thing has no such capability}
      - {id: unknown-keyname, clauses: [simple-1.3/3.8.1/keynames], replace: "230}}", with: "230}, colour: red}",
         why: colour is no keyname of a capability assignment}
      - {id: type-keyname, clauses: [simple-1.3/3.8.1/keynames], replace: "230}}", with: "230}, type: Socket}",
         why: an assignment has no type}
      - {id: undefined-property, clauses: [simple-1.3/3.8.1/properties], replace: "volts: 230", with: "volts: 230, amps: 1",
         why: Socket has no such property}
      - {id: wrong-type, clauses: [simple-1.3/3.8.1/properties], replace: "volts: 230", with: "volts: 230, pins: many",
         why: pins is not an integer}
      - {id: inherited-type, clauses: [simple-1.3/3.7.7/inherited], replace: "volts: 230", with: "volts: high",
         why: the inherited property is not an integer}
      - {id: constraint, clauses: [simple-1.3/3.8.1/properties], replace: "volts: 230", with: "volts: 400",
         why: volts is not below 400}
      - {id: properties-list, clauses: [simple-1.3/3.8.1/properties], replace: "{volts: 230}", with: "[{volts: 230}]",
         why: properties is a list}
      - {id: missing, clauses: [simple-1.3/3.8.1/properties-required], replace: "volts: 230", with: "pins: 3",
         why: volts is required}
      - {id: unassigned, clauses: [simple-1.3/3.8.1/properties-required],
         replace: "\n      capabilities: {socket: {properties: {volts: 230}}}", with: "", why: volts is required}
      - {id: list, clauses: [simple-1.3/3.8.3/capabilities], replace: "{socket: {properties: {volts: 230}}}",
         with: "[{socket: {properties: {volts: 230}}}]", why: the assignments are a list}
    accepts:
      - {id: zero, replace: "volts: 230", with: "volts: 0, pins: 0",
         graph: {nodes: {thing: {capabilities: {socket: {volts: 0, pins: 0}}}}}}
      - {id: two-nodes, replace: "node_templates:",
         with: "node_templates:\n    other: {type: Thing, capabilities: {socket: {properties: {volts: 12, pins: 3}}}}",
         graph: {nodes: {thing: {capabilities: {socket: {volts: 230, pins: 2}}}, other: {capabilities: {socket: {pins: 3}}}}}}
      - {id: from-input, clauses: [simple-1.3/3.6.11/expression], replace: "node_templates:",
         with: "inputs:\n    given: {type: integer, default: 12}\n  node_templates:",
         also: [{replace: "volts: 230", with: "volts: {get_input: given}"}],
         graph: {nodes: {thing: {capabilities: {socket: {volts: 12}}}}}}

  - id: simple-1.3/capability/attributes
    title: A template assigns the attributes of a capability
    clauses: [simple-1.3/3.8.1/attributes]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      capability_types:
        Socket:
          derived_from: tosca.capabilities.Root
          attributes:
            load: {type: integer}
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          capabilities:
            socket: {type: Socket}
      topology_template:
        node_templates:
          thing: {type: Thing, capabilities: {socket: {attributes: {load: 3}}}}
    rejects:
      - {id: undefined, replace: "load: 3", with: "heat: 3", why: Socket has no such attribute}
      - {id: wrong-type, replace: "load: 3", with: "load: high", why: load is not an integer}

  - id: simple-1.3/capability/assigned-occurrences
    title: A template narrows the occurrences of a capability
    clauses: [simple-1.3/3.8.1/occurrences]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          capabilities:
            slot: {type: tosca.capabilities.Node, occurrences: [0, 4]}
      topology_template:
        node_templates:
          thing: {type: Thing, capabilities: {slot: {occurrences: [0, 2]}}}
    rejects:
      - {id: wider, replace: "[0, 2]", with: "[0, 5]", why: "5 is above the definition's upper bound", decided_by: "3.8.1"}
      - {id: integer, replace: "[0, 2]", with: "2", why: occurrences is not a range}
    accepts:
      - {id: same, replace: "[0, 2]", with: "[0, 4]"}
