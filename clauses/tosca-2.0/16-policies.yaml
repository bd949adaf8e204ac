# The rules for properties and attributes themselves are in 9.4 to 9.7, and those for a trigger's activities in 13.2.3.
spec: tosca-2.0
sections:
  - {id: "16", title: Groups and Policies, anchor: groups-and-policies, no_rules: An introduction.}
  - {id: "16.1", title: Group Type, anchor: group-type}
  - {id: "16.2", title: Group Definition, anchor: group-definition}
  - {id: "16.3", title: Policy Type, anchor: policy-type}
  - {id: "16.4", title: Policy Definition, anchor: policy-definition}
  - {id: "16.5", title: Trigger Definition, anchor: trigger-definition}
clauses:
  - id: tosca-2.0/16.1/name
    rule: The name of a group type is a string.
  - id: tosca-2.0/16.1/keynames
    rule: A group type is a map with no keynames but properties, attributes, members and those common to all types.
  - id: tosca-2.0/16.1/properties
    rule: A group type's properties, if present, is a map of property definitions.
  - id: tosca-2.0/16.1/attributes
    rule: A group type's attributes, if present, is a map of attribute definitions.
  - id: tosca-2.0/16.1/members
    rule: A group type's members, if present, is a list of strings.
  - id: tosca-2.0/16.1/members-exist
    rule: Each of a group type's members names a node type.
  - id: tosca-2.0/16.1/members-refined
    rule: Where a group type inherits members, each of its own is one of them or derives from one.
  - id: tosca-2.0/16.1/members-inherited
    rule: A group type without members of its own limits its groups to those that it inherits.
  - id: tosca-2.0/16.1/members-empty
    rule: Whether a group type's members may be an empty list.
    unsettled: The text speaks of one or more entries, but does not call none an error.

  - id: tosca-2.0/16.2/keynames
    rule: A group is a map with no keynames but type, description, metadata, properties, attributes and members.
  - id: tosca-2.0/16.2/type-required
    rule: A group has a type.
  - id: tosca-2.0/16.2/type
    rule: A group's type is a string.
  - id: tosca-2.0/16.2/type-exists
    rule: A group's type names a group type.
  - id: tosca-2.0/16.2/properties
    rule: A group's properties, if present, is a map of property assignments.
  - id: tosca-2.0/16.2/attributes
    rule: A group's attributes, if present, is a map of attribute assignments.
  - id: tosca-2.0/16.2/members
    rule: A group's members is a list of strings.
  - id: tosca-2.0/16.2/members-exist
    rule: Each member of a group is defined in the same service template, and is no type, relationship template or policy.
  - id: tosca-2.0/16.2/members-compatible
    rule: Where a group type lists members, each node in its groups is of one of those types or of a type derived from one.
  - id: tosca-2.0/16.2/members-required
    rule: Whether a group may have no members.
    unsettled: The table makes the keyname optional, and the note on the grammar makes it a mandatory list of one or more.
  - id: tosca-2.0/16.2/group-as-member
    rule: Whether a group may be a member of a group.
    unsettled: The table has node templates only, and the note on the grammar also groups.

  - id: tosca-2.0/16.3/name
    rule: The name of a policy type is a string.
  - id: tosca-2.0/16.3/keynames
    rule: A policy type is a map with no keynames but properties, targets, triggers and those common to all types.
  - id: tosca-2.0/16.3/properties
    rule: A policy type's properties, if present, is a map of property definitions.
  - id: tosca-2.0/16.3/targets
    rule: A policy type's targets, if present, is a list of strings.
  - id: tosca-2.0/16.3/targets-exist
    rule: Each of a policy type's targets names a node type or a group type.
  - id: tosca-2.0/16.3/targets-refined
    rule: Where a policy type inherits targets, each of its own is one of them or derives from one.
  - id: tosca-2.0/16.3/targets-inherited
    rule: A policy type without targets of its own limits its policies to those that it inherits.
  - id: tosca-2.0/16.3/triggers
    rule: A policy type's triggers, if present, is a map of trigger definitions.
  - id: tosca-2.0/16.3/triggers-unchanged
    rule: A derived policy type may add triggers, but does not change one that it inherits.

  - id: tosca-2.0/16.4/keynames
    rule: A policy is a map with no keynames but type, description, metadata, properties, targets and triggers.
  - id: tosca-2.0/16.4/type-required
    rule: A policy has a type.
  - id: tosca-2.0/16.4/type
    rule: A policy's type is a string.
  - id: tosca-2.0/16.4/type-exists
    rule: A policy's type names a policy type.
  - id: tosca-2.0/16.4/properties
    rule: A policy's properties, if present, is a map of property assignments.
  - id: tosca-2.0/16.4/targets
    rule: A policy's targets, if present, is a list of strings.
  - id: tosca-2.0/16.4/targets-exist
    rule: Each of a policy's targets names a node template or a group.
  - id: tosca-2.0/16.4/targets-compatible
    rule: Where a policy type lists targets, each target of its policies is of one of those types or of a type derived from one.
  - id: tosca-2.0/16.4/triggers
    rule: A policy's triggers, if present, is a map of trigger definitions.
  - id: tosca-2.0/16.4/group-by-members
    rule: Whether a group is a valid target when its members' types are listed and its own is not.
    unsettled: The target has to be of a listed type, but a group exists to apply a policy to its members.
  - id: tosca-2.0/16.4/trigger-name-reused
    rule: Whether a policy's trigger may have the name of one of its type's.
    unsettled: Its triggers apply in addition to the type's, and only a derived type is forbidden to change one.
  - id: tosca-2.0/16.4/triggers-added
    rule: The triggers of a policy and those of its type all apply.
    target: orchestrator
    untestable: No case raises an event.

  - id: tosca-2.0/16.5/keynames
    rule: A trigger is a map of description, event, condition and action, with no other keyname of its own.
  - id: tosca-2.0/16.5/event-required
    rule: A trigger has an event.
  - id: tosca-2.0/16.5/event
    rule: A trigger's event is a string.
  - id: tosca-2.0/16.5/condition
    rule: A trigger's condition, if present, is a condition clause, not a list of them or other plain data.
  - id: tosca-2.0/16.5/action-required
    rule: A trigger has an action.
  - id: tosca-2.0/16.5/action
    rule: A trigger's action is a list.
  - id: tosca-2.0/16.5/event-exists
    rule: Whether a trigger's event has to be a notification of the policy's targets.
    unsettled: The table takes any event's name, and the note on the grammar ties it to a notification of a node that no keyname identifies.
  - id: tosca-2.0/16.5/action-target
    rule: Whether the operations in a trigger's action have to exist on the policy's targets, and a type's inlined workflows at all.
    unsettled: A trigger has no target of its own, and a policy type belongs to no service.
  - id: tosca-2.0/16.5/action-performed
    rule: When the event occurs and the condition is true or absent, the activities of the action are performed in order.
    target: orchestrator
    untestable: No case raises an event.
