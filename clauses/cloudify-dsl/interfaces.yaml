spec: cloudify-dsl
sections:
  - id: interfaces
    title: Interfaces
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-interfaces.md
  - id: interfaces.inputs
    title: Operation inputs
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-interfaces.md#operation-input-schema
clauses:
  - id: cloudify-dsl/interfaces/interfaces
    rule: "`interfaces` maps names to interfaces, each a map of operations."
  - id: cloudify-dsl/interfaces/operation
    rule: An operation is a string, its implementation, or a map.
  - id: cloudify-dsl/interfaces/keynames
    rule: An operation has none but the keynames of its schema.
  - id: cloudify-dsl/interfaces/implementation
    rule: "`implementation` is a string."
  - id: cloudify-dsl/interfaces/implementation-exists
    rule: An implementation names a script of the blueprint or a task of a declared plugin.
  - id: cloudify-dsl/interfaces/executor
    rule: An operation's `executor` is `central_deployment_agent` or `host_agent`.
  - id: cloudify-dsl/interfaces/max_retries
    rule: "`max_retries` is a number; -1 stands for no limit."
  - id: cloudify-dsl/interfaces/retry_interval
    rule: "`retry_interval` is a number."
  - id: cloudify-dsl/interfaces/timeout
    rule: "`timeout` is a number."
  - id: cloudify-dsl/interfaces/timeout_recoverable
    rule: "`timeout_recoverable` is a Boolean."
  - id: cloudify-dsl/interfaces/execution
    rule: An operation runs on its executor, with its inputs, retries and timeout.
    target: orchestrator
    untestable: Only a running deployment shows it.
  - id: cloudify-dsl/interfaces/unmapped
    rule: Whether an operation of a type may lack an implementation.
    unsettled: The schema requires one, yet the built-in types declare operations that have none.
  - id: cloudify-dsl/interfaces.inputs/inputs
    rule: >-
      In a type, an operation's `inputs` maps names to definitions with none but `description`, `type` and `default`.
  - id: cloudify-dsl/interfaces.inputs/type-exists
    rule: An operation input's `type` names one of the listed types or a data type.
  - id: cloudify-dsl/interfaces.inputs/value-type
    rule: The value of an operation input is of its type.
  - id: cloudify-dsl/interfaces.inputs/value-required
    rule: A template gives a value to each inherited operation input that has no default; it may add others.
  - id: cloudify-dsl/interfaces.inputs/assignments
    rule: In a template, an operation's `inputs` is a map of values.
