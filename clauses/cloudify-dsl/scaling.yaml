spec: cloudify-dsl
sections:
  - id: scaling
    title: Multiple Instances
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/multiple-instances.md
clauses:
  - id: cloudify-dsl/scaling/product
    rule: A member of a scaling group has its own number of instances in each instance of the group.
    target: orchestrator
  - id: cloudify-dsl/scaling/nested
    rule: A scaling group that is a member of another has its instances in each instance of that one.
    target: orchestrator
  - id: cloudify-dsl/scaling/connections
    rule: A relationship between members of a scaling group stays within each instance of the group.
    target: orchestrator
  - id: cloudify-dsl/scaling/implicit-member
    rule: A node contained in a member of a scaling group is a member too, whether listed or not.
    target: orchestrator
  - id: cloudify-dsl/scaling/contained-group
    rule: A scaling group whose members are contained in a node has its instances in each instance of that node.
    target: orchestrator
  - id: cloudify-dsl/scaling/scale-workflow
    rule: The `scale` workflow changes the number of instances of a running deployment.
    target: orchestrator
    untestable: Only a running deployment shows it.
