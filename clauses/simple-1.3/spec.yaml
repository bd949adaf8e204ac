spec: simple-1.3
title: TOSCA Simple Profile in YAML Version 1.3
url: https://docs.oasis-open.org/tosca/TOSCA-Simple-Profile-YAML/v1.3/os/TOSCA-Simple-Profile-YAML-v1.3-os.html
# Section 14.3 gives all of chapter 3 to a processor, so here a constraint on a literal value has the target `processor`.
conformance:
  - {id: "14.2", title: TOSCA YAML service template, targets: [file]}
  - {id: "14.3", title: TOSCA processor, targets: [processor]}
  - {id: "14.4", title: TOSCA orchestrator, targets: [processor, orchestrator, archive]}
  - {id: "14.5", title: TOSCA generator, targets: [generator]}
  - {id: "14.6", title: TOSCA archive, targets: [archive]}
probes:
  - |
    tosca_definitions_version: tosca_simple_yaml_1_3
    topology_template:
      node_templates:
        server:
          type: tosca.nodes.Compute
  - |
    tosca_definitions_version: tosca_simple_yaml_1_3
    node_types:
      Thing:
        derived_from: tosca.nodes.Root
    topology_template:
      node_templates:
        thing:
          type: Thing
  - |
    tosca_definitions_version: tosca_simple_yaml_1_0
    topology_template:
      node_templates:
        server:
          type: tosca.nodes.Compute
version_lines: [tosca_simple_yaml_1_0, tosca_simple_yaml_1_1, tosca_simple_yaml_1_2]
# Bit rates are left out: their units differ by case alone, so their cases compare through constraints.
units:
  - {B: 1, kB: 1000, KiB: 1024, MB: 1000000, MiB: 1048576, GB: 1000000000, GiB: 1073741824, TB: 1000000000000,
     TiB: 1099511627776}
  - {d: 86400, h: 3600, m: 60, s: 1, ms: 0.001, us: 0.000001, ns: 0.000000001}
  - {Hz: 1, kHz: 1000, MHz: 1000000, GHz: 1000000000}
caseless_units: true
keynames:
  [action, activities, and, artifact_types, artifact_version, artifacts, assert, attributes, call_operation,
   capabilities, capability, capability_types, checksum, checksum_algorithm, concat, condition, constraint, constraints,
   copy, credential, data_types, default, delegate, dependencies, deploy_path, derived_from, description, directives,
   dsl_definitions, entry_schema, equal, evaluations, event, event_type, external-schema, file, file_ext, filter,
   get_artifact, get_attribute, get_input, get_nodes_of_type, get_operation_output, get_property, greater_or_equal,
   greater_than, group_types, groups, implementation, imports, in_range, inline, inputs, interface_types, interfaces,
   join, key_schema, length, less_or_equal, less_than, mapping, max_length, members, metadata, method, mime_type,
   min_length, namespace, namespace_prefix, namespace_uri, node, node_filter, node_templates, node_type, node_types,
   not, notifications, occurrences, on_failure, on_success, operation, operation_host, operations, or, outputs, pattern,
   period, policies, policy_types, preconditions, primary, properties, relationship, relationship_templates,
   relationship_types, repositories, repository, required, requirement, requirements, schedule, schema, set_state,
   status, steps, substitution_filter, substitution_mappings, target, target_filter, target_relationship, targets,
   timeout, token, topology_template, tosca_definitions_version, triggers, type, url, valid_source_types,
   valid_target_types, valid_values, value, version, workflow, workflows]
