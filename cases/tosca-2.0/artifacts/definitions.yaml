# 12.2: artifact definitions in node types and node templates.
spec: tosca-2.0
cases:
  - id: tosca-2.0/artifacts/definition
    title: A node type defines an artifact by its type and file
    clauses:
      - tosca-2.0/12.2/keynames
      - tosca-2.0/12.2/type-required
      - tosca-2.0/12.2/type
      - tosca-2.0/12.2/type-exists
      - tosca-2.0/12.2/file-required
      - tosca-2.0/12.2/file
    files: {run.sh: "exit 0\n", scripts/run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Script: {}}
      node_types:
        Thing:
          artifacts:
            script: {type: Script, file: run.sh}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/12.2/keynames], replace: run.sh, with: "run.sh, colour: red", why: colour is no keyname}
      - {id: file-alone, clauses: [tosca-2.0/12.2/keynames], replace: "{type: Script, file: run.sh}", with: run.sh,
         why: TOSCA 2.0 has no one-line artifact}
      - {id: list, clauses: [tosca-2.0/12.2/keynames], replace: "{type: Script, file: run.sh}", with: "[Script, run.sh]",
         why: an artifact definition is a map}
      - {id: deploy-path, clauses: [tosca-2.0/12.2/keynames], replace: run.sh, with: "run.sh, deploy_path: /opt/thing",
         why: TOSCA 2.0 has no deploy_path}
      - {id: mime-type, clauses: [tosca-2.0/12.2/keynames], replace: run.sh, with: "run.sh, mime_type: application/x-sh",
         deliberate: true, why: only an artifact type has a mime_type}
      - {id: no-type, clauses: [tosca-2.0/12.2/type-required], replace: "type: Script, ", with: "", why: the artifact has no type}
      - {id: no-type-known-extension, clauses: [tosca-2.0/12.2/type-required], replace: "type: Script, ", with: "",
         also: [{replace: "{Script: {}}", with: "{Script: {file_ext: [sh]}}"}],
         deliberate: true, after: [tosca-2.0/artifacts/file-ext], why: the type is not inferred from the extension}
      - {id: type-list, clauses: [tosca-2.0/12.2/type], replace: "type: Script", with: "type: [Script]", why: type is a string}
      - {id: unknown-type, clauses: [tosca-2.0/12.2/type-exists], replace: "type: Script", with: "type: Other",
         why: no artifact type is called Other}
      - {id: node-type, clauses: [tosca-2.0/12.2/type-exists], replace: "type: Script", with: "type: Thing", why: Thing is a node type}
      - {id: no-file, clauses: [tosca-2.0/12.2/file-required], replace: ", file: run.sh", with: "", why: the artifact has no file}
      - {id: file-list, clauses: [tosca-2.0/12.2/file], replace: run.sh, with: "[run.sh]", why: file is a string}
      - {id: file-map, clauses: [tosca-2.0/12.2/file], replace: run.sh, with: "{path: run.sh}", why: file is a string}
    accepts:
      - {id: subdirectory, clauses: [tosca-2.0/12.2/file], replace: run.sh, with: scripts/run.sh}
      - {id: file-twice, clauses: [tosca-2.0/12.2/file], replace: "run.sh}", with: "run.sh}\n      spare: {type: Script, file: run.sh}"}
    observes:
      - {id: artifact-version, clauses: [tosca-2.0/12.2/version-keyname], replace: run.sh, with: 'run.sh, artifact_version: "1.2"'}
      - {id: version, clauses: [tosca-2.0/12.2/version-keyname], replace: run.sh, with: 'run.sh, version: "1.2"'}
      - {id: other-extension, clauses: [tosca-2.0/12.1/file-ext-binding], replace: "{Script: {}}", with: "{Script: {file_ext: [py]}}"}

  - id: tosca-2.0/artifacts/definition-in-template
    title: A node template defines an artifact
    clauses:
      - tosca-2.0/12.2/keynames
      - tosca-2.0/12.2/type-required
      - tosca-2.0/12.2/type-exists
      - tosca-2.0/12.2/file-required
      - tosca-2.0/12.2/file
    files: {run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Script: {}}
      node_types: {Thing: {}}
      service_template:
        node_templates:
          thing:
            type: Thing
            artifacts:
              script: {type: Script, file: run.sh}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/12.2/keynames], replace: run.sh, with: "run.sh, colour: red", why: colour is no keyname}
      - {id: file-alone, clauses: [tosca-2.0/12.2/keynames], replace: "{type: Script, file: run.sh}", with: run.sh,
         why: TOSCA 2.0 has no one-line artifact}
      - {id: no-type, clauses: [tosca-2.0/12.2/type-required], replace: "type: Script, ", with: "", why: the artifact has no type}
      - {id: unknown-type, clauses: [tosca-2.0/12.2/type-exists], replace: "type: Script", with: "type: Other",
         why: no artifact type is called Other}
      - {id: no-file, clauses: [tosca-2.0/12.2/file-required], replace: ", file: run.sh", with: "", why: the artifact has no file}
      - {id: file-list, clauses: [tosca-2.0/12.2/file], replace: run.sh, with: "[run.sh]", why: file is a string}
    observes:
      - {id: missing-file, clauses: [tosca-2.0/12.2/file-exists], replace: run.sh, with: other.sh}

  - id: tosca-2.0/artifacts/definition-imported
    title: An artifact's type may come from a namespace
    clauses: [tosca-2.0/12.2/type-exists]
    files:
      run.sh: "exit 0\n"
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        artifact_types: {Script: {}}
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
        - {url: types.yaml, namespace: ops}
      node_types:
        Thing:
          artifacts:
            script: {type: "ops:Script", file: run.sh}
    rejects:
      - {id: no-prefix, clauses: [tosca-2.0/6.8.4/prefix-required], replace: '"ops:Script"', with: Script, why: Script is only in the namespace ops}

  - id: tosca-2.0/artifacts/absolute-uri
    title: An artifact's file may be an absolute URI
    clauses: [tosca-2.0/12.2/file]
    served: {run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Script: {}}
      node_types:
        Thing:
          artifacts:
            script: {type: Script, file: "{{server}}/run.sh"}

  - id: tosca-2.0/artifacts/repository
    title: An artifact lies in a repository
    clauses: [tosca-2.0/12.2/repository, tosca-2.0/12.2/repository-exists]
    served: {run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      repositories:
        store: {url: "{{server}}/"}
      artifact_types: {Script: {}}
      node_types:
        Thing:
          artifacts:
            script: {type: Script, file: run.sh, repository: store}
    rejects:
      - {id: list, clauses: [tosca-2.0/12.2/repository], replace: "repository: store", with: "repository: [store]",
         why: repository is a string}
      - {id: definition, clauses: [tosca-2.0/12.2/repository], replace: "repository: store", with: 'repository: {url: "{{server}}/"}',
         why: "repository is a name, not a definition"}
      - {id: unknown, clauses: [tosca-2.0/12.2/repository-exists], replace: "repository: store", with: "repository: depot",
         why: no repository is called depot}
      - {id: address, clauses: [tosca-2.0/12.2/repository-exists], replace: "repository: store", with: 'repository: "{{server}}/"',
         why: "repository is a name, not an address"}
      - id: unknown-in-template
        clauses: [tosca-2.0/12.2/repository-exists]
        replace: "repository: store}"
        with: "repository: store}\nservice_template:\n  node_templates:\n    thing: {type: Thing, artifacts: {spare: {type: Script, file: run.sh, repository: depot}}}"
        deliberate: true
        after: [tosca-2.0/artifacts/definition-in-template]
        why: no repository is called depot

  - id: tosca-2.0/artifacts/checksum
    title: An artifact has a checksum and its algorithm
    clauses: [tosca-2.0/12.2/checksum, tosca-2.0/12.2/checksum-algorithm, tosca-2.0/12.2/checksum-algorithm-required]
    files: {run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Script: {}}
      node_types:
        Thing:
          artifacts:
            script:
              type: Script
              file: run.sh
              checksum: "58eea01c3617046502779c6961f1a497"
              checksum_algorithm: MD5
    rejects:
      - {id: list, clauses: [tosca-2.0/12.2/checksum],
         replace: '"58eea01c3617046502779c6961f1a497"', with: '["58eea01c3617046502779c6961f1a497"]', why: checksum is a string}
      - {id: algorithm-list, clauses: [tosca-2.0/12.2/checksum-algorithm], replace: MD5, with: "[MD5]", why: checksum_algorithm is a string}
      - {id: no-algorithm, clauses: [tosca-2.0/12.2/checksum-algorithm-required], replace: "        checksum_algorithm: MD5\n", with: "",
         why: a checksum needs its algorithm}
      - id: algorithm-not-inherited
        clauses: [tosca-2.0/12.2/checksum-algorithm-required]
        replace: "MD5\n"
        with: "MD5\n  Child:\n    derived_from: Thing\n    artifacts:\n      script: {type: Script, file: run.sh, checksum: \"58eea01c3617046502779c6961f1a497\"}\n"
        deliberate: true
        after: [tosca-2.0/artifacts/redefined]
        why: an artifact that is defined again inherits nothing
    accepts:
      - {id: algorithm-alone, clauses: [tosca-2.0/12.2/checksum-algorithm-required],
         replace: "        checksum: \"58eea01c3617046502779c6961f1a497\"\n", with: ""}
    observes:
      - {id: wrong, clauses: [tosca-2.0/12.2/checksum-verified],
         replace: "58eea01c3617046502779c6961f1a497", with: "0123456789abcdef0123456789abcdef"}
      - {id: unknown-algorithm, clauses: [tosca-2.0/12.2/checksum-verified], replace: MD5, with: abacus}

  - id: tosca-2.0/artifacts/properties
    title: An artifact assigns the properties of its type
    clauses: [tosca-2.0/12.2/properties]
    files: {run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types:
        Script:
          properties: {tries: {type: integer, required: false}}
      node_types:
        Thing:
          artifacts:
            script: {type: Script, file: run.sh, properties: {tries: 3}}
    rejects:
      - {id: list, replace: "{tries: 3}", with: "[{tries: 3}]", why: properties is a map}
      - {id: string, replace: "{tries: 3}", with: tries, why: properties is a map}
      - {id: unknown, clauses: [tosca-2.0/9.5/property-exists], replace: "tries: 3", with: "delay: 3", why: Script has no property delay}
      - {id: wrong-kind, clauses: [tosca-2.0/9.1.1.2/kind], replace: "tries: 3", with: "tries: many", why: the property is an integer}
      - {id: definition, clauses: [tosca-2.0/9.1.1.2/kind], replace: "tries: 3", with: "tries: {type: integer}",
         why: "an artifact assigns properties, even in a node type"}
    accepts:
      - {id: inherited, replace: "node_types:", with: "  Shell: {derived_from: Script}\nnode_types:",
         also: [{replace: "type: Script", with: "type: Shell"}]}

  - id: tosca-2.0/artifacts/properties-in-template
    title: An artifact of a node template has values for its required properties
    clauses: [tosca-2.0/12.2/properties]
    files: {run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types:
        File:
          properties: {size: {type: integer}}
        Script:
          derived_from: File
          properties: {shell: {type: string}}
      node_types: {Thing: {}}
      service_template:
        node_templates:
          thing:
            type: Thing
            artifacts:
              script: {type: Script, file: run.sh, properties: {size: 7, shell: dash}}
    rejects:
      - {id: missing, clauses: [tosca-2.0/9.5/required], replace: ", shell: dash", with: "", why: shell is required}
      - {id: missing-inherited, clauses: [tosca-2.0/9.5/required], replace: "size: 7, ", with: "", why: size is required by the parent type}
      - {id: no-properties, clauses: [tosca-2.0/9.5/required], replace: ", properties: {size: 7, shell: dash}", with: "",
         also: [{replace: "{shell: {type: string}}", with: "{shell: {type: string, required: false}}"}],
         deliberate: true, why: size is required}
      - {id: of-derived-type, clauses: [tosca-2.0/9.5/property-exists], replace: "type: Script", with: "type: File",
         why: only Script has the property shell}
    accepts:
      - {id: default, replace: ", shell: dash", with: "", also: [{replace: "{type: string}", with: "{type: string, default: dash}"}]}

  - id: tosca-2.0/artifacts/redefined
    title: A derived node type defines an artifact again, from nothing
    clauses: [tosca-2.0/12.2/redefined-whole]
    files: {lib.sh: "exit 0\n", run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Script: {}, Library: {}}
      node_types:
        Parent:
          artifacts:
            script: {type: Script, file: run.sh}
        Child:
          derived_from: Parent
          artifacts:
            script: {type: Script, file: lib.sh}
    rejects:
      - {id: no-type, replace: "{type: Script, file: lib.sh}", with: "{file: lib.sh}", why: the type is not inherited}
      - {id: no-file, replace: ", file: lib.sh", with: "", why: the file is not inherited}
    accepts:
      - {id: unrelated-type, replace: "type: Script, file: lib.sh", with: "type: Library, file: lib.sh"}

  - id: tosca-2.0/artifacts/redefined-in-template
    title: A node template replaces an artifact of its type
    clauses: [tosca-2.0/12.2/redefined-whole]
    files: {lib.sh: "exit 0\n", run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types:
        Script:
          properties: {shell: {type: string}}
        Library: {}
      node_types:
        Thing:
          artifacts:
            script: {type: Script, file: run.sh, properties: {shell: dash}}
      service_template:
        node_templates:
          thing:
            type: Thing
            artifacts:
              script: {type: Script, file: lib.sh, properties: {shell: bash}}
    rejects:
      - {id: no-type, replace: "type: Script, file: lib.sh, properties: {shell: bash}", with: "file: lib.sh",
         why: the type is not inherited}
      - {id: no-file, replace: ", file: lib.sh", with: "", why: the file is not inherited}
      - {id: no-properties, clauses: [tosca-2.0/9.5/required], replace: ", properties: {shell: bash}", with: "",
         why: the value of shell is not inherited}
    accepts:
      - {id: unrelated-type, replace: "type: Script, file: lib.sh, properties: {shell: bash}", with: "type: Library, file: lib.sh"}
