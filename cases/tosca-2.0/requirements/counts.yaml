# 8.5: count, optional, and the sums that the count range bounds.
spec: tosca-2.0
values_after: [tosca-2.0/requirements/one-target/value]
cases:
  - id: tosca-2.0/requirements/count
    title: The count of an assignment is a non-negative integer
    clauses: [tosca-2.0/8.5.1/count]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          s1: {type: Server}
          s2: {type: Server}
          client: {type: Client, requirements: [{uses: {node: s1, count: 1}}]}
    rejects:
      - {id: negative, replace: "count: 1}}", with: "count: -1}}, {uses: s2}", why: the count is negative}
      - {id: fraction, replace: "count: 1", with: "count: 1.5", why: the count is not an integer}
      - {id: quoted, replace: "count: 1", with: 'count: "1"', why: the count is a string}
      - {id: boolean, replace: "count: 1", with: "count: true", why: the count is a Boolean}
      - {id: unbounded, replace: "count: 1", with: "count: UNBOUNDED", why: only a count range takes UNBOUNDED}
      - {id: range, replace: "count: 1", with: "count: [1, 1]", why: the count is a list}
    accepts:
      - {id: zero, clauses: [tosca-2.0/8.5.1/count-relationships], replace: "count: 1", with: "count: 0", graph: {nodes: {client: {relationships: []}}}}
      - id: several
        clauses: [tosca-2.0/8.5.1/count-relationships]
        after: [tosca-2.0/requirements/dangling]
        replace: "node: s1, count: 1"
        with: "directives: [internal], count: 2"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: !any-of [s1, s2]}, {requirement: uses, target: !any-of [s1, s2]}]}}}
    observes:
      - {id: more-than-targets, clauses: [tosca-2.0/14.3.2/distinct-targets], replace: "count: 1", with: "count: 2"}

  - id: tosca-2.0/requirements/default-range
    title: With no count range, a requirement may have no relationship or many
    clauses: [tosca-2.0/8.4/count-range-default]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          s1: {type: Server}
          s2: {type: Server}
          s3: {type: Server}
          client: {type: Client}
    graph: {nodes: {client: {relationships: []}}, relationship_count: 0}
    accepts:
      - {id: many, replace: "{type: Client}", with: "{type: Client, requirements: [{uses: s1}, {uses: s2}, {uses: s3}]}", graph: {nodes: {client: {}}, relationship_count: 3}}
      - {id: no-candidates, replace: "{capabilities: {service: Service}}", with: "{}"}

  - id: tosca-2.0/requirements/range-sums
    title: The number of assignments lies within the count range
    clauses: [tosca-2.0/8.5.4/count-sum-maximum, tosca-2.0/8.5.4/count-sum-minimum]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses, count_range: [2, 3]}
          - logs: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          s1: {type: Server}
          s2: {type: Server}
          s3: {type: Server}
          s4: {type: Server}
          client: {type: Client, requirements: [{uses: s1}, {uses: s2}]}
    rejects:
      - {id: too-many, clauses: [tosca-2.0/8.5.4/count-sum-maximum], replace: "{uses: s2}", with: "{uses: s2}, {uses: s3}, {uses: s4}", why: four assignments exceed the upper bound of 3}
      - {id: too-many-apart, clauses: [tosca-2.0/8.5.4/count-sum-maximum], replace: "{uses: s2}", with: "{uses: s2}, {logs: s1}, {uses: s3}, {uses: s4}", why: four assignments exceed the upper bound of 3}
      - {id: none-allowed, clauses: [tosca-2.0/8.5.4/count-sum-maximum], replace: "[2, 3]", with: "[0, 0]", why: the range allows no relationship}
      - {id: too-few, clauses: [tosca-2.0/8.5.4/count-sum-minimum], replace: ", {uses: s2}", with: "", why: one assignment falls short of the lower bound of 2}
      - {id: other-name-not-counted, clauses: [tosca-2.0/8.5.4/count-sum-minimum], replace: "{uses: s2}", with: "{logs: s2}", why: only one assignment is of uses}
      - {id: too-few-unbounded, clauses: [tosca-2.0/8.5.4/count-sum-minimum], replace: "[2, 3]", with: "[3, UNBOUNDED]", after: [tosca-2.0/requirements/count-range/unbounded], why: two assignments fall short of the lower bound of 3}
    accepts:
      - {id: at-maximum, clauses: [tosca-2.0/8.5.4/count-sum-maximum], replace: "{uses: s2}", with: "{uses: s2}, {uses: s3}, {logs: s4}", graph: {nodes: {client: {}}, relationship_count: 4}}
      - {id: unbounded, clauses: [tosca-2.0/8.5.4/count-sum-maximum], replace: "[2, 3]", with: "[2, UNBOUNDED]", also: [{replace: "{uses: s2}", with: "{uses: s2}, {uses: s3}, {uses: s4}"}]}
      - {id: per-template, clauses: [tosca-2.0/8.5.4/count-sum-maximum], replace: "    client:", with: "    agent: {type: Client, requirements: [{uses: s3}, {uses: s4}]}\n    client:"}

  - id: tosca-2.0/requirements/count-sums
    title: The counts of all assignments add up to within the count range
    clauses: [tosca-2.0/8.5.4/count-sum-maximum, tosca-2.0/8.5.4/count-sum-minimum]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses, count_range: [3, 4]}
      service_template:
        node_templates:
          pool: {type: Server, count: 9}
          spare: {type: Server}
          client:
            type: Client
            requirements:
            - uses: {node: pool, count: 2}
            - uses: {node: spare}
    rejects:
      - {id: above, clauses: [tosca-2.0/8.5.4/count-sum-maximum], replace: "count: 2", with: "count: 4", why: 4 and the default of 1 exceed 4}
      - {id: below, clauses: [tosca-2.0/8.5.4/count-sum-minimum], replace: "count: 2", with: "count: 1", why: 1 and the default of 1 fall short of 3}
      - {id: zero, clauses: [tosca-2.0/8.5.4/count-sum-minimum], replace: "count: 2}\n      - uses: {node: spare}", with: "count: 0}", why: a count of 0 is still an assignment}
    accepts:
      - {id: at-maximum, clauses: [tosca-2.0/8.5.4/count-sum-maximum], replace: "count: 2", with: "count: 3", graph: {nodes: {client: {}}, relationship_count: 4}}
      - {id: one-assignment, clauses: [tosca-2.0/8.5.4/count-sum-minimum], replace: "count: 2}\n      - uses: {node: spare}", with: "count: 3}", graph: {nodes: {client: {}}, relationship_count: 3}}

  - id: tosca-2.0/requirements/optional
    title: optional is a Boolean
    clauses: [tosca-2.0/8.5.1/optional]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{uses: {node: server, optional: true}}]}
    rejects:
      - {id: quoted, replace: "optional: true", with: 'optional: "true"', why: the value is a string}
      - {id: number, replace: "optional: true", with: "optional: 1", why: the value is a number}
      - {id: list, replace: "optional: true", with: "optional: [true]", why: the value is a list}
    accepts:
      - {id: not-optional, replace: "optional: true", with: "optional: false", graph: {nodes: {client: {relationships: [{requirement: uses, target: server}]}}}}

  - id: tosca-2.0/requirements/optional-sums
    title: Optional assignments count towards the upper bound, but not the lower
    clauses: [tosca-2.0/8.5.4/count-sum-maximum, tosca-2.0/8.5.4/count-sum-minimum]
    after: [tosca-2.0/requirements/optional]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses, count_range: [1, 2]}
      service_template:
        node_templates:
          s1: {type: Server}
          s2: {type: Server}
          client:
            type: Client
            requirements:
            - uses: {node: s1, optional: false}
            - uses: {node: s2, optional: true}
    rejects:
      - {id: above, clauses: [tosca-2.0/8.5.4/count-sum-maximum], replace: "[1, 2]", with: "[1, 1]", why: the optional assignment makes two}
      - {id: below, clauses: [tosca-2.0/8.5.4/count-sum-minimum], replace: "[1, 2]", with: "[2, 2]", why: only one assignment is mandatory}
      - {id: all-optional, clauses: [tosca-2.0/8.5.4/count-sum-minimum], replace: "optional: false", with: "optional: true", why: no assignment is mandatory}

  - id: tosca-2.0/requirements/optional-unfulfilled
    title: An optional assignment may go without a target
    clauses: [tosca-2.0/8.5.2/optional-unfulfilled]
    after: [tosca-2.0/requirements/optional, tosca-2.0/requirements/dangling]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}, Storage: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Disk: {capabilities: {service: Storage}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          host: {type: Disk}
          client: {type: Client, requirements: [{uses: {directives: [internal], optional: true}}]}
    graph: {nodes: {client: {relationships: []}}}
    accepts:
      - {id: external-only, clauses: [tosca-2.0/8.5.2/directive-internal], replace: "[internal]", with: "[external]", also: [{replace: "{type: Disk}", with: "{type: Server}"}], graph: {nodes: {client: {relationships: []}}}}

  - id: tosca-2.0/requirements/optional-fulfilled
    title: An optional assignment takes a target if there is one
    clauses: [tosca-2.0/8.5.2/optional-fulfilled]
    after: [tosca-2.0/requirements/optional, tosca-2.0/requirements/dangling]
    base: tosca-2.0/requirements/optional-unfulfilled
    replace: "{type: Disk}"
    with: "{type: Server}"
    graph: {nodes: {client: {relationships: [{requirement: uses, target: host}]}}}
    rejects:
      - id: not-optional
        clauses: [tosca-2.0/8.5.2/mandatory-fulfilled]
        replace: "optional: true"
        with: "optional: false"
        also: [{replace: "{type: Server}", with: "{type: Disk}"}]
        why: no node has a Service
    accepts:
      - {id: by-name, replace: "directives: [internal]", with: "node: host", graph: {nodes: {client: {relationships: [{requirement: uses, target: host}]}}}}

  - id: tosca-2.0/requirements/optional-last
    title: A mandatory assignment gets the only place, wherever it stands
    clauses: [tosca-2.0/8.5.2/optional-last]
    after: [tosca-2.0/requirements/optional, tosca-2.0/requirements/capacity]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {properties: {slots: {type: integer, default: 1}}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server}
          c1: {type: Client, requirements: [{uses: {node: server, allocation: {slots: 1}, optional: true}}]}
          c2: {type: Client, requirements: [{uses: {node: server, allocation: {slots: 1}}}]}
          c3: {type: Client, requirements: [{uses: {node: server, allocation: {slots: 1}, optional: true}}]}
    graph: {nodes: {c2: {relationships: [{requirement: uses, target: server}]}}, relationship_count: 1}
