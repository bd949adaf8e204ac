spec: cloudify-dsl
sections:
  - id: blueprint-labels
    title: Blueprint Labels
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-blueprint-labels.md
clauses:
  - id: cloudify-dsl/blueprint-labels/blueprint_labels
    rule: "`blueprint_labels` maps keys to maps that hold only `values`."
  - id: cloudify-dsl/blueprint-labels/values-required
    rule: A blueprint label has `values`.
  - id: cloudify-dsl/blueprint-labels/values
    rule: "`values` is a list, each item a string or an intrinsic function."
  - id: cloudify-dsl/blueprint-labels/function-value
    rule: A blueprint label's value may be any intrinsic function but `get_attribute`.
  - id: cloudify-dsl/blueprint-labels/attached
    rule: An uploaded blueprint gets the labels, with their keys in lower case.
    target: orchestrator
    untestable: A manager stores them.
