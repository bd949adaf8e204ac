spec: cloudify-dsl
sections:
  - id: versioning
    title: Versioning
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-versioning.md
clauses:
  - id: cloudify-dsl/versioning/version-required
    rule: The main file of a blueprint has `tosca_definitions_version`.
  - id: cloudify-dsl/versioning/version-known
    rule: "`tosca_definitions_version` is a string that names a defined version of the DSL."
  - id: cloudify-dsl/versioning/later-features
    rule: >-
      Whether `item_type`, `display`, the input types that name objects, `availability_rules` and the string functions
      need a version above 1.3.
    unsettled: >-
      Their pages give no first version, as other pages do, yet an example that shows its version line says 1.4.
  - id: cloudify-dsl/versioning/other-top-level-keys
    rule: Whether a blueprint may have a top-level key that no page describes.
    unsettled: No page lists the top-level keys.
