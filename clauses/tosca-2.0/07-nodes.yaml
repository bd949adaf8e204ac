spec: tosca-2.0
sections:
  - {id: "7", title: Nodes and Relationships, anchor: nodes-and-relationships, no_rules: A heading.}
  - {id: "7.1", title: Node Type, anchor: node-type}
  - {id: "7.2", title: Node Template, anchor: node-template}
  - {id: "7.2.1", title: Node Template Directives, anchor: node-template-directives}
  - {id: "7.3", title: Relationship Type, anchor: relationship-type}
  - {id: "7.4", title: Relationship Template, anchor: relationship-template}
clauses:
  # Node types
  - id: tosca-2.0/7.1/keynames
    rule: A node type is a map with none but the common type keynames, properties, attributes, capabilities, requirements, interfaces and artifacts.
  - id: tosca-2.0/7.1/properties
    rule: A node type's properties, if present, is a map of property definitions.
  - id: tosca-2.0/7.1/attributes
    rule: A node type's attributes, if present, is a map of attribute definitions.
  - id: tosca-2.0/7.1/capabilities
    rule: A node type's capabilities, if present, is a map of capability definitions.
  - id: tosca-2.0/7.1/requirements
    rule: A node type's requirements, if present, is a list whose entries each map one name to a requirement definition.
  - id: tosca-2.0/7.1/interfaces
    rule: A node type's interfaces, if present, is a map of interface definitions.
  - id: tosca-2.0/7.1/artifacts
    rule: A node type's artifacts, if present, is a map of artifact definitions.
  - id: tosca-2.0/7.1/requirements-order
    rule: A node type's requirements are resolved in the order in which it lists them.
    level: should
    target: orchestrator
  - id: tosca-2.0/7.1/properties-inherited
    rule: A derived node type has its parent's properties, as it refines them, beside those that it adds.
  - id: tosca-2.0/7.1/attributes-inherited
    rule: A derived node type has its parent's attributes, as it refines them, beside those that it adds.
  - id: tosca-2.0/7.1/capabilities-inherited
    rule: A derived node type has its parent's capabilities beside those that it adds.
  - id: tosca-2.0/7.1/requirements-inherited
    rule: A derived node type has its parent's requirements beside those that it adds.
  - id: tosca-2.0/7.1/interfaces-inherited
    rule: A derived node type has its parent's interfaces beside those that it adds.
  - id: tosca-2.0/7.1/artifacts-inherited
    rule: A derived node type has its parent's artifacts beside those that it adds.

  # Node templates
  - id: tosca-2.0/7.2/keynames
    rule: A node template is a map with none but type, description, metadata, directives, properties, attributes, requirements, capabilities, interfaces, artifacts, count, node_filter and copy.
  - id: tosca-2.0/7.2/type-required
    rule: A node template that is not a copy has a type.
  - id: tosca-2.0/7.2/type
    rule: A node template's type is a string.
  - id: tosca-2.0/7.2/type-exists
    rule: A node template's type names a node type.
  - id: tosca-2.0/7.2/directives
    rule: A node template's directives, if present, is a list of strings.
  - id: tosca-2.0/7.2/directive-values
    rule: Each directive of a node template is create, select or substitute.
  - id: tosca-2.0/7.2/properties
    rule: A node template's properties, if present, is a map of property assignments.
  - id: tosca-2.0/7.2/attributes
    rule: A node template's attributes, if present, is a map of attribute assignments.
  - id: tosca-2.0/7.2/requirements
    rule: A node template's requirements, if present, is a list whose entries each map one name to a requirement assignment.
  - id: tosca-2.0/7.2/capabilities
    rule: A node template's capabilities, if present, is a map of capability assignments.
  - id: tosca-2.0/7.2/interfaces
    rule: A node template's interfaces, if present, is a map of interface assignments.
  - id: tosca-2.0/7.2/artifacts
    rule: A node template's artifacts, if present, is a map of artifact definitions.
  - id: tosca-2.0/7.2/count
    rule: A node template's count, if present and not a function call, is a non-negative integer.
  - id: tosca-2.0/7.2/copy
    rule: A node template's copy, if present, is a string.
  - id: tosca-2.0/7.2/copy-exists
    rule: A node template's copy names a node template.
  - id: tosca-2.0/7.2/copy-not-chained
    rule: The node template that copy names does not itself use copy.
  - id: tosca-2.0/7.2/copy-values
    rule: A node template with copy takes from its source every keyname that it does not give itself.
  - id: tosca-2.0/7.2/copy-type
    rule: Whether a node template with copy may leave out its type, or give another than its source's.
    unsettled: The table makes type mandatory, but copy brings in all keynames of the source.
  - id: tosca-2.0/7.2/copy-merge
    rule: What a node template with copy gets for a keyname that both it and its source give.
    unsettled: The text does not say which value wins, nor whether maps and lists are merged or replaced.

  # Directives
  - id: tosca-2.0/7.2.1/create
    rule: Under create, which is the default directive, the node is made from its template with the values assigned there.
    target: orchestrator
  - id: tosca-2.0/7.2.1/directive-order
    rule: Directives are tried in order, so a node that can be neither selected nor substituted is created if create follows.
    target: orchestrator
  - id: tosca-2.0/7.2.1/select
    rule: Under select, a node of another service joins the graph unchanged, under the template's name, and can be a target.
    target: orchestrator
    untestable: It needs a node of another running service.
  - id: tosca-2.0/7.2.1/select-by-type
    rule: Without a node filter, select chooses by node type alone.
    target: orchestrator
    untestable: It needs a node of another running service.
  - id: tosca-2.0/7.2.1/substitute
    rule: Under substitute, the node joins the graph with its assigned properties and relationships, and a service made from a substituting template gives it its behaviour.
    target: orchestrator
    untestable: The text does not say how substituting templates become known to a processor, and their behaviour shows only in a deployment.
  - id: tosca-2.0/7.2.1/select-scope
    rule: Whether select may choose a node of the same service.
    target: orchestrator
    unsettled: This section takes the node from another service; 4.2.2 allows the local graph too.
  - id: tosca-2.0/7.2.1/select-ignored-keynames
    rule: Whether the assignments of a node template under select are checked.
    unsettled: The resolver ignores them, and the text does not say whether the parser does.
  - id: tosca-2.0/7.2.1/filter-without-select
    rule: Whether a node template may have a node filter without the select directive.
    unsettled: The text discourages it, and neither calls it an error nor gives it a meaning.
  - id: tosca-2.0/7.2.1/directives-exhausted
    rule: Whether resolving fails when none of a node template's directives can be carried out.
    target: orchestrator
    unsettled: The text gives the order of the attempts, but no outcome for when the last one fails.

  # Relationship types
  - id: tosca-2.0/7.3/name
    rule: The name of a relationship type is a string.
  - id: tosca-2.0/7.3/keynames
    rule: A relationship type is a map with none but the common type keynames, properties, attributes, interfaces, valid_capability_types, valid_target_node_types and valid_source_node_types.
  - id: tosca-2.0/7.3/properties
    rule: A relationship type's properties, if present, is a map of property definitions.
  - id: tosca-2.0/7.3/attributes
    rule: A relationship type's attributes, if present, is a map of attribute definitions.
  - id: tosca-2.0/7.3/interfaces
    rule: A relationship type's interfaces, if present, is a map of interface definitions.
  - id: tosca-2.0/7.3/properties-inherited
    rule: A derived relationship type has its parent's properties, as it refines them, beside those that it adds.
  - id: tosca-2.0/7.3/attributes-inherited
    rule: A derived relationship type has its parent's attributes, as it refines them, beside those that it adds.
  - id: tosca-2.0/7.3/interfaces-inherited
    rule: A derived relationship type has its parent's interfaces beside those that it adds.
  - id: tosca-2.0/7.3/valid-capability-types
    rule: A relationship type's valid_capability_types, if present, is a list of strings.
  - id: tosca-2.0/7.3/valid-capability-types-exist
    rule: Each entry of a relationship type's valid_capability_types names a capability type.
  - id: tosca-2.0/7.3/valid-capability-types-refined
    rule: Where a relationship type inherits valid_capability_types, each entry of its own list is in the inherited one or derives from an entry of it.
  - id: tosca-2.0/7.3/valid-capability-types-enforced
    rule: A relationship targets only a capability whose type is, or derives from, one in its type's own or inherited valid_capability_types.
    target: orchestrator
  - id: tosca-2.0/7.3/valid-target-node-types
    rule: A relationship type's valid_target_node_types, if present, is a list of strings.
  - id: tosca-2.0/7.3/valid-target-node-types-exist
    rule: Each entry of a relationship type's valid_target_node_types names a node type.
  - id: tosca-2.0/7.3/valid-target-node-types-refined
    rule: Where a relationship type inherits valid_target_node_types, each entry of its own list is in the inherited one or derives from an entry of it.
  - id: tosca-2.0/7.3/valid-target-node-types-enforced
    rule: A relationship targets only a node whose type is, or derives from, one in its type's own or inherited valid_target_node_types.
    target: orchestrator
  - id: tosca-2.0/7.3/valid-source-node-types
    rule: A relationship type's valid_source_node_types, if present, is a list of strings.
  - id: tosca-2.0/7.3/valid-source-node-types-exist
    rule: Each entry of a relationship type's valid_source_node_types names a node type.
  - id: tosca-2.0/7.3/valid-source-node-types-refined
    rule: Where a relationship type inherits valid_source_node_types, each entry of its own list is in the inherited one or derives from an entry of it.
  - id: tosca-2.0/7.3/valid-source-node-types-enforced
    rule: A relationship starts only at a node whose type is, or derives from, one in its type's own or inherited valid_source_node_types.
    target: orchestrator
  - id: tosca-2.0/7.3/empty-type-list
    rule: Whether a relationship type's list of valid types may be empty.
    unsettled: The table speaks of one or more names, but no rule calls an empty list an error.

  # Relationship templates
  - id: tosca-2.0/7.4/keynames
    rule: A relationship template is a map with none but type, description, metadata, properties, attributes, interfaces and copy.
  - id: tosca-2.0/7.4/type-required
    rule: A relationship template that is not a copy has a type.
  - id: tosca-2.0/7.4/type
    rule: A relationship template's type is a string.
  - id: tosca-2.0/7.4/type-exists
    rule: A relationship template's type names a relationship type.
  - id: tosca-2.0/7.4/properties
    rule: A relationship template's properties, if present, is a map of property assignments.
  - id: tosca-2.0/7.4/attributes
    rule: A relationship template's attributes, if present, is a map of attribute assignments.
  - id: tosca-2.0/7.4/interfaces
    rule: A relationship template's interfaces, if present, is a map of interface assignments.
  - id: tosca-2.0/7.4/template-values
    rule: Each relationship made from a relationship template has that template's type and values.
    target: orchestrator
  - id: tosca-2.0/7.4/copy
    rule: A relationship template's copy, if present, is a string.
  - id: tosca-2.0/7.4/copy-exists
    rule: A relationship template's copy names a relationship template.
  - id: tosca-2.0/7.4/copy-not-chained
    rule: The relationship template that copy names does not itself use copy.
  - id: tosca-2.0/7.4/copy-values
    rule: A relationship template with copy takes from its source every keyname that it does not give itself.
  - id: tosca-2.0/7.4/copy-type
    rule: Whether a relationship template with copy may leave out its type, or give another than its source's.
    unsettled: The table makes type mandatory, but copy brings in all keynames of the source.
  - id: tosca-2.0/7.4/copy-merge
    rule: What a relationship template with copy gets for a keyname that both it and its source give.
    unsettled: The text does not say whether maps are merged or replaced.
