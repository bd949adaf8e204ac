spec: cloudify-dsl
cases:
  - id: cloudify-dsl/workflows/short
    title: A workflow is mapped to a plugin's method
    clauses: [cloudify-dsl/workflows/workflows, cloudify-dsl/workflows/mapping]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      workflows:
        tidy: tool.flows.tidy
    rejects:
      - {id: list, replace: "tidy:", with: "- tidy:", clauses: [cloudify-dsl/workflows/workflows],
         why: workflows is a list}
      - {id: workflow-list, replace: tool.flows.tidy, with: "[tool.flows.tidy]",
         clauses: [cloudify-dsl/workflows/workflows], why: the workflow is a list}
      - {id: unknown-plugin, replace: tool.flows, with: other.flows, clauses: [cloudify-dsl/workflows/mapping],
         why: there is no such plugin or script}
    observes:
      - {id: mapping-alone, replace: tool.flows.tidy, with: "{mapping: tool.flows.tidy}",
         clauses: [cloudify-dsl/workflows/mapping-alone]}

  - id: cloudify-dsl/workflows/script
    title: A workflow is mapped to a script
    clauses: [cloudify-dsl/workflows/mapping]
    base: cloudify-dsl/built-in-types/imported
    after: [cloudify-dsl/built-in-types/imported]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [cloudify/types/types.yaml]
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      workflows: {tidy: flows/tidy.py}
    files: {flows/tidy.py: "pass\n"}
    rejects:
      - {id: absent, replace: tidy.py, with: sweep.py, why: there is no such script}

  - id: cloudify-dsl/workflows/parameters
    title: A workflow has parameters
    clauses: [cloudify-dsl/workflows/keynames, cloudify-dsl/workflows/mapping-required,
              cloudify-dsl/workflows.parameters/parameters, cloudify-dsl/workflows.parameters/keynames,
              cloudify-dsl/workflows.parameters/description, cloudify-dsl/workflows.parameters/type-exists,
              cloudify-dsl/workflows.parameters/default-type]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      workflows:
        tidy:
          mapping: tool.flows.tidy
          parameters:
            depth: {description: How deep, type: integer, default: 2}
    rejects:
      - {id: unknown-key, replace: "    parameters:", with: "    steps: []\n    parameters:",
         clauses: [cloudify-dsl/workflows/keynames], why: a workflow has no steps}
      - {id: no-mapping, replace: "    mapping: tool.flows.tidy\n", with: "",
         clauses: [cloudify-dsl/workflows/mapping-required], why: the mapping is missing}
      - {id: mapping-list, replace: tool.flows.tidy, with: "[tool.flows.tidy]",
         clauses: [cloudify-dsl/workflows/mapping], why: the mapping is a list}
      - {id: unknown-plugin, replace: tool.flows, with: other.flows, clauses: [cloudify-dsl/workflows/mapping],
         why: there is no such plugin or script}
      - {id: list, replace: "depth:", with: "- depth:", clauses: [cloudify-dsl/workflows.parameters/parameters],
         why: parameters is a list}
      - {id: bare-value, replace: "{description: How deep, type: integer, default: 2}", with: "2",
         clauses: [cloudify-dsl/workflows.parameters/parameters], why: the definition is a number}
      - {id: parameter-key, replace: "2}", with: "2, unit: cm}", clauses: [cloudify-dsl/workflows.parameters/keynames],
         why: a parameter has no unit}
      - {id: description-list, replace: How deep, with: "[How deep]",
         clauses: [cloudify-dsl/workflows.parameters/description], why: the description is a list}
      - {id: unknown-type, replace: integer, with: number, clauses: [cloudify-dsl/workflows.parameters/type-exists],
         why: there is no type number}
      - {id: wrong-default, replace: "default: 2", with: "default: deep",
         clauses: [cloudify-dsl/workflows.parameters/default-type], why: the default is no integer}
    accepts:
      - {id: mandatory, replace: ", default: 2", with: "", clauses: [cloudify-dsl/workflows.parameters/parameters]}
      - {id: untyped, replace: "type: integer, default: 2", with: "default: {a: [1]}",
         clauses: [cloudify-dsl/workflows.parameters/default-type]}
      - {id: data-type, replace: "integer, default: 2}",
         with: "Span, default: {low: 1}}\ndata_types: {Span: {properties: {low: {type: integer}}}}",
         clauses: [cloudify-dsl/workflows.parameters/type-exists, cloudify-dsl/workflows.parameters/default-type]}

  - id: cloudify-dsl/workflows/items
    title: A list parameter has an item type
    clauses: [cloudify-dsl/workflows.parameters/item_type-list, cloudify-dsl/workflows.parameters/type-exists]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      workflows:
        tidy: {mapping: tool.flows.tidy, parameters: {depths: {type: list, item_type: integer}}}
    rejects:
      - {id: on-integer, replace: "type: list", with: "type: integer",
         clauses: [cloudify-dsl/workflows.parameters/item_type-list], why: an integer has no item_type}
      - {id: on-dict, replace: "type: list", with: "type: dict",
         clauses: [cloudify-dsl/workflows.parameters/item_type-list], why: a dict has no item_type}
      - {id: unknown-type, replace: integer, with: number, clauses: [cloudify-dsl/workflows.parameters/type-exists],
         why: there is no type number}
    accepts:
      - {id: node-instances, replace: integer, with: node_instance,
         clauses: [cloudify-dsl/workflows.parameters/type-exists]}

  - id: cloudify-dsl/workflows/objects
    title: A parameter names an object of the deployment
    clauses: [cloudify-dsl/workflows.parameters/object-default, cloudify-dsl/workflows.parameters/type-exists]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      workflows:
        tidy: {mapping: tool.flows.tidy, parameters: {which: {type: node_id}, depth: {default: 1}}}
    rejects:
      - {id: default, replace: node_id, with: "node_id, default: thing",
         clauses: [cloudify-dsl/workflows.parameters/object-default], decided_by: workflows.parameters,
         why: this type has no default}
      - {id: secret-default, replace: node_id, with: "secret_key, default: token",
         clauses: [cloudify-dsl/workflows.parameters/object-default],
         after: [cloudify-dsl/workflows/objects/secret_key], decided_by: workflows.parameters,
         why: this type has no default}
    accepts:
      - {id: secret_key, replace: node_id, with: secret_key, clauses: [cloudify-dsl/workflows.parameters/type-exists]}
      - {id: capability_value, replace: node_id, with: capability_value,
         clauses: [cloudify-dsl/workflows.parameters/constraints]}
      - {id: node_instance, replace: node_id, with: node_instance,
         clauses: [cloudify-dsl/workflows.parameters/constraints]}

  - id: cloudify-dsl/workflows/constraints
    title: A parameter has constraints
    clauses: [cloudify-dsl/workflows.parameters/constraints]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      workflows:
        tidy: {mapping: tool.flows.tidy, parameters: {depth: {type: integer, constraints: [{less_than: 9}]}}}
    rejects:
      - {id: string, replace: "[{less_than: 9}]", with: small, why: constraints is a string}
      - {id: unknown-operator, replace: less_than, with: under, why: there is no such operator}
    accepts:
      - {id: name_pattern, replace: "integer, constraints: [{less_than: 9}]",
         with: "node_id, constraints: [{name_pattern: {ends_with: ing}}]"}

  - id: cloudify-dsl/workflows/available
    title: A workflow is switched off
    clauses: [cloudify-dsl/workflows.availability/keynames, cloudify-dsl/workflows.availability/available]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      workflows:
        tidy:
          mapping: tool.flows.tidy
          parameters: {depth: {default: 1}}
          availability_rules: {available: false}
    rejects:
      - {id: list, replace: "{available: false}", with: "[{available: false}]",
         clauses: [cloudify-dsl/workflows.availability/keynames], why: the rules are a list}
      - {id: boolean, replace: "{available: false}", with: "false",
         clauses: [cloudify-dsl/workflows.availability/keynames], why: the rules are a Boolean}
      - {id: unknown-rule, replace: "available:", with: "weekends:",
         clauses: [cloudify-dsl/workflows.availability/keynames], why: there is no such rule}
      - {id: word, replace: "available: false", with: "available: never",
         clauses: [cloudify-dsl/workflows.availability/available], why: available is a word}
    accepts:
      - {id: switched-on, replace: "available: false", with: "available: true",
         clauses: [cloudify-dsl/workflows.availability/available]}
      - {id: all-rules, replace: "available: false",
         with: "available: true, node_instances_active: [all], node_types_required: [Thing]",
         clauses: [cloudify-dsl/workflows.availability/keynames]}
      - {id: "1_5", replace: dsl_1_4, with: dsl_1_5, clauses: [cloudify-dsl/workflows.availability/keynames]}

  - id: cloudify-dsl/workflows/active
    title: A workflow depends on how many instances are active
    clauses: [cloudify-dsl/workflows.availability/node_instances_active]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      workflows:
        tidy:
          mapping: tool.flows.tidy
          parameters: {depth: {default: 1}}
          availability_rules: {node_instances_active: [partial]}
    rejects:
      - {id: string, replace: "[partial]", with: partial, why: the rule is a string}
      - {id: unknown, replace: "[partial]", with: "[most]", why: there is no such state}
      - {id: second-unknown, replace: "[partial]", with: "[partial, most]", why: the second state is unknown}
    accepts:
      - {id: two, replace: "[partial]", with: "[none, all]"}

  - id: cloudify-dsl/workflows/types-required
    title: A workflow depends on the types of the nodes
    clauses: [cloudify-dsl/workflows.availability/node_types_required]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      workflows:
        tidy:
          mapping: tool.flows.tidy
          parameters: {depth: {default: 1}}
          availability_rules: {node_types_required: [Thing]}
    rejects:
      - {id: string, replace: "[Thing]", with: Thing, why: the rule is a string}
      - {id: item-map, replace: "[Thing]", with: "[{name: Thing}]", why: an item is a map}
    accepts:
      - {id: unused-type, replace: "[Thing]", with: "[Spare, Thing]",
         also: [{replace: "{Thing: {}}", with: "{Thing: {}, Spare: {}}"}]}
