# 11.4 and 11.5: operation definitions and assignments.
spec: tosca-2.0
cases:
  - id: tosca-2.0/interfaces/operation
    title: An operation declares inputs and outputs
    clauses: [tosca-2.0/11.4/form, tosca-2.0/11.4/keynames, tosca-2.0/11.4/inputs, tosca-2.0/11.4/outputs]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          operations:
            start: {inputs: {mode: {type: string}}, outputs: {code: {type: integer}}}
    rejects:
      - {id: list, clauses: [tosca-2.0/11.4/form],
         replace: "{inputs: {mode: {type: string}}, outputs: {code: {type: integer}}}", with: "[mode, code]",
         why: an operation is a map or a string}
      - {id: unknown-keyname, clauses: [tosca-2.0/11.4/keynames], replace: "start: {", with: "start: {colour: red, ",
         why: colour is no keyname}
      - {id: parameter-not-nested, clauses: [tosca-2.0/11.4/keynames],
         replace: "inputs: {mode: {type: string}}", with: "mode: {type: string}", why: a parameter stands under inputs}
      - {id: type, clauses: [tosca-2.0/11.4/keynames], replace: "start: {", with: "start: {type: Admin, ", why: an operation has no type}
      - {id: inputs-list, clauses: [tosca-2.0/11.4/inputs], replace: "{mode: {type: string}}", with: "[{mode: {type: string}}]",
         why: inputs is a map}
      - {id: inputs-string, clauses: [tosca-2.0/11.4/inputs], replace: "{mode: {type: string}}", with: mode, why: inputs is a map}
      - {id: outputs-list, clauses: [tosca-2.0/11.4/outputs], replace: "{code: {type: integer}}", with: "[{code: {type: integer}}]",
         why: outputs is a map}
      - {id: outputs-string, clauses: [tosca-2.0/11.4/outputs], replace: "{code: {type: integer}}", with: code, why: outputs is a map}
      - {id: input-type, clauses: [tosca-2.0/9.8/type-exists], replace: "type: string", with: "type: Mode",
         why: no data type is called Mode}
      - {id: output-type, clauses: [tosca-2.0/9.8/type-exists], replace: "type: integer", with: "type: Code",
         why: no data type is called Code}
    accepts:
      - {id: same-name-in-and-out, clauses: [tosca-2.0/11.4/outputs], replace: "code:", with: "mode:"}

  - id: tosca-2.0/interfaces/operation-refined
    title: A node type refines the parameters of an operation
    clauses: [tosca-2.0/11.4/form, tosca-2.0/11.4/keynames, tosca-2.0/11.4/inputs]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          operations:
            start:
              inputs: {mode: {type: string}}
              outputs: {code: {type: integer}}
      node_types:
        Thing:
          interfaces:
            admin:
              type: Admin
              operations:
                start: {inputs: {mode: {type: string, default: fast}}}
    rejects:
      - {id: list, clauses: [tosca-2.0/11.4/form], replace: "{inputs: {mode: {type: string, default: fast}}}", with: "[mode]",
         why: an operation is a map or a string}
      - {id: unknown-keyname, clauses: [tosca-2.0/11.4/keynames], replace: "start: {", with: "start: {colour: red, ",
         why: colour is no keyname}
      - {id: inputs-list, clauses: [tosca-2.0/11.4/inputs],
         replace: "{mode: {type: string, default: fast}}", with: "[{mode: {type: string, default: fast}}]", why: inputs is a map}
      - {id: input-type, clauses: [tosca-2.0/9.8/type-refined], replace: "type: string, default: fast", with: "type: integer",
         why: the interface type's input is a string}
      - {id: output-type, clauses: [tosca-2.0/9.8/type-refined],
         replace: "inputs: {mode: {type: string, default: fast}}", with: "outputs: {code: {type: string}}",
         why: the interface type's output is an integer}
    accepts:
      - {id: new-input, clauses: [tosca-2.0/11.4/inputs],
         replace: "{mode: {type: string, default: fast}}", with: "{tries: {type: integer}}"}
      - {id: new-output, clauses: [tosca-2.0/11.4/outputs],
         replace: "inputs: {mode: {type: string, default: fast}}", with: "outputs: {log: {type: string}}"}

  - id: tosca-2.0/interfaces/operation-implemented
    title: An operation is implemented in a node type, not in its interface type
    clauses: [tosca-2.0/11.4/no-implementation-in-interface-type]
    files: {lib.sh: "exit 0\n", run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Script: {}}
      interface_types:
        Admin:
          operations:
            start: {description: Starts it.}
            stop: {description: Stops it.}
      node_types:
        Thing:
          artifacts:
            script: {type: Script, file: run.sh}
          interfaces:
            admin:
              type: Admin
              operations:
                start: {implementation: script}
    rejects:
      - {id: inline, replace: "description: Stops it.", with: "implementation: {primary: {type: Script, file: run.sh}}",
         deliberate: true, after: [tosca-2.0/interfaces/implementation-inline], why: an interface type implements nothing}
      - {id: string, replace: "description: Stops it.", with: "implementation: script", why: an interface type implements nothing}
      - {id: one-line, replace: "{description: Stops it.}", with: script,
         after: [tosca-2.0/interfaces/operation-one-line], why: the one-line form gives an implementation}
      - id: refinement
        replace: "node_types:"
        with: "  Remote:\n    derived_from: Admin\n    operations:\n      stop: {implementation: script}\nnode_types:"
        deliberate: true
        after: [tosca-2.0/interfaces/type-derived-operations]
        why: a derived interface type implements nothing either
    accepts:
      - id: overwritten
        clauses: [tosca-2.0/11.4/keynames]
        replace: "implementation: script}"
        with: "implementation: script}\n  Child:\n    derived_from: Thing\n    artifacts:\n      other: {type: Script, file: lib.sh}\n    interfaces:\n      admin: {type: Admin, operations: {start: {implementation: other}}}"

  - id: tosca-2.0/interfaces/operation-mapped
    title: An operation's output is mapped in a node type, onto an attribute of SELF
    clauses: [tosca-2.0/11.4/no-mapping-in-interface-type, tosca-2.0/11.4/mapping-from-self]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          operations:
            start: {outputs: {code: {type: integer}}}
            stop: {outputs: {log: {type: string}}}
      node_types:
        Thing:
          attributes:
            status: {type: integer}
            text: {type: string}
          interfaces:
            admin:
              type: Admin
              operations:
                start: {outputs: {code: {type: integer, mapping: [SELF, status]}}}
      service_template:
        node_templates: {thing: {type: Thing}}
    rejects:
      - {id: in-interface-type, clauses: [tosca-2.0/11.4/no-mapping-in-interface-type],
         replace: "{log: {type: string}}", with: "{log: {type: string, mapping: [SELF, text]}}",
         why: an interface type has no attributes to map to}
      - {id: one-line-in-interface-type, clauses: [tosca-2.0/11.4/no-mapping-in-interface-type],
         replace: "{log: {type: string}}", with: "{log: [SELF, text]}",
         after: [tosca-2.0/interfaces/operation-mapped/one-line], why: the one-line form gives a mapping}
      - id: in-derived-interface-type
        clauses: [tosca-2.0/11.4/no-mapping-in-interface-type]
        replace: "node_types:"
        with: "  Remote:\n    derived_from: Admin\n    operations:\n      stop: {outputs: {log: {type: string, mapping: [SELF, text]}}}\nnode_types:"
        deliberate: true
        after: [tosca-2.0/interfaces/type-derived-operations]
        why: a derived interface type maps nothing either
      - {id: named-node, clauses: [tosca-2.0/11.4/mapping-from-self], replace: "[SELF, status]", with: "[thing, status]",
         why: a type cannot name a node template}
      - {id: one-line-named-node, clauses: [tosca-2.0/11.4/mapping-from-self],
         replace: "{type: integer, mapping: [SELF, status]}", with: "[thing, status]",
         after: [tosca-2.0/interfaces/operation-mapped/one-line], why: a type cannot name a node template}
    accepts:
      - {id: one-line, clauses: [tosca-2.0/11.4/mapping-from-self],
         replace: "{type: integer, mapping: [SELF, status]}", with: "[SELF, status]"}

  - id: tosca-2.0/interfaces/operation-mapped-in-relationship
    title: An operation's output is mapped in a relationship type
    clauses: [tosca-2.0/11.4/mapping-from-self]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Wiring:
          operations:
            join: {outputs: {code: {type: integer}}}
      relationship_types:
        Link:
          attributes: {status: {type: integer}}
          interfaces:
            wiring:
              type: Wiring
              operations:
                join: {outputs: {code: {type: integer, mapping: [SELF, status]}}}
      node_types:
        Thing:
          attributes: {status: {type: integer}}
      service_template:
        node_templates: {thing: {type: Thing}}
    rejects:
      - {id: named-node, replace: "[SELF, status]", with: "[thing, status]", why: a type cannot name a node template}

  - id: tosca-2.0/interfaces/operation-fixed-input
    title: A fixed input reads a property in a node type, starting at SELF
    clauses: [tosca-2.0/11.4/no-query-in-interface-type, tosca-2.0/11.4/value-from-self]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          operations:
            start: {description: Starts it.}
            stop: {inputs: {reason: {type: string, value: done}}}
      node_types:
        Thing:
          properties: {word: {type: string, default: one}}
          interfaces:
            admin:
              type: Admin
              operations:
                start: {inputs: {mode: {type: string, value: {$get_property: [SELF, word]}}}}
      service_template:
        node_templates: {thing: {type: Thing}}
    rejects:
      - {id: in-interface-type, clauses: [tosca-2.0/11.4/no-query-in-interface-type],
         replace: "value: done", with: "value: {$get_property: [SELF, word]}", why: an interface type has no properties to read}
      - {id: named-in-interface-type, clauses: [tosca-2.0/11.4/no-query-in-interface-type],
         replace: "value: done", with: "value: {$get_property: [thing, word]}", why: an interface type cannot use $get_property at all}
      - {id: one-line-in-interface-type, clauses: [tosca-2.0/11.4/no-query-in-interface-type],
         replace: "{type: string, value: done}", with: "{$get_property: [SELF, word]}",
         after: [tosca-2.0/interfaces/operation-fixed-input/one-line], why: the one-line form gives a fixed value}
      - {id: named-node, clauses: [tosca-2.0/11.4/value-from-self], replace: "[SELF, word]", with: "[thing, word]",
         why: a type cannot name a node template}
      - {id: one-line-named-node, clauses: [tosca-2.0/11.4/value-from-self],
         replace: "{type: string, value: {$get_property: [SELF, word]}}", with: "{$get_property: [thing, word]}",
         after: [tosca-2.0/interfaces/operation-fixed-input/one-line], why: a type cannot name a node template}
    accepts:
      - {id: one-line, clauses: [tosca-2.0/9.8/short-form-value],
         replace: "{type: string, value: {$get_property: [SELF, word]}}", with: "{$get_property: [SELF, word]}"}
      - id: named-node-in-template
        clauses: [tosca-2.0/11.4/value-from-self]
        replace: "{thing: {type: Thing}}"
        with: "{thing: {type: Thing, interfaces: {admin: {operations: {start: {inputs: {tag: {$get_property: [thing, word]}}}}}}}}"
    observes:
      - {id: default, clauses: [tosca-2.0/11.4/query-elsewhere], replace: "value: done", with: "default: {$get_property: [SELF, word]}"}
      - {id: interface-input, clauses: [tosca-2.0/11.4/query-elsewhere],
         replace: "  Admin:\n", with: "  Admin:\n    inputs: {tag: {type: string, value: {$get_property: [SELF, word]}}}\n"}
      - {id: service-input, clauses: [tosca-2.0/11.4/query-elsewhere], replace: "value: done", with: "value: {$get_input: cause}",
         also: [{replace: "service_template:", with: "service_template:\n  inputs: {cause: {type: string, default: done}}"}]}

  - id: tosca-2.0/interfaces/operation-fixed-input-nested
    title: The limits on a fixed input reach $get_attribute and nested calls
    clauses: [tosca-2.0/11.4/no-query-in-interface-type, tosca-2.0/11.4/value-from-self]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          operations:
            start: {description: Starts it.}
            stop: {inputs: {reason: {type: string, value: {$concat: [all, done]}}}}
      node_types:
        Thing:
          attributes: {word: {type: string}}
          interfaces:
            admin:
              type: Admin
              operations:
                start: {inputs: {mode: {type: string, value: {$concat: [mode, {$get_attribute: [SELF, word]}]}}}}
      service_template:
        node_templates: {thing: {type: Thing, attributes: {word: one}}}
    rejects:
      - {id: attribute-in-interface-type, clauses: [tosca-2.0/11.4/no-query-in-interface-type],
         replace: "{$concat: [all, done]}", with: "{$get_attribute: [SELF, word]}", why: an interface type has no attributes to read}
      - {id: nested-in-interface-type, clauses: [tosca-2.0/11.4/no-query-in-interface-type],
         replace: "[all, done]", with: "[all, {$get_attribute: [SELF, word]}]", why: an interface type has no attributes to read}
      - {id: named-node, clauses: [tosca-2.0/11.4/value-from-self], replace: "[SELF, word]", with: "[thing, word]",
         why: a type cannot name a node template}

  - id: tosca-2.0/interfaces/operation-fixed-input-in-relationship
    title: A fixed input reads a property in a relationship type, starting at SELF
    clauses: [tosca-2.0/11.4/value-from-self]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Wiring:
          operations: {join: {description: Joins the ends.}}
      relationship_types:
        Link:
          properties: {word: {type: string, default: one}}
          interfaces:
            wiring:
              type: Wiring
              operations:
                join: {inputs: {mode: {type: string, value: {$get_property: [SELF, word]}}}}
      node_types:
        Thing:
          properties: {word: {type: string, default: two}}
      service_template:
        node_templates: {thing: {type: Thing}}
    rejects:
      - {id: named-node, replace: "[SELF, word]", with: "[thing, word]", why: a type cannot name a node template}

  - id: tosca-2.0/interfaces/operation-assignment-inputs
    title: A node template assigns the inputs of an operation
    clauses: [tosca-2.0/11.5/form, tosca-2.0/11.5/keynames, tosca-2.0/11.5/inputs]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          operations:
            start: {inputs: {tries: {type: integer, default: 1}}}
            stop: {description: Stops it.}
      node_types:
        Thing:
          interfaces:
            admin: {type: Admin}
      service_template:
        node_templates:
          thing:
            type: Thing
            interfaces:
              admin:
                operations:
                  start: {inputs: {tries: 3}}
    rejects:
      - {id: list, clauses: [tosca-2.0/11.5/form], replace: "{inputs: {tries: 3}}", with: "[{inputs: {tries: 3}}]",
         why: an operation assignment is a map or a string}
      - {id: unknown-keyname, clauses: [tosca-2.0/11.5/keynames],
         replace: "{inputs: {tries: 3}}", with: "{colour: red, inputs: {tries: 3}}", why: colour is no keyname}
      - {id: value-not-nested, clauses: [tosca-2.0/11.5/keynames], replace: "{inputs: {tries: 3}}", with: "{tries: 3}",
         why: a value stands under inputs}
      - {id: inputs-list, clauses: [tosca-2.0/11.5/inputs], replace: "{tries: 3}", with: "[{tries: 3}]", why: inputs is a map}
      - {id: inputs-string, clauses: [tosca-2.0/11.5/inputs], replace: "{tries: 3}", with: tries, why: inputs is a map}
      - id: wrong-value-for-inherited-input
        clauses: [tosca-2.0/9.9/value-type]
        replace: "tries: 3"
        with: "tries: many"
        also:
          - {replace: "node_types:", with: "  Remote: {derived_from: Admin}\nnode_types:"}
          - {replace: "type: Admin", with: "type: Remote"}
        deliberate: true
        after: [tosca-2.0/interfaces/assignment-operations/inherited]
        why: Remote inherits an integer input
      - {id: wrong-value-for-added-input, clauses: [tosca-2.0/9.9/value-type],
         replace: "{type: Admin}", with: "{type: Admin, operations: {start: {inputs: {delay: {type: integer, default: 0}}}}}",
         also: [{replace: "tries: 3", with: "delay: long"}], why: the node type's input is an integer}
      - {id: fixed-in-node-type, clauses: [tosca-2.0/9.9/fixed-not-assigned],
         replace: "{type: Admin}", with: "{type: Admin, operations: {start: {inputs: {tries: 2}}}}",
         after: [tosca-2.0/interfaces/definition-inputs/fixed], why: the node type has fixed the input}
    accepts:
      - {id: undefined-input, clauses: [tosca-2.0/11.5/inputs], replace: "tries: 3", with: "tries: 3, mode: fast"}
      - {id: undefined-map-input, clauses: [tosca-2.0/11.5/inputs], replace: "tries: 3", with: "tries: 3, limits: {low: 1, high: 9}"}
      - {id: name-of-other-operations-input, clauses: [tosca-2.0/11.5/inputs],
         replace: "start: {inputs: {tries: 3}}", with: "stop: {inputs: {tries: many}}"}

  - id: tosca-2.0/interfaces/operation-assignment-outputs
    title: A node template maps the outputs of an operation
    clauses: [tosca-2.0/11.5/outputs]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          operations:
            start: {outputs: {code: {type: integer}}}
      node_types:
        Thing:
          attributes:
            status: {type: integer}
            text: {type: string}
          interfaces:
            admin: {type: Admin}
      service_template:
        node_templates:
          thing:
            type: Thing
            interfaces:
              admin:
                operations:
                  start: {outputs: {code: [SELF, status]}}
    rejects:
      - {id: list, replace: "{code: [SELF, status]}", with: "[{code: [SELF, status]}]", why: outputs is a map}
      - {id: string, replace: "{code: [SELF, status]}", with: code, why: outputs is a map}
      - {id: undefined-output-unknown-attribute, clauses: [tosca-2.0/9.10/attribute-exists],
         replace: "status]}", with: "status], log: [SELF, nothing]}", why: Thing has no attribute nothing}
    accepts:
      - {id: undefined-output, replace: "status]}", with: "status], log: [SELF, text]}"}

  - id: tosca-2.0/interfaces/operation-one-line
    title: An operation is given by the name of its artifact
    clauses: [tosca-2.0/11.4/form, tosca-2.0/11.5/form]
    files: {lib.sh: "exit 0\n", run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Script: {}}
      interface_types:
        Admin:
          operations:
            start: {description: Starts it.}
            stop: {description: Stops it.}
      node_types:
        Thing:
          artifacts:
            script: {type: Script, file: run.sh}
          interfaces:
            admin: {type: Admin, operations: {start: script}}
      service_template:
        node_templates:
          thing:
            type: Thing
            interfaces:
              admin: {operations: {stop: script}}
    rejects:
      - {id: definition-list, clauses: [tosca-2.0/11.4/form], replace: "start: script", with: "start: [script]",
         why: the one-line form is a string}
      - {id: assignment-list, clauses: [tosca-2.0/11.5/form], replace: "stop: script", with: "stop: [script]",
         why: the one-line form is a string}
      - {id: definition-unknown, clauses: [tosca-2.0/11.2/operation-exists], replace: "start: script", with: "pause: script",
         why: the one-line form declares no new operation}
      - {id: assignment-unknown, clauses: [tosca-2.0/11.3/operation-exists], replace: "stop: script", with: "pause: script",
         why: the one-line form declares no new operation}
      - {id: definition-primary, clauses: [tosca-2.0/11.4/keynames], replace: "start: script", with: "start: {primary: script}",
         deliberate: true, why: primary stands under implementation}
      - {id: assignment-primary, clauses: [tosca-2.0/11.5/keynames], replace: "stop: script", with: "stop: {primary: script}",
         deliberate: true, why: primary stands under implementation}
    accepts:
      - {id: overridden, clauses: [tosca-2.0/11.5/form],
         replace: "stop: script}}", with: "start: other}}\n      artifacts:\n        other: {type: Script, file: lib.sh}"}
    observes:
      - {id: definition-path, clauses: [tosca-2.0/11.8/file-path], replace: "start: script", with: "start: run.sh"}
      - {id: assignment-path, clauses: [tosca-2.0/11.8/file-path], replace: "stop: script", with: "stop: run.sh"}
