spec: cloudify-dsl
values_after: [cloudify-dsl/scaffold/input/value]
cases:
  - id: cloudify-dsl/inputs/definition
    title: An input has a description and a default
    clauses: [cloudify-dsl/inputs/inputs, cloudify-dsl/inputs/keynames, cloudify-dsl/inputs/description]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs:
        size: {description: How large, default: 3}
    rejects:
      - {id: list, replace: "  size:", with: "  - size:", clauses: [cloudify-dsl/inputs/inputs], why: inputs is a list}
      - {id: definition-list, replace: "{description: How large, default: 3}", with: "[3]",
         clauses: [cloudify-dsl/inputs/inputs], why: the definition is a list}
      - {id: unknown-key, replace: "default: 3", with: "default: 3, colour: red",
         clauses: [cloudify-dsl/inputs/keynames], why: an input has no colour}
      - {id: description-list, replace: How large, with: "[How large]", clauses: [cloudify-dsl/inputs/description],
         why: the description is a list}
      - {id: description-map, replace: How large, with: "{text: How large}", clauses: [cloudify-dsl/inputs/description],
         why: the description is a map}
    observes:
      - {id: undeclared, clauses: [cloudify-dsl/inputs/undeclared], inputs: {weight: 2}}

  - id: cloudify-dsl/inputs/display_label
    title: An input has a label for display
    clauses: [cloudify-dsl/inputs/display_label]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {size: {display_label: Size, default: 3}}
    rejects:
      - {id: list, replace: "label: Size", with: "label: [Size]", why: the label is a list}

  - id: cloudify-dsl/inputs/hidden
    title: An input can be hidden
    clauses: [cloudify-dsl/inputs/hidden]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {size: {hidden: true, default: 3}}
    rejects:
      - {id: word, replace: "true", with: sometimes, why: hidden is a string}
      - {id: list, replace: "true", with: "[true]", why: hidden is a list}
    accepts:
      - {id: shown, replace: "true", with: "false"}

  - id: cloudify-dsl/inputs/display
    title: A text area has a number of rows
    clauses: [cloudify-dsl/inputs/display, cloudify-dsl/inputs/display-textarea]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {note: {type: textarea, display: {rows: 5}, default: text}}
    rejects:
      - {id: number, replace: "{rows: 5}", with: "5", clauses: [cloudify-dsl/inputs/display], why: display is a number}
      - {id: other-hint, replace: "rows: 5", with: "rows: 5, columns: 40", clauses: [cloudify-dsl/inputs/display],
         why: display holds only rows}
      - {id: rows-word, replace: "rows: 5", with: "rows: many", clauses: [cloudify-dsl/inputs/display],
         why: rows is no number}
      - {id: on-string, replace: textarea, with: string, clauses: [cloudify-dsl/inputs/display-textarea],
         why: a string input has no display}
      - {id: on-untyped, replace: "type: textarea, ", with: "", clauses: [cloudify-dsl/inputs/display-textarea],
         why: an input without a type has no display}

  - id: cloudify-dsl/inputs/required
    title: A required input is given
    clauses: [cloudify-dsl/inputs/value-required]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {size: {type: integer, required: true}}
      outputs: {result: {value: {get_input: size}}}
    inputs: {size: 14}
    outputs: {result: 14}
    rejects:
      - {id: absent, inputs: {}, why: the input has no value}
      - {id: absent-by-default, replace: ", required: true", with: "", inputs: {}, why: an input is required by default}
      - {id: absent-and-unused, replace: "{get_input: size}", with: "1", inputs: {},
         why: "a required input has no value, although nothing reads it"}
      - {id: one-of-two, replace: "true}}", with: "true}, other: {type: integer}}", why: the second input has no value}
      - {id: word, replace: "true", with: always, clauses: [cloudify-dsl/inputs/required], why: required is a string}
      - {id: list, replace: "true", with: "[true]", clauses: [cloudify-dsl/inputs/required], why: required is a list}
    accepts:
      - {id: optional, replace: "true}}", with: "true}, other: {type: integer, required: false}}"}
      - {id: zero, inputs: {size: 0}, outputs: {result: 0}}
    observes:
      - {id: optional-read, replace: "true", with: "false", clauses: [cloudify-dsl/inputs/optional-value], inputs: {},
         record: [result]}

  - id: cloudify-dsl/inputs/supplied
    title: A given value replaces the default
    clauses: [cloudify-dsl/inputs/supplied]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {default: preset}}
      outputs: {result: {value: {get_input: item}}}
    inputs: {item: given}
    outputs: {result: given}
    accepts:
      - {id: zero, inputs: {item: 0}, outputs: {result: 0}}
      - {id: boolean-false, inputs: {item: false}, outputs: {result: false}}
      - {id: empty-string, inputs: {item: ""}, outputs: {result: ""}}
      - {id: empty-list, inputs: {item: []}, outputs: {result: []}}
      - {id: whole-map, replace: preset, with: "{a: 1, b: 2}", inputs: {item: {b: 3}}, outputs: {result: {b: 3}}}
      - {id: untyped-list, clauses: [cloudify-dsl/inputs.types/untyped], inputs: {item: [1, two, [3.5]]},
         outputs: {result: [1, two, [3.5]]}}
      - {id: untyped-map, clauses: [cloudify-dsl/inputs.types/untyped], inputs: {item: {a: {b: true}}},
         outputs: {result: {a: {b: true}}}}

  - id: cloudify-dsl/inputs/default
    title: A default of zero is a default
    clauses: [cloudify-dsl/inputs/default]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {default: 0}}
      outputs: {result: {value: {get_input: item}}}
    outputs: {result: 0}
    accepts:
      - {id: boolean-false, replace: "default: 0", with: "default: false", outputs: {result: false}}
      - {id: empty-string, replace: "default: 0", with: 'default: ""', outputs: {result: ""}}
      - {id: empty-list, replace: "default: 0", with: "default: []", outputs: {result: []}}
      - {id: empty-map, replace: "default: 0", with: "default: {}", outputs: {result: {}}}
      - {id: beside-given, replace: "0}}", with: "0}, other: {default: 1}}", inputs: {other: 2}, outputs: {result: 0}}
