# Node templates (3.8.3) and node filters (3.6.4, 3.6.5).
spec: simple-1.3
cases:
  - id: simple-1.3/node-template/definition
    title: A node template has a type
    clauses: [simple-1.3/3.8.3/keynames]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: string, required: false}
      topology_template:
        node_templates:
          thing: {type: Thing, description: A thing., metadata: {owner: ops}, properties: {item: a}}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of a node template}
      - {id: derived-from, replace: "description: A thing.", with: "derived_from: Thing", why: derived_from is a keyname of types}
      - {id: string, replace: "{type: Thing, description: A thing., metadata: {owner: ops}, properties: {item: a}}",
         with: "Thing", why: the template is a string}
      - {id: no-type, clauses: [simple-1.3/3.8.3/type-required], replace: "type: Thing, ", with: " ",
         also: [{replace: ", properties: {item: a}", with: " "}], why: the template has no type}
      - {id: unknown-type, clauses: [simple-1.3/3.8.3/type-exists], replace: "type: Thing, ", with: "type: Absent,",
         also: [{replace: ", properties: {item: a}", with: " "}], why: the type is not defined}
      - {id: type-case, clauses: [simple-1.3/3.8.3/type-exists], replace: "type: Thing, ", with: "type: thing,",
         also: [{replace: ", properties: {item: a}", with: " "}], why: the name differs in case}
      - {id: relationship-type, clauses: [simple-1.3/3.8.3/type-exists], replace: "type: Thing, ",
         with: "type: tosca.relationships.Root,", also: [{replace: ", properties: {item: a}", with: " "}],
         why: the type is a relationship type}
      - {id: type-list, clauses: [simple-1.3/3.8.3/type-exists], replace: "type: Thing", with: "type: [Thing]",
         why: the type is a list}
      - {id: properties-list, clauses: [simple-1.3/3.8.3/properties], replace: "{item: a}", with: "[{item: a}]",
         why: properties is a list}
      - {id: properties-string, clauses: [simple-1.3/3.8.3/properties], replace: "{item: a}", with: "item",
         why: properties is a string}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "A thing.", with: "[A thing.]",
         why: the description is a list}
      - {id: metadata, clauses: [simple-1.3/3.6.2/map], replace: "{owner: ops}", with: "ops", why: the metadata is a string}
    accepts:
      - {id: punctuated-name, replace: "thing: {", with: "my-thing.1_a: {",
         graph: {nodes: {my-thing.1_a: {properties: {item: a}}}}}
      - {id: named-as-type, replace: "thing: {", with: "Thing: {", graph: {nodes: {Thing: {properties: {item: a}}}}}

  - id: simple-1.3/node-template/directives
    title: A node template can have directives
    clauses: [simple-1.3/3.4.3/known, simple-1.3/3.8.3/directives]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root, directives: [substitute]}
    validate_only: true
    rejects:
      - {id: string, clauses: [simple-1.3/3.8.3/directives], replace: "[substitute]", with: "substitute",
         why: directives is a string}
      - {id: nested, clauses: [simple-1.3/3.8.3/directives], replace: "[substitute]", with: "[[substitute]]",
         why: a directive is a list}
      - {id: map, clauses: [simple-1.3/3.4.3/known], replace: "[substitute]", with: "[{substitute: true}]",
         why: a directive is a map}
    accepts:
      - {id: select, clauses: [simple-1.3/3.4.3/known], replace: "[substitute]", with: "[select]"}
      - {id: substitutable, clauses: [simple-1.3/3.4.3/known], replace: "[substitute]", with: "[substitutable]"}
      - {id: selectable, clauses: [simple-1.3/3.4.3/known], replace: "[substitute]", with: "[selectable]"}
    observes:
      - {id: other, clauses: [simple-1.3/3.4.3/unknown], replace: "[substitute]", with: "[polish]"}

  - id: simple-1.3/node-template/copy
    title: A node template can copy another
    clauses: [simple-1.3/3.8.3/copy]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: string, default: plain}
      topology_template:
        node_templates:
          base: {type: tosca.nodes.Root}
          first: {type: Thing, properties: {item: own}, requirements: [{dependency: base}]}
          twin: {type: Thing, copy: first}
    graph: {nodes: {twin: {properties: {item: own}, relationships: [{requirement: dependency, target: base}]}}}
    rejects:
      - {id: unknown, clauses: [simple-1.3/3.8.3/copy-exists], replace: "copy: first", with: "copy: absent",
         why: there is no such node template}
      - {id: list, clauses: [simple-1.3/3.8.3/copy-exists], replace: "copy: first", with: "copy: [first]", why: copy is a list}
      - {id: itself, clauses: [simple-1.3/3.8.3/copy-complete], replace: "copy: first", with: "copy: twin",
         why: the source is itself a copy}
      - {id: of-copy, clauses: [simple-1.3/3.8.3/copy-complete], replace: "copy: first}",
         with: "copy: first}\n    third: {type: Thing, copy: twin}", why: the source is itself a copy, decided_by: "3.8.3"}
    accepts:
      - {id: overridden, replace: "copy: first", with: "copy: first, properties: {item: new}",
         graph: {nodes: {twin: {properties: {item: new}}, first: {properties: {item: own}}}}}
    observes:
      - {id: no-type, clauses: [simple-1.3/3.8.3/copy-without-type], replace: "type: Thing, copy", with: "copy"}

  - id: simple-1.3/node-filter/properties
    title: A node filter chooses by property
    clauses: [simple-1.3/3.6.5/selects]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Disk:
          derived_from: tosca.nodes.Root
          properties:
            speed: {type: integer}
            kind: {type: string}
      topology_template:
        node_templates:
          slow: {type: Disk, properties: {speed: 1, kind: tape}}
          middle: {type: Disk, properties: {speed: 5, kind: flash}}
          fast: {type: Disk, properties: {speed: 9, kind: tape}}
          thing:
            type: tosca.nodes.Root
            requirements:
              - dependency:
                  node: Disk
                  node_filter: {properties: [{speed: {greater_than: 7}}]}
    graph: {nodes: {thing: {relationships: [{target: fast}]}}}
    rejects:
      - {id: unknown-keyname, clauses: [simple-1.3/3.6.5/keynames], replace: "7}}]", with: "7}}], colour: red",
         why: colour is no keyname of a node filter}
      - {id: list, clauses: [simple-1.3/3.6.5/keynames], replace: "{properties: [{speed: {greater_than: 7}}]}",
         with: "[{speed: {greater_than: 7}}]", why: the filter is a list}
      - {id: properties-map, clauses: [simple-1.3/3.6.5/properties], replace: "[{speed: {greater_than: 7}}]",
         with: "{speed: {greater_than: 7}}", why: properties is a map}
      - {id: unknown-operator, clauses: [simple-1.3/3.6.4/grammar], replace: "greater_than", with: "above",
         why: above is not an operator}
      - {id: word-operand, clauses: [simple-1.3/3.6.4/compatible], replace: "than: 7", with: "than: seven",
         why: a word is compared with an integer}
      - {id: on-template, clauses: [simple-1.3/3.8.2/filter-with-template], replace: "node: Disk", with: "node: fast",
         why: the node is a node template, decided_by: "3.8.2"}
    accepts:
      - {id: first, replace: "greater_than: 7", with: "less_than: 3", graph: {nodes: {thing: {relationships: [{target: slow}]}}}}
      - {id: clause-list, clauses: [simple-1.3/3.6.4/all-clauses], replace: "{greater_than: 7}",
         with: "[{greater_than: 3}, {less_than: 7}]", graph: {nodes: {thing: {relationships: [{target: middle}]}}}}
      - {id: two-properties, replace: "{greater_than: 7}}", with: "{greater_than: 3}}, {kind: {equal: tape}}",
         graph: {nodes: {thing: {relationships: [{target: fast}]}}}}
      - {id: bare-value, clauses: [simple-1.3/3.6.3/implicit-equal], replace: "{greater_than: 7}", with: "5",
         graph: {nodes: {thing: {relationships: [{target: middle}]}}}}
    observes:
      - {id: none, clauses: [simple-1.3/3.6.5/no-match], replace: "than: 7", with: "than: 70"}

  - id: simple-1.3/node-filter/capabilities
    title: A node filter chooses by the properties of a capability
    clauses: [simple-1.3/3.6.5/selects-by-capability]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          small:
            type: tosca.nodes.Compute
            capabilities: {host: {properties: {num_cpus: 1, mem_size: 512 MB}}}
          large:
            type: tosca.nodes.Compute
            capabilities: {host: {properties: {num_cpus: 8, mem_size: 4 GB}}}
          app:
            type: tosca.nodes.SoftwareComponent
            requirements:
              - host:
                  node: tosca.nodes.Compute
                  node_filter:
                    capabilities: [{host: {properties: [{num_cpus: {in_range: [4, 16]}}]}}]
    graph: {nodes: {app: {relationships: [{requirement: host, target: large}]}}}
    rejects:
      - {id: map, clauses: [simple-1.3/3.6.5/capabilities], replace: "[{host", with: "{host",
         also: [{replace: "]}}]}}]", with: "]}}]}}"}], why: capabilities is a map}
      - {id: properties-map, clauses: [simple-1.3/3.6.5/capabilities], replace: "[{num_cpus: {in_range: [4, 16]}}]",
         with: "{num_cpus: {in_range: [4, 16]}}", why: the property filters are a map}
    accepts:
      - {id: by-size, replace: "num_cpus: {in_range: [4, 16]}", with: "mem_size: {less_than: 1 GB}",
         graph: {nodes: {app: {relationships: [{target: small}]}}}}
      - {id: by-type, replace: "[{host", with: "[{tosca.capabilities.Compute",
         graph: {nodes: {app: {relationships: [{target: large}]}}}}
    observes:
      - {id: name-alone, clauses: [simple-1.3/3.6.5/bare-capability],
         replace: "{host: {properties: [{num_cpus: {in_range: [4, 16]}}]}}", with: "host"}

  - id: simple-1.3/node-filter/name-before-type
    title: A node filter takes a capability's name before a type of that name
    clauses: [simple-1.3/3.6.5/name-before-type]
    values_after: [simple-1.3/node-filter/capabilities/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      capability_types:
        Socket: {derived_from: tosca.capabilities.Root, properties: {volts: {type: integer}}}
        Rail: {derived_from: tosca.capabilities.Root, properties: {volts: {type: integer}}}
      node_types:
        Wall:
          derived_from: tosca.nodes.Root
          capabilities:
            outlet: {type: Socket}
            Socket: {type: Rail}
      topology_template:
        node_templates:
          left: {type: Wall, capabilities: {outlet: {properties: {volts: 12}}, Socket: {properties: {volts: 5}}}}
          right: {type: Wall, capabilities: {outlet: {properties: {volts: 5}}, Socket: {properties: {volts: 12}}}}
          lamp:
            type: tosca.nodes.Root
            requirements:
              - dependency:
                  node: Wall
                  node_filter: {capabilities: [{Socket: {properties: [{volts: {equal: 12}}]}}]}
    graph: {nodes: {lamp: {relationships: [{requirement: dependency, target: right}]}}}

  - id: simple-1.3/node-filter/on-template
    title: A node template can have a node filter
    clauses: [simple-1.3/3.6.5/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          server:
            type: tosca.nodes.Compute
            directives: [select]
            node_filter: {capabilities: [{host: {properties: [{num_cpus: {equal: 2}}]}}]}
    validate_only: true
    rejects:
      - {id: unknown-keyname, replace: "{capabilities:", with: "{colour:", why: colour is no keyname of a node filter}
