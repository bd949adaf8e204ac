# 9.1.3.1 list and 9.1.3.2 map.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/property/value]
cases:
  - id: tosca-2.0/list/entry-type
    title: The entries of a list have one type
    clauses: [tosca-2.0/9.1.3.1/entry-type]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            ports: {type: list, entry_schema: {type: integer}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {ports: [21, 53, 80]}}
    rejects:
      - {id: first, replace: "21", with: ftp, why: the first entry is a string}
      - {id: last, replace: "80", with: '"80"', why: the last entry is a string}
      - {id: float, replace: "53", with: "5.3", why: an entry is a float}
      - {id: nested, replace: "53", with: "[53]", why: an entry is a list}
      - {id: all, replace: "{type: integer}", with: "{type: string}", why: the entries agree with each other but not with the schema}
      - {id: single-value, clauses: [tosca-2.0/9.1.3.1/kind], replace: "[21, 53, 80]", with: "21", why: a lone value is not a list}
      - {id: quoted-list, clauses: [tosca-2.0/9.1.3.1/kind], replace: "[21, 53, 80]", with: '"[21, 53]"', why: a string is not a list}
      - {id: map, clauses: [tosca-2.0/9.1.3.1/kind], replace: "[21, 53, 80]", with: "{ftp: 21}", why: a map is not a list}
      - {id: empty-map, clauses: [tosca-2.0/9.1.3.1/kind], replace: "[21, 53, 80]", with: "{}", why: an empty map is not a list}

  - id: tosca-2.0/list/entries
    title: A list keeps its order and its repeats
    clauses: [tosca-2.0/9.1.3.1/entries]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            ports: {type: list, entry_schema: {type: integer}}
      service_template:
        node_templates:
          thing:
            type: Thing
            properties:
              ports: [80, 21, 80, 53]
        outputs:
          result: {type: list, entry_schema: {type: integer}, value: {$get_property: [thing, ports]}}
    outputs: {result: [80, 21, 80, 53]}
    accepts:
      - {id: block, replace: " [80, 21, 80, 53]", with: "\n        - 80\n        - 21", outputs: {result: [80, 21]}}
      - {id: single, replace: "[80, 21, 80, 53]", with: "[0x50]", outputs: {result: [80]}}
      - {id: empty, replace: "[80, 21, 80, 53]", with: "[]", outputs: {result: []}}

  - id: tosca-2.0/map/entry-type
    title: The entries of a map have one type, and its keys are strings
    clauses: [tosca-2.0/9.1.3.2/entry-type, tosca-2.0/9.1.3.2/key-string]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            ports: {type: map, entry_schema: {type: integer}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {ports: {ftp: 21, web: 80}}}
    rejects:
      - {id: first, clauses: [tosca-2.0/9.1.3.2/entry-type], replace: "21", with: closed, why: the first entry is a string}
      - {id: last, clauses: [tosca-2.0/9.1.3.2/entry-type], replace: "80", with: "true", why: the last entry is a Boolean}
      - {id: nested, clauses: [tosca-2.0/9.1.3.2/entry-type], replace: "80", with: "{plain: 80}", why: an entry is a map}
      - {id: all, clauses: [tosca-2.0/9.1.3.2/entry-type], replace: "{type: integer}", with: "{type: string}", why: the entries agree with each other but not with the schema}
      - {id: integer-key, clauses: [tosca-2.0/9.1.3.2/key-string], replace: web, with: "8", why: a key is an integer}
      - {id: float-key, clauses: [tosca-2.0/9.1.3.2/key-string], replace: web, with: "1.5", why: a key is a float}
      - {id: boolean-key, clauses: [tosca-2.0/9.1.3.2/key-string], replace: web, with: "true", why: a key is a Boolean}
      - {id: list-key, clauses: [tosca-2.0/9.1.3.2/key-string], replace: web, with: "[web]", why: a key is a list}
      - {id: single-value, clauses: [tosca-2.0/9.1.3.2/kind], replace: "{ftp: 21, web: 80}", with: "21", why: a lone value is not a map}
      - {id: pairs, clauses: [tosca-2.0/9.1.3.2/kind], replace: "{ftp: 21, web: 80}", with: "[{ftp: 21}, {web: 80}]", why: a list of pairs is not a map}
      - {id: empty-list, clauses: [tosca-2.0/9.1.3.2/kind], replace: "{ftp: 21, web: 80}", with: "[]", why: an empty list is not a map}

  - id: tosca-2.0/map/entries
    title: A map keeps each entry under its key
    clauses: [tosca-2.0/9.1.3.2/entries]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            ports: {type: map, entry_schema: {type: integer}}
      service_template:
        node_templates:
          thing:
            type: Thing
            properties:
              ports: {web: 80, ftp: 21}
        outputs:
          result: {type: map, entry_schema: {type: integer}, value: {$get_property: [thing, ports]}}
    outputs: {result: {ftp: 21, web: 80}}
    accepts:
      - {id: block, replace: " {web: 80, ftp: 21}", with: "\n          web: 80\n          dns: 53", outputs: {result: {web: 80, dns: 53}}}
      - {id: empty, replace: "{web: 80, ftp: 21}", with: "{}", outputs: {result: {}}}
      - {id: single, replace: ", ftp: 21", with: "", outputs: {result: {web: 80}}}
      - {id: quoted-number-key, replace: ftp, with: '"21"', outputs: {result: {web: 80, "21": 21}}}
      - {id: keys-differ-in-case, replace: ftp, with: Web, outputs: {result: {web: 80, Web: 21}}}
      - {id: keynames-as-keys, replace: "web: 80, ftp", with: "value: 80, description", outputs: {result: {value: 80, description: 21}}}
      - {id: former-function-as-key, replace: "web: 80, ftp", with: get_input, outputs: {result: {get_input: 21}}}

  - id: tosca-2.0/list/special-entries
    title: Entries of the special types are checked like any other value
    clauses: [tosca-2.0/9.1.3.1/entry-type, tosca-2.0/9.1.3.2/entry-type]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            runs: {type: list, entry_schema: {type: timestamp}}
            tools: {type: map, entry_schema: {type: version}}
      service_template:
        node_templates:
          thing:
            type: Thing
            properties:
              runs: ["2020-01-10T08:00:00Z", "2020-06-30T08:00:00Z"]
              tools: {make: "4.3", cc: "12.2"}
    rejects:
      - {id: bad-date, clauses: [tosca-2.0/9.1.2.1/date-range], replace: "06-30", with: "06-31", why: June has 30 days}
      - {id: bad-version, clauses: [tosca-2.0/9.1.2.3/format], replace: "12.2", with: "12", why: the minor version is missing}
      - {id: float-version, clauses: [tosca-2.0/9.1.3.2/entry-type], replace: '"12.2"', with: "12.2", why: an unquoted 12.2 is a float}
