spec: cloudify-dsl
sections:
  - id: policies
    title: Policies
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-policies.md
  - id: policies.scaling
    title: The scaling policy
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-policies.md#cloudifypoliciesscaling-policy-schema
clauses:
  - id: cloudify-dsl/policies/keynames
    rule: "`policies` maps names to maps with none but `type`, `properties` and `targets`."
  - id: cloudify-dsl/policies/type-required
    rule: A policy has a `type`.
  - id: cloudify-dsl/policies/type
    rule: A policy's `type` is `cloudify.policies.scaling`.
  - id: cloudify-dsl/policies/targets-required
    rule: A policy has `targets`.
  - id: cloudify-dsl/policies/targets
    rule: "`targets` is a list of the names of groups."
  - id: cloudify-dsl/policies.scaling/keynames
    rule: >-
      A scaling policy's `properties` is a map with none but `default_instances`, `min_instances` and `max_instances`.
  - id: cloudify-dsl/policies.scaling/default_instances
    rule: "`default_instances` is an integer, the number of instances of each targeted group."
  - id: cloudify-dsl/policies.scaling/default_instances-default
    rule: Without `default_instances` a group has one instance.
    target: orchestrator
  - id: cloudify-dsl/policies.scaling/min_instances
    rule: "`min_instances` is an integer."
  - id: cloudify-dsl/policies.scaling/max_instances
    rule: "`max_instances` is an integer or `UNBOUNDED`, for which -1 may stand."
  - id: cloudify-dsl/policies.scaling/within-bounds
    rule: "`default_instances` is a permitted number: no less than `min_instances` and no more than `max_instances`."
