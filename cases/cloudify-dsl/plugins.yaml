spec: cloudify-dsl
cases:
  - id: cloudify-dsl/plugins/source
    title: A plugin comes from a source
    clauses: [cloudify-dsl/plugins/plugins, cloudify-dsl/plugins/keynames, cloudify-dsl/plugins/executor-required,
              cloudify-dsl/plugins/executor, cloudify-dsl/plugins/source, cloudify-dsl/plugins/install,
              cloudify-dsl/plugins/origin-required]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      plugins:
        tool: {executor: host_agent, source: tool, install_arguments: --no-deps, install: true}
    files: {plugins/tool/setup.py: "pass\n"}
    rejects:
      - {id: list, replace: "  tool:", with: "  - tool:", clauses: [cloudify-dsl/plugins/plugins], decided_by: plugins,
         why: plugins is a list}
      - {id: string, replace: "plugins:", with: "plugins:\n  other: host_agent",
         clauses: [cloudify-dsl/plugins/plugins], decided_by: plugins, why: a definition is a string}
      - {id: unknown-key, replace: "true", with: "true, colour: red", clauses: [cloudify-dsl/plugins/keynames],
         why: a plugin has no colour}
      - {id: no-executor, replace: "executor: host_agent, ", with: "",
         clauses: [cloudify-dsl/plugins/executor-required], why: the executor is missing}
      - {id: unknown-executor, replace: host_agent, with: any_agent, clauses: [cloudify-dsl/plugins/executor],
         why: there is no such executor}
      - {id: executor-list, replace: host_agent, with: "[host_agent]", clauses: [cloudify-dsl/plugins/executor],
         why: the executor is a list}
      - {id: source-list, replace: "source: tool", with: "source: [tool]", clauses: [cloudify-dsl/plugins/source],
         why: the source is a list}
      - {id: arguments-list, replace: "--no-deps", with: "[--no-deps]", clauses: [cloudify-dsl/plugins/source],
         why: install_arguments is a list}
      - {id: install-word, replace: "true", with: always, clauses: [cloudify-dsl/plugins/install],
         why: install is a word}
      - {id: no-origin, replace: "source: tool, ", with: "", clauses: [cloudify-dsl/plugins/origin-required],
         why: nothing says what to install}
      - {id: no-origin-by-default, replace: ", source: tool, install_arguments: --no-deps, install: true", with: "",
         clauses: [cloudify-dsl/plugins/origin-required],
         why: "a plugin is installed by default, and nothing says from where"}
    accepts:
      - {id: central, replace: host_agent, with: central_deployment_agent, clauses: [cloudify-dsl/plugins/executor]}
      - {id: preinstalled, replace: "source: tool, install_arguments: --no-deps, install: true", with: "install: false",
         clauses: [cloudify-dsl/plugins/origin-required]}
      - {id: with-package, replace: "source: tool", with: "source: tool, package_name: tool-plugin",
         clauses: [cloudify-dsl/plugins/origin-required]}

  - id: cloudify-dsl/plugins/managed
    title: A plugin is a managed package
    clauses: [cloudify-dsl/plugins/package, cloudify-dsl/plugins/origin-required]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      plugins:
        tool:
          executor: central_deployment_agent
          package_name: tool-plugin
          package_version: "2.4"
          supported_platform: linux_aarch64
          distribution: debian
          distribution_version: "12"
          distribution_release: bookworm
    rejects:
      - {id: name-list, replace: tool-plugin, with: "[tool-plugin]", clauses: [cloudify-dsl/plugins/package],
         why: the name is a list}
      - {id: version-list, replace: '"2.4"', with: "[2, 4]", clauses: [cloudify-dsl/plugins/package],
         why: the version is a list}
      - {id: platform-list, replace: linux_aarch64, with: "[linux_aarch64]", clauses: [cloudify-dsl/plugins/package],
         why: the platform is a list}
      - {id: distribution-map, replace: debian, with: "{name: debian}", clauses: [cloudify-dsl/plugins/package],
         why: the distribution is a map}
      - {id: distribution-version-list, replace: '"12"', with: "[12]", clauses: [cloudify-dsl/plugins/package],
         why: the distribution's version is a list}
      - {id: release-list, replace: bookworm, with: "[bookworm]", clauses: [cloudify-dsl/plugins/package],
         why: the release is a list}
      - {id: no-name, replace: "    package_name: tool-plugin\n", with: "",
         clauses: [cloudify-dsl/plugins/origin-required], why: a version alone does not say what to install}

  - id: cloudify-dsl/plugins/managed-version
    title: Managed packages came with version 1.2
    clauses: [cloudify-dsl/plugins/package-version]
    template: |
      tosca_definitions_version: cloudify_dsl_1_2
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      plugins: {tool: {executor: central_deployment_agent, install: false, package_name: tool-plugin}}
    rejects:
      - {id: name, replace: dsl_1_2, with: dsl_1_1, after: [cloudify-dsl/versioning/line/1_1],
         why: version 1.1 has no package_name}

  - id: cloudify-dsl/plugins/properties
    title: A plugin declares properties
    clauses: [cloudify-dsl/plugins.properties/version, cloudify-dsl/plugins.properties/properties,
              cloudify-dsl/plugins.properties/keynames]
    template: |
      tosca_definitions_version: cloudify_dsl_1_5
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      plugins:
        tool:
          executor: central_deployment_agent
          install: false
          properties:
            region: {type: string, description: Where it runs, display_label: Region}
    rejects:
      - {id: "1_4", replace: dsl_1_5, with: dsl_1_4, clauses: [cloudify-dsl/plugins.properties/version],
         after: [cloudify-dsl/versioning/line/1_4], why: version 1.4 has no plugin properties}
      - {id: "1_3", replace: dsl_1_5, with: dsl_1_3, clauses: [cloudify-dsl/plugins.properties/version],
         why: version 1.3 has no plugin properties}
      - {id: list, replace: "region:", with: "- region:", clauses: [cloudify-dsl/plugins.properties/properties],
         decided_by: plugins.properties, why: properties is a list}
      - {id: string, replace: "{type: string, description: Where it runs, display_label: Region}", with: north,
         clauses: [cloudify-dsl/plugins.properties/properties], decided_by: plugins.properties,
         why: a property is a string}
      - {id: unknown-key, replace: "Region}", with: "Region, colour: red}",
         clauses: [cloudify-dsl/plugins.properties/keynames], why: a property has no colour}
      - {id: type-list, replace: string, with: "[string]", clauses: [cloudify-dsl/plugins.properties/keynames],
         why: the type is a list}
      - {id: description-list, replace: Where it runs, with: "[Where it runs]",
         clauses: [cloudify-dsl/plugins.properties/keynames], why: the description is a list}
      - {id: label-list, replace: "Region}", with: "[Region]}", clauses: [cloudify-dsl/plugins.properties/keynames],
         why: the label is a list}
    accepts:
      - {id: type-only, replace: ", description: Where it runs, display_label: Region", with: "",
         clauses: [cloudify-dsl/plugins.properties/keynames]}

  - id: cloudify-dsl/plugins/properties_description
    title: A plugin describes its properties
    clauses: [cloudify-dsl/plugins.properties/version, cloudify-dsl/plugins.properties/properties_description]
    template: |
      tosca_definitions_version: cloudify_dsl_1_5
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      plugins: {tool: {executor: central_deployment_agent, install: false, properties_description: Credentials}}
    rejects:
      - {id: "1_4", replace: dsl_1_5, with: dsl_1_4, clauses: [cloudify-dsl/plugins.properties/version],
         after: [cloudify-dsl/versioning/line/1_4], why: version 1.4 has no properties_description}
      - {id: list, replace: Credentials, with: "[Credentials]",
         clauses: [cloudify-dsl/plugins.properties/properties_description], why: the description is a list}
