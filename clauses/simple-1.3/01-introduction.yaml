spec: simple-1.3
sections:
  - {id: "1", title: Introduction, no_rules: "Objectives, terms and references."}
  - {id: "2", title: TOSCA by example, no_rules: "Examples, of which the conformance clauses name only 2.11."}
  - {id: "2.11", title: Using node template substitution for chaining subsystems, anchor: _Toc26969431}
clauses:
  - id: simple-1.3/2.11/errors
    rule: An orchestrator reports the errors that this section describes for substituting a topology for a node.
    untestable: It needs a catalogue of substitutes, which the text leaves to the orchestrator.
    target: orchestrator
