# 15.2: property mappings.
spec: tosca-2.0
cases:
  - id: tosca-2.0/substitution/property
    title: A property of the substituted node is mapped to an input
    clauses:
      - tosca-2.0/15.1/properties
      - tosca-2.0/15.2/property-exists
      - tosca-2.0/15.2/input
      - tosca-2.0/15.2/input-exists
      - tosca-2.0/15.2/type-compatible
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Service:
          properties: {size: {type: integer}}
        Part: {}
      service_template:
        inputs:
          amount: {type: integer, default: 1}
        substitution_mappings:
          node_type: Service
          properties: {size: amount}
        node_templates: {part: {type: Part}}
    rejects:
      - {id: list, clauses: [tosca-2.0/15.1/properties], replace: "{size: amount}", with: "[{size: amount}]", why: properties is a map}
      - {id: string, clauses: [tosca-2.0/15.1/properties], replace: "{size: amount}", with: size, why: properties is a map}
      - {id: unknown-property, clauses: [tosca-2.0/15.2/property-exists], replace: "{size: amount}", with: "{weight: amount}",
         why: Service has no property weight}
      - {id: property-of-part, clauses: [tosca-2.0/15.2/property-exists], replace: "{size: amount}", with: "{weight: amount}",
         also: [{replace: "Part: {}", with: "Part: {properties: {weight: {type: integer, default: 1}}}"}],
         why: "weight is a property of Part, not of Service"}
      - {id: property-of-derived-type, clauses: [tosca-2.0/15.2/property-exists], replace: "{size: amount}", with: "{weight: amount}",
         also: [{replace: "Part: {}", with: "Part: {}\n  Shop: {derived_from: Service, properties: {weight: {type: integer}}}"}],
         deliberate: true, after: [tosca-2.0/substitution/property/inherited], why: "weight is a property of Shop, not of Service"}
      - {id: attribute, clauses: [tosca-2.0/15.2/property-exists], replace: "properties: {size: {type", with: "attributes: {size: {type",
         deliberate: true, after: [tosca-2.0/substitution/attribute], why: size is an attribute}
      - {id: input-list, clauses: [tosca-2.0/15.2/input], replace: "size: amount", with: "size: [amount]",
         why: "a mapping is an input's name, not a list"}
      - {id: input-map, clauses: [tosca-2.0/15.2/input], replace: "size: amount", with: "size: {mapping: [amount]}",
         deliberate: true, why: TOSCA 2.0 has no long form of a mapping}
      - {id: unknown-input, clauses: [tosca-2.0/15.2/input-exists], replace: "size: amount", with: "size: volume",
         why: no input is called volume}
      - {id: node-template, clauses: [tosca-2.0/15.2/input-exists], replace: "size: amount", with: "size: part",
         why: part is a node template}
      - {id: output, clauses: [tosca-2.0/15.2/input-exists], replace: "size: amount", with: "size: total",
         also: [{replace: "  node_templates:", with: "  outputs: {total: {type: integer, value: 1}}\n  node_templates:"}],
         deliberate: true, after: [tosca-2.0/substitution/attribute], why: total is an output}
      - {id: string-input, clauses: [tosca-2.0/15.2/type-compatible],
         replace: "type: integer, default: 1", with: "type: string, default: one", why: the property is an integer}
      - {id: float-property, clauses: [tosca-2.0/15.2/type-compatible], replace: "{size: {type: integer}}", with: "{size: {type: float}}",
         why: the input is an integer}
      - {id: list-input, clauses: [tosca-2.0/15.2/type-compatible],
         replace: "type: integer, default: 1", with: "type: list, entry_schema: {type: integer}, default: [1]",
         deliberate: true, after: [tosca-2.0/substitution/property-types], why: the property is one integer}
    accepts:
      - {id: inherited, clauses: [tosca-2.0/15.2/property-exists], replace: "Part: {}", with: "Part: {}\n  Shop: {derived_from: Service}",
         also: [{replace: "node_type: Service", with: "node_type: Shop"}]}
    observes:
      - {id: derived-property, clauses: [tosca-2.0/15.2/derived-type], replace: "{size: {type: integer}}", with: "{size: {type: Size}}",
         also: [{replace: "node_types:", with: "data_types: {Size: {derived_from: integer}}\nnode_types:"}]}
      - {id: derived-input, clauses: [tosca-2.0/15.2/derived-type], replace: "type: integer, default", with: "type: Size, default",
         also: [{replace: "node_types:", with: "data_types: {Size: {derived_from: integer}}\nnode_types:"}]}

  - id: tosca-2.0/substitution/property-types
    title: A mapped property and its input agree in complex and collection types
    clauses: [tosca-2.0/15.2/type-compatible]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Point:
          properties: {x: {type: integer}}
        Label:
          properties: {text: {type: string}}
      node_types:
        Service:
          properties:
            origin: {type: Point}
            ports: {type: list, entry_schema: {type: integer}}
        Part: {}
      service_template:
        inputs:
          start: {type: Point, default: {x: 0}}
          numbers: {type: list, entry_schema: {type: integer}, default: [80]}
        substitution_mappings:
          node_type: Service
          properties: {origin: start, ports: numbers}
        node_templates: {part: {type: Part}}
    rejects:
      - {id: other-data-type, replace: "origin: {type: Point}", with: "origin: {type: Label}", why: a Label is no Point}
      - {id: other-entries, replace: "{type: integer}, default: [80]", with: "{type: string}, default: [http]",
         why: the property is a list of integers}
      - {id: map-for-list, replace: "ports: {type: list", with: "ports: {type: map", why: the input is a list}

  - id: tosca-2.0/substitution/required-input
    title: A required input with no default is mapped
    clauses: [tosca-2.0/15.2/required-input-mapped]
    validate_only: true
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Service:
          properties: {size: {type: integer}}
        Part: {}
      service_template:
        inputs:
          amount: {type: integer}
          spare: {type: integer, default: 1}
        substitution_mappings:
          node_type: Service
          properties: {size: amount}
        node_templates: {part: {type: Part}}
    rejects:
      - {id: default-removed, replace: ", default: 1", with: "", why: nothing gives spare a value}
      - {id: other-input-mapped, replace: "size: amount", with: "size: spare", why: nothing gives amount a value}
      - {id: no-mappings, replace: "    properties: {size: amount}\n", with: "", why: nothing gives amount a value}
      - {id: same-name, replace: "    properties: {size: amount}\n", with: "", also: [{replace: "amount: {type", with: "size: {type"}],
         why: a property is not mapped to an input by its name alone}
    accepts:
      - {id: optional, replace: "default: 1", with: "required: false"}
    observes:
      - {id: optional-property, clauses: [tosca-2.0/15.2/optional-property],
         replace: "{size: {type: integer}}", with: "{size: {type: integer, required: false}}"}

  - id: tosca-2.0/substitution/capability-property
    title: A property of a capability is mapped to an input
    clauses:
      - tosca-2.0/15.2/key
      - tosca-2.0/15.2/capability-exists
      - tosca-2.0/15.2/property-exists
      - tosca-2.0/15.2/input-exists
      - tosca-2.0/15.2/type-compatible
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Port:
          properties: {speed: {type: integer}}
      node_types:
        Service:
          properties: {size: {type: integer}}
          capabilities: {port: {type: Port}}
        Part:
          capabilities: {socket: {type: Port}}
      service_template:
        inputs:
          amount: {type: integer, default: 1}
        substitution_mappings:
          node_type: Service
          properties:
            [CAPABILITY, port, speed]: amount
          capabilities: {port: [part, socket]}
        node_templates:
          part: {type: Part, capabilities: {socket: {properties: {speed: 1}}}}
    rejects:
      - {id: no-keyword, clauses: [tosca-2.0/15.2/key], replace: "[CAPABILITY, port, speed]", with: "[port, speed]",
         why: the list starts with CAPABILITY or RELATIONSHIP}
      - {id: lower-case, clauses: [tosca-2.0/15.2/key], replace: CAPABILITY, with: capability, why: the keyword is in capitals}
      - {id: too-short, clauses: [tosca-2.0/15.2/key], replace: "[CAPABILITY, port, speed]", with: "[CAPABILITY, port]",
         why: the key names no property}
      - {id: index, clauses: [tosca-2.0/15.2/key], replace: "port, speed]", with: "port, 0, speed]", why: only a relationship has an index}
      - {id: unknown-capability, clauses: [tosca-2.0/15.2/capability-exists], replace: "CAPABILITY, port", with: "CAPABILITY, outlet",
         why: Service has no capability outlet}
      - {id: capability-of-part, clauses: [tosca-2.0/15.2/capability-exists], replace: "CAPABILITY, port", with: "CAPABILITY, socket",
         why: socket is a capability of Part}
      - {id: capability-type, clauses: [tosca-2.0/15.2/capability-exists], replace: "CAPABILITY, port", with: "CAPABILITY, Port",
         why: Port is a capability type}
      - {id: unknown-property, clauses: [tosca-2.0/15.2/property-exists], replace: "port, speed]", with: "port, width]",
         why: Port has no property width}
      - {id: property-of-node, clauses: [tosca-2.0/15.2/property-exists], replace: "port, speed]", with: "port, size]",
         why: size is a property of the node}
      - {id: without-its-capability, clauses: [tosca-2.0/15.2/property-exists], replace: "[CAPABILITY, port, speed]", with: speed,
         why: speed is a property of the capability}
      - {id: unknown-input, clauses: [tosca-2.0/15.2/input-exists], replace: "]: amount", with: "]: volume", why: no input is called volume}
      - {id: other-type, clauses: [tosca-2.0/15.2/type-compatible],
         replace: "type: integer, default: 1", with: "type: string, default: one", why: the property is an integer}

  - id: tosca-2.0/substitution/relationship-property
    title: A property of a relationship is mapped to an input
    clauses:
      - tosca-2.0/15.2/key
      - tosca-2.0/15.2/requirement-exists
      - tosca-2.0/15.2/index
      - tosca-2.0/15.2/property-exists
      - tosca-2.0/15.2/type-compatible
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Port: {}}
      relationship_types:
        Link:
          properties: {speed: {type: integer}}
      node_types:
        Service:
          properties: {size: {type: integer}}
          requirements:
            - peer: {capability: Port, relationship: Link, count_range: [2, 2]}
        Part: {}
      service_template:
        inputs:
          amount: {type: integer, default: 1}
        substitution_mappings:
          node_type: Service
          properties:
            [RELATIONSHIP, peer, 0, speed]: amount
        node_templates: {part: {type: Part}}
    rejects:
      - {id: too-short, clauses: [tosca-2.0/15.2/key], replace: "peer, 0, speed]", with: "peer]", why: the key names no property}
      - {id: other-keyword, clauses: [tosca-2.0/15.2/key], replace: RELATIONSHIP, with: REQUIREMENT,
         why: the list starts with CAPABILITY or RELATIONSHIP}
      - {id: unknown-requirement, clauses: [tosca-2.0/15.2/requirement-exists], replace: "RELATIONSHIP, peer", with: "RELATIONSHIP, host",
         why: Service has no requirement host}
      - {id: relationship-type, clauses: [tosca-2.0/15.2/requirement-exists], replace: "RELATIONSHIP, peer", with: "RELATIONSHIP, Link",
         why: Link is a relationship type}
      - {id: negative-index, clauses: [tosca-2.0/15.2/index], replace: "peer, 0", with: "peer, -1", why: the first index is 0}
      - {id: fractional-index, clauses: [tosca-2.0/15.2/index], replace: "peer, 0", with: "peer, 0.5", why: an index is an integer}
      - {id: word-index, clauses: [tosca-2.0/15.2/index], replace: "peer, 0", with: "peer, FIRST",
         why: ALL is the only word that is an index}
      - {id: unknown-property, clauses: [tosca-2.0/15.2/property-exists], replace: "0, speed]", with: "0, width]",
         why: Link has no property width}
      - {id: property-of-node, clauses: [tosca-2.0/15.2/property-exists], replace: "0, speed]", with: "0, size]",
         why: size is a property of the node}
      - {id: other-type, clauses: [tosca-2.0/15.2/type-compatible],
         replace: "type: integer, default: 1", with: "type: string, default: one", why: the property is an integer}
    accepts:
      - {id: second, clauses: [tosca-2.0/15.2/index], replace: "peer, 0", with: "peer, 1"}
      - {id: no-index, clauses: [tosca-2.0/15.2/key], replace: "peer, 0,", with: "peer,"}
    observes:
      - {id: beyond-range, clauses: [tosca-2.0/15.2/index-range], replace: "peer, 0", with: "peer, 2"}

  - id: tosca-2.0/substitution/all-relationships-property
    title: A property of all relationships is mapped to a list
    clauses: [tosca-2.0/15.2/all-is-list, tosca-2.0/15.2/type-compatible]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Port: {}}
      relationship_types:
        Link:
          properties: {speed: {type: integer}}
      node_types:
        Service:
          requirements:
            - peer: {capability: Port, relationship: Link, count_range: [2, 2]}
        Part: {}
      service_template:
        inputs:
          speeds: {type: list, entry_schema: {type: integer}, default: [1]}
        substitution_mappings:
          node_type: Service
          properties:
            [RELATIONSHIP, peer, ALL, speed]: speeds
        node_templates: {part: {type: Part}}
    rejects:
      - {id: single-input, clauses: [tosca-2.0/15.2/all-is-list],
         replace: "type: list, entry_schema: {type: integer}, default: [1]", with: "type: integer, default: 1", why: ALL gives a list}
      - {id: other-entries, clauses: [tosca-2.0/15.2/all-is-list],
         replace: "{type: integer}, default: [1]", with: "{type: string}, default: [one]", why: ALL gives a list of integers}
      - {id: one-index, clauses: [tosca-2.0/15.2/type-compatible], replace: ALL, with: "0", why: one relationship gives one integer}
