# $join and $token (10.2.3.3, 10.2.3.4).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/join
    title: $join puts the delimiter between the entries
    clauses: [tosca-2.0/10.2.3.3/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$join: [[c, a, b], "-"]}}
    outputs: {result: c-a-b}
    rejects:
      - {id: no-arguments, clauses: [tosca-2.0/10.2.3.3/argument-count], replace: '[[c, a, b], "-"]', with: "[]",
         why: there is no argument}
      - {id: three-arguments, clauses: [tosca-2.0/10.2.3.3/argument-count], replace: '[[c, a, b], "-"]',
         with: '[[c, a], "-", "+"]', why: there are three arguments}
      - {id: string-first, clauses: [tosca-2.0/10.2.3.3/argument-types], replace: '[[c, a, b], "-"]', with: '[cab, "-"]',
         why: the first argument is a string}
      - {id: map-first, clauses: [tosca-2.0/10.2.3.3/argument-types], replace: '[[c, a, b], "-"]', with: '[{c: a}, "-"]',
         why: the first argument is a map}
      - {id: integer-entry, clauses: [tosca-2.0/10.2.3.3/argument-types], replace: '[[c, a, b], "-"]',
         with: '[[c, 1, b], "-"]', why: an entry is an integer}
      - {id: boolean-entry, clauses: [tosca-2.0/10.2.3.3/argument-types], replace: '[[c, a, b], "-"]',
         with: '[[c, true], "-"]', why: an entry is a Boolean}
      - {id: list-entries, clauses: [tosca-2.0/10.2.3.3/argument-types], replace: '[[c, a, b], "-"]',
         with: '[[[c], [a]], "-"]', why: the entries are lists}
      - {id: integer-delimiter, clauses: [tosca-2.0/10.2.3.3/argument-types], replace: '[[c, a, b], "-"]',
         with: "[[c, a, b], 0]", why: the delimiter is an integer}
      - {id: list-delimiter, clauses: [tosca-2.0/10.2.3.3/argument-types], replace: '[[c, a, b], "-"]',
         with: '[[c, a, b], ["-"]]', why: the delimiter is a list}
    accepts:
      - {id: long-delimiter, replace: '[[c, a, b], "-"]', with: '[[c, a, b], ", "]', outputs: {result: "c, a, b"}}
      - {id: empty-delimiter, replace: '[[c, a, b], "-"]', with: '[[c, a, b], ""]', outputs: {result: cab}}
      - {id: single, replace: '[[c, a, b], "-"]', with: '[[solo], "-"]', outputs: {result: solo}}
      - {id: empty-entries, replace: '[[c, a, b], "-"]', with: '[["", a, "", ""], "-"]', outputs: {result: "-a--"}}
      - {id: unicode, replace: '[[c, a, b], "-"]', with: '[["\u00e9", b], "\u2192"]', outputs: {result: "\u00e9\u2192b"}}
    observes:
      - {id: empty-list, clauses: [tosca-2.0/10.2.3.3/empty-list], replace: '[[c, a, b], "-"]', with: '[[], "-"]',
         record: [result]}

  - id: tosca-2.0/functions/join-without-delimiter
    title: $join without a delimiter adds nothing
    clauses: [tosca-2.0/10.2.3.3/delimiter-default]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$join: [[c, a, b]]}}
    outputs: {result: cab}

  - id: tosca-2.0/functions/join-computed
    title: The list and the delimiter of $join may come from calls
    clauses: [tosca-2.0/10.2.3.3/result, tosca-2.0/10.1/nested-call]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          parts: {type: list, entry_schema: string, default: [usr, local, bin]}
          mark: {type: string, default: /}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$join: [{$get_input: parts}, {$get_input: mark}]}}
    outputs: {result: usr/local/bin}
    rejects:
      - {id: integer-schema, clauses: [tosca-2.0/10.2.3.3/argument-types], replace: "string, default: [usr, local, bin]",
         with: "integer, default: [1, 2]", why: the list holds integers}
    accepts:
      - {id: computed-entry, replace: "[{$get_input: parts}, {$get_input: mark}]",
         with: '[[a, {$get_input: mark}, b], "+"]', outputs: {result: a+/+b}}

  - id: tosca-2.0/functions/token
    title: $token gives the part at the index
    clauses: [tosca-2.0/10.2.3.4/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$token: ["red:green:blue", ":", 1]}}
    outputs: {result: green}
    rejects:
      - {id: two-arguments, clauses: [tosca-2.0/10.2.3.4/argument-count], replace: '["red:green:blue", ":", 1]',
         with: '["red:green", ":"]', why: there is no index}
      - {id: four-arguments, clauses: [tosca-2.0/10.2.3.4/argument-count], replace: '["red:green:blue", ":", 1]',
         with: '["red:green", ":", 1, 0]', why: there are four arguments}
      - {id: float-subject, clauses: [tosca-2.0/10.2.3.4/argument-types], replace: '["red:green:blue", ":", 1]',
         with: '[1.5, ".", 1]', why: the subject is a float}
      - {id: list-subject, clauses: [tosca-2.0/10.2.3.4/argument-types], replace: '["red:green:blue", ":", 1]',
         with: '[[red, green], ":", 1]', why: the subject is a list}
      - {id: integer-separator, clauses: [tosca-2.0/10.2.3.4/argument-types], replace: '["red:green:blue", ":", 1]',
         with: "[a0b, 0, 1]", why: the separator is an integer}
      - {id: list-separator, clauses: [tosca-2.0/10.2.3.4/argument-types], replace: '["red:green:blue", ":", 1]',
         with: '["red:green", [":"], 1]', why: the separators are a list}
      - {id: string-index, clauses: [tosca-2.0/10.2.3.4/argument-types], replace: '["red:green:blue", ":", 1]',
         with: '["red:green", ":", "1"]', why: the index is a string}
      - {id: float-index, clauses: [tosca-2.0/10.2.3.4/argument-types], replace: '["red:green:blue", ":", 1]',
         with: '["red:green", ":", 1.0]', why: the index is a float}
      - {id: boolean-index, clauses: [tosca-2.0/10.2.3.4/argument-types], replace: '["red:green:blue", ":", 1]',
         with: '["red:green", ":", true]', why: the index is a Boolean}
    accepts:
      - {id: first, replace: '", 1]', with: '", 0]', outputs: {result: red}}
      - {id: last, replace: '", 1]', with: '", 2]', outputs: {result: blue}}
      - {id: one-part, replace: '["red:green:blue", ":", 1]', with: '[red, ":", 0]', outputs: {result: red}}
      - {id: digits, replace: '["red:green:blue", ":", 1]', with: '["host:8080", ":", 1]', outputs: {result: "8080"}}
      - {id: dot, replace: '["red:green:blue", ":", 1]', with: '[www.example.test, ".", 1]', outputs: {result: example}}
      - {id: spaces-kept, replace: '["red:green:blue", ":", 1]', with: '["a, b ,c", ",", 1]', outputs: {result: " b "}}
      - {id: unicode, replace: '["red:green:blue", ":", 1]', with: '["a\u00e8b\u00e9c", "\u00e9", 1]', outputs: {result: c}}
    observes:
      - {id: adjacent, clauses: [tosca-2.0/10.2.3.4/empty-parts], replace: '["red:green:blue", ":", 1]',
         with: '["red::green", ":", 1]', record: [result]}
      - {id: leading, clauses: [tosca-2.0/10.2.3.4/empty-parts], replace: '["red:green:blue", ":", 1]',
         with: '[":red:green", ":", 1]', record: [result]}
      - {id: beyond-last, clauses: [tosca-2.0/10.2.3.4/bad-index], replace: '", 1]', with: '", 3]', record: [result]}
      - {id: negative, clauses: [tosca-2.0/10.2.3.4/bad-index], replace: '", 1]', with: '", -1]', record: [result]}
      - {id: no-separator, clauses: [tosca-2.0/10.2.3.4/no-separator], replace: '["red:green:blue", ":", 1]',
         with: '[red, "", 0]', record: [result]}

  - id: tosca-2.0/functions/token-separators
    title: Each character of the second argument separates
    clauses: [tosca-2.0/10.2.3.4/separator-set]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          second: {value: {$token: ["red:green/blue", "/:", 1]}}
          third: {value: {$token: ["red:green/blue", "/:", 2]}}
    outputs: {second: green, third: blue}

  - id: tosca-2.0/functions/token-separators-plain
    title: The separators are characters, not a pattern or a range
    clauses: [tosca-2.0/10.2.3.4/separator-set]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          range: {value: {$token: ["1b2-3c4", "a-c", 1]}}
          caret: {value: {$token: ["one^two]three", "^]", 1]}}
    outputs: {range: "3", caret: two}
