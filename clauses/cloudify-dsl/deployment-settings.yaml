spec: cloudify-dsl
sections:
  - id: deployment-settings
    title: Deployment Settings
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-deployment-settings.md
clauses:
  - id: cloudify-dsl/deployment-settings/default_schedules
    rule: "`deployment_settings` is a map, whose `default_schedules` maps names to schedules, which are maps."
  - id: cloudify-dsl/deployment-settings/keynames
    rule: A schedule has none but the keynames of its schema.
  - id: cloudify-dsl/deployment-settings/workflow
    rule: A schedule has a `workflow`, which is a string.
  - id: cloudify-dsl/deployment-settings/since-required
    rule: A schedule has `since`.
  - id: cloudify-dsl/deployment-settings/times
    rule: "`since` and `until` are a date and time, a time of day, or a relative time."
  - id: cloudify-dsl/deployment-settings/recurrence
    rule: "`recurrence` is an integer and a unit of time, long or short."
  - id: cloudify-dsl/deployment-settings/recurrence-required
    rule: A schedule whose `count` is not 1 has a `recurrence`.
  - id: cloudify-dsl/deployment-settings/weekdays
    rule: "`weekdays` is a list of two-letter days, each with an optional prefix of 1 to 4 or `l-`."
  - id: cloudify-dsl/deployment-settings/complex-weekdays
    rule: A weekday with a prefix needs a recurrence in months or years.
  - id: cloudify-dsl/deployment-settings/numbers
    rule: "`count` and `slip` are numbers."
  - id: cloudify-dsl/deployment-settings/timezone
    rule: "`timezone` is a string."
  - id: cloudify-dsl/deployment-settings/default_enabled
    rule: "`default_enabled` is a Boolean."
  - id: cloudify-dsl/deployment-settings/stop_after_fail
    rule: "`stop_after_fail` is a Boolean."
  - id: cloudify-dsl/deployment-settings/arguments
    rule: "`workflow_parameters` and `execution_arguments` are maps."
  - id: cloudify-dsl/deployment-settings/execution_arguments
    rule: >-
      `execution_arguments` holds only the number `wait_after_fail` and the Booleans `force`, `dry_run` and
      `allow_custom_parameters`.
  - id: cloudify-dsl/deployment-settings/created
    rule: A deployment gets the schedules, timed from its creation, and an update replaces them.
    target: orchestrator
    untestable: A manager keeps the schedules.
