# Cloudify's own manager blueprint, unmodified. docs/own-templates.md says what belongs in ../blueprints.
spec: cloudify-dsl
cases:
  - id: cloudify-dsl/example/manager
    title: The manager blueprint gives its nodes and reports its addresses
    directory: ../blueprints/manager-blueprint
    entry: simple-manager-blueprint.yaml
    mirrors: {"http://www.getcloudify.org/spec": ../blueprints/spec}
    inputs: {public_ip: 203.0.113.7, private_ip: 192.0.2.7, ssh_user: operator, ssh_key_filename: keys/manager.pem}
    outputs: {manager_ip: 203.0.113.7, private_ip: 192.0.2.7}
    graph:
      nodes:
        manager_host: {properties: {ip: 192.0.2.7}, relationships: []}
        manager_ip_setter:  # This node template is in an imported file.
          relationships:
            - {type: cloudify.relationships.contained_in, target: manager_host}
            - {type: cloudify.relationships.depends_on, target: manager_configuration}
      node_count: 20
      relationship_count: 84
    rejects:
      - id: no-public-ip
        inputs: {private_ip: 192.0.2.7, ssh_user: operator, ssh_key_filename: keys/manager.pem}
        why: public_ip has no default
