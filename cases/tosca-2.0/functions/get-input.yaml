# $get_input (10.2.1.1).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/get-input
    title: $get_input gives the named input
    clauses: [tosca-2.0/10.2.1.1/input-value]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          other: {type: string, default: decoy}
          word: {type: string, default: chosen}
          last: {type: string, default: spare}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: word}}
    outputs: {result: chosen}
    rejects:
      - {id: unknown, clauses: [tosca-2.0/10.2.1.1/input-exists], replace: "input: word", with: "input: absent",
         why: there is no such input}
      - {id: other-case, clauses: [tosca-2.0/10.2.1.1/input-exists], replace: "input: word", with: "input: Word",
         why: names are case-sensitive}
      - {id: node-name, clauses: [tosca-2.0/10.2.1.1/input-exists], replace: "input: word", with: "input: thing",
         why: "that is a node template, not an input"}
      - {id: unknown-in-list, clauses: [tosca-2.0/10.2.1.1/input-exists], replace: "input: word", with: "input: [absent]",
         why: there is no such input}
      - {id: no-arguments, clauses: [tosca-2.0/10.2.1.1/argument-count], replace: "input: word", with: "input: []",
         why: no input is named}
      - {id: bare, clauses: [tosca-2.0/10.2.1.1/argument-count], replace: "{$get_input: word}", with: "$get_input",
         why: no input is named}
      - {id: map, clauses: [tosca-2.0/10.2.1.1/argument-types], replace: "input: word", with: "input: {name: word}",
         why: the argument is a map}
      - {id: list-as-name, clauses: [tosca-2.0/10.2.1.1/argument-types], replace: "input: word", with: "input: [[word]]",
         why: the name is a list}
      - {id: into-string, clauses: [tosca-2.0/10.2.1.1/nested-exists], replace: "input: word", with: "input: [word, part]",
         why: a string has no parts}
      - {id: index-into-string, clauses: [tosca-2.0/10.2.1.1/nested-exists], replace: "input: word",
         with: "input: [word, 0]", why: a string is not a list}
    accepts:
      - {id: list-form, clauses: [tosca-2.0/10.2.1.1/list-form], replace: "input: word", with: "input: [word]",
         outputs: {result: chosen}}
    observes:
      - {id: unset, clauses: [tosca-2.0/10.2.1.1/unset-input], replace: "default: chosen", with: "required: false",
         record: [result]}

  - id: tosca-2.0/functions/get-input-supplied
    title: $get_input gives a supplied value
    clauses: [tosca-2.0/10.2.1.1/input-value]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          other: {type: string}
          word: {type: string}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: word}}
    inputs: {other: decoy, word: chosen}
    outputs: {result: chosen}

  - id: tosca-2.0/functions/get-input-primitives
    title: $get_input keeps the type of a value
    clauses: [tosca-2.0/10.2.1.1/input-value]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          number: {type: integer, default: 12}
          ratio: {type: float, default: 1.5}
          flag: {type: boolean, default: true}
          digits: {type: string, default: "12"}
        node_templates: {thing: {type: Thing}}
        outputs:
          number: {value: {$get_input: number}}
          ratio: {value: {$get_input: ratio}}
          flag: {value: {$get_input: flag}}
          digits: {value: {$get_input: digits}}
    outputs: {number: 12, ratio: 1.5, flag: true, digits: "12"}

  - id: tosca-2.0/functions/get-input-blank
    title: Zero, false and the empty string are values
    clauses: [tosca-2.0/10.2.1.1/input-value]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          number: {type: integer, default: 0}
          flag: {type: boolean, default: false}
          word: {type: string, default: ""}
        node_templates: {thing: {type: Thing}}
        outputs:
          number: {value: {$get_input: number}}
          flag: {value: {$get_input: flag}}
          word: {value: {$get_input: word}}
    outputs: {number: 0, flag: false, word: ""}

  - id: tosca-2.0/functions/get-input-dotted-name
    title: A dot in an input's name selects nothing
    clauses: [tosca-2.0/10.2.1.1/input-value]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          site: {type: map, entry_schema: string, default: {name: decoy}}
          site.name: {type: string, default: chosen}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: site.name}}
    outputs: {result: chosen}

  - id: tosca-2.0/functions/get-input-in-property
    title: A node's property takes an input, not a property of the same name
    clauses: [tosca-2.0/10.2.1.1/input-value]
    values_after: [tosca-2.0/scaffold/input/value, tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {word: {type: string}, copy_of: {type: string}}}}
      service_template:
        inputs:
          word: {type: string, default: chosen}
        node_templates:
          thing: {type: Thing, properties: {word: decoy, copy_of: {$get_input: word}}}
        outputs:
          result: {value: {$get_property: [thing, copy_of]}}
    outputs: {result: chosen}
    rejects:
      - {id: unknown, clauses: [tosca-2.0/10.2.1.1/input-exists], replace: "word: {type: string, default: chosen}",
         with: "other: {type: string, default: chosen}", why: "word is a property, and no input"}

  - id: tosca-2.0/functions/get-input-computed-name
    title: The input's name may come from a call
    clauses: [tosca-2.0/10.2.1.1/input-value, tosca-2.0/10.1/nested-call]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          which: {type: string, default: word}
          word: {type: string, default: chosen}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: [{$get_input: which}]}}
    outputs: {result: chosen}

  - id: tosca-2.0/functions/get-input-list-form
    title: A list of one name gives a whole list
    clauses: [tosca-2.0/10.2.1.1/list-form]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          ports: {type: list, entry_schema: integer, default: [80, 25]}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: [ports]}}
    outputs: {result: [80, 25]}

  - id: tosca-2.0/functions/get-input-index
    title: An integer selects an entry of a list
    clauses: [tosca-2.0/10.2.1.1/nested-index]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          names: {type: list, entry_schema: string, default: [red, green, blue]}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: [names, 1]}}
    outputs: {result: green}
    rejects:
      - {id: negative, clauses: [tosca-2.0/10.2.1.1/argument-types], replace: "1]", with: "-1]", why: the index is negative}
      - {id: float, clauses: [tosca-2.0/10.2.1.1/argument-types], replace: "1]", with: "1.5]", why: the index is a float}
      - {id: boolean, clauses: [tosca-2.0/10.2.1.1/argument-types], replace: "1]", with: "true]",
         why: the index is a Boolean}
      - {id: list, clauses: [tosca-2.0/10.2.1.1/argument-types], replace: "1]", with: "[1]]", why: the index is a list}
      - {id: name, clauses: [tosca-2.0/10.2.1.1/nested-exists], replace: "1]", with: "green]",
         why: a list has no named parts}
      - {id: too-deep, clauses: [tosca-2.0/10.2.1.1/nested-exists], replace: "1]", with: "1, part]",
         why: "the entry is a string, which has no parts"}
    accepts:
      - {id: first, replace: "1]", with: "0]", outputs: {result: red}}
      - {id: last, replace: "1]", with: "2]", outputs: {result: blue}}
    observes:
      - {id: beyond-end, clauses: [tosca-2.0/10.2.1.1/missing-entry], replace: "1]", with: "3]", record: [result]}

  - id: tosca-2.0/functions/get-input-computed-index
    title: An index may come from a call
    clauses: [tosca-2.0/10.2.1.1/nested-index, tosca-2.0/10.1/nested-call]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          names: {type: list, entry_schema: string, default: [red, green, blue]}
          which: {type: integer, default: 2}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: [names, {$get_input: which}]}}
    outputs: {result: blue}

  - id: tosca-2.0/functions/get-input-two-indexes
    title: Indexes apply from the outside in
    clauses: [tosca-2.0/10.2.1.1/nested-index]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          grid: {type: list, entry_schema: {type: list, entry_schema: string}, default: [[a, b], [c, d]]}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: [grid, 1, 0]}}
          row: {value: {$get_input: [grid, 0]}}
    outputs: {result: c, row: [a, b]}

  - id: tosca-2.0/functions/get-input-property
    title: A name selects a property of a complex input
    clauses: [tosca-2.0/10.2.1.1/nested-name]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Address: {properties: {host: {type: string}, zone: {type: string}}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          home: {type: Address, default: {host: alpha, zone: north}}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: [home, zone]}}
    outputs: {result: north}
    rejects:
      - {id: undefined, clauses: [tosca-2.0/10.2.1.1/nested-exists], replace: "home, zone]", with: "home, street]",
         why: the data type has no such property}
      - {id: index, clauses: [tosca-2.0/10.2.1.1/nested-exists], replace: "home, zone]", with: "home, 0]",
         why: a complex value is not a list}

  - id: tosca-2.0/functions/get-input-defaulted-property
    title: A name selects a property that a supplied value leaves to its default
    clauses: [tosca-2.0/10.2.1.1/nested-name]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Address: {properties: {host: {type: string}, zone: {type: string, default: north}}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          home: {type: Address}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: [home, zone]}}
    inputs: {home: {host: alpha}}
    outputs: {result: north}

  - id: tosca-2.0/functions/get-input-key
    title: A name selects an entry of a map
    clauses: [tosca-2.0/10.2.1.1/nested-name]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          ports: {type: map, entry_schema: integer, default: {web: 80, mail: 25, "1": 7}}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: [ports, mail]}}
    outputs: {result: 25}
    accepts:
      - {id: digit-key, replace: "ports, mail]", with: 'ports, "1"]', outputs: {result: 7}}
    observes:
      - {id: missing-key, clauses: [tosca-2.0/10.2.1.1/missing-entry], replace: "ports, mail]", with: "ports, news]",
         record: [result]}

  - id: tosca-2.0/functions/get-input-deep
    title: Names and indexes mix
    clauses: [tosca-2.0/10.2.1.1/nested-name, tosca-2.0/10.2.1.1/nested-index]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Site: {properties: {ports: {type: map, entry_schema: {type: list, entry_schema: integer}}}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          sites:
            type: list
            entry_schema: Site
            default: [{ports: {web: [1, 2], mail: [3, 4]}}, {ports: {web: [5, 6], mail: [7, 8]}}]
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: [sites, 1, ports, mail, 0]}}
          part: {value: {$get_input: [sites, 0, ports]}}
    outputs: {result: 7, part: {web: [1, 2], mail: [3, 4]}}
    rejects:
      - {id: undefined, clauses: [tosca-2.0/10.2.1.1/nested-exists], replace: "1, ports", with: "1, doors",
         why: the entries' data type has no such property}

  - id: tosca-2.0/functions/get-input-scalar-part
    title: A selected entry keeps its scalar type
    clauses: [tosca-2.0/10.2.1.1/nested-index]
    after: [tosca-2.0/functions/greater-than, tosca-2.0/scalar/units]
    values_after: [tosca-2.0/scaffold/input/value, tosca-2.0/functions/greater-than/value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length: {derived_from: scalar, units: {m: 1.0, km: 1000.0}}
      node_types: {Thing: {}}
      service_template:
        inputs:
          roads: {type: list, entry_schema: Length, default: [900.0 m, 2.0 km]}
        node_templates: {thing: {type: Thing}}
        outputs:
          longer: {value: {$greater_than: [{$get_input: [roads, 1]}, {$get_input: [roads, 0]}]}}
          shorter: {value: {$greater_than: [{$get_input: [roads, 0]}, {$get_input: [roads, 1]}]}}
    outputs: {longer: true, shorter: false}

  - id: tosca-2.0/functions/get-input-in-workflow
    title: A workflow reads the service template's inputs
    clauses: [tosca-2.0/10.2.1.1/input-value]
    after: [tosca-2.0/workflows/precondition]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          ready: {type: boolean, default: true}
        node_templates: {thing: {type: Thing}}
        workflows:
          begin:
            inputs: {forced: {type: boolean, default: true}}
            precondition: {$equal: [{$get_input: ready}, true]}
            steps: {one: {target: thing, activities: [{set_state: started}]}}
    observes:
      - {id: own-input, clauses: [tosca-2.0/10.2.1.1/workflow-input], replace: "input: ready", with: "input: forced"}
