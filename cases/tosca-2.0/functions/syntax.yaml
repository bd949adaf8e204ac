# How calls and escapes are recognised (10.1).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/map-call
    title: A map with one $ key is a call
    clauses: [tosca-2.0/10.1/map-call]
    after: [tosca-2.0/functions/concat]
    values_after: [tosca-2.0/functions/concat/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$concat: [day, light]}}
    outputs: {result: daylight}
    rejects:
      - {id: bare-name, clauses: [tosca-2.0/10.2.3.2/argument-count], replace: "{$concat: [day, light]}", with: "$concat",
         why: the string calls $concat without arguments}
      - {id: quoted-name, clauses: [tosca-2.0/10.2.3.2/argument-count], replace: "{$concat: [day, light]}",
         with: '"$concat"', why: quotes do not stop the string from being a call}
    accepts:
      - {id: block-style, replace: "result: {value: {$concat: [day, light]}}",
         with: "result:\n      value:\n        $concat:\n          - day\n          - light", outputs: {result: daylight}}
      - {id: quoted-key, replace: "$concat", with: '"$concat"', outputs: {result: daylight}}
      - {id: escape-sequence, replace: "$concat", with: '"\x24concat"', outputs: {result: daylight}}
    observes:
      - {id: suffix, clauses: [tosca-2.0/10.1/name-suffix], replace: "$concat", with: "$concat$1", record: [result]}
      - {id: undefined, clauses: [tosca-2.0/10.4/undefined-function], replace: "$concat", with: "$glue", record: [result]}
      - {id: other-case, clauses: [tosca-2.0/10.4/undefined-function], replace: "$concat", with: "$Concat",
         record: [result]}

  - id: tosca-2.0/functions/map-without-dollar
    title: A function's name without $ is an ordinary key
    clauses: [tosca-2.0/9.1.3.2/entries]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: map, entry_schema: string, value: {get_input: word}}
    outputs: {result: {get_input: word}}

  - id: tosca-2.0/functions/map-call-alias
    title: A call is recognised through a YAML alias
    clauses: [tosca-2.0/10.1/map-call]
    after: [tosca-2.0/functions/concat, tosca-2.0/file/alias]
    values_after: [tosca-2.0/functions/concat/value]
    template: |
      tosca_definitions_version: tosca_2_0
      dsl_definitions:
        name: &name {$concat: [net, work]}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: *name}
    outputs: {result: network}

  - id: tosca-2.0/functions/string-call
    title: A string that starts with $ is a call
    clauses: [tosca-2.0/10.1/string-call]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {slot: {type: integer}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {slot: $node_index}}
        outputs:
          result: {value: {$get_property: [thing, slot]}}
    outputs: {result: 0}
    accepts:
      - {id: double-quoted, replace: "$node_index", with: '"$node_index"', outputs: {result: 0}}
      - {id: single-quoted, replace: "$node_index", with: "'$node_index'", outputs: {result: 0}}

  - id: tosca-2.0/functions/only-key
    title: A call has no keys beside it
    clauses: [tosca-2.0/10.1/only-key]
    after: [tosca-2.0/functions/concat]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$concat: [net, work]}}
    rejects:
      - {id: key-after, replace: "work]}", with: "work], other: word}", why: the call has another key after it}
      - {id: key-before, replace: "{$concat", with: "{other: word, $concat", why: the call has another key before it}
      - {id: two-calls, replace: "work]}", with: "work], $length: [word]}", why: two calls share a map, deliberate: true}
      - {id: escaped-sibling, replace: "work]}", with: "work], $$other: word}", why: an escaped key is still another key,
         deliberate: true}

  - id: tosca-2.0/functions/only-key-property
    title: An unescaped $ key cannot stand among the entries of a map
    clauses: [tosca-2.0/10.1/only-key]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {labels: {type: map, entry_schema: string}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {labels: {$$price: low, size: small}}}
    rejects:
      - {id: unescaped, replace: "$$price", with: "$price", why: a key with one $ has a sibling, deliberate: true}

  - id: tosca-2.0/functions/only-key-deep
    title: A malformed call is found deep in a default
    clauses: [tosca-2.0/10.1/only-key]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            rows:
              type: list
              entry_schema: {type: map, entry_schema: string}
              default: [{size: large}, {$$price: low, size: small}]
    rejects:
      - {id: unescaped, replace: "$$price", with: "$price", why: a key with one $ has a sibling, deliberate: true}

  - id: tosca-2.0/functions/only-key-argument
    title: A malformed call is found among arguments
    clauses: [tosca-2.0/10.1/only-key]
    after: [tosca-2.0/functions/length]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$length: [{$$price: low, size: small}]}}
    rejects:
      - {id: unescaped, replace: "$$price", with: "$price", why: a key with one $ has a sibling, deliberate: true}

  - id: tosca-2.0/functions/escaped-string
    title: $$ at the start of a string stands for $
    clauses: [tosca-2.0/10.1/escaped-string]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: string, value: $$price}
    outputs: {result: $price}
    accepts:
      - {id: three-dollars, replace: "$$price", with: "$$$price", outputs: {result: $$price}}
      - {id: four-dollars, replace: "$$price", with: "$$$$price", outputs: {result: $$$price}}
      - {id: alone, replace: "$$price", with: "$$", outputs: {result: $}}
      - {id: function-name, replace: "$$price", with: "$$node_index", outputs: {result: $node_index}}
      - {id: quoted, replace: "$$price", with: '"$$price"', outputs: {result: $price}}
      - {id: only-the-start, clauses: [tosca-2.0/10.1/escaped-string, tosca-2.0/10.1/inner-dollar], replace: "$$price",
         with: "$$a$$b", outputs: {result: $a$$b}}
    observes:
      - {id: lone-dollar, clauses: [tosca-2.0/10.1/lone-dollar], replace: "$$price", with: "$", record: [result]}
      - {id: undefined, clauses: [tosca-2.0/10.4/undefined-function], replace: "$$price", with: "$price", record: [result]}

  - id: tosca-2.0/functions/escaped-in-collections
    title: Escapes apply inside lists and maps
    clauses: [tosca-2.0/10.1/escaped-string]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          in_list: {type: list, entry_schema: string, value: [plain, $$price]}
          in_map: {type: map, entry_schema: string, value: {cost: $$price}}
    outputs: {in_list: [plain, $price], in_map: {cost: $price}}

  - id: tosca-2.0/functions/escaped-argument
    title: Escapes apply to each argument
    clauses: [tosca-2.0/10.1/escaped-string]
    after: [tosca-2.0/functions/concat]
    values_after: [tosca-2.0/functions/concat/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$concat: [$$a, $$b]}}
    outputs: {result: $a$b}

  - id: tosca-2.0/functions/escaped-once
    title: An escape is undone once, however often the value is passed on
    clauses: [tosca-2.0/10.1/escaped-string]
    values_after: [tosca-2.0/scaffold/input/value, tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {word: {type: string}}}}
      service_template:
        inputs:
          word: {type: string, default: $$$price}
        node_templates:
          thing: {type: Thing, properties: {word: {$get_input: word}}}
        outputs:
          result: {value: {$get_property: [thing, word]}}
    outputs: {result: $$price}

  - id: tosca-2.0/functions/result-is-not-parsed
    title: A result that starts with $ is not a call
    clauses: [tosca-2.0/10.1/escaped-string]
    after: [tosca-2.0/functions/concat]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/concat/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {word: {type: string}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {word: {$concat: [$$, node_index]}}}
        outputs:
          result: {value: {$get_property: [thing, word]}}
    outputs: {result: $node_index}

  - id: tosca-2.0/functions/escaped-key
    title: $$ at the start of a key stands for $
    clauses: [tosca-2.0/10.1/escaped-key]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: map, entry_schema: string, value: {$$price: low, size: small}}
    outputs: {result: {$price: low, size: small}}
    accepts:
      - {id: only-key, replace: "{$$price: low, size: small}", with: "{$$get_input: low}",
         outputs: {result: {$get_input: low}}}
      - {id: three-dollars, replace: "$$price", with: "$$$price", outputs: {result: {$$price: low, size: small}}}
      - {id: keys-and-values, clauses: [tosca-2.0/10.1/escaped-key, tosca-2.0/10.1/escaped-string],
         replace: "{$$price: low, size: small}", with: "{$$a: $$b, $$c: d}", outputs: {result: {$a: $b, $c: d}}}

  - id: tosca-2.0/functions/escaped-key-lookup
    title: An escaped key is found by an escaped name
    clauses: [tosca-2.0/10.1/escaped-key]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          prices: {type: map, entry_schema: integer, default: {usd: 1, $$usd: 2}}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: [prices, $$usd]}}
    outputs: {result: 2}

  - id: tosca-2.0/functions/inner-dollar
    title: A $ after the start of a string means nothing
    clauses: [tosca-2.0/10.1/inner-dollar]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          one: {type: string, value: a$price}
          two: {type: string, value: a$$price}
          after_space: {type: string, value: " $price"}
          at_end: {type: string, value: price$}
    outputs: {one: a$price, two: a$$price, after_space: " $price", at_end: price$}

  - id: tosca-2.0/functions/inner-dollar-key
    title: A $ after the start of a key means nothing
    clauses: [tosca-2.0/10.1/inner-dollar]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: map, entry_schema: string, value: {us$: one, a$$b: two}}
    outputs: {result: {us$: one, a$$b: two}}

  - id: tosca-2.0/functions/supplied-dollar
    title: A supplied string reaches $get_input
    clauses: [tosca-2.0/10.2.1.1/input-value]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          word: {type: string}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: word}}
    inputs: {word: plain}
    outputs: {result: plain}
    observes:
      - {id: escape, clauses: [tosca-2.0/10.1/supplied-values], record: [result], inputs: {word: $$price}}
      - {id: call, clauses: [tosca-2.0/10.1/supplied-values], record: [result], inputs: {word: $price}}

  - id: tosca-2.0/functions/literal-key
    title: A call gives the entry of a map with a literal key
    clauses: [tosca-2.0/10.1/call-within-value]
    after: [tosca-2.0/functions/concat]
    values_after: [tosca-2.0/functions/concat/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: map, entry_schema: string, value: {name: {$concat: [net, work]}}}
    outputs: {result: {name: network}}
    observes:
      - {id: call-as-key, clauses: [tosca-2.0/10.1/call-as-key], replace: "{name: {$concat: [net, work]}}",
         with: "{{$concat: [net, work]}: name}", record: [result]}
      - {id: suffixed-keys, clauses: [tosca-2.0/10.1/name-suffix], replace: "{name: {$concat: [net, work]}}",
         with: "{{$concat: [a, b]}: one, {$concat$1: [c, d]}: two}", record: [result]}

  - id: tosca-2.0/functions/keyname-values
    title: A call gives a value, while other keynames are literal
    clauses: [tosca-2.0/10.1/call-as-value]
    after: [tosca-2.0/functions/concat]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {word: {type: string, required: true}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {word: {$concat: [net, work]}}}
    observes:
      - {id: required, clauses: [tosca-2.0/10.1/call-as-keyname-value], replace: "required: true",
         with: "required: {$not: [false]}"}
      - {id: node-type, clauses: [tosca-2.0/10.1/call-as-keyname-value], replace: "type: Thing",
         with: "type: {$concat: [Thi, ng]}"}
