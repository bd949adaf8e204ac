spec: simple-1.3
sections:
  - {id: "3.7", title: Type-specific definitions, anchor: _Toc26969448, no_rules: A heading.}
  - {id: "3.7.1", title: Entity Type Schema, anchor: _Toc454458552}
  - {id: "3.7.2", title: Capability definition, anchor: DEFN_ELEMENT_CAPABILITY_DEFN}
  - {id: "3.7.3", title: Requirement definition, anchor: DEFN_ELEMENT_REQUIREMENT_DEF}
  - {id: "3.7.4", title: Artifact Type, anchor: DEFN_ENTITY_ARTIFACT_TYPE}
  - {id: "3.7.5", title: Interface Type, anchor: DEFN_ENTITY_INTERFACE_TYPE}
  - {id: "3.7.6", title: Data Type, anchor: DEFN_ENTITY_DATA_TYPE}
  - {id: "3.7.7", title: Capability Type, anchor: DEFN_ENTITY_CAPABILITY_TYPE}
  - {id: "3.7.8", title: Requirement Type, anchor: _Toc454458559, no_rules: Explains why the profile has no requirement types.}
  - {id: "3.7.9", title: Node Type, anchor: DEFN_ENTITY_NODE_TYPE}
  - {id: "3.7.10", title: Relationship Type, anchor: DEFN_ENTITY_RELATIONSHIP_TYPE}
  - {id: "3.7.11", title: Group Type, anchor: DEFN_ENTITY_GROUP_TYPE}
  - {id: "3.7.12", title: Policy Type, anchor: DEFN_ENTITY_POLICY_TYPE}
