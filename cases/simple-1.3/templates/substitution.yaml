# Substitution mappings (3.8.8 to 3.8.13).
spec: simple-1.3
cases:
  - id: simple-1.3/substitution/mappings
    title: A topology offers itself as a node type
    clauses: [simple-1.3/3.8.13/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Service:
          derived_from: tosca.nodes.Root
          properties:
            size: {type: integer}
          capabilities:
            front: {type: tosca.capabilities.Node}
          requirements:
            - back: {capability: tosca.capabilities.Node, occurrences: [0, 1]}
      topology_template:
        inputs:
          size: {type: integer, default: 1}
        node_templates:
          inner: {type: tosca.nodes.Root}
          outer: {type: tosca.nodes.Root}
        substitution_mappings:
          node_type: Service
          properties: {size: [size]}
          capabilities: {feature: [outer, feature], front: [inner, feature]}
          requirements: {dependency: [outer, dependency], back: [inner, dependency]}
    validate_only: true
    rejects:
      - {id: unknown-keyname, replace: "node_type: Service", with: "node_type: Service\n    colour: red",
         why: colour is no keyname of substitution_mappings}
      - {id: no-node-type, clauses: [simple-1.3/3.8.13/node-type-required], replace: "node_type: Service\n    ", with: "",
         why: node_type is missing}
      - {id: unknown-node-type, clauses: [simple-1.3/3.8.13/node-type-exists], replace: "node_type: Service",
         with: "node_type: Absent", why: the node type is not defined}
      - {id: unknown-input, clauses: [simple-1.3/3.8.8/input], replace: "[size]", with: "[absent]", why: there is no such input}
      - {id: unknown-property, clauses: [simple-1.3/3.8.8/property-exists], replace: "[size]", with: "[size], colour: [size]",
         why: Service has no such property}
      - {id: capability-string, clauses: [simple-1.3/3.8.10/grammar], replace: "[inner, feature]", with: "inner",
         why: the mapping is a string}
      - {id: capability-short, clauses: [simple-1.3/3.8.10/grammar], replace: "[inner, feature]", with: "[inner]",
         why: the mapping has one member}
      - {id: capability-node, clauses: [simple-1.3/3.8.10/target-exists], replace: "[inner, feature]", with: "[absent, feature]",
         why: there is no such node template}
      - {id: capability-inner, clauses: [simple-1.3/3.8.10/target-exists], replace: "[inner, feature]", with: "[inner, absent]",
         why: inner has no such capability}
      - {id: capability-outer, clauses: [simple-1.3/3.8.10/capability-exists], replace: "[inner, feature]",
         with: "[inner, feature], side: [inner, feature]", why: Service has no such capability}
      - {id: requirement-string, clauses: [simple-1.3/3.8.11/grammar], replace: "[inner, dependency]", with: "inner",
         why: the mapping is a string}
      - {id: requirement-node, clauses: [simple-1.3/3.8.11/target-exists], replace: "[inner, dependency]",
         with: "[absent, dependency]", why: there is no such node template}
      - {id: requirement-inner, clauses: [simple-1.3/3.8.11/target-exists], replace: "[inner, dependency]",
         with: "[inner, absent]", why: inner has no such requirement}
      - {id: requirement-outer, clauses: [simple-1.3/3.8.11/requirement-exists], replace: "[inner, dependency]",
         with: "[inner, dependency], side: [inner, dependency]", why: Service has no such requirement}
      - {id: property-unmapped, clauses: [simple-1.3/3.8.13/complete], replace: "\n    properties: {size: [size]}", with: "",
         also: [{replace: "size: {type: integer, default", with: "given: {type: integer, default"}],
         after: [simple-1.3/substitution/mappings/renamed-input], why: the property size is not mapped}
      - {id: capability-unmapped, clauses: [simple-1.3/3.8.13/complete], replace: ", front: [inner, feature]", with: "",
         why: the capability front is not mapped, decided_by: "3.8.13"}
      - {id: requirement-unmapped, clauses: [simple-1.3/3.8.13/complete], replace: ", back: [inner, dependency]", with: "",
         why: the requirement back is not mapped, decided_by: "3.8.13"}
    accepts:
      - {id: renamed-input, clauses: [simple-1.3/3.8.8/input], replace: "size: {type: integer, default",
         with: "given: {type: integer, default", also: [{replace: "[size]", with: "[given]"}]}
      - {id: property-mapping, clauses: [simple-1.3/3.8.8/input], replace: "[size]", with: "{mapping: [size]}"}
      - {id: capability-mapping, clauses: [simple-1.3/3.8.10/grammar], replace: "[inner, feature]",
         with: "{mapping: [inner, feature]}"}
      - {id: requirement-mapping, clauses: [simple-1.3/3.8.11/grammar], replace: "[inner, dependency]",
         with: "{mapping: [inner, dependency]}"}

  - id: simple-1.3/substitution/attributes
    title: An output gives an attribute of the substituted node
    clauses: [simple-1.3/3.8.9/output]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Service:
          attributes:
            address: {type: string}
      topology_template:
        node_templates:
          inner: {type: tosca.nodes.Root}
        outputs:
          address: {type: string, value: here}
        substitution_mappings:
          node_type: Service
          attributes: {address: [address]}
    validate_only: true
    rejects:
      - {id: unknown-output, replace: "[address]", with: "[absent]", why: there is no such output, decided_by: "3.8.9"}

  - id: simple-1.3/substitution/interfaces
    title: A workflow stands for an operation of the substituted node
    clauses: [simple-1.3/3.8.12/workflow]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Service:
          interfaces:
            Standard: {type: tosca.interfaces.node.lifecycle.Standard}
      topology_template:
        node_templates:
          inner: {type: tosca.nodes.Root}
        workflows:
          launch:
            steps:
              only: {target: inner, activities: [{call_operation: Standard.start}]}
        substitution_mappings:
          node_type: Service
          interfaces: {Standard: {start: launch}}
    validate_only: true
    rejects:
      - {id: unknown-workflow, replace: "start: launch", with: "start: absent", why: there is no such workflow,
         decided_by: "3.8.12"}

  - id: simple-1.3/substitution/filter
    title: A filter limits the nodes that a topology can stand for
    clauses: [simple-1.3/3.8.13/filter]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Service:
          properties:
            size: {type: integer}
      topology_template:
        inputs:
          size: {type: integer, default: 1}
        node_templates:
          inner: {type: tosca.nodes.Root}
        substitution_mappings:
          node_type: Service
          substitution_filter: {properties: [{size: {less_than: 4}}]}
          properties: {size: [size]}
    validate_only: true
    rejects:
      - {id: string, replace: "{properties: [{size: {less_than: 4}}]}", with: "small", why: the filter is a string}
      - {id: unknown-keyname, replace: "{properties: [", with: "{colour: [", why: colour is no keyname of a node filter}

  - id: simple-1.3/substitution/capability
    title: A capability is mapped or is given properties
    clauses: [simple-1.3/3.8.10/grammar]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      capability_types:
        Socket: {derived_from: tosca.capabilities.Root, properties: {volts: {type: integer, default: 110}}}
      node_types:
        Service: {derived_from: tosca.nodes.Root, capabilities: {socket: {type: Socket}}}
        Wall: {derived_from: tosca.nodes.Root, capabilities: {outlet: {type: Socket}}}
      topology_template:
        node_templates:
          inner: {type: Wall}
        substitution_mappings:
          node_type: Service
          capabilities: {feature: [inner, feature], socket: {mapping: [inner, outlet]}}
          requirements: {dependency: [inner, dependency]}
    validate_only: true
    rejects:
      - {id: both, clauses: [simple-1.3/3.8.10/exclusive], replace: "[inner, outlet]",
         with: "[inner, outlet], properties: {volts: 230}", after: [simple-1.3/substitution/capability/properties],
         why: the capability has a mapping and properties, decided_by: "3.8.10"}
    accepts:
      - {id: properties, replace: "mapping: [inner, outlet]", with: "properties: {volts: 230}"}

  - id: simple-1.3/substitution/rooted
    title: A node type derived from the root is substituted with each kind of mapping
    clauses: [simple-1.3/3.8.13/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Service:
          derived_from: tosca.nodes.Root
          attributes:
            address: {type: string}
      topology_template:
        node_templates:
          inner: {type: tosca.nodes.Root}
        outputs:
          address: {value: here}
        substitution_mappings:
          node_type: Service
          capabilities: {feature: [inner, feature]}
          requirements: {dependency: [inner, dependency]}
    validate_only: true
    accepts:
      - {id: attributes, clauses: [simple-1.3/3.8.9/output], replace: "node_type: Service",
         with: "node_type: Service\n    attributes: {address: [address]}"}
      - {id: attribute-mapping, clauses: [simple-1.3/3.8.9/output], replace: "node_type: Service",
         with: "node_type: Service\n    attributes: {address: {mapping: [address]}}"}
    observes:
      - {id: inherited-unmapped, clauses: [simple-1.3/3.8.13/inherited-unmapped],
         replace: "\n    capabilities: {feature: [inner, feature]}\n    requirements: {dependency: [inner, dependency]}", with: ""}
