spec: cloudify-dsl
sections:
  - id: policy-triggers
    title: Policy Triggers
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-policy-triggers.md
clauses:
  - id: cloudify-dsl/policy-triggers/keynames
    rule: "`policy_triggers` maps names to maps with none but `source` and the schema of their parameters."
  - id: cloudify-dsl/policy-triggers/source-required
    rule: A policy trigger has a `source`.
  - id: cloudify-dsl/policy-triggers/source
    rule: A policy trigger's `source` is a string.
  - id: cloudify-dsl/policy-triggers/parameters
    rule: A policy trigger's `parameters` maps names to definitions.
  - id: cloudify-dsl/policy-triggers/properties
    rule: Whether a policy trigger's schema may be called `properties`.
    unsettled: The schema table says `parameters`; the example says `properties`.
