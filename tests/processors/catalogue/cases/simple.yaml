spec: simple-1.3
cases:
  - id: simple-1.3/plain
    title: A template that every processor takes
    clauses: [simple-1.3/1/adapter]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
    rejects:
      - {id: type, replace: tosca.nodes.Root, with: Unknown, why: the type is not defined}
      - {id: yaml, replace: "Root}", with: Root, why: the map is not closed, deliberate: true}
      - {id: version, replace: "tosca_definitions_version: tosca_simple_yaml_1_3\n", with: "", why: no version line}

  - id: simple-1.3/crash
    title: An exception that the processor did not mean to raise is no rejection
    clauses: [simple-1.3/1/adapter]
    base: simple-1.3/plain
    replace: "  node_templates:"
    with: "  outputs: {text: {value: {concat: [a, b]}}}\n  node_templates:"
    rejects:
      - {id: key, replace: "thing:", with: "[thing]:", why: a list is no name}
      - {id: join, replace: "{concat: [a, b]}", with: "{join: [null]}", why: null is no list, deliberate: true}
      - {id: output, replace: "{value: {concat: [a, b]}}", with: "3", why: a number is no definition}

  - id: simple-1.3/values
    title: Inputs reach the processor, and outputs come back
    clauses: [simple-1.3/1/adapter]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        inputs:
          text: {type: string}
          numbers: {type: list, entry_schema: {type: float}}
          size: {type: scalar-unit.size, default: 1.5 kB}
          when: {type: timestamp, default: "2001-02-03T04:05:06.5-08:00"}
          release: {type: version, default: 1.2.3.beta-4}
        node_templates:
          thing: {type: tosca.nodes.Root}
        outputs:
          text: {value: {get_input: text}}
          numbers: {value: {get_input: numbers}}
          size: {value: {get_input: size}}
          when: {value: {get_input: when}}
          release: {value: {get_input: release}}
    inputs: {text: "é \"😀\"", numbers: [2.5, -.inf]}
    units: {B: 1, kB: 1000}
    outputs:
      text: "é \"😀\""
      numbers: [2.5, -.inf]
      size: !scalar 1500 B
      when: !timestamp 2001-02-03T12:05:06.5Z
      release: !version 1.2.3.beta-4
    rejects:
      - {id: missing, inputs: {numbers: [2.5]}, why: a required input has no value}

  - id: simple-1.3/unbound
    title: Inputs need no values when a file is only validated
    base: simple-1.3/values
    inputs: {}
    validate_only: true

  - id: simple-1.3/attribute
    title: An attribute that only a deployment sets is no fault
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          server: {type: tosca.nodes.Compute}
        outputs:
          address: {value: {get_attribute: [server, public_address]}}

  - id: simple-1.3/graph
    title: Nodes, capabilities and relationships come back with their values
    clauses: [simple-1.3/1/adapter]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      capability_types:
        Socket: {derived_from: tosca.capabilities.Root, properties: {port: {type: integer}}}
      relationship_types:
        Wire: {derived_from: tosca.relationships.Root, properties: {weight: {type: float, default: 0.5}}}
      node_types:
        Server: {derived_from: tosca.nodes.Root, capabilities: {socket: {type: Socket}}}
        Client:
          derived_from: tosca.nodes.Root
          properties: {retries: {type: integer}, mode: {type: string, default: fast}}
          requirements: [{uplink: {capability: Socket, node: Server, relationship: Wire}}]
      topology_template:
        inputs:
          retries: {type: integer, default: 3}
        node_templates:
          server: {type: Server, capabilities: {socket: {properties: {port: 80}}}}
          client: {type: Client, properties: {retries: {get_input: retries}}, requirements: [{uplink: server}]}
    graph:
      node_count: 2
      relationship_count: 1
      nodes:
        server: {capabilities: {socket: {port: 80}}}
        client:
          properties: {retries: 3, mode: fast}
          relationships: [{requirement: uplink, target: server, type: Wire, properties: {weight: 0.5}}]

  - id: simple-1.3/csar
    title: An archive is read
    clauses: [simple-1.3/1/adapter]
    base: simple-1.3/plain
    csar: zip
    files:
      TOSCA-Metadata/TOSCA.meta: |
        TOSCA-Meta-File-Version: 1.1
        CSAR-Version: 1.1
        Created-By: tests
        Entry-Definitions: main.yaml
    rejects:
      - {id: type, replace: tosca.nodes.Root, with: Unknown, why: the type is not defined}

  - id: simple-1.3/url
    title: An import is fetched
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      imports: ["{{server}}/types.yaml"]
      topology_template:
        node_templates:
          thing: {type: Thing}
    served:
      types.yaml: |
        tosca_definitions_version: tosca_simple_yaml_1_3
        node_types: {Thing: {derived_from: tosca.nodes.Root}}

  - id: simple-1.3/line-1-1
    title: Only a processor that takes this version line is asked
    base: simple-1.3/plain
    replace: yaml_1_3
    with: yaml_1_1
    needs: ["version:tosca_simple_yaml_1_1"]

  - id: simple-1.3/mirror
    title: An import is fetched through the proxy, and one that failed is not remembered
    clauses: [simple-1.3/1/adapter]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      imports: ["http://tosca.invalid/types.yaml"]
      topology_template:
        node_templates:
          thing: {type: Thing}
    mirrors: {"http://tosca.invalid/": ../../mirror}
    rejects:
      - {id: first, replace: "]", with: ', "http://tosca.invalid/broken.yaml"]', why: the import is not YAML}
      - {id: again, replace: "[", with: '["http://tosca.invalid/broken.yaml", ', why: the import is not YAML}
