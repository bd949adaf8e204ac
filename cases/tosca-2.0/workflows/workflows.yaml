# 13.2 and 13.2.1: workflow definitions and their preconditions.
spec: tosca-2.0
cases:
  - id: tosca-2.0/workflows/workflow
    title: A workflow has steps
    clauses: [tosca-2.0/13.2/keynames, tosca-2.0/13.2/steps]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        workflows:
          renew:
            steps: {first: {target: thing, activities: [{set_state: started}]}}
    rejects:
      - {id: unknown-keyname, clauses: [tosca-2.0/13.2/keynames], replace: "      steps:", with: "      colour: red\n      steps:",
         why: colour is no keyname}
      - {id: preconditions, clauses: [tosca-2.0/13.2/keynames],
         replace: "      steps:", with: "      preconditions: [{target: thing}]\n      steps:",
         why: "TOSCA 2.0 has precondition, in the singular"}
      - {id: list, clauses: [tosca-2.0/13.2/keynames], replace: "steps: {first:", with: "- {first:", why: a workflow is a map}
      - id: step-not-nested
        clauses: [tosca-2.0/13.2/keynames]
        replace: "steps: {first: {target: thing, activities: [{set_state: started}]}}"
        with: "first: {target: thing, activities: [{set_state: started}]}"
        why: a step stands under steps
      - {id: steps-list, clauses: [tosca-2.0/13.2/steps], replace: "{first:", with: "[{first:", also: [{replace: "]}}", with: "]}}]"}],
         why: steps is a map}
      - {id: steps-string, clauses: [tosca-2.0/13.2/steps],
         replace: "{first: {target: thing, activities: [{set_state: started}]}}", with: first, why: steps is a map}
    accepts:
      - {id: two-steps, clauses: [tosca-2.0/13.2/steps],
         replace: "]}}", with: "]}, second: {target: thing, activities: [{set_state: started}]}}"}
      - {id: step-name-in-two-workflows, clauses: [tosca-2.0/13.2/steps],
         replace: "    renew:", with: "    mend:\n      steps: {first: {target: thing, activities: [{set_state: started}]}}\n    renew:"}
    observes:
      - {id: no-body, clauses: [tosca-2.0/13.2/no-body],
         replace: "steps: {first: {target: thing, activities: [{set_state: started}]}}", with: "description: Does nothing."}

  - id: tosca-2.0/workflows/inputs
    title: A workflow declares inputs
    clauses: [tosca-2.0/13.2/inputs]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        workflows:
          renew:
            inputs: {tries: {type: integer, default: 1}}
            steps: {first: {target: thing, activities: [{set_state: started}]}}
    rejects:
      - {id: list, replace: "{tries: {type: integer, default: 1}}", with: "[{tries: {type: integer, default: 1}}]", why: inputs is a map}
      - {id: string, replace: "{tries: {type: integer, default: 1}}", with: tries, why: inputs is a map}
      - {id: unknown-type, clauses: [tosca-2.0/9.8/type-exists], replace: "type: integer, default: 1", with: "type: Count, required: false",
         deliberate: true, why: no data type is called Count}
      - {id: wrong-default, clauses: [tosca-2.0/9.8/default], replace: "default: 1", with: "default: many", why: the default is no integer}
      - {id: input-keyname, clauses: [tosca-2.0/9.8/keynames], replace: "default: 1", with: "default: 1, colour: red",
         why: colour is no keyname}
    accepts:
      - {id: given-when-run, replace: ", default: 1", with: ""}
      - {id: name-of-service-input, replace: "  workflows:", with: "  inputs: {tries: {type: string, default: few}}\n  workflows:"}

  - id: tosca-2.0/workflows/external
    title: A workflow is implemented by an artifact, or has steps, but not both
    clauses:
      - tosca-2.0/13.2/steps-or-implementation
      - tosca-2.0/11.8/form
      - tosca-2.0/11.8/keynames
      - tosca-2.0/12.2/type-exists
      - tosca-2.0/12.2/file-required
    files: {lib.sh: "exit 0\n", run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Script: {}}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        workflows:
          renew:
            implementation: {primary: {type: Script, file: run.sh}}
          mend:
            steps: {first: {target: thing, activities: [{set_state: started}]}}
    rejects:
      - {id: both, clauses: [tosca-2.0/13.2/steps-or-implementation], replace: "    mend:\n", with: "",
         why: steps and implementation exclude each other}
      - {id: list, clauses: [tosca-2.0/11.8/form],
         replace: "{primary: {type: Script, file: run.sh}}", with: "[{primary: {type: Script, file: run.sh}}]",
         why: an implementation is a map or a string}
      - {id: unknown-keyname, clauses: [tosca-2.0/11.8/keynames], replace: "{primary:", with: "{colour: red, primary:",
         why: colour is no keyname}
      - {id: unknown-artifact-type, clauses: [tosca-2.0/12.2/type-exists], replace: "type: Script", with: "type: Other",
         why: no artifact type is called Other}
      - {id: no-file, clauses: [tosca-2.0/12.2/file-required], replace: ", file: run.sh", with: "", why: an inline artifact has a file too}
    accepts:
      - {id: dependencies, clauses: [tosca-2.0/11.8/dependencies],
         replace: "run.sh}", with: "run.sh}, dependencies: [{type: Script, file: lib.sh}]"}
    observes:
      - {id: artifact, clauses: [tosca-2.0/13.2/implementation-as-artifact],
         replace: "{primary: {type: Script, file: run.sh}}", with: "{type: Script, file: run.sh}"}
      - {id: path, clauses: [tosca-2.0/11.8/file-path], replace: "{primary: {type: Script, file: run.sh}}", with: run.sh}

  - id: tosca-2.0/workflows/outputs
    title: An external workflow maps its outputs onto attributes
    clauses: [tosca-2.0/13.2/outputs, tosca-2.0/13.2/output-attribute-exists]
    files: {run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Script: {}}
      node_types:
        Thing:
          attributes: {status: {type: integer}}
        Other: {}
      service_template:
        node_templates:
          thing: {type: Thing}
          other: {type: Other}
        workflows:
          renew:
            implementation: {primary: {type: Script, file: run.sh}}
            outputs: {code: [thing, status]}
    rejects:
      - {id: list, clauses: [tosca-2.0/13.2/outputs], replace: "{code: [thing, status]}", with: "[{code: [thing, status]}]",
         why: outputs is a map}
      - {id: string, clauses: [tosca-2.0/13.2/outputs], replace: "{code: [thing, status]}", with: code, why: outputs is a map}
      - {id: mapping-string, clauses: [tosca-2.0/13.2/outputs], replace: "[thing, status]", with: status,
         why: an attribute mapping is a list}
      - {id: unknown-node, clauses: [tosca-2.0/13.2/output-attribute-exists], replace: "[thing, status]", with: "[nothing, status]",
         why: no node template is called nothing}
      - {id: unknown-attribute, clauses: [tosca-2.0/13.2/output-attribute-exists], replace: "[thing, status]", with: "[thing, nothing]",
         why: Thing has no attribute nothing}
      - {id: attribute-of-other-node, clauses: [tosca-2.0/13.2/output-attribute-exists],
         replace: "[thing, status]", with: "[other, status]", why: only Thing has the attribute status}
    accepts:
      - {id: inherited-attribute, clauses: [tosca-2.0/13.2/output-attribute-exists],
         replace: "Other: {}", with: "Other: {derived_from: Thing}", also: [{replace: "[thing, status]", with: "[other, status]"}]}
    observes:
      - {id: long-form, clauses: [tosca-2.0/13.2/output-as-parameter],
         replace: "[thing, status]", with: "{type: integer, mapping: [thing, status]}"}
      - id: value-of-steps
        clauses: [tosca-2.0/13.2/output-as-parameter]
        replace: "[thing, status]"
        with: "{type: integer, value: 0}"
        also: [{replace: "implementation: {primary: {type: Script, file: run.sh}}", with: "steps: {first: {target: thing, activities: [{set_state: started}]}}"}]

  - id: tosca-2.0/workflows/relationship-outputs
    title: A workflow maps an output onto an attribute of a relationship
    clauses: [tosca-2.0/13.2/output-attribute-exists]
    after: [tosca-2.0/workflows/outputs]
    files: {run.sh: "exit 0\n"}
    template: |
      tosca_definitions_version: tosca_2_0
      artifact_types: {Script: {}}
      capability_types: {Port: {}}
      relationship_types:
        Link:
          attributes: {rate: {type: integer}}
      node_types:
        Server:
          capabilities: {port: {type: Port}}
        Client:
          attributes: {status: {type: integer}}
          requirements:
            - peer: {capability: Port, relationship: Link}
      service_template:
        node_templates:
          server: {type: Server}
          client: {type: Client, requirements: [{peer: server}]}
        workflows:
          renew:
            implementation: {primary: {type: Script, file: run.sh}}
            outputs: {code: [client, RELATIONSHIP, peer, 0, rate]}
    rejects:
      - {id: attribute-of-node, replace: "0, rate]", with: "0, status]", why: status belongs to the node and not to the relationship}
      - {id: unknown-requirement, replace: "RELATIONSHIP, peer", with: "RELATIONSHIP, host", why: Client has no requirement host}
    observes:
      - {id: relationship-template, clauses: [tosca-2.0/10.3/relationship-start], replace: "client, RELATIONSHIP, peer, 0", with: link,
         also: [{replace: "  workflows:", with: "  relationship_templates: {link: {type: Link}}\n  workflows:"},
                {replace: "peer: server", with: "peer: {node: server, relationship: link}"}]}

  - id: tosca-2.0/workflows/precondition
    title: A workflow has a precondition
    clauses: [tosca-2.0/13.2.1/precondition]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        workflows:
          renew:
            precondition: {$equal: [1, 1]}
            steps: {first: {target: thing, activities: [{set_state: started}]}}
    rejects:
      - {id: list, replace: "{$equal: [1, 1]}", with: "[{$equal: [1, 1]}]", why: a precondition is one clause}
      - {id: string, replace: "{$equal: [1, 1]}", with: ready, why: a string is no Boolean expression}
      - {id: number, replace: "{$equal: [1, 1]}", with: "1", why: a number is no Boolean expression}
      - {id: plain-map, replace: "{$equal: [1, 1]}", with: "{equal: [1, 1]}", why: "without its dollar sign, equal is no function"}
    accepts:
      - {id: unmet, replace: "[1, 1]", with: "[1, 2]"}
      - {id: nested, replace: "{$equal: [1, 1]}", with: "{$and: [{$equal: [1, 1]}, {$not: [{$equal: [1, 2]}]}]}"}
      - {id: on-a-node, replace: "[1, 1]", with: "[{$get_property: [thing, size]}, 1]",
         also: [{replace: "{Thing: {}}", with: "{Thing: {properties: {size: {type: integer, default: 1}}}}"}]}
    observes:
      - {id: literal, clauses: [tosca-2.0/13.2.1/literal-condition], replace: "{$equal: [1, 1]}", with: "true"}
