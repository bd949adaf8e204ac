spec: tosca-2.0
sections:
  - {id: "8", title: Capabilities and Requirements, anchor: capabilities-and-requirements, no_rules: A heading.}
  - {id: "8.1", title: Capability Type, anchor: capability-type}
  - {id: "8.2", title: Capability Definition, anchor: capability-definition}
  - {id: "8.2.1", title: Capability Refinement, anchor: capability-refinement}
  - {id: "8.3", title: Capability Assignment, anchor: capability-assignment}
  - {id: "8.4", title: Requirement Definition, anchor: requirement-definition}
  - {id: "8.4.1", title: Requirement Refinement, anchor: requirement-refinement}
  - {id: "8.5", title: Requirement Assignment, anchor: requirement-assignment}
  - {id: "8.5.1", title: Supported Keynames, anchor: supported-keynames}
  - {id: "8.5.2", title: Requirement Assignment Grammar, anchor: requirement-assignment-grammar}
  - {id: "8.5.4", title: Requirement Count, anchor: requirement-count}
  - {id: "8.5.5", title: Capability Allocation, anchor: capability-allocation}
  - {id: "8.6", title: Node Filter Definition, anchor: node-filter-definition}
clauses:
  # Capability types
  - id: tosca-2.0/8.1/name
    rule: The name of a capability type is a string.
  - id: tosca-2.0/8.1/keynames
    rule: A capability type is a map with none but the common type keynames, properties, attributes, valid_source_node_types and valid_relationship_types.
  - id: tosca-2.0/8.1/properties
    rule: A capability type's properties, if present, is a map of property definitions.
  - id: tosca-2.0/8.1/attributes
    rule: A capability type's attributes, if present, is a map of attribute definitions.
  - id: tosca-2.0/8.1/properties-inherited
    rule: A derived capability type has its parent's properties, as it refines them, beside those that it adds.
  - id: tosca-2.0/8.1/attributes-inherited
    rule: A derived capability type has its parent's attributes, as it refines them, beside those that it adds.
  - id: tosca-2.0/8.1/valid-source-node-types
    rule: A capability type's valid_source_node_types, if present, is a list of strings.
  - id: tosca-2.0/8.1/valid-source-node-types-exist
    rule: Each entry of a capability type's valid_source_node_types names a node type.
  - id: tosca-2.0/8.1/valid-source-node-types-refined
    rule: Where a capability type inherits valid_source_node_types, each entry of its own list is in the inherited one or derives from an entry of it.
  - id: tosca-2.0/8.1/valid-source-node-types-enforced
    rule: A capability is targeted only from a node whose type is, or derives from, one in the capability type's own or inherited valid_source_node_types.
    target: orchestrator
  - id: tosca-2.0/8.1/valid-relationship-types
    rule: A capability type's valid_relationship_types, if present, is a list of strings.
  - id: tosca-2.0/8.1/valid-relationship-types-exist
    rule: Each entry of a capability type's valid_relationship_types names a relationship type.
  - id: tosca-2.0/8.1/valid-relationship-types-refined
    rule: Where a capability type inherits valid_relationship_types, each entry of its own list is in the inherited one or derives from an entry of it.
  - id: tosca-2.0/8.1/valid-relationship-types-enforced
    rule: A capability is targeted only by a relationship whose type is, or derives from, one in the capability type's own or inherited valid_relationship_types.
    target: orchestrator
  - id: tosca-2.0/8.1/empty-type-list
    rule: Whether a list of valid types in a capability type or capability definition may be empty.
    unsettled: The tables speak of one or more names, but no rule calls an empty list an error.

  # Capability definitions
  - id: tosca-2.0/8.2/keynames
    rule: A capability definition is a string, or a map with none but type, description, metadata, properties, attributes, valid_source_node_types and valid_relationship_types.
  - id: tosca-2.0/8.2/short-form
    rule: A capability definition that is a string defines a capability of the type so named.
  - id: tosca-2.0/8.2/name-unique
    rule: A node type defines each capability name once.
  - id: tosca-2.0/8.2/type-required
    rule: A capability definition that refines none has a type.
  - id: tosca-2.0/8.2/type
    rule: A capability definition's type is a string.
  - id: tosca-2.0/8.2/type-exists
    rule: A capability definition's type, in either form, names a capability type.
  - id: tosca-2.0/8.2/properties
    rule: A capability definition's properties, if present, is a map of property refinements.
  - id: tosca-2.0/8.2/properties-exist
    rule: A capability definition or refinement refines only properties that its capability type has.
  - id: tosca-2.0/8.2/properties-refined
    rule: A capability definition's property refinements hold for that capability and for no other of its type.
  - id: tosca-2.0/8.2/attributes
    rule: A capability definition's attributes, if present, is a map of attribute refinements.
  - id: tosca-2.0/8.2/attributes-exist
    rule: A capability definition or refinement refines only attributes that its capability type has.
  - id: tosca-2.0/8.2/valid-source-node-types
    rule: A capability definition's valid_source_node_types, if present, is a list of strings.
  - id: tosca-2.0/8.2/valid-source-node-types-exist
    rule: Each entry of a capability definition's valid_source_node_types names a node type.
  - id: tosca-2.0/8.2/valid-source-node-types-refined
    rule: Where the capability type has valid_source_node_types, each entry of a definition's or refinement's list is in the type's or derives from an entry of it.
  - id: tosca-2.0/8.2/valid-source-node-types-enforced
    rule: A capability is targeted only from a node whose type is, or derives from, one in its definition's valid_source_node_types.
    target: orchestrator
  - id: tosca-2.0/8.2/valid-relationship-types
    rule: A capability definition's valid_relationship_types, if present, is a list of strings.
  - id: tosca-2.0/8.2/valid-relationship-types-exist
    rule: Each entry of a capability definition's valid_relationship_types names a relationship type.
  - id: tosca-2.0/8.2/valid-relationship-types-refined
    rule: Where the capability type has valid_relationship_types, each entry of a definition's or refinement's list is in the type's or derives from an entry of it.
  - id: tosca-2.0/8.2/valid-relationship-types-enforced
    rule: A capability is targeted only by a relationship whose type is, or derives from, one in its definition's valid_relationship_types.
    target: orchestrator
  - id: tosca-2.0/8.2/unbounded
    rule: Without allocations, any number of relationships may target one capability.
    target: orchestrator
  - id: tosca-2.0/8.2/occurrences
    rule: Whether a capability, a requirement or a node template may still have occurrences.
    unsettled: The keyname is called deprecated, not removed, but is in no table or grammar.

  # Capability refinements
  - id: tosca-2.0/8.2.1/type-inherited
    rule: A capability refinement without a type has the type of the definition that it refines.
  - id: tosca-2.0/8.2.1/type-refined
    rule: A capability refinement's type is, or derives from, the type of the definition that it refines.
  - id: tosca-2.0/8.2.1/parent-refinements
    rule: Whether the property refinements and lists of valid types in a parent's capability definition still hold once a derived node type refines it.
    unsettled: A refinement is said to apply to the capability type and not to the parent's definition, yet definitions are inherited unless stated otherwise.

  # Capability assignments
  - id: tosca-2.0/8.3/keynames
    rule: A capability assignment is a map with none but properties, attributes and directives, leaving aside description and metadata.
  - id: tosca-2.0/8.3/definition-exists
    rule: A capability assignment names a capability of the node template's type.
  - id: tosca-2.0/8.3/properties
    rule: A capability assignment's properties, if present, is a map of property assignments.
  - id: tosca-2.0/8.3/attributes
    rule: A capability assignment's attributes, if present, is a map of attribute assignments.
  - id: tosca-2.0/8.3/assigned-values
    rule: The values in a capability assignment are those of that capability on each node of the template.
    target: orchestrator
  - id: tosca-2.0/8.3/directives
    rule: A capability assignment's directives, if present, is a list of strings.
  - id: tosca-2.0/8.3/directive-values
    rule: Each directive of a capability assignment is internal or external.
  - id: tosca-2.0/8.3/directive-internal
    rule: A capability whose assignment has directives is a target for nodes of the same service only if internal is among them.
    target: orchestrator
  - id: tosca-2.0/8.3/directive-external
    rule: A capability whose assignment has directives is a target for nodes of other services only if external is among them, and the scopes are tried in the order listed.
    target: orchestrator
    untestable: It needs a node of another running service.
  - id: tosca-2.0/8.3/directive-default
    rule: The processor chooses whether a capability with no directives is also a target for nodes of other services.
    level: may
    target: orchestrator
    untestable: It needs a node of another running service.

  # Requirement definitions
  - id: tosca-2.0/8.4/keynames
    rule: A requirement definition, unless it is a string, is a map with none but description, metadata, relationship, node, capability, node_filter and count_range.
  - id: tosca-2.0/8.4/name-unique
    rule: A node type defines each requirement name once.
  - id: tosca-2.0/8.4/capability-required
    rule: A requirement definition that refines none has a capability.
  - id: tosca-2.0/8.4/capability
    rule: A requirement definition's capability is a string.
  - id: tosca-2.0/8.4/capability-exists
    rule: A requirement definition's capability names a capability type or, only if the definition has a node, a capability of that node type.
  - id: tosca-2.0/8.4/capability-type-matched
    rule: A requirement whose definition names a capability type is fulfilled by a capability of that type or a derived one.
    target: orchestrator
  - id: tosca-2.0/8.4/capability-name-matched
    rule: A requirement whose definition names a capability of its node type is fulfilled by the capability of that name.
    target: orchestrator
  - id: tosca-2.0/8.4/node
    rule: A requirement definition's node, if present, is a string.
  - id: tosca-2.0/8.4/node-exists
    rule: A requirement definition's node names a node type.
  - id: tosca-2.0/8.4/node-has-capability
    rule: Where a requirement definition or refinement has a node type and a capability type, that node type has a capability of that type or a derived one.
  - id: tosca-2.0/8.4/node-matched
    rule: The target chosen for a requirement whose definition has a node is of that node type or a derived one.
    target: orchestrator
  - id: tosca-2.0/8.4/relationship-keynames
    rule: A requirement definition's relationship is a string, or a map with none but type, description, metadata, properties, attributes and interfaces.
  - id: tosca-2.0/8.4/relationship-type-required
    rule: A relationship definition that is a map and refines none has a type.
  - id: tosca-2.0/8.4/relationship-type
    rule: A relationship definition's type is a string.
  - id: tosca-2.0/8.4/relationship-type-exists
    rule: A relationship definition, in either form, names a relationship type.
  - id: tosca-2.0/8.4/relationship-created
    rule: Unless its assignment names another, a relationship has the type that its requirement definition gives.
    target: orchestrator
  - id: tosca-2.0/8.4/relationship-properties
    rule: A relationship definition's properties, if present, is a map of property refinements.
  - id: tosca-2.0/8.4/relationship-properties-exist
    rule: A relationship definition refines only properties that its relationship type has.
  - id: tosca-2.0/8.4/relationship-properties-refined
    rule: A relationship definition's property refinements hold for the relationships of that requirement and for no others of the type.
  - id: tosca-2.0/8.4/relationship-attributes
    rule: A relationship definition's attributes, if present, is a map of attribute refinements.
  - id: tosca-2.0/8.4/relationship-attributes-exist
    rule: A relationship definition refines only attributes that its relationship type has.
  - id: tosca-2.0/8.4/relationship-interfaces
    rule: A relationship definition's interfaces, if present, is a map of interface refinements.
  - id: tosca-2.0/8.4/relationship-interfaces-exist
    rule: A relationship definition refines only interfaces that its relationship type has.
  - id: tosca-2.0/8.4/count-range
    rule: A requirement definition's count_range, if present, is a list of two integers, of which the second may be UNBOUNDED.
  - id: tosca-2.0/8.4/count-range-default
    rule: A requirement with no count_range, own or inherited, may have any number of relationships, or none.
  - id: tosca-2.0/8.4/relationship-required
    rule: Whether a requirement definition must have a relationship.
    unsettled: The table makes the keyname mandatory, but 8.5.2 allows for a definition without it.
  - id: tosca-2.0/8.4/short-form
    rule: Whether a requirement definition may be just the name of a capability type.
    unsettled: The section has no such form, but 8.5.2 allows for a definition without a relationship, and earlier versions and the community suite use it.
  - id: tosca-2.0/8.4/count-range-bounds
    rule: Whether a count_range may be reversed, have a negative bound, or start at UNBOUNDED.
    unsettled: No rule rejects such a range, and none gives it a meaning.
  - id: tosca-2.0/8.4/relationship-compatible
    rule: Whether a requirement definition is an error when its types contradict a list of valid types.
    unsettled: The lists bind relationships; the text does not say that a definition which no template uses is checked against them.

  # Requirement refinements
  - id: tosca-2.0/8.4.1/keynames-inherited
    rule: A requirement refinement keeps the capability, node, relationship and count_range that it does not give.
  - id: tosca-2.0/8.4.1/capability-refined
    rule: Where the refined definition names a capability type, the refinement's capability is of that type or a derived one.
  - id: tosca-2.0/8.4.1/capability-name-unchanged
    rule: Where the refined definition names a capability of its node type, the refinement's capability is that same name.
  - id: tosca-2.0/8.4.1/node-refined
    rule: Where the refined definition has a node, the refinement's node is that type or a derived one.
  - id: tosca-2.0/8.4.1/relationship-refined
    rule: A requirement refinement's relationship type is, or derives from, that of the definition that it refines.
  - id: tosca-2.0/8.4.1/node-filter-added
    rule: A target satisfies the node filters of a requirement refinement and of every definition that it refines.
    target: orchestrator
  - id: tosca-2.0/8.4.1/count-range-refined
    rule: A requirement refinement's count_range lies within that of the definition that it refines.
  - id: tosca-2.0/8.4.1/relationship-refinements-kept
    rule: Whether a relationship definition's property refinements still hold once a refinement or assignment names a derived relationship type or a relationship template.
    unsettled: The text relates the two types, and says nothing of the refinements.

  # Requirement assignments
  - id: tosca-2.0/8.5/definition-exists
    rule: A requirement assignment names a requirement of the node template's type.
  - id: tosca-2.0/8.5/repeated-name
    rule: A node template may assign one requirement several times, and each assignment gives its own relationships.
    target: orchestrator
  - id: tosca-2.0/8.5/capability-ambiguous
    rule: Whether it is an error when several capabilities of the target fit an assignment.
    target: orchestrator
    unsettled: An assignment must identify its capability uniquely, yet the capability keyname is optional and may name a type.
  - id: tosca-2.0/8.5/self-target
    rule: Whether a node may fulfil its own requirement.
    target: orchestrator
    unsettled: Section 8.4 speaks of another node, but no rule excludes the source from the candidates.
  - id: tosca-2.0/8.5/candidate-choice
    rule: Which of several valid candidates becomes the target.
    target: orchestrator
    unsettled: The choice is left to the implementation.

  - id: tosca-2.0/8.5.1/keynames
    rule: A requirement assignment in long form is a map with none but node, capability, relationship, allocation, count, node_filter, directives and optional, leaving aside description and metadata; a number or Boolean is no assignment.
  - id: tosca-2.0/8.5.1/node
    rule: A requirement assignment's node, if present, is a string, or a list of two entries that starts with a string.
  - id: tosca-2.0/8.5.1/node-index
    rule: The index in a requirement assignment's node is, or evaluates to, a non-negative integer.
  - id: tosca-2.0/8.5.1/capability
    rule: A requirement assignment's capability, if present, is a string.
  - id: tosca-2.0/8.5.1/allocation
    rule: A requirement assignment's allocation, if present, is a map of property assignments.
  - id: tosca-2.0/8.5.1/count
    rule: A requirement assignment's count, if present, is or evaluates to a non-negative integer.
  - id: tosca-2.0/8.5.1/count-relationships
    rule: A requirement assignment gives as many relationships as its count says.
    target: orchestrator
  - id: tosca-2.0/8.5.1/count-default
    rule: A requirement assignment without a count gives one relationship.
    target: orchestrator
  - id: tosca-2.0/8.5.1/directives
    rule: A requirement assignment's directives, if present, is a list of strings.
  - id: tosca-2.0/8.5.1/optional
    rule: A requirement assignment's optional, if present, is a Boolean.
  - id: tosca-2.0/8.5.1/relationship-keynames
    rule: A requirement assignment's relationship is a string, or a map with none but type, properties, attributes and interfaces, leaving aside description and metadata.
  - id: tosca-2.0/8.5.1/relationship-type
    rule: A relationship assignment's type, if present, is a string.
  - id: tosca-2.0/8.5.1/relationship-type-exists
    rule: A relationship assignment's type names a relationship type.
  - id: tosca-2.0/8.5.1/relationship-properties
    rule: A relationship assignment's properties, if present, is a map of property assignments.
  - id: tosca-2.0/8.5.1/relationship-attributes
    rule: A relationship assignment's attributes, if present, is a map of attribute assignments.
  - id: tosca-2.0/8.5.1/relationship-interfaces
    rule: A relationship assignment's interfaces, if present, is a map of interface assignments.
  - id: tosca-2.0/8.5.1/relationship-values
    rule: The relationships of an assignment have the type and values that its relationship keyname gives.
    target: orchestrator

  - id: tosca-2.0/8.5.2/short-form
    rule: A requirement assignment that is a string names a node template.
  - id: tosca-2.0/8.5.2/node-exists
    rule: A requirement assignment's node names a node template or a node type; with an index, it names a node template.
  - id: tosca-2.0/8.5.2/node-template-compatible
    rule: Where the requirement definition has a node, the node template that an assignment names is of that type or a derived one.
  - id: tosca-2.0/8.5.2/node-type-compatible
    rule: Where the requirement definition has a node, the node type that an assignment names is that type or a derived one.
  - id: tosca-2.0/8.5.2/node-has-capability
    rule: The node template or node type that an assignment names has a capability that fits the requirement.
    target: orchestrator
  - id: tosca-2.0/8.5.2/node-template-matched
    rule: An assignment that names a node template, in either form, targets a node made from that template.
    target: orchestrator
  - id: tosca-2.0/8.5.2/node-index-matched
    rule: An assignment with an index targets the node of that index, counted from 0, and has no candidate if the template has no such node.
    target: orchestrator
  - id: tosca-2.0/8.5.2/node-type-matched
    rule: An assignment that names a node type targets a node of that type or a derived one.
    target: orchestrator
  - id: tosca-2.0/8.5.2/capability-exists
    rule: Where the target's node type is known, an assignment's capability names a capability type or a capability of that node type.
  - id: tosca-2.0/8.5.2/capability-name-compatible
    rule: Where the requirement definition names a capability type, the capability that an assignment names is of that type or a derived one.
  - id: tosca-2.0/8.5.2/capability-type-compatible
    rule: Where the requirement definition names a capability type, the capability type that an assignment names is that type or a derived one.
  - id: tosca-2.0/8.5.2/capability-name-unchanged
    rule: Where the requirement definition names a capability of its node type, an assignment's capability is that same name, and neither another name nor a type.
  - id: tosca-2.0/8.5.2/capability-name-matched
    rule: An assignment that names a capability targets the capability of that name.
    target: orchestrator
  - id: tosca-2.0/8.5.2/capability-type-matched
    rule: An assignment that names a capability type targets a capability of that type or a derived one.
    target: orchestrator
  - id: tosca-2.0/8.5.2/relationship-exists
    rule: An assignment's relationship that is a string names a relationship type or a relationship template.
  - id: tosca-2.0/8.5.2/relationship-type-first
    rule: A relationship name that is both a type's and a template's means the type.
  - id: tosca-2.0/8.5.2/relationship-type-compatible
    rule: The relationship type that an assignment names is, or derives from, that of the requirement definition.
  - id: tosca-2.0/8.5.2/relationship-template-compatible
    rule: The relationship template that an assignment names has the requirement definition's relationship type or a derived one.
  - id: tosca-2.0/8.5.2/filter-added
    rule: An assignment's node filter applies in addition to that of the requirement definition.
    target: orchestrator
  - id: tosca-2.0/8.5.2/directive-values
    rule: Each directive of a requirement assignment is internal or external.
  - id: tosca-2.0/8.5.2/directive-internal
    rule: An assignment with directives is fulfilled by a node of the same service if, and only if, internal is among them.
    target: orchestrator
  - id: tosca-2.0/8.5.2/directive-external
    rule: An assignment with the external directive may be fulfilled by a node of another service, and the scopes are tried in the order listed.
    target: orchestrator
    untestable: It needs a node of another running service.
  - id: tosca-2.0/8.5.2/mandatory-fulfilled
    rule: An assignment is not optional unless it says so, and resolving fails if one that is not optional has no valid target.
    target: orchestrator
  - id: tosca-2.0/8.5.2/optional-unfulfilled
    rule: An optional assignment with no valid target gives no relationship, and is no error.
    target: orchestrator
  - id: tosca-2.0/8.5.2/optional-fulfilled
    rule: An optional assignment is fulfilled if it can be.
    level: should
    target: orchestrator
  - id: tosca-2.0/8.5.2/optional-last
    rule: Optional assignments are fulfilled only after the mandatory ones of all nodes.
    level: should
    target: orchestrator
  - id: tosca-2.0/8.5.2/directive-default
    rule: Whether an assignment with no directives and no named node template is fulfilled by a node of the same service.
    target: orchestrator
    unsettled: The default scope is left to the implementation, and an implicit assignment always has the default.
  - id: tosca-2.0/8.5.2/short-form-index
    rule: Whether the short form of an assignment may be a list of a node template and an index.
    unsettled: The grammar takes only a template's name, but the examples of 14.3.4 and 14.3.6 use the list.
  - id: tosca-2.0/8.5.2/node-name-clash
    rule: What an assignment's node means when a node template and a node type both have that name.
    unsettled: The text gives an order of look-up for relationship, but none for node.
  - id: tosca-2.0/8.5.2/capability-name-clash
    rule: What capability means when a capability of the target and a capability type both have that name.
    unsettled: The text gives an order of look-up for relationship, but none for capability.

  # Counts
  - id: tosca-2.0/8.5.4/count-sum-maximum
    rule: The counts of a node template's assignments of one requirement, optional or not, add up to no more than the upper bound of its count_range.
  - id: tosca-2.0/8.5.4/count-sum-minimum
    rule: If a node template assigns a requirement, the counts of the assignments that are not optional add up to at least the lower bound of its count_range.
  - id: tosca-2.0/8.5.4/implicit-assignment
    rule: A requirement with no assignment gets an implicit mandatory one if, and only if, its lower bound is above zero.
    target: orchestrator
  - id: tosca-2.0/8.5.4/implicit-keynames
    rule: An implicit assignment has the capability, node, relationship and node filter of its requirement definition.
    target: orchestrator
  - id: tosca-2.0/8.5.4/implicit-count
    rule: The count of an implicit assignment is the lower bound of the count_range.
    target: orchestrator
  - id: tosca-2.0/8.5.4/selected-node-counts
    rule: Whether the count rules apply to a node template under select.
    unsettled: The rules name no exception, but 7.2.1 has the requirements of such a template ignored.

  # Allocation
  - id: tosca-2.0/8.5.5/capacity
    rule: A capability is a valid target only if, for each property allocated, the new allocation and those already made add up to no more than its value.
    target: orchestrator
  - id: tosca-2.0/8.5.5/property-exists
    rule: An allocation names a property of the target capability.
    target: orchestrator
  - id: tosca-2.0/8.5.5/property-type
    rule: An allocated property is an integer, a float or a scalar.
    target: orchestrator
  - id: tosca-2.0/8.5.5/amount-type
    rule: An allocated amount is a value of the property's type.
    target: orchestrator
  - id: tosca-2.0/8.5.5/amount-edges
    rule: What becomes of a negative allocation, or of one from a property that has no value.
    target: orchestrator
    unsettled: The rule on sums covers neither.
  - id: tosca-2.0/8.5.5/placement-search
    rule: Whether a processor must undo an earlier choice of target so that a later allocation fits.
    target: orchestrator
    unsettled: Each allocation is tested against those already made, and the choice among candidates is free.

  # Node filters
  - id: tosca-2.0/8.6/condition
    rule: A node filter, in a node template, a requirement definition or a requirement assignment, is a condition clause.
  - id: tosca-2.0/8.6/condition-result
    rule: A node filter evaluates to a Boolean.
    target: orchestrator
  - id: tosca-2.0/8.6/assignment-filter
    rule: A candidate is a valid target only if the node filter of the requirement assignment is true for it.
    target: orchestrator
  - id: tosca-2.0/8.6/definition-filter
    rule: A candidate is a valid target only if the node filter of the requirement definition is true for it.
    target: orchestrator
  - id: tosca-2.0/8.6/named-target-verified
    rule: Node filters also hold for the node template that an assignment names.
    target: orchestrator
  - id: tosca-2.0/8.6/self-is-relationship
    rule: In the node filter of a requirement definition, SELF is the relationship that would join the source to the candidate.
    target: orchestrator
  - id: tosca-2.0/8.6/select-filter
    rule: Under select, the node chosen has the template's type and satisfies its node filter, in which SELF is that node.
    target: orchestrator
    untestable: It needs a node of another running service.
  - id: tosca-2.0/8.6/self-in-assignment
    rule: What SELF is in the node filter of a requirement assignment.
    target: orchestrator
    unsettled: This section makes it the relationship, while 10.3 makes it a node everywhere but in a requirement definition.
  - id: tosca-2.0/8.6/literal-condition
    rule: Whether a node filter may be a plain true or false.
    unsettled: A condition clause is a Boolean expression, and the text does not say whether a constant counts as one.
  - id: tosca-2.0/8.6/missing-property
    rule: Whether a filter that reads a property which a candidate lacks excludes the candidate or is an error.
    target: orchestrator
    unsettled: The text covers only filters that evaluate to true or false.
