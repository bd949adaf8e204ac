spec: cloudify-dsl
sections:
  - id: node-templates
    title: Node Templates
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-node-templates.md
  - id: node-templates.scalable
    title: The scalable capability
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-node-templates.md#capabilitiesscalable-configuration
clauses:
  - id: cloudify-dsl/node-templates/node_templates
    rule: "`node_templates` maps names to node templates, which are maps."
  - id: cloudify-dsl/node-templates/keynames
    rule: A node template has none but the keynames of its schema.
  - id: cloudify-dsl/node-templates/type-required
    rule: A node template has a `type`.
  - id: cloudify-dsl/node-templates/type-exists
    rule: A node template's `type` is a string that names a node type.
  - id: cloudify-dsl/node-templates/properties
    rule: A node template's `properties` is a map.
  - id: cloudify-dsl/node-templates/property-exists
    rule: A node template assigns only properties that its type has.
  - id: cloudify-dsl/node-templates/property-required
    rule: A node template assigns each property that is required and has no default.
  - id: cloudify-dsl/node-templates/capabilities
    rule: "`capabilities` is a map that holds only `scalable`, whose settings stand under `properties`."
  - id: cloudify-dsl/node-templates/capabilities-version
    rule: "`capabilities` in a node template needs version 1.3 or higher."
  - id: cloudify-dsl/node-templates/instances
    rule: The deprecated `instances` is a map, whose `deploy` gives the number of instances.
  - id: cloudify-dsl/node-templates/none
    rule: Whether a blueprint may have no node template.
    unsettled: The page does not say, and some examples have none.
  - id: cloudify-dsl/node-templates.scalable/keynames
    rule: "`scalable` has no properties but `default_instances`, `min_instances` and `max_instances`."
  - id: cloudify-dsl/node-templates.scalable/default_instances
    rule: "`default_instances` is an integer, the number of the node's instances."
  - id: cloudify-dsl/node-templates.scalable/default_instances-default
    rule: Without `default_instances` a node has one instance.
  - id: cloudify-dsl/node-templates.scalable/min_instances
    rule: "`min_instances` is an integer."
  - id: cloudify-dsl/node-templates.scalable/max_instances
    rule: "`max_instances` is an integer or `UNBOUNDED`, for which -1 may stand."
  - id: cloudify-dsl/node-templates.scalable/bounds-default
    rule: "`min_instances` is 0 and `max_instances` is unbounded unless they are given."
  - id: cloudify-dsl/node-templates.scalable/within-bounds
    rule: "`default_instances` is a permitted number: no less than `min_instances` and no more than `max_instances`."
