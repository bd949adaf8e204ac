spec: cloudify-dsl
values_after: [cloudify-dsl/scaffold/graph/value]
cases:
  - id: cloudify-dsl/node-types/definition
    title: A node type derives from another
    clauses: [cloudify-dsl/node-types/node_types, cloudify-dsl/node-types/keynames,
              cloudify-dsl/node-types/derived_from-exists]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types:
        Base: {}
        Thing: {derived_from: Base}
      node_templates: {thing: {type: Thing}}
    rejects:
      - {id: definition-string, replace: "Base: {}", with: "Base: {}\n  Spare: plain",
         clauses: [cloudify-dsl/node-types/node_types], why: a definition is a string}
      - {id: definition-list, replace: "Base: {}", with: "Base: {}\n  Spare: [Base]",
         clauses: [cloudify-dsl/node-types/node_types], why: a definition is a list}
      - {id: unknown-key, replace: "from: Base", with: "from: Base, colour: red",
         clauses: [cloudify-dsl/node-types/keynames], why: a node type has no colour}
      - {id: requirements, replace: "from: Base", with: "from: Base, requirements: []",
         clauses: [cloudify-dsl/node-types/keynames], why: a node type has no requirements}
      - {id: unknown-parent, replace: "from: Base", with: "from: Ground",
         clauses: [cloudify-dsl/node-types/derived_from-exists], why: there is no Ground}
      - {id: parent-case, replace: "from: Base", with: "from: base",
         clauses: [cloudify-dsl/node-types/derived_from-exists], why: names differ by case}
      - {id: parent-list, replace: "from: Base", with: "from: [Base]",
         clauses: [cloudify-dsl/node-types/derived_from-exists], why: derived_from is a list}
      - {id: own-parent, replace: "from: Base", with: "from: Thing",
         clauses: [cloudify-dsl/node-types/derived_from-exists], why: the type is its own parent}
      - {id: ring, replace: "Base: {}", with: "Base: {derived_from: Thing}",
         clauses: [cloudify-dsl/node-types/derived_from-exists], why: two types derive from each other}
      - {id: unused, replace: "Base: {}", with: "Base: {}\n  Spare: {derived_from: Ground}",
         clauses: [cloudify-dsl/node-types/derived_from-exists], why: an unused type has an unknown parent}
    accepts:
      - {id: parent-later, replace: "  Base: {}\n", with: "", clauses: [cloudify-dsl/node-types/derived_from-exists],
         also: [{replace: "node_templates:", with: "  Base: {}\nnode_templates:"}]}
      - {id: dotted-name, replace: "Base: {}", with: "org.example.Base: {}",
         clauses: [cloudify-dsl/node-types/derived_from-exists],
         also: [{replace: "from: Base", with: "from: org.example.Base"}]}

  - id: cloudify-dsl/node-types/inherited
    title: Properties pass through two generations
    clauses: [cloudify-dsl/node-types/properties-inherited]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types:
        Base: {properties: {size: {type: integer, default: 1}, name: {}}}
        Middle: {derived_from: Base, properties: {zone: {default: north}}}
        Thing: {derived_from: Middle, properties: {fast: {default: true}}}
      node_templates: {thing: {type: Thing, properties: {name: ash}}}
    graph: {nodes: {thing: {properties: {size: 1, name: ash, zone: north, fast: true}}}}
    rejects:
      - {id: missing, replace: "{name: ash}", with: "{size: 2}", why: an inherited required property is missing}
      - {id: wrong-type, replace: "{name: ash}", with: "{name: ash, size: big}",
         why: an inherited property is no integer}
      - {id: upwards, replace: "type: Thing, properties: {", with: "type: Middle, properties: {fast: false, ",
         why: a parent lacks its child's property}
      - {id: new-type-binds, replace: "fast: {default: true}", with: "zone: {type: integer, default: 1}",
         clauses: [cloudify-dsl/node-types/property-overridden],
         also: [{replace: "{name: ash}", with: "{name: ash, zone: south}"}], why: zone is now an integer}
    accepts:
      - {id: new-default, replace: "fast: {default: true}", with: "size: {type: integer, default: 3}",
         clauses: [cloudify-dsl/node-types/property-overridden], graph: {nodes: {thing: {properties: {size: 3}}}}}
      - {id: nearest-default, replace: "zone: {default: north}", with: "size: {type: integer, default: 2}",
         clauses: [cloudify-dsl/node-types/property-overridden], graph: {nodes: {thing: {properties: {size: 2}}}}}
      - {id: new-type, replace: "fast: {default: true}", with: "size: {type: string, default: large}",
         clauses: [cloudify-dsl/node-types/property-overridden], graph: {nodes: {thing: {properties: {size: large}}}}}
      - {id: plain-map-replaced, replace: "fast: {default: true}", with: "zone: {default: {b: 2}}",
         clauses: [cloudify-dsl/node-types/property-overridden], also: [{replace: north, with: "{a: 1}"}],
         graph: {nodes: {thing: {properties: {zone: {b: 2}}}}}}
    observes:
      - {id: default-left-out, replace: "fast: {default: true}", with: "zone: {description: Where}",
         clauses: [cloudify-dsl/node-types/partial-override]}

  - id: cloudify-dsl/node-types/operations
    title: An inherited operation keeps its inputs
    clauses: [cloudify-dsl/node-types/operations-inherited]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      node_types:
        Base:
          interfaces: {upkeep: {clean: {implementation: tool.tasks.clean, inputs: {depth: {type: integer}}}}}
        Thing:
          derived_from: Base
          interfaces: {upkeep: {polish: tool.tasks.polish}}
      node_templates:
        thing: {type: Thing, interfaces: {upkeep: {clean: {inputs: {depth: 2}}}}}
    rejects:
      - {id: input-missing, replace: ", interfaces: {upkeep: {clean: {inputs: {depth: 2}}}}", with: "",
         why: the inherited operation's input has no value}
      - {id: input-type, replace: "depth: 2", with: "depth: deep", clauses: [cloudify-dsl/interfaces.inputs/value-type],
         decided_by: interfaces.inputs, why: the inherited operation's input is no integer}
    accepts:
      - {id: mapped-anew, replace: "polish: tool.tasks.polish",
         with: "clean: {implementation: tool.tasks.scrub, inputs: {depth: {type: string}}}",
         also: [{replace: "depth: 2", with: "depth: deep"}]}

  - id: cloudify-dsl/properties/definition
    title: A property definition has four keynames
    clauses: [cloudify-dsl/node-types.properties/properties, cloudify-dsl/node-types.properties/keynames,
              cloudify-dsl/node-types.properties/description, cloudify-dsl/node-types.properties/type-exists,
              cloudify-dsl/node-types.properties/required]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types:
        Thing: {}
        Spare:
          properties:
            size: {description: How large, type: integer, default: 3, required: true}
      node_templates: {thing: {type: Thing}}
    rejects:
      - {id: list, replace: "size:", with: "- size:", clauses: [cloudify-dsl/node-types.properties/properties],
         why: properties is a list}
      - {id: definition-number, replace: "{description: How large, type: integer, default: 3, required: true}",
         with: "3", clauses: [cloudify-dsl/node-types.properties/properties], why: the definition is a number}
      - {id: unknown-key, replace: "true", with: "true, unit: cm",
         clauses: [cloudify-dsl/node-types.properties/keynames], why: a property has no unit}
      - {id: description-list, replace: How large, with: "[How large]",
         clauses: [cloudify-dsl/node-types.properties/description], why: the description is a list}
      - {id: unknown-type, replace: integer, with: number, clauses: [cloudify-dsl/node-types.properties/type-exists],
         why: there is no type number}
      - {id: map-type, replace: "integer, default: 3", with: "map, default: {a: 1}",
         clauses: [cloudify-dsl/node-types.properties/type-exists], why: the type of maps is dict}
      - {id: type-case, replace: integer, with: Integer, clauses: [cloudify-dsl/node-types.properties/type-exists],
         why: type names differ by case}
      - {id: type-list, replace: integer, with: "[integer]", clauses: [cloudify-dsl/node-types.properties/type-exists],
         why: the type is a list}
      - {id: required-word, replace: "true", with: always, clauses: [cloudify-dsl/node-types.properties/required],
         why: required is a string}
      - {id: required-list, replace: "true", with: "[true]", clauses: [cloudify-dsl/node-types.properties/required],
         why: required is a list}
      - {id: default-type, replace: "default: 3", with: "default: three",
         clauses: [cloudify-dsl/node-types.properties/integer], why: the default is no integer}

  - id: cloudify-dsl/properties/required-version
    title: required came with version 1.2
    clauses: [cloudify-dsl/node-types.properties/required-version]
    template: |
      tosca_definitions_version: cloudify_dsl_1_2
      node_types: {Thing: {properties: {size: {required: false}}}}
      node_templates: {thing: {type: Thing}}
    rejects:
      - {id: "1_1", replace: dsl_1_2, with: dsl_1_1, after: [cloudify-dsl/versioning/line/1_1],
         why: version 1.1 has no required}

  - id: cloudify-dsl/properties/default
    title: A property has its default unless it is assigned
    clauses: [cloudify-dsl/node-types.properties/default]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {properties: {item: {default: preset}}}}
      node_templates:
        first: {type: Thing, properties: {item: own}}
        second: {type: Thing}
    graph: {nodes: {first: {properties: {item: own}}, second: {properties: {item: preset}}}}
    accepts:
      - {id: zero, replace: preset, with: "0", graph: {nodes: {second: {properties: {item: 0}}}}}
      - {id: boolean-false, replace: preset, with: "false", graph: {nodes: {second: {properties: {item: false}}}}}
      - {id: empty-string, replace: preset, with: '""', graph: {nodes: {second: {properties: {item: ""}}}}}
      - {id: empty-list, replace: preset, with: "[]", graph: {nodes: {second: {properties: {item: []}}}}}
      - {id: assigned-false, replace: own, with: "false", graph: {nodes: {first: {properties: {item: false}}}}}
      - {id: assigned-empty, replace: own, with: '""', graph: {nodes: {first: {properties: {item: ""}}}}}
      - {id: any-value, replace: own, with: "[1, 2.5, {a: [true]}]",
         clauses: [cloudify-dsl/node-types.properties/untyped],
         graph: {nodes: {first: {properties: {item: [1, 2.5, {a: [true]}]}}}}}

  - id: cloudify-dsl/properties/scalars
    title: Scalar properties keep their types
    clauses: [cloudify-dsl/node-types.properties/string, cloudify-dsl/node-types.properties/integer,
              cloudify-dsl/node-types.properties/float, cloudify-dsl/node-types.properties/boolean]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types:
        Thing:
          properties: {name: {type: string}, size: {type: integer}, load: {type: float}, fast: {type: boolean}}
      node_templates:
        thing: {type: Thing, properties: {name: "12", size: -4, load: 0.75, fast: false}}
    graph: {nodes: {thing: {properties: {name: "12", size: -4, load: 0.75, fast: false}}}}
    rejects:
      - {id: string-list, replace: '"12"', with: "[ash]", clauses: [cloudify-dsl/node-types.properties/string],
         decided_by: node-types.properties, why: a list is no string}
      - {id: string-map, replace: '"12"', with: "{first: ash}", clauses: [cloudify-dsl/node-types.properties/string],
         decided_by: node-types.properties, why: a map is no string}
      - {id: integer-word, replace: "-4", with: four, clauses: [cloudify-dsl/node-types.properties/integer],
         why: a word is no integer}
      - {id: integer-fraction, replace: "-4", with: "4.5", clauses: [cloudify-dsl/node-types.properties/integer],
         why: a fraction is no integer}
      - {id: integer-boolean, replace: "-4", with: "true", clauses: [cloudify-dsl/node-types.properties/integer],
         why: a Boolean is no integer}
      - {id: integer-list, replace: "-4", with: "[4]", clauses: [cloudify-dsl/node-types.properties/integer],
         why: a list is no integer}
      - {id: float-word, replace: "0.75", with: most, clauses: [cloudify-dsl/node-types.properties/float],
         why: a word is no float}
      - {id: float-boolean, replace: "0.75", with: "true", clauses: [cloudify-dsl/node-types.properties/float],
         why: a Boolean is no float}
      - {id: float-list, replace: "0.75", with: "[0.75]", clauses: [cloudify-dsl/node-types.properties/float],
         why: a list is no float}
      - {id: boolean-word, replace: "fast: false", with: "fast: quite",
         clauses: [cloudify-dsl/node-types.properties/boolean], why: a word is no Boolean}
      - {id: boolean-number, replace: "fast: false", with: "fast: 2",
         clauses: [cloudify-dsl/node-types.properties/boolean], why: a number is no Boolean}

  - id: cloudify-dsl/properties/collections
    title: List and dict properties
    clauses: [cloudify-dsl/node-types.properties/list, cloudify-dsl/node-types.properties/dict]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {properties: {ports: {type: list}, tags: {type: dict}}}}
      node_templates: {thing: {type: Thing, properties: {ports: [2, 1], tags: {tier: gold}}}}
    graph: {nodes: {thing: {properties: {ports: [2, 1], tags: {tier: gold}}}}}
    rejects:
      - {id: list-string, replace: "[2, 1]", with: all, clauses: [cloudify-dsl/node-types.properties/list],
         why: a string is no list}
      - {id: list-map, replace: "[2, 1]", with: "{first: 2}", clauses: [cloudify-dsl/node-types.properties/list],
         why: a map is no list}
      - {id: dict-string, replace: "{tier: gold}", with: gold, clauses: [cloudify-dsl/node-types.properties/dict],
         why: a string is no map}
      - {id: dict-list, replace: "{tier: gold}", with: "[{tier: gold}]",
         clauses: [cloudify-dsl/node-types.properties/dict], why: a list is no map}
    accepts:
      - {id: empty, replace: "[2, 1], tags: {tier: gold}", with: "[], tags: {}",
         graph: {nodes: {thing: {properties: {ports: [], tags: {}}}}}}

  - id: cloudify-dsl/properties/regex
    title: A regex property
    clauses: [cloudify-dsl/node-types.properties/regex]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {properties: {match: {type: regex}}}}
      node_templates: {thing: {type: Thing, properties: {match: "[a-f]+"}}}
    rejects:
      - {id: unclosed, replace: "[a-f]+", with: "[a-f", why: the class is never closed}
      - {id: list, replace: '"[a-f]+"', with: "[abc]", why: a list is no regular expression}
