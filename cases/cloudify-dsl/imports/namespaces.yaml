spec: cloudify-dsl
values_after: [cloudify-dsl/scaffold/output/value, cloudify-dsl/scaffold/graph/value]
cases:
  - id: cloudify-dsl/namespace/node-type
    title: A namespace prefixes a node type and not its properties
    clauses: [cloudify-dsl/imports.namespace/types, cloudify-dsl/imports.namespace/properties-unchanged]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [lib--part.yaml]
      node_templates: {thing: {type: lib--Thing, properties: {size: 2}}}
    files:
      part.yaml: |
        tosca_definitions_version: cloudify_dsl_1_3
        node_types:
          Thing: {properties: {size: {default: 1}, shape: {default: round}}}
    graph: {nodes: {thing: {properties: {size: 2, shape: round}}}}
    rejects:
      - {id: bare-name, replace: "type: lib--Thing", with: "type: Thing",
         clauses: [cloudify-dsl/imports.namespace/types], why: the type is known only with its prefix}
      - {id: other-prefix, replace: "type: lib--Thing", with: "type: box--Thing",
         clauses: [cloudify-dsl/imports.namespace/types], why: no import has that prefix}
      - {id: prefixed-property, replace: "{size: 2}", with: "{lib--size: 2}",
         clauses: [cloudify-dsl/imports.namespace/properties-unchanged], why: a property takes no prefix}
      - {id: inner-delimiter, replace: lib--part, with: a--b--part, clauses: [cloudify-dsl/imports.namespace/prefix],
         also: [{replace: lib--Thing, with: a--b--Thing}], why: the namespace holds the delimiter}
      - {id: leading-delimiter, replace: lib--part, with: "--lib--part",
         clauses: [cloudify-dsl/imports.namespace/prefix], also: [{replace: lib--Thing, with: --lib--Thing}],
         why: the namespace starts with the delimiter}
      - {id: trailing-delimiter, replace: lib--part, with: lib----part,
         clauses: [cloudify-dsl/imports.namespace/prefix], also: [{replace: lib--Thing, with: lib----Thing}],
         why: the namespace ends with the delimiter}
      - {id: only-delimiter, replace: lib--part, with: "----part", clauses: [cloudify-dsl/imports.namespace/prefix],
         also: [{replace: lib--Thing, with: "----Thing"}], why: the namespace is the delimiter}
    accepts:
      - {id: single-hyphen, replace: lib--part, with: my-lib--part, clauses: [cloudify-dsl/imports.namespace/prefix],
         also: [{replace: lib--Thing, with: my-lib--Thing}]}
      - {id: local-twin, replace: "node_templates:",
         with: "node_types: {Thing: {properties: {shape: {default: flat}}}}\nnode_templates:",
         clauses: [cloudify-dsl/imports.namespace/types], graph: {nodes: {thing: {properties: {shape: round}}}}}
      - {id: derived, replace: "node_templates: {thing: {type: lib--Thing,",
         with: "node_types: {Child: {derived_from: lib--Thing}}\nnode_templates: {thing: {type: Child,",
         clauses: [cloudify-dsl/imports.namespace/types], graph: {nodes: {thing: {properties: {shape: round}}}}}
      - {id: two-prefixes, replace: "[lib--part.yaml]", with: "[old--more.yaml, lib--part.yaml]",
         clauses: [cloudify-dsl/imports.namespace/types],
         files: {more.yaml: "tosca_definitions_version: cloudify_dsl_1_3\nnode_types: {Thing: {properties: {shape: {default: flat}}}}\n"},
         graph: {nodes: {thing: {properties: {shape: round}}}}}

  - id: cloudify-dsl/namespace/data-type
    title: A namespace prefixes a data type
    clauses: [cloudify-dsl/imports.namespace/types]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [lib--part.yaml]
      node_types: {Thing: {properties: {box: {type: lib--Box}}}}
      node_templates: {thing: {type: Thing, properties: {box: {width: 1}}}}
    files:
      part.yaml: |
        tosca_definitions_version: cloudify_dsl_1_3
        data_types: {Box: {properties: {width: {type: integer}, height: {type: integer, default: 2}}}}
    graph: {nodes: {thing: {properties: {box: {width: 1, height: 2}}}}}
    rejects:
      - {id: bare-name, replace: lib--Box, with: Box, why: the data type is known only with its prefix}

  - id: cloudify-dsl/namespace/input
    title: A namespace prefixes an input
    clauses: [cloudify-dsl/imports.namespace/inputs]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      imports: [lib--part.yaml]
      outputs: {result: {value: {get_input: lib--word}}}
    files:
      part.yaml: |
        tosca_definitions_version: cloudify_dsl_1_3
        inputs: {word: {default: inner}}
    outputs: {result: inner}
    rejects:
      - {id: bare-name, replace: lib--word, with: word, why: the input is known only with its prefix}
    accepts:
      - {id: supplied, inputs: {lib--word: given}, outputs: {result: given}}

  - id: cloudify-dsl/namespace/node-template
    title: A namespace prefixes a node template
    clauses: [cloudify-dsl/imports.namespace/node-templates]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      imports: [lib--part.yaml]
      outputs: {result: {value: {get_property: [lib--unit, size]}}}
    files:
      part.yaml: |
        tosca_definitions_version: cloudify_dsl_1_3
        node_types: {Unit: {properties: {size: {}}}}
        node_templates: {unit: {type: Unit, properties: {size: 6}}}
    outputs: {result: 6}
    graph: {nodes: {lib--unit: {}, unit: [], thing: {}}}
    rejects:
      - {id: bare-name, replace: lib--unit, with: unit, why: the node template is known only with its prefix}

  - id: cloudify-dsl/namespace/output
    title: A namespaced file has an output
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      imports: [lib--part.yaml]
      outputs: {own: {value: 1}}
    files:
      part.yaml: |
        tosca_definitions_version: cloudify_dsl_1_3
        outputs: {result: {value: 2}}
    observes:
      - {id: names, clauses: [cloudify-dsl/imports.namespace/outputs], record: [result, lib--result]}

  - id: cloudify-dsl/namespace/inner
    title: A namespaced file refers to its own elements
    clauses: [cloudify-dsl/imports.namespace/inner-references]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      imports: [lib--part.yaml]
      inputs: {word: {default: outer}}
      node_types: {Base: {properties: {level: {default: outer}}}}
      node_templates: {unit: {type: Base}}
    files:
      part.yaml: |
        tosca_definitions_version: cloudify_dsl_1_3
        inputs: {word: {default: inner}}
        node_types:
          Base: {properties: {level: {default: inner}}}
          Unit: {derived_from: Base, properties: {name: {}}}
        node_templates:
          unit: {type: Unit, properties: {name: {get_input: word}}}
    graph: {nodes: {lib--unit: {properties: {name: inner, level: inner}}, unit: {properties: {level: outer}}}}
    accepts:
      - {id: get_property, replace: "{get_input: word}", with: "{get_property: [unit, level]}", file: part.yaml,
         graph: {nodes: {lib--unit: {properties: {name: inner}}}}}
      - {id: within-concat, replace: "{get_input: word}", with: "{concat: [an-, {get_input: word}]}", file: part.yaml,
         graph: {nodes: {lib--unit: {properties: {name: an-inner}}}}}

  - id: cloudify-dsl/namespace/primitive
    title: A namespace leaves the primitive types alone
    clauses: [cloudify-dsl/imports.namespace/inner-references]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [lib--part.yaml]
      node_templates: {thing: {type: lib--Thing, properties: {size: 2}}}
    files:
      part.yaml: |
        tosca_definitions_version: cloudify_dsl_1_3
        node_types: {Thing: {properties: {size: {type: integer}}}}
    rejects:
      - {id: word, replace: "size: 2", with: "size: two", clauses: [cloudify-dsl/node-types.properties/integer],
         why: a word is no integer}
    observes:
      - {id: root-type, replace: "node_templates: {", with: "node_templates: {root: {type: cloudify.nodes.Root}, ",
         clauses: [cloudify-dsl/imports.namespace/basic-types],
         also: [{file: part.yaml, replace: "{Thing:", with: "{cloudify.nodes.Root: {}, Thing:"}]}
