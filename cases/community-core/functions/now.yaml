# $now. A processor may hold the result as a string or as a structure; its adapter reports the TOSCA string.
spec: community-core
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: community-core/now/output
    title: The result lies within the call
    clauses: [community-core/functions.now/result]
    needs: ["function:now"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        now: {signatures: [{result: {type: timestamp}}]}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          when: {type: timestamp, value: {$now: []}}
    outputs: {when: !now ""}
    accepts:
      - id: string-form
        replace: "{$now: []}"
        with: $now
        outputs: {when: !now ""}
      - id: in-list
        replace: "timestamp, value: {$now: []}"
        with: 'list, entry_schema: timestamp, value: ["2001-02-03T04:05:06Z", {$now: []}]'
        outputs: {when: [!timestamp "2001-02-03T04:05:06Z", !now ""]}
    observes:
      - {id: twice, clauses: [community-core/functions.now/one-instant], replace: "timestamp, value: {$now: []}",
         with: "boolean, value: {$equal: [{$now: []}, {$now: []}]}", record: [when]}

  - id: community-core/now/property
    title: A timestamp property takes the result
    clauses: [community-core/functions.now/assignable]
    needs: ["function:now"]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        now: {signatures: [{result: {type: timestamp}}]}
      node_types:
        Thing:
          properties:
            made: {type: timestamp}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {made: {$now: []}}}
        outputs:
          when: {value: {$get_property: [thing, made]}}
    outputs: {when: !now ""}
    accepts:
      - id: default
        replace: ", properties: {made: {$now: []}}"
        with: ""
        also: [{replace: "made: {type: timestamp}", with: "made: {type: timestamp, default: {$now: []}}"}]
        outputs: {when: !now ""}
      - id: in-complex-value
        replace: "made: {type: timestamp}"
        with: "made: {type: Moment}"
        also:
          - {replace: "node_types:", with: "data_types:\n  Moment: {properties: {at: {type: timestamp}}}\nnode_types:"}
          - {replace: "{made: {$now: []}}", with: "{made: {at: {$now: []}}}"}
        outputs: {when: {at: !now ""}}
    rejects:
      - {id: integer, replace: "made: {type: timestamp}", with: "made: {type: integer}", why: a timestamp is no integer}
    observes:
      - {id: string, clauses: [community-core/functions.now/as-string], replace: "made: {type: timestamp}", with: "made: {type: string}"}

  - id: community-core/now/order
    title: The result is after the past and before the future
    clauses: [community-core/functions.now/comparable]
    needs: ["function:now"]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        now: {signatures: [{result: {type: timestamp}}]}
      node_types: {Thing: {}}
      service_template:
        inputs:
          past: {type: timestamp, default: "2001-02-03T04:05:06+09:00"}
          future: {type: timestamp, default: "2201-02-03T04:05:06-08:00"}
        node_templates: {thing: {type: Thing}}
        outputs:
          a: {type: boolean, value: {$greater_than: [{$now: []}, {$get_input: past}]}}
          b: {type: boolean, value: {$greater_than: [{$now: []}, {$get_input: future}]}}
          c: {type: boolean, value: {$less_than: [{$get_input: past}, {$now: []}]}}
          d: {type: boolean, value: {$less_than: [{$get_input: future}, {$now: []}]}}
    outputs: {a: true, b: false, c: true, d: false}

  - id: community-core/now/validation
    title: A validation clause may compare with the result
    clauses: [community-core/functions.now/comparable]
    needs: ["function:now"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        now: {signatures: [{result: {type: timestamp}}]}
      node_types:
        Thing:
          properties:
            expires: {type: timestamp, validation: {$greater_than: [$value, {$now: []}]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {expires: "2201-02-03T04:05:06Z"}}
    rejects:
      - {id: past, replace: "2201", with: "2001", why: the time has passed}
