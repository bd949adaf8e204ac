# Built-in functions at work in validation clauses.
spec: tosca-2.0
cases:
  - id: tosca-2.0/functions/validate-range
    title: A half-open range is built from comparisons
    clauses: [tosca-2.0/10.2.2.1.1/result, tosca-2.0/10.2.2.2.3/result, tosca-2.0/10.2.2.2.4/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            port: {type: integer, validation: {$and: [{$greater_or_equal: [$value, 10]}, {$less_than: [$value, 20]}]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {port: 10}}
    rejects:
      - {id: below, clauses: [tosca-2.0/9.4/validation-holds], replace: "port: 10", with: "port: 9",
         why: "9 is below the range"}
      - {id: at-upper-bound, clauses: [tosca-2.0/9.4/validation-holds], replace: "port: 10", with: "port: 20",
         why: the upper bound is excluded}
      - {id: one-argument, clauses: [tosca-2.0/10.2.2.2.4/argument-count], replace: "[$value, 20]", with: "[$value]",
         why: the comparison has one argument}
    accepts:
      - {id: highest, replace: "port: 10", with: "port: 19"}

  - id: tosca-2.0/functions/validate-either
    title: $or and $not combine conditions
    clauses: [tosca-2.0/10.2.2.1.2/result, tosca-2.0/10.2.2.1.3/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            port: {type: integer, validation: {$or: [{$equal: [$value, 80]}, {$not: [{$less_or_equal: [$value, 1023]}]}]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {port: 1024}}
    rejects:
      - {id: neither, clauses: [tosca-2.0/9.4/validation-holds], replace: "port: 1024", with: "port: 1023",
         why: the port meets neither condition}
    accepts:
      - {id: first-condition, clauses: [tosca-2.0/10.2.2.1.2/result], replace: "port: 1024", with: "port: 80"}

  - id: tosca-2.0/functions/validate-one-of
    title: $xor demands exactly one condition
    clauses: [tosca-2.0/10.2.2.1.4/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            size: {type: integer, validation: {$xor: [{$greater_than: [$value, 10]}, {$greater_than: [$value, 20]}]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {size: 15}}
    rejects:
      - {id: both, clauses: [tosca-2.0/9.4/validation-holds], replace: "15", with: "25",
         why: both conditions hold}
      - {id: neither, clauses: [tosca-2.0/9.4/validation-holds], replace: "15", with: "5",
         why: neither condition holds}

  - id: tosca-2.0/functions/validate-choice
    title: $valid_values limits a property to a few values
    clauses: [tosca-2.0/10.2.2.2.6/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {shade: {type: string, validation: {$valid_values: [$value, [red, green]]}}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {shade: green}}
    rejects:
      - {id: unlisted, clauses: [tosca-2.0/9.4/validation-holds], replace: "shade: green", with: "shade: blue",
         why: blue is not listed}
      - {id: no-list, clauses: [tosca-2.0/10.2.2.2.6/argument-types], replace: "[red, green]", with: green,
         why: the second argument is not a list}

  - id: tosca-2.0/functions/validate-pattern
    title: $matches holds a property to a pattern
    clauses: [tosca-2.0/10.2.2.2.7/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {host: {type: string, validation: {$matches: [$value, "^[a-z]+$"]}}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {host: alpha}}
    rejects:
      - {id: digit, clauses: [tosca-2.0/9.4/validation-holds], replace: alpha, with: alpha1,
         why: the pattern allows no digit}

  - id: tosca-2.0/functions/validate-length
    title: $length limits a string in characters
    clauses: [tosca-2.0/10.2.3.1/string-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {code: {type: string, validation: {$less_or_equal: [{$length: [$value]}, 3]}}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {code: abc}}
    rejects:
      - {id: longer, clauses: [tosca-2.0/9.4/validation-holds], replace: abc, with: abcd,
         why: the string has four characters}
    accepts:
      - {id: accented, replace: abc, with: '"\u00e9\u00e9\u00e9"'}

  - id: tosca-2.0/functions/validate-suffix
    title: $has_suffix holds a name to an ending
    clauses: [tosca-2.0/10.2.2.3.1/string-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {host: {type: string, validation: {$has_suffix: [$value, .test]}}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {host: alpha.test}}
    rejects:
      - {id: other-ending, clauses: [tosca-2.0/9.4/validation-holds], replace: alpha.test, with: alpha.test.example,
         why: the ending is in the middle}

  - id: tosca-2.0/functions/validate-prefix
    title: $has_prefix holds a name to a beginning
    clauses: [tosca-2.0/10.2.2.3.2/string-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            host: {type: string, validation: {$has_prefix: [$value, web]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {host: website}}
    rejects:
      - {id: other-beginning, clauses: [tosca-2.0/9.4/validation-holds], replace: website, with: cobweb,
         why: the beginning is at the end}

  - id: tosca-2.0/functions/validate-substring
    title: $contains demands a substring
    clauses: [tosca-2.0/10.2.2.3.3/string-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            host: {type: string, validation: {$contains: [$value, two]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {host: network}}
    rejects:
      - {id: scattered, clauses: [tosca-2.0/9.4/validation-holds], replace: network, with: township,
         why: the letters are in another order}

  - id: tosca-2.0/functions/validate-entry
    title: $has_entry demands an entry of a list
    clauses: [tosca-2.0/10.2.2.3.4/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            ports: {type: list, entry_schema: integer, validation: {$has_entry: [$value, 443]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {ports: [80, 443]}}
    rejects:
      - {id: missing, clauses: [tosca-2.0/9.4/validation-holds], replace: "80, 443", with: "80, 25",
         why: the list lacks 443}

  - id: tosca-2.0/functions/validate-some-entry
    title: $has_any_entry demands one of several entries
    clauses: [tosca-2.0/10.2.2.3.8/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            ports: {type: list, entry_schema: integer, validation: {$has_any_entry: [$value, [80, 443]]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {ports: [25, 443]}}
    rejects:
      - {id: none, clauses: [tosca-2.0/9.4/validation-holds], replace: "25, 443", with: "25, 22",
         why: the list has neither port}

  - id: tosca-2.0/functions/validate-key
    title: $has_key demands a key of a map
    clauses: [tosca-2.0/10.2.2.3.5/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            hosts: {type: map, entry_schema: string, validation: {$has_key: [$value, web]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {hosts: {mail: alpha, web: beta}}}
    rejects:
      - {id: as-value, clauses: [tosca-2.0/9.4/validation-holds], replace: "web: beta", with: "beta: web",
         why: web is a value and not a key}

  - id: tosca-2.0/functions/validate-some-key
    title: $has_any_key demands one of several keys
    clauses: [tosca-2.0/10.2.2.3.9/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            ports: {type: map, entry_schema: integer, validation: {$has_any_key: [$value, [web, mail]]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {ports: {news: 119, mail: 25}}}
    rejects:
      - {id: none, clauses: [tosca-2.0/9.4/validation-holds], replace: "mail: 25", with: "post: 25",
         why: the map has neither key}

  - id: tosca-2.0/functions/validate-keys
    title: $has_all_keys demands keys of a map
    clauses: [tosca-2.0/10.2.2.3.7/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            ports: {type: map, entry_schema: integer, validation: {$has_all_keys: [$value, [web, mail]]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {ports: {mail: 25, news: 119, web: 80}}}
    rejects:
      - {id: missing, clauses: [tosca-2.0/9.4/validation-holds], replace: "mail: 25", with: "post: 25",
         why: the key mail is missing}

  - id: tosca-2.0/functions/validate-subset
    title: $value may be the second argument
    clauses: [tosca-2.0/10.2.2.3.6/list-result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            ports: {type: list, entry_schema: integer, validation: {$has_all_entries: [[25, 80, 443], $value]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {ports: [443, 25]}}
    rejects:
      - {id: outside, clauses: [tosca-2.0/9.4/validation-holds], replace: "[443, 25]", with: "[443, 22]",
         why: "22 is not among the allowed ports"}

  - id: tosca-2.0/functions/validate-distinct
    title: $union and $length demand distinct entries
    clauses: [tosca-2.0/10.2.4.1/no-duplicates]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            ports:
              type: list
              entry_schema: integer
              validation: {$equal: [{$length: [$value]}, {$length: [{$union: [$value]}]}]}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {ports: [80, 25, 443]}}
    rejects:
      - {id: repeated, clauses: [tosca-2.0/9.4/validation-holds], replace: "443", with: "80", why: an entry is repeated}

  - id: tosca-2.0/functions/validate-even
    title: $remainder demands a multiple
    clauses: [tosca-2.0/10.2.5.5/result]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {size: {type: integer, validation: {$equal: [{$remainder: [$value, 4]}, 0]}}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {size: 12}}
    rejects:
      - {id: not-a-multiple, clauses: [tosca-2.0/9.4/validation-holds], replace: "12", with: "14",
         why: "14 is no multiple of 4"}

  - id: tosca-2.0/functions/validate-against-input
    title: A validation clause reads an input
    clauses: [tosca-2.0/10.2.1.1/input-value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {properties: {size: {type: integer, validation: {$less_than: [$value, {$get_input: limit}]}}}}}
      service_template:
        inputs:
          limit: {type: integer, default: 12}
        node_templates:
          thing: {type: Thing, properties: {size: 11}}
    rejects:
      - {id: lowered, clauses: [tosca-2.0/9.4/validation-holds], why: the supplied limit is not above the size,
         inputs: {limit: 11}}

  - id: tosca-2.0/functions/validate-scalar
    title: A scalar is validated against a literal in another unit
    clauses: [tosca-2.0/10.2.2.2/literal-operand]
    after: [tosca-2.0/scalar/units]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Length: {derived_from: scalar, units: {m: 1.0, km: 1000.0}}
      node_types: {Thing: {properties: {reach: {type: Length, validation: {$less_than: [$value, 1.5 km]}}}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {reach: 900.0 m}}
    rejects:
      - {id: at-bound, clauses: [tosca-2.0/9.4/validation-holds], replace: "900.0 m", with: "1500.0 m",
         why: the length equals the bound}
