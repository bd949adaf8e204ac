# 9.1.1.2 integer and 9.1.1.3 float.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/property/value]
cases:
  - id: tosca-2.0/integer/kind
    title: Nothing is converted to an integer
    clauses: [tosca-2.0/9.1.1.2/kind]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            size: {type: integer}
      service_template:
        node_templates:
          thing:
            type: Thing
            properties:
              size: 42
    rejects:
      - {id: word, replace: "42", with: many, why: a word is not an integer}
      - {id: quoted, replace: "42", with: '"42"', why: quoted digits are a string}
      - {id: tagged-string, replace: "42", with: "!!str 42", why: the tag makes it a string}
      - {id: fraction, replace: "42", with: "4.5", why: 4.5 is a float}
      - {id: whole-float, replace: "42", with: "42.0", why: a number with a decimal point is a float}
      - {id: boolean, replace: "42", with: "true", why: a Boolean is not an integer}
      - {id: list, replace: "42", with: "[42]", why: a list is not an integer}
      - {id: trailing-letters, replace: "42", with: 42px, why: 42px is a string}
      - {id: underscores, replace: "42", with: "1_000", why: YAML 1.2 reads 1_000 as a string}
      - {id: binary, replace: "42", with: "0b101", why: YAML 1.2 has no binary notation}
      - {id: sexagesimal, replace: "42", with: "1:30", why: YAML 1.2 has no base 60 notation}
      - {id: "null", clauses: [tosca-2.0/9.1.1.6/exclusive], replace: "42", with: "null", why: an integer cannot be null}
    observes:
      - {id: exponent, clauses: [tosca-2.0/9.1.1.3/exponent-without-point], replace: "42", with: "1e3"}

  - id: tosca-2.0/integer/range
    title: An integer has 64 bits and a sign
    clauses: [tosca-2.0/9.1.1.2/range]
    base: tosca-2.0/integer/kind
    replace: "42"
    with: "9223372036854775807"
    rejects:
      - {id: above, replace: "807", with: "808", why: the value is 2 to the 63rd}
      - {id: below, replace: "9223372036854775807", with: "-9223372036854775809", why: the value is one below the least integer}
      - {id: wraps-to-one, replace: "9223372036854775807", with: "18446744073709551617", why: the value needs 65 bits}
      - {id: hexadecimal, replace: "9223372036854775807", with: "0xFFFFFFFFFFFFFFFF", why: there are no unsigned integers}
    accepts:
      - {id: least, replace: "9223372036854775807", with: "-9223372036854775808"}

  - id: tosca-2.0/integer/notation
    title: An integer may be decimal, hexadecimal or octal
    clauses: [tosca-2.0/9.1.1.2/notations]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            size: {type: integer}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {size: 0x1F}}
        outputs:
          result: {type: integer, value: {$get_property: [thing, size]}}
    outputs: {result: 31}
    accepts:
      - {id: hexadecimal-with-e, replace: "0x1F", with: "0x1e3", outputs: {result: 483}}
      - {id: octal, replace: "0x1F", with: "0o17", outputs: {result: 15}}
      - {id: leading-zero, replace: "0x1F", with: "017", outputs: {result: 17}}
      - {id: plus, replace: "0x1F", with: "+12", outputs: {result: 12}}
      - {id: negative, replace: "0x1F", with: "-12", outputs: {result: -12}}
      - {id: zero, replace: "0x1F", with: "0", outputs: {result: 0}}
      - {id: beyond-32-bits, clauses: [tosca-2.0/9.1.1.2/precision], replace: "0x1F", with: "4294967297", outputs: {result: 4294967297}}
      - {id: beyond-a-double, clauses: [tosca-2.0/9.1.1.2/precision], replace: "0x1F", with: "9007199254740993", outputs: {result: 9007199254740993}}
      - {id: greatest, clauses: [tosca-2.0/9.1.1.2/precision], replace: "0x1F", with: "0x7FFFFFFFFFFFFFFF", outputs: {result: 9223372036854775807}}
      - {id: least, clauses: [tosca-2.0/9.1.1.2/precision], replace: "0x1F", with: "-9223372036854775808", outputs: {result: -9223372036854775808}}

  - id: tosca-2.0/float/kind
    title: Only a number is a float
    clauses: [tosca-2.0/9.1.1.3/kind]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            ratio: {type: float}
      service_template:
        node_templates:
          thing:
            type: Thing
            properties:
              ratio: 2.5
    rejects:
      - {id: word, replace: "2.5", with: half, why: a word is not a float}
      - {id: quoted, replace: "2.5", with: '"2.5"', why: a quoted number is a string}
      - {id: quoted-integer, replace: "2.5", with: '"2"', why: only a YAML integer is converted}
      - {id: boolean, replace: "2.5", with: "false", why: a Boolean is not a float}
      - {id: list, replace: "2.5", with: "[2.5]", why: a list is not a float}
      - {id: decimal-comma, replace: "2.5", with: "2,5", why: YAML reads it as a string}
      - {id: bare-exponent, replace: "2.5", with: "2.5e", why: an exponent without digits makes it a string}
      - {id: infinity-word, replace: "2.5", with: Infinity, why: YAML spells it .inf}
      - {id: "null", clauses: [tosca-2.0/9.1.1.6/exclusive], replace: "2.5", with: "null", why: a float cannot be null}
    observes:
      - {id: bare-nan, clauses: [tosca-2.0/9.1.1.1/bare-nan], replace: "2.5", with: nan}
      - {id: integer-default, clauses: [tosca-2.0/9.1.1.3/from-integer-elsewhere], replace: "{type: float}", with: "{type: float, default: 3}"}
      - id: integer-attribute
        clauses: [tosca-2.0/9.1.1.3/from-integer-elsewhere]
        replace: "properties:\n        ratio: 2.5"
        with: "attributes:\n        ratio: 3"
        also: [{replace: "properties:", with: "attributes:"}]
      - {id: integer-input, clauses: [tosca-2.0/9.1.1.3/from-integer-elsewhere], replace: "  node_templates:", with: "  inputs: {share: {type: float, default: 3}}\n  node_templates:"}
      - {id: integer-entry, clauses: [tosca-2.0/9.1.1.3/from-integer-elsewhere], replace: "{type: float}", with: "{type: list, entry_schema: {type: float}}", also: [{replace: "2.5", with: "[2.5, 3]"}]}

  - id: tosca-2.0/float/notation
    title: A float may be decimal or scientific
    clauses: [tosca-2.0/9.1.1.3/notations]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            ratio: {type: float}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {ratio: 1.25e+2}}
        outputs:
          result: {type: float, value: {$get_property: [thing, ratio]}}
    outputs: {result: 125.0}
    accepts:
      - {id: negative-exponent, replace: "1.25e+2", with: "-25.0E-2", outputs: {result: -0.25}}
      - {id: exponent-without-point, replace: "1.25e+2", with: "2e3", outputs: {result: 2000.0}}
      - {id: leading-point, replace: "1.25e+2", with: ".5", outputs: {result: 0.5}}
      - {id: trailing-point, replace: "1.25e+2", with: "7.", outputs: {result: 7.0}}
      - {id: integer, clauses: [tosca-2.0/9.1.1.3/from-integer], replace: "1.25e+2", with: "10", outputs: {result: 10.0}}
      - {id: hexadecimal-integer, clauses: [tosca-2.0/9.1.1.3/from-integer], replace: "1.25e+2", with: "0x10", outputs: {result: 16.0}}
      - id: integer-for-derived-type
        clauses: [tosca-2.0/9.1.1.3/from-integer]
        replace: "1.25e+2"
        with: "-3"
        also: [{replace: "{type: float}", with: "{type: Ratio}"}, {replace: "node_types:", with: "data_types: {Ratio: {derived_from: float}}\nnode_types:"}]
        outputs: {result: -3.0}
      - {id: beyond-single-precision, clauses: [tosca-2.0/9.1.1.3/precision], replace: "1.25e+2", with: "16777217.5", outputs: {result: 16777217.5}}
      - {id: large, clauses: [tosca-2.0/9.1.1.3/precision], replace: "1.25e+2", with: "1.5e+308", outputs: {result: !float 1.5e+308}}
      - {id: infinity, clauses: [tosca-2.0/9.1.1.3/special-values], replace: "1.25e+2", with: ".inf", outputs: {result: .inf}}
      - {id: negative-infinity, clauses: [tosca-2.0/9.1.1.3/special-values], replace: "1.25e+2", with: "-.inf", outputs: {result: -.inf}}
      - {id: not-a-number, clauses: [tosca-2.0/9.1.1.3/special-values], replace: "1.25e+2", with: ".nan"}

  - id: tosca-2.0/float/neighbours
    title: Adjacent doubles are told apart
    clauses: [tosca-2.0/9.1.1.3/precision]
    values_after: [tosca-2.0/scaffold/output/value]
    after: [tosca-2.0/functions/less-than]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          up: {type: boolean, value: {$less_than: [1.0, 1.0000000000000002]}}
          down: {type: boolean, value: {$less_than: [1.0000000000000002, 1.0]}}
          tiny: {type: boolean, value: {$less_than: [0.0, 1.0e-300]}}
    outputs: {up: true, down: false, tiny: true}
