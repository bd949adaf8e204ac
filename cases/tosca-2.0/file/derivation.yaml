# 6.4.1, 6.4.2: derived_from, for each kind of type.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/property/value]
cases:
  - id: tosca-2.0/file/parent/node
    title: A node type derives from another node type
    clauses: [tosca-2.0/6.4.1/derived_from, tosca-2.0/6.4.1/derived_from-exists, tosca-2.0/6.4.2/parent-kind, tosca-2.0/6.4.2/no-cycle]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Foreign: {}}
      node_types:
        Top: {}
        Middle: {derived_from: Top}
        Bottom: {derived_from: Middle}
    rejects:
      - {id: list, clauses: [tosca-2.0/6.4.1/derived_from], replace: "from: Middle", with: "from: [Middle]", why: the parent is a list}
      - {id: two-parents, clauses: [tosca-2.0/6.4.1/derived_from], replace: "from: Middle", with: "from: [Middle, Top]", why: a type has one parent}
      - {id: map, clauses: [tosca-2.0/6.4.1/derived_from], replace: "from: Middle", with: "from: {name: Middle}", why: the parent is a map}
      - {id: unknown, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "from: Middle", with: "from: Centre", why: no type is named Centre}
      - {id: other-case, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "from: Middle", with: "from: middle", why: no type is named middle}
      - {id: unknown-ancestor, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "from: Top", with: "from: Summit", why: no type is named Summit}
      - {id: other-kind, clauses: [tosca-2.0/6.4.2/parent-kind], replace: "from: Middle", with: "from: Foreign", why: the parent is a capability type}
      - {id: itself, clauses: [tosca-2.0/6.4.2/no-cycle], replace: "from: Middle", with: "from: Bottom", why: the type is its own parent}
      - {id: cycle-of-two, clauses: [tosca-2.0/6.4.2/no-cycle], replace: "from: Top", with: "from: Bottom", why: two types derive from each other}
      - {id: cycle-of-three, clauses: [tosca-2.0/6.4.2/no-cycle], replace: "Top: {}", with: "Top: {derived_from: Bottom}", why: the chain of parents is a ring}
      - {id: into-cycle, clauses: [tosca-2.0/6.4.2/no-cycle], replace: "Top: {}", with: "Top: {derived_from: Middle}", why: the chain of parents ends in a ring}
    accepts:
      - {id: parent-later, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "  Top: {}\n", with: "", also: [{replace: "Middle}", with: "Middle}\n  Top: {}"}]}
      - {id: siblings, clauses: [tosca-2.0/6.4.2/no-cycle], replace: "from: Middle", with: "from: Top"}

  - id: tosca-2.0/file/parent/data
    title: A data type derives from another data type, or from a built-in type
    clauses: [tosca-2.0/6.4.1/derived_from, tosca-2.0/6.4.1/derived_from-exists, tosca-2.0/6.4.2/parent-kind, tosca-2.0/6.4.2/no-cycle]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Foreign: {}}
      data_types:
        Top:
          properties: {word: {type: string}}
        Bottom:
          derived_from: Top
          properties: {size: {type: integer}}
        Name: {derived_from: string}
    rejects:
      - {id: list, clauses: [tosca-2.0/6.4.1/derived_from], replace: "from: Top", with: "from: [Top]", why: the parent is a list}
      - {id: unknown, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "from: Top", with: "from: Summit", why: no type is named Summit}
      - {id: built-in-other-case, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "from: string", with: "from: String", why: no type is named String}
      - {id: other-kind, clauses: [tosca-2.0/6.4.2/parent-kind], replace: "from: Top", with: "from: Foreign", why: the parent is a node type}
      - {id: itself, clauses: [tosca-2.0/6.4.2/no-cycle], replace: "from: Top", with: "from: Bottom", why: the type is its own parent}
      - {id: cycle, clauses: [tosca-2.0/6.4.2/no-cycle], replace: "Top:\n", with: "Top:\n    derived_from: Bottom\n", why: two types derive from each other}
      - {id: node-from-data, clauses: [tosca-2.0/6.4.2/parent-kind], replace: "Foreign: {}", with: "Foreign: {derived_from: Top}", why: a node type derives from a data type}
      - {id: node-from-built-in, clauses: [tosca-2.0/6.4.2/parent-kind], replace: "Foreign: {}", with: "Foreign: {derived_from: string}",
         why: a node type derives from a built-in data type}

  - id: tosca-2.0/file/parent/artifact
    title: An artifact type derives from another artifact type
    clauses: [tosca-2.0/6.4.1/derived_from, tosca-2.0/6.4.1/derived_from-exists, tosca-2.0/6.4.2/parent-kind, tosca-2.0/6.4.2/no-cycle]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Foreign: {}}
      artifact_types:
        Top: {}
        Bottom: {derived_from: Top}
    rejects:
      - {id: list, clauses: [tosca-2.0/6.4.1/derived_from], replace: "from: Top", with: "from: [Top]", why: the parent is a list}
      - {id: unknown, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "from: Top", with: "from: Summit", why: no type is named Summit}
      - {id: other-kind, clauses: [tosca-2.0/6.4.2/parent-kind], replace: "from: Top", with: "from: Foreign", why: the parent is a node type}
      - {id: cycle, clauses: [tosca-2.0/6.4.2/no-cycle], replace: "Top: {}", with: "Top: {derived_from: Bottom}", why: two types derive from each other}

  - id: tosca-2.0/file/parent/capability
    title: A capability type derives from another capability type
    clauses: [tosca-2.0/6.4.1/derived_from, tosca-2.0/6.4.1/derived_from-exists, tosca-2.0/6.4.2/parent-kind, tosca-2.0/6.4.2/no-cycle]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Foreign: {}}
      capability_types:
        Top: {}
        Bottom: {derived_from: Top}
    rejects:
      - {id: list, clauses: [tosca-2.0/6.4.1/derived_from], replace: "from: Top", with: "from: [Top]", why: the parent is a list}
      - {id: unknown, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "from: Top", with: "from: Summit", why: no type is named Summit}
      - {id: other-kind, clauses: [tosca-2.0/6.4.2/parent-kind], replace: "from: Top", with: "from: Foreign", why: the parent is a node type}
      - {id: cycle, clauses: [tosca-2.0/6.4.2/no-cycle], replace: "Top: {}", with: "Top: {derived_from: Bottom}", why: two types derive from each other}

  - id: tosca-2.0/file/parent/interface
    title: An interface type derives from another interface type
    clauses: [tosca-2.0/6.4.1/derived_from, tosca-2.0/6.4.1/derived_from-exists, tosca-2.0/6.4.2/parent-kind, tosca-2.0/6.4.2/no-cycle]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Foreign: {}}
      interface_types:
        Top: {}
        Bottom: {derived_from: Top}
    rejects:
      - {id: list, clauses: [tosca-2.0/6.4.1/derived_from], replace: "from: Top", with: "from: [Top]", why: the parent is a list}
      - {id: unknown, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "from: Top", with: "from: Summit", why: no type is named Summit}
      - {id: other-kind, clauses: [tosca-2.0/6.4.2/parent-kind], replace: "from: Top", with: "from: Foreign", why: the parent is a node type}
      - {id: cycle, clauses: [tosca-2.0/6.4.2/no-cycle], replace: "Top: {}", with: "Top: {derived_from: Bottom}", why: two types derive from each other}

  - id: tosca-2.0/file/parent/relationship
    title: A relationship type derives from another relationship type
    clauses: [tosca-2.0/6.4.1/derived_from, tosca-2.0/6.4.1/derived_from-exists, tosca-2.0/6.4.2/parent-kind, tosca-2.0/6.4.2/no-cycle]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Foreign: {}}
      relationship_types:
        Top: {}
        Bottom: {derived_from: Top}
    rejects:
      - {id: list, clauses: [tosca-2.0/6.4.1/derived_from], replace: "from: Top", with: "from: [Top]", why: the parent is a list}
      - {id: unknown, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "from: Top", with: "from: Summit", why: no type is named Summit}
      - {id: other-kind, clauses: [tosca-2.0/6.4.2/parent-kind], replace: "from: Top", with: "from: Foreign", why: the parent is a node type}
      - {id: cycle, clauses: [tosca-2.0/6.4.2/no-cycle], replace: "Top: {}", with: "Top: {derived_from: Bottom}", why: two types derive from each other}

  - id: tosca-2.0/file/parent/group
    title: A group type derives from another group type
    clauses: [tosca-2.0/6.4.1/derived_from, tosca-2.0/6.4.1/derived_from-exists, tosca-2.0/6.4.2/parent-kind, tosca-2.0/6.4.2/no-cycle]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Foreign: {}}
      group_types:
        Top: {}
        Bottom: {derived_from: Top}
    rejects:
      - {id: list, clauses: [tosca-2.0/6.4.1/derived_from], replace: "from: Top", with: "from: [Top]", why: the parent is a list}
      - {id: unknown, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "from: Top", with: "from: Summit", why: no type is named Summit}
      - {id: other-kind, clauses: [tosca-2.0/6.4.2/parent-kind], replace: "from: Top", with: "from: Foreign", why: the parent is a node type}
      - {id: cycle, clauses: [tosca-2.0/6.4.2/no-cycle], replace: "Top: {}", with: "Top: {derived_from: Bottom}", why: two types derive from each other}

  - id: tosca-2.0/file/parent/policy
    title: A policy type derives from another policy type
    clauses: [tosca-2.0/6.4.1/derived_from, tosca-2.0/6.4.1/derived_from-exists, tosca-2.0/6.4.2/parent-kind, tosca-2.0/6.4.2/no-cycle]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Foreign: {}}
      policy_types:
        Top: {}
        Bottom: {derived_from: Top}
    rejects:
      - {id: list, clauses: [tosca-2.0/6.4.1/derived_from], replace: "from: Top", with: "from: [Top]", why: the parent is a list}
      - {id: unknown, clauses: [tosca-2.0/6.4.1/derived_from-exists], replace: "from: Top", with: "from: Summit", why: no type is named Summit}
      - {id: other-kind, clauses: [tosca-2.0/6.4.2/parent-kind], replace: "from: Top", with: "from: Foreign", why: the parent is a node type}
      - {id: cycle, clauses: [tosca-2.0/6.4.2/no-cycle], replace: "Top: {}", with: "Top: {derived_from: Bottom}", why: two types derive from each other}

  - id: tosca-2.0/file/ancestors
    title: A type inherits from each of its ancestors
    clauses: [tosca-2.0/5.1.3/derivation-depth]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        T0: {properties: {far: {type: string, default: oldest}, near: {type: string, default: decoy}}}
        T1: {derived_from: T0}
        T2: {derived_from: T1, properties: {near: {type: string, default: nearer}}}
        T3: {derived_from: T2}
        Thing: {derived_from: T3}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          far: {type: string, value: {$get_property: [thing, far]}}
          near: {type: string, value: {$get_property: [thing, near]}}
    outputs: {far: oldest, near: nearer}
    accepts:
      - id: youngest-first
        replace: "  Thing: {derived_from: T3}\n"
        with: ""
        also:
          - {replace: "  T3: {derived_from: T2}\n", with: ""}
          - {replace: "node_types:\n", with: "node_types:\n  Thing: {derived_from: T3}\n  T3: {derived_from: T2}\n"}
        outputs: {far: oldest, near: nearer}
      - id: long-chain
        replace: "Thing: {derived_from: T3}"
        with: |-
          Thing: {derived_from: T19}
            T4: {derived_from: T3}
            T5: {derived_from: T4}
            T6: {derived_from: T5}
            T7: {derived_from: T6}
            T8: {derived_from: T7}
            T9: {derived_from: T8}
            T10: {derived_from: T9}
            T11: {derived_from: T10}
            T12: {derived_from: T11}
            T13: {derived_from: T12}
            T14: {derived_from: T13}
            T15: {derived_from: T14}
            T16: {derived_from: T15}
            T17: {derived_from: T16}
            T18: {derived_from: T17}
            T19: {derived_from: T18}
        outputs: {far: oldest, near: nearer}

  - id: tosca-2.0/file/repeated-definition
    title: Repeating an inherited property changes nothing
    clauses: [tosca-2.0/6.4.2/identical-refinement]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base:
          properties:
            word: {type: string, default: inherited}
        Thing:
          derived_from: Base
          properties:
            word: {default: inherited, type: string}
      service_template:
        node_templates:
          plain: {type: Thing}
          special: {type: Thing, properties: {word: assigned}}
        outputs:
          plain: {type: string, value: {$get_property: [plain, word]}}
          special: {type: string, value: {$get_property: [special, word]}}
    outputs: {plain: inherited, special: assigned}

  - id: tosca-2.0/file/repeated-entities
    title: A derived type may repeat an attribute, a capability and a requirement
    clauses: [tosca-2.0/6.4.2/identical-refinement]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Feature: {}}
      relationship_types: {Uses: {}}
      node_types:
        Base:
          attributes: {state: {type: string}}
          capabilities: {feature: {type: Feature}}
          requirements: [{uses: {capability: Feature, relationship: Uses}}]
        Thing:
          derived_from: Base
          attributes: {state: {type: string}}
          capabilities: {feature: {type: Feature}}
          requirements: [{uses: {capability: Feature, relationship: Uses}}]

  - id: tosca-2.0/file/siblings
    title: A refinement reaches neither the parent nor a sibling
    clauses: [tosca-2.0/6.4.2/parent-unchanged]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base: {properties: {word: {type: string, default: first}}}
        Elder: {derived_from: Base}
        Middle: {derived_from: Base, properties: {word: {type: string, default: second}}}
        Younger: {derived_from: Base}
      service_template:
        node_templates: {base: {type: Base}, elder: {type: Elder}, middle: {type: Middle}, younger: {type: Younger}}
        outputs:
          base: {type: string, value: {$get_property: [base, word]}}
          elder: {type: string, value: {$get_property: [elder, word]}}
          middle: {type: string, value: {$get_property: [middle, word]}}
          younger: {type: string, value: {$get_property: [younger, word]}}
    outputs: {base: first, elder: first, middle: second, younger: first}
    accepts:
      - {id: added-property, replace: "default: second}", with: "default: second}, size: {type: integer}",
         also: [{replace: "{type: Middle}", with: "{type: Middle, properties: {size: 1}}"}]}
