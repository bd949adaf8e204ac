# 5.3.2: description, on each element whose keyname table lists it. type-keynames.yaml has the types.
spec: tosca-2.0
cases:
  - id: tosca-2.0/file/description/file
    title: The description of a file is a string in any style
    clauses: [tosca-2.0/5.3.2/description, tosca-2.0/5.3.2/description-not-coerced]
    template: |
      tosca_definitions_version: tosca_2_0
      description: Some words
    rejects:
      - {id: list, clauses: [tosca-2.0/5.3.2/description], replace: Some words, with: "[Some words]", why: the description is a list}
      - {id: map, clauses: [tosca-2.0/5.3.2/description], replace: Some words, with: "{text: Some words}", why: the description is a map}
      - {id: integer, clauses: [tosca-2.0/5.3.2/description-not-coerced], replace: Some words, with: "42", why: the description is an integer}
      - {id: float, clauses: [tosca-2.0/5.3.2/description-not-coerced], replace: Some words, with: "2.5", why: the description is a float}
      - {id: boolean, clauses: [tosca-2.0/5.3.2/description-not-coerced], replace: Some words, with: "true", why: the description is a Boolean}
    accepts:
      - {id: folded, clauses: [tosca-2.0/5.3.2/description], replace: Some words, with: ">\n  Some words\n\n  and more"}
      - {id: literal, clauses: [tosca-2.0/5.3.2/description], replace: Some words, with: "|\n  first: line\n  - second line"}
      - {id: quoted-lines, clauses: [tosca-2.0/5.3.2/description], replace: Some words, with: "\"Some words\n  and more\""}
      - {id: empty, clauses: [tosca-2.0/5.3.2/description], replace: Some words, with: '""'}
      - {id: quoted-number, clauses: [tosca-2.0/5.3.2/description-not-coerced], replace: Some words, with: '"42"'}

  - id: tosca-2.0/file/description/repository
    title: A repository may have a description
    clauses: [tosca-2.0/5.3.2/description]
    template: |
      tosca_definitions_version: tosca_2_0
      repositories:
        store: {url: "https://store.example.com/", description: Some words}
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]

  - id: tosca-2.0/file/description/import
    title: An import may have a description
    clauses: [tosca-2.0/5.3.2/description]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: types.yaml, description: Some words}]
    files:
      types.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {}}
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]

  - id: tosca-2.0/file/description/function
    title: A function definition may have a description
    after: [tosca-2.0/file/functions]
    clauses: [tosca-2.0/5.3.2/description]
    template: |
      tosca_definitions_version: tosca_2_0
      functions:
        pick: {signatures: [{result: {type: string}}], description: Some words}
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]
    observes:
      - {id: signature, clauses: [tosca-2.0/5.3/description-unlisted], replace: "{result:", with: "{description: Picks, result:"}
      - {id: signature-metadata, clauses: [tosca-2.0/5.3/metadata-unlisted], replace: "{result:", with: "{metadata: {owner: team}, result:"}

  - id: tosca-2.0/file/description/property
    title: A property definition may have a description
    clauses: [tosca-2.0/5.3.2/description]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            word: {type: string, description: Some words}
    rejects:
      - {id: list, replace: Some words, with: "[Some words]", why: the description is a list}
      - {id: integer, clauses: [tosca-2.0/5.3.2/description-not-coerced], replace: Some words, with: "42", why: the description is an integer}

  - id: tosca-2.0/file/description/attribute
    title: An attribute definition may have a description
    clauses: [tosca-2.0/5.3.2/description]
    base: tosca-2.0/file/description/property
    replace: "properties:"
    with: "attributes:"
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]

  - id: tosca-2.0/file/description/schema
    title: A schema definition may have a description
    clauses: [tosca-2.0/5.3.2/description]
    base: tosca-2.0/file/description/property
    replace: "{type: string, description: Some words}"
    with: "{type: list, entry_schema: {type: string, description: Some words}}"
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]

  - id: tosca-2.0/file/description/capability
    title: A capability definition may have a description
    clauses: [tosca-2.0/5.3.2/description]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Feature: {}}
      node_types:
        Thing:
          capabilities:
            feature: {type: Feature, description: Some words}
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]

  - id: tosca-2.0/file/description/requirement
    title: A requirement definition may have a description
    clauses: [tosca-2.0/5.3.2/description]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Feature: {}}
      relationship_types: {Uses: {}}
      node_types:
        Thing:
          requirements:
          - uses: {capability: Feature, relationship: Uses, description: Some words}
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]

  - id: tosca-2.0/file/description/relationship
    title: A relationship definition may have a description
    clauses: [tosca-2.0/5.3.2/description]
    base: tosca-2.0/file/description/requirement
    replace: "Uses, description: Some words"
    with: "{type: Uses, description: Some words}"
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]

  - id: tosca-2.0/file/description/interface
    title: An interface definition may have a description
    clauses: [tosca-2.0/5.3.2/description]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types: {Control: {}}
      node_types:
        Thing:
          interfaces:
            control: {type: Control, description: Some words}
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]

  - id: tosca-2.0/file/description/operation
    title: An operation definition may have a description
    clauses: [tosca-2.0/5.3.2/description]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Control:
          operations:
            start: {description: Some words}
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]
    observes:
      - {id: metadata, clauses: [tosca-2.0/5.3/metadata-unlisted], replace: Some words, with: "Some words, metadata: {owner: team}"}

  - id: tosca-2.0/file/description/notification
    title: A notification definition may have a description
    clauses: [tosca-2.0/5.3.2/description]
    base: tosca-2.0/file/description/operation
    replace: "operations:"
    with: "notifications:"
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]
    observes:
      - {id: metadata, clauses: [tosca-2.0/5.3/metadata-unlisted], replace: Some words, with: "Some words, metadata: {owner: team}"}

  - id: tosca-2.0/file/description/artifact
    title: An artifact definition may have a description
    clauses: [tosca-2.0/5.3.2/description]
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Text: {}}
      node_types:
        Thing:
          artifacts:
            notes: {type: Text, file: notes.txt, description: Some words}
    files: {notes.txt: "Notes\n"}
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]

  - id: tosca-2.0/file/description/service-template
    title: A service template may have a description
    clauses: [tosca-2.0/5.3.2/description]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        description: Some words
        node_templates: {thing: {type: Thing}}
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]

  - id: tosca-2.0/file/description/node-template
    title: A node template may have a description
    clauses: [tosca-2.0/5.3.2/description]
    base: tosca-2.0/file/service-template
    replace: "type: Thing"
    with: "type: Thing, description: Some words"
    rejects:
      - {id: list, replace: Some words, with: "[Some words]", why: the description is a list}
      - {id: boolean, clauses: [tosca-2.0/5.3.2/description-not-coerced], replace: Some words, with: "false", why: the description is a Boolean}

  - id: tosca-2.0/file/description/input
    title: An input may have a description
    clauses: [tosca-2.0/5.3.2/description]
    base: tosca-2.0/file/inputs
    replace: "default: some"
    with: "default: some, description: Some words"
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]

  - id: tosca-2.0/file/description/output
    title: An output may have a description
    clauses: [tosca-2.0/5.3.2/description]
    base: tosca-2.0/file/outputs
    replace: "value: some"
    with: "value: some, description: Some words"
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]

  - id: tosca-2.0/file/description/relationship-template
    title: A relationship template may have a description
    after: [tosca-2.0/file/relationship-templates]
    clauses: [tosca-2.0/5.3.2/description]
    base: tosca-2.0/file/relationship-templates
    replace: "first: {"
    with: "first: {description: Some words, "
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]

  - id: tosca-2.0/file/description/group
    title: A group may have a description
    after: [tosca-2.0/file/groups]
    clauses: [tosca-2.0/5.3.2/description]
    base: tosca-2.0/file/groups
    replace: "first: {"
    with: "first: {description: Some words, "
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]

  - id: tosca-2.0/file/description/policy
    title: A policy may have a description
    after: [tosca-2.0/file/policies]
    clauses: [tosca-2.0/5.3.2/description]
    base: tosca-2.0/file/policies
    replace: "first: {"
    with: "first: {description: Some words, "
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]

  - id: tosca-2.0/file/description/workflow
    title: A workflow may have a description
    after: [tosca-2.0/file/workflows]
    clauses: [tosca-2.0/5.3.2/description]
    base: tosca-2.0/file/workflows
    replace: "first: {"
    with: "first: {description: Some words, "
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]

  - id: tosca-2.0/file/description/trigger
    title: A trigger may have a description
    clauses: [tosca-2.0/5.3.2/description]
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Control:
          operations: {start: {description: Starts}}
          notifications: {stopped: {description: Has stopped}}
      node_types:
        Thing: {interfaces: {control: {type: Control}}}
      policy_types:
        Restart:
          targets: [Thing]
          triggers:
            restart: {description: Some words, event: control.stopped, action: [{call_operation: control.start}]}
    rejects: [{id: list, replace: Some words, with: "[Some words]", why: the description is a list}]
    observes:
      - {id: metadata, clauses: [tosca-2.0/5.3/metadata-unlisted], replace: Some words, with: "Some words, metadata: {owner: team}"}

  - id: tosca-2.0/file/assignments
    title: A node template assigns a capability, a requirement and an interface
    clauses: [tosca-2.0/6.9.3/node_templates]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types:
        Feature: {properties: {size: {type: integer}}}
      relationship_types: {Uses: {}}
      interface_types:
        Control:
          operations:
            start: {inputs: {speed: {type: integer}}}
      node_types:
        Server:
          capabilities: {feature: {type: Feature}}
        Client:
          requirements: [{uses: {capability: Feature, relationship: Uses}}]
          interfaces: {control: {type: Control}}
      service_template:
        node_templates:
          server:
            type: Server
            capabilities: {feature: {properties: {size: 1}}}
          client:
            type: Client
            requirements: [{uses: {node: server}}]
            interfaces: {control: {operations: {start: {inputs: {speed: 2}}}}}
    observes:
      - {id: capability-description, clauses: [tosca-2.0/5.3/description-unlisted], replace: "{size: 1}", with: "{size: 1}, description: Some words"}
      - {id: capability-metadata, clauses: [tosca-2.0/5.3/metadata-unlisted], replace: "{size: 1}", with: "{size: 1}, metadata: {owner: team}"}
      - {id: requirement-description, clauses: [tosca-2.0/5.3/description-unlisted], replace: "node: server", with: "node: server, description: Some words"}
      - {id: requirement-metadata, clauses: [tosca-2.0/5.3/metadata-unlisted], replace: "node: server", with: "node: server, metadata: {owner: team}"}
      - {id: interface-description, clauses: [tosca-2.0/5.3/description-unlisted], replace: "{operations:", with: "{description: Some words, operations:"}
      - {id: interface-metadata, clauses: [tosca-2.0/5.3/metadata-unlisted], replace: "{operations:", with: "{metadata: {owner: team}, operations:"}
      - {id: operation-description, clauses: [tosca-2.0/5.3/description-unlisted], replace: "{speed: 2}", with: "{speed: 2}, description: Some words"}
      - {id: operation-metadata, clauses: [tosca-2.0/5.3/metadata-unlisted], replace: "{speed: 2}", with: "{speed: 2}, metadata: {owner: team}"}
