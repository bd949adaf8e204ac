# $validate_json, $decode_json, $validate_yaml, $decode_yaml.
spec: community-core
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: community-core/validate_json/text
    title: JSON is told from other text
    clauses: [community-core/functions.validate_json/result]
    needs: ["function:validate_json"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        validate_json: {signatures: [{arguments: [{type: string}], result: {type: boolean}}]}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          first: {type: boolean, value: {$validate_json: ['{"size": 1}']}}
          second: {type: boolean, value: {$validate_json: ['[1, 2']}}
    outputs: {first: true, second: false}
    accepts:
      - {id: every-value, replace: '{"size": 1}', with: ' [null, true, -1.5e3, "a\u00e9\n", {}, []] ', outputs: {first: true, second: false}}
      - {id: bare-key, replace: "[1, 2", with: "{size: 1}", outputs: {first: true, second: false}}
      - {id: trailing-comma, replace: "[1, 2", with: "[1, 2,]", outputs: {first: true, second: false}}
      - {id: trailing-text, replace: "[1, 2", with: "[1] [2]", outputs: {first: true, second: false}}
      - {id: leading-zero, replace: "[1, 2", with: "[01]", outputs: {first: true, second: false}}
      - {id: bad-escape, replace: "[1, 2", with: '["\x41"]', outputs: {first: true, second: false}}
      - {id: empty, replace: "[1, 2", with: "", outputs: {first: true, second: false}}
    observes:
      - {id: lone-number, clauses: [community-core/functions.validate_json/edges], replace: "[1, 2", with: "12", record: [second]}
      - {id: repeated-key, clauses: [community-core/functions.validate_json/edges], replace: "[1, 2", with: '{"a": 1, "a": 2}', record: [second]}
      - {id: not-a-number, clauses: [community-core/functions.validate_json/edges], replace: "[1, 2", with: "[NaN]", record: [second]}

  - id: community-core/decode_json/data
    title: JSON text becomes data
    clauses: [community-core/functions.decode_json/result]
    needs: ["function:decode_json"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        decode_json: {signatures: [{arguments: [{type: string}]}]}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          data: {value: {$decode_json: ['{"size": 3}']}}
    outputs: {data: {size: 3}}
    accepts:
      - {id: kinds, replace: '{"size": 3}', with: '["3", -3, 2.5e-1, true, false]', outputs: {data: ["3", -3, 0.25, true, false]}}
      - {id: nested, replace: '{"size": 3}', with: '{"a": [{"b": []}, {}]}', outputs: {data: {a: [{b: []}, {}]}}}
      - {id: escapes, replace: '{"size": 3}', with: '["a\tb\"\u00e9\/", "\ud83e\uddf1"]', outputs: {data: ["a\tb\"é/", "🧱"]}}
    observes:
      - {id: malformed, clauses: [community-core/functions.decode_json/malformed], replace: '{"size": 3}', with: "{size", record: [data]}

  - id: community-core/validate_yaml/text
    title: YAML is told from other text
    clauses: [community-core/functions.validate_yaml/result]
    needs: ["function:validate_yaml"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        validate_yaml: {signatures: [{arguments: [{type: string}], result: {type: boolean}}]}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          first: {type: boolean, value: {$validate_yaml: ["size: 1"]}}
          second: {type: boolean, value: {$validate_yaml: ["[1, 2"]}}
    outputs: {first: true, second: false}
    accepts:
      - {id: block, replace: "size: 1", with: '# Sizes\nsizes:\n- small: 1\n- [2, 3]\n', outputs: {first: true, second: false}}
      - {id: plain-text, replace: "size: 1", with: some words, outputs: {first: true, second: false}}
      - {id: uneven-indent, replace: "[1, 2", with: 'a:\n  b: 1\n c: 2\n', outputs: {first: true, second: false}}
      - {id: open-quote, replace: "[1, 2", with: "a: 'b", outputs: {first: true, second: false}}
    observes:
      - {id: empty, clauses: [community-core/functions.validate_yaml/edges], replace: "[1, 2", with: "", record: [second]}
      - {id: two-documents, clauses: [community-core/functions.validate_yaml/edges], replace: "[1, 2", with: 'a: 1\n---\nb: 2\n', record: [second]}
      - {id: repeated-key, clauses: [community-core/functions.validate_yaml/edges], replace: "[1, 2", with: "{a: 1, a: 2}", record: [second]}

  - id: community-core/decode_yaml/data
    title: YAML text becomes data
    clauses: [community-core/functions.decode_yaml/result]
    needs: ["function:decode_yaml"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        decode_yaml: {signatures: [{arguments: [{type: string}]}]}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          data: {value: {$decode_yaml: ["size: 3"]}}
    outputs: {data: {size: 3}}
    accepts:
      - {id: kinds, replace: "size: 3", with: "['3', -3, 0.25, true, word]", outputs: {data: ["3", -3, 0.25, true, word]}}
      - {id: block, replace: "size: 3", with: 'a:\n- b: 1 # one\n- >-\n  two\n  lines\n', outputs: {data: {a: [{b: 1}, two lines]}}}
      - {id: alias, replace: "size: 3", with: 'a: &n [1]\nb: *n\n', outputs: {data: {a: [1], b: [1]}}}
    observes:
      - {id: version, clauses: [community-core/functions.decode_yaml/yaml-version], replace: "size: 3", with: "[yes, 010]", record: [data]}
      - {id: malformed, clauses: [community-core/functions.decode_yaml/malformed], replace: "size: 3", with: "[1, 2", record: [data]}

  - id: community-core/decode_yaml/assigned
    title: Decoded data must fit the property that takes it
    clauses: [community-core/functions.decode_yaml/typed-on-assignment]
    needs: ["function:decode_yaml"]
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        decode_yaml: {signatures: [{arguments: [{type: string}]}]}
      data_types:
        Box: {properties: {size: {type: integer}, label: {type: string}}}
      node_types:
        Thing: {properties: {box: {type: Box}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {box: {$decode_yaml: ["{size: 3, label: spare}"]}}}
        outputs:
          box: {type: Box, value: {$get_property: [thing, box]}}
    outputs: {box: {size: 3, label: spare}}
    rejects:
      - {id: wrong-type, replace: "size: 3", with: "size: large", why: the size is no integer}
      - {id: missing-property, replace: ", label: spare", with: "", why: a Box has a label}
      - {id: wrong-kind, replace: "{size: 3, label: spare}", with: "[3, spare]", why: a Box is no list}
