spec: cloudify-dsl
sections:
  - id: capabilities
    title: Capabilities
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-capabilities.md
clauses:
  - id: cloudify-dsl/capabilities/capabilities
    rule: The top-level `capabilities` maps names to capability definitions, which are maps.
  - id: cloudify-dsl/capabilities/keynames
    rule: A capability has none but `description` and `value`.
  - id: cloudify-dsl/capabilities/description
    rule: A capability's `description` is text.
  - id: cloudify-dsl/capabilities/value-required
    rule: A capability has a `value`, which may be anything.
  - id: cloudify-dsl/capabilities/exposed
    rule: A capability's value is what other deployments read.
    target: orchestrator
    untestable: It needs a manager with two deployments.
  - id: cloudify-dsl/capabilities/static-functions
    rule: Whether a capability may use `get_input` and `get_property`.
    target: orchestrator
    unsettled: This page allows both; the section on `get_capability` says that neither works.
