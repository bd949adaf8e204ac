spec: cloudify-dsl
values_after: [cloudify-dsl/scaffold/graph/value]
cases:
  - id: cloudify-dsl/dsl-definitions/map
    title: An alias stands for an anchored map
    clauses: [cloudify-dsl/dsl-definitions/alias]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      dsl_definitions:
        small: &small {cores: 1}
        large: &large {cores: 8}
      node_types: {Thing: {properties: {cores: {type: integer}}}}
      node_templates:
        first: {type: Thing, properties: *large}
        second: {type: Thing, properties: *small}
    graph: {nodes: {first: {properties: {cores: 8}}, second: {properties: {cores: 1}}}}
    rejects:
      - {id: unknown-anchor, replace: "*large", with: "*huge", clauses: [cloudify-dsl/dsl-definitions/anchor-exists],
         deliberate: true, why: no anchor has that name}
      - {id: anchor-later, replace: "  large: &large {cores: 8}\n", with: "",
         clauses: [cloudify-dsl/dsl-definitions/anchor-exists], also: [{replace: "*small", with: "&large {cores: 8}"}],
         deliberate: true, why: the anchor comes after its alias}
      - {id: anchor-in-import, replace: "  large: &large {cores: 8}\n", with: "imports: [part.yaml]\n",
         clauses: [cloudify-dsl/dsl-definitions/anchor-exists],
         files: {part.yaml: "tosca_definitions_version: cloudify_dsl_1_3\ndsl_definitions: {large: &large {cores: 8}}\n"},
         deliberate: true, after: [cloudify-dsl/imports/file], why: the anchor is in another file}
      - {id: checked-at-use, replace: "{cores: 8}", with: "{cores: many}",
         clauses: [cloudify-dsl/node-types.properties/integer], why: the aliased value is no integer}
    accepts:
      - {id: list, replace: "small: &small {cores: 1}\n  large: &large", with: "- &small {cores: 1}\n  - &large",
         graph: {nodes: {first: {properties: {cores: 8}}}}}
      - {id: nested, replace: "&large {cores: 8}", with: "{sizes: [{top: &large {cores: 9}}]}",
         graph: {nodes: {first: {properties: {cores: 9}}}}}
      - {id: scalar, replace: "&large {cores: 8}", with: "&large 16",
         also: [{replace: "*large", with: "{cores: *large}"}], graph: {nodes: {first: {properties: {cores: 16}}}}}
      - {id: used-twice, replace: "*small", with: "*large",
         graph: {nodes: {first: {properties: {cores: 8}}, second: {properties: {cores: 8}}}}}
      - {id: whole-template, replace: "&large {cores: 8}", with: "&large {type: Thing, properties: {cores: 5}}",
         also: [{replace: "{type: Thing, properties: *large}", with: "*large"}],
         graph: {nodes: {first: {properties: {cores: 5}}}}}
      - {id: unused-data, replace: "node_types:", with: "  spare: {type: Missing, derived_from: [1, 2]}\nnode_types:"}
      - {id: function, replace: "{cores: 8}", with: "{cores: {get_input: cores}}\ninputs: {cores: {default: 12}}",
         graph: {nodes: {first: {properties: {cores: 12}}}}}

  - id: cloudify-dsl/dsl-definitions/copy
    title: Each use of an alias is evaluated on its own
    clauses: [cloudify-dsl/dsl-definitions/alias]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      dsl_definitions:
        own: &own {get_property: [SELF, name]}
      node_types: {Thing: {properties: {name: {}, label: {}}}}
      node_templates:
        first: {type: Thing, properties: {name: ash, label: *own}}
        second: {type: Thing, properties: {name: elm, label: *own}}
    graph: {nodes: {first: {properties: {label: ash}}, second: {properties: {label: elm}}}}

  - id: cloudify-dsl/dsl-definitions/version
    title: The section came with version 1.2
    clauses: [cloudify-dsl/dsl-definitions/version]
    template: |
      tosca_definitions_version: cloudify_dsl_1_2
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      dsl_definitions: {spare: 1}
    rejects:
      - {id: "1_1", replace: dsl_1_2, with: dsl_1_1, after: [cloudify-dsl/versioning/line/1_1],
         why: version 1.1 has no dsl_definitions}

  - id: cloudify-dsl/dsl-definitions/merge
    title: A merge key adds the entries of a map
    clauses: [cloudify-dsl/dsl-definitions/merge]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      dsl_definitions:
        - &base {cores: 2, zone: north}
        - &extra {zone: south}
      node_types: {Thing: {properties: {cores: {}, zone: {}, name: {}}}}
      node_templates:
        thing:
          type: Thing
          properties:
            <<: *base
            name: ash
    graph: {nodes: {thing: {properties: {cores: 2, zone: north, name: ash}}}}
    rejects:
      - {id: undeclared, replace: "zone: north}", with: "zone: north, rack: 4}",
         clauses: [cloudify-dsl/node-templates/property-exists], why: the merged map brings an undeclared property}
    accepts:
      - {id: key-after, replace: "name: ash", with: "name: ash\n      cores: 6",
         clauses: [cloudify-dsl/dsl-definitions/merge-precedence],
         graph: {nodes: {thing: {properties: {cores: 6, zone: north}}}}}
      - {id: twice, replace: "<<: *base", with: "<<: *base\n      <<: *extra",
         clauses: [cloudify-dsl/dsl-definitions/merge-precedence],
         graph: {nodes: {thing: {properties: {cores: 2, zone: south}}}}, deliberate: true, decided_by: dsl-definitions}
      - {id: twice-reversed, replace: "<<: *base", with: "<<: *extra\n      <<: *base",
         clauses: [cloudify-dsl/dsl-definitions/merge-precedence],
         graph: {nodes: {thing: {properties: {cores: 2, zone: north}}}}, deliberate: true}
      - {id: chained, replace: "&extra {zone: south}", with: "&extra {<<: *base, zone: south}",
         also: [{replace: "  <<: *base", with: "  <<: *extra"}],
         graph: {nodes: {thing: {properties: {cores: 2, zone: south}}}}}
      - {id: definitions, replace: "&extra {zone: south}", with: "&extra {rack: {default: 4}}",
         also: [{replace: "{cores: {},", with: "{<<: *extra, cores: {},"}],
         graph: {nodes: {thing: {properties: {rack: 4}}}}}
    observes:
      - {id: key-before, replace: "<<: *base\n      name: ash",
         with: "cores: 6\n      <<: *base\n      name: ash\noutputs: {result: {value: {get_property: [thing, cores]}}}",
         clauses: [cloudify-dsl/dsl-definitions/key-before-merge], record: [result]}
