# 16.5: triggers. Each event is a notification of the policy's target, which is valid under every reading.
spec: tosca-2.0
cases:
  - id: tosca-2.0/policies/trigger
    title: A policy has a trigger with an event and an action
    clauses:
      - tosca-2.0/16.4/triggers
      - tosca-2.0/16.5/keynames
      - tosca-2.0/16.5/event-required
      - tosca-2.0/16.5/event
      - tosca-2.0/16.5/action-required
      - tosca-2.0/16.5/action
      - tosca-2.0/13.2.3/activity
      - tosca-2.0/13.2.3.2/set-state
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          notifications: {failed: {description: It broke.}}
      node_types:
        Thing:
          interfaces: {admin: {type: Admin}}
      policy_types: {Rule: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        policies:
          - rule:
              type: Rule
              targets: [thing]
              triggers: {mend: {event: admin.failed, action: [{set_state: started}]}}
    rejects:
      - {id: triggers-list, clauses: [tosca-2.0/16.4/triggers], replace: "{mend:", with: "[{mend:", also: [{replace: "]}}", with: "]}}]"}],
         why: triggers is a map}
      - {id: triggers-string, clauses: [tosca-2.0/16.4/triggers],
         replace: "{mend: {event: admin.failed, action: [{set_state: started}]}}", with: mend, why: triggers is a map}
      - {id: unknown-keyname, clauses: [tosca-2.0/16.5/keynames], replace: "mend: {", with: "mend: {colour: red, ",
         why: colour is no keyname}
      - {id: target-filter, clauses: [tosca-2.0/16.5/keynames], replace: "mend: {", with: "mend: {target_filter: {node: thing}, ",
         deliberate: true, why: TOSCA 2.0 has no target_filter}
      - {id: string, clauses: [tosca-2.0/16.5/keynames],
         replace: "{event: admin.failed, action: [{set_state: started}]}", with: admin.failed, why: a trigger is a map}
      - {id: list, clauses: [tosca-2.0/16.5/keynames],
         replace: "{event: admin.failed, action: [{set_state: started}]}", with: "[{set_state: started}]", why: a trigger is a map}
      - {id: no-event, clauses: [tosca-2.0/16.5/event-required], replace: "event: admin.failed, ", with: "", why: the trigger has no event}
      - {id: event-list, clauses: [tosca-2.0/16.5/event], replace: admin.failed, with: "[admin.failed]", why: a trigger has one event}
      - {id: event-map, clauses: [tosca-2.0/16.5/event], replace: admin.failed, with: "{type: admin.failed}", why: event is a string}
      - {id: no-action, clauses: [tosca-2.0/16.5/action-required], replace: ", action: [{set_state: started}]", with: "",
         why: the trigger has no action}
      - {id: action-map, clauses: [tosca-2.0/16.5/action], replace: "[{set_state: started}]", with: "{set_state: started}",
         why: "action is a list, even of one"}
      - {id: action-string, clauses: [tosca-2.0/16.5/action], replace: "[{set_state: started}]", with: started, why: action is a list}
      - {id: unknown-activity, clauses: [tosca-2.0/13.2.3/activity], replace: "set_state:", with: "pause:", why: pause is no activity}
      - {id: activity-string, clauses: [tosca-2.0/13.2.3/activity], replace: "{set_state: started}", with: started,
         why: an activity is a map}
      - {id: state-list, clauses: [tosca-2.0/13.2.3.2/set-state], replace: started, with: "[started]", why: a state is a string}
    accepts:
      - {id: several-activities, clauses: [tosca-2.0/16.5/action], replace: "[{set_state", with: "[{set_state: started}, {set_state"}
      - {id: two-triggers, clauses: [tosca-2.0/16.4/triggers],
         replace: "]}}", with: "]}, note: {event: admin.failed, action: [{set_state: started}]}}"}
      - {id: beside-the-types, clauses: [tosca-2.0/16.4/triggers],
         replace: "{Rule: {}}", with: "{Rule: {targets: [Thing], triggers: {note: {event: admin.failed, action: [{set_state: started}]}}}}"}
    observes:
      - {id: name-of-the-types, clauses: [tosca-2.0/16.4/trigger-name-reused],
         replace: "{Rule: {}}", with: "{Rule: {targets: [Thing], triggers: {mend: {event: admin.failed, action: [{set_state: started}]}}}}"}
      - {id: unknown-notification, clauses: [tosca-2.0/16.5/event-exists], replace: admin.failed, with: admin.paused}
      - {id: free-event, clauses: [tosca-2.0/16.5/event-exists], replace: admin.failed, with: midnight}

  - id: tosca-2.0/policies/trigger-condition
    title: A trigger has a condition
    clauses: [tosca-2.0/16.5/condition]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          notifications: {failed: {description: It broke.}}
      node_types:
        Thing:
          interfaces: {admin: {type: Admin}}
      policy_types: {Rule: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        policies:
          - rule:
              type: Rule
              targets: [thing]
              triggers:
                mend:
                  event: admin.failed
                  condition: {$equal: [1, 1]}
                  action: [{set_state: started}]
    rejects:
      - {id: list, replace: "{$equal: [1, 1]}", with: "[{$equal: [1, 1]}]", why: a condition is one clause}
      - {id: string, replace: "{$equal: [1, 1]}", with: ready, why: a string is no Boolean expression}
      - {id: plain-map, replace: "{$equal: [1, 1]}", with: "{constraint: {$equal: [1, 1]}}",
         why: a map of plain data is no Boolean expression}
    accepts:
      - {id: unmet, replace: "[1, 1]", with: "[1, 2]"}
      - {id: on-an-input, replace: "[1, 1]", with: "[{$get_input: level}, 1]",
         also: [{replace: "  policies:", with: "  inputs: {level: {type: integer, default: 1}}\n  policies:"}]}
    observes:
      - {id: literal, clauses: [tosca-2.0/13.2.1/literal-condition], replace: "{$equal: [1, 1]}", with: "true"}

  - id: tosca-2.0/policies/trigger-calls
    title: A trigger calls an operation
    clauses: [tosca-2.0/16.5/action, tosca-2.0/13.2.3.3/operation-notation]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          operations: {start: {description: Starts it.}}
          notifications: {failed: {description: It broke.}}
      node_types:
        Thing:
          interfaces: {admin: {type: Admin}}
      policy_types: {Rule: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        policies:
          - rule:
              type: Rule
              targets: [thing]
              triggers:
                mend: {event: admin.failed, action: [{call_operation: admin.start}]}
    rejects:
      - {id: list, clauses: [tosca-2.0/13.2.3.3/form], replace: admin.start, with: "[admin, start]",
         why: call_operation holds a name or a map}
      - {id: no-interface, clauses: [tosca-2.0/13.2.3.3/operation-notation], replace: admin.start, with: start,
         why: the name lacks its interface}
    accepts:
      - {id: extended, clauses: [tosca-2.0/13.2.3.3/form], replace: admin.start, with: "{operation: admin.start}"}
    observes:
      - {id: unknown-operation, clauses: [tosca-2.0/16.5/action-target], replace: admin.start, with: admin.pause}

  - id: tosca-2.0/policies/trigger-inlines
    title: A trigger inlines a workflow
    clauses: [tosca-2.0/16.5/action, tosca-2.0/13.2.3.4/workflow-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          notifications: {failed: {description: It broke.}}
      node_types:
        Thing:
          interfaces: {admin: {type: Admin}}
      policy_types: {Rule: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        workflows:
          renew:
            steps: {first: {target: thing, activities: [{set_state: started}]}}
        policies:
          - rule:
              type: Rule
              targets: [thing]
              triggers:
                mend: {event: admin.failed, action: [{inline: renew}]}
    rejects:
      - {id: unknown, clauses: [tosca-2.0/13.2.3.4/workflow-exists], replace: "inline: renew", with: "inline: polish",
         why: no workflow is called polish}
