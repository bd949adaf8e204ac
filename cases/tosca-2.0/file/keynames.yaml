# 6.1 to 6.7: the top level of a file.
spec: tosca-2.0
cases:
  - id: tosca-2.0/file/keynames
    title: A file is a map of its own keynames
    clauses: [tosca-2.0/6.1/keynames]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
    rejects:
      - {id: unknown, replace: "node_types:", with: "remarks: none\nnode_types:", why: a file has no keyname remarks}
      - {id: singular, replace: "node_types:", with: "node_type:", deliberate: true, why: the keyname is node_types}
      - {id: upper-case, replace: "node_types:", with: "Node_Types:", why: keynames are in lower case}
      - {id: topology-template, replace: "{}}", with: "{}}\ntopology_template:\n  node_templates: {thing: {type: Thing}}", deliberate: true,
         why: topology_template belongs to TOSCA 1.x}
      - {id: namespace, replace: "node_types:", with: "namespace: http://example.com/things\nnode_types:", deliberate: true,
         why: only a TOSCA 1.x file declares its own namespace}
      - {id: template-name, replace: "node_types:", with: "template_name: things\nnode_types:", why: template_name is no keyname}
      - {id: node-templates, replace: "{}}", with: "{}}\nnode_templates: {thing: {type: Thing}}", deliberate: true,
         why: node_templates belongs in a service template}
      - {id: inputs, replace: "{}}", with: "{}}\ninputs: {word: {type: string, default: some}}", deliberate: true,
         why: inputs belongs in a service template}
      - {id: list, replace: tosca_definitions, with: "- tosca_definitions", also: [{replace: node_types, with: "  node_types"}], why: the file is a list}
      - {id: string, replace: ": tosca_2_0\nnode_types: {Thing: {}}", with: " tosca_2_0", why: the file is a string}
      - {id: empty, replace: "tosca_definitions_version: tosca_2_0\nnode_types: {Thing: {}}", with: "", why: the file holds nothing}
    observes:
      - {id: null-section, clauses: [tosca-2.0/6.1/null-section], replace: " {Thing: {}}", with: ""}
      - {id: null-type, clauses: [tosca-2.0/6.1/null-section], replace: " {Thing: {}}", with: "\n  Thing:"}
      - {id: null-properties, clauses: [tosca-2.0/6.1/null-section], replace: " {Thing: {}}", with: "\n  Thing:\n    properties:"}
      - {id: null-imports, clauses: [tosca-2.0/6.1/null-section], replace: "node_types:", with: "imports:\nnode_types:"}
      - {id: null-description, clauses: [tosca-2.0/6.1/null-section], replace: "node_types:", with: "description:\nnode_types:"}
      - {id: null-metadata, clauses: [tosca-2.0/6.1/null-section], replace: "node_types:", with: "metadata:\nnode_types:"}
      - {id: null-service-template, clauses: [tosca-2.0/6.1/null-section], replace: "node_types:", with: "service_template:\nnode_types:"}
      - {id: empty-section, clauses: [tosca-2.0/6.1/empty-section], replace: "{Thing: {}}", with: "{}"}
      - {id: empty-imports, clauses: [tosca-2.0/6.1/empty-section], replace: "node_types:", with: "imports: []\nnode_types:"}
      - {id: empty-metadata, clauses: [tosca-2.0/6.1/empty-section], replace: "node_types:", with: "metadata: {}\nnode_types:"}
      - {id: empty-name, clauses: [tosca-2.0/6.1/name-syntax], replace: "Thing:", with: '"":'}
      - {id: number-name, clauses: [tosca-2.0/6.1/name-syntax], replace: "Thing:", with: "7:"}

  - id: tosca-2.0/file/version
    title: The first keyname gives a listed version
    clauses: [tosca-2.0/6.1/version-required, tosca-2.0/6.1/version-first, tosca-2.0/6.2/version]
    template: |
      tosca_definitions_version: tosca_2_0
      description: Some words
      node_types: {Thing: {}}
    rejects:
      - {id: missing, clauses: [tosca-2.0/6.1/version-required], replace: "tosca_definitions_version: tosca_2_0\n", with: "", why: the file gives no version}
      - {id: second, clauses: [tosca-2.0/6.1/version-first], replace: "tosca_definitions_version: tosca_2_0\ndescription: Some words",
         with: "description: Some words\ntosca_definitions_version: tosca_2_0", why: the description comes first}
      - {id: last, clauses: [tosca-2.0/6.1/version-first], replace: "tosca_definitions_version: tosca_2_0\n", with: "",
         also: [{replace: "{}}", with: "{}}\ntosca_definitions_version: tosca_2_0"}], why: the version comes last}
      - {id: unknown, clauses: [tosca-2.0/6.2/version], replace: tosca_2_0, with: tosca_0_7, why: there is no such version}
      - {id: dotted, clauses: [tosca-2.0/6.2/version], replace: tosca_2_0, with: tosca_2.0, why: the version string has no dot}
      - {id: simple-2, clauses: [tosca-2.0/6.2/version], replace: tosca_2_0, with: tosca_simple_yaml_2_0, why: only the 1.x strings say simple_yaml}
      - {id: upper-case, clauses: [tosca-2.0/6.2/version], replace: tosca_2_0, with: TOSCA_2_0, why: the version string is in lower case}
      - {id: longer, clauses: [tosca-2.0/6.2/version], replace: tosca_2_0, with: tosca_2_0_0, why: the string only starts with a version}
      - {id: shorter, clauses: [tosca-2.0/6.2/version], replace: tosca_2_0, with: tosca_2, why: the string is only the start of a version}
      - {id: empty, clauses: [tosca-2.0/6.2/version], replace: tosca_2_0, with: '""', why: the string is empty}
      - {id: number, clauses: [tosca-2.0/6.2/version], replace: tosca_2_0, with: "2.0", why: the version is a number}
      - {id: list, clauses: [tosca-2.0/6.2/version], replace: tosca_2_0, with: "[tosca_2_0]", why: the version is a list}
    accepts:
      - {id: alone, clauses: [tosca-2.0/6.1/version-required], replace: "description: Some words\nnode_types: {Thing: {}}\n", with: ""}
      - {id: quoted, clauses: [tosca-2.0/6.2/version], replace: tosca_2_0, with: '"tosca_2_0"'}
      - {id: comment-after, clauses: [tosca-2.0/6.2/version], replace: tosca_2_0, with: "tosca_2_0 # the grammar"}
    observes:
      - {id: comment-before, clauses: [tosca-2.0/6.1/first-line], replace: tosca_definitions, with: "# Things\ntosca_definitions"}
      - {id: blank-before, clauses: [tosca-2.0/6.1/first-line], replace: tosca_definitions, with: "\ntosca_definitions"}
      - {id: marker-before, clauses: [tosca-2.0/6.1/first-line], replace: tosca_definitions, with: "---\ntosca_definitions"}
      - {id: directive-before, clauses: [tosca-2.0/6.1/first-line], replace: tosca_definitions, with: "%YAML 1.2\n---\ntosca_definitions"}
      - {id: simple-1.3, clauses: [tosca-2.0/6.2/older-versions], replace: tosca_2_0, with: tosca_simple_yaml_1_3}
      - {id: simple-1.2, clauses: [tosca-2.0/6.2/older-versions], replace: tosca_2_0, with: tosca_simple_yaml_1_2}
      - {id: simple-1.1, clauses: [tosca-2.0/6.2/older-versions], replace: tosca_2_0, with: tosca_simple_yaml_1_1}
      - {id: simple-1.0, clauses: [tosca-2.0/6.2/older-versions], replace: tosca_2_0, with: tosca_simple_yaml_1_0}

  - id: tosca-2.0/file/any-order
    title: After the version, sections come in any order
    clauses: [tosca-2.0/6.1/keynames]
    template: |
      tosca_definitions_version: tosca_2_0
      service_template:
        node_templates: {thing: {type: Thing}}
      node_types:
        Thing:
          capabilities: {feature: {type: Feature}}
      capability_types: {Feature: {}}
      description: Some words

  - id: tosca-2.0/file/repository
    title: A repository has a URL
    clauses: [tosca-2.0/6.5/repositories, tosca-2.0/6.5/keynames, tosca-2.0/6.5/url]
    template: |
      tosca_definitions_version: tosca_2_0
      repositories:
        store: {url: "https://store.example.com/"}
    rejects:
      - {id: list, clauses: [tosca-2.0/6.5/repositories], replace: "store: ", with: "- store: ", why: the section is a list}
      - {id: string, clauses: [tosca-2.0/6.5/repositories], replace: 'store: {url: "https://store.example.com/"}', with: store, why: the section is a string}
      - {id: definition-list, clauses: [tosca-2.0/6.5/keynames], replace: "{url: ", with: "[", also: [{replace: "}", with: "]"}], why: the definition is a list}
      - {id: unknown-keyname, clauses: [tosca-2.0/6.5/keynames], replace: "{url", with: "{mirror: none, url", why: a repository has no keyname mirror}
      - {id: credential, clauses: [tosca-2.0/6.5/keynames], replace: "{url", with: "{credential: {token: some}, url", why: credential belongs to TOSCA 1.x}
      - {id: url-list, clauses: [tosca-2.0/6.5/url], replace: '"https://store.example.com/"', with: '["https://store.example.com/"]', why: the URL is a list}
      - {id: url-map, clauses: [tosca-2.0/6.5/url], replace: '"https://store.example.com/"', with: "{host: store.example.com}", why: the URL is a map}
    observes:
      - {id: empty-name, clauses: [tosca-2.0/6.1/name-syntax], replace: "store: ", with: '"": '}

  - id: tosca-2.0/file/repository-url
    title: A repository that is a map needs its URL
    clauses: [tosca-2.0/6.5/url-required]
    template: |
      tosca_definitions_version: tosca_2_0
      repositories:
        store: {description: A store, url: "https://store.example.com/"}
    rejects:
      - {id: missing, replace: ', url: "https://store.example.com/"', with: "", why: the repository has no URL}

  - id: tosca-2.0/file/repository-names
    title: Repositories have different names
    clauses: [tosca-2.0/6.8.4/repository-names-unique]
    template: |
      tosca_definitions_version: tosca_2_0
      repositories:
        store: {url: "https://store.example.com/"}
        depot: {url: "https://depot.example.com/"}
    rejects:
      - {id: twice, replace: "depot: ", with: "store: ", deliberate: true, why: two repositories are named store}
    accepts:
      - {id: same-url, replace: depot.example, with: store.example}

  - id: tosca-2.0/file/functions
    title: functions is a map, with different names
    clauses: [tosca-2.0/6.6/functions]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        pick: {signatures: [{result: {type: string}}]}
        draw: {signatures: [{result: {type: integer}}]}
    rejects:
      - {id: list, clauses: [tosca-2.0/6.6/functions], replace: "pick:", with: "- pick:", also: [{replace: "draw:", with: "- draw:"}], why: the section is a list}
      - {id: twice, clauses: [tosca-2.0/6.8.4/function-names-unique], replace: "draw:", with: "pick:", deliberate: true, why: two functions are named pick}

  - id: tosca-2.0/file/profile
    title: A profile has a name and no service template
    clauses: [tosca-2.0/6.7.1/profile, tosca-2.0/6.7.1/no-service-template]
    template: |
      tosca_definitions_version: tosca_2_0
      profile: com.example.things
      node_types: {Thing: {}}
    rejects:
      - {id: list, clauses: [tosca-2.0/6.7.1/profile], replace: com.example.things, with: "[com.example.things]", why: the name is a list}
      - {id: map, clauses: [tosca-2.0/6.7.1/profile], replace: com.example.things, with: "{name: things}", why: the name is a map}
      - {id: service-template, clauses: [tosca-2.0/6.7.1/no-service-template], after: [tosca-2.0/file/service-template], deliberate: true,
         replace: "{}}", with: "{}}\nservice_template:\n  node_templates: {thing: {type: Thing}}", why: a profile defines a service template}
      - {id: service-template-first, clauses: [tosca-2.0/6.7.1/no-service-template], after: [tosca-2.0/file/service-template], deliberate: true,
         replace: "profile:", with: "service_template:\n  node_templates: {thing: {type: Thing}}\nprofile:", why: a profile defines a service template}
    accepts:
      - {id: versioned, clauses: [tosca-2.0/6.7.1/profile], replace: com.example.things, with: "com.example.things:1.2"}
      - {id: free-text, clauses: [tosca-2.0/6.7.1/profile], replace: com.example.things, with: "Our things / second edition (draft)"}
      - {id: no-types, clauses: [tosca-2.0/6.7.1/profile], replace: "node_types: {Thing: {}}\n", with: ""}

  - id: tosca-2.0/file/simple-profile
    title: The names of the Simple Profile mean nothing unless a file defines them
    clauses: [tosca-2.0/6.7.2/no-implicit-import]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base: {}
        Thing: {derived_from: Base}
      service_template:
        node_templates: {thing: {type: Thing}}
    rejects:
      - {id: parent, replace: "from: Base", with: "from: tosca.nodes.Root", why: nothing imports the Simple Profile}
      - {id: node-template, replace: "type: Thing", with: "type: tosca.nodes.Compute", why: nothing imports the Simple Profile}
      - {id: short-name, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "from: Base", with: "from: Compute", why: nothing defines Compute}
    accepts:
      - {id: own-root, replace: "Base: {}", with: "Root: {}", also: [{replace: "from: Base", with: "from: Root"}]}
      - {id: own-long-name, replace: "Base: {}", with: "tosca.nodes.Compute: {}", also: [{replace: "from: Base", with: "from: tosca.nodes.Compute"}]}
