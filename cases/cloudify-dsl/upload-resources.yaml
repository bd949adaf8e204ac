spec: cloudify-dsl
cases:
  - id: cloudify-dsl/upload-resources/section
    title: A blueprint lists resources to upload
    clauses: [cloudify-dsl/upload-resources/keynames, cloudify-dsl/upload-resources/plugin_resources,
              cloudify-dsl/upload-resources/dsl_resources, cloudify-dsl/upload-resources/parameters]
    decided_by: upload-resources
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      upload_resources:
        plugin_resources: [tool.wgn]
        dsl_resources: [{source_path: tool.txt, destination_path: spec/kept.txt}]
        parameters: {fetch_timeout: 45}
    files: {tool.wgn: "wagon\n", tool.txt: "text\n"}
    rejects:
      - {id: unknown-key, replace: "parameters:", with: "colours:", clauses: [cloudify-dsl/upload-resources/keynames],
         why: the section has no colours}
      - {id: plugins-string, replace: "[tool.wgn]", with: tool.wgn,
         clauses: [cloudify-dsl/upload-resources/plugin_resources], why: plugin_resources is a string}
      - {id: no-source, replace: "source_path: tool.txt, ", with: "",
         clauses: [cloudify-dsl/upload-resources/dsl_resources], why: the source is missing}
      - {id: no-destination, replace: ", destination_path: spec/kept.txt", with: "",
         clauses: [cloudify-dsl/upload-resources/dsl_resources], why: the destination is missing}
      - {id: timeout-word, replace: "45", with: long, clauses: [cloudify-dsl/upload-resources/parameters],
         why: the timeout is a word}
