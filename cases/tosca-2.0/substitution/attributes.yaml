# 15.3: attribute mappings.
spec: tosca-2.0
cases:
  - id: tosca-2.0/substitution/attribute
    title: An output is mapped to an attribute of the substituted node
    clauses:
      - tosca-2.0/15.1/attributes
      - tosca-2.0/15.3/attribute-exists
      - tosca-2.0/15.3/output
      - tosca-2.0/15.3/output-exists
      - tosca-2.0/15.3/type-compatible
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Service:
          attributes: {load: {type: integer}}
        Part: {}
      service_template:
        substitution_mappings:
          node_type: Service
          attributes: {load: total}
        node_templates: {part: {type: Part}}
        outputs:
          total: {type: integer, value: 1}
    rejects:
      - {id: list, clauses: [tosca-2.0/15.1/attributes], replace: "{load: total}", with: "[{load: total}]", why: attributes is a map}
      - {id: string, clauses: [tosca-2.0/15.1/attributes], replace: "{load: total}", with: load, why: attributes is a map}
      - {id: unknown-attribute, clauses: [tosca-2.0/15.3/attribute-exists], replace: "{load: total}", with: "{heat: total}",
         why: Service has no attribute heat}
      - {id: attribute-of-part, clauses: [tosca-2.0/15.3/attribute-exists], replace: "{load: total}", with: "{heat: total}",
         also: [{replace: "Part: {}", with: "Part: {attributes: {heat: {type: integer}}}"}],
         why: "heat is an attribute of Part, not of Service"}
      - {id: output-list, clauses: [tosca-2.0/15.3/output], replace: "load: total", with: "load: [total]",
         why: "a mapping is an output's name, not a list"}
      - {id: node-attribute, clauses: [tosca-2.0/15.3/output], replace: "load: total", with: "load: [part, heat]",
         also: [{replace: "Part: {}", with: "Part: {attributes: {heat: {type: integer}}}"}],
         why: "a mapping names an output, not an attribute of a node"}
      - {id: unknown-output, clauses: [tosca-2.0/15.3/output-exists], replace: "load: total", with: "load: sum",
         why: no output is called sum}
      - {id: no-outputs, clauses: [tosca-2.0/15.3/output-exists], replace: "  outputs:\n    total: {type: integer, value: 1}\n", with: "",
         why: the template has no outputs}
      - {id: input, clauses: [tosca-2.0/15.3/output-exists], replace: "load: total", with: "load: amount",
         also: [{replace: "  outputs:", with: "  inputs: {amount: {type: integer, default: 1}}\n  outputs:"}],
         deliberate: true, after: [tosca-2.0/substitution/property], why: amount is an input}
      - {id: string-output, clauses: [tosca-2.0/15.3/type-compatible], replace: "type: integer, value: 1", with: "type: string, value: one",
         why: the attribute is an integer}
      - {id: float-output, clauses: [tosca-2.0/15.3/type-compatible], replace: "type: integer, value: 1", with: "type: float, value: 1.5",
         why: the attribute is an integer}
      - {id: list-output, clauses: [tosca-2.0/15.3/type-compatible],
         replace: "type: integer, value: 1", with: "type: list, entry_schema: {type: integer}, value: [1]",
         deliberate: true, after: [tosca-2.0/substitution/property-types], why: the attribute is one integer}
    accepts:
      - {id: inherited, clauses: [tosca-2.0/15.3/attribute-exists], replace: "Part: {}", with: "Part: {}\n  Shop: {derived_from: Service}",
         also: [{replace: "node_type: Service", with: "node_type: Shop"}]}
      - {id: untyped-output, clauses: [tosca-2.0/15.3/type-compatible], replace: "type: integer, value: 1", with: "value: 1"}
      - {id: output-twice, clauses: [tosca-2.0/15.3/output-exists],
         replace: "{load: {type: integer}}", with: "{load: {type: integer}, peak: {type: integer}}",
         also: [{replace: "load: total", with: "load: total, peak: total"}]}
      - {id: unmapped-output, clauses: [tosca-2.0/15.3/output-exists],
         replace: "value: 1}", with: "value: 1}\n    spare: {type: string, value: one}"}
    observes:
      - {id: derived-output, clauses: [tosca-2.0/15.3/derived-type], replace: "type: integer, value", with: "type: Load, value",
         also: [{replace: "node_types:", with: "data_types: {Load: {derived_from: integer}}\nnode_types:"}]}
      - {id: derived-attribute, clauses: [tosca-2.0/15.3/derived-type], replace: "{load: {type: integer}}", with: "{load: {type: Load}}",
         also: [{replace: "node_types:", with: "data_types: {Load: {derived_from: integer}}\nnode_types:"}]}
      - {id: reflected, clauses: [tosca-2.0/15.3/reflected-property], replace: "attributes: {load: {type", with: "properties: {load: {type"}

  - id: tosca-2.0/substitution/capability-attribute
    title: An output is mapped to an attribute of a capability
    clauses:
      - tosca-2.0/15.3/key
      - tosca-2.0/15.3/capability-exists
      - tosca-2.0/15.3/attribute-exists
      - tosca-2.0/15.3/output-exists
      - tosca-2.0/15.3/type-compatible
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Port:
          attributes: {rate: {type: integer}}
      node_types:
        Service:
          attributes: {load: {type: integer}}
          capabilities: {port: {type: Port}}
        Part:
          capabilities: {socket: {type: Port}}
      service_template:
        substitution_mappings:
          node_type: Service
          attributes:
            [CAPABILITY, port, rate]: total
          capabilities: {port: [part, socket]}
        node_templates: {part: {type: Part}}
        outputs:
          total: {type: integer, value: 1}
    rejects:
      - {id: no-keyword, clauses: [tosca-2.0/15.3/key], replace: "[CAPABILITY, port, rate]", with: "[port, rate]",
         why: the list starts with CAPABILITY or RELATIONSHIP}
      - {id: too-short, clauses: [tosca-2.0/15.3/key], replace: "[CAPABILITY, port, rate]", with: "[CAPABILITY, port]",
         why: the key names no attribute}
      - {id: index, clauses: [tosca-2.0/15.3/key], replace: "port, rate]", with: "port, 0, rate]", why: only a relationship has an index}
      - {id: unknown-capability, clauses: [tosca-2.0/15.3/capability-exists], replace: "CAPABILITY, port", with: "CAPABILITY, outlet",
         why: Service has no capability outlet}
      - {id: capability-of-part, clauses: [tosca-2.0/15.3/capability-exists], replace: "CAPABILITY, port", with: "CAPABILITY, socket",
         why: socket is a capability of Part}
      - {id: unknown-attribute, clauses: [tosca-2.0/15.3/attribute-exists], replace: "port, rate]", with: "port, heat]",
         why: Port has no attribute heat}
      - {id: attribute-of-node, clauses: [tosca-2.0/15.3/attribute-exists], replace: "port, rate]", with: "port, load]",
         why: load is an attribute of the node}
      - {id: unknown-output, clauses: [tosca-2.0/15.3/output-exists], replace: "]: total", with: "]: sum", why: no output is called sum}
      - {id: other-type, clauses: [tosca-2.0/15.3/type-compatible], replace: "type: integer, value: 1", with: "type: string, value: one",
         why: the attribute is an integer}

  - id: tosca-2.0/substitution/relationship-attribute
    title: An output is mapped to an attribute of a relationship
    clauses:
      - tosca-2.0/15.3/key
      - tosca-2.0/15.3/requirement-exists
      - tosca-2.0/15.3/index
      - tosca-2.0/15.3/attribute-exists
      - tosca-2.0/15.3/type-compatible
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Port: {}}
      relationship_types:
        Link:
          attributes: {rate: {type: integer}}
      node_types:
        Service:
          attributes: {load: {type: integer}}
          requirements:
            - peer: {capability: Port, relationship: Link, count_range: [2, 2]}
        Part: {}
      service_template:
        substitution_mappings:
          node_type: Service
          attributes:
            [RELATIONSHIP, peer, 0, rate]: total
        node_templates: {part: {type: Part}}
        outputs:
          total: {type: integer, value: 1}
    rejects:
      - {id: too-short, clauses: [tosca-2.0/15.3/key], replace: "peer, 0, rate]", with: "peer]", why: the key names no attribute}
      - {id: other-keyword, clauses: [tosca-2.0/15.3/key], replace: RELATIONSHIP, with: REQUIREMENT,
         why: the list starts with CAPABILITY or RELATIONSHIP}
      - {id: unknown-requirement, clauses: [tosca-2.0/15.3/requirement-exists], replace: "RELATIONSHIP, peer", with: "RELATIONSHIP, host",
         why: Service has no requirement host}
      - {id: negative-index, clauses: [tosca-2.0/15.3/index], replace: "peer, 0", with: "peer, -1", why: the first index is 0}
      - {id: word-index, clauses: [tosca-2.0/15.3/index], replace: "peer, 0", with: "peer, FIRST",
         why: ALL is the only word that is an index}
      - {id: unknown-attribute, clauses: [tosca-2.0/15.3/attribute-exists], replace: "0, rate]", with: "0, heat]",
         why: Link has no attribute heat}
      - {id: attribute-of-node, clauses: [tosca-2.0/15.3/attribute-exists], replace: "0, rate]", with: "0, load]",
         why: load is an attribute of the node}
      - {id: other-type, clauses: [tosca-2.0/15.3/type-compatible], replace: "type: integer, value: 1", with: "type: string, value: one",
         why: the attribute is an integer}
    accepts:
      - {id: second, clauses: [tosca-2.0/15.3/index], replace: "peer, 0", with: "peer, 1"}
      - {id: no-index, clauses: [tosca-2.0/15.3/key], replace: "peer, 0,", with: "peer,"}

  - id: tosca-2.0/substitution/all-relationships-attribute
    title: A list is mapped to an attribute of all relationships
    clauses: [tosca-2.0/15.3/all-is-list, tosca-2.0/15.3/type-compatible]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Port: {}}
      relationship_types:
        Link:
          attributes: {rate: {type: integer}}
      node_types:
        Service:
          requirements:
            - peer: {capability: Port, relationship: Link, count_range: [2, 2]}
        Part: {}
      service_template:
        substitution_mappings:
          node_type: Service
          attributes:
            [RELATIONSHIP, peer, ALL, rate]: rates
        node_templates: {part: {type: Part}}
        outputs:
          rates: {type: list, entry_schema: {type: integer}, value: [1, 2]}
    rejects:
      - {id: single-output, clauses: [tosca-2.0/15.3/all-is-list],
         replace: "type: list, entry_schema: {type: integer}, value: [1, 2]", with: "type: integer, value: 1", why: ALL takes a list}
      - {id: other-entries, clauses: [tosca-2.0/15.3/all-is-list],
         replace: "{type: integer}, value: [1, 2]", with: "{type: string}, value: [one, two]", why: ALL takes a list of integers}
      - {id: one-index, clauses: [tosca-2.0/15.3/type-compatible], replace: ALL, with: "0", why: one relationship takes one integer}
