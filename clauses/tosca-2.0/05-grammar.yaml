spec: tosca-2.0
sections:
  - {id: "5", title: TOSCA Grammar Overview, anchor: tosca-grammar-overview, no_rules: A heading.}
  - {id: "5.1", title: TOSCA Modeling Concepts, anchor: tosca-modeling-concepts, no_rules: An introduction.}
  - {id: "5.1.1", title: Type Definitions and Entity Definitions, anchor: type-definitions-and-entity-definitions,
     no_rules: It introduces terms; each definition has its rules in its own section.}
  - {id: "5.1.2", title: Templates and Entity Assignments, anchor: templates-and-entity-assignments,
     no_rules: It introduces terms; each assignment has its rules in its own section.}
  - {id: "5.1.3", title: "Type Derivation, Augmentation, and Refinement", anchor: type-derivation-augmentation-and-refinement}
  - {id: "5.1.4", title: TOSCA File Reuse, anchor: tosca-file-reuse, no_rules: It points to imports and namespaces (6.8).}
  - {id: "5.2", title: Mandatory Keynames, anchor: mandatory-keynames,
     no_rules: It explains the keyname tables; each mandatory keyname is a clause of its own section.}
  - {id: "5.3", title: Common Keynames, anchor: common-keynames}
  - {id: "5.3.1", title: metadata, anchor: metadata}
  - {id: "5.3.2", title: description, anchor: description}
clauses:
  - id: tosca-2.0/5.1.3/derivation-depth
    rule: A type inherits from all its ancestors, however long the chain of parents is.

  - id: tosca-2.0/5.3/description-unlisted
    rule: Whether an element whose keyname table omits `description` may have one.
    unsettled: 5.3 allows it on every multi-line element, but several tables present themselves as complete without it.
  - id: tosca-2.0/5.3/metadata-unlisted
    rule: Whether an element whose keyname table omits `metadata` may have it.
    unsettled: 5.3 allows it on every multi-line element, but several tables present themselves as complete without it.

  - id: tosca-2.0/5.3.1/metadata
    rule: The `metadata` of a file, type or other element is a map. Outside a type, its values are any YAML data.
  - id: tosca-2.0/5.3.1/metadata-inert
    rule: Metadata has no effect on what a template evaluates to, even where its keys look like keynames.
    level: should
    target: orchestrator

  - id: tosca-2.0/5.3.2/description
    rule: The `description` of a file, type or other element is a string in any YAML style, not a list or a map.
  - id: tosca-2.0/5.3.2/description-not-coerced
    rule: A YAML number or Boolean is not a `description`.
