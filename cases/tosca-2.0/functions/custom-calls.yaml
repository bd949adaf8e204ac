# Calls of defined functions (10.4). They stand in types that no node has, so nothing is run.
spec: tosca-2.0
cases:
  - id: tosca-2.0/functions/call
    title: A call gives each argument in order
    clauses: [tosca-2.0/10.4/arguments]
    validate_only: true
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        repeat: {signatures: [{arguments: [string, integer], result: string}]}
      node_types:
        Thing: {properties: {word: {type: string, default: {$repeat: [ha, 3]}}}}
    accepts:
      - {id: nested-built-in, replace: "[ha, 3]", with: "[{$concat: [h, a]}, 3]"}
      - {id: nested-self, replace: "[ha, 3]", with: "[{$repeat: [ha, 2]}, 3]"}
    observes:
      - {id: too-few, clauses: [tosca-2.0/10.4/call-argument-count], replace: "[ha, 3]", with: "[ha]"}
      - {id: too-many, clauses: [tosca-2.0/10.4/call-argument-count], replace: "[ha, 3]", with: "[ha, 3, 4]"}
      - {id: swapped, clauses: [tosca-2.0/10.4/call-argument-types], replace: "[ha, 3]", with: "[3, ha]"}
      - {id: other-result, clauses: [tosca-2.0/10.4/call-result-type], replace: "result: string", with: "result: boolean"}
      - {id: undefined, clauses: [tosca-2.0/10.4/undefined-function], replace: "$repeat", with: "$echo"}

  - id: tosca-2.0/functions/call-without-arguments
    title: A function without arguments is called with an empty list or as a string
    clauses: [tosca-2.0/10.4/signature-keynames]
    validate_only: true
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        answer: {signatures: [{result: integer}]}
      node_types:
        Thing: {properties: {number: {type: integer, default: {$answer: []}}}}
    accepts:
      - {id: as-string, clauses: [tosca-2.0/10.4/signature-keynames, tosca-2.0/10.1/string-call], replace: "{$answer: []}",
         with: "$answer"}
    observes:
      - {id: with-argument, clauses: [tosca-2.0/10.4/call-argument-count], replace: "$answer: []", with: "$answer: [1]"}

  - id: tosca-2.0/functions/call-optional
    title: A call gives some of the optional arguments, from the first
    clauses: [tosca-2.0/10.4/optional_arguments]
    validate_only: true
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        pad: {signatures: [{arguments: [string], optional_arguments: [integer, boolean], result: string}]}
      node_types:
        Thing: {properties: {word: {type: string, default: {$pad: [ha, 3]}}}}
    accepts:
      - {id: none, replace: "[ha, 3]", with: "[ha]"}
      - {id: both, replace: "[ha, 3]", with: "[ha, 3, true]"}
    observes:
      - {id: skipped, clauses: [tosca-2.0/10.4/call-argument-types], replace: "[ha, 3]", with: "[ha, true]"}
      - {id: too-many, clauses: [tosca-2.0/10.4/call-argument-count], replace: "[ha, 3]", with: "[ha, 3, true, true]"}

  - id: tosca-2.0/functions/call-variadic
    title: The last argument of a variadic signature repeats
    clauses: [tosca-2.0/10.4/variadic]
    validate_only: true
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        label: {signatures: [{arguments: [string, integer], variadic: true, result: string}]}
      node_types:
        Thing: {properties: {word: {type: string, default: {$label: [ha, 1, 2, 3]}}}}
    accepts:
      - {id: once, replace: "[ha, 1, 2, 3]", with: "[ha, 1]"}
      - {id: optional-repeats, replace: "[string, integer],", with: "[string], optional_arguments: [integer],"}
      - {id: optional-absent, replace: "[string, integer],", with: "[string], optional_arguments: [integer],",
         also: [{replace: "[ha, 1, 2, 3]", with: "[ha]"}]}
      - {id: anything, replace: "arguments: [string, integer], variadic", with: variadic}
    observes:
      - {id: never, clauses: [tosca-2.0/10.4/call-argument-count], replace: "[ha, 1, 2, 3]", with: "[ha]"}
      - {id: other-type, clauses: [tosca-2.0/10.4/call-argument-types], replace: "[ha, 1, 2, 3]", with: "[ha, 1, two]"}

  - id: tosca-2.0/functions/call-overloaded
    title: A call may match a later signature
    clauses: [tosca-2.0/10.4/signatures]
    validate_only: true
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        show:
          signatures:
            - {arguments: [boolean], result: string}
            - {arguments: [{type: integer, validation: {$greater_than: [$value, 0]}}], result: string}
      node_types:
        Thing: {properties: {word: {type: string, default: {$show: [7]}}}}
    observes:
      - {id: invalid-argument, clauses: [tosca-2.0/10.4/call-argument-validation], replace: "[7]", with: "[-7]"}
      - {id: no-signature, clauses: [tosca-2.0/10.4/call-argument-types], replace: "[7]", with: "[seven]"}

  - id: tosca-2.0/functions/call-in-validation
    title: A defined function may be a validation clause
    clauses: [tosca-2.0/10.4/result]
    validate_only: true
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Prime: {derived_from: integer, validation: {$is_prime: [$value]}}
      functions:
        is_prime: {signatures: [{arguments: [integer], result: boolean}]}
    observes:
      - {id: undefined-range, clauses: [tosca-2.0/10.4/undefined-function], replace: "$is_prime: [$value]",
         with: "$in_range: [$value, [2, 7]]"}

  - id: tosca-2.0/functions/call-namespaced
    title: An imported function is called with its namespace after the $
    clauses: [tosca-2.0/10.4/name-unique]
    after: [tosca-2.0/imports/definition, tosca-2.0/imports/namespace]
    validate_only: true
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: more.yaml, namespace: more}]
      node_types:
        Thing: {properties: {number: {type: integer, default: {"$more:double": [4]}}}}
    files:
      more.yaml: |
        tosca_definitions_version: tosca_2_0
        functions:
          double: {signatures: [{arguments: [integer], result: integer}]}
    observes:
      - {id: without-namespace, clauses: [tosca-2.0/10.4/undefined-function], replace: "$more:double", with: "$double"}
