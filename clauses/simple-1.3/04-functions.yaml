spec: simple-1.3
sections:
  - {id: "4", title: TOSCA functions, anchor: _Toc26969452, no_rules: A heading.}
  - {id: "4.1", title: Reserved Function Keywords, anchor: _Toc26969453}
  - {id: "4.2", title: Environment Variable Conventions, anchor: _Toc26969454}
  - {id: "4.3", title: Intrinsic functions, anchor: _Toc26969455, no_rules: A heading.}
  - {id: "4.3.1", title: concat, anchor: _Toc454458585}
  - {id: "4.3.2", title: join, anchor: _Toc454458586}
  - {id: "4.3.3", title: token, anchor: _Toc26969455}
  - {id: "4.4", title: Property functions, anchor: _Toc26969456, no_rules: A heading.}
  - {id: "4.4.1", title: get_input, anchor: _Toc454458588}
  - {id: "4.4.2", title: get_property, anchor: _Toc454458589}
  - {id: "4.5", title: Attribute functions, anchor: _Toc26969457, no_rules: A heading.}
  - {id: "4.5.1", title: get_attribute, anchor: _Toc454458591}
  - {id: "4.6", title: Operation functions, anchor: _Toc26969458, no_rules: A heading.}
  - {id: "4.6.1", title: get_operation_output, anchor: DEFN_FUNCTION_GET_OPERATION_OUTPUT}
  - {id: "4.7", title: Navigation functions, anchor: _Toc26969459, no_rules: A heading.}
  - {id: "4.7.1", title: get_nodes_of_type, anchor: _Toc454458595}
  - {id: "4.8", title: Artifact functions, anchor: _Toc26969460, no_rules: A heading.}
  - {id: "4.8.1", title: get_artifact, anchor: _Toc454458597}
  - {id: "4.9", title: Context-based Entity names (global), anchor: _Toc26969461, no_rules: Left to future versions.}
