spec: tosca-2.0
sections:
  - {id: "14", title: Creating Multiple Representations from Templates, anchor: creating-multiple-representations-from-templates, no_rules: An introduction.}
  - {id: "14.1", title: Specifying Number of Node Representations, anchor: specifying-number-of-node-representations}
  - {id: "14.2", title: Node-Specific Input Values, anchor: node-specific-input-values}
  - {id: "14.3", title: Cardinality of Relationships, anchor: cardinality-of-relationships, no_rules: An introduction.}
  - {id: "14.3.1", title: Many-to-One Relationships, anchor: many-to-one-relationships}
  - {id: "14.3.2", title: One-to-Many Relationships, anchor: one-to-many-relationships}
  - {id: "14.3.3", title: Full Mesh, anchor: full-mesh}
  - {id: "14.3.4", title: Matched Pairs, anchor: matched-pairs}
  - {id: "14.3.5", title: Random Pairs, anchor: random-pairs}
  - {id: "14.3.6", title: Many-to-Many Relationships, anchor: many-to-many-relationships}
clauses:
  - id: tosca-2.0/14.1/count-default
    rule: A node template without a count gives one node.
    target: orchestrator
  - id: tosca-2.0/14.1/count-nodes
    rule: A node template gives as many nodes as its count says.
    target: orchestrator
  - id: tosca-2.0/14.1/count-function
    rule: A node template's count may be a function call, such as of an input, and its result is the number of nodes.
    target: orchestrator
  - id: tosca-2.0/14.1/count-result
    rule: A function call in a node template's count evaluates to a non-negative integer.
    target: orchestrator
  - id: tosca-2.0/14.2/values-per-node
    rule: Each node of a template has its own index, and its values are evaluated with that index.
    target: orchestrator
  - id: tosca-2.0/14.2/index-immutable
    rule: A node keeps its index when others are added or deleted.
    target: orchestrator
    untestable: It shows only when a deployed service changes.
  - id: tosca-2.0/14.3.1/many-to-one
    rule: Every node of a template gets its own relationship for each of the template's requirement assignments.
    target: orchestrator
  - id: tosca-2.0/14.3.2/one-of-several
    rule: An assignment with no count gives a single relationship, to any one node of its target template, however many that has.
    target: orchestrator
  - id: tosca-2.0/14.3.2/count-function
    rule: A requirement assignment's count may be a function call, and its result is the number of relationships.
    target: orchestrator
  - id: tosca-2.0/14.3.2/distinct-targets
    rule: Whether the relationships of one requirement must all have different targets.
    target: orchestrator
    unsettled: This section asks for it in explaining an example; 8.5, which defines count, does not.
  - id: tosca-2.0/14.3.3/count-per-source
    rule: An assignment's count, and the count_range that bounds it, hold for each source node separately.
    target: orchestrator
  - id: tosca-2.0/14.3.4/index-per-source
    rule: A target index may be a function call, which is evaluated for each source node.
    target: orchestrator
  - id: tosca-2.0/14.3.5/capacity-per-node
    rule: Each node of a template has its own capacity for allocations.
    target: orchestrator
  - id: tosca-2.0/14.3.5/allocations-keyname
    rule: Whether allocations is another spelling of the allocation keyname.
    unsettled: The prose of this section uses the plural; the table and grammar of 8.5 have only the singular.
  - id: tosca-2.0/14.3.6/allocation-per-relationship
    rule: Each relationship of an assignment with a count takes the whole allocation.
    target: orchestrator
  - id: tosca-2.0/14.3.6/values-per-relationship
    rule: Each relationship of a requirement has its own index, and its values and target index are evaluated with that index.
    target: orchestrator
  - id: tosca-2.0/14.3.6/overcommitted-pattern
    rule: Whether a template of the shape of this section's first example, which allocates twice what its targets hold, is accepted.
    target: orchestrator
    unsettled: The section offers it as a working pattern, but by 8.5.5 half of its requirements cannot be fulfilled.
