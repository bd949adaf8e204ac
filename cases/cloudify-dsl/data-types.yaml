spec: cloudify-dsl
values_after: [cloudify-dsl/scaffold/graph/value]
cases:
  - id: cloudify-dsl/data-types/definition
    title: A data type has a description and properties
    clauses: [cloudify-dsl/data-types/data_types, cloudify-dsl/data-types/keynames, cloudify-dsl/data-types/description,
              cloudify-dsl/data-types/properties, cloudify-dsl/data-types/type-exists]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      data_types:
        Box:
          description: A container
          properties:
            width: {description: Across, type: integer, required: true}
    rejects:
      - {id: list, replace: "  Box:", with: "- Box:", clauses: [cloudify-dsl/data-types/data_types],
         why: data_types is a list}
      - {id: definition-string, replace: "data_types:", with: "data_types:\n  Bag: cloth",
         clauses: [cloudify-dsl/data-types/data_types], decided_by: data-types, why: a definition is a string}
      - {id: unknown-key, replace: "    properties:", with: "    colour: red\n    properties:",
         clauses: [cloudify-dsl/data-types/keynames], why: a data type has no colour}
      - {id: description-list, replace: A container, with: "[A container]",
         clauses: [cloudify-dsl/data-types/description], why: the description is a list}
      - {id: properties-list, replace: "width:", with: "- width:", clauses: [cloudify-dsl/data-types/properties],
         why: properties is a list}
      - {id: property-string, replace: "{description: Across, type: integer, required: true}", with: integer,
         clauses: [cloudify-dsl/data-types/properties], why: a property definition is a string}
      - {id: property-key, replace: "required: true", with: "required: true, unit: cm",
         clauses: [cloudify-dsl/data-types/properties], why: a property has no unit}
      - {id: required-word, replace: "true", with: always, clauses: [cloudify-dsl/data-types/properties],
         why: required is a string}
      - {id: unknown-type, replace: integer, with: Length, clauses: [cloudify-dsl/data-types/type-exists],
         why: there is no type Length}
      - {id: node-type, replace: integer, with: Thing, clauses: [cloudify-dsl/data-types/type-exists],
         why: a node type is no data type}
    accepts:
      - {id: defined-later, replace: "type: integer, required: true}",
         with: "type: Length}\n  Length: {properties: {cm: {type: integer}}}",
         clauses: [cloudify-dsl/data-types/type-exists]}

  - id: cloudify-dsl/data-types/version
    title: Data types came with version 1.2
    clauses: [cloudify-dsl/data-types/version]
    template: |
      tosca_definitions_version: cloudify_dsl_1_2
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      data_types: {Box: {properties: {width: {type: integer}}}}
    rejects:
      - {id: "1_1", replace: dsl_1_2, with: dsl_1_1, after: [cloudify-dsl/versioning/line/1_1],
         why: version 1.1 has no data_types}

  - id: cloudify-dsl/data-types/assignment
    title: A value follows its data type
    clauses: [cloudify-dsl/data-types/default]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      data_types:
        Box:
          properties:
            width: {type: integer}
            sealed: {type: boolean, default: true}
      node_types: {Thing: {properties: {box: {type: Box}}}}
      node_templates: {thing: {type: Thing, properties: {box: {width: 4}}}}
    graph: {nodes: {thing: {properties: {box: {width: 4, sealed: true}}}}}
    rejects:
      - {id: number, replace: "{width: 4}", with: "4", clauses: [cloudify-dsl/data-types/value-map],
         why: the value is a number}
      - {id: list, replace: "{width: 4}", with: "[{width: 4}]", clauses: [cloudify-dsl/data-types/value-map],
         why: the value is a list}
      - {id: missing, replace: "{width: 4}", with: "{sealed: false}",
         clauses: [cloudify-dsl/data-types/property-required], why: width is missing}
      - {id: empty, replace: "{width: 4}", with: "{}", clauses: [cloudify-dsl/data-types/property-required],
         why: width is missing}
      - {id: extra, replace: "{width: 4}", with: "{width: 4, depth: 1}",
         clauses: [cloudify-dsl/data-types/property-exists], why: the type has no depth}
      - {id: wrong-type, replace: "{width: 4}", with: "{width: wide}", clauses: [cloudify-dsl/data-types/property-type],
         why: width is no integer}
      - {id: wrong-override, replace: "{width: 4}", with: "{width: 4, sealed: tight}",
         clauses: [cloudify-dsl/data-types/property-type], why: sealed is no Boolean}
      - {id: wrong-default, replace: "default: true", with: "default: tight",
         clauses: [cloudify-dsl/data-types/property-type], why: the default is no Boolean}
    accepts:
      - {id: override, replace: "{width: 4}", with: "{width: 4, sealed: false}",
         graph: {nodes: {thing: {properties: {box: {width: 4, sealed: false}}}}}}
      - {id: zero-default, replace: "{type: integer}", with: "{type: integer, default: 0}",
         also: [{replace: "{width: 4}", with: "{sealed: false}"}],
         graph: {nodes: {thing: {properties: {box: {width: 0, sealed: false}}}}}}
      - {id: optional, replace: "{type: integer}", with: "{type: integer, required: false}",
         clauses: [cloudify-dsl/data-types/property-required], also: [{replace: "{width: 4}", with: "{sealed: false}"}]}
      - {id: untyped, replace: "{type: integer}", with: "{description: Any}",
         clauses: [cloudify-dsl/data-types/property-type],
         also: [{replace: "{width: 4}", with: "{width: [1, {a: b}]}"}],
         graph: {nodes: {thing: {properties: {box: {width: [1, {a: b}], sealed: true}}}}}}
      - {id: function, replace: "{width: 4}}}}", with: "{width: {get_input: size}}}}}\ninputs: {size: {default: 9}}",
         graph: {nodes: {thing: {properties: {box: {width: 9, sealed: true}}}}}}

  - id: cloudify-dsl/data-types/nested
    title: A data type holds another
    clauses: [cloudify-dsl/data-types/default]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      data_types:
        Crate: {properties: {lid: {type: Lid}, count: {default: 1}}}
        Lid: {properties: {colour: {type: string}, hinges: {type: integer, default: 2}}}
      node_types: {Thing: {properties: {crate: {type: Crate}}}}
      node_templates: {thing: {type: Thing, properties: {crate: {lid: {colour: red}}}}}
    graph: {nodes: {thing: {properties: {crate: {lid: {colour: red, hinges: 2}, count: 1}}}}}
    rejects:
      - {id: inner-missing, replace: "{colour: red}", with: "{hinges: 3}",
         clauses: [cloudify-dsl/data-types/property-required], why: the lid has no colour}
      - {id: outer-missing, replace: "{lid: {colour: red}}", with: "{count: 2}",
         clauses: [cloudify-dsl/data-types/property-required], why: the crate has no lid}
      - {id: inner-extra, replace: "{colour: red}", with: "{colour: red, count: 2}",
         clauses: [cloudify-dsl/data-types/property-exists], why: count belongs to the crate}
      - {id: inner-type, replace: "{colour: red}", with: "{colour: red, hinges: few}",
         clauses: [cloudify-dsl/data-types/property-type], why: hinges is no integer}
      - {id: inner-scalar, replace: "{colour: red}", with: red, clauses: [cloudify-dsl/data-types/value-map],
         why: the lid is a string}
    accepts:
      - {id: inner-override, replace: "{colour: red}", with: "{colour: red, hinges: 0}",
         graph: {nodes: {thing: {properties: {crate: {lid: {colour: red, hinges: 0}, count: 1}}}}}}

  - id: cloudify-dsl/data-types/derived
    title: A data type inherits through two generations
    clauses: [cloudify-dsl/data-types.inheritance/inherited]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      data_types:
        Shape: {properties: {sides: {type: integer, default: 3}, name: {type: string}}}
        Solid: {derived_from: Shape, properties: {depth: {default: 1}}}
        Box: {derived_from: Solid, properties: {sealed: {default: true}}}
      node_types: {Thing: {properties: {box: {type: Box}}}}
      node_templates: {thing: {type: Thing, properties: {box: {name: gift}}}}
    graph: {nodes: {thing: {properties: {box: {sides: 3, name: gift, depth: 1, sealed: true}}}}}
    rejects:
      - {id: missing, replace: "{name: gift}", with: "{depth: 2}", why: an inherited required property is missing}
      - {id: wrong-type, replace: "{name: gift}", with: "{name: gift, sides: few}",
         why: an inherited property is no integer}
      - {id: upwards, replace: "{name: gift}", with: "{name: gift, sealed: true}",
         also: [{replace: "type: Box", with: "type: Solid"}], why: a parent lacks its child's property}
      - {id: unknown-parent, replace: "node_types:", with: "  Bag: {derived_from: Sack}\nnode_types:",
         clauses: [cloudify-dsl/data-types.inheritance/derived_from-exists], why: there is no Sack}
      - {id: node-type-parent, replace: "node_types:", with: "  Bag: {derived_from: Thing}\nnode_types:",
         clauses: [cloudify-dsl/data-types.inheritance/derived_from-exists], why: Thing is a node type}
      - {id: parent-list, replace: "from: Solid", with: "from: [Solid]",
         clauses: [cloudify-dsl/data-types.inheritance/derived_from-exists], decided_by: data-types.inheritance,
         why: derived_from is a list}
      - {id: own-parent, replace: "node_types:", with: "  Bag: {derived_from: Bag}\nnode_types:",
         clauses: [cloudify-dsl/data-types.inheritance/derived_from-exists], why: the type is its own parent}
      - {id: ring, replace: "Shape: {", with: "Shape: {derived_from: Box, ",
         clauses: [cloudify-dsl/data-types.inheritance/derived_from-exists], why: the types derive from each other}
    accepts:
      - {id: new-default, replace: "sealed: {default: true}", with: "sides: {type: integer, default: 6}",
         clauses: [cloudify-dsl/data-types.inheritance/overridden],
         graph: {nodes: {thing: {properties: {box: {sides: 6, name: gift, depth: 1}}}}}}
      - {id: middle-default, replace: "depth: {default: 1}", with: "sides: {type: integer, default: 5}",
         clauses: [cloudify-dsl/data-types.inheritance/overridden],
         graph: {nodes: {thing: {properties: {box: {sides: 5, name: gift, sealed: true}}}}}}
      - {id: new-type, replace: "sealed: {default: true}", with: "sides: {type: string, default: many}",
         clauses: [cloudify-dsl/data-types.inheritance/overridden],
         graph: {nodes: {thing: {properties: {box: {sides: many, name: gift, depth: 1}}}}}}

  - id: cloudify-dsl/data-types/layers
    title: Template, node type and data type each give part of a value
    clauses: [cloudify-dsl/data-types.merging/layers]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      data_types:
        Mix: {properties: {red: {default: 1}, green: {default: 2}, blue: {default: 3}}}
      node_types:
        Thing: {properties: {mix: {type: Mix, default: {green: 20, blue: 30}}}}
      node_templates: {thing: {type: Thing, properties: {mix: {blue: 300}}}}
    graph: {nodes: {thing: {properties: {mix: {red: 1, green: 20, blue: 300}}}}}
    rejects:
      - {id: default-extra, replace: "green: 20", with: "grey: 20", clauses: [cloudify-dsl/data-types/property-exists],
         why: the default has a property that the type lacks}
    accepts:
      - {id: unassigned, replace: ", properties: {mix: {blue: 300}}", with: "",
         graph: {nodes: {thing: {properties: {mix: {red: 1, green: 20, blue: 30}}}}}}
      - {id: zero, replace: "{blue: 300}", with: "{green: 0}",
         graph: {nodes: {thing: {properties: {mix: {red: 1, green: 0, blue: 30}}}}}}
      - {id: sibling, replace: "{thing: {", with: "{other: {type: Thing, properties: {mix: {red: 100}}}, thing: {",
         graph: {nodes: {thing: {properties: {mix: {red: 1, green: 20, blue: 300}}},
         other: {properties: {mix: {red: 100, green: 20, blue: 30}}}}}}

  - id: cloudify-dsl/data-types/compound
    title: A data type overrides part of the data type that it holds
    clauses: [cloudify-dsl/data-types.merging/compound]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      data_types:
        Mix: {properties: {red: {default: 1}, green: {default: 2}, blue: {default: 3}}}
        Paint: {properties: {mix: {type: Mix, default: {green: 20}}, litres: {}}}
      node_types: {Thing: {properties: {paint: {type: Paint}}}}
      node_templates: {thing: {type: Thing, properties: {paint: {litres: 5}}}}
    graph: {nodes: {thing: {properties: {paint: {mix: {red: 1, green: 20, blue: 3}, litres: 5}}}}}
    accepts:
      - {id: assigned, replace: "{litres: 5}", with: "{litres: 5, mix: {red: 100}}",
         graph: {nodes: {thing: {properties: {paint: {mix: {red: 100, green: 20, blue: 3}, litres: 5}}}}}}

  - id: cloudify-dsl/data-types/merged-by-descent
    title: A derived node type overrides part of its parent's default
    clauses: [cloudify-dsl/data-types.merging/inherited]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      data_types:
        Mix: {properties: {red: {default: 1}, green: {default: 2}, blue: {default: 3}}}
      node_types:
        Base: {properties: {mix: {type: Mix, default: {green: 20, blue: 30}}}}
        Thing: {derived_from: Base, properties: {mix: {type: Mix, default: {blue: 300}}}}
      node_templates: {thing: {type: Thing}}
    graph: {nodes: {thing: {properties: {mix: {red: 1, green: 20, blue: 300}}}}}
    accepts:
      - {id: assigned, replace: "{type: Thing}", with: "{type: Thing, properties: {mix: {red: 1000}}}",
         graph: {nodes: {thing: {properties: {mix: {red: 1000, green: 20, blue: 300}}}}}}
      - {id: parent-unchanged, replace: "{type: Thing}", with: "{type: Base}",
         graph: {nodes: {thing: {properties: {mix: {red: 1, green: 20, blue: 30}}}}}}
