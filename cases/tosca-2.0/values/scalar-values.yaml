# 9.1.2.2 scalar: writing, converting and validating a value.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/property/value]
cases:
  - id: tosca-2.0/scalar/format
    title: A scalar is a number and a unit
    clauses: [tosca-2.0/9.1.2.2/format, tosca-2.0/9.1.2.2/unit-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Span: {derived_from: scalar, units: {day: 1, week: 7}}
        Mass: {derived_from: scalar, units: {g: 1}}
      node_types:
        Thing:
          properties:
            lease: {type: Span}
      service_template:
        node_templates:
          thing:
            type: Thing
            properties:
              lease: 3 week
    rejects:
      - {id: no-unit, clauses: [tosca-2.0/9.1.2.2/format], replace: 3 week, with: '"3"', why: the unit is missing}
      - {id: no-number, clauses: [tosca-2.0/9.1.2.2/format], replace: 3 week, with: week, why: the number is missing}
      - {id: empty, clauses: [tosca-2.0/9.1.2.2/format], replace: 3 week, with: '""', why: both parts are missing}
      - {id: no-space, clauses: [tosca-2.0/9.1.2.2/format], replace: 3 week, with: 3week, why: white space comes before the unit}
      - {id: reversed, clauses: [tosca-2.0/9.1.2.2/format], replace: 3 week, with: week 3, why: the number comes first}
      - {id: word-number, clauses: [tosca-2.0/9.1.2.2/format], replace: 3 week, with: three week, why: three is not a number}
      - {id: decimal-comma, clauses: [tosca-2.0/9.1.2.2/format], replace: 3 week, with: "3,5 week", why: that is not a YAML number}
      - {id: two-points, clauses: [tosca-2.0/9.1.2.2/format], replace: 3 week, with: 3.5.1 week, why: that is not a YAML number}
      - {id: two-quantities, clauses: [tosca-2.0/9.1.2.2/format], replace: 3 week, with: 3 week 2 day, why: a scalar has one number and one unit}
      - {id: integer, clauses: [tosca-2.0/9.1.2.2/kind], replace: 3 week, with: "3", why: a bare integer has no unit}
      - {id: float, clauses: [tosca-2.0/9.1.2.2/kind], replace: 3 week, with: "0.0", why: even zero needs a unit}
      - {id: list, clauses: [tosca-2.0/9.1.2.2/kind], replace: 3 week, with: "[3, week]", why: a scalar is a string}
      - {id: "null", clauses: [tosca-2.0/9.1.1.6/exclusive], replace: 3 week, with: "null", why: a scalar cannot be null}
      - {id: unknown-unit, clauses: [tosca-2.0/9.1.2.2/unit-exists], replace: 3 week, with: 3 month, why: month is not a unit of Span}
      - {id: unit-case, clauses: [tosca-2.0/9.1.2.2/unit-exists], replace: 3 week, with: 3 Week, why: units are case-sensitive}
      - {id: longer-unit, clauses: [tosca-2.0/9.1.2.2/unit-exists], replace: 3 week, with: 3 weeks, why: weeks only starts with a unit}
      - {id: shorter-unit, clauses: [tosca-2.0/9.1.2.2/unit-exists], replace: 3 week, with: 3 w, why: w is only the start of a unit}
      - {id: foreign-unit, clauses: [tosca-2.0/9.1.2.2/unit-exists], replace: 3 week, with: 3 g, why: g belongs to another type}
      - {id: undeclared-prefix, clauses: [tosca-2.0/9.1.2.2/unit-exists], replace: 3 week, with: 3 kday, why: Span has no prefixes}
    accepts:
      - {id: several-spaces, clauses: [tosca-2.0/9.1.2.2/format], replace: 3 week, with: "3   week"}
      - {id: tab, clauses: [tosca-2.0/9.1.2.2/format], replace: 3 week, with: '"3\tweek"'}
      - {id: symbols, clauses: [tosca-2.0/9.1.2.2/unit-exists], replace: 3 week, with: 3 h/m2, also: [{replace: "week:", with: "h/m2:"}]}
      - {id: non-ascii, clauses: [tosca-2.0/9.1.2.2/unit-exists], replace: 3 week, with: 3 週, also: [{replace: "week:", with: "週:"}]}
    observes:
      - {id: leading-space, clauses: [tosca-2.0/9.1.2.2/outer-space], replace: 3 week, with: '" 3 week"'}
      - {id: trailing-space, clauses: [tosca-2.0/9.1.2.2/outer-space], replace: 3 week, with: '"3 week "'}

  - id: tosca-2.0/scalar/number
    title: The number of a scalar is any YAML number
    clauses: [tosca-2.0/9.1.2.2/number-notations]
    units: {day: 1, week: 7}
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Span: {derived_from: scalar, data_type: float, units: {day: 1, week: 7}}
      node_types:
        Thing:
          properties:
            lease: {type: Span}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {lease: 2.5e+1 week}}
        outputs:
          result: {type: Span, value: {$get_property: [thing, lease]}}
    outputs: {result: !scalar 175 day}
    accepts:
      - {id: integer, replace: "2.5e+1", with: "2", outputs: {result: !scalar 14 day}}
      - {id: negative, replace: "2.5e+1", with: "-1.5", outputs: {result: !scalar -10.5 day}}
      - {id: plus, replace: "2.5e+1", with: "+4", outputs: {result: !scalar 28 day}}
      - {id: leading-point, replace: "2.5e+1", with: ".5", outputs: {result: !scalar 3.5 day}}
      - {id: negative-exponent, replace: "2.5e+1", with: "25E-2", outputs: {result: !scalar 1.75 day}}
      - {id: hexadecimal, replace: "2.5e+1", with: "0x1A", outputs: {result: !scalar 182 day}}
      - {id: octal, replace: "2.5e+1", with: "0o12", outputs: {result: !scalar 70 day}}
      - {id: float-by-default, clauses: [tosca-2.0/9.1.2.2/data_type-default], replace: "data_type: float, ", with: "", also: [{replace: 2.5e+1 week, with: 0.75 day}], outputs: {result: !scalar 0.75 day}}

  - id: tosca-2.0/scalar/integer
    title: An integer scalar has whole values
    clauses: [tosca-2.0/9.1.2.2/number-type]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Count: {derived_from: integer}
        Amount: {derived_from: scalar, data_type: integer, units: {piece: 1, dozen: 12}}
      node_types:
        Thing:
          properties:
            stock: {type: Amount}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {stock: 5 piece}}
    rejects:
      - {id: fraction, replace: 5 piece, with: 5.5 piece, why: 5.5 is not an integer}
      - {id: fraction-after-conversion, replace: 5 piece, with: 0.1 dozen, why: neither 0.1 nor 1.2 is an integer}
      - {id: derived-integer, replace: 5 piece, with: 5.5 piece, also: [{replace: "data_type: integer", with: "data_type: Count"}], why: Count is an integer type}
    observes:
      - {id: whole-after-conversion, clauses: [tosca-2.0/9.1.2.2/number-before-conversion], replace: 5 piece, with: 1.5 dozen}
      - {id: overflow, clauses: [tosca-2.0/9.1.2.2/overflow], replace: 5 piece, with: 9223372036854775807 dozen}

  - id: tosca-2.0/scalar/number-validation
    title: The validation of the number type applies to a scalar
    clauses: [tosca-2.0/9.1.2.2/number-validation]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Several: {derived_from: integer, validation: {$greater_or_equal: [$value, 2]}}
        Count: {derived_from: Several}
        Amount: {derived_from: scalar, data_type: Several, units: {piece: 1, dozen: 12}}
      node_types:
        Thing:
          properties:
            stock: {type: Amount}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {stock: 2 piece}}
    rejects:
      - {id: below, replace: 2 piece, with: 1 piece, why: the number is less than 2}
      - {id: other-unit, replace: 2 piece, with: 0 dozen, why: the number is less than 2 in any unit}
      - {id: inherited, replace: 2 piece, with: 1 piece, also: [{replace: "data_type: Several", with: "data_type: Count"}], why: Count inherits the limit}
    observes:
      - {id: valid-after-conversion, clauses: [tosca-2.0/9.1.2.2/number-before-conversion], replace: 2 piece, with: 1 dozen}

  - id: tosca-2.0/scalar/conversion
    title: Scalars compare by magnitude
    clauses: [tosca-2.0/9.1.2.2/conversion]
    after: [tosca-2.0/functions/less-than]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Size:
          derived_from: scalar
          units: {B: 1, kB: 1000, b: 0.125}
      node_types:
        Thing:
          properties:
            first: {type: Size}
            second: {type: Size}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {first: 999 B, second: 1 kB}}
        outputs:
          less: {type: boolean, value: {$less_than: [{$get_property: [thing, first]}, {$get_property: [thing, second]}]}}
          more: {type: boolean, value: {$less_than: [{$get_property: [thing, second]}, {$get_property: [thing, first]}]}}
    outputs: {less: true, more: false}
    accepts:
      - {id: same, replace: 999 B, with: 1000 B, outputs: {less: false, more: false}}
      - {id: case, clauses: [tosca-2.0/9.1.2.2/unit-case], replace: 1 kB, with: 999 b, outputs: {less: false, more: true}}

  - id: tosca-2.0/scalar/validated-order
    title: A validation clause orders scalars in any two units
    clauses: [tosca-2.0/9.1.2.2/conversion]
    after: [tosca-2.0/scalar/validation/other-unit]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Size: {derived_from: scalar, units: {B: 1, kB: 1000, KiB: 1024}}
      node_types:
        Thing:
          properties:
            size: {type: Size, validation: {$greater_than: [$value, 1 kB]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {size: 1 KiB}}
    accepts:
      - {id: just-above, replace: 1 KiB, with: 1000.5 B}
      - {id: negative, replace: 1 KiB, with: -999 B, also: [{replace: 1 kB, with: -1 kB}]}
      - id: integer-beyond-32-bits
        replace: "KiB: 1024}"
        with: "TB: 1000000000000}, data_type: integer"
        also: [{replace: 1 kB, with: 4999999999999 B}, {replace: 1 KiB, with: 5 TB}]

  - id: tosca-2.0/scalar/validated-equality
    title: A validation clause finds scalars equal by magnitude
    clauses: [tosca-2.0/9.1.2.2/conversion]
    after: [tosca-2.0/scalar/validation/other-unit]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Size: {derived_from: scalar, units: {B: 1, kB: 1000, b: 0.125}}
      node_types:
        Thing:
          properties:
            size: {type: Size, validation: {$equal: [$value, 1 kB]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {size: 8000 b}}
    rejects:
      - {id: same-number, clauses: [tosca-2.0/9.4/validation-holds], replace: 8000 b, with: 1 b, why: the numbers agree but the units do not}
    accepts:
      - {id: zero, replace: 8000 b, with: 0 B, also: [{replace: 1 kB, with: 0 kB}]}
      - {id: synonym, replace: "b: 0.125}", with: "octet: 1}, canonical_unit: B", also: [{replace: 8000 b, with: 1000 octet}]}

  - id: tosca-2.0/scalar/prefix-conversion
    title: A prefix multiplies its unit
    clauses: [tosca-2.0/9.1.2.2/prefix-conversion]
    after: [tosca-2.0/functions/less-than]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length:
          derived_from: scalar
          units: {m: 1}
          prefixes: {"": 1, k: 1000}
      node_types:
        Thing:
          properties:
            first: {type: Length}
            second: {type: Length}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {first: 1999 m, second: 2 km}}
        outputs:
          less: {type: boolean, value: {$less_than: [{$get_property: [thing, first]}, {$get_property: [thing, second]}]}}
          more: {type: boolean, value: {$less_than: [{$get_property: [thing, second]}, {$get_property: [thing, first]}]}}
    outputs: {less: true, more: false}
    accepts:
      - {id: same, replace: 1999 m, with: 2000 m, outputs: {less: false, more: false}}

  - id: tosca-2.0/scalar/similar-prefixes
    title: A prefix is told from the unit and from other prefixes
    clauses: [tosca-2.0/9.1.2.2/prefix-conversion]
    after: [tosca-2.0/scalar/validation/other-unit]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length: {derived_from: scalar, units: {m: 1}, prefixes: {m: 0.001, d: 0.1, "": 1, da: 10, M: 1000000}}
      node_types:
        Thing:
          properties:
            reach: {type: Length, validation: {$greater_than: [$value, 5000 mm]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {reach: 6 m}}
    rejects:
      - {id: shorter-prefix, clauses: [tosca-2.0/9.4/validation-holds], replace: 6 m, with: 6 dm, why: 6 dm are 600 mm}
    accepts:
      - {id: two-letters, replace: 6 m, with: 1 dam}
      - {id: case, clauses: [tosca-2.0/9.1.2.2/unit-case], replace: 6 m, with: 1 Mm}

  - id: tosca-2.0/scalar/prefixed-unit
    title: A unit takes only the declared prefixes
    clauses: [tosca-2.0/9.1.2.2/unit-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Power: {derived_from: scalar, units: {W: 1}, prefixes: {"": 1, k: 1000}}
      node_types:
        Thing:
          properties:
            draw: {type: Power}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {draw: 4 kW}}
    rejects:
      - {id: unknown-prefix, replace: 4 kW, with: 4 MW, why: M is not declared}
      - {id: prefix-case, replace: 4 kW, with: 4 KW, why: prefixes are case-sensitive}
      - {id: prefix-alone, replace: 4 kW, with: 4 k, why: a prefix is not a unit}
      - {id: prefix-twice, replace: 4 kW, with: 4 kkW, why: a unit takes one prefix}
      - {id: prefix-last, replace: 4 kW, with: 4 Wk, why: a prefix comes before the unit}
    observes:
      - {id: bare-unit, clauses: [tosca-2.0/9.1.2.2/no-empty-prefix], replace: 4 kW, with: 4 W, also: [{replace: '"": 1', with: "one: 1"}]}

  - id: tosca-2.0/scalar/derived-units
    title: A derived scalar type adds to its parent's units
    clauses: [tosca-2.0/9.1.2.2/units-inherited]
    units: {day: 1, week: 7, fortnight: 14, year: 365}
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Span: {derived_from: scalar, units: {day: 1, week: 7}}
        Term: {derived_from: Span, units: {day: 1, fortnight: 14}}
        Era: {derived_from: Term, units: {day: 1, year: 365}}
      node_types:
        Thing:
          properties:
            lease: {type: Term}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {lease: 4 week}}
        outputs:
          result: {type: Term, value: {$get_property: [thing, lease]}}
    outputs: {result: !scalar 28 day}
    accepts:
      - {id: added, replace: 4 week, with: 3 fortnight, outputs: {result: !scalar 42 day}}
      - {id: only-new-entries, replace: "day: 1, fortnight", with: fortnight, outputs: {result: !scalar 28 day}}
      - {id: grandparent, replace: "lease: {type: Term", with: "lease: {type: Era", also: [{replace: "result: {type: Term", with: "result: {type: Era"}], outputs: {result: !scalar 28 day}}
    rejects:
      - {id: unit-of-child, clauses: [tosca-2.0/9.1.2.2/unit-exists], replace: 4 week, with: 4 year, why: only a type derived from Term has this unit}

  - id: tosca-2.0/scalar/derived-prefixes
    title: A derived scalar type adds to its parent's prefixes
    clauses: [tosca-2.0/9.1.2.2/prefixes-inherited]
    units: {W: 1, kW: 1000, MW: 1000000}
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Power: {derived_from: scalar, units: {W: 1}, prefixes: {"": 1, k: 1000}}
        Grid: {derived_from: Power, units: {W: 1}, prefixes: {"": 1, M: 1000000}}
      node_types:
        Thing:
          properties:
            draw: {type: Grid}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {draw: 4 kW}}
        outputs:
          result: {type: Grid, value: {$get_property: [thing, draw]}}
    outputs: {result: !scalar 4000 W}
    accepts:
      - {id: added, replace: 4 kW, with: 2 MW, outputs: {result: !scalar 2000000 W}}
      - {id: none-added, replace: ', prefixes: {"": 1, M: 1000000}', with: "", outputs: {result: !scalar 4000 W}}

  - id: tosca-2.0/scalar/validation
    title: A validation clause sees the magnitude of a scalar
    clauses: [tosca-2.0/9.4/validation-holds]
    after: [tosca-2.0/validation/property]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Span: {derived_from: scalar, units: {day: 1, week: 7}}
      node_types:
        Thing:
          properties:
            lease: {type: Span, validation: {$less_or_equal: [$value, 2 week]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {lease: 1 week}}
    rejects:
      - {id: same-unit, replace: 1 week, with: 3 week, why: three weeks are more than two}
      - {id: other-unit, replace: 1 week, with: 15 day, why: 15 days are more than two weeks}
      - {id: smaller-number, replace: 2 week, with: 6 day, why: a week is more than six days}
    accepts:
      - {id: at-limit, replace: 1 week, with: 14 day}
    observes:
      - {id: bare-number, clauses: [tosca-2.0/9.1.2.2/number-operand], replace: 2 week, with: "14.0"}
      - {id: bare-number-between, clauses: [tosca-2.0/9.1.2.2/number-operand], replace: 2 week, with: "3.0"}
