# 11.2: interface definitions in node types, relationship types and requirement definitions.
spec: tosca-2.0
cases:
  - id: tosca-2.0/interfaces/definition
    title: A node type defines an interface by its type
    clauses: [tosca-2.0/11.2/keynames, tosca-2.0/11.2/type-required, tosca-2.0/11.2/type, tosca-2.0/11.2/type-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin: {description: Looks after a node.}
      node_types:
        Thing:
          interfaces:
            admin: {type: Admin, description: For operators.}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/11.2/keynames], replace: "description: For", with: "colour: For",
         why: colour is no keyname}
      - {id: type-name-alone, clauses: [tosca-2.0/11.2/keynames], replace: "{type: Admin, description: For operators.}", with: Admin,
         why: an interface definition has no one-line form}
      - {id: list, clauses: [tosca-2.0/11.2/keynames], replace: "{type: Admin, description: For operators.}", with: "[Admin]",
         why: an interface definition is a map}
      - {id: derived-from, clauses: [tosca-2.0/11.2/keynames], replace: "description: For operators.", with: "derived_from: Admin",
         deliberate: true, why: only types have derived_from}
      - {id: outputs, clauses: [tosca-2.0/11.2/keynames], replace: "description: For operators.", with: "outputs: {code: {type: integer}}",
         deliberate: true, why: only operations and notifications have outputs}
      - {id: no-type, clauses: [tosca-2.0/11.2/type-required], replace: "type: Admin, ", with: "",
         why: the definition has no type and inherits none}
      - {id: no-type-named-alike, clauses: [tosca-2.0/11.2/type-required], replace: "admin: {type: Admin, ", with: "Admin: {",
         why: the name of the interface does not give its type}
      - {id: type-list, clauses: [tosca-2.0/11.2/type], replace: "type: Admin", with: "type: [Admin]", why: type is a string}
      - {id: unknown-type, clauses: [tosca-2.0/11.2/type-exists], replace: "type: Admin", with: "type: Other",
         why: no interface type is called Other}
      - {id: type-case, clauses: [tosca-2.0/11.2/type-exists], replace: "type: Admin", with: "type: admin", why: names are case-sensitive}
      - {id: node-type, clauses: [tosca-2.0/11.2/type-exists], replace: "type: Admin", with: "type: Thing", why: Thing is a node type}
    accepts:
      - {id: type-twice, clauses: [tosca-2.0/11.2/type-exists], replace: "      admin:", with: "      spare: {type: Admin}\n      admin:"}

  - id: tosca-2.0/interfaces/definition-in-relationship
    title: A relationship type defines an interface and refines its operations
    clauses: [tosca-2.0/11.2/keynames, tosca-2.0/11.2/type-required, tosca-2.0/11.2/type-exists, tosca-2.0/11.2/operation-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Wiring:
          operations: {join: {description: Joins the ends.}}
      relationship_types:
        Link:
          interfaces:
            wiring: {type: Wiring, operations: {join: {description: Plugs it in.}}}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/11.2/keynames], replace: "type: Wiring,", with: "type: Wiring, colour: red,",
         why: colour is no keyname}
      - {id: no-type, clauses: [tosca-2.0/11.2/type-required],
         replace: "type: Wiring, operations: {join: {description: Plugs it in.}}", with: "description: For cables.",
         why: the definition has no type and inherits none}
      - {id: unknown-type, clauses: [tosca-2.0/11.2/type-exists],
         replace: "type: Wiring, operations: {join: {description: Plugs it in.}}", with: "type: Link", why: Link is a relationship type}
      - {id: new-operation, clauses: [tosca-2.0/11.2/operation-exists],
         replace: "{join: {description: Plugs", with: "{part: {description: Plugs", why: Wiring has no operation part}

  - id: tosca-2.0/interfaces/definition-in-requirement
    title: A requirement definition refines an interface of its relationship
    clauses: [tosca-2.0/11.2/operation-exists, tosca-2.0/11.2/type-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Wiring:
          operations: {join: {description: Joins the ends.}}
        Other:
          operations: {join: {description: Joins a club.}}
        Fibre: {derived_from: Wiring}
      capability_types: {Port: {}}
      relationship_types:
        Link:
          interfaces:
            wiring: {type: Wiring}
      node_types:
        Thing:
          requirements:
            - peer:
                capability: Port
                relationship:
                  type: Link
                  interfaces:
                    wiring: {type: Wiring, operations: {join: {description: Plugs it in.}}}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/11.2/keynames], replace: "type: Wiring,", with: "type: Wiring, colour: red,",
         why: colour is no keyname}
      - {id: new-operation, clauses: [tosca-2.0/11.2/operation-exists],
         replace: "{join: {description: Plugs", with: "{part: {description: Plugs", why: Wiring has no operation part}
      - {id: unrelated-type, clauses: [tosca-2.0/11.2/type-refined], replace: "type: Wiring,", with: "type: Other,",
         why: Other does not derive from Wiring}
      - {id: operation-keyname, clauses: [tosca-2.0/11.4/keynames], replace: "description: Plugs", with: "colour: Plugs",
         why: colour is no keyname}
    accepts:
      - {id: new-input, clauses: [tosca-2.0/11.4/inputs], replace: "description: Plugs it in.", with: "inputs: {speed: {type: integer}}"}

  - id: tosca-2.0/interfaces/definition-imported
    title: An interface's type and operations may come from a namespace
    clauses: [tosca-2.0/11.2/type-exists, tosca-2.0/11.2/operation-exists]
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        interface_types:
          Base:
            operations: {start: {description: Starts it.}}
          Admin: {derived_from: Base}
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
        - {url: types.yaml, namespace: ops}
      node_types:
        Thing:
          interfaces:
            admin: {type: "ops:Admin", operations: {start: {description: Boots it.}}}
    rejects:
      - {id: local-namesake, clauses: [tosca-2.0/11.2/operation-exists], replace: "{start:", with: "{stop:",
         also: [{replace: "node_types:", with: "interface_types:\n  Base:\n    operations: {stop: {description: Stops it.}}\nnode_types:"}],
         why: "the parent of the imported type is the imported Base, which has no stop"}

  - id: tosca-2.0/interfaces/definition-refined
    title: A derived node type narrows the type of an interface
    clauses: [tosca-2.0/11.2/type-refined, tosca-2.0/11.2/type-required]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Base: {}
        Admin: {derived_from: Base}
        Remote: {derived_from: Admin}
        Secure: {derived_from: Remote}
        Audit: {derived_from: Base}
        Other: {}
      node_types:
        Parent:
          interfaces:
            admin: {type: Admin}
        Child:
          derived_from: Parent
          interfaces:
            admin: {type: Remote}
    rejects:
      - {id: unrelated, clauses: [tosca-2.0/11.2/type-refined], replace: "type: Remote", with: "type: Other",
         why: Other does not derive from Admin}
      - {id: ancestor, clauses: [tosca-2.0/11.2/type-refined], replace: "type: Remote", with: "type: Base", why: Base is wider than Admin}
      - {id: sibling, clauses: [tosca-2.0/11.2/type-refined], replace: "type: Remote", with: "type: Audit",
         why: Audit only shares a parent with Admin}
      - id: past-a-parent
        clauses: [tosca-2.0/11.2/type-refined]
        replace: "type: Remote"
        with: "type: Other"
        also: [{replace: "  Child:\n    derived_from: Parent", with: "  Middle: {derived_from: Parent}\n  Child:\n    derived_from: Middle"}]
        why: the grandparent's interface is an Admin
      - {id: widened-again, clauses: [tosca-2.0/11.2/type-refined],
         replace: "{type: Remote}", with: "{type: Remote}\n  Last:\n    derived_from: Child\n    interfaces:\n      admin: {type: Admin}",
         why: Child has narrowed the interface to Remote}
      - {id: new-without-type, clauses: [tosca-2.0/11.2/type-required],
         replace: "admin: {type: Remote}", with: "audit: {description: Not inherited.}",
         deliberate: true, after: [tosca-2.0/interfaces/definition-refined/type-inherited], why: only a refinement may omit the type}
    accepts:
      - {id: same, clauses: [tosca-2.0/11.2/type-refined], replace: "type: Remote", with: "type: Admin"}
      - {id: descendant, clauses: [tosca-2.0/11.2/type-refined], replace: "type: Remote", with: "type: Secure"}
      - {id: type-inherited, clauses: [tosca-2.0/11.2/type-required], replace: "type: Remote", with: "description: For operators."}
      - {id: other-name, clauses: [tosca-2.0/7.1/interfaces-inherited], replace: "admin: {type: Remote}", with: "other: {type: Other}"}

  - id: tosca-2.0/interfaces/definition-refined-in-relationship
    title: A derived relationship type narrows the type of an interface
    clauses: [tosca-2.0/11.2/type-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Wiring: {}
        Fibre: {derived_from: Wiring}
        Other: {}
      relationship_types:
        Link:
          interfaces:
            wiring: {type: Wiring}
        FastLink:
          derived_from: Link
          interfaces:
            wiring: {type: Fibre}
    rejects:
      - {id: unrelated, replace: "type: Fibre", with: "type: Other", why: Other does not derive from Wiring}
    accepts:
      - {id: type-inherited, clauses: [tosca-2.0/11.2/type-required], replace: "type: Fibre", with: "description: For light."}

  - id: tosca-2.0/interfaces/definition-inputs
    title: An interface definition refines and adds inputs
    clauses: [tosca-2.0/11.2/inputs]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          inputs: {mode: {type: string}}
      node_types:
        Thing:
          interfaces:
            admin:
              type: Admin
              inputs: {mode: {type: string, default: fast}}
    rejects:
      - {id: list, replace: "{mode: {type: string, default: fast}}", with: "[{mode: {type: string, default: fast}}]", why: inputs is a map}
      - {id: string, replace: "{mode: {type: string, default: fast}}", with: mode, why: inputs is a map}
      - {id: unrelated-type, clauses: [tosca-2.0/9.8/type-refined], replace: "type: string, default: fast", with: "type: integer",
         why: the interface type's input is a string}
      - {id: default-of-inherited-type, clauses: [tosca-2.0/9.8/default], replace: "type: string, default: fast", with: "default: [fast]",
         why: the interface type's input is a string}
      - {id: fixed-of-inherited-type, clauses: [tosca-2.0/9.8/value], replace: "{type: string, default: fast}", with: "[fast]",
         after: [tosca-2.0/interfaces/definition-inputs/fixed], why: the interface type's input is a string}
    accepts:
      - {id: new, replace: "{mode: {type: string, default: fast}}", with: "{tries: {type: integer}}"}
      - {id: fixed, replace: "{type: string, default: fast}", with: fast}

  - id: tosca-2.0/interfaces/definition-operations
    title: An interface definition refines the operations of its type
    clauses: [tosca-2.0/11.2/operations, tosca-2.0/11.2/keynames, tosca-2.0/11.2/operation-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Base:
          operations: {stop: {description: Stops it.}}
        Admin:
          derived_from: Base
          operations: {start: {description: Starts it.}}
        Remote:
          derived_from: Admin
          operations: {connect: {description: Logs in.}}
      node_types:
        Thing:
          interfaces:
            admin:
              type: Admin
              operations: {start: {description: Boots it.}}
    rejects:
      - {id: list, clauses: [tosca-2.0/11.2/operations],
         replace: "{start: {description: Boots it.}}", with: "[{start: {description: Boots it.}}]", why: operations is a map}
      - {id: string, clauses: [tosca-2.0/11.2/operations], replace: "{start: {description: Boots it.}}", with: start,
         why: operations is a map}
      - {id: not-nested, clauses: [tosca-2.0/11.2/keynames],
         replace: "operations: {start: {description: Boots it.}}", with: "start: {description: Boots it.}",
         why: an operation stands under operations}
      - {id: new, clauses: [tosca-2.0/11.2/operation-exists], replace: "{start: {description: Boots", with: "{pause: {description: Boots",
         why: only an interface type declares new operations}
      - {id: second, clauses: [tosca-2.0/11.2/operation-exists], replace: "Boots it.}", with: "Boots it.}, pause: {description: Holds it.}",
         why: only an interface type declares new operations}
      - {id: of-derived-type, clauses: [tosca-2.0/11.2/operation-exists],
         replace: "{start: {description: Boots", with: "{connect: {description: Boots", why: "connect belongs to Remote, not to Admin"}
      - id: new-in-derived-node-type
        clauses: [tosca-2.0/11.2/operation-exists]
        replace: "Boots it.}}"
        with: "Boots it.}}\n  Child:\n    derived_from: Thing\n    interfaces:\n      admin: {type: Admin, operations: {pause: {description: Holds it.}}}"
        why: a derived node type declares no new operations either
    accepts:
      - {id: inherited, clauses: [tosca-2.0/11.2/operation-exists],
         replace: "{start: {description: Boots", with: "{stop: {description: Boots"}
      - {id: inherited-twice, clauses: [tosca-2.0/11.2/operation-exists],
         replace: "{start: {description: Boots", with: "{stop: {description: Boots", also: [{replace: "type: Admin", with: "type: Remote"}]}
      - id: of-narrowed-type
        clauses: [tosca-2.0/11.2/operation-exists]
        replace: "Boots it.}}"
        with: "Boots it.}}\n  Child:\n    derived_from: Thing\n    interfaces:\n      admin: {type: Remote, operations: {connect: {description: Dials.}}}"
      - id: of-inherited-type
        clauses: [tosca-2.0/11.2/operation-exists]
        replace: "Boots it.}}"
        with: "Boots it.}}\n  Child:\n    derived_from: Thing\n    interfaces:\n      admin: {operations: {stop: {description: Halts it.}}}"

  - id: tosca-2.0/interfaces/definition-notifications
    title: An interface definition refines the notifications of its type
    clauses: [tosca-2.0/11.2/notifications, tosca-2.0/11.2/notification-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Base:
          notifications: {healed: {description: It works.}}
        Admin:
          derived_from: Base
          operations: {start: {description: Starts it.}}
          notifications: {failed: {description: It broke.}}
      node_types:
        Thing:
          interfaces:
            admin:
              type: Admin
              notifications: {failed: {description: It crashed.}}
    rejects:
      - {id: list, clauses: [tosca-2.0/11.2/notifications],
         replace: "{failed: {description: It crashed.}}", with: "[{failed: {description: It crashed.}}]", why: notifications is a map}
      - {id: new, clauses: [tosca-2.0/11.2/notification-exists],
         replace: "{failed: {description: It crashed", with: "{paused: {description: It crashed",
         why: only an interface type declares new notifications}
      - {id: operation-as-notification, clauses: [tosca-2.0/11.2/notification-exists],
         replace: "{failed: {description: It crashed", with: "{start: {description: It crashed", why: start is an operation}
      - {id: notification-as-operation, clauses: [tosca-2.0/11.2/operation-exists],
         replace: "notifications: {failed: {description: It crashed", with: "operations: {failed: {description: It crashed",
         why: failed is a notification}
    accepts:
      - {id: inherited, clauses: [tosca-2.0/11.2/notification-exists],
         replace: "{failed: {description: It crashed", with: "{healed: {description: It crashed"}

  - id: tosca-2.0/interfaces/definition-refined-twice
    title: A parent and its child both refine the inputs of an interface
    clauses: [tosca-2.0/11.2/inputs]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          inputs: {mode: {type: string}}
      node_types:
        Parent:
          interfaces:
            admin: {type: Admin, inputs: {tries: {type: integer}}}
        Child:
          derived_from: Parent
          interfaces:
            admin: {type: Admin, inputs: {mode: {default: fast}}}
    observes:
      - {id: retypes-added-input, clauses: [tosca-2.0/11.2/refined-twice],
         replace: "{mode: {default: fast}}", with: "{tries: {type: string}}"}
      - {id: refines-fixed-input, clauses: [tosca-2.0/11.2/refined-twice],
         replace: "{tries: {type: integer}}", with: "{mode: {value: slow}}"}
