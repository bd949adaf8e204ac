# Attribute definitions (3.6.12) and assignments (3.6.13).
spec: simple-1.3
cases:
  - id: simple-1.3/attribute/definition
    title: An attribute definition has a type
    clauses: [simple-1.3/3.6.12/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          attributes:
            seen: {type: integer, description: A count., status: supported}
      topology_template:
        node_templates:
          thing: {type: Thing}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of an attribute definition}
      - {id: required, replace: "status: supported", with: "required: false",
         deliberate: true, after: [simple-1.3/property/required], why: required is a keyname of properties only}
      - {id: constraints, replace: "status: supported", with: "constraints: [{less_than: 10}]",
         deliberate: true, after: [simple-1.3/constraint/less-than], why: constraints is a keyname of properties only}
      - {id: list, replace: "{type: integer, description: A count., status: supported}", with: "[integer]",
         why: the definition is a list}
      - {id: no-type, clauses: [simple-1.3/3.6.12/type-required], replace: "type: integer, ", with: "",
         why: the attribute has no type}
      - {id: unknown-type, clauses: [simple-1.3/3.6.12/type-exists], replace: "integer", with: "Absent",
         why: the type is not defined}
      - {id: status, clauses: [simple-1.3/3.6.12/status], replace: "supported", with: "obsolete", why: obsolete is not a status}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "A count.", with: "[A count.]",
         why: the description is a list}
      - {id: default, clauses: [simple-1.3/3.6.12/default-type], replace: "status: supported", with: "default: many",
         deliberate: true, after: [simple-1.3/property/default], why: the default is not an integer}
    accepts:
      - {id: deprecated, clauses: [simple-1.3/3.6.12/status], replace: "supported", with: "deprecated"}
      - {id: data-type, clauses: [simple-1.3/3.6.12/type-exists], replace: "integer", with: "tosca.datatypes.Credential"}
      - {id: map, clauses: [simple-1.3/3.6.12/schemas], replace: "integer",
         with: "map, key_schema: {type: string}, entry_schema: {type: integer}"}
    observes:
      - {id: literal-default, clauses: [simple-1.3/3.6.12/literal-default], replace: "status: supported", with: "default: 3"}

  - id: simple-1.3/attribute/assignment
    title: A template assigns a defined attribute
    clauses: [simple-1.3/3.6.13/defined, simple-1.3/3.6.13/type]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            size: {type: integer, required: false}
          attributes:
            seen: {type: integer}
            tags: {type: list, entry_schema: {type: string}}
      topology_template:
        node_templates:
          thing: {type: Thing, attributes: {seen: 3}}
    rejects:
      - {id: undefined, clauses: [simple-1.3/3.6.13/defined], replace: "seen: 3", with: "colour: 3",
         why: Thing has no such attribute}
      - {id: wrong-type, clauses: [simple-1.3/3.6.13/type], replace: "seen: 3", with: "seen: many",
         why: the value is not an integer}
      - {id: entry, clauses: [simple-1.3/3.6.12/schemas], replace: "seen: 3", with: "tags: [[a]]", why: an entry is not a string}
      - {id: list, clauses: [simple-1.3/3.8.3/attributes], replace: "{seen: 3}", with: "[seen]", why: the assignments are a list}
      - {id: reflected-type, clauses: [simple-1.3/3.6.13/reflected], replace: "seen: 3", with: "size: many",
         after: [simple-1.3/attribute/assignment/reflected], why: the value of the property is not an integer, decided_by: "3.6.13"}
    accepts:
      - {id: entries, clauses: [simple-1.3/3.6.12/schemas], replace: "seen: 3", with: "tags: [a, b]"}
      - {id: reflected, clauses: [simple-1.3/3.6.13/reflected], replace: "seen: 3", with: "size: 3"}
    observes:
      - {id: extended, clauses: [simple-1.3/3.6.13/extended], replace: "seen: 3", with: "seen: {description: A count., value: 3}"}
