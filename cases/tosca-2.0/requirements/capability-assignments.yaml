# 8.3: capability assignments.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/graph/value]
cases:
  - id: tosca-2.0/requirements/capability-assignment
    title: A capability assignment names a defined capability and has only its own keynames
    clauses: [tosca-2.0/8.3/keynames, tosca-2.0/8.3/definition-exists, tosca-2.0/8.3/properties]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {properties: {port: {type: integer, required: false}}}
      node_types:
        Server: {capabilities: {service: Service}}
      service_template:
        node_templates:
          server:
            type: Server
            capabilities:
              service: {properties: {port: 80}}
    rejects:
      - {id: bare-property, clauses: [tosca-2.0/8.3/keynames], replace: "{properties: {port: 80}}", with: "{port: 80}", why: a property is assigned under properties}
      - {id: type, clauses: [tosca-2.0/8.3/keynames], replace: "{properties: {port: 80}}", with: "{type: Service, properties: {port: 80}}", why: type belongs to the definition}
      - {id: string, clauses: [tosca-2.0/8.3/keynames], replace: "{properties: {port: 80}}", with: Service, why: an assignment has no short form}
      - {id: list, clauses: [tosca-2.0/8.3/keynames], replace: "{properties: {port: 80}}", with: "[{properties: {port: 80}}]", why: an assignment is a map}
      - {id: undefined, clauses: [tosca-2.0/8.3/definition-exists], replace: "service: {properties", with: "console: {properties", why: the node type has no capability console}
      - {id: named-by-type, clauses: [tosca-2.0/8.3/definition-exists], replace: "service: {properties", with: "Service: {properties", why: Service is the capability's type and not its name}
      - {id: properties-list, clauses: [tosca-2.0/8.3/properties], replace: "{port: 80}", with: "[{port: 80}]", why: properties is a list}
      - {id: undefined-property, clauses: [tosca-2.0/9.5/property-exists], replace: "{port: 80}", with: "{speed: 80}", why: the capability has no property speed}
    observes:
      - {id: occurrences, clauses: [tosca-2.0/8.2/occurrences], replace: "{port: 80}", with: "{port: 80}, occurrences: 2"}

  - id: tosca-2.0/requirements/capability-assignment-attributes
    title: A capability assignment's attributes are a map of the capability's attributes
    clauses: [tosca-2.0/8.3/attributes]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {attributes: {load: {type: integer}}}
      node_types:
        Server: {capabilities: {service: Service}}
      service_template:
        node_templates:
          server: {type: Server, capabilities: {service: {attributes: {load: 3}}}}
    rejects:
      - {id: list, replace: "{load: 3}", with: "[{load: 3}]", why: attributes is a list}
      - {id: undefined, clauses: [tosca-2.0/9.7/attribute-exists], replace: "{load: 3}", with: "{heat: 3}", why: the capability has no attribute heat}

  - id: tosca-2.0/requirements/capability-values
    title: Assigned values belong to one capability of one node
    clauses: [tosca-2.0/8.3/assigned-values]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {properties: {port: {type: integer, default: 80}}}
      node_types:
        Server:
          properties: {port: {type: integer, default: 22}}
          capabilities: {front: Service, back: Service}
      service_template:
        node_templates:
          s1: {type: Server, capabilities: {front: {properties: {port: 81}}}}
          s2: {type: Server, capabilities: {back: {properties: {port: 82}}}}
    graph:
      nodes:
        s1: {properties: {port: 22}, capabilities: {front: {port: 81}, back: {port: 80}}}
        s2: {properties: {port: 22}, capabilities: {front: {port: 80}, back: {port: 82}}}
    accepts:
      - id: from-input
        replace: "{port: 82}}}}"
        with: "{port: {$get_input: port}}}}}\n  inputs: {port: {type: integer}}"
        inputs: {port: 83}
        graph: {nodes: {s2: {capabilities: {back: {port: 83}}}}}

  - id: tosca-2.0/requirements/capability-required-property
    title: A capability's required property needs a value even with no assignment
    clauses: [tosca-2.0/9.5/required]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {properties: {port: {type: integer}}}
      node_types:
        Server: {capabilities: {front: Service, back: Service}}
      service_template:
        node_templates:
          server:
            type: Server
            capabilities: {front: {properties: {port: 80}}, back: {properties: {port: 81}}}
    rejects:
      - {id: unassigned, replace: ", back: {properties: {port: 81}}", with: "", why: the port of back has no value}

  - id: tosca-2.0/requirements/capability-directives
    title: A capability's directives are a list of internal and external
    clauses: [tosca-2.0/8.3/directives, tosca-2.0/8.3/directive-values]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      node_types:
        Server: {capabilities: {service: Service}}
      service_template:
        node_templates:
          server: {type: Server, capabilities: {service: {directives: [internal]}}}
    rejects:
      - {id: string, clauses: [tosca-2.0/8.3/directives], replace: "[internal]", with: internal, why: directives is a string}
      - {id: nested-list, clauses: [tosca-2.0/8.3/directives], replace: "[internal]", with: "[internal, [external]]", why: an entry is a list}
      - {id: unknown, clauses: [tosca-2.0/8.3/directive-values], replace: "[internal]", with: "[internal, local]", why: local is not a directive}
      - {id: of-node, clauses: [tosca-2.0/8.3/directive-values], replace: "[internal]", with: "[select]", why: select is a directive of node templates}
    accepts:
      - {id: external, clauses: [tosca-2.0/8.3/directive-values], replace: "[internal]", with: "[external]"}

  - id: tosca-2.0/requirements/capability-scope
    title: A capability that is only external serves no node of its own service
    clauses: [tosca-2.0/8.3/directive-internal]
    after: [tosca-2.0/requirements/capability-directives, tosca-2.0/requirements/dangling]
    values_after: [tosca-2.0/requirements/dangling/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          s1: {type: Server, capabilities: {service: {directives: [external]}}}
          s2: {type: Server, capabilities: {service: {directives: [internal]}}}
          s3: {type: Server, capabilities: {service: {directives: [external]}}}
          client: {type: Client, requirements: [{uses: {directives: [internal]}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}
    rejects:
      - {id: all-external, replace: "{service: {directives: [internal]", with: "{service: {directives: [external]", why: no capability takes a relationship from within the service}
      - {id: named, replace: "{uses: {directives: [internal]}}", with: "{uses: s1}", why: the named target takes no relationship from within the service}
    accepts:
      - {id: internal-second, replace: "{service: {directives: [internal]", with: "{service: {directives: [external, internal]", graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}}
