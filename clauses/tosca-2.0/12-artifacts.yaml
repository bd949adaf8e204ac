# The rules for properties themselves, their refinement and their assignment are in 9.4 and 9.5.
spec: tosca-2.0
sections:
  - {id: "12", title: Artifacts, anchor: artifacts, no_rules: A heading.}
  - {id: "12.1", title: Artifact Type, anchor: artifact-type}
  - {id: "12.2", title: Artifact Definition, anchor: artifact-definition}
clauses:
  - id: tosca-2.0/12.1/name
    rule: The name of an artifact type is a string.
  - id: tosca-2.0/12.1/keynames
    rule: An artifact type is a map with no keynames but mime_type, file_ext, properties and those common to all types.
  - id: tosca-2.0/12.1/mime-type
    rule: An artifact type's mime_type, if present, is a string, which need not agree with its parent's.
  - id: tosca-2.0/12.1/file-ext
    rule: An artifact type's file_ext, if present, is a list of strings, which need not agree with its parent's.
  - id: tosca-2.0/12.1/properties
    rule: An artifact type's properties, if present, is a map of property definitions.
  - id: tosca-2.0/12.1/mime-type-known
    rule: Whether a mime_type that is no registered or well-formed media type is an error.
    unsettled: The keyname is only said to be meant for such values.
  - id: tosca-2.0/12.1/file-ext-empty
    rule: Whether file_ext may be an empty list.
    unsettled: The text speaks of one or more entries, but does not call none an error.
  - id: tosca-2.0/12.1/file-ext-binding
    rule: Whether an artifact's file has to end in one of the extensions of its type.
    unsettled: They are called the recognized extensions, but no rule rejects another.

  - id: tosca-2.0/12.2/keynames
    rule: >-
      An artifact definition is a map with no keynames but type, file, repository, description, metadata, its version, checksum,
      checksum_algorithm and properties.
  - id: tosca-2.0/12.2/type-required
    rule: An artifact definition has a type.
  - id: tosca-2.0/12.2/type
    rule: An artifact definition's type is a string.
  - id: tosca-2.0/12.2/type-exists
    rule: An artifact definition's type names an artifact type.
  - id: tosca-2.0/12.2/file-required
    rule: An artifact definition has a file.
  - id: tosca-2.0/12.2/file
    rule: An artifact definition's file is a string, a relative or absolute URI.
  - id: tosca-2.0/12.2/repository
    rule: An artifact definition's repository, if present, is a string.
  - id: tosca-2.0/12.2/repository-exists
    rule: An artifact definition's repository names a repository definition.
  - id: tosca-2.0/12.2/checksum
    rule: An artifact definition's checksum, if present, is a string.
  - id: tosca-2.0/12.2/checksum-algorithm
    rule: An artifact definition's checksum_algorithm, if present, is a string.
  - id: tosca-2.0/12.2/checksum-algorithm-required
    rule: An artifact definition with a checksum has a checksum_algorithm.
  - id: tosca-2.0/12.2/properties
    rule: An artifact definition's properties, if present, is a map of property assignments.
  - id: tosca-2.0/12.2/redefined-whole
    rule: An artifact that is defined again inherits no keyname, so it gives its own type and file, which may be any.
  - id: tosca-2.0/12.2/version-keyname
    rule: Whether an artifact's version is written artifact_version or version.
    unsettled: The table has the first and the grammar the second.
  - id: tosca-2.0/12.2/file-exists
    rule: Whether an artifact whose file is missing makes a template invalid before deployment.
    unsettled: The URI can be used to locate the file, but the text does not say when.
  - id: tosca-2.0/12.2/checksum-verified
    rule: Whether a wrong checksum or an unknown algorithm makes a template invalid before deployment.
    unsettled: The checksum validates the artifact, but the text fixes neither the moment nor the algorithms.
