# 8.4: requirement definitions.
spec: tosca-2.0
values_after: [tosca-2.0/requirements/one-target/value]
cases:
  - id: tosca-2.0/requirements/definition
    title: A requirement definition has only its own keynames, and a name of its own
    clauses: [tosca-2.0/8.4/keynames, tosca-2.0/8.4/name-unique]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Client:
          requirements:
          - reads: {capability: Service, relationship: Uses}
          - writes: {relationship: Uses, capability: Service}
          - calls: {capability: Service, relationship: Uses}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/8.4/keynames], replace: "reads: {", with: "reads: {summary: Input., ", why: summary is not a keyname of a requirement definition}
      - {id: count, clauses: [tosca-2.0/8.4/keynames], replace: "reads: {", with: "reads: {count: 1, ", deliberate: true, after: [tosca-2.0/requirements/count], why: count belongs to the assignment}
      - {id: optional, clauses: [tosca-2.0/8.4/keynames], replace: "reads: {", with: "reads: {optional: true, ", deliberate: true, after: [tosca-2.0/requirements/optional], why: optional belongs to the assignment}
      - {id: list, clauses: [tosca-2.0/8.4/keynames], replace: "{relationship: Uses, capability: Service}", with: "[Service, Uses]", why: the definition is a list}
      - {id: repeated-name, clauses: [tosca-2.0/8.4/name-unique], replace: "writes:", with: "reads:", why: reads is defined twice}
      - {id: repeated-name-apart, clauses: [tosca-2.0/8.4/name-unique], replace: "calls:", with: "reads:", why: reads is defined twice}
    observes:
      - {id: no-relationship, clauses: [tosca-2.0/8.4/relationship-required], replace: "{relationship: Uses, ", with: "{"}
      - {id: short-form, clauses: [tosca-2.0/8.4/short-form], replace: "{relationship: Uses, capability: Service}", with: Service}
      - {id: capability-not-valid, clauses: [tosca-2.0/8.4/relationship-compatible], replace: "{Uses: {}}", with: "{Uses: {valid_capability_types: [Storage]}}", also: [{replace: "{Service: {}}", with: "{Service: {}, Storage: {}}"}]}
      - {id: source-not-valid, clauses: [tosca-2.0/8.4/relationship-compatible], replace: "{Service: {}}", with: "{Service: {valid_source_node_types: [Agent]}}", also: [{replace: "  Client:", with: "  Agent: {}\n  Client:"}]}
      - {id: occurrences, clauses: [tosca-2.0/8.2/occurrences], replace: "reads: {", with: "reads: {occurrences: [0, 1], "}

  - id: tosca-2.0/requirements/definition-capability
    title: A requirement definition names a capability type
    clauses: [tosca-2.0/8.4/capability-required, tosca-2.0/8.4/capability, tosca-2.0/8.4/capability-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {front: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
    rejects:
      - {id: missing, clauses: [tosca-2.0/8.4/capability-required], replace: "capability: Service, ", with: "", why: the definition has no capability}
      - {id: list, clauses: [tosca-2.0/8.4/capability], replace: "capability: Service", with: "capability: [Service]", why: the capability is a list}
      - {id: map, clauses: [tosca-2.0/8.4/capability], replace: "capability: Service", with: "capability: {type: Service}", deliberate: true, after: [tosca-2.0/requirements/capability], why: the capability is a map}
      - {id: unknown, clauses: [tosca-2.0/8.4/capability-exists], replace: "capability: Service", with: "capability: Queue", why: no type is called Queue}
      - {id: node-type, clauses: [tosca-2.0/8.4/capability-exists], replace: "capability: Service", with: "capability: Server", why: Server is a node type}
      - {id: name-without-node, clauses: [tosca-2.0/8.4/capability-exists], replace: "capability: Service", with: "capability: front", why: a capability is named only beside its node type}

  - id: tosca-2.0/requirements/definition-node
    title: A requirement definition's node is a node type that has the capability
    clauses: [tosca-2.0/8.4/node, tosca-2.0/8.4/node-exists, tosca-2.0/8.4/node-has-capability]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Feature: {}
        Service: {derived_from: Feature}
        Web: {derived_from: Service}
        Storage: {}
      relationship_types: {Uses: {}}
      node_types:
        Machine: {}
        Server: {derived_from: Machine, capabilities: {front: Service}}
        Mirror: {derived_from: Server}
        Client:
          requirements:
          - uses: {capability: Service, node: Server, relationship: Uses}
    rejects:
      - {id: list, clauses: [tosca-2.0/8.4/node], replace: "node: Server", with: "node: [Server]", why: the node is a list}
      - {id: index, clauses: [tosca-2.0/8.4/node], replace: "node: Server", with: "node: [Server, 0]", why: only an assignment takes an index}
      - {id: unknown, clauses: [tosca-2.0/8.4/node-exists], replace: "node: Server", with: "node: Disk", why: no type is called Disk}
      - {id: capability-type, clauses: [tosca-2.0/8.4/node-exists], replace: "node: Server", with: "node: Service", why: Service is a capability type}
      - {id: no-capabilities, clauses: [tosca-2.0/8.4/node-has-capability], replace: "node: Server", with: "node: Machine", why: only types derived from Machine have a Service}
      - {id: other-capability, clauses: [tosca-2.0/8.4/node-has-capability], replace: "capability: Service", with: "capability: Storage", why: Server has no Storage}
      - {id: wider-capability, clauses: [tosca-2.0/8.4/node-has-capability], replace: "capability: Service", with: "capability: Web", why: the capability of Server is a Service but not a Web}
      - {id: node-without-capability, clauses: [tosca-2.0/8.4/capability-required], replace: "capability: Service, ", with: "", why: a node does not stand in for the capability}
    accepts:
      - {id: inherited-capability, clauses: [tosca-2.0/8.4/node-has-capability], replace: "node: Server", with: "node: Mirror"}
      - {id: derived-capability, clauses: [tosca-2.0/8.4/node-has-capability], replace: "capability: Service", with: "capability: Feature"}
      - {id: own-type, clauses: [tosca-2.0/8.4/node-exists], replace: "node: Server", with: "node: Client", also: [{replace: "  Client:", with: "  Client:\n    capabilities: {peer: Service}"}]}

  - id: tosca-2.0/requirements/definition-capability-name
    title: Beside a node type, a definition may name one of its capabilities
    clauses: [tosca-2.0/8.4/capability-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {front: Service}}
        Mirror: {derived_from: Server, capabilities: {back: Service}}
        Client:
          requirements:
          - uses: {capability: front, node: Server, relationship: Uses}
    rejects:
      - {id: unknown, replace: "capability: front", with: "capability: side", why: Server has no capability side}
      - {id: of-derived-type, replace: "capability: front", with: "capability: back", why: only Mirror has the capability back}
    accepts:
      - {id: inherited, replace: "node: Server", with: "node: Mirror"}

  - id: tosca-2.0/requirements/relationship-definition
    title: A relationship definition names its type and has only its own keynames
    clauses: [tosca-2.0/8.4/relationship-keynames, tosca-2.0/8.4/relationship-type-required, tosca-2.0/8.4/relationship-type, tosca-2.0/8.4/relationship-type-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Client:
          requirements:
          - reads: {capability: Service, relationship: Uses}
          - writes: {capability: Service, relationship: {type: Uses}}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/8.4/relationship-keynames], replace: "{type: Uses}", with: "{type: Uses, summary: Output.}", why: summary is not a keyname of a relationship definition}
      - {id: list, clauses: [tosca-2.0/8.4/relationship-keynames], replace: "{type: Uses}", with: "[Uses]", why: the relationship is a list}
      - {id: no-type, clauses: [tosca-2.0/8.4/relationship-type-required], replace: "{type: Uses}", with: "{description: Output.}", deliberate: true, after: [tosca-2.0/file/description/relationship], why: the relationship has no type}
      - {id: type-list, clauses: [tosca-2.0/8.4/relationship-type], replace: "{type: Uses}", with: "{type: [Uses]}", why: the type is a list}
      - {id: unknown-type, clauses: [tosca-2.0/8.4/relationship-type-exists], replace: "{type: Uses}", with: "{type: Owns}", why: no type is called Owns}
      - {id: unknown-short-form, clauses: [tosca-2.0/8.4/relationship-type-exists], replace: "relationship: Uses", with: "relationship: Owns", why: no type is called Owns}
      - {id: capability-type, clauses: [tosca-2.0/8.4/relationship-type-exists], replace: "relationship: Uses", with: "relationship: Service", why: Service is a capability type}

  - id: tosca-2.0/requirements/definition-types-only
    title: A requirement definition names types, not templates
    clauses: [tosca-2.0/8.4/node-exists, tosca-2.0/8.4/relationship-type-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, node: Server, relationship: Uses}
      service_template:
        node_templates: {host: {type: Server}}
        relationship_templates: {link: {type: Uses}}
    rejects:
      - {id: node-template, clauses: [tosca-2.0/8.4/node-exists], replace: "node: Server", with: "node: host", why: host is a node template}
      - {id: relationship-template, clauses: [tosca-2.0/8.4/relationship-type-exists], replace: "relationship: Uses", with: "relationship: link", why: link is a relationship template}

  - id: tosca-2.0/requirements/relationship-properties
    title: A relationship definition refines properties of its type, and adds none
    clauses: [tosca-2.0/8.4/relationship-properties, tosca-2.0/8.4/relationship-properties-exist]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types:
        Uses: {properties: {weight: {type: integer}}}
        Calls: {derived_from: Uses}
      node_types:
        Client:
          requirements:
          - uses:
              capability: Service
              relationship: {type: Uses, properties: {weight: {type: integer, default: 2}}}
    rejects:
      - {id: list, clauses: [tosca-2.0/8.4/relationship-properties], replace: "{weight: {type: integer, default: 2}}", with: "[{weight: {type: integer, default: 2}}]", why: properties is a list}
      - {id: added, clauses: [tosca-2.0/8.4/relationship-properties-exist], replace: "weight: {type: integer, default", with: "delay: {type: integer, default", why: the type has no property delay}
      - {id: other-type, clauses: [tosca-2.0/9.4/type-refined], replace: "integer, default: 2", with: "string, default: heavy", why: string does not derive from integer}
    accepts:
      - {id: inherited, clauses: [tosca-2.0/8.4/relationship-properties-exist], replace: "type: Uses", with: "type: Calls"}

  - id: tosca-2.0/requirements/relationship-refined-values
    title: A relationship definition's refinement holds for its own requirement alone
    clauses: [tosca-2.0/8.4/relationship-properties-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types:
        Uses: {properties: {weight: {type: integer, default: 1}}}
        Calls: {derived_from: Uses}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - reads: {capability: Service, relationship: {type: Uses, properties: {weight: {default: 5}}}}
          - writes: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{reads: server}, {writes: server}]}
    graph:
      nodes: {client: {relationships: [{requirement: reads, properties: {weight: 5}}, {requirement: writes, properties: {weight: 1}}]}}
    accepts:
      - id: fixed
        after: [tosca-2.0/property-refinement/default/fixed]
        replace: "{default: 5}"
        with: "{value: 6}"
        graph:
          nodes: {client: {relationships: [{requirement: reads, properties: {weight: 6}}, {requirement: writes, properties: {weight: 1}}]}}
      - id: assigned-over-default
        replace: "{reads: server}"
        with: "{reads: {node: server, relationship: {properties: {weight: 7}}}}"
        graph:
          nodes: {client: {relationships: [{requirement: reads, properties: {weight: 7}}, {requirement: writes, properties: {weight: 1}}]}}
    observes:
      - id: derived-type
        clauses: [tosca-2.0/8.4.1/relationship-refinements-kept]
        replace: "{reads: server}, {writes: server}]}"
        with: "{reads: {node: server, relationship: Calls}}]}\n  outputs:\n    weight: {type: integer, value: {$get_property: [client, RELATIONSHIP, reads, 0, weight]}}"
        record: [weight]
      - id: template
        clauses: [tosca-2.0/8.4.1/relationship-refinements-kept]
        replace: "{reads: server}, {writes: server}]}"
        with: "{reads: {node: server, relationship: link}}]}\n  relationship_templates: {link: {type: Uses}}\n  outputs:\n    weight: {type: integer, value: {$get_property: [client, RELATIONSHIP, reads, 0, weight]}}"
        record: [weight]

  - id: tosca-2.0/requirements/relationship-attributes
    title: A relationship definition refines attributes of its type, and adds none
    clauses: [tosca-2.0/8.4/relationship-attributes, tosca-2.0/8.4/relationship-attributes-exist]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types:
        Uses: {attributes: {load: {type: integer}}}
      node_types:
        Client:
          requirements:
          - uses:
              capability: Service
              relationship: {type: Uses, attributes: {load: {description: Calls., type: integer}}}
    rejects:
      - {id: list, clauses: [tosca-2.0/8.4/relationship-attributes], replace: "{load: {description: Calls., type: integer}}", with: "[{load: {type: integer}}]", why: attributes is a list}
      - {id: added, clauses: [tosca-2.0/8.4/relationship-attributes-exist], replace: "load: {description", with: "heat: {description", why: the type has no attribute heat}

  - id: tosca-2.0/requirements/relationship-interfaces
    title: A relationship definition refines interfaces of its type, and adds none
    clauses: [tosca-2.0/8.4/relationship-interfaces, tosca-2.0/8.4/relationship-interfaces-exist]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      interface_types: {Admin: {}}
      relationship_types:
        Uses: {interfaces: {admin: {type: Admin}}}
      node_types:
        Client:
          requirements:
          - uses:
              capability: Service
              relationship:
                type: Uses
                interfaces: {admin: {inputs: {level: {type: integer}}, type: Admin}}
    rejects:
      - {id: list, clauses: [tosca-2.0/8.4/relationship-interfaces], replace: "{admin: {inputs: {level: {type: integer}}, type: Admin}}", with: "[{admin: {type: Admin}}]", why: interfaces is a list}
      - {id: added, clauses: [tosca-2.0/8.4/relationship-interfaces-exist], replace: "admin: {inputs", with: "audit: {inputs", why: the type has no interface audit}

  - id: tosca-2.0/requirements/count-range
    title: A count range is two integers, or an integer and UNBOUNDED
    clauses: [tosca-2.0/8.4/count-range]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses, count_range: [1, 3]}
    rejects:
      - {id: number, replace: "[1, 3]", with: "3", why: the range is not a list}
      - {id: bare-unbounded, replace: "[1, 3]", with: UNBOUNDED, why: the range is not a list}
      - {id: map, replace: "[1, 3]", with: "{min: 1, max: 3}", why: the range is a map}
      - {id: one-entry, replace: "[1, 3]", with: "[1]", why: the range has one entry}
      - {id: three-entries, replace: "[1, 3]", with: "[1, 2, 3]", why: the range has three entries}
      - {id: fractional-lower, replace: "[1, 3]", with: "[0.5, 3]", why: the lower bound is not an integer}
      - {id: fractional-upper, replace: "[1, 3]", with: "[1, 2.5]", why: the upper bound is not an integer}
      - {id: quoted, replace: "[1, 3]", with: '["1", 3]', why: the lower bound is a string}
      - {id: lower-case, replace: "[1, 3]", with: "[1, unbounded]", why: UNBOUNDED is in capitals}
    accepts:
      - {id: unbounded, replace: "[1, 3]", with: "[1, UNBOUNDED]"}
      - {id: equal, replace: "[1, 3]", with: "[2, 2]"}
      - {id: zero, replace: "[1, 3]", with: "[0, 0]"}
    observes:
      - {id: reversed, clauses: [tosca-2.0/8.4/count-range-bounds], replace: "[1, 3]", with: "[3, 1]"}
      - {id: negative, clauses: [tosca-2.0/8.4/count-range-bounds], replace: "[1, 3]", with: "[-1, 3]"}
      - {id: unbounded-lower, clauses: [tosca-2.0/8.4/count-range-bounds], replace: "[1, 3]", with: "[UNBOUNDED, UNBOUNDED]"}
