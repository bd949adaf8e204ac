spec: simple-1.3
sections:
  - {id: "3", title: TOSCA Simple Profile definitions in YAML, anchor: _Toc26969441, no_rules: A heading.}
  - {id: "3.1", title: TOSCA Namespace URI and alias, anchor: _Toc26969442}
  - {id: "3.1.1", title: TOSCA Namespace prefix, anchor: _Toc454458512,
     no_rules: "Reserves the prefix tosca; 3.6.8 and 5.2 hold the rules that follow."}
  - {id: "3.1.2", title: TOSCA Namespacing in TOSCA Service Templates, anchor: _Toc454458513}
  - {id: "3.1.3", title: Rules to avoid namespace collisions, anchor: _Toc454458514}
  - {id: "3.2", title: Using Namespaces, anchor: _Toc26969443}
clauses:
  - id: simple-1.3/3.1/alias
    rule: tosca_definitions_version is a TOSCA namespace alias, such as tosca_simple_yaml_1_3.
  - id: simple-1.3/3.1/uri
    rule: Whether the namespace URI can stand for its alias in tosca_definitions_version.
    unsettled: This section asks for the alias, while an example of the keyname gives the URI.
  - id: simple-1.3/3.1.2/normative-types
    rule: The version line brings in the normative types without an import.
  - id: simple-1.3/3.1.2/grammar-of-version
    rule: A file is read by the grammar of the version that it names.
  - id: simple-1.3/3.1.2/first-line
    rule: Whether a file is invalid if tosca_definitions_version is not its first keyname.
    unsettled: This section says that it must be, and 3.10.2.1 that it should be.
  - id: simple-1.3/3.1.3/duplicate-type
    rule: Two types of one kind, or two repositories, in one file do not share a name.
  - id: simple-1.3/3.1.3/duplicate-template
    rule: Two node templates, two relationship templates, two inputs or two outputs of a topology do not share a name.
  - id: simple-1.3/3.1.3/names-across-kinds
    rule: Whether an input or an output can have the name of a node template.
    unsettled: Duplicate names within a topology are an error, and the text does not say that each kind counts apart.
  - id: simple-1.3/3.1.3/duplicate-member
    rule: Two properties, attributes, artifacts, capabilities or interfaces of a type or template do not share a name.
  - id: simple-1.3/3.1.3/duplicate-policy
    rule: Two policies or two groups do not share a name.
  - id: simple-1.3/3.1.3/reserved-namespace
    rule: A template from outside the TOSCA committee does not declare a namespace under the committee's URI.
    untestable: A processor cannot tell who wrote a file.
    target: file
  - id: simple-1.3/3.1.3/equivalent-imports
    rule: A type that is imported twice, from one file, is one type.
  - id: simple-1.3/3.1.3/repeated-assignment
    rule: Whether a node template can assign one requirement more than once.
    unsettled: >-
      This section makes a repeated requirement name in a template an error, while occurrences allow several relationships.
  - id: simple-1.3/3.2/namespace
    rule: namespace is a URI string that names the default namespace of the file's types.
  - id: simple-1.3/3.2/distinct
    rule: Types of one name in different namespaces are different types.
    target: orchestrator
  - id: simple-1.3/3.2/shadowing
    rule: Whether a local type can have the shorthand name of a normative type.
    unsettled: The normative type is to be found first, but 5.2 only advises against such a name.
