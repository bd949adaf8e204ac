# The rules for parameters themselves, their refinement and their assignment are in 9.8 to 9.10.
spec: tosca-2.0
sections:
  - {id: "11", title: "Interfaces, Operations, and Notifications", anchor: interfaces-operations-and-notifications, no_rules: A heading.}
  - {id: "11.1", title: Interface Type, anchor: interface-type}
  - {id: "11.2", title: Interface Definition, anchor: interface-definition}
  - {id: "11.3", title: Interface Assignment, anchor: interface-assignment}
  - {id: "11.4", title: Operation Definition, anchor: operation-definition}
  - {id: "11.5", title: Operation Assignment, anchor: operation-assignment}
  - {id: "11.6", title: Notification Definition, anchor: notification-definition}
  - {id: "11.7", title: Notification Assignment, anchor: notification-assignment}
  - {id: "11.8", title: Operation and Notification Implementations, anchor: operation-and-notification-implementations}
clauses:
  - id: tosca-2.0/11.1/name
    rule: The name of an interface type is a string.
  - id: tosca-2.0/11.1/keynames
    rule: An interface type is a map with no keynames but inputs, operations, notifications and those common to all types.
  - id: tosca-2.0/11.1/inputs
    rule: An interface type's inputs, if present, is a map of parameter definitions.
  - id: tosca-2.0/11.1/operations
    rule: An interface type's operations, if present, is a map of operation definitions.
  - id: tosca-2.0/11.1/notifications
    rule: An interface type's notifications, if present, is a map of notification definitions.
  - id: tosca-2.0/11.1/empty-sections
    rule: Whether an interface type's operations or notifications may be an empty map.
    unsettled: The text speaks of one or more entries, but does not call none an error.
  - id: tosca-2.0/11.1/shared-name
    rule: Whether an operation and a notification of one interface type may have the same name.
    unsettled: They are in separate maps, but both are referred to as interface.name.
  - id: tosca-2.0/11.1/inputs-passed
    rule: The inputs of an interface reach the implementation of each of its operations.
    target: orchestrator
    untestable: Only a running artifact sees its inputs.

  - id: tosca-2.0/11.2/keynames
    rule: An interface definition is a map with no keynames but type, description, metadata, inputs, operations and notifications.
  - id: tosca-2.0/11.2/type-required
    rule: An interface definition has a type, unless it refines an inherited definition.
  - id: tosca-2.0/11.2/type
    rule: An interface definition's type is a string.
  - id: tosca-2.0/11.2/type-exists
    rule: An interface definition's type names an interface type.
  - id: tosca-2.0/11.2/type-refined
    rule: The type of a refined interface definition is the inherited one or derives from it.
  - id: tosca-2.0/11.2/inputs
    rule: An interface definition's inputs, if present, is a map of parameters, each new or a refinement of the interface type's.
  - id: tosca-2.0/11.2/operations
    rule: An interface definition's operations, if present, is a map of operation refinements.
  - id: tosca-2.0/11.2/operation-exists
    rule: An interface definition refines only operations that its interface type defines or inherits.
  - id: tosca-2.0/11.2/notifications
    rule: An interface definition's notifications, if present, is a map of notification refinements.
  - id: tosca-2.0/11.2/notification-exists
    rule: An interface definition refines only notifications that its interface type defines or inherits.
  - id: tosca-2.0/11.2/refined-twice
    rule: Whether the inputs that a parent type added to or refined in a whole interface still bind a derived type that refines it again.
    unsettled: This section relates them to the interface type alone, and 9.8 to the parent. For an operation's parameters, 11.4 decides for the parent.

  - id: tosca-2.0/11.3/keynames
    rule: An interface assignment is a map of inputs, operations and notifications, with no other keyname of its own.
  - id: tosca-2.0/11.3/interface-exists
    rule: An interface assignment names an interface that the node or relationship type defines or inherits.
  - id: tosca-2.0/11.3/inputs
    rule: An interface assignment's inputs, if present, is a map of values, whose names need not have been defined.
  - id: tosca-2.0/11.3/operations
    rule: An interface assignment's operations, if present, is a map of operation assignments.
  - id: tosca-2.0/11.3/operation-exists
    rule: An interface assignment assigns only operations of that interface.
  - id: tosca-2.0/11.3/notifications
    rule: An interface assignment's notifications, if present, is a map of notification assignments.
  - id: tosca-2.0/11.3/notification-exists
    rule: An interface assignment assigns only notifications of that interface.

  - id: tosca-2.0/11.4/form
    rule: An operation definition is a map, or a string that gives its implementation.
  - id: tosca-2.0/11.4/keynames
    rule: An operation definition has no keynames of its own but description, implementation, inputs and outputs.
  - id: tosca-2.0/11.4/inputs
    rule: An operation definition's inputs, if present, is a map of parameters, each new or a refinement.
  - id: tosca-2.0/11.4/outputs
    rule: An operation definition's outputs, if present, is a map of parameters, each new or a refinement.
  - id: tosca-2.0/11.4/no-implementation-in-interface-type
    rule: An operation has no implementation in an interface type, in either notation.
  - id: tosca-2.0/11.4/no-mapping-in-interface-type
    rule: An operation's output has no attribute mapping in an interface type, in either notation.
  - id: tosca-2.0/11.4/no-query-in-interface-type
    rule: In an interface type, the fixed value of an operation's input calls neither $get_property nor $get_attribute.
  - id: tosca-2.0/11.4/value-from-self
    rule: In a node or relationship type, a path in the fixed value of an operation's input starts at SELF.
  - id: tosca-2.0/11.4/mapping-from-self
    rule: In a node or relationship type, the mapping of an operation's output starts at SELF.
  - id: tosca-2.0/11.4/query-elsewhere
    rule: Whether the limits on functions also bind a default, an input of the whole interface or of a notification, and $get_input.
    unsettled: They are stated for the fixed value of an operation's input, and name two functions only as examples.
  - id: tosca-2.0/11.4/empty
    rule: Whether an operation or notification may be declared by its name alone, with null or an empty map.
    unsettled: Every keyname is optional, but neither notation of the grammar is empty.
  - id: tosca-2.0/11.4/implementation-overwritten
    rule: An operation's implementation in a derived type replaces the inherited one whole.
    target: orchestrator
    untestable: Only running the operation shows which artifact is used.
  - id: tosca-2.0/11.4/relative-file
    rule: In a CSAR, the relative path of an implementation's file starts at the TOSCA file that gives it.
    target: orchestrator
    untestable: No rule has the file looked up before it is run, or fixes the location that $get_artifact gives for it.

  - id: tosca-2.0/11.5/form
    rule: An operation assignment is a map, or a string that gives its implementation.
  - id: tosca-2.0/11.5/keynames
    rule: An operation assignment has no keynames of its own but implementation, inputs and outputs.
  - id: tosca-2.0/11.5/inputs
    rule: An operation assignment's inputs, if present, is a map of values, whose names need not have been defined.
  - id: tosca-2.0/11.5/outputs
    rule: An operation assignment's outputs, if present, is a map of attribute mappings, whose names need not have been defined.
  - id: tosca-2.0/11.5/implementation-overrides
    rule: An implementation in an operation assignment replaces that of the definition.
    target: orchestrator
    untestable: Only running the operation shows which artifact is used.

  - id: tosca-2.0/11.6/form
    rule: A notification definition is a map, or a string that gives its implementation.
  - id: tosca-2.0/11.6/keynames
    rule: A notification definition has no keynames of its own but description, implementation, inputs and outputs.
  - id: tosca-2.0/11.6/inputs
    rule: A notification definition's inputs, if present, is a map of parameters, each new or a refinement.
  - id: tosca-2.0/11.6/outputs
    rule: A notification definition's outputs, if present, is a map of parameters, each new or a refinement.
  - id: tosca-2.0/11.6/no-implementation-in-interface-type
    rule: A notification has no implementation in an interface type, in either notation.
  - id: tosca-2.0/11.6/no-mapping-in-interface-type
    rule: A notification's output has no attribute mapping in an interface type, in either notation.
  - id: tosca-2.0/11.6/mapping-from-self
    rule: In a node or relationship type, the mapping of a notification's output starts at SELF.
  - id: tosca-2.0/11.6/implementation-overwritten
    rule: A notification's implementation in a derived type replaces the inherited one whole.
    target: orchestrator
    untestable: Only a deployment shows which artifact is registered.
  - id: tosca-2.0/11.6/event-raised
    rule: A notification that arrives stores its mapped outputs and raises the event interface.notification.
    target: orchestrator
    untestable: It needs a running artifact to send one.

  - id: tosca-2.0/11.7/form
    rule: A notification assignment is a map, or a string that gives its implementation.
  - id: tosca-2.0/11.7/keynames
    rule: A notification assignment has no keynames of its own but implementation, inputs and outputs.
  - id: tosca-2.0/11.7/inputs
    rule: A notification assignment's inputs, if present, is a map of values, whose names need not have been defined.
  - id: tosca-2.0/11.7/outputs
    rule: A notification assignment's outputs, if present, is a map of attribute mappings, whose names need not have been defined.
  - id: tosca-2.0/11.7/implementation-overrides
    rule: An implementation in a notification assignment replaces that of the definition.
    target: orchestrator
    untestable: Only a deployment shows which artifact is registered.

  - id: tosca-2.0/11.8/form
    rule: An implementation is a map, or a string that gives its primary artifact.
  - id: tosca-2.0/11.8/keynames
    rule: An implementation has no keynames of its own but primary and dependencies.
  - id: tosca-2.0/11.8/primary
    rule: An implementation's primary, if present, is an artifact's name or an inline artifact definition.
  - id: tosca-2.0/11.8/dependencies
    rule: An implementation's dependencies, if present, is a list.
  - id: tosca-2.0/11.8/dependency
    rule: Each dependency is an artifact's name or an inline artifact definition.
  - id: tosca-2.0/11.8/file-path
    rule: Whether a string that names no artifact may stand for a file, as an implementation, a primary or a dependency.
    unsettled: This section makes it the name of a defined artifact, but 11.4 to 11.7 allow relative paths and the examples use them.
  - id: tosca-2.0/11.8/artifact-scope
    rule: Whether an implementation in a type may name an artifact that only a template defines.
    unsettled: The artifact is one of the type or template that contains the operation, which may or may not be the same one.
  - id: tosca-2.0/11.8/timeout
    rule: Whether an implementation may have a timeout.
    unsettled: The prose mentions the keyname, but the table and the grammar lack it.
  - id: tosca-2.0/11.8/dependencies-empty
    rule: Whether dependencies may be an empty list.
    unsettled: The text speaks of one or more entries, but does not call none an error.
