# 17.1.1: the three packings. 17.3: a CSAR without TOSCA.meta. 6.8.2.2: imports within a CSAR.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/csar/zip
    title: A zip file is a CSAR
    clauses: [tosca-2.0/17.1.1.2/zip]
    csar: zip
    files:
      service.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {}}
        service_template:
          node_templates: {thing: {type: Thing}}
          outputs:
            origin: {type: string, value: packed}
    outputs: {origin: packed}
    accepts:
      - {id: profile, file: service.yaml, replace: "node_types:", with: "profile: com.example.things\nnode_types:",
         also: [{file: service.yaml, replace: "service_template:\n  node_templates: {thing: {type: Thing}}\n  outputs:\n    origin: {type: string, value: packed}\n", with: ""}]}

  - id: tosca-2.0/csar/tar
    title: A tarball is a CSAR
    clauses: [tosca-2.0/17.1.1.1/tar]
    base: tosca-2.0/csar/zip
    csar: tar
    outputs: {origin: packed}

  - id: tosca-2.0/csar/tar-gzip
    title: A gzipped tarball is a CSAR
    clauses: [tosca-2.0/17.1.1.1/tar-gzip]
    base: tosca-2.0/csar/zip
    csar: tar.gz
    outputs: {origin: packed}

  - id: tosca-2.0/csar/zip-tree
    title: A zip file holds imports and artifacts in directories
    clauses: [tosca-2.0/17.1.1.2/zip]
    values_after: [tosca-2.0/imports/root/value]
    csar: zip
    files:
      service.yaml: |
        tosca_definitions_version: tosca_2_0
        imports: [{url: types/nodes.yaml}]
        artifact_types: {Text: {}}
        service_template:
          node_templates:
            thing:
              type: Thing
              artifacts: {notes: {type: Text, file: files/notes.txt}}
          outputs:
            origin: {type: string, value: {$get_property: [thing, origin]}}
      files/empty.txt: ""
      files/notes.txt: "Notes\n"
      types/nodes.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {properties: {origin: {type: string, default: packed}}}}
    outputs: {origin: packed}

  - id: tosca-2.0/csar/tar-tree
    title: A tarball holds imports and artifacts in directories
    clauses: [tosca-2.0/17.1.1.1/tar]
    values_after: [tosca-2.0/imports/root/value]
    base: tosca-2.0/csar/zip-tree
    csar: tar
    outputs: {origin: packed}
    accepts:
      # UStar splits a path of more than 100 bytes over two fields.
      - id: long-path
        file: service.yaml
        replace: types/nodes.yaml
        with: types/a-directory-with-a-rather-long-name/and-within-it-another-that-is-longer-still/and-a-third/nodes.yaml
        files:
          types/a-directory-with-a-rather-long-name/and-within-it-another-that-is-longer-still/and-a-third/nodes.yaml: |
            tosca_definitions_version: tosca_2_0
            node_types: {Thing: {properties: {origin: {type: string, default: far}}}}
        outputs: {origin: far}

  - id: tosca-2.0/csar/tar-gzip-tree
    title: A gzipped tarball holds imports and artifacts in directories
    clauses: [tosca-2.0/17.1.1.1/tar-gzip]
    values_after: [tosca-2.0/imports/root/value]
    base: tosca-2.0/csar/zip-tree
    csar: tar.gz
    outputs: {origin: packed}

  - id: tosca-2.0/csar/root-file
    title: Without TOSCA.meta, the YAML file at the root is the entry
    clauses: [tosca-2.0/17.3/entry-file]
    after: [tosca-2.0/csar/zip]
    csar: zip
    files:
      Definitions/main.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {}}
        service_template:
          node_templates: {thing: {type: Thing}}
          outputs: {origin: {type: string, value: directory}}
      service.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {}}
        service_template:
          node_templates: {thing: {type: Thing}}
          outputs: {origin: {type: string, value: root}}
    outputs: {origin: root}
    accepts:
      - id: yml
        files:
          service.yaml: null
          service.yml: |
            tosca_definitions_version: tosca_2_0
            node_types: {Thing: {}}
            service_template:
              node_templates: {thing: {type: Thing}}
              outputs: {origin: {type: string, value: short-extension}}
        outputs: {origin: short-extension}
      - {id: other-files-at-root, files: {README.md: "# Things\n", a.yaml.bak: "[\n", b.json: "{}\n"}, outputs: {origin: root}}
      - {id: other-yaml-in-directory, files: {config/settings.yaml: "port: 80\n"}, outputs: {origin: root}}
      - {id: tar, csar: tar, after: [tosca-2.0/csar/tar], outputs: {origin: root}}

  - id: tosca-2.0/csar/one-root-file
    title: Without TOSCA.meta, there is exactly one TOSCA file at the root
    after: [tosca-2.0/csar/zip]
    clauses: [tosca-2.0/17.3/entry-file-required, tosca-2.0/17.3/one-entry-file]
    csar: zip
    files:
      README.md: "# Things\n"
      service.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {}}
        service_template:
          node_templates: {thing: {type: Thing}}
    rejects:
      - {id: none, clauses: [tosca-2.0/17.3/entry-file-required], files: {service.yaml: null}, why: the archive holds no TOSCA file}
      - {id: in-directory, clauses: [tosca-2.0/17.3/entry-file-required], why: the only TOSCA file is in a directory,
         files: {service.yaml: null, Definitions/service.yaml: "tosca_definitions_version: tosca_2_0\nnode_types: {Thing: {}}\n"}}
      - {id: other-extension, clauses: [tosca-2.0/17.3/entry-file-required], why: the file at the root is not named .yaml or .yml,
         files: {service.yaml: null, service.txt: "tosca_definitions_version: tosca_2_0\nnode_types: {Thing: {}}\n"}}
      - {id: two, clauses: [tosca-2.0/17.3/one-entry-file], why: two TOSCA files lie at the root,
         files: {main.yaml: "tosca_definitions_version: tosca_2_0\nnode_types: {Thing: {}}\nservice_template:\n  node_templates: {other: {type: Thing}}\n"}}
      - {id: two-extensions, clauses: [tosca-2.0/17.3/one-entry-file], why: two TOSCA files lie at the root,
         files: {service.yml: "tosca_definitions_version: tosca_2_0\nnode_types: {Thing: {}}\nservice_template:\n  node_templates: {other: {type: Thing}}\n"}}
      - {id: one-of-types, clauses: [tosca-2.0/17.3/one-entry-file], why: a file without a service template is a TOSCA file too,
         files: {types.yaml: "tosca_definitions_version: tosca_2_0\nnode_types: {Other: {}}\n"}}
    observes:
      - {id: other-yaml, clauses: [tosca-2.0/17.3/other-yaml-at-root], files: {settings.yaml: "port: 80\n"}}

  - id: tosca-2.0/csar/imports
    title: A CSAR is the repository of its files
    clauses: [tosca-2.0/6.8.2.2/csar-root-path]
    values_after: [tosca-2.0/imports/root/value]
    after: [tosca-2.0/csar/zip]
    csar: zip
    files:
      service.yaml: |
        tosca_definitions_version: tosca_2_0
        imports: [{url: app/index.yaml}]
        service_template:
          node_templates: {thing: {type: Thing}}
          outputs:
            origin: {type: string, value: {$get_property: [thing, origin]}}
      app/index.yaml: |
        tosca_definitions_version: tosca_2_0
        imports: [{url: lib/types.yaml}]
        node_types: {Thing: {derived_from: Base}}
      app/lib/types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Base: {properties: {origin: {type: string, default: inner}}}}
      lib/types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Base: {properties: {origin: {type: string, default: outer}}}}
    outputs: {origin: inner}
    accepts:
      - {id: up, file: app/index.yaml, replace: lib/, with: ../lib/, outputs: {origin: outer}}
      - {id: root, file: app/index.yaml, replace: lib/, with: /lib/, outputs: {origin: outer}}
      - {id: root-from-entry, file: service.yaml, replace: app/, with: /app/, outputs: {origin: inner}}
      - {id: root-in-tar, csar: tar, after: [tosca-2.0/csar/tar], file: app/index.yaml, replace: lib/, with: /lib/, outputs: {origin: outer}}
      - {id: up-in-tar-gzip, csar: tar.gz, after: [tosca-2.0/csar/tar-gzip], file: app/index.yaml, replace: lib/, with: ../lib/, outputs: {origin: outer}}
    rejects:
      - {id: missing, clauses: [tosca-2.0/6.8.2.2/file-exists], file: app/index.yaml, replace: types.yaml, with: other.yaml,
         why: the archive has no app/lib/other.yaml}

  - id: tosca-2.0/csar/imports-of-entry
    title: The paths of an entry file in a directory start at that directory
    clauses: [tosca-2.0/6.8.2.2/csar-root-path]
    values_after: [tosca-2.0/imports/root/value]
    after: [tosca-2.0/csar/meta-in-directory]
    base: tosca-2.0/csar/imports
    files:
      service.yaml: null
      TOSCA-Metadata/TOSCA.meta: |
        CSAR-Version: 2.0
        Created-By: Example
        Entry-Definitions: app/service.yaml
      app/service.yaml: |
        tosca_definitions_version: tosca_2_0
        imports: [{url: lib/types.yaml}]
        service_template:
          node_templates: {thing: {type: Base}}
          outputs:
            origin: {type: string, value: {$get_property: [thing, origin]}}
    outputs: {origin: inner}
    accepts:
      - {id: root, file: app/service.yaml, replace: lib/, with: /lib/, outputs: {origin: outer}}
