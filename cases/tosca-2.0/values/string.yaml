# 9.1 reserved names, and 9.1.1.1 string.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/property/value]
cases:
  - id: tosca-2.0/built-in/reserved
    title: A data type cannot take the name of a built-in type
    clauses: [tosca-2.0/9.1/reserved-names]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Pair:
          properties:
            left: {type: string}
        Flag:
          properties:
            raised: {type: boolean}
    rejects:
      - {id: string, replace: "Flag:", with: "string:", also: [{replace: "left: {type: string}", with: "left: {type: integer}"}], why: string is reserved}
      - {id: integer, replace: "Pair:", with: "integer:", why: integer is reserved}
      - {id: float, replace: "Pair:", with: "float:", why: float is reserved}
      - {id: boolean, replace: "Pair:", with: "boolean:", also: [{replace: "{type: boolean}", with: "{type: integer}"}], why: boolean is reserved}
      - {id: bytes, replace: "Pair:", with: "bytes:", why: bytes is reserved}
      - {id: nil, replace: "Pair:", with: "nil:", why: nil is reserved}
      - {id: timestamp, replace: "Pair:", with: "timestamp:", why: timestamp is reserved}
      - {id: scalar, replace: "Pair:", with: "scalar:", why: scalar is reserved}
      - {id: version, replace: "Pair:", with: "version:", why: version is reserved, deliberate: the type name is also a keyname}
      - {id: list, replace: "Pair:", with: "list:", why: list is reserved}
      - {id: map, replace: "Pair:", with: "map:", why: map is reserved}
    accepts:
      - {id: capital, replace: "Pair:", with: "String:"}
      - {id: longer-name, replace: "Pair:", with: "integers:"}
      - {id: former-built-in, replace: "Pair:", with: "range:"}
    observes:
      - {id: default, clauses: [tosca-2.0/9.1/data-type-default], replace: "  Flag:", with: "  Port: {derived_from: integer, default: 80}\n  Flag:"}

  - id: tosca-2.0/string/kind
    title: Nothing is converted to a string
    clauses: [tosca-2.0/9.1.1.1/kind]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            label: {type: string}
      service_template:
        node_templates:
          thing:
            type: Thing
            properties:
              label: word
    rejects:
      - {id: integer, replace: word, with: "12", why: an unquoted 12 is an integer}
      - {id: hexadecimal, replace: word, with: "0x1F", why: an unquoted 0x1F is an integer}
      - {id: octal, replace: word, with: "0o17", why: an unquoted 0o17 is an integer in YAML 1.2}
      - {id: float, replace: word, with: "0.5", why: an unquoted 0.5 is a float}
      - {id: exponent, replace: word, with: "1e3", why: an unquoted 1e3 is a float in YAML 1.2}
      - {id: infinity, replace: word, with: ".inf", why: an unquoted .inf is a float}
      - {id: boolean, replace: word, with: "true", why: an unquoted true is a Boolean}
      - {id: tagged-integer, replace: word, with: '!!int "12"', why: the tag makes it an integer}
      - {id: list, replace: word, with: "[word]", why: a list is not a string}
      - {id: map, replace: word, with: "{text: word}", why: a map is not a string}
      - {id: "null", clauses: [tosca-2.0/9.1.1.6/exclusive], replace: word, with: "null", why: a string cannot be null}
    accepts:
      - {id: empty, replace: word, with: '""'}
      - {id: tagged-string, replace: word, with: "!!str 12"}
      - {id: dotted-numbers, replace: word, with: "10.0.0.1"}
    observes:
      - {id: bare-nan, clauses: [tosca-2.0/9.1.1.1/bare-nan], replace: word, with: nan}

  - id: tosca-2.0/string/text
    title: A string is what YAML reads
    clauses: [tosca-2.0/9.1.1.1/unmodified]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            label: {type: string}
      service_template:
        node_templates:
          thing:
            type: Thing
            properties:
              label: "  a b  "
        outputs:
          result: {type: string, value: {$get_property: [thing, label]}}
    outputs: {result: "  a b  "}
    accepts:
      - {id: empty, replace: '"  a b  "', with: '""', outputs: {result: ""}}
      - {id: only-spaces, replace: '"  a b  "', with: '"   "', outputs: {result: "   "}}
      - {id: escapes, replace: '"  a b  "', with: '"\ta\\b\r\n"', outputs: {result: "\ta\\b\r\n"}}
      - {id: single-quotes, replace: '"  a b  "', with: "'it''s \\n'", outputs: {result: "it's \\n"}}
      - {id: literal-block, replace: '"  a b  "', with: "|\n          one\n            two", outputs: {result: "one\n  two\n"}}
      - {id: kept-breaks, replace: '"  a b  "', with: "|+\n          one\n\n", outputs: {result: "one\n\n\n"}}
      - {id: folded-block, replace: '"  a b  "', with: ">-\n          one\n          two\n\n          three", outputs: {result: "one two\nthree"}}
      - {id: quoted-number, replace: '"  a b  "', with: '"0.10"', outputs: {result: "0.10"}}
      - {id: quoted-boolean, replace: '"  a b  "', with: '"true"', outputs: {result: "true"}}
      - {id: quoted-null, replace: '"  a b  "', with: '"null"', outputs: {result: "null"}}
      - {id: quoted-timestamp, replace: '"  a b  "', with: '"2001-02-03T04:05:06.50+00:00"', outputs: {result: "2001-02-03T04:05:06.50+00:00"}}
      - {id: plain-no, replace: '"  a b  "', with: "no", outputs: {result: "no"}}
      - {id: plain-colons, replace: '"  a b  "', with: "22:22", outputs: {result: "22:22"}}
      - {id: non-ascii, clauses: [tosca-2.0/9.1.1.1/unicode], replace: '"  a b  "', with: "Grüße 世界", outputs: {result: "Grüße 世界"}}
      - {id: supplementary-plane, clauses: [tosca-2.0/9.1.1.1/unicode], replace: '"  a b  "', with: '"\U0001D11E"', outputs: {result: "\U0001D11E"}}
      - {id: combining-mark, clauses: [tosca-2.0/9.1.1.1/unicode], replace: '"  a b  "', with: '"e\u0301"', outputs: {result: "e\u0301"}}

  - id: tosca-2.0/string/equality
    title: A character is the same however it is spelled
    clauses: [tosca-2.0/9.1.1.1/unicode]
    values_after: [tosca-2.0/scaffold/output/value]
    after: [tosca-2.0/functions/equal]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          escaped: {type: boolean, value: {$equal: ["é€", "\xE9\u20AC"]}}
          different: {type: boolean, value: {$equal: ["é€", "è€"]}}
    outputs: {escaped: true, different: false}
