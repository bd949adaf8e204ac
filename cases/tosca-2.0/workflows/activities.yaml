# 13.2.3: the four kinds of activity.
spec: tosca-2.0
cases:
  - id: tosca-2.0/workflows/activity
    title: An activity is a map of one kind
    clauses: [tosca-2.0/13.2.3/activity]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        workflows:
          mend:
            steps:
              only: {target: thing, activities: [{set_state: started}]}
          renew:
            steps:
              first: {target: thing, activities: [{inline: mend}, {set_state: started}]}
    rejects:
      - {id: unknown-kind, replace: "inline: mend", with: "pause: mend", why: pause is no activity}
      - {id: two-kinds, replace: "{inline: mend}, {set_state: started}", with: "{inline: mend, set_state: started}",
         why: each activity is an entry of its own}
      - {id: extra-keyname, replace: "inline: mend", with: "inline: mend, colour: red", why: colour is no keyname}
      - {id: string, replace: "{inline: mend}", with: mend, why: an activity is a map}
      - {id: nested-list, replace: "{inline: mend}", with: "[{inline: mend}]", why: an activity is a map}
      - {id: no-kind, replace: "{inline: mend}", with: "{}", why: the activity is of no kind}
      - {id: second-unknown-kind, replace: "mend}, {set_state:", with: "mend}, {pause:", why: pause is no activity}

  - id: tosca-2.0/workflows/set-state
    title: An activity sets the state of a node
    clauses: [tosca-2.0/13.2.3.2/set-state]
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
      - {id: list, replace: started, with: "[started]", why: a state is a string}
      - {id: map, replace: started, with: "{state: started}", why: set_state has no extended notation}
    observes:
      - {id: own-state, clauses: [tosca-2.0/13.2.3.2/state-names], replace: started, with: humming}

  - id: tosca-2.0/workflows/delegate
    title: An activity delegates to a workflow by name
    clauses: [tosca-2.0/13.2.3.1/form]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        workflows:
          deploy:
            steps:
              only: {target: thing, activities: [{set_state: started}]}
          renew:
            steps:
              first: {target: thing, activities: [{delegate: deploy}]}
    rejects:
      - {id: list, replace: "delegate: deploy", with: "delegate: [deploy]", why: delegate holds a name or a map}
    observes:
      - {id: not-in-template, clauses: [tosca-2.0/13.2.3.1/workflow-names], replace: "    deploy:", with: "    mend:"}
      - {id: own-name, clauses: [tosca-2.0/13.2.3.1/workflow-names], replace: "delegate: deploy", with: "delegate: polish"}
      - {id: flat, clauses: [tosca-2.0/13.2.3/flat-notation], replace: "{delegate: deploy}", with: "{delegate: null, workflow: deploy}"}

  - id: tosca-2.0/workflows/delegate-extended
    title: An activity delegates to a workflow in the extended notation
    clauses: [tosca-2.0/13.2.3.1/keynames, tosca-2.0/13.2.3.1/workflow-required, tosca-2.0/13.2.3.1/workflow, tosca-2.0/13.2.3.1/inputs]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        workflows:
          deploy:
            inputs: {tries: {type: integer, default: 1}}
            steps:
              only: {target: thing, activities: [{set_state: started}]}
          renew:
            steps:
              first:
                target: thing
                activities:
                  - delegate: {workflow: deploy, inputs: {tries: 3}}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/13.2.3.1/keynames], replace: "deploy,", with: "deploy, colour: red,",
         why: colour is no keyname}
      - {id: no-workflow, clauses: [tosca-2.0/13.2.3.1/workflow-required], replace: "workflow: deploy, ", with: "",
         why: the extended notation names its workflow}
      - {id: workflow-list, clauses: [tosca-2.0/13.2.3.1/workflow], replace: "workflow: deploy", with: "workflow: [deploy]",
         why: workflow is a string}
      - {id: inputs-list, clauses: [tosca-2.0/13.2.3.1/inputs], replace: "{tries: 3}", with: "[{tries: 3}]", why: inputs is a map}
      - {id: inputs-string, clauses: [tosca-2.0/13.2.3.1/inputs], replace: "{tries: 3}", with: tries, why: inputs is a map}
    accepts:
      - {id: no-inputs, clauses: [tosca-2.0/13.2.3.1/form], replace: ", inputs: {tries: 3}", with: ""}

  - id: tosca-2.0/workflows/call
    title: An activity calls an operation of the target node
    clauses:
      - tosca-2.0/13.2.3.3/form
      - tosca-2.0/13.2.3.3/operation-notation
      - tosca-2.0/13.2.3.3/interface-exists
      - tosca-2.0/13.2.3.3/operation-exists
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          operations: {start: {description: Starts it.}}
        Audit:
          operations: {report: {description: Sums up.}}
      node_types:
        Thing:
          interfaces:
            admin: {type: Admin}
            audit: {type: Audit}
        Other: {}
      service_template:
        node_templates:
          thing: {type: Thing}
          other: {type: Other}
        workflows:
          renew:
            steps:
              first: {target: thing, activities: [{call_operation: admin.start}]}
    rejects:
      - {id: list, clauses: [tosca-2.0/13.2.3.3/form], replace: admin.start, with: "[admin, start]",
         why: call_operation holds a name or a map}
      - {id: no-interface, clauses: [tosca-2.0/13.2.3.3/operation-notation], replace: admin.start, with: start,
         why: the name lacks its interface}
      - {id: no-operation, clauses: [tosca-2.0/13.2.3.3/operation-notation], replace: admin.start, with: admin,
         why: the name lacks its operation}
      - {id: other-separator, clauses: [tosca-2.0/13.2.3.3/operation-notation], replace: admin.start, with: admin/start,
         why: the separator is a dot}
      - {id: unknown-interface, clauses: [tosca-2.0/13.2.3.3/interface-exists], replace: admin.start, with: nothing.start,
         why: Thing has no interface nothing}
      - {id: interface-type, clauses: [tosca-2.0/13.2.3.3/interface-exists], replace: admin.start, with: Admin.start,
         why: "the interface is called admin, and Admin is its type"}
      - {id: interface-of-other-node, clauses: [tosca-2.0/13.2.3.3/interface-exists], replace: "target: thing", with: "target: other",
         why: only Thing has the interface admin}
      - {id: unknown-operation, clauses: [tosca-2.0/13.2.3.3/operation-exists], replace: admin.start, with: admin.pause,
         why: Admin has no operation pause}
      - {id: operation-of-other-interface, clauses: [tosca-2.0/13.2.3.3/operation-exists], replace: admin.start, with: admin.report,
         why: report belongs to the interface audit}
      - {id: second-call, clauses: [tosca-2.0/13.2.3.3/operation-exists],
         replace: "admin.start}", with: "admin.start}, {call_operation: audit.start}", why: start belongs to the interface admin}
    accepts:
      - {id: two-interfaces, clauses: [tosca-2.0/13.2.3.3/interface-exists],
         replace: "admin.start}", with: "admin.start}, {call_operation: audit.report}"}
      - {id: inherited-interface, clauses: [tosca-2.0/13.2.3.3/interface-exists],
         replace: "Other: {}", with: "Other: {derived_from: Thing}", also: [{replace: "target: thing", with: "target: other"}]}
      - {id: inherited-operation, clauses: [tosca-2.0/13.2.3.3/operation-exists],
         replace: "  Audit:\n", with: "  Audit:\n    derived_from: Admin\n", also: [{replace: admin.start, with: audit.start}]}
    observes:
      - {id: dotted-interface, clauses: [tosca-2.0/13.2.3.3/dotted-names], replace: "admin: {", with: "site.admin: {",
         also: [{replace: admin.start, with: site.admin.start}]}
      - {id: dotted-operation, clauses: [tosca-2.0/13.2.3.3/dotted-names], replace: "{start:", with: "{start.now:",
         also: [{replace: admin.start, with: admin.start.now}]}
      - id: on-group
        clauses: [tosca-2.0/13.2.3.3/group-operation]
        replace: "target: thing"
        with: "target: team"
        also: [{replace: "service_template:", with: "group_types: {Team: {}}\nservice_template:\n  groups: {team: {type: Team, members: [thing]}}"}]
      - id: on-group-without-it
        clauses: [tosca-2.0/13.2.3.3/group-operation]
        replace: "target: thing"
        with: "target: team"
        also: [{replace: "service_template:", with: "group_types: {Team: {}}\nservice_template:\n  groups: {team: {type: Team, members: [other]}}"}]
      - {id: flat, clauses: [tosca-2.0/13.2.3/flat-notation],
         replace: "{call_operation: admin.start}", with: "{call_operation: null, operation: admin.start}"}

  - id: tosca-2.0/workflows/call-notification
    title: An activity calls operations, not notifications
    clauses: [tosca-2.0/13.2.3.3/operation-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          operations: {start: {description: Starts it.}}
          notifications: {failed: {description: It broke.}}
      node_types:
        Thing:
          interfaces: {admin: {type: Admin}}
      service_template:
        node_templates: {thing: {type: Thing}}
        workflows:
          renew:
            steps:
              first: {target: thing, activities: [{call_operation: admin.start}]}
    rejects:
      - {id: called, replace: admin.start, with: admin.failed, why: failed is a notification}

  - id: tosca-2.0/workflows/call-extended
    title: An activity calls an operation with inputs
    clauses:
      - tosca-2.0/13.2.3.3/keynames
      - tosca-2.0/13.2.3.3/operation-required
      - tosca-2.0/13.2.3.3/operation
      - tosca-2.0/13.2.3.3/operation-notation
      - tosca-2.0/13.2.3.3/interface-exists
      - tosca-2.0/13.2.3.3/operation-exists
      - tosca-2.0/13.2.3.3/inputs
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          operations:
            start: {inputs: {tries: {type: integer, default: 1}}}
      node_types:
        Thing:
          interfaces: {admin: {type: Admin}}
      service_template:
        node_templates: {thing: {type: Thing}}
        workflows:
          renew:
            steps:
              first:
                target: thing
                activities:
                  - call_operation: {operation: admin.start, inputs: {tries: 3}}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/13.2.3.3/keynames], replace: "admin.start,", with: "admin.start, colour: red,",
         why: colour is no keyname}
      - {id: outputs, clauses: [tosca-2.0/13.2.3.3/keynames],
         replace: "admin.start,", with: "admin.start, outputs: {code: [SELF, status]},",
         also: [{replace: "    interfaces:", with: "    attributes: {status: {type: integer}}\n    interfaces:"}],
         deliberate: true, why: a call maps no outputs}
      - {id: no-operation, clauses: [tosca-2.0/13.2.3.3/operation-required], replace: "operation: admin.start, ", with: "",
         why: the extended notation names its operation}
      - {id: operation-list, clauses: [tosca-2.0/13.2.3.3/operation], replace: admin.start, with: "[admin, start]",
         why: operation is a string}
      - {id: no-interface, clauses: [tosca-2.0/13.2.3.3/operation-notation], replace: admin.start, with: start,
         why: the name lacks its interface}
      - {id: unknown-interface, clauses: [tosca-2.0/13.2.3.3/interface-exists],
         replace: "admin.start, inputs: {tries: 3}", with: nothing.start, why: Thing has no interface nothing}
      - {id: unknown-operation, clauses: [tosca-2.0/13.2.3.3/operation-exists],
         replace: "admin.start, inputs: {tries: 3}", with: admin.pause, why: Admin has no operation pause}
      - {id: inputs-list, clauses: [tosca-2.0/13.2.3.3/inputs], replace: "{tries: 3}", with: "[{tries: 3}]", why: inputs is a map}
      - {id: inputs-string, clauses: [tosca-2.0/13.2.3.3/inputs], replace: "{tries: 3}", with: tries, why: inputs is a map}
      - {id: wrong-value, clauses: [tosca-2.0/9.9/value-type], replace: "tries: 3", with: "tries: many", why: the input is an integer}
      - {id: fixed-input, clauses: [tosca-2.0/9.9/fixed-not-assigned], replace: "default: 1", with: "value: 1",
         deliberate: true, after: [tosca-2.0/interfaces/type-inputs/fixed], why: the input has a fixed value}
    accepts:
      - {id: no-inputs, clauses: [tosca-2.0/13.2.3.3/form], replace: ", inputs: {tries: 3}", with: ""}
      - {id: assigned-in-template, clauses: [tosca-2.0/13.2.3.3/inputs],
         replace: "{type: Thing}", with: "{type: Thing, interfaces: {admin: {operations: {start: {inputs: {tries: 2}}}}}}"}
    observes:
      - {id: undeclared-input, clauses: [tosca-2.0/13.2.3.3/inputs-declared], replace: "tries: 3", with: "tries: 3, mode: fast"}
      - {id: missing-input, clauses: [tosca-2.0/13.2.3.3/inputs-declared], replace: ", default: 1", with: "",
         also: [{replace: ", inputs: {tries: 3}", with: ""}]}

  - id: tosca-2.0/workflows/inline
    title: An activity inlines another workflow
    clauses: [tosca-2.0/13.2.3.4/form, tosca-2.0/13.2.3.4/workflow-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        workflows:
          renew:
            steps:
              first: {target: thing, activities: [{inline: mend}]}
          mend:
            steps:
              only: {target: thing, activities: [{set_state: started}]}
    rejects:
      - {id: list, clauses: [tosca-2.0/13.2.3.4/form], replace: "inline: mend", with: "inline: [mend]", why: inline holds a name or a map}
      - {id: unknown, clauses: [tosca-2.0/13.2.3.4/workflow-exists], replace: "inline: mend", with: "inline: polish",
         why: no workflow is called polish}
      - {id: step, clauses: [tosca-2.0/13.2.3.4/workflow-exists], replace: "inline: mend", with: "inline: only", why: only is a step}
    accepts:
      - {id: twice, clauses: [tosca-2.0/13.2.3.4/workflow-exists], replace: "{inline: mend}", with: "{inline: mend}, {inline: mend}"}
      - id: chain
        clauses: [tosca-2.0/13.2.3.4/workflow-exists]
        replace: "started}]}"
        with: "started}]}\n    overhaul:\n      steps:\n        all: {target: thing, activities: [{inline: renew}, {inline: mend}]}"
    observes:
      - {id: cycle, clauses: [tosca-2.0/13.2.3.4/cycle], replace: "{set_state: started}", with: "{inline: renew}"}
      - {id: flat, clauses: [tosca-2.0/13.2.3/flat-notation], replace: "{inline: mend}", with: "{inline: null, workflow: mend}"}
      - {id: itself, clauses: [tosca-2.0/13.2.3.4/cycle], replace: "inline: mend", with: "inline: renew"}

  - id: tosca-2.0/workflows/inline-extended
    title: An activity inlines a workflow with inputs
    clauses:
      - tosca-2.0/13.2.3.4/keynames
      - tosca-2.0/13.2.3.4/workflow-required
      - tosca-2.0/13.2.3.4/workflow
      - tosca-2.0/13.2.3.4/workflow-exists
      - tosca-2.0/13.2.3.4/inputs
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        workflows:
          mend:
            inputs: {tries: {type: integer, default: 1}}
            steps:
              only: {target: thing, activities: [{set_state: started}]}
          renew:
            steps:
              first:
                target: thing
                activities:
                  - inline: {workflow: mend, inputs: {tries: 3}}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/13.2.3.4/keynames], replace: "mend,", with: "mend, colour: red,",
         why: colour is no keyname}
      - {id: no-workflow, clauses: [tosca-2.0/13.2.3.4/workflow-required], replace: "workflow: mend, ", with: "",
         why: the extended notation names its workflow}
      - {id: workflow-list, clauses: [tosca-2.0/13.2.3.4/workflow], replace: "workflow: mend", with: "workflow: [mend]",
         why: workflow is a string}
      - {id: unknown, clauses: [tosca-2.0/13.2.3.4/workflow-exists], replace: "mend, inputs: {tries: 3}", with: polish,
         why: no workflow is called polish}
      - {id: inputs-list, clauses: [tosca-2.0/13.2.3.4/inputs], replace: "{tries: 3}", with: "[{tries: 3}]", why: inputs is a map}
      - {id: inputs-string, clauses: [tosca-2.0/13.2.3.4/inputs], replace: "{tries: 3}", with: tries, why: inputs is a map}
      - {id: wrong-value, clauses: [tosca-2.0/9.9/value-type], replace: "tries: 3", with: "tries: many",
         why: the workflow's input is an integer}
    accepts:
      - {id: no-inputs, clauses: [tosca-2.0/13.2.3.4/form], replace: ", inputs: {tries: 3}", with: ""}
    observes:
      - {id: undeclared-input, clauses: [tosca-2.0/13.2.3.4/inputs-declared], replace: "tries: 3", with: "tries: 3, mode: fast"}
      - {id: missing-input, clauses: [tosca-2.0/13.2.3.4/inputs-declared], replace: ", default: 1", with: "",
         also: [{replace: ", inputs: {tries: 3}", with: ""}]}
