spec: cloudify-dsl
sections:
  - id: built-in-types
    title: Built-in Node Types
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/built-in-types.md
clauses:
  - id: cloudify-dsl/built-in-types/node-types
    rule: Cloudify's `types.yaml` defines the listed node types, with their interfaces and properties.
    target: file
    untestable: It describes a file that a blueprint imports, and no behaviour of the processor.
  - id: cloudify-dsl/built-in-types/imported
    rule: A blueprint may import `cloudify/types/types.yaml`, and then use the built-in types.
  - id: cloudify-dsl/built-in-types/external-resource
    rule: Where `use_external_resource` is true, a node's required properties need no value.
  - id: cloudify-dsl/built-in-types/file-system
    rule: A `cloudify.nodes.FileSystem` depends on a volume and is contained in a compute node.
    target: file
    untestable: The types' operations need it when they run; the page asks no parser to check it.
