spec: cloudify-dsl
values_after: [cloudify-dsl/scaffold/output/value]
cases:
  - id: cloudify-dsl/concat/strings
    title: concat joins strings in order
    clauses: [cloudify-dsl/functions.concat/result]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      outputs: {result: {value: {concat: [north, "-", rack]}}}
    outputs: {result: north-rack}
    rejects:
      - {id: string, replace: '[north, "-", rack]', with: north, clauses: [cloudify-dsl/functions.concat/arguments],
         why: the argument is a string}
      - {id: map, replace: '[north, "-", rack]', with: "{north: rack}",
         clauses: [cloudify-dsl/functions.concat/arguments], why: the argument is a map}
    accepts:
      - {id: integer, replace: rack, with: "70", outputs: {result: north-70}}
      - {id: zero, replace: rack, with: "0", outputs: {result: north-0}}
      - {id: only-integers, replace: 'north, "-", rack', with: "4, 2", outputs: {result: "42"}}
      - {id: spaces, replace: '"-"', with: '" ", "", " "', outputs: {result: north  rack}}
      - {id: nested, replace: rack, with: "{concat: [a, {concat: [b, c]}]}",
         clauses: [cloudify-dsl/functions.concat/result, cloudify-dsl/functions/nested], outputs: {result: north-abc}}
    observes:
      - {id: boolean, replace: rack, with: "true", clauses: [cloudify-dsl/functions.concat/other-items],
         record: [result]}
      - {id: list, replace: rack, with: "[a, b]", clauses: [cloudify-dsl/functions.concat/other-items],
         record: [result]}

  - id: cloudify-dsl/concat/functions
    title: concat joins the results of other functions
    clauses: [cloudify-dsl/functions.concat/result]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      inputs: {zone: {default: north}}
      node_types: {Thing: {properties: {port: {default: 70}, label: {default: none}}}}
      node_templates: {thing: {type: Thing}}
      outputs: {result: {value: {concat: [{get_input: zone}, ":", {get_property: [thing, port]}]}}}
    outputs: {result: "north:70"}
    rejects:
      - {id: undeclared-input, replace: "get_input: zone", with: "get_input: region",
         clauses: [cloudify-dsl/functions.get_input/input-exists], why: there is no such input}
    accepts:
      - {id: attribute, replace: get_property, with: get_attribute, outputs: {result: "north:70"}}
      - {id: in-property, replace: "{type: Thing}",
         with: "{type: Thing, properties: {label: {concat: [p, {get_property: [SELF, port]}]}}}",
         graph: {nodes: {thing: {properties: {label: p70}}}}}

  - id: cloudify-dsl/merge/maps
    title: merge joins maps
    clauses: [cloudify-dsl/functions.merge/result]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      outputs: {result: {value: {merge: [{a: 1}, {b: 2}]}}}
    outputs: {result: {a: 1, b: 2}}
    rejects:
      - {id: map, replace: "[{a: 1}, {b: 2}]", with: "{a: 1}", clauses: [cloudify-dsl/functions.merge/arguments],
         why: the argument is a map}
      - {id: string-item, replace: "{b: 2}", with: word, clauses: [cloudify-dsl/functions.merge/arguments],
         why: an item is a string}
      - {id: number-item, replace: "{b: 2}", with: "2", clauses: [cloudify-dsl/functions.merge/arguments],
         why: an item is a number}
    accepts:
      - {id: empty-item, replace: "{b: 2}", with: "{}, {c: [3]}", outputs: {result: {a: 1, c: [3]}}}
      - {id: from-input, replace: "{b: 2}]}}}", with: "{get_input: more}]}}}\ninputs: {more: {default: {c: 3}}}",
         outputs: {result: {a: 1, c: 3}}}
      - {id: nested, replace: "{b: 2}", with: "{merge: [{b: 2}, {c: 3}]}",
         clauses: [cloudify-dsl/functions.merge/result, cloudify-dsl/functions/nested],
         outputs: {result: {a: 1, b: 2, c: 3}}}
      - {id: last-wins, replace: "{b: 2}", with: "{a: 5, b: 2}, {b: 7}",
         clauses: [cloudify-dsl/functions.merge/precedence], outputs: {result: {a: 5, b: 7}}}
      - {id: last-is-false, replace: "{b: 2}", with: "{a: false, b: 2}, {c: 3}",
         clauses: [cloudify-dsl/functions.merge/precedence], outputs: {result: {a: false, b: 2, c: 3}}}
    observes:
      - {id: inner-maps, replace: "{a: 1}, {b: 2}", with: "{a: {x: 1}}, {a: {z: 2}}",
         clauses: [cloudify-dsl/functions.merge/nested-maps], record: [result]}
