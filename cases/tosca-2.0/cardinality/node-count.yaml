# 14.1 and 14.2: several nodes from one template.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/graph/value]
cases:
  - id: tosca-2.0/cardinality/count
    title: A template gives as many nodes as its count
    clauses: [tosca-2.0/14.1/count-nodes]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates:
          single: {type: Thing}
          pool: {type: Thing, count: 3}
    graph: {nodes: {single: {}, pool: [{}, {}, {}]}, node_count: 4}
    rejects:
      - {id: negative, clauses: [tosca-2.0/7.2/count], replace: "count: 3", with: "count: -1", why: the count is negative}
      - {id: fraction, clauses: [tosca-2.0/7.2/count], replace: "count: 3", with: "count: 2.5", why: the count is not an integer}
      - {id: quoted, clauses: [tosca-2.0/7.2/count], replace: "count: 3", with: 'count: "3"', why: the count is a string}
      - {id: boolean, clauses: [tosca-2.0/7.2/count], replace: "count: 3", with: "count: true", why: the count is a Boolean}
      - {id: unbounded, clauses: [tosca-2.0/7.2/count], replace: "count: 3", with: "count: UNBOUNDED", why: only a count range takes UNBOUNDED}
      - {id: range, clauses: [tosca-2.0/7.2/count], replace: "count: 3", with: "count: [1, 3]", why: the count is a list}
    accepts:
      - {id: zero, replace: "count: 3", with: "count: 0", graph: {nodes: {single: {}, pool: []}, node_count: 1}}
      - {id: one, replace: "count: 3", with: "count: 1", graph: {nodes: {pool: {}}, node_count: 2}}
      - {id: dozens, replace: "count: 3", with: "count: 40", graph: {nodes: {single: {}}, node_count: 41}}
      - {id: two-templates, replace: "{type: Thing}", with: "{type: Thing, count: 2}", graph: {nodes: {single: [{}, {}], pool: [{}, {}, {}]}, node_count: 5}}

  - id: tosca-2.0/cardinality/count-input
    title: The count comes from an input
    clauses: [tosca-2.0/14.1/count-function]
    after: [tosca-2.0/cardinality/count]
    values_after: [tosca-2.0/cardinality/count/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          size: {type: integer, default: 2}
        node_templates:
          single: {type: Thing}
          pool: {type: Thing, count: {$get_input: size}}
    graph: {nodes: {pool: [{}, {}]}, node_count: 3}
    rejects:
      - {id: negative, clauses: [tosca-2.0/14.1/count-result], replace: "default: 2", with: "default: -2", why: the count evaluates to -2}
      - {id: string, clauses: [tosca-2.0/14.1/count-result], replace: "integer, default: 2", with: "string, default: two", why: the count evaluates to a string}
      - {id: fraction, clauses: [tosca-2.0/14.1/count-result], replace: "integer, default: 2", with: "float, default: 2.5", why: the count evaluates to 2.5}
    accepts:
      - {id: supplied, inputs: {size: 4}, graph: {nodes: {pool: [{}, {}, {}, {}]}, node_count: 5}}
      - {id: supplied-zero, inputs: {size: 0}, graph: {nodes: {pool: []}, node_count: 1}}
      - {id: computed, replace: "{$get_input: size}", with: "{$sum: [{$get_input: size}, 1]}", graph: {nodes: {pool: [{}, {}, {}]}}}
      - id: length-of-list
        replace: "{type: integer, default: 2}"
        with: "{type: list, entry_schema: {type: string}, default: [a, b, c]}"
        also: [{replace: "{$get_input: size}", with: "{$length: [{$get_input: size}]}"}]
        graph: {nodes: {pool: [{}, {}, {}]}}

  - id: tosca-2.0/cardinality/shared-values
    title: Every node of a template has its assigned values and defaults
    clauses: [tosca-2.0/14.1/count-nodes]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            width: {type: integer}
            height: {type: integer, default: 7}
      service_template:
        node_templates:
          pool: {type: Thing, count: 2, properties: {width: 5}}
    graph: {nodes: {pool: [{properties: {width: 5, height: 7}}, {properties: {width: 5, height: 7}}]}}

  - id: tosca-2.0/cardinality/node-values
    title: Each node takes its own entry of a list
    clauses: [tosca-2.0/14.2/values-per-node]
    after: [tosca-2.0/cardinality/count]
    values_after: [tosca-2.0/cardinality/count/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Site: {properties: {zone: {type: string}}}
      service_template:
        inputs:
          zones: {type: list, entry_schema: {type: string}, default: [north, south, east, west]}
        node_templates:
          site: {type: Site, count: 3, properties: {zone: {$get_input: [zones, $node_index]}}}
    graph: {nodes: {site: [{properties: {zone: north}}, {properties: {zone: south}}, {properties: {zone: east}}]}}
    accepts:
      - id: index-per-template
        replace: "    site:"
        with: "    depot: {type: Site, count: 2, properties: {zone: {$get_input: [zones, $node_index]}}}\n    site:"
        graph:
          nodes:
            depot: [{properties: {zone: north}}, {properties: {zone: south}}]
            site: [{properties: {zone: north}}, {properties: {zone: south}}, {properties: {zone: east}}]
      - id: in-capability
        replace: "node_types:\n  Site: {properties: {zone: {type: string}}}"
        with: "capability_types:\n  Room: {properties: {zone: {type: string}}}\nnode_types:\n  Site: {capabilities: {room: Room}}"
        also: [{replace: "properties: {zone: {$get_input: [zones, $node_index]}}", with: "capabilities: {room: {properties: {zone: {$get_input: [zones, $node_index]}}}}"}]
        graph: {nodes: {site: [{capabilities: {room: {zone: north}}}, {capabilities: {room: {zone: south}}}, {capabilities: {room: {zone: east}}}]}}
      - id: through-own-property
        replace: "{zone: {type: string}}"
        with: "{zone: {type: string}, label: {type: string, default: {$get_property: [SELF, zone]}}}"
        graph: {nodes: {site: [{properties: {label: north}}, {properties: {label: south}}, {properties: {label: east}}]}}

  - id: tosca-2.0/cardinality/validated-per-node
    title: Each node's own value is validated
    clauses: [tosca-2.0/14.2/values-per-node]
    after: [tosca-2.0/cardinality/count, tosca-2.0/functions/node-index-single]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            rank: {type: integer, validation: {$less_than: [$value, 3]}}
      service_template:
        node_templates:
          pool: {type: Thing, count: 3, properties: {rank: $node_index}}
    rejects:
      - {id: last-fails, clauses: [tosca-2.0/9.4/validation-holds], replace: "count: 3", with: "count: 4", why: the fourth node has rank 3}
