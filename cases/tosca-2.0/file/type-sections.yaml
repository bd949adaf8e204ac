# 6.4.3: the eight sections of types. 6.8.4: names within one file.
spec: tosca-2.0
cases:
  - id: tosca-2.0/file/artifact-types
    title: artifact_types is a map, with different names
    clauses: [tosca-2.0/6.4.3.1/artifact_types]
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Script: {}, Image: {}}
    rejects:
      - {id: list, replace: "{Script: {}, Image: {}}", with: "[{Script: {}}, {Image: {}}]", why: the section is a list}
      - {id: twice, clauses: [tosca-2.0/6.8.4/type-names-unique], replace: Image, with: Script, deliberate: true, why: two artifact types are named Script}

  - id: tosca-2.0/file/data-types
    title: data_types is a map, with different names
    clauses: [tosca-2.0/6.4.3.2/data_types]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Word: {derived_from: string}
        Size: {derived_from: integer}
    rejects:
      - {id: list, replace: "Word:", with: "- Word:", also: [{replace: "Size:", with: "- Size:"}], why: the section is a list}
      - {id: twice, clauses: [tosca-2.0/6.8.4/type-names-unique], replace: Size, with: Word, deliberate: true, why: two data types are named Word}

  - id: tosca-2.0/file/capability-types
    title: capability_types is a map, with different names
    clauses: [tosca-2.0/6.4.3.3/capability_types]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Host: {}, Feature: {}}
    rejects:
      - {id: list, replace: "{Host: {}, Feature: {}}", with: "[{Host: {}}, {Feature: {}}]", why: the section is a list}
      - {id: twice, clauses: [tosca-2.0/6.8.4/type-names-unique], replace: Feature, with: Host, deliberate: true, why: two capability types are named Host}

  - id: tosca-2.0/file/interface-types
    title: interface_types is a map, with different names
    clauses: [tosca-2.0/6.4.3.4/interface_types]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types: {Control: {}, Backup: {}}
    rejects:
      - {id: list, replace: "{Control: {}, Backup: {}}", with: "[{Control: {}}, {Backup: {}}]", why: the section is a list}
      - {id: twice, clauses: [tosca-2.0/6.8.4/type-names-unique], replace: Backup, with: Control, deliberate: true, why: two interface types are named Control}

  - id: tosca-2.0/file/relationship-types
    title: relationship_types is a map, with different names
    clauses: [tosca-2.0/6.4.3.5/relationship_types]
    template: |
      tosca_definitions_version: tosca_2_0
      relationship_types: {Uses: {}, Feeds: {}}
    rejects:
      - {id: list, replace: "{Uses: {}, Feeds: {}}", with: "[{Uses: {}}, {Feeds: {}}]", why: the section is a list}
      - {id: twice, clauses: [tosca-2.0/6.8.4/type-names-unique], replace: Feeds, with: Uses, deliberate: true, why: two relationship types are named Uses}

  - id: tosca-2.0/file/node-types
    title: node_types is a map, with different names
    clauses: [tosca-2.0/6.4.3.6/node_types]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}, Other: {}}
    rejects:
      - {id: list, replace: "{Thing: {}, Other: {}}", with: "[{Thing: {}}, {Other: {}}]", why: the section is a list}
      - {id: string, replace: "{Thing: {}, Other: {}}", with: Thing, why: the section is a string}
      - {id: twice, clauses: [tosca-2.0/6.8.4/type-names-unique], replace: Other, with: Thing, deliberate: true, why: two node types are named Thing}
    accepts:
      - {id: other-case, clauses: [tosca-2.0/6.8.4/type-names-unique], replace: Other, with: thing}
      - {id: unconventional-name, replace: Other, with: com.example.some-other_thing2}
    observes:
      - {id: name-of-capability-type, clauses: [tosca-2.0/6.8.4/name-across-kinds], replace: "node_types:", with: "capability_types: {Thing: {}}\nnode_types:"}
      - {id: name-of-data-type, clauses: [tosca-2.0/6.8.4/name-across-kinds], replace: "node_types:", with: "data_types: {Thing: {derived_from: string}}\nnode_types:"}
      - {id: colon, clauses: [tosca-2.0/6.8.4/colon-in-name], replace: "Other: {}", with: '"my:Other": {}, Third: {derived_from: "my:Other"}'}

  - id: tosca-2.0/file/group-types
    title: group_types is a map, with different names
    clauses: [tosca-2.0/6.4.3.7/group_types]
    template: |
      tosca_definitions_version: tosca_2_0
      group_types: {Team: {}, Zone: {}}
    rejects:
      - {id: list, replace: "{Team: {}, Zone: {}}", with: "[{Team: {}}, {Zone: {}}]", why: the section is a list}
      - {id: twice, clauses: [tosca-2.0/6.8.4/type-names-unique], replace: Zone, with: Team, deliberate: true, why: two group types are named Team}

  - id: tosca-2.0/file/policy-types
    title: policy_types is a map, with different names
    clauses: [tosca-2.0/6.4.3.8/policy_types]
    template: |
      tosca_definitions_version: tosca_2_0
      policy_types: {Placement: {}, Scaling: {}}
    rejects:
      - {id: list, replace: "{Placement: {}, Scaling: {}}", with: "[{Placement: {}}, {Scaling: {}}]", why: the section is a list}
      - {id: twice, clauses: [tosca-2.0/6.8.4/type-names-unique], replace: Scaling, with: Placement, deliberate: true, why: two policy types are named Placement}
