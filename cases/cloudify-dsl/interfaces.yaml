spec: cloudify-dsl
cases:
  - id: cloudify-dsl/interfaces/short
    title: An operation is mapped to a plugin's task
    clauses: [cloudify-dsl/interfaces/interfaces, cloudify-dsl/interfaces/operation,
              cloudify-dsl/interfaces/implementation-exists]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      node_types:
        Thing:
          interfaces:
            upkeep: {clean: tool.tasks.clean}
      node_templates: {thing: {type: Thing}}
    rejects:
      - {id: list, replace: "upkeep:", with: "- upkeep:", clauses: [cloudify-dsl/interfaces/interfaces],
         why: interfaces is a list}
      - {id: interface-list, replace: "{clean: tool.tasks.clean}", with: "[{clean: tool.tasks.clean}]",
         clauses: [cloudify-dsl/interfaces/interfaces], why: the interface is a list}
      - {id: interface-string, replace: "{clean: tool.tasks.clean}", with: tool.tasks.clean,
         clauses: [cloudify-dsl/interfaces/interfaces], why: the interface is a string}
      - {id: operation-list, replace: tool.tasks.clean, with: "[tool.tasks.clean]",
         clauses: [cloudify-dsl/interfaces/operation], why: the operation is a list}
      - {id: unknown-plugin, replace: tool.tasks, with: other.tasks,
         clauses: [cloudify-dsl/interfaces/implementation-exists], why: there is no such plugin or script}
      - {id: longer-name, replace: tool.tasks, with: toolbox.tasks,
         clauses: [cloudify-dsl/interfaces/implementation-exists], why: toolbox is not the plugin tool}
    accepts:
      - {id: two-interfaces, replace: "upkeep:", with: "audit: {clean: tool.checks.clean}\n      upkeep:",
         clauses: [cloudify-dsl/interfaces/interfaces]}
    observes:
      - {id: unmapped, replace: tool.tasks.clean, with: "{}", clauses: [cloudify-dsl/interfaces/unmapped]}

  - id: cloudify-dsl/interfaces/script
    title: An operation is mapped to a script
    clauses: [cloudify-dsl/interfaces/implementation-exists]
    base: cloudify-dsl/built-in-types/imported
    after: [cloudify-dsl/built-in-types/imported]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      imports: [cloudify/types/types.yaml]
      node_types: {Thing: {interfaces: {upkeep: {clean: scripts/clean.sh}}}}
      node_templates: {thing: {type: Thing}}
    files: {scripts/clean.sh: "true\n"}
    rejects:
      - {id: absent, replace: clean.sh, with: scrub.sh, why: there is no such script}

  - id: cloudify-dsl/interfaces/long
    title: An operation has an executor and retries
    clauses: [cloudify-dsl/interfaces/keynames, cloudify-dsl/interfaces/implementation,
              cloudify-dsl/interfaces/executor, cloudify-dsl/interfaces/max_retries,
              cloudify-dsl/interfaces/retry_interval]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      node_types:
        Thing:
          interfaces:
            upkeep:
              clean:
                implementation: tool.tasks.clean
                executor: "central_deployment_agent"
                max_retries: 4
                retry_interval: 20
      node_templates: {thing: {type: Thing}}
    rejects:
      - {id: unknown-key, replace: "max_retries: 4", with: "attempts: 4", clauses: [cloudify-dsl/interfaces/keynames],
         why: an operation has no attempts}
      - {id: implementation-list, replace: tool.tasks.clean, with: "[tool.tasks.clean]",
         clauses: [cloudify-dsl/interfaces/implementation], why: the implementation is a list}
      - {id: implementation-map, replace: tool.tasks.clean, with: "{primary: tool.tasks.clean}",
         clauses: [cloudify-dsl/interfaces/implementation], why: the implementation is a map}
      - {id: unknown-plugin, replace: tool.tasks, with: other.tasks,
         clauses: [cloudify-dsl/interfaces/implementation-exists], why: there is no such plugin or script}
      - {id: executor-unknown, replace: '"central_deployment_agent"', with: any_agent,
         clauses: [cloudify-dsl/interfaces/executor], why: there is no such executor}
      - {id: executor-list, replace: '"central_deployment_agent"', with: "[central_deployment_agent]",
         clauses: [cloudify-dsl/interfaces/executor], why: the executor is a list}
      - {id: retries-word, replace: "retries: 4", with: "retries: four", clauses: [cloudify-dsl/interfaces/max_retries],
         why: max_retries is a word}
      - {id: retries-list, replace: "retries: 4", with: "retries: [4]", clauses: [cloudify-dsl/interfaces/max_retries],
         why: max_retries is a list}
      - {id: interval-unit, replace: "20", with: "20 s", clauses: [cloudify-dsl/interfaces/retry_interval],
         decided_by: interfaces, why: retry_interval is a string}
    accepts:
      - {id: endless, replace: "retries: 4", with: "retries: -1", clauses: [cloudify-dsl/interfaces/max_retries]}
      - {id: no-retries, replace: "retries: 4", with: "retries: 0", clauses: [cloudify-dsl/interfaces/max_retries]}
      - {id: fractional-interval, replace: "20", with: "0.5", clauses: [cloudify-dsl/interfaces/retry_interval]}

  - id: cloudify-dsl/interfaces/timeout
    title: An operation has a timeout
    clauses: [cloudify-dsl/interfaces/timeout, cloudify-dsl/interfaces/timeout_recoverable]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      node_types:
        Thing:
          interfaces: {upkeep: {clean: {implementation: tool.tasks.clean, timeout: 90, timeout_recoverable: true}}}
      node_templates: {thing: {type: Thing}}
    rejects:
      - {id: word, replace: "90", with: long, clauses: [cloudify-dsl/interfaces/timeout], decided_by: interfaces,
         why: the timeout is a word}
      - {id: recoverable-word, replace: "true", with: maybe, clauses: [cloudify-dsl/interfaces/timeout_recoverable],
         why: timeout_recoverable is a word}
    accepts:
      - {id: none, replace: "90", with: "0", clauses: [cloudify-dsl/interfaces/timeout]}
      - {id: fatal, replace: "true", with: "false", clauses: [cloudify-dsl/interfaces/timeout_recoverable]}

  - id: cloudify-dsl/interfaces/in-template
    title: A node template maps an operation of its own
    clauses: [cloudify-dsl/interfaces/interfaces, cloudify-dsl/interfaces/keynames,
              cloudify-dsl/interfaces/implementation-exists, cloudify-dsl/interfaces.inputs/assignments]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      node_types: {Thing: {}}
      node_templates:
        thing:
          type: Thing
          interfaces:
            upkeep: {clean: {implementation: tool.tasks.clean, max_retries: 2, inputs: {depth: 3}}}
    rejects:
      - {id: list, replace: "upkeep:", with: "- upkeep:", clauses: [cloudify-dsl/interfaces/interfaces],
         why: interfaces is a list}
      - {id: unknown-key, replace: max_retries, with: attempts, clauses: [cloudify-dsl/interfaces/keynames],
         why: an operation has no attempts}
      - {id: unknown-plugin, replace: tool.tasks, with: other.tasks,
         clauses: [cloudify-dsl/interfaces/implementation-exists], why: there is no such plugin or script}
      - {id: retries-word, replace: "retries: 2", with: "retries: two", clauses: [cloudify-dsl/interfaces/max_retries],
         why: max_retries is a word}
      - {id: inputs-list, replace: "{depth: 3}", with: "[depth]", clauses: [cloudify-dsl/interfaces.inputs/assignments],
         why: inputs is a list}
    accepts:
      - {id: short, replace: "{implementation: tool.tasks.clean, max_retries: 2, inputs: {depth: 3}}",
         with: tool.tasks.clean, clauses: [cloudify-dsl/interfaces/operation]}
      - {id: map-value, replace: "{depth: 3}", with: "{depth: {type: deep, colour: red}}",
         clauses: [cloudify-dsl/interfaces.inputs/assignments]}

  - id: cloudify-dsl/interfaces/inputs
    title: A template gives the inputs that its type declares
    clauses: [cloudify-dsl/interfaces.inputs/inputs, cloudify-dsl/interfaces.inputs/type-exists,
              cloudify-dsl/interfaces.inputs/value-type, cloudify-dsl/interfaces.inputs/value-required]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      node_types:
        Thing:
          interfaces:
            upkeep:
              clean:
                implementation: tool.tasks.clean
                inputs:
                  depth: {description: How deep, type: integer}
                  dry: {type: boolean, default: true}
      node_templates:
        thing: {type: Thing, interfaces: {upkeep: {clean: {inputs: {depth: 2}}}}}
    rejects:
      - {id: bare-value, replace: "{type: boolean, default: true}", with: "true",
         clauses: [cloudify-dsl/interfaces.inputs/inputs], why: a type gives a value in place of a definition}
      - {id: unknown-key, replace: "type: integer", with: "type: integer, unit: cm",
         clauses: [cloudify-dsl/interfaces.inputs/inputs], why: an input has no unit}
      - {id: description-list, replace: How deep, with: "[How deep]", clauses: [cloudify-dsl/interfaces.inputs/inputs],
         why: the description is a list}
      - {id: unknown-type, replace: integer, with: number, clauses: [cloudify-dsl/interfaces.inputs/type-exists],
         why: there is no type number}
      - {id: wrong-value, replace: "depth: 2", with: "depth: deep",
         clauses: [cloudify-dsl/interfaces.inputs/value-type], decided_by: interfaces.inputs,
         why: the value is no integer}
      - {id: wrong-override, replace: "depth: 2", with: "depth: 2, dry: quite",
         clauses: [cloudify-dsl/interfaces.inputs/value-type], decided_by: interfaces.inputs,
         why: the value is no Boolean}
      - {id: wrong-default, replace: "default: true", with: "default: quite",
         clauses: [cloudify-dsl/interfaces.inputs/value-type], why: the default is no Boolean}
      - {id: missing, replace: "depth: 2", with: "dry: false", clauses: [cloudify-dsl/interfaces.inputs/value-required],
         why: depth has no value}
      - {id: no-interface, replace: ", interfaces: {upkeep: {clean: {inputs: {depth: 2}}}}", with: "",
         clauses: [cloudify-dsl/interfaces.inputs/value-required], why: depth has no value}
    accepts:
      - {id: extra, replace: "depth: 2", with: "depth: 2, soap: mild",
         clauses: [cloudify-dsl/interfaces.inputs/value-required]}
      - {id: zero, replace: "depth: 2", with: "depth: 0", clauses: [cloudify-dsl/interfaces.inputs/value-required]}
      - {id: function, replace: "depth: 2}}}}}", with: "depth: {get_input: depth}}}}}}\ninputs: {depth: {default: 2}}",
         clauses: [cloudify-dsl/interfaces.inputs/value-type]}

  - id: cloudify-dsl/interfaces/input-data-type
    title: An operation input follows its data type
    clauses: [cloudify-dsl/interfaces.inputs/value-type, cloudify-dsl/interfaces.inputs/type-exists]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      data_types: {Span: {properties: {low: {type: integer}, high: {default: 9}}}}
      node_types:
        Thing: {interfaces: {upkeep: {clean: {implementation: tool.tasks.clean, inputs: {span: {type: Span}}}}}}
      node_templates:
        thing: {type: Thing, interfaces: {upkeep: {clean: {inputs: {span: {low: 1}}}}}}
    rejects:
      - {id: wrong-field, replace: "low: 1", with: "low: least", clauses: [cloudify-dsl/interfaces.inputs/value-type],
         decided_by: interfaces.inputs, why: low is no integer}
      - {id: extra-field, replace: "low: 1", with: "low: 1, step: 2",
         clauses: [cloudify-dsl/interfaces.inputs/value-type], decided_by: interfaces.inputs, why: the type has no step}
