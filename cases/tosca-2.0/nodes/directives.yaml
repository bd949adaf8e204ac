# 7.2.1: the directives of a node template.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/graph/value]
cases:
  - id: tosca-2.0/nodes/directives
    title: Directives are a list of create, select and substitute
    clauses: [tosca-2.0/7.2/directives, tosca-2.0/7.2/directive-values]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates:
          thing: {type: Thing, directives: [create]}
    rejects:
      - {id: string, clauses: [tosca-2.0/7.2/directives], replace: "[create]", with: create, why: directives is a string}
      - {id: map, clauses: [tosca-2.0/7.2/directives], replace: "[create]", with: "{create: true}", why: directives is a map}
      - {id: nested-list, clauses: [tosca-2.0/7.2/directives], replace: "[create]", with: "[create, [select]]", why: an entry is a list}
      - {id: unknown, clauses: [tosca-2.0/7.2/directive-values], replace: "[create]", with: "[build, create]", why: build is not a directive}
      - {id: unknown-last, clauses: [tosca-2.0/7.2/directive-values], replace: "[create]", with: "[create, build]", why: build is not a directive}
      - {id: capitalised, clauses: [tosca-2.0/7.2/directive-values], replace: "[create]", with: "[Create]", why: directives are in lower case}
      - {id: substitutable, clauses: [tosca-2.0/7.2/directive-values], replace: "[create]", with: "[create, substitutable]", why: the directive is spelt substitute}
      - {id: scope, clauses: [tosca-2.0/7.2/directive-values], replace: "[create]", with: "[create, internal]", why: internal is a directive of capabilities and requirements}
    observes:
      - {id: select-finds-nothing, clauses: [tosca-2.0/7.2.1/directives-exhausted], replace: "[create]", with: "[select]"}
      - {id: substitute-finds-nothing, clauses: [tosca-2.0/7.2.1/directives-exhausted], replace: "[create]", with: "[substitute]"}

  - id: tosca-2.0/nodes/select
    title: A node template may ask for a node to be selected or substituted
    clauses: [tosca-2.0/7.2/directive-values]
    validate_only: true
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing: {properties: {size: {type: integer}}}
      service_template:
        node_templates:
          thing: {type: Thing, directives: [select], properties: {size: 3}}
    accepts:
      - {id: substitute, replace: "[select]", with: "[substitute]"}
    observes:
      - {id: required-property-unassigned, clauses: [tosca-2.0/7.2.1/select-ignored-keynames], replace: ", properties: {size: 3}", with: ""}
      - {id: value-of-other-type, clauses: [tosca-2.0/7.2.1/select-ignored-keynames], replace: "size: 3", with: "size: large"}
      - {id: undefined-property, clauses: [tosca-2.0/7.2.1/select-ignored-keynames], replace: "size: 3", with: "size: 3, weight: 4"}

  - id: tosca-2.0/nodes/select-filter
    title: The node filter of a node template is a condition
    clauses: [tosca-2.0/8.6/condition]
    validate_only: true
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing: {properties: {size: {type: integer, default: 1}}}
      service_template:
        node_templates:
          thing:
            type: Thing
            directives: [select]
            node_filter: {$equal: [{$get_property: [SELF, size]}, 3]}
    rejects:
      - {id: string, replace: "{$equal: [{$get_property: [SELF, size]}, 3]}", with: size, why: a plain string is no condition}
      - {id: property-filters, replace: "{$equal: [{$get_property: [SELF, size]}, 3]}", with: "{properties: [{size: {equal: 3}}]}", why: TOSCA 2.0 has no property filters}
    observes:
      - {id: no-directive, clauses: [tosca-2.0/7.2.1/filter-without-select], replace: "      directives: [select]\n", with: ""}
      - {id: under-substitute, clauses: [tosca-2.0/7.2.1/filter-without-select], replace: "[select]", with: "[substitute]"}

  - id: tosca-2.0/nodes/create
    title: A node is created with the values of its template
    clauses: [tosca-2.0/7.2.1/create]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing: {properties: {size: {type: integer}}}
      service_template:
        node_templates:
          first: {type: Thing, properties: {size: 3}}
          second: {type: Thing, properties: {size: 4}}
        outputs:
          size: {type: integer, value: {$get_property: [second, size]}}
    graph: {nodes: {first: {properties: {size: 3}}, second: {properties: {size: 4}}}, node_count: 2}
    accepts:
      - id: explicit
        replace: "{size: 4}"
        with: "{size: 4}, directives: [create]"
        graph: {nodes: {second: {properties: {size: 4}}}, node_count: 2}
      - id: before-select
        clauses: [tosca-2.0/7.2.1/directive-order]
        after: [tosca-2.0/nodes/directives]
        replace: "{size: 4}"
        with: "{size: 4}, directives: [create, select]"
        graph: {nodes: {second: {properties: {size: 4}}}, node_count: 2}
    observes:
      - {id: select-local, clauses: [tosca-2.0/7.2.1/select-scope], replace: "{size: 4}", with: "{size: 4}, directives: [select, create]", record: [size]}

  - id: tosca-2.0/nodes/directive-order
    title: A node that can be neither selected nor substituted is created
    clauses: [tosca-2.0/7.2.1/directive-order]
    after: [tosca-2.0/nodes/directives]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing: {properties: {size: {type: integer}}}
      service_template:
        node_templates:
          thing: {type: Thing, directives: [select, create], properties: {size: 3}}
    graph: {nodes: {thing: {properties: {size: 3}}}, node_count: 1}
    accepts:
      - {id: substitute, replace: "[select, create]", with: "[substitute, create]", graph: {nodes: {thing: {properties: {size: 3}}}, node_count: 1}}
      - {id: all-three, replace: "[select, create]", with: "[select, substitute, create]", graph: {nodes: {thing: {properties: {size: 3}}}, node_count: 1}}
      - id: filter-matches-nothing
        replace: "{size: 3}}"
        with: "{size: 3}, node_filter: {$equal: [{$get_property: [SELF, size]}, 5]}}\n    other: {type: Thing, properties: {size: 4}}"
        graph: {nodes: {thing: {properties: {size: 3}}}, node_count: 2}
