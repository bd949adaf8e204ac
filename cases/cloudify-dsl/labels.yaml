spec: cloudify-dsl
cases:
  - id: cloudify-dsl/labels/deployment
    title: A label has values
    clauses: [cloudify-dsl/labels/labels, cloudify-dsl/labels/values-required, cloudify-dsl/labels/values]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {zone: {default: north}}
      labels:
        tier: {values: [gold, silver]}
      outputs: {result: {value: {get_attribute: [thing, zone]}}}
    rejects:
      - {id: list, replace: "tier:", with: "- tier:", clauses: [cloudify-dsl/labels/labels], why: labels is a list}
      - {id: bare-list, replace: "{values: [gold, silver]}", with: "[gold, silver]",
         clauses: [cloudify-dsl/labels/labels], why: the label is a list}
      - {id: unknown-key, replace: "silver]}", with: "silver], colour: red}", clauses: [cloudify-dsl/labels/labels],
         why: a label has no colour}
      - {id: no-values, replace: "{values: [gold, silver]}", with: "{}", clauses: [cloudify-dsl/labels/values-required],
         why: values is missing}
      - {id: string, replace: "[gold, silver]", with: gold, clauses: [cloudify-dsl/labels/values],
         why: values is a string}
      - {id: item-list, replace: silver, with: "[silver]", clauses: [cloudify-dsl/labels/values],
         why: a value is a list}
      - {id: item-map, replace: silver, with: "{metal: silver}", clauses: [cloudify-dsl/labels/values],
         decided_by: labels, why: a value is a map and no function}
      - {id: get_attribute, replace: silver, with: "{get_attribute: [thing, zone]}",
         clauses: [cloudify-dsl/labels/no-get_attribute], why: a label uses get_attribute}
    accepts:
      - {id: get_input, replace: silver, with: "{get_input: zone}", clauses: [cloudify-dsl/labels/values]}
      - {id: concat, replace: silver, with: "{concat: [far-, {get_input: zone}]}",
         clauses: [cloudify-dsl/labels/values]}
      - {id: capital-key, replace: tier, with: Tier, clauses: [cloudify-dsl/labels/labels]}

  - id: cloudify-dsl/labels/blueprint
    title: A blueprint label has values
    clauses: [cloudify-dsl/blueprint-labels/blueprint_labels, cloudify-dsl/blueprint-labels/values-required,
              cloudify-dsl/blueprint-labels/values]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      blueprint_labels:
        tier: {values: [gold, silver]}
    rejects:
      - {id: list, replace: "tier:", with: "- tier:", clauses: [cloudify-dsl/blueprint-labels/blueprint_labels],
         why: blueprint_labels is a list}
      - {id: bare-list, replace: "{values: [gold, silver]}", with: "[gold, silver]",
         clauses: [cloudify-dsl/blueprint-labels/blueprint_labels], why: the label is a list}
      - {id: unknown-key, replace: "silver]}", with: "silver], colour: red}",
         clauses: [cloudify-dsl/blueprint-labels/blueprint_labels], why: a label has no colour}
      - {id: no-values, replace: "{values: [gold, silver]}", with: "{}",
         clauses: [cloudify-dsl/blueprint-labels/values-required], why: values is missing}
      - {id: string, replace: "[gold, silver]", with: gold, clauses: [cloudify-dsl/blueprint-labels/values],
         why: values is a string}
      - {id: item-list, replace: silver, with: "[silver]", clauses: [cloudify-dsl/blueprint-labels/values],
         why: a value is a list}
      - {id: item-map, replace: silver, with: "{metal: silver}", clauses: [cloudify-dsl/blueprint-labels/values],
         why: a value is a map and no function}
    accepts:
      - {id: beside-labels, replace: "blueprint_labels:", with: "labels: {tier: {values: [bronze]}}\nblueprint_labels:",
         clauses: [cloudify-dsl/blueprint-labels/blueprint_labels]}

  - id: cloudify-dsl/labels/blueprint-function
    title: A blueprint label comes from an input
    clauses: [cloudify-dsl/blueprint-labels/function-value]
    decided_by: blueprint-labels
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {zone: {default: north}}
      blueprint_labels: {zone: {values: [{get_input: zone}]}}
      outputs: {result: {value: {get_attribute: [thing, zone]}}}
    rejects:
      - {id: get_attribute, replace: "{get_input: zone}", with: "{get_attribute: [thing, zone]}",
         why: a label uses get_attribute}
