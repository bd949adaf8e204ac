# Groups (3.7.11, 3.8.5), policies (3.7.12, 3.8.6) and triggers (3.6.21, 3.6.22).
spec: simple-1.3
cases:
  - id: simple-1.3/group-type/definition
    title: A group type has properties and member types
    clauses: [simple-1.3/3.7.11/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      group_types:
        Team:
          derived_from: tosca.groups.Root
          description: A team.
          properties: {size: {type: integer}}
          members: [tosca.nodes.Compute]
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of a group type}
      - {id: unknown-parent, clauses: [simple-1.3/3.7.11/parent-exists], replace: "tosca.groups.Root", with: "Absent",
         why: the parent is not defined}
      - {id: node-parent, clauses: [simple-1.3/3.7.11/parent-exists], replace: "tosca.groups.Root", with: "tosca.nodes.Root",
         why: the parent is a node type}
      - {id: properties-list, clauses: [simple-1.3/3.7.11/properties], replace: "{size: {type: integer}}", with: "[size]",
         why: properties is a list}
      - {id: members-string, clauses: [simple-1.3/3.7.11/members], replace: "[tosca.nodes.Compute]", with: "tosca.nodes.Compute",
         why: members is a string}
      - {id: unknown-member, clauses: [simple-1.3/3.7.11/members], replace: "tosca.nodes.Compute", with: "Absent",
         why: the member type is not defined}
      - {id: mixed, clauses: [simple-1.3/3.7.11/homogeneous], replace: "tosca.nodes.Compute",
         with: "tosca.nodes.Compute, tosca.capabilities.Endpoint", why: a node type stands beside a capability type}
      - {id: attributes-list, clauses: [simple-1.3/3.7.11/attributes], replace: "properties: {size: {type: integer}}",
         with: "attributes: [size]", deliberate: true, after: [simple-1.3/group-type/definition/attributes],
         why: attributes is a list}
    accepts:
      - {id: attributes, clauses: [simple-1.3/3.7.11/attributes], replace: "properties:", with: "attributes:"}
      - {id: two-members, clauses: [simple-1.3/3.7.11/homogeneous], replace: "tosca.nodes.Compute",
         with: "tosca.nodes.Compute, tosca.nodes.Database"}
    observes:
      - {id: capability-member, clauses: [simple-1.3/3.7.11/member-kinds], replace: "tosca.nodes.Compute",
         with: "tosca.capabilities.Endpoint"}
      - {id: interfaces, clauses: [simple-1.3/3.7.11/interfaces], replace: "description: A team.",
         with: "interfaces: {Standard: {type: tosca.interfaces.node.lifecycle.Standard}}"}

  - id: simple-1.3/group/definition
    title: A group has a type and members
    clauses: [simple-1.3/3.8.5/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          first: {type: tosca.nodes.Root}
          second: {type: tosca.nodes.Root}
        groups:
          team: {type: tosca.groups.Root, description: A team., members: [first, second]}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of a group}
      - {id: no-type, clauses: [simple-1.3/3.8.5/type-required], replace: "type: tosca.groups.Root, ", with: "",
         why: the group has no type}
      - {id: unknown-type, clauses: [simple-1.3/3.8.5/type-exists], replace: "tosca.groups.Root", with: "Absent",
         why: the type is not defined}
      - {id: policy-type, clauses: [simple-1.3/3.8.5/type-exists], replace: "tosca.groups.Root", with: "tosca.policies.Root",
         why: the type is a policy type}
      - {id: members-string, clauses: [simple-1.3/3.8.5/members], replace: "[first, second]", with: "first",
         why: members is a string}
      - {id: unknown-member, clauses: [simple-1.3/3.8.5/members], replace: "[first, second]", with: "[first, absent]",
         why: there is no such node template}
      - {id: type-as-member, clauses: [simple-1.3/3.8.5/members], replace: "[first, second]", with: "[tosca.nodes.Root]",
         why: a type is not a node template}
      - {id: list, clauses: [simple-1.3/3.9.2/groups], replace: "team:", with: "- team:", why: groups is a list}
      - {id: twice, clauses: [simple-1.3/3.1.3/duplicate-policy], replace: "second]}",
         with: "second]}\n    team: {type: tosca.groups.Root, members: [first]}", deliberate: true, why: team is defined twice}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "A team.", with: "[A team.]",
         why: the description is a list}
    accepts:
      - {id: metadata, replace: "description: A team.", with: "metadata: {owner: ops}"}
    observes:
      - {id: attributes, clauses: [simple-1.3/3.8.5/attributes], replace: "description: A team.", with: "attributes: {}"}
      - {id: no-members, clauses: [simple-1.3/3.8.5/members-omitted], replace: ", members: [first, second]", with: ""}

  - id: simple-1.3/group/typed
    title: A group follows its type
    clauses: [simple-1.3/3.8.5/properties, simple-1.3/3.7.11/valid-members]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Server: {derived_from: tosca.nodes.Root}
        Blade: {derived_from: Server}
      group_types:
        Team:
          derived_from: tosca.groups.Root
          members: [Server]
          properties:
            size: {type: integer, constraints: [{less_than: 10}]}
            label: {type: string, default: plain}
        Crew: {derived_from: Team}
      topology_template:
        node_templates:
          server: {type: Server}
          blade: {type: Blade}
          other: {type: tosca.nodes.Root}
        groups:
          team: {type: Team, members: [server], properties: {size: 2}}
    rejects:
      - {id: other-member, clauses: [simple-1.3/3.7.11/valid-members], replace: "[server]", with: "[server, other]",
         why: other is not a Server}
      - {id: wrong-type, clauses: [simple-1.3/3.8.5/properties], replace: "size: 2", with: "size: big",
         why: size is not an integer}
      - {id: constraint, clauses: [simple-1.3/3.8.5/properties], replace: "size: 2", with: "size: 10", why: size is not below 10}
      - {id: undefined, clauses: [simple-1.3/3.8.5/properties], replace: "size: 2", with: "size: 2, colour: red",
         why: Team has no such property}
      - {id: missing, clauses: [simple-1.3/3.8.5/properties], replace: "size: 2", with: "label: a", why: size is required}
    accepts:
      - {id: derived-member, clauses: [simple-1.3/3.7.11/valid-members], replace: "[server]", with: "[server, blade]"}
      - {id: inherited, clauses: [simple-1.3/3.8.5/properties], replace: "type: Team", with: "type: Crew"}

  - id: simple-1.3/policy-type/definition
    title: A policy type has properties and target types
    clauses: [simple-1.3/3.7.12/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      policy_types:
        Rule:
          derived_from: tosca.policies.Root
          description: A rule.
          properties: {limit: {type: integer}}
          targets: [tosca.nodes.Compute]
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of a policy type}
      - {id: unknown-parent, clauses: [simple-1.3/3.7.12/parent-exists], replace: "tosca.policies.Root", with: "Absent",
         why: the parent is not defined}
      - {id: group-parent, clauses: [simple-1.3/3.7.12/parent-exists], replace: "tosca.policies.Root", with: "tosca.groups.Root",
         why: the parent is a group type}
      - {id: properties-list, clauses: [simple-1.3/3.7.12/properties], replace: "{limit: {type: integer}}", with: "[limit]",
         why: properties is a list}
      - {id: targets-string, clauses: [simple-1.3/3.7.12/targets], replace: "[tosca.nodes.Compute]", with: "tosca.nodes.Compute",
         why: targets is a string}
      - {id: unknown-target, clauses: [simple-1.3/3.7.12/targets], replace: "tosca.nodes.Compute", with: "Absent",
         why: the target type is not defined}
      - {id: capability-target, clauses: [simple-1.3/3.7.12/targets], replace: "tosca.nodes.Compute",
         with: "tosca.capabilities.Endpoint", why: the target is a capability type}
      - {id: triggers-list, clauses: [simple-1.3/3.7.12/triggers], replace: "description: A rule.", with: "triggers: [alarm]",
         deliberate: true, after: [simple-1.3/policy-type/definition/triggers], why: triggers is a list}
    accepts:
      - {id: group-target, clauses: [simple-1.3/3.7.12/targets], replace: "tosca.nodes.Compute",
         with: "tosca.nodes.Compute, tosca.groups.Root"}
      - {id: triggers, clauses: [simple-1.3/3.7.12/triggers], replace: "description: A rule.",
         with: "triggers: {alarm: {event: overload, action: [{call_operation: Standard.stop}]}}"}

  - id: simple-1.3/policy/definition
    title: A policy has a type and targets
    clauses: [simple-1.3/3.8.6/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          first: {type: tosca.nodes.Root}
          second: {type: tosca.nodes.Root}
        groups:
          team: {type: tosca.groups.Root, members: [second]}
        policies:
          - rule: {type: tosca.policies.Root, description: A rule., targets: [first]}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of a policy}
      - {id: no-type, clauses: [simple-1.3/3.8.6/type-required], replace: "type: tosca.policies.Root, ", with: "",
         why: the policy has no type}
      - {id: unknown-type, clauses: [simple-1.3/3.8.6/type-exists], replace: "tosca.policies.Root", with: "Absent",
         why: the type is not defined}
      - {id: group-type, clauses: [simple-1.3/3.8.6/type-exists], replace: "tosca.policies.Root", with: "tosca.groups.Root",
         why: the type is a group type}
      - {id: targets-string, clauses: [simple-1.3/3.8.6/targets], replace: "[first]", with: "first", why: targets is a string}
      - {id: unknown-target, clauses: [simple-1.3/3.8.6/targets], replace: "[first]", with: "[absent]",
         why: there is no such node template or group}
      - {id: unknown-second-target, clauses: [simple-1.3/3.8.6/targets], replace: "[first]", with: "[team, absent]",
         why: there is no such node template or group}
      - {id: map, clauses: [simple-1.3/3.9.2/policies], replace: "- rule", with: "rule", why: policies is a map}
      - {id: twice, clauses: [simple-1.3/3.1.3/duplicate-policy], replace: "[first]}",
         with: "[first]}\n    - rule: {type: tosca.policies.Root}", why: rule is defined twice}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "A rule.", with: "[A rule.]",
         why: the description is a list}
    accepts:
      - {id: group-target, clauses: [simple-1.3/3.8.6/targets], replace: "[first]", with: "[team]"}
      - {id: node-then-group, clauses: [simple-1.3/3.8.6/targets], replace: "[first]", with: "[first, team]"}
      - {id: group-then-node, clauses: [simple-1.3/3.8.6/targets], replace: "[first]", with: "[team, first]"}
      - {id: no-targets, clauses: [simple-1.3/3.8.6/targets], replace: ", targets: [first]", with: ""}
      - {id: metadata, replace: "description: A rule.", with: "metadata: {owner: ops}"}
      - {id: two-policies, clauses: [simple-1.3/3.9.2/policies], replace: "[first]}",
         with: "[first]}\n    - other: {type: tosca.policies.Root, targets: [team]}"}

  - id: simple-1.3/policy/typed
    title: A policy follows its type
    clauses: [simple-1.3/3.8.6/properties, simple-1.3/3.7.12/valid-targets]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Server: {derived_from: tosca.nodes.Root}
        Blade: {derived_from: Server}
      policy_types:
        Rule:
          derived_from: tosca.policies.Root
          targets: [Server]
          properties:
            limit: {type: integer, constraints: [{less_than: 10}]}
            label: {type: string, default: plain}
        Law: {derived_from: Rule}
      topology_template:
        node_templates:
          server: {type: Server}
          blade: {type: Blade}
          other: {type: tosca.nodes.Root}
        policies:
          - rule: {type: Rule, targets: [server], properties: {limit: 2}}
    rejects:
      - {id: other-target, clauses: [simple-1.3/3.7.12/valid-targets], replace: "[server]", with: "[server, other]",
         why: other is not a Server}
      - {id: wrong-type, clauses: [simple-1.3/3.8.6/properties], replace: "limit: 2", with: "limit: high",
         why: limit is not an integer}
      - {id: constraint, clauses: [simple-1.3/3.8.6/properties], replace: "limit: 2", with: "limit: 10",
         why: limit is not below 10}
      - {id: undefined, clauses: [simple-1.3/3.8.6/properties], replace: "limit: 2", with: "limit: 2, colour: red",
         why: Rule has no such property}
      - {id: missing, clauses: [simple-1.3/3.8.6/properties], replace: "limit: 2", with: "label: a", why: limit is required}
      - {id: no-properties, clauses: [simple-1.3/3.8.6/properties], replace: ", properties: {limit: 2}", with: "",
         why: limit is required}
      - {id: inherited-type, clauses: [simple-1.3/3.8.6/properties], replace: "type: Rule", with: "type: Law",
         also: [{replace: "limit: 2", with: "limit: high"}], why: the inherited property is not an integer}
    accepts:
      - {id: derived-target, clauses: [simple-1.3/3.7.12/valid-targets], replace: "[server]", with: "[blade]"}
      - {id: inherited, clauses: [simple-1.3/3.8.6/properties], replace: "type: Rule", with: "type: Law"}
      - {id: from-input, clauses: [simple-1.3/3.8.6/properties], replace: "limit: 2", with: "limit: {get_input: given}",
         also: [{replace: "node_templates:", with: "inputs:\n    given: {type: integer, default: 2}\n  node_templates:"}]}
      - {id: complex, clauses: [simple-1.3/3.8.6/properties], replace: "limit: 2", with: "limit: 2, label: {token: a, user: b}",
         also: [{replace: "string, default: plain", with: "tosca.datatypes.Credential"}]}

  - id: simple-1.3/trigger/definition
    title: A trigger has an event and an action
    clauses: [simple-1.3/3.6.22/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
        policies:
          - rule:
              type: tosca.policies.Root
              targets: [thing]
              triggers:
                alarm: {description: An alarm., event: overload, action: [{call_operation: Standard.stop}]}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of a trigger}
      - {id: no-event, clauses: [simple-1.3/3.6.22/event-required], replace: "event: overload, ", with: "",
         why: the trigger has no event}
      - {id: event-list, clauses: [simple-1.3/3.6.22/event], replace: "overload", with: "[overload]", why: the event is a list}
      - {id: no-action, clauses: [simple-1.3/3.6.22/action-required], replace: ", action: [{call_operation: Standard.stop}]",
         with: "", why: the trigger has no action}
      - {id: action-string, clauses: [simple-1.3/3.6.22/action], replace: "[{call_operation: Standard.stop}]", with: "stop",
         why: the action is a string}
      - {id: unknown-activity, clauses: [simple-1.3/3.6.23/kinds], replace: "call_operation", with: "polish",
         why: polish is not an activity}
      - {id: list, clauses: [simple-1.3/3.8.6/triggers], replace: "alarm: {", with: "- alarm: {", why: triggers is a list}
    accepts:
      - {id: event-type, clauses: [simple-1.3/3.6.22/event-required], replace: "event:", with: "event_type:",
         decided_by: "3.6.22"}
      - {id: two-triggers, clauses: [simple-1.3/3.8.6/triggers], replace: "Standard.stop}]}",
         with: "Standard.stop}]}\n          calm: {event: idle, action: [{call_operation: Standard.start}]}"}

  - id: simple-1.3/trigger/filter
    title: A trigger has a target filter and a schedule
    clauses: [simple-1.3/3.6.22/schedule, simple-1.3/3.6.21/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
        policies:
          - rule:
              type: tosca.policies.Root
              targets: [thing]
              triggers:
                alarm:
                  event: overload
                  target_filter: {node: thing, capability: feature}
                  schedule:
                    start_time: 2021-03-04T00:00:00Z
                    end_time: 2021-03-05T00:00:00Z
                  action: [{call_operation: Standard.stop}]
    rejects:
      - {id: unknown-keyname, clauses: [simple-1.3/3.6.21/keynames], replace: "capability:", with: "colour:",
         why: colour is no keyname of an event filter}
      - {id: no-node, clauses: [simple-1.3/3.6.21/node-required], replace: "node: thing, ", with: "", why: the filter has no node}
      - {id: unknown-node, clauses: [simple-1.3/3.6.21/node-exists], replace: "node: thing", with: "node: absent",
         why: there is no such node template or type}
      - {id: no-end, clauses: [simple-1.3/3.6.22/schedule], replace: "\n              end_time: 2021-03-05T00:00:00Z", with: "",
         why: end_time is required}
      - {id: word-start, clauses: [simple-1.3/3.6.22/schedule], replace: "2021-03-04T00:00:00Z", with: "soon",
         why: start_time is not a timestamp}
    accepts:
      - {id: node-type, clauses: [simple-1.3/3.6.21/node-exists], replace: "node: thing", with: "node: tosca.nodes.Root"}

  - id: simple-1.3/trigger/condition
    title: A trigger has a condition in extended form
    clauses: [simple-1.3/3.6.22/condition-extended]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
        policies:
          - rule:
              type: tosca.policies.Root
              targets: [thing]
              triggers:
                alarm:
                  event: overload
                  condition: {period: 60 s, evaluations: 2, method: average}
                  action: [{call_operation: Standard.stop}]
    rejects:
      - {id: period, replace: "60 s", with: "60 MB", why: the period is not a time, decided_by: "3.6.22"}
      - {id: evaluations, replace: "evaluations: 2", with: "evaluations: twice", why: evaluations is not an integer}
      - {id: method, replace: "average", with: "[average]", why: the method is a list}
    accepts:
      - {id: constraint, replace: "period: 60 s", with: "constraint: {state: [{equal: started}]}, period: 60 s"}
      - {id: short, clauses: [simple-1.3/3.6.22/keynames], replace: "{period: 60 s, evaluations: 2, method: average}",
         with: "{state: [{equal: started}]}"}
