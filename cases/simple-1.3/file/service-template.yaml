# The top level of a file (3.10), its topology template (3.9) and duplicate names (3.1.3).
spec: simple-1.3
cases:
  - id: simple-1.3/file/minimal
    title: A file has a version line and known keynames
    clauses: [simple-1.3/3.10.1/keynames, simple-1.3/3.1/alias]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      description: A file.
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
    rejects:
      - {id: no-version, clauses: [simple-1.3/3.10.1/version-required],
         replace: "tosca_definitions_version: tosca_simple_yaml_1_3\n", with: "", why: the version line is missing}
      - {id: unknown-version, clauses: [simple-1.3/3.1/alias], replace: "yaml_1_3", with: "yaml_9_9",
         why: there is no such version}
      - {id: dotted-version, clauses: [simple-1.3/3.1/alias], replace: "yaml_1_3", with: "yaml_1.3", why: the alias is misspelled}
      - {id: number-version, clauses: [simple-1.3/3.1/alias], replace: "tosca_simple_yaml_1_3", with: "1.3",
         why: a number is not an alias}
      - {id: list-version, clauses: [simple-1.3/3.1/alias], replace: "tosca_simple_yaml_1_3", with: "[tosca_simple_yaml_1_3]",
         why: the version is a list}
      - {id: unknown-keyname, clauses: [simple-1.3/3.10.1/keynames], replace: "description:", with: "colour:",
         why: colour is no keyname of a file}
      - {id: service-template, clauses: [simple-1.3/3.10.1/keynames], replace: "topology_template:", with: "service_template:",
         why: service_template is no keyname in this version}
      - {id: top-level-inputs, clauses: [simple-1.3/3.10.1/keynames], replace: "description: A file.",
         with: "inputs: {given: {type: string, default: a}}", deliberate: true, after: [simple-1.3/scaffold/input],
         why: inputs belongs in the topology template}
      - {id: not-yaml, clauses: [simple-1.3/3.10.1/keynames], replace: "Root}", with: "Root", deliberate: true,
         why: the file is not well-formed YAML}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "A file.", with: "[A file.]",
         why: the description is a list}
      - {id: topology-string, clauses: [simple-1.3/3.10.1/topology-optional],
         replace: "topology_template:\n  node_templates:\n    thing: {type: tosca.nodes.Root}", with: "topology_template: thing",
         why: the topology template is a string}
      - {id: unknown-normative, clauses: [simple-1.3/3.1.2/normative-types], replace: "nodes.Root", with: "nodes.Teapot",
         why: there is no such normative type}
    accepts:
      - {id: version-only, clauses: [simple-1.3/3.10.1/topology-optional],
         replace: "description: A file.\ntopology_template:\n  node_templates:\n    thing: {type: tosca.nodes.Root}", with: ""}
      - {id: folded-description, clauses: [simple-1.3/3.6.1/string], replace: "A file.", with: ">\n  A file,\n  on two lines."}
      - {id: comment-first, clauses: [simple-1.3/3.1/alias], replace: "tosca_definitions_version: tosca_simple_yaml_1_3",
         with: "# A comment.\n---\ntosca_definitions_version: tosca_simple_yaml_1_3"}
      - {id: quoted-version, clauses: [simple-1.3/3.1/alias], replace: "tosca_simple_yaml_1_3", with: '"tosca_simple_yaml_1_3"'}
    observes:
      - {id: version-second, clauses: [simple-1.3/3.1.2/first-line],
         replace: "tosca_definitions_version: tosca_simple_yaml_1_3\ndescription: A file.",
         with: "description: A file.\ntosca_definitions_version: tosca_simple_yaml_1_3"}
      - {id: null-section, clauses: [simple-1.3/3.10.1/empty-section], replace: "description: A file.", with: "node_types:"}
      - {id: null-outputs, clauses: [simple-1.3/3.10.1/empty-section], replace: "  node_templates:",
         with: "outputs:\n  node_templates:"}
      - {id: version-uri, clauses: [simple-1.3/3.1/uri], replace: "tosca_simple_yaml_1_3",
         with: "http://docs.oasis-open.org/tosca/ns/simple/yaml/1.3"}

  - id: simple-1.3/file/metadata
    title: A file can have metadata
    clauses: [simple-1.3/3.10.1/metadata-keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      metadata:
        template_name: things
        template_author: ops
        template_version: 1.0.0
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
    rejects:
      - {id: name-list, replace: "things", with: "[things]", why: template_name is a list}
      - {id: author-map, replace: "ops", with: "{team: ops}", why: template_author is a map}
      - {id: version-list, replace: "1.0.0", with: "[1, 0]", why: template_version is a list}
      - {id: string, clauses: [simple-1.3/3.6.2/map],
         replace: "\n  template_name: things\n  template_author: ops\n  template_version: 1.0.0", with: " things",
         why: the metadata is a string}
      - {id: other-value, clauses: [simple-1.3/3.6.2/strings], replace: "template_author: ops", with: "team: [ops]",
         why: a value is a list}
    accepts:
      - {id: other-name, replace: "template_author: ops", with: "team: ops"}
    observes:
      - {id: number, clauses: [simple-1.3/3.6.2/scalars], replace: "1.0.0", with: "1.0"}

  - id: simple-1.3/file/sections
    title: Each section of types is a map
    clauses: [simple-1.3/3.10.3/node-types]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      artifact_types: {Blob: {derived_from: tosca.artifacts.Root}}
      data_types: {Word: {derived_from: string}}
      capability_types: {Socket: {derived_from: tosca.capabilities.Root}}
      interface_types: {Admin: {derived_from: tosca.interfaces.Root}}
      relationship_types: {Link: {derived_from: tosca.relationships.Root}}
      node_types: {Thing: {derived_from: tosca.nodes.Root}}
      group_types: {Team: {derived_from: tosca.groups.Root}}
      policy_types: {Rule: {derived_from: tosca.policies.Root}}
      topology_template:
        node_templates:
          thing: {type: tosca.nodes.Root}
    rejects:
      - {id: artifact-types, clauses: [simple-1.3/3.10.3/artifact-types], replace: "{Blob: {derived_from: tosca.artifacts.Root}}",
         with: "[Blob]", why: artifact_types is a list}
      - {id: data-types, clauses: [simple-1.3/3.10.3/data-types], replace: "{Word: {derived_from: string}}", with: "[Word]",
         why: data_types is a list}
      - {id: capability-types, clauses: [simple-1.3/3.10.3/capability-types],
         replace: "{Socket: {derived_from: tosca.capabilities.Root}}", with: "[Socket]", why: capability_types is a list}
      - {id: interface-types, clauses: [simple-1.3/3.10.3/interface-types],
         replace: "{Admin: {derived_from: tosca.interfaces.Root}}", with: "[Admin]", why: interface_types is a list}
      - {id: relationship-types, clauses: [simple-1.3/3.10.3/relationship-types],
         replace: "{Link: {derived_from: tosca.relationships.Root}}", with: "[Link]", why: relationship_types is a list}
      - {id: node-types, replace: "{Thing: {derived_from: tosca.nodes.Root}}", with: "[Thing]", why: node_types is a list}
      - {id: group-types, clauses: [simple-1.3/3.10.3/group-types], replace: "{Team: {derived_from: tosca.groups.Root}}",
         with: "[Team]", why: group_types is a list}
      - {id: policy-types, clauses: [simple-1.3/3.10.3/policy-types], replace: "{Rule: {derived_from: tosca.policies.Root}}",
         with: "Rule", why: policy_types is a string}
      - {id: node-type-string, clauses: [simple-1.3/3.7.9/keynames], replace: "{derived_from: tosca.nodes.Root}",
         with: "tosca.nodes.Root", why: the node type is a string}
      - {id: artifact-type-twice, clauses: [simple-1.3/3.1.3/duplicate-type],
         replace: "Blob: {derived_from: tosca.artifacts.Root}",
         with: "Blob: {derived_from: tosca.artifacts.Root}, Blob: {derived_from: tosca.artifacts.Root}", deliberate: true,
         why: Blob is defined twice}
      - {id: data-type-twice, clauses: [simple-1.3/3.1.3/duplicate-type], replace: "Word: {derived_from: string}",
         with: "Word: {derived_from: string}, Word: {derived_from: integer}", deliberate: true, why: Word is defined twice}
      - {id: capability-type-twice, clauses: [simple-1.3/3.1.3/duplicate-type],
         replace: "Socket: {derived_from: tosca.capabilities.Root}",
         with: "Socket: {derived_from: tosca.capabilities.Root}, Socket: {derived_from: tosca.capabilities.Root}",
         deliberate: true, why: Socket is defined twice}
      - {id: interface-type-twice, clauses: [simple-1.3/3.1.3/duplicate-type],
         replace: "Admin: {derived_from: tosca.interfaces.Root}",
         with: "Admin: {derived_from: tosca.interfaces.Root}, Admin: {derived_from: tosca.interfaces.Root}", deliberate: true,
         why: Admin is defined twice}
      - {id: relationship-type-twice, clauses: [simple-1.3/3.1.3/duplicate-type],
         replace: "Link: {derived_from: tosca.relationships.Root}",
         with: "Link: {derived_from: tosca.relationships.Root}, Link: {derived_from: tosca.relationships.Root}", deliberate: true,
         why: Link is defined twice}
      - {id: node-type-twice, clauses: [simple-1.3/3.1.3/duplicate-type], replace: "Thing: {derived_from: tosca.nodes.Root}",
         with: "Thing: {derived_from: tosca.nodes.Root}, Thing: {derived_from: tosca.nodes.Root}", deliberate: true,
         why: Thing is defined twice}

  - id: simple-1.3/file/types-only
    title: A file can hold types and no topology
    clauses: [simple-1.3/3.10.3/node-types]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing: {derived_from: tosca.nodes.Root}

  - id: simple-1.3/file/dsl-definitions
    title: An alias stands for what dsl_definitions anchors
    clauses: [simple-1.3/3.10.3/dsl-definitions]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      dsl_definitions:
        common: &common {word: shared, count: 2}
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            word: {type: string}
            count: {type: integer}
      topology_template:
        node_templates:
          first: {type: Thing, properties: *common}
          second: {type: Thing, properties: *common }
    graph: {nodes: {first: {properties: {word: shared}}, second: {properties: {word: shared, count: 2}}}}
    rejects:
      - {id: list, replace: "common: &common", with: "- &common", why: dsl_definitions is a list, decided_by: "3.10.2"}
      - {id: aliased-value, clauses: [simple-1.3/3.3.1/integer], replace: "count: 2", with: "count: two",
         why: the aliased value is not an integer}
      - {id: unknown-anchor, replace: "*common}", with: "*absent}", deliberate: true, why: there is no such anchor}
    observes:
      - {id: merge, clauses: [simple-1.3/3.10.3/merge-key], replace: "*common}", with: "{<<: *common, count: 3}}"}

  - id: simple-1.3/topology/sections
    title: A topology template has its sections
    clauses: [simple-1.3/3.9.1/keynames]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        description: A topology.
        inputs: {given: {type: string, default: a}}
        node_templates: {thing: {type: tosca.nodes.Root}}
        relationship_templates: {link: {type: tosca.relationships.DependsOn}}
        outputs: {result: {value: plain}}
    rejects:
      - {id: unknown-keyname, replace: "description:", with: "colour:", why: colour is no keyname of a topology template}
      - {id: node-types, replace: "description: A topology.", with: "node_types: {Thing: {derived_from: tosca.nodes.Root}}",
         deliberate: true, after: [simple-1.3/scaffold/property], why: types belong at the top level}
      - {id: description, clauses: [simple-1.3/3.6.1/string], replace: "A topology.", with: "[A topology.]",
         why: the description is a list}
      - {id: inputs-list, clauses: [simple-1.3/3.9.2/inputs], replace: "{given: {type: string, default: a}}",
         with: "[{given: {type: string, default: a}}]", why: inputs is a list}
      - {id: nodes-list, clauses: [simple-1.3/3.9.2/node-templates], replace: "{thing: {type: tosca.nodes.Root}}",
         with: "[{thing: {type: tosca.nodes.Root}}]", why: node_templates is a list}
      - {id: relationships-list, clauses: [simple-1.3/3.9.2/relationship-templates],
         replace: "{link: {type: tosca.relationships.DependsOn}}", with: "[link]", why: relationship_templates is a list}
      - {id: outputs-list, clauses: [simple-1.3/3.9.2/outputs], replace: "{result: {value: plain}}",
         with: "[{result: {value: plain}}]", why: outputs is a list}
      - {id: input-twice, clauses: [simple-1.3/3.1.3/duplicate-template], replace: "default: a}",
         with: "default: a}, given: {type: string, default: b}", deliberate: true, why: given is defined twice}
      - {id: node-twice, clauses: [simple-1.3/3.1.3/duplicate-template], replace: "nodes.Root}",
         with: "nodes.Root}, thing: {type: tosca.nodes.Compute}", deliberate: true, why: thing is defined twice}
      - {id: relationship-twice, clauses: [simple-1.3/3.1.3/duplicate-template], replace: "DependsOn}",
         with: "DependsOn}, link: {type: tosca.relationships.HostedOn}", deliberate: true, why: link is defined twice}
      - {id: output-twice, clauses: [simple-1.3/3.1.3/duplicate-template], replace: "plain}",
         with: "plain}, result: {value: other}", deliberate: true, why: result is defined twice}
    accepts:
      - {id: no-nodes, clauses: [simple-1.3/3.9.2/node-templates],
         replace: "node_templates: {thing: {type: tosca.nodes.Root}}\n  ", with: ""}
    observes:
      - {id: shared-names, clauses: [simple-1.3/3.1.3/names-across-kinds], replace: "given", with: "thing",
         also: [{replace: "result", with: "thing"}]}

  - id: simple-1.3/topology/members
    title: The members of a type or template have distinct names
    clauses: [simple-1.3/3.1.3/duplicate-member]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties: {left: {type: string}, right: {type: string, required: false}}
          attributes: {seen: {type: string}, heard: {type: string}}
          capabilities: {north: {type: tosca.capabilities.Node}, south: {type: tosca.capabilities.Node}}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {left: a}}
    rejects:
      - {id: property, replace: "right:", with: "left:", deliberate: true, why: left is defined twice}
      - {id: attribute, replace: "heard", with: "seen", deliberate: true, why: seen is defined twice}
      - {id: capability, replace: "south", with: "north", deliberate: true, why: north is defined twice}
      - {id: assignment, replace: "left: a", with: "left: a, left: b", deliberate: true, why: left is assigned twice}
