spec: cloudify-dsl
sections:
  - id: imports
    title: Imports
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-imports.md
  - id: imports.plugins
    title: Importing plugins
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-imports.md#importing-plugins
  - id: imports.namespace
    title: Namespace
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-imports.md#namespace
  - id: imports.catalog
    title: Importing catalog blueprints
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-imports.md#importing-catalog-blueprints
clauses:
  - id: cloudify-dsl/imports/imports
    rule: "`imports` is a list of strings."
  - id: cloudify-dsl/imports/file-exists
    rule: An import names a file that can be read.
  - id: cloudify-dsl/imports/definitions
    rule: What an imported file defines can be used as if the importing file defined it.
  - id: cloudify-dsl/imports/nested
    rule: An imported file may import others, to any depth.
  - id: cloudify-dsl/imports/url
    rule: An import may be a URL, whose content is the imported file.
  - id: cloudify-dsl/imports/version
    rule: An imported file's DSL version is no higher than the main file's.
  - id: cloudify-dsl/imports/no-cycle
    rule: No file imports itself, directly or through others.
  - id: cloudify-dsl/imports/no-groups
    rule: Only the main file defines `groups`.
  - id: cloudify-dsl/imports/sections-merged
    rule: From 1.4, `inputs`, `node_templates` and `outputs` may each come from several files, and are joined.
  - id: cloudify-dsl/imports/sections-merged-in-1_3
    rule: Whether 1.3 lets several files have `inputs`, `node_templates` or `outputs`.
    unsettled: The notes grant it from 1.4 and do not forbid it earlier, while the namespace example does it in 1.3.
  - id: cloudify-dsl/imports/duplicate-name
    rule: What happens when two files define the same name.
    unsettled: The page does not say.
  - id: cloudify-dsl/imports/nested-path
    rule: Whether a path in an imported file is relative to that file.
    unsettled: >-
      The page starts a path at the top of the blueprint, and does not say whether that holds for a nested import.
  - id: cloudify-dsl/imports.plugins/plugin
    rule: "`plugin:NAME`, with an optional version range and distribution, imports a matching plugin of the manager."
    untestable: It needs a manager with uploaded plugins.
  - id: cloudify-dsl/imports.namespace/types
    rule: "`PREFIX--RESOURCE` gives the resource's types the names `PREFIX--NAME`, in place of their own."
  - id: cloudify-dsl/imports.namespace/inputs
    rule: A namespace prefixes the names of the resource's inputs.
  - id: cloudify-dsl/imports.namespace/node-templates
    rule: A namespace prefixes the names of the resource's node templates.
  - id: cloudify-dsl/imports.namespace/outputs
    rule: Whether a namespace prefixes the names of the resource's outputs.
    target: orchestrator
    unsettled: It prefixes what the importing blueprint can refer to, and nothing refers to an output.
  - id: cloudify-dsl/imports.namespace/properties-unchanged
    rule: A namespace does not prefix the names of a type's properties.
  - id: cloudify-dsl/imports.namespace/inner-references
    rule: References within a namespaced resource keep naming that resource's own elements.
  - id: cloudify-dsl/imports.namespace/basic-types
    rule: Which types are the basic ones that a namespace does not prefix.
    unsettled: >-
      The page does not say whether it means the primitive types or those of `types.yaml`, nor how the latter are
      recognised.
  - id: cloudify-dsl/imports.namespace/prefix
    rule: A namespace does not hold `--`.
  - id: cloudify-dsl/imports.catalog/blueprint
    rule: "`PREFIX--blueprint:ID` imports an uploaded blueprint; the prefix is mandatory, and serves one such import."
    untestable: It needs a manager with uploaded blueprints.
