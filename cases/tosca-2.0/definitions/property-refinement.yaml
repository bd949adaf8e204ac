# 9.4 property definitions: refinement in a derived type.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/property/value]
cases:
  - id: tosca-2.0/property-refinement/type
    title: A refinement only narrows the type
    clauses: [tosca-2.0/9.4/type-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Count: {derived_from: integer}
        Port: {derived_from: Count}
        Size: {derived_from: integer}
      node_types:
        Base:
          properties: {port: {type: Count}}
        Middle:
          derived_from: Base
          properties: {port: {type: Count, description: A port.}}
        Thing:
          derived_from: Middle
          properties: {port: {type: Port}}
    rejects:
      - {id: unrelated, replace: "{type: Port}", with: "{type: string}", why: string does not derive from Count}
      - {id: wider, replace: "{type: Port}", with: "{type: integer}", why: integer is the parent of Count}
      - {id: sibling, replace: "{type: Port}", with: "{type: Size}", why: Size does not derive from Count}
      - {id: past-a-silent-parent, replace: "{type: Port}", with: "{type: Size}", also: [{replace: "\n    properties: {port: {type: Count, description: A port.}}", with: ""}], why: the grandparent's type is Count}
      - {id: back-to-the-original, replace: "{type: Port}", with: "{type: Count}", also: [{replace: "type: Count, ", with: "type: Port, "}], why: the parent has narrowed the type to Port}
      - {id: integer-to-float, replace: "{type: Count}", with: "{type: integer}", also: [{replace: "type: Count, ", with: "type: integer, "}, {replace: "{type: Port}", with: "{type: float}"}], why: float does not derive from integer}
    accepts:
      - {id: each-step, replace: "{type: Count}", with: "{type: integer}"}
      - {id: two-steps-at-once, replace: "{type: Count}", with: "{type: integer}", also: [{replace: "type: Count, ", with: "type: integer, "}]}
      - {id: type-omitted, clauses: [tosca-2.0/9.4/type-required], replace: "type: Count, ", with: ""}

  - id: tosca-2.0/property-refinement/complex-type
    title: Complex types are related by derivation, not by shape
    clauses: [tosca-2.0/9.4/type-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Point: {properties: {east: {type: integer}}}
        Twin: {properties: {east: {type: integer}}}
        Place: {derived_from: Point, properties: {name: {type: string}}}
      node_types:
        Base:
          properties: {home: {type: Point}}
        Thing:
          derived_from: Base
          properties: {home: {type: Place}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {home: {east: 3, name: Upper}}}
    rejects:
      - {id: same-shape, replace: "{type: Place}", with: "{type: Twin}", also: [{replace: ", name: Upper", with: ""}], why: Twin does not derive from Point}
      - {id: value-of-parent-type, clauses: [tosca-2.0/9.2/value-required], replace: ", name: Upper", with: "", why: the refined type requires a name}

  - id: tosca-2.0/property-refinement/owners
    title: Every kind of type refines properties by the same rule
    clauses: [tosca-2.0/9.4/type-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Port: {derived_from: integer}
        Record: {properties: {a: {type: integer}}}
        Entry: {derived_from: Record, properties: {a: {type: Port}}}
      artifact_types:
        File: {properties: {b: {type: integer}}}
        Image: {derived_from: File, properties: {b: {type: Port}}}
      capability_types:
        Slot: {properties: {c: {type: integer}}}
        Socket: {derived_from: Slot, properties: {c: {type: Port}}}
      relationship_types:
        Link: {properties: {d: {type: integer}}}
        Cable: {derived_from: Link, properties: {d: {type: Port}}}
      group_types:
        Team: {properties: {e: {type: integer}}}
        Squad: {derived_from: Team, properties: {e: {type: Port}}}
      policy_types:
        Rule: {properties: {f: {type: integer}}}
        Limit: {derived_from: Rule, properties: {f: {type: Port}}}
    rejects:
      - {id: data-type, replace: "a: {type: Port", with: "a: {type: string", why: string does not derive from integer}
      - {id: artifact-type, replace: "b: {type: Port", with: "b: {type: string", why: string does not derive from integer}
      - {id: capability-type, replace: "c: {type: Port", with: "c: {type: string", why: string does not derive from integer}
      - {id: relationship-type, replace: "d: {type: Port", with: "d: {type: string", why: string does not derive from integer}
      - {id: group-type, replace: "e: {type: Port", with: "e: {type: string", why: string does not derive from integer}
      - {id: policy-type, replace: "f: {type: Port", with: "f: {type: string", why: string does not derive from integer}

  - id: tosca-2.0/property-refinement/required
    title: A required property cannot become optional
    clauses: [tosca-2.0/9.4/required-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base:
          properties:
            port: {required: false, type: integer}
        Middle: {derived_from: Base}
        Thing:
          derived_from: Middle
          properties:
            port: {type: integer, required: true}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {port: 80}}
    rejects:
      - {id: relaxed, replace: "{required: false,", with: "{required: true,", also: [{replace: "required: true}", with: "required: false}"}], why: the property is required in Base}
      - {id: relaxed-from-implied, replace: "required: false, ", with: "", also: [{replace: "required: true", with: "required: false"}], why: the property is required by default in Base}
      - id: relaxed-again
        replace: "required: true"
        with: "required: false"
        also: [{replace: "{derived_from: Base}", with: "{derived_from: Base, properties: {port: {type: integer, required: true}}}"}]
        why: Middle has made the property required
      - {id: unassigned, clauses: [tosca-2.0/9.5/required], replace: ", properties: {port: 80}", with: "", why: the refinement makes the property required}
    accepts:
      - {id: stays-optional, replace: "required: true", with: "required: false", also: [{replace: ", properties: {port: 80}", with: ""}]}
      - {id: optional-in-parent, replace: "type: Thing, properties: {port: 80}", with: "type: Middle"}
    observes:
      - {id: omitted, clauses: [tosca-2.0/9.4/required-omitted], replace: "required: true", with: "description: A port.", also: [{replace: ", properties: {port: 80}", with: ""}]}

  - id: tosca-2.0/property-refinement/default
    title: The nearest default wins
    clauses: [tosca-2.0/9.4/default-refined]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base:
          properties: {port: {type: integer, default: 21}}
        Middle:
          derived_from: Base
          properties: {port: {type: integer, default: 53}}
        Thing:
          derived_from: Middle
          properties: {port: {type: integer, default: 80}}
      service_template:
        node_templates:
          thing: {type: Thing}
        outputs:
          result: {type: integer, value: {$get_property: [thing, port]}}
    outputs: {result: 80}
    accepts:
      - {id: middle, replace: "{type: Thing}", with: "{type: Middle}", outputs: {result: 53}}
      - {id: silent-child, replace: "\n    properties: {port: {type: integer, default: 80}}", with: "", outputs: {result: 53}}
      - {id: zero, replace: "80", with: "0", outputs: {result: 0}}
      - {id: once-optional, replace: "default: 21", with: "required: false", also: [{replace: "default: 53", with: "required: true, default: 53"}, {replace: "default: 80", with: "required: true, default: 80"}], outputs: {result: 80}}
      - {id: type-omitted, clauses: [tosca-2.0/9.4/inherited], replace: "type: integer, default: 80", with: "default: 80", outputs: {result: 80}}
      - {id: default-omitted, clauses: [tosca-2.0/9.4/inherited], replace: "default: 80", with: "description: A port.", outputs: {result: 53}}
      - {id: default-omitted-twice, clauses: [tosca-2.0/9.4/inherited], replace: "default: 80", with: "description: A port.", also: [{replace: "default: 53", with: "required: true"}], outputs: {result: 21}}
      - {id: fixed, clauses: [tosca-2.0/9.4/value-used], replace: "default: 80", with: "value: 443", outputs: {result: 443}}
      - {id: fixed-by-parent, clauses: [tosca-2.0/9.4/value-used], replace: "default: 53", with: "value: 443", also: [{replace: "\n    properties: {port: {type: integer, default: 80}}", with: ""}], outputs: {result: 443}}
      - {id: short-form, clauses: [tosca-2.0/9.4/short-form], replace: "{type: integer, default: 80}", with: "443", outputs: {result: 443}}
      - {id: short-form-expression, clauses: [tosca-2.0/9.4/short-form], replace: "{type: integer, default: 80}", with: "{$sum: [400, 43]}", after: [tosca-2.0/functions/sum], outputs: {result: 443}}

  - id: tosca-2.0/property-refinement/collection
    title: A refined default replaces a collection whole
    clauses: [tosca-2.0/9.4/default-refined]
    after: [tosca-2.0/parameter/untyped]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base:
          properties:
            ports: {type: map, entry_schema: {type: integer}, default: {ftp: 21}}
        Thing:
          derived_from: Base
          properties:
            ports: {type: map, default: {web: 80}, entry_schema: {type: integer}}
      service_template:
        node_templates:
          thing: {type: Thing}
        outputs:
          result: {value: {$get_property: [thing, ports]}}
    outputs: {result: {web: 80}}
    accepts:
      - {id: empty, replace: "{web: 80}", with: "{}", outputs: {result: {}}}
      - id: short-form-list
        clauses: [tosca-2.0/9.4/short-form]
        replace: "{type: map, default: {web: 80}, entry_schema: {type: integer}}"
        with: "[80, 443]"
        also: [{replace: "type: map", with: "type: list"}, {replace: "{ftp: 21}", with: "[21]"}]
        outputs: {result: [80, 443]}
    observes:
      - {id: short-form-map, clauses: [tosca-2.0/9.4/short-form-map], replace: "{type: map, default: {web: 80}, entry_schema: {type: integer}}", with: "{web: 80}", record: [result]}
      - {id: short-form-keyname, clauses: [tosca-2.0/9.4/short-form-map], replace: "{type: map, default: {web: 80}, entry_schema: {type: integer}}", with: "{default: 80}", record: [result]}

  - id: tosca-2.0/property-refinement/inherited-type
    title: A refinement without a type is checked against the inherited one
    clauses: [tosca-2.0/9.4/default]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base:
          properties: {port: {type: integer}}
        Thing:
          derived_from: Base
          properties: {port: {default: 80}}
    rejects:
      - {id: wrong-default, replace: "80", with: http, why: the inherited type is integer}
      - {id: new-name, clauses: [tosca-2.0/9.4/type-required], replace: "{port: {default", with: "{door: {default", why: door is a new property and needs a type}

  - id: tosca-2.0/property-refinement/short-form
    title: The short form fixes an inherited property
    clauses: [tosca-2.0/9.4/short-form-refines, tosca-2.0/9.4/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base:
          properties: {port: {type: integer}}
        Thing:
          derived_from: Base
          properties: {port: 80}
        Leaf: {derived_from: Thing}
      service_template:
        node_templates:
          thing: {type: Leaf}
    rejects:
      - {id: wrong-type, clauses: [tosca-2.0/9.4/value], replace: "80", with: http, why: the inherited type is integer}
      - {id: new-name, clauses: [tosca-2.0/9.4/short-form-refines], replace: "port: 80", with: "port: 80, door: 81", why: door is not inherited}
      - {id: assigned, clauses: [tosca-2.0/9.5/fixed-not-assigned], replace: "{type: Leaf}", with: "{type: Leaf, properties: {port: 81}}", why: the short form is a fixed value and not a default}
      - {id: fixed-again, clauses: [tosca-2.0/9.4/value-final], replace: "{derived_from: Thing}", with: "{derived_from: Thing, properties: {port: 81}}", why: the value is already fixed}
    observes:
      - {id: repeated, clauses: [tosca-2.0/9.4/value-repeated], replace: "{derived_from: Thing}", with: "{derived_from: Thing, properties: {port: 80}}"}

  - id: tosca-2.0/property-refinement/final
    title: A property with a fixed value is not refined
    clauses: [tosca-2.0/9.4/value-final]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Port: {derived_from: integer}
      node_types:
        Base:
          properties:
            port: {type: integer, default: 21}
            size: {type: integer, value: 5}
        Middle: {derived_from: Base}
        Thing:
          derived_from: Middle
          properties:
            port: {type: integer, value: 80}
    rejects:
      - {id: new-value, replace: "default: 21", with: "value: 21", why: Base has fixed the value}
      - {id: new-default, replace: "default: 21", with: "value: 21", also: [{replace: "value: 80", with: "default: 80"}], why: Base has fixed the value}
      - {id: narrower-type, replace: "default: 21", with: "value: 21", also: [{replace: "integer, value: 80", with: Port}], why: a fixed property takes no refinement at all}
      - {id: fixed-zero, replace: "default: 21", with: "value: 0", why: zero is a fixed value too}
