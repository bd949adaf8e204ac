# 15.4: capability mappings.
spec: tosca-2.0
cases:
  - id: tosca-2.0/substitution/capability
    title: A capability of the substituted node is mapped to one of a node template
    clauses:
      - tosca-2.0/15.1/capabilities
      - tosca-2.0/15.4/form
      - tosca-2.0/15.4/capability-exists
      - tosca-2.0/15.4/node-exists
      - tosca-2.0/15.4/node-capability-exists
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Port: {}}
      node_types:
        Service:
          capabilities: {port: {type: Port}}
        Part:
          capabilities: {socket: {type: Port}}
        Other: {}
      service_template:
        substitution_mappings:
          node_type: Service
          capabilities: {port: [part, socket]}
        node_templates:
          part: {type: Part}
          other: {type: Other}
    rejects:
      - {id: list, clauses: [tosca-2.0/15.1/capabilities], replace: "{port: [part, socket]}", with: "[{port: [part, socket]}]",
         why: "capabilities is a map, unlike requirements"}
      - {id: string, clauses: [tosca-2.0/15.1/capabilities], replace: "{port: [part, socket]}", with: port, why: capabilities is a map}
      - {id: node-alone, clauses: [tosca-2.0/15.4/form], replace: "[part, socket]", with: part, why: a mapping is a list of two}
      - {id: one-entry, clauses: [tosca-2.0/15.4/form], replace: "[part, socket]", with: "[part]", why: a mapping is a list of two}
      - {id: three-entries, clauses: [tosca-2.0/15.4/form], replace: "[part, socket]", with: "[part, socket, socket]",
         why: a mapping is a list of two}
      - {id: list-of-pairs, clauses: [tosca-2.0/15.4/form], replace: "[part, socket]", with: "[[part, socket]]",
         why: only a requirement maps to a list of pairs}
      - {id: entry-list, clauses: [tosca-2.0/15.4/form], replace: "[part, socket]", with: "[part, [socket]]", why: each entry is a string}
      - {id: long-form, clauses: [tosca-2.0/15.4/form], replace: "[part, socket]", with: "{mapping: [part, socket]}",
         deliberate: true, why: TOSCA 2.0 has no long form of a mapping}
      - {id: unknown-capability, clauses: [tosca-2.0/15.4/capability-exists], replace: "socket]}", with: "socket], outlet: [part, socket]}",
         why: Service has no capability outlet}
      - {id: capability-of-part, clauses: [tosca-2.0/15.4/capability-exists], replace: "socket]}", with: "socket], socket: [part, socket]}",
         why: "socket is a capability of Part, not of Service"}
      - {id: unknown-node, clauses: [tosca-2.0/15.4/node-exists], replace: "[part,", with: "[nothing,",
         why: no node template is called nothing}
      - {id: node-type, clauses: [tosca-2.0/15.4/node-exists], replace: "[part,", with: "[Part,", why: Part is a node type}
      - {id: unknown-node-capability, clauses: [tosca-2.0/15.4/node-capability-exists], replace: "socket]", with: "outlet]",
         why: Part has no capability outlet}
      - {id: capability-of-service, clauses: [tosca-2.0/15.4/node-capability-exists], replace: "socket]", with: "port]",
         why: "port is a capability of Service, not of Part"}
      - {id: capability-type, clauses: [tosca-2.0/15.4/node-capability-exists], replace: "socket]", with: "Port]",
         why: Port is a capability type}
      - {id: capability-of-other-node, clauses: [tosca-2.0/15.4/node-capability-exists], replace: "[part,", with: "[other,",
         why: only Part has the capability socket}
    accepts:
      - {id: inherited, clauses: [tosca-2.0/15.4/capability-exists],
         replace: "Other: {}", with: "Other: {}\n  Shop: {derived_from: Service}",
         also: [{replace: "node_type: Service", with: "node_type: Shop"}]}
      - {id: inherited-by-node, clauses: [tosca-2.0/15.4/node-capability-exists], replace: "Other: {}", with: "Other: {derived_from: Part}",
         also: [{replace: "[part,", with: "[other,"}]}
      - {id: two-onto-one, clauses: [tosca-2.0/15.4/capability-exists],
         replace: "{port: {type: Port}}", with: "{port: {type: Port}, spare: {type: Port}}",
         also: [{replace: "socket]}", with: "socket], spare: [part, socket]}"}]}
    observes:
      - {id: unrelated-type, clauses: [tosca-2.0/15.4/types], replace: "{Port: {}}", with: "{Port: {}, Slot: {}}",
         also: [{replace: "socket: {type: Port}", with: "socket: {type: Slot}"}]}
      - {id: derived-type, clauses: [tosca-2.0/15.4/types], replace: "{Port: {}}", with: "{Port: {}, Slot: {derived_from: Port}}",
         also: [{replace: "socket: {type: Port}", with: "socket: {type: Slot}"}]}
      - {id: parent-type, clauses: [tosca-2.0/15.4/types], replace: "{Port: {}}", with: "{Port: {}, Slot: {derived_from: Port}}",
         also: [{replace: "port: {type: Port}", with: "port: {type: Slot}"}]}
      - {id: unmapped, clauses: [tosca-2.0/15.4/all-mapped],
         replace: "{port: {type: Port}}", with: "{port: {type: Port}, spare: {type: Port}}"}
