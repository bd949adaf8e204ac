# 15.1: the substitution_mappings section. Each template is a substituting one, processed on its own.
spec: tosca-2.0
cases:
  - id: tosca-2.0/substitution/mappings
    title: A service template offers to substitute for a node type
    clauses: [tosca-2.0/15.1/keynames, tosca-2.0/15.1/node-type-required, tosca-2.0/15.1/node-type, tosca-2.0/15.1/node-type-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Service: {}, Part: {}}
      service_template:
        substitution_mappings: {node_type: Service}
        node_templates: {part: {type: Part}}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/15.1/keynames], replace: "node_type: Service", with: "node_type: Service, colour: red",
         why: colour is no keyname}
      - {id: string, clauses: [tosca-2.0/15.1/keynames], replace: "{node_type: Service}", with: Service,
         why: substitution mappings are a map}
      - {id: list, clauses: [tosca-2.0/15.1/keynames], replace: "{node_type: Service}", with: "[{node_type: Service}]",
         why: a template has one set of substitution mappings}
      - {id: node-filter, clauses: [tosca-2.0/15.1/keynames],
         replace: "node_type: Service", with: "node_type: Service, node_filter: {$equal: [1, 1]}",
         deliberate: true, why: the keyname is substitution_filter}
      - {id: no-node-type, clauses: [tosca-2.0/15.1/node-type-required], replace: "{node_type: Service}", with: "{}",
         why: the mappings name no node type}
      - {id: node-type-list, clauses: [tosca-2.0/15.1/node-type], replace: "node_type: Service", with: "node_type: [Service]",
         why: node_type is a string}
      - {id: unknown-node-type, clauses: [tosca-2.0/15.1/node-type-exists], replace: "node_type: Service", with: "node_type: Other",
         why: no node type is called Other}
      - {id: node-template, clauses: [tosca-2.0/15.1/node-type-exists], replace: "node_type: Service", with: "node_type: part",
         why: part is a node template}
      - {id: group-type, clauses: [tosca-2.0/15.1/node-type-exists], replace: "node_type: Service", with: "node_type: Team",
         also: [{replace: "service_template:", with: "group_types: {Team: {}}\nservice_template:"}],
         deliberate: true, after: [tosca-2.0/policies/group-type], why: Team is a group type}
    accepts:
      - {id: unmapped-property, clauses: [tosca-2.0/15.1/node-type],
         replace: "Service: {}", with: "Service: {properties: {size: {type: integer}}}"}
    observes:
      - {id: null-mappings, clauses: [tosca-2.0/6.1/null-section], replace: " {node_type: Service}", with: ""}
      - {id: singular, clauses: [tosca-2.0/15.1/singular-keyname], replace: substitution_mappings, with: substitution_mapping}
      - {id: singular-unknown-type, clauses: [tosca-2.0/15.1/singular-keyname],
         replace: "substitution_mappings: {node_type: Service}", with: "substitution_mapping: {node_type: Other}"}

  - id: tosca-2.0/substitution/imported
    title: The substituted node type may come from a namespace
    clauses: [tosca-2.0/15.1/node-type-exists]
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Service: {}}
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
        - {url: types.yaml, namespace: ops}
      node_types: {Part: {}}
      service_template:
        substitution_mappings: {node_type: "ops:Service"}
        node_templates: {part: {type: Part}}
    rejects:
      - {id: no-prefix, clauses: [tosca-2.0/6.8.4/prefix-required], replace: '"ops:Service"', with: Service, why: Service is only in the namespace ops}

  - id: tosca-2.0/substitution/filter
    title: Substitution mappings have a filter
    clauses: [tosca-2.0/15.1/substitution-filter]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Service: {}, Part: {}}
      service_template:
        substitution_mappings:
          node_type: Service
          substitution_filter: {$equal: [1, 1]}
        node_templates: {part: {type: Part}}
    rejects:
      - {id: list, replace: "{$equal: [1, 1]}", with: "[{$equal: [1, 1]}]", why: a filter is one clause}
      - {id: string, replace: "{$equal: [1, 1]}", with: small, why: a string is no Boolean expression}
      - {id: property-filters, replace: "{$equal: [1, 1]}", with: "{properties: [{size: {equal: 1}}]}",
         also: [{replace: "Service: {}", with: "Service: {properties: {size: {type: integer}}}"}],
         deliberate: true, why: TOSCA 2.0 has no lists of property filters}
      - {id: no-node-type, clauses: [tosca-2.0/15.1/node-type-required], replace: "    node_type: Service\n", with: "",
         why: a filter does not stand in for the node type}
    accepts:
      - {id: unmet, replace: "[1, 1]", with: "[1, 2]"}
    observes:
      - {id: literal, clauses: [tosca-2.0/13.2.1/literal-condition], replace: "{$equal: [1, 1]}", with: "true"}

  - id: tosca-2.0/substitution/valid-alone
    title: A substituting template is valid in its own right
    clauses: [tosca-2.0/15.1/valid-alone]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Service:
          properties: {size: {type: integer}}
        Part:
          properties: {size: {type: integer}}
      service_template:
        inputs:
          size: {type: integer, default: 1}
        substitution_mappings:
          node_type: Service
          properties: {size: size}
        node_templates:
          part: {type: Part, properties: {size: {$get_input: size}}}
    rejects:
      - {id: same-name, replace: ", properties: {size: {$get_input: size}}", with: "",
         why: a mapped input of the same name does not assign the property}
      - {id: same-type, replace: "type: Part, properties: {size: {$get_input: size}}", with: "type: Service",
         why: a node of the substituted type does not take that node's values}
    accepts:
      - {id: literal, replace: "{$get_input: size}", with: "2"}
