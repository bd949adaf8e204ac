# 11.1: interface types.
spec: tosca-2.0
cases:
  - id: tosca-2.0/interfaces/type
    title: An interface type is a map of its keynames
    clauses: [tosca-2.0/11.1/keynames]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin: {description: Looks after a node.}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname}
      - {id: string, replace: "{description: Looks after a node.}", with: start, why: an interface type is a map}
      - {id: list, replace: "{description: Looks after a node.}", with: "[start, stop]", why: an interface type is a map}
      - {id: properties, replace: "description: Looks after a node.", with: "properties: {mode: {type: string}}",
         deliberate: true, why: "an interface type has inputs, not properties"}
      - {id: outputs, replace: "description: Looks after a node.", with: "outputs: {code: {type: integer}}",
         deliberate: true, why: only operations and notifications have outputs}
      - {id: type, replace: "Admin: {", with: "Base: {}\n  Admin: {type: Base, ",
         deliberate: true, why: a type names its parent with derived_from}

  - id: tosca-2.0/interfaces/type-inputs
    title: An interface type declares inputs for all its operations
    clauses: [tosca-2.0/11.1/inputs]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          inputs: {mode: {type: string}}
    rejects:
      - {id: list, replace: "{mode: {type: string}}", with: "[{mode: {type: string}}]", why: inputs is a map}
      - {id: string, replace: "{mode: {type: string}}", with: mode, why: inputs is a map}
      - {id: unknown-type, clauses: [tosca-2.0/9.8/type-exists], replace: "type: string", with: "type: Mode",
         why: no data type is called Mode}
      - {id: wrong-default, clauses: [tosca-2.0/9.8/default], replace: "type: string", with: "type: integer, default: fast",
         deliberate: true, after: [tosca-2.0/interfaces/definition-inputs], why: the default is no integer}
    accepts:
      - {id: fixed, replace: "{type: string}", with: "{type: string, value: fast}"}
      - {id: untyped, replace: "{type: string}", with: "{description: How to work.}"}

  - id: tosca-2.0/interfaces/type-operations
    title: An interface type declares operations
    clauses: [tosca-2.0/11.1/operations, tosca-2.0/11.1/keynames]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          operations: {start: {description: Starts it.}}
    rejects:
      - {id: list, clauses: [tosca-2.0/11.1/operations],
         replace: "{start: {description: Starts it.}}", with: "[{start: {description: Starts it.}}]", why: operations is a map}
      - {id: names, clauses: [tosca-2.0/11.1/operations], replace: "{start: {description: Starts it.}}", with: "[start, stop]",
         why: "operations is a map, not a list of names"}
      - {id: string, clauses: [tosca-2.0/11.1/operations], replace: "{start: {description: Starts it.}}", with: start,
         why: operations is a map}
      - {id: not-nested, clauses: [tosca-2.0/11.1/keynames],
         replace: "operations: {start: {description: Starts it.}}", with: "start: {description: Starts it.}",
         why: an operation stands under operations}
    accepts:
      - {id: several, clauses: [tosca-2.0/11.1/operations], replace: "it.}}", with: "it.}, stop: {description: Stops it.}}"}
      - {id: named-like-keyname, clauses: [tosca-2.0/11.1/operations], replace: "{start:", with: "{inputs:"}
    observes:
      - {id: empty, clauses: [tosca-2.0/11.1/empty-sections], replace: "{start: {description: Starts it.}}", with: "{}"}
      - {id: null-operation, clauses: [tosca-2.0/11.4/empty], replace: "{description: Starts it.}", with: "null"}
      - {id: empty-operation, clauses: [tosca-2.0/11.4/empty], replace: "{description: Starts it.}", with: "{}"}
      - {id: same-name, clauses: [tosca-2.0/11.1/shared-name],
         replace: "    operations:", with: "    notifications: {start: {description: It started.}}\n    operations:"}

  - id: tosca-2.0/interfaces/type-notifications
    title: An interface type declares notifications
    clauses: [tosca-2.0/11.1/notifications]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          notifications: {failed: {description: It broke.}}
    rejects:
      - {id: list, replace: "{failed: {description: It broke.}}", with: "[{failed: {description: It broke.}}]", why: notifications is a map}
      - {id: string, replace: "{failed: {description: It broke.}}", with: failed, why: notifications is a map}
    accepts:
      - {id: with-operations, replace: "    notifications:", with: "    operations: {start: {description: Starts it.}}\n    notifications:"}
    observes:
      - {id: empty, clauses: [tosca-2.0/11.1/empty-sections], replace: "{failed: {description: It broke.}}", with: "{}"}
      - {id: null-notification, clauses: [tosca-2.0/11.4/empty], replace: "{description: It broke.}", with: "null"}

  - id: tosca-2.0/interfaces/type-derived-inputs
    title: A derived interface type refines inputs and adds others
    clauses: [tosca-2.0/11.1/inputs]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Mode: {derived_from: string}
      interface_types:
        Base:
          inputs:
            mode: {type: string, required: true}
        Admin:
          derived_from: Base
          inputs:
            mode: {type: Mode}
            tries: {type: integer}
    rejects:
      - {id: unrelated-type, clauses: [tosca-2.0/9.8/type-refined], replace: "{type: Mode}", with: "{type: boolean}",
         why: boolean does not derive from string}
      - {id: made-optional, clauses: [tosca-2.0/9.8/required-refined], replace: "{type: Mode}", with: "{type: Mode, required: false}",
         why: the inherited input is required}
      - {id: past-a-parent, clauses: [tosca-2.0/9.8/type-refined], replace: "{type: Mode}", with: "{type: boolean}",
         also: [{replace: "  Admin:\n    derived_from: Base", with: "  Middle: {derived_from: Base}\n  Admin:\n    derived_from: Middle"}],
         why: the grandparent's input is a string}
    accepts:
      - {id: fixed, replace: "{type: Mode}", with: fast}

  - id: tosca-2.0/interfaces/type-derived-operations
    title: A derived interface type refines operations and adds others
    clauses: [tosca-2.0/11.1/operations]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Base:
          operations:
            start:
              inputs: {mode: {type: string}}
              outputs: {code: {type: integer}}
        Admin:
          derived_from: Base
          operations:
            start:
              inputs: {mode: {type: string, default: fast}}
              outputs: {code: {type: integer, description: The result.}}
            stop: {description: Stops it.}
    rejects:
      - {id: input-type, clauses: [tosca-2.0/9.8/type-refined], replace: "{type: string, default: fast}", with: "{type: integer}",
         why: integer does not derive from string}
      - {id: output-type, clauses: [tosca-2.0/9.8/type-refined], replace: "{type: integer, description", with: "{type: string, description",
         why: string does not derive from integer}
    accepts:
      - {id: new-input, clauses: [tosca-2.0/11.4/inputs],
         replace: "{mode: {type: string, default: fast}}", with: "{tries: {type: integer}}"}
      - {id: new-output, clauses: [tosca-2.0/11.4/outputs],
         replace: "{code: {type: integer, description", with: "{log: {type: string, description"}
      - {id: name-in-other-operation, clauses: [tosca-2.0/11.4/inputs],
         replace: "{description: Stops it.}", with: "{inputs: {mode: {type: integer}}}"}

  - id: tosca-2.0/interfaces/type-derived-notifications
    title: A derived interface type refines notifications and adds others
    clauses: [tosca-2.0/11.1/notifications]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Base:
          notifications:
            failed:
              outputs: {code: {type: integer}}
        Admin:
          derived_from: Base
          notifications:
            failed:
              outputs: {code: {type: integer, description: The cause.}}
            healed: {description: It works again.}
    rejects:
      - {id: output-type, clauses: [tosca-2.0/9.8/type-refined], replace: "{type: integer, description", with: "{type: string, description",
         why: string does not derive from integer}
    accepts:
      - {id: new-output, clauses: [tosca-2.0/11.6/outputs],
         replace: "{code: {type: integer, description", with: "{log: {type: string, description"}
