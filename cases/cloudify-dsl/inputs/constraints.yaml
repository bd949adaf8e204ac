spec: cloudify-dsl
values_after: [cloudify-dsl/scaffold/input/value]
cases:
  - id: cloudify-dsl/constraints/equal
    title: equal
    clauses: [cloudify-dsl/inputs.constraints/equal]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {constraints: [{equal: 5}]}}
    inputs: {item: 5}
    rejects:
      - {id: above, inputs: {item: 6}, why: "6 is not 5"}
      - {id: below, inputs: {item: 4}, why: "4 is not 5"}
      - {id: zero, replace: "equal: 5", with: "equal: 0", why: "5 is not 0"}
      - {id: map, replace: "[{equal: 5}]", with: "{equal: 5}", clauses: [cloudify-dsl/inputs.constraints/constraints],
         why: constraints is a map}
      - {id: entry-string, replace: "{equal: 5}", with: equal, clauses: [cloudify-dsl/inputs.constraints/constraints],
         why: a constraint is a string}
      - {id: unknown-operator, replace: equal, with: same_as, clauses: [cloudify-dsl/inputs.constraints/constraints],
         why: there is no such operator}
    accepts:
      - {id: float, replace: "equal: 5", with: "equal: 2.5", inputs: {item: 2.5}}
    observes:
      - {id: string, replace: "equal: 5", with: "equal: oak",
         clauses: [cloudify-dsl/inputs.constraints/equal-other-scalars], inputs: {item: oak}}
      - {id: boolean, replace: "equal: 5", with: "equal: false",
         clauses: [cloudify-dsl/inputs.constraints/equal-other-scalars], inputs: {item: false}}

  - id: cloudify-dsl/constraints/greater_than
    title: greater_than
    clauses: [cloudify-dsl/inputs.constraints/greater_than]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {type: integer, constraints: [{greater_than: 9}]}}
    inputs: {item: 10}
    rejects:
      - {id: bound, inputs: {item: 9}, why: "9 is not above 9"}
      - {id: zero-value, inputs: {item: 0}, why: "0 is not above 9"}
      - {id: zero-bound, replace: "than: 9", with: "than: 0", inputs: {item: -1}, why: "-1 is not above 0"}
      - {id: list-argument, replace: "than: 9", with: "than: [9]",
         clauses: [cloudify-dsl/inputs.constraints/scalar-argument], why: the argument is a list}
    accepts:
      - {id: float, replace: integer, with: float, inputs: {item: 9.25}}

  - id: cloudify-dsl/constraints/greater_or_equal
    title: greater_or_equal
    clauses: [cloudify-dsl/inputs.constraints/greater_or_equal]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {type: integer, constraints: [{greater_or_equal: -3}]}}
    inputs: {item: -3}
    rejects:
      - {id: below, inputs: {item: -4}, why: "-4 is below -3"}
      - {id: float, replace: integer, with: float, inputs: {item: -3.25}, why: "-3.25 is below -3"}
      - {id: map-argument, replace: "-3", with: "{bound: -3}",
         clauses: [cloudify-dsl/inputs.constraints/scalar-argument], why: the argument is a map}
    accepts:
      - {id: above, inputs: {item: -2}}

  - id: cloudify-dsl/constraints/less_than
    title: less_than
    clauses: [cloudify-dsl/inputs.constraints/less_than]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {type: integer, constraints: [{less_than: 10}]}}
    inputs: {item: 9}
    rejects:
      - {id: bound, inputs: {item: 10}, why: "10 is not below 10"}
      - {id: above, inputs: {item: 11}, why: "11 is not below 10"}
      - {id: zero-bound, replace: "than: 10", with: "than: 0", inputs: {item: 0}, why: "0 is not below 0"}
    accepts:
      - {id: float, replace: integer, with: float, inputs: {item: 9.75}}

  - id: cloudify-dsl/constraints/less_or_equal
    title: less_or_equal
    clauses: [cloudify-dsl/inputs.constraints/less_or_equal]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {type: float, constraints: [{less_or_equal: 2.5}]}}
    inputs: {item: 2.5}
    rejects:
      - {id: above, inputs: {item: 2.75}, why: "2.75 is above 2.5"}
      - {id: integer, replace: float, with: integer, inputs: {item: 10}, why: "10 is above 2.5"}
    accepts:
      - {id: below, inputs: {item: -7.5}}

  - id: cloudify-dsl/constraints/in_range
    title: in_range
    clauses: [cloudify-dsl/inputs.constraints/in_range]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {type: integer, constraints: [{in_range: [2, 10]}]}}
    inputs: {item: 3}
    rejects:
      - {id: below, inputs: {item: 1}, why: "1 is below the range"}
      - {id: above, inputs: {item: 11}, why: "11 is above the range"}
      - {id: float, replace: integer, with: float, inputs: {item: 10.5}, why: "10.5 is above the range"}
      - {id: one-bound, replace: "[2, 10]", with: "[2]", clauses: [cloudify-dsl/inputs.constraints/in_range-argument],
         why: the range has one bound}
      - {id: three-bounds, replace: "[2, 10]", with: "[2, 10, 20]",
         clauses: [cloudify-dsl/inputs.constraints/in_range-argument], why: the range has three bounds}
      - {id: scalar, replace: "[2, 10]", with: "10", clauses: [cloudify-dsl/inputs.constraints/in_range-argument],
         why: the range is a number}
      - {id: nested-bound, replace: "[2, 10]", with: "[2, [10]]",
         clauses: [cloudify-dsl/inputs.constraints/in_range-argument], why: a bound is a list}
    accepts:
      - {id: negative, replace: "[2, 10]", with: "[-10, -2]", inputs: {item: -3}}
    observes:
      - {id: lower-bound, clauses: [cloudify-dsl/inputs.constraints/range-bounds], inputs: {item: 2}}
      - {id: upper-bound, clauses: [cloudify-dsl/inputs.constraints/range-bounds], inputs: {item: 10}}

  - id: cloudify-dsl/constraints/valid_values
    title: valid_values
    clauses: [cloudify-dsl/inputs.constraints/valid_values]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {constraints: [{valid_values: [ash, birch, 0]}]}}
    inputs: {item: birch}
    rejects:
      - {id: other, inputs: {item: elm}, why: elm is not listed}
      - {id: part, inputs: {item: bir}, why: a part of a listed value is not listed}
      - {id: empty, inputs: {item: ""}, why: the empty string is not listed}
      - {id: number, inputs: {item: 1}, why: "1 is not listed"}
      - {id: string-argument, replace: "[ash, birch, 0]", with: birch,
         clauses: [cloudify-dsl/inputs.constraints/valid_values-argument], why: the argument is a string}
      - {id: map-argument, replace: "[ash, birch, 0]", with: "{birch: 1}",
         clauses: [cloudify-dsl/inputs.constraints/valid_values-argument], why: the argument is a map}
    accepts:
      - {id: first, inputs: {item: ash}}
      - {id: zero, inputs: {item: 0}}

  - id: cloudify-dsl/constraints/length
    title: length
    clauses: [cloudify-dsl/inputs.constraints/length]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {constraints: [{length: 2}]}}
    inputs: {item: ab}
    rejects:
      - {id: short-string, inputs: {item: a}, why: one character}
      - {id: long-string, inputs: {item: abc}, why: three characters}
      - {id: empty-string, inputs: {item: ""}, why: no character}
      - {id: long-list, inputs: {item: [1, 2, 3]}, why: three items}
      - {id: short-map, inputs: {item: {a: 1}}, why: one entry}
      - {id: list-argument, replace: "length: 2", with: "length: [2]",
         clauses: [cloudify-dsl/inputs.constraints/scalar-argument], why: the argument is a list}
    accepts:
      - {id: list, inputs: {item: [first, [1, 2, 3]]}}
      - {id: map, inputs: {item: {a: 1, b: 2}}}

  - id: cloudify-dsl/constraints/min_length
    title: min_length
    clauses: [cloudify-dsl/inputs.constraints/min_length]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {constraints: [{min_length: 2}]}}
    inputs: {item: ab}
    rejects:
      - {id: short-string, inputs: {item: a}, why: one character}
      - {id: short-list, inputs: {item: [lengthy]}, why: one item}
      - {id: empty-list, inputs: {item: []}, why: no item}
      - {id: short-map, inputs: {item: {a: 1}}, why: one entry}
    accepts:
      - {id: longer, inputs: {item: abc}}
      - {id: list, inputs: {item: [1, 2]}}
      - {id: map, inputs: {item: {a: 1, b: 2}}}

  - id: cloudify-dsl/constraints/max_length
    title: max_length
    clauses: [cloudify-dsl/inputs.constraints/max_length]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {constraints: [{max_length: 2}]}}
    inputs: {item: ab}
    rejects:
      - {id: long-string, inputs: {item: abc}, why: three characters}
      - {id: long-list, inputs: {item: [1, 2, 3]}, why: three items}
      - {id: long-map, inputs: {item: {a: 1, b: 2, c: 3}}, why: three entries}
      - {id: zero-bound, replace: "length: 2", with: "length: 0", why: two characters where none may be}
    accepts:
      - {id: empty, inputs: {item: ""}}
      - {id: list, inputs: {item: [lengthy, words]}}
      - {id: map, inputs: {item: {a: 1, b: 2}}}

  - id: cloudify-dsl/constraints/pattern
    title: pattern
    clauses: [cloudify-dsl/inputs.constraints/pattern]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {item: {type: string, constraints: [{pattern: '^[a-z]+\.\d{2}$'}]}}
    inputs: {item: rack.07}
    rejects:
      - {id: mismatch, inputs: {item: rack.0x}, why: a letter stands for a digit}
      - {id: escaped-dot, inputs: {item: rack-07}, why: the dot is literal}
      - {id: letter-case, inputs: {item: RACK.07}, why: the letters are capitals}
      - {id: empty, inputs: {item: ""}, why: the empty string does not match}
      - {id: unclosed, replace: "^[a-z]", with: "^([a-z]", clauses: [cloudify-dsl/inputs.constraints/pattern-argument],
         why: the group is never closed}
      - {id: list-argument, replace: "'^[a-z]+\\.\\d{2}$'", with: "[rack.07]",
         clauses: [cloudify-dsl/inputs.constraints/pattern-argument], why: the argument is a list}
    accepts:
      - {id: double-quoted, replace: "'^[a-z]+\\.\\d{2}$'", with: '"^[a-z]+\\.\\d{2}$"'}
    observes:
      - {id: prefix, replace: "'^[a-z]+\\.\\d{2}$'", with: rack,
         clauses: [cloudify-dsl/inputs.constraints/pattern-anchoring]}
      - {id: infix, replace: "'^[a-z]+\\.\\d{2}$'", with: ack,
         clauses: [cloudify-dsl/inputs.constraints/pattern-anchoring]}

  - id: cloudify-dsl/constraints/several
    title: Every constraint holds
    clauses: [cloudify-dsl/inputs.constraints/all-hold]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs:
        item: {type: integer, default: 4, constraints: [{greater_than: 1}, {valid_values: [1, 4, 5, 9]}, {less_than: 9}]}
      outputs: {result: {value: {get_input: item}}}
    inputs: {item: 5}
    outputs: {result: 5}
    rejects:
      - {id: first, inputs: {item: 1}, why: "1 breaks the first constraint"}
      - {id: middle, inputs: {item: 3}, why: "3 breaks the second constraint"}
      - {id: last, inputs: {item: 9}, why: "9 breaks the third constraint"}
      - {id: default, replace: "default: 4", with: "default: 3",
         clauses: [cloudify-dsl/inputs.constraints/default-checked], inputs: {}, why: the default is not a valid value}
      - {id: zero-default, replace: "default: 4", with: "default: 0",
         clauses: [cloudify-dsl/inputs.constraints/default-checked], inputs: {}, why: the default is out of bounds}
    accepts:
      - {id: default-used, clauses: [cloudify-dsl/inputs.constraints/default-checked], inputs: {}, outputs: {result: 4}}

  - id: cloudify-dsl/constraints/objects
    title: Constraints select among a manager's deployments
    clauses: [cloudify-dsl/inputs.constraints/object-arguments, cloudify-dsl/inputs.constraints/name_pattern-criteria]
    validate_only: true
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs:
        item:
          type: deployment_id
          constraints:
            - filter_id: recent
            - tenants: [sales]
            - labels: [{tier: gold}]
            - name_pattern: {starts_with: north}
    rejects:
      - {id: filter-list, replace: recent, with: "[recent]",
         clauses: [cloudify-dsl/inputs.constraints/object-arguments], why: filter_id is a list}
      - {id: tenants-string, replace: "[sales]", with: sales,
         clauses: [cloudify-dsl/inputs.constraints/object-arguments], why: tenants is a string}
      - {id: labels-map, replace: "[{tier: gold}]", with: "{tier: gold}",
         clauses: [cloudify-dsl/inputs.constraints/object-arguments], why: labels is a map}
      - {id: label-string, replace: "[{tier: gold}]", with: "[gold]",
         clauses: [cloudify-dsl/inputs.constraints/object-arguments], decided_by: inputs.constraints,
         why: a label is a string}
      - {id: name_pattern-string, replace: "{starts_with: north}", with: north,
         clauses: [cloudify-dsl/inputs.constraints/object-arguments], why: name_pattern is a string}
      - {id: unknown-criterion, replace: starts_with, with: sounds_like,
         clauses: [cloudify-dsl/inputs.constraints/name_pattern-criteria], decided_by: inputs.constraints,
         why: there is no such criterion}
    accepts:
      - {id: two-criteria, replace: "starts_with: north", with: "ends_with: east, contains: th",
         clauses: [cloudify-dsl/inputs.constraints/name_pattern-criteria]}
      - {id: equals_to, replace: starts_with, with: equals_to,
         clauses: [cloudify-dsl/inputs.constraints/name_pattern-criteria]}
      - {id: blueprints, replace: deployment_id, with: blueprint_id,
         clauses: [cloudify-dsl/inputs.constraints/object-arguments]}

  - id: cloudify-dsl/constraints/deployment_id
    title: A capability value belongs to a deployment
    clauses: [cloudify-dsl/inputs.constraints/object-arguments]
    validate_only: true
    template: |
      tosca_definitions_version: cloudify_dsl_1_4
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs:
        item: {type: capability_value, constraints: [{deployment_id: north}, {name_pattern: {contains: port}}]}
    rejects:
      - {id: list, replace: north, with: "[north]", why: deployment_id is a list}
    accepts:
      - {id: instance, replace: capability_value, with: node_instance}
    observes:
      - {id: absent, replace: "{deployment_id: north}, ", with: "",
         clauses: [cloudify-dsl/inputs.constraints/deployment_id-required]}
      - {id: absent-for-instance, replace: "capability_value, constraints: [{deployment_id: north}, ",
         with: "node_instance, constraints: [", clauses: [cloudify-dsl/inputs.constraints/deployment_id-required]}
