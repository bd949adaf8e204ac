spec: cloudify-dsl
values_after: [cloudify-dsl/scaffold/graph/value]
cases:
  - id: cloudify-dsl/node-templates/definition
    title: A node template has a type and properties
    clauses: [cloudify-dsl/node-templates/node_templates, cloudify-dsl/node-templates/keynames,
              cloudify-dsl/node-templates/type-required, cloudify-dsl/node-templates/type-exists,
              cloudify-dsl/node-templates/properties, cloudify-dsl/node-templates/property-exists,
              cloudify-dsl/node-templates/property-required]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Plain: {}, Thing: {properties: {size: {type: integer}}}}
      node_templates:
        plain: {type: Plain}
        thing: {type: Thing, properties: {size: 2}}
    rejects:
      - {id: list, replace: "plain: {type: Plain}\n  thing:", with: "- plain: {type: Plain}\n  - thing:",
         clauses: [cloudify-dsl/node-templates/node_templates], why: node_templates is a list}
      - {id: string, replace: "{type: Plain}", with: Plain, clauses: [cloudify-dsl/node-templates/node_templates],
         why: a template is a string}
      - {id: unknown-key, replace: "{type: Plain}", with: "{type: Plain, colour: red}",
         clauses: [cloudify-dsl/node-templates/keynames], why: a template has no colour}
      - {id: requirements, replace: "{type: Plain}", with: "{type: Plain, requirements: []}",
         clauses: [cloudify-dsl/node-templates/keynames], why: a template has no requirements}
      - {id: no-type, replace: "{type: Plain}", with: "{}", clauses: [cloudify-dsl/node-templates/type-required],
         why: the template has no type}
      - {id: unknown-type, replace: "{type: Plain}", with: "{type: Simple}",
         clauses: [cloudify-dsl/node-templates/type-exists], why: there is no Simple}
      - {id: template-as-type, replace: "{type: Plain}", with: "{type: thing}",
         clauses: [cloudify-dsl/node-templates/type-exists], why: thing is a template}
      - {id: type-list, replace: "{type: Plain}", with: "{type: [Plain]}",
         clauses: [cloudify-dsl/node-templates/type-exists], why: the type is a list}
      - {id: properties-list, replace: "{size: 2}", with: "[{size: 2}]",
         clauses: [cloudify-dsl/node-templates/properties], why: properties is a list}
      - {id: undeclared, replace: "{size: 2}", with: "{size: 2, weight: 3}",
         clauses: [cloudify-dsl/node-templates/property-exists], why: the type has no weight}
      - {id: other-types-property, replace: "{type: Plain}", with: "{type: Plain, properties: {size: 2}}",
         clauses: [cloudify-dsl/node-templates/property-exists], why: size belongs to another type}
      - {id: unassigned, replace: ", properties: {size: 2}", with: "",
         clauses: [cloudify-dsl/node-templates/property-required], why: size has no value}
      - {id: one-unassigned, replace: "{type: integer}", with: "{type: integer}, name: {type: string}",
         clauses: [cloudify-dsl/node-templates/property-required], why: name has no value}
    accepts:
      - {id: optional, replace: "{type: integer}", with: "{type: integer}, name: {type: string, required: false}",
         clauses: [cloudify-dsl/node-templates/property-required]}
      - {id: zero, replace: "{size: 2}", with: "{size: 0}", clauses: [cloudify-dsl/node-templates/property-required],
         graph: {nodes: {thing: {properties: {size: 0}}}}}
    observes:
      - {id: none, replace: "node_templates:\n  plain: {type: Plain}\n  thing: {type: Thing, properties: {size: 2}}\n",
         with: "", clauses: [cloudify-dsl/node-templates/none]}

  - id: cloudify-dsl/node-templates/instances
    title: The deprecated way to count instances
    clauses: [cloudify-dsl/node-templates/instances]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing, instances: {deploy: 2}}}
    graph: {nodes: {thing: [{}, {}]}, node_count: 2}
    rejects:
      - {id: number, replace: "{deploy: 2}", with: "2", why: instances is a number}
      - {id: word, replace: "deploy: 2", with: "deploy: two", why: the count is a word}

  - id: cloudify-dsl/scalable/count
    title: default_instances gives the number of instances
    clauses: [cloudify-dsl/node-templates.scalable/default_instances]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {properties: {size: {default: 7}}}}
      node_templates:
        single: {type: Thing}
        many: {type: Thing, capabilities: {scalable: {properties: {default_instances: 3}}}}
    graph: {nodes: {single: {}, many: [{}, {}, {properties: {size: 7}}]}, node_count: 4}
    rejects:
      - {id: word, replace: "instances: 3", with: "instances: three", why: the count is a word}
      - {id: fraction, replace: "instances: 3", with: "instances: 2.5", why: the count is a fraction}
      - {id: list, replace: "instances: 3", with: "instances: [3]", why: the count is a list}
      - {id: negative, replace: "instances: 3", with: "instances: -2",
         clauses: [cloudify-dsl/node-templates.scalable/within-bounds],
         why: the count is below the default minimum of 0}
      - {id: unknown-property, replace: "instances: 3", with: "instances: 3, step: 1",
         clauses: [cloudify-dsl/node-templates.scalable/keynames], why: scalable has no step}
      - {id: other-capability, replace: "{scalable:", with: "{elastic:",
         clauses: [cloudify-dsl/node-templates/capabilities], why: only scalable is supported}
      - {id: without-properties, replace: "{properties: {default_instances: 3}}", with: "{default_instances: 3}",
         clauses: [cloudify-dsl/node-templates/capabilities], why: the setting is not under properties}
      - {id: capabilities-list, replace: "{scalable: {properties: {default_instances: 3}}}", with: "[scalable]",
         clauses: [cloudify-dsl/node-templates/capabilities], why: capabilities is a list}
      - {id: "1_2", replace: dsl_1_3, with: dsl_1_2, clauses: [cloudify-dsl/node-templates/capabilities-version],
         after: [cloudify-dsl/versioning/line/1_2], why: version 1.2 has no capabilities in a node template}
    accepts:
      - {id: zero, replace: "instances: 3", with: "instances: 0",
         clauses: [cloudify-dsl/node-templates.scalable/default_instances,
         cloudify-dsl/node-templates.scalable/bounds-default], graph: {nodes: {single: {}, many: []}, node_count: 1}}
      - {id: forty, replace: "instances: 3", with: "instances: 40",
         clauses: [cloudify-dsl/node-templates.scalable/default_instances,
         cloudify-dsl/node-templates.scalable/bounds-default], graph: {node_count: 41}}
      - {id: only-a-bound, replace: "default_instances: 3", with: "max_instances: 5",
         clauses: [cloudify-dsl/node-templates.scalable/default_instances-default],
         graph: {nodes: {many: {}}, node_count: 2}}

  - id: cloudify-dsl/scalable/bounds
    title: The count lies within its bounds
    clauses: [cloudify-dsl/node-templates.scalable/min_instances, cloudify-dsl/node-templates.scalable/max_instances,
              cloudify-dsl/node-templates.scalable/within-bounds]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates:
        many:
          type: Thing
          capabilities: {scalable: {properties: {default_instances: 3, min_instances: 2, max_instances: 5}}}
    rejects:
      - {id: min-word, replace: "min_instances: 2", with: "min_instances: two",
         clauses: [cloudify-dsl/node-templates.scalable/min_instances], why: the minimum is a word}
      - {id: min-unbounded, replace: "min_instances: 2", with: "min_instances: UNBOUNDED",
         clauses: [cloudify-dsl/node-templates.scalable/min_instances], why: only the maximum may be unbounded}
      - {id: max-word, replace: "max_instances: 5", with: "max_instances: ENDLESS",
         clauses: [cloudify-dsl/node-templates.scalable/max_instances], why: the maximum is another word}
      - {id: max-fraction, replace: "max_instances: 5", with: "max_instances: 5.5",
         clauses: [cloudify-dsl/node-templates.scalable/max_instances], why: the maximum is a fraction}
      - {id: below, replace: "default_instances: 3", with: "default_instances: 1",
         clauses: [cloudify-dsl/node-templates.scalable/within-bounds], why: the count is below the minimum}
      - {id: above, replace: "default_instances: 3", with: "default_instances: 6",
         clauses: [cloudify-dsl/node-templates.scalable/within-bounds], why: the count is above the maximum}
      - {id: default-below, replace: "default_instances: 3, ", with: "",
         clauses: [cloudify-dsl/node-templates.scalable/within-bounds],
         why: the default count of 1 is below the minimum}
    accepts:
      - {id: at-minimum, replace: "default_instances: 3", with: "default_instances: 2",
         clauses: [cloudify-dsl/node-templates.scalable/within-bounds], graph: {node_count: 2}}
      - {id: at-maximum, replace: "default_instances: 3", with: "default_instances: 5",
         clauses: [cloudify-dsl/node-templates.scalable/within-bounds], graph: {node_count: 5}}
      - {id: unbounded, replace: "max_instances: 5", with: "max_instances: UNBOUNDED",
         clauses: [cloudify-dsl/node-templates.scalable/max_instances], graph: {node_count: 3}}
      - {id: minus-one, replace: "max_instances: 5", with: "max_instances: -1",
         clauses: [cloudify-dsl/node-templates.scalable/max_instances], graph: {node_count: 3}}
