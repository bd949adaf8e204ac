spec: cloudify-dsl
sections:
  - id: workflows
    title: Workflows
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-workflows.md
  - id: workflows.parameters
    title: Parameters
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-workflows.md#parameter-schema
  - id: workflows.availability
    title: Availability rules
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-workflows.md#availability-rules-schema
clauses:
  - id: cloudify-dsl/workflows/workflows
    rule: "`workflows` maps names to workflows, each a string, its mapping, or a map."
  - id: cloudify-dsl/workflows/keynames
    rule: A workflow has none but `mapping`, `parameters` and `availability_rules`.
  - id: cloudify-dsl/workflows/mapping-required
    rule: A workflow that is a map has a `mapping`.
  - id: cloudify-dsl/workflows/mapping
    rule: "`mapping` is a string that names a script of the blueprint or a method of a declared plugin."
  - id: cloudify-dsl/workflows/mapping-alone
    rule: Whether `mapping` may stand without `parameters`.
    unsettled: A note forbids it; the schema makes `parameters` optional, and the example leaves it out.
  - id: cloudify-dsl/workflows.parameters/parameters
    rule: "`parameters` maps names to definitions, which are maps."
  - id: cloudify-dsl/workflows.parameters/keynames
    rule: A parameter has none but `description`, `type`, `item_type`, `default` and `constraints`.
  - id: cloudify-dsl/workflows.parameters/description
    rule: A parameter's `description` is a string.
  - id: cloudify-dsl/workflows.parameters/type-exists
    rule: A parameter's `type` and `item_type` name one of the listed types or a data type.
  - id: cloudify-dsl/workflows.parameters/default-type
    rule: A parameter's default is of its type.
  - id: cloudify-dsl/workflows.parameters/item_type-list
    rule: Only a parameter of type `list` has `item_type`.
  - id: cloudify-dsl/workflows.parameters/object-default
    rule: A parameter whose type names objects of a manager or deployment has no default.
  - id: cloudify-dsl/workflows.parameters/constraints
    rule: A parameter's `constraints` are written as an input's, and `deployment_id` may be left out.
  - id: cloudify-dsl/workflows.parameters/values
    rule: An execution's parameters are of their types and meet their constraints.
    target: orchestrator
    untestable: Only executing a workflow gives it values.
  - id: cloudify-dsl/workflows.availability/keynames
    rule: "`availability_rules` is a map with none but the keynames of its schema."
  - id: cloudify-dsl/workflows.availability/available
    rule: "`available` is a Boolean."
  - id: cloudify-dsl/workflows.availability/node_instances_active
    rule: "`node_instances_active` is a list of `none`, `partial` and `all`."
  - id: cloudify-dsl/workflows.availability/node_types_required
    rule: "`node_types_required` is a list of strings."
  - id: cloudify-dsl/workflows.availability/effect
    rule: A workflow can be executed only while its rules allow it.
    target: orchestrator
    untestable: Only a running deployment shows it.
