# 6.8.2.2: finding a file by its path. Each file says where it lies, so the output shows which one was imported.
spec: tosca-2.0
values_after: [tosca-2.0/imports/root/value]
cases:
  - id: tosca-2.0/imports/path
    title: A path starts at the importing file's directory
    clauses: [tosca-2.0/6.8.2.2/relative-path]
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
      - url: lib/index.yaml
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          origin: {type: string, value: {$get_property: [thing, origin]}}
    files:
      lib/index.yaml: |
        tosca_definitions_version: tosca_2_0
        imports: [{url: base.yaml}]
        node_types: {Thing: {derived_from: Base}}
      base.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Base: {properties: {origin: {type: string, default: top}}}}
      lib/base.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Base: {properties: {origin: {type: string, default: lib}}}}
      lib/deep/base.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Base: {properties: {origin: {type: string, default: deep}}}}
      side/base.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Base: {properties: {origin: {type: string, default: side}}}}
    outputs: {origin: lib}
    accepts:
      - {id: down, file: lib/index.yaml, replace: base.yaml, with: deep/base.yaml, outputs: {origin: deep}}
      - {id: dot, file: lib/index.yaml, replace: base.yaml, with: ./base.yaml, outputs: {origin: lib}}
      - {id: up, clauses: [tosca-2.0/6.8.2.2/parent-path], file: lib/index.yaml, replace: base.yaml, with: ../base.yaml, outputs: {origin: top}}
      - {id: up-and-down, clauses: [tosca-2.0/6.8.2.2/parent-path], file: lib/index.yaml, replace: base.yaml, with: ../side/base.yaml, outputs: {origin: side}}
      - {id: down-and-up, clauses: [tosca-2.0/6.8.2.2/parent-path], file: lib/index.yaml, replace: base.yaml, with: deep/../../base.yaml, outputs: {origin: top}}
      - id: up-twice
        clauses: [tosca-2.0/6.8.2.2/parent-path]
        replace: lib/index.yaml
        with: lib/deep/index.yaml
        files:
          lib/deep/index.yaml: |
            tosca_definitions_version: tosca_2_0
            imports: [{url: ../../base.yaml}]
            node_types: {Thing: {derived_from: Base}}
        outputs: {origin: top}
    observes:
      - {id: leading-slash, clauses: [tosca-2.0/6.8.2.2/root-without-repository], file: lib/index.yaml, replace: base.yaml, with: /base.yaml, record: [origin]}

  - id: tosca-2.0/imports/path-from-entry
    title: The entry file's paths start at its own directory
    clauses: [tosca-2.0/6.8.2.2/relative-path]
    entry: app/main.yaml
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
      - url: types.yaml
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          origin: {type: string, value: {$get_property: [thing, origin]}}
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {properties: {origin: {type: string, default: top}}}}
      app/types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {properties: {origin: {type: string, default: app}}}}
    outputs: {origin: app}
    accepts:
      - {id: up, clauses: [tosca-2.0/6.8.2.2/parent-path], replace: types.yaml, with: ../types.yaml, outputs: {origin: top}}

  - id: tosca-2.0/imports/same-path-twice
    title: One path, written in two directories, names two files
    clauses: [tosca-2.0/6.8.2.2/relative-path]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: east/index.yaml}, {url: west/index.yaml}]
      service_template:
        node_templates: {a: {type: East}, b: {type: West}}
        outputs:
          a: {type: string, value: {$get_property: [a, origin]}}
          b: {type: string, value: {$get_property: [b, origin]}}
    files:
      east/index.yaml: |
        tosca_definitions_version: tosca_2_0
        imports: [{url: base.yaml}]
        node_types: {East: {derived_from: EastBase}}
      east/base.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {EastBase: {properties: {origin: {type: string, default: sunrise}}}}
      west/index.yaml: |
        tosca_definitions_version: tosca_2_0
        imports: [{url: base.yaml}]
        node_types: {West: {derived_from: WestBase}}
      west/base.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {WestBase: {properties: {origin: {type: string, default: sunset}}}}
    outputs: {a: sunrise, b: sunset}

  - id: tosca-2.0/imports/file
    title: An imported file is there, and is a valid TOSCA file
    clauses: [tosca-2.0/6.8.2.2/file-exists, tosca-2.0/6.8.2.2/file-is-tosca]
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
      - url: lib/types.yaml
    files:
      lib/types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Base: {}, Thing: {derived_from: Base}}
      other.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Other: {}}
    rejects:
      - {id: missing, clauses: [tosca-2.0/6.8.2.2/file-exists], replace: lib/types.yaml, with: lib/kinds.yaml, why: there is no such file}
      - {id: missing-short-form, clauses: [tosca-2.0/6.8.2.2/file-exists], replace: "url: lib/types.yaml", with: lib/kinds.yaml, why: there is no such file}
      - {id: missing-second, clauses: [tosca-2.0/6.8.2.2/file-exists], replace: lib/types.yaml, with: "lib/types.yaml\n- url: kinds.yaml",
         why: the second import has no file}
      - {id: other-directory, clauses: [tosca-2.0/6.8.2.2/file-exists], replace: lib/types.yaml, with: types.yaml, why: the file lies in another directory}
      - {id: no-extension, clauses: [tosca-2.0/6.8.2.2/file-exists], replace: lib/types.yaml, with: lib/types, why: no extension is added to a path}
      - {id: beside-entry-only, clauses: [tosca-2.0/6.8.2.2/file-exists], file: lib/types.yaml, replace: "node_types:",
         with: "imports: [{url: other.yaml}]\nnode_types:", why: "the file lies beside the entry file, not beside its importer"}
      - {id: not-yaml, clauses: [tosca-2.0/6.8.2.2/file-is-tosca], file: lib/types.yaml, replace: "Base}}", with: Base, deliberate: true, why: the imported file is not YAML}
      - {id: list, clauses: [tosca-2.0/6.8.2.2/file-is-tosca], files: {lib/types.yaml: "[Base, Thing]\n"}, why: the imported file is a list}
      - {id: empty, clauses: [tosca-2.0/6.8.2.2/file-is-tosca], files: {lib/types.yaml: ""}, why: the imported file is empty}
      - {id: no-version, clauses: [tosca-2.0/6.8.2.2/file-is-tosca], file: lib/types.yaml, replace: "tosca_definitions_version: tosca_2_0\n", with: "",
         why: the imported file gives no version}
      - {id: unknown-version, clauses: [tosca-2.0/6.2/version], file: lib/types.yaml, replace: tosca_2_0, with: tosca_0_7, why: the imported file gives no listed version}
      - {id: unknown-keyname, clauses: [tosca-2.0/6.1/keynames], file: lib/types.yaml, replace: "node_types:", with: "remarks: none\nnode_types:",
         why: the imported file has an unknown keyname}
      - {id: unused-faulty-type, clauses: [tosca-2.0/6.4.1/derived_from-exists], file: lib/types.yaml, replace: "from: Base", with: "from: Summit",
         why: "an imported type has no parent, although nothing uses it"}
      - {id: type-twice, clauses: [tosca-2.0/6.8.4/type-names-unique], file: lib/types.yaml, replace: "Base: {}", with: "Base: {}, Base: {}", deliberate: true,
         why: the imported file defines Base twice}
      - {id: anchor-of-importer, clauses: [tosca-2.0/6.8.2.2/file-is-tosca], replace: "imports:", with: "dsl_definitions: {plain: &plain {}}\nimports:",
         also: [{file: lib/types.yaml, replace: "Base: {}", with: "Base: *plain "}], deliberate: true, after: [tosca-2.0/file/dsl-definitions],
         why: an anchor holds only in its own file}
    accepts:
      - {id: only-version, clauses: [tosca-2.0/6.8.2.2/file-is-tosca], files: {lib/types.yaml: "tosca_definitions_version: tosca_2_0\n"}}
      - {id: yml, clauses: [tosca-2.0/6.8.2.2/file-exists], replace: lib/types.yaml, with: more.yml, files: {more.yml: "tosca_definitions_version: tosca_2_0\nnode_types: {More: {}}\n"}}
      - {id: any-extension, clauses: [tosca-2.0/6.8.2.2/file-exists], replace: lib/types.yaml, with: more.tosca,
         files: {more.tosca: "tosca_definitions_version: tosca_2_0\nnode_types: {More: {}}\n"}}
    observes:
      - {id: itself, clauses: [tosca-2.0/6.8.2/cycle], replace: lib/types.yaml, with: main.yaml}
      - {id: each-other, clauses: [tosca-2.0/6.8.2/cycle], file: lib/types.yaml, replace: "node_types:", with: "imports: [{url: ../other.yaml}]\nnode_types:",
         also: [{file: other.yaml, replace: "node_types:", with: "imports: [{url: lib/types.yaml}]\nnode_types:"}]}
      - {id: twice, clauses: [tosca-2.0/6.8.2/repeated], replace: lib/types.yaml, with: "lib/types.yaml\n- url: lib/types.yaml"}
      - {id: twice-by-other-path, clauses: [tosca-2.0/6.8.2/repeated], replace: lib/types.yaml, with: "lib/types.yaml\n- url: ./lib/../lib/types.yaml"}
      - {id: diamond, clauses: [tosca-2.0/6.8.2/repeated], replace: lib/types.yaml, with: "lib/types.yaml\n- url: other.yaml",
         also: [{file: other.yaml, replace: "node_types:", with: "imports: [{url: lib/types.yaml}]\nnode_types:"}]}
      - {id: two-namespaces, clauses: [tosca-2.0/6.8.2/repeated], replace: "url: lib/types.yaml",
         with: "{url: lib/types.yaml, namespace: a}\n- {url: lib/types.yaml, namespace: b}"}
      - {id: service-template, clauses: [tosca-2.0/6.8.2/service-template], file: lib/types.yaml, replace: "Base}}",
         with: "Base}}\nservice_template:\n  node_templates: {thing: {type: Thing}}"}
      - {id: two-service-templates, clauses: [tosca-2.0/6.8.2/service-template], replace: lib/types.yaml,
         with: "lib/types.yaml\nservice_template:\n  node_templates: {base: {type: Base}}",
         also: [{file: lib/types.yaml, replace: "Base}}", with: "Base}}\nservice_template:\n  node_templates: {thing: {type: Thing}}"}]}
      - {id: older-version, clauses: [tosca-2.0/6.8.2/older-version], file: lib/types.yaml, replace: tosca_2_0, with: tosca_simple_yaml_1_3}
