# The names of the normative types (5.2), and the data (5.3) and artifact (5.4) types.
spec: simple-1.3
cases:
  - id: simple-1.3/normative/shorthand
    title: A normative type has a shorthand name
    clauses: [simple-1.3/5.2/shorthand]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          server:
            type: Compute
            capabilities: {host: {properties: {num_cpus: 2}}}
    rejects:
      - {id: same-type, replace: "num_cpus: 2", with: "num_cpus: many",
         why: "the type is tosca.nodes.Compute, whose num_cpus is an integer"}
      - {id: lower-case, clauses: [simple-1.3/5.2.1/case], replace: "Compute", with: "compute", why: the name differs in case}
    accepts:
      - {id: parent, replace: "type: Compute", with: "type: Machine",
         also: [{replace: "topology_template:", with: "node_types:\n  Machine: {derived_from: Compute}\ntopology_template:"}]}
      - {id: relationship, replace: "node_templates:",
         with: "node_templates:\n    app: {type: SoftwareComponent, requirements: [{host: {node: server, relationship: HostedOn}}]}"}
      - {id: capability, replace: "topology_template:",
         with: "node_types:\n  Thing: {derived_from: tosca.nodes.Root, capabilities: {api: {type: Endpoint}}}\ntopology_template:"}
      - {id: data, replace: "topology_template:",
         with: "node_types:\n  Thing: {derived_from: tosca.nodes.Root, properties: {port: {type: PortDef, default: 80}}}\ntopology_template:"}

  - id: simple-1.3/normative/qualified
    title: A normative type has a qualified name
    clauses: [simple-1.3/5.2/qualified]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          server:
            type: tosca:Compute
            capabilities: {host: {properties: {num_cpus: 2}}}
    rejects:
      - {id: same-type, replace: "num_cpus: 2", with: "num_cpus: many",
         why: "the type is tosca.nodes.Compute, whose num_cpus is an integer"}
      - {id: upper-case-prefix, clauses: [simple-1.3/5.2.1/case], replace: "tosca:Compute", with: "TOSCA:Compute",
         why: the prefix differs in case}
    accepts:
      - {id: parent, replace: "type: tosca:Compute", with: "type: Machine",
         also: [{replace: "topology_template:", with: "node_types:\n  Machine: {derived_from: \"tosca:Compute\"}\ntopology_template:"}]}

  - id: simple-1.3/normative/json-and-xml
    title: The json and xml types are strings
    clauses: [simple-1.3/5.3.2/string, simple-1.3/5.3.4/string]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            data: {type: tosca.datatypes.json}
            page: {type: tosca.datatypes.xml}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {data: '{"a": 1}', page: <a/>}}
    rejects:
      - {id: json-map, clauses: [simple-1.3/5.3.2/string], replace: "'{\"a\": 1}'", with: "{a: 1}", why: a map is not a string}
      - {id: xml-list, clauses: [simple-1.3/5.3.4/string], replace: "page: <a/>", with: "page: [a]", why: a list is not a string}

  - id: simple-1.3/normative/credential
    title: A Credential has a token
    clauses: [simple-1.3/5.3.6/properties]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: tosca.datatypes.Credential}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: {user: reader, token: placeholder}}}
        outputs:
          result: {value: {get_property: [thing, item, token_type]}}
    rejects:
      - {id: no-token, clauses: [simple-1.3/5.3.6/token-required], replace: ", token: placeholder", with: "",
         why: the token is required}
      - {id: unknown-field, replace: "user:", with: "password:", why: a Credential has no such property}
      - {id: keys-list, replace: "user: reader", with: "keys: [a]", why: keys is not a map}
      - {id: string, replace: "{user: reader, token: placeholder}", with: "placeholder", why: a Credential is not a string}
    accepts:
      - {id: default, clauses: [simple-1.3/5.3.6/token-type-default], replace: "user: reader", with: "protocol: ssh",
         outputs: {result: password}}
      - {id: all, replace: "user: reader", with: "user: reader, protocol: ssh, token_type: identifier, keys: {a: b}",
         outputs: {result: identifier}}

  - id: simple-1.3/normative/time-interval
    title: A TimeInterval has a start and an end
    clauses: [simple-1.3/5.3.7/properties]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: tosca.datatypes.TimeInterval}
      topology_template:
        node_templates:
          thing:
            type: Thing
            properties:
              item:
                start_time: 2021-03-04T00:00:00Z
                end_time: 2021-03-05T00:00:00Z
    rejects:
      - {id: no-end, replace: "\n          end_time: 2021-03-05T00:00:00Z", with: "", why: end_time is required,
         decided_by: "5.3.7"}
      - {id: word, replace: "2021-03-04T00:00:00Z", with: "soon", why: start_time is not a timestamp, decided_by: "5.3.7"}

  - id: simple-1.3/normative/network-info
    title: NetworkInfo and PortInfo describe a network and a port
    clauses: [simple-1.3/5.3.8/properties, simple-1.3/5.3.9/properties]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            net: {type: tosca.datatypes.network.NetworkInfo}
            port: {type: tosca.datatypes.network.PortInfo}
      topology_template:
        node_templates:
          thing:
            type: Thing
            properties:
              net: {network_name: lan, network_id: n1, addresses: [192.0.2.1]}
              port: {port_name: eth, port_id: p1, network_id: n2, mac_address: m1, addresses: [192.0.2.2]}
    rejects:
      - {id: network-addresses, clauses: [simple-1.3/5.3.8/properties], replace: "[192.0.2.1]", with: "192.0.2.1",
         why: addresses is not a list}
      - {id: network-field, clauses: [simple-1.3/5.3.8/properties], replace: "network_id: n1",
         with: "network_id: n1, port_id: p2", why: a NetworkInfo has no such property}
      - {id: port-addresses, clauses: [simple-1.3/5.3.9/properties], replace: "[192.0.2.2]", with: "192.0.2.2",
         why: addresses is not a list}
      - {id: port-field, clauses: [simple-1.3/5.3.9/properties], replace: "port_id: p1", with: "port_id: p1, network_name: wan",
         why: a PortInfo has no such property}

  - id: simple-1.3/normative/port-def
    title: A PortDef is a port number
    clauses: [simple-1.3/5.3.10/range]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: tosca.datatypes.network.PortDef}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 8080}}
    rejects:
      - {id: zero, replace: "8080", with: "0", why: "0 is below 1"}
      - {id: above, replace: "8080", with: "65536", why: "65536 is above 65535"}
      - {id: word, replace: "8080", with: "http", why: a word is not an integer}
    accepts:
      - {id: lowest, replace: "8080", with: "1"}
      - {id: highest, replace: "8080", with: "65535"}

  - id: simple-1.3/normative/port-spec
    title: A PortSpec gives ports or ranges of them
    clauses: [simple-1.3/5.3.11/ports]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: tosca.datatypes.network.PortSpec}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: {protocol: udp, target: 53}}}
    rejects:
      - {id: protocol, clauses: [simple-1.3/5.3.11/protocol], replace: "udp", with: "http", why: http is not a listed protocol}
      - {id: target, replace: "53", with: "65536", why: the target is above 65535}
      - {id: source, replace: "target: 53", with: "source: 0", why: the source is below 1}
      - {id: range, replace: "target: 53", with: "target: 53, target_range: [1, 70000]", why: the range ends above the last port}
      - {id: empty, clauses: [simple-1.3/5.3.11/not-empty], replace: ", target: 53", with: "", why: there is no port and no range}
      - {id: target-outside, clauses: [simple-1.3/5.3.11/within-range], replace: "target: 53",
         with: "target: 53, target_range: [60, 70]", why: the target is below its range}
      - {id: source-outside, clauses: [simple-1.3/5.3.11/within-range], replace: "target: 53",
         with: "source: 80, source_range: [60, 70]", why: the source is above its range}
    accepts:
      - {id: default-protocol, clauses: [simple-1.3/5.3.11/protocol], replace: "protocol: udp, ", with: ""}
      - {id: inside, clauses: [simple-1.3/5.3.11/within-range], replace: "target: 53", with: "target: 60, target_range: [60, 70]"}
      - {id: widest, replace: "target: 53", with: "source: 53, source_range: [1, 65535]"}
    observes:
      - {id: range-end, clauses: [simple-1.3/5.3.11/range-end], replace: "target: 53",
         with: "target: 53, target_range: [1, 65536]"}
      - {id: range-only, clauses: [simple-1.3/5.3.11/range-alone], replace: "target: 53", with: "source_range: [1, 65535]"}

  - id: simple-1.3/normative/artifacts
    title: The normative artifact types are known
    clauses: [simple-1.3/5.4/types]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      artifact_types:
        Blob: {derived_from: tosca.artifacts.File}
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
    rejects:
      - {id: misplaced, replace: "File", with: "Bash", why: Bash is under tosca.artifacts.Implementation}
      - {id: case, clauses: [simple-1.3/5.2.1/case], replace: "File", with: "file", why: the name differs in case}
    accepts:
      - {id: deployment, replace: "File", with: "Deployment"}
      - {id: image, replace: "File", with: "Deployment.Image"}
      - {id: vm, replace: "File", with: "Deployment.Image.VM"}
      - {id: implementation, replace: "File", with: "Implementation"}
      - {id: bash, replace: "File", with: "Implementation.Bash"}
      - {id: python, replace: "File", with: "Implementation.Python"}
      - {id: template, replace: "File", with: "template"}
