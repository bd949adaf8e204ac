# Requirement assignments (3.8.2) and relationship templates (3.8.4).
spec: simple-1.3
cases:
  - id: simple-1.3/assignment/target
    title: A requirement is fulfilled by the node that it names
    clauses: [simple-1.3/3.8.2/target]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing:
            type: tosca.nodes.Root
            requirements:
              - dependency: second
          first: {type: tosca.nodes.Root}
          second: {type: tosca.nodes.Root}
    graph: {nodes: {thing: {relationships: [{requirement: dependency, target: second}]}}, relationship_count: 1}
    rejects:
      - {id: unknown-target, clauses: [simple-1.3/3.8.2/node-exists], replace: "dependency: second", with: "dependency: absent",
         why: there is no such node template}
      - {id: target-case, clauses: [simple-1.3/3.8.2/node-exists], replace: "dependency: second", with: "dependency: Second",
         why: the name differs in case}
      - {id: undefined, clauses: [simple-1.3/3.8.2/defined], replace: "dependency: second", with: "colour: second",
         why: the type has no such requirement}
      - {id: list, clauses: [simple-1.3/3.8.2/keynames], replace: "dependency: second", with: "dependency: [second]",
         why: the assignment is a list}
      - {id: map, clauses: [simple-1.3/3.8.3/requirements], replace: "- dependency", with: "dependency",
         why: the assignments are a map}
      - {id: bare-name, clauses: [simple-1.3/3.8.3/requirements], replace: "dependency: second", with: "second",
         why: the entry names no requirement}
    accepts:
      - {id: chain, replace: "second: {type: tosca.nodes.Root}",
         with: "second: {type: tosca.nodes.Root, requirements: [{dependency: first}]}",
         graph: {nodes: {second: {relationships: [{target: first}]}}, relationship_count: 2}}
      - {id: shared-target, replace: "first: {type: tosca.nodes.Root}",
         with: "first: {type: tosca.nodes.Root, requirements: [{dependency: second}]}",
         graph: {nodes: {first: {relationships: [{target: second}]}}, relationship_count: 2}}

  - id: simple-1.3/assignment/extended
    title: An assignment can name the node, the capability and the relationship
    clauses: [simple-1.3/3.8.2/keynames, simple-1.3/3.8.2/target, simple-1.3/3.8.2/relationship-type]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      relationship_types:
        Awaits: {derived_from: tosca.relationships.DependsOn}
      topology_template:
        node_templates:
          first: {type: tosca.nodes.Root}
          second: {type: tosca.nodes.Root}
          thing:
            type: tosca.nodes.Root
            requirements:
              - dependency: {node: second, capability: feature, relationship: Awaits}
    graph: {nodes: {thing: {relationships: [{requirement: dependency, target: second, type: Awaits}]}}}
    rejects:
      - {id: unknown-keyname, clauses: [simple-1.3/3.8.2/keynames], replace: "capability:", with: "colour:",
         why: colour is no keyname of a requirement assignment}
      - {id: unknown-node, clauses: [simple-1.3/3.8.2/node-exists], replace: "node: second", with: "node: absent",
         why: there is no such node template or type}
      - {id: node-list, clauses: [simple-1.3/3.8.2/node-exists], replace: "node: second", with: "node: [second]",
         why: the node is a list}
      - {id: unknown-capability, clauses: [simple-1.3/3.8.2/capability], replace: "feature", with: "absent",
         why: the target has no such capability}
      - {id: unknown-relationship, clauses: [simple-1.3/3.8.2/relationship-exists], replace: "relationship: Awaits",
         with: "relationship: Absent", why: there is no such relationship template or type}
      - {id: relationship-list, clauses: [simple-1.3/3.8.2/relationship-exists], replace: "relationship: Awaits",
         with: "relationship: [Awaits]", why: the relationship is a list}
    accepts:
      - {id: node-only, clauses: [simple-1.3/3.8.2/target], replace: ", capability: feature, relationship: Awaits", with: "",
         graph: {nodes: {thing: {relationships: [{target: second}]}}}}
      - {id: capability-type, clauses: [simple-1.3/3.8.2/capability], replace: "feature", with: "tosca.capabilities.Node",
         graph: {nodes: {thing: {relationships: [{target: second}]}}}}
      - {id: relationship-map, clauses: [simple-1.3/3.8.2/relationship-map], replace: "relationship: Awaits",
         with: "relationship: {type: Awaits}", graph: {nodes: {thing: {relationships: [{target: second, type: Awaits}]}}}}

  - id: simple-1.3/assignment/capability
    title: An assignment chooses between capabilities of one type
    clauses: [simple-1.3/3.8.2/capability-chosen]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      capability_types:
        Socket: {derived_from: tosca.capabilities.Node}
      node_types:
        Wall:
          derived_from: tosca.nodes.Root
          capabilities:
            left: {type: Socket}
            right: {type: Socket}
        Lamp:
          derived_from: tosca.nodes.Root
          requirements:
            - power: {capability: Socket, node: Wall, relationship: tosca.relationships.DependsOn}
      topology_template:
        node_templates:
          wall: {type: Wall}
          one: {type: Lamp, requirements: [{power: {node: wall, capability: right}}]}
          two: {type: Lamp, requirements: [{power: {node: wall, capability: left}}]}
    graph:
      nodes:
        one: {relationships: [{target: wall, capability: right}]}
        two: {relationships: [{target: wall, capability: left}]}
    rejects:
      - {id: other-type, clauses: [simple-1.3/3.7.3/target-capability], replace: "capability: right", with: "capability: feature",
         why: feature is not a Socket}

  - id: simple-1.3/assignment/node-type
    title: An assignment can ask for any node of a type
    clauses: [simple-1.3/3.8.2/node-type]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Wall: {derived_from: tosca.nodes.Root}
        Panel: {derived_from: Wall}
        Floor: {derived_from: tosca.nodes.Root}
        Lamp:
          derived_from: tosca.nodes.Root
          requirements:
            - mount: {capability: tosca.capabilities.Node, node: Wall, relationship: tosca.relationships.DependsOn}
      topology_template:
        node_templates:
          floor: {type: Floor}
          wall: {type: Wall}
          panel: {type: Panel}
          lamp: {type: Lamp, requirements: [{mount: {node: Panel}}]}
    graph: {nodes: {lamp: {relationships: [{requirement: mount, target: panel}]}}}
    rejects:
      - {id: incompatible, clauses: [simple-1.3/3.8.2/node-type-compatible], replace: "node: Panel", with: "node: Floor",
         also: [{replace: "Floor: {derived_from: tosca.nodes.Root}", with: "Floor: {capabilities: {feature: {type: tosca.capabilities.Node}}}"}],
         deliberate: true, after: [simple-1.3/node-type/rootless, simple-1.3/capability/definition],
         why: Floor and Wall have no ancestor in common, decided_by: "3.8.2"}
    observes:
      - {id: sibling, clauses: [simple-1.3/3.8.2/sibling-type], replace: "node: Panel", with: "node: Floor"}

  - id: simple-1.3/assignment/relationship
    title: An assignment gives the relationship its properties
    clauses: [simple-1.3/3.8.2/relationship-map, simple-1.3/3.8.2/relationship-values]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      relationship_types:
        Awaits:
          derived_from: tosca.relationships.DependsOn
          properties:
            seconds: {type: integer, constraints: [{less_than: 60}]}
            tries: {type: integer, default: 3}
      topology_template:
        node_templates:
          other: {type: tosca.nodes.Root}
          thing:
            type: tosca.nodes.Root
            requirements:
              - dependency:
                  node: other
                  relationship: {type: Awaits, properties: {seconds: 5}}
    graph: {nodes: {thing: {relationships: [{target: other, properties: {seconds: 5, tries: 3}}]}}}
    rejects:
      - {id: unknown-keyname, clauses: [simple-1.3/3.8.2/relationship-map], replace: "type: Awaits",
         with: "type: Awaits, colour: red", why: colour is no keyname here}
      - {id: unknown-type, clauses: [simple-1.3/3.8.2/relationship-exists], replace: "type: Awaits, properties: {seconds: 5}",
         with: "type: Absent", why: the relationship type is not defined}
      - {id: undefined-property, clauses: [simple-1.3/3.8.2/relationship-properties], replace: "seconds: 5",
         with: "seconds: 5, hours: 1", why: Awaits has no such property}
      - {id: wrong-type, clauses: [simple-1.3/3.8.2/relationship-properties], replace: "seconds: 5", with: "seconds: five",
         why: seconds is not an integer}
      - {id: constraint, clauses: [simple-1.3/3.8.2/relationship-properties], replace: "seconds: 5", with: "seconds: 60",
         why: seconds is not below 60}
      - {id: missing, clauses: [simple-1.3/3.8.2/relationship-properties], replace: "seconds: 5", with: "tries: 1",
         why: seconds is required}
    accepts:
      - {id: from-input, clauses: [simple-1.3/3.6.11/expression], replace: "node_templates:",
         with: "inputs:\n    given: {type: integer, default: 9}\n  node_templates:",
         also: [{replace: "seconds: 5", with: "seconds: {get_input: given}"}],
         graph: {nodes: {thing: {relationships: [{properties: {seconds: 9}}]}}}}
      - {id: interfaces, clauses: [simple-1.3/3.8.2/relationship-map], replace: "seconds: 5}",
         with: "seconds: 5}, interfaces: {Configure: {operations: {add_target: {inputs: {mode: fast}}}}}"}

  - id: simple-1.3/assignment/relationship-without-type
    title: The relationship of an assignment takes its type from the definition
    clauses: [simple-1.3/3.8.2/relationship-map]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      relationship_types:
        Awaits:
          derived_from: tosca.relationships.DependsOn
          properties:
            seconds: {type: integer}
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          requirements:
            - peer: {capability: tosca.capabilities.Node, node: tosca.nodes.Root, relationship: Awaits}
      topology_template:
        node_templates:
          other: {type: tosca.nodes.Root}
          thing:
            type: Thing
            requirements:
              - peer: {node: other, relationship: {properties: {seconds: 5}}}
    graph: {nodes: {thing: {relationships: [{target: other, type: Awaits, properties: {seconds: 5}}]}}}
    rejects:
      - {id: wrong-type, clauses: [simple-1.3/3.8.2/relationship-properties], replace: "seconds: 5", with: "seconds: five",
         why: seconds is not an integer}

  - id: simple-1.3/assignment/occurrences
    title: An assignment narrows the occurrences
    clauses: [simple-1.3/3.8.2/occurrences]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          requirements:
            - peer: {capability: tosca.capabilities.Node, node: tosca.nodes.Root, relationship: tosca.relationships.DependsOn, occurrences: [1, 3]}
      topology_template:
        node_templates:
          other: {type: tosca.nodes.Root}
          thing: {type: Thing, requirements: [{peer: {node: other, occurrences: [1, 1]}}]}
    rejects:
      - {id: above, replace: "[1, 1]", with: "[1, 4]", why: "4 is above the definition's upper bound", decided_by: "3.8.2"}
      - {id: below, replace: "[1, 1]", with: "[0, 1]", why: "0 is below the definition's lower bound", decided_by: "3.8.2"}
      - {id: word, replace: "[1, 1]", with: "once", why: occurrences is not a range}
    accepts:
      - {id: same, replace: "[1, 1]", with: "[1, 3]"}

  - id: simple-1.3/relationship-template/used
    title: A requirement can use a relationship template
    clauses: [simple-1.3/3.8.4/used]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      relationship_types:
        Waits:
          derived_from: tosca.relationships.DependsOn
          properties:
            seconds: {type: integer}
        Awaits:
          derived_from: Waits
          properties:
            tries: {type: integer, default: 3}
      topology_template:
        relationship_templates:
          slow: {type: Awaits, description: Slow., properties: {seconds: 50}}
          quick: {type: Awaits, properties: {seconds: 1}}
        node_templates:
          other: {type: tosca.nodes.Root}
          thing:
            type: tosca.nodes.Root
            requirements:
              - dependency: {node: other, relationship: quick}
    graph: {nodes: {thing: {relationships: [{target: other, type: Awaits, properties: {seconds: 1, tries: 3}}]}}}
    rejects:
      - {id: unknown-keyname, clauses: [simple-1.3/3.8.4/keynames], replace: "description:", with: "colour:",
         why: colour is no keyname of a relationship template}
      - {id: no-type, clauses: [simple-1.3/3.8.4/type-required],
         replace: "type: Awaits, description: Slow., properties: {seconds: 50}", with: "description: Slow.",
         why: the template has no type}
      - {id: unknown-type, clauses: [simple-1.3/3.8.4/type-exists],
         replace: "type: Awaits, description: Slow., properties: {seconds: 50}", with: "type: Absent",
         why: the type is not defined}
      - {id: node-type, clauses: [simple-1.3/3.8.4/type-exists],
         replace: "type: Awaits, description: Slow., properties: {seconds: 50}", with: "type: tosca.nodes.Root",
         why: the type is a node type}
      - {id: undefined-property, clauses: [simple-1.3/3.8.4/properties], replace: "seconds: 1", with: "seconds: 1, hours: 1",
         why: Awaits has no such property}
      - {id: wrong-type, clauses: [simple-1.3/3.8.4/properties], replace: "seconds: 1", with: "seconds: 1, tries: many",
         why: tries is not an integer}
      - {id: unused-wrong-type, clauses: [simple-1.3/3.8.4/properties], replace: "seconds: 50", with: "seconds: 50, tries: many",
         why: "tries is not an integer, though no requirement uses the template"}
      - {id: inherited-missing, clauses: [simple-1.3/3.7.10/inherited], replace: "seconds: 1", with: "tries: 1",
         why: the inherited property is required}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "Slow.", with: "[Slow.]", why: the description is a list}
    accepts:
      - {id: metadata, clauses: [simple-1.3/3.8.4/keynames], replace: "description: Slow.", with: "metadata: {owner: ops}"}
      - {id: as-type, replace: "relationship: quick", with: "relationship: {type: quick}",
         graph: {nodes: {thing: {relationships: [{type: Awaits, properties: {seconds: 1}}]}}}}
      - {id: shared, replace: "node_templates:",
         with: "node_templates:\n    third: {type: tosca.nodes.Root, requirements: [{dependency: {node: thing, relationship: quick}}]}",
         graph: {nodes: {thing: {relationships: [{target: other}]}, third: {relationships: [{target: thing, properties: {seconds: 1}}]}}}}

  - id: simple-1.3/relationship-template/attributes
    title: A relationship template assigns attributes
    clauses: [simple-1.3/3.8.4/attributes]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      relationship_types:
        Link:
          derived_from: tosca.relationships.Root
          attributes:
            load: {type: integer}
      topology_template:
        relationship_templates:
          link: {type: Link, attributes: {load: 3}}
        node_templates:
          thing: {type: tosca.nodes.Root}
    rejects:
      - {id: undefined, replace: "load: 3", with: "heat: 3", why: Link has no such attribute}
      - {id: wrong-type, replace: "load: 3", with: "load: high", why: load is not an integer}

  - id: simple-1.3/relationship-template/copy
    title: A relationship template can copy another
    clauses: [simple-1.3/3.8.4/copy]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      relationship_types:
        Awaits:
          derived_from: tosca.relationships.DependsOn
          properties:
            seconds: {type: integer, default: 1}
      topology_template:
        relationship_templates:
          slow: {type: Awaits, properties: {seconds: 50}}
          twin: {type: Awaits, copy: slow}
        node_templates:
          other: {type: tosca.nodes.Root}
          thing: {type: tosca.nodes.Root, requirements: [{dependency: {node: other, relationship: twin}}]}
    graph: {nodes: {thing: {relationships: [{properties: {seconds: 50}}]}}}
    rejects:
      - {id: unknown, clauses: [simple-1.3/3.8.4/copy-exists], replace: "copy: slow", with: "copy: absent",
         why: there is no such relationship template}
      - {id: of-copy, clauses: [simple-1.3/3.8.4/copy-complete], replace: "copy: slow}",
         with: "copy: slow}\n    third: {type: Awaits, copy: twin}", why: the source is itself a copy, decided_by: "3.8.4"}
