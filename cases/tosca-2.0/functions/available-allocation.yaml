# $available_allocation (10.2.1.8).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/available-allocation
    title: With nothing allocated, all of a property is available
    clauses: [tosca-2.0/10.2.1.8/result]
    after: [tosca-2.0/functions/path-capability]
    values_after: [tosca-2.0/functions/path-capability/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Host: {properties: {cores: {type: integer}, disks: {type: integer}, brand: {type: string}, fast: {type: boolean}}}
      node_types: {Server: {properties: {racks: {type: integer}}, capabilities: {host: {type: Host}}}}
      service_template:
        node_templates:
          server:
            type: Server
            properties: {racks: 1}
            capabilities: {host: {properties: {cores: 8, disks: 3, brand: plain, fast: true}}}
        outputs:
          result: {value: {$available_allocation: [server, CAPABILITY, host, disks]}}
    outputs: {result: 3}
    rejects:
      - {id: no-arguments, clauses: [tosca-2.0/10.2.1.8/argument-count], replace: "[server, CAPABILITY, host, disks]",
         with: "[]", why: there is no argument}
      - {id: no-name, clauses: [tosca-2.0/10.2.1.8/argument-count], replace: "host, disks]", with: "host]",
         why: no property is named}
      - {id: after-name, clauses: [tosca-2.0/10.2.1.8/argument-count], replace: "disks]", with: "disks, 0]",
         why: nothing follows the property's name}
      - {id: list-as-name, clauses: [tosca-2.0/10.2.1.8/argument-types], replace: "disks]", with: "[disks]]",
         why: the property's name is a list}
      - {id: node-path, clauses: [tosca-2.0/10.2.1.8/capability-path], replace: "[server, CAPABILITY, host, disks]",
         with: "[server, racks]", why: the path ends at a node}
      - {id: unknown, clauses: [tosca-2.0/10.2.1.8/property-exists], replace: "disks]", with: "absent]",
         why: the capability has no such property}
      - {id: of-node, clauses: [tosca-2.0/10.2.1.8/property-exists], replace: "disks]", with: "racks]",
         why: "that is the node's property, not the capability's"}
      - {id: string, clauses: [tosca-2.0/10.2.1.8/property-allocatable], replace: "disks]", with: "brand]",
         why: a string cannot be allocated}
      - {id: boolean, clauses: [tosca-2.0/10.2.1.8/property-allocatable], replace: "disks]", with: "fast]",
         why: a Boolean cannot be allocated}
      - {id: unknown-capability, clauses: [tosca-2.0/10.3/capability-exists], replace: "host, disks]",
         with: "absent, disks]", why: the node has no such capability}

  - id: tosca-2.0/functions/available-after-allocation
    title: Every incoming allocation is taken from the property
    clauses: [tosca-2.0/10.2.1.8/result]
    after: [tosca-2.0/functions/path-capability, tosca-2.0/requirements/capacity]
    values_after: [tosca-2.0/functions/path-capability/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Host: {properties: {cores: {type: integer}, disks: {type: integer}}}}
      relationship_types: {Uses: {properties: {weight: {type: integer, default: 1}}}}
      node_types:
        Server: {capabilities: {host: {type: Host}}}
        Client: {requirements: [{uses: {capability: Host, relationship: Uses}}]}
      service_template:
        node_templates:
          server: {type: Server, capabilities: {host: {properties: {cores: 16, disks: 4}}}}
          idle: {type: Server, capabilities: {host: {properties: {cores: 12, disks: 4}}}}
          first: {type: Client, requirements: [{uses: {node: server, allocation: {cores: 2}}}]}
          second: {type: Client, requirements: [{uses: {node: server, allocation: {cores: 5}}}]}
        outputs:
          result: {value: {$available_allocation: [server, CAPABILITY, host, cores]}}
    outputs: {result: 9}
    rejects:
      - {id: relationship-path, clauses: [tosca-2.0/10.2.1.8/capability-path], replace: "[server, CAPABILITY, host, cores]",
         with: "[first, RELATIONSHIP, uses, weight]", why: the path ends at a relationship}
    accepts:
      - {id: exhausted, replace: "cores: 5", with: "cores: 14", outputs: {result: 0}}
      - {id: other-property, replace: "host, cores]", with: "host, disks]", outputs: {result: 4}}
      - {id: other-node, replace: "[server, CAP", with: "[idle, CAP", outputs: {result: 12}}
      - {id: through-relationship, clauses: [tosca-2.0/10.2.1.8/result, tosca-2.0/10.3/target-capability],
         replace: "[server, CAPABILITY, host, cores]", with: "[first, RELATIONSHIP, uses, CAPABILITY, cores]",
         outputs: {result: 9}}
      - {id: each-node-of-count, replace: "first: {type: Client,", with: "first: {type: Client, count: 3,",
         outputs: {result: 5}}
      - {id: property-unchanged, clauses: [tosca-2.0/10.2.1.2/property-value], replace: "$available_allocation",
         with: "$get_property", outputs: {result: 16}}

  - id: tosca-2.0/functions/available-float
    title: A float is allocated
    clauses: [tosca-2.0/10.2.1.8/result]
    after: [tosca-2.0/functions/path-capability, tosca-2.0/requirements/capacity]
    values_after: [tosca-2.0/functions/path-capability/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Host: {properties: {share: {type: float}}}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {host: {type: Host}}}
        Client: {requirements: [{uses: {capability: Host, relationship: Uses}}]}
      service_template:
        node_templates:
          server: {type: Server, capabilities: {host: {properties: {share: 2.0}}}}
          client: {type: Client, requirements: [{uses: {node: server, allocation: {share: 0.25}}}]}
        outputs:
          result: {value: {$available_allocation: [server, CAPABILITY, host, share]}}
    outputs: {result: 1.75}

  - id: tosca-2.0/functions/available-scalar
    title: A scalar is allocated in another unit
    clauses: [tosca-2.0/10.2.1.8/result]
    after: [tosca-2.0/functions/path-capability, tosca-2.0/requirements/capacity, tosca-2.0/scalar/units]
    values_after: [tosca-2.0/functions/path-capability/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Size: {derived_from: scalar, data_type: integer, units: {B: 1, kB: 1000}}
      capability_types: {Host: {properties: {memory: {type: Size}}}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {host: {type: Host}}}
        Client: {requirements: [{uses: {capability: Host, relationship: Uses}}]}
      service_template:
        node_templates:
          server: {type: Server, capabilities: {host: {properties: {memory: 4 kB}}}}
          client: {type: Client, requirements: [{uses: {node: server, allocation: {memory: 300 B}}}]}
        outputs:
          result: {type: Size, value: {$available_allocation: [server, CAPABILITY, host, memory]}}
    units: {B: 1, kB: 1000}
    outputs: {result: !scalar 3700 B}
