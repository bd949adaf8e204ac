spec: tosca-2.0
cases:
  - id: tosca-2.0/file/data-type-name
    title: A data type is named by a string, which may be a quoted number
    clauses: [tosca-2.0/9.2/name]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        "7": {derived_from: string}
    rejects:
      - {id: integer, replace: '"7"', with: "7", why: the name is an integer}

  - id: tosca-2.0/file/artifact-type-name
    title: An artifact type is named by a string, which may be a quoted number
    clauses: [tosca-2.0/12.1/name]
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types:
        "7": {description: Some words}
    rejects:
      - {id: integer, replace: '"7"', with: "7", why: the name is an integer}

  - id: tosca-2.0/file/capability-type-name
    title: A capability type is named by a string, which may be a quoted number
    clauses: [tosca-2.0/8.1/name]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        "7": {description: Some words}
    rejects:
      - {id: integer, replace: '"7"', with: "7", why: the name is an integer}

  - id: tosca-2.0/file/interface-type-name
    title: An interface type is named by a string, which may be a quoted number
    clauses: [tosca-2.0/11.1/name]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        "7": {description: Some words}
    rejects:
      - {id: integer, replace: '"7"', with: "7", why: the name is an integer}

  - id: tosca-2.0/file/relationship-type-name
    title: A relationship type is named by a string, which may be a quoted number
    clauses: [tosca-2.0/7.3/name]
    template: |
      tosca_definitions_version: tosca_2_0
      relationship_types:
        "7": {description: Some words}
    rejects:
      - {id: integer, replace: '"7"', with: "7", why: the name is an integer}

  - id: tosca-2.0/file/group-type-name
    title: A group type is named by a string, which may be a quoted number
    clauses: [tosca-2.0/16.1/name]
    template: |
      tosca_definitions_version: tosca_2_0
      group_types:
        "7": {description: Some words}
    rejects:
      - {id: integer, replace: '"7"', with: "7", why: the name is an integer}

  - id: tosca-2.0/file/policy-type-name
    title: A policy type is named by a string, which may be a quoted number
    clauses: [tosca-2.0/16.3/name]
    template: |
      tosca_definitions_version: tosca_2_0
      policy_types:
        "7": {description: Some words}
    rejects:
      - {id: integer, replace: '"7"', with: "7", why: the name is an integer}
