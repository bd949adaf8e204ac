# get_input and get_property (4.4), and the keywords (4.1).
# The text does not say where a list index starts, so each expectation holds whether it counts from 0 or from 1.
spec: simple-1.3
cases:
  - id: simple-1.3/get-input/name
    title: get_input names an input
    clauses: [simple-1.3/4.4.1/result]
    values_after: [simple-1.3/scaffold/input/value, simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: string}
      topology_template:
        inputs:
          first: {type: string, default: one}
          second: {type: string, default: two}
        node_templates:
          thing: {type: Thing, properties: {item: {get_input: first}}}
        outputs:
          result: {value: {get_input: second}}
    outputs: {result: two}
    rejects:
      - {id: unknown, clauses: [simple-1.3/4.4.1/input-exists], replace: "get_input: second", with: "get_input: absent",
         why: there is no such input}
      - {id: unknown-in-property, clauses: [simple-1.3/4.4.1/input-exists], replace: "get_input: first",
         with: "get_input: absent", why: there is no such input}
      - {id: case, clauses: [simple-1.3/4.4.1/input-exists], replace: "get_input: first", with: "get_input: First",
         why: the name differs in case}
      - {id: node-name, clauses: [simple-1.3/4.4.1/input-exists], replace: "get_input: first", with: "get_input: thing",
         why: a node template is not an input}
      - {id: empty-list, clauses: [simple-1.3/4.4.1/arguments], replace: "get_input: second", with: "get_input: []",
         why: the name is missing}
      - {id: map, clauses: [simple-1.3/4.4.1/arguments], replace: "get_input: second", with: "get_input: {name: second}",
         why: the argument is a map}
    accepts:
      - {id: one-entry-list, clauses: [simple-1.3/4.4.1/arguments], replace: "get_input: second", with: "get_input: [second]",
         outputs: {result: two}}
      - {id: in-graph, replace: "default: one", with: "default: uno", graph: {nodes: {thing: {properties: {item: uno}}}}}

  - id: simple-1.3/get-input/index
    title: get_input picks an entry of a list
    clauses: [simple-1.3/4.4.1/path]
    decided_by: "4.4.1"
    values_after: [simple-1.3/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        inputs:
          names: {type: list, entry_schema: {type: string}, default: [north, south, east, west]}
          labels: {type: map, entry_schema: {type: string}, default: {tier: gold, zone: cold}}
        node_templates:
          thing: {type: tosca.nodes.Root}
        outputs:
          result: {value: {get_input: [names, 2]}}
    outputs: {result: !any-of [south, east]}
    observes:
      - {id: base, clauses: [simple-1.3/4.4.2/first-index], record: [result]}
      - {id: map-key, clauses: [simple-1.3/4.4.2/map-key], replace: "names, 2]", with: "labels, zone]", record: [result]}

  - id: simple-1.3/get-input/path
    title: get_input leads into a value
    clauses: [simple-1.3/4.4.1/path]
    decided_by: "4.4.1"
    values_after: [simple-1.3/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      data_types:
        Site:
          derived_from: tosca.datatypes.Root
          properties:
            name: {type: string}
            ports: {type: list, entry_schema: {type: integer}}
      topology_template:
        inputs:
          site: {type: Site, default: {name: east, ports: [80, 0, 0, 443]}}
          sites:
            type: list
            entry_schema: {type: Site}
            default: [{name: north, ports: [1]}, {name: south, ports: [2, 3, 4]}, {name: west, ports: [5, 6, 7]}]
        node_templates:
          thing: {type: tosca.nodes.Root}
        outputs:
          result: {value: {get_input: [site, name]}}
    outputs: {result: east}
    rejects:
      - {id: unknown-field, clauses: [simple-1.3/4.4.1/path-exists], replace: "site, name]", with: "site, absent]",
         why: Site has no such property, decided_by: "4.4.1"}
      - {id: unknown-input, clauses: [simple-1.3/4.4.1/input-exists], replace: "site, name]", with: "absent, name]",
         why: there is no such input}
    accepts:
      - {id: whole-list, replace: "site, name]", with: "site, ports]", outputs: {result: [80, 0, 0, 443]}, decided_by: "4.4.1"}
      - {id: zero-entry, replace: "site, name]", with: "site, ports, 2]", outputs: {result: 0}, decided_by: "4.4.1"}
      - {id: index-then-name, replace: "site, name]", with: "sites, 2, name]", outputs: {result: !any-of [south, west]},
         decided_by: "4.4.1"}
      - {id: deep, replace: "site, name]", with: "sites, 2, ports, 2]", outputs: {result: !any-of [3, 7]}, decided_by: "4.4.1"}
      - {id: supplied, inputs: {site: {name: west, ports: [1]}}, outputs: {result: west}, decided_by: "4.4.1"}

  - id: simple-1.3/get-property/node
    title: get_property reads a property of a node
    clauses: [simple-1.3/4.4.2/result]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            word: {type: string}
            spare: {type: string, required: false}
          attributes:
            seen: {type: string}
      topology_template:
        inputs:
          given: {type: string, default: supplied}
        node_templates:
          first: {type: Thing, properties: {word: one}}
          second: {type: Thing, properties: {word: two}}
          third: {type: Thing, properties: {word: three}}
        outputs:
          result: {value: {get_property: [second, word]}}
    outputs: {result: two}
    rejects:
      - {id: string, clauses: [simple-1.3/4.4.2/arguments], replace: "[second, word]", with: "second",
         why: the argument is not a list}
      - {id: one-argument, clauses: [simple-1.3/4.4.2/arguments], replace: "[second, word]", with: "[second]",
         why: the property is missing}
      - {id: no-arguments, clauses: [simple-1.3/4.4.2/arguments], replace: "[second, word]", with: "[]",
         why: the entity and the property are missing}
      - {id: unknown-node, clauses: [simple-1.3/4.4.2/entity-exists], replace: "[second, word]", with: "[absent, word]",
         why: there is no such template}
      - {id: type-name, clauses: [simple-1.3/4.4.2/entity-exists], replace: "[second, word]", with: "[Thing, word]",
         why: a type is not a template}
      - {id: unknown-property, clauses: [simple-1.3/4.4.2/property-exists], replace: "[second, word]", with: "[second, absent]",
         why: Thing has no such property}
      - {id: attribute, clauses: [simple-1.3/4.4.2/property-exists], replace: "[second, word]", with: "[second, seen]",
         why: an attribute is not a property}
      - {id: unknown-node-in-property, clauses: [simple-1.3/4.4.2/entity-exists], replace: "word: two",
         with: "word: {get_property: [absent, word]}", why: there is no such template}
      - {id: unknown-in-property, clauses: [simple-1.3/4.4.2/property-exists], replace: "word: two",
         with: "word: {get_property: [first, absent]}", why: Thing has no such property}
      - {id: self-in-output, clauses: [simple-1.3/4.1/self-context], replace: "[second, word]", with: "[SELF, word]",
         why: an output is in no template}
      - {id: host-in-output, clauses: [simple-1.3/4.1/host-context], replace: "[second, word]", with: "[HOST, word]",
         why: an output is in no node template}
      - {id: source-in-node, clauses: [simple-1.3/4.1/relationship-context], replace: "word: two",
         with: "word: {get_property: [SOURCE, word]}", why: SOURCE is for relationships}
      - {id: target-in-node, clauses: [simple-1.3/4.1/relationship-context], replace: "word: two",
         with: "word: {get_property: [TARGET, word]}", why: TARGET is for relationships}
    accepts:
      - {id: of-earlier-node, clauses: [simple-1.3/4.4.2/chained], replace: "word: two",
         with: "word: {get_property: [first, word]}", outputs: {result: one}}
      - {id: of-later-node, clauses: [simple-1.3/4.4.2/chained], replace: "word: two",
         with: "word: {get_property: [third, word]}", outputs: {result: three}}
      - {id: of-input, clauses: [simple-1.3/4.4.2/chained], replace: "word: two", with: "word: {get_input: given}",
         outputs: {result: supplied}}
      - {id: two-steps, clauses: [simple-1.3/4.4.2/chained], replace: "word: two", with: "word: {get_property: [third, word]}",
         also: [{replace: "word: three", with: "word: {get_input: given}"}], outputs: {result: supplied}}
      - {id: self, clauses: [simple-1.3/4.1/self], replace: "word: two", with: "word: {get_property: [SELF, spare]}, spare: own",
         outputs: {result: own}}
      - {id: self-of-other-node, clauses: [simple-1.3/4.1/self], replace: "word: two",
         with: "word: {get_property: [first, word]}, spare: near",
         also: [{replace: "word: one", with: "word: {get_property: [SELF, spare]}, spare: far"}], outputs: {result: far}}
      - {id: self-default, clauses: [simple-1.3/4.1/self], replace: "word: two", with: "word: {get_property: [SELF, spare]}",
         also: [{replace: "required: false", with: "default: usual"}], outputs: {result: usual}}
    observes:
      - {id: unset, clauses: [simple-1.3/4.4.2/unset], replace: "[second, word]", with: "[second, spare]", record: [result]}
      - {id: cycle, clauses: [simple-1.3/4.4.2/cycle], replace: "word: two", with: "word: {get_property: [SELF, word]}"}

  - id: simple-1.3/get-property/path
    title: get_property leads into a value
    clauses: [simple-1.3/4.4.2/path]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      data_types:
        Site:
          derived_from: tosca.datatypes.Root
          properties:
            name: {type: string}
            zone: {type: string, default: cold}
            ports: {type: list, entry_schema: {type: integer}}
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            site: {type: Site}
            sites: {type: list, entry_schema: {type: Site}}
            labels: {type: map, entry_schema: {type: string}}
      topology_template:
        node_templates:
          thing:
            type: Thing
            properties:
              site: {name: east, ports: [80, 0, 0, 443]}
              sites: [{name: north, ports: [1]}, {name: south, ports: [2, 3, 4]}, {name: west, ports: [5, 6, 7]}]
              labels: {tier: gold, rank: high}
        outputs:
          result: {value: {get_property: [thing, site, name]}}
    outputs: {result: east}
    rejects:
      - {id: unknown-field, clauses: [simple-1.3/4.4.2/path-exists], replace: "site, name]", with: "site, absent]",
         why: Site has no such property}
    accepts:
      - {id: whole-list, replace: "site, name]", with: "site, ports]", outputs: {result: [80, 0, 0, 443]}}
      - {id: zero-entry, replace: "site, name]", with: "site, ports, 2]", outputs: {result: 0}}
      - {id: index-then-name, replace: "site, name]", with: "sites, 2, name]", outputs: {result: !any-of [south, west]}}
      - {id: deep, replace: "site, name]", with: "sites, 2, ports, 2]", outputs: {result: !any-of [3, 7]}}
      - {id: field-default, replace: "site, name]", with: "site, zone]", outputs: {result: cold}}
      - {id: into-input, replace: "site: {name: east, ports: [80, 0, 0, 443]}", with: "site: {get_input: given}",
         also: [{replace: "node_templates:", with: "inputs:\n    given: {type: Site, default: {name: west, ports: [1]}}\n  node_templates:"}],
         outputs: {result: west}}
    observes:
      - {id: base, clauses: [simple-1.3/4.4.2/first-index], replace: "site, name]", with: "site, ports, 1]", record: [result]}
      - {id: map-key, clauses: [simple-1.3/4.4.2/map-key], replace: "site, name]", with: "labels, rank]", record: [result]}

  - id: simple-1.3/get-property/capability
    title: get_property reads a property of a capability
    clauses: [simple-1.3/4.4.2/capability]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      capability_types:
        Socket:
          derived_from: tosca.capabilities.Root
          properties:
            volts: {type: integer}
            pins: {type: list, entry_schema: {type: string}, default: [live, earth]}
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            volts: {type: integer}
          capabilities:
            left: {type: Socket}
            right: {type: Socket}
      topology_template:
        node_templates:
          thing:
            type: Thing
            properties: {volts: 5}
            capabilities:
              left: {properties: {volts: 110}}
              right: {properties: {volts: 230}}
        outputs:
          result: {value: {get_property: [thing, right, volts]}}
    outputs: {result: 230}
    rejects:
      - {id: unknown-capability, clauses: [simple-1.3/4.4.2/property-exists], replace: "right, volts]", with: "absent, volts]",
         why: "Thing has no such capability, requirement or property"}
      - {id: unknown-property, clauses: [simple-1.3/4.4.2/property-exists], replace: "right, volts]", with: "right, absent]",
         why: Socket has no such property}
    accepts:
      - {id: node-property, clauses: [simple-1.3/4.4.2/result], replace: "right, volts]", with: "volts]", outputs: {result: 5}}
      - {id: default, replace: "right, volts]", with: "right, pins]", outputs: {result: [live, earth]}}
      - {id: path, clauses: [simple-1.3/4.4.2/path], replace: "right, volts]", with: "right, pins, 1]",
         outputs: {result: !any-of [live, earth]}}
      - {id: zero, replace: "volts: 230", with: "volts: 0", outputs: {result: 0}}
      - {id: self, clauses: [simple-1.3/4.1/self], replace: "volts: 5", with: "volts: {get_property: [SELF, left, volts]}",
         also: [{replace: "right, volts]}}\n", with: "volts]}}\n"}], outputs: {result: 110}}
      - {id: self-in-capability, clauses: [simple-1.3/4.1/self], replace: "volts: 230",
         with: "volts: {get_property: [SELF, volts]}", outputs: {result: 5}}

  - id: simple-1.3/get-property/requirement
    title: get_property follows a requirement
    clauses: [simple-1.3/4.4.2/requirement]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      capability_types:
        Socket:
          derived_from: tosca.capabilities.Node
          properties:
            volts: {type: integer}
      node_types:
        Wall:
          derived_from: tosca.nodes.Root
          properties:
            volts: {type: integer}
          capabilities:
            power: {type: Socket}
        Lamp:
          derived_from: tosca.nodes.Root
          properties:
            rating: {type: integer}
          requirements:
            - power: {capability: Socket, node: Wall, relationship: tosca.relationships.DependsOn}
      topology_template:
        node_templates:
          spare: {type: Wall, properties: {volts: 110}, capabilities: {power: {properties: {volts: 110}}}}
          wall: {type: Wall, properties: {volts: 230}, capabilities: {power: {properties: {volts: 230}}}}
          lamp: {type: Lamp, properties: {rating: 1}, requirements: [{power: wall}]}
        outputs:
          result: {value: {get_property: [lamp, power, volts]}}
    outputs: {result: 230}
    rejects:
      - {id: unknown-property, clauses: [simple-1.3/4.4.2/property-exists], replace: "power, volts]", with: "power, absent]",
         why: the target has no such property, decided_by: "4.4.2"}
    accepts:
      - {id: extended, replace: "{power: wall}", with: "{power: {node: wall}}", outputs: {result: 230}}
      - {id: self, replace: "[lamp, power, volts]", with: "[lamp, rating]",
         also: [{replace: "rating: 1", with: "rating: {get_property: [SELF, power, volts]}"}], outputs: {result: 230}}
    observes:
      - {id: differing, clauses: [simple-1.3/4.4.2/requirement-owner], replace: "{volts: 230}, cap", with: "{volts: 12}, cap",
         record: [result]}
      - {id: node-only, clauses: [simple-1.3/4.4.2/requirement-owner], replace: "power, volts]", with: "power, height]",
         also: [{replace: "    capabilities:\n", with: "      height: {type: integer, default: 3}\n    capabilities:\n"}],
         record: [result]}
      - {id: capability-only, clauses: [simple-1.3/4.4.2/requirement-owner], replace: "power, volts]", with: "power, pins]",
         also: [{replace: "node_types:", with: "      pins: {type: integer, default: 2}\nnode_types:"}], record: [result]}

  - id: simple-1.3/keyword/host
    title: HOST searches the hosts of a node
    clauses: [simple-1.3/4.1/host]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Machine:
          derived_from: tosca.nodes.Compute
          properties:
            label: {type: string}
            rack: {type: string}
        Server:
          derived_from: tosca.nodes.WebServer
          properties:
            label: {type: string}
        App:
          derived_from: tosca.nodes.WebApplication
          properties:
            label: {type: string}
      topology_template:
        node_templates:
          spare: {type: Machine, properties: {label: idle, rack: west}}
          machine: {type: Machine, properties: {label: bottom, rack: east}}
          server: {type: Server, properties: {label: middle}, requirements: [{host: machine}]}
          app: {type: App, properties: {label: {get_property: [HOST, label]}, context_root: /}, requirements: [{host: server}]}
        outputs:
          result: {value: {get_property: [app, label]}}
    outputs: {result: middle}
    rejects:
      - {id: nowhere, clauses: [simple-1.3/4.4.2/property-exists], replace: "HOST, label", with: "HOST, absent",
         why: no host has such a property}
    accepts:
      - {id: two-up, clauses: [simple-1.3/4.1/host-chain], replace: "HOST, label", with: "HOST, rack", outputs: {result: east}}
      - {id: extended-requirement, replace: "{host: server}", with: "{host: {node: server}}", outputs: {result: middle}}
      - {id: beside-dependency, replace: "{host: server}", with: "{dependency: spare}, {host: server}", outputs: {result: middle}}
      - {id: host-of-host, replace: "label: middle", with: "label: {get_property: [HOST, label]}", outputs: {result: bottom}}
      - {id: capability, clauses: [simple-1.3/4.1/host-chain], replace: "HOST, label", with: "HOST, os, distribution",
         also: [{replace: "rack: east}", with: "rack: east}, capabilities: {os: {properties: {distribution: debian}}}"}],
         outputs: {result: debian}}

  - id: simple-1.3/keyword/relationship
    title: SOURCE, TARGET and SELF in a relationship
    clauses: [simple-1.3/4.1/source]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      relationship_types:
        Link:
          derived_from: tosca.relationships.DependsOn
          properties:
            label: {type: string}
            word: {type: string, default: between}
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            word: {type: string}
      topology_template:
        relationship_templates:
          link: {type: Link, properties: {label: {get_property: [SOURCE, word]}}}
        node_templates:
          far: {type: Thing, properties: {word: there}}
          near:
            type: Thing
            properties: {word: here}
            requirements: [{dependency: {node: far, relationship: link}}]
    graph: {nodes: {near: {relationships: [{properties: {label: here}}]}}}
    rejects:
      - {id: host, clauses: [simple-1.3/4.1/host-context], replace: "SOURCE", with: "HOST", why: HOST is for node templates}
      - {id: unknown-property, clauses: [simple-1.3/4.4.2/property-exists], replace: "SOURCE, word", with: "TARGET, absent",
         why: the target has no such property}
    accepts:
      - {id: target, clauses: [simple-1.3/4.1/target], replace: "SOURCE", with: "TARGET",
         graph: {nodes: {near: {relationships: [{properties: {label: there}}]}}}}
      - {id: self, clauses: [simple-1.3/4.1/self], replace: "SOURCE", with: "SELF",
         graph: {nodes: {near: {relationships: [{properties: {label: between}}]}}}}
      - {id: inline, clauses: [simple-1.3/4.1/target], replace: "relationship: link",
         with: "relationship: {type: Link, properties: {label: {get_property: [TARGET, word]}}}",
         also: [{replace: "{get_property: [SOURCE, word]}", with: "unused"}],
         graph: {nodes: {near: {relationships: [{properties: {label: there}}]}}}}
      - {id: in-operation, clauses: [simple-1.3/4.1/target], replace: "{get_property: [SOURCE, word]}}",
         with: "plain}, interfaces: {Configure: {operations: {add_target: {inputs: {peer: {get_property: [TARGET, word]}}}}}}"}

  - id: simple-1.3/get-property/relationship
    title: get_property reads a property of a relationship template
    clauses: [simple-1.3/4.4.2/relationship]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      relationship_types:
        Link:
          derived_from: tosca.relationships.DependsOn
          properties:
            label: {type: string}
      topology_template:
        relationship_templates:
          link: {type: Link, properties: {label: wired}}
        node_templates:
          far: {type: tosca.nodes.Root}
          near: {type: tosca.nodes.Root, requirements: [{dependency: {node: far, relationship: link}}]}
        outputs:
          result: {value: {get_property: [link, label]}}
    outputs: {result: wired}
    rejects:
      - {id: unknown-property, clauses: [simple-1.3/4.4.2/property-exists], replace: "link, label", with: "link, absent",
         why: Link has no such property}
