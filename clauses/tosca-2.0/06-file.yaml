spec: tosca-2.0
sections:
  - {id: "6", title: TOSCA File Definition, anchor: tosca-file-def, no_rules: An introduction.}
  - {id: "6.1", title: Keynames, anchor: keynames}
  - {id: "6.2", title: TOSCA Definitions Version, anchor: tosca-definitions-version}
  - {id: "6.3", title: DSL Definitions, anchor: dsl-definitions}
  - {id: "6.4", title: Type Definitions, anchor: type-definitions, no_rules: An introduction.}
  - {id: "6.4.1", title: Common Keynames in Type Definitions, anchor: common-keynames-in-type-definitions}
  - {id: "6.4.2", title: Type Derivation, anchor: type-derivation}
  - {id: "6.4.3", title: Types of Types, anchor: types-of-types, no_rules: An introduction.}
  - {id: "6.4.3.1", title: Artifact Types, anchor: artifact-types}
  - {id: "6.4.3.2", title: Data Types, anchor: data-types}
  - {id: "6.4.3.3", title: Capability Types, anchor: capability-types}
  - {id: "6.4.3.4", title: Interface Types, anchor: interface-types}
  - {id: "6.4.3.5", title: Relationship Types, anchor: relationship-types}
  - {id: "6.4.3.6", title: Node Types, anchor: node-types}
  - {id: "6.4.3.7", title: Group Types, anchor: group-types}
  - {id: "6.4.3.8", title: Policy Types, anchor: policy-types}
  - {id: "6.5", title: Repository Definitions, anchor: repository-definitions}
  - {id: "6.6", title: Function Definitions, anchor: function-definitions}
  - {id: "6.7", title: Profiles, anchor: profiles, no_rules: It describes what profiles are for.}
  - {id: "6.7.1", title: Grammar, anchor: grammar}
  - {id: "6.7.2", title: TOSCA Simple Profile, anchor: tosca-simple-profile}
  - {id: "6.7.3", title: Profile Versions, anchor: profile-versions}
  - {id: "6.8", title: Imports and Namespaces, anchor: imports-and-namespaces, no_rules: An introduction.}
  - {id: "6.8.1", title: Import Definitions, anchor: import-definitions}
  - {id: "6.8.2", title: Import Processing Rules, anchor: import-processing-rules}
  - {id: "6.8.2.1", title: Importing Profiles, anchor: importing-profiles}
  - {id: "6.8.2.2", title: Importing a TOSCA File, anchor: importing-a-tosca-file}
  - {id: "6.8.3", title: Examples, anchor: examples, no_rules: Examples are not normative.}
  - {id: "6.8.4", title: Namespaces, anchor: namespaces}
  - {id: "6.9", title: Service Template Definition, anchor: service-template-definition, no_rules: An introduction.}
  - {id: "6.9.1", title: Service Template Grammar, anchor: service-template-grammar}
  - {id: "6.9.2", title: Input Parameters, anchor: input-parameters}
  - {id: "6.9.3", title: Node Templates, anchor: node-templates}
  - {id: "6.9.4", title: Relationship Templates, anchor: relationship-templates}
  - {id: "6.9.5", title: Output Parameters, anchor: output-parameters}
  - {id: "6.9.6", title: Workflow Definitions, anchor: workflow-definitions}
  - {id: "6.9.7", title: Group Definitions, anchor: group-definitions}
  - {id: "6.9.8", title: Policy Definitions, anchor: policy-definitions}
  - {id: "6.9.9", title: Substitution Mappings, anchor: substitution-mappings,
     no_rules: It says where the mapping stands; chapter 15 has its grammar.}
