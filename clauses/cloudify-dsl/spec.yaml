# A section is a page of the reference, or a part of one. The pages have no conformance clause; a schema table is read as
# complete, and the limits that it states as binding. A case uses cloudify_dsl_1_3 unless its point may need a later line.
spec: cloudify-dsl
title: Cloudify DSL 1.3 to 1.5
url: https://github.com/cloudify-cosmo/docs.getcloudify.org/tree/f514392/content/developer/blueprints
probes:
  - |
    tosca_definitions_version: cloudify_dsl_1_3
    node_types:
      Thing: {}
    node_templates:
      thing:
        type: Thing
  - |
    tosca_definitions_version: cloudify_dsl_1_4
    node_types:
      Thing: {}
    node_templates:
      thing:
        type: Thing
version_lines: [cloudify_dsl_1_0, cloudify_dsl_1_1, cloudify_dsl_1_2, cloudify_dsl_1_4, cloudify_dsl_1_5]
keynames:
  [availability_rules, available, blueprint_labels, capabilities, concat, connection_type, constraints, count, data_types,
   default, default_enabled, default_instances, default_schedules, deployment_settings, derived_from, description,
   destination_path, display, display_label, distribution, distribution_release, distribution_version, dsl_definitions,
   dsl_resources, equal, execution_arguments, executor, fetch_timeout, filter_id, get_attribute, get_attributes_dict,
   get_attributes_list, get_capability, get_environment_capability, get_input, get_label, get_property, get_secret,
   get_sys, greater_or_equal, greater_than, groups, hidden, implementation, imports, in_range, inputs, install,
   install_arguments, instances, interfaces, item_type, labels, length, less_or_equal, less_than, mapping, max_instances,
   max_length, max_retries, members, merge, min_instances, min_length, name_pattern, node_instances_active,
   node_templates, node_types, node_types_required, outputs, package_name, package_version, parameters, pattern,
   plugin_resources, plugins, policies, policy_triggers, policy_types, properties, properties_description, recurrence,
   relationships, required, retry_interval, scalable, since, slip, source, source_interfaces, source_path,
   stop_after_fail, string_find, string_lower, string_replace, string_split, string_upper, supported_platform, target,
   target_interfaces, targets, tenants, timeout, timeout_recoverable, timezone, tosca_definitions_version, triggers, type,
   until, upload_resources, valid_values, value, values, weekdays, workflow, workflow_parameters, workflows]
