# 8.2.1: a derived node type refines a capability.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/graph/value]
cases:
  - id: tosca-2.0/requirements/capability-type-refined
    title: A refined capability keeps its type or narrows it
    clauses: [tosca-2.0/8.2.1/type-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Feature: {}
        Service: {derived_from: Feature}
        Web: {derived_from: Service}
        Secure: {derived_from: Web}
        Mail: {derived_from: Service}
        Storage: {}
      node_types:
        Base: {capabilities: {service: {type: Service}}}
        Plain: {derived_from: Base}
        Server: {derived_from: Base, capabilities: {service: {type: Web}}}
    rejects:
      - {id: unrelated, replace: "type: Web", with: "type: Storage", why: Storage does not derive from Service}
      - {id: ancestor, replace: "type: Web", with: "type: Feature", why: Feature is the parent of Service}
      - {id: short-form, replace: "{type: Web}", with: Storage, why: Storage does not derive from Service}
      - {id: past-parent, replace: "Base, capabilities: {service: {type: Web}}", with: "Plain, capabilities: {service: {type: Storage}}", why: the parent inherits the capability as a Service}
      - {id: sibling-of-narrowed, replace: "Plain: {derived_from: Base}", with: "Plain: {derived_from: Server, capabilities: {service: {type: Mail}}}", why: the parent has narrowed the capability to Web}
    accepts:
      - {id: same, replace: "type: Web", with: "type: Service"}
      - {id: derived-twice, replace: "type: Web", with: "type: Secure"}
      - {id: derived-short-form, replace: "{type: Web}", with: Web}

  - id: tosca-2.0/requirements/capability-narrowed
    title: A narrowed capability has the properties of its new type, and fits what asks for it
    clauses: [tosca-2.0/8.2.1/type-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {properties: {port: {type: integer, default: 80}}}
        Web: {derived_from: Service, properties: {path: {type: string, default: home}}}
      relationship_types: {Uses: {}}
      node_types:
        Base: {capabilities: {service: Service}}
        Server: {derived_from: Base, capabilities: {service: {type: Web}}}
        Client:
          requirements:
          - uses: {capability: Web, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{uses: server}]}
    graph:
      nodes:
        server: {capabilities: {service: {port: 80, path: home}}}
        client: {relationships: [{requirement: uses, target: server, capability: service}]}
    accepts:
      - id: refines-new-property
        replace: "{type: Web}"
        with: "{type: Web, properties: {path: {default: shop}}}"
        graph: {nodes: {server: {capabilities: {service: {port: 80, path: shop}}}}}

  - id: tosca-2.0/requirements/capability-type-inherited
    title: A capability refinement need not repeat its type
    clauses: [tosca-2.0/8.2.1/type-inherited]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service:
          properties:
            port: {type: integer, default: 80}
            path: {type: string, default: home}
      node_types:
        Base: {capabilities: {service: {type: Service}}}
        Server:
          derived_from: Base
          capabilities:
            service: {properties: {port: {type: integer, default: 443}}}
      service_template:
        node_templates:
          base: {type: Base}
          server: {type: Server}
    graph:
      nodes:
        base: {capabilities: {service: {port: 80}}}
        server: {capabilities: {service: {port: 443, path: home}}}
    rejects:
      - {id: new-name, clauses: [tosca-2.0/8.2/type-required], replace: "service: {properties: {port: {type: integer, default: 443}}}", with: "spare: {description: A spare.}", deliberate: true, after: [tosca-2.0/requirements/capability], why: "spare refines nothing, and has no type"}
      - {id: new-property, clauses: [tosca-2.0/8.2/properties-exist], replace: "{port: {type: integer, default: 443", with: "{speed: {type: integer, default: 443", why: the inherited type has no property speed}
    accepts:
      - id: description-only
        replace: "{properties: {port: {type: integer, default: 443}}}"
        with: "{description: The front.}"
        graph: {nodes: {server: {capabilities: {service: {port: 80, path: home}}}}}
      - id: over-parent-default
        replace: "{type: Service}"
        with: "{type: Service, properties: {port: {default: 81}}}"
        graph: {nodes: {base: {capabilities: {service: {port: 81}}}, server: {capabilities: {service: {port: 443}}}}}
    observes:
      - id: parent-default
        clauses: [tosca-2.0/8.2.1/parent-refinements]
        replace: "{type: Service}"
        with: "{type: Service, properties: {path: {default: shop}}}"
        also: [{replace: "  node_templates:", with: "  outputs:\n    path: {type: string, value: {$get_property: [server, CAPABILITY, service, path]}}\n  node_templates:"}]
        record: [path]
      - {id: parent-fixed-value, clauses: [tosca-2.0/8.2.1/parent-refinements], replace: "{type: Service}", with: "{type: Service, properties: {port: {value: 81}}}"}
