# Function definitions and their signatures (10.4).
spec: tosca-2.0
cases:
  - id: tosca-2.0/functions/definition
    title: A function is defined by its signatures
    clauses: [tosca-2.0/10.4/keynames, tosca-2.0/10.4/signatures-required, tosca-2.0/10.4/signatures, tosca-2.0/10.4/signatures-not-empty]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        double:
          signatures: [{result: integer}]
    rejects:
      - {id: string, clauses: [tosca-2.0/10.4/keynames], replace: "double:\n    signatures: [{result: integer}]",
         with: "double: integer", why: the definition is a string}
      - {id: list, clauses: [tosca-2.0/10.4/keynames], replace: "double:\n    signatures: [{result: integer}]",
         with: "double: [{result: integer}]", why: the definition is a list of signatures}
      - {id: unknown-keyname, clauses: [tosca-2.0/10.4/keynames], replace: "integer}]", with: "integer}]\n    colour: red",
         why: colour is not a keyname}
      - {id: result-outside, clauses: [tosca-2.0/10.4/keynames], replace: "integer}]",
         with: "integer}]\n    result: integer", why: result belongs in a signature}
      - {id: no-signatures, clauses: [tosca-2.0/10.4/signatures-required], replace: "signatures: [{result: integer}]",
         with: "{}", why: there are no signatures}
      - {id: signatures-string, clauses: [tosca-2.0/10.4/signatures], replace: "[{result: integer}]", with: integer,
         why: signatures is a string}
      - {id: signatures-number, clauses: [tosca-2.0/10.4/signatures], replace: "[{result: integer}]", with: "1",
         why: signatures is a number}
      - {id: signatures-empty, clauses: [tosca-2.0/10.4/signatures-not-empty], replace: "[{result: integer}]", with: "[]",
         why: there is no signature}
      - {id: signature-string, clauses: [tosca-2.0/10.4/signature-keynames], replace: "[{result: integer}]",
         with: "[integer]", why: the signature is a string}
      - {id: signature-list, clauses: [tosca-2.0/10.4/signature-keynames], replace: "[{result: integer}]",
         with: "[[integer]]", why: the signature is a list}
      - {id: signature-unknown-keyname, clauses: [tosca-2.0/10.4/signature-keynames], replace: "{result: integer}",
         with: "{result: integer, colour: red}", why: colour is not a keyname}
      - {id: second-signature, clauses: [tosca-2.0/10.4/signature-keynames], replace: "{result: integer}",
         with: "{result: integer}, {returns: float}", why: returns is not a keyname}
      - {id: dollar-first, clauses: [tosca-2.0/10.1/name-without-dollar], replace: double, with: "$double",
         why: the name starts with $, deliberate: true}
      - {id: dollar-inside, clauses: [tosca-2.0/10.1/name-without-dollar], replace: double, with: double$1,
         why: the name holds a $}
    accepts:
      - {id: empty-signature, clauses: [tosca-2.0/10.4/signature-keynames], replace: "{result: integer}", with: "{}"}
    observes:
      - {id: signatures-as-map, clauses: [tosca-2.0/10.4/signatures-as-map], replace: "[{result: integer}]",
         with: "{first: {result: integer}}"}
      - {id: built-in-name, clauses: [tosca-2.0/10.4/built-in-name], replace: double, with: length}

  - id: tosca-2.0/functions/definition-described
    title: A function may have a description and metadata
    clauses: [tosca-2.0/10.4/keynames]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        double:
          description: Twice a number.
          metadata: {since: early}
          signatures: [{result: integer}]
    rejects:
      - {id: description-alone, clauses: [tosca-2.0/10.4/signatures-required],
         replace: "\n    signatures: [{result: integer}]", with: "", why: there are no signatures}

  - id: tosca-2.0/functions/arguments
    title: Arguments are a list of schemas
    clauses: [tosca-2.0/10.4/arguments]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        repeat:
          signatures:
            - arguments: [string, {type: integer}]
    rejects:
      - {id: string, replace: "[string, {type: integer}]", with: string, why: "arguments is a type name, not a list"}
      - {id: map, replace: "[string, {type: integer}]", with: "{text: string}", why: arguments is a map}
      - {id: list-entry, replace: "[string,", with: "[[string],", why: an argument is a list}
      - {id: unknown-type, clauses: [tosca-2.0/9.3/type-exists], replace: "[string,", with: "[Text,",
         why: there is no type Text}
      - {id: unknown-type-long-form, clauses: [tosca-2.0/9.3/type-exists], replace: integer, with: Whole,
         why: there is no type Whole}
      - {id: without-type, clauses: [tosca-2.0/9.3/type-required], replace: "{type: integer}", with: "{}",
         why: the schema has no type}
      - {id: unknown-keyname, clauses: [tosca-2.0/9.3/keynames], replace: "{type: integer}",
         with: "{type: integer, name: times}", why: an argument has no name}
    accepts:
      - {id: empty, replace: "[string, {type: integer}]", with: "[]"}
      - {id: described, replace: "{type: integer}", with: "{type: integer, description: How often.}"}
      - {id: validated, replace: "{type: integer}", with: "{type: integer, validation: {$greater_than: [$value, 0]}}"}
      - {id: overloaded, replace: "integer}]", with: "integer}]\n      - arguments: [string, float]"}

  - id: tosca-2.0/functions/arguments-complex
    title: Arguments and results may be collections and data types
    clauses: [tosca-2.0/10.4/arguments, tosca-2.0/10.4/result]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Address: {properties: {host: {type: string}}}
      functions:
        pick:
          signatures:
            - arguments:
                - {type: map, key_schema: string, entry_schema: {type: list, entry_schema: Address}}
              result: Address
    rejects:
      - {id: unknown-entry-type, clauses: [tosca-2.0/9.3/type-exists], replace: "entry_schema: Address",
         with: "entry_schema: Place", why: there is no type Place}
      - {id: integer-keys, clauses: [tosca-2.0/9.3/key-type], replace: "key_schema: string", with: "key_schema: integer",
         why: keys are strings}

  - id: tosca-2.0/functions/optional-arguments
    title: Optional arguments are a list of schemas
    clauses: [tosca-2.0/10.4/optional_arguments]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        pad:
          signatures:
            - arguments: [float]
              optional_arguments: [string, {type: integer}]
    rejects:
      - {id: string, replace: "[string, {type: integer}]", with: string,
         why: "optional_arguments is a type name, not a list"}
      - {id: map, replace: "[string, {type: integer}]", with: "{fill: string}", why: optional_arguments is a map}
      - {id: list-entry, replace: "[string,", with: "[[string],", why: an optional argument is a list}
      - {id: unknown-type, clauses: [tosca-2.0/9.3/type-exists], replace: "[string,", with: "[Text,",
         why: there is no type Text}
    accepts:
      - {id: alone, replace: "arguments: [float]\n        optional", with: optional}

  - id: tosca-2.0/functions/variadic
    title: variadic is a Boolean
    clauses: [tosca-2.0/10.4/variadic]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        largest:
          signatures:
            - {arguments: [integer], variadic: true}
    rejects:
      - {id: string, replace: "true", with: '"true"', why: a quoted word is not a Boolean}
      - {id: integer, replace: "true", with: "1", why: "1 is not a Boolean"}
      - {id: list, replace: "true", with: "[true]", why: variadic is a list}
    accepts:
      - {id: is-false, replace: "true", with: "false"}
      - {id: without-arguments, replace: "arguments: [integer], variadic", with: variadic}

  - id: tosca-2.0/functions/result
    title: A result is one schema
    clauses: [tosca-2.0/10.4/result]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        answer:
          signatures:
            - result: integer
    rejects:
      - {id: list, replace: integer, with: "[integer]", why: the result is a list of schemas}
      - {id: unknown-type, clauses: [tosca-2.0/9.3/type-exists], replace: integer, with: Whole, why: there is no type Whole}
      - {id: without-type, clauses: [tosca-2.0/9.3/type-required], replace: integer, with: "{}",
         why: the schema has no type}
    accepts:
      - {id: long-form, replace: integer, with: "{type: integer}"}
      - {id: collection, replace: integer, with: "{type: list, entry_schema: integer}"}

  - id: tosca-2.0/functions/implementation
    title: A signature names its implementation as an operation does
    clauses: [tosca-2.0/10.4/implementation]
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Program: {}}
      functions:
        answer:
          signatures:
            - result: integer
              implementation: {primary: {type: Program, file: answer.txt}}
    files: {answer.txt: "42\n"}
    rejects:
      - {id: list, replace: "{primary: {type: Program, file: answer.txt}}", with: "[answer.txt]",
         why: the implementation is a list}
      - {id: beside-signatures, clauses: [tosca-2.0/10.4/keynames], replace: "        implementation",
         with: "    implementation", why: an implementation belongs in a signature}
    accepts:
      - {id: shared, replace: "answer.txt}}",
         with: "answer.txt}}\n      - {arguments: [string], implementation: {primary: {type: Program, file: answer.txt}}}"}
      - {id: dependencies, replace: "answer.txt}}", with: "answer.txt}, dependencies: [{type: Program, file: answer.txt}]}"}
    observes:
      - {id: path, clauses: [tosca-2.0/10.4/implementation-path], replace: "{primary: {type: Program, file: answer.txt}}",
         with: answer.txt}

  - id: tosca-2.0/functions/definition-imported
    title: An imported function has another name than the file's own
    clauses: [tosca-2.0/10.4/name-unique]
    after: [tosca-2.0/imports/definition]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: more.yaml}]
      functions:
        double: {signatures: [{result: integer}]}
    files:
      more.yaml: |
        tosca_definitions_version: tosca_2_0
        functions:
          halve: {signatures: [{result: float}]}
    rejects:
      - {id: same-name, replace: double, with: halve, why: the file and its import both define halve}

  - id: tosca-2.0/functions/definition-namespaces
    title: Namespaces keep functions of one name apart
    clauses: [tosca-2.0/10.4/name-unique]
    after: [tosca-2.0/imports/definition, tosca-2.0/imports/namespace]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: left.yaml}, {url: right.yaml, namespace: right}]
    files:
      left.yaml: |
        tosca_definitions_version: tosca_2_0
        functions:
          double: {signatures: [{result: integer}]}
      right.yaml: |
        tosca_definitions_version: tosca_2_0
        functions:
          double: {signatures: [{result: float}]}
    rejects:
      - {id: one-namespace, replace: ", namespace: right", with: "", why: two imports bring double into the root namespace}

  - id: tosca-2.0/functions/definition-beside-service
    title: A file with a service template may define functions
    clauses: [tosca-2.0/10.4/keynames]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        double: {signatures: [{arguments: [integer], result: integer}]}
      node_types: {Thing: {}}
      service_template:
        node_templates:
          thing: {type: Thing}
    observes:
      - {id: new-function, clauses: [tosca-2.0/10.4/in-service-template], replace: "service_template:",
         with: "service_template:\n  functions: {halve: {signatures: [{result: float}]}}"}
      - {id: added-signature, clauses: [tosca-2.0/10.4/refinement], replace: "service_template:",
         with: "service_template:\n  functions: {double: {signatures: [{}, {arguments: [float], result: float}]}}"}
      - {id: null-signature, clauses: [tosca-2.0/10.4/refinement], replace: "service_template:",
         with: "service_template:\n  functions: {double: {signatures: [null, {arguments: [float], result: float}]}}"}
      - {id: changed-arguments, clauses: [tosca-2.0/10.4/refinement], replace: "service_template:",
         with: "service_template:\n  functions: {double: {signatures: [{arguments: [string], result: integer}]}}"}
