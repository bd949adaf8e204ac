# Sections 9.2 to 9.11. 09-values.yaml says which clause a faulty literal breaks.
# A false validation clause belongs to the element that it is written in: data type, schema, property, attribute or
# parameter. It breaks `validation-added` if a derived type or refinement of that element has a validation clause too,
# and `validation-holds` otherwise. `description` and `metadata` are in 5.3, and the common type keynames in 6.4.
spec: tosca-2.0
sections:
  - {id: "9.2", title: Data Type, anchor: data-type}
  - {id: "9.3", title: Schema Definition, anchor: schema-definition}
  - {id: "9.4", title: Property Definition, anchor: property-definition}
  - {id: "9.5", title: Property Assignment, anchor: property-assignment}
  - {id: "9.6", title: Attribute Definition, anchor: attribute-definition}
  - {id: "9.7", title: Attribute Assignment, anchor: attribute-assignment}
  - {id: "9.8", title: Parameter Definition, anchor: parameter-definition}
  - {id: "9.9", title: Parameter Value Assignment, anchor: parameter-value-assignment}
  - {id: "9.10", title: Parameter Mapping Assignment, anchor: parameter-mapping-assignment}
  - {id: "9.11", title: Validation Clause, anchor: validation-clause}
clauses:
  # Data types
  - id: tosca-2.0/9.2/name
    rule: The name of a data type is a string.
  - id: tosca-2.0/9.2/keynames
    rule: A data type is a map with none but its keynames.
  - id: tosca-2.0/9.2/parent-or-properties
    rule: A data type has `derived_from` or `properties`.
  - id: tosca-2.0/9.2/properties
    rule: "`properties`, if present, is a map of property definitions."
  - id: tosca-2.0/9.2/properties-not-empty
    rule: "`properties`, if present, has at least one definition."
  - id: tosca-2.0/9.2/properties-allowed
    rule: A data type that derives from a built-in type, directly or not, has no `properties`.
  - id: tosca-2.0/9.2/key_schema-allowed
    rule: Only a data type that derives from `map` has a `key_schema`.
  - id: tosca-2.0/9.2/entry_schema-allowed
    rule: Only a data type that derives from `list` or `map` has an `entry_schema`.
  - id: tosca-2.0/9.2/built-in-inherited
    rule: A data type that derives from a built-in type has the values, and the comparisons, of that type.
    target: orchestrator
  - id: tosca-2.0/9.2/properties-inherited
    rule: A derived complex type has its ancestors' properties beside those that it adds.
    target: orchestrator
  - id: tosca-2.0/9.2/value-kind
    rule: A property of a complex type is assigned a map.
  - id: tosca-2.0/9.2/value-property-exists
    rule: Each key of a complex value is a property of its type.
  - id: tosca-2.0/9.2/value-required
    rule: A complex value gives each required property that has no default or fixed value.
  - id: tosca-2.0/9.2/value-defaults
    rule: A property that a complex value omits takes its default or fixed value, at any depth.
    target: orchestrator
  - id: tosca-2.0/9.2/validation-holds
    rule: Every value of a data type satisfies the validation clause that the type has or inherits.
    target: orchestrator
  - id: tosca-2.0/9.2/validation-added
    rule: A derived data type's validation clause is added to its ancestors', which still hold.
    target: orchestrator
  - id: tosca-2.0/9.2/attributes
    rule: Whether a data type may have `attributes`.
    unsettled: The table has no such keyname, but 9.6 counts data types among those that refine attributes.
  - id: tosca-2.0/9.2/validation-compatible
    rule: Whether a validation clause that does not suit the parent type is refused while no value has that type.
    unsettled: The clause has to be type-compatible, but compatibility is not defined and functions run only on values.
  - id: tosca-2.0/9.2/entry_schema-required
    rule: Whether a data type derived directly from `list` or `map` may omit `entry_schema`.
    unsettled: The table calls it mandatory, but 9.1.3 takes the type of the entries from the property, attribute or parameter, and 9.4 asks each property for its own.

  # Schemas
  - id: tosca-2.0/9.3/keynames
    rule: A `key_schema` or `entry_schema` is a type name, or a map with none but the keynames of a schema.
  - id: tosca-2.0/9.3/short-form
    rule: A schema that is just a name is the schema with that `type`.
    target: orchestrator
  - id: tosca-2.0/9.3/type-required
    rule: A schema has a `type`, unless it refines one.
  - id: tosca-2.0/9.3/type
    rule: The `type` of a schema is a string.
  - id: tosca-2.0/9.3/type-exists
    rule: The type of a schema is a built-in type or a data type.
  - id: tosca-2.0/9.3/key-type
    rule: The type of a `key_schema` is `string` or derives from it.
  - id: tosca-2.0/9.3/key_schema-allowed
    rule: Only a schema of a map type has a `key_schema`.
  - id: tosca-2.0/9.3/entry_schema-allowed
    rule: Only a schema of a list or map type has an `entry_schema`.
  - id: tosca-2.0/9.3/type-refined
    rule: A refined schema, at any depth, keeps its type or takes one derived from it.
  - id: tosca-2.0/9.3/inherited
    rule: A derived type or refinement keeps each schema, and each part of a schema, that it does not give again.
    target: orchestrator
  - id: tosca-2.0/9.3/validation-holds
    rule: Every entry or key satisfies the validation clause that its schema has or inherits.
    target: orchestrator
  - id: tosca-2.0/9.3/validation-added
    rule: A refined schema's validation clause is added to the inherited ones, which still hold.
    target: orchestrator
  - id: tosca-2.0/9.3/entry_schema-required
    rule: Whether a schema of type `list` or `map` may omit its own `entry_schema`.
    unsettled: The table calls it mandatory, but 9.1.3.2 does not for a map, and 9.1.3.1 asks for it only in a property, attribute or parameter.

  # Property definitions
  - id: tosca-2.0/9.4/keynames
    rule: A property definition in the long form has none but its keynames.
  - id: tosca-2.0/9.4/name
    rule: The name of a property is a string.
  - id: tosca-2.0/9.4/type-required
    rule: A property definition in the long form has a `type`, unless it refines one.
  - id: tosca-2.0/9.4/type
    rule: The `type` of a property is a string.
  - id: tosca-2.0/9.4/type-exists
    rule: The type of a property is a built-in type or a data type.
  - id: tosca-2.0/9.4/required
    rule: "`required`, if present, is a Boolean."
  - id: tosca-2.0/9.4/default
    rule: The `default` of a property is of the property's type.
  - id: tosca-2.0/9.4/value
    rule: The fixed value of a property, in either form, is of the property's type.
  - id: tosca-2.0/9.4/value-used
    rule: A property with a fixed `value` has that value, whatever its default.
    target: orchestrator
  - id: tosca-2.0/9.4/short-form
    rule: A refinement that is just a value or an expression fixes the property's value.
    target: orchestrator
  - id: tosca-2.0/9.4/short-form-refines
    rule: A property's first definition is a map; the short form is for refinements alone.
  - id: tosca-2.0/9.4/key_schema-allowed
    rule: Only a property of a map type has a `key_schema`.
  - id: tosca-2.0/9.4/entry_schema-allowed
    rule: Only a property of a list or map type has an `entry_schema`.
  - id: tosca-2.0/9.4/validation-holds
    rule: The value of a property satisfies the validation clause that its definition has or inherits.
    target: orchestrator
  - id: tosca-2.0/9.4/type-refined
    rule: A refined property keeps its type or takes one derived from it.
  - id: tosca-2.0/9.4/required-refined
    rule: A refinement may make an optional property required, but not a required one optional.
  - id: tosca-2.0/9.4/default-refined
    rule: A refinement's `default` replaces the inherited one.
    target: orchestrator
  - id: tosca-2.0/9.4/inherited
    rule: A refinement keeps the `type` and `default` that it does not give again.
    target: orchestrator
  - id: tosca-2.0/9.4/value-final
    rule: A property with a fixed value is not refined further.
  - id: tosca-2.0/9.4/validation-added
    rule: A refined property's validation clause is added to the inherited ones, which still hold.
    target: orchestrator
  - id: tosca-2.0/9.4/entry_schema-required
    rule: Whether a property of type `list` or `map` may omit `entry_schema`.
    unsettled: The table calls it mandatory, but 9.1.3.2 does not for a map, and the refinement rules allow for a parent definition without one.
  - id: tosca-2.0/9.4/entry_schema-repeated
    rule: Whether a property has to repeat the `entry_schema` of its named list or map type.
    unsettled: The table asks for one on every collection type, although the type already has it.
  - id: tosca-2.0/9.4/default-not-required
    rule: Whether a property that is not required may have a `default`, and whether it then takes it.
    unsettled: The section forbids it, its own example does it, and 9.5 calls it irrelevant.
  - id: tosca-2.0/9.4/status
    rule: Whether a property may have a `status`.
    unsettled: It is in the grammar but not in the table.
  - id: tosca-2.0/9.4/short-form-map
    rule: Whether a refinement that is a map of data is a fixed value or a faulty long form.
    unsettled: Nothing tells the two forms apart.
  - id: tosca-2.0/9.4/required-omitted
    rule: Whether a refinement that omits `required` leaves an optional property optional.
    unsettled: Keynames are inherited, but the refinement rule counts an undefined `required` as true.
  - id: tosca-2.0/9.4/value-repeated
    rule: Whether a refinement may repeat a fixed value unchanged.
    unsettled: A fixed property cannot be refined, but 6.4.2 says that an identical refinement is not wrong.
  - id: tosca-2.0/9.4/unused-default
    rule: Whether a default that fails validation is an error while nothing takes it.
    target: orchestrator
    unsettled: A default has to be type-compatible, and validation is described only for a property's value.

  # Property assignments
  - id: tosca-2.0/9.5/property-exists
    rule: An assigned property is one that the entity's type defines or inherits.
  - id: tosca-2.0/9.5/required
    rule: A required property, as every property is unless it says otherwise, is assigned or has a default or fixed value.
  - id: tosca-2.0/9.5/fixed-not-assigned
    rule: A property with a fixed value is not assigned, in a template or in a complex value.
  - id: tosca-2.0/9.5/default-used
    rule: A required property that is not assigned takes its default.
    target: orchestrator
  - id: tosca-2.0/9.5/assigned-value
    rule: An assigned property has the assigned value, whole, in place of its default.
    target: orchestrator
  - id: tosca-2.0/9.5/expression-type
    rule: A function that gives a property its value, or a part of it, has a result of that type.
    target: orchestrator
  - id: tosca-2.0/9.5/optional-undefined
    rule: A property that is not required and not assigned stays undefined.
    target: orchestrator
    untestable: The result of reading an undefined property is not specified.

  # Attribute definitions
  - id: tosca-2.0/9.6/keynames
    rule: An attribute definition is a map with none but its keynames.
  - id: tosca-2.0/9.6/name
    rule: The name of an attribute is a string.
  - id: tosca-2.0/9.6/type-required
    rule: An attribute definition has a `type`, unless it refines one.
  - id: tosca-2.0/9.6/type
    rule: The `type` of an attribute is a string.
  - id: tosca-2.0/9.6/type-exists
    rule: The type of an attribute is a built-in type or a data type.
  - id: tosca-2.0/9.6/default
    rule: The `default` of an attribute is of the attribute's type.
  - id: tosca-2.0/9.6/default-used
    rule: An attribute that gets no other value takes its default.
    target: orchestrator
  - id: tosca-2.0/9.6/key_schema-allowed
    rule: Only an attribute of a map type has a `key_schema`.
  - id: tosca-2.0/9.6/entry_schema-allowed
    rule: Only an attribute of a list or map type has an `entry_schema`.
  - id: tosca-2.0/9.6/reflected
    rule: Every property has an attribute of the same name, whose initial value is the property's.
    target: orchestrator
  - id: tosca-2.0/9.6/validation-holds
    rule: The value of an attribute satisfies the validation clause that its definition has or inherits.
    target: orchestrator
  - id: tosca-2.0/9.6/type-refined
    rule: A refined attribute keeps its type or takes one derived from it.
  - id: tosca-2.0/9.6/default-refined
    rule: A refinement's `default` replaces the attribute's inherited one.
    target: orchestrator
  - id: tosca-2.0/9.6/validation-added
    rule: A refined attribute's validation clause is added to the inherited ones, which still hold.
    target: orchestrator
  - id: tosca-2.0/9.6/default-source
    rule: Whether the default of an attribute may be a literal, or come from a property or an input.
    unsettled: The prose forbids all three, while the table allows any value of the type.
  - id: tosca-2.0/9.6/entry_schema-required
    rule: Whether an attribute of type `list` or `map` may omit `entry_schema`.
    unsettled: The table calls it mandatory, but 9.1.3.2 does not for a map, and the refinement rules allow for a parent definition without one.
  - id: tosca-2.0/9.6/same-name-as-property
    rule: Whether a type may define an attribute with the name of one of its properties.
    unsettled: The property already has an attribute of that name, and no rule covers a second definition.

  # Attribute assignments
  - id: tosca-2.0/9.7/attribute-exists
    rule: An assigned attribute is one that the entity's type defines, inherits, or reflects from a property.
  - id: tosca-2.0/9.7/value-type
    rule: The value assigned to an attribute is of the attribute's type, with no keynames around it.
  - id: tosca-2.0/9.7/expression-type
    rule: A function that gives an attribute its value has a result of the attribute's type.
    target: orchestrator
  - id: tosca-2.0/9.7/assigned-value
    rule: An assigned attribute has the assigned value, in place of its default.
    target: orchestrator
  - id: tosca-2.0/9.7/assigned-and-mapped
    rule: Whether an attribute that an output is mapped to may also be assigned.
    unsettled: This section forbids it, and 9.10 describes it as possible.

  # Parameter definitions
  - id: tosca-2.0/9.8/keynames
    rule: A parameter definition in the long form has none but a property's keynames and `mapping`.
  - id: tosca-2.0/9.8/name
    rule: The name of a parameter is a string.
  - id: tosca-2.0/9.8/type
    rule: The `type` of a parameter, if present, is a string.
  - id: tosca-2.0/9.8/type-exists
    rule: The type of a parameter is a built-in type or a data type.
  - id: tosca-2.0/9.8/type-optional
    rule: A parameter with no `type` takes that of its value.
    target: orchestrator
  - id: tosca-2.0/9.8/required
    rule: "`required`, if present, is a Boolean."
  - id: tosca-2.0/9.8/default
    rule: The `default` of a parameter is of the parameter's type.
  - id: tosca-2.0/9.8/value
    rule: The fixed value of a parameter, in either form, is of the parameter's type.
  - id: tosca-2.0/9.8/expression-type
    rule: A function that gives a typed parameter its value has a result of that type.
    target: orchestrator
  - id: tosca-2.0/9.8/input-type
    rule: A value supplied for an input is of the input's type.
    target: orchestrator
  - id: tosca-2.0/9.8/short-form-value
    rule: An outgoing parameter that is just a value or an expression has that as its `value`.
    target: orchestrator
  - id: tosca-2.0/9.8/value-or-mapping
    rule: No parameter has both `value` and `mapping`.
  - id: tosca-2.0/9.8/mapping
    rule: "`mapping`, if present, is a list."
  - id: tosca-2.0/9.8/key_schema-allowed
    rule: A parameter of a type other than a map type has no `key_schema`.
  - id: tosca-2.0/9.8/entry_schema-allowed
    rule: A parameter of a type other than a list or map type has no `entry_schema`.
  - id: tosca-2.0/9.8/validation-holds
    rule: The value of a parameter satisfies the validation clause that its definition has or inherits.
    target: orchestrator
  - id: tosca-2.0/9.8/type-refined
    rule: A refined parameter keeps its type or takes one derived from it.
  - id: tosca-2.0/9.8/required-refined
    rule: A refinement may make an optional parameter required, but not a required one optional.
  - id: tosca-2.0/9.8/value-final
    rule: A parameter with a fixed value is not refined further.
  - id: tosca-2.0/9.8/mapping-final
    rule: A parameter with a mapping is not refined further.
  - id: tosca-2.0/9.8/validation-added
    rule: A refined parameter's validation clause is added to the inherited ones, which still hold.
    target: orchestrator
  - id: tosca-2.0/9.8/default-refined
    rule: A refinement's `default` replaces the parameter's inherited one.
    target: orchestrator
    untestable: Only the parameters of interfaces are refined, and their values show only when an operation runs.
  - id: tosca-2.0/9.8/default-not-required
    rule: Whether a parameter that is not required may have a `default`, and whether it then takes it.
    unsettled: The section forbids it, and 9.9 calls it irrelevant.
  - id: tosca-2.0/9.8/status
    rule: Whether a parameter may have a `status`.
    unsettled: It has a refinement rule but is in neither the table nor the grammar.
  - id: tosca-2.0/9.8/value-incoming
    rule: Whether an incoming parameter may have a `value`.
    unsettled: The table bars it, and the prose only advises against it.
  - id: tosca-2.0/9.8/mapping-outgoing
    rule: Whether an outgoing parameter may have a `mapping`.
    unsettled: The table bars it, and the prose only advises against it.
  - id: tosca-2.0/9.8/short-form-map
    rule: Whether an outgoing parameter that is a map with other keys than keynames is a fixed value or a faulty long form.
    unsettled: Nothing tells the two forms apart.
  - id: tosca-2.0/9.8/entry_schema-required
    rule: Whether a parameter of type `list` or `map` may omit `entry_schema`.
    unsettled: The grammar calls it mandatory, but a parameter may omit even its type, 9.1.3.2 does not call it so for a map, and the refinement rules allow for a parent definition without one.

  # Parameter value assignments
  - id: tosca-2.0/9.9/value-type
    rule: The value assigned to a defined parameter is of the parameter's type, with no keynames around it.
  - id: tosca-2.0/9.9/fixed-not-assigned
    rule: A parameter with a fixed value is not assigned.
  - id: tosca-2.0/9.9/default-used
    rule: A required outgoing parameter with no other value takes its default.
    target: orchestrator
  - id: tosca-2.0/9.9/optional-undefined
    rule: A parameter that is not required and not assigned stays undefined.
    target: orchestrator
    untestable: The inputs of an operation show only when it runs.
  - id: tosca-2.0/9.9/required-unassigned
    rule: Whether a template may leave a required input of an operation without a value.
    unsettled: No rule refuses it, and a workflow that calls the operation can still supply one.

  # Parameter mappings, whether assigned or given in a definition
  - id: tosca-2.0/9.10/form
    rule: A mapping assignment is a list, and every mapping holds a TOSCA path and then an attribute name.
  - id: tosca-2.0/9.10/attribute-exists
    rule: A mapping names an attribute, defined or reflected, of the entity that its path reaches.
  - id: tosca-2.0/9.10/nested-exists
    rule: Each step after the attribute's name is a property of a complex type, an index of a list or a key of a map.
  - id: tosca-2.0/9.10/type-compatible
    rule: The definition of a typed parameter maps it only to an attribute, or a part of one, of a compatible type.
  - id: tosca-2.0/9.10/mapped-not-assigned
    rule: A parameter whose definition has a mapping is not given another by assignment.
  - id: tosca-2.0/9.10/assigned-type
    rule: Whether a template is refused for assigning a mapping to an attribute of another type than the parameter's.
    unsettled: Compatibility is asked of a mapping in a definition, and this section does not ask it of an assignment.
  - id: tosca-2.0/9.10/stored
    rule: When an operation returns, each mapped output replaces the value of its attribute.
    target: orchestrator
    untestable: It needs an operation to run.
  - id: tosca-2.0/9.10/local-path
    rule: The path of a mapping reaches only the local node, relationship or capability.
    level: should
    target: file
    untestable: It is advice to the author, and a processor may follow any path.

  # Validation clauses
  - id: tosca-2.0/9.11/expression
    rule: A validation clause is an expression, and so not a list, a map of data, a number or a plain string.
  - id: tosca-2.0/9.11/result-boolean
    rule: A validation clause evaluates to a Boolean.
    target: orchestrator
  - id: tosca-2.0/9.11/literal
    rule: Whether a bare `true` or `false` is a validation clause.
    unsettled: Any Boolean expression is allowed, but the text shows only functions and does not define the term.
