spec: tosca-2.0
sections:
  - {id: "10", title: TOSCA Functions, anchor: tosca-functions, no_rules: A heading.}
  - {id: "10.1", title: Function Syntax, anchor: function-syntax}
  - {id: "10.2", title: TOSCA Built-In Functions, anchor: tosca-built-in-functions, no_rules: A heading.}
  - {id: "10.2.1", title: Representation Graph Query Functions, anchor: representation-graph-query-functions, no_rules: A heading.}
  - {id: "10.2.1.1", title: "$get_input", anchor: get_input}
  - {id: "10.2.1.2", title: "$get_property", anchor: get_property}
  - {id: "10.2.1.3", title: "$get_attribute", anchor: get_attribute}
  - {id: "10.2.1.4", title: "$get_artifact", anchor: get_artifact}
  - {id: "10.2.1.5", title: "$value", anchor: value}
  - {id: "10.2.1.6", title: "$node_index", anchor: node_index}
  - {id: "10.2.1.7", title: "$relationship_index", anchor: relationship_index}
  - {id: "10.2.1.8", title: "$available_allocation", anchor: available_allocation}
  - {id: "10.3", title: TOSCA Path, anchor: tosca-path}
  - {id: "10.4", title: Function Definitions, anchor: function-definitions}
clauses:
  # Function syntax
  - id: tosca-2.0/10.1/map-call
    rule: A map whose only key starts with a single $ calls the function of that name, with the key's value as arguments.
    target: orchestrator
  - id: tosca-2.0/10.1/string-call
    rule: A string that starts with a single $ and is not a map key calls that function without arguments, quoted or not.
    target: orchestrator
  - id: tosca-2.0/10.1/only-key
    rule: In a value, a key that starts with a single $ is the only key of its map.
  - id: tosca-2.0/10.1/name-without-dollar
    rule: The name under which a function is defined holds no $.
  - id: tosca-2.0/10.1/escaped-string
    rule: A string value that starts with $$ is no call, and stands for itself without its first $.
    target: orchestrator
  - id: tosca-2.0/10.1/escaped-key
    rule: A map key that starts with $$ is no call, and stands for itself without its first $.
    target: orchestrator
  - id: tosca-2.0/10.1/inner-dollar
    rule: A string that does not start with $ is left as it is, whatever $ signs it holds.
    target: orchestrator
  - id: tosca-2.0/10.1/call-as-value
    rule: A call may give the value of a property, attribute or parameter.
    target: orchestrator
  - id: tosca-2.0/10.1/call-within-value
    rule: A call may give a list entry, a map entry or a property of a complex value, at any depth.
    target: orchestrator
  - id: tosca-2.0/10.1/nested-call
    rule: A call among the arguments of another is evaluated, and its result is the argument.
    target: orchestrator
  - id: tosca-2.0/10.1/call-as-keyname-value
    rule: Whether a call may give the value of a keyname whose table names a plain type, such as required or type.
    unsettled: The section allows a call for any keyname, but the tables give plain types and calls are evaluated at runtime.
  - id: tosca-2.0/10.1/call-as-key
    rule: Whether a call may give a key of a map.
    unsettled: The section shows calls as keys, while 9.1.3.2 wants every key to be a string.
  - id: tosca-2.0/10.1/name-suffix
    rule: Whether a second $ and a suffix may follow the name in a call.
    unsettled: The section offers the suffix to tell keys apart, and also bans $ from function names.
  - id: tosca-2.0/10.1/bare-argument
    rule: Whether a built-in function of one argument takes it without a list around it.
    unsettled: Each grammar but that of $get_input shows a list, while this section lets the key's value be any data.
  - id: tosca-2.0/10.1/lone-dollar
    rule: Whether a string that is just $ is an error or stands for itself.
    unsettled: It starts with $, but has no second character and names no function.
  - id: tosca-2.0/10.1/supplied-values
    rule: Whether a string that starts with $ is a call or an escape when it is supplied as an input.
    unsettled: The algorithm is given for parsing TOSCA files, and the form of supplied inputs is not defined.

  # $get_input
  - id: tosca-2.0/10.2.1.1/input-value
    rule: $get_input with the name of one of the service template's inputs gives that input's value.
    target: orchestrator
  - id: tosca-2.0/10.2.1.1/list-form
    rule: $get_input with a list that holds only a name gives the whole value of that input.
    target: orchestrator
  - id: tosca-2.0/10.2.1.1/nested-name
    rule: A string after the input's name selects that property of a complex value, or that entry of a map.
    target: orchestrator
  - id: tosca-2.0/10.2.1.1/nested-index
    rule: An integer after the input's name selects that entry of a list, counting from 0.
    target: orchestrator
  - id: tosca-2.0/10.2.1.1/argument-count
    rule: $get_input takes at least the name of an input.
    target: orchestrator
  - id: tosca-2.0/10.2.1.1/argument-types
    rule: The first argument of $get_input is a string, and each further one is a string or a non-negative integer.
    target: orchestrator
  - id: tosca-2.0/10.2.1.1/input-exists
    rule: $get_input names a declared input.
    target: orchestrator
  - id: tosca-2.0/10.2.1.1/nested-exists
    rule: Each further argument of $get_input fits the value that it enters, as a defined property of a complex value, a key of a map or an index of a list.
    target: orchestrator
  - id: tosca-2.0/10.2.1.1/missing-entry
    rule: What $get_input gives for an index beyond a list's end, or a key that a map lacks.
    unsettled: The section names neither an error nor a result.
  - id: tosca-2.0/10.2.1.1/unset-input
    rule: What $get_input gives for an optional input that has no value.
    unsettled: The section names neither an error nor a result.
  - id: tosca-2.0/10.2.1.1/workflow-input
    rule: Whether $get_input inside a workflow reads that workflow's inputs.
    unsettled: The section speaks only of the service template's inputs, and no other function reads a workflow's.

  # $get_property
  - id: tosca-2.0/10.2.1.2/property-value
    rule: $get_property gives the value of the named property of the entity that its path reaches.
    target: orchestrator
  - id: tosca-2.0/10.2.1.2/nested-value
    rule: Names and indexes after the property's name select a part of its value.
    target: orchestrator
  - id: tosca-2.0/10.2.1.2/argument-count
    rule: $get_property takes a list of at least a path and a property name.
    target: orchestrator
  - id: tosca-2.0/10.2.1.2/argument-types
    rule: Each argument of $get_property is a string or an integer, and the first argument and the property's name are strings.
    target: orchestrator
  - id: tosca-2.0/10.2.1.2/property-exists
    rule: $get_property names a property that is defined for the entity which its path reaches. An attribute is not one.
    target: orchestrator
  - id: tosca-2.0/10.2.1.2/nested-exists
    rule: Each argument after the property's name fits the value that it enters, as a defined property of a complex value, a key of a map or an index of a list.
    target: orchestrator
  - id: tosca-2.0/10.2.1.2/missing-entry
    rule: What $get_property gives for an index outside a list, or a key that a map lacks.
    unsettled: The section names neither an error nor a result.
  - id: tosca-2.0/10.2.1.2/unset-property
    rule: What $get_property gives for an optional property that has no value.
    unsettled: The section names neither an error nor a result.
  - id: tosca-2.0/10.2.1.2/circular
    rule: Whether a property whose value depends on itself makes a template invalid.
    unsettled: It has no value, but no rule speaks of cycles or says when they are found.

  # $get_attribute
  - id: tosca-2.0/10.2.1.3/attribute-value
    rule: $get_attribute gives the value of the named attribute of the entity that its path reaches.
    target: orchestrator
  - id: tosca-2.0/10.2.1.3/nested-value
    rule: Names and indexes after the attribute's name select a part of its value.
    target: orchestrator
  - id: tosca-2.0/10.2.1.3/argument-count
    rule: $get_attribute takes a list of at least a path and an attribute name.
    target: orchestrator
  - id: tosca-2.0/10.2.1.3/argument-types
    rule: Each argument of $get_attribute is a string or an integer, and the first argument and the attribute's name are strings.
    target: orchestrator
  - id: tosca-2.0/10.2.1.3/attribute-exists
    rule: $get_attribute names an attribute or a property that is defined for the entity which its path reaches.
    target: orchestrator
  - id: tosca-2.0/10.2.1.3/nested-exists
    rule: Each argument after the attribute's name fits the value that it enters, as a defined property of a complex value, a key of a map or an index of a list.
    target: orchestrator
  - id: tosca-2.0/10.2.1.3/current-value
    rule: Once an operation has changed an attribute, $get_attribute gives the new value and $get_property the configured one.
    target: orchestrator
    untestable: Only a running deployment changes an attribute.
  - id: tosca-2.0/10.2.1.3/unset-attribute
    rule: What $get_attribute gives for an attribute that has no value yet.
    unsettled: The section names neither an error nor a result.

  # $get_artifact
  - id: tosca-2.0/10.2.1.4/argument-count
    rule: $get_artifact takes a list of a path and an artifact name, with nothing after them.
    target: orchestrator
  - id: tosca-2.0/10.2.1.4/argument-types
    rule: Each argument of $get_artifact is a string or an integer, and the first argument and the artifact's name are strings.
    target: orchestrator
  - id: tosca-2.0/10.2.1.4/node-path
    rule: The path of $get_artifact ends at a node.
    target: orchestrator
  - id: tosca-2.0/10.2.1.4/artifact-exists
    rule: $get_artifact names an artifact of the node that its path reaches, defined by its template or its type.
    target: orchestrator
  - id: tosca-2.0/10.2.1.4/location
    rule: The form of the location that $get_artifact gives.
    unsettled: The orchestrator may offer the artifact at any local or remote address.

  # $value
  - id: tosca-2.0/10.2.1.5/result
    rule: $value without arguments gives the value that the enclosing validation clause applies to.
    target: orchestrator
  - id: tosca-2.0/10.2.1.5/nested-value
    rule: Names and indexes given to $value select a part of the value.
    target: orchestrator
  - id: tosca-2.0/10.2.1.5/argument-types
    rule: Each argument of $value is a string or an integer.
    target: orchestrator
  - id: tosca-2.0/10.2.1.5/nested-exists
    rule: Each argument of $value fits the value that it enters, as a defined property of a complex value, a key of a map or an index of a list.
    target: orchestrator
  - id: tosca-2.0/10.2.1.5/validation-only
    rule: Whether $value is an error outside a validation clause.
    unsettled: The section says where the function is used, and names neither an error nor a result elsewhere.

  # $node_index and $relationship_index
  - id: tosca-2.0/10.2.1.6/result
    rule: $node_index gives the position of the current node among those made from its template, counting from 0.
    target: orchestrator
  - id: tosca-2.0/10.2.1.6/single-node
    rule: $node_index is 0 in the node of a template without a count.
    target: orchestrator
  - id: tosca-2.0/10.2.1.6/argument-count
    rule: $node_index takes no argument.
    target: orchestrator
  - id: tosca-2.0/10.2.1.6/map-form
    rule: Whether $node_index may be written as a map with an empty list or null.
    unsettled: 10.1 lets any call be a map, but this section's grammar has only the string.
  - id: tosca-2.0/10.2.1.6/outside-node
    rule: Whether $node_index is an error where there is no current node.
    unsettled: The section only discourages it.
  - id: tosca-2.0/10.2.1.7/result
    rule: $relationship_index gives the position of the current relationship among those made from its node's requirement, counting from 0.
    target: orchestrator
  - id: tosca-2.0/10.2.1.7/argument-count
    rule: $relationship_index takes no argument.
    target: orchestrator
  - id: tosca-2.0/10.2.1.7/map-form
    rule: Whether $relationship_index may be written as a map with an empty list or null.
    unsettled: 10.1 lets any call be a map, but this section's grammar has only the string.
  - id: tosca-2.0/10.2.1.7/outside-relationship
    rule: Whether $relationship_index is an error where there is no current relationship.
    unsettled: The section only discourages it.
  - id: tosca-2.0/10.2.1.7/assignment-order
    rule: Whether the relationships of several assignments of one requirement are numbered in the order written.
    unsettled: Each has an index of its own, but no rule says which.

  # $available_allocation
  - id: tosca-2.0/10.2.1.8/result
    rule: $available_allocation gives a capability property's value less what the incoming relationships have allocated from it.
    target: orchestrator
  - id: tosca-2.0/10.2.1.8/argument-count
    rule: $available_allocation takes a list of a path and a property name, with nothing after them.
    target: orchestrator
  - id: tosca-2.0/10.2.1.8/argument-types
    rule: Each argument of $available_allocation is a string or an integer, and the first argument and the property's name are strings.
    target: orchestrator
  - id: tosca-2.0/10.2.1.8/capability-path
    rule: The path of $available_allocation ends at a capability.
    target: orchestrator
  - id: tosca-2.0/10.2.1.8/property-exists
    rule: $available_allocation names a property of that capability.
    target: orchestrator
  - id: tosca-2.0/10.2.1.8/property-allocatable
    rule: The property that $available_allocation names is an integer, a float or a scalar.
    target: orchestrator

  # TOSCA Path
  - id: tosca-2.0/10.3/node-index
    rule: An integer after a node template's name selects that node of the template, counting from 0.
    target: orchestrator
  - id: tosca-2.0/10.3/index-default
    rule: Where a path omits an index, it is 0.
    target: orchestrator
  - id: tosca-2.0/10.3/self-node
    rule: In a node type or node template, outside its requirements, SELF is the current node.
    target: orchestrator
  - id: tosca-2.0/10.3/self-relationship
    rule: In a requirement definition, SELF is the current relationship.
    target: orchestrator
  - id: tosca-2.0/10.3/node-capability
    rule: From a node, CAPABILITY and a name lead to that capability of the node.
    target: orchestrator
  - id: tosca-2.0/10.3/outgoing-relationship
    rule: From a node, RELATIONSHIP and a requirement's name lead to a relationship made from that requirement.
    target: orchestrator
  - id: tosca-2.0/10.3/relationship-index
    rule: An integer after a requirement's name selects that one of its relationships, counting from 0.
    target: orchestrator
  - id: tosca-2.0/10.3/source
    rule: From a relationship, SOURCE leads to its source node.
    target: orchestrator
  - id: tosca-2.0/10.3/target
    rule: From a relationship, TARGET leads to its target node.
    target: orchestrator
  - id: tosca-2.0/10.3/target-capability
    rule: From a relationship, CAPABILITY without a name leads to the capability that it targets.
    target: orchestrator
  - id: tosca-2.0/10.3/incoming-relationship
    rule: From a capability, RELATIONSHIP and an index lead to a relationship that targets that capability.
    target: orchestrator
  - id: tosca-2.0/10.3/all
    rule: With ALL as an index, the rest of the path is followed from every choice, and the results form a list.
    target: orchestrator
  - id: tosca-2.0/10.3/all-merged
    rule: With ALL more than once in a path, the results form a single list.
    target: orchestrator
  - id: tosca-2.0/10.3/node-exists
    rule: A path that does not start with SELF starts with the name of a node template.
    target: orchestrator
  - id: tosca-2.0/10.3/requirement-exists
    rule: From a node, the name after RELATIONSHIP is that of one of the node's requirements.
    target: orchestrator
  - id: tosca-2.0/10.3/capability-exists
    rule: From a node, the name after CAPABILITY is that of one of the node's capabilities.
    target: orchestrator
  - id: tosca-2.0/10.3/keyword-order
    rule: SELF stands only first, SOURCE and TARGET only after a relationship, RELATIONSHIP only after a node or a capability, CAPABILITY only after a node or a relationship, and ALL only as an index.
    target: orchestrator
  - id: tosca-2.0/10.3/index-non-negative
    rule: An integer index in a path is not negative.
    target: orchestrator
  - id: tosca-2.0/10.3/argument-after-path
    rule: In a function that takes a path, the argument after the path is not a number.
    target: file
    untestable: The built-in functions comply, and a signature cannot say that a custom function takes a path.
  - id: tosca-2.0/10.3/relationship-start
    rule: Whether a path may start with the name of a relationship template.
    unsettled: The grammar has no such start, but 10.2.1.2 and 10.2.1.3 offer it.
  - id: tosca-2.0/10.3/incoming-order
    rule: Which of a capability's incoming relationships has which index.
    unsettled: The section leaves their order and grouping to the implementation.
  - id: tosca-2.0/10.3/all-order
    rule: Whether the list that ALL gives is in the order of the indexes.
    unsettled: The section asks for a list and names no order.
  - id: tosca-2.0/10.3/self-in-relationship
    rule: Whether SELF is the relationship in a relationship type, a relationship template or a requirement assignment's values.
    unsettled: This section makes it a relationship only in a requirement definition; 10.2.1.2 makes it the entity that holds the call.
  - id: tosca-2.0/10.3/self-elsewhere
    rule: What SELF is in an output, a group, a policy or a capability.
    unsettled: SELF is defined only as a node or a relationship.
  - id: tosca-2.0/10.3/keyword-as-name
    rule: How a path reads a name that is also one of its keywords.
    unsettled: No rule reserves the keywords or says which reading wins.
  - id: tosca-2.0/10.3/index-out-of-range
    rule: What a path gives when an index selects nothing.
    unsettled: The section names neither an error nor a result.
  - id: tosca-2.0/10.3/all-of-nothing
    rule: Whether ALL over no node or relationship gives an empty list or an error.
    unsettled: The section does not cover it.

  # Function definitions
  - id: tosca-2.0/10.4/keynames
    rule: A function definition is a map with no keynames but signatures, description and metadata.
  - id: tosca-2.0/10.4/signatures-required
    rule: A function definition has signatures.
  - id: tosca-2.0/10.4/signatures
    rule: signatures is a collection of signature definitions, never a string, number or Boolean.
  - id: tosca-2.0/10.4/signatures-not-empty
    rule: signatures holds at least one signature.
  - id: tosca-2.0/10.4/signature-keynames
    rule: A signature is a map with none but its keynames, and none of them is mandatory.
  - id: tosca-2.0/10.4/arguments
    rule: arguments, if present, is a list of schema definitions, each a type name or a map.
  - id: tosca-2.0/10.4/optional_arguments
    rule: optional_arguments, if present, is a list of schema definitions, each a type name or a map.
  - id: tosca-2.0/10.4/variadic
    rule: variadic, if present, is a Boolean.
  - id: tosca-2.0/10.4/result
    rule: result, if present, is one schema definition, a type name or a map.
  - id: tosca-2.0/10.4/implementation
    rule: A signature's implementation, if present, is written as an operation's is, as a string or a map.
  - id: tosca-2.0/10.4/name-unique
    rule: Imports do not bring two files' definitions of one function name into the same namespace.
  - id: tosca-2.0/10.4/namespaced-call
    rule: A function imported into a namespace is called as $NAMESPACE:NAME.
    target: orchestrator
    untestable: A call of an undefined name is allowed too, so only running an implementation shows which function was found.
  - id: tosca-2.0/10.4/first-signature
    rule: A call uses the implementation of the first signature that it matches.
    target: orchestrator
    untestable: It shows only when an implementation runs.
  - id: tosca-2.0/10.4/preconfigured
    rule: For a signature without an implementation, the processor supplies one.
    target: orchestrator
    untestable: Which functions a processor supplies is its own choice.
  - id: tosca-2.0/10.4/call-argument-count
    rule: Whether parsing refuses a call with more or fewer arguments than arguments, optional_arguments and variadic allow.
    unsettled: Signatures make a check at design time possible, but no rule demands one.
  - id: tosca-2.0/10.4/call-argument-types
    rule: Whether parsing refuses a call whose arguments have the types of no signature.
    unsettled: Signatures make a check at design time possible, but no rule demands one.
  - id: tosca-2.0/10.4/call-argument-validation
    rule: Whether an argument's validation clause takes part in matching a signature.
    unsettled: The section does not say what matching is.
  - id: tosca-2.0/10.4/call-result-type
    rule: Whether parsing refuses a call whose declared result does not fit the place where it stands.
    unsettled: Signatures make a check at design time possible, but no rule demands one.
  - id: tosca-2.0/10.4/undefined-function
    rule: Whether a call of a function that is neither built in nor defined is accepted.
    unsettled: A file may rely on a function that the orchestrator supplies, and no processor has to supply any.
  - id: tosca-2.0/10.4/signatures-as-map
    rule: Whether signatures may be a map.
    unsettled: The table says a map; the grammar and every example have a list.
  - id: tosca-2.0/10.4/in-service-template
    rule: Whether a service template may have functions, to define functions or refine those of the file.
    unsettled: This section describes it, but the service template's table in 6.9.1 has no such keyname.
  - id: tosca-2.0/10.4/refinement
    rule: Whether a service template's refinement is held to changing only implementations, and how it skips a signature.
    unsettled: The rules rest on a keyname that 6.9.1 lacks, and the empty element could be null or an empty map.
  - id: tosca-2.0/10.4/built-in-name
    rule: Whether a definition with a built-in function's name replaces it, adds to it or is an error.
    unsettled: An example defines union, and no rule covers it.
  - id: tosca-2.0/10.4/implementation-path
    rule: Whether a string as a signature's implementation may be a file path.
    unsettled: The examples give paths, while 11.8 wants the name of an artifact.
