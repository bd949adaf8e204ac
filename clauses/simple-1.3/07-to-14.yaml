spec: simple-1.3
sections:
  - {id: "7", title: TOSCA workflows, anchor: _Toc26969478}
  - {id: "8", title: TOSCA networking, no_rules: "Apart from the types of 8.5, it explains and gives examples."}
  - {id: "8.5", title: Network Types}
  - {id: "9", title: Non-normative type definitions, no_rules: Not normative.}
  - {id: "10", title: Component Modeling Use Cases, no_rules: Examples.}
  - {id: "11", title: Application Modeling Use Cases, no_rules: Examples.}
  - {id: "12", title: TOSCA Policies, no_rules: "Design notes and examples; the grammar of policies is in chapter 3."}
  - {id: "13", title: Artifact Processing and creating portable Service Templates,
     no_rules: "Describes how artifacts are run; no conformance clause names it."}
  - {id: "14", title: Conformance, anchor: _Toc26969509, no_rules: A heading.}
  - {id: "14.1", title: Conformance Targets, anchor: _Toc26969509, no_rules: Lists the targets.}
  - {id: "14.2", title: TOSCA YAML service template, anchor: _Toc26969510, no_rules: Gathers the rules of chapters 3 to 5.}
  - {id: "14.3", title: TOSCA processor, anchor: _Toc26969511, no_rules: Gathers the rules of chapters 3 to 5.}
  - {id: "14.4", title: TOSCA orchestrator, anchor: _Toc26969512,
     no_rules: Gathers the rules of chapters 3 to 6 and of networking.}
  - {id: "14.5", title: TOSCA generator, anchor: _Toc26969513}
  - {id: "14.6", title: TOSCA archive, anchor: _Toc26969514, no_rules: Gathers the rules of chapter 6.}
clauses:
  - id: simple-1.3/7/order
    rule: The generated workflows run the operations of nodes and relationships in the order of the lifecycle.
    untestable: It takes a deployment to see the order.
    target: orchestrator
  - id: simple-1.3/8.5/ip-version
    rule: The ip_version of a Network is 4 or 6, and 4 by default.
  - id: simple-1.3/8.5/order
    rule: The order of a Port is an integer of at least 0, and 0 by default.
  - id: simple-1.3/8.5/link
    rule: A Port links to a node with a Linkable capability, such as a Network.
    target: orchestrator
  - id: simple-1.3/8.5/binding
    rule: A Port binds to a node with a Bindable capability, such as a Compute node.
    target: orchestrator
  - id: simple-1.3/14.5/conforming-output
    rule: What a generator writes is a conforming service template or archive.
    untestable: A case gives a file to a program, and takes none from it.
    target: generator
