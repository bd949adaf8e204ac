# $random_number, $generate_token. Built-in functions turn each random result into a fixed one.
spec: community-core
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: community-core/random_number/range
    title: The result lies between 0 and 1
    clauses: [community-core/functions.random_number/result]
    needs: ["function:random_number"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        random_number: {signatures: [{result: {type: float}}]}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          a: {type: boolean, value: {$greater_or_equal: [{$random_number: []}, 0.0]}}
          b: {type: boolean, value: {$less_than: [{$random_number: []}, 0.0]}}
          c: {type: boolean, value: {$less_or_equal: [{$random_number: []}, 1.0]}}
          d: {type: boolean, value: {$greater_than: [{$random_number: []}, 1.0]}}
    outputs: {a: true, b: false, c: true, d: false}

  - id: community-core/random_number/property
    title: A float property takes the result
    clauses: [community-core/functions.random_number/result]
    needs: ["function:random_number"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        random_number: {signatures: [{result: {type: float}}]}
      node_types:
        Thing: {properties: {weight: {type: float}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {weight: {$random_number: []}}}
    rejects:
      - {id: boolean, replace: "weight: {type: float}", with: "weight: {type: boolean}", why: a float is no Boolean}

  - id: community-core/generate_token/length
    title: The token has the given length and characters
    clauses: [community-core/functions.generate_token/result]
    needs: ["function:generate_token"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        generate_token: {signatures: [{arguments: [{type: string}, {type: integer}], result: {type: string}}]}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          token: {type: string, value: {$generate_token: [x, 5]}}
    outputs: {token: xxxxx}
    accepts:
      - {id: beyond-ascii, replace: "[x, 5]", with: "[é, 3]", outputs: {token: ééé}}
      - id: from-set
        replace: "token: {type: string, value: {$generate_token: [x, 5]}}"
        with: |-
          a: {type: boolean, value: {$matches: [{$generate_token: [q7z, 40]}, "^[q7z]{40}$"]}}
              b: {type: boolean, value: {$matches: [{$generate_token: [q7z, 40]}, "^.*[^q7z].*$"]}}
        outputs: {a: true, b: false}
      - id: two-calls
        clauses: [community-core/functions.generate_token/unique]
        replace: "token: {type: string, value: {$generate_token: [x, 5]}}"
        with: |-
          a: {type: boolean, value: {$equal: [{$generate_token: [abcdefgh, 40]}, {$generate_token: [abcdefgh, 40]}]}}
              b: {type: boolean, value: {$equal: [{$length: [{$generate_token: [abcdefgh, 40]}]}, 40]}}
        outputs: {a: false, b: true}
    observes:
      - {id: length-zero, clauses: [community-core/functions.generate_token/edges], replace: "[x, 5]", with: "[x, 0]", record: [token]}
      - {id: negative-length, clauses: [community-core/functions.generate_token/edges], replace: "[x, 5]", with: "[x, -1]", record: [token]}
      - {id: empty-set, clauses: [community-core/functions.generate_token/edges], replace: "[x, 5]", with: '["", 5]', record: [token]}
