# Validation clauses on data types (9.2) and schemas (9.3), and how they combine.
spec: tosca-2.0
cases:
  - id: tosca-2.0/validation/data-type
    title: A value satisfies the clause of its data type
    clauses: [tosca-2.0/9.2/validation-holds]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Small: {derived_from: integer, validation: {$less_than: [$value, 100]}}
        Port: {derived_from: Small}
      node_types:
        Thing:
          properties:
            port: {type: Small}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {port: 99}}
    rejects:
      - {id: assigned, replace: "99", with: "100", why: 100 is not less than 100}
      - {id: inherited, replace: "99", with: "100", also: [{replace: "{type: Small}", with: "{type: Port}"}], why: Port inherits the clause}
      - {id: looser-property, replace: "99", with: "100", also: [{replace: "{type: Small}", with: "{type: Small, validation: {$less_than: [$value, 200]}}"}], why: the property's clause does not replace the type's}
      - {id: stricter-property, clauses: [tosca-2.0/9.4/validation-holds], replace: "{type: Small}", with: "{type: Small, validation: {$less_than: [$value, 50]}}", why: the type's clause does not replace the property's}

  - id: tosca-2.0/validation/data-type-places
    title: The clause of a data type holds for a default, an input and a part of a complex value
    clauses: [tosca-2.0/9.2/validation-holds]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Small: {derived_from: integer, validation: {$less_than: [$value, 100]}}
        Address: {properties: {port: {type: Small}}}
      node_types:
        Thing:
          properties:
            size: {type: Small, default: 11}
            peer: {type: Address}
      service_template:
        inputs:
          limit: {type: Small, default: 55}
        node_templates:
          thing: {type: Thing, properties: {peer: {port: 22}}}
    rejects:
      - {id: default, replace: "11", with: "100", why: the default is not Small}
      - {id: input, replace: "55", with: "100", why: the input is not Small}
      - {id: part, replace: "22", with: "100", why: the port of the peer is not Small}

  - id: tosca-2.0/validation/data-type-entries
    title: The clause of a data type holds for the entries of a collection
    clauses: [tosca-2.0/9.2/validation-holds]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Small: {derived_from: integer, validation: {$less_than: [$value, 100]}}
        Address: {properties: {port: {type: Small}}}
      node_types:
        Thing:
          properties:
            row: {type: list, entry_schema: {type: Small}}
            table: {type: map, entry_schema: {type: Small}}
            peers: {type: list, entry_schema: {type: Address}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {row: [1, 22], table: {web: 33}, peers: [{port: 1}, {port: 44}]}}
    rejects:
      - {id: list, replace: "22", with: "100", why: an entry of the list is not Small}
      - {id: map, replace: "33", with: "100", why: an entry of the map is not Small}
      - {id: deep, replace: "44", with: "100", why: the port of the second peer is not Small}

  - id: tosca-2.0/validation/data-type-chain
    title: Each derived data type adds its clause
    clauses: [tosca-2.0/9.2/validation-added]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Large: {derived_from: integer, validation: {$greater_than: [$value, 10]}}
        Bounded: {derived_from: Large, validation: {$less_than: [$value, 100]}}
        Alias: {derived_from: Bounded}
        Port: {derived_from: Alias, validation: {$less_than: [$value, 200]}}
      node_types:
        Thing:
          properties:
            port: {type: Port}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {port: 50}}
    rejects:
      - {id: root, replace: "50", with: "10", why: the clause of Large still holds}
      - {id: looser-child, replace: "50", with: "150", why: the clause of Bounded still holds}
      - {id: own, clauses: [tosca-2.0/9.2/validation-holds], replace: "200", with: "40", why: the clause of Port holds too}
      - {id: through-a-schema, replace: "50", with: "[50, 10]", also: [{replace: "{type: Port}", with: "{type: list, entry_schema: {type: Port}}"}], why: the clause of Large holds for each entry, deliberate: true, after: [tosca-2.0/validation/data-type-entries]}
    accepts:
      - {id: parent-unaffected, replace: "50", with: "500", also: [{replace: "{type: Port}", with: "{type: Large}"}]}

  - id: tosca-2.0/validation/refined-type
    title: Narrowing a property's type keeps the property's clause and adds the type's
    clauses: [tosca-2.0/9.2/validation-holds, tosca-2.0/9.4/validation-holds]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Small: {derived_from: integer, validation: {$less_than: [$value, 100]}}
      node_types:
        Base:
          properties:
            port: {type: integer, default: 50, validation: {$greater_than: [$value, 10]}}
        Thing:
          derived_from: Base
          properties:
            port: {type: Small}
      service_template:
        node_templates:
          thing: {type: Thing}
    rejects:
      - {id: type-clause, clauses: [tosca-2.0/9.2/validation-holds], replace: "{type: Thing}", with: "{type: Thing, properties: {port: 100}}", why: the port is now Small}
      - {id: inherited-default, clauses: [tosca-2.0/9.2/validation-holds], replace: "50", with: "100", why: the inherited default is not Small}
      - {id: property-clause, clauses: [tosca-2.0/9.4/validation-holds], replace: "{type: Thing}", with: "{type: Thing, properties: {port: 10}}", why: the clause of Base still holds}

  - id: tosca-2.0/validation/complex
    title: The clause of a complex type relates its properties
    clauses: [tosca-2.0/9.2/validation-holds]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Interval:
          properties:
            low: {type: integer, default: 5}
            high: {type: integer, validation: {$less_than: [$value, 100]}}
          validation: {$less_than: [{$value: [low]}, {$value: [high]}]}
        Named:
          derived_from: Interval
          properties:
            name: {type: string, default: plain}
      node_types:
        Thing:
          properties:
            span: {type: Interval}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {span: {low: 1, high: 3}}}
    rejects:
      - {id: reversed, replace: "low: 1", with: "low: 4", why: low is above high}
      - {id: with-default, replace: "low: 1, ", with: "", why: the default of low is above high}
      - {id: derived, replace: "low: 1", with: "low: 4", also: [{replace: "{type: Interval}", with: "{type: Named}"}], why: Named inherits the clause}
      - {id: clause-of-a-property, clauses: [tosca-2.0/9.4/validation-holds], replace: "high: 3", with: "high: 100", why: high has a clause of its own}
    accepts:
      - {id: default-fits, replace: "low: 1, high: 3", with: "high: 6"}

  - id: tosca-2.0/validation/entries
    title: A schema's clause sees each entry, and a property's the whole collection
    clauses: [tosca-2.0/9.3/validation-holds]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            ports:
              type: list
              validation: {$less_than: [{$length: [$value]}, 4]}
              entry_schema: {type: integer, validation: {$less_than: [$value, 100]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {ports: [21, 53, 99]}}
    rejects:
      - {id: first, replace: "21", with: "100", why: the first entry is too large}
      - {id: last, replace: "99", with: "100", why: the last entry is too large}
      - {id: map, replace: "type: list", with: "type: map", also: [{replace: "[21, 53, 99]", with: "{ftp: 21, web: 100}"}], why: an entry is too large, after: [tosca-2.0/map/entry-type]}
      - {id: whole, clauses: [tosca-2.0/9.4/validation-holds], replace: "99", with: "80, 99", why: the list has four entries}
    accepts:
      - {id: empty, replace: "21, 53, 99", with: ""}

  - id: tosca-2.0/validation/keys
    title: Each key satisfies the clauses of the key schema and its type
    clauses: [tosca-2.0/9.3/validation-holds]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Short: {derived_from: string, validation: {$less_than: [{$length: [$value]}, 5]}}
      node_types:
        Thing:
          properties:
            ports:
              type: map
              key_schema: {type: Short, validation: {$greater_than: [{$length: [$value]}, 1]}}
              entry_schema: {type: integer}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {ports: {ftp: 21, web: 80}}}
    rejects:
      - {id: schema-clause, replace: web, with: w, why: the key has one character}
      - {id: type-clause, clauses: [tosca-2.0/9.2/validation-holds], replace: web, with: secure, why: the key is not Short}

  - id: tosca-2.0/validation/schema-chain
    title: A refined schema adds its clause
    clauses: [tosca-2.0/9.3/validation-added]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base:
          properties:
            ports: {type: list, entry_schema: {type: integer, validation: {$greater_than: [$value, 10]}}}
        Thing:
          derived_from: Base
          properties:
            ports: {type: list, entry_schema: {type: integer, validation: {$less_than: [$value, 100]}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {ports: [21, 50]}}
    rejects:
      - {id: parent, replace: "50", with: "10", why: the clause of Base still holds}
      - {id: own, clauses: [tosca-2.0/9.3/validation-holds], replace: "50", with: "100", why: the clause of Thing holds too}
      - {id: no-clause-of-its-own, clauses: [tosca-2.0/9.3/validation-holds], replace: "50", with: "10", also: [{replace: ", validation: {$less_than: [$value, 100]}", with: ""}], why: the refined schema inherits the clause}
    accepts:
      - {id: parent-unaffected, replace: "Thing, properties: {ports: [21, 50", with: "Base, properties: {ports: [21, 500"}

  - id: tosca-2.0/validation/collection-types
    title: A derived collection type keeps the clauses of its parent and of its parent's schema
    clauses: [tosca-2.0/9.3/validation-added]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Row:
          derived_from: list
          validation: {$less_than: [{$length: [$value]}, 3]}
          entry_schema: {type: integer, validation: {$greater_than: [$value, 10]}}
        Sample:
          derived_from: Row
          entry_schema: {type: integer, validation: {$less_than: [$value, 100]}}
      node_types:
        Thing:
          properties:
            samples: {type: map, entry_schema: {type: Sample}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {samples: {first: [21], second: [22, 50]}}}
    rejects:
      - {id: parent-schema, replace: "50", with: "10", why: the schema of Row still holds}
      - {id: own-schema, clauses: [tosca-2.0/9.3/validation-holds], replace: "50", with: "100", why: the schema of Sample holds too}
      - {id: parent-type, clauses: [tosca-2.0/9.2/validation-holds], replace: "50", with: "50, 60", why: a Row has fewer than three entries}
