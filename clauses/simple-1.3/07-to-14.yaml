spec: simple-1.3
sections:
  - {id: "7", title: TOSCA workflows, anchor: _Toc26969478}
  - {id: "7.1", title: Normative workflows, anchor: _Toc26969479}
  - {id: "7.2", title: Declarative workflows, anchor: _Toc26969480}
  - {id: "7.3", title: Imperative workflows, anchor: _Toc26969481}
  - {id: "8", title: TOSCA networking, anchor: _Toc26969482}
  - {id: "8.5", title: Network Types, anchor: _Toc26969487}
  - {id: "9", title: Non-normative type definitions, anchor: _Toc26969489, no_rules: No implementation need support these types.}
  - {id: "10", title: Component Modeling Use Cases, anchor: _Toc26969493, no_rules: Examples.}
  - {id: "11", title: Application Modeling Use Cases, anchor: _Toc26969494, no_rules: Examples.}
  - {id: "12", title: TOSCA Policies, anchor: _Toc26969496,
     no_rules: "No conformance clause names it; the grammar of policies is in chapter 3."}
  - {id: "13", title: Artifact Processing and creating Portable Service Templates, anchor: _Toc26969502,
     no_rules: "Describes how artifacts are run; no conformance clause names it."}
  - {id: "14", title: Conformance, anchor: _Toc26969508, no_rules: A heading.}
  - {id: "14.1", title: Conformance Targets, anchor: _Toc26969509, no_rules: Lists the targets.}
  - {id: "14.2", title: "Conformance Clause 1: TOSCA YAML service template", anchor: _Toc26969510,
     no_rules: Gathers the rules of chapters 3 to 5.}
  - {id: "14.3", title: "Conformance Clause 2: TOSCA processor", anchor: _Toc26969511,
     no_rules: Gathers the rules of chapters 3 to 5.}
  - {id: "14.4", title: "Conformance Clause 3: TOSCA orchestrator", anchor: _Toc26969512}
  - {id: "14.5", title: "Conformance Clause 4: TOSCA generator", anchor: _Toc26969513}
  - {id: "14.6", title: "Conformance Clause 5: TOSCA archive", anchor: _Toc26969514, no_rules: Gathers the rules of chapter 6.}
clauses:
  - id: simple-1.3/7/order
    rule: The generated workflows run the operations of nodes and relationships in the order of the lifecycle.
    untestable: It takes a deployment to see the order.
    target: orchestrator
  - id: simple-1.3/7.1/override
    rule: A workflow named deploy or undeploy takes the place of the one that the orchestrator generates.
    untestable: It shows only in a running deployment.
    target: orchestrator
  - id: simple-1.3/7.2/target-first
    rule: A node is created only after the nodes that it depends on, connects to or is hosted on have started.
    untestable: It shows only in a running deployment.
    target: orchestrator
  - id: simple-1.3/7.2/one-at-a-time
    rule: The operations of nodes on one host do not run at the same time.
    untestable: It shows only in a running deployment.
    target: orchestrator
  - id: simple-1.3/7.2/intermediate-states
    rule: Generating a workflow fails if a relationship needs an intermediate state of a node that the orchestrator provides.
    untestable: Which nodes it provides is left to the orchestrator.
    level: should
    target: orchestrator
  - id: simple-1.3/7.3/steps
    rule: A step runs once every step that names it in on_success has succeeded.
    untestable: It shows only in a running deployment.
    target: orchestrator
  - id: simple-1.3/8/provisioning
    rule: An orchestrator gives nodes the networks and the connectivity that their template describes.
    untestable: It shows only in a running deployment.
    target: orchestrator
  - id: simple-1.3/8.5/ip-version
    rule: The ip_version of a Network is 4 or 6, and 4 by default.
    target: orchestrator
  - id: simple-1.3/8.5/network-id
    rule: A Network with a network_id is given no other property but network_name.
    target: orchestrator
  - id: simple-1.3/8.5/physical-network
    rule: A Network whose network_type is flat or vlan has a physical_network.
    target: orchestrator
    level: should
  - id: simple-1.3/8.5/order
    rule: The order of a Port is an integer of at least 0, and 0 by default.
    target: orchestrator
  - id: simple-1.3/8.5/one-default
    rule: Of the Ports that bind to one Compute node, at most one has is_default set to true.
    target: orchestrator
  - id: simple-1.3/8.5/link
    rule: A Port links to a node with a Linkable capability, such as a Network.
    target: orchestrator
  - id: simple-1.3/8.5/binding
    rule: A Port binds to a node with a Bindable capability, such as a Compute node.
    target: orchestrator
  - id: simple-1.3/14.4/artifacts
    rule: An orchestrator can process an artifact of each normative artifact type.
    untestable: It shows only when an artifact is deployed or run.
    target: orchestrator
  - id: simple-1.3/14.5/conforming-output
    rule: What a generator writes is a conforming service template or archive.
    untestable: A case gives a file to a program, and takes none from it.
    target: generator
