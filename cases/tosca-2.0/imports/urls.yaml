# 6.8.2.2: imports over URLs and from repositories. Each file says where it lies, so the output shows which one was imported.
spec: tosca-2.0
values_after: [tosca-2.0/imports/root/value]
cases:
  - id: tosca-2.0/imports/url
    title: A URL with a scheme is fetched
    clauses: [tosca-2.0/6.8.2.2/absolute-url]
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
      - url: "{{server}}/lib/types.yaml"
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          origin: {type: string, value: {$get_property: [thing, origin]}}
    files:
      lib/types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {properties: {origin: {type: string, default: local}}}}
    served:
      lib/types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {properties: {origin: {type: string, default: remote}}}}
    outputs: {origin: remote}
    accepts:
      - {id: short-form, replace: "url: ", with: "", outputs: {origin: remote}}
      - {id: namespace, replace: 'types.yaml"', with: "types.yaml\"\n  namespace: lib", also: [{replace: "type: Thing", with: 'type: "lib:Thing"'}],
         after: [tosca-2.0/imports/namespace], outputs: {origin: remote}}

  - id: tosca-2.0/imports/url-relative
    title: The paths in a fetched file start at its URL
    clauses: [tosca-2.0/6.8.2.2/relative-path]
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
      - url: "{{server}}/lib/index.yaml"
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          origin: {type: string, value: {$get_property: [thing, origin]}}
    files:
      base.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Base: {properties: {origin: {type: string, default: local}}}}
    served:
      lib/index.yaml: |
        tosca_definitions_version: tosca_2_0
        imports: [{url: base.yaml}]
        node_types: {Thing: {derived_from: Base}}
      lib/base.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Base: {properties: {origin: {type: string, default: remote-lib}}}}
      base.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Base: {properties: {origin: {type: string, default: remote-top}}}}
    outputs: {origin: remote-lib}
    accepts:
      - {id: up, clauses: [tosca-2.0/6.8.2.2/parent-path], file: lib/index.yaml, replace: base.yaml, with: ../base.yaml, outputs: {origin: remote-top}}
      - {id: absolute, clauses: [tosca-2.0/6.8.2.2/absolute-url], file: lib/index.yaml, replace: base.yaml, with: '"{{server}}/base.yaml"', outputs: {origin: remote-top}}
    observes:
      - {id: leading-slash, clauses: [tosca-2.0/6.8.2.2/root-without-repository], file: lib/index.yaml, replace: base.yaml, with: /base.yaml, record: [origin]}

  - id: tosca-2.0/imports/url-failure
    title: A URL leads to a TOSCA file
    clauses: [tosca-2.0/6.8.2.2/file-exists, tosca-2.0/6.8.2.2/file-is-tosca]
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
      - url: "{{server}}/types.yaml"
    files:
      local.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Local: {}}
    served:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {}}
      page.html: "<html><body>Types</body></html>\n"
    rejects:
      - {id: not-found, clauses: [tosca-2.0/6.8.2.2/file-exists], replace: types.yaml, with: kinds.yaml, why: the server has no such file}
      - {id: local-only, clauses: [tosca-2.0/6.8.2.2/file-exists], file: types.yaml, replace: "node_types:", with: "imports: [{url: local.yaml}]\nnode_types:",
         why: "the path names a file on the server, not one beside the entry file"}
      - {id: web-page, clauses: [tosca-2.0/6.8.2.2/file-is-tosca], replace: types.yaml, with: page.html, why: the URL leads to a web page}

  - id: tosca-2.0/imports/repository
    title: With a repository, the path starts at its root
    clauses: [tosca-2.0/6.8.2.2/repository-path]
    template: |
      tosca_definitions_version: tosca_2_0
      repositories:
        depot: {url: "{{server}}/depot/"}
        store: {url: "{{server}}/store/"}
      imports:
      - {url: types.yaml, repository: store}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          origin: {type: string, value: {$get_property: [thing, origin]}}
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {properties: {origin: {type: string, default: local}}}}
      places.yaml: |
        tosca_definitions_version: tosca_2_0
        repositories: {attic: {url: "{{server}}/store/old/"}}
    served:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {properties: {origin: {type: string, default: server-top}}}}
      depot/types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {properties: {origin: {type: string, default: in-depot}}}}
      store/types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {properties: {origin: {type: string, default: in-store}}}}
      store/old/types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {properties: {origin: {type: string, default: in-store-old}}}}
    outputs: {origin: in-store}
    accepts:
      - {id: other, replace: "repository: store", with: "repository: depot", outputs: {origin: in-depot}}
      - {id: directory, replace: "url: types.yaml", with: "url: old/types.yaml", outputs: {origin: in-store-old}}
      - {id: unnamed, clauses: [tosca-2.0/6.8.2.2/relative-path], replace: ", repository: store", with: "", outputs: {origin: local}}
      - {id: short-form, clauses: [tosca-2.0/6.5/short-form], replace: '{url: "{{server}}/store/"}', with: '"{{server}}/store/old/"', outputs: {origin: in-store-old}}
      - {id: imported, clauses: [tosca-2.0/6.8.1/repositories-imported], replace: "- {url: types.yaml, repository: store}",
         with: "- {url: places.yaml}\n- {url: types.yaml, repository: attic}", outputs: {origin: in-store-old}}
      - id: from-directory
        replace: "{url: types.yaml, repository: store}"
        with: "{url: old/index.yaml}"
        also: [{replace: "type: Thing", with: "type: Special"}]
        files:
          old/index.yaml: |
            tosca_definitions_version: tosca_2_0
            repositories: {shelf: {url: "{{server}}/store/"}}
            imports: [{url: types.yaml, repository: shelf}]
            node_types: {Special: {derived_from: Thing}}
        outputs: {origin: in-store}
    observes:
      - {id: no-trailing-slash, clauses: [tosca-2.0/6.8.2.2/repository-without-slash], replace: "/store/", with: "/store", record: [origin]}

  - id: tosca-2.0/imports/within-repository
    title: A file from a repository imports from that repository
    clauses: [tosca-2.0/6.8.2.2/relative-path]
    template: |
      tosca_definitions_version: tosca_2_0
      repositories:
        store: {url: "{{server}}/store/"}
      imports:
      - {url: lib/index.yaml, repository: store}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          origin: {type: string, value: {$get_property: [thing, origin]}}
    served:
      store/lib/index.yaml: |
        tosca_definitions_version: tosca_2_0
        imports: [{url: base.yaml}]
        node_types: {Thing: {derived_from: Base}}
      store/lib/base.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Base: {properties: {origin: {type: string, default: store-lib}}}}
      store/base.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Base: {properties: {origin: {type: string, default: store-top}}}}
      base.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Base: {properties: {origin: {type: string, default: server-top}}}}
    outputs: {origin: store-lib}
    accepts:
      - {id: up, clauses: [tosca-2.0/6.8.2.2/parent-path], file: store/lib/index.yaml, replace: base.yaml, with: ../base.yaml, outputs: {origin: store-top}}
      - {id: root, clauses: [tosca-2.0/6.8.2.2/root-path], file: store/lib/index.yaml, replace: base.yaml, with: /base.yaml, outputs: {origin: store-top}}
      - {id: root-and-down, clauses: [tosca-2.0/6.8.2.2/root-path], file: store/lib/index.yaml, replace: base.yaml, with: /lib/base.yaml, outputs: {origin: store-lib}}

  - id: tosca-2.0/imports/repository-failure
    title: The file is in the named repository
    clauses: [tosca-2.0/6.8.2.2/file-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      repositories:
        depot: {url: "{{server}}/depot/"}
        store: {url: "{{server}}/store/"}
      imports:
      - {url: types.yaml, repository: store}
    files: {local.yaml: "tosca_definitions_version: tosca_2_0\n"}
    served: {store/types.yaml: "tosca_definitions_version: tosca_2_0\n"}
    rejects:
      - {id: other-repository, replace: "repository: store", with: "repository: depot", why: the file is in another repository}
      - {id: local-only, replace: types.yaml, with: local.yaml, why: "the file lies beside the importer, not in the repository"}
      - {id: unnamed, replace: ", repository: store", with: "", why: a repository is not searched unless the import names it}

  - id: tosca-2.0/imports/repository-short-form
    title: A repository may be only a URL
    clauses: [tosca-2.0/6.5/short-form]
    template: |
      tosca_definitions_version: tosca_2_0
      repositories:
        store: https://store.example.com/
        depot: {url: "https://depot.example.com/"}
