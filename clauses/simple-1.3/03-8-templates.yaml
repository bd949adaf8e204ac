spec: simple-1.3
sections:
  - {id: "3.8", title: Template-specific definitions, anchor: _Toc26969449, no_rules: A heading.}
  - {id: "3.8.1", title: Capability assignment, anchor: DEFN_ELEMENT_CAPABILITY_ASSIGNMENT}
  - {id: "3.8.2", title: Requirement assignment, anchor: DEFN_ELEMENT_REQUIREMENT_ASSIGNMENT}
  - {id: "3.8.3", title: Node Template, anchor: DEFN_ENTITY_NODE_TEMPLATE}
  - {id: "3.8.4", title: Relationship Template, anchor: DEFN_ENTITY_RELATIONSHIP_TEMPLATE}
  - {id: "3.8.5", title: Group definition, anchor: DEFN_ELEMENT_GROUP_DEF}
  - {id: "3.8.6", title: Policy definition, anchor: DEFN_ELEMENT_POLICY_DEF}
  - {id: "3.8.7", title: Imperative Workflow definition, anchor: DEFN_ENTITY_WORKFLOW_DEFN}
  - {id: "3.8.8", title: Property mapping, anchor: _Toc454458572}
  - {id: "3.8.9", title: Attribute mapping, anchor: _Toc26969449}
  - {id: "3.8.10", title: Capability mapping, anchor: _Toc26969449}
  - {id: "3.8.11", title: Requirement mapping, anchor: _Toc26969449}
  - {id: "3.8.12", title: Interface mapping, anchor: _Toc26969449}
  - {id: "3.8.13", title: Substitution mapping, anchor: _Toc26969449}
  - {id: "3.9", title: Topology Template definition, anchor: _Toc26969450, no_rules: A heading.}
  - {id: "3.9.1", title: Keynames, anchor: _Toc454458573}
  - {id: "3.9.2", title: Grammar, anchor: _Toc454458574}
  - {id: "3.10", title: Service Template definition, anchor: _Toc26969451, no_rules: A heading.}
  - {id: "3.10.1", title: Keynames, anchor: _Toc26969451}
  - {id: "3.10.2", title: Grammar, anchor: _Toc454458577,
     no_rules: "Restates the keynames; its two requirements are those of 3.1.2 and 3.1.3."}
  - {id: "3.10.3", title: Top-level keyname definitions, anchor: _Toc454458578}
