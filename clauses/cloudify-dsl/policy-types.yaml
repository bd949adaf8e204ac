spec: cloudify-dsl
sections:
  - id: policy-types
    title: Policy Types
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-policy-types.md
clauses:
  - id: cloudify-dsl/policy-types/keynames
    rule: "`policy_types` maps names to maps with none but `source` and `properties`."
  - id: cloudify-dsl/policy-types/source-required
    rule: A policy type has a `source`.
  - id: cloudify-dsl/policy-types/source
    rule: A policy type's `source` is a string.
  - id: cloudify-dsl/policy-types/properties
    rule: A policy type's `properties` maps names to property definitions.
