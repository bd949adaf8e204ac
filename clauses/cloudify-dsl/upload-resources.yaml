spec: cloudify-dsl
sections:
  - id: upload-resources
    title: Upload Resources
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-upload-resources.md
clauses:
  - id: cloudify-dsl/upload-resources/keynames
    rule: "`upload_resources` is a map with none but `plugin_resources`, `dsl_resources` and `parameters`."
  - id: cloudify-dsl/upload-resources/plugin_resources
    rule: "`plugin_resources` is a list of paths or URLs."
  - id: cloudify-dsl/upload-resources/dsl_resources
    rule: Each of the `dsl_resources` has a `source_path` and a `destination_path`, both strings.
  - id: cloudify-dsl/upload-resources/parameters
    rule: "`parameters` is a map, whose `fetch_timeout` is an integer."
  - id: cloudify-dsl/upload-resources/uploaded
    rule: The resources are uploaded to the manager.
    target: orchestrator
    untestable: It needs a manager.
