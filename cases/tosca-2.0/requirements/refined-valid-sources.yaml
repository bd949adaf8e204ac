# The valid sources of a capability whose type a derived node type has narrowed.
spec: tosca-2.0
cases:
  - id: tosca-2.0/requirements/narrowed-type-sources
    title: A narrower capability type brings its valid sources, beside those of the parent's definition
    clauses: [tosca-2.0/8.1/valid-source-node-types-enforced]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {}
        Private: {derived_from: Service, valid_source_node_types: [Staff]}
      relationship_types: {Uses: {}}
      node_types:
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
        Staff: {derived_from: Client}
        Guest: {derived_from: Client}
        Server:
          capabilities:
            service: {type: Service, valid_source_node_types: [Staff, Guest]}
        Vault:
          derived_from: Server
          capabilities:
            service: {type: Private}
      service_template:
        node_templates:
          vault: {type: Vault}
          client: {type: Staff, requirements: [{uses: vault}]}
    rejects:
      - {id: only-in-parent-list, replace: "type: Staff,", with: "type: Guest,", why: "the parent's definition lists Guest, but the type Private does not"}
