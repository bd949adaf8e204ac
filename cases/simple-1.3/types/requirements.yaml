# Requirement definitions (3.7.3) and relationship types (3.7.10).
spec: simple-1.3
cases:
  - id: simple-1.3/requirement/definition
    title: A requirement definition names three types
    clauses: [simple-1.3/3.7.3/keynames]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          requirements:
            - peer:
                capability: tosca.capabilities.Node
                node: tosca.nodes.Compute
                relationship: tosca.relationships.DependsOn
                occurrences: [0, 2]
      topology_template:
        node_templates:
          thing: {type: Thing}
    rejects:
      - {id: unknown-keyname, replace: "node: tosca", with: "colour: tosca",
         why: colour is no keyname of a requirement definition}
      - {id: no-capability, clauses: [simple-1.3/3.7.3/capability-required],
         replace: "capability: tosca.capabilities.Node\n          ", with: "", why: the requirement has no capability}
      - {id: unknown-capability, clauses: [simple-1.3/3.7.3/capability-exists], replace: "tosca.capabilities.Node",
         with: "Absent", why: the capability type is not defined}
      - {id: node-as-capability, clauses: [simple-1.3/3.7.3/capability-exists], replace: "tosca.capabilities.Node",
         with: "tosca.nodes.Root", why: the capability is a node type}
      - {id: unknown-node, clauses: [simple-1.3/3.7.3/node-exists], replace: "tosca.nodes.Compute", with: "Absent",
         why: the node type is not defined}
      - {id: node-list, clauses: [simple-1.3/3.7.3/node-exists], replace: "tosca.nodes.Compute", with: "[tosca.nodes.Compute]",
         why: the node is a list}
      - {id: unknown-relationship, clauses: [simple-1.3/3.7.3/relationship-exists], replace: "tosca.relationships.DependsOn",
         with: "Absent", why: the relationship type is not defined}
      - {id: node-as-relationship, clauses: [simple-1.3/3.7.3/relationship-exists], replace: "tosca.relationships.DependsOn",
         with: "tosca.nodes.Root", why: the relationship is a node type}
      - {id: occurrences-integer, clauses: [simple-1.3/3.7.3/occurrences], replace: "[0, 2]", with: "2",
         why: occurrences is not a range}
      - {id: occurrences-reversed, clauses: [simple-1.3/3.7.3/occurrences], replace: "[0, 2]", with: "[0, -1]",
         why: the upper bound is below the lower}
      - {id: occurrences-word, clauses: [simple-1.3/3.7.3/occurrences], replace: "[0, 2]", with: "[0, many]",
         why: the upper bound is a word}
      - {id: occurrences-three, clauses: [simple-1.3/3.7.3/occurrences], replace: "[0, 2]", with: "[0, 1, 2]",
         why: there are three bounds}
      - {id: twice, clauses: [simple-1.3/3.7.3/unique], replace: "[0, 2]",
         with: "[0, 2]\n      - peer: {capability: tosca.capabilities.Node, occurrences: [0, 1]}", why: peer is defined twice}
    accepts:
      - {id: unbounded, clauses: [simple-1.3/3.7.3/occurrences], replace: "[0, 2]", with: "[0, UNBOUNDED]"}
      - {id: never, clauses: [simple-1.3/3.7.3/occurrences], replace: "[0, 2]", with: "[0, 0]"}
      - {id: own-type, clauses: [simple-1.3/3.7.3/node-exists], replace: "tosca.nodes.Compute", with: "Thing"}
      - {id: no-target, clauses: [simple-1.3/3.7.3/optional], replace: "[0, 2]", with: "[0, 1]",
         graph: {nodes: {thing: {relationships: []}}}}
    observes:
      - {id: mandatory, clauses: [simple-1.3/3.7.3/unassigned], replace: "[0, 2]", with: "[1, 1]"}
      - {id: node-filter, clauses: [simple-1.3/3.7.3/node-filter], replace: "[0, 2]",
         with: "[0, 2]\n          node_filter: {capabilities: [{host: {properties: [{num_cpus: {equal: 2}}]}}]}"}
      - {id: description, clauses: [simple-1.3/3.7.3/description], replace: "[0, 2]",
         with: "[0, 2]\n          description: A peer."}

  - id: simple-1.3/requirement/short
    title: A requirement definition can be a capability type name
    clauses: [simple-1.3/3.7.3/keynames]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          requirements:
            - peer: tosca.capabilities.Node
      topology_template:
        node_templates:
          other: {type: tosca.nodes.Root}
          thing: {type: Thing, requirements: [{peer: other}]}
    graph: {nodes: {thing: {relationships: [{requirement: peer, target: other}]}}}
    rejects:
      - {id: unknown-type, clauses: [simple-1.3/3.7.3/capability-exists], replace: "tosca.capabilities.Node", with: "Absent",
         why: the capability type is not defined}
      - {id: list, replace: "tosca.capabilities.Node", with: "[tosca.capabilities.Node]", why: the definition is a list}
    accepts:
      - {id: capability-only, replace: "tosca.capabilities.Node", with: "{capability: tosca.capabilities.Node}",
         graph: {nodes: {thing: {relationships: [{requirement: peer, target: other}]}}}}

  - id: simple-1.3/requirement/relationship-map
    title: The relationship of a definition can be a map
    clauses: [simple-1.3/3.7.3/relationship-map]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          requirements:
            - peer:
                capability: tosca.capabilities.Node
                node: tosca.nodes.Root
                relationship: {type: tosca.relationships.DependsOn}
      topology_template:
        node_templates:
          other: {type: tosca.nodes.Root}
          thing: {type: Thing, requirements: [{peer: other}]}
    rejects:
      - {id: unknown-keyname, replace: "DependsOn}", with: "DependsOn, colour: red}", why: colour is no keyname here}
      - {id: unknown-type, clauses: [simple-1.3/3.7.3/relationship-exists], replace: "tosca.relationships.DependsOn",
         with: "Absent", why: the relationship type is not defined}
    accepts:
      - {id: interfaces, replace: "DependsOn}",
         with: "DependsOn, interfaces: {Configure: {type: tosca.interfaces.relationship.Configure, inputs: {mode: {type: string, default: fast}}}}}"}
    observes:
      - {id: no-type, clauses: [simple-1.3/3.7.3/relationship-without-type], replace: "{type: tosca.relationships.DependsOn}",
         with: "{}"}

  - id: simple-1.3/requirement/target
    title: A target has the required capability and node type
    clauses: [simple-1.3/3.7.3/target-capability, simple-1.3/3.7.3/target-node, simple-1.3/3.7.3/relationship-type]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      capability_types:
        Socket: {derived_from: tosca.capabilities.Root}
        Earthed: {derived_from: Socket}
      relationship_types:
        PlugsInto: {derived_from: tosca.relationships.Root}
      node_types:
        Wall:
          derived_from: tosca.nodes.Root
          capabilities:
            socket: {type: Socket}
        Panel: {derived_from: Wall}
        Floor:
          derived_from: tosca.nodes.Root
          capabilities:
            outlet: {type: Earthed}
        Lamp:
          derived_from: tosca.nodes.Root
          requirements:
            - power: {capability: Socket, node: Wall, relationship: PlugsInto}
      topology_template:
        node_templates:
          spare: {type: Wall}
          place: {type: Wall, description: The place.}
          lamp: {type: Lamp, requirements: [{power: place}]}
    graph: {nodes: {lamp: {relationships: [{requirement: power, target: place, type: PlugsInto}]}}, relationship_count: 1}
    rejects:
      - {id: other-node-type, clauses: [simple-1.3/3.7.3/target-node], replace: "Wall, description", with: "Floor, description",
         why: Floor is not a Wall}
      - {id: parent-node-type, clauses: [simple-1.3/3.7.3/target-node], replace: "node: Wall", with: "node: Panel",
         why: Wall is not a Panel}
      - {id: no-capability, clauses: [simple-1.3/3.7.3/target-capability], replace: "node: Wall, ", with: " ",
         also: [{replace: "Wall, description", with: "tosca.nodes.Root, description"}], why: the target has no Socket}
      - {id: parent-capability, clauses: [simple-1.3/3.7.3/target-capability], replace: "capability: Socket, node: Wall",
         with: "capability: Earthed", why: the target has a Socket that is not Earthed}
      - {id: twice, clauses: [simple-1.3/3.7.3/occurrences-upper], replace: "{power: place}",
         with: "{power: place}, {power: spare}", why: the requirement occurs once by default}
      - {id: thrice, clauses: [simple-1.3/3.7.3/occurrences-upper], replace: "{power: place}",
         with: "{power: place}, {power: spare}, {power: third}",
         also: [{replace: "PlugsInto}", with: "PlugsInto, occurrences: [1, 2]}"}, {replace: "node_templates:", with: "node_templates:\n    third: {type: Wall}"}],
         deliberate: true, after: [simple-1.3/requirement/definition], why: the requirement occurs at most twice}
    accepts:
      - {id: derived-node-type, clauses: [simple-1.3/3.7.3/target-node], replace: "Wall, description", with: "Panel, description",
         graph: {nodes: {lamp: {relationships: [{requirement: power, target: place}]}}}}
      - {id: derived-capability, clauses: [simple-1.3/3.7.3/target-capability], replace: "node: Wall, ", with: " ",
         also: [{replace: "Wall, description", with: "Floor, description"}],
         graph: {nodes: {lamp: {relationships: [{requirement: power, target: place}]}}}}
      - {id: refined, clauses: [simple-1.3/3.5.1/inherited], replace: "{type: Lamp,", with: "{type: Torch,",
         also: [{replace: "Wall, description", with: "Panel, description"}, {replace: "topology_template:", with: "  Torch:\n    derived_from: Lamp\n    requirements:\n      - power: {node: Panel}\ntopology_template:"}],
         graph: {nodes: {lamp: {relationships: [{requirement: power, target: place, type: PlugsInto}]}}}}
      - {id: unbounded, clauses: [simple-1.3/3.7.3/occurrences-upper], replace: "PlugsInto}",
         with: "PlugsInto, occurrences: [1, UNBOUNDED]}", graph: {relationship_count: 1}}
    observes:
      - {id: repeated, clauses: [simple-1.3/3.1.3/repeated-assignment], replace: "{power: place}",
         with: "{power: place}, {power: spare}", also: [{replace: "PlugsInto}", with: "PlugsInto, occurrences: [1, 2]}"}]}
      - {id: repeated-unbounded, clauses: [simple-1.3/3.1.3/repeated-assignment], replace: "{power: place}",
         with: "{power: place}, {power: spare}", also: [{replace: "PlugsInto}", with: "PlugsInto, occurrences: [0, UNBOUNDED]}"}]}
      - {id: too-few, clauses: [simple-1.3/3.7.3/unassigned], replace: "PlugsInto}", with: "PlugsInto, occurrences: [2, 2]}"}

  - id: simple-1.3/relationship-type/definition
    title: A relationship type has properties, interfaces and valid targets
    clauses: [simple-1.3/3.7.10/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      relationship_types:
        Link:
          derived_from: tosca.relationships.Root
          description: A link.
          properties: {speed: {type: integer}}
          attributes: {load: {type: integer}}
          interfaces: {Configure: {type: tosca.interfaces.relationship.Configure}}
          valid_target_types: [tosca.capabilities.Endpoint]
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of a relationship type}
      - {id: unknown-parent, clauses: [simple-1.3/3.7.10/parent-exists], replace: "tosca.relationships.Root", with: "Absent",
         why: the parent is not defined}
      - {id: node-parent, clauses: [simple-1.3/3.7.10/parent-exists], replace: "tosca.relationships.Root",
         with: "tosca.nodes.Root", why: the parent is a node type}
      - {id: properties-list, clauses: [simple-1.3/3.7.10/properties], replace: "{speed: {type: integer}}", with: "[speed]",
         why: properties is a list}
      - {id: attributes-list, clauses: [simple-1.3/3.7.10/attributes], replace: "{load: {type: integer}}", with: "[load]",
         why: attributes is a list}
      - {id: interfaces-list, clauses: [simple-1.3/3.7.10/interfaces],
         replace: "{Configure: {type: tosca.interfaces.relationship.Configure}}", with: "[Configure]", why: interfaces is a list}
      - {id: targets-string, clauses: [simple-1.3/3.7.10/valid-target-types], replace: "[tosca.capabilities.Endpoint]",
         with: "tosca.capabilities.Endpoint", why: valid_target_types is a string}
      - {id: unknown-target, clauses: [simple-1.3/3.7.10/valid-target-types], replace: "tosca.capabilities.Endpoint",
         with: "Absent", why: the capability type is not defined}
      - {id: node-target, clauses: [simple-1.3/3.7.10/valid-target-types], replace: "tosca.capabilities.Endpoint",
         with: "tosca.nodes.Root", why: the target is a node type}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "A link.", with: "[A link.]",
         why: the description is a list}
    accepts:
      - {id: no-parent, clauses: [simple-1.3/3.7.10/parent-exists], replace: "derived_from: tosca.relationships.Root\n    ",
         with: ""}

  - id: simple-1.3/relationship-type/targets
    title: A relationship reaches its valid targets
    clauses: [simple-1.3/3.7.10/valid-target]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      capability_types:
        Socket: {derived_from: tosca.capabilities.Root}
        Tap: {derived_from: tosca.capabilities.Root}
      relationship_types:
        PlugsInto: {derived_from: tosca.relationships.Root, valid_target_types: [Socket]}
      node_types:
        Wall:
          derived_from: tosca.nodes.Root
          capabilities:
            socket: {type: Socket}
        Lamp:
          derived_from: tosca.nodes.Root
          requirements:
            - power: {capability: Socket, node: Wall, relationship: PlugsInto}
      topology_template:
        node_templates:
          wall: {type: Wall}
          lamp: {type: Lamp, requirements: [{power: wall}]}
    rejects:
      - {id: other, replace: "[Socket]", with: "[Tap]", why: Socket is not a valid target}
    accepts:
      - {id: second-listed, replace: "[Socket]", with: "[Tap, Socket]"}
      - {id: ancestor, replace: "[Socket]", with: "[tosca.capabilities.Root]"}
