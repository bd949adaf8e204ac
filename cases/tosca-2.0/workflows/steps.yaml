# 13.2.2: the steps of a workflow.
spec: tosca-2.0
cases:
  - id: tosca-2.0/workflows/step
    title: A step has a target and activities
    clauses:
      - tosca-2.0/13.2.2/keynames
      - tosca-2.0/13.2.2/target-required
      - tosca-2.0/13.2.2/target
      - tosca-2.0/13.2.2/target-exists
      - tosca-2.0/13.2.2/activities-required
      - tosca-2.0/13.2.2/activities
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        workflows:
          renew:
            steps:
              first: {target: thing, activities: [{set_state: started}]}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/13.2.2/keynames], replace: "first: {", with: "first: {colour: red, ",
         why: colour is no keyname}
      - {id: operation-host, clauses: [tosca-2.0/13.2.2/keynames], replace: "first: {", with: "first: {operation_host: SOURCE, ",
         why: TOSCA 2.0 has no operation_host}
      - {id: list, clauses: [tosca-2.0/13.2.2/keynames],
         replace: "{target: thing, activities: [{set_state: started}]}", with: "[{target: thing, activities: [{set_state: started}]}]",
         why: a step is a map}
      - {id: string, clauses: [tosca-2.0/13.2.2/keynames], replace: "{target: thing, activities: [{set_state: started}]}", with: thing,
         why: a step is a map}
      - {id: no-target, clauses: [tosca-2.0/13.2.2/target-required], replace: "target: thing, ", with: "", why: the step has no target}
      - {id: no-target-named-alike, clauses: [tosca-2.0/13.2.2/target-required], replace: "first: {target: thing, ", with: "thing: {",
         why: the name of a step does not give its target}
      - {id: target-list, clauses: [tosca-2.0/13.2.2/target], replace: "target: thing", with: "target: [thing]", why: a step has one target}
      - {id: unknown-target, clauses: [tosca-2.0/13.2.2/target-exists], replace: "target: thing", with: "target: nothing",
         why: no node template or group is called nothing}
      - {id: target-type, clauses: [tosca-2.0/13.2.2/target-exists], replace: "target: thing", with: "target: Thing",
         why: Thing is a node type}
      - {id: target-workflow, clauses: [tosca-2.0/13.2.2/target-exists], replace: "target: thing", with: "target: renew",
         why: renew is a workflow}
      - {id: second-step-unknown-target, clauses: [tosca-2.0/13.2.2/target-exists],
         replace: "started}]}", with: "started}]}\n        second: {target: nothing, activities: [{set_state: started}]}",
         why: no node template or group is called nothing}
      - {id: no-activities, clauses: [tosca-2.0/13.2.2/activities-required], replace: ", activities: [{set_state: started}]", with: "",
         why: the step has no activities}
      - {id: activities-map, clauses: [tosca-2.0/13.2.2/activities], replace: "[{set_state: started}]", with: "{set_state: started}",
         why: "activities is a list, even of one"}
      - {id: activities-string, clauses: [tosca-2.0/13.2.2/activities], replace: "[{set_state: started}]", with: started,
         why: activities is a list}
    accepts:
      - {id: repeated-activity, clauses: [tosca-2.0/13.2.2/activities], replace: "started}]", with: "started}, {set_state: started}]"}
    observes:
      - {id: no-activity, clauses: [tosca-2.0/13.2.2/activities-empty], replace: "[{set_state: started}]", with: "[]"}

  - id: tosca-2.0/workflows/step-on-group
    title: A step's target may be a group
    clauses: [tosca-2.0/13.2.2/target-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      group_types: {Team: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        groups:
          team: {type: Team, members: [thing]}
        workflows:
          renew:
            steps:
              first: {target: team, activities: [{set_state: started}]}
    rejects:
      - {id: group-type, replace: "target: team", with: "target: Team", why: Team is a group type}
    observes:
      - {id: relationship, clauses: [tosca-2.0/13.2.2/target-relationship-on-group],
         replace: "target: team", with: "target: team, target_relationship: peer"}

  - id: tosca-2.0/workflows/step-on-relationship
    title: A step refers to a relationship by its requirement
    clauses: [tosca-2.0/13.2.2/target-relationship, tosca-2.0/13.2.2/target-relationship-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Wiring:
          operations: {join: {description: Joins the ends.}}
      capability_types: {Port: {}}
      relationship_types:
        Link:
          interfaces: {wiring: {type: Wiring}}
      node_types:
        Server:
          interfaces: {wiring: {type: Wiring}}
          capabilities: {port: {type: Port}}
        Client:
          interfaces: {wiring: {type: Wiring}}
          requirements:
            - peer: {capability: Port, relationship: Link}
      service_template:
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{peer: server}]}
        workflows:
          renew:
            steps:
              first:
                target: client
                target_relationship: peer
                activities: [{call_operation: wiring.join}]
    rejects:
      - {id: list, clauses: [tosca-2.0/13.2.2/target-relationship],
         replace: "target_relationship: peer", with: "target_relationship: [peer]", why: target_relationship is a string}
      - {id: unknown, clauses: [tosca-2.0/13.2.2/target-relationship-exists],
         replace: "target_relationship: peer", with: "target_relationship: nothing", why: Client has no requirement nothing}
      - {id: relationship-type, clauses: [tosca-2.0/13.2.2/target-relationship-exists],
         replace: "target_relationship: peer", with: "target_relationship: Link", why: "Link is a relationship type, not a requirement"}
      - {id: of-other-node, clauses: [tosca-2.0/13.2.2/target-relationship-exists], replace: "target: client", with: "target: server",
         why: only Client has the requirement peer}
      - {id: capability, clauses: [tosca-2.0/13.2.2/target-relationship-exists], replace: "target: client", with: "target: server",
         also: [{replace: "target_relationship: peer", with: "target_relationship: port"}], why: port is a capability}
    accepts:
      - {id: inherited-requirement, clauses: [tosca-2.0/13.2.2/target-relationship-exists],
         replace: "service_template:", with: "  Browser: {derived_from: Client}\nservice_template:",
         also: [{replace: "type: Client", with: "type: Browser"}]}
    observes:
      - {id: unassigned, clauses: [tosca-2.0/13.2.2/target-relationship-unassigned], replace: ", requirements: [{peer: server}]", with: ""}

  - id: tosca-2.0/workflows/call-on-relationship
    title: A step calls an operation that only its relationship has
    clauses: [tosca-2.0/13.2.3.3/interface-exists, tosca-2.0/13.2.3.3/operation-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Wiring:
          operations: {join: {description: Joins the ends.}}
      capability_types: {Port: {}}
      relationship_types:
        Link:
          interfaces: {wiring: {type: Wiring}}
      node_types:
        Server:
          capabilities: {port: {type: Port}}
        Client:
          requirements:
            - peer: {capability: Port, relationship: Link}
      service_template:
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{peer: server}]}
        workflows:
          renew:
            steps:
              first:
                target: client
                target_relationship: peer
                activities: [{call_operation: wiring.join}]
    rejects:
      - {id: unknown-interface, clauses: [tosca-2.0/13.2.3.3/interface-exists], replace: wiring.join, with: audit.join,
         why: Link has no interface audit}
      - {id: unknown-operation, clauses: [tosca-2.0/13.2.3.3/operation-exists], replace: wiring.join, with: wiring.part,
         why: Wiring has no operation part}
      - {id: called-on-node, clauses: [tosca-2.0/13.2.3.3/interface-exists], replace: "          target_relationship: peer\n", with: "",
         why: "wiring is an interface of the relationship, not of the node"}

  - id: tosca-2.0/workflows/step-filter
    title: A step has a filter
    clauses: [tosca-2.0/13.2.2/filter]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        workflows:
          renew:
            steps:
              first:
                target: thing
                filter: [{$equal: [1, 1]}]
                activities: [{set_state: started}]
    rejects:
      - {id: one-clause, replace: "[{$equal: [1, 1]}]", with: "{$equal: [1, 1]}", why: "filter is a list, even of one"}
      - {id: string, replace: "[{$equal: [1, 1]}]", with: ready, why: filter is a list}
      - {id: string-entry, replace: "1]}]", with: "1]}, ready]", why: a string is no Boolean expression}
      - {id: plain-map-entry, replace: "{$equal: [1, 1]}", with: "{state: [{equal: started}]}",
         why: a map of plain data is no Boolean expression}
    accepts:
      - {id: several-one-unmet, replace: "1]}]", with: "1]}, {$equal: [1, 2]}]"}
    observes:
      - {id: value-function, clauses: [tosca-2.0/13.2.2/filter-value], replace: "[1, 1]", with: "[$value, 1]"}

  - id: tosca-2.0/workflows/next-step
    title: Two steps, which on_success or on_failure may link
    clauses: [tosca-2.0/13.2/steps]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        workflows:
          renew:
            steps:
              first: {target: thing, activities: [{set_state: started}]}
              second: {target: thing, activities: [{set_state: started}]}
    observes:
      - {id: success-list, clauses: [tosca-2.0/13.2.2/next-step-notation], replace: "first: {", with: "first: {on_success: [second], "}
      - {id: success-name, clauses: [tosca-2.0/13.2.2/next-step-notation], replace: "first: {", with: "first: {on_success: second, "}
      - {id: failure-list, clauses: [tosca-2.0/13.2.2/next-step-notation], replace: "first: {", with: "first: {on_failure: [second], "}
      - {id: failure-name, clauses: [tosca-2.0/13.2.2/next-step-notation], replace: "first: {", with: "first: {on_failure: second, "}
      - {id: success-list-unknown, clauses: [tosca-2.0/13.2.2/next-step-exists],
         replace: "first: {", with: "first: {on_success: [second, third], "}
      - {id: success-name-unknown, clauses: [tosca-2.0/13.2.2/next-step-exists], replace: "first: {", with: "first: {on_success: third, "}
      - {id: failure-list-unknown, clauses: [tosca-2.0/13.2.2/next-step-exists], replace: "first: {", with: "first: {on_failure: [third], "}
      - {id: failure-name-unknown, clauses: [tosca-2.0/13.2.2/next-step-exists], replace: "first: {", with: "first: {on_failure: third, "}
      - {id: itself, clauses: [tosca-2.0/13.2.2/next-step-exists], replace: "first: {", with: "first: {on_failure: [first], "}
      - {id: cycle, clauses: [tosca-2.0/13.2.2/step-cycle], replace: "first: {", with: "first: {on_success: [second], ",
         also: [{replace: "second: {", with: "second: {on_failure: [first], "}]}
