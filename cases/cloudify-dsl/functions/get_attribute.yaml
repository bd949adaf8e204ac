# No operation has run, so an instance has no runtime properties and every attribute falls back on its node.
spec: cloudify-dsl
values_after: [cloudify-dsl/scaffold/output/value]
cases:
  - id: cloudify-dsl/get_attribute/output
    title: An attribute falls back on a property
    clauses: [cloudify-dsl/functions.get_attribute/property-fallback]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {properties: {size: {default: 1}}}}
      node_templates:
        first: {type: Thing}
        second: {type: Thing, properties: {size: 2}}
      outputs: {result: {value: {get_attribute: [second, size]}}}
    outputs: {result: 2}
    rejects:
      - {id: string, replace: "[second, size]", with: second, clauses: [cloudify-dsl/functions.get_attribute/arguments],
         why: the argument is a string}
      - {id: node-only, replace: "[second, size]", with: "[second]",
         clauses: [cloudify-dsl/functions.get_attribute/arguments], why: no attribute is named}
      - {id: unknown-node, replace: "[second,", with: "[third,",
         clauses: [cloudify-dsl/functions.get_attribute/node-exists], why: there is no such node}
      - {id: self, replace: "[second,", with: "[SELF,", clauses: [cloudify-dsl/functions.get_attribute/self],
         why: an output is no operation}
      - {id: source, replace: "[second,", with: "[SOURCE,",
         clauses: [cloudify-dsl/functions.get_attribute/source-target], why: an output is no relationship's operation}
      - {id: target, replace: "[second,", with: "[TARGET,",
         clauses: [cloudify-dsl/functions.get_attribute/source-target], why: an output is no relationship's operation}
    accepts:
      - {id: default, replace: "[second,", with: "[first,", outputs: {result: 1}}
      - {id: boolean-false, replace: "{size: 2}", with: "{size: false}", outputs: {result: false}}
      - {id: absent, replace: "size]}", with: "weight]}", clauses: [cloudify-dsl/functions.get_attribute/absent],
         outputs: {result: null}}
      - {id: key, replace: "{size: 2}", with: "{size: {low: 3, high: 4}}",
         clauses: [cloudify-dsl/functions.get_attribute/path], also: [{replace: "size]", with: "size, high]"}],
         outputs: {result: 4}}
      - {id: index, replace: "{size: 2}", with: "{size: [{n: 5}, {n: 6}]}",
         clauses: [cloudify-dsl/functions.get_attribute/path], also: [{replace: "size]", with: "size, 1, n]"}],
         outputs: {result: 6}}

  - id: cloudify-dsl/get_attribute/node-operation
    title: An operation reads its own instance
    clauses: [cloudify-dsl/functions.get_attribute/self]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      node_types: {Thing: {}}
      node_templates:
        thing:
          type: Thing
          interfaces: {upkeep: {clean: {implementation: tool.tasks.clean, inputs: {at: {get_attribute: [SELF, address]}}}}}
    rejects:
      - {id: source, replace: SELF, with: SOURCE, clauses: [cloudify-dsl/functions.get_attribute/source-target],
         why: a node's operation belongs to no relationship}
      - {id: target, replace: SELF, with: TARGET, clauses: [cloudify-dsl/functions.get_attribute/source-target],
         why: a node's operation belongs to no relationship}
      - {id: unknown-node, replace: SELF, with: other, clauses: [cloudify-dsl/functions.get_attribute/node-exists],
         why: there is no such node}
    accepts:
      - {id: by-name, replace: SELF, with: thing, clauses: [cloudify-dsl/functions.get_attribute/node-exists]}

  - id: cloudify-dsl/get_attribute/relationship
    title: A relationship's operation reads both instances
    clauses: [cloudify-dsl/functions.get_attribute/source-target]
    base: cloudify-dsl/built-in-types/imported
    after: [cloudify-dsl/built-in-types/imported]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [cloudify/types/types.yaml]
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      node_types: {Thing: {}}
      node_templates:
        server: {type: Thing}
        client:
          type: Thing
          relationships:
            - type: cloudify.relationships.connected_to
              target: server
              target_interfaces:
                link:
                  open:
                    implementation: tool.tasks.open
                    inputs: {from: {get_attribute: [SOURCE, address]}, to: {get_attribute: [TARGET, address]}}
    rejects:
      - {id: unknown-node, replace: TARGET, with: other, clauses: [cloudify-dsl/functions.get_attribute/node-exists],
         why: there is no such node}

  - id: cloudify-dsl/get_attributes_list/output
    title: Each instance gives one item
    clauses: [cloudify-dsl/functions.get_attributes_list/result]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {properties: {site: {default: {zone: north}}}}}
      node_templates:
        other: {type: Thing}
        many: {type: Thing, capabilities: {scalable: {properties: {default_instances: 2}}}}
      outputs: {result: {value: {get_attributes_list: [many, site]}}}
    outputs: {result: [{zone: north}, {zone: north}]}
    rejects:
      - {id: string, replace: "[many, site]", with: many,
         clauses: [cloudify-dsl/functions.get_attributes_list/arguments], why: the argument is a string}
      - {id: node-only, replace: "[many, site]", with: "[many]",
         clauses: [cloudify-dsl/functions.get_attributes_list/arguments], why: no attribute is named}
      - {id: unknown-node, replace: "[many,", with: "[few,",
         clauses: [cloudify-dsl/functions.get_attributes_list/arguments], why: there is no such node}
      - {id: self, replace: "[many,", with: "[SELF,", clauses: [cloudify-dsl/functions.get_attribute/self],
         why: an output is no operation}
    accepts:
      - {id: one-instance, replace: "[many,", with: "[other,", outputs: {result: [{zone: north}]}}
      - {id: no-instances, replace: "instances: 2", with: "instances: 0", outputs: {result: []}}
      - {id: absent, replace: "site]}", with: "address]}", outputs: {result: [null, null]}}
      - {id: path, replace: "site]}", with: "site, zone]}", outputs: {result: [north, north]}}

  - id: cloudify-dsl/get_attributes_dict/output
    title: Attributes are asked for by name and by path
    clauses: [cloudify-dsl/functions.get_attributes_dict/arguments,
              cloudify-dsl/functions.get_attributes_dict/key-collision]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates:
        many: {type: Thing, capabilities: {scalable: {properties: {default_instances: 2}}}}
      outputs: {result: {value: {get_attributes_dict: [many, name, [site, zone]]}}}
    rejects:
      - {id: string, replace: "[many, name, [site, zone]]", with: many,
         clauses: [cloudify-dsl/functions.get_attributes_dict/arguments], decided_by: functions.get_attributes_dict,
         why: the argument is a string}
      - {id: unknown-node, replace: "[many,", with: "[few,",
         clauses: [cloudify-dsl/functions.get_attributes_dict/arguments], why: there is no such node}
      - {id: collision, replace: "name,", with: "site.zone,",
         clauses: [cloudify-dsl/functions.get_attributes_dict/key-collision], why: a name equals the dotted path}
    accepts:
      - {id: dotted-name, replace: "name,", with: "site.rack,",
         clauses: [cloudify-dsl/functions.get_attributes_dict/key-collision]}
      - {id: no-instances, replace: "instances: 2", with: "instances: 0",
         clauses: [cloudify-dsl/functions.get_attributes_dict/no-instances], outputs: {result: {}}}
