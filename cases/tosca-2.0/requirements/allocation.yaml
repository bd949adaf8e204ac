# 8.5.5: allocations from the properties of a capability.
spec: tosca-2.0
values_after: [tosca-2.0/requirements/one-target/value]
cases:
  - id: tosca-2.0/requirements/capacity
    title: An allocation takes no more than the capability has
    clauses: [tosca-2.0/8.5.1/allocation, tosca-2.0/8.5.5/capacity]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {properties: {slots: {type: integer, default: 4}}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{uses: {node: server, allocation: {slots: 3}}}]}
    rejects:
      - {id: list, clauses: [tosca-2.0/8.5.1/allocation], replace: "{slots: 3}", with: "[{slots: 3}]", why: allocation is a list}
      - {id: number, clauses: [tosca-2.0/8.5.1/allocation], replace: "{slots: 3}", with: "3", why: allocation is a number}
      - {id: above, clauses: [tosca-2.0/8.5.5/capacity], replace: "slots: 3", with: "slots: 5", why: 5 exceeds the capacity of 4}
      - {id: above-assigned, clauses: [tosca-2.0/8.5.5/capacity], replace: "{type: Server}", with: "{type: Server, capabilities: {service: {properties: {slots: 2}}}}", why: 3 exceeds the assigned capacity of 2}
      - {id: no-capacity, clauses: [tosca-2.0/8.5.5/capacity], replace: "default: 4", with: "default: 0", why: the capacity is 0}
      - {id: string-amount, clauses: [tosca-2.0/8.5.5/amount-type], replace: "slots: 3", with: "slots: three", why: the amount is not an integer}
      - {id: float-amount, clauses: [tosca-2.0/8.5.5/amount-type], replace: "slots: 3", with: "slots: 1.5", why: the amount is not an integer}
    accepts:
      - id: all-of-it
        clauses: [tosca-2.0/8.5.5/capacity]
        replace: "slots: 3"
        with: "slots: 4"
        graph: {nodes: {server: {capabilities: {service: {slots: 4}}}, client: {relationships: [{requirement: uses, target: server}]}}}
      - {id: nothing-of-nothing, clauses: [tosca-2.0/8.5.5/capacity], replace: "slots: 3", with: "slots: 0", also: [{replace: "default: 4", with: "default: 0"}]}
      - id: optional-above
        clauses: [tosca-2.0/8.5.5/capacity]
        after: [tosca-2.0/requirements/optional-unfulfilled]
        replace: "{slots: 3}"
        with: "{slots: 5}, optional: true"
        graph: {nodes: {client: {relationships: []}}}
    observes:
      - {id: plural, clauses: [tosca-2.0/14.3.5/allocations-keyname], replace: "allocation:", with: "allocations:"}
      - {id: negative, clauses: [tosca-2.0/8.5.5/amount-edges], replace: "slots: 3", with: "slots: -1"}
      - {id: unset-property, clauses: [tosca-2.0/8.5.5/amount-edges], replace: "default: 4", with: "required: false"}

  - id: tosca-2.0/requirements/allocated-property
    title: An allocation names a numeric property of the capability
    clauses: [tosca-2.0/8.5.5/property-exists, tosca-2.0/8.5.5/property-type]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service:
          properties:
            slots: {type: integer, default: 4}
            zone: {type: string, default: north}
            open: {type: boolean, default: true}
        Storage: {properties: {blocks: {type: integer, default: 4}}}
      relationship_types: {Uses: {}}
      node_types:
        Server:
          properties: {size: {type: integer, default: 4}}
          capabilities: {service: Service, disk: Storage}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{uses: {node: server, allocation: {slots: 1}}}]}
    rejects:
      - {id: unknown, clauses: [tosca-2.0/8.5.5/property-exists], replace: "slots: 1", with: "slots: 1, seats: 1", why: the capability has no property seats}
      - {id: of-node, clauses: [tosca-2.0/8.5.5/property-exists], replace: "slots: 1", with: "size: 1", why: size is a property of the node}
      - {id: of-other-capability, clauses: [tosca-2.0/8.5.5/property-exists], replace: "slots: 1", with: "blocks: 1", why: blocks is a property of another capability}
      - {id: under-properties, clauses: [tosca-2.0/8.5.5/property-exists], replace: "{slots: 1}", with: "{properties: {slots: 1}}", why: the amounts stand directly under allocation}
      - {id: string, clauses: [tosca-2.0/8.5.5/property-type], replace: "slots: 1", with: "zone: north", why: zone is a string}
      - {id: boolean, clauses: [tosca-2.0/8.5.5/property-type], replace: "slots: 1", with: "open: true", why: open is a Boolean}

  - id: tosca-2.0/requirements/capacity-shared
    title: The allocations of all incoming relationships add up
    clauses: [tosca-2.0/8.5.5/capacity]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service:
          properties:
            slots: {type: integer, default: 5}
            lanes: {type: integer, default: 2}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {front: Service, back: Service}}
        Client:
          requirements:
          - uses: {capability: front, node: Server, relationship: Uses}
          - logs: {capability: front, node: Server, relationship: Uses}
          - saves: {capability: back, node: Server, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server}
          c1: {type: Client, requirements: [{uses: {node: server, allocation: {slots: 2, lanes: 1}}}]}
          c2: {type: Client, requirements: [{uses: {node: server, allocation: {slots: 3}}}]}
    graph: {nodes: {c2: {relationships: [{requirement: uses, target: server}]}}, relationship_count: 2}
    rejects:
      - {id: sum-above, replace: "{slots: 3}", with: "{slots: 4}", why: 2 and 4 exceed 5}
      - {id: second-property, replace: "{slots: 3}", with: "{slots: 3, lanes: 2}", why: 1 and 2 lanes exceed 2}
      - {id: other-requirement, replace: "{slots: 3}}}", with: "{slots: 3}}}, {logs: {node: server, allocation: {slots: 1}}}", why: another requirement draws on the same capability}
    accepts:
      - {id: other-capability, replace: "{slots: 3}}}", with: "{slots: 3}}}, {saves: {node: server, allocation: {slots: 5}}}", graph: {nodes: {c2: {}}, relationship_count: 3}}
      - {id: no-allocation-when-full, replace: "{slots: 3}}}", with: "{slots: 3}}}, {logs: server}", graph: {nodes: {c2: {}}, relationship_count: 3}}

  - id: tosca-2.0/requirements/capacity-choice
    title: Only a candidate with room is chosen
    clauses: [tosca-2.0/8.5.5/capacity]
    after: [tosca-2.0/requirements/dangling]
    values_after: [tosca-2.0/requirements/dangling/value]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service:
          properties:
            slots: {type: integer}
            lanes: {type: integer}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          s1: {type: Server, capabilities: {service: {properties: {slots: 2, lanes: 9}}}}
          s2: {type: Server, capabilities: {service: {properties: {slots: 3, lanes: 3}}}}
          s3: {type: Server, capabilities: {service: {properties: {slots: 1, lanes: 1}}}}
          client: {type: Client, requirements: [{uses: {directives: [internal], allocation: {slots: 3}}}]}
    graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}
    rejects:
      - {id: not-split, replace: "{slots: 3}", with: "{slots: 4}", why: "no single capability has 4 slots, though together they have 6"}
    accepts:
      - id: every-property
        replace: "{slots: 3}"
        with: "{slots: 3, lanes: 2}"
        also: [{replace: "slots: 1, lanes: 1", with: "slots: 9, lanes: 1"}]
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s2}]}}}
      - id: from-input
        replace: "{slots: 3}}}]}"
        with: "{lanes: {$get_input: lanes}}}}]}\n  inputs: {lanes: {type: integer}}"
        inputs: {lanes: 4}
        graph: {nodes: {client: {relationships: [{requirement: uses, target: s1}]}}}
      - id: filled-in-turn
        replace: "{slots: 3}}}]}"
        with: "{slots: 2}}}]}\n    agent: {type: Client, requirements: [{uses: {directives: [internal], allocation: {slots: 2}}}]}"
        graph: {nodes: {client: {relationships: [{requirement: uses, target: !any-of [s1, s2]}]}, agent: {relationships: [{requirement: uses, target: !any-of [s1, s2]}]}}}
    observes:
      - id: first-choice-blocks-second
        clauses: [tosca-2.0/8.5.5/placement-search]
        replace: "{slots: 3}}}]}"
        with: "{lanes: 3}}}]}\n    worker: {type: Client, requirements: [{uses: {directives: [internal], allocation: {lanes: 9}}}]}"

  - id: tosca-2.0/requirements/capacity-float
    title: Allocations from a float add up
    clauses: [tosca-2.0/8.5.5/capacity]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Service: {properties: {share: {type: float, default: 1.5}}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server}
          c1: {type: Client, requirements: [{uses: {node: server, allocation: {share: 1.25}}}]}
          c2: {type: Client, requirements: [{uses: {node: server, allocation: {share: 0.25}}}]}
    graph: {nodes: {c2: {relationships: [{requirement: uses, target: server}]}}, relationship_count: 2}
    rejects:
      - {id: above, replace: "share: 0.25", with: "share: 0.375", why: 1.25 and 0.375 exceed 1.5}

  - id: tosca-2.0/requirements/capacity-scalar
    title: Allocations from a scalar add up by magnitude
    clauses: [tosca-2.0/8.5.5/capacity]
    after: [tosca-2.0/scalar/units]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Size: {derived_from: scalar, units: {MB: 1, GB: 1000}}
      capability_types:
        Service: {properties: {memory: {type: Size, default: 2 GB}}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: Service}}
        Client:
          requirements:
          - uses: {capability: Service, relationship: Uses}
      service_template:
        node_templates:
          server: {type: Server}
          c1: {type: Client, requirements: [{uses: {node: server, allocation: {memory: 1 GB}}}]}
          c2: {type: Client, requirements: [{uses: {node: server, allocation: {memory: 1000 MB}}}]}
    graph: {nodes: {c2: {relationships: [{requirement: uses, target: server}]}}, relationship_count: 2}
    rejects:
      - {id: above, replace: "1000 MB", with: "1001 MB", why: 1 GB and 1001 MB exceed 2 GB}
      - {id: smaller-number-larger-unit, replace: "default: 2 GB", with: "default: 1500 MB", why: 1 GB and 1000 MB exceed 1500 MB}
      - {id: no-unit, clauses: [tosca-2.0/8.5.5/amount-type], replace: "1000 MB", with: "1", why: the amount has no unit}
