spec: cloudify-dsl
cases:
  - id: cloudify-dsl/schedules/once
    title: A workflow is scheduled once
    clauses: [cloudify-dsl/deployment-settings/default_schedules, cloudify-dsl/deployment-settings/keynames,
              cloudify-dsl/deployment-settings/workflow, cloudify-dsl/deployment-settings/since-required,
              cloudify-dsl/deployment-settings/times]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      workflows: {tidy: tool.flows.tidy}
      deployment_settings:
        default_schedules:
          nightly: {workflow: tidy, since: "2040-03-04 05:06", count: 1}
    rejects:
      - {id: settings-list, replace: "default_schedules:", with: "- default_schedules:",
         clauses: [cloudify-dsl/deployment-settings/default_schedules],
         also: [{replace: " nightly", with: "   nightly"}], why: deployment_settings is a list}
      - {id: list, replace: "nightly:", with: "- nightly:",
         clauses: [cloudify-dsl/deployment-settings/default_schedules], why: default_schedules is a list}
      - {id: unknown-key, replace: "count: 1", with: "count: 1, colour: red",
         clauses: [cloudify-dsl/deployment-settings/keynames], why: a schedule has no colour}
      - {id: no-workflow, replace: "workflow: tidy, ", with: "", clauses: [cloudify-dsl/deployment-settings/workflow],
         why: the workflow is missing}
      - {id: workflow-list, replace: "workflow: tidy", with: "workflow: [tidy]",
         clauses: [cloudify-dsl/deployment-settings/workflow], why: the workflow is a list}
      - {id: no-since, replace: 'since: "2040-03-04 05:06", ', with: "",
         clauses: [cloudify-dsl/deployment-settings/since-required], why: since is missing}
      - {id: since-word, replace: '"2040-03-04 05:06"', with: soon, clauses: [cloudify-dsl/deployment-settings/times],
         why: since is no time}
      - {id: since-unit, replace: '"2040-03-04 05:06"', with: "+3 fortnights",
         clauses: [cloudify-dsl/deployment-settings/times], why: there is no such unit}
      - {id: since-list, replace: '"2040-03-04 05:06"', with: '["05:06"]',
         clauses: [cloudify-dsl/deployment-settings/times], why: since is a list}
      - {id: no-recurrence, replace: "count: 1", with: "count: 4",
         clauses: [cloudify-dsl/deployment-settings/recurrence-required], decided_by: deployment-settings,
         why: four runs need a recurrence}
      - {id: count-word, replace: "count: 1", with: "count: once", clauses: [cloudify-dsl/deployment-settings/numbers],
         why: the count is a word}
    accepts:
      - {id: time-of-day, replace: "2040-03-04 05:06", with: "05:06", clauses: [cloudify-dsl/deployment-settings/times]}
      - {id: relative, replace: "2040-03-04 05:06", with: "+3 days", clauses: [cloudify-dsl/deployment-settings/times]}
      - {id: relative-short, replace: "2040-03-04 05:06", with: "+2h+30min",
         clauses: [cloudify-dsl/deployment-settings/times]}
      - {id: relative-spaced, replace: "2040-03-04 05:06", with: "+2 years +1 month",
         clauses: [cloudify-dsl/deployment-settings/times], decided_by: deployment-settings}

  - id: cloudify-dsl/schedules/recurring
    title: A workflow recurs
    clauses: [cloudify-dsl/deployment-settings/recurrence, cloudify-dsl/deployment-settings/recurrence-required,
              cloudify-dsl/deployment-settings/weekdays, cloudify-dsl/deployment-settings/complex-weekdays,
              cloudify-dsl/deployment-settings/times]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      workflows: {tidy: tool.flows.tidy}
      deployment_settings:
        default_schedules:
          monthly: {workflow: tidy, since: +1d, until: +3y, count: 4, recurrence: 2 months, weekdays: [th]}
    rejects:
      - {id: until-word, replace: "+3y", with: later, clauses: [cloudify-dsl/deployment-settings/times],
         why: until is no time}
      - {id: no-number, replace: "2 months", with: months, clauses: [cloudify-dsl/deployment-settings/recurrence],
         why: the recurrence has no number}
      - {id: unknown-unit, replace: "2 months", with: "2 fortnights",
         clauses: [cloudify-dsl/deployment-settings/recurrence], why: there is no such unit}
      - {id: unknown-day, replace: "[th]", with: "[xx]", clauses: [cloudify-dsl/deployment-settings/weekdays],
         why: there is no such day}
      - {id: fifth, replace: "[th]", with: "[5th]", clauses: [cloudify-dsl/deployment-settings/weekdays],
         decided_by: deployment-settings, why: the prefix is at most 4}
      - {id: weekdays-map, replace: "[th]", with: "{th: true}", clauses: [cloudify-dsl/deployment-settings/weekdays],
         why: weekdays is a map}
      - {id: complex-weekly, replace: "2 months, weekdays: [th]", with: "2 weeks, weekdays: [3th]",
         clauses: [cloudify-dsl/deployment-settings/complex-weekdays], decided_by: deployment-settings,
         why: a numbered weekday recurs by weeks}
    accepts:
      - {id: short-unit, replace: "2 months", with: "3w", clauses: [cloudify-dsl/deployment-settings/recurrence]}
      - {id: singular, replace: "2 months", with: "1 day", clauses: [cloudify-dsl/deployment-settings/recurrence]}
      - {id: several-days, replace: "[th]", with: "[su, sa]", clauses: [cloudify-dsl/deployment-settings/weekdays]}
      - {id: numbered, replace: "[th]", with: "[3we]", clauses: [cloudify-dsl/deployment-settings/complex-weekdays]}
      - {id: last, replace: "[th]", with: "[l-sa]", clauses: [cloudify-dsl/deployment-settings/complex-weekdays]}

  - id: cloudify-dsl/schedules/options
    title: A schedule has options
    clauses: [cloudify-dsl/deployment-settings/timezone, cloudify-dsl/deployment-settings/numbers,
              cloudify-dsl/deployment-settings/default_enabled, cloudify-dsl/deployment-settings/arguments]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      workflows: {tidy: {mapping: tool.flows.tidy, parameters: {depth: {default: 1}}}}
      deployment_settings:
        default_schedules:
          nightly:
            workflow: tidy
            since: +1d
            recurrence: 1d
            timezone: Europe/Oslo
            slip: 15
            default_enabled: true
            workflow_parameters: {depth: 2}
            execution_arguments: {wait_after_fail: 30}
    rejects:
      - {id: timezone-list, replace: Europe/Oslo, with: "[Europe/Oslo]",
         clauses: [cloudify-dsl/deployment-settings/timezone], why: the time zone is a list}
      - {id: slip-word, replace: "15", with: little, clauses: [cloudify-dsl/deployment-settings/numbers],
         why: slip is a word}
      - {id: enabled-word, replace: "true", with: always, clauses: [cloudify-dsl/deployment-settings/default_enabled],
         why: default_enabled is a word}
      - {id: parameters-list, replace: "{depth: 2}", with: "[2]", clauses: [cloudify-dsl/deployment-settings/arguments],
         why: workflow_parameters is a list}
      - {id: arguments-list, replace: "{wait_after_fail: 30}", with: "[30]",
         clauses: [cloudify-dsl/deployment-settings/arguments], why: execution_arguments is a list}

  - id: cloudify-dsl/schedules/stop_after_fail
    title: A schedule stops after a failure
    clauses: [cloudify-dsl/deployment-settings/stop_after_fail]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      workflows: {tidy: tool.flows.tidy}
      deployment_settings:
        default_schedules:
          nightly: {workflow: tidy, since: +1d, recurrence: 1d, stop_after_fail: true}
    rejects:
      - {id: word, replace: "true", with: always, why: stop_after_fail is a word}

  - id: cloudify-dsl/schedules/execution
    title: A schedule says how its workflow is executed
    clauses: [cloudify-dsl/deployment-settings/execution_arguments]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      workflows: {tidy: tool.flows.tidy}
      deployment_settings:
        default_schedules:
          nightly:
            workflow: tidy
            since: +1d
            recurrence: 1d
            execution_arguments: {force: true, wait_after_fail: 30, allow_custom_parameters: false}
    rejects:
      - {id: unknown-key, replace: "force:", with: "hurry:", why: there is no such argument}
      - {id: force-word, replace: "true", with: always, why: force is a word}
      - {id: wait-word, replace: "30", with: long, why: wait_after_fail is a word}
      - {id: custom-word, replace: "parameters: false", with: "parameters: never",
         why: allow_custom_parameters is a word}
    accepts:
      - {id: dry_run, replace: "force:", with: "dry_run:", decided_by: deployment-settings}
