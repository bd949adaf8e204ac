# Functions in the places where a value can stand, beyond a node's properties and the outputs.
spec: simple-1.3
cases:
  - id: simple-1.3/function-place/operation
    title: The inputs of an interface and of an operation take functions
    clauses: [simple-1.3/4.4.1/input-exists]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            word: {type: string, default: usual}
          interfaces:
            Standard: {type: tosca.interfaces.node.lifecycle.Standard, inputs: {shared: {type: string}}}
      topology_template:
        inputs:
          given: {type: string, default: a}
        node_templates:
          thing:
            type: Thing
            interfaces:
              Standard:
                inputs: {shared: plain}
                operations:
                  create: {implementation: create.sh, inputs: {mode: {get_input: given}}}
    files:
      create.sh: |
        true
    rejects:
      - {id: unknown-input, replace: "get_input: given", with: "get_input: absent", why: there is no such input}
      - {id: unknown-in-interface, replace: "shared: plain", with: "shared: {get_input: absent}", why: there is no such input}
      - {id: unknown-property, clauses: [simple-1.3/4.4.2/property-exists], replace: "get_input: given",
         with: "get_property: [SELF, absent]", deliberate: true, after: [simple-1.3/function-place/operation/property],
         why: Thing has no such property}
    accepts:
      - {id: property, clauses: [simple-1.3/4.1/self], replace: "get_input: given", with: "get_property: [SELF, word]"}
      - {id: attribute, clauses: [simple-1.3/4.1/self], replace: "get_input: given", with: "get_attribute: [SELF, tosca_id]"}
      - {id: concat, clauses: [simple-1.3/4.3.1/expressions], replace: "get_input: given",
         with: "concat: [{get_input: given}, {get_property: [SELF, word]}]"}

  - id: simple-1.3/function-place/others
    title: Capabilities, groups and policies take inputs
    clauses: [simple-1.3/4.4.1/input-exists]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      group_types:
        Team: {derived_from: tosca.groups.Root, properties: {size: {type: integer}}}
      policy_types:
        Rule: {derived_from: tosca.policies.Root, properties: {limit: {type: integer}}}
      topology_template:
        inputs:
          first: {type: integer, default: 1}
          second: {type: integer, default: 2}
          third: {type: integer, default: 3}
        node_templates:
          server: {type: tosca.nodes.Compute, capabilities: {host: {properties: {num_cpus: {get_input: first}}}}}
        groups:
          team: {type: Team, members: [server], properties: {size: {get_input: second}}}
        policies:
          - rule: {type: Rule, targets: [server], properties: {limit: {get_input: third}}}
    rejects:
      - {id: capability, replace: "get_input: first", with: "get_input: absent", why: there is no such input}
      - {id: group, replace: "get_input: second", with: "get_input: absent", why: there is no such input}
      - {id: policy, replace: "get_input: third", with: "get_input: absent", why: there is no such input}
      - {id: capability-constraint, clauses: [simple-1.3/3.6.11/expression-constraints], inputs: {first: 0},
         why: num_cpus is below 1}

  - id: simple-1.3/function-place/type
    title: A node reads its own property
    clauses: [simple-1.3/4.1/self]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            word: {type: string}
            label: {type: string}
      topology_template:
        inputs:
          given: {type: string, default: supplied}
        node_templates:
          thing: {type: Thing, properties: {word: own, label: {get_property: [SELF, word]}}}
        outputs:
          result: {value: {get_property: [thing, label]}}
    observes:
      - {id: default-property, clauses: [simple-1.3/3.6.10/default-expression], replace: ", label: {get_property: [SELF, word]}",
         with: "", also: [{replace: "label: {type: string}", with: "label: {type: string, default: {get_property: [SELF, word]}}"}],
         record: [result]}
      - {id: default-input, clauses: [simple-1.3/3.6.10/default-expression], replace: ", label: {get_property: [SELF, word]}",
         with: "", also: [{replace: "label: {type: string}", with: "label: {type: string, default: {get_input: given}}"}],
         record: [result]}

  - id: simple-1.3/function-place/host
    title: get_attribute follows HOST
    clauses: [simple-1.3/4.1/host]
    values_after: [simple-1.3/scaffold/output/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        App:
          derived_from: tosca.nodes.SoftwareComponent
          attributes:
            address: {type: string}
      topology_template:
        node_templates:
          spare: {type: tosca.nodes.Compute, attributes: {private_address: 192.0.2.1}}
          server: {type: tosca.nodes.Compute, attributes: {private_address: 192.0.2.2}}
          app:
            type: App
            attributes: {address: {get_attribute: [HOST, private_address]}}
            requirements: [{host: server}]
        outputs:
          result: {value: {get_attribute: [app, address]}}
    outputs: {result: 192.0.2.2}
    observes:
      - {id: requirement, clauses: [simple-1.3/4.4.2/requirement-owner], replace: "[HOST, private_address]",
         with: "[SELF, host, private_address]", record: [result]}

  - id: simple-1.3/function-place/artifact
    title: get_artifact finds an artifact of the node's type
    clauses: [simple-1.3/4.8.1/names-exist]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          artifacts: {notes: {type: tosca.artifacts.File, file: notes.txt}}
      topology_template:
        node_templates:
          thing:
            type: Thing
            interfaces:
              Standard:
                operations:
                  create: {implementation: create.sh, inputs: {path: {get_artifact: [SELF, notes]}}}
    files:
      notes.txt: |
        A note.
      create.sh: |
        true
    rejects:
      - {id: unknown, replace: "SELF, notes", with: "SELF, absent", why: neither the node nor its type has such an artifact,
         decided_by: "4.8.1"}
