# The normative relationship (5.7), interface (5.8), node (5.9), group (5.10) and policy (5.11) types.
spec: simple-1.3
cases:
  - id: simple-1.3/normative/operations
    title: A workflow can call the operations of Standard
    clauses: [simple-1.3/5.8.4/operations]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
        workflows:
          cycle:
            steps:
              only:
                target: thing
                activities:
                  - call_operation: Standard.create
                  - call_operation: Standard.configure
                  - call_operation: Standard.start
                  - call_operation: Standard.stop
                  - call_operation: Standard.delete
    rejects:
      - {id: of-configure, replace: "Standard.delete", with: "Standard.add_target", why: add_target is an operation of Configure}

  - id: simple-1.3/normative/configure
    title: A relationship implements the operations of Configure
    clauses: [simple-1.3/5.8.5/operations]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        relationship_templates:
          link:
            type: tosca.relationships.DependsOn
            interfaces:
              Configure:
                operations:
                  pre_configure_source: run.sh
                  pre_configure_target: run.sh
                  post_configure_source: run.sh
                  post_configure_target: run.sh
                  add_target: run.sh
                  add_source: run.sh
                  target_changed: run.sh
                  remove_target: run.sh
        node_templates:
          other: {type: tosca.nodes.Root}
          thing: {type: tosca.nodes.Root, requirements: [{dependency: {node: other, relationship: link}}]}
    files:
      run.sh: |
        true
    rejects:
      - {id: list, replace: "add_target: run.sh", with: "add_target: [run.sh]", why: the operation is a list}

  - id: simple-1.3/normative/connects-to
    title: Each normative relationship reaches its kind of capability
    clauses: [simple-1.3/5.7.4/target]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Service:
          derived_from: tosca.nodes.Root
          capabilities:
            api: {type: tosca.capabilities.Endpoint}
        Client:
          derived_from: tosca.nodes.Root
          requirements:
            - use: {capability: tosca.capabilities.Endpoint, node: Service, relationship: tosca.relationships.ConnectsTo}
      topology_template:
        node_templates:
          service: {type: Service, capabilities: {api: {properties: {port: 80}}}}
          client: {type: Client, requirements: [{use: service}]}
    graph: {nodes: {client: {relationships: [{requirement: use, target: service}]}}}
    rejects:
      - {id: to-node, replace: "capability: tosca.capabilities.Endpoint", with: "capability: tosca.capabilities.Node",
         why: a Node capability is not an Endpoint}
      - {id: depends-on, clauses: [simple-1.3/5.7.2/target], replace: "ConnectsTo", with: "DependsOn",
         why: an Endpoint is not a Node capability}
      - {id: hosted-on, clauses: [simple-1.3/5.7.3/target], replace: "ConnectsTo", with: "HostedOn",
         why: an Endpoint is not a Container}
      - {id: credential, clauses: [simple-1.3/5.7.4/credential], replace: "{use: service}",
         with: "{use: {node: service, relationship: {type: tosca.relationships.ConnectsTo, properties: {credential: secret}}}}",
         deliberate: true, after: [simple-1.3/normative/connects-to/with-credential], why: the credential is a string}
    accepts:
      - {id: with-credential, clauses: [simple-1.3/5.7.4/credential], replace: "{use: service}",
         with: "{use: {node: service, relationship: {type: tosca.relationships.ConnectsTo, properties: {credential: {user: a, token: b}}}}}"}

  - id: simple-1.3/normative/attaches-to
    title: An AttachesTo relationship reaches an Attachment
    clauses: [simple-1.3/5.7.5/target]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      capability_types:
        Bay: {derived_from: tosca.capabilities.Attachment}
      node_types:
        Shelf:
          derived_from: tosca.nodes.Root
          capabilities:
            bay: {type: Bay}
        Reader:
          derived_from: tosca.nodes.Root
          requirements:
            - mount: {capability: Bay, node: Shelf, relationship: tosca.relationships.AttachesTo}
      topology_template:
        node_templates:
          shelf: {type: Shelf}
          reader:
            type: Reader
            requirements:
              - mount: {node: shelf, relationship: {type: tosca.relationships.AttachesTo, properties: {location: /srv}}}
    rejects:
      - {id: other, replace: "capabilities.Attachment", with: "capabilities.Root", why: Bay is not an Attachment}

  - id: simple-1.3/normative/relationship-attributes
    title: Every relationship has an id and a name
    clauses: [simple-1.3/5.7.1/attributes]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        relationship_templates:
          link: {type: tosca.relationships.DependsOn, attributes: {tosca_name: link}}
        node_templates:
          other: {type: tosca.nodes.Root}
          thing: {type: tosca.nodes.Root, requirements: [{dependency: {node: other, relationship: link}}]}
    rejects:
      - {id: name-list, replace: "tosca_name: link", with: "tosca_name: [link]", why: the name is not a string}

  - id: simple-1.3/normative/dependency
    title: Any node can depend on any other
    clauses: [simple-1.3/5.9.1/dependency]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          server: {type: tosca.nodes.Compute}
          other: {type: tosca.nodes.Compute}
          balancer: {type: tosca.nodes.LoadBalancer, requirements: [{dependency: server}]}
    graph: {nodes: {balancer: {relationships: [{requirement: dependency, target: server}]}}}

  - id: simple-1.3/normative/root-attributes
    title: Every node has an id, a name and a state
    clauses: [simple-1.3/5.9.1/attributes]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root, attributes: {state: initial}}
    rejects:
      - {id: state-list, replace: "initial", with: "[initial]", why: the state is not a string}
      - {id: id-list, replace: "state: initial", with: "tosca_id: [a]", why: the id is not a string}

  - id: simple-1.3/normative/abstract-compute
    title: An abstract Compute node has a host capability
    clauses: [simple-1.3/5.9.2/host]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          server: {type: tosca.nodes.Abstract.Compute, capabilities: {host: {properties: {num_cpus: 2}}}}
    rejects:
      - {id: os, replace: "host: {properties: {num_cpus: 2}}", with: "os: {properties: {type: linux}}",
         why: os is a capability of Compute}

  - id: simple-1.3/normative/compute
    title: A Compute node has addresses
    clauses: [simple-1.3/5.9.3/attributes]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          server: {type: tosca.nodes.Compute, attributes: {private_address: 192.0.2.1, public_address: 192.0.2.2}}
    rejects:
      - {id: address-list, replace: "192.0.2.1", with: "[192.0.2.1]", why: the address is not a string}
      - {id: networks-string, replace: "public_address", with: "networks", why: networks is not a map}
      - {id: property, clauses: [simple-1.3/5.9.3/no-properties],
         replace: "attributes: {private_address: 192.0.2.1, public_address: 192.0.2.2}", with: "properties: {num_cpus: 2}",
         deliberate: true, after: [simple-1.3/scaffold/property], why: num_cpus is a property of the host capability}
      - {id: name-case, clauses: [simple-1.3/5.2.1/case], replace: "nodes.Compute", with: "nodes.compute",
         why: the name differs in case}

  - id: simple-1.3/normative/software
    title: A SoftwareComponent runs on a Compute node
    clauses: [simple-1.3/5.9.4/host]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          server: {type: tosca.nodes.Compute}
          spare: {type: tosca.nodes.Compute}
          app:
            type: tosca.nodes.SoftwareComponent
            properties: {component_version: 1.2.3}
            requirements: [{host: server}]
    graph: {nodes: {app: {relationships: [{requirement: host, target: server}]}}}
    rejects:
      - {id: not-compute, replace: "host: server", with: "host: stand",
         also: [{replace: "topology_template:", with: "node_types:\n  Stand: {derived_from: tosca.nodes.Root, capabilities: {slot: {type: tosca.capabilities.Compute}}}\ntopology_template:"},
                {replace: "node_templates:", with: "node_templates:\n    stand: {type: Stand}"}],
         deliberate: true, after: [simple-1.3/capability/definition], why: the host is not a Compute node}
      - {id: two-hosts, clauses: [simple-1.3/3.7.3/occurrences-upper], replace: "{host: server}",
         with: "{host: server}, {host: spare}", why: host occurs once}
      - {id: version, clauses: [simple-1.3/5.9.4/properties], replace: "1.2.3", with: "newest", why: the version is a word}
      - {id: credential, clauses: [simple-1.3/5.9.4/properties], replace: "component_version: 1.2.3",
         with: "admin_credential: {user: a}", why: the credential has no token}
    accepts:
      - {id: with-credential, clauses: [simple-1.3/5.9.4/properties], replace: "component_version: 1.2.3",
         with: "admin_credential: {user: a, token: b}"}

  - id: simple-1.3/normative/web
    title: A WebApplication runs on a WebServer
    clauses: [simple-1.3/5.9.6/host, simple-1.3/5.9.5/capabilities]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          server: {type: tosca.nodes.Compute}
          web:
            type: tosca.nodes.WebServer
            capabilities: {data_endpoint: {properties: {port: 80}}, admin_endpoint: {properties: {port: 8443}}}
            requirements: [{host: server}]
          app:
            type: tosca.nodes.WebApplication
            properties: {context_root: /shop}
            capabilities: {app_endpoint: {properties: {port: 8080}}}
            requirements: [{host: web}]
    graph: {nodes: {app: {relationships: [{target: web}]}, web: {relationships: [{target: server}]}}}
    rejects:
      - {id: other-host, clauses: [simple-1.3/5.9.6/host], replace: "host: web", with: "host: stand",
         also: [{replace: "topology_template:", with: "node_types:\n  Stand: {derived_from: tosca.nodes.Root, capabilities: {slot: {type: tosca.capabilities.Compute}}}\ntopology_template:"},
                {replace: "node_templates:", with: "node_templates:\n    stand: {type: Stand}"}],
         deliberate: true, after: [simple-1.3/capability/definition], why: the host is not a WebServer}
      - {id: context-root, clauses: [simple-1.3/5.9.6/context-root], replace: "/shop", with: "[/shop]",
         why: context_root is a list}
      - {id: insecure-admin, clauses: [simple-1.3/5.9.5/capabilities], replace: "8443", with: "8443, secure: false",
         why: the admin_endpoint is not secure}
      - {id: data-port, clauses: [simple-1.3/5.9.5/capabilities], replace: "port: 80}", with: "port: web}",
         why: the port of the data_endpoint is not an integer}
    observes:
      - {id: no-context-root, clauses: [simple-1.3/5.9.6/no-context-root], replace: "properties: {context_root: /shop}\n      ",
         with: ""}

  - id: simple-1.3/normative/database
    title: A Database runs on a DBMS
    clauses: [simple-1.3/5.9.8/host, simple-1.3/5.9.7/properties]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          server: {type: tosca.nodes.Compute}
          engine:
            type: tosca.nodes.DBMS
            properties: {root_password: placeholder, port: 5432}
            requirements: [{host: server}]
          store:
            type: tosca.nodes.Database
            properties: {name: shop, port: 5433, user: reader, password: placeholder}
            capabilities: {database_endpoint: {properties: {port: 5434}}}
            requirements: [{host: engine}]
    graph: {nodes: {store: {properties: {name: shop}, relationships: [{target: engine}]}}}
    rejects:
      - {id: other-host, clauses: [simple-1.3/5.9.8/host], replace: "host: engine", with: "host: stand",
         also: [{replace: "topology_template:", with: "node_types:\n  Stand: {derived_from: tosca.nodes.Root, capabilities: {slot: {type: tosca.capabilities.Compute}}}\ntopology_template:"},
                {replace: "node_templates:", with: "node_templates:\n    stand: {type: Stand}"}],
         deliberate: true, after: [simple-1.3/capability/definition], why: the host is not a DBMS}
      - {id: no-name, clauses: [simple-1.3/5.9.8/name], replace: "name: shop, ", with: "", why: the name is required}
      - {id: database-port, clauses: [simple-1.3/5.9.8/properties], replace: "5433", with: "sql", why: the port is not an integer}
      - {id: dbms-port, clauses: [simple-1.3/5.9.7/properties], replace: "5432", with: "sql", why: the port is not an integer}
      - {id: dbms-user, clauses: [simple-1.3/5.9.7/properties], replace: "root_password", with: "user",
         why: a DBMS has no such property}
    accepts:
      - {id: optional-left-out, clauses: [simple-1.3/5.9.7/properties],
         replace: "properties: {root_password: placeholder, port: 5432}\n      ", with: ""}
    observes:
      - {id: no-port, clauses: [simple-1.3/5.9.8/no-port], replace: "port: 5433, ", with: ""}

  - id: simple-1.3/normative/object-storage
    title: Object storage has a name and a greatest size
    clauses: [simple-1.3/5.9.10/maxsize]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          bucket:
            type: tosca.nodes.Storage.ObjectStorage
            properties: {name: media, size: 1 GB, maxsize: 5 GB}
            capabilities: {storage_endpoint: {properties: {port: 443}}}
    rejects:
      - {id: frequency, replace: "5 GB", with: "5 GHz", why: maxsize is not a size}
      - {id: no-name, clauses: [simple-1.3/5.9.9/name], replace: "name: media, ", with: "", why: the name is required}
    observes:
      - {id: no-maxsize, clauses: [simple-1.3/5.9.10/no-maxsize], replace: ", maxsize: 5 GB", with: ""}
      - {id: small, clauses: [simple-1.3/5.9.10/least-maxsize], replace: "1 GB, maxsize: 5 GB", with: "1 MB, maxsize: 5 MB"}

  - id: simple-1.3/normative/block-storage
    title: A Compute node attaches block storage
    clauses: [simple-1.3/5.9.3/local-storage]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          disk:
            type: tosca.nodes.Storage.BlockStorage
            properties: {name: data, size: 10 GB}
          server:
            type: tosca.nodes.Compute
            requirements:
              - local_storage:
                  node: disk
                  relationship: {type: tosca.relationships.AttachesTo, properties: {location: /srv, device: /dev/vdb}}
    graph: {nodes: {server: {relationships: [{requirement: local_storage, target: disk, properties: {location: /srv}}]}}}
    rejects:
      - {id: not-storage, replace: "node: disk", with: "node: stand",
         also: [{replace: "topology_template:", with: "node_types:\n  Stand: {derived_from: tosca.nodes.Root, capabilities: {slot: {type: tosca.capabilities.Attachment}}}\ntopology_template:"},
                {replace: "node_templates:", with: "node_templates:\n    stand: {type: Stand}"}],
         deliberate: true, after: [simple-1.3/capability/definition], why: the target is not block storage}
      - {id: frequency, clauses: [simple-1.3/5.9.11/size], replace: "10 GB", with: "10 GHz", why: the size is a frequency}
      - {id: volume-list, clauses: [simple-1.3/5.9.11/ids], replace: "10 GB", with: "10 GB, volume_id: [v1]",
         why: volume_id is a list}
      - {id: no-location, clauses: [simple-1.3/5.7.5/location], replace: "location: /srv, ", with: "",
         why: the location is required}
      - {id: empty-location, clauses: [simple-1.3/5.7.5/location], replace: "/srv", with: '""', why: the location is empty}
      - {id: device-list, clauses: [simple-1.3/5.7.5/device], replace: "/dev/vdb", with: "[/dev/vdb]", why: the device is a list}
    accepts:
      - {id: smallest, clauses: [simple-1.3/5.9.11/size], replace: "10 GB", with: "1 MB"}
      - {id: volume, clauses: [simple-1.3/5.9.11/ids], replace: "10 GB", with: "10 GB, volume_id: v1"}
      - {id: snapshot, clauses: [simple-1.3/5.9.11/ids], replace: "10 GB", with: "10 GB, snapshot_id: s1"}
      - {id: no-device, clauses: [simple-1.3/5.7.5/device], replace: ", device: /dev/vdb", with: ""}
    observes:
      - {id: small, clauses: [simple-1.3/5.9.11/least-size], replace: "10 GB", with: "500 kB"}
      - {id: no-size, clauses: [simple-1.3/5.9.11/no-size], replace: ", size: 10 GB", with: ""}

  - id: simple-1.3/normative/container-runtime
    title: A container runtime runs on a Compute node
    clauses: [simple-1.3/5.9.12/scalable]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          server: {type: tosca.nodes.Compute}
          runtime:
            type: tosca.nodes.Container.Runtime
            capabilities: {scalable: {properties: {max_instances: 2, default_instances: 1}}}
            requirements: [{host: server}]
    rejects:
      - {id: word, replace: "max_instances: 2", with: "max_instances: many", why: max_instances is not an integer}

  - id: simple-1.3/normative/container-application
    title: A container application runs on a container runtime
    clauses: [simple-1.3/5.9.13/host]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Facility:
          derived_from: tosca.nodes.Root
          capabilities:
            store: {type: tosca.capabilities.Storage}
            api: {type: tosca.capabilities.Endpoint}
      topology_template:
        node_templates:
          server: {type: tosca.nodes.Compute}
          facility: {type: Facility, capabilities: {api: {properties: {port: 80}}}}
          runtime: {type: tosca.nodes.Container.Runtime, requirements: [{host: server}]}
          app:
            type: tosca.nodes.Container.Application
            requirements: [{host: runtime}, {storage: facility}, {network: facility}]
    rejects:
      - {id: other-host, replace: "host: runtime", with: "host: facility",
         also: [{replace: "store: {type", with: "slot: {type: tosca.capabilities.Compute}\n      store: {type"}],
         why: the host is not a container runtime, decided_by: "5.9.13"}

  - id: simple-1.3/normative/load-balancer
    title: A LoadBalancer routes to an Endpoint
    clauses: [simple-1.3/5.9.14/application]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Service:
          derived_from: tosca.nodes.Root
          capabilities:
            api: {type: tosca.capabilities.Endpoint}
      topology_template:
        node_templates:
          other: {type: tosca.nodes.Root}
          service: {type: Service, capabilities: {api: {properties: {port: 80}}}}
          balancer:
            type: tosca.nodes.LoadBalancer
            properties: {algorithm: random}
            capabilities: {client: {properties: {port: 443}}}
            requirements: [{application: service}]
    graph: {nodes: {balancer: {relationships: [{requirement: application, target: service}]}}}
    rejects:
      - {id: no-endpoint, replace: "application: service", with: "application: other", why: the target has no Endpoint}
      - {id: algorithm, clauses: [simple-1.3/5.9.14/algorithm], replace: "random", with: "[random]", why: the algorithm is a list}

  - id: simple-1.3/normative/policies
    title: The normative policy types are known
    clauses: [simple-1.3/5.11/types]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
        policies:
          - rule: {type: tosca.policies.Placement, targets: [thing]}
    rejects:
      - {id: other, replace: "Placement", with: "Backup", why: there is no such normative type}
      - {id: property, replace: "targets: [thing]", with: "properties: {limit: 2}",
         deliberate: true, after: [simple-1.3/policy/typed], why: the type has no properties}
      - {id: case, clauses: [simple-1.3/5.2.1/case], replace: "Placement", with: "placement", why: the name differs in case}
    accepts:
      - {id: scaling, replace: "Placement", with: "Scaling"}
      - {id: update, replace: "Placement", with: "Update"}
      - {id: performance, replace: "Placement", with: "Performance"}
