# 16.1: group types.
spec: tosca-2.0
cases:
  - id: tosca-2.0/policies/group-type
    title: A group type is a map of its keynames
    clauses: [tosca-2.0/16.1/keynames]
    template: |
      tosca_definitions_version: tosca_2_0
      group_types:
        Team: {description: Nodes that belong together.}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname}
      - {id: string, replace: "{description: Nodes that belong together.}", with: nodes, why: a group type is a map}
      - {id: list, replace: "{description: Nodes that belong together.}", with: "[nodes]", why: a group type is a map}
      - {id: interfaces, replace: "description: Nodes that belong together.", with: "interfaces: {admin: {type: Admin}}",
         also: [{replace: "group_types:", with: "interface_types: {Admin: {}}\ngroup_types:"}],
         deliberate: true, why: a group type has no interfaces}
      - {id: capabilities, replace: "description: Nodes that belong together.", with: "capabilities: {port: {type: Port}}",
         also: [{replace: "group_types:", with: "capability_types: {Port: {}}\ngroup_types:"}],
         deliberate: true, why: a group type has no capabilities}
      - {id: targets, replace: "description: Nodes that belong together.", with: "targets: [Thing]",
         also: [{replace: "group_types:", with: "node_types: {Thing: {}}\ngroup_types:"}],
         deliberate: true, why: "a group type has members, not targets"}

  - id: tosca-2.0/policies/group-type-properties
    title: A group type defines properties, which a derived type refines
    clauses: [tosca-2.0/16.1/properties]
    template: |
      tosca_definitions_version: tosca_2_0
      group_types:
        Base:
          properties: {size: {type: integer}}
        Team:
          derived_from: Base
          properties: {size: {type: integer, default: 2}}
    rejects:
      - {id: list, replace: "{size: {type: integer, default: 2}}", with: "[{size: {type: integer, default: 2}}]", why: properties is a map}
      - {id: string, replace: "{size: {type: integer, default: 2}}", with: size, why: properties is a map}
      - {id: unrelated-type, clauses: [tosca-2.0/9.4/type-refined], replace: "type: integer, default: 2", with: "type: string",
         why: string does not derive from integer}
      - {id: new-without-type, clauses: [tosca-2.0/9.4/type-required],
         replace: "size: {type: integer, default: 2}", with: "limit: {default: 2}", why: a new property has a type}
    accepts:
      - {id: added, replace: "size: {type: integer, default: 2}", with: "zone: {type: string}"}

  - id: tosca-2.0/policies/group-type-attributes
    title: A group type defines attributes, which a derived type refines
    clauses: [tosca-2.0/16.1/attributes]
    template: |
      tosca_definitions_version: tosca_2_0
      group_types:
        Base:
          attributes: {load: {type: integer}}
        Team:
          derived_from: Base
          attributes: {load: {type: integer, description: Jobs now.}}
    rejects:
      - {id: list, replace: "{load: {type: integer, description: Jobs now.}}", with: "[{load: {type: integer, description: Jobs now.}}]",
         why: attributes is a map}
      - {id: string, replace: "{load: {type: integer, description: Jobs now.}}", with: load, why: attributes is a map}
      - {id: unrelated-type, clauses: [tosca-2.0/9.6/type-refined],
         replace: "type: integer, description", with: "type: string, description", why: string does not derive from integer}
    accepts:
      - {id: added, replace: "load: {type: integer, description", with: "leader: {type: string, description"}

  - id: tosca-2.0/policies/group-type-members
    title: A group type lists the node types of its members
    clauses: [tosca-2.0/16.1/members, tosca-2.0/16.1/members-exist]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Server: {}, Disk: {}}
      group_types:
        Other: {}
        Team: {members: [Server]}
    rejects:
      - {id: string, clauses: [tosca-2.0/16.1/members], replace: "[Server]", with: Server, why: "members is a list, even of one"}
      - {id: map, clauses: [tosca-2.0/16.1/members], replace: "[Server]", with: "{Server: Disk}", why: members is a list}
      - {id: nested-list, clauses: [tosca-2.0/16.1/members], replace: "[Server]", with: "[Server, [Disk]]",
         why: each member type is a string}
      - {id: unknown, clauses: [tosca-2.0/16.1/members-exist], replace: "[Server]", with: "[Router]", why: no node type is called Router}
      - {id: second-unknown, clauses: [tosca-2.0/16.1/members-exist], replace: "[Server]", with: "[Server, Router]",
         why: no node type is called Router}
      - {id: group-type, clauses: [tosca-2.0/16.1/members-exist], replace: "[Server]", with: "[Other]", why: Other is a group type}
    accepts:
      - {id: several, clauses: [tosca-2.0/16.1/members], replace: "[Server]", with: "[Server, Disk]"}
    observes:
      - {id: empty, clauses: [tosca-2.0/16.1/members-empty], replace: "[Server]", with: "[]"}

  - id: tosca-2.0/policies/group-type-derived
    title: A derived group type narrows its members
    clauses: [tosca-2.0/16.1/members-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Device: {}
        Server: {derived_from: Device}
        Blade: {derived_from: Server}
        SlimBlade: {derived_from: Blade}
        Router: {derived_from: Device}
        Disk: {}
        Cable: {}
      group_types:
        Base: {members: [Server, Disk]}
        Team: {derived_from: Base, members: [Blade]}
    rejects:
      - {id: unrelated, replace: "[Blade]", with: "[Cable]", why: Cable derives from neither Server nor Disk}
      - {id: ancestor, replace: "[Blade]", with: "[Device]", why: Device is wider than Server}
      - {id: sibling, replace: "[Blade]", with: "[Router]", why: Router only shares a parent with Server}
      - {id: extended, replace: "[Blade]", with: "[Server, Disk, Cable]", why: the list may not grow}
      - id: past-a-parent
        replace: "Team: {derived_from: Base, members: [Blade]}"
        with: "Middle: {derived_from: Base}\n  Team: {derived_from: Middle, members: [Cable]}"
        why: Middle inherits the list of Base
      - {id: widened-again, replace: "[Blade]}", with: "[Blade]}\n  Last: {derived_from: Team, members: [Server]}",
         why: Team has narrowed the list to Blade}
    accepts:
      - {id: same, replace: "[Blade]", with: "[Disk, Server]"}
      - {id: subset, replace: "[Blade]", with: "[Disk]"}
      - {id: descendant, replace: "[Blade]", with: "[SlimBlade]"}
      - {id: longer-but-narrower, replace: "[Blade]", with: "[Blade, SlimBlade, Disk]"}
      - {id: parent-without-list, replace: "Base: {members: [Server, Disk]}", with: "Base: {}",
         also: [{replace: "[Blade]", with: "[Cable]"}]}
