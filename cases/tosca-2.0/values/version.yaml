# 9.1.2.3 version.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/property/value]
cases:
  - id: tosca-2.0/version-value/format
    title: A version has two to five fields
    clauses: [tosca-2.0/9.1.2.3/format]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            release: {type: version}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {release: "4.7.1"}}
    rejects:
      - {id: major-only, replace: "4.7.1", with: "4", why: the minor version is missing}
      - {id: empty, replace: "4.7.1", with: "", why: an empty string is not a version}
      - {id: word, replace: "4.7.1", with: latest, why: a word is not a version}
      - {id: prefix, replace: "4.7.1", with: v4.7.1, why: the major version is not an integer}
      - {id: negative-major, replace: "4.7.1", with: "-4.7.1", why: the major version is negative}
      - {id: negative-minor, replace: "4.7.1", with: "4.-7.1", why: the minor version is negative}
      - {id: negative-fix, replace: "4.7.1", with: "4.7.-1", why: the fix version is negative}
      - {id: letter-minor, replace: "4.7.1", with: 4.x, why: the minor version is not an integer}
      - {id: empty-minor, replace: "4.7.1", with: "4..1", why: the minor version is missing}
      - {id: trailing-dot, replace: "4.7.1", with: "4.7.", why: no fix version follows the dot}
      - {id: qualifier-without-fix, replace: "4.7.1", with: 4.7.beta, why: a qualifier comes only after a fix version}
      - {id: build-without-qualifier, replace: "4.7.1", with: 4.7.1-2, why: a build comes only after a qualifier}
      - {id: hyphen-qualifier, replace: "4.7.1", with: 4.7.1-beta, why: a qualifier follows a dot}
      - {id: other-separator, replace: "4.7.1", with: "4_7", why: the fields are separated by dots}
      - {id: float, clauses: [tosca-2.0/9.1.2.3/kind], replace: '"4.7.1"', with: "4.7", why: an unquoted 4.7 is a float}
      - {id: integer, clauses: [tosca-2.0/9.1.2.3/kind], replace: '"4.7.1"', with: "4", why: an integer is not a version}
      - {id: list, clauses: [tosca-2.0/9.1.2.3/kind], replace: '"4.7.1"', with: "[4, 7, 1]", why: a list is not a version}
      - {id: "null", clauses: [tosca-2.0/9.1.1.6/exclusive], replace: '"4.7.1"', with: "null", why: a version cannot be null}
    accepts:
      - {id: unquoted, replace: '"4.7.1"', with: "4.7.1"}
      - {id: zero, replace: "4.7.1", with: "0.0", also: [{replace: "{type: version}", with: "{type: version, required: false}"}]}
      - {id: build-zero, replace: "4.7.1", with: 4.7.1.beta-0}
      - {id: numeric-qualifier, replace: "4.7.1", with: 4.7.1.5}
    observes:
      - {id: hyphen-in-qualifier, clauses: [tosca-2.0/9.1.2.3/spelling], replace: "4.7.1", with: 4.7.1.pre-release}
      - {id: dot-in-qualifier, clauses: [tosca-2.0/9.1.2.3/spelling], replace: "4.7.1", with: 4.7.1.rc.2}
      - {id: leading-zero, clauses: [tosca-2.0/9.1.2.3/spelling], replace: "4.7.1", with: "22.04"}

  - id: tosca-2.0/version-value/fields
    title: A version keeps its fields
    clauses: [tosca-2.0/9.1.2.3/format]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            release: {type: version}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {release: "4.10"}}
        outputs:
          result: {type: version, value: {$get_property: [thing, release]}}
    outputs: {result: !version "4.10"}
    accepts:
      - {id: fix, replace: "4.10", with: "2024.0.300", outputs: {result: !version "2024.0.300"}}
      - {id: qualifier, replace: "4.10", with: 4.10.0.RC1, outputs: {result: !version 4.10.0.RC1}}
      - {id: build, replace: "4.10", with: 4.10.2.alpha-17, outputs: {result: !version 4.10.2.alpha-17}}

  - id: tosca-2.0/version-value/order
    title: Versions compare field by field
    clauses: [tosca-2.0/9.1.2.3/order]
    after: [tosca-2.0/functions/less-than]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            a: {type: version}
            b: {type: version}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {a: "1.9.0", b: "1.10.0"}}
        outputs:
          older: {type: boolean, value: {$less_than: [{$get_property: [thing, a]}, {$get_property: [thing, b]}]}}
          newer: {type: boolean, value: {$less_than: [{$get_property: [thing, b]}, {$get_property: [thing, a]}]}}
    outputs: {older: true, newer: false}
    accepts:
      - {id: same, replace: "1.9.0", with: "1.10.0", outputs: {older: false, newer: false}}
      - {id: qualifier, clauses: [tosca-2.0/9.1.2.3/qualifier-older], replace: "1.9.0", with: 1.10.0.beta, outputs: {older: true, newer: false}}
      - {id: build, clauses: [tosca-2.0/9.1.2.3/build-order], replace: "1.9.0", with: 1.0.0.rc-9, also: [{replace: "1.10.0", with: 1.0.0.rc-10}], outputs: {older: true, newer: false}}
      - {id: same-build, clauses: [tosca-2.0/9.1.2.3/build-order], replace: "1.9.0", with: 1.0.0.rc-2, also: [{replace: "1.10.0", with: 1.0.0.rc-2}], outputs: {older: false, newer: false}}
    observes:
      - {id: two-qualifiers, clauses: [tosca-2.0/9.1.2.3/qualifier-order], replace: "1.9.0", with: 1.0.0.alpha, also: [{replace: "1.10.0", with: 1.0.0.beta}], record: [older, newer]}
      - {id: missing-fix, clauses: [tosca-2.0/9.1.2.3/missing-fix], replace: "1.9.0", with: "1.10", record: [older, newer]}

  - id: tosca-2.0/version-value/validated-order
    title: A validation clause compares versions by the same order
    clauses: [tosca-2.0/9.1.2.3/order]
    after: [tosca-2.0/validation/other-property/own-node]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            low: {type: version}
            high: {type: version, validation: {$greater_than: [$value, {$get_property: [SELF, low]}]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {low: "9.0.0", high: "10.0.0"}}
    rejects:
      - {id: lower, clauses: [tosca-2.0/9.4/validation-holds], replace: "9.0.0", with: "11.0.0", why: 10.0.0 is older than 11.0.0}
    accepts:
      - {id: minor-as-number, replace: "9.0.0", with: "3.9.0", also: [{replace: "10.0.0", with: "3.10.0"}]}
      - {id: fix-as-number, replace: "9.0.0", with: "3.1.9", also: [{replace: "10.0.0", with: "3.1.10"}]}
      - {id: major-before-minor, replace: "9.0.0", with: "9.2000.0"}
      - {id: minor-before-fix, replace: "9.0.0", with: "3.1.2000", also: [{replace: "10.0.0", with: "3.2.0"}]}
      - {id: two-fields, replace: "9.0.0", with: "3.9", also: [{replace: "10.0.0", with: "3.10"}]}
      - {id: fix-before-qualifier, replace: "10.0.0", with: 9.0.1.beta}
      - {id: fix-before-build, replace: "9.0.0", with: 9.0.0.beta-9, also: [{replace: "10.0.0", with: 9.0.1.beta-1}]}
      - {id: qualifier-with-build, clauses: [tosca-2.0/9.1.2.3/qualifier-older], replace: "9.0.0", with: 10.0.0.rc-99}
