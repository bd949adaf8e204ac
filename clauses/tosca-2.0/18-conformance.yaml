spec: tosca-2.0
sections:
  - {id: "18", title: Conformance, anchor: conformance, no_rules: A heading.}
  - {id: "18.1", title: Conformance Targets, anchor: conformance-targets, no_rules: It lists the five targets.}
  - {id: "18.2", title: "Conformance Clause 1: TOSCA File", anchor: conformance-clause-1-tosca-file}
  - {id: "18.3", title: "Conformance Clause 2: TOSCA Processor", anchor: conformance-clause-2-tosca-processor}
  - {id: "18.4", title: "Conformance Clause 3: TOSCA Orchestrator", anchor: conformance-clause-3-tosca-orchestrator}
  - {id: "18.5", title: "Conformance Clause 4: TOSCA Generator", anchor: conformance-clause-4-tosca-generator}
  - {id: "18.6", title: "Conformance Clause 5: TOSCA Archive", anchor: conformance-clause-5-tosca-archive,
     no_rules: It asks for the rules of chapter 17 and adds none.}
clauses:
  - id: tosca-2.0/18.2/file-grammar
    rule: A conforming file follows the grammar and rules of a TOSCA file.
    target: file
    untestable: It binds the author of a file, and a run examines a processor.
  - id: tosca-2.0/18.2/function-grammar
    rule: A conforming file uses each function as that function's grammar says.
    target: file
    untestable: It binds the author of a file, and a run examines a processor.
  - id: tosca-2.0/18.2/entity-definitions
    rule: In a conforming file, each entity is valid by the rules for its kind of type.
    target: file
    untestable: It binds the author of a file, and a run examines a processor.

  - id: tosca-2.0/18.3/fulfilment
    rule: Whether a processor that is no orchestrator refuses a requirement that nothing can fulfil.
    unsettled: 4.2.2 and 18.3 give fulfilment to the processor, while 4.2.1 lets requirements dangle and 18.4 lists it for the orchestrator.
  - id: tosca-2.0/18.3/evaluation
    rule: Whether a processor that is no orchestrator refuses a fault that shows only on evaluating a function or a validation clause.
    unsettled: 18.3 binds a processor to chapter 10, while 10.1 evaluates functions at runtime and 18.4 lists that for the orchestrator.

  - id: tosca-2.0/18.4/artifacts
    rule: An orchestrator processes the artifacts that implement operations, each according to its type.
    target: orchestrator
    untestable: It shows only in a running deployment, and the text defines no artifact type to run.

  - id: tosca-2.0/18.5/file
    rule: A generator of TOSCA files produces only conforming files.
    target: generator
    untestable: The text defines no request to make of a generator.
  - id: tosca-2.0/18.5/archive
    rule: A generator of CSARs produces only conforming archives.
    target: generator
    untestable: The text defines no request to make of a generator.
