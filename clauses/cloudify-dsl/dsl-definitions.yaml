spec: cloudify-dsl
sections:
  - id: dsl-definitions
    title: DSL Definitions
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-dsl-definitions.md
clauses:
  - id: cloudify-dsl/dsl-definitions/version
    rule: "`dsl_definitions` needs version 1.2 or higher."
  - id: cloudify-dsl/dsl-definitions/alias
    rule: >-
      `dsl_definitions` is a map or list of any data, and an alias stands for a copy of what its anchor marks, at any
      depth.
  - id: cloudify-dsl/dsl-definitions/anchor-exists
    rule: An alias names an anchor that comes earlier in the same file.
  - id: cloudify-dsl/dsl-definitions/merge
    rule: The key `<<` adds the entries of a map to the map that holds it.
  - id: cloudify-dsl/dsl-definitions/merge-precedence
    rule: "`<<` may occur several times in a map, and of overlapping keys the last wins."
  - id: cloudify-dsl/dsl-definitions/key-before-merge
    rule: Whether a key written before `<<` yields to the same key in the merged map.
    unsettled: The page lets the last occurrence win; YAML's merge key lets a map's own keys win.
