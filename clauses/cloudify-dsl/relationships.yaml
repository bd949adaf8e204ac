spec: cloudify-dsl
sections:
  - id: relationships
    title: Relationships
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-relationships.md
  - id: relationships.contained_in
    title: contained_in
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-relationships.md#the-cloudifyrelationshipscontained_in-relationship-type
  - id: relationships.connection_type
    title: connection_type
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-relationships.md#connection_type-all_to_all-and-all_to_one
  - id: relationships.lifecycle
    title: depends_on_lifecycle_operation
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-relationships.md#the-cloudifyrelationshipsdepends_on_lifecycle_operation-relationship-type
  - id: relationships.shared-resource
    title: Relationships to a shared resource
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-relationships.md#sharedresource-related-relationship-types
  - id: relationships.types
    title: Relationship types
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-relationships.md#declaring-relationship-types
  - id: relationships.extensions
    title: Relationships extensions
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-relationships.md#relationships-extensions
clauses:
  - id: cloudify-dsl/relationships/relationships
    rule: A node template's `relationships` is a list of maps.
  - id: cloudify-dsl/relationships/keynames
    rule: A relationship has none but `type`, `target`, `properties` and the keynames of its schema.
  - id: cloudify-dsl/relationships/type-required
    rule: A relationship has a `type`.
  - id: cloudify-dsl/relationships/type-exists
    rule: A relationship's `type` is a string that names a relationship type.
  - id: cloudify-dsl/relationships/target-required
    rule: A relationship has a `target`.
  - id: cloudify-dsl/relationships/target-exists
    rule: A relationship's `target` is a string that names a node template.
  - id: cloudify-dsl/relationships/instances
    rule: Each relationship of a node template joins that node's instances to its target's, and nothing else does.
    target: orchestrator
  - id: cloudify-dsl/relationships/interfaces
    rule: >-
      `source_interfaces` and `target_interfaces` map names to interfaces, whose operations follow the rules of a
      node's.
  - id: cloudify-dsl/relationships/order
    rule: The built-in workflows install a target before its source, and uninstall it after.
    target: orchestrator
    untestable: Only a running deployment shows it.
  - id: cloudify-dsl/relationships/own-target
    rule: Whether a node may be its own target, directly or through others.
    unsettled: No order could satisfy it, but the page forbids nothing.
  - id: cloudify-dsl/relationships/connection_type-keyname
    rule: Whether `connection_type` may stand beside `type` and `target`.
    unsettled: The schema table lists it there; the declaration puts it under `properties`.
  - id: cloudify-dsl/relationships.contained_in/single
    rule: A node template has at most one relationship that is, or derives from, `contained_in`.
  - id: cloudify-dsl/relationships.contained_in/instances
    rule: Each instance of the target holds as many instances of the contained node as that node asks for.
    target: orchestrator
  - id: cloudify-dsl/relationships.connection_type/values
    rule: "`connection_type` is `all_to_all` or `all_to_one`."
    target: orchestrator
  - id: cloudify-dsl/relationships.connection_type/all_to_all
    rule: With `all_to_all`, the default, every instance of the source is related to every instance of the target.
    target: orchestrator
  - id: cloudify-dsl/relationships.connection_type/all_to_one
    rule: With `all_to_one`, every instance of the source is related to one instance of the target.
    target: orchestrator
  - id: cloudify-dsl/relationships.lifecycle/operation-defined
    rule: The `operation` of `depends_on_lifecycle_operation` is a lifecycle operation that the target defines.
  - id: cloudify-dsl/relationships.shared-resource/target-type
    rule: "`depends_on_shared_resource` and `connected_to_shared_resource` target only a `SharedResource`."
  - id: cloudify-dsl/relationships.types/relationships
    rule: The top-level `relationships` maps names to relationship types, which are maps.
  - id: cloudify-dsl/relationships.types/keynames
    rule: A relationship type has none but `properties` and the keynames of its schema.
  - id: cloudify-dsl/relationships.types/derived_from-exists
    rule: "`derived_from` is a string that names a relationship type other than itself and its descendants."
  - id: cloudify-dsl/relationships.types/inherited
    rule: A relationship type behaves as the fundamental type that it derives from.
    target: orchestrator
  - id: cloudify-dsl/relationships.types/connection_type
    rule: How a relationship type sets its `connection_type`.
    unsettled: >-
      The schema table makes it a keyname, and the declaration a string under `properties`. Every other kind of type
      has definitions there.
  - id: cloudify-dsl/relationships.types/root
    rule: Whether a relationship type may stand outside the family of `depends_on`.
    target: orchestrator
    unsettled: >-
      All are said to derive from it, yet `derived_from` is optional and the declaration shows a type without it.
  - id: cloudify-dsl/relationships.extensions/added
    rule: A blueprint adds relationships to a node template that it imports by naming it with only `relationships`.
    target: orchestrator
    untestable: The page shows it only for catalog blueprints, which need a manager.
