# 11.8: implementations of operations and notifications.
spec: tosca-2.0
cases:
  - id: tosca-2.0/interfaces/implementation-inline
    title: An implementation defines its primary artifact inline
    clauses: [tosca-2.0/11.8/form, tosca-2.0/11.8/keynames, tosca-2.0/11.8/primary]
    files: {run.sh: "exit 0\n", scripts/run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Script: {}}
      interface_types:
        Admin:
          operations: {start: {description: Starts it.}}
      node_types:
        Thing:
          interfaces:
            admin:
              type: Admin
              operations:
                start:
                  implementation: {primary: {type: Script, file: run.sh}}
    rejects:
      - {id: list, clauses: [tosca-2.0/11.8/form],
         replace: "{primary: {type: Script, file: run.sh}}", with: "[{primary: {type: Script, file: run.sh}}]",
         why: an implementation is a map or a string}
      - {id: unknown-keyname, clauses: [tosca-2.0/11.8/keynames], replace: "{primary:", with: "{colour: red, primary:",
         why: colour is no keyname}
      - {id: operation-host, clauses: [tosca-2.0/11.8/keynames], replace: "{primary:", with: "{operation_host: SELF, primary:",
         why: TOSCA 2.0 has no operation_host}
      - {id: artifact-not-nested, clauses: [tosca-2.0/11.8/keynames],
         replace: "{primary: {type: Script, file: run.sh}}", with: "{type: Script, file: run.sh}",
         why: an inline artifact stands under primary}
      - {id: primary-list, clauses: [tosca-2.0/11.8/primary],
         replace: "{type: Script, file: run.sh}", with: "[{type: Script, file: run.sh}]", why: there is one primary artifact}
      - {id: no-type, clauses: [tosca-2.0/12.2/type-required], replace: "type: Script, ", with: "", why: an inline artifact has a type too}
      - {id: no-file, clauses: [tosca-2.0/12.2/file-required], replace: ", file: run.sh", with: "", why: an inline artifact has a file too}
      - {id: unknown-type, clauses: [tosca-2.0/12.2/type-exists], replace: "type: Script", with: "type: Other",
         why: no artifact type is called Other}
      - {id: artifact-keyname, clauses: [tosca-2.0/12.2/keynames], replace: "file: run.sh", with: "file: run.sh, colour: red",
         why: colour is no keyname}
    accepts:
      - {id: subdirectory, clauses: [tosca-2.0/11.8/primary], replace: "file: run.sh", with: "file: scripts/run.sh"}
    observes:
      - {id: timeout, clauses: [tosca-2.0/11.8/timeout], replace: "{primary:", with: "{timeout: 30, primary:"}
      - {id: primary-path, clauses: [tosca-2.0/11.8/file-path], replace: "{type: Script, file: run.sh}", with: run.sh}
      - {id: path, clauses: [tosca-2.0/11.8/file-path], replace: "{primary: {type: Script, file: run.sh}}", with: scripts/run.sh}
      - {id: neither-name-nor-file, clauses: [tosca-2.0/11.8/file-path], replace: "{primary: {type: Script, file: run.sh}}", with: nothing}

  - id: tosca-2.0/interfaces/implementation-named
    title: An implementation names an artifact of its node type
    clauses: [tosca-2.0/11.8/form]
    files: {run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Script: {}}
      interface_types:
        Admin:
          operations: {start: {description: Starts it.}}
      node_types:
        Thing:
          artifacts:
            script: {type: Script, file: run.sh}
          interfaces:
            admin:
              type: Admin
              operations:
                start: {implementation: script}
    rejects:
      - {id: list, replace: "implementation: script", with: "implementation: [script]", why: the one-line form is a string}
    accepts:
      - {id: primary, clauses: [tosca-2.0/11.8/primary], replace: "implementation: script", with: "implementation: {primary: script}"}
      - {id: inherited-artifact, replace: "  Thing:\n", with: "  Parent:\n",
         also: [{replace: "    interfaces:", with: "  Thing:\n    derived_from: Parent\n    interfaces:"}]}
    observes:
      - id: artifact-of-template
        clauses: [tosca-2.0/11.8/artifact-scope]
        replace: "implementation: script}"
        with: "implementation: other}\nservice_template:\n  node_templates:\n    thing: {type: Thing, artifacts: {other: {type: Script, file: run.sh}}}"

  - id: tosca-2.0/interfaces/implementation-dependencies
    title: An implementation lists the artifacts that it depends on
    clauses: [tosca-2.0/11.8/dependencies, tosca-2.0/11.8/dependency, tosca-2.0/12.2/file-required, tosca-2.0/12.2/type-exists]
    files: {lib.sh: "exit 0\n", run.sh: "exit 0\n", scripts/lib.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Script: {}}
      interface_types:
        Admin:
          operations: {start: {description: Starts it.}}
      node_types:
        Thing:
          artifacts:
            script: {type: Script, file: run.sh}
            helper: {type: Script, file: lib.sh}
          interfaces:
            admin:
              type: Admin
              operations:
                start:
                  implementation: {primary: script, dependencies: [helper]}
    rejects:
      - {id: map, clauses: [tosca-2.0/11.8/dependencies], replace: "[helper]", with: "{type: Script, file: lib.sh}",
         why: "dependencies is a list, even of one"}
      - {id: string, clauses: [tosca-2.0/11.8/dependencies], replace: "[helper]", with: helper, why: "dependencies is a list, even of one"}
      - {id: nested-list, clauses: [tosca-2.0/11.8/dependency], replace: "[helper]", with: "[[helper]]",
         why: a dependency is a name or a map}
      - {id: second-is-list, clauses: [tosca-2.0/11.8/dependency], replace: "[helper]", with: "[helper, [script]]",
         why: a dependency is a name or a map}
      - {id: inline-no-file, clauses: [tosca-2.0/12.2/file-required], replace: "[helper]", with: "[{type: Script}]",
         after: [tosca-2.0/interfaces/implementation-dependencies/named-and-inline], why: an inline artifact has a file too}
      - {id: inline-unknown-type, clauses: [tosca-2.0/12.2/type-exists], replace: "[helper]", with: "[{type: Other, file: lib.sh}]",
         after: [tosca-2.0/interfaces/implementation-dependencies/named-and-inline], why: no artifact type is called Other}
    accepts:
      - {id: named-and-inline, clauses: [tosca-2.0/11.8/dependency],
         replace: "[helper]", with: "[helper, {type: Script, file: scripts/lib.sh}]", after: [tosca-2.0/interfaces/implementation-inline]}
      - {id: no-primary, clauses: [tosca-2.0/11.8/keynames], replace: "primary: script, ", with: ""}
    observes:
      - {id: empty, clauses: [tosca-2.0/11.8/dependencies-empty], replace: "[helper]", with: "[]"}
      - {id: path, clauses: [tosca-2.0/11.8/file-path], replace: "[helper]", with: "[lib.sh]"}

  - id: tosca-2.0/interfaces/implementation-in-template
    title: A node template implements an operation
    clauses: [tosca-2.0/11.8/form, tosca-2.0/11.8/keynames, tosca-2.0/11.8/primary]
    files: {lib.sh: "exit 0\n", run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Script: {}}
      interface_types:
        Admin:
          operations: {start: {description: Starts it.}}
      node_types:
        Thing:
          interfaces:
            admin: {type: Admin}
      service_template:
        node_templates:
          thing:
            type: Thing
            artifacts:
              script: {type: Script, file: run.sh}
            interfaces:
              admin:
                operations:
                  start: {implementation: {primary: script}}
    rejects:
      - {id: list, clauses: [tosca-2.0/11.8/form], replace: "{primary: script}", with: "[script]",
         why: an implementation is a map or a string}
      - {id: unknown-keyname, clauses: [tosca-2.0/11.8/keynames], replace: "primary: script", with: "primary: script, colour: red",
         why: colour is no keyname}
      - {id: primary-list, clauses: [tosca-2.0/11.8/primary], replace: "primary: script", with: "primary: [script]",
         why: there is one primary artifact}
    accepts:
      - {id: name-alone, clauses: [tosca-2.0/11.8/form], replace: "{primary: script}", with: script}
      - {id: inline, clauses: [tosca-2.0/11.8/primary], replace: "primary: script", with: "primary: {type: Script, file: lib.sh}",
         after: [tosca-2.0/interfaces/implementation-inline]}

  - id: tosca-2.0/interfaces/implementation-in-relationship
    title: A relationship type implements an operation with an inline artifact
    clauses: [tosca-2.0/11.8/primary]
    files: {run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Script: {}}
      interface_types:
        Wiring:
          operations: {join: {description: Joins the ends.}}
      relationship_types:
        Link:
          interfaces:
            wiring:
              type: Wiring
              operations:
                join: {implementation: {primary: {type: Script, file: run.sh}}}
    rejects:
      - {id: primary-list, replace: "{type: Script, file: run.sh}", with: "[{type: Script, file: run.sh}]",
         why: there is one primary artifact}
      - {id: unknown-type, clauses: [tosca-2.0/12.2/type-exists], replace: "type: Script", with: "type: Other",
         why: no artifact type is called Other}
