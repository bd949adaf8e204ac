# 7.2: the keynames of a node template.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/graph/value]
cases:
  - id: tosca-2.0/nodes/template-keynames
    title: A node template has only its own keynames
    clauses: [tosca-2.0/7.2/keynames]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates:
          thing: {type: Thing, description: A thing.}
    rejects:
      - {id: unknown, replace: "description:", with: "summary:", why: summary is not a keyname of a node template}
      - {id: type-keyname, replace: "description: A thing.", with: "derived_from: Thing", deliberate: true, why: derived_from belongs to types}
      - {id: version, replace: "description: A thing.", with: 'version: "1.0"', deliberate: true, why: version belongs to types}
      - {id: string, replace: "{type: Thing, description: A thing.}", with: Thing, why: a node template has no short form}
      - {id: list, replace: "{type: Thing, description: A thing.}", with: "[{type: Thing}]", why: a node template is a map}
    observes:
      - {id: occurrences, clauses: [tosca-2.0/8.2/occurrences], replace: "description: A thing.", with: "occurrences: [1, 1]"}

  - id: tosca-2.0/nodes/template-type
    title: A node template names its node type
    clauses: [tosca-2.0/7.2/type-required, tosca-2.0/7.2/type, tosca-2.0/7.2/type-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      node_types: {Thing: {}}
      service_template:
        node_templates:
          other: {type: Thing}
          thing: {description: A thing., type: Thing}
    rejects:
      - {id: missing, clauses: [tosca-2.0/7.2/type-required], replace: ", type: Thing}", with: "}", why: the template has no type}
      - {id: list, clauses: [tosca-2.0/7.2/type], replace: ", type: Thing}", with: ", type: [Thing]}", why: the type is a list}
      - {id: map, clauses: [tosca-2.0/7.2/type], replace: ", type: Thing}", with: ", type: {Thing: {}}}", why: the type is a map}
      - {id: unknown, clauses: [tosca-2.0/7.2/type-exists], replace: ", type: Thing}", with: ", type: Gadget}", why: no type is called Gadget}
      - {id: other-case, clauses: [tosca-2.0/7.2/type-exists], replace: ", type: Thing}", with: ", type: THING}", why: names are case-sensitive}
      - {id: capability-type, clauses: [tosca-2.0/7.2/type-exists], replace: ", type: Thing}", with: ", type: Service}", why: Service is a capability type}
      - {id: template, clauses: [tosca-2.0/7.2/type-exists], replace: ", type: Thing}", with: ", type: other}", why: other is a node template}

  - id: tosca-2.0/nodes/template-properties
    title: A node template's properties are a map
    clauses: [tosca-2.0/7.2/properties]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing: {properties: {size: {type: integer, required: false}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {size: 3}}
    rejects:
      - {id: list, replace: "{size: 3}", with: "[{size: 3}]", why: properties is a list}
      - {id: number, replace: "{size: 3}", with: "3", why: properties is a number}
      - {id: beside-type, clauses: [tosca-2.0/7.2/keynames], replace: "properties: {size: 3}", with: "size: 3", why: a property is assigned under properties}

  - id: tosca-2.0/nodes/template-attributes
    title: A node template's attributes are a map
    clauses: [tosca-2.0/7.2/attributes]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing: {attributes: {load: {type: integer}}}
      service_template:
        node_templates:
          thing: {type: Thing, attributes: {load: 3}}
    rejects:
      - {id: list, replace: "{load: 3}", with: "[{load: 3}]", why: attributes is a list}
      - {id: string, replace: "{load: 3}", with: load, why: attributes is a string}

  - id: tosca-2.0/nodes/template-requirements
    title: A node template's requirements are a list of single assignments
    clauses: [tosca-2.0/7.2/requirements]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - reads: {capability: Service, relationship: Uses}
          - writes: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server}
          client:
            type: Client
            requirements: [{reads: server}, {writes: server}]
    rejects:
      - {id: map, replace: "[{reads: server}, {writes: server}]", with: "{reads: server, writes: server}", why: requirements is a map}
      - {id: two-in-one-entry, replace: "server}, {writes", with: "server, writes", why: one entry holds two assignments}
      - {id: bare-name, replace: "{writes: server}", with: writes, why: the entry is a name with no assignment}
      - {id: nested-list, replace: "{writes: server}", with: "[{writes: server}]", why: the entry is a list}
    accepts:
      - {id: other-order, replace: "{reads: server}, {writes: server}", with: "{writes: server}, {reads: server}"}

  - id: tosca-2.0/nodes/template-capabilities
    title: A node template's capabilities are a map
    clauses: [tosca-2.0/7.2/capabilities]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {properties: {port: {type: integer, required: false}}}
      node_types:
        Thing: {capabilities: {service: Service}}
      service_template:
        node_templates:
          thing:
            type: Thing
            capabilities: {service: {properties: {port: 80}}}
    rejects:
      - {id: list, replace: "{service: {properties: {port: 80}}}", with: "[{service: {properties: {port: 80}}}]", why: capabilities is a list}
      - {id: string, replace: "{service: {properties: {port: 80}}}", with: service, why: capabilities is a string}

  - id: tosca-2.0/nodes/template-interfaces
    title: A node template's interfaces are a map
    clauses: [tosca-2.0/7.2/interfaces]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin: {inputs: {level: {type: integer, required: false}}}
      node_types:
        Thing: {interfaces: {admin: {type: Admin}}}
      service_template:
        node_templates:
          thing:
            type: Thing
            interfaces: {admin: {inputs: {level: 1}}}
    rejects:
      - {id: list, replace: "{admin: {inputs: {level: 1}}}", with: "[{admin: {inputs: {level: 1}}}]", why: interfaces is a list}
      - {id: string, replace: "{admin: {inputs: {level: 1}}}", with: admin, why: interfaces is a string}

  - id: tosca-2.0/nodes/template-artifacts
    title: A node template's artifacts are a map, and add to or replace those of its type
    clauses: [tosca-2.0/7.2/artifacts]
    files: {notes.txt: "text\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Text: {}, Page: {}}
      node_types: {Thing: {}}
      service_template:
        node_templates:
          thing:
            type: Thing
            artifacts: {notes: {type: Text, file: notes.txt}}
    rejects:
      - {id: list, replace: "{notes: {type: Text, file: notes.txt}}", with: "[{notes: {type: Text, file: notes.txt}}]", why: artifacts is a list}
      - {id: string, replace: "{notes: {type: Text, file: notes.txt}}", with: notes.txt, why: artifacts is a string}
    accepts:
      - {id: replaces, replace: "{Thing: {}}", with: "{Thing: {artifacts: {notes: {type: Page, file: notes.txt}}}}"}
