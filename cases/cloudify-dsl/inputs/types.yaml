spec: cloudify-dsl
values_after: [cloudify-dsl/scaffold/input/value]
cases:
  - id: cloudify-dsl/input-types/integer
    title: An integer input
    clauses: [cloudify-dsl/inputs.types/integer]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {type: integer, default: 3}}
      outputs: {result: {value: {get_input: item}}}
    inputs: {item: -7}
    outputs: {result: -7}
    rejects:
      - {id: unknown-type, replace: integer, with: number, clauses: [cloudify-dsl/inputs.types/type-exists],
         why: there is no type number}
      - {id: node-type, replace: integer, with: Thing, clauses: [cloudify-dsl/inputs.types/type-exists],
         why: a node type is no type of input}
      - {id: type-list, replace: integer, with: "[integer]", clauses: [cloudify-dsl/inputs.types/type-exists],
         why: the type is a list}
      - {id: word, inputs: {item: seven}, why: a word is no integer}
      - {id: fraction, inputs: {item: 1.5}, why: a fraction is no integer}
      - {id: boolean, inputs: {item: true}, why: a Boolean is no integer}
      - {id: list, inputs: {item: [1]}, why: a list is no integer}
      - {id: default, replace: "default: 3", with: "default: three", inputs: {}, why: the default is no integer}
    accepts:
      - {id: large, inputs: {item: 2000000001}, outputs: {result: 2000000001}}
    observes:
      - {id: beyond-53-bits, clauses: [cloudify-dsl/inputs.types/integer-range], inputs: {item: 9007199254740993},
         record: [result]}
      - {id: quoted, clauses: [cloudify-dsl/inputs.types/coercion], inputs: {item: "7"}, record: [result]}
      - {id: as-float, replace: "integer, default: 3", with: "float, default: 3.5",
         clauses: [cloudify-dsl/inputs.types/coercion], record: [result]}
      - {id: as-string, replace: "integer, default: 3", with: "string, default: text",
         clauses: [cloudify-dsl/inputs.types/coercion], record: [result]}

  - id: cloudify-dsl/input-types/float
    title: A float input
    clauses: [cloudify-dsl/inputs.types/float]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {type: float}}
      outputs: {result: {value: {get_input: item}}}
    inputs: {item: -2.25}
    outputs: {result: -2.25}
    rejects:
      - {id: word, inputs: {item: half}, why: a word is no float}
      - {id: boolean, inputs: {item: false}, why: a Boolean is no float}
      - {id: map, inputs: {item: {a: 1.5}}, why: a map is no float}

  - id: cloudify-dsl/input-types/boolean
    title: A Boolean input
    clauses: [cloudify-dsl/inputs.types/boolean]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {type: boolean}}
      outputs: {result: {value: {get_input: item}}}
    inputs: {item: true}
    outputs: {result: true}
    rejects:
      - {id: word, inputs: {item: perhaps}, why: a word is no Boolean}
      - {id: number, inputs: {item: 2}, why: a number is no Boolean}
      - {id: list, inputs: {item: [true]}, why: a list is no Boolean}
    accepts:
      - {id: negative, inputs: {item: false}, outputs: {result: false}}

  - id: cloudify-dsl/input-types/string
    title: A string input
    clauses: [cloudify-dsl/inputs.types/string]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {type: string}}
      outputs: {result: {value: {get_input: item}}}
    inputs: {item: "naïve: text"}
    outputs: {result: "naïve: text"}
    rejects:
      - {id: list, inputs: {item: [text]}, decided_by: inputs.types, why: a list is no string}
      - {id: map, inputs: {item: {a: text}}, decided_by: inputs.types, why: a map is no string}
    accepts:
      - {id: digits, inputs: {item: "0042"}, outputs: {result: "0042"}}
      - {id: textarea, replace: "type: string", with: "type: textarea", also: [{replace: dsl_1_3, with: dsl_1_4}],
         inputs: {item: "one\ntwo\n"}, outputs: {result: "one\ntwo\n"}}

  - id: cloudify-dsl/input-types/list
    title: A list input
    clauses: [cloudify-dsl/inputs.types/list]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {type: list}}
      outputs: {result: {value: {get_input: item}}}
    inputs: {item: [b, 1, {c: true}]}
    outputs: {result: [b, 1, {c: true}]}
    rejects:
      - {id: string, inputs: {item: abc}, why: a string is no list}
      - {id: map, inputs: {item: {a: 1}}, why: a map is no list}
      - {id: number, inputs: {item: 4}, why: a number is no list}

  - id: cloudify-dsl/input-types/dict
    title: A dict input
    clauses: [cloudify-dsl/inputs.types/dict]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {type: dict}}
      outputs: {result: {value: {get_input: item}}}
    inputs: {item: {a: 1, b: [c]}}
    outputs: {result: {a: 1, b: [c]}}
    rejects:
      - {id: string, inputs: {item: abc}, why: a string is no map}
      - {id: list, inputs: {item: [[a, 1]]}, why: a list is no map}
    accepts:
      - {id: empty, inputs: {item: {}}, outputs: {result: {}}}

  - id: cloudify-dsl/input-types/regex
    title: A regex input
    clauses: [cloudify-dsl/inputs.types/regex]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {type: regex}}
      outputs: {result: {value: {get_input: item}}}
    inputs: {item: "^(a|b)+$"}
    outputs: {result: "^(a|b)+$"}
    rejects:
      - {id: unclosed, inputs: {item: "(ab"}, why: the group is never closed}
      - {id: list, inputs: {item: [ab]}, why: a list is no regular expression}

  - id: cloudify-dsl/input-types/data-type
    title: An input follows its data type
    clauses: [cloudify-dsl/inputs.types/data-type]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      data_types:
        Span: {properties: {low: {type: integer}, high: {type: integer}}}
      inputs: {item: {type: Span}}
      outputs: {result: {value: {get_input: item}}}
    inputs: {item: {low: 1, high: 9}}
    outputs: {result: {low: 1, high: 9}}
    rejects:
      - {id: missing, inputs: {item: {low: 1}}, why: high is missing}
      - {id: extra, inputs: {item: {low: 1, high: 9, step: 2}}, why: the type has no step}
      - {id: wrong-field, inputs: {item: {low: 1, high: top}}, why: high is no integer}
      - {id: scalar, inputs: {item: 4}, why: a number is no map}
      - {id: default, replace: "type: Span", with: "type: Span, default: {low: 1, high: top}", inputs: {},
         deliberate: true, after: [cloudify-dsl/scaffold/input], why: high is no integer in the default}

  - id: cloudify-dsl/input-types/items
    title: A list's items have a type
    clauses: [cloudify-dsl/inputs.types/items]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {type: list, item_type: integer}}
      outputs: {result: {value: {get_input: item}}}
    inputs: {item: [3, 1, 2]}
    outputs: {result: [3, 1, 2]}
    rejects:
      - {id: first, inputs: {item: [one, 2]}, why: the first item is no integer}
      - {id: last, inputs: {item: [1, 2, three]}, why: the last item is no integer}
      - {id: nested, inputs: {item: [[1]]}, why: an item is a list}
      - {id: booleans, replace: integer, with: boolean, why: the items are no Booleans}
      - {id: unknown-type, replace: integer, with: number, clauses: [cloudify-dsl/inputs.types/item_type],
         inputs: {item: []}, why: there is no type number}
      - {id: type-list, replace: integer, with: "[integer]", clauses: [cloudify-dsl/inputs.types/item_type],
         why: item_type is a list}
      - {id: on-dict, replace: "type: list", with: "type: dict", clauses: [cloudify-dsl/inputs.types/item_type-list],
         inputs: {item: {a: 1}}, why: a dict has no item_type}
      - {id: on-integer, replace: "type: list", with: "type: integer",
         clauses: [cloudify-dsl/inputs.types/item_type-list], inputs: {item: 1}, why: an integer has no item_type}
      - {id: on-untyped, replace: "type: list, ", with: "", clauses: [cloudify-dsl/inputs.types/item_type-list],
         why: an input without a type has no item_type}
    accepts:
      - {id: empty, inputs: {item: []}, outputs: {result: []}}
      - {id: floats, replace: integer, with: float, inputs: {item: [0.5, 1.5]}, outputs: {result: [0.5, 1.5]}}

  - id: cloudify-dsl/input-types/default-items
    title: The items of a default have the item type
    clauses: [cloudify-dsl/inputs.types/items]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {type: list, item_type: integer, default: [1, 2]}}
    rejects:
      - {id: word, replace: "[1, 2]", with: "[1, two]", why: an item of the default is no integer}

  - id: cloudify-dsl/input-types/object
    title: An input names a blueprint, and has no default
    clauses: [cloudify-dsl/inputs.types/object-default, cloudify-dsl/inputs.types/type-exists]
    validate_only: true
    template: |
      tosca_definitions_version: cloudify_dsl_1_5
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {type: blueprint_id}, other: {default: 1}}
    rejects:
      - {id: blueprint_id, replace: blueprint_id, with: "blueprint_id, default: one",
         clauses: [cloudify-dsl/inputs.types/object-default], why: this type has no default}
      - {id: deployment_id, replace: blueprint_id, with: "deployment_id, default: one",
         clauses: [cloudify-dsl/inputs.types/object-default],
         after: [cloudify-dsl/input-types/object/plain-deployment_id], why: this type has no default}
      - {id: secret_key, replace: blueprint_id, with: "secret_key, default: one",
         clauses: [cloudify-dsl/inputs.types/object-default], after: [cloudify-dsl/input-types/object/plain-secret_key],
         why: this type has no default}
      - {id: node_id, replace: blueprint_id, with: "node_id, default: thing",
         clauses: [cloudify-dsl/inputs.types/object-default], after: [cloudify-dsl/input-types/object/plain-node_id],
         why: this type has no default}
      - {id: node_type, replace: blueprint_id, with: "node_type, default: Thing",
         clauses: [cloudify-dsl/inputs.types/object-default], after: [cloudify-dsl/input-types/object/plain-node_type],
         why: this type has no default}
    accepts:
      - {id: plain-deployment_id, replace: blueprint_id, with: deployment_id,
         clauses: [cloudify-dsl/inputs.types/type-exists]}
      - {id: plain-secret_key, replace: blueprint_id, with: secret_key,
         clauses: [cloudify-dsl/inputs.types/type-exists]}
      - {id: plain-node_id, replace: blueprint_id, with: node_id, clauses: [cloudify-dsl/inputs.types/type-exists]}
      - {id: plain-node_type, replace: blueprint_id, with: node_type, clauses: [cloudify-dsl/inputs.types/type-exists]}
      - {id: plain-scaling_group, replace: blueprint_id, with: scaling_group,
         clauses: [cloudify-dsl/inputs.types/type-exists]}
      - {id: plain-operation_name, replace: blueprint_id, with: operation_name,
         clauses: [cloudify-dsl/inputs.types/type-exists]}
      - {id: as-items, replace: blueprint_id, with: "list, item_type: blueprint_id",
         clauses: [cloudify-dsl/inputs.types/item_type]}
