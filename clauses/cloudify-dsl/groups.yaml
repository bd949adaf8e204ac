spec: cloudify-dsl
sections:
  - id: groups
    title: Groups
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-groups.md
  - id: groups.policies
    title: A group's policies
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-groups.md#policy-schema
  - id: groups.triggers
    title: A policy's triggers
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-groups.md#trigger-schema
clauses:
  - id: cloudify-dsl/groups/groups
    rule: "`groups` maps names to groups, which are maps."
  - id: cloudify-dsl/groups/keynames
    rule: A group has none but `members` and `policies`.
  - id: cloudify-dsl/groups/members-required
    rule: A group has `members`.
  - id: cloudify-dsl/groups/members
    rule: "`members` is a list of names."
  - id: cloudify-dsl/groups/member-exists
    rule: Each member is a node template or another group.
  - id: cloudify-dsl/groups/own-member
    rule: Whether a group that no scaling policy targets may be its own member.
    unsettled: Members are said to be "other" groups, but nesting is described only for scaling groups.
  - id: cloudify-dsl/groups.policies/keynames
    rule: A group's `policies` maps names to maps with none but `type`, `properties` and `triggers`.
  - id: cloudify-dsl/groups.policies/type-required
    rule: A group's policy has a `type`.
  - id: cloudify-dsl/groups.policies/type-exists
    rule: The `type` of a group's policy names a policy type.
  - id: cloudify-dsl/groups.policies/properties
    rule: A group policy's `properties` is a map that follows its type's schema.
  - id: cloudify-dsl/groups.policies/triggers-required
    rule: A group's policy has `triggers`.
  - id: cloudify-dsl/groups.triggers/keynames
    rule: "`triggers` maps names to maps with none but `type` and `parameters`."
  - id: cloudify-dsl/groups.triggers/type-required
    rule: A trigger has a `type`.
  - id: cloudify-dsl/groups.triggers/type-exists
    rule: A trigger's `type` names one of the `policy_triggers`.
  - id: cloudify-dsl/groups.triggers/parameters
    rule: A trigger's `parameters` is a map that follows its type's schema.
  - id: cloudify-dsl/groups.triggers/event
    rule: In a trigger's parameters, `get_property` of `SELF` reads the event that set it off.
    target: orchestrator
    untestable: Only a running deployment has events.
