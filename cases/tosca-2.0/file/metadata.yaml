# 5.3.1: metadata, on each element whose keyname table lists it. type-keynames.yaml has the types.
spec: tosca-2.0
cases:
  - id: tosca-2.0/file/metadata/file
    title: The metadata of a file is a map of any YAML values
    clauses: [tosca-2.0/5.3.1/metadata]
    template: |
      tosca_definitions_version: tosca_2_0
      metadata: {owner: team}
    rejects:
      - {id: list, replace: "{owner: team}", with: "[{owner: team}]", why: the metadata is a list}
      - {id: string, replace: "{owner: team}", with: team, why: the metadata is a string}
    accepts:
      - {id: integer-value, replace: team, with: "7"}
      - {id: float-value, replace: team, with: "2.5"}
      - {id: boolean-value, replace: team, with: "true"}
      - {id: null-value, replace: team, with: "null"}
      - {id: list-value, replace: team, with: "[team, 7]"}
      - {id: map-value, replace: team, with: "{name: team, members: [{id: 7}]}"}
      - {id: template-version, replace: "owner: team", with: "template_version: next spring"}

  - id: tosca-2.0/file/metadata/inert
    title: Metadata does not change a value
    clauses: [tosca-2.0/5.3.1/metadata-inert]
    values_after: [tosca-2.0/scaffold/property/value]
    after: [tosca-2.0/file/metadata/node-template, tosca-2.0/file/metadata/property]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            word: {metadata: {default: early}, type: string, default: chosen}
      service_template:
        node_templates:
          thing: {type: Thing, metadata: {word: late, type: Other}}
        outputs:
          word: {type: string, value: {$get_property: [thing, word]}}
    outputs: {word: chosen}

  - id: tosca-2.0/file/metadata/repository
    title: A repository may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/repository
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects: [{id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}]

  - id: tosca-2.0/file/metadata/import
    title: An import may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/import
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects: [{id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}]

  - id: tosca-2.0/file/metadata/function
    title: A function definition may have metadata
    after: [tosca-2.0/file/functions]
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/function
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects: [{id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}]

  - id: tosca-2.0/file/metadata/property
    title: A property definition may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/property
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects: [{id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}]

  - id: tosca-2.0/file/metadata/attribute
    title: An attribute definition may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/attribute
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects: [{id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}]

  - id: tosca-2.0/file/metadata/capability
    title: A capability definition may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/capability
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects: [{id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}]

  - id: tosca-2.0/file/metadata/requirement
    title: A requirement definition may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/requirement
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects: [{id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}]

  - id: tosca-2.0/file/metadata/relationship
    title: A relationship definition may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/relationship
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects: [{id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}]

  - id: tosca-2.0/file/metadata/interface
    title: An interface definition may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/interface
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects: [{id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}]

  - id: tosca-2.0/file/metadata/artifact
    title: An artifact definition may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/artifact
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects: [{id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}]

  - id: tosca-2.0/file/metadata/service-template
    title: A service template may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/service-template
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects: [{id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}]
    accepts: [{id: any-value, replace: team, with: "{name: team, sizes: [7, 2.5], open: true}"}]

  - id: tosca-2.0/file/metadata/node-template
    title: A node template may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/node-template
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects: [{id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}]
    accepts: [{id: any-value, replace: team, with: "{name: team, sizes: [7, 2.5], open: true}"}]

  - id: tosca-2.0/file/metadata/input
    title: An input may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/input
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects: [{id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}]
    accepts: [{id: any-value, replace: team, with: "{name: team, sizes: [7, 2.5], open: true}"}]

  - id: tosca-2.0/file/metadata/output
    title: An output may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/output
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects: [{id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}]

  - id: tosca-2.0/file/metadata/relationship-template
    title: A relationship template may have metadata
    after: [tosca-2.0/file/relationship-templates]
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/relationship-template
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects: [{id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}]

  - id: tosca-2.0/file/metadata/group
    title: A group may have metadata
    after: [tosca-2.0/file/groups]
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/group
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects: [{id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}]

  - id: tosca-2.0/file/metadata/policy
    title: A policy may have metadata
    after: [tosca-2.0/file/policies]
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/policy
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects: [{id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}]

  - id: tosca-2.0/file/metadata/workflow
    title: A workflow may have metadata
    after: [tosca-2.0/file/workflows]
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/workflow
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects: [{id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}]
