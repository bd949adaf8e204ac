# 17.1, 17.2: TOSCA.meta. Each service template says where it lies, so the output shows which one was the entry.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/csar/meta-in-directory
    title: TOSCA-Metadata/TOSCA.meta names the entry
    clauses: [tosca-2.0/17.1/meta-in-directory]
    after: [tosca-2.0/csar/zip]
    csar: zip
    files:
      TOSCA-Metadata/TOSCA.meta: |
        CSAR-Version: 2.0
        Created-By: Example
        Entry-Definitions: app/service.yaml
      app/other.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {}}
        service_template:
          node_templates: {thing: {type: Thing}}
          outputs: {origin: {type: string, value: app-other}}
      app/service.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {}}
        service_template:
          node_templates: {thing: {type: Thing}}
          outputs: {origin: {type: string, value: app-service}}
      service.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {}}
        service_template:
          node_templates: {thing: {type: Thing}}
          outputs: {origin: {type: string, value: root}}
    outputs: {origin: app-service}
    accepts:
      - {id: tar, csar: tar, after: [tosca-2.0/csar/tar], outputs: {origin: app-service}}
      - {id: other-entry, clauses: [tosca-2.0/17.2.1/entry-definitions], file: TOSCA-Metadata/TOSCA.meta, replace: service, with: other, outputs: {origin: app-other}}
      - {id: one-of-two-at-root, clauses: [tosca-2.0/17.2.1/entry-definitions], file: TOSCA-Metadata/TOSCA.meta, replace: app/, with: "",
         files: {main.yaml: "tosca_definitions_version: tosca_2_0\n"}, outputs: {origin: root}}
      - {id: none-at-root, clauses: [tosca-2.0/17.2.1/entry-definitions], files: {service.yaml: null}, outputs: {origin: app-service}}
      - {id: other-files-unread, clauses: [tosca-2.0/17.2.1/entry-definitions], files: {service.yaml: "port: 80\n", app/draft.yaml: "tosca_definitions_version: tosca_2_0\nremarks: none\n"},
         outputs: {origin: app-service}}
      - id: space-in-name
        clauses: [tosca-2.0/17.2.1/entry-definitions]
        file: TOSCA-Metadata/TOSCA.meta
        replace: service.yaml
        with: my service.yml
        files:
          app/my service.yml: |
            tosca_definitions_version: tosca_2_0
            node_types: {Thing: {}}
            service_template:
              node_templates: {thing: {type: Thing}}
              outputs: {origin: {type: string, value: spaced}}
        outputs: {origin: spaced}
      - {id: continuation, clauses: [tosca-2.0/17.2/continuation], file: TOSCA-Metadata/TOSCA.meta, replace: Example, with: "Example,\n and\n    others",
         outputs: {origin: app-service}}
      - {id: continuation-like-pair, clauses: [tosca-2.0/17.2/continuation], file: TOSCA-Metadata/TOSCA.meta, replace: Example,
         with: "Example\n CSAR-Version: 0.7\n Entry-Definitions: app/other.yaml", outputs: {origin: app-service}}
      - {id: custom-block, clauses: [tosca-2.0/17.2.2/custom-blocks], file: TOSCA-Metadata/TOSCA.meta, replace: "service.yaml\n",
         with: "service.yaml\n\nExample-Entry-Definitions: app/other.yaml\nExample-Owner: team\n", outputs: {origin: app-service}}
      - {id: blocks-with-same-keyname, clauses: [tosca-2.0/17.2.2/custom-blocks], file: TOSCA-Metadata/TOSCA.meta, replace: "service.yaml\n",
         with: "service.yaml\n\nExample-File: app/other.yaml\nExample-Digest: aGk=\n\nExample-File: service.yaml\n", outputs: {origin: app-service}}
      - {id: other-service, clauses: [tosca-2.0/17.2.1/other-definitions], file: TOSCA-Metadata/TOSCA.meta, replace: "service.yaml\n",
         with: "service.yaml\nOther-Definitions: app/other.yaml\n", outputs: {origin: app-service}}
      - {id: other-services, clauses: [tosca-2.0/17.2.1/other-definitions], file: TOSCA-Metadata/TOSCA.meta, replace: "service.yaml\n",
         with: "service.yaml\nOther-Definitions: service.yaml app/other.yaml\n", outputs: {origin: app-service}}
      - id: other-service-quoted
        clauses: [tosca-2.0/17.2.1/other-definitions]
        file: TOSCA-Metadata/TOSCA.meta
        replace: "service.yaml\n"
        with: "service.yaml\nOther-Definitions: \"app/spare part.yaml\" app/other.yaml\n"
        files:
          app/spare part.yaml: |
            tosca_definitions_version: tosca_2_0
            node_types: {Thing: {}}
            service_template:
              inputs: {word: {type: string}}
              node_templates: {thing: {type: Thing}}
        outputs: {origin: app-service}
    observes:
      - {id: no-entry, clauses: [tosca-2.0/17.2.1/keynames-required], file: TOSCA-Metadata/TOSCA.meta, replace: "Entry-Definitions: app/service.yaml\n", with: "",
         record: [origin]}
      - {id: entry-twice, clauses: [tosca-2.0/17.2.1/keyname-order], file: TOSCA-Metadata/TOSCA.meta, replace: "service.yaml\n",
         with: "service.yaml\nEntry-Definitions: app/other.yaml\n", record: [origin]}
      - {id: entry-in-later-block, clauses: [tosca-2.0/17.2.2/reserved-keynames], file: TOSCA-Metadata/TOSCA.meta, replace: "service.yaml\n",
         with: "service.yaml\n\nEntry-Definitions: app/other.yaml\n", record: [origin]}

  - id: tosca-2.0/csar/meta-at-root
    title: A TOSCA.meta at the root names the entry
    clauses: [tosca-2.0/17.1/meta-at-root]
    after: [tosca-2.0/csar/zip]
    base: tosca-2.0/csar/meta-in-directory
    files:
      TOSCA-Metadata/TOSCA.meta: null
      TOSCA.meta: |
        CSAR-Version: 2.0
        Created-By: Example
        Entry-Definitions: app/other.yaml
    outputs: {origin: app-other}
    accepts:
      - {id: tar-gzip, csar: tar.gz, after: [tosca-2.0/csar/tar-gzip], outputs: {origin: app-other}}
      - {id: none-at-root, files: {service.yaml: null}}

  - id: tosca-2.0/csar/meta
    title: TOSCA.meta is one well-formed file that gives the version and an entry
    after: [tosca-2.0/csar/meta-in-directory]
    clauses: [tosca-2.0/17.1/one-meta, tosca-2.0/17.2/line-syntax, tosca-2.0/17.2.1/csar-version, tosca-2.0/17.2.1/entry-definitions-exists]
    csar: zip
    files:
      TOSCA-Metadata/TOSCA.meta: |
        CSAR-Version: 2.0
        Created-By: Example
        Entry-Definitions: app/service.yaml
      app/service.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {}}
        service_template:
          node_templates: {thing: {type: Thing}}
    rejects:
      - {id: two, clauses: [tosca-2.0/17.1/one-meta], why: the archive has TOSCA.meta in both places,
         files: {TOSCA.meta: "CSAR-Version: 2.0\nCreated-By: Example\nEntry-Definitions: app/service.yaml\n"}}
      - {id: no-colon, clauses: [tosca-2.0/17.2/line-syntax], file: TOSCA-Metadata/TOSCA.meta, replace: Example, with: "Example\nand others",
         why: the line is neither a pair nor a continuation}
      - {id: no-space, clauses: [tosca-2.0/17.2/line-syntax], file: TOSCA-Metadata/TOSCA.meta, replace: "By: Example", with: "By:Example", why: no space follows the colon}
      - {id: colon-in-keyname, clauses: [tosca-2.0/17.2/line-syntax], file: TOSCA-Metadata/TOSCA.meta, replace: "service.yaml\n",
         with: "service.yaml\n\nExample:Owner: team\n", why: the keyname holds a colon}
      - {id: no-colon-in-later-block, clauses: [tosca-2.0/17.2/line-syntax], file: TOSCA-Metadata/TOSCA.meta, replace: "service.yaml\n",
         with: "service.yaml\n\nSome words\n", why: the line is neither a pair nor a continuation}
      - {id: unknown-version, clauses: [tosca-2.0/17.2.1/csar-version], file: TOSCA-Metadata/TOSCA.meta, replace: "2.0", with: "0.7", why: there is no such CSAR version}
      - {id: one-digit-version, clauses: [tosca-2.0/17.2.1/csar-version], file: TOSCA-Metadata/TOSCA.meta, replace: "2.0", with: "2", why: the version is 2.0}
      - {id: three-digit-version, clauses: [tosca-2.0/17.2.1/csar-version], file: TOSCA-Metadata/TOSCA.meta, replace: "2.0", with: 2.0.0, why: the version is 2.0}
      - {id: grammar-version, clauses: [tosca-2.0/17.2.1/csar-version], file: TOSCA-Metadata/TOSCA.meta, replace: "2.0", with: tosca_2_0, why: the version is 2.0}
      - {id: entry-missing, clauses: [tosca-2.0/17.2.1/entry-definitions-exists], file: TOSCA-Metadata/TOSCA.meta, replace: service.yaml, with: main.yaml,
         why: the archive has no such file}
      - {id: entry-elsewhere, clauses: [tosca-2.0/17.2.1/entry-definitions-exists], file: TOSCA-Metadata/TOSCA.meta, replace: app/, with: "",
         why: the file lies in a directory that the path leaves out}
      - {id: entry-directory, clauses: [tosca-2.0/17.2.1/entry-definitions-exists], file: TOSCA-Metadata/TOSCA.meta, replace: /service.yaml, with: "",
         why: the entry is a directory}
    accepts:
      - {id: colon-in-value, clauses: [tosca-2.0/17.2/line-syntax], file: TOSCA-Metadata/TOSCA.meta, replace: Example, with: "Example: the second team"}
      - {id: value-not-yaml, clauses: [tosca-2.0/17.2/line-syntax], file: TOSCA-Metadata/TOSCA.meta, replace: Example, with: "@example [team #2"}
    observes:
      - {id: elsewhere, clauses: [tosca-2.0/17.1/meta-elsewhere], files: {app/TOSCA.meta: "CSAR-Version: 2.0\nCreated-By: Example\nEntry-Definitions: service.yaml\n"}}
      - {id: joined-without-space, clauses: [tosca-2.0/17.2/continuation-join], file: TOSCA-Metadata/TOSCA.meta, replace: service.yaml, with: "ser\n vice.yaml"}
      - {id: joined-with-space, clauses: [tosca-2.0/17.2/continuation-join], file: TOSCA-Metadata/TOSCA.meta, replace: service.yaml, with: "my\n  types.yaml",
         files: {app/my types.yaml: "tosca_definitions_version: tosca_2_0\nnode_types: {Thing: {}}\n"}}
      - {id: crlf, clauses: [tosca-2.0/17.2/line-ending],
         files: {TOSCA-Metadata/TOSCA.meta: "CSAR-Version: 2.0\r\nCreated-By: Example\r\nEntry-Definitions: app/service.yaml\r\n"}}
      - {id: version-1.1, clauses: [tosca-2.0/17.2.1/older-csar-version], file: TOSCA-Metadata/TOSCA.meta, replace: "CSAR-Version: 2.0",
         with: "TOSCA-Meta-File-Version: 1.1\nCSAR-Version: 1.1"}
      - {id: other-missing, clauses: [tosca-2.0/17.2.1/other-definitions-exists], file: TOSCA-Metadata/TOSCA.meta, replace: "service.yaml\n",
         with: "service.yaml\nOther-Definitions: app/other.yaml\n"}
      - {id: other-not-tosca, clauses: [tosca-2.0/17.2.1/other-definitions-exists], file: TOSCA-Metadata/TOSCA.meta, replace: "service.yaml\n",
         with: "service.yaml\nOther-Definitions: app/other.yaml\n", files: {app/other.yaml: "port: 80\n"}}
      - {id: no-version, clauses: [tosca-2.0/17.2.1/keynames-required], file: TOSCA-Metadata/TOSCA.meta, replace: "CSAR-Version: 2.0\n", with: ""}
      - {id: no-creator, clauses: [tosca-2.0/17.2.1/keynames-required], file: TOSCA-Metadata/TOSCA.meta, replace: "Created-By: Example\n", with: ""}
      - {id: custom-keyname, clauses: [tosca-2.0/17.2.1/unknown-keyname], file: TOSCA-Metadata/TOSCA.meta, replace: "service.yaml\n", with: "service.yaml\nExample-Owner: team\n"}
      - {id: file-version, clauses: [tosca-2.0/17.2.1/unknown-keyname], file: TOSCA-Metadata/TOSCA.meta, replace: CSAR-Version, with: "TOSCA-Meta-File-Version: 1.1\nCSAR-Version"}
      - {id: version-last, clauses: [tosca-2.0/17.2.1/keyname-order],
         files: {TOSCA-Metadata/TOSCA.meta: "Entry-Definitions: app/service.yaml\nCreated-By: Example\nCSAR-Version: 2.0\n"}}
      - {id: reserved-prefix, clauses: [tosca-2.0/17.2.2/reserved-keynames], file: TOSCA-Metadata/TOSCA.meta, replace: "service.yaml\n",
         with: "service.yaml\n\nTOSCA-Owner: team\n"}
