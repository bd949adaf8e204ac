spec: cloudify-dsl
values_after: [cloudify-dsl/scaffold/output/value]
cases:
  - id: cloudify-dsl/string_find/index
    title: string_find gives the first occurrence
    clauses: [cloudify-dsl/functions.string_find/result]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      outputs: {result: {value: {string_find: [xbanana, an]}}}
    outputs: {result: 2}
    rejects:
      - {id: one, replace: "[xbanana, an]", with: "[xbanana]", clauses: [cloudify-dsl/functions.string_find/arguments],
         why: nothing is sought}
      - {id: string, replace: "[xbanana, an]", with: xbanana, clauses: [cloudify-dsl/functions.string_find/arguments],
         why: the argument is a string}
      - {id: list-needle, replace: "an]", with: "[an]]", clauses: [cloudify-dsl/functions.string_find/arguments],
         why: a list is sought}
    accepts:
      - {id: start, replace: "an]", with: "xb]", outputs: {result: 0}}
      - {id: absent, replace: "an]", with: "nab]", outputs: {result: -1}}
      - {id: letter-case, replace: "an]", with: "AN]", outputs: {result: -1}}
      - {id: literal-dot, replace: "xbanana, an", with: 'abcdef.g, "."', outputs: {result: 6}}
      - {id: characters, replace: "[xbanana, an]}}}",
         with: "[{get_input: word}, an]}}}\ninputs: {word: {type: string}}", inputs: {word: éèêëéèan},
         outputs: {result: 6}}
      - {id: from-input, replace: "[xbanana, an]}}}",
         with: "[{get_input: word}, an]}}}\ninputs: {word: {default: caravan}}", outputs: {result: 5}}
    observes:
      - {id: start-argument, replace: "an]", with: "an, 3]", clauses: [cloudify-dsl/functions.string_find/start-end],
         record: [result]}

  - id: cloudify-dsl/string_replace/all
    title: string_replace replaces every occurrence
    clauses: [cloudify-dsl/functions.string_replace/result]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      outputs: {result: {value: {string_replace: [a-b-c-d, "-", "+"]}}}
    outputs: {result: a+b+c+d}
    rejects:
      - {id: two, replace: ', "+"', with: "", clauses: [cloudify-dsl/functions.string_replace/arguments],
         why: there is no replacement}
      - {id: five, replace: '"+"', with: '"+", 1, 1', clauses: [cloudify-dsl/functions.string_replace/arguments],
         why: there is a fifth argument}
      - {id: count-word, replace: '"+"', with: '"+", one', clauses: [cloudify-dsl/functions.string_replace/arguments],
         why: the count is a word}
      - {id: list-replacement, replace: '"+"', with: "[x]", clauses: [cloudify-dsl/functions.string_replace/arguments],
         why: the replacement is a list}
    accepts:
      - {id: removal, replace: '"+"', with: '""', outputs: {result: abcd}}
      - {id: absent, replace: '"-"', with: '"."', outputs: {result: a-b-c-d}}
      - {id: no-rescan, replace: '"+"', with: '"--"', outputs: {result: a--b--c--d}}
      - {id: overlapping, replace: 'a-b-c-d, "-"', with: "xaaaaa, aa", outputs: {result: x++a}}
      - {id: first-two, replace: '"+"', with: '"+", 2', clauses: [cloudify-dsl/functions.string_replace/count],
         outputs: {result: a+b+c-d}}
      - {id: count-zero, replace: '"+"', with: '"+", 0', clauses: [cloudify-dsl/functions.string_replace/count],
         outputs: {result: a-b-c-d}}
      - {id: count-beyond, replace: '"+"', with: '"+", 9', clauses: [cloudify-dsl/functions.string_replace/count],
         outputs: {result: a+b+c+d}}

  - id: cloudify-dsl/string_split/parts
    title: string_split gives the parts
    clauses: [cloudify-dsl/functions.string_split/result]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      outputs: {result: {value: {string_split: [ash/elm/oak, /]}}}
    outputs: {result: [ash, elm, oak]}
    rejects:
      - {id: one, replace: ", /]", with: "]", clauses: [cloudify-dsl/functions.string_split/arguments],
         why: there is no separator}
      - {id: four, replace: ", /]", with: ", /, 0, 0]", clauses: [cloudify-dsl/functions.string_split/arguments],
         why: there is a fourth argument}
      - {id: index-word, replace: ", /]", with: ", /, last]", clauses: [cloudify-dsl/functions.string_split/arguments],
         why: the index is a word}
    accepts:
      - {id: empty-parts, replace: ash/elm/oak, with: "/ash//elm/", outputs: {result: ["", ash, "", elm, ""]}}
      - {id: absent, replace: ", /]", with: ', "."]', outputs: {result: [ash/elm/oak]}}
      - {id: long-separator, replace: ", /]", with: ", /elm/]", outputs: {result: [ash, oak]}}
      - {id: digits, replace: ash/elm/oak, with: "1/2", outputs: {result: ["1", "2"]}}
      - {id: first, replace: ", /]", with: ", /, 0]", clauses: [cloudify-dsl/functions.string_split/index],
         outputs: {result: ash}}
      - {id: middle, replace: ", /]", with: ", /, 1]", clauses: [cloudify-dsl/functions.string_split/index],
         outputs: {result: elm}}
      - {id: from-the-end, replace: ", /]", with: ", /, -1]", clauses: [cloudify-dsl/functions.string_split/index],
         outputs: {result: oak}}
    observes:
      - {id: past-the-end, replace: ", /]", with: ", /, 3]", clauses: [cloudify-dsl/functions.string_split/no-part],
         record: [result]}

  - id: cloudify-dsl/string_lower/letters
    title: string_lower changes only letters
    clauses: [cloudify-dsl/functions.string_lower/result]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      outputs: {result: {value: {string_lower: Rack-7 WEST}}}
    outputs: {result: rack-7 west}
    rejects:
      - {id: list, replace: Rack-7 WEST, with: "[Rack, WEST]", clauses: [cloudify-dsl/functions.string_lower/arguments],
         why: the argument is a list}
      - {id: map, replace: Rack-7 WEST, with: "{name: Rack}", clauses: [cloudify-dsl/functions.string_lower/arguments],
         why: the argument is a map and no function}
    accepts:
      - {id: accents, replace: "Rack-7 WEST}}}", with: "{get_input: word}}}}\ninputs: {word: {type: string}}",
         inputs: {word: ÉCOLE}, outputs: {result: école}}
      - {id: of-concat, replace: Rack-7 WEST, with: "{concat: [AB, Cd]}",
         clauses: [cloudify-dsl/functions.string_lower/result, cloudify-dsl/functions/nested], outputs: {result: abcd}}

  - id: cloudify-dsl/string_upper/letters
    title: string_upper changes only letters
    clauses: [cloudify-dsl/functions.string_upper/result]
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      outputs: {result: {value: {string_upper: Rack-7 west}}}
    outputs: {result: RACK-7 WEST}
    rejects:
      - {id: list, replace: Rack-7 west, with: "[Rack, west]", clauses: [cloudify-dsl/functions.string_upper/arguments],
         why: the argument is a list}
      - {id: map, replace: Rack-7 west, with: "{name: Rack}", clauses: [cloudify-dsl/functions.string_upper/arguments],
         why: the argument is a map and no function}
    accepts:
      - {id: accents, replace: "Rack-7 west}}}", with: "{get_input: word}}}}\ninputs: {word: {type: string}}",
         inputs: {word: école}, outputs: {result: ÉCOLE}}
      - {id: of-split, replace: Rack-7 west, with: "{string_split: [ash/elm, /, 1]}",
         clauses: [cloudify-dsl/functions.string_upper/result, cloudify-dsl/functions/nested], outputs: {result: ELM}}