clauses:
  - id: simple-1.3/3.7.1/derived-from
    rule: derived_from is the name of one type.
  - id: simple-1.3/3.7.1/version
    rule: The version of a type is a TOSCA version.
  - id: simple-1.3/3.7.1/no-cycle
    rule: A type is not its own ancestor.
  - id: simple-1.3/3.7.1/no-new-base
    rule: No new base type is derived from the Entity Type.
    untestable: The Entity Type has no name that a file could write.
    target: file
  - id: simple-1.3/3.7.2/keynames
    rule: A capability definition is a type name, or a map with none but its keynames.
  - id: simple-1.3/3.7.2/type-required
    rule: A capability definition has a type.
  - id: simple-1.3/3.7.2/type-exists
    rule: The type of a capability is a known capability type.
  - id: simple-1.3/3.7.2/valid-source-types
    rule: valid_source_types is a list of names of known node types.
  - id: simple-1.3/3.7.2/valid-source
    rule: Only a node of one of the definition's valid_source_types relates to the capability.
    target: orchestrator
  - id: simple-1.3/3.7.2/valid-source-compatible
    rule: Which valid_source_types of a definition are compatible with those of its capability type.
    unsettled: They have to derive from the same parent, which tosca.nodes.Root may be for any two node types.
  - id: simple-1.3/3.7.2/refinement
    rule: Whether a capability definition can give a property of its type another type.
    unsettled: The rules of refinement speak of derived types alone.
  - id: simple-1.3/3.7.2/occurrences
    rule: The occurrences of a capability are a range.
  - id: simple-1.3/3.7.2/occurrences-upper
    rule: A capability takes no more relationships than its occurrences allow, and any number by default.
    target: orchestrator
  - id: simple-1.3/3.7.2/properties
    rule: A capability definition can refine the properties of its type, for its node type alone.
    target: orchestrator
  - id: simple-1.3/3.7.2/property-values
    rule: Whether a capability definition can give a property a bare value.
    unsettled: Its properties are definitions, but a refinement may be written as a value alone.
  - id: simple-1.3/3.7.3/keynames
    rule: A requirement definition is a capability type name, or a map with none but its keynames.
  - id: simple-1.3/3.7.3/capability-required
    rule: A requirement definition has a capability.
  - id: simple-1.3/3.7.3/capability-exists
    rule: The capability of a requirement definition is a known capability type.
  - id: simple-1.3/3.7.3/node-exists
    rule: The node of a requirement definition is a known node type.
  - id: simple-1.3/3.7.3/relationship-exists
    rule: The relationship of a requirement definition is a known relationship type.
  - id: simple-1.3/3.7.3/relationship-map
    rule: The relationship can be a map with none but type and interfaces.
  - id: simple-1.3/3.7.3/relationship-without-type
    rule: Whether a relationship in map form can leave out its type.
    unsettled: The table of keynames marks it as required, and describes it as optional.
  - id: simple-1.3/3.7.3/occurrences
    rule: The occurrences of a requirement are a range.
  - id: simple-1.3/3.7.3/unique
    rule: A node type defines each requirement name once.
  - id: simple-1.3/3.7.3/target-capability
    rule: The target of a requirement has a capability of the required type, or of a type derived from it.
    target: orchestrator
  - id: simple-1.3/3.7.3/target-node
    rule: The target of a requirement is of the definition's node type, or of a type derived from it.
    target: orchestrator
  - id: simple-1.3/3.7.3/relationship-type
    rule: Fulfilling a requirement makes a relationship of the definition's relationship type.
    target: orchestrator
  - id: simple-1.3/3.7.3/occurrences-upper
    rule: A requirement is assigned no more often than its occurrences allow, which is once by default.
  - id: simple-1.3/3.7.3/optional
    rule: A requirement whose occurrences start at 0 can be left without a target.
    target: orchestrator
  - id: simple-1.3/3.7.3/unassigned
    rule: Whether a mandatory requirement that a template does not assign is an error.
    unsettled: An orchestrator may fulfil it at run time, and the text does not say from which nodes.
    target: orchestrator
  - id: simple-1.3/3.7.3/node-filter
    rule: Whether a requirement definition can have a node_filter.
    unsettled: The prose offers one, but the keynames and the grammar do not have it.
  - id: simple-1.3/3.7.3/description
    rule: Whether a requirement definition can have a description.
    unsettled: It is not among the keynames, but the normative LoadBalancer type uses one.
  - id: simple-1.3/3.7.4/keynames
    rule: An artifact type is a map with none but its keynames.
  - id: simple-1.3/3.7.4/parent-exists
    rule: An artifact type derives from a known artifact type.
  - id: simple-1.3/3.7.4/mime-type
    rule: mime_type is a string.
  - id: simple-1.3/3.7.4/file-ext
    rule: file_ext is a list of strings.
  - id: simple-1.3/3.7.4/properties
    rule: properties is a map of property definitions.
  - id: simple-1.3/3.7.5/keynames
    rule: An interface type with operations or notifications is a map with none but its keynames.
  - id: simple-1.3/3.7.5/parent-exists
    rule: An interface type derives from a known interface type.
  - id: simple-1.3/3.7.5/inputs
    rule: inputs is a map of property definitions.
  - id: simple-1.3/3.7.5/operations
    rule: operations is a map of operation definitions.
  - id: simple-1.3/3.7.5/notifications
    rule: notifications is a map of notification definitions.
  - id: simple-1.3/3.7.5/inherited
    rule: An interface type has the inputs and operations of its ancestors.
  - id: simple-1.3/3.7.5/no-implementation
    rule: An interface type gives no implementation for an operation or a notification.
  - id: simple-1.3/3.7.5/inputs-reserved
    rule: No operation is named inputs.
  - id: simple-1.3/3.7.5/bare-operations
    rule: Without operations and notifications, the other names in an interface type are operations.
  - id: simple-1.3/3.7.6/keynames
    rule: A data type is a map with none but its keynames.
  - id: simple-1.3/3.7.6/parent-exists
    rule: A data type derives from a built-in type or a known data type.
  - id: simple-1.3/3.7.6/not-empty
    rule: A data type has a parent or at least one property.
  - id: simple-1.3/3.7.6/properties
    rule: properties, if present, is a map of one or more property definitions.
  - id: simple-1.3/3.7.6/value-map
    rule: A value of a complex data type is a map.
  - id: simple-1.3/3.7.6/value-fields
    rule: A value of a complex data type has only that type's properties.
  - id: simple-1.3/3.7.6/value-required
    rule: A value of a complex data type has each required property that lacks a default.
  - id: simple-1.3/3.7.6/value-types
    rule: Each property in a complex value has its type and meets its constraints, at any depth.
  - id: simple-1.3/3.7.6/value-defaults
    rule: A property left out of a complex value takes its default, at any depth.
    target: orchestrator
  - id: simple-1.3/3.7.6/inherited
    rule: A data type has the properties of its ancestors.
  - id: simple-1.3/3.7.6/primitive
    rule: A data type derived from a built-in type takes the values of that type.
  - id: simple-1.3/3.7.6/constraints
    rule: A value meets the constraints of its data type and of that type's ancestors.
  - id: simple-1.3/3.7.6/constraints-type
    rule: The constraints of a data type suit the type that it derives from.
  - id: simple-1.3/3.7.6/entry-schema
    rule: A data type derived from list or map gives the type of its entries with entry_schema.
  - id: simple-1.3/3.7.6/key-schema
    rule: A data type derived from map gives the type of its keys with key_schema.
  - id: simple-1.3/3.7.7/keynames
    rule: A capability type is a map with none but its keynames.
  - id: simple-1.3/3.7.7/parent-exists
    rule: A capability type derives from a known capability type.
  - id: simple-1.3/3.7.7/properties
    rule: properties is a map of property definitions.
  - id: simple-1.3/3.7.7/attributes
    rule: attributes is a map of attribute definitions.
  - id: simple-1.3/3.7.7/valid-source-types
    rule: valid_source_types is a list of names of known node types.
  - id: simple-1.3/3.7.7/valid-source
    rule: Only a node of one of the valid_source_types, or of a type derived from one, relates to the capability.
    target: orchestrator
  - id: simple-1.3/3.7.7/inherited
    rule: A capability type has the properties of its ancestors.
  - id: simple-1.3/3.7.9/keynames
    rule: A node type is a map with none but its keynames.
  - id: simple-1.3/3.7.9/parent-exists
    rule: A node type derives from a known node type, wherever that is defined in the file.
  - id: simple-1.3/3.7.9/properties
    rule: properties is a map of property definitions.
  - id: simple-1.3/3.7.9/attributes
    rule: attributes is a map of attribute definitions.
  - id: simple-1.3/3.7.9/requirements
    rule: requirements is a list of requirement definitions, each a map of one name.
  - id: simple-1.3/3.7.9/capabilities
    rule: capabilities is a map of capability definitions.
  - id: simple-1.3/3.7.9/interfaces
    rule: interfaces is a map of interface definitions.
  - id: simple-1.3/3.7.9/artifacts
    rule: artifacts is a map of artifact definitions.
  - id: simple-1.3/3.7.9/properties-inherited
    rule: A node type has the properties of its ancestors.
  - id: simple-1.3/3.7.9/attributes-inherited
    rule: A node type has the attributes of its ancestors.
  - id: simple-1.3/3.7.9/capabilities-inherited
    rule: A node type has the capabilities of its ancestors.
  - id: simple-1.3/3.7.9/requirements-inherited
    rule: A node type has the requirements of its ancestors.
  - id: simple-1.3/3.7.9/interfaces-inherited
    rule: A node type has the interfaces of its ancestors.
  - id: simple-1.3/3.7.9/root-optional
    rule: A node type need not derive from tosca.nodes.Root, and then has nothing of it.
  - id: simple-1.3/3.7.9/requirement-order
    rule: Requirements are resolved in the order of their list.
    untestable: The order of resolution does not show in its result.
    level: should
    target: orchestrator
  - id: simple-1.3/3.7.10/keynames
    rule: A relationship type is a map with none but its keynames.
  - id: simple-1.3/3.7.10/parent-exists
    rule: A relationship type derives from a known relationship type.
  - id: simple-1.3/3.7.10/properties
    rule: properties is a map of property definitions.
  - id: simple-1.3/3.7.10/attributes
    rule: attributes is a map of attribute definitions.
  - id: simple-1.3/3.7.10/interfaces
    rule: interfaces is a map of interface definitions.
  - id: simple-1.3/3.7.10/valid-target-types
    rule: valid_target_types is a list of names of known capability types.
  - id: simple-1.3/3.7.10/valid-target
    rule: A relationship reaches only a capability of one of its valid_target_types, or of a type derived from one.
    target: orchestrator
  - id: simple-1.3/3.7.10/inherited
    rule: A relationship type has the properties of its ancestors.
  - id: simple-1.3/3.7.11/keynames
    rule: A group type is a map with none but its keynames.
  - id: simple-1.3/3.7.11/parent-exists
    rule: A group type derives from a known group type.
  - id: simple-1.3/3.7.11/properties
    rule: properties is a map of property definitions.
  - id: simple-1.3/3.7.11/attributes
    rule: attributes is a map of attribute definitions.
  - id: simple-1.3/3.7.11/members
    rule: members is a list of names of known types.
  - id: simple-1.3/3.7.11/member-kinds
    rule: Whether the members of a group type can be capability types or group types.
    unsettled: The table of keynames has only node types, while the grammar names all three.
  - id: simple-1.3/3.7.11/valid-members
    rule: A member of a group is of one of the member types of the group's type, or of a type derived from one.
  - id: simple-1.3/3.7.11/homogeneous
    rule: The member types of a group type are of one hierarchy.
  - id: simple-1.3/3.7.11/interfaces
    rule: Whether a group type can still have interfaces.
    unsettled: They are called deprecated and are gone from the keynames, but the normative root group type has one.
  - id: simple-1.3/3.7.12/keynames
    rule: A policy type is a map with none but its keynames.
  - id: simple-1.3/3.7.12/parent-exists
    rule: A policy type derives from a known policy type.
  - id: simple-1.3/3.7.12/properties
    rule: properties is a map of property definitions.
  - id: simple-1.3/3.7.12/targets
    rule: targets is a list of names of known node types or group types.
  - id: simple-1.3/3.7.12/valid-targets
    rule: A target of a policy is of one of the target types of the policy's type, or of a type derived from one.
  - id: simple-1.3/3.7.12/triggers
    rule: triggers is a map of trigger definitions.
