spec: tosca-2.0
sections:
  - {id: "13", title: Workflows, anchor: workflows, no_rules: A heading.}
  - {id: "13.1", title: Declarative Workflows, anchor: declarative-workflows, no_rules: It leaves the subject to later work.}
  - {id: "13.2", title: Imperative Workflows, anchor: imperative-workflows}
  - {id: "13.2.1", title: Workflow Precondition Definition, anchor: workflow-precondition-definition}
  - {id: "13.2.2", title: Workflow Step Definition, anchor: workflow-step-definition}
  - {id: "13.2.3", title: Activity Definition, anchor: activity-definition}
  - {id: "13.2.3.1", title: Delegate Workflow Activity Definition, anchor: delegate-workflow-activity-definition}
  - {id: "13.2.3.2", title: Set State Activity Definition, anchor: set-state-activity-definition}
  - {id: "13.2.3.3", title: Call Operation Activity Definition, anchor: call-operation-activity-definition}
  - {id: "13.2.3.4", title: Inline Workflow Activity Definition, anchor: inline-workflow-activity-definition}
clauses:
  - id: tosca-2.0/13.2/keynames
    rule: A workflow is a map with no keynames but description, metadata, inputs, precondition, steps, implementation and outputs.
  - id: tosca-2.0/13.2/inputs
    rule: A workflow's inputs, if present, is a map of parameter definitions.
  - id: tosca-2.0/13.2/steps
    rule: A workflow's steps, if present, is a map of step definitions.
  - id: tosca-2.0/13.2/steps-or-implementation
    rule: A workflow does not have both steps and an implementation.
  - id: tosca-2.0/13.2/outputs
    rule: A workflow's outputs, if present, is a map of attribute mappings.
  - id: tosca-2.0/13.2/output-attribute-exists
    rule: A workflow's output maps onto an attribute of a node or relationship of the service. An unknown node or attribute breaks this clause.
  - id: tosca-2.0/13.2/no-body
    rule: Whether a workflow may have neither steps nor an implementation.
    unsettled: Both are optional, but a workflow is said to have one or the other.
  - id: tosca-2.0/13.2/implementation-as-artifact
    rule: Whether a workflow's implementation may be an artifact definition without primary.
    unsettled: The table asks for an operation implementation, and the note on the grammar for an inline artifact.
  - id: tosca-2.0/13.2/output-as-parameter
    rule: Whether a workflow's output may be written as a parameter definition.
    unsettled: This section has attribute mappings only, while 9.8 counts workflow outputs among the parameters.

  - id: tosca-2.0/13.2.1/precondition
    rule: A workflow's precondition, if present, is a condition clause, not a list of them or other plain data.
  - id: tosca-2.0/13.2.1/literal-condition
    rule: Whether a bare true or false is a condition clause, in a workflow, a trigger or a substitution filter.
    unsettled: A condition clause has no grammar of its own; it is called a Boolean expression, and in 16.5 a function.
  - id: tosca-2.0/13.2.1/precondition-gates
    rule: A workflow whose precondition is false is not run.
    target: orchestrator
    untestable: No case runs a workflow.

  - id: tosca-2.0/13.2.2/keynames
    rule: A step is a map of target, target_relationship, filter, activities, on_success and on_failure, with no other keyname of its own.
  - id: tosca-2.0/13.2.2/target-required
    rule: A step has a target.
  - id: tosca-2.0/13.2.2/target
    rule: A step's target is a string.
  - id: tosca-2.0/13.2.2/target-exists
    rule: A step's target names a node template or a group.
  - id: tosca-2.0/13.2.2/target-relationship
    rule: A step's target_relationship, if present, is a string.
  - id: tosca-2.0/13.2.2/target-relationship-exists
    rule: A step's target_relationship names a requirement of the target node.
  - id: tosca-2.0/13.2.2/filter
    rule: A step's filter, if present, is a list of Boolean expressions.
  - id: tosca-2.0/13.2.2/activities-required
    rule: A step has activities.
  - id: tosca-2.0/13.2.2/activities
    rule: A step's activities is a list.
  - id: tosca-2.0/13.2.2/next-step-notation
    rule: Whether on_success and on_failure hold a list of step names or a single one.
    unsettled: The table has lists and the grammar single names.
  - id: tosca-2.0/13.2.2/next-step-exists
    rule: Each name in on_success and on_failure is that of another step of the same workflow.
    unsettled: The rule is plain, but neither notation is valid under both readings, so a rejection may be for the notation.
  - id: tosca-2.0/13.2.2/step-cycle
    rule: Whether steps may follow one another in a cycle.
    unsettled: The text neither forbids a cycle nor says where such a workflow starts.
  - id: tosca-2.0/13.2.2/filter-value
    rule: Whether a step's filter may use $value.
    unsettled: The table calls its entries validation clauses, and the grammar condition clauses.
  - id: tosca-2.0/13.2.2/target-relationship-on-group
    rule: Whether a target_relationship beside a group target is an error or is ignored.
    unsettled: It is only said not to be applicable.
  - id: tosca-2.0/13.2.2/target-relationship-unassigned
    rule: Whether a target_relationship may name a requirement that the node's type defines and its template does not assign.
    unsettled: It names a requirement of the target, which may be a definition or an assignment; the step would find no relationship.
  - id: tosca-2.0/13.2.2/activities-empty
    rule: Whether a step's activities may be an empty list.
    unsettled: The text speaks of one or more activities, but does not call none an error.
  - id: tosca-2.0/13.2.2/activities-in-order
    rule: A step's activities are performed in order, on the targets that pass its filter.
    target: orchestrator
    untestable: No case runs a workflow.
  - id: tosca-2.0/13.2.2/next-step-taken
    rule: The on_success steps follow a step whose activities all succeeded, and the on_failure steps any other.
    target: orchestrator
    untestable: No case runs a workflow.

  - id: tosca-2.0/13.2.3/activity
    rule: An activity is a map with exactly one of delegate, set_state, call_operation and inline.
  - id: tosca-2.0/13.2.3/flat-notation
    rule: Whether workflow, operation and inputs may stand beside an empty delegate, call_operation or inline.
    unsettled: The tables list them as keynames of one map, with the activity's own keyname empty; the grammars nest them.

  - id: tosca-2.0/13.2.3.1/form
    rule: The value of delegate is a workflow's name or a map.
  - id: tosca-2.0/13.2.3.1/keynames
    rule: The map under delegate has no keynames of its own but workflow and inputs.
  - id: tosca-2.0/13.2.3.1/workflow-required
    rule: The map under delegate has a workflow.
  - id: tosca-2.0/13.2.3.1/workflow
    rule: The workflow of a delegate activity is a string.
  - id: tosca-2.0/13.2.3.1/inputs
    rule: The inputs of a delegate activity, if present, is a map of values.
  - id: tosca-2.0/13.2.3.1/workflow-names
    rule: Which workflows an activity may delegate to, and whether the template has to define them.
    unsettled: The orchestrator provides them, and the text defines none; its one example is deploy.
  - id: tosca-2.0/13.2.3.1/delegated
    rule: A delegate activity runs the orchestrator's workflow of that name on the target.
    target: orchestrator
    untestable: No case runs a workflow.

  - id: tosca-2.0/13.2.3.2/set-state
    rule: The value of set_state is a string.
  - id: tosca-2.0/13.2.3.2/state-names
    rule: Which states an activity may set besides started.
    unsettled: The text uses that one, and defines no node states.
  - id: tosca-2.0/13.2.3.2/state-set
    rule: A set_state activity puts the target node in that state.
    target: orchestrator
    untestable: No case runs a workflow.

  - id: tosca-2.0/13.2.3.3/form
    rule: The value of call_operation is an operation's name or a map.
  - id: tosca-2.0/13.2.3.3/keynames
    rule: The map under call_operation has no keynames of its own but operation and inputs.
  - id: tosca-2.0/13.2.3.3/operation-required
    rule: The map under call_operation has an operation.
  - id: tosca-2.0/13.2.3.3/operation
    rule: The operation of a call_operation activity is a string.
  - id: tosca-2.0/13.2.3.3/operation-notation
    rule: The name of a called operation is an interface's name, a dot and an operation's name.
  - id: tosca-2.0/13.2.3.3/interface-exists
    rule: A step calls operations only on interfaces that its target node or relationship has.
  - id: tosca-2.0/13.2.3.3/operation-exists
    rule: A step calls only operations that the named interface has.
  - id: tosca-2.0/13.2.3.3/inputs
    rule: The inputs of a call_operation activity, if present, is a map of values.
  - id: tosca-2.0/13.2.3.3/inputs-declared
    rule: Whether a call may give an input that the operation does not declare, or omit a required one.
    unsettled: This section has no such rule, and 11.5 lets a template assign undeclared inputs.
  - id: tosca-2.0/13.2.3.3/group-operation
    rule: Which operations a step may call on a group.
    unsettled: 13.2.3 speaks of a group's interfaces, but a group type has none; its members' may be meant.
  - id: tosca-2.0/13.2.3.3/dotted-names
    rule: How the name of a called operation is split when the interface's or the operation's own name has a dot.
    unsettled: Names may hold dots, and the notation has no escape.
  - id: tosca-2.0/13.2.3.3/inputs-override
    rule: The inputs of a call override those that the node template assigns, for that call alone.
    target: orchestrator
    untestable: Only a running artifact sees its inputs.

  - id: tosca-2.0/13.2.3.4/form
    rule: The value of inline is a workflow's name or a map.
  - id: tosca-2.0/13.2.3.4/keynames
    rule: The map under inline has no keynames of its own but workflow and inputs.
  - id: tosca-2.0/13.2.3.4/workflow-required
    rule: The map under inline has a workflow.
  - id: tosca-2.0/13.2.3.4/workflow
    rule: The workflow of an inline activity is a string.
  - id: tosca-2.0/13.2.3.4/workflow-exists
    rule: An inline activity in a service template names a workflow of that template.
  - id: tosca-2.0/13.2.3.4/inputs
    rule: The inputs of an inline activity, if present, is a map of values.
  - id: tosca-2.0/13.2.3.4/inputs-declared
    rule: Whether an inline activity may give an input that the workflow does not declare, or omit a required one.
    unsettled: This section has no such rule, and 9.9 allows undeclared parameters in some cases without listing them all.
  - id: tosca-2.0/13.2.3.4/cycle
    rule: Whether a workflow may inline itself, directly or through another.
    unsettled: 13.2.3 describes the inlined workflow as another, but no rule forbids recursion, and a precondition could end it.
  - id: tosca-2.0/13.2.3.4/inlined
    rule: An inline activity runs the named workflow, with the given inputs, at its place in the sequence.
    target: orchestrator
    untestable: No case runs a workflow.
