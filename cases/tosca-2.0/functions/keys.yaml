# $has_key, $has_all_keys and $has_any_key (10.2.2.3.5, 10.2.2.3.7, 10.2.2.3.9).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/has-key
    title: $has_key looks at a map's keys
    clauses: [tosca-2.0/10.2.2.3.5/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          a_key: {value: {$has_key: [{sky: blue, leaf: green}, leaf]}}
          a_value: {value: {$has_key: [{sky: blue, leaf: green}, green]}}
          part: {value: {$has_key: [{sky: blue, leaf: green}, lea]}}
    outputs: {a_key: true, a_value: false, part: false}
    rejects:
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.3.5/argument-count], replace: "[{sky: blue, leaf: green}, leaf]",
         with: "[{sky: blue}]", why: nothing is sought}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.2.3.5/argument-count], replace: "[{sky: blue, leaf: green}, leaf]",
         with: "[{sky: blue}, sky, leaf]", why: there are three arguments}
      - {id: list, clauses: [tosca-2.0/10.2.2.3.5/argument-types], replace: "[{sky: blue, leaf: green}, leaf]",
         with: "[[sky, leaf], leaf]", why: the first argument is a list}
      - {id: string, clauses: [tosca-2.0/10.2.2.3.5/argument-types], replace: "[{sky: blue, leaf: green}, leaf]",
         with: "[leaf, leaf]", why: the first argument is a string}

  - id: tosca-2.0/functions/has-key-blank-values
    title: A key counts whatever its value
    clauses: [tosca-2.0/10.2.2.3.5/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          is_false: {value: {$has_key: [{a: false}, a]}}
          is_zero: {value: {$has_key: [{a: 0}, a]}}
          is_empty: {value: {$has_key: [{a: ""}, a]}}
          no_keys: {value: {$has_key: [{}, a]}}
    outputs: {is_false: true, is_zero: true, is_empty: true, no_keys: false}

  - id: tosca-2.0/functions/has-key-nested
    title: $has_key does not look into the values
    clauses: [tosca-2.0/10.2.2.3.5/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          outer: {value: {$has_key: [{a: {b: 1}}, a]}}
          inner: {value: {$has_key: [{a: {b: 1}}, b]}}
    outputs: {outer: true, inner: false}

  - id: tosca-2.0/functions/has-key-typed
    title: $has_key takes a map with a schema
    clauses: [tosca-2.0/10.2.2.3.5/result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          ports: {type: map, entry_schema: integer, default: {web: 80, mail: 25}}
        node_templates: {thing: {type: Thing}}
        outputs:
          present: {value: {$has_key: [{$get_input: ports}, mail]}}
          absent: {value: {$has_key: [{$get_input: ports}, Web]}}
    outputs: {present: true, absent: false}
    observes:
      - {id: integer-key, clauses: [tosca-2.0/10.2.2.3.5/key-type], replace: Web, with: "80", record: [absent]}

  - id: tosca-2.0/functions/has-all-keys
    title: $has_all_keys wants every key, in any order
    clauses: [tosca-2.0/10.2.2.3.7/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          some_of_them: {value: {$has_all_keys: [{a: p, b: q, c: r}, [c, a]]}}
          last_missing: {value: {$has_all_keys: [{a: p, b: q, c: r}, [a, d]]}}
          first_missing: {value: {$has_all_keys: [{a: p, b: q, c: r}, [d, a]]}}
          values: {value: {$has_all_keys: [{a: p, b: q, c: r}, [p, q]]}}
    outputs: {some_of_them: true, last_missing: false, first_missing: false, values: false}
    rejects:
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.3.7/argument-count], replace: "[{a: p, b: q, c: r}, [c, a]]",
         with: "[{a: p}]", why: nothing is sought}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.2.3.7/argument-count], replace: "[{a: p, b: q, c: r}, [c, a]]",
         with: "[{a: p}, [a], [a]]", why: there are three arguments}
      - {id: list-first, clauses: [tosca-2.0/10.2.2.3.7/argument-types], replace: "[{a: p, b: q, c: r}, [c, a]]",
         with: "[[a, b], [a]]", why: the first argument is a list}
      - {id: string-second, clauses: [tosca-2.0/10.2.2.3.7/argument-types], replace: "[{a: p, b: q, c: r}, [c, a]]",
         with: "[{a: p}, a]", why: the second argument is a string}
      - {id: map-second, clauses: [tosca-2.0/10.2.2.3.7/argument-types], replace: "[{a: p, b: q, c: r}, [c, a]]",
         with: "[{a: p}, {a: p}]", why: the second argument is a map}

  - id: tosca-2.0/functions/has-all-keys-empty
    title: Every map has all of no keys
    clauses: [tosca-2.0/10.2.2.3.7/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          none_sought: {value: {$has_all_keys: [{a: 1}, []]}}
          none_held: {value: {$has_all_keys: [{}, [a]]}}
    outputs: {none_sought: true, none_held: false}

  - id: tosca-2.0/functions/has-all-keys-repeats
    title: $has_all_keys does not count repeats
    clauses: [tosca-2.0/10.2.2.3.7/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          twice: {value: {$has_all_keys: [{a: 0}, [a, a]]}}
          more: {value: {$has_all_keys: [{a: 0}, [a, a, b]]}}
    outputs: {twice: true, more: false}

  - id: tosca-2.0/functions/has-all-keys-typed
    title: $has_all_keys takes a map and a list with schemas
    clauses: [tosca-2.0/10.2.2.3.7/result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          ports: {type: map, entry_schema: integer, default: {web: 80, mail: 25}}
          wanted: {type: list, entry_schema: string, default: [mail, web]}
        node_templates: {thing: {type: Thing}}
        outputs:
          present: {value: {$has_all_keys: [{$get_input: ports}, {$get_input: wanted}]}}
          absent: {value: {$has_all_keys: [{$get_input: ports}, [mail, news]]}}
    outputs: {present: true, absent: false}
    observes:
      - {id: other-schema, clauses: [tosca-2.0/10.2.2.3.7/key-type], replace: "string, default: [mail, web]",
         with: "integer, default: [80]", record: [present]}

  - id: tosca-2.0/functions/has-any-key
    title: $has_any_key wants one of the keys
    clauses: [tosca-2.0/10.2.2.3.9/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          last_found: {value: {$has_any_key: [{a: p, b: q}, [d, b]]}}
          first_found: {value: {$has_any_key: [{a: p, b: q}, [a, d]]}}
          values: {value: {$has_any_key: [{a: p, b: q}, [p, q]]}}
    outputs: {last_found: true, first_found: true, values: false}
    rejects:
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.3.9/argument-count], replace: "[{a: p, b: q}, [d, b]]",
         with: "[{a: p}]", why: nothing is sought}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.2.3.9/argument-count], replace: "[{a: p, b: q}, [d, b]]",
         with: "[{a: p}, [a], [b]]", why: there are three arguments}
      - {id: list-first, clauses: [tosca-2.0/10.2.2.3.9/argument-types], replace: "[{a: p, b: q}, [d, b]]",
         with: "[[a, b], [a]]", why: the first argument is a list}
      - {id: string-second, clauses: [tosca-2.0/10.2.2.3.9/argument-types], replace: "[{a: p, b: q}, [d, b]]",
         with: "[{a: p}, a]", why: the second argument is a string}
      - {id: map-second, clauses: [tosca-2.0/10.2.2.3.9/argument-types], replace: "[{a: p, b: q}, [d, b]]",
         with: "[{a: p}, {a: p}]", why: the second argument is a map}

  - id: tosca-2.0/functions/has-any-key-empty
    title: No key is found in an empty map, or from an empty list
    clauses: [tosca-2.0/10.2.2.3.9/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          none_sought: {value: {$has_any_key: [{a: 0}, []]}}
          none_held: {value: {$has_any_key: [{}, [a]]}}
          zero_value: {value: {$has_any_key: [{a: 0}, [a]]}}
    outputs: {none_sought: false, none_held: false, zero_value: true}

  - id: tosca-2.0/functions/has-any-key-typed
    title: $has_any_key takes a map and a list with schemas
    clauses: [tosca-2.0/10.2.2.3.9/result]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          ports: {type: map, entry_schema: integer, default: {web: 80, mail: 25}}
          wanted: {type: list, entry_schema: string, default: [news, web]}
        node_templates: {thing: {type: Thing}}
        outputs:
          present: {value: {$has_any_key: [{$get_input: ports}, {$get_input: wanted}]}}
          absent: {value: {$has_any_key: [{$get_input: ports}, [news]]}}
    outputs: {present: true, absent: false}
    observes:
      - {id: other-schema, clauses: [tosca-2.0/10.2.2.3.9/key-type], replace: "string, default: [news, web]",
         with: "integer, default: [80]", record: [present]}
