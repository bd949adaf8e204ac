spec: tosca-2.0
sections:
  - {id: "15", title: Substitution, anchor: substitution, no_rules: An introduction.}
  - {id: "15.1", title: Substitution Mapping, anchor: substitution-mapping}
  - {id: "15.2", title: Property Mapping, anchor: property-mapping}
  - {id: "15.3", title: Attribute Mapping, anchor: attribute-mapping}
  - {id: "15.4", title: Capability Mapping, anchor: capability-mapping}
  - {id: "15.5", title: Requirement Mapping, anchor: requirement-mapping}
  - {id: "15.5.1", title: Mapping Multiple Requirements with the Same Name, anchor: mapping-multiple-requirements-with-the-same-name, no_rules: Examples of 15.5.}
  - {id: "15.5.2", title: Mapping a Requirement Multiple Times, anchor: mapping-a-requirement-multiple-times, no_rules: Examples of 15.5.}
  - {id: "15.5.3", title: Requirement Mapping and Selectable Nodes, anchor: requirement-mapping-and-selectable-nodes, no_rules: Examples of 15.5.}
  - {id: "15.5.4", title: Requirement Mapping Rules, anchor: requirement-mapping-rules}
  - {id: "15.5.5", title: Handling UNBOUNDED Requirement Count Ranges, anchor: handling-unbounded-requirement-count-ranges, no_rules: Examples of 15.5.}
  - {id: "15.6", title: Interface Mapping, anchor: interface-mapping}
