# The functions that read a running topology (4.5 to 4.8).
spec: simple-1.3
cases:
  - id: simple-1.3/get-attribute/node
    title: get_attribute reads an attribute of a node
    clauses: [simple-1.3/4.5.1/result]
    values_after: [simple-1.3/scaffold/output/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            word: {type: string, default: usual}
          attributes:
            seen: {type: string}
            tags: {type: list, entry_schema: {type: string}}
      topology_template:
        node_templates:
          first: {type: Thing, attributes: {seen: one}}
          second: {type: Thing, properties: {word: own}, attributes: {seen: two, tags: [a, b]}}
        outputs:
          result: {value: {get_attribute: [second, seen]}}
    outputs: {result: two}
    rejects:
      - {id: string, clauses: [simple-1.3/4.5.1/arguments], replace: "[second, seen]", with: "second",
         why: the argument is not a list}
      - {id: one-argument, clauses: [simple-1.3/4.5.1/arguments], replace: "[second, seen]", with: "[second]",
         why: the attribute is missing}
      - {id: unknown-node, clauses: [simple-1.3/4.5.1/entity-exists], replace: "[second, seen]", with: "[absent, seen]",
         why: there is no such template}
      - {id: unknown-attribute, clauses: [simple-1.3/4.5.1/attribute-exists], replace: "[second, seen]", with: "[second, absent]",
         why: Thing has no such attribute}
      - {id: self-in-output, clauses: [simple-1.3/4.1/self-context], replace: "[second, seen]", with: "[SELF, seen]",
         why: an output is in no template}
      - {id: target-in-output, clauses: [simple-1.3/4.1/relationship-context], replace: "[second, seen]", with: "[TARGET, seen]",
         why: an output is in no relationship}
    accepts:
      - {id: property, clauses: [simple-1.3/3.6.10/reflected], replace: "[second, seen]", with: "[second, word]",
         outputs: {result: own}}
      - {id: property-default, clauses: [simple-1.3/3.6.10/reflected], replace: "[second, seen]", with: "[first, word]",
         outputs: {result: usual}}
      - {id: index, clauses: [simple-1.3/4.5.1/path], replace: "[second, seen]", with: "[second, tags, 1]",
         outputs: {result: !any-of [a, b]}}
      - {id: name, clauses: [simple-1.3/5.9.1/name], replace: "[second, seen]", with: "[second, tosca_name]",
         outputs: {result: second}}
      - {id: of-other-node, replace: "seen: two", with: "seen: {get_attribute: [first, seen]}", outputs: {result: one}}
      - {id: self, clauses: [simple-1.3/4.1/self], replace: "seen: two", with: "seen: {get_attribute: [SELF, word]}",
         outputs: {result: own}}
      - {id: inside-concat, clauses: [simple-1.3/4.3.1/expressions], replace: "{get_attribute: [second, seen]}",
         with: "{concat: [{get_attribute: [second, seen]}, fold]}", outputs: {result: twofold}}

  - id: simple-1.3/get-attribute/capability
    title: get_attribute reads an attribute of a capability
    clauses: [simple-1.3/4.5.1/capability]
    values_after: [simple-1.3/scaffold/output/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      capability_types:
        Socket:
          derived_from: tosca.capabilities.Root
          properties:
            volts: {type: integer}
          attributes:
            load: {type: integer}
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          attributes:
            load: {type: integer}
          capabilities:
            socket: {type: Socket}
      topology_template:
        node_templates:
          thing:
            type: Thing
            attributes: {load: 1}
            capabilities: {socket: {properties: {volts: 230}, attributes: {load: 7}}}
        outputs:
          result: {value: {get_attribute: [thing, socket, load]}}
    outputs: {result: 7}
    rejects:
      - {id: unknown-attribute, clauses: [simple-1.3/4.5.1/attribute-exists], replace: "socket, load]", with: "socket, absent]",
         why: Socket has no such attribute}
    accepts:
      - {id: property, clauses: [simple-1.3/3.6.10/reflected], replace: "socket, load]", with: "socket, volts]",
         outputs: {result: 230}, decided_by: "3.6.10"}

  - id: simple-1.3/get-operation-output/grammar
    title: get_operation_output names an output of an operation
    clauses: [simple-1.3/4.6.1/arguments]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing:
            type: tosca.nodes.Root
            interfaces:
              Standard:
                operations:
                  create: run.sh
                  start:
                    implementation: run.sh
                    inputs:
                      handle: {get_operation_output: [thing, Standard, create, handle]}
    files:
      run.sh: |
        true
    rejects:
      - {id: three-arguments, replace: ", handle]", with: "]", why: the name of the output is missing}
      - {id: five-arguments, replace: ", handle]", with: ", handle, more]", why: there are five arguments}
      - {id: unknown-node, clauses: [simple-1.3/4.6.1/names-exist], replace: "[thing,", with: "[absent,",
         why: there is no such template}
      - {id: unknown-interface, clauses: [simple-1.3/4.6.1/names-exist], replace: "Standard, create", with: "Absent, create",
         why: the node has no such interface}
      - {id: unknown-operation, clauses: [simple-1.3/4.6.1/names-exist], replace: "Standard, create", with: "Standard, polish",
         why: the interface has no such operation}
    accepts:
      - {id: self, replace: "[thing,", with: "[SELF,"}

  - id: simple-1.3/get-nodes-of-type/grammar
    title: get_nodes_of_type names a node type
    clauses: [simple-1.3/4.7.1/argument]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Compute}
        outputs:
          result: {value: {get_nodes_of_type: tosca.nodes.Compute}}
    rejects:
      - {id: map, replace: "of_type: tosca.nodes.Compute", with: "of_type: {name: tosca.nodes.Compute}",
         why: the argument is a map, decided_by: "4.7.1"}
    observes:
      - {id: unknown-type, clauses: [simple-1.3/4.7.1/unknown-type], replace: "of_type: tosca.nodes.Compute",
         with: "of_type: Absent"}

  - id: simple-1.3/get-artifact/grammar
    title: get_artifact names an artifact of a node
    clauses: [simple-1.3/4.8.1/arguments]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing:
            type: tosca.nodes.Root
            artifacts:
              notes: {type: tosca.artifacts.File, file: notes.txt}
        outputs:
          result: {value: {get_artifact: [thing, notes]}}
    files:
      notes.txt: |
        A note.
    rejects:
      - {id: one-argument, replace: "[thing, notes]", with: "[thing]", why: the artifact is missing}
      - {id: five-arguments, replace: "[thing, notes]", with: "[thing, notes, LOCAL_FILE, true, more]",
         why: there are five arguments, decided_by: "4.8.1"}
      - {id: unknown-node, clauses: [simple-1.3/4.8.1/names-exist], replace: "[thing, notes]", with: "[absent, notes]",
         why: there is no such template}
      - {id: unknown-artifact, clauses: [simple-1.3/4.8.1/names-exist], replace: "[thing, notes]", with: "[thing, absent]",
         why: the node has no such artifact}
    accepts:
      - {id: location, replace: "[thing, notes]", with: "[thing, notes, LOCAL_FILE]"}
      - {id: remove, replace: "[thing, notes]", with: "[thing, notes, LOCAL_FILE, false]"}
