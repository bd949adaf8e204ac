spec: cloudify-dsl
sections:
  - id: secrets-store
    title: Secrets Store
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-secretstore.md
    no_rules: It describes the manager's commands for secrets. The function that reads one has its own section.
