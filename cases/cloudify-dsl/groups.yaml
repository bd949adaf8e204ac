spec: cloudify-dsl
cases:
  - id: cloudify-dsl/groups/members
    title: A group has members
    clauses: [cloudify-dsl/groups/groups, cloudify-dsl/groups/keynames, cloudify-dsl/groups/members-required,
              cloudify-dsl/groups/members, cloudify-dsl/groups/member-exists]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      groups:
        team: {members: [thing]}
    rejects:
      - {id: list, replace: "team:", with: "- team:", clauses: [cloudify-dsl/groups/groups], why: groups is a list}
      - {id: bare-list, replace: "{members: [thing]}", with: "[thing]", clauses: [cloudify-dsl/groups/groups],
         why: the group is a list}
      - {id: unknown-key, replace: "[thing]}", with: "[thing], colour: red}", clauses: [cloudify-dsl/groups/keynames],
         why: a group has no colour}
      - {id: no-members, replace: "{members: [thing]}", with: "{}", clauses: [cloudify-dsl/groups/members-required],
         why: members is missing}
      - {id: string, replace: "[thing]", with: thing, clauses: [cloudify-dsl/groups/members], why: members is a string}
      - {id: member-list, replace: "[thing]", with: "[[thing]]", clauses: [cloudify-dsl/groups/members],
         why: a member is a list}
      - {id: unknown, replace: "[thing]", with: "[thing, other]", clauses: [cloudify-dsl/groups/member-exists],
         why: there is no such node or group}
      - {id: type-name, replace: "[thing]", with: "[Thing]", clauses: [cloudify-dsl/groups/member-exists],
         why: Thing is a type}
    observes:
      - {id: itself, replace: "[thing]", with: "[thing, team]", clauses: [cloudify-dsl/groups/own-member]}

  - id: cloudify-dsl/groups/policy
    title: A group has a policy with a trigger
    clauses: [cloudify-dsl/groups.policies/keynames, cloudify-dsl/groups.policies/type-required,
              cloudify-dsl/groups.policies/type-exists, cloudify-dsl/groups.policies/properties,
              cloudify-dsl/groups.policies/triggers-required, cloudify-dsl/groups.triggers/keynames,
              cloudify-dsl/groups.triggers/type-exists, cloudify-dsl/groups.triggers/parameters]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      policy_types: {Watch: {source: watch.clj, properties: {limit: {type: integer}}}}
      policy_triggers: {Alarm: {source: alarm.clj, parameters: {volume: {type: integer}}}}
      groups:
        team:
          members: [thing]
          policies:
            guard:
              type: Watch
              properties: {limit: 5}
              triggers:
                ring: {type: Alarm, parameters: {volume: 8}}
    files: {watch.clj: "nil\n", alarm.clj: "nil\n"}
    rejects:
      - {id: policy-string, replace: "policies:", with: "policies:\n      other: Watch",
         clauses: [cloudify-dsl/groups.policies/keynames], why: a policy is a string}
      - {id: unknown-key, replace: "type: Watch", with: "type: Watch\n        colour: red",
         clauses: [cloudify-dsl/groups.policies/keynames], why: a policy has no colour}
      - {id: no-type, replace: "        type: Watch\n", with: "", clauses: [cloudify-dsl/groups.policies/type-required],
         why: the type is missing}
      - {id: unknown-type, replace: "type: Watch", with: "type: Listen",
         clauses: [cloudify-dsl/groups.policies/type-exists], why: there is no such policy type}
      - {id: trigger-as-type, replace: "type: Watch", with: "type: Alarm",
         clauses: [cloudify-dsl/groups.policies/type-exists], why: Alarm is a trigger}
      - {id: properties-list, replace: "{limit: 5}", with: "[5]", clauses: [cloudify-dsl/groups.policies/properties],
         why: properties is a list}
      - {id: undeclared-property, replace: "{limit: 5}", with: "{limit: 5, window: 2}",
         clauses: [cloudify-dsl/groups.policies/properties], why: the type has no window}
      - {id: missing-property, replace: "{limit: 5}", with: "{}", clauses: [cloudify-dsl/groups.policies/properties],
         why: limit has no value}
      - {id: property-type, replace: "{limit: 5}", with: "{limit: high}",
         clauses: [cloudify-dsl/groups.policies/properties], why: limit is no integer}
      - {id: no-triggers, replace: "        triggers:\n          ring: {type: Alarm, parameters: {volume: 8}}\n",
         with: "", clauses: [cloudify-dsl/groups.policies/triggers-required], decided_by: groups.policies,
         why: triggers is missing}
      - {id: triggers-list, replace: "ring:", with: "- ring:", clauses: [cloudify-dsl/groups.triggers/keynames],
         why: triggers is a list}
      - {id: trigger-key, replace: "8}}", with: "8}, colour: red}", clauses: [cloudify-dsl/groups.triggers/keynames],
         why: a trigger has no colour}
      - {id: no-trigger-type, replace: "type: Alarm, ", with: "", clauses: [cloudify-dsl/groups.triggers/type-required],
         why: the trigger's type is missing}
      - {id: unknown-trigger, replace: "type: Alarm", with: "type: Siren",
         clauses: [cloudify-dsl/groups.triggers/type-exists], why: there is no such trigger}
      - {id: parameters-list, replace: "{volume: 8}", with: "[8]", clauses: [cloudify-dsl/groups.triggers/parameters],
         why: parameters is a list}
      - {id: undeclared-parameter, replace: "{volume: 8}", with: "{volume: 8, pitch: 2}",
         clauses: [cloudify-dsl/groups.triggers/parameters], why: the trigger has no pitch}
      - {id: missing-parameter, replace: "{volume: 8}", with: "{}", clauses: [cloudify-dsl/groups.triggers/parameters],
         why: volume has no value}
      - {id: parameter-type, replace: "{volume: 8}", with: "{volume: loud}",
         clauses: [cloudify-dsl/groups.triggers/parameters], why: volume is no integer}
    accepts:
      - {id: event-property, replace: "{volume: 8}", with: "{volume: {get_property: [SELF, level]}}",
         clauses: [cloudify-dsl/groups.triggers/parameters]}
      - {id: property-default, replace: "{limit: {type: integer}}",
         with: "{limit: {type: integer}, window: {default: 2}}", clauses: [cloudify-dsl/groups.policies/properties]}

  - id: cloudify-dsl/groups/policy-type
    title: A policy type has a source and properties
    clauses: [cloudify-dsl/policy-types/keynames, cloudify-dsl/policy-types/source-required,
              cloudify-dsl/policy-types/source, cloudify-dsl/policy-types/properties]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      policy_types:
        Watch: {source: watch.clj, properties: {limit: {description: How many, default: 5}}}
    files: {watch.clj: "nil\n"}
    rejects:
      - {id: list, replace: "Watch:", with: "- Watch:", clauses: [cloudify-dsl/policy-types/keynames],
         why: policy_types is a list}
      - {id: unknown-key, replace: watch.clj, with: "watch.clj, colour: red",
         clauses: [cloudify-dsl/policy-types/keynames], why: a policy type has no colour}
      - {id: no-source, replace: "source: watch.clj, ", with: "", clauses: [cloudify-dsl/policy-types/source-required],
         why: the source is missing}
      - {id: source-list, replace: watch.clj, with: "[watch.clj]", clauses: [cloudify-dsl/policy-types/source],
         why: the source is a list}
      - {id: properties-list, replace: "{limit: {description: How many, default: 5}}", with: "[limit]",
         clauses: [cloudify-dsl/policy-types/properties], why: properties is a list}
      - {id: bare-value, replace: "{description: How many, default: 5}", with: "5",
         clauses: [cloudify-dsl/policy-types/properties], why: a definition is a number}
    accepts:
      - {id: source-only, replace: ", properties: {limit: {description: How many, default: 5}}", with: "",
         clauses: [cloudify-dsl/policy-types/keynames]}

  - id: cloudify-dsl/groups/policy-trigger
    title: A policy trigger has a source and parameters
    clauses: [cloudify-dsl/policy-triggers/keynames, cloudify-dsl/policy-triggers/source-required,
              cloudify-dsl/policy-triggers/source, cloudify-dsl/policy-triggers/parameters]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      policy_triggers:
        Alarm: {source: alarm.clj, parameters: {volume: {description: How loud, default: 5}}}
    files: {alarm.clj: "nil\n"}
    rejects:
      - {id: list, replace: "Alarm:", with: "- Alarm:", clauses: [cloudify-dsl/policy-triggers/keynames],
         why: policy_triggers is a list}
      - {id: unknown-key, replace: alarm.clj, with: "alarm.clj, colour: red",
         clauses: [cloudify-dsl/policy-triggers/keynames], why: a trigger has no colour}
      - {id: no-source, replace: "source: alarm.clj, ", with: "",
         clauses: [cloudify-dsl/policy-triggers/source-required], why: the source is missing}
      - {id: source-list, replace: alarm.clj, with: "[alarm.clj]", clauses: [cloudify-dsl/policy-triggers/source],
         why: the source is a list}
      - {id: parameters-list, replace: "{volume: {description: How loud, default: 5}}", with: "[volume]",
         clauses: [cloudify-dsl/policy-triggers/parameters], why: parameters is a list}
      - {id: bare-value, replace: "{description: How loud, default: 5}", with: "5",
         clauses: [cloudify-dsl/policy-triggers/parameters], why: a definition is a number}
    accepts:
      - {id: source-only, replace: ", parameters: {volume: {description: How loud, default: 5}}", with: "",
         clauses: [cloudify-dsl/policy-triggers/keynames]}
    observes:
      - {id: properties, replace: parameters, with: properties, clauses: [cloudify-dsl/policy-triggers/properties]}
