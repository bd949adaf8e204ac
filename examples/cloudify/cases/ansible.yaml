# The Ansible plugin's definitions, unmodified. They are no blueprint by themselves, so a small one imports them.
spec: cloudify-dsl
cases:
  - id: cloudify-dsl/example/ansible
    title: The Ansible plugin is imported from a 1.4 blueprint
    directory: ../blueprints/ansible-plugin
    mirrors: {"http://www.getcloudify.org/spec": ../blueprints/spec}
    # Version 1.3 can import these base types, so only the plugin stands in its way below.
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      imports:
        - http://www.getcloudify.org/spec/cloudify/4.2.dev1/types.yaml
        - plugin_1_4.yaml
      node_templates:
        playbook:
          type: cloudify.nodes.ansible.Executor
          properties: {playbook_path: site.yaml}
    graph:
      nodes:
        playbook: {properties: {playbook_path: site.yaml, debug_level: 2, log_stdout: true}}
    accepts:
      - {id: newer-types, replace: 4.2.dev1, with: 6.4.0}
    rejects:
      - id: from-1_3
        replace: cloudify_dsl_1_4
        with: cloudify_dsl_1_3
        why: the plugin is written for version 1.4, and uses item_type and availability_rules
