# 6.9: the sections of a service template. 18.3: what a processor alone must refuse.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/file/service-template
    title: A service template is a map of its own keynames
    clauses: [tosca-2.0/6.9.1/keynames]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
    rejects:
      - {id: list, replace: "node_templates:", with: "- node_templates:", why: the service template is a list}
      - {id: string, replace: "node_templates: {thing: {type: Thing}}", with: thing, why: the service template is a string}
      - {id: unknown, replace: "node_templates:", with: "remarks: none\n  node_templates:", why: a service template has no keyname remarks}
      - {id: types, replace: "node_templates:", with: "node_types: {Other: {}}\n  node_templates:", why: types are defined outside the service template}
      - {id: version, replace: "node_templates:", with: "version: 1.0.0\n  node_templates:", deliberate: true, why: a service template has no version}
    observes:
      - {id: null-node-templates, clauses: [tosca-2.0/6.1/null-section], replace: " {thing: {type: Thing}}", with: ""}
      - {id: null-inputs, clauses: [tosca-2.0/6.1/null-section], replace: "node_templates:", with: "inputs:\n  node_templates:"}
      - {id: empty-node-templates, clauses: [tosca-2.0/6.1/empty-section], replace: "{thing: {type: Thing}}", with: "{}"}
      - {id: empty-inputs, clauses: [tosca-2.0/6.1/empty-section], replace: "node_templates:", with: "inputs: {}\n  node_templates:"}
      - {id: empty-policies, clauses: [tosca-2.0/6.1/empty-section], replace: "node_templates:", with: "policies: []\n  node_templates:"}
      - {id: empty-name, clauses: [tosca-2.0/6.1/name-syntax], replace: "{thing:", with: '{"":'}
      - {id: number-name, clauses: [tosca-2.0/6.1/name-syntax], replace: "{thing:", with: "{7:"}
      - {id: mapping-description, clauses: [tosca-2.0/5.3/description-unlisted], replace: "node_templates:",
         with: "substitution_mappings: {node_type: Thing, description: Some words}\n  node_templates:"}

  - id: tosca-2.0/file/node-templates
    title: node_templates is a map, with different names
    clauses: [tosca-2.0/6.9.3/node_templates]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates:
          first: {type: Thing}
          second: {type: Thing}
    rejects:
      - {id: list, replace: "first:", with: "- first:", also: [{replace: "second:", with: "- second:"}], why: the section is a list}
      - {id: string, replace: "first: {type: Thing}\n    second: {type: Thing}", with: first, why: the section is a string}
      - {id: twice, clauses: [tosca-2.0/6.9.1/names-unique], replace: "second:", with: "first:", deliberate: true, why: two node templates are named first}
    accepts:
      - {id: other-case, clauses: [tosca-2.0/6.9.1/names-unique], replace: "second:", with: "First:"}
      - {id: keyname-as-name, replace: "second:", with: "description:"}

  - id: tosca-2.0/file/inputs
    title: inputs is a map, with different names
    clauses: [tosca-2.0/6.9.2/inputs, tosca-2.0/6.9.1/node_templates-required]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          first: {type: string, default: some}
          second: {type: string, default: more}
        node_templates: {thing: {type: Thing}}
    rejects:
      - {id: list, clauses: [tosca-2.0/6.9.2/inputs], replace: "first:", with: "- first:", also: [{replace: "second:", with: "- second:"}], why: the section is a list}
      - {id: twice, clauses: [tosca-2.0/6.9.1/names-unique], replace: "second:", with: "first:", deliberate: true, why: two inputs are named first}
      - {id: no-node-templates, clauses: [tosca-2.0/6.9.1/node_templates-required], replace: "  node_templates: {thing: {type: Thing}}\n", with: "",
         why: the service template has no node_templates}
    observes:
      - {id: name-of-node, clauses: [tosca-2.0/6.9.1/name-across-sections], replace: "second:", with: "thing:"}
      - {id: undeclared, clauses: [tosca-2.0/6.9.2/input-undeclared], inputs: {third: extra}}

  - id: tosca-2.0/file/input-values
    title: An input has the value that it is given, or else its default
    clauses: [tosca-2.0/6.9.2/input-supplied]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          name: {type: string}
          word: {type: string, default: usual}
          size: {type: integer, default: 5}
          open: {type: boolean, default: true}
        node_templates: {thing: {type: Thing}}
        outputs:
          name: {type: string, value: {$get_input: name}}
          word: {type: string, value: {$get_input: word}}
          size: {type: integer, value: {$get_input: size}}
          open: {type: boolean, value: {$get_input: open}}
    inputs: {name: given, word: special, size: 8, open: true}
    outputs: {name: given, word: special, size: 8}
    accepts:
      - {id: zero-false-empty, inputs: {name: "", word: "", size: 0, open: false}, outputs: {name: "", word: "", size: 0, open: false}}
      - {id: some-defaults, clauses: [tosca-2.0/6.9.2/input-default], inputs: {name: given, size: 8}, outputs: {word: usual, size: 8, open: true}}
      - id: zero-false-empty-defaults
        clauses: [tosca-2.0/6.9.2/input-default]
        replace: usual
        with: '""'
        also: [{replace: "default: 5", with: "default: 0"}, {replace: "default: true", with: "default: false"}]
        inputs: {name: given}
        outputs: {word: "", size: 0, open: false}

  - id: tosca-2.0/file/input-collections
    title: A supplied list or map takes the place of the whole default
    clauses: [tosca-2.0/6.9.2/input-supplied]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          ports: {type: list, entry_schema: integer, default: [1, 2, 3]}
          labels: {type: map, entry_schema: string, default: {zone: east, tier: low}}
        node_templates: {thing: {type: Thing}}
        outputs:
          ports: {type: list, entry_schema: integer, value: {$get_input: ports}}
          labels: {type: map, entry_schema: string, value: {$get_input: labels}}
    inputs: {ports: [9], labels: {tier: high}}
    outputs: {ports: [9], labels: {tier: high}}

  - id: tosca-2.0/file/input-infinity
    title: A supplied float may be infinite
    clauses: [tosca-2.0/9.1.1.3/special-values]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          limit: {type: float, default: 1.5}
        node_templates: {thing: {type: Thing}}
        outputs:
          limit: {type: float, value: {$get_input: limit}}
    inputs: {limit: -.inf}
    outputs: {limit: -.inf}

  - id: tosca-2.0/file/input-required
    title: A required input without a default must be given a value
    clauses: [tosca-2.0/6.9.2/input-required]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing: {properties: {word: {type: string, required: false}}}
      service_template:
        inputs:
          used: {type: string}
          spare: {type: string}
          explicit: {type: string, required: true}
          extra: {type: string, required: false}
        node_templates:
          thing: {type: Thing, properties: {word: {$get_input: used}}}
    inputs: {used: a, spare: b, explicit: c, extra: d}
    rejects:
      - {id: used, inputs: {spare: b, explicit: c, extra: d}, why: the input used has no value}
      - {id: unused, inputs: {used: a, explicit: c, extra: d}, why: "the input spare has no value, although nothing reads it"}
      - {id: explicit, inputs: {used: a, spare: b, extra: d}, why: the input explicit has no value}
    accepts:
      - {id: optional, inputs: {used: a, spare: b, explicit: c}}
      - {id: default, replace: "required: true", with: "required: true, default: c", inputs: {used: a, spare: b, extra: d}}

  - id: tosca-2.0/file/outputs
    title: outputs is a map, with different names
    clauses: [tosca-2.0/6.9.5/outputs]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          first: {type: string, value: some}
          second: {type: integer, value: 2}
    rejects:
      - {id: list, replace: "first:", with: "- first:", also: [{replace: "second:", with: "- second:"}], why: the section is a list}
      - {id: twice, clauses: [tosca-2.0/6.9.1/names-unique], replace: "second:", with: "first:", deliberate: true, why: two outputs are named first}
    accepts:
      - {id: zero-and-empty, clauses: [tosca-2.0/6.9.5/output-value], replace: some, with: '""', also: [{replace: "value: 2", with: "value: 0"}],
         outputs: {first: "", second: 0}}
      - {id: keynames-as-names, clauses: [tosca-2.0/6.9.5/output-value], replace: "first:", with: "type:", also: [{replace: "second:", with: "value:"}],
         outputs: {type: some, value: 2}}
    observes:
      - {id: name-of-input, clauses: [tosca-2.0/6.9.1/name-across-sections], replace: "node_templates:",
         with: "inputs: {first: {type: string, default: more}}\n  node_templates:"}

  - id: tosca-2.0/file/relationship-templates
    title: relationship_templates is a map, with different names
    clauses: [tosca-2.0/6.9.4/relationship_templates]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      relationship_types: {Uses: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        relationship_templates:
          first: {type: Uses}
          second: {type: Uses}
    rejects:
      - {id: list, replace: "first:", with: "- first:", also: [{replace: "second:", with: "- second:"}], why: the section is a list}
      - {id: twice, clauses: [tosca-2.0/6.9.1/names-unique], replace: "second:", with: "first:", deliberate: true, why: two relationship templates are named first}
    observes:
      - {id: name-of-node, clauses: [tosca-2.0/6.9.1/name-across-sections], replace: "second:", with: "thing:"}

  - id: tosca-2.0/file/workflows
    title: workflows is a map, with different names
    clauses: [tosca-2.0/6.9.6/workflows]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Control: {operations: {start: {description: Starts}}}
      node_types:
        Thing: {interfaces: {control: {type: Control}}}
      service_template:
        node_templates: {thing: {type: Thing}}
        workflows:
          first: {steps: {one: {target: thing, activities: [{call_operation: control.start}]}}}
          second: {steps: {two: {target: thing, activities: [{call_operation: control.start}]}}}
    rejects:
      - {id: list, replace: "first:", with: "- first:", also: [{replace: "second:", with: "- second:"}], why: the section is a list}
      - {id: twice, clauses: [tosca-2.0/6.9.1/names-unique], replace: "second:", with: "first:", deliberate: true, why: two workflows are named first}
      - {id: step-twice, clauses: [tosca-2.0/6.1/yaml-unique-keys], replace: "{one: ", deliberate: true, why: a workflow has two steps named one,
         with: "{one: {target: thing, activities: [{call_operation: control.start}]}, one: "}
    observes:
      - {id: step-description, clauses: [tosca-2.0/5.3/description-unlisted], replace: "one: {", with: "one: {description: Some words, "}
      - {id: step-metadata, clauses: [tosca-2.0/5.3/metadata-unlisted], replace: "one: {", with: "one: {metadata: {owner: team}, "}

  - id: tosca-2.0/file/groups
    title: groups is a map, with different names
    clauses: [tosca-2.0/6.9.7/groups]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      group_types: {Team: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        groups:
          first: {type: Team, members: [thing]}
          second: {type: Team, members: [thing]}
    rejects:
      - {id: list, replace: "first:", with: "- first:", also: [{replace: "second:", with: "- second:"}], why: the section is a list}
      - {id: twice, clauses: [tosca-2.0/6.9.1/names-unique], replace: "second:", with: "first:", deliberate: true, why: two groups are named first}
    observes:
      - {id: name-of-node, clauses: [tosca-2.0/6.9.1/name-across-sections], replace: "second:", with: "thing:"}

  - id: tosca-2.0/file/policies
    title: policies is a list of named definitions, with different names
    clauses: [tosca-2.0/6.9.8/policies, tosca-2.0/6.9.1/policy-names-unique]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      policy_types: {Placement: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        policies:
          - first: {type: Placement}
          - second: {type: Placement}
    rejects:
      - {id: map, clauses: [tosca-2.0/6.9.8/policies], replace: "- first", with: first, also: [{replace: "- second", with: second}], why: the section is a map}
      - {id: string-entry, clauses: [tosca-2.0/6.9.8/policies], replace: "second: {type: Placement}", with: second, why: the entry is only a name}
      - {id: two-in-one-entry, clauses: [tosca-2.0/6.9.8/policies], replace: "- second", with: "  second", why: one entry holds two policies}
      - {id: twice, clauses: [tosca-2.0/6.9.1/policy-names-unique], replace: "second:", with: "first:", why: two policies are named first}
      - {id: twice-apart, clauses: [tosca-2.0/6.9.1/policy-names-unique], replace: "second: {type: Placement}",
         with: "second: {type: Placement}\n    - first: {type: Placement}", why: the first and the third policy are both named first}

  - id: tosca-2.0/file/parsing-alone
    title: A template with a dangling requirement and a validation clause is parsed
    validate_only: true
    clauses: [tosca-2.0/6.9.3/node_templates]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Feature: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server:
          capabilities: {feature: {type: Feature}}
        Client:
          properties:
            size: {type: integer, validation: {$less_than: [$value, 10]}}
          requirements: [{uses: {capability: Feature, relationship: Uses, count_range: [1, 1]}}]
      service_template:
        node_templates:
          server: {type: Server}
          client:
            type: Client
            properties: {size: 3}
            requirements: [{uses: {capability: Feature}}]
    observes:
      - {id: no-candidate, clauses: [tosca-2.0/18.3/fulfilment], replace: "    server: {type: Server}\n", with: ""}
      - {id: false-validation, clauses: [tosca-2.0/18.3/evaluation], replace: "size: 3", with: "size: 30"}
      - {id: computed-false-validation, clauses: [tosca-2.0/18.3/evaluation], replace: "size: 3", with: "size: {$sum: [6, 7]}"}
