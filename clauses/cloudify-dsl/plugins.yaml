spec: cloudify-dsl
sections:
  - id: plugins
    title: Plugins
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-plugins.md
  - id: plugins.properties
    title: Plugin properties
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-plugins.md#property-schema
clauses:
  - id: cloudify-dsl/plugins/plugins
    rule: "`plugins` maps names to plugin definitions, which are maps."
  - id: cloudify-dsl/plugins/keynames
    rule: A plugin has none but the keynames of its schema.
  - id: cloudify-dsl/plugins/executor-required
    rule: A plugin has an `executor`.
  - id: cloudify-dsl/plugins/executor
    rule: A plugin's `executor` is `central_deployment_agent` or `host_agent`.
  - id: cloudify-dsl/plugins/source
    rule: "`source` and `install_arguments` are strings."
  - id: cloudify-dsl/plugins/install
    rule: "`install` is a Boolean."
  - id: cloudify-dsl/plugins/origin-required
    rule: A plugin has a `source` or a `package_name`, unless `install` is false.
  - id: cloudify-dsl/plugins/package
    rule: The package's name, version, platform and distribution keynames are strings.
  - id: cloudify-dsl/plugins/package-version
    rule: The keynames of a managed package need version 1.2 or higher.
  - id: cloudify-dsl/plugins/installation
    rule: A matching managed plugin is installed in preference to the source, on the executor's agent.
    target: orchestrator
    untestable: Only a running deployment shows it.
  - id: cloudify-dsl/plugins.properties/version
    rule: "`properties` and `properties_description` need version 1.5."
  - id: cloudify-dsl/plugins.properties/properties_description
    rule: "`properties_description` is a string."
  - id: cloudify-dsl/plugins.properties/properties
    rule: A plugin's `properties` maps names to maps.
  - id: cloudify-dsl/plugins.properties/keynames
    rule: A plugin's property has none but `type`, `description` and `display_label`, each a string.
