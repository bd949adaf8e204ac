spec: cloudify-dsl
sections:
  - id: labels
    title: Labels
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-labels.md
clauses:
  - id: cloudify-dsl/labels/labels
    rule: "`labels` maps keys to maps that hold only `values`."
  - id: cloudify-dsl/labels/values-required
    rule: A label has `values`.
  - id: cloudify-dsl/labels/values
    rule: "`values` is a list, each item a string or an intrinsic function."
  - id: cloudify-dsl/labels/no-get_attribute
    rule: A label's value does not use `get_attribute`.
  - id: cloudify-dsl/labels/attached
    rule: A deployment gets the labels, with their keys in lower case.
    target: orchestrator
    untestable: A manager stores them.
