# 9.6 attribute definitions and 9.7 attribute assignments.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/attribute/keynames
    title: An attribute definition has a type and known keynames
    clauses: [tosca-2.0/9.6/keynames, tosca-2.0/9.6/name, tosca-2.0/9.6/type-required, tosca-2.0/9.6/type, tosca-2.0/9.6/type-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          attributes:
            load: {type: integer, description: The load.}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/9.6/keynames], replace: description, with: summary, why: summary is not a keyname}
      - {id: required, clauses: [tosca-2.0/9.6/keynames], replace: "description: The load.", with: "required: false", why: an attribute has no required keyname, deliberate: true}
      - {id: value, clauses: [tosca-2.0/9.6/keynames], replace: "description: The load.", with: "value: 3", why: an attribute has no value keyname, deliberate: true}
      - {id: status, clauses: [tosca-2.0/9.6/keynames], replace: "description: The load.", with: "status: supported", why: an attribute has no status keyname in TOSCA 2.0}
      - {id: type-name-only, clauses: [tosca-2.0/9.6/keynames], replace: "{type: integer, description: The load.}", with: integer, why: an attribute has no short form}
      - {id: integer-name, clauses: [tosca-2.0/9.6/name], replace: "load:", with: "7:", why: the name is an integer}
      - {id: no-type, clauses: [tosca-2.0/9.6/type-required], replace: "type: integer, ", with: "", why: the attribute has no type}
      - {id: type-list, clauses: [tosca-2.0/9.6/type], replace: integer, with: "[integer]", why: type is a name}
      - {id: unknown-type, clauses: [tosca-2.0/9.6/type-exists], replace: integer, with: Load, why: there is no such type}
      - {id: node-type, clauses: [tosca-2.0/9.6/type-exists], replace: integer, with: Thing, why: Thing is not a data type}
    observes:
      - {id: list-without-schema, clauses: [tosca-2.0/9.6/entry_schema-required], replace: integer, with: list}
      - {id: literal-default, clauses: [tosca-2.0/9.6/default-source], replace: "description: The load.", with: "default: 3"}
      - id: default-from-property
        clauses: [tosca-2.0/9.6/default-source]
        replace: "description: The load.}"
        with: "default: {$get_property: [SELF, limit]}}\n    properties:\n      limit: {type: integer}"
      - {id: also-a-property, clauses: [tosca-2.0/9.6/same-name-as-property], replace: "    attributes:", with: "    properties: {load: {type: integer}}\n    attributes:"}

  - id: tosca-2.0/attribute/keys-and-entries
    title: Only a collection attribute has schemas
    clauses: [tosca-2.0/9.6/entry_schema-allowed, tosca-2.0/9.6/key_schema-allowed]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          attributes:
            loads: {type: map, key_schema: {type: string}, entry_schema: {type: integer}}
    rejects:
      - {id: keys-of-a-list, clauses: [tosca-2.0/9.6/key_schema-allowed], replace: "type: map", with: "type: list", why: a list has no keys}
      - {id: entries-of-a-string, clauses: [tosca-2.0/9.6/entry_schema-allowed], replace: "map, key_schema: {type: string}", with: string, why: a string has no entries}
      - {id: integer-keys, clauses: [tosca-2.0/9.3/key-type], replace: "{type: string}", with: "{type: integer}", why: keys are strings}

  - id: tosca-2.0/attribute/default-type
    title: The default of an attribute has its type
    clauses: [tosca-2.0/9.6/default]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          attributes:
            load: {type: integer}
            peak: {type: integer, default: {$get_attribute: [SELF, load]}}
    rejects:
      - {id: word, replace: "{$get_attribute: [SELF, load]}", with: high, why: the default is a string}
      - {id: list, replace: "{$get_attribute: [SELF, load]}", with: "[3]", why: the default is a list}

  - id: tosca-2.0/attribute/default
    title: An attribute takes its nearest default unless it is assigned
    clauses: [tosca-2.0/9.6/default-used]
    values_after: [tosca-2.0/attribute/assigned/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base:
          attributes:
            low: {type: integer}
            high: {type: integer}
            load: {type: integer, default: {$get_attribute: [SELF, low]}}
        Thing:
          derived_from: Base
          attributes:
            load: {type: integer, default: {$get_attribute: [SELF, high]}}
      service_template:
        node_templates:
          thing: {type: Base, attributes: {low: 3, high: 9}}
        outputs:
          result: {type: integer, value: {$get_attribute: [thing, load]}}
    outputs: {result: 3}
    accepts:
      - {id: refined, clauses: [tosca-2.0/9.6/default-refined], replace: "type: Base", with: "type: Thing", outputs: {result: 9}}
      - {id: kept-by-refinement, replace: "type: Base", with: "type: Thing", also: [{replace: "default: {$get_attribute: [SELF, high]}", with: "description: The load."}], outputs: {result: 3}}
      - {id: assigned, clauses: [tosca-2.0/9.7/assigned-value], replace: "high: 9", with: "high: 9, load: 0", outputs: {result: 0}}

  - id: tosca-2.0/attribute/refined
    title: A refinement only narrows the type of an attribute
    clauses: [tosca-2.0/9.6/type-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Count: {derived_from: integer}
        Load: {derived_from: Count}
      node_types:
        Base:
          attributes: {load: {type: Count}}
        Middle: {derived_from: Base}
        Thing:
          derived_from: Middle
          attributes: {load: {type: Load}}
    rejects:
      - {id: unrelated, replace: "{type: Load}", with: "{type: string}", why: string does not derive from Count}
      - {id: wider, replace: "{type: Load}", with: "{type: integer}", why: integer is the parent of Count}
    accepts:
      - {id: same, replace: "{type: Load}", with: "{type: Count}"}
      - {id: type-omitted, clauses: [tosca-2.0/9.6/type-required], replace: "{type: Load}", with: "{description: The load.}"}

  - id: tosca-2.0/attribute/owners
    title: Capability and relationship types refine attributes by the same rule
    clauses: [tosca-2.0/9.6/type-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Load: {derived_from: integer}
      capability_types:
        Slot: {attributes: {a: {type: integer}}}
        Socket: {derived_from: Slot, attributes: {a: {type: Load}}}
      relationship_types:
        Link: {attributes: {b: {type: integer}}}
        Cable: {derived_from: Link, attributes: {b: {type: Load}}}
    rejects:
      - {id: capability-type, replace: "a: {type: Load", with: "a: {type: string", why: string does not derive from integer}
      - {id: relationship-type, replace: "b: {type: Load", with: "b: {type: string", why: string does not derive from integer}

  - id: tosca-2.0/attribute/group-type
    title: A group type refines attributes by the same rule
    clauses: [tosca-2.0/9.6/type-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Load: {derived_from: integer}
      group_types:
        Team: {attributes: {load: {type: integer}}}
        Squad: {derived_from: Team, attributes: {load: {type: Load}}}
    rejects:
      - {id: unrelated, replace: "type: Load", with: "type: string", why: string does not derive from integer}

  - id: tosca-2.0/attribute/reflected
    title: Every property is also an attribute
    clauses: [tosca-2.0/9.6/reflected]
    after: [tosca-2.0/attribute/assigned]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base:
          properties:
            port: {type: integer, default: 21}
        Thing: {derived_from: Base}
      service_template:
        node_templates:
          thing: {type: Base, properties: {port: 80}}
        outputs:
          result: {type: integer, value: {$get_attribute: [thing, port]}}
    outputs: {result: 80}
    accepts:
      - {id: default, replace: ", properties: {port: 80}", with: "", outputs: {result: 21}}
      - {id: inherited, replace: "type: Base", with: "type: Thing", outputs: {result: 80}}
      - {id: expression, replace: "80", with: "{$sum: [400, 43]}", after: [tosca-2.0/functions/sum], outputs: {result: 443}}

  - id: tosca-2.0/attribute/assignment
    title: An assigned attribute is defined and has its type
    clauses: [tosca-2.0/9.7/attribute-exists, tosca-2.0/9.7/value-type]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base:
          attributes: {load: {type: integer}}
        Thing:
          derived_from: Base
          properties: {note: {type: string, required: false}}
          attributes: {seen: {type: string}}
      service_template:
        node_templates:
          thing: {type: Thing, attributes: {load: 3}}
    rejects:
      - {id: unknown, clauses: [tosca-2.0/9.7/attribute-exists], replace: "load: 3", with: "speed: 3", why: Thing has no speed}
      - {id: attribute-of-child, clauses: [tosca-2.0/9.7/attribute-exists], replace: "Thing, attributes: {load: 3}", with: "Base, attributes: {seen: today}", why: only Thing has seen}
      - {id: former-built-in, clauses: [tosca-2.0/9.7/attribute-exists], replace: "load: 3", with: "state: started", why: TOSCA 2.0 gives a node no attributes of its own}
      - {id: word, clauses: [tosca-2.0/9.7/value-type], replace: "3", with: high, why: load is an integer}
      - {id: integer-for-string, clauses: [tosca-2.0/9.7/value-type], replace: "load: 3", with: "seen: 3", why: seen is a string}
      - {id: long-form, clauses: [tosca-2.0/9.7/value-type], replace: "3", with: "{description: The load., value: 3}", why: an attribute assignment has no keynames, deliberate: true}
      - {id: "null", clauses: [tosca-2.0/9.1.1.6/exclusive], replace: "3", with: "null", why: null is not an integer}

  - id: tosca-2.0/attribute/reflected-assignment
    title: The attribute of a property may be assigned
    clauses: [tosca-2.0/9.7/attribute-exists, tosca-2.0/9.7/value-type]
    base: tosca-2.0/attribute/assignment
    replace: "load: 3"
    with: "note: spare"
    rejects:
      - {id: wrong-type, clauses: [tosca-2.0/9.7/value-type], replace: spare, with: "[spare]", why: the attribute has the property's type}

  - id: tosca-2.0/attribute/capability-assignment
    title: The same rules hold for the attributes of a capability
    clauses: [tosca-2.0/9.7/attribute-exists, tosca-2.0/9.7/value-type]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Slot: {attributes: {load: {type: integer}}}
      node_types:
        Thing: {capabilities: {slot: {type: Slot}}}
      service_template:
        node_templates:
          thing: {type: Thing, capabilities: {slot: {attributes: {load: 3}}}}
    rejects:
      - {id: unknown, clauses: [tosca-2.0/9.7/attribute-exists], replace: "load: 3", with: "speed: 3", why: Slot has no speed}
      - {id: word, clauses: [tosca-2.0/9.7/value-type], replace: "3", with: high, why: load is an integer}

  - id: tosca-2.0/attribute/assigned
    title: An attribute has the value that it is assigned
    clauses: [tosca-2.0/9.7/assigned-value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          attributes: {load: {type: integer}}
      service_template:
        node_templates:
          other: {type: Thing, attributes: {load: 9}}
          thing: {type: Thing, attributes: {load: 3}}
        outputs:
          result: {type: integer, value: {$get_attribute: [thing, load]}}
    outputs: {result: 3}
    accepts:
      - {id: expression, replace: "load: 3", with: "load: {$sum: [3, 4]}", after: [tosca-2.0/functions/sum], outputs: {result: 7}}

  - id: tosca-2.0/attribute/expression
    title: A function's result has the attribute's type
    clauses: [tosca-2.0/9.7/expression-type]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          attributes: {load: {type: integer}}
      service_template:
        inputs:
          number: {type: integer, default: 3}
          word: {type: string, default: high}
        node_templates:
          thing: {type: Thing, attributes: {load: {$get_input: number}}}
    rejects:
      - {id: string, replace: "input: number", with: "input: word", why: the input is a string}
