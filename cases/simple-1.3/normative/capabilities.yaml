# The normative capability types (5.5).
spec: simple-1.3
cases:
  - id: simple-1.3/normative/compute-capability
    title: The Compute capability sizes a machine
    clauses: [simple-1.3/5.5.3/num-cpus, simple-1.3/5.5.3/cpu-frequency, simple-1.3/5.5.3/sizes]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          server:
            type: tosca.nodes.Compute
            capabilities:
              host:
                properties: {num_cpus: 2, cpu_frequency: 2.5 GHz, disk_size: 10 GB, mem_size: 512 MB}
    graph: {nodes: {server: {capabilities: {host: {num_cpus: 2, mem_size: !scalar 0.512 GB}}}}}
    rejects:
      - {id: no-cpus, clauses: [simple-1.3/5.5.3/num-cpus], replace: "num_cpus: 2", with: "num_cpus: 0", why: "0 is below 1"}
      - {id: fraction, clauses: [simple-1.3/5.5.3/num-cpus], replace: "num_cpus: 2", with: "num_cpus: 1.5",
         why: num_cpus is not an integer}
      - {id: slow, clauses: [simple-1.3/5.5.3/cpu-frequency], replace: "2.5 GHz", with: "50 MHz", why: "50 MHz is below 0.1 GHz"}
      - {id: disk-time, clauses: [simple-1.3/5.5.3/sizes], replace: "10 GB", with: "10 s", why: disk_size is not a size}
      - {id: memory-frequency, clauses: [simple-1.3/5.5.3/sizes], replace: "512 MB", with: "512 MHz", why: mem_size is not a size}
    accepts:
      - {id: one-cpu, clauses: [simple-1.3/5.5.3/num-cpus], replace: "num_cpus: 2", with: "num_cpus: 1"}
      - {id: slowest, clauses: [simple-1.3/5.5.3/cpu-frequency], replace: "2.5 GHz", with: "100 MHz"}
      - {id: no-disk, clauses: [simple-1.3/5.5.3/sizes], replace: "10 GB", with: "0 MB"}

  - id: simple-1.3/normative/named-capabilities
    title: The Network and Storage capabilities have a name
    clauses: [simple-1.3/5.5.4/name, simple-1.3/5.5.5/name]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          capabilities:
            net: {type: tosca.capabilities.Network}
            store: {type: tosca.capabilities.Storage}
      topology_template:
        node_templates:
          thing: {type: Thing, capabilities: {net: {properties: {name: lan}}, store: {properties: {name: pool}}}}
    rejects:
      - {id: network-name, clauses: [simple-1.3/5.5.4/name], replace: "lan", with: "[lan]", why: the name is a list}
      - {id: storage-name, clauses: [simple-1.3/5.5.5/name], replace: "pool", with: "[pool]", why: the name is a list}

  - id: simple-1.3/normative/endpoint
    title: An Endpoint has a port and defaults
    clauses: [simple-1.3/5.5.7/defaults]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          capabilities:
            api: {type: tosca.capabilities.Endpoint}
      topology_template:
        node_templates:
          thing: {type: Thing, capabilities: {api: {properties: {port: 8080}}}}
    graph:
      nodes:
        thing: {capabilities: {api: {port: 8080, protocol: tcp, secure: false, network_name: PRIVATE, initiator: source}}}
    rejects:
      - {id: port-above, clauses: [simple-1.3/5.5.7/port], replace: "8080", with: "65536", why: the port is above 65535}
      - {id: port-word, clauses: [simple-1.3/5.5.7/port], replace: "8080", with: "http", why: the port is not an integer}
      - {id: initiator, clauses: [simple-1.3/5.5.7/initiator], replace: "8080", with: "8080, initiator: nobody",
         why: nobody is not a listed initiator}
      - {id: ports-entry, clauses: [simple-1.3/5.5.7/ports], replace: "port: 8080",
         with: "ports: {web: {protocol: http, target: 80}}", deliberate: true, after: [simple-1.3/normative/endpoint/port-specs],
         why: the protocol of an entry is not listed}
    accepts:
      - {id: peer, clauses: [simple-1.3/5.5.7/initiator], replace: "8080", with: "8080, initiator: peer"}
      - {id: port-specs, clauses: [simple-1.3/5.5.7/ports], replace: "port: 8080",
         with: "ports: {web: {protocol: tcp, target: 80}, dns: {protocol: udp, source: 53}}"}
      - {id: strings, clauses: [simple-1.3/5.5.7/port], replace: "8080",
         with: "8080, protocol: http, url_path: /api, port_name: web"}
      - {id: database, clauses: [simple-1.3/5.5.10/endpoint], replace: "Endpoint}", with: "Endpoint.Database}",
         graph: {nodes: {thing: {capabilities: {api: {protocol: tcp}}}}}}
    observes:
      - {id: no-ports, clauses: [simple-1.3/5.5.7/empty-ports], replace: "8080", with: "8080, ports: {}"}
      - {id: neither, clauses: [simple-1.3/5.5.7/no-port], replace: "port: 8080", with: "secure: true"}

  - id: simple-1.3/normative/public-endpoint
    title: A public Endpoint is on the public network
    clauses: [simple-1.3/5.5.8/network-name, simple-1.3/5.5.8/floating]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          capabilities:
            api: {type: tosca.capabilities.Endpoint.Public}
      topology_template:
        node_templates:
          thing: {type: Thing, capabilities: {api: {properties: {port: 443}}}}
    graph: {nodes: {thing: {capabilities: {api: {network_name: PUBLIC, floating: false}}}}}
    rejects:
      - {id: private, clauses: [simple-1.3/5.5.8/network-name], replace: "443", with: "443, network_name: PRIVATE",
         why: the network is not PUBLIC}
      - {id: floating, clauses: [simple-1.3/5.5.8/floating], replace: "443", with: "443, floating: maybe",
         why: floating is not a Boolean}

  - id: simple-1.3/normative/admin-endpoint
    title: An administrative Endpoint is secure
    clauses: [simple-1.3/5.5.9/secure]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          server: {type: tosca.nodes.Compute, capabilities: {endpoint: {properties: {port: 22}}}}
    graph: {nodes: {server: {capabilities: {endpoint: {secure: true}}}}}
    rejects:
      - {id: insecure, replace: "22", with: "22, secure: false", why: secure is not true}
    accepts:
      - {id: stated, replace: "22", with: "22, secure: true"}

  - id: simple-1.3/normative/operating-system
    title: The OperatingSystem capability describes a system
    clauses: [simple-1.3/5.5.12/properties]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          server:
            type: tosca.nodes.Compute
            capabilities:
              os:
                properties: {architecture: x86_64, type: linux, distribution: debian, version: 12.4.0}
    rejects:
      - {id: version, replace: "12.4.0", with: "stable", why: the version is a word}
      - {id: unknown-property, replace: "architecture:", with: "kernel:", why: the capability has no such property}
    accepts:
      - {id: capitals, replace: "linux", with: "Linux", also: [{replace: "debian", with: "DEBIAN"}]}

  - id: simple-1.3/normative/operating-system-match
    title: A filter matches an operating system in lower case
    clauses: [simple-1.3/5.5.12/lower-case]
    decided_by: "5.5.12"
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          first: {type: tosca.nodes.Compute, capabilities: {os: {properties: {type: windows}}}}
          second: {type: tosca.nodes.Compute, capabilities: {os: {properties: {type: Linux}}}}
          app:
            type: tosca.nodes.SoftwareComponent
            requirements:
              - host:
                  node: tosca.nodes.Compute
                  node_filter: {capabilities: [{os: {properties: [{type: {equal: linux}}]}}]}
    graph: {nodes: {app: {relationships: [{requirement: host, target: second}]}}}

  - id: simple-1.3/normative/scalable
    title: The Scalable capability bounds the instances
    clauses: [simple-1.3/5.5.13/integers]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          server:
            type: tosca.nodes.Compute
            capabilities:
              scalable:
                properties: {min_instances: 1, max_instances: 3, default_instances: 1}
    rejects:
      - {id: word, replace: "max_instances: 3", with: "max_instances: many", why: max_instances is not an integer}
      - {id: above, clauses: [simple-1.3/5.5.13/default-within], replace: "default_instances: 1", with: "default_instances: 4",
         why: the default is above the maximum}
      - {id: below, clauses: [simple-1.3/5.5.13/default-within], replace: "min_instances: 1", with: "min_instances: 2",
         why: the default is below the minimum}
    accepts:
      - {id: at-maximum, clauses: [simple-1.3/5.5.13/default-within], replace: "default_instances: 1",
         with: "default_instances: 3"}
      - {id: defaults, clauses: [simple-1.3/5.5.13/defaults], replace: "min_instances: 1, max_instances: 3, ", with: "",
         graph: {nodes: {server: {capabilities: {scalable: {min_instances: 1, max_instances: 1}}}}}}
    observes:
      - {id: no-default, clauses: [simple-1.3/5.5.13/no-default-instances], replace: ", default_instances: 1", with: ""}
