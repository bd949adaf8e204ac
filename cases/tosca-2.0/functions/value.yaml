# $value (10.2.1.5). The value cases stand on rejections, since $value shows only where validation is enforced.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/value-enforced
    title: $value is the value of the property that is validated
    clauses: [tosca-2.0/10.2.1.5/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            other: {type: integer}
            number: {type: integer, validation: {$equal: [$value, 7]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {other: 8, number: 7}}
    rejects:
      - {id: swapped, clauses: [tosca-2.0/9.4/validation-holds], replace: "other: 8, number: 7",
         with: "other: 7, number: 8", why: the validated property is not 7}
      - {id: into-integer, clauses: [tosca-2.0/10.2.1.5/nested-exists], replace: "$value", with: "{$value: [part]}",
         why: an integer has no parts}
    accepts:
      - {id: map-form, replace: "$value", with: "{$value: []}"}

  - id: tosca-2.0/functions/value-own
    title: $value is each node's own value
    clauses: [tosca-2.0/10.2.1.5/result]
    after: [tosca-2.0/functions/path-self]
    values_after:
      - tosca-2.0/scaffold/property/value
      - tosca-2.0/functions/value-enforced/swapped
      - tosca-2.0/functions/path-self/value
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            wanted: {type: integer}
            number: {type: integer, validation: {$equal: [$value, {$get_property: [SELF, wanted]}]}}
      service_template:
        node_templates:
          other: {type: Thing, properties: {wanted: 8, number: 8}}
          thing: {type: Thing, properties: {wanted: 7, number: 7}}
        outputs:
          result: {value: {$get_property: [thing, number]}}
    outputs: {result: 7}

  - id: tosca-2.0/functions/value-of-call
    title: $value is the result of a call, not the call
    clauses: [tosca-2.0/10.2.1.5/result]
    values_after:
      - tosca-2.0/scaffold/input/value
      - tosca-2.0/scaffold/property/value
      - tosca-2.0/functions/value-enforced/swapped
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {word: {type: string, validation: {$equal: [$value, chosen]}}}}}
      service_template:
        inputs:
          word: {type: string, default: chosen}
        node_templates:
          thing: {type: Thing, properties: {word: {$get_input: word}}}
        outputs:
          result: {value: {$get_property: [thing, word]}}
    outputs: {result: chosen}
    rejects:
      - {id: other-input, clauses: [tosca-2.0/9.4/validation-holds], replace: "default: chosen", with: "default: decoy",
         why: the input gives another word}

  - id: tosca-2.0/functions/value-of-entry
    title: $value is an entry in a schema, and the whole list beside it
    clauses: [tosca-2.0/10.2.1.5/result]
    values_after: [tosca-2.0/scaffold/property/value, tosca-2.0/functions/value-enforced/swapped]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            numbers:
              type: list
              entry_schema: {type: integer, validation: {$greater_than: [$value, 4]}}
              validation: {$equal: [$value, [5, 6]]}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {numbers: [5, 6]}}
        outputs:
          result: {value: {$get_property: [thing, numbers]}}
    outputs: {result: [5, 6]}

  - id: tosca-2.0/functions/value-of-key
    title: $value is a key in a key schema
    clauses: [tosca-2.0/10.2.1.5/result]
    values_after: [tosca-2.0/scaffold/input/value, tosca-2.0/functions/value-enforced/swapped]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          ports:
            type: map
            key_schema: {type: string, validation: {$equal: [$value, web]}}
            entry_schema: string
            default: {web: open}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: ports}}
    outputs: {result: {web: open}}

  - id: tosca-2.0/functions/value-of-part
    title: $value is the part in a data type's property, and the whole in the data type
    clauses: [tosca-2.0/10.2.1.5/result]
    values_after: [tosca-2.0/scaffold/input/value, tosca-2.0/functions/value-enforced/swapped]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Address:
          properties: {port: {type: integer, validation: {$equal: [$value, 80]}}}
          validation: {$equal: [{$value: [port]}, 80]}
      node_types: {Thing: {}}
      service_template:
        inputs:
          home: {type: Address, default: {port: 80}}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: home}}
    outputs: {result: {port: 80}}

  - id: tosca-2.0/functions/value-name-enforced
    title: A name selects a property of the validated value
    clauses: [tosca-2.0/10.2.1.5/nested-value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Span:
          properties: {low: {type: integer}, high: {type: integer}}
          validation: {$less_than: [{$value: [low]}, {$value: [high]}]}
      node_types: {Thing: {properties: {span: {type: Span}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {span: {high: 9, low: 2}}}
    rejects:
      - {id: swapped, clauses: [tosca-2.0/9.2/validation-holds], replace: "high: 9, low: 2", with: "high: 2, low: 9",
         why: low is not below high}
      - {id: undefined, clauses: [tosca-2.0/10.2.1.5/nested-exists], replace: "[high]", with: "[top]",
         why: the data type has no such property}
      - {id: index, clauses: [tosca-2.0/10.2.1.5/nested-exists], replace: "[high]", with: "[0]",
         why: a complex value is not a list}
      - {id: map, clauses: [tosca-2.0/10.2.1.5/argument-types], replace: "[high]", with: "[{name: high}]",
         why: the argument is a map}

  - id: tosca-2.0/functions/value-name
    title: A name selects a property that has its default
    clauses: [tosca-2.0/10.2.1.5/nested-value]
    values_after: [tosca-2.0/scaffold/input/value, tosca-2.0/functions/value-name-enforced/swapped]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Span:
          properties: {low: {type: integer, default: 2}, high: {type: integer}}
          validation: {$less_than: [{$value: [low]}, {$value: [high]}]}
      node_types: {Thing: {}}
      service_template:
        inputs:
          span: {type: Span, default: {high: 9}}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: span}}
    outputs: {result: {low: 2, high: 9}}

  - id: tosca-2.0/functions/value-index
    title: An index selects an entry of the validated list
    clauses: [tosca-2.0/10.2.1.5/nested-value]
    values_after: [tosca-2.0/scaffold/input/value, tosca-2.0/functions/value-name-enforced/swapped]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          names:
            type: list
            entry_schema: string
            validation: {$equal: [{$value: [1]}, green]}
            default: [red, green, blue]
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: names}}
    outputs: {result: [red, green, blue]}
    rejects:
      - {id: shifted, clauses: [tosca-2.0/9.8/validation-holds], replace: "red, green, blue", with: "green, red, blue",
         why: the entry at index 1 is not green}
      - {id: float, clauses: [tosca-2.0/10.2.1.5/argument-types], replace: "[1]", with: "[1.5]", why: the index is a float}
      - {id: name, clauses: [tosca-2.0/10.2.1.5/nested-exists], replace: "[1]", with: "[green]",
         why: a list has no named parts}

  - id: tosca-2.0/functions/value-deep
    title: Keys and indexes mix
    clauses: [tosca-2.0/10.2.1.5/nested-value]
    values_after: [tosca-2.0/scaffold/input/value, tosca-2.0/functions/value-name-enforced/swapped]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          ports:
            type: map
            entry_schema: {type: list, entry_schema: integer}
            validation: {$equal: [{$value: [mail, 1]}, 587]}
            default: {web: [80, 443], mail: [25, 587]}
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {value: {$get_input: ports}}
    outputs: {result: {web: [80, 443], mail: [25, 587]}}
    rejects:
      - {id: moved, clauses: [tosca-2.0/9.8/validation-holds], replace: "[25, 587]", with: "[587, 25]",
         why: the second mail port is not 587}

  - id: tosca-2.0/functions/value-outside
    title: $value may stand twice in one clause
    clauses: [tosca-2.0/10.2.1.5/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {number: {type: integer, validation: {$equal: [$value, $value]}}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {number: 7}}
        outputs:
          result: {value: 8}
    observes:
      - {id: in-output, clauses: [tosca-2.0/10.2.1.5/validation-only], replace: "value: 8", with: "value: $value",
         record: [result]}
