# 9.2 data types: their keynames and derivation.
spec: tosca-2.0
cases:
  - id: tosca-2.0/data-type/complex
    title: A complex type has properties
    clauses: [tosca-2.0/9.2/keynames, tosca-2.0/9.2/properties, tosca-2.0/9.2/properties-not-empty, tosca-2.0/9.2/parent-or-properties]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Point:
          description: A place.
          properties: {east: {type: integer}}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/9.2/keynames], replace: "description:", with: "summary:", why: summary is not a keyname}
      - {id: type-keyname, clauses: [tosca-2.0/9.2/keynames], replace: "description: A place.", with: "type: map", why: a data type has no type keyname}
      - {id: name-only, clauses: [tosca-2.0/9.2/keynames], replace: "\n    description: A place.\n    properties: {east: {type: integer}}", with: " integer", why: a data type has no short form}
      - {id: list, clauses: [tosca-2.0/9.2/properties], replace: "{east: {type: integer}}", with: "[{east: {type: integer}}]", why: properties is a map}
      - {id: string, clauses: [tosca-2.0/9.2/properties], replace: "{east: {type: integer}}", with: east, why: properties is a map}
      - {id: empty-properties, clauses: [tosca-2.0/9.2/properties-not-empty], replace: "{east: {type: integer}}", with: "{}", why: properties has at least one definition}
      - {id: description-only, clauses: [tosca-2.0/9.2/parent-or-properties], replace: "\n    properties: {east: {type: integer}}", with: "", why: the type has neither a parent nor properties}
      - {id: empty, clauses: [tosca-2.0/9.2/parent-or-properties], replace: "\n    description: A place.\n    properties: {east: {type: integer}}", with: " {}", why: the type has neither a parent nor properties}
    observes:
      - {id: attributes, clauses: [tosca-2.0/9.2/attributes], replace: "description: A place.", with: "attributes: {north: {type: integer}}"}

  - id: tosca-2.0/data-type/parent
    title: Only a complex type adds properties
    clauses: [tosca-2.0/9.2/properties-allowed]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Word: {derived_from: string}
        Span: {derived_from: scalar, units: {day: 1}}
        Table: {derived_from: map, entry_schema: {type: string}}
        Point:
          properties: {east: {type: integer}}
        Place:
          derived_from: Point
          properties: {name: {type: string}}
    rejects:
      - {id: primitive, replace: "from: Point", with: "from: integer", why: a type derived from integer has no properties}
      - {id: special, replace: "from: Point", with: "from: timestamp", why: a type derived from timestamp has no properties}
      - {id: indirect, replace: "from: Point", with: "from: Word", why: Word derives from string}
      - {id: scalar, replace: "from: Point", with: "from: Span\n    units: {day: 1}", why: Span derives from scalar}
      - {id: map, replace: "from: Point", with: "from: Table", why: Table derives from map}
      - {id: empty-properties, clauses: [tosca-2.0/9.2/properties-not-empty], replace: "{name: {type: string}}", with: "{}", why: inherited properties do not excuse an empty map}
    accepts:
      - {id: nothing-added, clauses: [tosca-2.0/9.2/parent-or-properties], replace: "\n    properties: {name: {type: string}}", with: ""}

  - id: tosca-2.0/data-type/entry-schema
    title: Only a list or map type has an entry schema
    clauses: [tosca-2.0/9.2/entry_schema-allowed]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Word: {derived_from: string}
        Point: {properties: {east: {type: integer}}}
        Row: {derived_from: list, entry_schema: {type: integer}}
        Sample: {derived_from: Row, entry_schema: {type: integer}}
    rejects:
      - {id: primitive, replace: "from: Row", with: "from: integer", why: integer is not a collection}
      - {id: indirect, replace: "from: Row", with: "from: Word", why: Word derives from string}
      - {id: complex, replace: "from: Row", with: "from: Point", why: a complex type is not a map}
    accepts:
      - {id: map, replace: "from: Row", with: "from: map"}
      - {id: inherited, replace: "from: Row, entry_schema: {type: integer}", with: "from: Row"}
    observes:
      - {id: list-without, clauses: [tosca-2.0/9.2/entry_schema-required], replace: "from: Row, entry_schema: {type: integer}", with: "from: list"}
      - {id: map-without, clauses: [tosca-2.0/9.2/entry_schema-required], replace: "from: Row, entry_schema: {type: integer}", with: "from: map"}

  - id: tosca-2.0/data-type/key-schema
    title: Only a map type has a key schema
    clauses: [tosca-2.0/9.2/key_schema-allowed]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Table: {derived_from: map, entry_schema: {type: integer}}
        Index: {derived_from: Table, entry_schema: {type: integer}, key_schema: {type: string}}
    rejects:
      - {id: list, replace: "from: Table", with: "from: list", why: a list has no keys}
      - {id: indirect-list, replace: "from: map", with: "from: list", why: Table derives from list}
      - {id: string, replace: "from: Table, entry_schema: {type: integer}", with: "from: string", why: a string has no keys}

  - id: tosca-2.0/data-type/derived-kind
    title: A type derived from a built-in type takes only that type's values
    clauses: [tosca-2.0/9.2/built-in-inherited]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Count: {derived_from: integer}
        Port: {derived_from: Count}
        Word: {derived_from: string}
        Moment: {derived_from: timestamp}
        Release: {derived_from: version}
      node_types:
        Thing:
          properties:
            port: {type: Port}
            label: {type: Word}
            when: {type: Moment}
            release: {type: Release}
      service_template:
        node_templates:
          thing:
            type: Thing
            properties: {port: 80, label: plain, when: "2021-06-30T12:00:00Z", release: "3.4"}
    rejects:
      - {id: integer, clauses: [tosca-2.0/9.1.1.2/kind], replace: "80", with: http, why: Port is an integer type}
      - {id: string, clauses: [tosca-2.0/9.1.1.1/kind], replace: plain, with: "5", why: Word is a string type}
      - {id: timestamp, clauses: [tosca-2.0/9.1.2.1/date-range], replace: "06-30", with: "06-31", why: Moment is a timestamp type}
      - {id: version, clauses: [tosca-2.0/9.1.2.3/format], replace: "3.4", with: three, why: Release is a version type}

  - id: tosca-2.0/data-type/derived-order
    title: A derived type compares like its built-in type
    clauses: [tosca-2.0/9.2/built-in-inherited]
    values_after: [tosca-2.0/scaffold/property/value]
    after: [tosca-2.0/functions/less-than]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Base: {derived_from: integer}
        Rank: {derived_from: Base}
      node_types:
        Thing:
          properties:
            a: {type: Rank}
            b: {type: Rank}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {a: 9, b: 10}}
        outputs:
          less: {type: boolean, value: {$less_than: [{$get_property: [thing, a]}, {$get_property: [thing, b]}]}}
          more: {type: boolean, value: {$less_than: [{$get_property: [thing, b]}, {$get_property: [thing, a]}]}}
    outputs: {less: true, more: false}
    accepts:
      - {id: version, replace: integer, with: version, also: [{replace: "a: 9, b: 10", with: 'a: "1.9", b: "1.10"'}], outputs: {less: true, more: false}}
      - id: timestamp
        replace: integer
        with: timestamp
        also: [{replace: "a: 9, b: 10", with: 'a: "2020-05-05T12:00:00+09:00", b: "2020-05-05T08:00:00Z"'}]
        outputs: {less: true, more: false}
