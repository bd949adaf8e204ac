spec: cloudify-dsl
sections:
  - id: node-types
    title: Node Types
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-node-types.md
  - id: node-types.properties
    title: Properties
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-node-types.md#properties
clauses:
  - id: cloudify-dsl/node-types/node_types
    rule: "`node_types` maps names to node type definitions, which are maps."
  - id: cloudify-dsl/node-types/keynames
    rule: A node type has none but `derived_from`, `interfaces` and `properties`.
  - id: cloudify-dsl/node-types/derived_from-exists
    rule: "`derived_from` is a string that names a node type other than itself and its descendants."
  - id: cloudify-dsl/node-types/properties-inherited
    rule: A node type has the properties of its ancestors as well as its own.
  - id: cloudify-dsl/node-types/property-overridden
    rule: A property of a derived node type takes the place of its parent's property of that name.
  - id: cloudify-dsl/node-types/operations-inherited
    rule: A node type has the operations of its ancestors, but for those that it maps anew.
  - id: cloudify-dsl/node-types/partial-override
    rule: Whether a restated property keeps the parts of its parent's definition that it leaves out.
    unsettled: The page merges at the level of whole properties, yet the page on data types merges defaults.
  - id: cloudify-dsl/node-types.properties/properties
    rule: A node type's `properties` maps names to property definitions, which are maps.
  - id: cloudify-dsl/node-types.properties/keynames
    rule: A property definition has none but `description`, `type`, `default` and `required`.
  - id: cloudify-dsl/node-types.properties/description
    rule: A property's `description` is a string.
  - id: cloudify-dsl/node-types.properties/type-exists
    rule: A property's `type` names one of the listed types or a data type.
  - id: cloudify-dsl/node-types.properties/required
    rule: A property's `required` is a Boolean.
  - id: cloudify-dsl/node-types.properties/required-version
    rule: "`required` needs version 1.2 or higher."
  - id: cloudify-dsl/node-types.properties/default
    rule: A property that a template leaves out has its default.
  - id: cloudify-dsl/node-types.properties/untyped
    rule: A property without a type takes any value.
  - id: cloudify-dsl/node-types.properties/string
    rule: The value of a `string` property is text, and no list or map.
  - id: cloudify-dsl/node-types.properties/integer
    rule: The value of an `integer` property is an integer.
  - id: cloudify-dsl/node-types.properties/float
    rule: The value of a `float` property is a number.
  - id: cloudify-dsl/node-types.properties/boolean
    rule: The value of a `boolean` property is a Boolean.
  - id: cloudify-dsl/node-types.properties/list
    rule: The value of a `list` property is a list.
  - id: cloudify-dsl/node-types.properties/dict
    rule: The value of a `dict` property is a map.
  - id: cloudify-dsl/node-types.properties/regex
    rule: The value of a `regex` property is a regular expression.
