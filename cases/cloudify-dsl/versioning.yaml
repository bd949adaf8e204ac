spec: cloudify-dsl
cases:
  - id: cloudify-dsl/versioning/line
    title: A blueprint names its DSL version
    clauses: [cloudify-dsl/versioning/version-required, cloudify-dsl/versioning/version-known]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
    rejects:
      - {id: missing, replace: "tosca_definitions_version: cloudify_dsl_1_3\n", with: "",
         clauses: [cloudify-dsl/versioning/version-required], why: the main file has no version line}
      - {id: only-imported, replace: "tosca_definitions_version: cloudify_dsl_1_3", with: "imports: [part.yaml]",
         clauses: [cloudify-dsl/versioning/version-required],
         files: {part.yaml: "tosca_definitions_version: cloudify_dsl_1_3\n"}, deliberate: true,
         after: [cloudify-dsl/imports/file], why: only an imported file has a version line}
      - {id: unknown-minor, replace: dsl_1_3, with: dsl_1_93, clauses: [cloudify-dsl/versioning/version-known],
         why: there is no version 1.93}
      - {id: unknown-major, replace: dsl_1_3, with: dsl_9_3, clauses: [cloudify-dsl/versioning/version-known],
         why: there is no version 9.3}
      - {id: dotted, replace: dsl_1_3, with: dsl_1.3, clauses: [cloudify-dsl/versioning/version-known],
         why: the numbers are joined by an underscore}
      - {id: no-minor, replace: dsl_1_3, with: dsl_1, clauses: [cloudify-dsl/versioning/version-known],
         why: the minor version is missing}
      - {id: other-name, replace: cloudify_dsl_1_3, with: other_dsl_1_3,
         clauses: [cloudify-dsl/versioning/version-known], why: the name is not that of the DSL}
      - {id: number, replace: cloudify_dsl_1_3, with: "1.3", clauses: [cloudify-dsl/versioning/version-known],
         why: a number is no version name}
      - {id: list, replace: cloudify_dsl_1_3, with: "[cloudify_dsl_1_3]",
         clauses: [cloudify-dsl/versioning/version-known], why: a list is no version name}
    accepts:
      - {id: "1_1", replace: dsl_1_3, with: dsl_1_1, clauses: [cloudify-dsl/versioning/version-known]}
      - {id: "1_2", replace: dsl_1_3, with: dsl_1_2, clauses: [cloudify-dsl/versioning/version-known]}
      - {id: "1_4", replace: dsl_1_3, with: dsl_1_4, clauses: [cloudify-dsl/versioning/version-known]}
      - {id: "1_5", replace: dsl_1_3, with: dsl_1_5, clauses: [cloudify-dsl/versioning/version-known]}
      - {id: quoted, replace: cloudify_dsl_1_3, with: '"cloudify_dsl_1_3"',
         clauses: [cloudify-dsl/versioning/version-known]}
    observes:
      - {id: item_type, replace: "node_types:",
         with: "inputs: {ports: {type: list, item_type: integer, default: [1]}}\nnode_types:",
         clauses: [cloudify-dsl/versioning/later-features]}
      - {id: textarea, replace: "node_types:",
         with: "inputs: {note: {type: textarea, display: {rows: 4}, default: text}}\nnode_types:",
         clauses: [cloudify-dsl/versioning/later-features]}
      - {id: availability_rules, replace: "node_types:",
         with: "plugins: {tool: {executor: central_deployment_agent, install: false}}\nworkflows: {tidy: {mapping: tool.flows.tidy, parameters: {depth: {default: 1}}, availability_rules: {available: true}}}\nnode_types:",
         clauses: [cloudify-dsl/versioning/later-features]}
      - {id: string_upper, replace: "node_types:", with: "outputs: {result: {value: {string_upper: abc}}}\nnode_types:",
         clauses: [cloudify-dsl/versioning/later-features], record: [result]}
      - {id: other-key, replace: "node_types:", with: "colour: red\nnode_types:",
         clauses: [cloudify-dsl/versioning/other-top-level-keys]}
