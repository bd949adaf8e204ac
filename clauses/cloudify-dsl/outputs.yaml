spec: cloudify-dsl
sections:
  - id: outputs
    title: Outputs
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-outputs.md
clauses:
  - id: cloudify-dsl/outputs/outputs
    rule: "`outputs` maps names to output definitions, which are maps."
  - id: cloudify-dsl/outputs/keynames
    rule: An output has none but `description` and `value`.
  - id: cloudify-dsl/outputs/description
    rule: An output's `description` is text.
  - id: cloudify-dsl/outputs/value-required
    rule: An output has a `value`.
  - id: cloudify-dsl/outputs/value
    rule: An output evaluates to its `value`, with the functions in it evaluated at any depth.
    target: orchestrator
