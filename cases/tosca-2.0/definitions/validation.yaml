# 9.11 validation clauses, on properties (9.4), attributes (9.6) and parameters (9.8).
spec: tosca-2.0
cases:
  - id: tosca-2.0/validation/expression
    title: Only an expression can be a validation clause
    clauses: [tosca-2.0/9.11/expression]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Count:
          derived_from: integer
          validation: {$greater_than: [$value, 0]}
    rejects:
      - {id: list, replace: "{$greater_than: [$value, 0]}", with: "[{$greater_than: [$value, 0]}]", why: a list of clauses is not an expression}
      - {id: former-constraint, replace: "{$greater_than: [$value, 0]}", with: "{greater_than: 0}", why: without a $ this is a map of data}
      - {id: string, replace: "{$greater_than: [$value, 0]}", with: "value > 0", why: a plain string is not an expression}
      - {id: number, replace: "{$greater_than: [$value, 0]}", with: "1", why: a number is not a Boolean expression}
      - {id: constraints, clauses: [tosca-2.0/9.2/keynames], replace: "validation: {$greater_than: [$value, 0]}", with: "constraints: [{greater_than: 0}]", why: constraints is not a keyname of TOSCA 2.0}
    observes:
      - {id: literal, clauses: [tosca-2.0/9.11/literal], replace: "{$greater_than: [$value, 0]}", with: "true"}
      - {id: incompatible, clauses: [tosca-2.0/9.2/validation-compatible], replace: "{$greater_than: [$value, 0]}", with: "{$has_prefix: [$value, a]}"}

  - id: tosca-2.0/validation/result
    title: A validation clause evaluates to a Boolean
    clauses: [tosca-2.0/9.11/result-boolean]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            label: {type: string, validation: {$greater_than: [{$length: [$value]}, 0]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {label: "true"}}
    rejects:
      - {id: integer, replace: "{$greater_than: [{$length: [$value]}, 0]}", with: "{$length: [$value]}", why: a length is not a Boolean}
      - {id: string, replace: "{$greater_than: [{$length: [$value]}, 0]}", with: $value, why: the string true is not a Boolean}

  - id: tosca-2.0/validation/property
    title: A property's value satisfies its validation clause, wherever it comes from
    clauses: [tosca-2.0/9.4/validation-holds]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base:
          properties:
            port: {type: integer, validation: {$less_than: [$value, 100]}}
        Thing: {derived_from: Base}
      service_template:
        node_templates:
          thing: {type: Base, properties: {port: 99}}
    rejects:
      - {id: assigned, replace: "99", with: "100", why: 100 is not less than 100}
      - {id: inherited, replace: "Base, properties: {port: 99", with: "Thing, properties: {port: 100", why: Thing inherits the clause}
      - {id: optional, replace: "99", with: "100", also: [{replace: "integer,", with: "integer, required: false,"}], why: an optional value that is given is validated, deliberate: true}
      - {id: second-node, replace: "99}}", with: "99}}\n    other: {type: Base, properties: {port: 100}}", why: the second node's port is too large}
    accepts:
      - {id: optional-unassigned, replace: ", properties: {port: 99}", with: "", also: [{replace: "integer,", with: "integer, required: false,"}]}
    observes:
      - {id: unused-default, clauses: [tosca-2.0/9.4/unused-default], replace: "integer,", with: "integer, default: 100,"}

  - id: tosca-2.0/validation/default
    title: A default that is taken is validated
    clauses: [tosca-2.0/9.4/validation-holds]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base:
          properties:
            port: {type: integer, default: 21, validation: {$less_than: [$value, 100]}}
        Thing:
          derived_from: Base
          properties:
            port: {type: integer, default: 80}
      service_template:
        node_templates:
          base: {type: Base}
          thing: {type: Thing}
    rejects:
      - {id: own, replace: "21", with: "100", why: the default fails the clause}
      - {id: refined, replace: "80", with: "100", why: the refined default fails the inherited clause}

  - id: tosca-2.0/validation/fixed
    title: A fixed value is validated
    clauses: [tosca-2.0/9.4/validation-holds]
    base: tosca-2.0/validation/default
    replace: "default: 80"
    with: "value: 80"
    rejects:
      - {id: refined, replace: "80", with: "100", why: the fixed value fails the inherited clause}

  - id: tosca-2.0/validation/computed
    title: A computed value is validated
    clauses: [tosca-2.0/9.4/validation-holds]
    inputs: {number: 99}
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            port: {type: integer, validation: {$less_than: [$value, 100]}}
      service_template:
        inputs:
          number: {type: integer, default: 80}
        node_templates:
          thing: {type: Thing, properties: {port: {$get_input: number}}}
    rejects:
      - {id: supplied, inputs: {number: 100}, why: the supplied input fails the property's clause}
    accepts:
      - {id: default-not-taken, replace: "default: 80", with: "default: 100"}

  - id: tosca-2.0/validation/nested-functions
    title: A validation clause may nest functions
    clauses: [tosca-2.0/9.4/validation-holds]
    after: [tosca-2.0/validation/property]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            label:
              type: string
              validation:
                $and:
                  - $less_or_equal: [{$length: [$value]}, 5]
                  - $not: [{$equal: [$value, root]}]
      service_template:
        node_templates:
          thing: {type: Thing, properties: {label: admin}}
    rejects:
      - {id: first-part, replace: admin, with: system, why: the label has six characters}
      - {id: second-part, replace: admin, with: root, why: the label is root}

  - id: tosca-2.0/validation/other-property
    title: A validation clause may read another property of its node
    clauses: [tosca-2.0/9.4/validation-holds]
    after: [tosca-2.0/validation/property]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            low: {type: integer}
            high: {type: integer, validation: {$greater_than: [$value, {$get_property: [SELF, low]}]}}
      service_template:
        node_templates:
          small: {type: Thing, properties: {low: 1, high: 3}}
          large: {type: Thing, properties: {high: 9, low: 8}}
    rejects:
      - {id: own-node, replace: "high: 9", with: "high: 7", why: 7 is not above this node's low}

  - id: tosca-2.0/validation/capability
    title: The properties of a capability are validated
    clauses: [tosca-2.0/9.4/validation-holds]
    after: [tosca-2.0/validation/property]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Slot:
          properties:
            width: {type: integer, validation: {$less_than: [$value, 10]}}
      node_types:
        Thing: {capabilities: {slot: {type: Slot}}}
      service_template:
        node_templates:
          thing: {type: Thing, capabilities: {slot: {properties: {width: 9}}}}
    rejects:
      - {id: too-wide, replace: "9", with: "10", why: 10 is not less than 10}

  - id: tosca-2.0/validation/property-chain
    title: Each refinement of a property adds its clause
    clauses: [tosca-2.0/9.4/validation-added]
    after: [tosca-2.0/validation/property]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base:
          properties:
            port: {type: integer, validation: {$greater_than: [$value, 10]}}
        Middle:
          derived_from: Base
          properties:
            port: {type: integer, validation: {$less_than: [$value, 100]}}
        Thing:
          derived_from: Middle
          properties:
            port: {type: integer, validation: {$less_than: [$value, 200]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {port: 50}}
    rejects:
      - {id: grandparent, replace: "50", with: "10", why: the clause of Base still holds}
      - {id: looser-child, replace: "50", with: "150", why: the clause of Middle still holds}
      - {id: own, clauses: [tosca-2.0/9.4/validation-holds], replace: "200", with: "40", why: the clause of Thing holds too}
    accepts:
      - {id: parent-unaffected, replace: "Thing, properties: {port: 50", with: "Base, properties: {port: 500"}

  - id: tosca-2.0/validation/attribute
    title: An attribute satisfies its own and its inherited clauses
    clauses: [tosca-2.0/9.6/validation-holds, tosca-2.0/9.6/validation-added]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base:
          attributes:
            load: {type: integer, validation: {$greater_than: [$value, 10]}}
        Thing:
          derived_from: Base
          attributes:
            load: {type: integer, validation: {$less_than: [$value, 100]}}
      service_template:
        node_templates:
          thing: {type: Thing, attributes: {load: 50}}
    rejects:
      - {id: unrefined, clauses: [tosca-2.0/9.6/validation-holds], replace: "Thing, attributes: {load: 50", with: "Base, attributes: {load: 10", why: 10 is not above 10}
      - {id: own, clauses: [tosca-2.0/9.6/validation-holds], replace: "50", with: "100", why: 100 is not less than 100}
      - {id: parent, clauses: [tosca-2.0/9.6/validation-added], replace: "50", with: "10", why: the clause of Base still holds}
    accepts:
      - {id: no-value, clauses: [tosca-2.0/9.6/validation-holds], replace: ", attributes: {load: 50}", with: ""}

  - id: tosca-2.0/validation/input
    title: The default of an input is validated
    clauses: [tosca-2.0/9.8/validation-holds]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          port: {type: integer, default: 99, validation: {$less_than: [$value, 100]}}
        node_templates: {thing: {type: Thing}}
    rejects:
      - {id: default, replace: "99", with: "100", why: 100 is not less than 100}
    accepts:
      - {id: optional-unassigned, replace: "default: 99", with: "required: false"}

  - id: tosca-2.0/validation/supplied-input
    title: A supplied input is validated
    clauses: [tosca-2.0/9.8/validation-holds]
    base: tosca-2.0/validation/input
    inputs: {port: 80}
    rejects:
      - {id: too-large, inputs: {port: 100}, why: 100 is not less than 100}

  - id: tosca-2.0/validation/output
    title: An output is validated
    clauses: [tosca-2.0/9.8/validation-holds]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          result: {type: integer, value: 99, validation: {$less_than: [$value, 100]}}
    rejects:
      - {id: too-large, replace: "99", with: "100", why: 100 is not less than 100}

  - id: tosca-2.0/validation/parameter-chain
    title: A refinement of a parameter adds its clause
    clauses: [tosca-2.0/9.8/validation-added]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Base:
          operations:
            start:
              inputs:
                port: {type: integer, validation: {$greater_than: [$value, 10]}}
        Control:
          derived_from: Base
          operations:
            start:
              inputs:
                port: {type: integer, validation: {$less_than: [$value, 100]}}
      node_types:
        Thing: {interfaces: {control: {type: Control}}}
      service_template:
        node_templates:
          thing:
            type: Thing
            interfaces: {control: {operations: {start: {inputs: {port: 50}}}}}
    rejects:
      - {id: parent, replace: "50", with: "10", why: the clause of Base still holds}
      - {id: own, clauses: [tosca-2.0/9.8/validation-holds], replace: "50", with: "100", why: 100 is not less than 100}
