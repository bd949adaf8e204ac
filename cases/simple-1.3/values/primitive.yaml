# The YAML types (3.3.1), versions (3.3.2) and ranges (3.3.3).
spec: simple-1.3
cases:
  - id: simple-1.3/primitive/string
    title: A string property takes strings alone
    clauses: [simple-1.3/3.3.1/string]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: string}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: word}}
        outputs:
          result: {value: {get_property: [thing, item]}}
    rejects:
      - {id: integer, replace: "word", with: "12", why: an integer is not a string}
      - {id: float, replace: "word", with: "1.5", why: a float is not a string}
      - {id: boolean, replace: "word", with: "true", why: a Boolean is not a string}
      - {id: list, replace: "word", with: "[word]", why: a list is not a string}
      - {id: map, replace: "word", with: "{colour: red}", why: a map is not a string}
    accepts:
      - {id: digits, replace: "word", with: '"012"', outputs: {result: "012"}}
      - {id: quoted-boolean, replace: "word", with: '"true"', outputs: {result: "true"}}
      - {id: empty, replace: "word", with: '""', outputs: {result: ""}}
      - {id: non-ascii, replace: "word", with: '"größe 大"', outputs: {result: "größe 大"}}
      - {id: tagged, replace: "word", with: "!!str 12", outputs: {result: "12"}}
      - {id: braces, replace: "word", with: '"{{ a }} ${b}"', outputs: {result: "{{ a }} ${b}"}}
      - {id: function-name, replace: "word", with: "get_input", outputs: {result: get_input}}
      - {id: plain-yes, clauses: [simple-1.3/3.3.1/yaml-1-2], replace: "word", with: "yes", outputs: {result: "yes"}}
      - {id: plain-off, clauses: [simple-1.3/3.3.1/yaml-1-2], replace: "word", with: "off", outputs: {result: "off"}}
      - {id: colon-digits, clauses: [simple-1.3/3.3.1/yaml-1-2], replace: "word", with: "22:30", outputs: {result: "22:30"}}
    observes:
      - {id: "null", clauses: [simple-1.3/3.3.1/null-value], replace: "word", with: "null"}
      - {id: null-optional, clauses: [simple-1.3/3.3.1/null-value], replace: "word", with: "null",
         also: [{replace: "{type: string}", with: "{type: string, required: false}"}]}

  - id: simple-1.3/primitive/integer
    title: An integer property takes integers alone
    clauses: [simple-1.3/3.3.1/integer]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: integer}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 42}}
        outputs:
          result: {value: {get_property: [thing, item]}}
    outputs: {result: 42}
    rejects:
      - {id: word, replace: "42", with: "many", why: a word is not an integer}
      - {id: quoted, replace: "42", with: '"42"', why: a string of digits is not an integer}
      - {id: fraction, replace: "42", with: "4.5", why: a float is not an integer}
      - {id: boolean, replace: "42", with: "true", why: a Boolean is not an integer}
      - {id: list, replace: "42", with: "[42]", why: a list is not an integer}
      - {id: empty-string, replace: "42", with: '""', why: an empty string is not an integer}
    accepts:
      - {id: zero, replace: "42", with: "0", outputs: {result: 0}}
      - {id: negative, replace: "42", with: "-7", outputs: {result: -7}}
      - {id: hexadecimal, replace: "42", with: "0x1F", outputs: {result: 31}}
      - {id: beyond-32-bits, replace: "42", with: "4294967297", outputs: {result: 4294967297}}
      - {id: octal, clauses: [simple-1.3/3.3.1/yaml-1-2], replace: "42", with: "0o17", outputs: {result: 15}}

  - id: simple-1.3/primitive/float
    title: A float property takes floats
    clauses: [simple-1.3/3.3.1/float]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: float}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 2.5}}
        outputs:
          result: {value: {get_property: [thing, item]}}
    outputs: {result: 2.5}
    rejects:
      - {id: word, replace: "2.5", with: "half", why: a word is not a float}
      - {id: quoted, replace: "2.5", with: '"2.5"', why: a string is not a float}
      - {id: boolean, replace: "2.5", with: "false", why: a Boolean is not a float}
      - {id: map, replace: "2.5", with: "{whole: 2}", why: a map is not a float}
    accepts:
      - {id: zero, replace: "2.5", with: "0.0", outputs: {result: 0.0}}
      - {id: negative, replace: "2.5", with: "-0.25", outputs: {result: -0.25}}
      - {id: exponent, replace: "2.5", with: "1.5e+3", outputs: {result: 1500.0}}
      - {id: bare-exponent, clauses: [simple-1.3/3.3.1/yaml-1-2], replace: "2.5", with: "1e3", outputs: {result: 1000.0}}
    observes:
      - {id: integer, clauses: [simple-1.3/3.3.1/integer-as-float], replace: "2.5", with: "2"}

  - id: simple-1.3/primitive/boolean
    title: A Boolean property takes true and false
    clauses: [simple-1.3/3.3.1/boolean]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: boolean}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: true}}
        outputs:
          result: {value: {get_property: [thing, item]}}
    outputs: {result: true}
    rejects:
      - {id: word, replace: "true", with: "maybe", why: a word is not a Boolean}
      - {id: one, replace: "true", with: "1", why: an integer is not a Boolean}
      - {id: zero, replace: "true", with: "0", why: an integer is not a Boolean}
      - {id: quoted, replace: "true", with: '"true"', why: a string is not a Boolean}
      - {id: plain-yes, clauses: [simple-1.3/3.3.1/yaml-1-2], replace: "true", with: "yes", why: in YAML 1.2 yes is a string}
    accepts:
      - {id: "false", replace: "true", with: "false", outputs: {result: false}}

  - id: simple-1.3/primitive/timestamp
    title: A timestamp property takes each form of a YAML timestamp
    clauses: [simple-1.3/3.3.1/timestamp]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: timestamp}
      topology_template:
        node_templates:
          thing:
            type: Thing
            properties:
              item: 2021-03-04T05:06:07Z
        outputs:
          result: {value: {get_property: [thing, item]}}
    outputs: {result: !timestamp 2021-03-04T05:06:07Z}
    rejects:
      - {id: word, replace: "2021-03-04T05:06:07Z", with: "noon", why: a word is not a timestamp, decided_by: "3.3.1"}
      - {id: integer, replace: "2021-03-04T05:06:07Z", with: "1614834367", why: an integer is not a timestamp,
         decided_by: "3.3.1"}
      - {id: list, replace: "2021-03-04T05:06:07Z", with: "[2021, 3, 4]", why: a list is not a timestamp, decided_by: "3.3.1"}
      - {id: slashes, replace: "2021-03-04T05:06:07Z", with: "03/04/2021",
         why: "the date is not year, month and day with hyphens", decided_by: "3.3.1"}
      - {id: time-only, replace: "2021-03-04T05:06:07Z", with: '"05:06:07"', why: the date is missing, decided_by: "3.3.1"}
    accepts:
      - {id: date-only, replace: "2021-03-04T05:06:07Z", with: "2021-03-04"}
      - {id: no-zone, replace: "2021-03-04T05:06:07Z", with: "2021-03-04 05:06:07"}
      - {id: spaced, replace: "2021-03-04T05:06:07Z", with: "2021-03-04 05:06:07.10 -5"}
      - {id: lower-case-t, replace: "2021-03-04T05:06:07Z", with: "2021-03-04t05:06:07Z"}
      - {id: fraction, clauses: [simple-1.3/3.3.1/timestamp-instant], replace: "2021-03-04T05:06:07Z",
         with: "2021-03-04T05:06:07.25Z", outputs: {result: !timestamp 2021-03-04T05:06:07.250Z}}
      - {id: offset, clauses: [simple-1.3/3.3.1/timestamp-instant], replace: "2021-03-04T05:06:07Z",
         with: "2021-03-04T05:06:07-08:00", outputs: {result: !timestamp 2021-03-04T13:06:07Z}}
      - {id: before-1970, clauses: [simple-1.3/3.3.1/timestamp-instant], replace: "2021-03-04T05:06:07Z",
         with: "1969-12-31T23:06:07-00:30", outputs: {result: !timestamp 1969-12-31T23:36:07Z}}
      - {id: half-hour-offset, clauses: [simple-1.3/3.3.1/timestamp-instant], replace: "2021-03-04T05:06:07Z",
         with: "2021-03-04T05:06:07+05:30", outputs: {result: !timestamp 2021-03-03T23:36:07Z}}
    observes:
      - {id: quoted, clauses: [simple-1.3/3.3.1/quoted-timestamp], replace: "2021-03-04T05:06:07Z",
         with: '"2021-03-04T05:06:07Z"'}

  # The control gives no value, so these cases do not depend on how a processor's YAML reader takes a plain timestamp.
  - id: simple-1.3/primitive/optional-timestamp
    title: An optional timestamp is checked when it is given
    clauses: [simple-1.3/3.3.1/timestamp]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            word: {type: string}
            item: {type: timestamp, required: false}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {word: a}}
        outputs:
          result: {value: {get_property: [thing, word]}}
    rejects:
      - {id: word, replace: "word: a", with: "word: a, item: someday", why: a word is not a timestamp}
      - {id: day-first, replace: "word: a", with: 'word: a, item: "4 March 2021"',
         why: "the date is not year, month and day with hyphens"}
    observes:
      - {id: quoted-offset, clauses: [simple-1.3/3.3.1/quoted-timestamp], replace: "word: a",
         with: 'word: a, item: "1969-12-31T23:06:07-00:30"', also: [{replace: "thing, word", with: "thing, item"}],
         record: [result]}

  - id: simple-1.3/version/grammar
    title: A version has two to five parts
    clauses: [simple-1.3/3.3.2/grammar]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: version}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 2.4.6}}
        outputs:
          result: {value: {get_property: [thing, item]}}
    outputs: {result: !version 2.4.6}
    rejects:
      - {id: word, replace: "2.4.6", with: "latest", why: a word is not a version}
      - {id: list, replace: "2.4.6", with: "[2, 4, 6]", why: a list is not a version}
      - {id: empty, replace: "2.4.6", with: '""', why: the major and minor versions are missing}
      - {id: empty-minor, replace: "2.4.6", with: "2..6", why: the minor version is missing}
      - {id: trailing-dot, replace: "2.4.6", with: "2.4.6.", why: nothing follows the last dot}
      - {id: build-without-qualifier, replace: "2.4.6", with: "2.4.6-1", why: a build version needs a qualifier}
      - {id: qualifier-without-fix, replace: "2.4.6", with: "2.4.beta", why: a qualifier needs a fix version}
      - {id: prefixed, clauses: [simple-1.3/3.3.2/numbers], replace: "2.4.6", with: "v2.4.6",
         why: the major version is not an integer}
      - {id: word-minor, clauses: [simple-1.3/3.3.2/numbers], replace: "2.4.6", with: "2.x.6",
         why: the minor version is not an integer}
      - {id: negative, clauses: [simple-1.3/3.3.2/numbers], replace: "2.4.6", with: "-2.4.6", why: the major version is below 0}
      - {id: zero-qualified, clauses: [simple-1.3/3.3.2/zero-qualified], replace: "2.4.6", with: "0.0.0.beta",
         why: version zero has a qualifier}
      - {id: zero-built, clauses: [simple-1.3/3.3.2/zero-qualified], replace: "2.4.6", with: "0.0.0.beta-2",
         why: version zero has a qualifier}
    accepts:
      - {id: two-parts, replace: "2.4.6", with: '"2.10"', outputs: {result: !version "2.10"}}
      - {id: qualifier, replace: "2.4.6", with: "2.4.6.beta", outputs: {result: !version 2.4.6.beta}}
      - {id: build, replace: "2.4.6", with: "2.4.6.beta-12", outputs: {result: !version 2.4.6.beta-12}}
      - {id: qualified-name, clauses: [simple-1.3/3.3.2/qualified-name], replace: "type: version", with: 'type: "tosca:version"',
         outputs: {result: !version 2.4.6}, decided_by: "3.3.2"}
      - {id: qualifier-with-digits, replace: "2.4.6", with: "2.4.6.rc1"}
      - {id: many-digits, clauses: [simple-1.3/3.3.2/numbers], replace: "2.4.6", with: "120.340.560"}
      - {id: zero-major, clauses: [simple-1.3/3.3.2/numbers], replace: "2.4.6", with: "0.0.1.beta"}
      - {id: zero, clauses: [simple-1.3/3.3.2/zero-qualified], replace: "2.4.6", with: "0.0.0"}
    observes:
      - {id: unquoted, clauses: [simple-1.3/3.3.2/unquoted], replace: "2.4.6", with: "2.10", record: [result]}
      - {id: major-only, clauses: [simple-1.3/3.3.2/major-only], replace: "2.4.6", with: '"2"'}

  - id: simple-1.3/version/order
    title: Versions compare field by field
    clauses: [simple-1.3/3.3.2/order]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: version, constraints: [{greater_than: 2.9.5}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 2.9.6}}
    rejects:
      - {id: same, replace: "2.9.6", with: "2.9.5", why: the versions are the same}
      - {id: lower-fix, replace: "2.9.6", with: "2.9.4", why: the fix version is lower}
      - {id: lower-minor, replace: "2.9.6", with: "2.8.9", why: the minor version decides before the fix version}
      - {id: lower-major, replace: "2.9.6", with: "1.10.9", why: the major version decides first}
      - {id: text-order, replace: "2.9.5", with: "2.10.0", why: "9 is lower than 10"}
      - {id: qualified, clauses: [simple-1.3/3.3.2/qualifier-older], replace: "2.9.6", with: "2.9.5.beta",
         why: a qualified version is older than its release, decided_by: "3.3.2"}
      - {id: lower-build, clauses: [simple-1.3/3.3.2/build-order], replace: "2.9.5", with: "2.9.5.rc-10",
         also: [{replace: "2.9.6", with: "2.9.5.rc-9"}], why: build 9 is older than build 10}
    accepts:
      - {id: two-digit-minor, replace: "2.9.6", with: "2.10.0"}
      - {id: two-digit-major, replace: "2.9.6", with: "10.0.0"}
      - {id: two-digit-fix, replace: "2.9.6", with: "2.9.10"}
      - {id: release, clauses: [simple-1.3/3.3.2/qualifier-older], replace: "2.9.5", with: "2.9.6.beta"}
      - {id: higher-build, clauses: [simple-1.3/3.3.2/build-order], replace: "2.9.5", with: "2.9.5.rc-9",
         also: [{replace: "2.9.6", with: "2.9.5.rc-10"}]}
    observes:
      - {id: other-qualifier, clauses: [simple-1.3/3.3.2/qualifier-order], replace: "2.9.5", with: "2.9.5.alpha",
         also: [{replace: "2.9.6", with: "2.9.5.beta"}]}

  - id: simple-1.3/range/grammar
    title: A range is two integers in order
    clauses: [simple-1.3/3.3.3/grammar]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: range}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: [2, 10]}}
    rejects:
      - {id: integer, replace: "[2, 10]", with: "2", why: an integer is not a range}
      - {id: string, replace: "[2, 10]", with: "2-10", why: a string is not a range}
      - {id: one-bound, replace: "[2, 10]", with: "[2]", why: the upper bound is missing}
      - {id: three-bounds, replace: "[2, 10]", with: "[2, 10, 12]", why: there are three bounds}
      - {id: empty, replace: "[2, 10]", with: "[]", why: both bounds are missing}
      - {id: word-lower, clauses: [simple-1.3/3.3.3/integers], replace: "[2, 10]", with: "[low, 10]",
         why: the lower bound is a word}
      - {id: word-upper, clauses: [simple-1.3/3.3.3/integers], replace: "[2, 10]", with: "[2, high]",
         why: the upper bound is a word}
      - {id: float, clauses: [simple-1.3/3.3.3/integers], replace: "[2, 10]", with: "[2, 10.5]", why: the upper bound is a float}
      - {id: reversed, clauses: [simple-1.3/3.3.3/order], replace: "[2, 10]", with: "[10, 2]",
         why: the upper bound is below the lower}
      - {id: unbounded-lower, clauses: [simple-1.3/3.3.3/unbounded], replace: "[2, 10]", with: "[UNBOUNDED, 10]",
         why: only the upper bound can be UNBOUNDED}
    accepts:
      - {id: equal-bounds, clauses: [simple-1.3/3.3.3/order], replace: "[2, 10]", with: "[4, 4]"}
      - {id: zeros, clauses: [simple-1.3/3.3.3/order], replace: "[2, 10]", with: "[0, 0]"}
      - {id: negative, clauses: [simple-1.3/3.3.3/integers], replace: "[2, 10]", with: "[-5, -1]"}
      - {id: unbounded, clauses: [simple-1.3/3.3.3/unbounded], replace: "[2, 10]", with: "[2, UNBOUNDED]"}
