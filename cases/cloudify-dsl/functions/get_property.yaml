spec: cloudify-dsl
values_after: [cloudify-dsl/scaffold/output/value]
cases:
  - id: cloudify-dsl/get_property/output
    title: get_property reads the node that it names
    clauses: [cloudify-dsl/functions.get_property/result]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {properties: {size: {default: 1}, name: {default: ash}}}}
      node_templates:
        first: {type: Thing}
        second: {type: Thing, properties: {size: 2}}
      outputs: {result: {value: {get_property: [second, size]}}}
    outputs: {result: 2}
    rejects:
      - {id: string, replace: "[second, size]", with: second, clauses: [cloudify-dsl/functions.get_property/arguments],
         why: the argument is a string}
      - {id: node-only, replace: "[second, size]", with: "[second]",
         clauses: [cloudify-dsl/functions.get_property/arguments], why: no property is named}
      - {id: empty, replace: "[second, size]", with: "[]", clauses: [cloudify-dsl/functions.get_property/arguments],
         why: nothing is named}
      - {id: unknown-node, replace: "[second,", with: "[third,",
         clauses: [cloudify-dsl/functions.get_property/node-exists], why: there is no such node}
      - {id: type-name, replace: "[second,", with: "[Thing,",
         clauses: [cloudify-dsl/functions.get_property/node-exists], why: Thing is a type}
      - {id: unknown-property, replace: "size]}", with: "weight]}",
         clauses: [cloudify-dsl/functions.get_property/property-exists], why: the node has no weight}
      - {id: self, replace: "[second,", with: "[SELF,", clauses: [cloudify-dsl/functions.get_property/self],
         why: an output belongs to no node}
      - {id: source, replace: "[second,", with: "[SOURCE,",
         clauses: [cloudify-dsl/functions.get_property/source-target], why: an output belongs to no relationship}
      - {id: target, replace: "[second,", with: "[TARGET,",
         clauses: [cloudify-dsl/functions.get_property/source-target], why: an output belongs to no relationship}
    accepts:
      - {id: default, replace: "[second,", with: "[first,", outputs: {result: 1}}
      - {id: zero, replace: "{size: 2}", with: "{size: 0}", outputs: {result: 0}}
      - {id: through-input, replace: "{size: 2}}", with: "{size: {get_input: size}}}\ninputs: {size: {default: 6}}",
         outputs: {result: 6}}
      - {id: chained, replace: "{size: 2}", with: "{size: {get_property: [first, name]}}", outputs: {result: ash}}
      - {id: several-instances, replace: "{size: 2}",
         with: "{size: 2}, capabilities: {scalable: {properties: {default_instances: 3}}}", outputs: {result: 2}}

  - id: cloudify-dsl/get_property/path
    title: get_property follows keys and indexes
    clauses: [cloudify-dsl/functions.get_property/path]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {properties: {site: {}}}}
      node_templates:
        thing: {type: Thing, properties: {site: {name: north, racks: [[3, 4], [5, 6]]}}}
      outputs: {result: {value: {get_property: [thing, site, racks, 1, 0]}}}
    outputs: {result: 5}
    rejects:
      - {id: unknown-key, replace: "site, racks", with: "site, shelves", why: the map has no such key}
      - {id: past-the-end, replace: "1, 0]", with: "2, 0]", why: the list has two items}
      - {id: key-in-list, replace: "1, 0]", with: "last, 0]", why: a list has no keys}
    accepts:
      - {id: one-key, replace: "racks, 1, 0", with: name, outputs: {result: north}}
      - {id: whole-list, replace: "racks, 1, 0", with: "racks, 0", outputs: {result: [3, 4]}}
      - {id: through-input, replace: "[[3, 4], [5, 6]]}}}",
         with: "{get_input: racks}}}}\ninputs: {racks: {default: [[1], [9]]}}", outputs: {result: 9}}

  - id: cloudify-dsl/get_property/self
    title: SELF is each node in turn
    clauses: [cloudify-dsl/functions.get_property/self]
    values_after: [cloudify-dsl/scaffold/graph/value]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {properties: {name: {}, label: {default: {get_property: [SELF, name]}}}}}
      node_templates:
        first: {type: Thing, properties: {name: ash}}
        second: {type: Thing, properties: {name: elm}}
    graph: {nodes: {first: {properties: {label: ash}}, second: {properties: {label: elm}}}}
    rejects:
      - {id: unknown-property, replace: "SELF, name", with: "SELF, title",
         clauses: [cloudify-dsl/functions.get_property/property-exists], why: the node has no title}
      - {id: source, replace: SELF, with: SOURCE, clauses: [cloudify-dsl/functions.get_property/source-target],
         why: a node's property belongs to no relationship}
      - {id: target, replace: SELF, with: TARGET, clauses: [cloudify-dsl/functions.get_property/source-target],
         why: a node's property belongs to no relationship}
    accepts:
      - {id: later-node, replace: "{name: ash}", with: "{name: {get_property: [second, name]}}",
         clauses: [cloudify-dsl/functions.get_property/result],
         graph: {nodes: {first: {properties: {name: elm, label: elm}}}}}
      - {id: self-of-other, replace: "{name: ash}", with: "{name: ash, label: {get_property: [second, label]}}",
         graph: {nodes: {first: {properties: {label: elm}}}}}
    observes:
      - {id: own-value, replace: "SELF, name", with: "SELF, label",
         clauses: [cloudify-dsl/functions.get_property/cycle]}

  - id: cloudify-dsl/get_property/node-operation
    title: An operation reads its own node
    clauses: [cloudify-dsl/functions.get_property/self]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      node_types: {Thing: {properties: {size: {default: 1}}}}
      node_templates:
        thing:
          type: Thing
          interfaces: {upkeep: {clean: {implementation: tool.tasks.clean, inputs: {depth: {get_property: [SELF, size]}}}}}
    rejects:
      - {id: unknown-property, replace: "SELF, size", with: "SELF, weight",
         clauses: [cloudify-dsl/functions.get_property/property-exists], why: the node has no weight}
      - {id: source, replace: SELF, with: SOURCE, clauses: [cloudify-dsl/functions.get_property/source-target],
         why: a node's operation belongs to no relationship}
      - {id: target, replace: SELF, with: TARGET, clauses: [cloudify-dsl/functions.get_property/source-target],
         why: a node's operation belongs to no relationship}

  - id: cloudify-dsl/get_property/relationship
    title: A relationship's operation reads both ends
    clauses: [cloudify-dsl/functions.get_property/source-target]
    base: cloudify-dsl/built-in-types/imported
    after: [cloudify-dsl/built-in-types/imported]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [cloudify/types/types.yaml]
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      node_types: {Client: {properties: {user: {default: ash}}}, Server: {properties: {port: {default: 70}}}}
      node_templates:
        server: {type: Server}
        client:
          type: Client
          relationships:
            - type: cloudify.relationships.connected_to
              target: server
              source_interfaces:
                link:
                  open:
                    implementation: tool.tasks.open
                    inputs: {user: {get_property: [SOURCE, user]}, port: {get_property: [TARGET, port]}}
    rejects:
      - {id: source-lacks, replace: "SOURCE, user", with: "SOURCE, port", why: only the target has a port}
      - {id: target-lacks, replace: "TARGET, port", with: "TARGET, user", why: only the source has a user}
    accepts:
      - {id: target-side, replace: source_interfaces, with: target_interfaces}
