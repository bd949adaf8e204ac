# 9.5 property assignments, in each kind of entity.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/property/value]
cases:
  - id: tosca-2.0/property-assignment/node
    title: A node assigns the required properties of its type and no others
    clauses: [tosca-2.0/9.5/property-exists, tosca-2.0/9.5/required]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base:
          properties:
            port: {type: integer}
        Thing:
          derived_from: Base
          properties:
            host: {type: string, required: true}
            note: {type: string, required: false}
        Leaf:
          derived_from: Thing
          properties:
            extra: {type: string, required: false}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {port: 80, host: left, note: spare}}
    rejects:
      - {id: unknown, clauses: [tosca-2.0/9.5/property-exists], replace: "note: spare", with: "remark: spare", why: Thing has no remark}
      - {id: other-case, clauses: [tosca-2.0/9.5/property-exists], replace: "note: spare", with: "Note: spare", why: names are case-sensitive}
      - {id: property-of-child, clauses: [tosca-2.0/9.5/property-exists], replace: "note: spare", with: "extra: spare", why: only Leaf has extra}
      - {id: missing, clauses: [tosca-2.0/9.5/required], replace: "host: left, ", with: "", why: host is required}
      - {id: missing-inherited, clauses: [tosca-2.0/9.5/required], replace: "port: 80, ", with: "", why: port is inherited and required by default}
      - {id: no-properties, clauses: [tosca-2.0/9.5/required], replace: ", properties: {port: 80, host: left, note: spare}", with: "", why: port and host are required}
      - {id: second-node, clauses: [tosca-2.0/9.5/required], replace: "spare}}", with: "spare}}\n    other: {type: Thing, properties: {host: right}}", why: the second node has no port}
      - {id: value-keyname, clauses: [tosca-2.0/9.1.1.2/kind], replace: "80", with: "{value: 80}", why: an assignment has no keynames, deliberate: true}
    accepts:
      - {id: optional-omitted, clauses: [tosca-2.0/9.5/required], replace: ", note: spare", with: ""}
      - {id: zero-and-empty, clauses: [tosca-2.0/9.5/required], replace: "port: 80, host: left", with: 'port: 0, host: ""'}

  - id: tosca-2.0/property-assignment/attribute
    title: An attribute is not assigned as a property
    clauses: [tosca-2.0/9.5/property-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties: {note: {type: string, required: false}}
          attributes: {address: {type: string}}
        Bare: {}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {note: spare}}
    rejects:
      - {id: name, replace: "note: spare", with: "address: spare", why: address is only an attribute}
      - {id: type-without-properties, replace: "type: Thing", with: "type: Bare", why: Bare has no properties}

  - id: tosca-2.0/property-assignment/capability
    title: The same rules hold for a capability
    clauses: [tosca-2.0/9.5/property-exists, tosca-2.0/9.5/required]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Slot: {properties: {width: {type: integer}}}
      node_types:
        Thing: {capabilities: {slot: {type: Slot}}}
      service_template:
        node_templates:
          thing: {type: Thing, capabilities: {slot: {properties: {width: 4}}}}
    rejects:
      - {id: unknown, clauses: [tosca-2.0/9.5/property-exists], replace: "width: 4", with: "width: 4, depth: 2", why: Slot has no depth}
      - {id: missing, clauses: [tosca-2.0/9.5/required], replace: ", capabilities: {slot: {properties: {width: 4}}}", with: "", why: the capability's width is required}
      - {id: wrong-type, clauses: [tosca-2.0/9.1.1.2/kind], replace: "4", with: wide, why: width is an integer}

  - id: tosca-2.0/property-assignment/relationship
    title: The same rules hold for a relationship template
    clauses: [tosca-2.0/9.5/property-exists, tosca-2.0/9.5/required]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Slot: {}}
      relationship_types:
        Link: {properties: {speed: {type: integer}}}
      node_types:
        Server: {capabilities: {slot: {type: Slot}}}
        Client:
          requirements:
            - uplink: {capability: Slot, relationship: Link}
      service_template:
        relationship_templates:
          link: {type: Link, properties: {speed: 4}}
        node_templates:
          server: {type: Server}
          client:
            type: Client
            requirements:
              - uplink: {node: server, relationship: link}
    rejects:
      - {id: unknown, clauses: [tosca-2.0/9.5/property-exists], replace: "speed: 4", with: "speed: 4, colour: red", why: Link has no colour}
      - {id: missing, clauses: [tosca-2.0/9.5/required], replace: ", properties: {speed: 4}", with: "", why: speed is required}
      - {id: wrong-type, clauses: [tosca-2.0/9.1.1.2/kind], replace: "4", with: fast, why: speed is an integer}

  - id: tosca-2.0/property-assignment/group
    title: The same rules hold for a group
    clauses: [tosca-2.0/9.5/property-exists, tosca-2.0/9.5/required]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      group_types:
        Team: {properties: {size: {type: integer}}}
      service_template:
        node_templates: {thing: {type: Thing}}
        groups:
          team: {type: Team, members: [thing], properties: {size: 4}}
    rejects:
      - {id: unknown, clauses: [tosca-2.0/9.5/property-exists], replace: "size: 4", with: "size: 4, colour: red", why: Team has no colour}
      - {id: missing, clauses: [tosca-2.0/9.5/required], replace: ", properties: {size: 4}", with: "", why: size is required}
      - {id: wrong-type, clauses: [tosca-2.0/9.1.1.2/kind], replace: "4", with: large, why: size is an integer}

  - id: tosca-2.0/property-assignment/policy
    title: The same rules hold for a policy
    clauses: [tosca-2.0/9.5/property-exists, tosca-2.0/9.5/required]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      policy_types:
        Rule: {properties: {limit: {type: integer}}}
      service_template:
        node_templates: {thing: {type: Thing}}
        policies:
          - rule: {type: Rule, properties: {limit: 4}}
    rejects:
      - {id: unknown, clauses: [tosca-2.0/9.5/property-exists], replace: "limit: 4", with: "limit: 4, colour: red", why: Rule has no colour}
      - {id: missing, clauses: [tosca-2.0/9.5/required], replace: ", properties: {limit: 4}", with: "", why: limit is required}
      - {id: wrong-type, clauses: [tosca-2.0/9.1.1.2/kind], replace: "4", with: high, why: limit is an integer}

  - id: tosca-2.0/property-assignment/artifact
    title: The same rules hold for an artifact
    clauses: [tosca-2.0/9.5/property-exists, tosca-2.0/9.5/required]
    files: {image.txt: "An image.\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      artifact_types:
        Image: {properties: {layers: {type: integer}}}
      service_template:
        node_templates:
          thing:
            type: Thing
            artifacts:
              image: {type: Image, file: image.txt, properties: {layers: 4}}
    rejects:
      - {id: unknown, clauses: [tosca-2.0/9.5/property-exists], replace: "layers: 4", with: "layers: 4, colour: red", why: Image has no colour}
      - {id: missing, clauses: [tosca-2.0/9.5/required], replace: ", properties: {layers: 4}", with: "", why: layers is required}
      - {id: wrong-type, clauses: [tosca-2.0/9.1.1.2/kind], replace: "4", with: many, why: layers is an integer}

  - id: tosca-2.0/property-assignment/fixed
    title: A fixed value is not assigned
    clauses: [tosca-2.0/9.5/fixed-not-assigned]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Address:
          properties:
            host: {type: string}
            scheme: {type: string, value: web}
      node_types:
        Base:
          properties:
            port: {type: integer, value: 80}
            peer: {type: Address}
        Thing: {derived_from: Base}
      service_template:
        node_templates:
          thing: {type: Base, properties: {peer: {host: left}}}
    rejects:
      - {id: other-value, replace: "{peer:", with: "{port: 81, peer:", why: port is fixed}
      - {id: same-value, replace: "{peer:", with: "{port: 80, peer:", why: a fixed property is not assigned at all}
      - {id: inherited, replace: "{type: Base, properties: {", with: "{type: Thing, properties: {port: 81, ", why: Thing inherits the fixed value}
      - {id: in-a-complex-value, replace: "host: left", with: "host: left, scheme: mail", why: scheme is fixed}

  - id: tosca-2.0/property-assignment/default
    title: An unassigned property takes its default
    clauses: [tosca-2.0/9.5/default-used]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            item: {type: integer, default: 80}
      service_template:
        node_templates:
          thing: {type: Thing}
        outputs:
          result: {type: integer, value: {$get_property: [thing, item]}}
    outputs: {result: 80}
    accepts:
      - {id: beside-another-node, replace: "    thing:", with: "    other: {type: Thing, properties: {item: 21}}\n    thing:", outputs: {result: 80}}
      - {id: "false", replace: "integer, default: 80", with: "boolean, default: false", also: [{replace: integer, with: boolean}], outputs: {result: false}}
      - {id: empty-string, replace: "integer, default: 80", with: 'string, default: ""', also: [{replace: integer, with: string}], outputs: {result: ""}}
      - {id: expression, replace: "80", with: "{$sum: [400, 43]}", after: [tosca-2.0/functions/sum], outputs: {result: 443}}
      - {id: fixed, clauses: [tosca-2.0/9.4/value-used], replace: "default: 80", with: "value: 443", outputs: {result: 443}}
      - {id: fixed-beside-default, clauses: [tosca-2.0/9.4/value-used], replace: "default: 80", with: "value: 443, default: 80", outputs: {result: 443}}
      - {id: fixed-expression, clauses: [tosca-2.0/9.4/value-used], replace: "default: 80", with: "value: {$sum: [400, 43]}", after: [tosca-2.0/functions/sum], outputs: {result: 443}}
      - {id: assigned, clauses: [tosca-2.0/9.5/assigned-value], replace: "{type: Thing}", with: "{type: Thing, properties: {item: 21}}", outputs: {result: 21}}
      - {id: assigned-zero, clauses: [tosca-2.0/9.5/assigned-value], replace: "{type: Thing}", with: "{type: Thing, properties: {item: 0}}", outputs: {result: 0}}
      - id: assigned-false
        clauses: [tosca-2.0/9.5/assigned-value]
        replace: "integer, default: 80"
        with: "boolean, default: true"
        also: [{replace: integer, with: boolean}, {replace: "{type: Thing}", with: "{type: Thing, properties: {item: false}}"}]
        outputs: {result: false}
      - {id: assigned-optional, clauses: [tosca-2.0/9.5/assigned-value], replace: "default: 80", with: "required: false", also: [{replace: "{type: Thing}", with: "{type: Thing, properties: {item: 21}}"}], outputs: {result: 21}}
    observes:
      - {id: optional-unused, clauses: [tosca-2.0/9.4/default-not-required], replace: "default: 80", with: "default: 80, required: false", also: [{replace: "{type: Thing}", with: "{type: Thing, properties: {item: 21}}"}]}
      - {id: optional-read, clauses: [tosca-2.0/9.4/default-not-required], replace: "default: 80", with: "default: 80, required: false", record: [result]}

  - id: tosca-2.0/property-assignment/collection
    title: An assigned collection replaces the default whole
    clauses: [tosca-2.0/9.5/assigned-value]
    after: [tosca-2.0/parameter/untyped]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            ports: {type: map, entry_schema: {type: integer}, default: {ftp: 21}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {ports: {web: 80}}}
        outputs:
          result: {value: {$get_property: [thing, ports]}}
    outputs: {result: {web: 80}}
    accepts:
      - {id: empty, replace: "{web: 80}", with: "{}", outputs: {result: {}}}
      - {id: list, replace: "type: map", with: "type: list", also: [{replace: "{ftp: 21}", with: "[21, 53]"}, {replace: "{web: 80}", with: "[80]"}], outputs: {result: [80]}}

  - id: tosca-2.0/property-assignment/expression
    title: A function's result has the property's type
    clauses: [tosca-2.0/9.5/expression-type]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            port: {type: integer}
            label: {type: string}
            ports: {type: list, entry_schema: {type: integer}}
      service_template:
        inputs:
          number: {type: integer, default: 80}
          digits: {type: string, default: "80"}
        node_templates:
          thing:
            type: Thing
            properties:
              port: {$get_input: number}
              label: {$get_input: digits}
              ports: [21, {$get_input: number}]
    rejects:
      - {id: string-for-integer, replace: "port: {$get_input: number", with: "port: {$get_input: digits", why: the input is a string}
      - {id: integer-for-string, replace: "label: {$get_input: digits", with: "label: {$get_input: number", why: the input is an integer}
      - {id: entry, replace: "21, {$get_input: number", with: "21, {$get_input: digits", why: the entry is a string}
      - {id: integer-for-list, replace: "[21, {$get_input: number}]", with: "{$get_input: number}", why: the input is not a list}
