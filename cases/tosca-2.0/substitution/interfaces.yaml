# 15.6: interface mappings.
spec: tosca-2.0
cases:
  - id: tosca-2.0/substitution/interface
    title: An operation of the substituted node is mapped to a workflow
    clauses:
      - tosca-2.0/15.1/interfaces
      - tosca-2.0/15.6/form
      - tosca-2.0/15.6/interface-exists
      - tosca-2.0/15.6/operation-exists
      - tosca-2.0/15.6/workflow-exists
    template: |
      tosca_definitions_version: tosca_2_0
      interface_types:
        Admin:
          operations: {start: {description: Starts it.}}
      node_types:
        Service:
          interfaces: {admin: {type: Admin}}
        Part: {}
      service_template:
        substitution_mappings:
          node_type: Service
          interfaces: {admin: {start: renew}}
        node_templates: {part: {type: Part}}
        workflows:
          renew:
            steps: {first: {target: part, activities: [{set_state: started}]}}
    rejects:
      - {id: list, clauses: [tosca-2.0/15.1/interfaces], replace: "{admin: {start: renew}}", with: "[{admin: {start: renew}}]",
         why: interfaces is a map}
      - {id: string, clauses: [tosca-2.0/15.1/interfaces], replace: "{admin: {start: renew}}", with: admin, why: interfaces is a map}
      - {id: workflow-alone, clauses: [tosca-2.0/15.6/form], replace: "{start: renew}", with: renew, why: an interface mapping is a map}
      - {id: pair, clauses: [tosca-2.0/15.6/form], replace: "{start: renew}", with: "[start, renew]", why: an interface mapping is a map}
      - {id: workflow-list, clauses: [tosca-2.0/15.6/form], replace: "start: renew", with: "start: [renew]",
         why: an operation maps to one name}
      - {id: workflow-map, clauses: [tosca-2.0/15.6/form], replace: "start: renew", with: "start: {workflow: renew}",
         deliberate: true, why: an operation maps to one name}
      - {id: unknown-interface, clauses: [tosca-2.0/15.6/interface-exists], replace: "{admin: {start", with: "{audit: {start",
         why: Service has no interface audit}
      - {id: interface-type, clauses: [tosca-2.0/15.6/interface-exists], replace: "{admin: {start", with: "{Admin: {start",
         why: "the interface is called admin, and Admin is its type"}
      - {id: interface-of-part, clauses: [tosca-2.0/15.6/interface-exists], replace: "{admin: {start", with: "{audit: {start",
         also: [{replace: "Part: {}", with: "Part: {interfaces: {audit: {type: Admin}}}"}],
         why: "audit is an interface of Part, not of Service"}
      - {id: unknown-operation, clauses: [tosca-2.0/15.6/operation-exists], replace: "start: renew", with: "pause: renew",
         why: Admin has no operation pause}
      - {id: second-unknown-operation, clauses: [tosca-2.0/15.6/operation-exists],
         replace: "start: renew", with: "start: renew, pause: renew", why: Admin has no operation pause}
      - {id: operation-of-other-type, clauses: [tosca-2.0/15.6/operation-exists], replace: "start: renew", with: "report: renew",
         also: [{replace: "node_types:", with: "  Audit:\n    operations: {report: {description: Sums up.}}\nnode_types:"}],
         why: report belongs to Audit}
      - {id: unknown-workflow, clauses: [tosca-2.0/15.6/workflow-exists], replace: "start: renew", with: "start: polish",
         why: no workflow is called polish}
      - {id: step, clauses: [tosca-2.0/15.6/workflow-exists], replace: "start: renew", with: "start: first", why: first is a step}
      - {id: no-workflows, clauses: [tosca-2.0/15.6/workflow-exists],
         replace: "  workflows:\n    renew:\n      steps: {first: {target: part, activities: [{set_state: started}]}}\n", with: "",
         why: the template has no workflows}
    accepts:
      - {id: inherited-interface, clauses: [tosca-2.0/15.6/interface-exists],
         replace: "Part: {}", with: "Part: {}\n  Shop: {derived_from: Service}",
         also: [{replace: "node_type: Service", with: "node_type: Shop"}]}
      - {id: inherited-operation, clauses: [tosca-2.0/15.6/operation-exists],
         replace: "node_types:", with: "  Remote: {derived_from: Admin}\nnode_types:",
         also: [{replace: "type: Admin", with: "type: Remote"}]}
      - {id: workflow-twice, clauses: [tosca-2.0/15.6/workflow-exists],
         replace: "Starts it.}", with: "Starts it.}, wake: {description: Wakes it.}",
         also: [{replace: "start: renew", with: "start: renew, wake: renew"}]}
    observes:
      - {id: notification, clauses: [tosca-2.0/15.6/notification],
         replace: "node_types:", with: "    notifications: {failed: {description: It broke.}}\nnode_types:",
         also: [{replace: "start: renew", with: "start: renew, failed: renew"}]}
