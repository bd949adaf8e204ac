# Interface types (3.7.5), interfaces (3.6.20), operations (3.6.15 to 3.6.17) and notifications (3.6.18, 3.6.19).
spec: simple-1.3
cases:
  - id: simple-1.3/interface-type/definition
    title: An interface type has inputs and operations
    clauses: [simple-1.3/3.7.5/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      interface_types:
        Admin:
          derived_from: tosca.interfaces.Root
          description: Administration.
          inputs: {mode: {type: string}}
          operations: {reset: {description: Resets., inputs: {hard: {type: boolean}}}}
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
    rejects:
      - {id: unknown-keyname, replace: "description: Administration.", with: "colour: red",
         why: colour is no keyname of an interface type}
      - {id: unknown-parent, clauses: [simple-1.3/3.7.5/parent-exists], replace: "tosca.interfaces.Root", with: "Absent",
         why: the parent is not defined}
      - {id: node-parent, clauses: [simple-1.3/3.7.5/parent-exists], replace: "tosca.interfaces.Root", with: "tosca.nodes.Root",
         why: the parent is a node type}
      - {id: inputs-list, clauses: [simple-1.3/3.7.5/inputs], replace: "{mode: {type: string}}", with: "[mode]",
         why: inputs is a list}
      - {id: input-type, clauses: [simple-1.3/3.6.10/type-exists], replace: "type: string", with: "type: Absent",
         why: the type of the input is not defined}
      - {id: operations-list, clauses: [simple-1.3/3.7.5/operations],
         replace: "{reset: {description: Resets., inputs: {hard: {type: boolean}}}}", with: "[reset]", why: operations is a list}
      - {id: implementation, clauses: [simple-1.3/3.7.5/no-implementation], replace: "description: Resets.",
         with: "implementation: reset.sh", files: {reset.sh: "true"}, deliberate: true, after: [simple-1.3/operation/definition],
         why: the operation has an implementation, decided_by: "3.7.5"}
      - {id: short-implementation, clauses: [simple-1.3/3.7.5/no-implementation],
         replace: "{description: Resets., inputs: {hard: {type: boolean}}}", with: "reset.sh", files: {reset.sh: "true"},
         why: the operation has an implementation, decided_by: "3.7.5"}
      - {id: named-inputs, clauses: [simple-1.3/3.7.5/inputs-reserved], replace: "reset:", with: "inputs:",
         why: the operation is named inputs, decided_by: "3.7.5"}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "Administration.", with: "[Administration.]",
         why: the description is a list}
    accepts:
      - {id: from-standard, clauses: [simple-1.3/3.7.5/parent-exists], replace: "tosca.interfaces.Root",
         with: "tosca.interfaces.node.lifecycle.Standard"}

  - id: simple-1.3/interface-type/bare-operations
    title: An interface type can list its operations without the keyname
    clauses: [simple-1.3/3.7.5/bare-operations]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      interface_types:
        Admin:
          derived_from: tosca.interfaces.Root
          reset: {description: Resets.}
    rejects:
      - {id: list, replace: "{description: Resets.}", with: "[Resets.]", why: the operation is a list, decided_by: "3.6.17"}

  - id: simple-1.3/interface/definition
    title: A node type has an interface of a known type
    clauses: [simple-1.3/3.6.20/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      interface_types:
        Admin:
          derived_from: tosca.interfaces.Root
          operations:
            reset: {description: Resets.}
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          interfaces:
            Control: {type: Admin, inputs: {mode: {type: string, default: soft}}, operations: {reset: reset.sh}}
      topology_template:
        node_templates:
          thing: {type: Thing}
    files:
      reset.sh: |
        true
    rejects:
      - {id: unknown-keyname, replace: "type: Admin", with: "type: Admin, colour: [red]",
         why: colour is no keyname of an interface}
      - {id: no-type, clauses: [simple-1.3/3.6.20/type-required], replace: "type: Admin, ", with: "",
         why: the interface has no type}
      - {id: unknown-type, clauses: [simple-1.3/3.6.20/type-exists], replace: "type: Admin", with: "type: Absent",
         why: the type is not defined}
      - {id: node-type, clauses: [simple-1.3/3.6.20/type-exists], replace: "type: Admin", with: "type: tosca.nodes.Root",
         why: the type is a node type}
      - {id: inputs-list, clauses: [simple-1.3/3.6.20/inputs], replace: "{mode: {type: string, default: soft}}", with: "[mode]",
         why: inputs is a list}
      - {id: input-default, clauses: [simple-1.3/3.6.10/default-type], replace: "default: soft", with: "default: [soft]",
         why: the default of the input is not a string}
      - {id: operations-list, clauses: [simple-1.3/3.6.20/operations], replace: "{reset: reset.sh}", with: "[reset]",
         why: operations is a list}
      - {id: twice, clauses: [simple-1.3/3.1.3/duplicate-member], replace: "reset.sh}}",
         with: "reset.sh}}\n      Control: {type: Admin}", deliberate: true, why: Control is defined twice}
    accepts:
      - {id: assigned, clauses: [simple-1.3/3.6.20/input-values], replace: "{type: Thing}",
         with: "{type: Thing, interfaces: {Control: {inputs: {mode: hard}}}}"}
      - {id: standard-without-type, clauses: [simple-1.3/3.5.1/inherited], replace: "Control: {type: Admin,", with: "Standard: {",
         also: [{replace: "{reset: reset", with: "{create: reset"}]}

  - id: simple-1.3/interface/inherited
    title: A template assigns the inputs of an inherited interface
    clauses: [simple-1.3/3.6.20/input-values, simple-1.3/3.7.9/interfaces-inherited]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      interface_types:
        Admin:
          derived_from: tosca.interfaces.Root
          inputs:
            level: {type: integer}
          operations:
            reset: {description: Resets.}
      node_types:
        Base:
          derived_from: tosca.nodes.Root
          interfaces:
            Control: {type: Admin}
        Thing: {derived_from: Base}
      topology_template:
        node_templates:
          thing: {type: Thing, interfaces: {Control: {inputs: {level: 2}, operations: {reset: reset.sh}}}}
    files:
      reset.sh: |
        true
    rejects:
      - {id: inherited-type, clauses: [simple-1.3/3.7.9/interfaces-inherited], replace: "level: 2", with: "level: high",
         why: the input of the inherited interface is not an integer}
      - {id: own-type, clauses: [simple-1.3/3.6.20/input-values], replace: "level: 2", with: "level: high",
         also: [{replace: "{type: Thing", with: "{type: Base"}], why: the input is not an integer}

  - id: simple-1.3/interface/derived-type
    title: An interface has the inputs and operations of its type's parent
    clauses: [simple-1.3/3.7.5/inherited]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      interface_types:
        Admin:
          derived_from: tosca.interfaces.Root
          inputs:
            level: {type: integer}
          operations:
            reset: {inputs: {hard: {type: boolean}}}
        Expert:
          derived_from: Admin
          operations:
            tune: {description: Tunes.}
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          interfaces:
            Control: {type: Expert}
      topology_template:
        node_templates:
          thing:
            type: Thing
            interfaces:
              Control:
                inputs: {level: 2}
                operations: {reset: {implementation: run.sh, inputs: {hard: true}}, tune: run.sh}
    files:
      run.sh: |
        true
    rejects:
      - {id: input, replace: "level: 2", with: "level: high", why: the inherited input is not an integer}
      - {id: operation-input, replace: "hard: true", with: "hard: very", why: the input of the inherited operation is not a Boolean}

  - id: simple-1.3/interface/template
    title: A template implements an operation
    clauses: [simple-1.3/3.6.20/operations]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing:
            type: tosca.nodes.Root
            interfaces: {Standard: {operations: {create: create.sh}}}
    files:
      create.sh: |
        true
    rejects:
      - {id: list, clauses: [simple-1.3/3.8.3/interfaces], replace: "{Standard: {operations: {create: create.sh}}}",
         with: "[Standard]", why: interfaces is a list}
      - {id: interface-list, clauses: [simple-1.3/3.6.20/keynames], replace: "{operations: {create: create.sh}}",
         with: "[create]", why: the interface is a list}
      - {id: operation-list, clauses: [simple-1.3/3.6.17/keynames], replace: "create.sh", with: "[create.sh]",
         why: the operation is a list}
    accepts:
      - {id: all-standard, clauses: [simple-1.3/5.8.4/operations], replace: "create: create.sh",
         with: "create: create.sh, configure: create.sh, start: create.sh, stop: create.sh, delete: create.sh"}
    observes:
      - {id: other-operation, clauses: [simple-1.3/3.6.20/undeclared], replace: "create:", with: "polish:"}
      - {id: other-interface, clauses: [simple-1.3/3.6.20/undeclared], replace: "Standard", with: "Polish"}
      - {id: other-input, clauses: [simple-1.3/3.6.20/extra-inputs], replace: "{operations:",
         with: "{inputs: {mode: fast}, operations:"}
      - {id: outputs, clauses: [simple-1.3/3.6.17/template-outputs], replace: "create.sh",
         with: "{implementation: create.sh, outputs: {found: [SELF, tosca_id]}}"}

  - id: simple-1.3/interface/bare-operations
    title: A template can list its operations without the keyname
    clauses: [simple-1.3/3.6.20/bare-operations]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing:
            type: tosca.nodes.Root
            interfaces: {Standard: {create: create.sh}}
    files:
      create.sh: |
        true
    rejects:
      - {id: list, replace: "create.sh", with: "[create.sh]", why: the operation is a list, decided_by: "3.6.17"}
    accepts:
      - {id: with-inputs, replace: "create: create.sh", with: "inputs: {mode: fast}, create: {implementation: create.sh}",
         also: [{replace: "type: tosca.nodes.Root", with: "type: Thing"},
                {replace: "topology_template:", with: "node_types:\n  Thing:\n    derived_from: tosca.nodes.Root\n    interfaces:\n      Standard: {type: tosca.interfaces.node.lifecycle.Standard, inputs: {mode: {type: string}}}\ntopology_template:"}]}

  - id: simple-1.3/operation/definition
    title: An operation has an implementation and inputs
    clauses: [simple-1.3/3.6.17/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          interfaces:
            Standard:
              type: tosca.interfaces.node.lifecycle.Standard
              operations:
                create: {description: Creates., implementation: create.sh, inputs: {level: {type: integer}}}
      topology_template:
        node_templates:
          thing:
            type: Thing
            interfaces: {Standard: {operations: {create: {inputs: {level: 2}}}}}
    files:
      create.sh: |
        true
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of an operation}
      - {id: template-keyname, replace: "{inputs: {level: 2}", with: "{colour: red, inputs: {level: 2}",
         why: colour is no keyname of an operation}
      - {id: inputs-list, clauses: [simple-1.3/3.6.17/inputs], replace: "{level: {type: integer}}", with: "[level]",
         why: the definitions are a list}
      - {id: assignments-list, clauses: [simple-1.3/3.6.17/inputs], replace: "{level: 2}", with: "[2]",
         why: the assignments are a list}
      - {id: input-type, clauses: [simple-1.3/3.6.14/type-exists], replace: "type: integer", with: "type: Absent",
         why: the type of the input is not defined}
      - {id: input-value, clauses: [simple-1.3/3.6.17/input-values], replace: "level: 2", with: "level: high",
         why: the input is not an integer}
      - {id: implementation-list, clauses: [simple-1.3/3.6.16/keynames], replace: "create.sh", with: "[create.sh]",
         why: the implementation is a list}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "Creates.", with: "[Creates.]",
         why: the description is a list}
    accepts:
      - {id: extra-input, clauses: [simple-1.3/3.6.17/inputs], replace: "level: 2", with: "level: 2, mode: fast"}
      - {id: function-input, clauses: [simple-1.3/3.6.17/input-values], replace: "level: 2", with: "level: {get_input: given}",
         also: [{replace: "node_templates:", with: "inputs:\n    given: {type: integer, default: 2}\n  node_templates:"}]}
      - {id: default-input, clauses: [simple-1.3/3.6.17/inputs], replace: "type: integer", with: "type: integer, default: 0",
         also: [{replace: "{level: 2}", with: "{mode: fast}"}]}
      - {id: overridden, replace: "{inputs: {level: 2}", with: "{implementation: other.sh, inputs: {level: 2}",
         files: {other.sh: "true"}}
    observes:
      - {id: value-input, clauses: [simple-1.3/3.6.17/input-with-value], replace: "type: integer",
         with: "type: integer, value: 1", also: [{replace: "{level: 2}", with: "{mode: fast}"}]}

  - id: simple-1.3/operation/implementation
    title: An implementation has a primary artifact and dependencies
    clauses: [simple-1.3/3.6.16/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing:
            type: tosca.nodes.Root
            interfaces:
              Standard:
                operations:
                  create:
                    implementation: {primary: create.sh, dependencies: [lib/common.sh]}
    files:
      create.sh: |
        true
      lib/common.sh: |
        true
    rejects:
      - {id: unknown-keyname, replace: "dependencies:", with: "colour:", why: colour is no keyname of an implementation}
      - {id: primary-list, clauses: [simple-1.3/3.6.16/primary], replace: "create.sh", with: "[create.sh]",
         why: primary is a list}
      - {id: dependencies-string, clauses: [simple-1.3/3.6.16/dependencies], replace: "[lib/common.sh]", with: "lib/common.sh",
         why: dependencies is a string}
      - {id: dependency-list, clauses: [simple-1.3/3.6.16/dependencies], replace: "[lib/common.sh]", with: "[[lib/common.sh]]",
         why: a dependency is a list}
    accepts:
      - {id: primary-definition, clauses: [simple-1.3/3.6.16/primary], replace: "create.sh",
         with: "{type: tosca.artifacts.Implementation.Bash, file: create.sh}"}
      - {id: dependency-definition, clauses: [simple-1.3/3.6.16/dependencies], replace: "lib/common.sh",
         with: "{type: tosca.artifacts.File, file: lib/common.sh}"}
      - {id: named-artifact, clauses: [simple-1.3/3.6.16/primary], replace: "primary: create.sh", with: "primary: script",
         also: [{replace: "interfaces:", with: "artifacts: {script: {type: tosca.artifacts.Implementation.Bash, file: create.sh}}\n      interfaces:"}]}

  - id: simple-1.3/operation/timeout-and-host
    title: An implementation has a timeout and a host
    clauses: [simple-1.3/3.6.16/timeout, simple-1.3/3.6.16/operation-host]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          interfaces:
            Standard:
              type: tosca.interfaces.node.lifecycle.Standard
              operations:
                create:
                  implementation: {primary: create.sh, timeout: 30, operation_host: SELF}
      topology_template:
        node_templates:
          thing: {type: Thing}
    files:
      create.sh: |
        true
    rejects:
      - {id: timeout-word, clauses: [simple-1.3/3.6.16/timeout], replace: "30", with: "long", why: the timeout is not an integer}
      - {id: timeout-unit, clauses: [simple-1.3/3.6.16/timeout], replace: "30", with: "30 s", why: the timeout is not an integer}
      - {id: host-word, clauses: [simple-1.3/3.6.16/operation-host], replace: "SELF", with: "ELSEWHERE",
         why: there is no such host keyword}
      - {id: host-target, clauses: [simple-1.3/3.6.16/operation-host], replace: "SELF", with: "TARGET",
         why: TARGET is for relationships}
    accepts:
      - {id: orchestrator, clauses: [simple-1.3/3.6.16/operation-host], replace: "SELF", with: "ORCHESTRATOR"}

  - id: simple-1.3/operation/of-relationship
    title: An operation of a relationship type can run at either end
    clauses: [simple-1.3/3.6.17/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      relationship_types:
        Link:
          derived_from: tosca.relationships.DependsOn
          interfaces:
            Configure:
              type: tosca.interfaces.relationship.Configure
              operations:
                add_target: {implementation: run.sh}
      topology_template:
        node_templates:
          other: {type: tosca.nodes.Root}
          thing: {type: tosca.nodes.Root, requirements: [{dependency: {node: other, relationship: Link}}]}
    files:
      run.sh: |
        true
    rejects:
      - {id: host-self, clauses: [simple-1.3/3.6.16/relationship-host], replace: "run.sh",
         with: "{primary: run.sh, operation_host: SELF}", deliberate: true,
         after: [simple-1.3/operation/of-relationship/host-target], why: SELF is for nodes, decided_by: "3.6.16"}
    accepts:
      - {id: host-target, clauses: [simple-1.3/3.6.16/relationship-host], replace: "run.sh",
         with: "{primary: run.sh, operation_host: TARGET}"}
      - {id: output-to-target, clauses: [simple-1.3/3.6.15/keyword], replace: "run.sh",
         with: "run.sh, outputs: {found: [TARGET, tosca_id]}"}

  - id: simple-1.3/operation/outputs
    title: An operation maps its outputs to attributes
    clauses: [simple-1.3/3.6.15/grammar, simple-1.3/3.6.17/outputs]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          attributes:
            seen: {type: string}
          capabilities:
            api: {type: tosca.capabilities.Endpoint}
          interfaces:
            Standard:
              type: tosca.interfaces.node.lifecycle.Standard
              operations:
                create: {implementation: create.sh, outputs: {found: [SELF, seen]}}
      topology_template:
        node_templates:
          thing: {type: Thing, capabilities: {api: {properties: {port: 80}}}}
    files:
      create.sh: |
        true
    rejects:
      - {id: list, clauses: [simple-1.3/3.6.17/outputs], replace: "{found: [SELF, seen]}", with: "[found]",
         why: outputs is a list}
      - {id: string, clauses: [simple-1.3/3.6.15/grammar], replace: "[SELF, seen]", with: "seen", why: the mapping is a string}
      - {id: keyword-only, clauses: [simple-1.3/3.6.15/grammar], replace: "[SELF, seen]", with: "[SELF]",
         why: the attribute is missing}
      - {id: target, clauses: [simple-1.3/3.6.15/keyword], replace: "SELF", with: "TARGET", why: TARGET is for relationships}
      - {id: host, clauses: [simple-1.3/3.6.15/keyword], replace: "SELF", with: "HOST", why: HOST is no keyword of a mapping}
      - {id: unknown-attribute, clauses: [simple-1.3/3.6.15/attribute-exists], replace: "SELF, seen", with: "SELF, absent",
         why: Thing has no such attribute}
    accepts:
      - {id: capability, clauses: [simple-1.3/3.6.15/grammar], replace: "SELF, seen", with: "SELF, api, ip_address"}
      - {id: inherited-attribute, clauses: [simple-1.3/3.6.15/attribute-exists], replace: "SELF, seen", with: "SELF, tosca_id"}

  - id: simple-1.3/notification/definition
    title: An interface can have notifications
    clauses: [simple-1.3/3.6.19/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      interface_types:
        Watch:
          derived_from: tosca.interfaces.Root
          notifications: {alarm: {description: An alarm.}}
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          attributes:
            seen: {type: string}
          interfaces:
            Watch:
              type: Watch
              notifications:
                alarm: {implementation: {primary: listen.sh}, outputs: {found: [SELF, seen]}}
      topology_template:
        node_templates:
          thing: {type: Thing}
    files:
      listen.sh: |
        true
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of a notification}
      - {id: inputs, replace: "outputs: {found: [SELF, seen]}", with: "inputs: {level: {type: integer, default: 1}}",
         deliberate: true, after: [simple-1.3/operation/definition], why: a notification has no inputs}
      - {id: outputs-list, clauses: [simple-1.3/3.6.19/outputs], replace: "{found: [SELF, seen]}", with: "[found]",
         why: outputs is a list}
      - {id: implementation-keyname, clauses: [simple-1.3/3.6.18/keynames], replace: "primary: listen.sh",
         with: "primary: listen.sh, colour: red", why: colour is no keyname of an implementation}
      - {id: type-list, clauses: [simple-1.3/3.7.5/notifications], replace: "{alarm: {description: An alarm.}}", with: "[alarm]",
         why: notifications is a list}
      - {id: type-implementation, clauses: [simple-1.3/3.7.5/no-implementation], replace: "description: An alarm.",
         with: "implementation: listen.sh", why: the interface type gives an implementation, decided_by: "3.7.5"}
    accepts:
      - {id: short-implementation, clauses: [simple-1.3/3.6.18/keynames], replace: "{primary: listen.sh}", with: "listen.sh"}
      - {id: in-template, replace: "{type: Thing}",
         with: "{type: Thing, interfaces: {Watch: {notifications: {alarm: {implementation: listen.sh}}}}}"}
    observes:
      - {id: same-name, clauses: [simple-1.3/3.6.20/overlap], replace: "An alarm.}}",
         with: "An alarm.}}\n    operations: {alarm: {description: Rings.}}"}
