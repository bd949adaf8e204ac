# Paths that stay at nodes and their capabilities (10.3).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/path-self
    title: SELF is the node that holds the call
    clauses: [tosca-2.0/10.3/self-node]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {word: {type: string}, echo: {type: string}}}}
      service_template:
        node_templates:
          other: {type: Thing, properties: {word: decoy, echo: decoy}}
          thing: {type: Thing, properties: {echo: {$get_property: [SELF, word]}, word: chosen}}
        outputs:
          result: {value: {$get_property: [thing, echo]}}
    outputs: {result: chosen}
    rejects:
      - {id: source-of-node, clauses: [tosca-2.0/10.3/keyword-order], replace: "SELF, word", with: "SELF, SOURCE, word",
         why: a node has no source}
      - {id: initial-target, clauses: [tosca-2.0/10.3/keyword-order], replace: "SELF, word", with: "TARGET, word",
         why: a path cannot start with TARGET}
      - {id: initial-source, clauses: [tosca-2.0/10.3/keyword-order], replace: "SELF, word", with: "SOURCE, word",
         why: a path cannot start with SOURCE}
      - {id: late-self, clauses: [tosca-2.0/10.3/keyword-order], replace: "SELF, word", with: "thing, SELF, word",
         why: SELF stands after the start}
      - {id: all-after-self, clauses: [tosca-2.0/10.3/keyword-order], replace: "SELF, word", with: "SELF, ALL, word",
         why: SELF takes no index}
      - {id: host, clauses: [tosca-2.0/10.3/node-exists], replace: "SELF, word", with: "HOST, word",
         why: "HOST is no keyword, and no node template"}
      - {id: unknown-property, clauses: [tosca-2.0/10.2.1.2/property-exists], replace: "SELF, word", with: "SELF, absent",
         why: the node has no such property}

  - id: tosca-2.0/functions/path-self-in-type
    title: SELF in a type's default is each node of the type
    clauses: [tosca-2.0/10.3/self-node]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            word: {type: string}
            echo: {type: string, default: {$get_property: [SELF, word]}}
      service_template:
        node_templates:
          left: {type: Thing, properties: {word: west}}
          right: {type: Thing, properties: {word: east}}
        outputs:
          of_left: {value: {$get_property: [left, echo]}}
          of_right: {value: {$get_property: [right, echo]}}
    outputs: {of_left: west, of_right: east}

  - id: tosca-2.0/functions/path-self-inherited
    title: SELF in a parent type sees the derived type's default
    clauses: [tosca-2.0/10.3/self-node]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base:
          properties:
            word: {type: string, default: decoy}
            echo: {type: string, default: {$get_property: [SELF, word]}}
        Thing: {derived_from: Base, properties: {word: {type: string, default: chosen}}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_property: [thing, echo]}}
    outputs: {result: chosen}

  - id: tosca-2.0/functions/path-self-of-owner
    title: SELF does not change when another node reads the value
    clauses: [tosca-2.0/10.3/self-node]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {word: {type: string}, echo: {type: string}}}}
      service_template:
        node_templates:
          reader: {type: Thing, properties: {word: decoy, echo: {$get_property: [thing, echo]}}}
          thing: {type: Thing, properties: {word: chosen, echo: {$get_property: [SELF, word]}}}
        outputs:
          result: {value: {$get_property: [reader, echo]}}
    outputs: {result: chosen}

  - id: tosca-2.0/functions/path-self-among-many
    title: SELF is the node itself, not the first of its template
    clauses: [tosca-2.0/10.3/self-node]
    after: [tosca-2.0/functions/node-index-single, tosca-2.0/cardinality/count]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/node-index-single/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {slot: {type: integer}, echo: {type: integer}}}}
      service_template:
        node_templates:
          thing: {type: Thing, count: 3, properties: {slot: $node_index, echo: {$get_property: [SELF, slot]}}}
        outputs:
          result: {value: {$get_property: [thing, 2, echo]}}
    outputs: {result: 2}

  - id: tosca-2.0/functions/path-node-index
    title: An index selects one node of a template
    clauses: [tosca-2.0/10.3/node-index]
    after: [tosca-2.0/functions/node-index-single, tosca-2.0/cardinality/count]
    values_after:
      - tosca-2.0/scaffold/input/value
      - tosca-2.0/scaffold/property/value
      - tosca-2.0/functions/node-index-single/value
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {word: {type: string}}}}
      service_template:
        inputs:
          names: {type: list, entry_schema: string, default: [red, green, blue]}
        node_templates:
          thing: {type: Thing, count: 3, properties: {word: {$get_input: [names, $node_index]}}}
        outputs:
          result: {value: {$get_property: [thing, 1, word]}}
    outputs: {result: green}
    accepts:
      - {id: first, replace: "thing, 1", with: "thing, 0", outputs: {result: red}}
      - {id: last, replace: "thing, 1", with: "thing, 2", outputs: {result: blue}}
      - {id: omitted, clauses: [tosca-2.0/10.3/index-default], replace: "thing, 1", with: thing, outputs: {result: red}}
      - {id: all, clauses: [tosca-2.0/10.3/all], replace: "thing, 1", with: "thing, ALL",
         outputs: {result: !unordered [red, green, blue]}}
    observes:
      - {id: all-order, clauses: [tosca-2.0/10.3/all-order], replace: "thing, 1", with: "thing, ALL", record: [result]}

  - id: tosca-2.0/functions/path-index-of-one
    title: The only node of a template may be given index 0
    clauses: [tosca-2.0/10.3/node-index]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {word: {type: string}}}}
      service_template:
        node_templates:
          other: {type: Thing, properties: {word: decoy}}
          thing: {type: Thing, properties: {word: chosen}}
        outputs:
          result: {value: {$get_property: [thing, 0, word]}}
    outputs: {result: chosen}
    rejects:
      - {id: negative, clauses: [tosca-2.0/10.3/index-non-negative], replace: "thing, 0", with: "thing, -1",
         why: the index is negative}
      - {id: float, clauses: [tosca-2.0/10.2.1.2/argument-types], replace: "thing, 0", with: "thing, 0.5",
         why: the index is a float}
      - {id: target-of-node, clauses: [tosca-2.0/10.3/keyword-order], replace: "thing, 0", with: "thing, 0, TARGET",
         why: a node has no target}
    observes:
      - {id: beyond-count, clauses: [tosca-2.0/10.3/index-out-of-range], replace: "thing, 0", with: "thing, 1",
         record: [result]}

  - id: tosca-2.0/functions/path-all-of-one
    title: ALL gives a list even of one node
    clauses: [tosca-2.0/10.3/all]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {word: {type: string}}}}
      service_template:
        node_templates:
          other: {type: Thing, properties: {word: decoy}}
          thing: {type: Thing, properties: {word: chosen}}
        outputs:
          result: {value: {$get_property: [thing, ALL, word]}}
    outputs: {result: [chosen]}
    rejects:
      - {id: all-first, clauses: [tosca-2.0/10.3/keyword-order], replace: "thing, ALL", with: ALL,
         why: a path cannot start with ALL}
      - {id: all-twice, clauses: [tosca-2.0/10.3/keyword-order], replace: "thing, ALL", with: "thing, ALL, ALL",
         why: the second ALL is not at an index}
    accepts:
      - {id: equal-values, replace: "thing: {type: Thing,", with: "thing: {type: Thing, count: 2,",
         outputs: {result: [chosen, chosen]}}
    observes:
      - {id: no-nodes, clauses: [tosca-2.0/10.3/all-of-nothing], replace: "thing: {type: Thing,",
         with: "thing: {type: Thing, count: 0,", record: [result]}

  - id: tosca-2.0/functions/path-all-nested-value
    title: With ALL, a part is selected from each value
    clauses: [tosca-2.0/10.3/all]
    after: [tosca-2.0/functions/node-index-single, tosca-2.0/cardinality/count]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/node-index-single/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {slots: {type: list, entry_schema: integer}}}}
      service_template:
        node_templates:
          thing: {type: Thing, count: 3, properties: {slots: [7, $node_index]}}
        outputs:
          result: {value: {$get_property: [thing, ALL, slots, 1]}}
    outputs: {result: !unordered [0, 1, 2]}

  - id: tosca-2.0/functions/path-all-as-argument
    title: The list that ALL gives is an argument like any other
    clauses: [tosca-2.0/10.3/all, tosca-2.0/10.1/nested-call]
    after: [tosca-2.0/functions/join, tosca-2.0/cardinality/count]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/join/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {word: {type: string}}}}
      service_template:
        node_templates:
          thing: {type: Thing, count: 3, properties: {word: ha}}
        outputs:
          result: {value: {$join: [{$get_property: [thing, ALL, word]}, "-"]}}
    outputs: {result: ha-ha-ha}

  - id: tosca-2.0/functions/path-capability
    title: CAPABILITY and a name lead to a capability of the node
    clauses: [tosca-2.0/10.3/node-capability]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {properties: {word: {type: string}}}}
      node_types:
        Thing:
          properties: {word: {type: string}, shade: {type: string}}
          capabilities: {front: {type: Service}, back: {type: Service}}
      service_template:
        node_templates:
          thing:
            type: Thing
            properties: {word: decoy, shade: dark}
            capabilities: {front: {properties: {word: spare}}, back: {properties: {word: chosen}}}
        outputs:
          result: {value: {$get_property: [thing, CAPABILITY, back, word]}}
    outputs: {result: chosen}
    rejects:
      - {id: unknown, clauses: [tosca-2.0/10.3/capability-exists], replace: "back, word", with: "side, word",
         why: the node has no such capability}
      - {id: type-name, clauses: [tosca-2.0/10.3/capability-exists], replace: "back, word", with: "Service, word",
         why: "that is the capability's type, not its name"}
      - {id: without-keyword, clauses: [tosca-2.0/10.2.1.2/property-exists], replace: "CAPABILITY, back", with: back,
         why: "without the keyword, back would be a property of the node"}
      - {id: node-property, clauses: [tosca-2.0/10.2.1.2/property-exists], replace: "back, word", with: "back, shade",
         why: "that is the node's property, not the capability's"}
      - {id: target-of-capability, clauses: [tosca-2.0/10.3/keyword-order], replace: "back, word",
         with: "back, TARGET, word", why: a capability has no target}
      - {id: capability-of-capability, clauses: [tosca-2.0/10.3/keyword-order], replace: "back, word",
         with: "back, CAPABILITY, word", why: a capability has no capability}
    accepts:
      - {id: after-index, replace: "thing, CAP", with: "thing, 0, CAP", outputs: {result: chosen}}
    observes:
      - {id: self-in-capability, clauses: [tosca-2.0/10.3/self-elsewhere], replace: "word: chosen",
         with: "word: {$get_property: [SELF, shade]}", record: [result]}

  - id: tosca-2.0/functions/path-own-capability
    title: A node reads a default of its own inherited capability
    clauses: [tosca-2.0/10.3/node-capability, tosca-2.0/10.3/self-node]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {properties: {word: {type: string, default: chosen}}}}
      node_types:
        Base: {capabilities: {service: {type: Service}}}
        Thing: {derived_from: Base, properties: {word: {type: string}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {word: {$get_property: [SELF, CAPABILITY, service, word]}}}
        outputs:
          result: {value: {$get_property: [thing, word]}}
    outputs: {result: chosen}

  - id: tosca-2.0/functions/path-plain-names
    title: Keywords in lower case are ordinary names
    clauses: [tosca-2.0/10.2.1.2/property-value]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {all: {type: string}, source: {type: string}}}}
      service_template:
        node_templates:
          self: {type: Thing, properties: {all: chosen, source: spring}}
        outputs:
          result: {value: {$get_property: [self, all]}}
          source: {value: {$get_property: [self, source]}}
    outputs: {result: chosen, source: spring}
    observes:
      - {id: node-named-target, clauses: [tosca-2.0/10.3/keyword-as-name], replace: "self: {type", with: "TARGET: {type",
         record: [result],
         also: [{replace: "self, all", with: "TARGET, all"}, {replace: "self, source", with: "TARGET, source"}]}

  - id: tosca-2.0/functions/path-self-in-group
    title: A group's property reads a node's
    clauses: [tosca-2.0/10.2.1.2/property-value]
    after: [tosca-2.0/policies/group]
    template: |
      tosca_definitions_version: tosca_2_0
      group_types: {Team: {properties: {word: {type: string}, echo: {type: string}}}}
      node_types: {Thing: {properties: {word: {type: string}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {word: chosen}}
        groups:
          team: {type: Team, members: [thing], properties: {word: own, echo: {$get_property: [thing, word]}}}
    observes:
      - {id: self, clauses: [tosca-2.0/10.3/self-elsewhere], replace: "[thing, word]", with: "[SELF, word]"}
