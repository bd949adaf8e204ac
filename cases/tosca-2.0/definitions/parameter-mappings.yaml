# Mapping an output to an attribute, in a definition (9.8) and in an assignment (9.10).
spec: tosca-2.0
cases:
  - id: tosca-2.0/parameter-mapping/definition
    title: An output definition maps to an attribute
    clauses: [tosca-2.0/9.8/mapping, tosca-2.0/9.8/value-or-mapping, tosca-2.0/9.10/attribute-exists, tosca-2.0/9.10/type-compatible]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Control:
          operations:
            start:
              inputs: {port: {type: integer, value: 80}}
      node_types:
        Thing:
          attributes:
            address: {type: string}
            load: {type: integer}
          interfaces:
            control:
              type: Control
              operations:
                start:
                  outputs:
                    found: {type: string, mapping: [SELF, address]}
      service_template:
        node_templates: {thing: {type: Thing}}
    rejects:
      - {id: string, clauses: [tosca-2.0/9.8/mapping], replace: "[SELF, address]", with: address, why: a mapping is a list}
      - {id: map, clauses: [tosca-2.0/9.8/mapping], replace: "[SELF, address]", with: "{SELF: address}", why: a mapping is a list}
      - {id: with-value, clauses: [tosca-2.0/9.8/value-or-mapping], replace: "mapping:", with: "value: local, mapping:", why: value and mapping exclude each other}
      - {id: unknown-attribute, clauses: [tosca-2.0/9.10/attribute-exists], replace: "SELF, address", with: "SELF, name", why: Thing has no name}
      - {id: other-type, clauses: [tosca-2.0/9.10/type-compatible], replace: "SELF, address", with: "SELF, load", why: a string does not fit an integer attribute}
    accepts:
      - {id: untyped, clauses: [tosca-2.0/9.8/type-optional], replace: "type: string, mapping", with: mapping}
    observes:
      - {id: on-an-input, clauses: [tosca-2.0/9.8/mapping-outgoing], replace: "            outputs:", with: "            inputs:"}
      - {id: value-on-an-output, clauses: [tosca-2.0/9.8/value-incoming], replace: "mapping: [SELF, address]", with: "value: local"}
      - {id: also-assigned, clauses: [tosca-2.0/9.7/assigned-and-mapped], replace: "{type: Thing}", with: "{type: Thing, attributes: {address: local}}"}

  - id: tosca-2.0/parameter-mapping/short-form
    title: An output definition may be just its mapping
    clauses: [tosca-2.0/9.10/attribute-exists]
    base: tosca-2.0/parameter-mapping/definition
    replace: "{type: string, mapping: [SELF, address]}"
    with: "[SELF, address]"
    rejects:
      - {id: unknown-attribute, replace: "SELF, address", with: "SELF, name", why: Thing has no name}

  - id: tosca-2.0/parameter-mapping/defined-part
    title: An output definition maps to a part of its own type
    clauses: [tosca-2.0/9.10/type-compatible]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Address: {properties: {host: {type: string}, port: {type: integer}}}
      interface_types:
        Control: {operations: {start: {outputs: {found: {type: string}}}}}
      node_types:
        Thing:
          attributes: {peer: {type: Address}}
          interfaces:
            control:
              type: Control
              operations:
                start: {outputs: {found: {type: string, mapping: [SELF, peer, host]}}}
    rejects:
      - {id: other-type, replace: "peer, host", with: "peer, port", why: a string does not fit an integer}
      - {id: whole, replace: "peer, host", with: peer, why: a string does not fit an Address}

  - id: tosca-2.0/parameter-mapping/final
    title: A mapped output is neither refined nor mapped again
    clauses: [tosca-2.0/9.8/mapping-final, tosca-2.0/9.10/mapped-not-assigned]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Control:
          operations:
            start:
              outputs: {a: {type: string}, b: {type: string}, c: {type: string}}
      node_types:
        Base:
          attributes: {first: {type: string}, second: {type: string}, third: {type: string}}
          interfaces:
            control:
              type: Control
              operations:
                start: {outputs: {a: {type: string, mapping: [SELF, first]}}}
        Thing:
          derived_from: Base
          interfaces:
            control:
              type: Control
              operations:
                start: {outputs: {b: {type: string, mapping: [SELF, second]}}}
      service_template:
        node_templates:
          thing:
            type: Thing
            interfaces:
              control:
                operations:
                  start: {outputs: {c: [SELF, third]}}
    rejects:
      - {id: refined, clauses: [tosca-2.0/9.8/mapping-final], replace: "{b: {", with: "{a: {", why: Base has mapped a}
      - {id: assigned, clauses: [tosca-2.0/9.10/mapped-not-assigned], replace: "c: [SELF", with: "b: [SELF", why: Thing has mapped b}
      - {id: assigned-inherited, clauses: [tosca-2.0/9.10/mapped-not-assigned], replace: "c: [SELF", with: "a: [SELF", why: Base has mapped a}

  - id: tosca-2.0/parameter-mapping/assignment
    title: A template maps an output to an attribute
    clauses: [tosca-2.0/9.10/form, tosca-2.0/9.10/attribute-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Control:
          operations:
            start:
              outputs: {found: {type: string}}
      node_types:
        Thing:
          properties: {label: {type: string, default: plain}}
          attributes:
            address: {type: string}
            load: {type: integer}
          interfaces: {control: {type: Control}}
      service_template:
        node_templates:
          thing:
            type: Thing
            interfaces:
              control:
                operations:
                  start: {outputs: {found: [SELF, address]}}
    rejects:
      - {id: string, clauses: [tosca-2.0/9.10/form], replace: "[SELF, address]", with: address, why: a mapping is a list}
      - {id: long-form, clauses: [tosca-2.0/9.10/form], replace: "[SELF, address]", with: "{mapping: [SELF, address]}", why: a mapping assignment has no keynames, deliberate: true}
      - {id: empty, clauses: [tosca-2.0/9.10/form], replace: "[SELF, address]", with: "[]", why: the path and the attribute are missing}
      - {id: path-only, clauses: [tosca-2.0/9.10/form], replace: "[SELF, address]", with: "[SELF]", why: the attribute is missing}
      - {id: unknown-attribute, clauses: [tosca-2.0/9.10/attribute-exists], replace: "SELF, address", with: "SELF, name", why: Thing has no name}
    accepts:
      - {id: reflected, clauses: [tosca-2.0/9.10/attribute-exists], replace: "SELF, address", with: "SELF, label"}
      - {id: two-outputs, clauses: [tosca-2.0/9.10/attribute-exists], replace: "found: [SELF, address]", with: "found: [SELF, address], other: [SELF, address]", also: [{replace: "found: {type: string}", with: "found: {type: string}, other: {type: string}"}]}
    observes:
      - {id: other-type, clauses: [tosca-2.0/9.10/assigned-type], replace: "SELF, address", with: "SELF, load"}

  - id: tosca-2.0/parameter-mapping/nested
    title: An output maps to a part of an attribute
    clauses: [tosca-2.0/9.10/nested-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Address:
          properties:
            host: {type: string}
            port: {type: integer}
      interface_types:
        Control:
          operations:
            start:
              outputs: {found: {type: string}}
      node_types:
        Thing:
          attributes:
            peer: {type: Address}
            peers: {type: list, entry_schema: {type: Address}}
            names: {type: map, entry_schema: {type: string}}
          interfaces: {control: {type: Control}}
      service_template:
        node_templates:
          thing:
            type: Thing
            interfaces:
              control:
                operations:
                  start: {outputs: {found: [SELF, peer, host]}}
    rejects:
      - {id: unknown-property, replace: "peer, host", with: "peer, name", why: Address has no name}
      - {id: into-a-string, replace: "peer, host", with: "peer, host, first", why: a string has no parts}
      - {id: name-for-index, replace: "peer, host", with: "peers, first, host", why: a list takes an index}
    accepts:
      - {id: index, replace: "peer, host", with: "peers, 0, host"}
      - {id: key, replace: "peer, host", with: "names, first"}
    observes:
      - {id: other-type, clauses: [tosca-2.0/9.10/assigned-type], replace: "peer, host", with: "peer, port"}

  - id: tosca-2.0/parameter-mapping/capability
    title: An output maps to an attribute of a capability
    clauses: [tosca-2.0/9.10/attribute-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Slot: {attributes: {address: {type: string}}}
      interface_types:
        Control:
          operations:
            start:
              outputs: {found: {type: string}}
      node_types:
        Thing:
          attributes: {name: {type: string}}
          capabilities: {slot: {type: Slot}}
          interfaces: {control: {type: Control}}
      service_template:
        node_templates:
          thing:
            type: Thing
            interfaces:
              control:
                operations:
                  start: {outputs: {found: [SELF, CAPABILITY, slot, address]}}
    rejects:
      - {id: attribute-of-node, replace: "slot, address", with: "slot, name", why: name belongs to the node and not to the capability}
      - {id: attribute-of-capability, replace: "CAPABILITY, slot, ", with: "", why: address belongs to the capability and not to the node}
      - {id: path-only, clauses: [tosca-2.0/9.10/form], replace: "slot, address", with: slot, why: the attribute is missing}

  - id: tosca-2.0/parameter-mapping/capability-in-type
    title: An output definition maps to an attribute of a capability
    clauses: [tosca-2.0/9.10/attribute-exists, tosca-2.0/9.10/type-compatible]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Slot: {attributes: {address: {type: string}, load: {type: integer}}}
      interface_types:
        Control:
          operations:
            start:
              outputs: {found: {type: string}}
      node_types:
        Thing:
          attributes: {name: {type: string}}
          capabilities: {slot: {type: Slot}}
          interfaces:
            control:
              type: Control
              operations:
                start: {outputs: {found: {type: string, mapping: [SELF, CAPABILITY, slot, address]}}}
      service_template:
        node_templates: {thing: {type: Thing}}
    rejects:
      - {id: attribute-of-node, clauses: [tosca-2.0/9.10/attribute-exists], replace: "slot, address", with: "slot, name", why: name belongs to the node and not to the capability}
      - {id: other-type, clauses: [tosca-2.0/9.10/type-compatible], replace: "slot, address", with: "slot, load", why: a string does not fit an integer attribute}
