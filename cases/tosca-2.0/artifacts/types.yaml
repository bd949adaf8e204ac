# 12.1: artifact types.
spec: tosca-2.0
cases:
  - id: tosca-2.0/artifacts/type
    title: An artifact type is a map of its keynames
    clauses: [tosca-2.0/12.1/keynames]
    files: {run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types:
        Script: {description: Something to run.}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname}
      - {id: string, replace: "{description: Something to run.}", with: text/plain, why: an artifact type is a map}
      - {id: list, replace: "{description: Something to run.}", with: "[sh]", why: an artifact type is a map}
      - {id: attributes, replace: "description: Something to run.", with: "attributes: {size: {type: integer}}",
         deliberate: true, why: an artifact type has no attributes}
      - {id: file, replace: "description: Something to run.", with: "file: run.sh",
         deliberate: true, why: only an artifact definition has a file}

  - id: tosca-2.0/artifacts/mime-type
    title: An artifact type has a media type
    clauses: [tosca-2.0/12.1/mime-type]
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types:
        Script: {mime_type: application/x-sh}
    rejects:
      - {id: list, replace: application/x-sh, with: "[application/x-sh]", why: mime_type is a string}
      - {id: map, replace: application/x-sh, with: "{application: x-sh}", why: mime_type is a string}
    accepts:
      - {id: overwritten, replace: "x-sh}", with: "x-sh}\n  Notes: {derived_from: Script, mime_type: text/plain}"}
    observes:
      - {id: unregistered, clauses: [tosca-2.0/12.1/mime-type-known], replace: application/x-sh, with: application/x-nothing-known}
      - {id: malformed, clauses: [tosca-2.0/12.1/mime-type-known], replace: application/x-sh, with: shell script}

  - id: tosca-2.0/artifacts/file-ext
    title: An artifact type lists file extensions
    clauses: [tosca-2.0/12.1/file-ext]
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types:
        Script: {file_ext: [sh]}
    rejects:
      - {id: string, replace: "[sh]", with: sh, why: "file_ext is a list, even of one"}
      - {id: map, replace: "[sh]", with: "{sh: shell}", why: file_ext is a list}
      - {id: nested-list, replace: "[sh]", with: "[sh, [bash]]", why: each extension is a string}
    accepts:
      - {id: several, replace: "[sh]", with: "[sh, bash, ksh]"}
      - {id: overwritten, replace: "[sh]}", with: "[sh]}\n  Notes: {derived_from: Script, file_ext: [txt]}"}
    observes:
      - {id: empty, clauses: [tosca-2.0/12.1/file-ext-empty], replace: "[sh]", with: "[]"}

  - id: tosca-2.0/artifacts/type-properties
    title: An artifact type defines properties
    clauses: [tosca-2.0/12.1/properties]
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types:
        Script:
          properties: {shell: {type: string}}
    rejects:
      - {id: list, replace: "{shell: {type: string}}", with: "[{shell: {type: string}}]", why: properties is a map}
      - {id: string, replace: "{shell: {type: string}}", with: shell, why: properties is a map}
      - {id: no-type, clauses: [tosca-2.0/9.4/type-required], replace: "type: string", with: "description: What runs it.",
         deliberate: true, why: "a property has a type, unlike a parameter"}
      - {id: unknown-type, clauses: [tosca-2.0/9.4/type-exists], replace: "type: string", with: "type: Shell",
         why: no data type is called Shell}

  - id: tosca-2.0/artifacts/type-derived
    title: A derived artifact type refines properties and adds others
    clauses: [tosca-2.0/12.1/properties]
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types:
        File:
          properties:
            size: {type: integer, required: true}
        Script:
          derived_from: File
          properties:
            size: {type: integer, default: 0}
            shell: {type: string}
    rejects:
      - {id: unrelated-type, clauses: [tosca-2.0/9.4/type-refined], replace: "type: integer, default: 0", with: "type: string",
         why: string does not derive from integer}
      - {id: made-optional, clauses: [tosca-2.0/9.4/required-refined], replace: "default: 0", with: "required: false",
         why: the inherited property is required}
