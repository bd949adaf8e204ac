spec: simple-1.3
sections:
  - {id: "3.5", title: TOSCA Metamodel, anchor: _Toc26969446, no_rules: A heading.}
  - {id: "3.5.1", title: Required Keynames, anchor: _Toc454458528}
  - {id: "3.6", title: Reusable modeling definitions, anchor: _Toc26969447, no_rules: A heading.}
  - {id: "3.6.1", title: Description definition, anchor: DEFN_ELEMENT_DESCRIPTION}
  - {id: "3.6.2", title: Metadata, anchor: _Toc454458531}
  - {id: "3.6.3", title: Constraint clause, anchor: DEFN_ELEMENT_CONSTRAINTS_OPERATORS}
  - {id: "3.6.4", title: Property Filter definition, anchor: DEFN_ELEMENT_PROPERTY_FILTER_DEFN}
  - {id: "3.6.5", title: Node Filter definition, anchor: DEFN_ELEMENT_NODE_FILTER_DEFN}
  - {id: "3.6.6", title: Repository definition, anchor: DEFN_ELEMENT_REPOSITORY_DEF}
  - {id: "3.6.7", title: Artifact definition, anchor: DEFN_ENTITY_ARTIFACT_DEF}
  - {id: "3.6.8", title: Import definition, anchor: DEFN_ELEMENT_IMPORT_DEF}
  - {id: "3.6.9", title: Schema Definition, anchor: _Schema_Definition}
  - {id: "3.6.10", title: Property definition, anchor: _Toc454458537}
  - {id: "3.6.10.6", title: Refining Property Definitions, anchor: DEFN_ELEMENT_PROPERTY_STATUS_VALUES}
  - {id: "3.6.11", title: Property assignment, anchor: DEFN_ELEMENT_PROPERTY_VALUE_ASSIGNMENT}
  - {id: "3.6.12", title: Attribute definition, anchor: DEFN_ELEMENT_ATTRIBUTE_DEFN}
  - {id: "3.6.13", title: Attribute assignment, anchor: DEFN_ELEMENT_ATTRIBUTE_VALUE_ASSIGNMENT}
  - {id: "3.6.14", title: Parameter definition, anchor: DEFN_ELEMENT_PARAMETER_DEF}
  - {id: "3.6.15", title: Attribute Mapping definition, anchor: _Toc26969447}
  - {id: "3.6.16", title: Operation implementation definition, anchor: DEFN_ELEMENT_OPERATION_IMPL_DEF}
  - {id: "3.6.17", title: Operation definition, anchor: DEFN_ELEMENT_OPERATION_DEF}
  - {id: "3.6.18", title: Notification implementation definition, anchor: _Toc454458543}
  - {id: "3.6.19", title: Notification definition, anchor: DEFN_ELEMENT_NOTIFICATION_DEF}
  - {id: "3.6.20", title: Interface definition, anchor: DEFN_ELEMENT_INTERFACE_DEF}
  - {id: "3.6.21", title: Event Filter definition, anchor: DEFN_ELEMENT_EVENT_FILTER}
  - {id: "3.6.22", title: Trigger definition, anchor: DEFN_ENTITY_TRIGGER_DEFN}
  - {id: "3.6.23", title: Activity definitions, anchor: DEFN_ENTITY_WORKFLOW_ACTIVITY_DEFN}
  - {id: "3.6.24", title: Assertion definition, anchor: DEFN_ENTITY_WORKFLOW_ASSERTION_DEFN}
  - {id: "3.6.25", title: Condition clause definition, anchor: DEFN_ENTITY_WORKFLOW_COND_CLAUSE_DEFN}
  - {id: "3.6.26", title: Workflow precondition definition, anchor: DEFN_ENTITY_WORKFLOW_PRECOND_DEFN}
  - {id: "3.6.27", title: Workflow step definition, anchor: DEFN_ENTITY_WORKFLOW_STEP_DEFN}
