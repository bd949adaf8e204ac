# 9.2 data types: values of complex types.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/property/value]
cases:
  - id: tosca-2.0/complex/properties
    title: A complex value has the properties of its type
    clauses: [tosca-2.0/9.2/value-kind, tosca-2.0/9.2/value-property-exists, tosca-2.0/9.2/value-required]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Point:
          properties:
            east: {type: integer}
            north: {type: integer}
            note: {type: string, required: false}
      node_types:
        Thing:
          properties:
            place: {type: Point}
      service_template:
        node_templates:
          thing:
            type: Thing
            properties:
              place: {east: 3, north: 4, note: home}
    rejects:
      - {id: string, clauses: [tosca-2.0/9.2/value-kind], replace: "{east: 3, north: 4, note: home}", with: home, why: a complex value is a map}
      - {id: list, clauses: [tosca-2.0/9.2/value-kind], replace: "{east: 3, north: 4, note: home}", with: "[3, 4]", why: a complex value is a map}
      - {id: "null", clauses: [tosca-2.0/9.1.1.6/exclusive], replace: "{east: 3, north: 4, note: home}", with: "null", why: a complex value cannot be null}
      - {id: unknown, clauses: [tosca-2.0/9.2/value-property-exists], replace: "note: home", with: "label: home", why: Point has no label}
      - {id: other-case, clauses: [tosca-2.0/9.2/value-property-exists], replace: "note: home", with: "Note: home", why: names are case-sensitive}
      - {id: missing, clauses: [tosca-2.0/9.2/value-required], replace: "north: 4, ", with: "", why: north is required}
      - {id: empty, clauses: [tosca-2.0/9.2/value-required], replace: "{east: 3, north: 4, note: home}", with: "{}", why: east and north are required}
      - {id: missing-in-optional, clauses: [tosca-2.0/9.2/value-required], replace: "north: 4, ", with: "", also: [{replace: "{type: Point}", with: "{type: Point, required: false}"}], why: an optional value that is given has to be complete}
      - {id: wrong-type, clauses: [tosca-2.0/9.1.1.2/kind], replace: "north: 4", with: "north: far", why: north is an integer}
      - {id: wrong-optional, clauses: [tosca-2.0/9.1.1.1/kind], replace: home, with: "[home]", why: note is a string}
    accepts:
      - {id: optional-omitted, clauses: [tosca-2.0/9.2/value-required], replace: ", note: home", with: ""}
      - {id: any-order, clauses: [tosca-2.0/9.2/value-property-exists], replace: "east: 3, north: 4", with: "north: 4, east: 3"}
      - {id: optional-whole, clauses: [tosca-2.0/9.5/required], replace: "\n      properties:\n        place: {east: 3, north: 4, note: home}", with: "", also: [{replace: "{type: Point}", with: "{type: Point, required: false}"}]}

  - id: tosca-2.0/complex/deep
    title: A complex value is checked at every depth
    clauses: [tosca-2.0/9.2/value-property-exists, tosca-2.0/9.2/value-required]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Owner:
          properties:
            name: {type: string}
            floor: {type: integer, required: false}
        Disk:
          properties:
            size: {type: integer}
            owner: {type: Owner}
        Host:
          properties:
            disks: {type: list, entry_schema: {type: Disk}}
      node_types:
        Thing:
          properties:
            hosts: {type: map, entry_schema: {type: Host}}
      service_template:
        node_templates:
          thing:
            type: Thing
            properties:
              hosts:
                left:
                  disks: [{size: 10, owner: {name: sales}}]
                right:
                  disks:
                    - {size: 20, owner: {name: legal}}
                    - {size: 30, owner: {name: stores, floor: 7}}
    rejects:
      - {id: unknown, clauses: [tosca-2.0/9.2/value-property-exists], replace: "floor: 7", with: "room: 7", why: Owner has no room}
      - {id: unknown-in-entry, clauses: [tosca-2.0/9.2/value-property-exists], replace: "size: 20", with: "size: 20, floor: 2", why: floor belongs to Owner and not to Disk}
      - {id: missing, clauses: [tosca-2.0/9.2/value-required], replace: "name: stores, ", with: "", why: the last owner has no name}
      - {id: missing-in-entry, clauses: [tosca-2.0/9.2/value-required], replace: ", owner: {name: legal}", with: "", why: a disk has no owner}
      - {id: wrong-type, clauses: [tosca-2.0/9.1.1.2/kind], replace: "floor: 7", with: "floor: top", why: floor is an integer}
      - {id: not-a-map, clauses: [tosca-2.0/9.2/value-kind], replace: "{name: legal}", with: legal, why: an owner is a map}
      - {id: entry-not-a-map, clauses: [tosca-2.0/9.1.3.1/entry-type], replace: "{size: 20, owner: {name: legal}}", with: "20", why: a disk is a map}
      - {id: not-a-list, clauses: [tosca-2.0/9.1.3.1/kind], replace: "[{size: 10, owner: {name: sales}}]", with: "{size: 10, owner: {name: sales}}", why: disks is a list}

  - id: tosca-2.0/complex/places
    title: A complex value is checked in a default and in an input
    clauses: [tosca-2.0/9.2/value-property-exists, tosca-2.0/9.2/value-required]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Point:
          properties:
            east: {type: integer}
            north: {type: integer}
      node_types:
        Thing:
          properties:
            place: {type: Point, default: {east: 1, north: 2}}
      service_template:
        inputs:
          origin: {type: Point, default: {east: 3, north: 4}}
        node_templates: {thing: {type: Thing}}
    rejects:
      - {id: unknown-in-default, clauses: [tosca-2.0/9.2/value-property-exists], replace: "north: 2", with: "north: 2, up: 0", why: Point has no up}
      - {id: missing-in-default, clauses: [tosca-2.0/9.2/value-required], replace: ", north: 2", with: "", why: north is required}
      - {id: unknown-in-input, clauses: [tosca-2.0/9.2/value-property-exists], replace: "north: 4", with: "north: 4, up: 0", why: Point has no up}
      - {id: missing-in-input, clauses: [tosca-2.0/9.2/value-required], replace: ", north: 4", with: "", why: north is required}

  - id: tosca-2.0/complex/inherited
    title: A derived complex type has its ancestors' properties
    clauses: [tosca-2.0/9.2/properties-inherited]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Point:
          properties: {east: {type: integer}}
        Place:
          derived_from: Point
          properties: {name: {type: string}}
        Town:
          derived_from: Place
          properties: {people: {type: integer, required: false}}
      node_types:
        Thing:
          properties:
            home: {type: Town}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {home: {east: 3, name: Upper, people: 90}}}
    rejects:
      - {id: grandparent-required, clauses: [tosca-2.0/9.2/value-required], replace: "east: 3, ", with: "", why: east is inherited and required}
      - {id: grandparent-type, clauses: [tosca-2.0/9.1.1.2/kind], replace: "east: 3", with: "east: far", why: east is inherited as an integer}
      - {id: property-of-child, clauses: [tosca-2.0/9.2/value-property-exists], replace: "{type: Town}", with: "{type: Place}", why: only Town has people}
    accepts:
      - id: read
        replace: "90}}}"
        with: "90}}}\n  outputs:\n    result: {type: Town, value: {$get_property: [thing, home]}}"
        outputs: {result: {east: 3, name: Upper, people: 90}}

  - id: tosca-2.0/complex/defaults
    title: A complex value is completed with defaults
    clauses: [tosca-2.0/9.2/value-defaults]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Address:
          properties:
            host: {type: string}
            port: {type: integer, default: 80}
        Secure:
          derived_from: Address
          properties:
            port: {type: integer, default: 443}
      node_types:
        Thing:
          properties:
            peer: {type: Address}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {peer: {host: left}}}
        outputs:
          result: {type: Address, value: {$get_property: [thing, peer]}}
    outputs: {result: {host: left, port: 80}}
    accepts:
      - {id: given, clauses: [tosca-2.0/9.5/assigned-value], replace: "host: left", with: "host: left, port: 0", outputs: {result: {host: left, port: 0}}}
      - {id: empty-value, replace: "{host: left}", with: "{}", also: [{replace: "{type: string}", with: "{type: string, default: local}"}], outputs: {result: {host: local, port: 80}}}
      - {id: within-a-default, replace: ", properties: {peer: {host: left}}", with: "", also: [{replace: "{type: Address}", with: "{type: Address, default: {host: right}}"}], outputs: {result: {host: right, port: 80}}}
      - {id: not-merged, clauses: [tosca-2.0/9.5/assigned-value], replace: "{type: Address}", with: "{type: Address, default: {host: right, port: 21}}", outputs: {result: {host: left, port: 80}}}
      - {id: refined, clauses: [tosca-2.0/9.4/default-refined], replace: "{type: Address}", with: "{type: Secure}", also: [{replace: "type: Address,", with: "type: Secure,"}], outputs: {result: {host: left, port: 443}}}
      - id: fixed
        replace: "default: 443"
        with: "value: 22"
        also: [{replace: "{type: Address}", with: "{type: Secure}"}, {replace: "type: Address,", with: "type: Secure,"}]
        outputs: {result: {host: left, port: 22}}
      - id: in-an-input
        replace: "{$get_property: [thing, peer]}"
        with: "{$get_input: origin}"
        also: [{replace: "  node_templates:", with: "  inputs: {origin: {type: Address, default: {host: right}}}\n  node_templates:"}]
        outputs: {result: {host: right, port: 80}}

  - id: tosca-2.0/complex/deep-defaults
    title: Defaults are filled in inside lists, maps and other complex values
    clauses: [tosca-2.0/9.2/value-defaults]
    after: [tosca-2.0/parameter/untyped]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Address:
          properties:
            host: {type: string}
            port: {type: integer, default: 80}
        Route:
          properties:
            via: {type: Address}
      node_types:
        Thing:
          properties:
            peers: {type: list, entry_schema: {type: Address}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {peers: [{host: left, port: 21}, {host: right}]}}
        outputs:
          result: {value: {$get_property: [thing, peers]}}
    outputs: {result: [{host: left, port: 21}, {host: right, port: 80}]}
    accepts:
      - id: map
        replace: "type: list"
        with: "type: map"
        also: [{replace: "[{host: left, port: 21}, {host: right}]", with: "{a: {host: left, port: 21}, b: {host: right}}"}]
        outputs: {result: {a: {host: left, port: 21}, b: {host: right, port: 80}}}
      - id: complex
        replace: "type: list, entry_schema: {type: Address}"
        with: "type: Route"
        also: [{replace: "[{host: left, port: 21}, {host: right}]", with: "{via: {host: right}}"}]
        outputs: {result: {via: {host: right, port: 80}}}
      - id: default-within-default
        replace: "entry_schema: {type: Address}"
        with: "entry_schema: {type: Route}"
        also: [{replace: "via: {type: Address}", with: "via: {type: Address, default: {host: hub}}"}, {replace: "{host: left, port: 21}, {host: right}", with: "{}"}]
        outputs: {result: [{via: {host: hub, port: 80}}]}

  - id: tosca-2.0/complex/recursive
    title: A complex type may hold values of itself
    clauses: [tosca-2.0/9.2/value-property-exists, tosca-2.0/9.2/value-required]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Link:
          properties:
            label: {type: string}
            next: {type: Link, required: false}
      node_types:
        Thing:
          properties:
            chain: {type: Link}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {chain: {label: a, next: {label: b, next: {label: c}}}}}
    rejects:
      - {id: missing, clauses: [tosca-2.0/9.2/value-required], replace: "{label: c}", with: "{}", why: the third link has no label}
      - {id: unknown, clauses: [tosca-2.0/9.2/value-property-exists], replace: "label: c", with: "label: c, last: true", why: Link has no last}
