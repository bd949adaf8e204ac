# Imperative workflows (3.8.7), their steps, activities and conditions (3.6.23 to 3.6.27).
spec: simple-1.3
cases:
  - id: simple-1.3/workflow/steps
    title: A workflow has steps that follow each other
    clauses: [simple-1.3/3.6.27/keynames, simple-1.3/3.8.7/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
        workflows:
          restart:
            description: Restarts.
            steps:
              halt: {target: thing, activities: [{call_operation: Standard.stop}], on_success: [resume], on_failure: [mark]}
              resume: {target: thing, activities: [{call_operation: Standard.start}]}
              mark: {activities: [{set_state: error}], target: thing}
    rejects:
      - {id: unknown-keyname, clauses: [simple-1.3/3.8.7/keynames], replace: "description:", with: "colour:",
         why: colour is no keyname of a workflow}
      - {id: list, clauses: [simple-1.3/3.9.2/workflows], replace: "    restart:", with: "  - restart:", why: workflows is a list}
      - {id: steps-list, clauses: [simple-1.3/3.8.7/steps], replace: "halt:", with: "- halt:",
         also: [{replace: "resume:", with: "- resume:"}, {replace: "mark:", with: "- mark:"}], why: steps is a list}
      - {id: with-implementation, clauses: [simple-1.3/3.8.7/implementation], replace: "description: Restarts.",
         with: "implementation: {primary: {type: tosca.artifacts.Implementation.Bash, file: restart.sh}}",
         files: {restart.sh: "true"}, deliberate: true, after: [simple-1.3/workflow/implementation],
         why: the workflow has steps and an implementation, decided_by: "3.8.7"}
      - {id: step-keyname, clauses: [simple-1.3/3.6.27/keynames], replace: "on_failure", with: "colour",
         why: colour is no keyname of a step}
      - {id: no-target, clauses: [simple-1.3/3.6.27/target-required], replace: ", target: thing}", with: "}",
         why: the step has no target}
      - {id: unknown-target, clauses: [simple-1.3/3.6.27/target-exists], replace: ", target: thing}", with: ", target: absent}",
         why: there is no such node template or group}
      - {id: no-activities, clauses: [simple-1.3/3.6.27/activities-required], replace: "activities: [{set_state: error}], ",
         with: "", why: the step has no activities, decided_by: "3.6.27"}
      - {id: activities-map, clauses: [simple-1.3/3.6.27/activities], replace: "[{set_state: error}]", with: "{set_state: error}",
         why: activities is a map}
      - {id: unknown-success, clauses: [simple-1.3/3.6.27/next-steps], replace: "[resume]", with: "[absent]",
         why: there is no such step}
      - {id: unknown-failure, clauses: [simple-1.3/3.6.27/next-steps], replace: "[mark]", with: "[absent]",
         why: there is no such step}
      - {id: success-string, clauses: [simple-1.3/3.6.27/next-steps], replace: "[resume]", with: "resume",
         why: on_success is a string}
      - {id: unknown-activity, clauses: [simple-1.3/3.6.23/kinds], replace: "set_state", with: "polish",
         why: polish is not an activity}
      - {id: state-list, clauses: [simple-1.3/3.6.23/set-state], replace: "error", with: "[error]", why: the state is a list}
      - {id: no-interface, clauses: [simple-1.3/3.6.23/call-operation], replace: "Standard.stop", with: "stop",
         why: the interface is not named}
      - {id: unknown-interface, clauses: [simple-1.3/3.6.23/call-operation], replace: "Standard.stop", with: "Absent.stop",
         why: the target has no such interface}
      - {id: unknown-operation, clauses: [simple-1.3/3.6.23/call-operation], replace: "Standard.stop", with: "Standard.polish",
         why: the interface has no such operation}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "Restarts.", with: "[Restarts.]",
         why: the description is a list}
    accepts:
      - {id: group-target, clauses: [simple-1.3/3.6.27/target-exists], replace: ", target: thing}", with: ", target: team}",
         also: [{replace: "workflows:", with: "groups:\n    team: {type: tosca.groups.Root, members: [thing]}\n  workflows:"}]}
      - {id: metadata, clauses: [simple-1.3/3.8.7/keynames], replace: "description: Restarts.", with: "metadata: {owner: ops}"}
      - {id: two-next, clauses: [simple-1.3/3.6.27/next-steps], replace: "[resume], on_failure: [mark]", with: "[resume, mark]"}

  - id: simple-1.3/workflow/implementation
    title: A workflow can be an outside artifact
    clauses: [simple-1.3/3.8.7/implementation]
    decided_by: "3.8.7"
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
        workflows:
          restart:
            implementation: {primary: {type: tosca.artifacts.Implementation.Bash, file: restart.sh}}
    files:
      restart.sh: |
        true

  - id: simple-1.3/workflow/inline
    title: A step can inline another workflow
    clauses: [simple-1.3/3.6.23/inline]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
        workflows:
          outer:
            steps:
              first: {target: thing, activities: [{inline: inner}]}
          inner:
            steps:
              only: {target: thing, activities: [{call_operation: Standard.start}]}
    rejects:
      - {id: unknown-workflow, replace: "inline: inner", with: "inline: absent", why: there is no such workflow}
      - {id: no-workflow, clauses: [simple-1.3/3.6.23/workflow-required], replace: "inline: inner", with: "inline: {}",
         after: [simple-1.3/workflow/inline/map], why: the map names no workflow, decided_by: "3.6.23"}
    accepts:
      - {id: map, replace: "inline: inner", with: "inline: {workflow: inner}"}

  - id: simple-1.3/workflow/delegate
    title: A step can delegate to the orchestrator
    clauses: [simple-1.3/3.6.23/delegate]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
        workflows:
          outer:
            steps:
              only: {target: thing, activities: [{delegate: deploy}]}
    rejects:
      - {id: list, replace: "deploy", with: "[deploy]", why: the workflow is a list, decided_by: "3.6.23"}
      - {id: no-workflow, clauses: [simple-1.3/3.6.23/workflow-required], replace: "deploy", with: "{}",
         after: [simple-1.3/workflow/delegate/map], why: the map names no workflow, decided_by: "3.6.23"}
    accepts:
      - {id: map, replace: "deploy", with: "{workflow: deploy}"}

  - id: simple-1.3/workflow/call-with-inputs
    title: A workflow has inputs, and passes values to an operation
    clauses: [simple-1.3/3.6.23/call-operation-map, simple-1.3/3.8.7/inputs]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
        workflows:
          restart:
            inputs: {level: {type: integer, default: 1}}
            steps:
              halt:
                target: thing
                activities:
                  - call_operation: {operation: Standard.stop, inputs: {mode: fast}}
    rejects:
      - {id: no-operation, clauses: [simple-1.3/3.6.23/call-operation-map], replace: "operation: Standard.stop, ", with: "",
         why: the operation is missing, decided_by: "3.6.23"}
      - {id: unknown-keyname, clauses: [simple-1.3/3.6.23/call-operation-map], replace: "inputs: {mode", with: "colour: {mode",
         why: colour is no keyname of call_operation}
      - {id: inputs-list, clauses: [simple-1.3/3.8.7/inputs], replace: "{level: {type: integer, default: 1}}", with: "[level]",
         why: inputs is a list}

  - id: simple-1.3/workflow/precondition
    title: A workflow has preconditions
    clauses: [simple-1.3/3.6.26/keynames, simple-1.3/3.6.24/grammar, simple-1.3/3.6.25/operands]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
        workflows:
          restart:
            preconditions:
              - target: thing
                condition: [{or: [{state: [{equal: started}]}]}]
            steps:
              halt: {activities: [{call_operation: Standard.stop}], target: thing}
    rejects:
      - {id: map, clauses: [simple-1.3/3.8.7/preconditions], replace: "- target: thing", with: "  target: thing",
         why: preconditions is a map, decided_by: "3.8.7"}
      - {id: unknown-keyname, clauses: [simple-1.3/3.6.26/keynames], replace: " condition:", with: " colour:",
         why: colour is no keyname of a precondition}
      - {id: no-target, clauses: [simple-1.3/3.6.26/target-required], replace: "- target: thing\n         ", with: "-",
         why: the precondition has no target, decided_by: "3.6.26"}
      - {id: unknown-target, clauses: [simple-1.3/3.6.26/target-exists], replace: "- target: thing", with: "- target: absent",
         why: there is no such node template or group, decided_by: "3.6.26"}
      - {id: condition-string, clauses: [simple-1.3/3.6.26/condition], replace: "[{or: [{state: [{equal: started}]}]}]",
         with: "started", why: the condition is a string, decided_by: "3.6.26"}
      - {id: operand-string, clauses: [simple-1.3/3.6.25/operands], replace: "[{state: [{equal: started}]}]", with: "started",
         why: or holds a string, decided_by: "3.6.25"}
      - {id: two-keynames, clauses: [simple-1.3/3.6.25/exclusive], replace: "{or:",
         with: "{and: [{state: [{equal: started}]}], or:", deliberate: true, after: [simple-1.3/workflow/precondition/and],
         why: one clause has both and and or, decided_by: "3.6.25"}
      - {id: unknown-operator, clauses: [simple-1.3/3.6.24/grammar], replace: "equal", with: "resembles",
         why: resembles is not an operator, decided_by: "3.6.24"}
      - {id: unknown-attribute, clauses: [simple-1.3/3.6.24/attribute-exists], replace: "state:", with: "absent:",
         why: the target has no such attribute, decided_by: "3.6.24"}
    accepts:
      - {id: and, clauses: [simple-1.3/3.6.25/operands], replace: "{or:", with: "{and:"}
      - {id: not, clauses: [simple-1.3/3.6.25/operands], replace: "{or:", with: "{not:"}
      - {id: assert, clauses: [simple-1.3/3.6.25/operands], replace: "{or:", with: "{assert:"}
      - {id: direct, clauses: [simple-1.3/3.6.24/grammar], replace: "{or: [{state: [{equal: started}]}]}",
         with: "{state: [{equal: started}]}"}

  - id: simple-1.3/workflow/relationship-precondition
    title: A precondition can be about a relationship
    clauses: [simple-1.3/3.6.26/target-relationship]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          other: {type: tosca.nodes.Root}
          thing: {type: tosca.nodes.Root, requirements: [{dependency: other}]}
        workflows:
          restart:
            preconditions:
              - {target: thing, target_relationship: dependency, condition: [{tosca_id: [{min_length: 1}]}]}
            steps:
              halt: {target: thing, activities: [{call_operation: Standard.stop}]}
    rejects:
      - {id: unknown-requirement, replace: "relationship: dependency", with: "relationship: absent",
         why: the target has no such requirement, decided_by: "3.6.26"}

  - id: simple-1.3/workflow/relationship-step
    title: A step can act on a relationship
    clauses: [simple-1.3/3.6.27/target-relationship, simple-1.3/3.6.27/operation-host]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          other: {type: tosca.nodes.Root}
          thing: {type: tosca.nodes.Root, requirements: [{dependency: other}]}
        workflows:
          rewire:
            steps:
              link:
                target: thing
                target_relationship: dependency
                operation_host: SOURCE
                activities: [{call_operation: Configure.add_target}]
    rejects:
      - {id: unknown-requirement, clauses: [simple-1.3/3.6.27/target-relationship], replace: "relationship: dependency",
         with: "relationship: absent", why: the target has no such requirement, decided_by: "3.6.27"}
      - {id: other-host, clauses: [simple-1.3/3.6.27/operation-host], replace: "SOURCE", with: "HOST",
         why: the host is neither SOURCE nor TARGET, decided_by: "3.6.27"}
      - {id: no-host, clauses: [simple-1.3/3.6.27/operation-host], replace: "operation_host: SOURCE\n          ", with: "",
         why: operation_host is missing, decided_by: "3.6.27"}
