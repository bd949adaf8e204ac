# $get_property (10.2.1.2).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/get-property
    title: $get_property gives the named property of the named node
    clauses: [tosca-2.0/10.2.1.2/property-value]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {shade: {type: string}, word: {type: string}}}}
      service_template:
        node_templates:
          other: {type: Thing, properties: {shade: dark, word: decoy}}
          thing: {type: Thing, properties: {shade: light, word: chosen}}
        outputs:
          result: {value: {$get_property: [thing, word]}}
    outputs: {result: chosen}
    rejects:
      - {id: no-arguments, clauses: [tosca-2.0/10.2.1.2/argument-count], replace: "[thing, word]", with: "[]",
         why: there is no argument}
      - {id: no-name, clauses: [tosca-2.0/10.2.1.2/argument-count], replace: "[thing, word]", with: "[thing]",
         why: no property is named}
      - {id: index-and-no-name, clauses: [tosca-2.0/10.2.1.2/argument-count], replace: "[thing, word]", with: "[thing, 0]",
         why: "the number is the node's index, so no property is named"}
      - {id: not-a-list, clauses: [tosca-2.0/10.2.1.2/argument-count], replace: "[thing, word]", with: word,
         why: the argument is a single string}
      - {id: integer-first, clauses: [tosca-2.0/10.2.1.2/argument-types], replace: "[thing, word]", with: "[0, word]",
         why: the path starts with an integer}
      - {id: list-as-name, clauses: [tosca-2.0/10.2.1.2/argument-types], replace: "[thing, word]", with: "[thing, [word]]",
         why: the property's name is a list}
      - {id: map-as-name, clauses: [tosca-2.0/10.2.1.2/argument-types], replace: "[thing, word]",
         with: "[thing, {name: word}]", why: the property's name is a map}
      - {id: unknown, clauses: [tosca-2.0/10.2.1.2/property-exists], replace: "[thing, word]", with: "[thing, absent]",
         why: the node has no such property}
      - {id: other-case, clauses: [tosca-2.0/10.2.1.2/property-exists], replace: "[thing, word]", with: "[thing, Word]",
         why: names are case-sensitive}
      - {id: into-string, clauses: [tosca-2.0/10.2.1.2/nested-exists], replace: "[thing, word]",
         with: "[thing, word, part]", why: a string has no parts}
      - {id: unknown-node, clauses: [tosca-2.0/10.3/node-exists], replace: "[thing, word]", with: "[absent, word]",
         why: there is no such node template}
      - {id: type-for-node, clauses: [tosca-2.0/10.3/node-exists], replace: "[thing, word]", with: "[Thing, word]",
         why: "that is a node type, not a node template"}
      - {id: lower-case-self, clauses: [tosca-2.0/10.3/node-exists], replace: "[thing, word]", with: "[self, word]",
         why: "the keyword is SELF, and no node template is named self"}
    observes:
      - {id: self-in-output, clauses: [tosca-2.0/10.3/self-elsewhere], replace: "[thing, word]", with: "[SELF, word]",
         record: [result]}

  - id: tosca-2.0/functions/get-property-default
    title: $get_property gives a default where nothing is assigned
    clauses: [tosca-2.0/10.2.1.2/property-value]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {word: {type: string, default: usual}}}}
      service_template:
        node_templates:
          plain: {type: Thing}
          special: {type: Thing, properties: {word: chosen}}
        outputs:
          result: {value: {$get_property: [plain, word]}}
          assigned: {value: {$get_property: [special, word]}}
    outputs: {result: usual, assigned: chosen}
    observes:
      - {id: unset, clauses: [tosca-2.0/10.2.1.2/unset-property], replace: "default: usual", with: "required: false",
         record: [result]}

  - id: tosca-2.0/functions/get-property-inherited
    title: $get_property reads an inherited property, but not a subtype's
    clauses: [tosca-2.0/10.2.1.2/property-value]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base: {properties: {word: {type: string}}}
        Thing: {derived_from: Base, properties: {shade: {type: string}}}
      service_template:
        node_templates:
          base: {type: Base, properties: {word: decoy}}
          thing: {type: Thing, properties: {word: chosen, shade: dark}}
        outputs:
          result: {value: {$get_property: [thing, word]}}
    outputs: {result: chosen}
    rejects:
      - {id: of-subtype, clauses: [tosca-2.0/10.2.1.2/property-exists], replace: "[thing, word]", with: "[base, shade]",
         why: only the derived type has that property}

  - id: tosca-2.0/functions/get-property-blank
    title: Zero, false and the empty string are values
    clauses: [tosca-2.0/10.2.1.2/property-value]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            number: {type: integer, default: 5}
            flag: {type: boolean, default: true}
            word: {type: string, default: decoy}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {number: 0, flag: false, word: ""}}
        outputs:
          number: {value: {$get_property: [thing, number]}}
          flag: {value: {$get_property: [thing, flag]}}
          word: {value: {$get_property: [thing, word]}}
    outputs: {number: 0, flag: false, word: ""}

  - id: tosca-2.0/functions/get-property-chain
    title: Properties may depend on nodes that are written later
    clauses: [tosca-2.0/10.2.1.2/property-value]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {word: {type: string}}}}
      service_template:
        node_templates:
          first: {type: Thing, properties: {word: {$get_property: [second, word]}}}
          second: {type: Thing, properties: {word: {$get_property: [third, word]}}}
          third: {type: Thing, properties: {word: chosen}}
        outputs:
          result: {value: {$get_property: [first, word]}}
    outputs: {result: chosen}
    observes:
      - {id: circular, clauses: [tosca-2.0/10.2.1.2/circular], replace: "word: chosen",
         with: "word: {$get_property: [first, word]}", record: [result]}

  - id: tosca-2.0/functions/get-property-mutual
    title: Two nodes may read different properties of each other
    clauses: [tosca-2.0/10.2.1.2/property-value]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {own: {type: string}, peer: {type: string}}}}
      service_template:
        node_templates:
          left: {type: Thing, properties: {own: west, peer: {$get_property: [right, own]}}}
          right: {type: Thing, properties: {own: east, peer: {$get_property: [left, own]}}}
        outputs:
          of_left: {value: {$get_property: [left, peer]}}
          of_right: {value: {$get_property: [right, peer]}}
    outputs: {of_left: east, of_right: west}

  - id: tosca-2.0/functions/get-property-computed-path
    title: The node and the property may be named by calls
    clauses: [tosca-2.0/10.2.1.2/property-value, tosca-2.0/10.1/nested-call]
    values_after: [tosca-2.0/scaffold/input/value, tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {word: {type: string}}}}
      service_template:
        inputs:
          node_name: {type: string, default: thing}
          property_name: {type: string, default: word}
        node_templates:
          other: {type: Thing, properties: {word: decoy}}
          thing: {type: Thing, properties: {word: chosen}}
        outputs:
          result: {value: {$get_property: [{$get_input: node_name}, {$get_input: property_name}]}}
    outputs: {result: chosen}

  - id: tosca-2.0/functions/get-property-not-attribute
    title: $get_property reads properties alone
    clauses: [tosca-2.0/10.2.1.2/property-value]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {word: {type: string}}, attributes: {state: {type: string}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {word: chosen}, attributes: {state: ready}}
        outputs:
          result: {value: {$get_property: [thing, word]}}
    outputs: {result: chosen}
    rejects:
      - {id: attribute, clauses: [tosca-2.0/10.2.1.2/property-exists], replace: "[thing, word]", with: "[thing, state]",
         why: state is an attribute}

  - id: tosca-2.0/functions/get-property-index
    title: An integer after the name selects an entry of a list
    clauses: [tosca-2.0/10.2.1.2/nested-value]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {names: {type: list, entry_schema: string}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {names: [red, green, blue]}}
        outputs:
          result: {value: {$get_property: [thing, names, 1]}}
    outputs: {result: green}
    rejects:
      - {id: float, clauses: [tosca-2.0/10.2.1.2/argument-types], replace: "1]", with: "1.5]", why: the index is a float}
      - {id: boolean, clauses: [tosca-2.0/10.2.1.2/argument-types], replace: "1]", with: "true]",
         why: the index is a Boolean}
      - {id: name, clauses: [tosca-2.0/10.2.1.2/nested-exists], replace: "1]", with: "green]",
         why: a list has no named parts}
    accepts:
      - {id: first, replace: "1]", with: "0]", outputs: {result: red}}
      - {id: after-node-index, clauses: [tosca-2.0/10.2.1.2/nested-value, tosca-2.0/10.3/node-index],
         replace: "[thing, names, 1]", with: "[thing, 0, names, 2]", outputs: {result: blue}}
    observes:
      - {id: beyond-end, clauses: [tosca-2.0/10.2.1.2/missing-entry], replace: "1]", with: "3]", record: [result]}
      - {id: negative, clauses: [tosca-2.0/10.2.1.2/missing-entry], replace: "1]", with: "-1]", record: [result]}

  - id: tosca-2.0/functions/get-property-key
    title: A name after the name selects an entry of a map
    clauses: [tosca-2.0/10.2.1.2/nested-value]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {ports: {type: map, entry_schema: integer}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {ports: {web: 80, mail: 25, TARGET: 7}}}
        outputs:
          result: {value: {$get_property: [thing, ports, mail]}}
    outputs: {result: 25}
    observes:
      - {id: missing-key, clauses: [tosca-2.0/10.2.1.2/missing-entry], replace: "mail]", with: "news]", record: [result]}
      - {id: keyword-as-key, clauses: [tosca-2.0/10.3/keyword-as-name], replace: "mail]", with: "TARGET]", record: [result]}

  - id: tosca-2.0/functions/get-property-deep
    title: Names and indexes reach into complex values
    clauses: [tosca-2.0/10.2.1.2/nested-value]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Address: {properties: {host: {type: string}, zone: {type: string, default: north}}}
      node_types: {Thing: {properties: {peers: {type: list, entry_schema: Address}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {peers: [{host: alpha, zone: south}, {host: beta}]}}
        outputs:
          result: {value: {$get_property: [thing, peers, 1, host]}}
    outputs: {result: beta}
    rejects:
      - {id: undefined, clauses: [tosca-2.0/10.2.1.2/nested-exists], replace: "1, host]", with: "1, street]",
         why: the data type has no such property}
      - {id: index, clauses: [tosca-2.0/10.2.1.2/nested-exists], replace: "1, host]", with: "1, 0]",
         why: a complex value is not a list}
    accepts:
      - {id: defaulted, replace: "1, host]", with: "1, zone]", outputs: {result: north}}
      - {id: whole-entry, replace: "1, host]", with: "0]", outputs: {result: {host: alpha, zone: south}}}

  - id: tosca-2.0/functions/get-property-into-call
    title: A part is selected from a value that a call gives
    clauses: [tosca-2.0/10.2.1.2/nested-value]
    values_after: [tosca-2.0/scaffold/input/value, tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {names: {type: list, entry_schema: string}}}}
      service_template:
        inputs:
          names: {type: list, entry_schema: string, default: [red, green, blue]}
        node_templates:
          thing: {type: Thing, properties: {names: {$get_input: names}}}
        outputs:
          result: {value: {$get_property: [thing, names, 2]}}
    outputs: {result: blue}

  - id: tosca-2.0/functions/get-property-version
    title: A property keeps its special type
    clauses: [tosca-2.0/10.2.1.2/property-value]
    after: [tosca-2.0/functions/less-than]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/less-than/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {release: {type: version}}}}
      service_template:
        node_templates:
          old: {type: Thing, properties: {release: 1.9.0}}
          new: {type: Thing, properties: {release: 1.10.0}}
        outputs:
          older: {value: {$less_than: [{$get_property: [old, release]}, {$get_property: [new, release]}]}}
          newer: {value: {$less_than: [{$get_property: [new, release]}, {$get_property: [old, release]}]}}
    outputs: {older: true, newer: false}