clauses:
  - id: simple-1.3/4.1/self
    rule: SELF is the node or relationship template that holds the function.
    target: orchestrator
  - id: simple-1.3/4.1/self-context
    rule: SELF is used only within a node or relationship template.
    target: orchestrator
  - id: simple-1.3/4.1/source
    rule: SOURCE is the node at the source of the relationship that holds the function.
    target: orchestrator
  - id: simple-1.3/4.1/target
    rule: TARGET is the node at the target of the relationship that holds the function.
    target: orchestrator
  - id: simple-1.3/4.1/relationship-context
    rule: SOURCE and TARGET are used only within a relationship.
    target: orchestrator
  - id: simple-1.3/4.1/host
    rule: HOST is the node that hosts the one that holds the function.
    target: orchestrator
  - id: simple-1.3/4.1/host-chain
    rule: HOST searches up the chain of HostedOn relationships, and takes the nearest node that has the property.
    target: orchestrator
  - id: simple-1.3/4.1/host-context
    rule: HOST is used only within a node template.
    target: orchestrator
  - id: simple-1.3/4.2/variables
    rule: An implementation on a relationship is told its sources and targets in environment variables.
    untestable: It shows only when an operation runs.
    target: orchestrator
  - id: simple-1.3/4.3.1/result
    rule: concat gives its strings one after another.
    target: orchestrator
  - id: simple-1.3/4.3.1/arguments
    rule: The argument of concat is a list of strings.
    target: orchestrator
  - id: simple-1.3/4.3.1/expressions
    rule: An argument of concat can be a function that gives a string.
    target: orchestrator
  - id: simple-1.3/4.3.1/numbers
    rule: Whether concat takes a number.
    unsettled: Its arguments are strings, but the example passes a port.
    target: orchestrator
  - id: simple-1.3/4.3.1/single
    rule: Whether concat takes a single string.
    unsettled: The text says both two or more and one or more.
    target: orchestrator
  - id: simple-1.3/4.3.2/result
    rule: join gives the strings of a list with the delimiter between them.
    target: orchestrator
  - id: simple-1.3/4.3.2/no-delimiter
    rule: Without a delimiter, join puts nothing between the strings.
    target: orchestrator
  - id: simple-1.3/4.3.2/arguments
    rule: join takes a list of strings, and perhaps a delimiter that is a string.
    target: orchestrator
  - id: simple-1.3/4.3.2/expressions
    rule: The list that join takes, or an entry of it, can be the result of a function.
    target: orchestrator
  - id: simple-1.3/4.3.2/numbers
    rule: Whether join takes a number in its list.
    unsettled: The entries are strings, but an example has an integer.
    target: orchestrator
  - id: simple-1.3/4.3.3/result
    rule: token gives the substring at an index, counted from 0, of a string split at the token character.
    target: orchestrator
  - id: simple-1.3/4.3.3/argument-count
    rule: token takes three arguments.
    target: orchestrator
  - id: simple-1.3/4.3.3/argument-types
    rule: The arguments of token are two strings and an integer.
    target: orchestrator
  - id: simple-1.3/4.3.3/expressions
    rule: The string that token splits can be the result of a function.
    target: orchestrator
  - id: simple-1.3/4.3.3/several-characters
    rule: Whether several token characters each separate, or only together.
    unsettled: The text speaks of one or more characters that separate substrings.
    target: orchestrator
  - id: simple-1.3/4.3.3/out-of-range
    rule: What token gives for an index beyond the last substring.
    unsettled: The text does not say.
    target: orchestrator
  - id: simple-1.3/4.4.1/result
    rule: get_input gives the value of the named input.
    target: orchestrator
  - id: simple-1.3/4.4.1/input-exists
    rule: get_input names an input of the topology.
    target: orchestrator
  - id: simple-1.3/4.4.1/arguments
    rule: The argument of get_input is a name, or a list that starts with one.
    target: orchestrator
  - id: simple-1.3/4.4.1/path
    rule: Further arguments of get_input lead into the value, by the name of a property or by an index into a list.
    target: orchestrator
  - id: simple-1.3/4.4.1/path-exists
    rule: A name in the path of get_input is a property of the complex type that it leads into.
    target: orchestrator
  - id: simple-1.3/4.4.2/result
    rule: get_property gives the value of the named property of the named node template.
    target: orchestrator
  - id: simple-1.3/4.4.2/arguments
    rule: The argument of get_property is a list of at least an entity and a property.
    target: orchestrator
  - id: simple-1.3/4.4.2/entity-exists
    rule: get_property names a template of the topology, or a keyword.
    target: orchestrator
  - id: simple-1.3/4.4.2/property-exists
    rule: get_property names a property of the entity.
    target: orchestrator
  - id: simple-1.3/4.4.2/chained
    rule: get_property gives the value of a property that is itself the result of a function.
    target: orchestrator
  - id: simple-1.3/4.4.2/capability
    rule: With the name of a capability, get_property gives a property of that capability.
    target: orchestrator
  - id: simple-1.3/4.4.2/requirement
    rule: With the name of a requirement, get_property gives a property from the requirement's target.
    target: orchestrator
  - id: simple-1.3/4.4.2/relationship
    rule: get_property can name a relationship template.
    target: orchestrator
  - id: simple-1.3/4.4.2/path
    rule: Further arguments of get_property lead into the value, by the name of a property or by an index into a list.
    target: orchestrator
  - id: simple-1.3/4.4.2/path-exists
    rule: A name in the path of get_property is a property of the complex type that it leads into.
    target: orchestrator
  - id: simple-1.3/4.4.2/first-index
    rule: Whether a list index in the path of get_input, get_property or get_attribute counts from 0 or from 1.
    unsettled: The text says where the index of token starts, and not where these do.
    target: orchestrator
  - id: simple-1.3/4.4.2/map-key
    rule: Whether the path of get_input, get_property or get_attribute can hold the key of a map.
    unsettled: These paths are given for complex values and lists; only the path of an attribute mapping names maps too.
    target: orchestrator
  - id: simple-1.3/4.4.2/requirement-owner
    rule: Whether a property or attribute reached through a requirement is the target node's or its capability's.
    unsettled: The text says only that the requirement contains the property.
    target: orchestrator
  - id: simple-1.3/4.4.2/unset
    rule: What get_property gives for an optional property without a value.
    unsettled: The text gives no result for it.
    target: orchestrator
  - id: simple-1.3/4.4.2/cycle
    rule: What happens when properties get their values from each other.
    unsettled: The text does not say.
    target: orchestrator
  - id: simple-1.3/4.5.1/result
    rule: get_attribute gives the value of the named attribute of the named node.
    target: orchestrator
  - id: simple-1.3/4.5.1/arguments
    rule: The argument of get_attribute is a list of at least an entity and an attribute.
    target: orchestrator
  - id: simple-1.3/4.5.1/entity-exists
    rule: get_attribute names a template of the topology, or a keyword.
    target: orchestrator
  - id: simple-1.3/4.5.1/attribute-exists
    rule: get_attribute names an attribute or a property of the entity.
    target: orchestrator
  - id: simple-1.3/4.5.1/capability
    rule: With the name of a capability, get_attribute gives an attribute of that capability.
    target: orchestrator
  - id: simple-1.3/4.5.1/path
    rule: Further arguments of get_attribute lead into the value, by name or by index.
    target: orchestrator
  - id: simple-1.3/4.6.1/arguments
    rule: get_operation_output takes an entity, an interface, an operation and the name of an output.
    target: orchestrator
  - id: simple-1.3/4.6.1/names-exist
    rule: The entity, interface and operation of get_operation_output exist.
    target: orchestrator
  - id: simple-1.3/4.6.1/result
    rule: get_operation_output gives a value that the operation exported.
    untestable: It shows only after the operation has run.
    target: orchestrator
  - id: simple-1.3/4.7.1/argument
    rule: The argument of get_nodes_of_type is the name of a node type.
    target: orchestrator
  - id: simple-1.3/4.7.1/result
    rule: get_nodes_of_type gives the instances of the node type.
    untestable: The text gives no form for a node instance as a value.
    target: orchestrator
  - id: simple-1.3/4.7.1/unknown-type
    rule: Whether naming a node type that is not defined is an error.
    unsettled: The function searches a running application, where it could as well find nothing.
    target: orchestrator
  - id: simple-1.3/4.8.1/arguments
    rule: get_artifact takes an entity and an artifact, then perhaps a location and a Boolean.
    target: orchestrator
  - id: simple-1.3/4.8.1/names-exist
    rule: The entity and the artifact of get_artifact exist.
    target: orchestrator
  - id: simple-1.3/4.8.1/result
    rule: get_artifact gives a place from which an operation can read the artifact.
    untestable: The place is the orchestrator's choice, made when the operation runs.
    target: orchestrator
