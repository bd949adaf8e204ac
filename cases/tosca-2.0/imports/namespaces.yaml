# 6.8.4: what a name means. Each type says where it is defined, so the outputs show which one was found.
spec: tosca-2.0
values_after: [tosca-2.0/imports/root/value]
cases:
  - id: tosca-2.0/imports/namespace
    title: A prefix selects the namespace
    clauses: [tosca-2.0/6.8.4/qualified-name]
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
      - {url: first.yaml, namespace: one}
      - {url: second.yaml, namespace: two}
      service_template:
        node_templates: {a: {type: "one:Thing"}, b: {type: "two:Thing"}}
        outputs:
          a: {type: string, value: {$get_property: [a, origin]}}
          b: {type: string, value: {$get_property: [b, origin]}}
    files:
      first.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {properties: {origin: {type: string, default: east}}}}
      second.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {properties: {origin: {type: string, default: west}}}}
    outputs: {a: east, b: west}
    accepts:
      - {id: dotted-prefix, replace: "namespace: two", with: "namespace: one.more", also: [{replace: "two:Thing", with: "one.more:Thing"}],
         outputs: {a: east, b: west}}
      - {id: prefix-case, replace: "namespace: two", with: "namespace: One", also: [{replace: "two:Thing", with: "One:Thing"}], outputs: {a: east, b: west}}
      - {id: dotted-name, file: second.yaml, replace: "Thing:", with: "com.example.Thing:", also: [{replace: "two:Thing", with: "two:com.example.Thing"}],
         outputs: {a: east, b: west}}
      - {id: root-and-namespace, clauses: [tosca-2.0/6.8.1/root-namespace], replace: ", namespace: one", with: "", also: [{replace: "one:Thing", with: Thing}],
         outputs: {a: east, b: west}}
    observes:
      - {id: clash-in-root, clauses: [tosca-2.0/6.8.4/import-clash], replace: ", namespace: one", with: "", record: [a],
         also: [{replace: ", namespace: two", with: ""}, {replace: "one:Thing", with: Thing}, {replace: "two:Thing", with: Thing}]}
      - {id: clash-in-namespace, clauses: [tosca-2.0/6.8.4/import-clash], replace: "namespace: two", with: "namespace: one", record: [a],
         also: [{replace: "two:Thing", with: "one:Thing"}]}
      - {id: shared, clauses: [tosca-2.0/6.8.4/shared-namespace], replace: "namespace: two", with: "namespace: one",
         also: [{replace: "two:Thing", with: "one:Other"}, {file: second.yaml, replace: "Thing:", with: "Other:"}]}
      - {id: colon-in-prefix, clauses: [tosca-2.0/6.8.4/colon-in-name], replace: "namespace: two", with: 'namespace: "my:two"',
         also: [{replace: "two:Thing", with: "my:two:Thing"}]}

  - id: tosca-2.0/imports/local-name
    title: A bare name is the file's own type
    clauses: [tosca-2.0/6.8.4/local-name]
    values_after: [tosca-2.0/imports/namespace/value]
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
      - {url: types.yaml, namespace: lib}
      node_types:
        Thing: {properties: {origin: {type: string, default: own}}}
      service_template:
        node_templates: {a: {type: Thing}, b: {type: "lib:Thing"}}
        outputs:
          a: {type: string, value: {$get_property: [a, origin]}}
          b: {type: string, value: {$get_property: [b, origin]}}
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {properties: {origin: {type: string, default: imported}}}}
    outputs: {a: own, b: imported}
    accepts:
      - {id: derived-from-namesake, replace: "Thing: {properties", with: 'Thing: {derived_from: "lib:Thing", properties', outputs: {a: own, b: imported}}
      - {id: as-parent, replace: "service_template:", with: "  Child: {derived_from: Thing}\nservice_template:",
         also: [{replace: "{type: Thing}", with: "{type: Child}"}], outputs: {a: own, b: imported}}
    observes:
      - {id: clash, clauses: [tosca-2.0/6.8.4/import-clash], replace: ", namespace: lib", with: "", also: [{replace: "lib:Thing", with: Thing}], record: [a]}

  - id: tosca-2.0/imports/prefix
    title: A type in a namespace needs exactly its prefix
    clauses: [tosca-2.0/6.8.4/prefix-required]
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
      - {url: types.yaml, namespace: lib}
      node_types:
        Own: {}
        Child: {derived_from: "lib:Base"}
      service_template:
        node_templates: {thing: {type: "lib:Thing"}}
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Base: {}, Thing: {}}
    rejects:
      - {id: bare-parent, replace: "lib:Base", with: Base, why: Base is only in the namespace lib}
      - {id: bare-template-type, replace: "lib:Thing", with: Thing, why: Thing is only in the namespace lib}
      - {id: unknown-prefix, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "lib:Base", with: "other:Base", why: there is no namespace other}
      - {id: file-as-prefix, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "lib:Base", with: "types:Base", why: a file's name is no namespace}
      - {id: dot-for-colon, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "lib:Base", with: lib.Base, why: a colon follows the prefix}
      - {id: prefix-twice, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "lib:Base", with: "lib:lib:Base", why: lib holds no namespace lib}
      - {id: unknown-name, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "lib:Base", with: "lib:Summit", why: lib holds no Summit}
      - {id: own-type-with-prefix, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "lib:Base", with: "lib:Own", why: Own is not in lib}
      - {id: own-prefix-inside, clauses: [tosca-2.0/6.4.1/derived_from-exists], file: types.yaml, replace: "Thing: {}", with: 'Thing: {derived_from: "lib:Base"}',
         why: the imported file has no namespace lib}
      - {id: importer-type-inside, clauses: [tosca-2.0/6.4.1/derived_from-exists], file: types.yaml, replace: "Thing: {}", with: "Thing: {derived_from: Own}",
         why: the imported file neither defines nor imports Own}
    observes:
      - id: importer-type-in-root
        clauses: [tosca-2.0/6.8.4/importer-visible]
        replace: ", namespace: lib"
        with: ""
        also: [{replace: "lib:Base", with: Base}, {replace: "lib:Thing", with: Thing}, {file: types.yaml, replace: "Thing: {}", with: "Thing: {derived_from: Own}"}]
      - id: sibling-type-in-root
        clauses: [tosca-2.0/6.8.4/importer-visible]
        replace: ", namespace: lib}"
        with: "}\n- {url: more.yaml}"
        also: [{replace: "lib:Base", with: Base}, {replace: "lib:Thing", with: Thing}]
        files: {more.yaml: "tosca_definitions_version: tosca_2_0\nnode_types: {More: {derived_from: Base}}\n"}

  - id: tosca-2.0/imports/qualified-parents
    title: A parent of any kind is named with its prefix
    clauses: [tosca-2.0/6.8.4/prefix-required]
    base: tosca-2.0/imports/every-kind
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: types.yaml, namespace: lib}]
      artifact_types: {A: {derived_from: "lib:Script"}}
      data_types: {D: {derived_from: "lib:Word"}}
      capability_types: {C: {derived_from: "lib:Feature"}}
      interface_types: {I: {derived_from: "lib:Control"}}
      relationship_types: {R: {derived_from: "lib:Uses"}}
      group_types: {G: {derived_from: "lib:Team"}}
      policy_types: {P: {derived_from: "lib:Placement"}}
    rejects:
      - {id: artifact, replace: "lib:Script", with: Script, why: Script is only in the namespace lib}
      - {id: data, replace: "lib:Word", with: Word, why: Word is only in the namespace lib}
      - {id: capability, replace: "lib:Feature", with: Feature, why: Feature is only in the namespace lib}
      - {id: interface, replace: "lib:Control", with: Control, why: Control is only in the namespace lib}
      - {id: relationship, replace: "lib:Uses", with: Uses, why: Uses is only in the namespace lib}
      - {id: group, replace: "lib:Team", with: Team, why: Team is only in the namespace lib}
      - {id: policy, replace: "lib:Placement", with: Placement, why: Placement is only in the namespace lib}

  - id: tosca-2.0/imports/qualified-definitions
    title: The definitions of a node type name their types with the prefix
    clauses: [tosca-2.0/6.8.4/prefix-required]
    base: tosca-2.0/imports/every-kind
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: types.yaml, namespace: lib}]
      node_types:
        Own:
          properties:
            word: {type: "lib:Word"}
            words: {type: list, entry_schema: "lib:Word"}
          capabilities: {feature: {type: "lib:Feature"}}
          requirements: [{uses: {capability: "lib:Feature", relationship: "lib:Uses"}}]
          interfaces: {control: {type: "lib:Control"}}
    rejects:
      - {id: property, replace: 'type: "lib:Word"', with: "type: Word", why: Word is only in the namespace lib}
      - {id: schema, replace: 'schema: "lib:Word"', with: "schema: Word", why: Word is only in the namespace lib}
      - {id: capability, replace: 'type: "lib:Feature"', with: "type: Feature", why: Feature is only in the namespace lib}
      - {id: requirement, replace: 'capability: "lib:Feature"', with: "capability: Feature", why: Feature is only in the namespace lib}
      - {id: relationship, replace: "lib:Uses", with: Uses, why: Uses is only in the namespace lib}
      - {id: interface, replace: "lib:Control", with: Control, why: Control is only in the namespace lib}

  - id: tosca-2.0/imports/qualified-templates
    title: Groups, policies and relationship templates name their types with the prefix
    clauses: [tosca-2.0/6.8.4/prefix-required]
    base: tosca-2.0/imports/every-kind
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: types.yaml, namespace: lib}]
      service_template:
        node_templates: {thing: {type: "lib:Thing"}}
        relationship_templates: {link: {type: "lib:Uses"}}
        groups: {team: {type: "lib:Team", members: [thing]}}
        policies: [{place: {type: "lib:Placement"}}]
    rejects:
      - {id: relationship, replace: "lib:Uses", with: Uses, why: Uses is only in the namespace lib}
      - {id: group, replace: "lib:Team", with: Team, why: Team is only in the namespace lib}
      - {id: policy, replace: "lib:Placement", with: Placement, why: Placement is only in the namespace lib}

  - id: tosca-2.0/imports/nested
    title: Each prefix goes one file further down
    clauses: [tosca-2.0/6.8.4/nested]
    values_after: [tosca-2.0/imports/namespace/value]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: first.yaml, namespace: one}]
      service_template:
        node_templates: {thing: {type: "one:two:Thing"}}
        outputs:
          origin: {type: string, value: {$get_property: [thing, origin]}}
    files:
      first.yaml: |
        tosca_definitions_version: tosca_2_0
        imports: [{url: second.yaml, namespace: two}]
        node_types: {Thing: {properties: {origin: {type: string, default: upper}}}}
      second.yaml: |
        tosca_definitions_version: tosca_2_0
        imports: [{url: third.yaml, namespace: three}]
        node_types: {Thing: {properties: {origin: {type: string, default: middle}}}}
      third.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {properties: {origin: {type: string, default: lower}}}}
    outputs: {origin: middle}
    accepts:
      - {id: one-level, clauses: [tosca-2.0/6.8.4/qualified-name], replace: "one:two:", with: "one:", outputs: {origin: upper}}
      - {id: three-levels, replace: "one:two:", with: "one:two:three:", outputs: {origin: lower}}
      - {id: same-prefix, file: first.yaml, replace: "namespace: two", with: "namespace: one", also: [{replace: "one:two:", with: "one:one:"}],
         outputs: {origin: middle}}
      - {id: inner-prefix-also-outside, replace: "namespace: one}", with: "namespace: one}, {url: fourth.yaml, namespace: two}",
         files: {fourth.yaml: "tosca_definitions_version: tosca_2_0\nnode_types: {Thing: {properties: {origin: {type: string, default: outside}}}}\n"},
         outputs: {origin: middle}}
    observes:
      - {id: through-root, clauses: [tosca-2.0/6.8.4/inherited-namespace], replace: ", namespace: one", with: "", also: [{replace: "one:two:", with: "two:"}], record: [origin]}

  - id: tosca-2.0/imports/nested-prefixes
    title: A nested name has all its prefixes, in order
    clauses: [tosca-2.0/6.8.4/nested]
    base: tosca-2.0/imports/nested
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: first.yaml, namespace: one}]
      node_types:
        Child: {derived_from: "one:two:Thing"}
    rejects:
      - {id: reversed, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "one:two:", with: "two:one:", why: the outer prefix comes first}
      - {id: level-skipped, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "one:two:", with: "one:three:", why: one holds no namespace three}
      - {id: inner-alone, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "one:two:", with: "two:", why: the file has no namespace two}

  - id: tosca-2.0/imports/transitive
    title: A file passes on the types that it imports into its root namespace
    clauses: [tosca-2.0/6.8.4/transitive]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: first.yaml}]
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          origin: {type: string, value: {$get_property: [thing, origin]}}
    files:
      first.yaml: |
        tosca_definitions_version: tosca_2_0
        imports: [{url: second.yaml}]
      second.yaml: |
        tosca_definitions_version: tosca_2_0
        imports: [{url: third.yaml}]
        node_types: {Thing: {properties: {origin: {type: string, default: middle}}}}
      third.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Other: {properties: {origin: {type: string, default: lower}}}}
    outputs: {origin: middle}
    accepts:
      - {id: two-deep, replace: "type: Thing", with: "type: Other", outputs: {origin: lower}}
      - {id: into-namespace, replace: first.yaml, with: "first.yaml, namespace: lib", also: [{replace: "type: Thing", with: 'type: "lib:Other"'}],
         after: [tosca-2.0/imports/namespace], outputs: {origin: lower}}

  - id: tosca-2.0/imports/own-scope
    title: An imported type's parent is the one of its own file
    clauses: [tosca-2.0/6.8.4/own-scope]
    values_after: [tosca-2.0/imports/namespace/value]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: types.yaml, namespace: lib}]
      node_types:
        Base: {properties: {origin: {type: string, default: importer}}}
      service_template:
        node_templates: {thing: {type: "lib:Thing"}}
        outputs:
          origin: {type: string, value: {$get_property: [thing, origin]}}
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types:
          Base: {properties: {origin: {type: string, default: imported}}}
          Thing: {derived_from: Base}
    outputs: {origin: imported}
    accepts:
      - {id: through-own-type, replace: "lib:Thing", with: Child,
         also: [{replace: "service_template:", with: "  Child: {derived_from: \"lib:Thing\"}\nservice_template:"}], outputs: {origin: imported}}
      - {id: namesake-of-ancestor, replace: "lib:Thing", with: Base,
         also: [{replace: "{properties: {origin: {type: string, default: importer}}}", with: '{derived_from: "lib:Thing"}'}], outputs: {origin: imported}}
      - id: same-prefix-in-both
        replace: "namespace: lib}"
        with: "namespace: lib}, {url: outer.yaml, namespace: dep}"
        also:
          - {file: types.yaml, replace: "node_types:", with: "imports: [{url: inner.yaml, namespace: dep}]\nnode_types:"}
          - {file: types.yaml, replace: "from: Base", with: 'from: "dep:Base"'}
        files:
          outer.yaml: "tosca_definitions_version: tosca_2_0\nnode_types: {Base: {properties: {origin: {type: string, default: outside}}}}\n"
          inner.yaml: "tosca_definitions_version: tosca_2_0\nnode_types: {Base: {properties: {origin: {type: string, default: inside}}}}\n"
        outputs: {origin: inside}
