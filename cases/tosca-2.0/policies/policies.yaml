# 16.4: policy definitions.
spec: tosca-2.0
cases:
  - id: tosca-2.0/policies/policy
    title: A policy has a type
    clauses: [tosca-2.0/16.4/keynames, tosca-2.0/16.4/type-required, tosca-2.0/16.4/type, tosca-2.0/16.4/type-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      policy_types: {Rule: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        policies:
          - rule: {type: Rule, description: For all.}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/16.4/keynames], replace: "description:", with: "colour:", why: colour is no keyname}
      - {id: string, clauses: [tosca-2.0/16.4/keynames], replace: "{type: Rule, description: For all.}", with: Rule, why: a policy is a map}
      - {id: list, clauses: [tosca-2.0/16.4/keynames], replace: "{type: Rule, description: For all.}", with: "[{type: Rule}]",
         why: a policy is a map}
      - {id: members, clauses: [tosca-2.0/16.4/keynames], replace: "description: For all.", with: "members: [thing]",
         deliberate: true, why: "a policy has targets, not members"}
      - {id: no-type, clauses: [tosca-2.0/16.4/type-required], replace: "type: Rule, ", with: "", why: the policy has no type}
      - {id: type-list, clauses: [tosca-2.0/16.4/type], replace: "type: Rule", with: "type: [Rule]", why: type is a string}
      - {id: unknown-type, clauses: [tosca-2.0/16.4/type-exists], replace: "type: Rule", with: "type: Law",
         why: no policy type is called Law}
      - {id: node-type, clauses: [tosca-2.0/16.4/type-exists], replace: "type: Rule", with: "type: Thing", why: Thing is a node type}
      - {id: second-policy-unknown-type, clauses: [tosca-2.0/16.4/type-exists], replace: "all.}", with: "all.}\n    - law: {type: Law}",
         why: no policy type is called Law}
    accepts:
      - {id: type-twice, clauses: [tosca-2.0/16.4/type-exists], replace: "all.}", with: "all.}\n    - law: {type: Rule}"}

  - id: tosca-2.0/policies/policy-properties
    title: A policy assigns the properties of its type
    clauses: [tosca-2.0/16.4/properties, tosca-2.0/16.4/keynames]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      policy_types:
        Rule:
          properties: {limit: {type: integer, required: false}}
      service_template:
        node_templates: {thing: {type: Thing}}
        policies:
          - rule: {type: Rule, properties: {limit: 3}}
    rejects:
      - {id: list, clauses: [tosca-2.0/16.4/properties], replace: "{limit: 3}", with: "[{limit: 3}]", why: properties is a map}
      - {id: string, clauses: [tosca-2.0/16.4/properties], replace: "{limit: 3}", with: limit, why: properties is a map}
      - {id: attributes, clauses: [tosca-2.0/16.4/keynames], replace: "properties: {limit: 3}", with: "attributes: {limit: 3}",
         deliberate: true, why: a policy has no attributes}
      - {id: unknown, clauses: [tosca-2.0/9.5/property-exists], replace: "limit: 3", with: "size: 3", why: Rule has no property size}
      - {id: wrong-kind, clauses: [tosca-2.0/9.1.1.2/kind], replace: "limit: 3", with: "limit: high", why: the property is an integer}
      - {id: missing, clauses: [tosca-2.0/9.5/required], replace: "required: false", with: "required: true",
         also: [{replace: ", properties: {limit: 3}", with: ""}], why: limit is required}
      - {id: fixed, clauses: [tosca-2.0/9.5/fixed-not-assigned], replace: "required: false", with: "value: 2",
         deliberate: true, after: [tosca-2.0/policies/policy-properties/fixed-unassigned], why: the property has a fixed value}
    accepts:
      - {id: inherited, clauses: [tosca-2.0/16.4/properties],
         replace: "service_template:", with: "  Law: {derived_from: Rule}\nservice_template:",
         also: [{replace: "type: Rule", with: "type: Law"}]}
      - {id: fixed-unassigned, clauses: [tosca-2.0/9.4/value], replace: "required: false", with: "value: 2",
         also: [{replace: ", properties: {limit: 3}", with: ""}]}
      - {id: default, clauses: [tosca-2.0/9.5/required], replace: "required: false", with: "default: 2",
         also: [{replace: ", properties: {limit: 3}", with: ""}]}

  - id: tosca-2.0/policies/policy-targets
    title: A policy names its targets
    clauses: [tosca-2.0/16.4/targets, tosca-2.0/16.4/targets-exist]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      policy_types: {Rule: {}}
      service_template:
        node_templates:
          one: {type: Thing}
          two: {type: Thing}
        policies:
          - rule: {type: Rule, targets: [one]}
    rejects:
      - {id: string, clauses: [tosca-2.0/16.4/targets], replace: "[one]", with: one, why: "targets is a list, even of one"}
      - {id: map, clauses: [tosca-2.0/16.4/targets], replace: "[one]", with: "{one: two}", why: targets is a list}
      - {id: nested-list, clauses: [tosca-2.0/16.4/targets], replace: "[one]", with: "[one, [two]]", why: each target is a string}
      - {id: unknown, clauses: [tosca-2.0/16.4/targets-exist], replace: "[one]", with: "[three]",
         why: no node template or group is called three}
      - {id: second-unknown, clauses: [tosca-2.0/16.4/targets-exist], replace: "[one]", with: "[one, three]",
         why: no node template or group is called three}
      - {id: node-type, clauses: [tosca-2.0/16.4/targets-exist], replace: "[one]", with: "[Thing]", why: Thing is a node type}
      - {id: policy, clauses: [tosca-2.0/16.4/targets-exist], replace: "[one]}", with: "[one]}\n    - law: {type: Rule, targets: [rule]}",
         why: rule is a policy}
      - id: relationship
        clauses: [tosca-2.0/16.4/targets-exist]
        replace: "[one]"
        with: "[link]"
        also: [{replace: "service_template:", with: "relationship_types: {Link: {}}\nservice_template:\n  relationship_templates: {link: {type: Link}}"}]
        deliberate: true
        after: [tosca-2.0/interfaces/assignment-in-relationship-template]
        why: link is a relationship template
    accepts:
      - {id: several, clauses: [tosca-2.0/16.4/targets], replace: "[one]", with: "[two, one]"}
      - id: node-and-group
        clauses: [tosca-2.0/16.4/targets-exist]
        replace: "[one]"
        with: "[one, team]"
        also: [{replace: "service_template:", with: "group_types: {Team: {}}\nservice_template:\n  groups: {team: {type: Team, members: [two]}}"}]

  - id: tosca-2.0/policies/policy-target-types
    title: A policy's nodes are of the types that its type lists
    clauses: [tosca-2.0/16.4/targets-compatible]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Device: {}
        Server: {derived_from: Device}
        Blade: {derived_from: Server}
        SlimBlade: {derived_from: Blade}
        Disk: {}
        Cable: {}
      policy_types:
        Rule: {targets: [Server, Disk]}
      service_template:
        node_templates:
          one: {type: Server}
          cable: {type: Cable}
        policies:
          - rule: {type: Rule, targets: [one]}
    rejects:
      - {id: unrelated, replace: "[one]", with: "[cable]", why: a Cable is neither a Server nor a Disk}
      - {id: second-unrelated, replace: "[one]", with: "[one, cable]", why: every target is of a listed type}
      - {id: ancestor, replace: "{type: Server}", with: "{type: Device}", why: a Device need not be a Server}
      - {id: narrowed, replace: "service_template:", with: "  Law: {derived_from: Rule, targets: [Disk]}\nservice_template:",
         also: [{replace: "type: Rule", with: "type: Law"}], why: Law has narrowed the list to Disk}
    accepts:
      - {id: second-listed, replace: "{type: Server}", with: "{type: Disk}"}
      - {id: derived, replace: "{type: Server}", with: "{type: Blade}"}
      - {id: descendant, replace: "{type: Server}", with: "{type: SlimBlade}"}
      - {id: no-targets, clauses: [tosca-2.0/16.4/keynames], replace: ", targets: [one]", with: ""}

  - id: tosca-2.0/policies/policy-target-groups
    title: A policy's groups are of the types that its type lists
    clauses: [tosca-2.0/16.4/targets-compatible, tosca-2.0/16.4/targets-exist]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}, Disk: {}}
      group_types:
        Team: {}
        Crew: {derived_from: Team}
        Club: {}
      policy_types:
        Rule: {targets: [Team]}
      service_template:
        node_templates: {thing: {type: Thing}}
        groups:
          team: {type: Team, members: [thing]}
        policies:
          - rule: {type: Rule, targets: [team]}
    rejects:
      - {id: unrelated, clauses: [tosca-2.0/16.4/targets-compatible], replace: "type: Team", with: "type: Club", why: a Club is no Team}
      - {id: ancestor, clauses: [tosca-2.0/16.4/targets-compatible], replace: "[Team]", with: "[Crew]", why: a Team need not be a Crew}
      - {id: node, clauses: [tosca-2.0/16.4/targets-compatible], replace: "[team]", with: "[spare]",
         also: [{replace: "{thing: {type: Thing}}", with: "{thing: {type: Thing}, spare: {type: Disk}}"}], why: the type allows only groups}
      - {id: only-node-types, clauses: [tosca-2.0/16.4/targets-compatible], replace: "[Team]", with: "[Disk]",
         why: neither the group nor its member is a Disk}
      - {id: group-type, clauses: [tosca-2.0/16.4/targets-exist], replace: "[team]", with: "[Team]", why: Team is a group type}
    accepts:
      - {id: derived, clauses: [tosca-2.0/16.4/targets-compatible], replace: "type: Team", with: "type: Crew"}
      - {id: both-kinds, clauses: [tosca-2.0/16.4/targets-compatible], replace: "[Team]", with: "[Thing, Team]",
         also: [{replace: "[team]", with: "[team, thing]"}]}
    observes:
      - {id: by-members, clauses: [tosca-2.0/16.4/group-by-members], replace: "[Team]", with: "[Thing]"}

  - id: tosca-2.0/policies/policy-target-types-inherited
    title: A policy type inherits the limit on its targets
    clauses: [tosca-2.0/16.3/targets-inherited]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Server: {}, Cable: {}}
      policy_types:
        Base: {targets: [Server]}
        Rule: {derived_from: Base}
      service_template:
        node_templates:
          server: {type: Server}
          cable: {type: Cable}
        policies:
          - rule: {type: Rule, targets: [server]}
    rejects:
      - {id: unrelated, replace: "[server]", with: "[cable]", why: Rule inherits the list of Base}
      - {id: two-levels, replace: "[server]", with: "[cable]",
         also: [{replace: "Rule: {derived_from: Base}", with: "Middle: {derived_from: Base}\n  Rule: {derived_from: Middle}"}],
         why: Rule inherits the list of Base through Middle}

  - id: tosca-2.0/policies/policy-imported
    title: The target types of an imported policy type are those of its own file
    clauses: [tosca-2.0/16.4/targets-compatible, tosca-2.0/16.4/type-exists]
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Server: {}}
        policy_types:
          Rule: {targets: [Server]}
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
        - {url: types.yaml, namespace: ops}
      node_types:
        Server: {}
        Blade: {derived_from: "ops:Server"}
      service_template:
        node_templates:
          one: {type: "ops:Server"}
        policies:
          - rule: {type: "ops:Rule", targets: [one]}
    rejects:
      - {id: local-namesake, clauses: [tosca-2.0/16.4/targets-compatible], replace: '{type: "ops:Server"}', with: "{type: Server}",
         why: the local Server is another type}
      - {id: refined-by-namesake, clauses: [tosca-2.0/16.3/targets-refined],
         replace: "service_template:", with: "policy_types:\n  Law: {derived_from: \"ops:Rule\", targets: [Server]}\nservice_template:",
         why: the local Server is another type}
    accepts:
      - {id: derived-locally, clauses: [tosca-2.0/16.4/targets-compatible], replace: '{type: "ops:Server"}', with: "{type: Blade}"}
      - {id: refined-locally, clauses: [tosca-2.0/16.3/targets-refined],
         replace: "service_template:", with: "policy_types:\n  Law: {derived_from: \"ops:Rule\", targets: [Blade]}\nservice_template:"}
