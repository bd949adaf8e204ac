# $has_entry, $has_all_entries and $has_any_entry (10.2.2.3.4, 10.2.2.3.6, 10.2.2.3.8).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/has-entry
    title: $has_entry finds a value anywhere in a list
    clauses: [tosca-2.0/10.2.2.3.4/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          first: {value: {$has_entry: [[5, 6, 7], 5]}}
          last: {value: {$has_entry: [[5, 6, 7], 7]}}
          index: {value: {$has_entry: [[5, 6, 7], 1]}}
    outputs: {first: true, last: true, index: false}
    rejects:
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.3.4/argument-count], replace: "[[5, 6, 7], 5]", with: "[[5, 6, 7]]",
         why: nothing is sought}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.2.3.4/argument-count], replace: "[[5, 6, 7], 5]",
         with: "[[5, 6, 7], 5, 6]", why: there are three arguments}
      - {id: string, clauses: [tosca-2.0/10.2.2.3.4/argument-types], replace: "[[5, 6, 7], 5]", with: "[abc, a]",
         why: the first argument is a string}
      - {id: reversed, clauses: [tosca-2.0/10.2.2.3.4/argument-types], replace: "[[5, 6, 7], 5]", with: "[5, [5, 6, 7]]",
         why: the list comes second}
    observes:
      - {id: integer-among-floats, clauses: [tosca-2.0/10.2.2.3/integer-and-float], replace: "[[5, 6, 7], 5]",
         with: "[[5.0, 6.0], 5]", record: [first]}

  - id: tosca-2.0/functions/has-entry-strings
    title: $has_entry wants a whole entry
    clauses: [tosca-2.0/10.2.2.3.4/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          whole: {value: {$has_entry: [[red, green], green]}}
          part: {value: {$has_entry: [[red, green], gre]}}
          empty: {value: {$has_entry: [[], green]}}
    outputs: {whole: true, part: false, empty: false}

  - id: tosca-2.0/functions/has-entry-nested
    title: $has_entry seeks a list as one entry
    clauses: [tosca-2.0/10.2.2.3.4/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          entry: {value: {$has_entry: [[[1], [2, 3]], [2, 3]]}}
          across: {value: {$has_entry: [[[1], [2, 3]], [1, 2]]}}
    outputs: {entry: true, across: false}

  - id: tosca-2.0/functions/has-entry-typed
    title: $has_entry takes a list with a schema
    clauses: [tosca-2.0/10.2.2.3.4/list-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          ports: {type: list, entry_schema: integer, default: [80, 443]}
        node_templates: {thing: {type: Thing}}
        outputs:
          present: {value: {$has_entry: [{$get_input: ports}, 443]}}
          absent: {value: {$has_entry: [{$get_input: ports}, 25]}}
    outputs: {present: true, absent: false}
    observes:
      - {id: string-among-integers, clauses: [tosca-2.0/10.2.2.3.4/entry-type], replace: "}, 25]", with: '}, "25"]', record: [absent]}

  - id: tosca-2.0/functions/has-entry-timestamps
    title: $has_entry compares timestamps by instant
    clauses: [tosca-2.0/10.2.2.3.4/list-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          times: {type: list, entry_schema: timestamp, default: ["2001-02-03T12:00:00Z"]}
          east: {type: timestamp, default: "2001-02-03T14:00:00+02:00"}
          local: {type: timestamp, default: "2001-02-03T12:00:00+02:00"}
        node_templates: {thing: {type: Thing}}
        outputs:
          same_instant: {value: {$has_entry: [{$get_input: times}, {$get_input: east}]}}
          same_clock: {value: {$has_entry: [{$get_input: times}, {$get_input: local}]}}
    outputs: {same_instant: true, same_clock: false}

  - id: tosca-2.0/functions/has-entry-map
    title: $has_entry looks at a map's values
    clauses: [tosca-2.0/10.2.2.3.4/map-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          a_value: {value: {$has_entry: [{sky: blue, leaf: green}, green]}}
          a_key: {value: {$has_entry: [{sky: blue, leaf: green}, leaf]}}
          empty: {value: {$has_entry: [{}, green]}}
    outputs: {a_value: true, a_key: false, empty: false}

  - id: tosca-2.0/functions/has-entry-typed-map
    title: $has_entry takes a map with a schema
    clauses: [tosca-2.0/10.2.2.3.4/map-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          ports: {type: map, entry_schema: integer, default: {web: 80, mail: 25}}
        node_templates: {thing: {type: Thing}}
        outputs:
          present: {value: {$has_entry: [{$get_input: ports}, 25]}}
          absent: {value: {$has_entry: [{$get_input: ports}, 443]}}
    outputs: {present: true, absent: false}
    observes:
      - {id: key-among-integers, clauses: [tosca-2.0/10.2.2.3.4/entry-type], replace: "443", with: web, record: [absent]}

  - id: tosca-2.0/functions/has-all-entries
    title: $has_all_entries wants every entry, in any order
    clauses: [tosca-2.0/10.2.2.3.6/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          scattered: {value: {$has_all_entries: [[1, 2, 3], [3, 1]]}}
          last_missing: {value: {$has_all_entries: [[1, 2, 3], [1, 4]]}}
          first_missing: {value: {$has_all_entries: [[1, 2, 3], [4, 1]]}}
          superset: {value: {$has_all_entries: [[1, 2], [1, 2, 3]]}}
    outputs: {scattered: true, last_missing: false, first_missing: false, superset: false}
    rejects:
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.3.6/argument-count], replace: "[[1, 2, 3], [3, 1]]",
         with: "[[1, 2, 3]]", why: nothing is sought}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.2.3.6/argument-count], replace: "[[1, 2, 3], [3, 1]]",
         with: "[[1, 2, 3], [3], [1]]", why: there are three arguments}
      - {id: string-first, clauses: [tosca-2.0/10.2.2.3.6/argument-types], replace: "[[1, 2, 3], [3, 1]]",
         with: "[abc, [a]]", why: the first argument is a string}
      - {id: integer-second, clauses: [tosca-2.0/10.2.2.3.6/argument-types], replace: "[[1, 2, 3], [3, 1]]",
         with: "[[1, 2, 3], 3]", why: the second argument is an integer}
      - {id: map-second, clauses: [tosca-2.0/10.2.2.3.6/argument-types], replace: "[[1, 2, 3], [3, 1]]",
         with: "[[1, 2, 3], {a: 3}]", why: the second argument is a map}

  - id: tosca-2.0/functions/has-all-entries-empty
    title: Every list has all of no entries
    clauses: [tosca-2.0/10.2.2.3.6/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          none_sought: {value: {$has_all_entries: [[1], []]}}
          none_held: {value: {$has_all_entries: [[], [1]]}}
    outputs: {none_sought: true, none_held: false}

  - id: tosca-2.0/functions/has-all-entries-repeats
    title: $has_all_entries does not count repeats
    clauses: [tosca-2.0/10.2.2.3.6/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          sought_twice: {value: {$has_all_entries: [[1], [1, 1]]}}
          held_twice: {value: {$has_all_entries: [[1, 1], [1, 2]]}}
    outputs: {sought_twice: true, held_twice: false}

  - id: tosca-2.0/functions/has-all-entries-nested
    title: $has_all_entries compares entries whole
    clauses: [tosca-2.0/10.2.2.3.6/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          whole: {value: {$has_all_entries: [[[1, 2], [3]], [[3], [1, 2]]]}}
          part: {value: {$has_all_entries: [[[1, 2], [3]], [[3], [1]]]}}
    outputs: {whole: true, part: false}

  - id: tosca-2.0/functions/has-all-entries-typed
    title: $has_all_entries takes lists with schemas
    clauses: [tosca-2.0/10.2.2.3.6/list-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          open: {type: list, entry_schema: integer, default: [25, 80, 443]}
          wanted: {type: list, entry_schema: integer, default: [80]}
        node_templates: {thing: {type: Thing}}
        outputs:
          subset: {value: {$has_all_entries: [{$get_input: open}, {$get_input: wanted}]}}
          superset: {value: {$has_all_entries: [{$get_input: wanted}, {$get_input: open}]}}
    outputs: {subset: true, superset: false}
    observes:
      - {id: other-schema, clauses: [tosca-2.0/10.2.2.3.6/entry-type], replace: "integer, default: [80]",
         with: 'string, default: ["80"]', record: [subset]}

  - id: tosca-2.0/functions/has-all-entries-map
    title: $has_all_entries looks at a map's values
    clauses: [tosca-2.0/10.2.2.3.6/map-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          values: {value: {$has_all_entries: [{sky: blue, leaf: green}, [green, blue]]}}
          with_key: {value: {$has_all_entries: [{sky: blue, leaf: green}, [green, sky]]}}
          keys: {value: {$has_all_entries: [{sky: blue, leaf: green}, [leaf, sky]]}}
    outputs: {values: true, with_key: false, keys: false}

  - id: tosca-2.0/functions/has-all-entries-typed-map
    title: $has_all_entries takes a map with a schema
    clauses: [tosca-2.0/10.2.2.3.6/map-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          ports: {type: map, entry_schema: integer, default: {web: 80, mail: 25}}
          wanted: {type: list, entry_schema: integer, default: [25]}
        node_templates: {thing: {type: Thing}}
        outputs:
          present: {value: {$has_all_entries: [{$get_input: ports}, {$get_input: wanted}]}}
          absent: {value: {$has_all_entries: [{$get_input: ports}, [25, 443]]}}
    outputs: {present: true, absent: false}

  - id: tosca-2.0/functions/has-any-entry
    title: $has_any_entry wants one shared entry
    clauses: [tosca-2.0/10.2.2.3.8/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          last_shared: {value: {$has_any_entry: [[1, 2, 3], [4, 3]]}}
          first_shared: {value: {$has_any_entry: [[1, 2, 3], [2, 4]]}}
          disjoint: {value: {$has_any_entry: [[1, 2, 3], [4, 0]]}}
    outputs: {last_shared: true, first_shared: true, disjoint: false}
    rejects:
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.3.8/argument-count], replace: "[[1, 2, 3], [4, 3]]",
         with: "[[1, 2, 3]]", why: nothing is sought}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.2.3.8/argument-count], replace: "[[1, 2, 3], [4, 3]]",
         with: "[[1, 2, 3], [3], [4]]", why: there are three arguments}
      - {id: string-first, clauses: [tosca-2.0/10.2.2.3.8/argument-types], replace: "[[1, 2, 3], [4, 3]]",
         with: "[abc, [a]]", why: the first argument is a string}
      - {id: integer-second, clauses: [tosca-2.0/10.2.2.3.8/argument-types], replace: "[[1, 2, 3], [4, 3]]",
         with: "[[1, 2, 3], 3]", why: the second argument is an integer}
      - {id: map-second, clauses: [tosca-2.0/10.2.2.3.8/argument-types], replace: "[[1, 2, 3], [4, 3]]",
         with: "[[1, 2, 3], {a: 3}]", why: the second argument is a map}

  - id: tosca-2.0/functions/has-any-entry-empty
    title: An empty list shares no entry
    clauses: [tosca-2.0/10.2.2.3.8/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          none_sought: {value: {$has_any_entry: [[0], []]}}
          none_held: {value: {$has_any_entry: [[], [0]]}}
          zero: {value: {$has_any_entry: [[0], [0]]}}
    outputs: {none_sought: false, none_held: false, zero: true}

  - id: tosca-2.0/functions/has-any-entry-nested
    title: $has_any_entry compares entries whole
    clauses: [tosca-2.0/10.2.2.3.8/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          whole: {value: {$has_any_entry: [[{a: 1, b: 2}], [{a: 3}, {b: 2, a: 1}]]}}
          part: {value: {$has_any_entry: [[{a: 1, b: 2}], [{a: 1}]]}}
    outputs: {whole: true, part: false}

  - id: tosca-2.0/functions/has-any-entry-typed
    title: $has_any_entry takes lists with schemas
    clauses: [tosca-2.0/10.2.2.3.8/list-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          open: {type: list, entry_schema: integer, default: [25, 80]}
          wanted: {type: list, entry_schema: integer, default: [443, 80]}
        node_templates: {thing: {type: Thing}}
        outputs:
          shared: {value: {$has_any_entry: [{$get_input: open}, {$get_input: wanted}]}}
          disjoint: {value: {$has_any_entry: [{$get_input: open}, [443]]}}
    outputs: {shared: true, disjoint: false}
    observes:
      - {id: other-schema, clauses: [tosca-2.0/10.2.2.3.8/entry-type], replace: "integer, default: [443, 80]",
         with: 'string, default: ["80"]', record: [shared]}

  - id: tosca-2.0/functions/has-any-entry-map
    title: $has_any_entry looks at a map's values
    clauses: [tosca-2.0/10.2.2.3.8/map-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          a_value: {value: {$has_any_entry: [{sky: blue, leaf: green}, [red, green]]}}
          keys: {value: {$has_any_entry: [{sky: blue, leaf: green}, [leaf, sky]]}}
    outputs: {a_value: true, keys: false}

  - id: tosca-2.0/functions/has-any-entry-typed-map
    title: $has_any_entry takes a map with a schema
    clauses: [tosca-2.0/10.2.2.3.8/map-result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          ports: {type: map, entry_schema: integer, default: {web: 80, mail: 25}}
          wanted: {type: list, entry_schema: integer, default: [443, 25]}
        node_templates: {thing: {type: Thing}}
        outputs:
          present: {value: {$has_any_entry: [{$get_input: ports}, {$get_input: wanted}]}}
          absent: {value: {$has_any_entry: [{$get_input: ports}, [443]]}}
    outputs: {present: true, absent: false}
