# 9.3 schema definitions and their refinement.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/property/value]
cases:
  - id: tosca-2.0/schema/keynames
    title: A schema names an existing type
    clauses: [tosca-2.0/9.3/keynames, tosca-2.0/9.3/type-required, tosca-2.0/9.3/type, tosca-2.0/9.3/type-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            ports:
              type: list
              entry_schema: {type: integer, description: A port.}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/9.3/keynames], replace: description, with: summary, why: summary is not a keyname}
      - {id: default, clauses: [tosca-2.0/9.3/keynames], replace: "description: A port.", with: "default: 80", why: a schema has no default, deliberate: true}
      - {id: required, clauses: [tosca-2.0/9.3/keynames], replace: "description: A port.", with: "required: true", why: a schema has no required keyname, deliberate: true}
      - {id: list, clauses: [tosca-2.0/9.3/keynames], replace: "{type: integer, description: A port.}", with: "[integer]", why: a schema is a name or a map}
      - {id: no-type, clauses: [tosca-2.0/9.3/type-required], replace: "type: integer, ", with: "", why: the schema has no type}
      - {id: type-list, clauses: [tosca-2.0/9.3/type], replace: integer, with: "[integer]", why: type is a name}
      - {id: unknown-type, clauses: [tosca-2.0/9.3/type-exists], replace: integer, with: Port, why: there is no such type}
      - {id: node-type, clauses: [tosca-2.0/9.3/type-exists], replace: integer, with: Thing, why: Thing is not a data type}

  - id: tosca-2.0/schema/short-form
    title: A schema may be just a type name
    clauses: [tosca-2.0/9.3/short-form]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            ports: {type: list, entry_schema: integer}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {ports: [21, 0x50]}}
    rejects:
      - {id: unknown-type, clauses: [tosca-2.0/9.3/type-exists], replace: integer, with: Port, why: there is no such type}
      - {id: wrong-entry, replace: "21", with: ftp, why: the entries are integers}
    accepts:
      - id: read
        replace: "0x50]}}"
        with: "0x50]}}\n  outputs:\n    result: {type: list, entry_schema: integer, value: {$get_property: [thing, ports]}}"
        outputs: {result: [21, 80]}

  - id: tosca-2.0/schema/key-type
    title: The keys of a map are of a string type
    clauses: [tosca-2.0/9.3/key-type]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Word: {derived_from: string}
        Name: {derived_from: Word}
        Count: {derived_from: integer}
        Point: {properties: {east: {type: integer}}}
        Table: {derived_from: map, entry_schema: {type: integer}, key_schema: {type: Word}}
      node_types:
        Thing:
          properties:
            ports: {type: map, entry_schema: {type: integer}, key_schema: {type: Name}}
    rejects:
      - {id: integer, replace: "{type: Name}", with: "{type: integer}", why: keys are strings}
      - {id: timestamp, replace: "{type: Name}", with: "{type: timestamp}", why: "a timestamp is written as a string, but does not derive from it"}
      - {id: derived-integer, replace: "{type: Name}", with: "{type: Count}", why: Count derives from integer}
      - {id: complex, replace: "{type: Name}", with: "{type: Point}", why: Point is a complex type}
      - {id: in-a-data-type, replace: "{type: Word}", with: "{type: boolean}", why: keys are strings}
      - {id: unknown-type, clauses: [tosca-2.0/9.3/type-exists], replace: "{type: Name}", with: "{type: Label}", why: there is no such type}
      - {id: no-type, clauses: [tosca-2.0/9.3/type-required], replace: "{type: Name}", with: "{description: A name.}", why: the key schema has no type, deliberate: something has to fill the map}
    accepts:
      - {id: string, replace: "{type: Name}", with: "{type: string}"}
      - {id: short-form, clauses: [tosca-2.0/9.3/short-form], replace: "{type: Name}", with: Name}

  - id: tosca-2.0/schema/nested
    title: A schema of a collection has schemas of its own
    clauses: [tosca-2.0/9.3/entry_schema-allowed, tosca-2.0/9.3/key_schema-allowed]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            rows:
              type: list
              entry_schema: {type: map, key_schema: {type: string}, entry_schema: {type: integer}}
    rejects:
      - {id: keys-of-a-list, clauses: [tosca-2.0/9.3/key_schema-allowed], replace: "type: map", with: "type: list", why: a list has no keys}
      - {id: keys-of-a-string, clauses: [tosca-2.0/9.3/key_schema-allowed], replace: "type: map", with: "type: string", also: [{replace: ", entry_schema: {type: integer}", with: ""}], why: a string has no keys}
      - {id: entries-of-a-string, clauses: [tosca-2.0/9.3/entry_schema-allowed], replace: "map, key_schema: {type: string}", with: string, why: a string has no entries}
      - {id: entries-of-a-key, clauses: [tosca-2.0/9.3/entry_schema-allowed], replace: "{type: string}", with: "{type: string, entry_schema: {type: string}}", why: a key has no entries}
      - {id: integer-keys, clauses: [tosca-2.0/9.3/key-type], replace: "{type: string}", with: "{type: integer}", why: keys are strings at every depth}
      - {id: unknown-type, clauses: [tosca-2.0/9.3/type-exists], replace: "{type: integer}", with: "{type: Port}", why: there is no such type}
    observes:
      - {id: no-entry-schema, clauses: [tosca-2.0/9.3/entry_schema-required], replace: ", entry_schema: {type: integer}", with: ""}
      - {id: short-list, clauses: [tosca-2.0/9.3/entry_schema-required], replace: "{type: map, key_schema: {type: string}, entry_schema: {type: integer}}", with: list}

  - id: tosca-2.0/schema/nested-values
    title: Nested collections are checked to the last level
    clauses: [tosca-2.0/9.1.3.1/entry-type, tosca-2.0/9.1.3.2/entry-type]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            rows:
              type: list
              entry_schema: {type: map, entry_schema: {type: list, entry_schema: {type: integer}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {rows: [{a: [1]}, {b: [], c: [3, 4]}]}}
    rejects:
      - {id: innermost, clauses: [tosca-2.0/9.1.3.1/entry-type], replace: "4", with: four, why: the innermost entries are integers}
      - {id: too-shallow, clauses: [tosca-2.0/9.1.3.2/entry-type], replace: "[3, 4]", with: "3", why: the entries of the map are lists}
      - {id: outermost, clauses: [tosca-2.0/9.1.3.1/entry-type], replace: "{a: [1]}", with: "[1]", why: the entries of the outer list are maps}
      - {id: inner-key, clauses: [tosca-2.0/9.1.3.2/key-string], replace: "c: [", with: "9: [", why: a key is an integer}
    accepts:
      - id: read
        clauses: [tosca-2.0/9.1.3.1/entries]
        after: [tosca-2.0/parameter/untyped]
        replace: "4]}]}}"
        with: "4]}]}}\n  outputs:\n    result: {value: {$get_property: [thing, rows]}}"
        outputs: {result: [{a: [1]}, {b: [], c: [3, 4]}]}

  - id: tosca-2.0/schema/refined
    title: A refinement only narrows the type of the entries
    clauses: [tosca-2.0/9.3/type-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Count: {derived_from: integer}
        Port: {derived_from: Count}
        Size: {derived_from: integer}
      node_types:
        Base:
          properties:
            ports: {type: list, entry_schema: {type: Count}}
        Thing:
          derived_from: Base
          properties:
            ports: {type: list, entry_schema: {type: Port}}
    rejects:
      - {id: unrelated, replace: "{type: Port}", with: "{type: string}", why: string does not derive from Count}
      - {id: wider, replace: "{type: Port}", with: "{type: integer}", why: integer is the parent of Count}
      - {id: sibling, replace: "{type: Port}", with: "{type: Size}", why: Size does not derive from Count}
      - id: nested
        replace: "{type: Count}"
        with: "{type: list, entry_schema: {type: Count}}"
        also: [{replace: "{type: Port}", with: "{type: list, entry_schema: {type: Size}}"}]
        why: the inner entries change to an unrelated type
    accepts:
      - {id: same, clauses: [tosca-2.0/6.4.2/identical-refinement], replace: "{type: Port}", with: "{type: Count}"}
      - {id: two-steps, replace: "{type: Count}", with: "{type: integer}"}
      - {id: type-omitted, clauses: [tosca-2.0/9.3/type-required], replace: "{type: Port}", with: "{description: A port.}"}

  - id: tosca-2.0/schema/refined-data-type
    title: A derived data type only narrows its keys and entries
    clauses: [tosca-2.0/9.3/type-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Word: {derived_from: string}
        Name: {derived_from: Word}
        Count: {derived_from: integer}
        Table: {derived_from: map, key_schema: {type: Word}, entry_schema: {type: integer}}
        Middle: {derived_from: Table}
        Index: {derived_from: Middle, key_schema: {type: Name}, entry_schema: {type: Count}}
    rejects:
      - {id: entries, replace: "{type: Count}", with: "{type: float}", why: float does not derive from integer}
      - {id: keys, replace: "{type: Name}", with: "{type: string}", why: string is the parent of Word}

  - id: tosca-2.0/schema/refined-attribute
    title: The schema of an attribute is refined by the same rule
    clauses: [tosca-2.0/9.3/type-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Port: {derived_from: integer}
      node_types:
        Base:
          attributes:
            ports: {type: list, entry_schema: {type: integer}}
        Thing:
          derived_from: Base
          attributes:
            ports: {type: list, entry_schema: {type: Port}}
    rejects:
      - {id: unrelated, replace: "{type: Port}", with: "{type: string}", why: string does not derive from integer}

  - id: tosca-2.0/schema/refined-parameter
    title: The schema of a parameter is refined by the same rule
    clauses: [tosca-2.0/9.3/type-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Port: {derived_from: integer}
      interface_types:
        Base:
          inputs:
            ports: {type: list, entry_schema: {type: integer}}
        Control:
          derived_from: Base
          inputs:
            ports: {type: list, entry_schema: {type: Port}}
    rejects:
      - {id: unrelated, replace: "{type: Port}", with: "{type: string}", why: string does not derive from integer}

  - id: tosca-2.0/schema/inherited
    title: A refinement keeps the schema that it does not repeat
    clauses: [tosca-2.0/9.3/inherited]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Address:
          properties:
            host: {type: string}
            port: {type: integer, default: 80}
      node_types:
        Base:
          properties:
            peers: {type: list, entry_schema: {type: Address}}
        Thing:
          derived_from: Base
          properties:
            peers: {type: list, description: The peers.}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {peers: [{host: left}]}}
    rejects:
      - {id: wrong-entry, clauses: [tosca-2.0/9.1.3.1/entry-type], replace: "{host: left}", with: left, why: the entries are still addresses}
    accepts:
      - id: read
        after: [tosca-2.0/parameter/untyped]
        replace: "left}]}}"
        with: "left}]}}\n  outputs:\n    result: {value: {$get_property: [thing, peers]}}"
        outputs: {result: [{host: left, port: 80}]}
      - id: type-of-schema
        after: [tosca-2.0/parameter/untyped]
        replace: "left}]}}"
        with: "left}]}}\n  outputs:\n    result: {value: {$get_property: [thing, peers]}}"
        also: [{replace: "description: The peers.", with: "entry_schema: {description: A peer.}"}]
        outputs: {result: [{host: left, port: 80}]}

  - id: tosca-2.0/schema/named-collection
    title: A named collection type brings its schema with it
    clauses: [tosca-2.0/9.3/inherited]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Row: {derived_from: list, entry_schema: {type: integer}}
        Sample: {derived_from: Row}
      node_types:
        Thing:
          properties:
            samples: {type: map, entry_schema: {type: Sample}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {samples: {first: [3, 4]}}}
    rejects:
      - {id: wrong-entry, clauses: [tosca-2.0/9.1.3.1/entry-type], replace: "4", with: four, why: Sample inherits integer entries}
      - {id: not-a-list, clauses: [tosca-2.0/9.1.3.2/entry-type], replace: "[3, 4]", with: "3", why: a Sample is a list}
