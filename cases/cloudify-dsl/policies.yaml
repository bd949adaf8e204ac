spec: cloudify-dsl
values_after: [cloudify-dsl/scaffold/graph/value]
cases:
  - id: cloudify-dsl/policies/scaling
    title: A scaling policy multiplies its group
    clauses: [cloudify-dsl/policies.scaling/default_instances]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {app: {type: Thing}, disk: {type: Thing}, spare: {type: Thing}}
      groups: {pair: {members: [app, disk]}, rest: {members: [spare]}}
      policies:
        grow: {type: cloudify.policies.scaling, properties: {default_instances: 3}, targets: [pair]}
    graph: {nodes: {app: [{}, {}, {}], disk: [{}, {}, {}], spare: {}}, node_count: 7}
    rejects:
      - {id: list, replace: "grow:", with: "- grow:", clauses: [cloudify-dsl/policies/keynames],
         why: policies is a list}
      - {id: unknown-key, replace: "[pair]", with: "[pair], colour: red", clauses: [cloudify-dsl/policies/keynames],
         why: a policy has no colour}
      - {id: no-type, replace: "type: cloudify.policies.scaling, ", with: "",
         clauses: [cloudify-dsl/policies/type-required], why: the type is missing}
      - {id: other-type, replace: policies.scaling, with: policies.placement, clauses: [cloudify-dsl/policies/type],
         why: only the scaling type is supported}
      - {id: no-targets, replace: ", targets: [pair]", with: "", clauses: [cloudify-dsl/policies/targets-required],
         why: targets is missing}
      - {id: targets-string, replace: "[pair]", with: pair, clauses: [cloudify-dsl/policies/targets],
         why: targets is a string}
      - {id: unknown-target, replace: "[pair]", with: "[pair, trio]", clauses: [cloudify-dsl/policies/targets],
         why: there is no such group}
      - {id: node-target, replace: "[pair]", with: "[spare]", clauses: [cloudify-dsl/policies/targets],
         why: spare is a node template}
      - {id: properties-list, replace: "{default_instances: 3}", with: "[3]",
         clauses: [cloudify-dsl/policies.scaling/keynames], why: properties is a list}
      - {id: unknown-property, replace: "instances: 3", with: "instances: 3, step: 1",
         clauses: [cloudify-dsl/policies.scaling/keynames], why: the policy has no step}
      - {id: count-word, replace: "instances: 3", with: "instances: three", why: the count is a word}
      - {id: count-fraction, replace: "instances: 3", with: "instances: 2.5", why: the count is a fraction}
      - {id: negative, replace: "instances: 3", with: "instances: -2",
         clauses: [cloudify-dsl/policies.scaling/within-bounds], why: the count is below the default minimum of 0}
    accepts:
      - {id: zero, replace: "instances: 3", with: "instances: 0", graph: {nodes: {app: [], disk: []}, node_count: 1}}
      - {id: two-targets, replace: "[pair]", with: "[pair, rest]", graph: {nodes: {spare: [{}, {}, {}]}, node_count: 9}}
      - {id: two-policies, replace: "[pair]}",
         with: "[pair]}\n  more: {type: cloudify.policies.scaling, properties: {default_instances: 2}, targets: [rest]}",
         graph: {nodes: {spare: [{}, {}]}, node_count: 8}}
      - {id: no-properties, replace: "properties: {default_instances: 3}, ", with: "",
         clauses: [cloudify-dsl/policies.scaling/default_instances-default], graph: {node_count: 3}}
      - {id: only-a-bound, replace: default_instances, with: max_instances,
         clauses: [cloudify-dsl/policies.scaling/default_instances-default], graph: {node_count: 3}}

  - id: cloudify-dsl/policies/bounds
    title: A group's count lies within its bounds
    clauses: [cloudify-dsl/policies.scaling/min_instances, cloudify-dsl/policies.scaling/max_instances,
              cloudify-dsl/policies.scaling/within-bounds]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      groups: {team: {members: [thing]}}
      policies:
        grow:
          type: cloudify.policies.scaling
          properties: {default_instances: 3, min_instances: 2, max_instances: 5}
          targets: [team]
    rejects:
      - {id: min-word, replace: "min_instances: 2", with: "min_instances: two",
         clauses: [cloudify-dsl/policies.scaling/min_instances], why: the minimum is a word}
      - {id: max-word, replace: "max_instances: 5", with: "max_instances: ENDLESS",
         clauses: [cloudify-dsl/policies.scaling/max_instances], why: the maximum is another word}
      - {id: below, replace: "default_instances: 3", with: "default_instances: 1",
         clauses: [cloudify-dsl/policies.scaling/within-bounds], why: the count is below the minimum}
      - {id: above, replace: "default_instances: 3", with: "default_instances: 6",
         clauses: [cloudify-dsl/policies.scaling/within-bounds], why: the count is above the maximum}
    accepts:
      - {id: at-minimum, replace: "default_instances: 3", with: "default_instances: 2",
         clauses: [cloudify-dsl/policies.scaling/within-bounds], graph: {node_count: 2}}
      - {id: at-maximum, replace: "default_instances: 3", with: "default_instances: 5",
         clauses: [cloudify-dsl/policies.scaling/within-bounds], graph: {node_count: 5}}
      - {id: unbounded, replace: "max_instances: 5", with: "max_instances: UNBOUNDED",
         clauses: [cloudify-dsl/policies.scaling/max_instances], graph: {node_count: 3}}
      - {id: minus-one, replace: "max_instances: 5", with: "max_instances: -1",
         clauses: [cloudify-dsl/policies.scaling/max_instances], graph: {node_count: 3}}
