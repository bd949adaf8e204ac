# 9.4 property definitions.
spec: tosca-2.0
cases:
  - id: tosca-2.0/property/keynames
    title: A property definition has a type and known keynames
    clauses: [tosca-2.0/9.4/keynames, tosca-2.0/9.4/name, tosca-2.0/9.4/type-required, tosca-2.0/9.4/type, tosca-2.0/9.4/type-exists, tosca-2.0/9.4/short-form-refines]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            port: {type: integer, description: A port.}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/9.4/keynames], replace: description, with: summary, why: summary is not a keyname}
      - {id: keyname-case, clauses: [tosca-2.0/9.4/keynames], replace: description, with: Description, why: keynames are case-sensitive}
      - {id: constraints, clauses: [tosca-2.0/9.4/keynames], replace: "description: A port.", with: "constraints: [{greater_than: 0}]", why: constraints is not a keyname of TOSCA 2.0}
      - {id: mapping, clauses: [tosca-2.0/9.4/keynames], replace: "description: A port.", with: "mapping: [SELF, port]", why: only a parameter has a mapping, deliberate: true}
      - {id: integer-name, clauses: [tosca-2.0/9.4/name], replace: "port:", with: "80:", why: the name is an integer}
      - {id: no-type, clauses: [tosca-2.0/9.4/type-required], replace: "type: integer, ", with: "", why: the property has no type}
      - {id: type-list, clauses: [tosca-2.0/9.4/type], replace: integer, with: "[integer]", why: type is a name}
      - {id: type-map, clauses: [tosca-2.0/9.4/type], replace: integer, with: "{type: integer}", why: type is a name}
      - {id: unknown-type, clauses: [tosca-2.0/9.4/type-exists], replace: integer, with: Port, why: there is no such type}
      - {id: type-case, clauses: [tosca-2.0/9.4/type-exists], replace: integer, with: Integer, why: type names are case-sensitive}
      - {id: node-type, clauses: [tosca-2.0/9.4/type-exists], replace: integer, with: Thing, why: Thing is not a data type}
      - {id: former-range, clauses: [tosca-2.0/9.4/type-exists], replace: integer, with: range, why: range is not built into TOSCA 2.0}
      - {id: former-scalar-unit, clauses: [tosca-2.0/9.4/type-exists], replace: integer, with: scalar-unit.size, why: scalar-unit.size is not built into TOSCA 2.0}
      - {id: value-only, clauses: [tosca-2.0/9.4/short-form-refines], replace: "{type: integer, description: A port.}", with: "80", why: there is no definition to refine}
      - {id: type-name-only, clauses: [tosca-2.0/9.4/short-form-refines], replace: "{type: integer, description: A port.}", with: integer, why: a bare name is not a definition}
    accepts:
      - {id: keyname-as-name, clauses: [tosca-2.0/9.4/name], replace: "port:", with: "type:"}
      - {id: quoted-number-as-name, clauses: [tosca-2.0/9.4/name], replace: "port:", with: '"80":'}
      - {id: type-defined-later, clauses: [tosca-2.0/9.4/type-exists], replace: integer, with: Port, also: [{replace: "A port.}", with: "A port.}\ndata_types:\n  Port: {derived_from: integer}"}]}
    observes:
      - {id: status, clauses: [tosca-2.0/9.4/status], replace: "description: A port.", with: "status: supported"}
      - {id: list-without-schema, clauses: [tosca-2.0/9.4/entry_schema-required], replace: integer, with: list}
      - {id: map-without-schema, clauses: [tosca-2.0/9.4/entry_schema-required], replace: integer, with: map}

  - id: tosca-2.0/property/owners
    title: The type of a property exists, in every kind of type
    clauses: [tosca-2.0/9.4/type-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Record: {properties: {a: {type: string}}}
      artifact_types:
        Image: {properties: {b: {type: string}}}
      capability_types:
        Slot: {properties: {c: {type: string}}}
      relationship_types:
        Link: {properties: {d: {type: string}}}
      group_types:
        Team: {properties: {e: {type: string}}}
      policy_types:
        Rule: {properties: {f: {type: string}}}
    rejects:
      - {id: data-type, replace: "a: {type: string", with: "a: {type: Text", why: there is no such type}
      - {id: artifact-type, replace: "b: {type: string", with: "b: {type: Text", why: there is no such type}
      - {id: capability-type, replace: "c: {type: string", with: "c: {type: Text", why: there is no such type}
      - {id: relationship-type, replace: "d: {type: string", with: "d: {type: Text", why: there is no such type}
      - {id: group-type, replace: "e: {type: string", with: "e: {type: Text", why: there is no such type}
      - {id: policy-type, replace: "f: {type: string", with: "f: {type: Text", why: there is no such type}

  - id: tosca-2.0/property/required
    title: The keyname required is a Boolean
    clauses: [tosca-2.0/9.4/required]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            port: {type: integer, required: false}
    rejects:
      - {id: quoted, replace: "false", with: '"false"', why: a quoted false is a string}
      - {id: word, replace: "false", with: "no", why: no is a string in YAML 1.2}
      - {id: integer, replace: "false", with: "0", why: an integer is not a Boolean}
      - {id: list, replace: "false", with: "[false]", why: a list is not a Boolean}
    accepts:
      - {id: "true", replace: "false", with: "true"}

  - id: tosca-2.0/property/default
    title: A default is of the property's type, whether or not it is used
    clauses: [tosca-2.0/9.4/default]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            port: {type: integer, default: 80}
    rejects:
      - {id: word, replace: "80", with: http, why: the default is a string}
      - {id: quoted, replace: "80", with: '"80"', why: the default is a string}
      - {id: list, replace: "80", with: "[80]", why: the default is a list}
      - {id: integer-for-string, replace: integer, with: string, why: the default is an integer}
      - {id: integer-for-boolean, replace: "integer, default: 80", with: "boolean, default: 0", why: the default is an integer}
      - {id: out-of-range, clauses: [tosca-2.0/9.1.1.2/range], replace: "80", with: "9223372036854775808", why: the default needs more than 64 bits}
      - {id: no-type, clauses: [tosca-2.0/9.4/type-required], replace: "type: integer, ", with: "", why: a property's type is not inferred from its default}

  - id: tosca-2.0/property/value
    title: A fixed value is of the property's type
    clauses: [tosca-2.0/9.4/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            port: {type: integer, value: 80}
    rejects:
      - {id: word, replace: "80", with: http, why: the value is a string}
      - {id: float, replace: "80", with: "80.5", why: the value is a float}
      - {id: no-type, clauses: [tosca-2.0/9.4/type-required], replace: "type: integer, ", with: "", why: a property's type is not inferred from its value}

  - id: tosca-2.0/property/schemas
    title: Only a collection property has schemas
    clauses: [tosca-2.0/9.4/entry_schema-allowed, tosca-2.0/9.4/key_schema-allowed]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Point: {properties: {east: {type: integer}}}
        Row: {derived_from: list, entry_schema: {type: integer}}
        Table: {derived_from: map, entry_schema: {type: integer}, key_schema: {type: string}}
      node_types:
        Thing:
          properties:
            ports: {type: map, key_schema: {type: string}, entry_schema: {type: integer}}
    rejects:
      - {id: keys-of-a-list, clauses: [tosca-2.0/9.4/key_schema-allowed], replace: "type: map", with: "type: list", why: a list has no keys}
      - {id: keys-of-a-named-list, clauses: [tosca-2.0/9.4/key_schema-allowed], replace: "type: map", with: "type: Row", why: Row derives from list}
      - {id: keys-of-a-complex-type, clauses: [tosca-2.0/9.4/key_schema-allowed], replace: "type: map, key_schema: {type: string}, entry_schema: {type: integer}", with: "type: Point, key_schema: {type: string}", why: a complex type is not a map}
      - {id: entries-of-a-string, clauses: [tosca-2.0/9.4/entry_schema-allowed], replace: "type: map, key_schema: {type: string}", with: "type: string", why: a string has no entries}
      - {id: entries-of-a-complex-type, clauses: [tosca-2.0/9.4/entry_schema-allowed], replace: "type: map, key_schema: {type: string}", with: "type: Point", why: a complex type is not a map}
    accepts:
      - {id: named-map, replace: "type: map", with: "type: Table"}
      - {id: named-list, clauses: [tosca-2.0/9.4/entry_schema-allowed], replace: "type: map, key_schema: {type: string}", with: "type: Row"}
    observes:
      - {id: not-repeated, clauses: [tosca-2.0/9.4/entry_schema-repeated], replace: "type: map, key_schema: {type: string}, entry_schema: {type: integer}", with: "type: Row"}
