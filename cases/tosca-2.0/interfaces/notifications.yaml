# 11.6 and 11.7: notification definitions and assignments.
spec: tosca-2.0
cases:
  - id: tosca-2.0/interfaces/notification
    title: A notification is a map of its keynames
    clauses: [tosca-2.0/11.6/form, tosca-2.0/11.6/keynames]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          notifications:
            failed: {description: It broke.}
    rejects:
      - {id: list, clauses: [tosca-2.0/11.6/form], replace: "{description: It broke.}", with: "[code]",
         why: a notification is a map or a string}
      - {id: unknown-keyname, clauses: [tosca-2.0/11.6/keynames], replace: "description:", with: "colour:", why: colour is no keyname}
      - {id: parameter-not-nested, clauses: [tosca-2.0/11.6/keynames], replace: "description: It broke.", with: "code: {type: integer}",
         deliberate: true, why: a parameter stands under inputs or outputs}

  - id: tosca-2.0/interfaces/notification-outputs
    title: A notification declares outputs
    clauses: [tosca-2.0/11.6/outputs]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          notifications:
            failed: {outputs: {code: {type: integer}}}
    rejects:
      - {id: list, replace: "{code: {type: integer}}", with: "[{code: {type: integer}}]", why: outputs is a map}
      - {id: string, replace: "{code: {type: integer}}", with: code, why: outputs is a map}
      - {id: unknown-type, clauses: [tosca-2.0/9.8/type-exists], replace: "type: integer", with: "type: Code",
         why: no data type is called Code}

  - id: tosca-2.0/interfaces/notification-inputs
    title: A notification declares inputs, which a node type refines
    clauses: [tosca-2.0/11.6/inputs, tosca-2.0/11.6/keynames]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          notifications:
            failed: {inputs: {period: {type: integer}}}
            healed: {inputs: {mode: {type: string}}}
      node_types:
        Thing:
          interfaces:
            admin:
              type: Admin
              notifications:
                failed: {inputs: {period: {type: integer, default: 5}}}
    rejects:
      - {id: list, clauses: [tosca-2.0/11.6/inputs], replace: "{mode: {type: string}}", with: "[{mode: {type: string}}]",
         why: inputs is a map}
      - {id: refinement-string, clauses: [tosca-2.0/11.6/inputs], replace: "{period: {type: integer, default: 5}}", with: period,
         why: inputs is a map}
      - {id: refinement-keyname, clauses: [tosca-2.0/11.6/keynames], replace: "default: 5}}", with: "default: 5}}, colour: red",
         why: colour is no keyname}
      - {id: refined-type, clauses: [tosca-2.0/9.8/type-refined], replace: "type: integer, default: 5", with: "type: string",
         why: the interface type's input is an integer}
    accepts:
      - {id: new-input, clauses: [tosca-2.0/11.6/inputs], replace: "{period: {type: integer, default: 5}}", with: "{topic: {type: string}}"}
    observes:
      - {id: query, clauses: [tosca-2.0/11.4/query-elsewhere],
         replace: "{mode: {type: string}}", with: "{mode: {type: string, value: {$get_property: [SELF, word]}}}",
         also: [{replace: "  Thing:\n", with: "  Thing:\n    properties: {word: {type: string}}\n"}]}

  - id: tosca-2.0/interfaces/notification-implemented
    title: A notification is implemented in a node type, not in its interface type
    clauses: [tosca-2.0/11.6/no-implementation-in-interface-type]
    files: {lib.sh: "exit 0\n", run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Script: {}}
      interface_types:
        Admin:
          notifications:
            failed: {description: It broke.}
            healed: {description: It works.}
      node_types:
        Thing:
          artifacts:
            script: {type: Script, file: run.sh}
          interfaces:
            admin:
              type: Admin
              notifications:
                failed: {implementation: {primary: script}}
    rejects:
      - {id: inline, replace: "description: It works.", with: "implementation: {primary: {type: Script, file: run.sh}}",
         after: [tosca-2.0/interfaces/notification-implemented/inline-artifact], why: an interface type implements nothing}
      - {id: named, replace: "description: It works.", with: "implementation: {primary: script}", why: an interface type implements nothing}
      - {id: one-line, replace: "{description: It works.}", with: script,
         after: [tosca-2.0/interfaces/notification-one-line], why: the one-line form gives an implementation}
      - id: refinement
        replace: "node_types:"
        with: "  Remote:\n    derived_from: Admin\n    notifications:\n      healed: {implementation: {primary: script}}\nnode_types:"
        deliberate: true
        after: [tosca-2.0/interfaces/definition-notifications]
        why: a derived interface type implements nothing either
      - {id: implementation-list, clauses: [tosca-2.0/11.8/form], replace: "{primary: script}", with: "[script]",
         why: an implementation is a map or a string}
      - {id: implementation-keyname, clauses: [tosca-2.0/11.8/keynames], replace: "{primary:", with: "{colour: red, primary:",
         why: colour is no keyname}
      - {id: primary-list, clauses: [tosca-2.0/11.8/primary], replace: "primary: script", with: "primary: [script]",
         why: there is one primary artifact}
    accepts:
      - {id: inline-artifact, clauses: [tosca-2.0/11.8/primary], replace: "primary: script", with: "primary: {type: Script, file: lib.sh}"}
      - {id: dependencies, clauses: [tosca-2.0/11.8/dependencies],
         replace: "primary: script", with: "primary: script, dependencies: [helper]",
         also: [{replace: "run.sh}", with: "run.sh}\n      helper: {type: Script, file: lib.sh}"}]}
    observes:
      - {id: timeout, clauses: [tosca-2.0/11.8/timeout], replace: "{primary:", with: "{timeout: 30, primary:"}

  - id: tosca-2.0/interfaces/notification-mapped
    title: A notification's output is mapped in a node type, onto an attribute of SELF
    clauses: [tosca-2.0/11.6/no-mapping-in-interface-type, tosca-2.0/11.6/mapping-from-self]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          notifications:
            failed: {outputs: {code: {type: integer}}}
            healed: {outputs: {log: {type: string}}}
      node_types:
        Thing:
          attributes:
            status: {type: integer}
            text: {type: string}
          interfaces:
            admin:
              type: Admin
              notifications:
                failed: {outputs: {code: {type: integer, mapping: [SELF, status]}}}
      service_template:
        node_templates: {thing: {type: Thing}}
    rejects:
      - {id: in-interface-type, clauses: [tosca-2.0/11.6/no-mapping-in-interface-type],
         replace: "{log: {type: string}}", with: "{log: {type: string, mapping: [SELF, text]}}",
         why: an interface type has no attributes to map to}
      - {id: one-line-in-interface-type, clauses: [tosca-2.0/11.6/no-mapping-in-interface-type],
         replace: "{log: {type: string}}", with: "{log: [SELF, text]}",
         after: [tosca-2.0/interfaces/notification-mapped/one-line], why: the one-line form gives a mapping}
      - {id: named-node, clauses: [tosca-2.0/11.6/mapping-from-self], replace: "[SELF, status]", with: "[thing, status]",
         why: a type cannot name a node template}
      - {id: unknown-attribute, clauses: [tosca-2.0/9.10/attribute-exists], replace: "[SELF, status]", with: "[SELF, nothing]",
         why: Thing has no attribute nothing}
      - {id: wrong-attribute-type, clauses: [tosca-2.0/9.10/type-compatible], replace: "[SELF, status]", with: "[SELF, text]",
         why: the output is an integer and the attribute a string}
      - id: mapped-again
        clauses: [tosca-2.0/9.10/mapped-not-assigned]
        replace: "{thing: {type: Thing}}"
        with: "{thing: {type: Thing, interfaces: {admin: {notifications: {failed: {outputs: {code: [SELF, spare]}}}}}}}"
        also: [{replace: "      text:", with: "      spare: {type: integer}\n      text:"}]
        why: the node type has mapped the output
    accepts:
      - {id: one-line, clauses: [tosca-2.0/11.6/mapping-from-self],
         replace: "{type: integer, mapping: [SELF, status]}", with: "[SELF, status]"}
      - {id: new-output, clauses: [tosca-2.0/11.6/outputs],
         replace: "status]}", with: "status]}, detail: {type: string, mapping: [SELF, text]}"}

  - id: tosca-2.0/interfaces/notification-assignment-outputs
    title: A node template maps an output of a notification, which need not be defined
    clauses: [tosca-2.0/11.7/form, tosca-2.0/11.7/keynames, tosca-2.0/11.7/outputs]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          notifications:
            failed: {description: It broke.}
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
                notifications:
                  failed: {outputs: {code: [SELF, status]}}
    rejects:
      - {id: list, clauses: [tosca-2.0/11.7/form], replace: "{outputs: {code: [SELF, status]}}", with: "[SELF, status]",
         why: a notification assignment is a map or a string}
      - {id: unknown-keyname, clauses: [tosca-2.0/11.7/keynames], replace: "status]}", with: "status]}, colour: red",
         why: colour is no keyname}
      - {id: mapping-not-nested, clauses: [tosca-2.0/11.7/keynames],
         replace: "{outputs: {code: [SELF, status]}}", with: "{code: [SELF, status]}", why: a mapping stands under outputs}
      - {id: outputs-list, clauses: [tosca-2.0/11.7/outputs], replace: "{code: [SELF, status]}", with: "[{code: [SELF, status]}]",
         why: outputs is a map}
      - {id: outputs-string, clauses: [tosca-2.0/11.7/outputs], replace: "{code: [SELF, status]}", with: code, why: outputs is a map}
      - {id: mapping-string, clauses: [tosca-2.0/9.10/form], replace: "[SELF, status]", with: status, why: a mapping is a list}
      - {id: unknown-attribute, clauses: [tosca-2.0/9.10/attribute-exists], replace: "[SELF, status]", with: "[SELF, nothing]",
         why: Thing has no attribute nothing}
    accepts:
      - {id: defined-output, clauses: [tosca-2.0/11.7/outputs], replace: "description: It broke.", with: "outputs: {code: {type: integer}}",
         after: [tosca-2.0/interfaces/notification-outputs]}
    observes:
      - id: wrong-attribute-type
        clauses: [tosca-2.0/9.10/assigned-type]
        replace: "[SELF, status]"
        with: "[SELF, text]"
        also: [{replace: "description: It broke.", with: "outputs: {code: {type: integer}}"}]
        after: [tosca-2.0/interfaces/notification-assignment-outputs/defined-output]

  - id: tosca-2.0/interfaces/notification-assignment-inputs
    title: A node template assigns the inputs of a notification
    clauses: [tosca-2.0/11.7/inputs]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          notifications:
            failed: {inputs: {period: {type: integer, default: 5}}}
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
                notifications:
                  failed: {inputs: {period: 60}}
    rejects:
      - {id: list, replace: "{period: 60}", with: "[{period: 60}]", why: inputs is a map}
      - {id: string, replace: "{period: 60}", with: period, why: inputs is a map}
      - {id: wrong-value, clauses: [tosca-2.0/9.9/value-type], replace: "period: 60", with: "period: often", why: the input is an integer}
    accepts:
      - {id: undefined-input, replace: "period: 60", with: "period: 60, topic: alarms"}

  - id: tosca-2.0/interfaces/notification-one-line
    title: A notification is given by the name of its artifact
    clauses: [tosca-2.0/11.6/form, tosca-2.0/11.7/form]
    files: {lib.sh: "exit 0\n", run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Script: {}}
      interface_types:
        Admin:
          notifications:
            failed: {description: It broke.}
            healed: {description: It works.}
      node_types:
        Thing:
          artifacts:
            script: {type: Script, file: run.sh}
          interfaces:
            admin: {type: Admin, notifications: {failed: script}}
      service_template:
        node_templates:
          thing:
            type: Thing
            interfaces:
              admin: {notifications: {healed: script}}
    rejects:
      - {id: definition-list, clauses: [tosca-2.0/11.6/form], replace: "failed: script", with: "failed: [script]",
         why: the one-line form is a string}
      - {id: assignment-list, clauses: [tosca-2.0/11.7/form], replace: "healed: script", with: "healed: [script]",
         why: the one-line form is a string}
    accepts:
      - id: overridden
        clauses: [tosca-2.0/11.7/keynames]
        replace: "healed: script}}"
        with: "failed: {implementation: other}}}\n      artifacts:\n        other: {type: Script, file: lib.sh}"
    observes:
      - {id: path, clauses: [tosca-2.0/11.8/file-path], replace: "failed: script", with: "failed: run.sh"}

  - id: tosca-2.0/interfaces/notification-in-relationship
    title: A relationship type maps a notification, and its template assigns another
    clauses: [tosca-2.0/11.6/mapping-from-self, tosca-2.0/11.2/notification-exists, tosca-2.0/11.3/notification-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Wiring:
          notifications:
            dropped: {outputs: {code: {type: integer}}}
            slowed: {outputs: {rate: {type: integer}}}
      relationship_types:
        Link:
          attributes: {status: {type: integer}}
          interfaces:
            wiring:
              type: Wiring
              notifications:
                dropped: {outputs: {code: {type: integer, mapping: [SELF, status]}}}
      node_types:
        Thing:
          attributes: {status: {type: integer}}
      service_template:
        node_templates: {thing: {type: Thing}}
        relationship_templates:
          link:
            type: Link
            interfaces:
              wiring: {notifications: {slowed: {outputs: {rate: [SELF, status]}}}}
    rejects:
      - {id: named-node, clauses: [tosca-2.0/11.6/mapping-from-self], replace: "mapping: [SELF,", with: "mapping: [thing,",
         why: a type cannot name a node template}
      - {id: new-in-type, clauses: [tosca-2.0/11.2/notification-exists], replace: "          dropped:", with: "          cut:",
         why: Wiring has no notification cut}
      - {id: new-in-template, clauses: [tosca-2.0/11.3/notification-exists], replace: "{slowed:", with: "{cut:",
         why: Wiring has no notification cut}
