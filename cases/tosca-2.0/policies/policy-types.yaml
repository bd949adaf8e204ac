# 16.3: policy types.
spec: tosca-2.0
cases:
  - id: tosca-2.0/policies/policy-type
    title: A policy type is a map of its keynames
    clauses: [tosca-2.0/16.3/keynames]
    template: |
      tosca_definitions_version: tosca_2_0
      policy_types:
        Rule: {description: Governs some nodes.}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname}
      - {id: string, replace: "{description: Governs some nodes.}", with: nodes, why: a policy type is a map}
      - {id: list, replace: "{description: Governs some nodes.}", with: "[nodes]", why: a policy type is a map}
      - {id: attributes, replace: "description: Governs some nodes.", with: "attributes: {load: {type: integer}}",
         deliberate: true, why: a policy type has no attributes}
      - {id: members, replace: "description: Governs some nodes.", with: "members: [Thing]",
         also: [{replace: "policy_types:", with: "node_types: {Thing: {}}\npolicy_types:"}],
         deliberate: true, why: "a policy type has targets, not members"}

  - id: tosca-2.0/policies/policy-type-properties
    title: A policy type defines properties, which a derived type refines
    clauses: [tosca-2.0/16.3/properties]
    template: |
      tosca_definitions_version: tosca_2_0
      policy_types:
        Base:
          properties: {limit: {type: integer}}
        Rule:
          derived_from: Base
          properties: {limit: {type: integer, default: 2}}
    rejects:
      - {id: list, replace: "{limit: {type: integer, default: 2}}", with: "[{limit: {type: integer, default: 2}}]",
         why: properties is a map}
      - {id: string, replace: "{limit: {type: integer, default: 2}}", with: limit, why: properties is a map}
      - {id: unrelated-type, clauses: [tosca-2.0/9.4/type-refined], replace: "type: integer, default: 2", with: "type: string",
         why: string does not derive from integer}
      - {id: wrong-default, clauses: [tosca-2.0/9.4/default], replace: "default: 2", with: "default: high", why: the default is no integer}
    accepts:
      - {id: added, replace: "limit: {type: integer, default: 2}", with: "zone: {type: string}"}

  - id: tosca-2.0/policies/policy-type-targets
    title: A policy type lists the types of its targets
    clauses: [tosca-2.0/16.3/targets, tosca-2.0/16.3/targets-exist]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Server: {}, Disk: {}}
      policy_types:
        Other: {}
        Rule: {targets: [Server]}
    rejects:
      - {id: string, clauses: [tosca-2.0/16.3/targets], replace: "[Server]", with: Server, why: "targets is a list, even of one"}
      - {id: map, clauses: [tosca-2.0/16.3/targets], replace: "[Server]", with: "{Server: Disk}", why: targets is a list}
      - {id: nested-list, clauses: [tosca-2.0/16.3/targets], replace: "[Server]", with: "[Server, [Disk]]",
         why: each target type is a string}
      - {id: unknown, clauses: [tosca-2.0/16.3/targets-exist], replace: "[Server]", with: "[Router]",
         why: no node type or group type is called Router}
      - {id: second-unknown, clauses: [tosca-2.0/16.3/targets-exist], replace: "[Server]", with: "[Server, Router]",
         why: no node type or group type is called Router}
      - {id: policy-type, clauses: [tosca-2.0/16.3/targets-exist], replace: "[Server]", with: "[Other]", why: Other is a policy type}
      - {id: relationship-type, clauses: [tosca-2.0/16.3/targets-exist], replace: "[Server]", with: "[Link]",
         also: [{replace: "policy_types:", with: "relationship_types: {Link: {}}\npolicy_types:"}],
         deliberate: true, after: [tosca-2.0/interfaces/definition-in-relationship], why: Link is a relationship type}
    accepts:
      - {id: group-type, clauses: [tosca-2.0/16.3/targets-exist], replace: "[Server]", with: "[Team]",
         also: [{replace: "policy_types:", with: "group_types: {Team: {}}\npolicy_types:"}]}
      - {id: both-kinds, clauses: [tosca-2.0/16.3/targets-exist], replace: "[Server]", with: "[Server, Team, Disk]",
         also: [{replace: "policy_types:", with: "group_types: {Team: {}}\npolicy_types:"}]}

  - id: tosca-2.0/policies/policy-type-derived
    title: A derived policy type narrows its node targets
    clauses: [tosca-2.0/16.3/targets-refined]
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
        Base: {targets: [Server, Disk]}
        Rule: {derived_from: Base, targets: [Blade]}
    rejects:
      - {id: unrelated, replace: "[Blade]", with: "[Cable]", why: Cable derives from neither Server nor Disk}
      - {id: ancestor, replace: "[Blade]", with: "[Device]", why: Device is wider than Server}
      - {id: extended, replace: "[Blade]", with: "[Server, Disk, Cable]", why: the list may not grow}
      - id: past-a-parent
        replace: "Rule: {derived_from: Base, targets: [Blade]}"
        with: "Middle: {derived_from: Base}\n  Rule: {derived_from: Middle, targets: [Cable]}"
        why: Middle inherits the list of Base
      - {id: widened-again, replace: "[Blade]}", with: "[Blade]}\n  Last: {derived_from: Rule, targets: [Server]}",
         why: Rule has narrowed the list to Blade}
    accepts:
      - {id: same, replace: "[Blade]", with: "[Disk, Server]"}
      - {id: subset, replace: "[Blade]", with: "[Disk]"}
      - {id: descendant, replace: "[Blade]", with: "[SlimBlade]"}
      - {id: parent-without-list, replace: "Base: {targets: [Server, Disk]}", with: "Base: {}",
         also: [{replace: "[Blade]", with: "[Cable]"}]}

  - id: tosca-2.0/policies/policy-type-derived-groups
    title: A derived policy type narrows its group targets
    clauses: [tosca-2.0/16.3/targets-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Server: {}}
      group_types:
        Team: {}
        Crew: {derived_from: Team}
        Club: {}
      policy_types:
        Base: {targets: [Team]}
        Rule: {derived_from: Base, targets: [Crew]}
    rejects:
      - {id: unrelated, replace: "[Crew]", with: "[Club]", why: Club does not derive from Team}
      - {id: node-type, replace: "[Crew]", with: "[Crew, Server]", why: a list of group types allows no node type}
      - {id: group-type, replace: "[Team]", with: "[Server]", why: a list of node types allows no group type}

  - id: tosca-2.0/policies/policy-type-triggers
    title: A derived policy type adds a trigger to those that it inherits
    clauses:
      - tosca-2.0/16.3/triggers
      - tosca-2.0/16.3/triggers-unchanged
      - tosca-2.0/16.5/keynames
      - tosca-2.0/16.5/event-required
      - tosca-2.0/16.5/action-required
      - tosca-2.0/13.2.3/activity
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          notifications:
            failed: {description: It broke.}
            healed: {description: It works.}
      node_types:
        Thing:
          interfaces: {admin: {type: Admin}}
      policy_types:
        Base:
          targets: [Thing]
          triggers: {mend: {event: admin.failed, action: [{set_state: started}]}}
        Rule:
          derived_from: Base
          triggers: {note: {event: admin.healed, action: [{set_state: started}]}}
    rejects:
      - id: list
        clauses: [tosca-2.0/16.3/triggers]
        replace: "{note: {event: admin.healed, action: [{set_state: started}]}}"
        with: "[{note: {event: admin.healed, action: [{set_state: started}]}}]"
        why: triggers is a map
      - {id: string, clauses: [tosca-2.0/16.3/triggers],
         replace: "{note: {event: admin.healed, action: [{set_state: started}]}}", with: note, why: triggers is a map}
      - {id: event-changed, clauses: [tosca-2.0/16.3/triggers-unchanged], replace: "note:", with: "mend:",
         why: mend is inherited with another event}
      - id: action-changed
        clauses: [tosca-2.0/16.3/triggers-unchanged]
        replace: "note: {event: admin.healed, action: [{set_state: started}]"
        with: "mend: {event: admin.failed, action: [{delegate: deploy}]"
        deliberate: true
        after: [tosca-2.0/workflows/delegate]
        why: mend is inherited with another action
      - {id: action-extended, clauses: [tosca-2.0/16.3/triggers-unchanged],
         replace: "note: {event: admin.healed, action: [", with: "mend: {event: admin.failed, action: [{set_state: started}, ",
         why: mend is inherited with a shorter action}
      - {id: changed-past-a-parent, clauses: [tosca-2.0/16.3/triggers-unchanged], replace: "note:", with: "mend:",
         also: [{replace: "  Rule:\n    derived_from: Base", with: "  Middle: {derived_from: Base}\n  Rule:\n    derived_from: Middle"}],
         why: mend is inherited through Middle}
      - {id: trigger-keyname, clauses: [tosca-2.0/16.5/keynames], replace: "note: {", with: "note: {colour: red, ",
         why: colour is no keyname}
      - {id: no-event, clauses: [tosca-2.0/16.5/event-required], replace: "event: admin.healed, ", with: "", why: the trigger has no event}
      - {id: no-action, clauses: [tosca-2.0/16.5/action-required], replace: "healed, action: [{set_state: started}]", with: healed,
         why: the trigger has no action}
      - {id: unknown-activity, clauses: [tosca-2.0/13.2.3/activity],
         replace: "healed, action: [{set_state:", with: "healed, action: [{pause:", why: pause is no activity}
    accepts:
      - id: repeated
        clauses: [tosca-2.0/16.3/triggers-unchanged]
        replace: "note: {event: admin.healed, action: [{set_state: started}]}"
        with: "mend: {action: [{set_state: started}], event: admin.failed}"
      - {id: same-event, clauses: [tosca-2.0/16.3/triggers-unchanged], replace: admin.healed, with: admin.failed}
      - {id: name-in-unrelated-type, clauses: [tosca-2.0/16.3/triggers-unchanged], replace: "note:", with: "mend:",
         also: [{replace: "derived_from: Base", with: "targets: [Thing]"}]}
    observes:
      - {id: inline, clauses: [tosca-2.0/16.5/action-target],
         replace: "healed, action: [{set_state: started}", with: "healed, action: [{inline: renew}"}
