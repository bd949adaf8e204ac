spec: tosca-2.0
title: TOSCA Version 2.0
url: https://docs.oasis-open.org/tosca/TOSCA/v2.0/os/TOSCA-v2.0-os.html
conformance:
  - {id: "18.2", title: TOSCA File, targets: [file]}
  - {id: "18.3", title: TOSCA Processor, targets: [processor]}
  - {id: "18.4", title: TOSCA Orchestrator, targets: [processor, orchestrator, archive]}
  - {id: "18.5", title: TOSCA Generator, targets: [generator]}
  - {id: "18.6", title: TOSCA Archive, targets: [archive]}
csar_meta: {path: TOSCA.meta, text: "CSAR-Version: 2.0\nCreated-By: tosca-conform\n"}
probes:
  - |
    tosca_definitions_version: tosca_2_0
    node_types:
      Thing:
        description: A thing.
  - |
    tosca_definitions_version: tosca_2_0
    node_types:
      Thing:
        description: A thing.
    service_template:
      node_templates:
        thing:
          type: Thing
  - |
    tosca_definitions_version: tosca_2_0
keynames:
  [action, activities, allocation, arguments, artifact_types, artifact_version, artifacts, attributes, call_operation,
   canonical_unit, capabilities, capability, capability_types, checksum, checksum_algorithm, condition, copy, count,
   count_range, data_type, data_types, default, delegate, dependencies, derived_from, description, directives,
   dsl_definitions, entry_schema, event, file, file_ext, filter, functions, group_types, groups, implementation,
   imports, inline, inputs, interface_types, interfaces, key_schema, mapping, members, metadata, mime_type, namespace,
   node, node_filter, node_templates, node_type, node_types, notifications, on_failure, on_success, operation,
   operations, optional, optional_arguments, outputs, policies, policy_types, precondition, prefixes, primary,
   profile, properties, relationship, relationship_templates, relationship_types, repositories, repository, required,
   requirements, result, service_template, set_state, signatures, steps, substitution_filter, substitution_mappings,
   target, target_relationship, targets, tosca_definitions_version, triggers, type, units, url,
   valid_capability_types, valid_relationship_types, valid_source_node_types, valid_target_node_types, validation,
   value, variadic, version, workflow, workflows]
