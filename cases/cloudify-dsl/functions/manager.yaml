# These functions read from a manager, so only their arguments are checked.
spec: cloudify-dsl
cases:
  - id: cloudify-dsl/get_secret/name
    title: get_secret names a secret
    clauses: [cloudify-dsl/functions.get_secret/arguments]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      outputs: {result: {value: {get_secret: token}}}
    rejects:
      - {id: map, replace: token, with: "{name: token}", why: the argument is a map and no function}
      - {id: empty, replace: token, with: "[]", why: no secret is named}
    accepts:
      - {id: path, replace: token, with: "[account, keys, 0]"}
      - {id: computed, replace: token, with: "{concat: [north-, token]}"}

  - id: cloudify-dsl/get_capability/name
    title: get_capability names a deployment and a capability
    clauses: [cloudify-dsl/functions.get_capability/arguments]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      outputs: {result: {value: {get_capability: [north, address]}}}
    rejects:
      - {id: string, replace: "[north, address]", with: north, why: the argument is a string}
      - {id: deployment-only, replace: "[north, address]", with: "[north]", why: no capability is named}
      - {id: map, replace: "[north, address]", with: "{north: address}", why: the argument is a map}
      - {id: nested-list, replace: address, with: "[address]", why: the capability's name is a list}
    accepts:
      - {id: path, replace: address, with: "address, ports, 0"}
      - {id: computed, replace: north, with: "{get_secret: site}"}

  - id: cloudify-dsl/get_environment_capability/name
    title: get_environment_capability names a capability
    clauses: [cloudify-dsl/functions.get_environment_capability/arguments]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      outputs: {result: {value: {get_environment_capability: address}}}
    rejects:
      - {id: map, replace: address, with: "{name: address}", why: the argument is a map and no function}
      - {id: empty, replace: address, with: "[]", why: no capability is named}
    accepts:
      - {id: path, replace: address, with: "[address, ports, 0]"}

  - id: cloudify-dsl/get_label/key
    title: get_label names a key and an index
    clauses: [cloudify-dsl/functions.get_label/arguments]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      labels: {tier: {values: [gold]}}
      outputs: {result: {value: {get_label: [tier, 0]}}}
    rejects:
      - {id: three, replace: "[tier, 0]", with: "[tier, 0, 1]", why: there is a third argument}
      - {id: index-word, replace: "[tier, 0]", with: "[tier, first]", why: the index is a word}
      - {id: map, replace: "[tier, 0]", with: "{tier: 0}", why: the argument is a map}
    accepts:
      - {id: key-only, replace: "[tier, 0]", with: tier}

  - id: cloudify-dsl/get_sys/fact
    title: get_sys names an entity and one of its facts
    clauses: [cloudify-dsl/functions.get_sys/arguments]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      outputs: {result: {value: {get_sys: [deployment, id]}}}
    rejects:
      - {id: string, replace: "[deployment, id]", with: deployment, why: the argument is a string}
      - {id: entity-only, replace: "[deployment, id]", with: "[deployment]", why: no fact is named}
      - {id: unknown-entity, replace: deployment, with: planet, why: there is no such entity}
      - {id: unknown-fact, replace: "id]", with: "colour]", why: a deployment has no colour}
      - {id: other-entitys-fact, replace: "deployment, id", with: "tenant, owner", why: a tenant has no owner}
    accepts:
      - {id: owner, replace: "id]", with: "owner]"}
      - {id: blueprint, replace: "id]", with: "blueprint]"}
      - {id: tenant, replace: "deployment, id", with: "tenant, name"}
