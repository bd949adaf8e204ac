spec: community-core
title: TOSCA Community Core Profile 0.1
url: https://github.com/oasis-open/tosca-community-contributions/blob/f6aa90a5f3c62237445087803f3a90b298f73ec0/profiles/community/tosca/core/profile.yaml
# The profile is a TOSCA 2.0 file and has no conformance clauses of its own.
probes:
  - |
    tosca_definitions_version: tosca_2_0
    node_types:
      Thing:
        description: A thing.
  - |
    tosca_definitions_version: tosca_2_0
keynames:
  [arguments, artifacts, data_types, default, derived_from, entry_schema, file, functions, imports, inputs, namespace,
   outputs, profile, properties, required, result, signatures, type, validation, value]