clauses:
  - id: simple-1.3/3.8.1/keynames
    rule: A capability assignment is a map with none but its keynames.
  - id: simple-1.3/3.8.1/defined
    rule: A capability assignment names a capability of the node's type.
  - id: simple-1.3/3.8.1/properties
    rule: The properties of a capability assignment are those of the capability, with valid values.
  - id: simple-1.3/3.8.1/properties-required
    rule: A required property of a capability without a default is given a value.
  - id: simple-1.3/3.8.1/defaults
    rule: A property of a capability that is given no value takes its default.
    target: orchestrator
  - id: simple-1.3/3.8.1/attributes
    rule: The attributes of a capability assignment are those of the capability, with valid values.
  - id: simple-1.3/3.8.1/occurrences
    rule: The occurrences of a capability assignment lie within those of its definition.
  - id: simple-1.3/3.8.2/keynames
    rule: A requirement assignment is a node template name, or a map with none but its keynames.
  - id: simple-1.3/3.8.2/defined
    rule: A requirement assignment names a requirement of the node's type.
  - id: simple-1.3/3.8.2/target
    rule: A requirement that names a node template is fulfilled by that node.
    target: orchestrator
  - id: simple-1.3/3.8.2/node-exists
    rule: The node of an assignment is a known node template or node type.
  - id: simple-1.3/3.8.2/node-type
    rule: A requirement that names a node type is fulfilled by a node of that type.
    target: orchestrator
  - id: simple-1.3/3.8.2/node-type-compatible
    rule: A node type in an assignment is compatible with the node type of the definition.
  - id: simple-1.3/3.8.2/sibling-type
    rule: Whether an assignment can name a node type that only shares a parent with the node type of the definition.
    unsettled: It has to be compatible, which 3.7.2 explains for node types as having the same parent.
  - id: simple-1.3/3.8.2/capability
    rule: The capability of an assignment names a capability of the target, or a capability type.
  - id: simple-1.3/3.8.2/capability-chosen
    rule: The capability that an assignment names is the one that the relationship reaches.
    target: orchestrator
  - id: simple-1.3/3.8.2/relationship-exists
    rule: The relationship of an assignment is a known relationship template or relationship type.
  - id: simple-1.3/3.8.2/relationship-type
    rule: A relationship type in an assignment is the type of the relationship.
    target: orchestrator
  - id: simple-1.3/3.8.2/relationship-map
    rule: The relationship can be a map of type, properties and interfaces.
  - id: simple-1.3/3.8.2/relationship-properties
    rule: The properties of the relationship are those of its type, with valid values.
  - id: simple-1.3/3.8.2/relationship-values
    rule: A relationship has the property values that are assigned to it, and the defaults of the others.
    target: orchestrator
  - id: simple-1.3/3.8.2/occurrences
    rule: The occurrences of an assignment are a range within those of the definition.
  - id: simple-1.3/3.8.2/filter-with-template
    rule: An assignment whose node is a node template has no node_filter.
  - id: simple-1.3/3.8.3/node
    rule: Each node template stands for a node of the topology, with the property values that it assigns.
    target: orchestrator
  - id: simple-1.3/3.8.3/keynames
    rule: A node template is a map with none but its keynames.
  - id: simple-1.3/3.8.3/type-required
    rule: A node template has a type.
  - id: simple-1.3/3.8.3/type-exists
    rule: The type of a node template is a known node type.
  - id: simple-1.3/3.8.3/properties
    rule: properties is a map of property assignments.
  - id: simple-1.3/3.8.3/attributes
    rule: attributes is a map of attribute assignments.
  - id: simple-1.3/3.8.3/requirements
    rule: requirements is a list of requirement assignments, each a map of one name.
  - id: simple-1.3/3.8.3/capabilities
    rule: capabilities is a map of capability assignments.
  - id: simple-1.3/3.8.3/interfaces
    rule: interfaces is a map of interface definitions.
  - id: simple-1.3/3.8.3/artifacts
    rule: artifacts is a map of artifact definitions.
  - id: simple-1.3/3.8.3/directives
    rule: directives is a list of strings.
  - id: simple-1.3/3.8.3/copy
    rule: copy makes a node template start from the keynames and values of another.
    target: orchestrator
  - id: simple-1.3/3.8.3/copy-exists
    rule: copy names a node template.
  - id: simple-1.3/3.8.3/copy-complete
    rule: The source of a copy is not itself a copy.
  - id: simple-1.3/3.8.3/copy-without-type
    rule: Whether a copy can leave out its type.
    unsettled: The type is a required keyname, but a copy takes all the keynames of its source.
  - id: simple-1.3/3.8.4/keynames
    rule: A relationship template is a map with none but its keynames.
  - id: simple-1.3/3.8.4/type-required
    rule: A relationship template has a type.
  - id: simple-1.3/3.8.4/type-exists
    rule: The type of a relationship template is a known relationship type.
  - id: simple-1.3/3.8.4/properties
    rule: The properties of a relationship template are those of its type, with valid values.
  - id: simple-1.3/3.8.4/attributes
    rule: The attributes of a relationship template are those of its type, with valid values.
  - id: simple-1.3/3.8.4/used
    rule: A requirement that names a relationship template makes a relationship of its type and values.
    target: orchestrator
  - id: simple-1.3/3.8.4/copy
    rule: copy makes a relationship template start from the keynames and values of another.
    target: orchestrator
  - id: simple-1.3/3.8.4/copy-exists
    rule: copy names a relationship template.
  - id: simple-1.3/3.8.4/copy-complete
    rule: The source of a copy is not itself a copy.
  - id: simple-1.3/3.8.5/keynames
    rule: A group is a map with none but its keynames.
  - id: simple-1.3/3.8.5/type-required
    rule: A group has a type.
  - id: simple-1.3/3.8.5/type-exists
    rule: The type of a group is a known group type.
  - id: simple-1.3/3.8.5/members
    rule: members is a list of names of node templates.
  - id: simple-1.3/3.8.5/members-omitted
    rule: Whether a group can leave out its members.
    unsettled: The table of keynames calls the list optional, and the grammar calls it required.
  - id: simple-1.3/3.8.5/properties
    rule: The properties of a group are those of its type, with valid values.
  - id: simple-1.3/3.8.5/attributes
    rule: Whether a group can assign attributes.
    unsettled: The grammar has the keyname and the table of keynames does not.
  - id: simple-1.3/3.8.6/keynames
    rule: A policy is a map with none but its keynames.
  - id: simple-1.3/3.8.6/type-required
    rule: A policy has a type.
  - id: simple-1.3/3.8.6/type-exists
    rule: The type of a policy is a known policy type.
  - id: simple-1.3/3.8.6/targets
    rule: targets is an optional list of names of node templates or groups.
  - id: simple-1.3/3.8.6/properties
    rule: The properties of a policy are those of its type, with valid values.
  - id: simple-1.3/3.8.6/triggers
    rule: triggers is a map of trigger definitions.
  - id: simple-1.3/3.8.7/keynames
    rule: A workflow is a map with none but its keynames.
  - id: simple-1.3/3.8.7/inputs
    rule: inputs is a map of property definitions.
  - id: simple-1.3/3.8.7/preconditions
    rule: preconditions is a list of precondition definitions.
  - id: simple-1.3/3.8.7/steps
    rule: steps is a map of step definitions.
  - id: simple-1.3/3.8.7/implementation
    rule: A workflow has steps or an implementation, not both.
  - id: simple-1.3/3.8.8/input
    rule: A property mapping names an input of the topology.
  - id: simple-1.3/3.8.8/property-exists
    rule: A property mapping is for a property of the substituted node type.
  - id: simple-1.3/3.8.9/output
    rule: An attribute mapping names an output of the topology.
  - id: simple-1.3/3.8.10/grammar
    rule: A capability mapping is a list of a node template and a capability, alone or under mapping.
  - id: simple-1.3/3.8.10/exclusive
    rule: A capability mapping that has a mapping has no properties.
  - id: simple-1.3/3.8.10/capability-exists
    rule: A capability mapping is for a capability of the substituted node type.
  - id: simple-1.3/3.8.10/target-exists
    rule: A capability mapping names a node template of the topology, and a capability of it.
  - id: simple-1.3/3.8.11/grammar
    rule: A requirement mapping is a list of a node template and a requirement, alone or under mapping.
  - id: simple-1.3/3.8.11/requirement-exists
    rule: A requirement mapping is for a requirement of the substituted node type.
  - id: simple-1.3/3.8.11/target-exists
    rule: A requirement mapping names a node template of the topology, and a requirement of it.
  - id: simple-1.3/3.8.12/workflow
    rule: An interface mapping maps operations to workflows of the topology.
  - id: simple-1.3/3.8.13/keynames
    rule: substitution_mappings is a map with none but its keynames.
  - id: simple-1.3/3.8.13/node-type-required
    rule: substitution_mappings has a node_type.
  - id: simple-1.3/3.8.13/node-type-exists
    rule: The node_type is a known node type.
  - id: simple-1.3/3.8.13/complete
    rule: Every property, capability and requirement that the node type itself defines is mapped.
  - id: simple-1.3/3.8.13/inherited-unmapped
    rule: Whether the capabilities and requirements that the node type only inherits have to be mapped.
    unsettled: All that is defined in the node type is to be mapped, which may or may not take in its ancestors.
  - id: simple-1.3/3.8.13/filter
    rule: substitution_filter is a node filter.
  - id: simple-1.3/3.9.1/keynames
    rule: A topology template has none but its keynames.
  - id: simple-1.3/3.9.2/output-value
    rule: An output of a topology template has the value that its definition gives.
    target: orchestrator
  - id: simple-1.3/3.9.2/inputs
    rule: inputs is a map of parameter definitions.
  - id: simple-1.3/3.9.2/outputs
    rule: outputs is a map of parameter definitions.
  - id: simple-1.3/3.9.2/node-templates
    rule: node_templates is an optional map of node templates.
  - id: simple-1.3/3.9.2/relationship-templates
    rule: relationship_templates is a map of relationship templates.
  - id: simple-1.3/3.9.2/groups
    rule: groups is a map of group definitions.
  - id: simple-1.3/3.9.2/policies
    rule: policies is a list of policy definitions, each a map of one name.
  - id: simple-1.3/3.9.2/workflows
    rule: workflows is a map of workflow definitions.
  - id: simple-1.3/3.10.1/keynames
    rule: A service template is a YAML map with none but its keynames.
  - id: simple-1.3/3.10.1/version-required
    rule: A service template has a tosca_definitions_version.
  - id: simple-1.3/3.10.1/metadata-keynames
    rule: template_name, template_author and template_version are strings, and metadata can hold other names too.
  - id: simple-1.3/3.10.1/topology-optional
    rule: A service template need not have a topology_template; if it does, that is a map.
  - id: simple-1.3/3.10.1/empty-section
    rule: Whether a section can be present with nothing in it.
    unsettled: The text neither allows nor forbids a null where a map or list belongs.
  - id: simple-1.3/3.10.3/dsl-definitions
    rule: dsl_definitions is a map that holds YAML anchors, whose aliases stand for their content.
  - id: simple-1.3/3.10.3/repositories
    rule: repositories is a map of repository definitions.
  - id: simple-1.3/3.10.3/imports
    rule: imports is a list of import definitions.
  - id: simple-1.3/3.10.3/artifact-types
    rule: artifact_types is a map of artifact types.
  - id: simple-1.3/3.10.3/data-types
    rule: data_types is a map of data types.
  - id: simple-1.3/3.10.3/capability-types
    rule: capability_types is a map of capability types.
  - id: simple-1.3/3.10.3/interface-types
    rule: interface_types is a map of interface types.
  - id: simple-1.3/3.10.3/relationship-types
    rule: relationship_types is a map of relationship types.
  - id: simple-1.3/3.10.3/node-types
    rule: node_types is a map of node types.
  - id: simple-1.3/3.10.3/group-types
    rule: group_types is a map of group types.
  - id: simple-1.3/3.10.3/policy-types
    rule: policy_types is a map of policy types.
  - id: simple-1.3/3.10.3/merge-key
    rule: Whether the merge key of YAML 1.1 can be used.
    unsettled: The text names YAML 1.2, which has no merge key.
