# Cloud Service Archives (6).
spec: simple-1.3
cases:
  - id: simple-1.3/csar/meta
    title: TOSCA.meta names the entry
    clauses: [simple-1.3/6.2/entry-definitions]
    values_after: [simple-1.3/scaffold/output/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
        outputs:
          result: {value: root}
    files:
      defs/service.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        topology_template:
          node_templates:
            thing: {type: tosca.nodes.Root}
          outputs:
            result: {value: nested}
      TOSCA-Metadata/TOSCA.meta: |
        TOSCA-Meta-File-Version: 1.1
        CSAR-Version: 1.1
        Created-By: ops
        Entry-Definitions: main.yaml
    csar: zip
    outputs: {result: root}
    rejects:
      - {id: absent-entry, file: TOSCA-Metadata/TOSCA.meta, replace: "main.yaml", with: "absent.yaml",
         why: the archive has no such file}
      - {id: no-entry, file: TOSCA-Metadata/TOSCA.meta, replace: "Entry-Definitions: main.yaml\n", with: "",
         why: Entry-Definitions is missing}
      - {id: invalid-entry, clauses: [simple-1.3/6.2/entry-valid], replace: "tosca.nodes.Root", with: "Absent",
         why: the entry uses an undefined type}
      - {id: entry-not-tosca, clauses: [simple-1.3/6.2/entry-valid], file: TOSCA-Metadata/TOSCA.meta, replace: "main.yaml",
         with: "notes.txt", files: {notes.txt: A note.}, why: the entry is not a service template}
      - {id: csar-version, clauses: [simple-1.3/6.2/csar-version], file: TOSCA-Metadata/TOSCA.meta, replace: "CSAR-Version: 1.1",
         with: "CSAR-Version: 1.0", why: the CSAR version is not 1.1}
      - {id: no-csar-version, clauses: [simple-1.3/6.2/csar-version], file: TOSCA-Metadata/TOSCA.meta,
         replace: "CSAR-Version: 1.1\n", with: "", why: CSAR-Version is missing}
      - {id: meta-version, clauses: [simple-1.3/6.2/meta-version], file: TOSCA-Metadata/TOSCA.meta, replace: "File-Version: 1.1",
         with: "File-Version: 9.9", why: the version of the file is not 1.1}
      - {id: earlier-meta-version, clauses: [simple-1.3/6.2/meta-version], file: TOSCA-Metadata/TOSCA.meta,
         replace: "File-Version: 1.1", with: "File-Version: 1.0", why: the version of the file is that of TOSCA 1.2}
      - {id: no-colon, clauses: [simple-1.3/6.2/syntax], file: TOSCA-Metadata/TOSCA.meta, replace: "Created-By: ops",
         with: "Created-By: ops\njust words", why: a line has no colon}
    accepts:
      - {id: nested-entry, clauses: [simple-1.3/6.1/any-directory], file: TOSCA-Metadata/TOSCA.meta, replace: "main.yaml",
         with: "defs/service.yaml", outputs: {result: nested}}
      - {id: second-root-file, files: {extra.yaml: "tosca_definitions_version: tosca_simple_yaml_1_3"}, outputs: {result: root}}
      - {id: custom-block, clauses: [simple-1.3/6.2.1/custom-blocks], file: TOSCA-Metadata/TOSCA.meta, replace: "main.yaml\n",
         with: "main.yaml\n\nExample-Entry: defs/service.yaml\n", outputs: {result: root}}
      - {id: other-definitions, clauses: [simple-1.3/6.2/other-definitions], file: TOSCA-Metadata/TOSCA.meta,
         replace: "main.yaml\n", with: "main.yaml\nOther-Definitions: defs/service.yaml\n", outputs: {result: root}}
      - {id: quoted-definitions, clauses: [simple-1.3/6.2/other-definitions], file: TOSCA-Metadata/TOSCA.meta,
         replace: "main.yaml\n", with: "main.yaml\nOther-Definitions: \"defs/spare part.yaml\" defs/service.yaml\n",
         files: {defs/spare part.yaml: "tosca_definitions_version: tosca_simple_yaml_1_3"}, outputs: {result: root}}
      - {id: continued-line, clauses: [simple-1.3/6.2/continued-line], file: TOSCA-Metadata/TOSCA.meta,
         replace: "Created-By: ops", with: "Created-By: the ops\n  team", outputs: {result: root}}
    observes:
      - {id: no-creator, clauses: [simple-1.3/6.2/created-by], file: TOSCA-Metadata/TOSCA.meta, replace: "Created-By: ops\n",
         with: ""}

  - id: simple-1.3/csar/imports
    title: The files of a CSAR import each other and name its artifacts
    clauses: [simple-1.3/6.2/imports]
    files:
      defs/service.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        imports: [../types/nodes.yaml]
        topology_template:
          node_templates:
            thing: {type: Thing}
          outputs:
            result: {value: {get_property: [thing, word]}}
      types/nodes.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        imports: [base.yaml]
        node_types:
          Thing: {derived_from: Base}
      types/base.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        node_types:
          Base: {derived_from: tosca.nodes.Root, properties: {word: {type: string, default: packed}}}
      defs/scripts/create.sh: |
        true
      TOSCA-Metadata/TOSCA.meta: |
        TOSCA-Meta-File-Version: 1.1
        CSAR-Version: 1.1
        Created-By: ops
        Entry-Definitions: defs/service.yaml
    csar: zip
    values_after: [simple-1.3/scaffold/property/value]
    outputs: {result: packed}
    rejects:
      - {id: absent-import, files: {types/base.yaml: null}, why: the imported file is not in the archive}
      - {id: invalid-import, file: types/base.yaml, replace: "tosca.nodes.Root", with: "Absent",
         why: an imported type derives from an undefined one}
    accepts:
      - {id: script, clauses: [simple-1.3/6.1/any-directory], file: defs/service.yaml, replace: "{type: Thing}",
         with: "{type: Thing, interfaces: {Standard: {operations: {create: scripts/create.sh}}}}"}
      - {id: artifact, clauses: [simple-1.3/6.1/any-directory], file: defs/service.yaml, replace: "{type: Thing}",
         with: "{type: Thing, artifacts: {setup: {type: tosca.artifacts.File, file: scripts/create.sh}}}"}

  # Here template_version stands for CSAR-Version, which is 1.1.
  - id: simple-1.3/csar/root-file
    title: Without TOSCA.meta the one file at the root is the entry
    clauses: [simple-1.3/6.3/single-root, simple-1.3/6.1/root-metadata, simple-1.3/6.1/entry]
    values_after: [simple-1.3/scaffold/output/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      metadata: {template_name: things, template_version: "1.1"}
      imports: [types/nodes.yaml]
      topology_template:
        node_templates:
          thing: {type: Thing}
        outputs:
          result: {value: root}
    files:
      types/nodes.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        node_types:
          Thing: {derived_from: tosca.nodes.Root}
    csar: zip
    outputs: {result: root}
    rejects:
      - {id: two-roots, clauses: [simple-1.3/6.3/single-root],
         files: {other.yaml: "tosca_definitions_version: tosca_simple_yaml_1_3\nmetadata: {template_name: other, template_version: \"1.1\"}\n"},
         why: there are two YAML files at the root}
      - {id: no-root, clauses: [simple-1.3/6.1/entry], files: {main.yaml: null},
         why: there is neither TOSCA.meta nor a YAML file at the root}
      - {id: no-name, clauses: [simple-1.3/6.1/root-metadata], replace: "template_name: things, ", with: "",
         why: template_name is missing}
      - {id: no-version, clauses: [simple-1.3/6.1/root-metadata], replace: ', template_version: "1.1"', with: "",
         why: template_version is missing}
      - {id: no-metadata, clauses: [simple-1.3/6.1/root-metadata],
         replace: "metadata: {template_name: things, template_version: \"1.1\"}\n", with: "", why: the metadata is missing}
    accepts:
      - {id: other-root-file, clauses: [simple-1.3/6.3/single-root], files: {README.txt: A note.}, outputs: {result: root}}

  - id: simple-1.3/csar/implementations
    title: The operations in a CSAR name its files and artifacts
    clauses: [simple-1.3/6.1/any-directory]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_2
      topology_template:
        node_templates:
          thing:
            type: tosca.nodes.Root
            artifacts:
              setup: {type: tosca.artifacts.Implementation.Bash, file: scripts/create.sh}
              notes: {type: tosca.artifacts.File, file: notes.txt}
            interfaces:
              Standard:
                create: {implementation: scripts/create.sh}
    files:
      notes.txt: |
        A note.
      scripts/create.sh: |
        true
      TOSCA-Metadata/TOSCA.meta: |
        TOSCA-Meta-File-Version: 1.1
        CSAR-Version: 1.1
        Created-By: ops
        Entry-Definitions: main.yaml
    csar: zip
    accepts:
      - {id: primary, replace: "implementation: scripts/create.sh",
         with: "implementation: {primary: scripts/create.sh, dependencies: [notes.txt]}"}
      - {id: artifact-name, replace: "implementation: scripts/create.sh", with: "implementation: setup"}
      - {id: current-primary, replace: "yaml_1_2", with: "yaml_1_3",
         also: [{replace: "create: {implementation: scripts/create.sh}", with: "operations: {create: {implementation: {primary: setup}}}"}]}

  - id: simple-1.3/csar/yml
    title: The file at the root can end in .yml
    clauses: [simple-1.3/6.1/entry]
    values_after: [simple-1.3/scaffold/output/value]
    files:
      service.yml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        metadata: {template_name: things, template_version: "1.1"}
        topology_template:
          node_templates:
            thing: {type: tosca.nodes.Root}
          outputs:
            result: {value: short}
    csar: zip
    outputs: {result: short}
