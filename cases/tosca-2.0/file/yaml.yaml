# 6.1: a TOSCA file as YAML. 6.3: anchors and aliases.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/file/yaml
    title: A file is well-formed YAML 1.2
    clauses: [tosca-2.0/6.1/yaml]
    template: |
      tosca_definitions_version: tosca_2_0
      description: "Some words"
      metadata: {owner: team}
      node_types:
        Thing:
          description: A thing
        Other: {}
    rejects:
      - {id: open-quote, replace: 'words"', with: words, deliberate: true, why: the quotation never ends}
      - {id: open-brace, replace: "team}", with: team, deliberate: true, why: the flow map never ends}
      - {id: tab-indent, replace: "\n  Other", with: "\n\tOther", deliberate: true, why: a tab does not indent}
      - {id: uneven-indent, replace: "\n  Other", with: "\n Other", deliberate: true, why: the key lines up with no map}
      - {id: colon-in-plain, replace: A thing, with: "A thing: small", deliberate: true, why: a plain string holds no colon before a space}
      - {id: bad-escape, replace: Some words, with: 'Some \qwords', deliberate: true, why: '\q is no escape'}
      - {id: control-character, replace: A thing, with: "A \x01thing", deliberate: true, why: U+0001 is not printable}
      - {id: reserved-indicator, replace: A thing, with: "@thing", deliberate: true, why: no plain string starts with @}
      - {id: unknown-alias, replace: "owner: team", with: "owner: *team ", deliberate: true, why: no anchor has that name}
    accepts:
      - {id: comments, replace: "node_types:\n", with: "# Types\nnode_types: # of nodes\n\n"}
      - {id: quoted-keys, replace: "node_types:", with: '"node_types":', also: [{replace: "Thing:", with: "'Thing':"}]}
      - {id: explicit-key, replace: "Other: {}", with: "? Other\n  : {}"}
      - {id: explicit-tag, replace: A thing, with: "!!str A thing"}
      - {id: unicode, replace: A thing, with: "Ein Stück, 物, 🧱"}
      - {id: escaped-slash, replace: Some words, with: 'Some\/words'}
      - {id: no-final-newline, replace: "Other: {}\n", with: "Other: {}"}
      - {id: end-marker, replace: "Other: {}\n", with: "Other: {}\n...\n"}
      - {id: byte-order-mark, replace: tosca_definitions, with: "\uFEFFtosca_definitions"}
    observes:
      - {id: second-document, clauses: [tosca-2.0/6.1/several-documents], replace: "Other: {}\n",
         with: "Other: {}\n---\ntosca_definitions_version: tosca_2_0\n"}
      - {id: second-document-not-tosca, clauses: [tosca-2.0/6.1/several-documents], replace: "Other: {}\n", with: "Other: {}\n---\n[a, b]\n"}

  - id: tosca-2.0/file/yaml-flow
    title: A file may be one flow map, as in JSON
    clauses: [tosca-2.0/6.1/yaml]
    template: |
      {"tosca_definitions_version": "tosca_2_0", "node_types": {"Thing": {}}}

  - id: tosca-2.0/file/yaml-crlf
    title: Lines may end with a carriage return and a line feed
    clauses: [tosca-2.0/6.1/yaml]
    template: "tosca_definitions_version: tosca_2_0\r\nnode_types:\r\n  Thing: {}\r\n"

  - id: tosca-2.0/file/yaml-1.2-words
    title: Words that YAML 1.1 reads as Booleans are strings
    clauses: [tosca-2.0/6.1/yaml]
    template: |
      tosca_definitions_version: tosca_2_0
      description: yes
      node_types:
        Thing: {description: off}

  - id: tosca-2.0/file/duplicate-key
    title: No map has a key twice
    clauses: [tosca-2.0/6.1/yaml-unique-keys]
    template: |
      tosca_definitions_version: tosca_2_0
      description: A file
      metadata: {owner: team, status: draft}
      node_types:
        Thing:
          description: A thing
          properties:
            word: {type: string}
            other: {type: string, required: false}
      service_template:
        node_templates:
          thing:
            type: Thing
            properties: {word: some}
    rejects:
      - {id: file, replace: "description: A file", with: "description: A file\ndescription: Again", deliberate: true, why: the file has two descriptions}
      - {id: version, replace: "description: A file", with: "tosca_definitions_version: tosca_2_0", deliberate: true, why: the version is given twice}
      - {id: section, replace: "service_template:", with: "metadata: {more: text}\nservice_template:", deliberate: true, why: the file has two metadata sections}
      - {id: metadata, replace: "status:", with: "owner:", deliberate: true, why: the metadata has owner twice}
      - {id: other-style, replace: "status:", with: '"owner":', deliberate: true, why: quoting does not make another key}
      - {id: type, replace: "description: A thing", with: "description: A thing\n    description: Again", deliberate: true, why: the type has two descriptions}
      - {id: property-definition, replace: "other:", with: "word:", deliberate: true, why: the property is defined twice}
      - {id: node-template, replace: "type: Thing", with: "type: Thing\n      type: Thing", deliberate: true, why: the type is given twice}
      - {id: property-assignment, replace: "word: some", with: "word: some, word: more", deliberate: true, why: the property is assigned twice}
    accepts:
      - {id: other-case, replace: "status:", with: "Owner:"}

  - id: tosca-2.0/file/dsl-definitions
    title: dsl_definitions is a map of free YAML
    clauses: [tosca-2.0/6.3/dsl_definitions]
    template: |
      tosca_definitions_version: tosca_2_0
      dsl_definitions:
        sizes: &sizes {small: 1}
    rejects:
      - {id: list, replace: "sizes: &sizes", with: "- &sizes", why: the section is a list}
      - {id: string, replace: "sizes: &sizes {small: 1}", with: sizes, why: the section is a string}
    accepts:
      - {id: list-value, replace: "{small: 1}", with: "[1, two, {three: 3}]"}
      - {id: string-value, replace: "{small: 1}", with: small}
      - {id: not-checked, replace: "{small: 1}", with: "{type: Nothing, derived_from: [1]}"}
    observes:
      - {id: no-anchor, clauses: [tosca-2.0/6.3/anchor-required], replace: "&sizes ", with: ""}
      - {id: inner-anchor, clauses: [tosca-2.0/6.3/anchor-required], replace: "&sizes {small: 1}", with: "{small: &small 1}"}

  - id: tosca-2.0/file/alias
    title: An alias stands for its anchor's value
    clauses: [tosca-2.0/6.3/alias-value]
    template: |
      tosca_definitions_version: tosca_2_0
      dsl_definitions:
        first: &first [red, green]
        second: &second [blue, black]
        third: &third [white]
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          colours:
            type: list
            entry_schema: string
            value: *second
    outputs: {colours: [blue, black]}
    accepts:
      - {id: scalar, replace: "[blue, black]", with: "[blue, &dark black]", also: [{replace: "*second", with: "\n      - *dark\n      - grey\n      - *dark"}],
         outputs: {colours: [black, grey, black]}}
      - {id: alias-in-anchor, replace: "[red, green]", with: "[&warm red, green]",
         also: [{replace: "[blue, black]", with: "\n  - blue\n  - *warm"}], outputs: {colours: [blue, red]}}
      - {id: anchor-reused, replace: "&third", with: "&second", outputs: {colours: [white]}}
    rejects:
      - {id: before-anchor, clauses: [tosca-2.0/6.1/yaml], replace: "&first [red, green]", with: "&first\n  - *third", deliberate: true,
         why: the alias comes before its anchor}

  - id: tosca-2.0/file/alias-definition
    title: An alias may stand for a whole definition, more than once
    clauses: [tosca-2.0/6.3/alias-value]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      dsl_definitions:
        word: &word {type: string}
        plain: &plain {type: Thing, properties: {word: shared}}
      node_types:
        Thing:
          properties:
            word: *word
      service_template:
        node_templates:
          first: *plain
          second: {type: Thing, properties: {word: own}}
          third: *plain
        outputs:
          first: {type: string, value: {$get_property: [first, word]}}
          third: {type: string, value: {$get_property: [third, word]}}
    outputs: {first: shared, third: shared}
    accepts:
      - {id: anchor-outside-section, replace: "second: {", with: "second: &own {", also: [{replace: "third: *plain", with: "third: *own"}],
         outputs: {first: shared, third: own}}
    observes:
      - {id: merge, clauses: [tosca-2.0/6.3/merge-key], replace: "third: *plain", with: "third:\n      <<: *plain", record: [third]}
      - {id: merge-and-override, clauses: [tosca-2.0/6.3/merge-key], replace: "third: *plain",
         with: "third:\n      <<: *plain\n      properties: {word: changed}", record: [third]}
