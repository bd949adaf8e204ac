spec: cloudify-dsl
sections:
  - id: data-types
    title: Data Types
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-data-types.md
  - id: data-types.inheritance
    title: Inheritance
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-data-types.md#derived_from
  - id: data-types.merging
    title: Nested merging
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-data-types.md#nested-merging-semantics
clauses:
  - id: cloudify-dsl/data-types/version
    rule: "`data_types` needs version 1.2 or higher."
  - id: cloudify-dsl/data-types/data_types
    rule: "`data_types` maps names to data type definitions, which are maps."
  - id: cloudify-dsl/data-types/keynames
    rule: A data type has none but `description`, `properties` and `derived_from`.
  - id: cloudify-dsl/data-types/description
    rule: A data type's `description` is a string.
  - id: cloudify-dsl/data-types/properties
    rule: >-
      A data type's `properties` maps names to property definitions, which have none but `description`, `type`,
      `default` and `required`.
  - id: cloudify-dsl/data-types/type-exists
    rule: The `type` of a data type's property names a primitive type or another data type.
  - id: cloudify-dsl/data-types/value-map
    rule: A value of a data type is a map.
  - id: cloudify-dsl/data-types/property-required
    rule: A value of a data type has each property that is required and has no default.
  - id: cloudify-dsl/data-types/property-exists
    rule: A value of a data type has no property that the type lacks.
  - id: cloudify-dsl/data-types/property-type
    rule: Each property in a value of a data type is of the property's type.
  - id: cloudify-dsl/data-types/default
    rule: A property that a value leaves out has its default, at any depth.
  - id: cloudify-dsl/data-types.inheritance/derived_from-exists
    rule: "`derived_from` is a string that names a data type other than itself and its descendants."
  - id: cloudify-dsl/data-types.inheritance/inherited
    rule: A data type has the properties of its ancestors as well as its own.
  - id: cloudify-dsl/data-types.inheritance/overridden
    rule: A property of a derived data type takes the place of its parent's property of that name.
  - id: cloudify-dsl/data-types.merging/layers
    rule: >-
      A value of a data type is merged key by key: the template's over the property's default, over the data type's
      defaults.
  - id: cloudify-dsl/data-types.merging/compound
    rule: The default of a data type's property is merged over the defaults of that property's own data type.
  - id: cloudify-dsl/data-types.merging/inherited
    rule: A derived node type that restates a property with the same data type merges its default over the parent's.
