# $get_attribute and $get_artifact (10.2.1.3, 10.2.1.4).
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: tosca-2.0/functions/get-attribute
    title: $get_attribute gives the named attribute of the named node
    clauses: [tosca-2.0/10.2.1.3/attribute-value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {attributes: {shade: {type: string}, word: {type: string}}}}
      service_template:
        node_templates:
          other: {type: Thing, attributes: {shade: dark, word: decoy}}
          thing: {type: Thing, attributes: {shade: light, word: chosen}}
        outputs:
          result: {value: {$get_attribute: [thing, word]}}
    outputs: {result: chosen}
    rejects:
      - {id: no-arguments, clauses: [tosca-2.0/10.2.1.3/argument-count], replace: "[thing, word]", with: "[]",
         why: there is no argument}
      - {id: no-name, clauses: [tosca-2.0/10.2.1.3/argument-count], replace: "[thing, word]", with: "[thing]",
         why: no attribute is named}
      - {id: not-a-list, clauses: [tosca-2.0/10.2.1.3/argument-count], replace: "[thing, word]", with: word,
         why: the argument is a single string}
      - {id: integer-first, clauses: [tosca-2.0/10.2.1.3/argument-types], replace: "[thing, word]", with: "[0, word]",
         why: the path starts with an integer}
      - {id: list-as-name, clauses: [tosca-2.0/10.2.1.3/argument-types], replace: "[thing, word]", with: "[thing, [word]]",
         why: the attribute's name is a list}
      - {id: unknown, clauses: [tosca-2.0/10.2.1.3/attribute-exists], replace: "[thing, word]", with: "[thing, absent]",
         why: the node has no such attribute}
      - {id: into-string, clauses: [tosca-2.0/10.2.1.3/nested-exists], replace: "[thing, word]",
         with: "[thing, word, part]", why: a string has no parts}
      - {id: unknown-node, clauses: [tosca-2.0/10.3/node-exists], replace: "[thing, word]", with: "[absent, word]",
         why: there is no such node template}
    observes:
      - {id: unset, clauses: [tosca-2.0/10.2.1.3/unset-attribute], replace: "light, word: chosen", with: light,
         record: [result]}

  - id: tosca-2.0/functions/get-attribute-inherited
    title: $get_attribute reads an inherited attribute, but not a subtype's
    clauses: [tosca-2.0/10.2.1.3/attribute-value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Base: {attributes: {word: {type: string}}}
        Thing: {derived_from: Base, attributes: {shade: {type: string}}}
      service_template:
        node_templates:
          base: {type: Base, attributes: {word: decoy}}
          thing: {type: Thing, attributes: {word: chosen, shade: dark}}
        outputs:
          result: {value: {$get_attribute: [thing, word]}}
    outputs: {result: chosen}
    rejects:
      - {id: of-subtype, clauses: [tosca-2.0/10.2.1.3/attribute-exists], replace: "[thing, word]", with: "[base, shade]",
         why: only the derived type has that attribute}

  - id: tosca-2.0/functions/get-attribute-self
    title: An attribute's default reads another attribute of its node
    clauses: [tosca-2.0/10.2.1.3/attribute-value, tosca-2.0/10.3/self-node]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          attributes:
            word: {type: string}
            echo: {type: string, default: {$get_attribute: [SELF, word]}}
      service_template:
        node_templates:
          other: {type: Thing, attributes: {word: decoy}}
          thing: {type: Thing, attributes: {word: chosen}}
        outputs:
          result: {value: {$get_attribute: [thing, echo]}}
    outputs: {result: chosen}

  - id: tosca-2.0/functions/get-attribute-capability
    title: $get_attribute reads a capability's attribute
    clauses: [tosca-2.0/10.2.1.3/attribute-value, tosca-2.0/10.3/node-capability]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {attributes: {word: {type: string}}}}
      node_types: {Thing: {attributes: {word: {type: string}}, capabilities: {service: {type: Service}}}}
      service_template:
        node_templates:
          thing: {type: Thing, attributes: {word: decoy}, capabilities: {service: {attributes: {word: chosen}}}}
        outputs:
          result: {value: {$get_attribute: [thing, CAPABILITY, service, word]}}
    outputs: {result: chosen}
    rejects:
      - {id: unknown, clauses: [tosca-2.0/10.2.1.3/attribute-exists], replace: "service, word]", with: "service, absent]",
         why: the capability has no such attribute}

  - id: tosca-2.0/functions/get-attribute-relationship
    title: $get_attribute follows a requirement
    clauses: [tosca-2.0/10.2.1.3/attribute-value, tosca-2.0/10.3/outgoing-relationship]
    template: |
      tosca_definitions_version: tosca_2_0
      capability_types: {Service: {}}
      relationship_types: {Uses: {attributes: {word: {type: string}}}}
      node_types:
        Server: {attributes: {word: {type: string}}, capabilities: {service: {type: Service}}}
        Client: {requirements: [{uses: {capability: Service, relationship: Uses}}]}
      service_template:
        node_templates:
          server: {type: Server, attributes: {word: served}}
          client:
            type: Client
            requirements: [{uses: {node: server, relationship: {type: Uses, attributes: {word: linked}}}}]
        outputs:
          result: {value: {$get_attribute: [client, RELATIONSHIP, uses, word]}}
    outputs: {result: linked}
    accepts:
      - {id: target, clauses: [tosca-2.0/10.2.1.3/attribute-value, tosca-2.0/10.3/target], replace: "uses, word]",
         with: "uses, TARGET, word]", outputs: {result: served}}

  - id: tosca-2.0/functions/get-attribute-index
    title: An integer after the name selects an entry of a list
    clauses: [tosca-2.0/10.2.1.3/nested-value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {attributes: {names: {type: list, entry_schema: string}}}}
      service_template:
        node_templates:
          thing: {type: Thing, attributes: {names: [red, green, blue]}}
        outputs:
          result: {value: {$get_attribute: [thing, names, 1]}}
    outputs: {result: green}
    rejects:
      - {id: float, clauses: [tosca-2.0/10.2.1.3/argument-types], replace: "1]", with: "1.5]", why: the index is a float}
      - {id: name, clauses: [tosca-2.0/10.2.1.3/nested-exists], replace: "1]", with: "green]",
         why: a list has no named parts}

  - id: tosca-2.0/functions/get-attribute-deep
    title: Names reach into maps and complex values
    clauses: [tosca-2.0/10.2.1.3/nested-value]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        Address: {properties: {host: {type: string}, zone: {type: string}}}
      node_types: {Thing: {attributes: {peers: {type: map, entry_schema: Address}}}}
      service_template:
        node_templates:
          thing:
            type: Thing
            attributes: {peers: {left: {host: alpha, zone: south}, right: {host: beta, zone: north}}}
        outputs:
          result: {value: {$get_attribute: [thing, peers, right, zone]}}
    outputs: {result: north}
    rejects:
      - {id: undefined, clauses: [tosca-2.0/10.2.1.3/nested-exists], replace: "right, zone]", with: "right, street]",
         why: the data type has no such property}

  - id: tosca-2.0/functions/get-artifact
    title: $get_artifact names an artifact of a node
    clauses: [tosca-2.0/10.2.1.4/artifact-exists]
    after: [tosca-2.0/artifacts/definition-in-template]
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Text: {}}
      node_types: {Thing: {}}
      service_template:
        node_templates:
          other: {type: Thing}
          thing: {type: Thing, artifacts: {notes: {type: Text, file: notes.txt}}}
        outputs:
          result: {value: {$get_artifact: [thing, notes]}}
    files: {notes.txt: "notes\n"}
    rejects:
      - {id: unknown, replace: "[thing, notes]", with: "[thing, absent]", why: the node has no such artifact}
      - {id: file-name, replace: "[thing, notes]", with: "[thing, notes.txt]",
         why: "that is the artifact's file, not its name"}
      - {id: of-another-node, replace: "[thing, notes]", with: "[other, notes]", why: the artifact belongs to another node}
      - {id: no-arguments, clauses: [tosca-2.0/10.2.1.4/argument-count], replace: "[thing, notes]", with: "[]",
         why: there is no argument}
      - {id: no-name, clauses: [tosca-2.0/10.2.1.4/argument-count], replace: "[thing, notes]", with: "[thing]",
         why: no artifact is named}
      - {id: location, clauses: [tosca-2.0/10.2.1.4/argument-count], replace: "[thing, notes]",
         with: "[thing, notes, LOCAL_FILE]", why: nothing follows the artifact's name}
      - {id: list-as-name, clauses: [tosca-2.0/10.2.1.4/argument-types], replace: "[thing, notes]",
         with: "[thing, [notes]]", why: the artifact's name is a list}
      - {id: integer-first, clauses: [tosca-2.0/10.2.1.4/argument-types], replace: "[thing, notes]", with: "[0, notes]",
         why: the path starts with an integer}
      - {id: unknown-node, clauses: [tosca-2.0/10.3/node-exists], replace: "[thing, notes]", with: "[absent, notes]",
         why: there is no such node template}
    accepts:
      - {id: node-index, replace: "[thing, notes]", with: "[thing, 0, notes]"}
    observes:
      - {id: form, clauses: [tosca-2.0/10.2.1.4/location], record: [result]}

  - id: tosca-2.0/functions/get-artifact-of-type
    title: $get_artifact finds an artifact that the node's type defines
    clauses: [tosca-2.0/10.2.1.4/artifact-exists]
    after: [tosca-2.0/functions/path-self, tosca-2.0/nodes/type-artifacts]
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Text: {}}
      node_types:
        Thing:
          properties: {place: {type: string}}
          artifacts: {notes: {type: Text, file: notes.txt}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {place: {$get_artifact: [SELF, notes]}}}
    files: {notes.txt: "notes\n"}
    rejects:
      - {id: unknown, replace: "SELF, notes", with: "SELF, absent", why: the node has no such artifact}
    accepts:
      - {id: inherited, clauses: [tosca-2.0/7.1/artifacts-inherited, tosca-2.0/10.2.1.4/artifact-exists],
         replace: "service_template:", with: "  Child: {derived_from: Thing}\nservice_template:",
         also: [{replace: "type: Thing", with: "type: Child"}]}

  - id: tosca-2.0/functions/get-artifact-path
    title: The path of $get_artifact may cross a relationship, and ends at a node
    clauses: [tosca-2.0/10.2.1.4/node-path]
    after: [tosca-2.0/functions/path-target, tosca-2.0/artifacts/definition-in-template]
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Text: {}}
      capability_types: {Service: {}}
      relationship_types: {Uses: {}}
      node_types:
        Server: {capabilities: {service: {type: Service}}}
        Client: {requirements: [{uses: {capability: Service, relationship: Uses}}]}
      service_template:
        node_templates:
          server: {type: Server, artifacts: {notes: {type: Text, file: notes.txt}}}
          client: {type: Client, requirements: [{uses: server}]}
        outputs:
          result: {value: {$get_artifact: [client, RELATIONSHIP, uses, TARGET, notes]}}
    files: {notes.txt: "notes\n"}
    rejects:
      - {id: relationship, replace: "TARGET, notes", with: notes, why: the path ends at a relationship}
      - {id: capability, replace: "[client, RELATIONSHIP, uses, TARGET, notes]",
         with: "[server, CAPABILITY, service, notes]", why: the path ends at a capability}
