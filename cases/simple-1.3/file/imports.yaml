# Imports (3.6.8), repositories (3.6.6) and namespaces (3.2).
spec: simple-1.3
cases:
  - id: simple-1.3/import/types
    title: A file uses the types that it imports
    clauses: [simple-1.3/3.6.8/types]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      imports:
        - types.yaml
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {size: 2}}
        outputs:
          result: {value: {get_property: [thing, word]}}
    files:
      types.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        node_types:
          Thing:
            derived_from: tosca.nodes.Root
            properties:
              size: {type: integer}
              word: {type: string, default: imported}
    outputs: {result: imported}
    rejects:
      - {id: not-imported, replace: "imports:\n  - types.yaml\n", with: "", why: the file that defines Thing is not imported}
      - {id: wrong-type, replace: "size: 2", with: "size: two", why: the imported property is not an integer}
      - {id: missing-file, clauses: [simple-1.3/3.6.8/failure], replace: "- types.yaml", with: "- types.yaml\n  - absent.yaml",
         why: there is no such file}
      - {id: string, clauses: [simple-1.3/3.10.3/imports], replace: "\n  - types.yaml", with: " types.yaml",
         why: imports is a string}
      - {id: nested-list, clauses: [simple-1.3/3.6.8/keynames], replace: "- types.yaml", with: "- [types.yaml]",
         why: the import is a list}
      - {id: imported-no-version, clauses: [simple-1.3/3.6.8/valid], file: types.yaml,
         replace: "tosca_definitions_version: tosca_simple_yaml_1_3\n", with: "", why: the imported file has no version line}
      - {id: imported-bad-version, clauses: [simple-1.3/3.6.8/valid], file: types.yaml, replace: "yaml_1_3", with: "yaml_9_9",
         why: the imported file names no known version}
      - {id: imported-keyname, clauses: [simple-1.3/3.6.8/valid], file: types.yaml, replace: "node_types:",
         with: "colour: red\nnode_types:", why: the imported file has an unknown keyname}
      - {id: imported-type, clauses: [simple-1.3/3.6.8/valid], file: types.yaml, replace: "node_types:",
         with: "node_types:\n  Spare: {derived_from: Absent}", why: an imported type derives from an undefined one}
    accepts:
      - {id: dot-path, clauses: [simple-1.3/3.6.8/relative], replace: "- types.yaml", with: "- ./types.yaml",
         outputs: {result: imported}}
      - {id: derived, replace: "{type: Thing", with: "{type: Local",
         also: [{replace: "topology_template:", with: "node_types:\n  Local: {derived_from: Thing}\ntopology_template:"}],
         outputs: {result: imported}}
      - {id: twice, clauses: [simple-1.3/3.1.3/equivalent-imports], replace: "- types.yaml",
         with: "- types.yaml\n  - ./types.yaml", outputs: {result: imported}}
      - {id: described, clauses: [simple-1.3/3.6.8/valid], file: types.yaml, replace: "node_types:",
         with: "description: Types.\nmetadata: {template_name: types}\nnode_types:"}
      - {id: with-anchors, clauses: [simple-1.3/3.6.8/valid], file: types.yaml, replace: "node_types:",
         with: "dsl_definitions: {a: &a b}\nnode_types:"}
    observes:
      - {id: named, clauses: [simple-1.3/3.6.8/named], replace: "- types.yaml", with: "- things: types.yaml"}
      - {id: same-name, clauses: [simple-1.3/3.6.8/collision], replace: "topology_template:",
         with: "node_types:\n  Thing: {derived_from: tosca.nodes.Root, properties: {size: {type: integer}, word: {type: string, default: local}}}\ntopology_template:",
         record: [result]}
      - {id: cycle, clauses: [simple-1.3/3.6.8/cycle], file: types.yaml, replace: "node_types:",
         with: "imports: [main.yaml]\nnode_types:"}

  - id: simple-1.3/import/map
    title: An import can be a map
    clauses: [simple-1.3/3.6.8/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      imports:
        - file: types.yaml
      topology_template:
        node_templates:
          thing: {type: Thing}
    files:
      types.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        node_types:
          Thing: {derived_from: tosca.nodes.Root}
    rejects:
      - {id: unknown-keyname, replace: "file: types.yaml", with: "{file: types.yaml, colour: red}",
         why: colour is no keyname of an import}
      - {id: file-list, clauses: [simple-1.3/3.6.8/file-required], replace: "file: types.yaml", with: "file: [types.yaml]",
         why: the file is a list}
      - {id: no-file, clauses: [simple-1.3/3.6.8/file-required], replace: "file: types.yaml",
         with: "file: types.yaml\n  - {namespace_prefix: lib, namespace_uri: \"urn:example:lib\"}",
         deliberate: true, after: [simple-1.3/import/map/namespace-uri], why: the second import has no file}
      - {id: uri-list, clauses: [simple-1.3/3.6.8/namespace-uri], replace: "file: types.yaml",
         with: "{file: types.yaml, namespace_uri: [a]}", deliberate: true, after: [simple-1.3/import/map/namespace-uri],
         why: namespace_uri is a list}
    accepts:
      - {id: namespace-uri, clauses: [simple-1.3/3.6.8/namespace-uri], replace: "file: types.yaml",
         with: '{file: types.yaml, namespace_uri: "urn:example:lib"}'}

  - id: simple-1.3/import/every-kind
    title: Types of every kind are imported
    clauses: [simple-1.3/3.6.8/types]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      imports:
        - types.yaml
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: Pair}
          capabilities:
            socket: {type: Socket}
          interfaces:
            Admin: {type: Admin}
      topology_template:
        node_templates:
          other: {type: tosca.nodes.Root}
          thing:
            type: Thing
            properties: {item: {left: 1}}
            requirements: [{dependency: {node: other, relationship: Awaits}}]
        groups:
          team: {type: Team, members: [thing]}
        policies:
          - rule: {type: Rule}
    files:
      types.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        data_types:
          Pair: {derived_from: tosca.datatypes.Root, properties: {left: {type: integer}}}
        capability_types:
          Socket: {derived_from: tosca.capabilities.Root}
        interface_types:
          Admin: {derived_from: tosca.interfaces.Root}
        relationship_types:
          Awaits: {derived_from: tosca.relationships.DependsOn}
        group_types:
          Team: {derived_from: tosca.groups.Root}
        policy_types:
          Rule: {derived_from: tosca.policies.Root}
    rejects:
      - {id: data-value, replace: "left: 1", with: "left: x", why: a field of the imported data type is not an integer}

  - id: simple-1.3/import/chain
    title: An imported file imports another
    clauses: [simple-1.3/3.6.8/transitive]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      imports: [nodes.yaml]
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: {left: 1}}}
        outputs:
          result: {value: {get_property: [thing, item, left]}}
    files:
      nodes.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        imports: [data.yaml]
        node_types:
          Thing: {derived_from: tosca.nodes.Root, properties: {item: {type: Pair}}}
      data.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        data_types:
          Pair: {derived_from: tosca.datatypes.Root, properties: {left: {type: integer}}}
    outputs: {result: 1}
    rejects:
      - {id: field-type, replace: "left: 1", with: "left: x", why: a field of the innermost file's type is not an integer}
    accepts:
      - {id: outer-prefix, clauses: [simple-1.3/3.6.8/prefix], replace: "[nodes.yaml]",
         with: "[{file: nodes.yaml, namespace_prefix: lib}]", also: [{replace: "type: Thing", with: 'type: "lib:Thing"'}],
         outputs: {result: 1}}
      - {id: inner-prefix, clauses: [simple-1.3/3.6.8/prefix], file: nodes.yaml, replace: "[data.yaml]",
         with: "[{file: data.yaml, namespace_prefix: lib}]",
         also: [{file: nodes.yaml, replace: "type: Pair", with: 'type: "lib:Pair"'}], outputs: {result: 1}}
      - {id: alias, clauses: [simple-1.3/3.6.8/alias], replace: "[nodes.yaml]", with: "[tosca_simple_yaml_1_3, nodes.yaml]",
         outputs: {result: 1}, decided_by: "3.6.8"}

  - id: simple-1.3/import/nested
    title: Imports nest, each from its own place
    clauses: [simple-1.3/3.6.8/relative]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      imports:
        - lib/nodes.yaml
      topology_template:
        node_templates:
          thing: {type: Thing}
        outputs:
          result: {value: {get_property: [thing, word]}}
    files:
      lib/nodes.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        imports:
          - base.yaml
        node_types:
          Thing: {derived_from: Base}
      lib/base.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        node_types:
          Base: {derived_from: tosca.nodes.Root, properties: {word: {type: string, default: near}}}
      common/base.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        node_types:
          Base: {derived_from: tosca.nodes.Root, properties: {word: {type: string, default: far}}}
    outputs: {result: near}
    rejects:
      - {id: from-top, clauses: [simple-1.3/3.6.8/relative], file: lib/nodes.yaml, replace: "- base.yaml",
         with: "- common/base.yaml", why: there is no lib/common/base.yaml}
      - {id: invalid-leaf, clauses: [simple-1.3/3.6.8/transitive], file: lib/base.yaml, replace: "tosca.nodes.Root",
         with: "Absent", why: the innermost file derives from an undefined type}
    accepts:
      - {id: parent-directory, clauses: [simple-1.3/3.6.8/relative], file: lib/nodes.yaml, replace: "- base.yaml",
         with: "- ../common/base.yaml", outputs: {result: far}}
      - {id: diamond, clauses: [simple-1.3/3.1.3/equivalent-imports], replace: "- lib/nodes.yaml",
         with: "- lib/nodes.yaml\n  - lib/base.yaml", outputs: {result: near}}
      - {id: diamond-by-two-paths, clauses: [simple-1.3/3.1.3/equivalent-imports], replace: "- lib/nodes.yaml",
         with: "- common/base.yaml\n  - lib/nodes.yaml",
         also: [{file: lib/nodes.yaml, replace: "- base.yaml", with: "- ../common/base.yaml"}], outputs: {result: far}}

  - id: simple-1.3/import/same-file-name
    title: Files of one name in two directories are two files
    clauses: [simple-1.3/3.6.8/relative]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      imports:
        - north/all.yaml
        - south/all.yaml
      topology_template:
        node_templates:
          first: {type: North}
          second: {type: South}
    files:
      north/all.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        imports: [base.yaml]
        node_types:
          North: {derived_from: Cold}
      north/base.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        node_types:
          Cold: {derived_from: tosca.nodes.Root}
      south/all.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        imports: [base.yaml]
        node_types:
          South: {derived_from: Warm}
      south/base.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        node_types:
          Warm: {derived_from: tosca.nodes.Root}
    rejects:
      - {id: second-invalid, clauses: [simple-1.3/3.6.8/transitive], file: south/base.yaml, replace: "tosca.nodes.Root",
         with: "Absent", why: the second base.yaml derives from an undefined type}

  - id: simple-1.3/import/prefix
    title: A prefix qualifies imported names
    clauses: [simple-1.3/3.6.8/prefix]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      imports:
        - {file: types.yaml, namespace_prefix: lib}
      topology_template:
        node_templates:
          thing: {type: "lib:Thing"}
        outputs:
          result: {value: {get_property: [thing, word]}}
    files:
      types.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        node_types:
          Base: {derived_from: tosca.nodes.Root, properties: {word: {type: string, default: imported}}}
          Thing: {derived_from: Base}
    outputs: {result: imported}
    rejects:
      - {id: other-prefix, replace: "lib:Thing", with: "etc:Thing", why: no import has that prefix}
      - {id: reserved, clauses: [simple-1.3/3.6.8/prefix-reserved], replace: "prefix: lib", with: "prefix: tosca",
         also: [{replace: "lib:Thing", with: "tosca:Thing"}], why: the prefix tosca is reserved, decided_by: "3.6.8"}
    accepts:
      - {id: local-of-same-name, clauses: [simple-1.3/3.2/distinct], replace: "topology_template:",
         with: "node_types:\n  Thing: {derived_from: tosca.nodes.Root, properties: {word: {type: string, default: local}}}\ntopology_template:",
         also: [{replace: "imports:", with: "namespace: urn:example:main\nimports:"},
                {file: types.yaml, replace: "node_types:", with: "namespace: urn:example:library\nnode_types:"}],
         after: [simple-1.3/import/namespace], outputs: {result: imported}}
      - {id: derived, replace: '"lib:Thing"', with: "Local",
         also: [{replace: "topology_template:", with: "node_types:\n  Local: {derived_from: \"lib:Thing\"}\ntopology_template:"}],
         outputs: {result: imported}}
    observes:
      - {id: bare, clauses: [simple-1.3/3.6.8/unprefixed], replace: "lib:Thing", with: "Thing"}
      - {id: dotted, clauses: [simple-1.3/3.6.8/unprefixed], replace: "lib:Thing", with: "lib.Thing"}

  - id: simple-1.3/import/namespace
    title: A file can declare its namespace
    clauses: [simple-1.3/3.2/namespace]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      namespace: urn:example:things
      node_types:
        Thing: {derived_from: tosca.nodes.Root}
      topology_template:
        node_templates:
          thing: {type: Thing}
    rejects:
      - {id: list, replace: "urn:example:things", with: "[things]", why: the namespace is a list}
    observes:
      - {id: shorthand, clauses: [simple-1.3/3.2/shadowing], replace: "Thing: {", with: "Compute: {",
         also: [{replace: "type: Thing", with: "type: Compute"}]}

  - id: simple-1.3/import/url
    title: A file can be imported by URL
    clauses: [simple-1.3/3.6.8/url]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      imports:
        - "{{server}}/lib/types.yaml"
      topology_template:
        node_templates:
          thing: {type: Thing}
        outputs:
          result: {value: {get_property: [thing, word]}}
    served:
      lib/types.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        node_types:
          Thing: {derived_from: tosca.nodes.Root, properties: {word: {type: string, default: served}}}
      lib/all.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        imports: [types.yaml]
        node_types:
          Leaf: {derived_from: Thing}
    outputs: {result: served}
    rejects:
      - {id: not-found, clauses: [simple-1.3/3.6.8/failure], replace: 'types.yaml"',
         with: "types.yaml\"\n  - \"{{server}}/lib/absent.yaml\"", why: the server has no such file}
    accepts:
      - {id: relative-to-url, clauses: [simple-1.3/3.6.8/relative], replace: "lib/types.yaml", with: "lib/all.yaml",
         also: [{replace: "type: Thing", with: "type: Leaf"}], outputs: {result: served}}

  - id: simple-1.3/import/repository
    title: A file can be imported from a repository
    clauses: [simple-1.3/3.6.8/repository]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      repositories:
        store: {url: "{{server}}/lib/"}
      imports:
        - {file: types.yaml, repository: store}
      topology_template:
        node_templates:
          thing: {type: Thing}
        outputs:
          result: {value: {get_property: [thing, word]}}
    served:
      lib/types.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        node_types:
          Thing: {derived_from: tosca.nodes.Root, properties: {word: {type: string, default: served}}}
    outputs: {result: served}
    rejects:
      - {id: unknown, clauses: [simple-1.3/3.6.8/repository-exists], replace: "repository: store", with: "repository: absent",
         why: there is no such repository}
    accepts:
      - {id: short-repository, clauses: [simple-1.3/3.6.6/keynames], replace: '{url: "{{server}}/lib/"}',
         with: '"{{server}}/lib/"', outputs: {result: served}}

  - id: simple-1.3/repository/definition
    title: A repository has a URL
    clauses: [simple-1.3/3.6.6/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      repositories:
        store: {url: "https://repository.example/store", description: A store.}
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of a repository}
      - {id: no-url, clauses: [simple-1.3/3.6.6/url-required], replace: 'url: "https://repository.example/store", ', with: "",
         why: the url is missing}
      - {id: url-list, clauses: [simple-1.3/3.6.6/url], replace: '"https://repository.example/store"', with: "[store]",
         why: the url is a list}
      - {id: list, clauses: [simple-1.3/3.10.3/repositories], replace: "store: {", with: "- store: {",
         why: repositories is a list}
      - {id: twice, clauses: [simple-1.3/3.1.3/duplicate-type], replace: "A store.}",
         with: "A store.}\n  store: {url: \"https://repository.example/other\"}", deliberate: true, why: store is defined twice}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "A store.", with: "[A store.]",
         why: the description is a list}
    accepts:
      - {id: short, replace: '{url: "https://repository.example/store", description: A store.}',
         with: "https://repository.example/store"}

  - id: simple-1.3/repository/credential
    title: A repository can have a credential
    clauses: [simple-1.3/3.6.6/credential]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      repositories:
        store:
          url: https://repository.example/store
          credential: {user: reader, token: placeholder, token_type: password}
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
    rejects:
      - {id: string, replace: "{user: reader, token: placeholder, token_type: password}", with: "placeholder",
         why: the credential is a string}
      - {id: no-token, replace: "token: placeholder, ", with: "", why: the token is required}
      - {id: unknown-field, replace: "user:", with: "colour:", why: a Credential has no such property}
    accepts:
      - {id: default-token-type, replace: ", token_type: password", with: ""}
