# 16.2: group definitions.
spec: tosca-2.0
cases:
  - id: tosca-2.0/policies/group
    title: A group has a type and members
    clauses:
      - tosca-2.0/16.2/keynames
      - tosca-2.0/16.2/type-required
      - tosca-2.0/16.2/type
      - tosca-2.0/16.2/type-exists
      - tosca-2.0/16.2/members
      - tosca-2.0/16.2/members-exist
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      group_types: {Team: {}}
      service_template:
        node_templates:
          one: {type: Thing}
          two: {type: Thing}
        groups:
          team: {type: Team, members: [one]}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/16.2/keynames], replace: "type: Team,", with: "type: Team, colour: red,",
         why: colour is no keyname}
      - {id: list, clauses: [tosca-2.0/16.2/keynames], replace: "{type: Team, members: [one]}", with: "[one]", why: a group is a map}
      - {id: string, clauses: [tosca-2.0/16.2/keynames], replace: "{type: Team, members: [one]}", with: Team, why: a group is a map}
      - {id: targets, clauses: [tosca-2.0/16.2/keynames], replace: "[one]", with: "[one], targets: [two]",
         deliberate: true, why: "a group has members, not targets"}
      - {id: no-type, clauses: [tosca-2.0/16.2/type-required], replace: "type: Team, ", with: "", why: the group has no type}
      - {id: type-list, clauses: [tosca-2.0/16.2/type], replace: "type: Team", with: "type: [Team]", why: type is a string}
      - {id: unknown-type, clauses: [tosca-2.0/16.2/type-exists], replace: "type: Team", with: "type: Club",
         why: no group type is called Club}
      - {id: node-type, clauses: [tosca-2.0/16.2/type-exists], replace: "type: Team", with: "type: Thing", why: Thing is a node type}
      - {id: members-string, clauses: [tosca-2.0/16.2/members], replace: "[one]", with: one, why: "members is a list, even of one"}
      - {id: members-map, clauses: [tosca-2.0/16.2/members], replace: "[one]", with: "{one: two}", why: members is a list}
      - {id: member-list, clauses: [tosca-2.0/16.2/members], replace: "[one]", with: "[one, [two]]", why: each member is a string}
      - {id: unknown-member, clauses: [tosca-2.0/16.2/members-exist], replace: "[one]", with: "[three]",
         why: no node template is called three}
      - {id: second-member-unknown, clauses: [tosca-2.0/16.2/members-exist], replace: "[one]", with: "[one, three]",
         why: no node template is called three}
      - {id: member-type, clauses: [tosca-2.0/16.2/members-exist], replace: "[one]", with: "[Thing]", why: Thing is a node type}
      - id: member-relationship
        clauses: [tosca-2.0/16.2/members-exist]
        replace: "[one]"
        with: "[link]"
        also: [{replace: "service_template:", with: "relationship_types: {Link: {}}\nservice_template:\n  relationship_templates: {link: {type: Link}}"}]
        deliberate: true
        after: [tosca-2.0/interfaces/assignment-in-relationship-template]
        why: link is a relationship template
    accepts:
      - {id: several-members, clauses: [tosca-2.0/16.2/members], replace: "[one]", with: "[two, one]"}
      - {id: in-two-groups, clauses: [tosca-2.0/16.2/members-exist],
         replace: "    team:", with: "    crew: {type: Team, members: [one, two]}\n    team:"}
    observes:
      - {id: no-members, clauses: [tosca-2.0/16.2/members-required], replace: ", members: [one]", with: ""}
      - {id: empty-members, clauses: [tosca-2.0/16.2/members-required], replace: "[one]", with: "[]"}
      - {id: group-member, clauses: [tosca-2.0/16.2/group-as-member],
         replace: "    team:", with: "    crew: {type: Team, members: [two]}\n    team:", also: [{replace: "[one]", with: "[one, crew]"}]}
      - {id: own-member, clauses: [tosca-2.0/16.2/group-as-member], replace: "[one]", with: "[one, team]"}

  - id: tosca-2.0/policies/group-properties
    title: A group assigns the properties of its type
    clauses: [tosca-2.0/16.2/properties]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      group_types:
        Team:
          properties: {size: {type: integer, required: false}}
      service_template:
        node_templates: {thing: {type: Thing}}
        groups:
          team: {type: Team, members: [thing], properties: {size: 3}}
    rejects:
      - {id: list, replace: "{size: 3}", with: "[{size: 3}]", why: properties is a map}
      - {id: string, replace: "{size: 3}", with: size, why: properties is a map}
      - {id: unknown, clauses: [tosca-2.0/9.5/property-exists], replace: "size: 3", with: "limit: 3", why: Team has no property limit}
      - {id: wrong-kind, clauses: [tosca-2.0/9.1.1.2/kind], replace: "size: 3", with: "size: large", why: the property is an integer}
      - {id: missing, clauses: [tosca-2.0/9.5/required], replace: "required: false", with: "required: true",
         also: [{replace: ", properties: {size: 3}", with: ""}], why: size is required}
      - {id: missing-inherited, clauses: [tosca-2.0/9.5/required],
         replace: "  Team:\n", with: "  Base:\n    properties: {zone: {type: string}}\n  Team:\n    derived_from: Base\n",
         deliberate: true, after: [tosca-2.0/policies/group-properties/inherited], why: the parent type requires zone}
      - {id: fixed, clauses: [tosca-2.0/9.5/fixed-not-assigned], replace: "required: false", with: "value: 2",
         deliberate: true, after: [tosca-2.0/policies/group-properties/fixed-unassigned], why: the property has a fixed value}
    accepts:
      - {id: inherited, replace: "service_template:", with: "  Crew: {derived_from: Team}\nservice_template:",
         also: [{replace: "type: Team", with: "type: Crew"}]}
      - {id: fixed-unassigned, clauses: [tosca-2.0/9.4/value], replace: "required: false", with: "value: 2",
         also: [{replace: ", properties: {size: 3}", with: ""}]}
      - {id: default, clauses: [tosca-2.0/9.5/required], replace: "required: false", with: "default: 2",
         also: [{replace: ", properties: {size: 3}", with: ""}]}

  - id: tosca-2.0/policies/group-attributes
    title: A group assigns the attributes of its type
    clauses: [tosca-2.0/16.2/attributes]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      group_types:
        Team:
          attributes: {load: {type: integer}}
      service_template:
        node_templates: {thing: {type: Thing}}
        groups:
          team: {type: Team, members: [thing], attributes: {load: 3}}
    rejects:
      - {id: list, replace: "{load: 3}", with: "[{load: 3}]", why: attributes is a map}
      - {id: string, replace: "{load: 3}", with: load, why: attributes is a map}
      - {id: unknown, clauses: [tosca-2.0/9.7/attribute-exists], replace: "load: 3", with: "limit: 3", why: Team has no attribute limit}
      - {id: wrong-kind, clauses: [tosca-2.0/9.7/value-type], replace: "load: 3", with: "load: heavy", why: the attribute is an integer}
    accepts:
      - {id: inherited, replace: "service_template:", with: "  Crew: {derived_from: Team}\nservice_template:",
         also: [{replace: "type: Team", with: "type: Crew"}]}

  - id: tosca-2.0/policies/group-member-types
    title: A group's members are of the types that its type lists
    clauses: [tosca-2.0/16.2/members-compatible]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Device: {}
        Server: {derived_from: Device}
        Blade: {derived_from: Server}
        SlimBlade: {derived_from: Blade}
        Disk: {}
        Cable: {}
      group_types:
        Team: {members: [Server, Disk]}
      service_template:
        node_templates:
          one: {type: Server}
          cable: {type: Cable}
        groups:
          team: {type: Team, members: [one]}
    rejects:
      - {id: unrelated, replace: "[one]", with: "[cable]", why: a Cable is neither a Server nor a Disk}
      - {id: second-unrelated, replace: "[one]", with: "[one, cable]", why: every member is of a listed type}
      - {id: ancestor, replace: "{type: Server}", with: "{type: Device}", why: a Device need not be a Server}
      - {id: narrowed, replace: "service_template:", with: "  Crew: {derived_from: Team, members: [Disk]}\nservice_template:",
         also: [{replace: "type: Team", with: "type: Crew"}], why: Crew has narrowed the list to Disk}
    accepts:
      - {id: second-listed, replace: "{type: Server}", with: "{type: Disk}"}
      - {id: derived, replace: "{type: Server}", with: "{type: Blade}"}
      - {id: descendant, replace: "{type: Server}", with: "{type: SlimBlade}"}
      - {id: no-list, replace: "{members: [Server, Disk]}", with: "{}", also: [{replace: "[one]", with: "[one, cable]"}]}

  - id: tosca-2.0/policies/group-member-types-inherited
    title: A group type inherits the limit on its members
    clauses: [tosca-2.0/16.1/members-inherited]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Server: {}, Cable: {}}
      group_types:
        Base: {members: [Server]}
        Team: {derived_from: Base}
      service_template:
        node_templates:
          server: {type: Server}
          cable: {type: Cable}
        groups:
          team: {type: Team, members: [server]}
    rejects:
      - {id: unrelated, replace: "[server]", with: "[cable]", why: Team inherits the list of Base}
      - {id: two-levels, replace: "[server]", with: "[cable]",
         also: [{replace: "Team: {derived_from: Base}", with: "Middle: {derived_from: Base}\n  Team: {derived_from: Middle}"}],
         why: Team inherits the list of Base through Middle}

  - id: tosca-2.0/policies/group-imported
    title: The member types of an imported group type are those of its own file
    clauses: [tosca-2.0/16.2/members-compatible, tosca-2.0/16.2/type-exists]
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Server: {}}
        group_types:
          Team: {members: [Server]}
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
        groups:
          team: {type: "ops:Team", members: [one]}
    rejects:
      - {id: local-namesake, clauses: [tosca-2.0/16.2/members-compatible], replace: '{type: "ops:Server"}', with: "{type: Server}",
         why: the local Server is another type}
    accepts:
      - {id: derived-locally, clauses: [tosca-2.0/16.2/members-compatible], replace: '{type: "ops:Server"}', with: "{type: Blade}"}
