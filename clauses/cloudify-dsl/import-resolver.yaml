spec: cloudify-dsl
sections:
  - id: import-resolver
    title: Import Resolver
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/import-resolver.md
    no_rules: It describes how to configure and extend one parser, and nothing that a blueprint holds.
