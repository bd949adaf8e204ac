# Artifact types (3.7.4) and artifact definitions (3.6.7).
spec: simple-1.3
cases:
  - id: simple-1.3/artifact-type/definition
    title: An artifact type has a MIME type, extensions and properties
    clauses: [simple-1.3/3.7.4/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      artifact_types:
        Blob:
          derived_from: tosca.artifacts.Root
          description: A blob.
          mime_type: application/octet-stream
          file_ext: [bin]
          properties: {size: {type: integer}}
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of an artifact type}
      - {id: unknown-parent, clauses: [simple-1.3/3.7.4/parent-exists], replace: "tosca.artifacts.Root", with: "Absent",
         why: the parent is not defined}
      - {id: node-parent, clauses: [simple-1.3/3.7.4/parent-exists], replace: "tosca.artifacts.Root", with: "tosca.nodes.Root",
         why: the parent is a node type}
      - {id: mime-list, clauses: [simple-1.3/3.7.4/mime-type], replace: "application/octet-stream",
         with: "[application/octet-stream]", why: mime_type is a list}
      - {id: extension-string, clauses: [simple-1.3/3.7.4/file-ext], replace: "[bin]", with: "bin", why: file_ext is a string}
      - {id: extension-nested, clauses: [simple-1.3/3.7.4/file-ext], replace: "[bin]", with: "[[bin]]",
         why: an extension is a list}
      - {id: properties-list, clauses: [simple-1.3/3.7.4/properties], replace: "{size: {type: integer}}", with: "[size]",
         why: properties is a list}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "A blob.", with: "[A blob.]",
         why: the description is a list}

  - id: simple-1.3/artifact/definition
    title: An artifact has a type and a file
    clauses: [simple-1.3/3.6.7/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing:
            type: tosca.nodes.Root
            artifacts:
              notes: {type: tosca.artifacts.File, file: notes.txt, description: Notes., deploy_path: /srv/notes.txt}
    files:
      notes.txt: |
        A note.
      run.sh: |
        true
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of an artifact}
      - {id: no-type, clauses: [simple-1.3/3.6.7/type-required], replace: "type: tosca.artifacts.File, ", with: "",
         why: the artifact has no type}
      - {id: unknown-type, clauses: [simple-1.3/3.6.7/type-exists], replace: "tosca.artifacts.File", with: "Absent",
         why: the type is not defined}
      - {id: node-type, clauses: [simple-1.3/3.6.7/type-exists], replace: "tosca.artifacts.File", with: "tosca.nodes.Root",
         why: the type is a node type}
      - {id: no-file, clauses: [simple-1.3/3.6.7/file-required], replace: "file: notes.txt, ", with: "",
         why: the artifact has no file}
      - {id: file-list, clauses: [simple-1.3/3.6.7/file], replace: "file: notes.txt", with: "file: [notes.txt]",
         why: the file is a list}
      - {id: path-list, clauses: [simple-1.3/3.6.7/deploy-path], replace: "/srv/notes.txt", with: "[/srv/notes.txt]",
         why: deploy_path is a list}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "Notes.", with: "[Notes.]", why: the description is a list}
      - {id: list, clauses: [simple-1.3/3.8.3/artifacts], replace: "notes: {", with: "- notes: {", why: artifacts is a list}
      - {id: twice, clauses: [simple-1.3/3.1.3/duplicate-member], replace: "/srv/notes.txt}",
         with: "/srv/notes.txt}\n        notes: {type: tosca.artifacts.File, file: run.sh}", deliberate: true,
         why: notes is defined twice}
    accepts:
      - {id: short, replace: "{type: tosca.artifacts.File, file: notes.txt, description: Notes., deploy_path: /srv/notes.txt}",
         with: "run.sh"}
    observes:
      - {id: version, clauses: [simple-1.3/3.6.7/version-keyname], replace: "description: Notes.", with: "version: 1.0.0"}
      - {id: absent, clauses: [simple-1.3/3.6.7/absent-file], replace: "file: notes.txt", with: "file: absent.txt"}

  - id: simple-1.3/artifact/in-type
    title: A node type can have artifacts
    clauses: [simple-1.3/3.7.9/artifacts]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          artifacts: {notes: {type: tosca.artifacts.File, file: notes.txt}}
      topology_template:
        node_templates:
          thing: {type: Thing}
    files:
      notes.txt: |
        A note.
    rejects:
      - {id: list, replace: "{notes: {type: tosca.artifacts.File, file: notes.txt}}", with: "[notes.txt]",
         why: artifacts is a list}
      - {id: unknown-type, clauses: [simple-1.3/3.6.7/type-exists], replace: "tosca.artifacts.File", with: "Absent",
         why: the type is not defined}

  - id: simple-1.3/artifact/checksum
    title: An artifact can have a version and a checksum
    clauses: [simple-1.3/3.6.7/checksum, simple-1.3/3.6.7/artifact-version]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing:
            type: tosca.nodes.Root
            artifacts:
              notes:
                type: tosca.artifacts.File
                file: notes.txt
                artifact_version: 1.0.0
                checksum: d41d8cd98f00b204e9800998ecf8427e
                checksum_algorithm: MD5
    files: {notes.txt: ""}
    rejects:
      - {id: version-list, clauses: [simple-1.3/3.6.7/artifact-version], replace: "1.0.0", with: "[1, 0]",
         why: artifact_version is a list}
      - {id: checksum-list, clauses: [simple-1.3/3.6.7/checksum], replace: "d41d8cd98f00b204e9800998ecf8427e", with: "[d41d]",
         why: the checksum is a list}
      - {id: algorithm-list, clauses: [simple-1.3/3.6.7/checksum], replace: "MD5", with: "[MD5]", why: the algorithm is a list}
      - {id: no-algorithm, clauses: [simple-1.3/3.6.7/checksum-algorithm], replace: "\n          checksum_algorithm: MD5",
         with: "", why: the checksum has no algorithm, decided_by: "3.6.7"}

  - id: simple-1.3/artifact/repository
    title: An artifact can come from a repository
    clauses: [simple-1.3/3.6.7/repository-exists]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      repositories:
        store: {url: "{{server}}/files/"}
      topology_template:
        node_templates:
          thing:
            type: tosca.nodes.Root
            artifacts:
              notes: {type: tosca.artifacts.File, file: notes.txt, repository: store}
    served:
      files/notes.txt: |
        A note.
    rejects:
      - {id: unknown, replace: "repository: store", with: "repository: absent", why: there is no such repository}

  - id: simple-1.3/artifact/properties
    title: An artifact assigns the properties of its type
    clauses: [simple-1.3/3.6.7/properties]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      artifact_types:
        Blob:
          derived_from: tosca.artifacts.Root
          properties:
            size: {type: integer}
            label: {type: string, required: false}
      topology_template:
        node_templates:
          thing:
            type: tosca.nodes.Root
            artifacts:
              notes: {type: Blob, file: notes.txt, properties: {size: 2}}
    files:
      notes.txt: |
        A note.
    rejects:
      - {id: wrong-type, replace: "size: 2", with: "size: big", why: size is not an integer}
      - {id: undefined, replace: "size: 2", with: "size: 2, colour: red", why: Blob has no such property}
      - {id: missing, replace: "size: 2", with: "label: a", why: size is required}
