# What all types share (3.7.1), and node types (3.7.9).
spec: simple-1.3
cases:
  - id: simple-1.3/entity/common
    title: Each kind of type has a version, metadata and a description
    clauses: [simple-1.3/3.7.1/version]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      artifact_types:
        Blob: {derived_from: tosca.artifacts.Root, version: 1.0.1, metadata: {a: b}}
      capability_types:
        Socket: {derived_from: tosca.capabilities.Root, version: 1.0.2, metadata: {c: d}}
      data_types:
        Word: {derived_from: string, version: 1.0.3, metadata: {e: f}}
      group_types:
        Team: {derived_from: tosca.groups.Root, version: 1.0.4, metadata: {g: h}}
      interface_types:
        Admin: {derived_from: tosca.interfaces.Root, version: 1.0.5, metadata: {i: j}}
      policy_types:
        Rule: {derived_from: tosca.policies.Root, version: 1.0.6, metadata: {k: l}}
      relationship_types:
        Link: {derived_from: tosca.relationships.Root, version: 1.0.7, metadata: {m: o}}
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
    rejects:
      - {id: artifact-version, replace: "1.0.1", with: "newest", why: the version of the artifact type is a word}
      - {id: capability-version, replace: "1.0.2", with: "newest", why: the version of the capability type is a word}
      - {id: data-version, replace: "1.0.3", with: "newest", why: the version of the data type is a word}
      - {id: group-version, replace: "1.0.4", with: "newest", why: the version of the group type is a word}
      - {id: interface-version, replace: "1.0.5", with: "newest", why: the version of the interface type is a word}
      - {id: policy-version, replace: "1.0.6", with: "newest", why: the version of the policy type is a word}
      - {id: relationship-version, replace: "1.0.7", with: "newest", why: the version of the relationship type is a word}
      - {id: data-metadata, clauses: [simple-1.3/3.6.2/map], replace: "{e: f}", with: "text",
         why: the metadata of the data type is a string}
      - {id: group-metadata, clauses: [simple-1.3/3.6.2/map], replace: "{g: h}", with: "text",
         why: the metadata of the group type is a string}
      - {id: policy-metadata, clauses: [simple-1.3/3.6.2/map], replace: "{k: l}", with: "text",
         why: the metadata of the policy type is a string}

  - id: simple-1.3/entity/node-version
    title: A node type has a version and metadata
    clauses: [simple-1.3/3.7.1/version]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          version: 1.0.1
          metadata: {owner: ops}
      topology_template:
        node_templates:
          thing: {type: Thing}
    rejects:
      - {id: word, replace: "1.0.1", with: "newest", why: the version is a word}
      - {id: metadata, clauses: [simple-1.3/3.6.2/map], replace: "{owner: ops}", with: "[ops]", why: the metadata is a list}
      - {id: metadata-value, clauses: [simple-1.3/3.6.2/strings], replace: "{owner: ops}", with: "{owner: [ops]}",
         why: a value is a list}
    accepts:
      - {id: qualified, replace: "1.0.1", with: "1.0.1.beta-2"}

  - id: simple-1.3/entity/cycle
    title: A type cannot derive from itself
    clauses: [simple-1.3/3.7.1/no-cycle]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        First: {derived_from: tosca.nodes.Root}
        Second: {derived_from: First}
      topology_template:
        node_templates:
          thing: {type: Second}
    rejects:
      - {id: self, replace: "derived_from: First", with: "derived_from: Second", why: Second derives from itself}
      - {id: pair, replace: "tosca.nodes.Root", with: "Second", why: the two types derive from each other}
      - {id: parent-list, clauses: [simple-1.3/3.7.1/derived-from], replace: "derived_from: First", with: "derived_from: [First]",
         why: derived_from is a list}

  - id: simple-1.3/node-type/definition
    title: A node type has properties, attributes, requirements and capabilities
    clauses: [simple-1.3/3.7.9/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          description: A thing.
          properties: {item: {type: string, required: false}}
          attributes: {seen: {type: string}}
          requirements: [{peer: {capability: tosca.capabilities.Node, occurrences: [0, 1]}}]
          capabilities: {slot: {type: tosca.capabilities.Node}}
          interfaces: {Standard: {type: tosca.interfaces.node.lifecycle.Standard}}
      topology_template:
        node_templates:
          thing: {type: Thing}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of a node type}
      - {id: type-keyname, replace: "description: A thing.", with: "type: tosca.nodes.Root", why: type is a keyname of templates}
      - {id: unknown-parent, clauses: [simple-1.3/3.7.9/parent-exists], replace: "tosca.nodes.Root", with: "Absent",
         why: the parent is not defined}
      - {id: capability-parent, clauses: [simple-1.3/3.7.9/parent-exists], replace: "tosca.nodes.Root",
         with: "tosca.capabilities.Root", why: the parent is a capability type}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "A thing.", with: "[A thing.]",
         why: the description is a list}
      - {id: properties-list, clauses: [simple-1.3/3.7.9/properties], replace: "{item: {type: string, required: false}}",
         with: "[{item: {type: string, required: false}}]", why: properties is a list}
      - {id: attributes-list, clauses: [simple-1.3/3.7.9/attributes], replace: "{seen: {type: string}}",
         with: "[{seen: {type: string}}]", why: attributes is a list}
      - {id: requirements-map, clauses: [simple-1.3/3.7.9/requirements], replace: "[{peer", with: "{peer",
         also: [{replace: "1]}}]", with: "1]}}"}], why: requirements is a map}
      - {id: two-names, clauses: [simple-1.3/3.7.9/requirements], replace: "1]}}]",
         with: "1]}, mate: {capability: tosca.capabilities.Node, occurrences: [0, 1]}}]", why: one entry defines two requirements}
      - {id: capabilities-list, clauses: [simple-1.3/3.7.9/capabilities], replace: "{slot: {type: tosca.capabilities.Node}}",
         with: "[{slot: {type: tosca.capabilities.Node}}]", why: capabilities is a list}
      - {id: interfaces-list, clauses: [simple-1.3/3.7.9/interfaces], replace: "{Standard:", with: "[{Standard:",
         also: [{replace: "Standard}}", with: "Standard}}]"}], why: interfaces is a list}

  - id: simple-1.3/node-type/inherited
    title: A node type has what its ancestors define
    clauses:
      [simple-1.3/3.7.9/properties-inherited, simple-1.3/3.7.9/attributes-inherited, simple-1.3/3.7.9/capabilities-inherited]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Leaf:
          derived_from: Middle
          properties:
            third: {type: integer, default: 3}
        Middle:
          derived_from: Base
          properties:
            second: {type: integer, default: 2}
        Base:
          derived_from: tosca.nodes.Root
          properties:
            first: {type: integer}
          attributes:
            seen: {type: integer}
          capabilities:
            api: {type: tosca.capabilities.Endpoint}
      topology_template:
        node_templates:
          thing:
            type: Leaf
            properties: {first: 1}
            attributes: {seen: 4}
            capabilities: {api: {properties: {port: 443, secure: true}}}
    graph: {nodes: {thing: {properties: {first: 1, second: 2, third: 3}}}}
    rejects:
      - {id: missing, clauses: [simple-1.3/3.7.9/properties-inherited], replace: "{first: 1}", with: "{third: 1}",
         why: the property of the grandparent is required}
      - {id: wrong-type, clauses: [simple-1.3/3.7.9/properties-inherited], replace: "{first: 1}", with: "{first: x}",
         why: the inherited property is not an integer}
      - {id: attribute, clauses: [simple-1.3/3.7.9/attributes-inherited], replace: "seen: 4", with: "seen: x",
         why: the inherited attribute is not an integer}
      - {id: capability, clauses: [simple-1.3/3.7.9/capabilities-inherited], replace: "secure: true", with: "secure: maybe",
         why: a property of the inherited capability is not a Boolean}
      - {id: of-child, clauses: [simple-1.3/3.6.11/defined], replace: "type: Leaf", with: "type: Middle",
         also: [{replace: "{first: 1}", with: "{first: 1, third: 1}"}], why: third belongs to a derived type}

  - id: simple-1.3/node-type/inherited-requirements
    title: A node type adds requirements to those that it inherits
    clauses: [simple-1.3/3.7.9/requirements-inherited]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Base:
          derived_from: tosca.nodes.Root
          requirements:
            - first: {capability: tosca.capabilities.Node, node: tosca.nodes.Root, relationship: tosca.relationships.DependsOn}
        Thing:
          derived_from: Base
          requirements:
            - second: {capability: tosca.capabilities.Node, node: tosca.nodes.Root, relationship: tosca.relationships.DependsOn}
      topology_template:
        node_templates:
          one: {type: tosca.nodes.Root}
          two: {type: tosca.nodes.Root}
          thing:
            type: Thing
            requirements: [{second: two}, {first: one}]
    graph:
      nodes:
        thing: {relationships: [{requirement: first, target: one}, {requirement: second, target: two}]}
    rejects:
      - {id: of-child, clauses: [simple-1.3/3.8.2/defined], replace: "type: Thing", with: "type: Base",
         why: second belongs to a derived type}

  - id: simple-1.3/node-type/rootless
    title: A node type can stand alone
    clauses: [simple-1.3/3.7.9/root-optional]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          description: A thing.
      topology_template:
        node_templates:
          other: {type: tosca.nodes.Root}
          thing: {type: Thing}
    rejects:
      - {id: dependency, replace: "{type: Thing}", with: "{type: Thing, requirements: [{dependency: other}]}",
         deliberate: true, after: [simple-1.3/normative/dependency], why: Thing does not inherit the dependency requirement}
