spec: cloudify-dsl
values_after: [cloudify-dsl/scaffold/output/value, cloudify-dsl/scaffold/graph/value]
cases:
  - id: cloudify-dsl/imports/file
    title: A type from an imported file is used
    clauses: [cloudify-dsl/imports/definitions]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [part.yaml]
      node_templates: {thing: {type: Thing}}
    files:
      part.yaml: |
        tosca_definitions_version: cloudify_dsl_1_3
        node_types:
          Thing: {properties: {size: {default: 4}}}
    graph: {nodes: {thing: {properties: {size: 4}}}}
    rejects:
      - {id: string, replace: "[part.yaml]", with: part.yaml, clauses: [cloudify-dsl/imports/imports],
         why: imports is a string}
      - {id: map, replace: "[part.yaml]", with: "{first: part.yaml}", clauses: [cloudify-dsl/imports/imports],
         why: imports is a map}
      - {id: entry-map, replace: "[part.yaml]", with: "[{file: part.yaml}]", clauses: [cloudify-dsl/imports/imports],
         why: an import is a map}
      - {id: entry-list, replace: "[part.yaml]", with: "[[part.yaml]]", clauses: [cloudify-dsl/imports/imports],
         why: an import is a list}
      - {id: absent, replace: "[part.yaml]", with: "[part.yaml, other.yaml]",
         clauses: [cloudify-dsl/imports/file-exists], why: there is no other.yaml}
      - {id: absent-nested, replace: "node_types:", with: "imports: [other.yaml]\nnode_types:",
         clauses: [cloudify-dsl/imports/file-exists], file: part.yaml, why: there is no other.yaml}
      - {id: not-imported, replace: "imports: [part.yaml]\n", with: "",
         why: the file lies beside the blueprint and is not imported}
      - {id: itself, replace: "[part.yaml]", with: "[part.yaml, main.yaml]", clauses: [cloudify-dsl/imports/no-cycle],
         decided_by: imports, why: the main file imports itself}
      - {id: part-itself, replace: "node_types:", with: "imports: [part.yaml]\nnode_types:",
         clauses: [cloudify-dsl/imports/no-cycle], file: part.yaml, decided_by: imports,
         why: the imported file imports itself}
      - {id: mutual, replace: "node_types:", with: "imports: [main.yaml]\nnode_types:",
         clauses: [cloudify-dsl/imports/no-cycle], file: part.yaml, decided_by: imports,
         why: two files import each other}
    accepts:
      - {id: subdirectory, replace: "[part.yaml]", with: "[lib/part.yaml]", files: {part.yaml: null,
         lib/part.yaml: "tosca_definitions_version: cloudify_dsl_1_3\nnode_types: {Thing: {properties: {size: {default: 5}}}}\n"},
         graph: {nodes: {thing: {properties: {size: 5}}}}}
      - {id: derived, replace: "node_templates: {thing: {type: Thing}}",
         with: "node_types: {Child: {derived_from: Thing}}\nnode_templates: {thing: {type: Child}}",
         graph: {nodes: {thing: {properties: {size: 4}}}}}
      - {id: no-version-line, replace: "tosca_definitions_version: cloudify_dsl_1_3\n", with: "",
         clauses: [cloudify-dsl/versioning/version-required], file: part.yaml}
    observes:
      - {id: same-type, replace: "node_templates:", with: "node_types: {Thing: {}}\nnode_templates:",
         clauses: [cloudify-dsl/imports/duplicate-name]}

  - id: cloudify-dsl/imports/chain
    title: Imports nest
    clauses: [cloudify-dsl/imports/nested]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [one.yaml]
      node_templates: {thing: {type: One}}
    files:
      one.yaml: |
        tosca_definitions_version: cloudify_dsl_1_3
        imports: [two.yaml]
        node_types: {One: {derived_from: Two}}
      two.yaml: |
        tosca_definitions_version: cloudify_dsl_1_3
        imports: [three.yaml]
        node_types: {Two: {derived_from: Three}}
      three.yaml: |
        tosca_definitions_version: cloudify_dsl_1_3
        node_types: {Three: {properties: {depth: {default: 3}}}}
    graph: {nodes: {thing: {properties: {depth: 3}}}}
    rejects:
      - {id: ring, replace: "node_types:", with: "imports: [one.yaml]\nnode_types:",
         clauses: [cloudify-dsl/imports/no-cycle], file: three.yaml, decided_by: imports,
         why: three files import each other in a ring}
      - {id: deep-version, replace: dsl_1_3, with: dsl_1_4, clauses: [cloudify-dsl/imports/version], file: three.yaml,
         after: [cloudify-dsl/versioning/line/1_4], why: the innermost file is 1.4 and the main file 1.3}
    observes:
      - {id: beside-importer, replace: "[one.yaml]", with: "[lib/one.yaml]",
         clauses: [cloudify-dsl/imports/nested-path],
         files: {lib/one.yaml: "tosca_definitions_version: cloudify_dsl_1_3\nimports: [base.yaml]\n",
         lib/base.yaml: "tosca_definitions_version: cloudify_dsl_1_3\nnode_types: {One: {}}\n"}}
      - {id: from-root, replace: "[one.yaml]", with: "[lib/one.yaml]", clauses: [cloudify-dsl/imports/nested-path],
         files: {lib/one.yaml: "tosca_definitions_version: cloudify_dsl_1_3\nimports: [lib/base.yaml]\n",
         lib/base.yaml: "tosca_definitions_version: cloudify_dsl_1_3\nnode_types: {One: {}}\n"}}

  - id: cloudify-dsl/imports/version
    title: An imported file is no newer than the main file
    clauses: [cloudify-dsl/imports/version]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      imports: [part.yaml]
      node_templates: {thing: {type: Thing}}
    files:
      part.yaml: |
        tosca_definitions_version: cloudify_dsl_1_4
        node_types: {Thing: {}}
    rejects:
      - {id: "1_4-into-1_3", replace: dsl_1_4, with: dsl_1_3, why: a 1.3 blueprint imports a 1.4 file}
      - {id: "1_5-into-1_4", replace: dsl_1_4, with: dsl_1_5, file: part.yaml,
         after: [cloudify-dsl/versioning/line/1_5], why: a 1.4 blueprint imports a 1.5 file}
    accepts:
      - {id: "1_3-into-1_4", replace: dsl_1_4, with: dsl_1_3, file: part.yaml}
      - {id: "1_4-into-1_5", replace: dsl_1_4, with: dsl_1_5}

  - id: cloudify-dsl/imports/groups
    title: Groups stay in the main file
    clauses: [cloudify-dsl/imports/no-groups]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [part.yaml]
      node_templates: {thing: {type: Thing}}
      groups: {all: {members: [thing]}}
    files:
      part.yaml: |
        tosca_definitions_version: cloudify_dsl_1_3
        node_types: {Thing: {}}
    rejects:
      - {id: imported, replace: "groups: {all: {members: [thing]}}\n", with: "",
         also: [{file: part.yaml, replace: "node_types:", with: "groups: {all: {members: [thing]}}\nnode_types:"}],
         decided_by: imports, why: an imported file defines a group}

  - id: cloudify-dsl/imports/kinds
    title: Data types and plugins can be imported
    clauses: [cloudify-dsl/imports/definitions]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [data.yaml, plugin.yaml]
      node_types:
        Thing:
          properties: {box: {type: Box}}
          interfaces: {upkeep: {clean: tool.tasks.clean}}
      node_templates: {thing: {type: Thing, properties: {box: {width: 1}}}}
    files:
      data.yaml: |
        tosca_definitions_version: cloudify_dsl_1_3
        data_types: {Box: {properties: {width: {type: integer}, height: {default: 2}}}}
      plugin.yaml: |
        tosca_definitions_version: cloudify_dsl_1_3
        plugins: {tool: {executor: central_deployment_agent, install: false}}
    graph: {nodes: {thing: {properties: {box: {width: 1, height: 2}}}}}

  - id: cloudify-dsl/imports/merged
    title: Inputs, node templates and outputs come from two files
    clauses: [cloudify-dsl/imports/sections-merged]
    values_after: [cloudify-dsl/scaffold/input/value]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      imports: [part.yaml]
      inputs: {near: {default: 1}}
      outputs: {first: {value: {get_input: far}}}
    files:
      part.yaml: |
        tosca_definitions_version: cloudify_dsl_1_3
        inputs: {far: {default: 2}}
        node_templates: {other: {type: Thing}}
        outputs: {second: {value: {get_input: near}}}
    outputs: {first: 2, second: 1}
    accepts:
      - {id: nodes, replace: "[part.yaml]", with: "[part.yaml, more.yaml]",
         files: {more.yaml: "tosca_definitions_version: cloudify_dsl_1_3\nnode_templates: {third: {type: Thing}}\n"},
         graph: {nodes: {thing: {}, other: {}, third: {}}, node_count: 3}}
      - {id: supplied, inputs: {far: 7}, outputs: {first: 7, second: 1}}
    observes:
      - {id: "1_3", replace: dsl_1_4, with: dsl_1_3, clauses: [cloudify-dsl/imports/sections-merged-in-1_3]}
      - {id: same-input, replace: "{far: {default: 2}}", with: "{far: {default: 2}, near: {default: 3}}",
         clauses: [cloudify-dsl/imports/duplicate-name], file: part.yaml, record: [second]}

  - id: cloudify-dsl/imports/url
    title: A file is imported by URL
    clauses: [cloudify-dsl/imports/url]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: ["{{server}}/types.yaml"]
      node_templates: {thing: {type: Thing}}
    served:
      types.yaml: |
        tosca_definitions_version: cloudify_dsl_1_3
        node_types: {Thing: {properties: {origin: {default: remote}}}}
      outer.yaml: |
        tosca_definitions_version: cloudify_dsl_1_3
        imports: ["{{server}}/types.yaml"]
    files: {types.yaml: "tosca_definitions_version: cloudify_dsl_1_3\nnode_types: {Thing: {properties: {origin: {default: local}}}}\n"}
    graph: {nodes: {thing: {properties: {origin: remote}}}}
    rejects:
      - {id: absent, replace: 'types.yaml"]', with: 'types.yaml", "{{server}}/other.yaml"]',
         clauses: [cloudify-dsl/imports/file-exists], why: the server has no other.yaml}
    accepts:
      - {id: url-from-url, replace: types.yaml, with: outer.yaml,
         clauses: [cloudify-dsl/imports/url, cloudify-dsl/imports/nested],
         graph: {nodes: {thing: {properties: {origin: remote}}}}}
      - {id: url-from-file, replace: '"{{server}}/types.yaml"', with: part.yaml,
         clauses: [cloudify-dsl/imports/url, cloudify-dsl/imports/nested],
         files: {part.yaml: "tosca_definitions_version: cloudify_dsl_1_3\nimports: ['{{server}}/types.yaml']\n"},
         graph: {nodes: {thing: {properties: {origin: remote}}}}}
      - {id: namespace, replace: '"{{server}}', with: '"lib--{{server}}',
         clauses: [cloudify-dsl/imports.namespace/types], also: [{replace: "type: Thing", with: "type: lib--Thing"}],
         graph: {nodes: {thing: {properties: {origin: remote}}}}}

  - id: cloudify-dsl/imports/url-version
    title: A file imported by URL is no newer than the main file
    clauses: [cloudify-dsl/imports/version]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      imports: ["{{server}}/types.yaml"]
      node_templates: {thing: {type: Thing}}
    served: {types.yaml: "tosca_definitions_version: cloudify_dsl_1_4\nnode_types: {Thing: {}}\n"}
    rejects:
      - {id: newer, replace: dsl_1_4, with: dsl_1_3, why: a 1.3 blueprint imports a 1.4 file}
