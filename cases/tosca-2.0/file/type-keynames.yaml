# 6.4.1: description, metadata and version, on each kind of type.
spec: tosca-2.0
cases:
  - id: tosca-2.0/file/description/node-type
    title: A node type may have a description
    clauses: [tosca-2.0/5.3.2/description]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Some: {description: Some words}
    rejects:
      - {id: list, replace: Some words, with: "[Some words]", why: the description is a list}
      - {id: integer, clauses: [tosca-2.0/5.3.2/description-not-coerced], replace: Some words, with: "42", why: the description is an integer}
  - id: tosca-2.0/file/metadata/node-type
    title: A node type may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/node-type
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects:
      - {id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}
    observes:
      - {id: integer-value, clauses: [tosca-2.0/6.4.1/metadata-values], replace: team, with: "7"}
      - {id: null-value, clauses: [tosca-2.0/6.4.1/metadata-values], replace: team, with: "null"}
      - {id: map-value, clauses: [tosca-2.0/6.4.1/metadata-values], replace: team, with: "{name: team}"}
  - id: tosca-2.0/file/type-version/node
    title: A node type may have a version
    clauses: [tosca-2.0/6.4.1/version]
    base: tosca-2.0/file/description/node-type
    replace: "description: Some words"
    with: "version: 1.2.3"
    rejects:
      - {id: word, replace: 1.2.3, with: latest, why: the word is no version}
      - {id: list, replace: 1.2.3, with: "[1, 2, 3]", why: the version is a list}
      - {id: major-only, replace: 1.2.3, with: '"1"', why: a version has a minor number}
      - {id: float, replace: 1.2.3, with: "1.2", why: a version of two numbers must be quoted}
      - {id: prefixed, replace: 1.2.3, with: v1.2.3, why: the major version is no integer}
    accepts:
      - {id: two-numbers, replace: 1.2.3, with: '"1.2"'}
      - {id: qualifier, replace: 1.2.3, with: 1.2.3.beta}
      - {id: build, replace: 1.2.3, with: 1.2.3.beta-4}
      - {id: zero, replace: 1.2.3, with: 0.0.0}
      - {id: older-than-parent, replace: "1.2.3}", with: "1.2.3}\n  Other: {derived_from: Some, version: 1.0.0}"}

  - id: tosca-2.0/file/description/data-type
    title: A data type may have a description
    clauses: [tosca-2.0/5.3.2/description]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Some: {derived_from: string, description: Some words}
    rejects:
      - {id: list, replace: Some words, with: "[Some words]", why: the description is a list}
  - id: tosca-2.0/file/metadata/data-type
    title: A data type may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/data-type
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects:
      - {id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}
  - id: tosca-2.0/file/type-version/data
    title: A data type may have a version
    clauses: [tosca-2.0/6.4.1/version]
    base: tosca-2.0/file/description/data-type
    replace: "description: Some words"
    with: "version: 1.2.3"
    rejects:
      - {id: word, replace: 1.2.3, with: latest, why: the word is no version}

  - id: tosca-2.0/file/description/artifact-type
    title: An artifact type may have a description
    clauses: [tosca-2.0/5.3.2/description]
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types:
        Some: {description: Some words}
    rejects:
      - {id: list, replace: Some words, with: "[Some words]", why: the description is a list}
  - id: tosca-2.0/file/metadata/artifact-type
    title: An artifact type may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/artifact-type
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects:
      - {id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}
  - id: tosca-2.0/file/type-version/artifact
    title: An artifact type may have a version
    clauses: [tosca-2.0/6.4.1/version]
    base: tosca-2.0/file/description/artifact-type
    replace: "description: Some words"
    with: "version: 1.2.3"
    rejects:
      - {id: word, replace: 1.2.3, with: latest, why: the word is no version}

  - id: tosca-2.0/file/description/capability-type
    title: A capability type may have a description
    clauses: [tosca-2.0/5.3.2/description]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Some: {description: Some words}
    rejects:
      - {id: list, replace: Some words, with: "[Some words]", why: the description is a list}
  - id: tosca-2.0/file/metadata/capability-type
    title: A capability type may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/capability-type
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects:
      - {id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}
  - id: tosca-2.0/file/type-version/capability
    title: A capability type may have a version
    clauses: [tosca-2.0/6.4.1/version]
    base: tosca-2.0/file/description/capability-type
    replace: "description: Some words"
    with: "version: 1.2.3"
    rejects:
      - {id: word, replace: 1.2.3, with: latest, why: the word is no version}

  - id: tosca-2.0/file/description/interface-type
    title: An interface type may have a description
    clauses: [tosca-2.0/5.3.2/description]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Some: {description: Some words}
    rejects:
      - {id: list, replace: Some words, with: "[Some words]", why: the description is a list}
  - id: tosca-2.0/file/metadata/interface-type
    title: An interface type may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/interface-type
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects:
      - {id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}
  - id: tosca-2.0/file/type-version/interface
    title: An interface type may have a version
    clauses: [tosca-2.0/6.4.1/version]
    base: tosca-2.0/file/description/interface-type
    replace: "description: Some words"
    with: "version: 1.2.3"
    rejects:
      - {id: word, replace: 1.2.3, with: latest, why: the word is no version}

  - id: tosca-2.0/file/description/relationship-type
    title: A relationship type may have a description
    clauses: [tosca-2.0/5.3.2/description]
    template: |
      tosca_definitions_version: tosca_2_0
      relationship_types:
        Some: {description: Some words}
    rejects:
      - {id: list, replace: Some words, with: "[Some words]", why: the description is a list}
  - id: tosca-2.0/file/metadata/relationship-type
    title: A relationship type may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/relationship-type
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects:
      - {id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}
  - id: tosca-2.0/file/type-version/relationship
    title: A relationship type may have a version
    clauses: [tosca-2.0/6.4.1/version]
    base: tosca-2.0/file/description/relationship-type
    replace: "description: Some words"
    with: "version: 1.2.3"
    rejects:
      - {id: word, replace: 1.2.3, with: latest, why: the word is no version}

  - id: tosca-2.0/file/description/group-type
    title: A group type may have a description
    clauses: [tosca-2.0/5.3.2/description]
    template: |
      tosca_definitions_version: tosca_2_0
      group_types:
        Some: {description: Some words}
    rejects:
      - {id: list, replace: Some words, with: "[Some words]", why: the description is a list}
  - id: tosca-2.0/file/metadata/group-type
    title: A group type may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/group-type
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects:
      - {id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}
  - id: tosca-2.0/file/type-version/group
    title: A group type may have a version
    clauses: [tosca-2.0/6.4.1/version]
    base: tosca-2.0/file/description/group-type
    replace: "description: Some words"
    with: "version: 1.2.3"
    rejects:
      - {id: word, replace: 1.2.3, with: latest, why: the word is no version}

  - id: tosca-2.0/file/description/policy-type
    title: A policy type may have a description
    clauses: [tosca-2.0/5.3.2/description]
    template: |
      tosca_definitions_version: tosca_2_0
      policy_types:
        Some: {description: Some words}
    rejects:
      - {id: list, replace: Some words, with: "[Some words]", why: the description is a list}
  - id: tosca-2.0/file/metadata/policy-type
    title: A policy type may have metadata
    clauses: [tosca-2.0/5.3.1/metadata]
    base: tosca-2.0/file/description/policy-type
    replace: "description: Some words"
    with: "metadata: {owner: team}"
    rejects:
      - {id: list, replace: "{owner: team}", with: "[owner, team]", why: the metadata is a list}
  - id: tosca-2.0/file/type-version/policy
    title: A policy type may have a version
    clauses: [tosca-2.0/6.4.1/version]
    base: tosca-2.0/file/description/policy-type
    replace: "description: Some words"
    with: "version: 1.2.3"
    rejects:
      - {id: word, replace: 1.2.3, with: latest, why: the word is no version}
