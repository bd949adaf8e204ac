# 7.2 and 7.4: templates that copy another.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/graph/value]
cases:
  - id: tosca-2.0/nodes/copy
    title: A copy names a node template that is no copy
    clauses: [tosca-2.0/7.2/copy, tosca-2.0/7.2/copy-exists, tosca-2.0/7.2/copy-not-chained]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}, Gadget: {}}
      service_template:
        node_templates:
          first: {type: Thing}
          second: {type: Thing, copy: first}
          third: {type: Thing}
    rejects:
      - {id: list, clauses: [tosca-2.0/7.2/copy], replace: "copy: first", with: "copy: [first]", why: copy is a list}
      - {id: map, clauses: [tosca-2.0/7.2/copy], replace: "copy: first", with: "copy: {type: Thing}", why: copy is a map}
      - {id: unknown, clauses: [tosca-2.0/7.2/copy-exists], replace: "copy: first", with: "copy: fourth", why: no template is called fourth}
      - {id: type, clauses: [tosca-2.0/7.2/copy-exists], replace: "copy: first", with: "copy: Thing", why: Thing is a node type}
      - {id: chain, clauses: [tosca-2.0/7.2/copy-not-chained], replace: "third: {type: Thing}", with: "third: {type: Thing, copy: second}", why: second is itself a copy}
      - {id: chain-forward, clauses: [tosca-2.0/7.2/copy-not-chained], replace: "first: {type: Thing}", with: "first: {type: Thing, copy: third}", why: "second copies first, which is itself a copy"}
      - {id: itself, clauses: [tosca-2.0/7.2/copy-not-chained], replace: "copy: first", with: "copy: second", why: "the source, being the copy itself, uses copy"}
      - {id: mutual, clauses: [tosca-2.0/7.2/copy-not-chained], replace: "first: {type: Thing}", with: "first: {type: Thing, copy: second}", why: each source uses copy}
    accepts:
      - {id: two-of-one-source, clauses: [tosca-2.0/7.2/copy-not-chained], replace: "third: {type: Thing}", with: "third: {type: Thing, copy: first}"}
    observes:
      - {id: no-type, clauses: [tosca-2.0/7.2/copy-type], replace: "{type: Thing, copy: first}", with: "{copy: first}"}
      - {id: other-type, clauses: [tosca-2.0/7.2/copy-type], replace: "{type: Thing, copy: first}", with: "{type: Gadget, copy: first}"}

  - id: tosca-2.0/nodes/copy-properties
    title: A copy has its source's properties
    clauses: [tosca-2.0/7.2/copy-values]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            width: {type: integer, default: 1}
            height: {type: integer, default: 2}
      service_template:
        node_templates:
          first: {type: Thing, properties: {width: 3, height: 4}}
          second: {type: Thing, copy: first}
          third: {type: Thing, properties: {width: 5}}
    graph: {nodes: {first: {properties: {width: 3}}, second: {properties: {width: 3, height: 4}}}, node_count: 3}
    accepts:
      - {id: source-later, replace: "copy: first", with: "copy: third", graph: {nodes: {second: {properties: {width: 5, height: 2}}}}}
      - {id: required-property, replace: "{type: integer, default: 1}", with: "{type: integer}"}
      - id: count
        after: [tosca-2.0/cardinality/count]
        replace: "first: {type: Thing,"
        with: "first: {type: Thing, count: 2,"
        also: [{replace: "copy: first}", with: "copy: first}\n    fourth: {type: Thing, count: 3, copy: third}"}]
        graph: {nodes: {first: [{}, {}], second: [{properties: {width: 3}}, {properties: {width: 3}}], third: {}, fourth: [{}, {}, {properties: {width: 5}}]}}
    observes:
      - id: own-property
        clauses: [tosca-2.0/7.2/copy-merge]
        replace: "copy: first"
        with: "copy: first, properties: {width: 7}"
        also:
          - replace: "service_template:\n"
            with: |
              service_template:
                outputs:
                  width: {type: integer, value: {$get_property: [second, width]}}
                  height: {type: integer, value: {$get_property: [second, height]}}
        record: [width, height]

  - id: tosca-2.0/nodes/copy-assignments
    title: A copy has its source's capability and requirement assignments
    clauses: [tosca-2.0/7.2/copy-values]
    values_after: [tosca-2.0/requirements/named-target/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {}
        Console: {properties: {port: {type: integer, default: 22}}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          capabilities: {console: Console}
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          s1: {type: Server}
          s2: {type: Server}
          first:
            type: Client
            capabilities: {console: {properties: {port: 23}}}
            requirements: [{uses: s2}]
          second: {type: Client, copy: first}
    graph:
      nodes:
        first: {relationships: [{requirement: uses, target: s2}]}
        second: {capabilities: {console: {port: 23}}, relationships: [{requirement: uses, target: s2}]}
    observes:
      - id: own-requirement
        clauses: [tosca-2.0/7.2/copy-merge]
        replace: "copy: first"
        with: "copy: first, requirements: [{uses: s1}]"
        also: [{replace: "relationship: Uses}", with: "relationship: Uses, count_range: [0, 1]}"}]

  - id: tosca-2.0/nodes/relationship-copy
    title: A copy names a relationship template that is no copy
    clauses: [tosca-2.0/7.4/copy, tosca-2.0/7.4/copy-exists, tosca-2.0/7.4/copy-not-chained]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      relationship_types: {Uses: {}, Feeds: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        relationship_templates:
          first: {type: Uses}
          second: {type: Uses, copy: first}
          third: {type: Uses}
    rejects:
      - {id: list, clauses: [tosca-2.0/7.4/copy], replace: "copy: first", with: "copy: [first]", why: copy is a list}
      - {id: unknown, clauses: [tosca-2.0/7.4/copy-exists], replace: "copy: first", with: "copy: fourth", why: no template is called fourth}
      - {id: node-template, clauses: [tosca-2.0/7.4/copy-exists], replace: "copy: first", with: "copy: thing", why: thing is a node template}
      - {id: type, clauses: [tosca-2.0/7.4/copy-exists], replace: "copy: first", with: "copy: Uses", why: Uses is a relationship type}
      - {id: chain, clauses: [tosca-2.0/7.4/copy-not-chained], replace: "third: {type: Uses}", with: "third: {type: Uses, copy: second}", why: second is itself a copy}
      - {id: itself, clauses: [tosca-2.0/7.4/copy-not-chained], replace: "copy: first", with: "copy: second", why: "the source, being the copy itself, uses copy"}
      - {id: by-node, clauses: [tosca-2.0/7.2/copy-exists], replace: "{type: Thing}", with: "{type: Thing, copy: first}", after: [tosca-2.0/nodes/copy], why: a node template cannot copy a relationship template}
    accepts:
      - {id: source-later, clauses: [tosca-2.0/7.4/copy-exists], replace: "copy: first", with: "copy: third"}
    observes:
      - {id: no-type, clauses: [tosca-2.0/7.4/copy-type], replace: "{type: Uses, copy: first}", with: "{copy: first}"}
      - {id: other-type, clauses: [tosca-2.0/7.4/copy-type], replace: "{type: Uses, copy: first}", with: "{type: Feeds, copy: first}"}

  - id: tosca-2.0/nodes/relationship-copy-properties
    title: A copy of a relationship template has its source's properties
    clauses: [tosca-2.0/7.4/copy-values]
    values_after: [tosca-2.0/nodes/relationship-template-values/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types:
        Uses:
          properties:
            weight: {type: integer, default: 1}
            delay: {type: integer, default: 2}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        relationship_templates:
          first: {type: Uses, properties: {weight: 3, delay: 4}}
          second: {type: Uses, copy: first}
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{uses: {node: server, relationship: second}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: server, properties: {weight: 3, delay: 4}}]}}}
    observes:
      - id: own-property
        clauses: [tosca-2.0/7.4/copy-merge]
        replace: "copy: first}"
        with: "copy: first, properties: {weight: 7}}\n  outputs:\n    delay: {type: integer, value: {$get_property: [client, RELATIONSHIP, uses, 0, delay]}}"
        record: [delay]