clauses:
  - id: tosca-2.0/15.1/keynames
    rule: >-
      Substitution mappings are a map with no keynames of its own but node_type, substitution_filter, properties, attributes,
      capabilities, requirements and interfaces.
  - id: tosca-2.0/15.1/node-type-required
    rule: Substitution mappings have a node_type.
  - id: tosca-2.0/15.1/node-type
    rule: The node_type of substitution mappings is a string.
  - id: tosca-2.0/15.1/node-type-exists
    rule: The node_type of substitution mappings names a node type.
  - id: tosca-2.0/15.1/substitution-filter
    rule: A substitution_filter, if present, is a condition clause, not a list of them or other plain data.
  - id: tosca-2.0/15.1/properties
    rule: The properties of substitution mappings, if present, is a map.
  - id: tosca-2.0/15.1/attributes
    rule: The attributes of substitution mappings, if present, is a map.
  - id: tosca-2.0/15.1/capabilities
    rule: The capabilities of substitution mappings, if present, is a map.
  - id: tosca-2.0/15.1/requirements
    rule: The requirements of substitution mappings, if present, is a list of maps of one entry each.
  - id: tosca-2.0/15.1/interfaces
    rule: The interfaces of substitution mappings, if present, is a map.
  - id: tosca-2.0/15.1/valid-alone
    rule: >-
      The node templates of a substituting template have values for their required properties, whatever the substituted node has.
      A value missing there breaks this clause.
  - id: tosca-2.0/15.1/singular-keyname
    rule: Whether the section may be spelt substitution_mapping.
    unsettled: The table of 6.9.1 and every example have the plural, but this chapter's prose has the singular.
  - id: tosca-2.0/15.1/candidate
    rule: A template substitutes only for nodes of its node_type for which its substitution_filter is true.
    target: orchestrator
    untestable: The protocol cannot offer a processor a substituting template.
  - id: tosca-2.0/15.1/choice
    rule: Which of several matching templates substitutes for a node.
    target: orchestrator
    untestable: The text does not fix the choice, and the protocol cannot offer a processor a substituting template.
  - id: tosca-2.0/15.1/topology-only
    rule: Capability and requirement mappings pass on no property or attribute values.
    target: orchestrator
    untestable: The protocol cannot offer a processor a substituting template.

  - id: tosca-2.0/15.2/key
    rule: >-
      The key of a property mapping is a property's name, a list of CAPABILITY, a capability and a property, or a list of
      RELATIONSHIP, a requirement, an optional index and a property.
  - id: tosca-2.0/15.2/property-exists
    rule: A mapped property is one of the substituted node type, or of the capability or relationship that the key names.
  - id: tosca-2.0/15.2/capability-exists
    rule: The capability in the key of a property mapping is one of the substituted node type.
  - id: tosca-2.0/15.2/requirement-exists
    rule: The requirement in the key of a property mapping is one of the substituted node type.
  - id: tosca-2.0/15.2/index
    rule: The index in the key of a property mapping is an integer from 0, or ALL.
  - id: tosca-2.0/15.2/input
    rule: The value of a property mapping is a string.
  - id: tosca-2.0/15.2/input-exists
    rule: The value of a property mapping names an input of the service template.
  - id: tosca-2.0/15.2/type-compatible
    rule: A mapped property has the type of its input.
  - id: tosca-2.0/15.2/all-is-list
    rule: A property mapped with the index ALL goes to an input that is a list of the property's type.
  - id: tosca-2.0/15.2/required-input-mapped
    rule: Each required input of a substituting template has a default or a property mapping.
  - id: tosca-2.0/15.2/derived-type
    rule: Whether a property and its input may have types of which one derives from the other.
    unsettled: The text asks for compatible types, and then for the declared type.
  - id: tosca-2.0/15.2/optional-property
    rule: Whether an optional property may be the only source of a required input.
    unsettled: The mapping that the text asks for is there, but it may bring no value.
  - id: tosca-2.0/15.2/index-range
    rule: Whether a mapping's index may lie beyond the requirement's count_range.
    unsettled: No such relationship can exist, but no rule rejects the mapping.
  - id: tosca-2.0/15.2/value-passed
    rule: An input receives the value of its mapped property, from the first relationship where the index is omitted.
    target: orchestrator
    untestable: The protocol cannot offer a processor a substituting template.

  - id: tosca-2.0/15.3/key
    rule: >-
      The key of an attribute mapping is an attribute's name, a list of CAPABILITY, a capability and an attribute, or a list of
      RELATIONSHIP, a requirement, an optional index and an attribute.
  - id: tosca-2.0/15.3/attribute-exists
    rule: A mapped attribute is one of the substituted node type, or of the capability or relationship that the key names.
  - id: tosca-2.0/15.3/capability-exists
    rule: The capability in the key of an attribute mapping is one of the substituted node type.
  - id: tosca-2.0/15.3/requirement-exists
    rule: The requirement in the key of an attribute mapping is one of the substituted node type.
  - id: tosca-2.0/15.3/index
    rule: The index in the key of an attribute mapping is an integer from 0, or ALL.
  - id: tosca-2.0/15.3/output
    rule: The value of an attribute mapping is a string.
  - id: tosca-2.0/15.3/output-exists
    rule: The value of an attribute mapping names an output of the service template.
  - id: tosca-2.0/15.3/type-compatible
    rule: A mapped output has the type of its attribute.
  - id: tosca-2.0/15.3/all-is-list
    rule: An attribute mapped with the index ALL comes from an output that is a list of the attribute's type.
  - id: tosca-2.0/15.3/derived-type
    rule: Whether an output and its attribute may have types of which one derives from the other.
    unsettled: The text asks for compatible types, and then for the declared type.
  - id: tosca-2.0/15.3/reflected-property
    rule: Whether an output may be mapped onto the attribute that reflects a property.
    unsettled: Every property has such an attribute (9.6), but this section asks for an attribute definition.
  - id: tosca-2.0/15.3/value-passed
    rule: An attribute receives the value of its mapped output, on the first relationship where the index is omitted.
    target: orchestrator
    untestable: The protocol cannot offer a processor a substituting template.

  - id: tosca-2.0/15.4/form
    rule: The value of a capability mapping is a list of two strings.
  - id: tosca-2.0/15.4/capability-exists
    rule: The key of a capability mapping names a capability of the substituted node type.
  - id: tosca-2.0/15.4/node-exists
    rule: The first entry of a capability mapping names a node template.
  - id: tosca-2.0/15.4/node-capability-exists
    rule: The second entry of a capability mapping names a capability of that node template.
  - id: tosca-2.0/15.4/types
    rule: How the types of two mapped capabilities have to be related.
    unsettled: No rule relates them, although one stands in for the other.
  - id: tosca-2.0/15.4/all-mapped
    rule: Whether every capability of the substituted node type has to be mapped.
    unsettled: No rule asks for it, although a relationship to an unmapped one would reach nothing.
  - id: tosca-2.0/15.4/stitched
    rule: A relationship to a mapped capability of the substituted node reaches the capability that it is mapped to.
    target: orchestrator
    untestable: The protocol cannot offer a processor a substituting template.

  - id: tosca-2.0/15.5/form
    rule: A requirement is mapped to a pair of a node template and a requirement, to a node template's name, or to a list of these.
  - id: tosca-2.0/15.5/requirement-exists
    rule: The key of a requirement mapping names a requirement of the substituted node type.
  - id: tosca-2.0/15.5/node-exists
    rule: Each node that a requirement mapping names is a node template of the service template.
  - id: tosca-2.0/15.5/node-requirement-exists
    rule: The second entry of a pair names a requirement of the node template in the first.
  - id: tosca-2.0/15.5/node-selectable
    rule: A node template that a requirement mapping names without a requirement has the select directive.
  - id: tosca-2.0/15.5/counted-key
    rule: Whether the key of a requirement mapping may be a list of the name and a count or UNBOUNDED.
    unsettled: Examples and a note use such keys, but no grammar has them.
  - id: tosca-2.0/15.5/after-unbounded
    rule: Whether a mapping may follow one of the same requirement whose count is UNBOUNDED.
    unsettled: The sentence that seems to forbid it has a double negative.
  - id: tosca-2.0/15.5/two-names
    rule: Whether a list of two names is a node template and its requirement, or two selectable node templates.
    unsettled: Both notations are the same YAML.
  - id: tosca-2.0/15.5/single-mapping
    rule: Whether a requirement's only mapping covers all of its assignments or one.
    unsettled: This section says all, and 15.5.4 explains such a mapping as covering one.
  - id: tosca-2.0/15.5/types
    rule: How the capability, relationship and node types of two mapped requirements have to be related.
    unsettled: No rule relates them, although both get the same target.
  - id: tosca-2.0/15.5/target-passed
    rule: The target of a mapped requirement becomes the target of each requirement, or the selectable node, that it is mapped to.
    target: orchestrator
    untestable: The protocol cannot offer a processor a substituting template.
  - id: tosca-2.0/15.5/mapped-in-order
    rule: Several mappings of one requirement take its assignments one each, in order.
    target: orchestrator
    untestable: The protocol cannot offer a processor a substituting template.

  - id: tosca-2.0/15.5.4/onto-dangling
    rule: A requirement is not mapped onto one whose assignments all name their target node templates.
  - id: tosca-2.0/15.5.4/mandatory-within-lower-bound
    rule: Whether a template is refused for more mappings onto mandatory requirements than the lower bound of the count_range.
    unsettled: >-
      The second rule forbids them, but does not say how they are counted or whether that happens before a node is substituted,
      and the community suite accepts the example that this section calls invalid.
  - id: tosca-2.0/15.5.4/upper-bound
    rule: Whether more mappings than the upper bound of the count_range are an error.
    unsettled: The third rule forbids them, and then says that the excess can be ignored.
  - id: tosca-2.0/15.5.4/fan-out-count
    rule: Whether one mapping onto two mandatory requirements counts once or twice against the lower bound.
    unsettled: The second rule can be read either way, and the example of 15.5.2 is valid only if it counts once.
  - id: tosca-2.0/15.5.4/onto-unassigned
    rule: Whether a requirement may be mapped onto one that has no assignment and a lower bound of 0.
    unsettled: The examples do so, but the first rule asks for a dangling requirement and 8.5.4 creates none.
  - id: tosca-2.0/15.5.4/mandatory-first
    rule: Mappings onto mandatory requirements are performed before the others, whatever their order.
    target: orchestrator
    untestable: The protocol cannot offer a processor a substituting template.

  - id: tosca-2.0/15.6/form
    rule: An interface mapping is a map of operation names to strings.
  - id: tosca-2.0/15.6/interface-exists
    rule: The key of an interface mapping names an interface of the substituted node type.
  - id: tosca-2.0/15.6/operation-exists
    rule: A mapped operation is one that the interface's type defines or inherits.
  - id: tosca-2.0/15.6/workflow-exists
    rule: An operation is mapped to a workflow of the service template.
  - id: tosca-2.0/15.6/notification
    rule: Whether and how a notification is mapped.
    unsettled: 7.2.1 and 15.1 speak of mapping notifications, but the grammar has operations only.
  - id: tosca-2.0/15.6/workflow-run
    rule: Calling a mapped operation on the substituted node runs its workflow.
    target: orchestrator
    untestable: No case runs a workflow, and the protocol cannot offer a processor a substituting template.
