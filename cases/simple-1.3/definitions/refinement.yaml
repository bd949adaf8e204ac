# Inheriting and refining properties (3.6.10.6, 3.5.1).
spec: simple-1.3
cases:
  - id: simple-1.3/refine/default
    title: A refinement changes a default
    clauses: [simple-1.3/3.6.10.6/default-changed]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Base:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: integer, default: 1}
        Thing:
          derived_from: Base
          properties:
            item: {type: integer, default: 2}
        Leaf:
          derived_from: Thing
      topology_template:
        node_templates:
          thing: {type: Thing}
          base: {type: Base}
          leaf: {type: Leaf}
        outputs:
          of_thing: {value: {get_property: [thing, item]}}
          of_base: {value: {get_property: [base, item]}}
          of_leaf: {value: {get_property: [leaf, item]}}
    outputs: {of_thing: 2, of_base: 1, of_leaf: 2}
    rejects:
      - {id: other-type, clauses: [simple-1.3/3.6.10.6/type-derived], replace: "integer, default: 2",
         with: "string, default: two", why: string does not derive from integer}
    accepts:
      - {id: to-zero, replace: "default: 2", with: "default: 0", outputs: {of_thing: 0, of_base: 1, of_leaf: 0}}
      - {id: added, clauses: [simple-1.3/3.6.10.6/default-added], replace: ", default: 1", with: " ",
         also: [{replace: "{type: Base}", with: "{type: Base, properties: {item: 5}}"}], outputs: {of_thing: 2, of_base: 5}}
      - {id: kept, clauses: [simple-1.3/3.6.10.6/default-kept], replace: ", default: 2", with: ", required: true",
         outputs: {of_thing: 1, of_leaf: 1}}

  - id: simple-1.3/refine/without-type
    title: A refinement can leave out the type
    clauses: [simple-1.3/3.6.10.6/type-kept]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Base:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: integer}
        Thing:
          derived_from: Base
          properties:
            item: {default: 2}
      topology_template:
        node_templates:
          thing: {type: Thing}
        outputs:
          result: {value: {get_property: [thing, item]}}
    outputs: {result: 2}
    rejects:
      - {id: default, replace: "default: 2", with: "default: two", why: the default is not an integer}
      - {id: assigned, replace: "{type: Thing}", with: "{type: Thing, properties: {item: two}}", why: the value is not an integer}
    accepts:
      - {id: two-levels, replace: "{type: Thing}", with: "{type: Leaf}",
         also: [{replace: "topology_template:", with: "  Leaf:\n    derived_from: Thing\n    properties:\n      item: {default: 3}\ntopology_template:"}],
         outputs: {result: 3}}
      - {id: entry-schema, replace: "type: integer", with: "type: list, entry_schema: {type: integer}",
         also: [{replace: "default: 2", with: "default: [2]"}], outputs: {result: [2]}}

  - id: simple-1.3/refine/derived-type
    title: A refinement can narrow the type
    clauses: [simple-1.3/3.6.10.6/type-derived]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      data_types:
        Shape:
          derived_from: tosca.datatypes.Root
          properties:
            name: {type: string}
        Circle:
          derived_from: Shape
          properties:
            radius: {type: integer, required: false}
        Label:
          derived_from: tosca.datatypes.Root
          properties:
            name: {type: string}
      node_types:
        Base:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: Shape}
        Thing:
          derived_from: Base
          properties:
            item: {type: Circle}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: {name: a}}}
    rejects:
      - {id: unrelated, replace: "type: Circle", with: "type: Label", why: Label does not derive from Shape}
      - {id: widened, replace: "type: Circle", with: "type: Shape",
         also: [{replace: "type: Shape}\n  Thing", with: "type: Circle}\n  Thing"}], why: Shape is the parent of Circle}
    accepts:
      - {id: new-field, replace: "name: a", with: "name: a, radius: 2"}

  - id: simple-1.3/refine/constraints
    title: The constraints of parent and child both hold
    clauses: [simple-1.3/3.6.10.6/constraints-added]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Base:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: integer, constraints: [{greater_than: 2}]}
        Thing:
          derived_from: Base
          properties:
            item: {type: integer, constraints: [{less_than: 8}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 5}}
    rejects:
      - {id: own, replace: "item: 5", with: "item: 8", why: the added constraint fails}
      - {id: inherited, replace: "item: 5", with: "item: 2", why: the inherited constraint fails}
      - {id: inherited-alone, replace: "item: 5", with: "item: 2",
         also: [{replace: "constraints: [{less_than: 8}]", with: "required: true"}],
         deliberate: true, after: [simple-1.3/property/required], why: the inherited constraint fails}
      - {id: loosened, replace: "item: 5", with: "item: 1", also: [{replace: "less_than: 8", with: "greater_than: 0"}],
         why: the inherited constraint still holds}
    accepts:
      - {id: parent-unchanged, replace: "type: Thing, properties: {item: 5}", with: "type: Base, properties: {item: 9}"}

  - id: simple-1.3/refine/required
    title: A refinement can require a property
    clauses: [simple-1.3/3.6.10.6/made-required]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Base:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: integer, required: false}
        Thing:
          derived_from: Base
          properties:
            item: {required: true, type: integer}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 5}}
    rejects:
      - {id: missing, replace: ", properties: {item: 5}", with: "", why: the property is now required}
      - {id: loosened, clauses: [simple-1.3/3.6.10.6/not-made-optional], replace: "required: true", with: "required: false",
         also: [{replace: "integer, required: false", with: "integer, required: true"}],
         why: a required property is made optional}
    accepts:
      - {id: parent-unchanged, replace: "type: Thing, properties: {item: 5}", with: "type: Base"}

  - id: simple-1.3/refine/fixed
    title: A refinement can fix the value
    clauses: [simple-1.3/3.6.10.6/fixed-value]
    decided_by: "3.6.10.6"
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Base:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: integer, default: 1}
        Thing:
          derived_from: Base
          properties:
            item: {type: integer, value: 2}
        Leaf: {derived_from: Thing}
      topology_template:
        node_templates:
          thing: {type: Leaf}
        outputs:
          result: {value: {get_property: [thing, item]}}
    outputs: {result: 2}
    rejects:
      - {id: wrong-type, clauses: [simple-1.3/3.6.10.6/fixed-type], replace: "value: 2", with: "value: two",
         why: the fixed value is not an integer, decided_by: "3.6.10.6"}
      - {id: assigned, clauses: [simple-1.3/3.6.10.6/fixed-final], replace: "{type: Leaf}",
         with: "{type: Leaf, properties: {item: 3}}", why: the template changes a fixed value, decided_by: "3.6.10.6"}
      - {id: refined, clauses: [simple-1.3/3.6.10.6/fixed-final], replace: "{derived_from: Thing}",
         with: "{derived_from: Thing, properties: {item: {type: integer, value: 3}}}", why: a refinement changes a fixed value,
         decided_by: "3.6.10.6"}
    accepts:
      - {id: short, replace: "{type: integer, value: 2}", with: "2", outputs: {result: 2}, decided_by: "3.6.10.6"}
