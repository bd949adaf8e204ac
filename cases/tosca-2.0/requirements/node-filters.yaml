# 8.6: node filters in requirements.
#
# What SELF is in an assignment's filter is unsettled, so only the filters of definitions read their candidates here.
spec: tosca-2.0
values_after: [tosca-2.0/requirements/dangling/value]
cases:
  - id: tosca-2.0/requirements/assignment-filter
    title: An assignment has a target only if its filter is true
    clauses: [tosca-2.0/8.6/assignment-filter]
    after: [tosca-2.0/requirements/dangling]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server:
          properties: {size: {type: integer, default: 20}}
          capabilities: {service: Service}
        Client:
          properties: {size: {type: integer, default: 30}}
          requirements:
          - uses: {capability: Service, node: Server, relationship: Uses}
      service_template:
        inputs:
          level: {type: integer, default: 2}
        node_templates:
          server: {type: Server}
          client:
            type: Client
            requirements:
            - uses:
                directives: [internal]
                node_filter: {$equal: [{$get_input: level}, 2]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: server}]}}}
    rejects:
      - {id: none-passes, replace: "default: 2}", with: "default: 3}", why: the filter is false for every candidate}
      - {id: list, clauses: [tosca-2.0/8.6/condition], replace: "{$equal: [{$get_input: level}, 2]}", with: "[size, 20]", why: a list of values is no condition}
      - {id: property-filters, clauses: [tosca-2.0/8.6/condition], replace: "{$equal: [{$get_input: level}, 2]}", with: "{properties: [{size: {equal: 20}}]}", why: TOSCA 2.0 has no property filters}
      - {id: integer-result, clauses: [tosca-2.0/8.6/condition-result], replace: "{$equal: [{$get_input: level}, 2]}", with: "{$get_input: level}", why: the filter gives an integer}
    accepts:
      - id: per-assignment
        after: [tosca-2.0/requirements/optional-unfulfilled]
        replace: "level}, 2]}"
        with: "level}, 2]}\n      - uses: {directives: [internal], optional: true, node_filter: {$equal: [{$get_input: level}, 3]}}"
        also: [{replace: "    client:", with: "    spare: {type: Server}\n    client:"}]
        graph: {nodes: {client: {relationships: [{requirement: uses, target: !any-of [server, spare]}]}}}
      - id: optional-none-passes
        after: [tosca-2.0/requirements/optional-unfulfilled]
        replace: "level}, 2]}"
        with: "level}, 3]}\n          optional: true"
        graph: {nodes: {client: {relationships: []}}}
    observes:
      - {id: literal, clauses: [tosca-2.0/8.6/literal-condition], replace: "{$equal: [{$get_input: level}, 2]}", with: "true"}
      - {id: self-is-relationship, clauses: [tosca-2.0/8.6/self-in-assignment], replace: "{$get_input: level}, 2", with: "{$get_property: [SELF, TARGET, size]}, 20"}
      - {id: self-is-source, clauses: [tosca-2.0/8.6/self-in-assignment], replace: "{$get_input: level}, 2", with: "{$get_property: [SELF, size]}, 30"}
      - {id: self-is-candidate, clauses: [tosca-2.0/8.6/self-in-assignment], replace: "{$get_input: level}, 2", with: "{$get_property: [SELF, size]}, 20"}

  - id: tosca-2.0/requirements/constant-filter
    title: A requirement has a target only if its definition's filter is true
    clauses: [tosca-2.0/8.6/definition-filter]
    after: [tosca-2.0/requirements/dangling]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses, node_filter: {$equal: [1, 1]}}
      service_template:
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{uses: {directives: [internal]}}]}
    rejects:
      - {id: none-passes, replace: "[1, 1]", with: "[1, 2]", why: the filter is false for every candidate}
      - {id: string, clauses: [tosca-2.0/8.6/condition], replace: "{$equal: [1, 1]}", with: size, why: a plain string is no condition}

  - id: tosca-2.0/requirements/definition-filter
    title: A definition's filter picks the target by a property
    clauses: [tosca-2.0/8.6/definition-filter]
    after: [tosca-2.0/requirements/dangling]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server:
          properties: {size: {type: integer}}
          capabilities: {service: Service}
        Client:
          requirements:
          - uses:
              capability: Service
              node: Server
              relationship: Uses
              node_filter: {$equal: [{$get_property: [SELF, TARGET, size]}, 20]}
      service_template:
        node_templates:
          s1: {type: Server, properties: {size: 10}}
          s2: {type: Server, properties: {size: 20}}
          s3: {type: Server, properties: {size: 30}}
          client: {type: Client, requirements: [{uses: {directives: [internal]}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}
    rejects:
      - {id: none-passes, replace: "size]}, 20]", with: "size]}, 25]", why: no node has size 25}
      - {id: named-fails, clauses: [tosca-2.0/8.6/named-target-verified], replace: "{directives: [internal]}", with: s1, why: the named target fails the definition's filter}
    accepts:
      - {id: named-passes, clauses: [tosca-2.0/8.6/named-target-verified], replace: "{directives: [internal]}", with: s2, graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}}
      - id: inherited
        replace: "service_template:"
        with: "  Browser: {derived_from: Client}\nservice_template:"
        also: [{replace: "type: Client", with: "type: Browser"}]
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}
      - id: between
        replace: "{$equal: [{$get_property: [SELF, TARGET, size]}, 20]}"
        with: "{$and: [{$greater_than: [{$get_property: [SELF, TARGET, size]}, 10]}, {$less_than: [{$get_property: [SELF, TARGET, size]}, 30]}]}"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}
      - id: several-pass
        replace: "{$equal: [{$get_property: [SELF, TARGET, size]}, 20]}"
        with: "{$greater_than: [{$get_property: [SELF, TARGET, size]}, 10]}"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: !any-of [s2, s3]}]}}}
      - id: against-input
        replace: "size]}, 20]}"
        with: "size]}, {$get_input: size}]}"
        also: [{replace: "  node_templates:", with: "  inputs: {size: {type: integer}}\n  node_templates:"}]
        inputs: {size: 30}
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s3}]}}}
      - id: default-value
        replace: "{size: {type: integer}}"
        with: "{size: {type: integer, default: 20}}"
        also: [{replace: ", properties: {size: 20}", with: ""}]
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}
      - id: computed-value
        replace: "{size: 20}"
        with: "{size: {$get_input: size}}"
        also: [{replace: "  node_templates:", with: "  inputs: {size: {type: integer, default: 20}}\n  node_templates:"}]
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}
    observes:
      - id: candidate-lacks-property
        clauses: [tosca-2.0/8.6/missing-property]
        replace: "        node: Server\n"
        with: ""
        also:
          - {replace: "  Client:", with: "  Proxy: {capabilities: {service: Service}}\n  Client:"}
          - {replace: "{type: Server, properties: {size: 10}}", with: "{type: Proxy}"}
      - id: candidate-has-no-value
        clauses: [tosca-2.0/8.6/missing-property]
        replace: "{type: integer}"
        with: "{type: integer, required: false}"
        also: [{replace: ", properties: {size: 10}", with: ""}]

  - id: tosca-2.0/requirements/named-filter
    title: A named target is checked against the assignment's filter
    clauses: [tosca-2.0/8.6/named-target-verified]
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
          client: {type: Client, requirements: [{uses: {node: server, node_filter: {$equal: [1, 1]}}}]}
    rejects:
      - {id: fails, replace: "[1, 1]", with: "[1, 2]", why: naming the target does not lift the filter}

  - id: tosca-2.0/requirements/filters-combined
    title: The filters of definition and assignment both hold
    clauses: [tosca-2.0/8.5.2/filter-added]
    after: [tosca-2.0/requirements/assignment-filter, tosca-2.0/requirements/definition-filter]
    values_after: [tosca-2.0/requirements/assignment-filter/value, tosca-2.0/requirements/definition-filter/value]
    base: tosca-2.0/requirements/definition-filter
    replace: "directives: [internal]"
    with: "directives: [internal], node_filter: {$equal: [1, 1]}"
    graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}
    accepts:
      - id: none-passes-both
        after: [tosca-2.0/requirements/optional-unfulfilled]
        replace: "[1, 1]}"
        with: "[1, 2]}, optional: true"
        graph: {nodes: {client: {relationships: []}}}

  - id: tosca-2.0/requirements/filters-refined
    title: The filters of a definition and of its refinement both hold
    clauses: [tosca-2.0/8.4.1/node-filter-added]
    after: [tosca-2.0/requirements/definition-filter]
    values_after: [tosca-2.0/requirements/definition-filter/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server:
          properties: {size: {type: integer}, zone: {type: string}}
          capabilities: {service: Service}
        Base:
          requirements:
          - uses:
              capability: Service
              node: Server
              relationship: Uses
              node_filter: {$equal: [{$get_property: [SELF, TARGET, size]}, 20]}
        Client:
          derived_from: Base
          requirements:
          - uses:
              capability: Service
              relationship: Uses
              node_filter: {$equal: [{$get_property: [SELF, TARGET, zone]}, north]}
      service_template:
        node_templates:
          s1: {type: Server, properties: {size: 10, zone: north}}
          s2: {type: Server, properties: {size: 20, zone: south}}
          s3: {type: Server, properties: {size: 20, zone: north}}
          s4: {type: Server, properties: {size: 20, zone: south}}
          s5: {type: Server, properties: {size: 30, zone: north}}
          client: {type: Client, requirements: [{uses: {directives: [internal]}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: s3}]}}}
    accepts:
      - id: kept-by-refinement-without-one
        replace: "service_template:"
        with: "  Browser: {derived_from: Client, requirements: [{uses: {capability: Service, relationship: Uses}}]}\nservice_template:"
        also: [{replace: "type: Client", with: "type: Browser"}]
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s3}]}}}
      - id: parent-unchanged
        replace: "Client, requirements: [{uses: {directives: [internal]}}]"
        with: "Base, requirements: [{uses: s2}]"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}

  - id: tosca-2.0/requirements/filter-context
    title: In a filter, SELF is the relationship, with its source, target and capability
    clauses: [tosca-2.0/8.6/self-is-relationship]
    after: [tosca-2.0/requirements/definition-filter]
    values_after: [tosca-2.0/requirements/definition-filter/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {properties: {size: {type: integer}}}
      relationship_types:
        Uses: {properties: {size: {type: integer, default: 20}}}
      node_types:
        Server:
          properties: {size: {type: integer}}
          capabilities: {service: Service}
        Client:
          properties: {size: {type: integer, default: 30}}
          requirements:
          - uses:
              capability: Service
              node: Server
              relationship: Uses
              node_filter:
                $equal:
                - $get_property: [SELF, TARGET, size]
                - $get_property: [SELF, size]
      service_template:
        node_templates:
          s1: {type: Server, properties: {size: 10}, capabilities: {service: {properties: {size: 30}}}}
          s2: {type: Server, properties: {size: 20}, capabilities: {service: {properties: {size: 10}}}}
          s3: {type: Server, properties: {size: 30}, capabilities: {service: {properties: {size: 20}}}}
          client: {type: Client, requirements: [{uses: {directives: [internal]}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}
    accepts:
      - {id: source, replace: "[SELF, size]", with: "[SELF, SOURCE, size]", graph: {nodes: {client: {relationships: [{requirement: uses, target: s3}]}}}}
      - {id: capability, replace: "[SELF, TARGET, size]", with: "[SELF, CAPABILITY, size]", graph: {nodes: {client: {relationships: [{requirement: uses, target: s3}]}}}}
      - {id: capability-of-target, replace: "[SELF, TARGET, size]", with: "[SELF, TARGET, CAPABILITY, service, size]", graph: {nodes: {client: {relationships: [{requirement: uses, target: s3}]}}}}
      - id: assigned-relationship-value
        replace: "directives: [internal]"
        with: "directives: [internal], relationship: {type: Uses, properties: {size: 30}}"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s3}]}}}
      - id: per-source
        replace: "[SELF, size]"
        with: "[SELF, SOURCE, size]"
        also: [{replace: "    client:", with: "    agent: {type: Client, properties: {size: 20}, requirements: [{uses: {directives: [internal]}}]}\n    client:"}]
        graph: {nodes: {agent: {relationships: [{requirement: uses, target: s2}]}, client: {relationships: [{requirement: uses, target: s3}]}}}

  - id: tosca-2.0/requirements/filter-and-allocation
    title: The target both passes the filter and has room for the allocation
    clauses: [tosca-2.0/8.6/definition-filter]
    after: [tosca-2.0/requirements/filter-context/capability, tosca-2.0/requirements/capacity-choice]
    values_after: [tosca-2.0/requirements/filter-context/capability/value, tosca-2.0/requirements/capacity-choice/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {properties: {speed: {type: integer}}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses:
              capability: Service
              relationship: Uses
              node_filter: {$less_than: [{$get_property: [SELF, CAPABILITY, speed]}, 1000]}
      service_template:
        node_templates:
          s1: {type: Server, capabilities: {service: {properties: {speed: 80}}}}
          s2: {type: Server, capabilities: {service: {properties: {speed: 443}}}}
          s3: {type: Server, capabilities: {service: {properties: {speed: 8080}}}}
          client: {type: Client, requirements: [{uses: {directives: [internal], allocation: {speed: 100}}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}

  - id: tosca-2.0/requirements/filter-postponed
    title: A filter waits for a value that comes through another relationship
    clauses: [tosca-2.0/8.6/definition-filter]
    after: [tosca-2.0/requirements/definition-filter]
    values_after: [tosca-2.0/requirements/definition-filter/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}, Room: {}}
      relationship_types: {Uses: {}}
      node_types:
        Site:
          properties: {zone: {type: string}}
          capabilities: {room: Room}
        Server:
          properties:
            zone: {type: string, default: {$get_property: [SELF, RELATIONSHIP, site, 0, TARGET, zone]}}
          capabilities: {service: Service}
          requirements:
          - site: {capability: Room, node: Site, relationship: Uses}
        Client:
          requirements:
          - uses:
              capability: Service
              node: Server
              relationship: Uses
              node_filter: {$equal: [{$get_property: [SELF, TARGET, zone]}, north]}
      service_template:
        node_templates:
          client: {type: Client, requirements: [{uses: {directives: [internal]}}]}
          s1: {type: Server, requirements: [{site: lower}]}
          s2: {type: Server, requirements: [{site: upper}]}
          s3: {type: Server, requirements: [{site: lower}]}
          upper: {type: Site, properties: {zone: north}}
          lower: {type: Site, properties: {zone: south}}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}
