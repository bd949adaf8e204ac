# concat, join and token (4.3).
spec: simple-1.3
cases:
  - id: simple-1.3/concat/strings
    title: concat puts strings together
    clauses: [simple-1.3/4.3.1/result]
    values_after: [simple-1.3/scaffold/output/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
        outputs:
          result: {value: {concat: [sun, flower]}}
    outputs: {result: sunflower}
    rejects:
      - {id: string, clauses: [simple-1.3/4.3.1/arguments], replace: "[sun, flower]", with: "sun",
         why: the argument is not a list}
      - {id: empty, clauses: [simple-1.3/4.3.1/arguments], replace: "[sun, flower]", with: "[]",
         why: there is nothing to concatenate}
      - {id: map, clauses: [simple-1.3/4.3.1/arguments], replace: "[sun, flower]", with: "{sun: flower}",
         why: the argument is not a list}
      - {id: list-argument, clauses: [simple-1.3/4.3.1/arguments], replace: "[sun, flower]", with: "[sun, [flower]]",
         why: an argument is a list}
    accepts:
      - {id: several, replace: "[sun, flower]", with: '[a, "-", b, " ", a]', outputs: {result: a-b a}}
      - {id: empty-strings, replace: "[sun, flower]", with: '["", sun, ""]', outputs: {result: sun}}
      - {id: digits, replace: "[sun, flower]", with: '["0", "7"]', outputs: {result: "07"}}
      - {id: non-ascii, replace: "[sun, flower]", with: "[grö, ße]", outputs: {result: größe}}
      - {id: nested, clauses: [simple-1.3/4.3.1/expressions], replace: "[sun, flower]",
         with: "[{concat: [a, b]}, c, {concat: [d, {concat: [e, f]}]}]", outputs: {result: abcdef}}
    observes:
      - {id: integer, clauses: [simple-1.3/4.3.1/numbers], replace: "[sun, flower]", with: "[port, 80]", record: [result]}
      - {id: one, clauses: [simple-1.3/4.3.1/single], replace: "[sun, flower]", with: "[sun]", record: [result]}

  - id: simple-1.3/concat/expressions
    title: concat takes inputs and properties
    clauses: [simple-1.3/4.3.1/expressions]
    values_after: [simple-1.3/scaffold/input/value, simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            name: {type: string}
            label: {type: string}
      topology_template:
        inputs:
          given: {type: string, default: moon}
        node_templates:
          thing: {type: Thing, properties: {name: light, label: plain}}
        outputs:
          result: {value: {concat: [{get_input: given}, "-", {get_property: [thing, name]}]}}
          label: {value: {get_property: [thing, label]}}
    outputs: {result: moon-light}
    rejects:
      - {id: unknown-input, clauses: [simple-1.3/4.4.1/input-exists], replace: "get_input: given", with: "get_input: absent",
         why: there is no such input}
      - {id: unknown-property, clauses: [simple-1.3/4.4.2/property-exists], replace: "thing, name", with: "thing, absent",
         why: Thing has no such property}
    accepts:
      - {id: supplied, inputs: {given: star}, outputs: {result: star-light}}
      - {id: in-property, replace: "label: plain", with: "label: {concat: [{get_input: given}, beam]}",
         outputs: {label: moonbeam}}
      - {id: with-self, replace: "label: plain", with: "label: {concat: [{get_property: [SELF, name]}, house]}",
         outputs: {label: lighthouse}}
      - {id: bare-pairs, replace: "{get_input: given}", with: "get_input: given", outputs: {result: moon-light}}

  - id: simple-1.3/join/strings
    title: join puts a delimiter between strings
    clauses: [simple-1.3/4.3.2/result]
    values_after: [simple-1.3/scaffold/output/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
        outputs:
          result: {value: {join: [[a, b, c], "-"]}}
    outputs: {result: a-b-c}
    rejects:
      - {id: string, clauses: [simple-1.3/4.3.2/arguments], replace: '[[a, b, c], "-"]', with: "abc",
         why: the argument is not a list}
      - {id: no-arguments, clauses: [simple-1.3/4.3.2/arguments], replace: '[[a, b, c], "-"]', with: "[]",
         why: the list of strings is missing}
      - {id: flat, clauses: [simple-1.3/4.3.2/arguments], replace: '[[a, b, c], "-"]', with: '[abc, "-"]',
         why: the first argument is not a list}
      - {id: three-arguments, clauses: [simple-1.3/4.3.2/arguments], replace: '"-"', with: '"-", "+"',
         why: there are three arguments}
      - {id: list-delimiter, clauses: [simple-1.3/4.3.2/arguments], replace: '"-"', with: '["-"]', why: the delimiter is a list}
    accepts:
      - {id: long-delimiter, replace: '"-"', with: '", "', outputs: {result: "a, b, c"}}
      - {id: empty-delimiter, replace: '"-"', with: '""', outputs: {result: abc}}
      - {id: no-delimiter, clauses: [simple-1.3/4.3.2/no-delimiter], replace: ', "-"', with: "", outputs: {result: abc}}
      - {id: one-string, replace: "[a, b, c]", with: "[only]", outputs: {result: only}}
      - {id: empty-entry, replace: "[a, b, c]", with: '[a, "", c]', outputs: {result: a--c}}
    observes:
      - {id: integer, clauses: [simple-1.3/4.3.2/numbers], replace: "[a, b, c]", with: "[a, 1]", record: [result]}

  - id: simple-1.3/join/expressions
    title: join takes its strings from functions
    clauses: [simple-1.3/4.3.2/expressions]
    values_after: [simple-1.3/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        inputs:
          words: {type: list, entry_schema: {type: string}, default: [x, z]}
          word: {type: string, default: w}
        node_templates:
          thing: {type: tosca.nodes.Root}
        outputs:
          result: {value: {join: [{get_input: words}, "+"]}}
    outputs: {result: x+z}
    accepts:
      - {id: entry, replace: "{get_input: words}", with: "[a, {get_input: word}]", outputs: {result: a+w}, decided_by: "4.3.2"}
      - {id: concat-entry, replace: "{get_input: words}", with: "[{concat: [a, b]}, c]", outputs: {result: ab+c},
         decided_by: "4.3.2"}
      - {id: inside-concat, clauses: [simple-1.3/4.3.1/expressions], replace: '{join: [{get_input: words}, "+"]}',
         with: '{concat: [{join: [[a, b], "+"]}, c]}', outputs: {result: a+bc}}

  - id: simple-1.3/token/strings
    title: token picks a substring
    clauses: [simple-1.3/4.3.3/result]
    values_after: [simple-1.3/scaffold/output/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        inputs:
          given: {type: string, default: "left:right"}
        node_templates:
          thing: {type: tosca.nodes.Root}
        outputs:
          result: {value: {token: ["red:green:blue", ":", 1]}}
    outputs: {result: green}
    rejects:
      - {id: two-arguments, clauses: [simple-1.3/4.3.3/argument-count], replace: ", 1]", with: "]", why: the index is missing}
      - {id: four-arguments, clauses: [simple-1.3/4.3.3/argument-count], replace: ", 1]", with: ", 1, 2]",
         why: there are four arguments}
      - {id: string, clauses: [simple-1.3/4.3.3/argument-count], replace: '["red:green:blue", ":", 1]', with: "red",
         why: the argument is not a list}
      - {id: word-index, clauses: [simple-1.3/4.3.3/argument-types], replace: ", 1]", with: ", second]",
         why: the index is not an integer}
      - {id: list-token, clauses: [simple-1.3/4.3.3/argument-types], replace: '":",', with: '[":"],',
         why: the token characters are a list}
      - {id: list-string, clauses: [simple-1.3/4.3.3/argument-types], replace: '"red:green:blue"', with: "[red, green]",
         why: the first argument is a list}
    accepts:
      - {id: first, replace: ", 1]", with: ", 0]", outputs: {result: red}}
      - {id: last, replace: ", 1]", with: ", 2]", outputs: {result: blue}}
      - {id: dot, replace: '"red:green:blue", ":"', with: '"10.20.30", "."', outputs: {result: "20"}}
      - {id: space, replace: '"red:green:blue", ":"', with: '"red green", " "', outputs: {result: green}}
      - {id: from-input, clauses: [simple-1.3/4.3.3/expressions], replace: '"red:green:blue"', with: "{get_input: given}",
         outputs: {result: right}}
      - {id: from-concat, clauses: [simple-1.3/4.3.3/expressions], replace: '"red:green:blue"', with: '{concat: ["a:b", "c:d"]}',
         outputs: {result: bc}}
      - {id: inside-concat, clauses: [simple-1.3/4.3.1/expressions], replace: '{token: ["red:green:blue", ":", 1]}',
         with: '{concat: [{token: ["red:green", ":", 1]}, house]}', outputs: {result: greenhouse}}
    observes:
      - {id: two-characters, clauses: [simple-1.3/4.3.3/several-characters], replace: '"red:green:blue", ":"',
         with: '"a:b;c:;d", ":;"', record: [result]}
      - {id: beyond, clauses: [simple-1.3/4.3.3/out-of-range], replace: ", 1]", with: ", 3]", record: [result]}
