# The earlier version lines, on the points where the text of 1.3 says what changed.
spec: simple-1.3
cases:
  - id: simple-1.3/version-line/1-0
    title: A 1.0 file has the normative types, and operations directly under an interface
    clauses: [simple-1.3/3.1.2/grammar-of-version, simple-1.3/3.1.2/normative-types]
    values_after: [simple-1.3/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_0
      description: A file.
      topology_template:
        inputs:
          given: {type: integer, default: 2}
        node_templates:
          server:
            type: tosca.nodes.Compute
            capabilities: {host: {properties: {num_cpus: {get_input: given}}}}
            interfaces: {Standard: {create: create.sh}}
        outputs:
          result: {value: {get_input: given}}
    files:
      create.sh: |
        true
    outputs: {result: 2}
    rejects:
      - {id: namespace, clauses: [simple-1.3/3.1.2/grammar-of-version], replace: "description: A file.",
         with: "namespace: urn:example:things", deliberate: true, after: [simple-1.3/import/namespace],
         why: namespace came with version 1.2}
      - {id: unknown-normative, clauses: [simple-1.3/3.1.2/normative-types], replace: "tosca.nodes.Compute",
         with: "tosca.nodes.Teapot", why: there is no such normative type}
      - {id: bitrate, clauses: [simple-1.3/3.1.2/grammar-of-version], replace: "inputs:",
         with: "inputs:\n    rate: {type: scalar-unit.bitrate, default: 1 Mbps}", after: [simple-1.3/scalar/bitrate],
         why: bit rates came with version 1.3}

  - id: simple-1.3/version-line/1-1
    title: A 1.1 file has the normative types, and operations directly under an interface
    clauses: [simple-1.3/3.1.2/grammar-of-version, simple-1.3/3.1.2/normative-types]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_1
      description: A file.
      topology_template:
        node_templates:
          server:
            type: tosca.nodes.Compute
            interfaces: {Standard: {create: create.sh}}
    files:
      create.sh: |
        true
    rejects:
      - {id: namespace, clauses: [simple-1.3/3.1.2/grammar-of-version], replace: "description: A file.",
         with: "namespace: urn:example:things", deliberate: true, after: [simple-1.3/import/namespace],
         why: namespace came with version 1.2}

  - id: simple-1.3/version-line/1-2
    title: A 1.2 file lacks what came with 1.3
    clauses: [simple-1.3/3.1.2/grammar-of-version, simple-1.3/3.1.2/normative-types]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_2
      description: A file.
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: map, entry_schema: {type: string}, required: false}
      topology_template:
        node_templates:
          thing:
            type: Thing
            interfaces: {Standard: {create: create.sh}}
    files:
      create.sh: |
        true
    rejects:
      - {id: key-schema, clauses: [simple-1.3/3.1.2/grammar-of-version], replace: "type: map",
         with: "type: map, key_schema: {type: string}", deliberate: true, after: [simple-1.3/map/keys],
         why: key_schema came with version 1.3}
      - {id: bitrate, clauses: [simple-1.3/3.1.2/grammar-of-version], replace: "type: map, entry_schema: {type: string}",
         with: "type: scalar-unit.bitrate", after: [simple-1.3/scalar/bitrate], why: bit rates came with version 1.3}
    accepts:
      - {id: namespace, clauses: [simple-1.3/3.1.2/grammar-of-version], replace: "description: A file.",
         with: "namespace: urn:example:things"}
      - {id: interface-type, clauses: [simple-1.3/3.1.2/grammar-of-version], replace: "description: A file.",
         with: "interface_types:\n  Admin:\n    derived_from: tosca.interfaces.Root\n    reset: {description: Resets.}"}
      - {id: group-interfaces, clauses: [simple-1.3/3.1.2/grammar-of-version], replace: "description: A file.",
         with: "group_types:\n  Team:\n    derived_from: tosca.groups.Root\n    interfaces: {Standard: {type: tosca.interfaces.node.lifecycle.Standard}}"}
