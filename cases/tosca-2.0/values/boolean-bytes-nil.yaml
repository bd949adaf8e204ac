# 9.1.1.4 boolean, 9.1.1.5 bytes and 9.1.1.6 nil.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/property/value]
cases:
  - id: tosca-2.0/boolean/kind
    title: Only true and false are Booleans
    clauses: [tosca-2.0/9.1.1.4/kind]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            active: {type: boolean}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {active: true}}
    rejects:
      - {id: quoted, replace: "true", with: '"true"', why: a quoted true is a string}
      - {id: quoted-capital, replace: "true", with: '"True"', why: a quoted True is a string}
      - {id: quoted-yes, replace: "true", with: '"yes"', why: a quoted yes is a string}
      - {id: plain-yes, replace: "true", with: "yes", why: yes is a string in YAML 1.2}
      - {id: plain-off, replace: "true", with: "off", why: off is a string in YAML 1.2}
      - {id: one, replace: "true", with: "1", why: an integer is not converted}
      - {id: zero, replace: "true", with: "0", why: an integer is not converted}
      - {id: list, replace: "true", with: "[true]", why: a list is not a Boolean}
      - {id: "null", clauses: [tosca-2.0/9.1.1.6/exclusive], replace: "true", with: "null", why: a Boolean cannot be null}
    accepts:
      - {id: "false", replace: "true", with: "false"}
    observes:
      - {id: capital, clauses: [tosca-2.0/9.1.1.4/capitals], replace: "true", with: "True"}
      - {id: upper-case, clauses: [tosca-2.0/9.1.1.4/capitals], replace: "true", with: "FALSE"}

  - id: tosca-2.0/bytes/literal
    title: Bytes are written as Base64 text
    clauses: [tosca-2.0/9.1.1.5/base64, tosca-2.0/9.1.1.5/kind]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            data: {type: bytes}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {data: "dG9zY2E="}}
    rejects:
      - {id: plain-text, clauses: [tosca-2.0/9.1.1.5/base64], replace: "dG9zY2E=", with: "not base64!", why: "this is not Base64, even with its foreign characters ignored"}
      - {id: lone-character, clauses: [tosca-2.0/9.1.1.5/base64], replace: "dG9zY2E=", with: dG9zY, why: five characters encode no whole number of bytes}
      - {id: no-padding, clauses: [tosca-2.0/9.1.1.5/base64], replace: "dG9zY2E=", with: dG9zY2E, why: RFC 2045 always completes the last group}
      - {id: three-pads, clauses: [tosca-2.0/9.1.1.5/base64], replace: "dG9zY2E=", with: "dG9zY===", why: a group has at most two padding characters}
      - {id: integer, clauses: [tosca-2.0/9.1.1.5/kind], replace: '"dG9zY2E="', with: "1234", why: "unquoted digits are an integer, though they would be Base64"}
      - {id: boolean, clauses: [tosca-2.0/9.1.1.5/kind], replace: '"dG9zY2E="', with: "true", why: an unquoted true is a Boolean}
      - {id: list, clauses: [tosca-2.0/9.1.1.5/kind], replace: '"dG9zY2E="', with: "[116, 111]", why: a list of numbers is not a bytes literal}
      - {id: binary-tag, clauses: [tosca-2.0/9.1.1.5/binary-tag], replace: '"dG9zY2E="', with: '!!binary "dG9zY2E="', why: YAML's binary type is refused}
      - {id: binary-tag-of-base64, clauses: [tosca-2.0/9.1.1.5/binary-tag], replace: '"dG9zY2E="', with: '!!binary "UVVKRA=="', why: "the tag is refused, even if what it decodes to is Base64 too"}
      - {id: "null", clauses: [tosca-2.0/9.1.1.6/exclusive], replace: '"dG9zY2E="', with: "null", why: bytes cannot be null}
    observes:
      - {id: foreign-character, clauses: [tosca-2.0/9.1.1.5/foreign-characters], replace: "dG9zY2E=", with: "dG9z*Y2E="}
      - {id: url-alphabet, clauses: [tosca-2.0/9.1.1.5/foreign-characters], replace: "dG9zY2E=", with: "-_-_"}

  - id: tosca-2.0/bytes/content
    title: A bytes value keeps its bytes
    clauses: [tosca-2.0/9.1.1.5/base64]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            data: {type: bytes}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {data: "dG9zY2E="}}
        outputs:
          result: {type: bytes, value: {$get_property: [thing, data]}}
    outputs: {result: !bytes dG9zY2E=}
    accepts:
      - {id: empty, replace: "dG9zY2E=", with: "", outputs: {result: !bytes ""}}
      - {id: not-text, replace: "dG9zY2E=", with: "+/+/", outputs: {result: !bytes "+/+/"}}
      - {id: zero-bytes, replace: "dG9zY2E=", with: "AAEAAA==", outputs: {result: !bytes "AAEAAA=="}}
      - {id: lines, replace: "dG9zY2E=", with: 'dG9z\r\nY2E=', outputs: {result: !bytes "dG9zY2E="}}

  - id: tosca-2.0/nil/kind
    title: A nil property is assigned null
    clauses: [tosca-2.0/9.1.1.6/kind]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            label: {type: string}
            nothing: {type: nil, required: true}
      service_template:
        node_templates:
          thing:
            type: Thing
            properties:
              label: word
              nothing: null
    rejects:
      - {id: quoted, replace: "null", with: '"null"', why: a quoted null is a string}
      - {id: type-name, replace: "null", with: nil, why: nil is a string}
      - {id: empty-string, replace: "null", with: '""', why: an empty string is not null}
      - {id: zero, replace: "null", with: "0", why: zero is not null}
      - {id: "false", replace: "null", with: "false", why: false is not null}
      - {id: empty-map, replace: "null", with: "{}", why: an empty map is not null}
      - {id: unassigned, clauses: [tosca-2.0/9.5/required], replace: "\n        nothing: null", with: "", why: a required nil property still has to be assigned}
    accepts:
      - {id: optional-unassigned, clauses: [tosca-2.0/9.5/required], replace: "\n        nothing: null", with: "", also: [{replace: "required: true", with: "required: false"}]}
      - {id: default, replace: "\n        nothing: null", with: "", also: [{replace: "required: true", with: "default: null"}]}
      - {id: entries, replace: "type: nil,", with: "type: list, entry_schema: {type: nil},", also: [{replace: "null", with: "[null, null]"}]}
    observes:
      - {id: tilde, clauses: [tosca-2.0/9.1.1.6/spellings], replace: "null", with: "~"}
      - {id: upper-case, clauses: [tosca-2.0/9.1.1.6/spellings], replace: "null", with: "NULL"}
      - {id: empty, clauses: [tosca-2.0/9.1.1.6/spellings], replace: " null", with: ""}

  - id: tosca-2.0/nil/exclusive
    title: Null does not stand for a missing value
    clauses: [tosca-2.0/9.1.1.6/exclusive]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            note: {type: string, required: false}
            size: {type: integer, default: 3}
            tags: {type: list, entry_schema: {type: string}}
            costs: {type: map, entry_schema: {type: integer}}
      service_template:
        node_templates:
          thing:
            type: Thing
            properties: {note: word, size: 4, tags: [red, blue], costs: {low: 5}}
    rejects:
      - {id: optional, replace: word, with: "null", why: null is a value and not a string}
      - {id: with-default, replace: "size: 4", with: "size: null", why: null does not ask for the default}
      - {id: as-default, replace: "default: 3", with: "default: null", why: null is not an integer}
      - {id: list, replace: "[red, blue]", with: "null", why: null is not a list}
      - {id: list-entry, replace: blue, with: "null", why: null is not a string}
      - {id: map, replace: "{low: 5}", with: "null", why: null is not a map}
      - {id: map-entry, replace: "low: 5", with: "low: null", why: null is not an integer}
