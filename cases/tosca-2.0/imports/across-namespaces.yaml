# 6.8.4 with the rules of other chapters: types keep their identity, and their definitions, across a namespace.
spec: tosca-2.0
values_after: [tosca-2.0/imports/namespace/value]
cases:
  - id: tosca-2.0/imports/refinement
    title: A type refines what it inherits from another namespace
    clauses: [tosca-2.0/6.8.4/qualified-name]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: types.yaml, namespace: lib}]
      node_types:
        Thing:
          derived_from: "lib:Base"
          properties:
            word: {type: "lib:Short", default: refined}
      service_template:
        node_templates: {thing: {type: Thing}, base: {type: "lib:Base"}}
        outputs:
          word: {type: string, value: {$get_property: [thing, word]}}
          size: {type: integer, value: {$get_property: [thing, size]}}
          base: {type: string, value: {$get_property: [base, word]}}
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        data_types:
          Word: {derived_from: string}
          Short: {derived_from: Word}
        node_types:
          Base:
            properties:
              word: {type: Word, default: original}
              size: {type: integer, default: 3}
    outputs: {word: refined, size: 3, base: original}
    accepts:
      - {id: type-inherited, clauses: [tosca-2.0/6.8.4/own-scope], replace: 'type: "lib:Short", ', with: "",
         also: [{replace: "node_types:", with: "data_types: {Word: {derived_from: integer}}\nnode_types:"}], outputs: {word: refined, base: original}}
      - {id: own-derived-type, replace: '"lib:Short"', with: Word,
         also: [{replace: "node_types:", with: "data_types: {Word: {derived_from: \"lib:Word\"}}\nnode_types:"}], outputs: {word: refined, base: original}}
      - {id: fixed-value, clauses: [tosca-2.0/9.4/value-used], replace: "default: refined", with: "value: fixed", outputs: {word: fixed, base: original}}

  - id: tosca-2.0/imports/namesake-data-type
    title: A data type is not its namesake in another namespace
    clauses: [tosca-2.0/6.8.4/own-scope]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: types.yaml, namespace: lib}]
      data_types:
        Word: {derived_from: string}
        Short: {derived_from: "lib:Word"}
      node_types:
        Thing:
          derived_from: "lib:Base"
          properties:
            word: {type: Short}
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        data_types: {Word: {derived_from: string}}
        node_types:
          Base: {properties: {word: {type: Word}}}
    rejects:
      - {id: namesake, clauses: [tosca-2.0/9.4/type-refined], replace: "type: Short", with: "type: Word", why: "this file's Word is not lib:Word"}
      - {id: derived-from-namesake, clauses: [tosca-2.0/9.4/type-refined], replace: "lib:Word", with: Word, why: "Short derives from this file's Word, not from lib:Word"}
    accepts:
      - {id: same-type, clauses: [tosca-2.0/6.4.2/identical-refinement], replace: "type: Short", with: 'type: "lib:Word"'}

  - id: tosca-2.0/imports/namesake-capability-type
    title: A capability type does not derive from the namesake of its parent
    clauses: [tosca-2.0/6.8.4/qualified-name]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: first.yaml, namespace: one}, {url: second.yaml, namespace: two}]
      node_types:
        Base: {capabilities: {feature: {type: "one:Feature"}}}
        Thing:
          derived_from: Base
          capabilities: {feature: {type: "one:Special"}}
    files:
      first.yaml: |
        tosca_definitions_version: tosca_2_0
        capability_types: {Feature: {}, Special: {derived_from: Feature}}
      second.yaml: |
        tosca_definitions_version: tosca_2_0
        capability_types: {Feature: {description: Another}, Special: {derived_from: Feature}}
    rejects:
      - {id: mixed, clauses: [tosca-2.0/8.2.1/type-refined], replace: "one:Special", with: "two:Special", why: "the type derives from two:Feature"}

  - id: tosca-2.0/imports/complex-value
    title: A property of an imported type has the data type of that type's file
    clauses: [tosca-2.0/6.8.4/own-scope]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: types.yaml, namespace: lib}]
      data_types:
        Address:
          properties: {host: {type: string}, port: {type: integer, default: 1}}
      service_template:
        node_templates:
          thing: {type: "lib:Thing", properties: {address: {host: here}}}
        outputs:
          port: {type: integer, value: {$get_property: [thing, address, port]}}
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        data_types:
          Address:
            properties: {host: {type: string}, port: {type: integer, default: 443}}
        node_types:
          Thing: {properties: {address: {type: Address}}}
    outputs: {port: 443}
    accepts:
      - id: entry-schema
        file: types.yaml
        replace: "{type: Address}"
        with: "{type: list, entry_schema: Address}"
        also: [{replace: "{host: here}", with: "[{host: here, port: 8}, {host: there}]"}, {replace: "address, port]", with: "address, 1, port]"}]
        outputs: {port: 443}
      - id: input
        clauses: [tosca-2.0/6.8.4/qualified-name]
        replace: "  node_templates:"
        with: "  inputs:\n    address: {type: \"lib:Address\", default: {host: there}}\n  node_templates:"
        also: [{replace: "$get_property: [thing, address, port]", with: "$get_input: [address, port]"}]
        outputs: {port: 443}

  - id: tosca-2.0/imports/value-kind
    title: A value is checked against the data type of its definition's file
    clauses: [tosca-2.0/6.8.4/own-scope]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: types.yaml, namespace: lib}]
      data_types: {Size: {derived_from: string}}
      service_template:
        node_templates:
          thing: {type: "lib:Thing", properties: {size: 5}}
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        data_types: {Size: {derived_from: integer}}
        node_types:
          Thing: {properties: {size: {type: Size}}}
    rejects:
      - {id: namesake-kind, clauses: [tosca-2.0/9.1.1.2/kind], replace: "size: 5", with: "size: large", why: "lib:Size is an integer"}
      - {id: unassigned, clauses: [tosca-2.0/9.5/required], replace: ", properties: {size: 5}", with: "", why: the imported type requires size}

  - id: tosca-2.0/imports/validation
    title: A validation clause holds across a namespace
    clauses: [tosca-2.0/6.8.4/qualified-name]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: types.yaml, namespace: lib}]
      data_types:
        Size: {derived_from: "lib:Size", validation: {$greater_than: [$value, 2]}}
      node_types:
        Thing: {properties: {size: {type: Size}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {size: 5}}
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        data_types:
          Size: {derived_from: integer, validation: {$less_than: [$value, 10]}}
    rejects:
      - {id: imported-clause, clauses: [tosca-2.0/9.2/validation-added], replace: "size: 5", with: "size: 12", why: "lib:Size is less than 10"}

  - id: tosca-2.0/imports/capability
    title: A capability of an imported type has the capability type of that type's file
    clauses: [tosca-2.0/6.8.4/own-scope]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: types.yaml, namespace: lib}]
      capability_types:
        Feature: {properties: {origin: {type: string, default: importer}}}
      node_types:
        Thing:
          derived_from: "lib:Base"
          capabilities: {own: {type: Feature}}
      service_template:
        node_templates: {thing: {type: Thing}}
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        capability_types:
          Feature: {properties: {origin: {type: string, default: imported}}}
        node_types:
          Base: {capabilities: {inherited: {type: Feature}}}
    values_after: [tosca-2.0/scaffold/graph/value]
    graph:
      nodes:
        thing: {capabilities: {own: {origin: importer}, inherited: {origin: imported}}}

  - id: tosca-2.0/imports/fulfilment
    title: A requirement is met by its own capability type, not by a namesake
    clauses: [tosca-2.0/6.8.4/own-scope]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: types.yaml, namespace: lib}]
      capability_types: {Feature: {}}
      node_types:
        Plain: {capabilities: {feature: {type: Feature}}}
        Server: {capabilities: {feature: {type: "lib:Feature"}}}
      service_template:
        node_templates:
          first: {type: Plain}
          second: {type: Server}
          third: {type: Plain}
          client:
            type: "lib:Client"
            requirements: [{uses: {directives: [internal]}}]
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        capability_types: {Feature: {}}
        relationship_types: {Uses: {}}
        node_types:
          Client: {requirements: [{uses: {capability: Feature, relationship: Uses}}]}
    values_after: [tosca-2.0/scaffold/graph/value]
    graph:
      nodes:
        client: {relationships: [{requirement: uses, target: second}]}
    accepts:
      - id: derived-capability
        replace: "{Feature: {}}"
        with: '{Feature: {}, Special: {derived_from: "lib:Feature"}}'
        also: [{replace: '{type: "lib:Feature"}', with: "{type: Special}"}]
        graph: {nodes: {client: {relationships: [{requirement: uses, target: second}]}}}

  - id: tosca-2.0/imports/target
    title: A target is of the requirement's node type, not of a namesake
    clauses: [tosca-2.0/6.8.4/own-scope]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: types.yaml, namespace: lib}]
      node_types:
        Server: {capabilities: {feature: {type: "lib:Feature"}}}
      service_template:
        node_templates:
          server: {type: "lib:Server"}
          client: {type: "lib:Client", requirements: [{uses: server}]}
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        capability_types: {Feature: {}}
        relationship_types: {Uses: {}}
        node_types:
          Server: {capabilities: {feature: {type: Feature}}}
          Client: {requirements: [{uses: {capability: Feature, node: Server, relationship: Uses}}]}
    rejects:
      - {id: namesake, clauses: [tosca-2.0/8.5.2/node-template-compatible], replace: "lib:Server", with: Server, why: "this file's Server is not lib:Server"}
    observes:
      - {id: imported-again, clauses: [tosca-2.0/6.8.2/repeated], replace: "namespace: lib}", with: "namespace: lib}, {url: types.yaml, namespace: again}",
         also: [{replace: "lib:Server", with: "again:Server"}]}
