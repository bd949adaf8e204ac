# 6.8.1: import definitions.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/property/value]
cases:
  - id: tosca-2.0/imports/definition
    title: An import is a map of its own keynames, in a list
    clauses: [tosca-2.0/6.8.1/imports, tosca-2.0/6.8.1/keynames, tosca-2.0/6.8.1/url]
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
      - url: types.yaml
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {}}
    rejects:
      - {id: map, clauses: [tosca-2.0/6.8.1/imports], replace: "- url", with: "  url", why: the section is a map}
      - {id: string, clauses: [tosca-2.0/6.8.1/imports], replace: "\n- url:", with: "", why: the section is a string}
      - {id: entry-list, clauses: [tosca-2.0/6.8.1/keynames], replace: "url: types.yaml", with: "[types.yaml]", why: the import is a list}
      - {id: unknown-keyname, clauses: [tosca-2.0/6.8.1/keynames], replace: types.yaml, with: "types.yaml\n  remarks: none", why: an import has no keyname remarks}
      - {id: namespace-prefix, clauses: [tosca-2.0/6.8.1/keynames], replace: types.yaml, with: "types.yaml\n  namespace_prefix: lib",
         why: namespace_prefix belongs to TOSCA 1.x}
      - {id: file, clauses: [tosca-2.0/6.8.1/keynames], replace: types.yaml, with: "types.yaml\n  file: types.yaml", deliberate: true, why: file belongs to TOSCA 1.x}
      - {id: url-list, clauses: [tosca-2.0/6.8.1/url], replace: types.yaml, with: "[types.yaml]", why: the URL is a list}
      - {id: url-map, clauses: [tosca-2.0/6.8.1/url], replace: types.yaml, with: "{path: types.yaml}", why: the URL is a map}

  - id: tosca-2.0/imports/namespace-keyname
    title: An import may name a namespace
    clauses: [tosca-2.0/6.8.1/namespace, tosca-2.0/6.8.1/url-or-profile-required]
    base: tosca-2.0/imports/definition
    replace: "url: types.yaml"
    with: "{url: types.yaml, namespace: lib}"
    rejects:
      - {id: list, clauses: [tosca-2.0/6.8.1/namespace], replace: lib, with: "[lib]", why: the namespace is a list}
      - {id: map, clauses: [tosca-2.0/6.8.1/namespace], replace: lib, with: "{name: lib}", why: the namespace is a map}
      - {id: alone, clauses: [tosca-2.0/6.8.1/url-or-profile-required], replace: "url: types.yaml, ", with: "", why: the import names neither a file nor a profile}
      - {id: empty-import, clauses: [tosca-2.0/6.8.1/url-or-profile-required], replace: "url: types.yaml, namespace: lib", with: "",
         why: the import names neither a file nor a profile}

  - id: tosca-2.0/imports/root
    title: An imported type is used by its own name
    clauses: [tosca-2.0/6.8.1/root-namespace]
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
      - url: second.yaml
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          origin: {type: string, value: {$get_property: [thing, origin]}}
    files:
      first.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {properties: {origin: {type: string, default: first}}}}
      second.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {properties: {origin: {type: string, default: second}}}}
    outputs: {origin: second}
    rejects:
      - {id: not-imported, clauses: [tosca-2.0/7.2/type-exists], replace: "imports:\n- url: second.yaml\n", with: "",
         also: [{replace: "  outputs:\n    origin: {type: string, value: {$get_property: [thing, origin]}}\n", with: ""}],
         why: a file that merely lies beside the template is not imported}
    accepts:
      - {id: imports-last, replace: "imports:\n- url: second.yaml\n", with: "", also: [{replace: "origin]}}\n", with: "origin]}}\nimports:\n- url: first.yaml\n"}],
         outputs: {origin: first}}
      - {id: anchors-of-both, replace: "imports:", with: "dsl_definitions: {word: &word outer}\nimports:",
         also: [{file: second.yaml, replace: "node_types:", with: "dsl_definitions: {word: &word inner}\nnode_types:"},
                {file: second.yaml, replace: "default: second", with: "default: *word "}],
         clauses: [tosca-2.0/6.3/alias-value], outputs: {origin: inner}}

  - id: tosca-2.0/imports/short-form
    title: An import may be only a URL
    clauses: [tosca-2.0/6.8.1/short-form]
    values_after: [tosca-2.0/imports/root/value]
    base: tosca-2.0/imports/root
    replace: "url: second.yaml"
    with: first.yaml
    outputs: {origin: first}

  - id: tosca-2.0/imports/several
    title: Each import of the list is made, in either form
    clauses: [tosca-2.0/6.8.1/short-form]
    values_after: [tosca-2.0/imports/root/value]
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
      - url: first.yaml
      - second.yaml
      - url: third.yaml
      service_template:
        node_templates: {a: {type: First}, b: {type: Second}, c: {type: Third}}
        outputs:
          a: {type: integer, value: {$get_property: [a, size]}}
          b: {type: integer, value: {$get_property: [b, size]}}
          c: {type: integer, value: {$get_property: [c, size]}}
    files:
      first.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {First: {properties: {size: {type: integer, default: 11}}}}
      second.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Second: {properties: {size: {type: integer, default: 22}}}}
      third.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Third: {properties: {size: {type: integer, default: 33}}}}
    outputs: {a: 11, b: 22, c: 33}

  - id: tosca-2.0/imports/every-kind
    title: Types of every kind are imported
    clauses: [tosca-2.0/6.8.1/root-namespace]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: types.yaml}]
      artifact_types: {A: {derived_from: Script}}
      data_types: {D: {derived_from: Word}}
      capability_types: {C: {derived_from: Feature}}
      interface_types: {I: {derived_from: Control}}
      relationship_types: {R: {derived_from: Uses}}
      node_types: {M: {derived_from: Thing}}
      group_types: {G: {derived_from: Team}}
      policy_types: {P: {derived_from: Placement}}
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        artifact_types: {Script: {}}
        data_types: {Word: {derived_from: string}}
        capability_types: {Feature: {}}
        interface_types: {Control: {}}
        relationship_types: {Uses: {}}
        node_types: {Thing: {}}
        group_types: {Team: {}}
        policy_types: {Placement: {}}
    rejects:
      - {id: other-kind, clauses: [tosca-2.0/6.4.2/parent-kind], replace: "from: Thing", with: "from: Feature", why: a node type derives from an imported capability type}

  - id: tosca-2.0/imports/repository-keyname
    title: An import may name a repository
    clauses: [tosca-2.0/6.8.1/repository, tosca-2.0/6.8.1/repository-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      repositories:
        store: {url: "{{server}}/"}
      imports:
      - {url: types.yaml, repository: store}
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {}}
    served:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {}}
    rejects:
      - {id: list, clauses: [tosca-2.0/6.8.1/repository], replace: "repository: store", with: "repository: [store]", why: the repository is a list}
      - {id: inline, clauses: [tosca-2.0/6.8.1/repository], replace: "repository: store", with: 'repository: {url: "{{server}}/"}', why: the repository is a map}
      - {id: unknown, clauses: [tosca-2.0/6.8.1/repository-exists], replace: "repository: store", with: "repository: depot", why: no repository is named depot}
      - {id: none-defined, clauses: [tosca-2.0/6.8.1/repository-exists], replace: "repositories:\n  store: {url: \"{{server}}/\"}\n", with: "",
         why: the file defines no repository}
      - {id: url-as-name, clauses: [tosca-2.0/6.8.1/repository-exists], replace: "repository: store", with: 'repository: "{{server}}/"',
         why: "the repository is given by its address, not its name"}
      - {id: with-scheme, clauses: [tosca-2.0/6.8.2.2/scheme-excludes-repository], replace: "url: types.yaml", with: 'url: "{{server}}/types.yaml"',
         why: the URL has a scheme and the import names a repository}

  - id: tosca-2.0/imports/repository-of-import
    title: An artifact may name a repository that an imported file defines
    clauses: [tosca-2.0/6.8.1/repositories-imported]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: places.yaml}]
      artifact_types: {Text: {}}
      node_types:
        Thing:
          artifacts:
            notes: {type: Text, file: notes.txt, repository: store}
    files:
      places.yaml: |
        tosca_definitions_version: tosca_2_0
        repositories: {store: {url: "{{server}}/"}}
    served: {notes.txt: "Notes\n"}
    observes:
      - {id: qualified, clauses: [tosca-2.0/6.8.4/qualified-repository], replace: places.yaml, with: "places.yaml, namespace: lib",
         also: [{replace: "repository: store", with: 'repository: "lib:store"'}]}
      - {id: bare, clauses: [tosca-2.0/6.8.4/qualified-repository], replace: places.yaml, with: "places.yaml, namespace: lib"}