clauses:
  - id: tosca-2.0/6.1/yaml
    rule: A TOSCA file is well-formed YAML 1.2, in which each alias follows its anchor.
  - id: tosca-2.0/6.1/yaml-unique-keys
    rule: No YAML map has the same key twice. Names that their own section requires to be unique come under that section.
  - id: tosca-2.0/6.1/keynames
    rule: A TOSCA file is a map with none but the file's keynames.
  - id: tosca-2.0/6.1/version-required
    rule: A TOSCA file has `tosca_definitions_version`.
  - id: tosca-2.0/6.1/version-first
    rule: No other keyname comes before `tosca_definitions_version`.
  - id: tosca-2.0/6.1/first-line
    rule: Whether a comment, a blank line or a YAML marker may come before `tosca_definitions_version`.
    unsettled: The key must be on the first line, which may mean line 1 or only the first key.
  - id: tosca-2.0/6.1/several-documents
    rule: Whether a second YAML document may follow in the same file.
    unsettled: The text speaks of files and never of YAML streams.
  - id: tosca-2.0/6.1/null-section
    rule: Whether a section or a description with nothing after it counts as absent, and such a definition as empty.
    unsettled: The tables ask for a map, a list or a string, yet examples in 6.8.4 and 6.9.6 leave such values null.
  - id: tosca-2.0/6.1/empty-section
    rule: Whether a section of a file or of a service template may be an empty map or list.
    unsettled: 1.2.1.2 leaves emptiness to each section, and these sections do not mention it.
  - id: tosca-2.0/6.1/name-syntax
    rule: Whether a name may be empty, and whether that of a node type, a template or a repository may be a YAML number.
    unsettled: Names are given no syntax, and those of node types and node templates are not even called strings.

  - id: tosca-2.0/6.2/version
    rule: "`tosca_definitions_version` is one of the listed version strings, exactly as spelled."
  - id: tosca-2.0/6.2/older-versions
    rule: Whether a file of TOSCA Simple Profile 1.0 to 1.3 is processed.
    level: may
    unsettled: Support for the older versions is optional.

  - id: tosca-2.0/6.3/dsl_definitions
    rule: "`dsl_definitions`, if present, is a map. Its values are free YAML, and define nothing by themselves."
  - id: tosca-2.0/6.3/alias-value
    rule: An alias stands for the YAML that its anchor marks.
  - id: tosca-2.0/6.3/anchor-required
    rule: Whether an entry of `dsl_definitions` may lack an anchor.
    unsettled: The grammar shows an anchor on each entry, but no rule demands one.
  - id: tosca-2.0/6.3/merge-key
    rule: Whether `<<` merges an aliased map into another.
    unsettled: The section offers YAML macros, but the merge key belongs to YAML 1.1 and not to 1.2.

  - id: tosca-2.0/6.4.1/derived_from
    rule: The `derived_from` of a type of any kind is a string.
  - id: tosca-2.0/6.4.1/derived_from-exists
    rule: "`derived_from` names a type that the file defines, before or after, or imports. A data type may name a built-in type."
  - id: tosca-2.0/6.4.1/version
    rule: The `version` of a type of any kind is a well-formed TOSCA version. Any other value there breaks this clause.
  - id: tosca-2.0/6.4.1/metadata-values
    rule: Whether the metadata of a type may hold values other than strings.
    unsettled: 5.3.1 allows any YAML value, while 6.4.1 calls it a map of strings.

  - id: tosca-2.0/6.4.2/parent-kind
    rule: A type derives only from a type of its own kind.
  - id: tosca-2.0/6.4.2/no-cycle
    rule: No type is its own parent or ancestor.
  - id: tosca-2.0/6.4.2/identical-refinement
    rule: A derived type may repeat an inherited definition unchanged, and that changes nothing.
  - id: tosca-2.0/6.4.2/parent-unchanged
    rule: What a derived type adds or refines holds for it and its descendants, not for its parent or its siblings.
  - id: tosca-2.0/6.4.2/common-keynames-not-inherited
    rule: A type does not inherit `version`, `metadata` or `description`.
    untestable: No function reads them, and they have no effect on a template.

  - id: tosca-2.0/6.4.3.1/artifact_types
    rule: "`artifact_types`, if present, is a map of artifact types."
  - id: tosca-2.0/6.4.3.2/data_types
    rule: "`data_types`, if present, is a map of data types."
  - id: tosca-2.0/6.4.3.3/capability_types
    rule: "`capability_types`, if present, is a map of capability types."
  - id: tosca-2.0/6.4.3.4/interface_types
    rule: "`interface_types`, if present, is a map of interface types."
  - id: tosca-2.0/6.4.3.5/relationship_types
    rule: "`relationship_types`, if present, is a map of relationship types."
  - id: tosca-2.0/6.4.3.6/node_types
    rule: "`node_types`, if present, is a map of node types."
  - id: tosca-2.0/6.4.3.7/group_types
    rule: "`group_types`, if present, is a map of group types."
  - id: tosca-2.0/6.4.3.8/policy_types
    rule: "`policy_types`, if present, is a map of policy types."

  - id: tosca-2.0/6.5/repositories
    rule: "`repositories`, if present, is a map of repository definitions."
  - id: tosca-2.0/6.5/keynames
    rule: A repository definition is a string, or a map with none but `url`, `description` and `metadata`.
  - id: tosca-2.0/6.5/url-required
    rule: A repository definition that is a map has `url`.
  - id: tosca-2.0/6.5/url
    rule: The `url` of a repository is a string.
  - id: tosca-2.0/6.5/short-form
    rule: A repository definition that is a string gives the repository's URL.

  - id: tosca-2.0/6.6/functions
    rule: The `functions` of a file, if present, is a map of function definitions.

  - id: tosca-2.0/6.7.1/profile
    rule: The `profile` of a file is a string, with no restriction on its text.
  - id: tosca-2.0/6.7.1/no-service-template
    rule: A file with `profile` has no `service_template`.
  - id: tosca-2.0/6.7.1/includes-imports
    rule: A profile holds the types of the files that it imports, as well as its own.
  - id: tosca-2.0/6.7.1/nested-profile-name
    rule: An imported file with a `profile` of its own gives that name to its types and to those that it imports.
    untestable: Nothing in a template can ask which profile a type belongs to.
  - id: tosca-2.0/6.7.2/no-implicit-import
    rule: The types of the Simple Profile are unknown unless imported. An undefined parent or node type with the full name of one, such as `tosca.nodes.Root`, breaks this clause.
  - id: tosca-2.0/6.7.3/versions-distinct
    rule: Profile names that differ only in their version name different profiles, which one file may import side by side.

  - id: tosca-2.0/6.8.1/imports
    rule: "`imports`, if present, is a list of import definitions."
  - id: tosca-2.0/6.8.1/keynames
    rule: An import definition is a string, or a map with none but the keynames of an import.
  - id: tosca-2.0/6.8.1/url
    rule: The `url` of an import is a string.
  - id: tosca-2.0/6.8.1/profile
    rule: The `profile` of an import is a string.
  - id: tosca-2.0/6.8.1/repository
    rule: The `repository` of an import is a string.
  - id: tosca-2.0/6.8.1/namespace
    rule: The `namespace` of an import is a string.
  - id: tosca-2.0/6.8.1/url-or-profile-required
    rule: An import definition that is a map has `url` or `profile`.
  - id: tosca-2.0/6.8.1/url-excludes-profile
    rule: An import does not have both `url` and `profile`.
  - id: tosca-2.0/6.8.1/repository-needs-url
    rule: An import by `profile` has no `repository`.
  - id: tosca-2.0/6.8.1/repository-exists
    rule: The `repository` of an import names a repository definition.
  - id: tosca-2.0/6.8.1/short-form
    rule: An import that is a string imports the file at that URL.
  - id: tosca-2.0/6.8.1/root-namespace
    rule: An import without `namespace` makes the file's types, of every kind, usable by their own names.
  - id: tosca-2.0/6.8.1/repositories-imported
    rule: An import without `namespace` makes the file's repositories usable by their own names.

  - id: tosca-2.0/6.8.2/cycle
    rule: Whether files may import each other, or a file itself.
    unsettled: The import rules do not mention cycles.
  - id: tosca-2.0/6.8.2/repeated
    rule: Whether one file may be imported more than once, and whether its types are then the same types.
    unsettled: The import rules do not mention it, and the copies may count as duplicate names.
  - id: tosca-2.0/6.8.2/service-template
    rule: Whether an imported file may have a `service_template`.
    unsettled: 4.2.1 describes imported files as having none, but 6.8 does not forbid it.
  - id: tosca-2.0/6.8.2/older-version
    rule: Whether a TOSCA 2.0 file may import a file of an older version.
    unsettled: Each file names its own grammar, but older versions are optional and mixing them is not mentioned.

  - id: tosca-2.0/6.8.2.1/by-name
    rule: An import by `profile` brings in the types of the known profile with exactly that name.
    level: should
  - id: tosca-2.0/6.8.2.1/profile-exists
    rule: An import of a profile that the processor does not know fails.
    level: should
  - id: tosca-2.0/6.8.2.1/discovery
    rule: Whether a profile becomes known by lying beside the importing file, or by being imported as a file.
    unsettled: The text does not say how a processor comes to know a profile.

  - id: tosca-2.0/6.8.2.2/absolute-url
    rule: A URL with a scheme is fetched from the place that it names.
    level: should
  - id: tosca-2.0/6.8.2.2/scheme-excludes-repository
    rule: An import whose URL has a scheme has no `repository`.
    level: should
  - id: tosca-2.0/6.8.2.2/repository-path
    rule: With `repository`, the URL is a path from the root of that repository.
    level: should
  - id: tosca-2.0/6.8.2.2/relative-path
    rule: A path without a leading slash starts at the importing file's own directory, wherever that file came from.
    level: should
  - id: tosca-2.0/6.8.2.2/parent-path
    rule: In a path, `../` goes up one directory.
    level: should
  - id: tosca-2.0/6.8.2.2/root-path
    rule: In a file that came from a named repository, a path with a leading slash starts at the root of that repository.
    level: should
  - id: tosca-2.0/6.8.2.2/csar-root-path
    rule: A CSAR is the repository of the files in it. Their paths are looked up in the archive, from its root if they have a leading slash.
    level: should
    target: archive
  - id: tosca-2.0/6.8.2.2/file-exists
    rule: An import fails if there is no file at its URL.
    level: should
  - id: tosca-2.0/6.8.2.2/file-is-tosca
    rule: An import fails if its file is not YAML, or not a map with `tosca_definitions_version`. Such a file breaks this clause alone.
    level: should
  - id: tosca-2.0/6.8.2.2/root-without-repository
    rule: Where a path with a leading slash starts, in a file that is in no CSAR or named repository.
    unsettled: It starts at the root of the repository, and such a file has no stated root.
  - id: tosca-2.0/6.8.2.2/repository-without-slash
    rule: Whether the last segment of a repository URL with no trailing slash is part of the repository's root.
    unsettled: Joining paths keeps the segment and resolving a URL reference drops it; the text names neither method.

  - id: tosca-2.0/6.8.4/qualified-name
    rule: "`NAMESPACE:NAME` is the type of that name in the file or profile imported into that namespace."
  - id: tosca-2.0/6.8.4/prefix-required
    rule: A type imported into a namespace is not usable by its bare name. A name that only lacks its prefix breaks this clause.
  - id: tosca-2.0/6.8.4/local-name
    rule: A bare name is the file's own type, even if a namespace holds one with the same name.
  - id: tosca-2.0/6.8.4/nested
    rule: A namespace of a file that is itself imported into a namespace is reached by both prefixes, the outer first.
  - id: tosca-2.0/6.8.4/transitive
    rule: Importing a file brings in its whole root namespace, with the types that it imported there.
  - id: tosca-2.0/6.8.4/own-scope
    rule: Names in a file that is imported into a namespace mean what they mean in that file, whatever the importer defines.
  - id: tosca-2.0/6.8.4/type-names-unique
    rule: A file does not define two types of one kind with the same name.
  - id: tosca-2.0/6.8.4/repository-names-unique
    rule: A file does not define two repositories with the same name.
  - id: tosca-2.0/6.8.4/function-names-unique
    rule: A file does not define two functions with the same name.
  - id: tosca-2.0/6.8.4/import-clash
    rule: Whether two files may bring types of the same name into one namespace, and which definition then holds.
    unsettled: Names must be unique in a namespace, but the stated error covers one file, and a clash with an import is only called unclear.
  - id: tosca-2.0/6.8.4/name-across-kinds
    rule: Whether types of different kinds may share a name.
    unsettled: Uniqueness may hold for the whole namespace, or for each listed kind of definition.
  - id: tosca-2.0/6.8.4/shared-namespace
    rule: Whether several imports may name the same namespace.
    unsettled: An import goes into a separate named namespace, which may or may not mean one of its own.
  - id: tosca-2.0/6.8.4/importer-visible
    rule: Whether a file imported into the root namespace may use types that only its importer defines or imports.
    unsettled: Each file has its own root namespace, yet imported definitions are also said to be included in the importer.
  - id: tosca-2.0/6.8.4/inherited-namespace
    rule: Whether the namespaces of a file imported into the root namespace are usable in the importer.
    unsettled: Nested namespaces are described only for an import that has a namespace itself.
  - id: tosca-2.0/6.8.4/qualified-repository
    rule: Whether a repository imported into a namespace is named with the prefix, without it, or not at all.
    unsettled: Repository names are unique in a namespace, but prefixes are described for types alone.
  - id: tosca-2.0/6.8.4/colon-in-name
    rule: Whether the name of a type or of a namespace may hold a colon.
    unsettled: The colon separates a prefix from a name, but names are given no syntax.

  - id: tosca-2.0/6.9.1/keynames
    rule: "`service_template` is a map with none but the keynames of a service template."
  - id: tosca-2.0/6.9.1/node_templates-required
    rule: A service template has `node_templates`.
  - id: tosca-2.0/6.9.1/names-unique
    rule: No two inputs, outputs, node templates, relationship templates, groups or workflows of a service template share a name within their section.
  - id: tosca-2.0/6.9.1/policy-names-unique
    rule: No two policies of a service template have the same name.
  - id: tosca-2.0/6.9.1/name-across-sections
    rule: Whether entries of different sections, such as a node template and a group, may share a name.
    unsettled: Duplicate names in a service template are an error, which may hold for each listed section or across them.

  - id: tosca-2.0/6.9.2/inputs
    rule: The `inputs` of a service template, if present, is a map of parameter definitions.
  - id: tosca-2.0/6.9.2/input-required
    rule: A service cannot be deployed without a value for each required input that has no default.
    target: orchestrator
  - id: tosca-2.0/6.9.2/input-default
    rule: An input that is given no value has its default.
    target: orchestrator
  - id: tosca-2.0/6.9.2/input-supplied
    rule: An input that is given a value has that value, and not its default.
    target: orchestrator
  - id: tosca-2.0/6.9.2/input-undeclared
    rule: Whether a value may be supplied for an input that the service template does not define.
    target: orchestrator
    unsettled: The text says which values must be supplied, and nothing of further ones.

  - id: tosca-2.0/6.9.3/node_templates
    rule: "`node_templates` is a map of node templates."
  - id: tosca-2.0/6.9.4/relationship_templates
    rule: "`relationship_templates`, if present, is a map of relationship templates."
  - id: tosca-2.0/6.9.5/outputs
    rule: The `outputs` of a service template, if present, is a map of parameter definitions.
  - id: tosca-2.0/6.9.5/output-value
    rule: A service makes each of its outputs available, with the value that its definition gives.
    target: orchestrator
  - id: tosca-2.0/6.9.6/workflows
    rule: "`workflows`, if present, is a map of workflow definitions."
  - id: tosca-2.0/6.9.7/groups
    rule: "`groups`, if present, is a map of group definitions."
  - id: tosca-2.0/6.9.8/policies
    rule: "`policies`, if present, is a list, and each entry is a map of one name to a policy definition."
