# $to_string, $to_uppercase, $to_lowercase.
spec: community-core
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: community-core/to_string/digits
    title: An integer becomes its decimal digits
    clauses: [community-core/functions.to_string/result]
    needs: ["function:to_string"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        to_string: {signatures: [{arguments: [{type: integer}], result: {type: string}}]}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          text: {type: string, value: {$to_string: [8080]}}
    outputs: {text: "8080"}
    accepts:
      - {id: zero, replace: "8080", with: "0", outputs: {text: "0"}}
      - {id: negative, replace: "8080", with: "-17", outputs: {text: "-17"}}
      - {id: hexadecimal, replace: "8080", with: "0x1F", outputs: {text: "31"}}
      - {id: large, replace: "8080", with: "2000000000", outputs: {text: "2000000000"}}
      - {id: in-concat, replace: "{$to_string: [8080]}", with: "{$concat: [port-, {$to_string: [80]}]}", outputs: {text: port-80}}

  - id: community-core/to_uppercase/letters
    title: Letters become upper case
    clauses: [community-core/functions.to_uppercase/result]
    needs: ["function:to_uppercase"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        to_uppercase: {signatures: [{arguments: [{type: string}], result: {type: string}}]}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          text: {type: string, value: {$to_uppercase: ["Lazy days"]}}
    outputs: {text: LAZY DAYS}
    accepts:
      - {id: neighbours-of-letters, replace: Lazy days, with: " `az{ @[_-09 ", outputs: {text: " `AZ{ @[_-09 "}}
      - {id: empty, replace: Lazy days, with: "", outputs: {text: ""}}
    observes:
      - {id: accents, clauses: [community-core/functions.to_uppercase/other-letters], replace: Lazy days, with: "été straße", record: [text]}

  - id: community-core/to_lowercase/letters
    title: Letters become lower case
    clauses: [community-core/functions.to_lowercase/result]
    needs: ["function:to_lowercase"]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        to_lowercase: {signatures: [{arguments: [{type: string}], result: {type: string}}]}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          text: {type: string, value: {$to_lowercase: ["LAZY Days"]}}
    outputs: {text: lazy days}
    accepts:
      - {id: neighbours-of-letters, replace: LAZY Days, with: " @AZ[ `{_-09 ", outputs: {text: " @az[ `{_-09 "}}
      - {id: empty, replace: LAZY Days, with: "", outputs: {text: ""}}
    observes:
      - {id: accents, clauses: [community-core/functions.to_lowercase/other-letters], replace: LAZY Days, with: "ÉTÉ ΟΔΟΣ", record: [text]}
