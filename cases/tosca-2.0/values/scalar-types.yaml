# 9.1.2.2 scalar: defining and deriving a scalar type.
spec: tosca-2.0
cases:
  - id: tosca-2.0/scalar/units
    title: A scalar type has units with multipliers
    clauses: [tosca-2.0/9.1.2.2/units, tosca-2.0/9.1.2.2/units-required, tosca-2.0/9.1.2.2/multiplier-one, tosca-2.0/9.1.2.2/unit-name]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Span:
          derived_from: scalar
          units: {day: 1, week: 7}
    rejects:
      - {id: missing, clauses: [tosca-2.0/9.1.2.2/units-required], replace: "\n    units: {day: 1, week: 7}", with: "", why: the type has no units}
      - {id: list, clauses: [tosca-2.0/9.1.2.2/units], replace: "{day: 1, week: 7}", with: "[{day: 1}, {week: 7}]", why: units is a map}
      - {id: string, clauses: [tosca-2.0/9.1.2.2/units], replace: "{day: 1, week: 7}", with: day, why: units is a map}
      - {id: quoted-multiplier, clauses: [tosca-2.0/9.1.2.2/units], replace: "7", with: '"7"', why: a multiplier is a number}
      - {id: scalar-multiplier, clauses: [tosca-2.0/9.1.2.2/units], replace: "7", with: 7 day, why: a multiplier is a number}
      - {id: boolean-multiplier, clauses: [tosca-2.0/9.1.2.2/units], replace: "7", with: "false", why: a multiplier is a number}
      - {id: number-as-name, clauses: [tosca-2.0/9.1.2.2/units], replace: week, with: "12", why: the name of a unit is a string}
      - {id: none-is-one, clauses: [tosca-2.0/9.1.2.2/multiplier-one], replace: "day: 1", with: "day: 2", why: no unit has the multiplier 1}
      - {id: nearly-one, clauses: [tosca-2.0/9.1.2.2/multiplier-one], replace: "day: 1", with: "day: 1.25", why: no unit has the multiplier 1}
      - {id: empty, clauses: [tosca-2.0/9.1.2.2/multiplier-one], replace: "{day: 1, week: 7}", with: "{}", why: there is no unit at all}
      - {id: space-in-name, clauses: [tosca-2.0/9.1.2.2/unit-name], replace: week, with: full week, why: the name of a unit holds no white space}
      - {id: tab-in-name, clauses: [tosca-2.0/9.1.2.2/unit-name], replace: week, with: '"full\tweek"', why: the name of a unit holds no white space}
      - {id: float-parent, clauses: [tosca-2.0/9.1.2.2/derived_from], replace: scalar, with: float, why: only a scalar type has units}
      - {id: string-parent, clauses: [tosca-2.0/9.1.2.2/derived_from], replace: scalar, with: string, why: only a scalar type has units}
      - {id: no-parent, clauses: [tosca-2.0/9.1.2.2/derived_from], replace: "derived_from: scalar", with: "properties: {size: {type: float}}", why: a complex type has no units, deliberate: a type without a parent needs properties}
    accepts:
      - {id: single, clauses: [tosca-2.0/9.1.2.2/units], replace: ", week: 7", with: ""}
      - {id: fractional, clauses: [tosca-2.0/9.1.2.2/units], replace: "week: 7", with: "shift: 0.25"}
      - {id: one-as-float, clauses: [tosca-2.0/9.1.2.2/multiplier-one], replace: "day: 1", with: "day: 1.0"}
      - {id: one-last, clauses: [tosca-2.0/9.1.2.2/multiplier-one], replace: "day: 1, week: 7", with: "week: 7, day: 1"}

  - id: tosca-2.0/scalar/abstract
    title: The type scalar is not used directly
    clauses: [tosca-2.0/9.1.2.2/abstract]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Span: {derived_from: scalar, units: {day: 1}}
      node_types:
        Thing:
          properties:
            lease: {type: Span, required: false}
            pauses: {type: list, entry_schema: {type: Span}, required: false}
          attributes:
            age: {type: Span}
      service_template:
        inputs:
          delay: {type: Span, required: false}
        node_templates: {thing: {type: Thing}}
    rejects:
      - {id: property, replace: "lease: {type: Span", with: "lease: {type: scalar", why: scalar is abstract}
      - {id: schema, replace: "entry_schema: {type: Span", with: "entry_schema: {type: scalar", why: scalar is abstract}
      - {id: attribute, replace: "age: {type: Span", with: "age: {type: scalar", why: scalar is abstract}
      - {id: parameter, replace: "delay: {type: Span", with: "delay: {type: scalar", why: scalar is abstract}

  - id: tosca-2.0/scalar/data-type
    title: The number of a scalar is an integer or a float
    clauses: [tosca-2.0/9.1.2.2/data_type]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Count: {derived_from: integer}
        Tally: {derived_from: Count}
        Ratio: {derived_from: float}
        Word: {derived_from: string}
        Amount:
          derived_from: scalar
          data_type: integer
          units: {piece: 1, dozen: 12}
    rejects:
      - {id: string, replace: "data_type: integer", with: "data_type: string", why: string is not a number type}
      - {id: boolean, replace: "data_type: integer", with: "data_type: boolean", why: boolean is not a number type}
      - {id: derived-string, replace: "data_type: integer", with: "data_type: Word", why: Word derives from string}
      - {id: unknown, replace: "data_type: integer", with: "data_type: Number", why: there is no such type}
      - {id: list, replace: "data_type: integer", with: "data_type: [integer]", why: data_type is a name}
      - {id: fractional-multiplier, clauses: [tosca-2.0/9.1.2.2/multiplier-integer], replace: "dozen: 12", with: "half: 0.5", why: an integer scalar needs integer multipliers}
      - {id: whole-float-multiplier, clauses: [tosca-2.0/9.1.2.2/multiplier-integer], replace: "12", with: "12.0", why: 12.0 is a float}
      - {id: fractional-for-derived, clauses: [tosca-2.0/9.1.2.2/multiplier-integer], replace: "dozen: 12", with: "half: 0.5", also: [{replace: "data_type: integer", with: "data_type: Tally"}], why: Tally is an integer type}
      - {id: outside-a-scalar, clauses: [tosca-2.0/9.1.2.2/derived_from], replace: "Ratio: {derived_from: float", with: "Ratio: {derived_from: float, data_type: float", why: only a scalar type has a data_type}
    accepts:
      - {id: float, replace: "data_type: integer", with: "data_type: float"}
      - {id: derived-integer, replace: "data_type: integer", with: "data_type: Tally"}
      - {id: derived-float, replace: "data_type: integer", with: "data_type: Ratio", also: [{replace: "dozen: 12", with: "half: 0.5"}]}
    observes:
      - {id: fractional-prefix, clauses: [tosca-2.0/9.1.2.2/fractional-prefix], replace: ", dozen: 12}", with: "}\n    prefixes: {\"\": 1, m: 0.001}"}

  - id: tosca-2.0/scalar/canonical
    title: Two units of multiplier 1 need a canonical unit
    clauses: [tosca-2.0/9.1.2.2/canonical_unit, tosca-2.0/9.1.2.2/canonical_unit-exists, tosca-2.0/9.1.2.2/canonical_unit-required]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Volume:
          derived_from: scalar
          units: {l: 1, litre: 1, hl: 100}
          canonical_unit: litre
    rejects:
      - {id: missing, clauses: [tosca-2.0/9.1.2.2/canonical_unit-required], replace: "\n    canonical_unit: litre", with: "", why: two units have the multiplier 1}
      - {id: missing-with-float, clauses: [tosca-2.0/9.1.2.2/canonical_unit-required], replace: "\n    canonical_unit: litre", with: "", also: [{replace: "litre: 1", with: "litre: 1.0"}], why: 1 and 1.0 are both one}
      - {id: list, clauses: [tosca-2.0/9.1.2.2/canonical_unit], replace: "unit: litre", with: "unit: [litre]", why: canonical_unit is a string}
      - {id: unknown, clauses: [tosca-2.0/9.1.2.2/canonical_unit-exists], replace: "unit: litre", with: "unit: pint", why: pint is not a unit of the type}
      - {id: other-case, clauses: [tosca-2.0/9.1.2.2/canonical_unit-exists], replace: "unit: litre", with: "unit: L", why: units are case-sensitive}
    accepts:
      - {id: not-needed, clauses: [tosca-2.0/9.1.2.2/canonical_unit], replace: "l: 1, litre", with: litre}
      - {id: other-multiplier-twice, clauses: [tosca-2.0/9.1.2.2/canonical_unit-required], replace: "litre: 1", with: "hectolitre: 100", also: [{replace: "\n    canonical_unit: litre", with: ""}]}
    observes:
      - {id: multiplier, clauses: [tosca-2.0/9.1.2.2/canonical-multiplier], replace: "unit: litre", with: "unit: hl"}

  - id: tosca-2.0/scalar/prefixes
    title: Prefixes are a map of multipliers
    clauses: [tosca-2.0/9.1.2.2/prefixes]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Power:
          derived_from: scalar
          units: {W: 1}
          prefixes: {"": 1, k: 1000}
    rejects:
      - {id: list, replace: '{"": 1, k: 1000}', with: '["", k]', why: prefixes is a map}
      - {id: empty, replace: '{"": 1, k: 1000}', with: "{}", why: prefixes defines at least one prefix}
      - {id: word-multiplier, replace: "1000", with: thousand, why: a multiplier is a number}
      - {id: number-as-prefix, replace: "k:", with: "3:", why: a prefix is a string}
      - {id: unit-not-one, clauses: [tosca-2.0/9.1.2.2/multiplier-one], replace: "W: 1", with: "W: 5", why: the unit that takes prefixes has the multiplier 1}
    accepts:
      - {id: fractional, replace: "k: 1000", with: "m: 0.001"}
      - {id: alias, replace: '{"": 1, k: 1000}', with: "*metric", also: [{replace: "data_types:", with: "dsl_definitions:\n  metric: &metric {\"\": 1, k: 1000}\ndata_types:"}]}
    observes:
      - {id: two-units, clauses: [tosca-2.0/9.1.2.2/prefixes-several-units], replace: "W: 1", with: "W: 1, hp: 746"}
      - {id: none-is-one, clauses: [tosca-2.0/9.1.2.2/no-empty-prefix], replace: '"": 1, ', with: ""}
      - {id: prefixed-canonical, clauses: [tosca-2.0/9.1.2.2/canonical-multiplier], replace: "{W: 1}", with: "{W: 1}\n    canonical_unit: kW"}

  - id: tosca-2.0/scalar/derived-data-type
    title: A derived scalar type keeps its parent's number type
    clauses: [tosca-2.0/9.1.2.2/data_type-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Count: {derived_from: integer}
        Amount: {derived_from: scalar, data_type: integer, units: {piece: 1}}
        Pack: {derived_from: Amount, units: {piece: 1, dozen: 12}}
        Bulk: {derived_from: Pack, data_type: integer, units: {piece: 1, gross: 144}}
    rejects:
      - {id: to-float, replace: "Pack, data_type: integer", with: "Pack, data_type: float", why: the grandparent's data_type is integer}
      - {id: to-integer, replace: "scalar, data_type: integer", with: "scalar, data_type: float", why: the grandparent's data_type is float}
      - {id: narrowed, replace: "Pack, data_type: integer", with: "Pack, data_type: Count", why: even a derived type is a change}
      - {id: fractional-multiplier, clauses: [tosca-2.0/9.1.2.2/multiplier-integer], replace: "dozen: 12", with: "half: 0.5", why: the inherited data_type is integer}
    observes:
      - {id: no-units, clauses: [tosca-2.0/9.1.2.2/units-omitted], replace: ", units: {piece: 1, dozen: 12}", with: ""}
      - {id: multiplier-changed, clauses: [tosca-2.0/9.1.2.2/multiplier-overridden], replace: "gross: 144", with: "dozen: 13"}
      - {id: first-prefixes, clauses: [tosca-2.0/9.1.2.2/prefixes-introduced], replace: "  Pack:", with: "  Metric: {derived_from: Amount, units: {piece: 1}, prefixes: {\"\": 1, k: 1000}}\n  Pack:"}

  - id: tosca-2.0/scalar/derived-canonical
    title: A derived scalar type keeps its parent's canonical unit
    clauses: [tosca-2.0/9.1.2.2/canonical_unit-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Volume: {derived_from: scalar, units: {l: 1, litre: 1}, canonical_unit: litre}
        Tank: {derived_from: Volume, canonical_unit: litre, units: {l: 1, litre: 1, hl: 100}}
    rejects:
      - {id: changed, replace: "Volume, canonical_unit: litre", with: "Volume, canonical_unit: l", why: the parent's canonical unit is litre}
      - {id: added, clauses: [tosca-2.0/9.1.2.2/canonical_unit-added], replace: "{l: 1, litre: 1}, canonical_unit: litre", with: "{l: 1}", why: the parent has no canonical_unit}
    accepts:
      - {id: inherited, clauses: [tosca-2.0/9.1.2.2/units-inherited], replace: "Volume, canonical_unit: litre", with: Volume}