clauses:
  - id: simple-1.3/3.5.1/inherited
    rule: A derived type need not repeat a required keyname that its parent gives.
  - id: simple-1.3/3.6.1/string
    rule: A description is a string, on one line or several.
  - id: simple-1.3/3.6.2/map
    rule: metadata is a map.
  - id: simple-1.3/3.6.2/strings
    rule: The values in metadata are strings.
  - id: simple-1.3/3.6.2/scalars
    rule: Whether a number or a Boolean can be a value in metadata.
    unsettled: >-
      The values are to be strings, but examples give a template_version as a bare number, and metadata may be ignored.
  - id: simple-1.3/3.6.3/equal
    rule: equal allows only the value that it gives.
  - id: simple-1.3/3.6.3/greater-than
    rule: greater_than allows only values above its operand.
  - id: simple-1.3/3.6.3/greater-or-equal
    rule: greater_or_equal allows its operand and values above it.
  - id: simple-1.3/3.6.3/less-than
    rule: less_than allows only values below its operand.
  - id: simple-1.3/3.6.3/less-or-equal
    rule: less_or_equal allows its operand and values below it.
  - id: simple-1.3/3.6.3/in-range
    rule: in_range allows its two operands and the values between them.
  - id: simple-1.3/3.6.3/in-range-range
    rule: On a range, in_range allows only ranges that lie between its operands.
  - id: simple-1.3/3.6.3/in-range-operands
    rule: in_range has a list of two operands.
  - id: simple-1.3/3.6.3/valid-values
    rule: valid_values allows only the values that it lists, of any type.
  - id: simple-1.3/3.6.3/valid-values-list
    rule: The operand of valid_values is a list.
  - id: simple-1.3/3.6.3/comparable-strings
    rule: Strings can be compared by order.
  - id: simple-1.3/3.6.3/comparable-timestamps
    rule: Timestamps compare as instants.
  - id: simple-1.3/3.6.3/length
    rule: length allows only strings of that many characters.
  - id: simple-1.3/3.6.3/min-length
    rule: min_length allows only strings of at least that many characters.
  - id: simple-1.3/3.6.3/max-length
    rule: max_length allows only strings of at most that many characters.
  - id: simple-1.3/3.6.3/size-list
    rule: On a list, length, min_length and max_length count the entries.
  - id: simple-1.3/3.6.3/size-map
    rule: On a map, length, min_length and max_length count the entries.
  - id: simple-1.3/3.6.3/pattern
    rule: pattern allows only strings that its regular expression allows.
  - id: simple-1.3/3.6.3/pattern-operand
    rule: The operand of pattern is a string that is a regular expression.
  - id: simple-1.3/3.6.3/operator
    rule: A constraint clause names one of the operators.
  - id: simple-1.3/3.6.3/operand-type
    rule: The operands of a constraint have a type that suits the operator and the constrained value.
  - id: simple-1.3/3.6.3/applicable
    rule: An operator is used only on the types that it is defined for.
  - id: simple-1.3/3.6.3/all-hold
    rule: A value meets every clause in its list of constraints.
  - id: simple-1.3/3.6.3/implicit-equal
    rule: A scalar without an operator is a clause that means equal.
  - id: simple-1.3/3.6.3/schema
    rule: The operand of schema is a string.
  - id: simple-1.3/3.6.3/pattern-anchoring
    rule: Whether a pattern has to match the whole string.
    unsettled: The text leaves the use of regular expressions to future drafts.
  - id: simple-1.3/3.6.3/equal-collection
    rule: Whether equal takes a list or a map as its operand.
    unsettled: It applies to any type, but its operand is said to be a scalar.
  - id: simple-1.3/3.6.3/in-range-unbounded
    rule: Whether in_range takes UNBOUNDED as its upper operand.
    unsettled: The keyword is defined for the range type, and the operands are called two scalars.
  - id: simple-1.3/3.6.4/grammar
    rule: A property filter maps a property name to a constraint clause, or to a list of them.
  - id: simple-1.3/3.6.4/all-clauses
    rule: A node passes a property filter when its value meets every clause.
    target: orchestrator
  - id: simple-1.3/3.6.4/compatible
    rule: The clauses of a property filter suit the type of the property.
  - id: simple-1.3/3.6.5/keynames
    rule: A node filter is a map with none but properties and capabilities.
  - id: simple-1.3/3.6.5/properties
    rule: The properties of a node filter are a list of property filters.
  - id: simple-1.3/3.6.5/capabilities
    rule: The capabilities of a node filter are a list of capabilities, each with a list of property filters.
  - id: simple-1.3/3.6.5/bare-capability
    rule: Whether a capability in a node filter can be a name alone.
    unsettled: The table of keynames has a list of names, while the grammar gives each name its property filters.
  - id: simple-1.3/3.6.5/selects
    rule: A node filter selects a node whose properties pass all its filters.
    target: orchestrator
  - id: simple-1.3/3.6.5/selects-by-capability
    rule: A node filter selects a node whose capability, named or given by type, passes its filters.
    target: orchestrator
  - id: simple-1.3/3.6.5/name-before-type
    rule: A capability in a node filter is looked up as a name first, and only then as a type.
    target: orchestrator
  - id: simple-1.3/3.6.5/no-match
    rule: Whether a filter that no node of the topology passes is an error.
    unsettled: The node may come from outside the topology at run time.
    target: orchestrator
  - id: simple-1.3/3.6.6/keynames
    rule: A repository definition is a URL, or a map with none but its keynames.
  - id: simple-1.3/3.6.6/url-required
    rule: A repository definition has a url.
  - id: simple-1.3/3.6.6/url
    rule: The url of a repository is a string.
  - id: simple-1.3/3.6.6/credential
    rule: The credential of a repository is a value of tosca.datatypes.Credential.
  - id: simple-1.3/3.6.7/keynames
    rule: An artifact definition is a file URI, or a map with none but its keynames.
  - id: simple-1.3/3.6.7/type-required
    rule: An artifact in map form has a type.
  - id: simple-1.3/3.6.7/type-exists
    rule: The type of an artifact is a known artifact type.
  - id: simple-1.3/3.6.7/file-required
    rule: An artifact in map form has a file.
  - id: simple-1.3/3.6.7/file
    rule: file is a string.
  - id: simple-1.3/3.6.7/deploy-path
    rule: deploy_path is a string.
  - id: simple-1.3/3.6.7/repository-exists
    rule: The repository of an artifact is a defined repository.
  - id: simple-1.3/3.6.7/artifact-version
    rule: artifact_version is a string.
  - id: simple-1.3/3.6.7/checksum
    rule: checksum and checksum_algorithm are strings.
  - id: simple-1.3/3.6.7/checksum-algorithm
    rule: An artifact with a checksum has a checksum_algorithm.
  - id: simple-1.3/3.6.7/properties
    rule: The properties of an artifact are those of its type, with valid values.
  - id: simple-1.3/3.6.7/version-keyname
    rule: Whether version can stand for artifact_version.
    unsettled: The table of keynames has one and the grammar the other.
  - id: simple-1.3/3.6.7/absent-file
    rule: Whether it is an error at parsing that an artifact's file does not exist.
    unsettled: The text does not say when a file is looked for.
  - id: simple-1.3/3.6.8/types
    rule: The types of an imported file can be used in the file that imports it.
  - id: simple-1.3/3.6.8/valid
    rule: An imported file is itself a valid service template.
  - id: simple-1.3/3.6.8/keynames
    rule: An import is a URI, or a map with none but its keynames.
  - id: simple-1.3/3.6.8/file-required
    rule: An import in map form has a file, which is a string.
  - id: simple-1.3/3.6.8/transitive
    rule: The imports of an imported file are resolved too.
  - id: simple-1.3/3.6.8/relative
    rule: A relative path is taken from the place of the file that holds the import.
    level: should
  - id: simple-1.3/3.6.8/url
    rule: A file can be imported by its URL.
    level: should
  - id: simple-1.3/3.6.8/alias
    rule: A namespace alias such as tosca_simple_yaml_1_3 can be imported, and stands for the normative types.
    level: should
  - id: simple-1.3/3.6.8/failure
    rule: An import that cannot be found fails.
    level: should
  - id: simple-1.3/3.6.8/repository
    rule: With a repository, the file is found under that repository's URL.
    level: should
  - id: simple-1.3/3.6.8/repository-exists
    rule: The repository of an import is a defined repository.
  - id: simple-1.3/3.6.8/prefix
    rule: "namespace_prefix qualifies the names of the imported types, as prefix:name."
  - id: simple-1.3/3.6.8/prefix-reserved
    rule: The namespace_prefix is not tosca.
  - id: simple-1.3/3.6.8/namespace-uri
    rule: The deprecated namespace_uri is a string.
  - id: simple-1.3/3.6.8/collision
    rule: What happens when an imported type has the name of another.
    unsettled: The text leaves it to the processor.
  - id: simple-1.3/3.6.8/named
    rule: Whether an import can be a map of a name to a file.
    unsettled: The grammar has no such form, but the text speaks of naming an import.
  - id: simple-1.3/3.6.8/unprefixed
    rule: Whether a type imported with a prefix is also known without it, or with a dot for the colon.
    unsettled: The text says only that the prefix can be used to qualify a name.
  - id: simple-1.3/3.6.8/cycle
    rule: Whether files can import each other.
    unsettled: The text does not say.
  - id: simple-1.3/3.6.9/keynames
    rule: A schema definition is a map with none but its keynames.
  - id: simple-1.3/3.6.9/type-required
    rule: A schema definition has a type.
  - id: simple-1.3/3.6.9/type-exists
    rule: The type of a schema is a known data type.
  - id: simple-1.3/3.6.9/constraints
    rule: Each entry or key meets the constraints of its schema.
  - id: simple-1.3/3.6.9/nested
    rule: A schema of type list or map gives the type of its own entries with entry_schema.
  - id: simple-1.3/3.6.9/complex
    rule: An entry whose schema is a complex data type is a valid value of that type, with its defaults.
  - id: simple-1.3/3.6.9/short-notation
    rule: Whether a type name alone can stand for a schema definition.
    unsettled: The grammar has only the map form, while examples use the name alone.
  - id: simple-1.3/3.6.10/keynames
    rule: A property definition is a map with none but its keynames.
  - id: simple-1.3/3.6.10/type
    rule: The type of a property is a string.
  - id: simple-1.3/3.6.10/type-exists
    rule: The type of a property is a built-in type or a known data type.
  - id: simple-1.3/3.6.10/type-omitted
    rule: Whether a property definition can leave out its type.
    unsettled: This section requires the type, while 3.3.1.1 makes string the type of a property that names none.
  - id: simple-1.3/3.6.10/required
    rule: required is a Boolean.
  - id: simple-1.3/3.6.10/required-default
    rule: "A property is required unless required is false: a template gives it a value if it has no default."
  - id: simple-1.3/3.6.10/optional
    rule: A property with required set to false need not have a value, and one that it is given is checked.
  - id: simple-1.3/3.6.10/default
    rule: A property that is given no value takes its default.
    target: orchestrator
  - id: simple-1.3/3.6.10/default-falsy
    rule: A default of zero, false or an empty string, list or map is a default like any other.
    target: orchestrator
  - id: simple-1.3/3.6.10/default-type
    rule: The default of a property has the property's type.
  - id: simple-1.3/3.6.10/default-constraints
    rule: A default that a template takes meets the property's constraints.
  - id: simple-1.3/3.6.10/default-expression
    rule: Whether the default of a property can be a function.
    unsettled: The grammar has a value there, and the text allows an expression in assignments without forbidding one here.
    target: orchestrator
  - id: simple-1.3/3.6.10/status
    rule: status is one of supported, unsupported, experimental and deprecated.
  - id: simple-1.3/3.6.10/constraints
    rule: constraints is a list of constraint clauses.
  - id: simple-1.3/3.6.10/external-schema
    rule: external-schema is a string.
  - id: simple-1.3/3.6.10/reflected
    rule: Every property can be read as an attribute of the same name.
    target: orchestrator
  - id: simple-1.3/3.6.10/schema-on-scalar
    rule: Whether entry_schema on a property that is neither a list nor a map is an error.
    unsettled: The text gives it a meaning only on lists and maps, and does not forbid it elsewhere.
  - id: simple-1.3/3.6.10.6/type-kept
    rule: A refinement without a type keeps the type of the property that it refines.
  - id: simple-1.3/3.6.10.6/type-derived
    rule: The type in a refinement is the refined property's type, or derives from it.
  - id: simple-1.3/3.6.10.6/default-added
    rule: A refinement can add a default.
    target: orchestrator
  - id: simple-1.3/3.6.10.6/default-changed
    rule: A refinement can change the default, for its own type and those derived from it.
    target: orchestrator
  - id: simple-1.3/3.6.10.6/default-kept
    rule: A refinement that gives no default keeps the one that it inherits.
    target: orchestrator
  - id: simple-1.3/3.6.10.6/constraints-added
    rule: The constraints of a refinement hold as well as those that it inherits.
  - id: simple-1.3/3.6.10.6/made-required
    rule: A refinement can make an optional property required.
  - id: simple-1.3/3.6.10.6/not-made-optional
    rule: A refinement cannot make a required property optional.
  - id: simple-1.3/3.6.10.6/fixed-value
    rule: A refinement can fix the value of a property, with value or with the value alone.
    target: orchestrator
  - id: simple-1.3/3.6.10.6/fixed-type
    rule: A fixed value has the property's type.
  - id: simple-1.3/3.6.10.6/fixed-final
    rule: A fixed value cannot be changed by a further refinement or by a template.
  - id: simple-1.3/3.6.11/defined
    rule: A property assignment names a property of the template's type.
  - id: simple-1.3/3.6.11/expression
    rule: A property can be assigned the result of a function.
    target: orchestrator
  - id: simple-1.3/3.6.11/expression-type
    rule: The result of a function has the type of the property that it is assigned to.
    target: orchestrator
  - id: simple-1.3/3.6.11/expression-constraints
    rule: The result of a function meets the constraints of the property that it is assigned to.
    target: orchestrator
  - id: simple-1.3/3.6.11/expression-nested
    rule: Whether a function can stand inside a list, a map or a complex value.
    unsettled: >-
      The grammar gives a value or an expression for the whole property, while examples put functions inside values.
  - id: simple-1.3/3.6.12/keynames
    rule: An attribute definition is a map with none but its keynames; required and constraints are not among them.
  - id: simple-1.3/3.6.12/type-required
    rule: An attribute definition has a type.
  - id: simple-1.3/3.6.12/type-exists
    rule: The type of an attribute is a built-in type or a known data type.
  - id: simple-1.3/3.6.12/default-type
    rule: The default of an attribute has the attribute's type.
  - id: simple-1.3/3.6.12/status
    rule: The status of an attribute is one of those of a property.
  - id: simple-1.3/3.6.12/schemas
    rule: The entries of a list or map attribute have the type that its entry_schema gives.
  - id: simple-1.3/3.6.12/literal-default
    rule: Whether the default of an attribute can be a fixed value.
    unsettled: The section forbids hard-coded defaults, yet its grammar asks for a type-compatible value.
  - id: simple-1.3/3.6.13/defined
    rule: An attribute assignment names an attribute of the template's type.
  - id: simple-1.3/3.6.13/reflected
    rule: An attribute assignment can name a property, and then has the type of that property.
  - id: simple-1.3/3.6.13/type
    rule: The value assigned to an attribute has the attribute's type.
  - id: simple-1.3/3.6.13/extended
    rule: Whether an attribute can be assigned with a map of description and value.
    unsettled: The grammar has that notation, while the section says that an attribute assignment has no keynames.
  - id: simple-1.3/3.6.14/keynames
    rule: A parameter definition has the keynames of a property definition, and value.
  - id: simple-1.3/3.6.14/type-exists
    rule: The type of a parameter is a built-in type or a known data type.
  - id: simple-1.3/3.6.14/type-optional
    rule: A parameter need not have a type; an output without one takes that of its value.
    target: orchestrator
  - id: simple-1.3/3.6.14/required
    rule: required is a Boolean.
  - id: simple-1.3/3.6.14/required-default
    rule: "An input is required unless required is false: it is given a value if it has no default."
    target: orchestrator
  - id: simple-1.3/3.6.14/default
    rule: An input that is given no value takes its default, and one that is given a value takes that.
    target: orchestrator
  - id: simple-1.3/3.6.14/default-type
    rule: The default of a parameter has the parameter's type.
  - id: simple-1.3/3.6.14/input-type
    rule: The value given for an input has the input's type.
    target: orchestrator
  - id: simple-1.3/3.6.14/input-constraints
    rule: The value of an input meets the input's constraints.
    target: orchestrator
  - id: simple-1.3/3.6.14/value-type
    rule: The value of a parameter has the parameter's type.
  - id: simple-1.3/3.6.14/single-line
    rule: A parameter can be written as its value alone.
    target: orchestrator
  - id: simple-1.3/3.6.14/undeclared-input
    rule: Whether a value can be given for an input that is not declared.
    unsettled: The text does not say how inputs are supplied.
    target: orchestrator
  - id: simple-1.3/3.6.14/unset-input
    rule: What get_input gives for an optional input without a value.
    unsettled: The text gives no result for it.
    target: orchestrator
  - id: simple-1.3/3.6.15/grammar
    rule: An attribute mapping is a list of a keyword, perhaps a capability, an attribute, and perhaps a path into it.
  - id: simple-1.3/3.6.15/keyword
    rule: On a node the keyword of an attribute mapping is SELF; on a relationship it can also be SOURCE or TARGET.
  - id: simple-1.3/3.6.15/attribute-exists
    rule: An attribute mapping names a defined attribute.
  - id: simple-1.3/3.6.15/stored
    rule: The output of an operation is stored in the attribute that it maps to.
    untestable: It shows only when the operation runs.
    target: orchestrator
  - id: simple-1.3/3.6.16/keynames
    rule: An implementation is an artifact name, or a map with none but its keynames.
  - id: simple-1.3/3.6.16/primary
    rule: primary is an artifact name or an artifact definition.
  - id: simple-1.3/3.6.16/dependencies
    rule: dependencies is a list of artifact names or artifact definitions.
  - id: simple-1.3/3.6.16/timeout
    rule: timeout is an integer.
  - id: simple-1.3/3.6.16/operation-host
    rule: In a node type, operation_host is SELF, HOST or ORCHESTRATOR.
  - id: simple-1.3/3.6.16/relationship-host
    rule: In a relationship type, operation_host is SOURCE, TARGET or ORCHESTRATOR.
  - id: simple-1.3/3.6.17/keynames
    rule: An operation definition is an artifact name, or a map with none but its keynames.
  - id: simple-1.3/3.6.17/inputs
    rule: In a type the inputs of an operation are a map of definitions, and in a template a map of assignments.
  - id: simple-1.3/3.6.17/input-with-value
    rule: Whether an operation input that a type defines can have the keyname value.
    unsettled: The table of keynames makes it a parameter definition, and the grammar a property definition.
  - id: simple-1.3/3.6.17/input-values
    rule: A value for an operation input has the type that its definition gives.
  - id: simple-1.3/3.6.17/extra-inputs
    rule: A template can assign an operation input that no type defines.
    untestable: Accepting one proves nothing unless the operation runs.
    level: may
  - id: simple-1.3/3.6.17/outputs
    rule: outputs is a map of attribute mappings.
  - id: simple-1.3/3.6.17/template-outputs
    rule: Whether an operation in a template can have outputs.
    unsettled: The table of keynames does not limit them to types, while the grammar for templates lacks them.
  - id: simple-1.3/3.6.17/override
    rule: An implementation in a derived type overrides that of its parent.
    untestable: It shows only when the operation runs.
    target: orchestrator
  - id: simple-1.3/3.6.18/keynames
    rule: The implementation of a notification is an artifact name, or a map of primary and dependencies.
  - id: simple-1.3/3.6.19/keynames
    rule: A notification definition has none but description, implementation and outputs.
  - id: simple-1.3/3.6.19/outputs
    rule: The outputs of a notification are a map of attribute mappings.
  - id: simple-1.3/3.6.20/keynames
    rule: An interface definition with operations or notifications is a map with none but its keynames.
  - id: simple-1.3/3.6.20/type-required
    rule: An interface that a type brings in has a type.
  - id: simple-1.3/3.6.20/type-exists
    rule: The type of an interface is a known interface type.
  - id: simple-1.3/3.6.20/inputs
    rule: In a type the inputs of an interface are a map of definitions, and in a template a map of assignments.
  - id: simple-1.3/3.6.20/input-values
    rule: A value for an interface input has the type that its definition gives.
  - id: simple-1.3/3.6.20/extra-inputs
    rule: Whether a template can assign an interface input that no type defines.
    unsettled: The text allows that for the inputs of an operation, and here speaks only of inputs that are defined.
  - id: simple-1.3/3.6.20/operations
    rule: operations is a map of operation definitions.
  - id: simple-1.3/3.6.20/bare-operations
    rule: Without operations and notifications, the other names in an interface are operations.
  - id: simple-1.3/3.6.20/undeclared
    rule: Whether a template can add an interface or operation that its type lacks.
    unsettled: A template's interfaces augment those of its type, and the text does not say how far.
  - id: simple-1.3/3.6.20/overlap
    rule: Whether an operation and a notification can share a name.
    unsettled: The text says only that they should not.
  - id: simple-1.3/3.6.21/keynames
    rule: An event filter is a map with none but node, requirement and capability.
  - id: simple-1.3/3.6.21/node-required
    rule: An event filter has a node.
  - id: simple-1.3/3.6.21/node-exists
    rule: The node of an event filter is a node template or a node type.
  - id: simple-1.3/3.6.22/keynames
    rule: A trigger is a map with none but its keynames.
  - id: simple-1.3/3.6.22/event-required
    rule: A trigger has an event, or the deprecated event_type.
  - id: simple-1.3/3.6.22/event
    rule: The event is a string.
  - id: simple-1.3/3.6.22/action-required
    rule: A trigger has an action.
  - id: simple-1.3/3.6.22/action
    rule: The action is a list of activities.
  - id: simple-1.3/3.6.22/schedule
    rule: The schedule is a value of tosca.datatypes.TimeInterval.
  - id: simple-1.3/3.6.22/condition-extended
    rule: In its extended form a condition has a period that is a time, evaluations that is an integer, and a method.
  - id: simple-1.3/3.6.22/fires
    rule: A trigger's action runs when its event occurs and its condition holds.
    untestable: It shows only in a running deployment.
    target: orchestrator
  - id: simple-1.3/3.6.23/kinds
    rule: An activity is one of delegate, set_state, call_operation and inline.
  - id: simple-1.3/3.6.23/set-state
    rule: set_state names a state.
  - id: simple-1.3/3.6.23/delegate
    rule: delegate names a workflow, alone or in a map with inputs.
  - id: simple-1.3/3.6.23/call-operation
    rule: call_operation names an operation of the target as interface.operation.
  - id: simple-1.3/3.6.23/call-operation-map
    rule: In map form call_operation has an operation, and perhaps inputs.
  - id: simple-1.3/3.6.23/inline
    rule: inline names a workflow of the topology, alone or in a map with inputs.
  - id: simple-1.3/3.6.23/workflow-required
    rule: In map form, delegate and inline have a workflow.
  - id: simple-1.3/3.6.24/grammar
    rule: An assertion maps the name of an attribute to constraint clauses.
  - id: simple-1.3/3.6.24/attribute-exists
    rule: An assertion names an attribute of the entity that it is about.
  - id: simple-1.3/3.6.25/operands
    rule: and, or and not each hold a list of condition clauses.
  - id: simple-1.3/3.6.25/exclusive
    rule: One condition clause has only one of and, or and not.
  - id: simple-1.3/3.6.25/evaluated
    rule: A condition decides whether a workflow or a step runs.
    untestable: It shows only in a running deployment.
    target: orchestrator
  - id: simple-1.3/3.6.26/keynames
    rule: A precondition is a map with none but its keynames.
  - id: simple-1.3/3.6.26/target-required
    rule: A precondition has a target.
  - id: simple-1.3/3.6.26/target-exists
    rule: The target of a precondition is a node template or a group.
  - id: simple-1.3/3.6.26/target-relationship
    rule: The target_relationship of a precondition names a requirement of its target.
  - id: simple-1.3/3.6.26/condition
    rule: The condition of a precondition is a list of condition clauses.
  - id: simple-1.3/3.6.27/keynames
    rule: A step is a map with none but its keynames.
  - id: simple-1.3/3.6.27/target-required
    rule: A step has a target.
  - id: simple-1.3/3.6.27/target-exists
    rule: The target of a step is a node template or a group.
  - id: simple-1.3/3.6.27/activities-required
    rule: A step has activities.
  - id: simple-1.3/3.6.27/activities
    rule: activities is a list of activities.
  - id: simple-1.3/3.6.27/next-steps
    rule: on_success and on_failure are lists of names of steps of the workflow.
  - id: simple-1.3/3.6.27/target-relationship
    rule: target_relationship names a requirement of the target.
  - id: simple-1.3/3.6.27/operation-host
    rule: A step on a relationship has an operation_host, which is SOURCE or TARGET.
