# 11.3: interface assignments in node templates, relationship templates and requirement assignments.
spec: tosca-2.0
cases:
  - id: tosca-2.0/interfaces/assignment
    title: A node template assigns the inputs of an interface
    clauses: [tosca-2.0/11.3/keynames, tosca-2.0/11.3/interface-exists, tosca-2.0/11.3/inputs]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          inputs: {tries: {type: integer, default: 1}}
      node_types:
        Thing:
          interfaces:
            admin: {type: Admin}
      service_template:
        node_templates:
          thing:
            type: Thing
            interfaces:
              admin: {inputs: {tries: 3}}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/11.3/keynames],
         replace: "{inputs: {tries: 3}}", with: "{colour: red, inputs: {tries: 3}}", why: colour is no keyname}
      - {id: type, clauses: [tosca-2.0/11.3/keynames], replace: "{inputs: {tries: 3}}", with: "{type: Admin, inputs: {tries: 3}}",
         why: only an interface definition has a type}
      - {id: string, clauses: [tosca-2.0/11.3/keynames], replace: "{inputs: {tries: 3}}", with: Admin,
         why: an interface assignment is a map}
      - {id: list, clauses: [tosca-2.0/11.3/keynames], replace: "{inputs: {tries: 3}}", with: "[{inputs: {tries: 3}}]",
         why: an interface assignment is a map}
      - {id: unknown-interface, clauses: [tosca-2.0/11.3/interface-exists], replace: "admin: {inputs", with: "audit: {inputs",
         why: Thing has no interface audit}
      - {id: name-of-type, clauses: [tosca-2.0/11.3/interface-exists], replace: "admin: {inputs", with: "Admin: {inputs",
         why: "the interface is called admin, and Admin is its type"}
      - id: interface-of-derived-type
        clauses: [tosca-2.0/11.3/interface-exists]
        replace: "admin: {inputs"
        with: "audit: {inputs"
        also: [{replace: "service_template:", with: "  Child:\n    derived_from: Thing\n    interfaces:\n      audit: {type: Admin}\nservice_template:"}]
        deliberate: true
        after: [tosca-2.0/interfaces/assignment/inherited-interface]
        why: only Child has the interface audit
      - {id: inputs-list, clauses: [tosca-2.0/11.3/inputs], replace: "{tries: 3}", with: "[{tries: 3}]", why: inputs is a map}
      - {id: inputs-string, clauses: [tosca-2.0/11.3/inputs], replace: "{tries: 3}", with: tries, why: inputs is a map}
      - {id: wrong-value, clauses: [tosca-2.0/9.9/value-type], replace: "tries: 3", with: "tries: many",
         why: the interface type's input is an integer}
      - {id: wrong-value-for-added-input, clauses: [tosca-2.0/9.9/value-type],
         replace: "{type: Admin}", with: "{type: Admin, inputs: {delay: {type: integer, default: 0}}}",
         also: [{replace: "tries: 3", with: "delay: long"}], why: the node type's input is an integer}
    accepts:
      - {id: undefined-input, clauses: [tosca-2.0/11.3/inputs], replace: "tries: 3", with: "tries: 3, mode: fast"}
      - {id: undefined-list-input, clauses: [tosca-2.0/11.3/inputs], replace: "tries: 3", with: "tries: 3, ports: [80, 443]"}
      - {id: inherited-interface, clauses: [tosca-2.0/11.3/interface-exists],
         replace: "service_template:", with: "  Child: {derived_from: Thing}\nservice_template:",
         also: [{replace: "type: Thing", with: "type: Child"}]}

  - id: tosca-2.0/interfaces/assignment-operations
    title: A node template assigns the operations of an interface
    clauses: [tosca-2.0/11.3/operations, tosca-2.0/11.3/keynames, tosca-2.0/11.3/operation-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Base:
          operations: {stop: {description: Stops it.}}
        Admin:
          derived_from: Base
          operations: {start: {description: Starts it.}}
        Audit:
          operations: {report: {description: Sums up.}}
      node_types:
        Thing:
          interfaces:
            admin: {type: Admin}
            audit: {type: Audit}
      service_template:
        node_templates:
          thing:
            type: Thing
            interfaces:
              admin:
                operations: {start: {inputs: {tries: 3}}}
    rejects:
      - {id: list, clauses: [tosca-2.0/11.3/operations], replace: "{start: {inputs: {tries: 3}}}", with: "[{start: {inputs: {tries: 3}}}]",
         why: operations is a map}
      - {id: string, clauses: [tosca-2.0/11.3/operations], replace: "{start: {inputs: {tries: 3}}}", with: start, why: operations is a map}
      - {id: not-nested, clauses: [tosca-2.0/11.3/keynames],
         replace: "operations: {start: {inputs: {tries: 3}}}", with: "start: {inputs: {tries: 3}}",
         why: an operation stands under operations}
      - {id: unknown, clauses: [tosca-2.0/11.3/operation-exists], replace: "{start: {inputs", with: "{pause: {inputs",
         why: Admin has no operation pause}
      - {id: of-other-interface, clauses: [tosca-2.0/11.3/operation-exists], replace: "{start: {inputs", with: "{report: {inputs",
         why: report belongs to the interface audit}
      - {id: of-derived-type, clauses: [tosca-2.0/11.3/operation-exists], replace: "admin: {type: Admin}", with: "admin: {type: Base}",
         why: "start belongs to Admin, not to Base"}
    accepts:
      - {id: inherited, clauses: [tosca-2.0/11.3/operation-exists], replace: "{start: {inputs", with: "{stop: {inputs"}
      - {id: of-narrowed-type, clauses: [tosca-2.0/11.3/operation-exists],
         replace: "  Thing:\n", with: "  Parent:\n    interfaces:\n      admin: {type: Base}\n  Thing:\n    derived_from: Parent\n"}

  - id: tosca-2.0/interfaces/assignment-notifications
    title: A node template assigns the notifications of an interface
    clauses: [tosca-2.0/11.3/notifications, tosca-2.0/11.3/notification-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          operations: {start: {description: Starts it.}}
          notifications: {failed: {description: It broke.}}
      node_types:
        Thing:
          attributes: {code: {type: integer}}
          interfaces:
            admin: {type: Admin}
      service_template:
        node_templates:
          thing:
            type: Thing
            interfaces:
              admin:
                notifications: {failed: {outputs: {cause: [SELF, code]}}}
    rejects:
      - {id: list, clauses: [tosca-2.0/11.3/notifications],
         replace: "{failed: {outputs: {cause: [SELF, code]}}}", with: "[{failed: {outputs: {cause: [SELF, code]}}}]",
         why: notifications is a map}
      - {id: unknown, clauses: [tosca-2.0/11.3/notification-exists], replace: "{failed: {outputs", with: "{paused: {outputs",
         why: Admin has no notification paused}
      - {id: operation-as-notification, clauses: [tosca-2.0/11.3/notification-exists],
         replace: "{failed: {outputs", with: "{start: {outputs", why: start is an operation}
      - {id: notification-as-operation, clauses: [tosca-2.0/11.3/operation-exists],
         replace: "notifications: {failed: {outputs", with: "operations: {failed: {outputs", why: failed is a notification}
    accepts:
      - {id: inherited, clauses: [tosca-2.0/11.3/notification-exists],
         replace: "node_types:", with: "  Remote: {derived_from: Admin}\nnode_types:",
         also: [{replace: "type: Admin", with: "type: Remote"}]}

  - id: tosca-2.0/interfaces/assignment-in-relationship-template
    title: A relationship template assigns an interface
    clauses: [tosca-2.0/11.3/keynames, tosca-2.0/11.3/interface-exists, tosca-2.0/11.3/operation-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Wiring:
          operations:
            join: {inputs: {speed: {type: integer, default: 1}}}
      relationship_types:
        Link:
          interfaces:
            wiring: {type: Wiring}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        relationship_templates:
          link:
            type: Link
            interfaces:
              wiring: {operations: {join: {inputs: {speed: 10}}}}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/11.3/keynames], replace: "wiring: {operations", with: "wiring: {colour: red, operations",
         why: colour is no keyname}
      - {id: unknown-interface, clauses: [tosca-2.0/11.3/interface-exists],
         replace: "wiring: {operations: {join: {inputs: {speed: 10}}}}", with: "audit: {inputs: {speed: 10}}",
         why: Link has no interface audit}
      - {id: unknown-operation, clauses: [tosca-2.0/11.3/operation-exists], replace: "{join: {inputs", with: "{part: {inputs",
         why: Wiring has no operation part}
      - {id: wrong-value, clauses: [tosca-2.0/9.9/value-type], replace: "speed: 10", with: "speed: high", why: the input is an integer}

  - id: tosca-2.0/interfaces/assignment-in-requirement
    title: A requirement assignment assigns an interface of its relationship
    clauses: [tosca-2.0/11.3/keynames, tosca-2.0/11.3/interface-exists, tosca-2.0/11.3/operation-exists, tosca-2.0/11.5/keynames]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Wiring:
          operations:
            join: {inputs: {speed: {type: integer, default: 1}}}
      capability_types: {Port: {}}
      relationship_types:
        Link:
          interfaces:
            wiring: {type: Wiring}
      node_types:
        Server:
          capabilities: {port: {type: Port}}
        Client:
          requirements:
            - peer: {capability: Port, relationship: Link}
      service_template:
        node_templates:
          server: {type: Server}
          client:
            type: Client
            requirements:
              - peer:
                  node: server
                  relationship:
                    type: Link
                    interfaces:
                      wiring: {operations: {join: {inputs: {speed: 10}}}}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/11.3/keynames], replace: "wiring: {operations", with: "wiring: {colour: red, operations",
         why: colour is no keyname}
      - {id: unknown-interface, clauses: [tosca-2.0/11.3/interface-exists],
         replace: "wiring: {operations: {join: {inputs: {speed: 10}}}}", with: "audit: {inputs: {speed: 10}}",
         why: Link has no interface audit}
      - {id: interface-of-node, clauses: [tosca-2.0/11.3/interface-exists],
         replace: "wiring: {operations: {join: {inputs: {speed: 10}}}}", with: "audit: {inputs: {speed: 10}}",
         also: [{replace: "  Client:\n", with: "  Client:\n    interfaces: {audit: {type: Wiring}}\n"}],
         why: "audit is an interface of the node, not of the relationship"}
      - {id: unknown-operation, clauses: [tosca-2.0/11.3/operation-exists], replace: "{join: {inputs", with: "{part: {inputs",
         why: Wiring has no operation part}
      - {id: operation-keyname, clauses: [tosca-2.0/11.5/keynames], replace: "{inputs: {speed: 10}}", with: "{colour: red}",
         why: colour is no keyname}
      - {id: wrong-value, clauses: [tosca-2.0/9.9/value-type], replace: "speed: 10", with: "speed: high", why: the input is an integer}
    accepts:
      - {id: type-from-definition, clauses: [tosca-2.0/11.3/interface-exists], replace: "              type: Link\n", with: ""}
      - {id: interface-of-narrowed-type, clauses: [tosca-2.0/11.3/interface-exists],
         replace: "node_types:", with: "  FastLink:\n    derived_from: Link\n    interfaces:\n      spare: {type: Wiring}\nnode_types:",
         also: [{replace: "type: Link", with: "type: FastLink"}, {replace: "wiring: {operations", with: "spare: {operations"}]}
