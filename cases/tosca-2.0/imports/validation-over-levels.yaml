# Validation clauses that gather over two levels of import.
spec: tosca-2.0
cases:
  - id: tosca-2.0/imports/clauses-from-three-files
    title: A value meets the clauses that each of three files adds, each with its own names
    clauses: [tosca-2.0/6.8.4/nested]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{url: middle.yaml, namespace: middle}]
      data_types:
        Low: {derived_from: "middle:base:Port", validation: {$less_than: [$value, 1024]}}
      node_types:
        Web: {derived_from: "middle:Server", properties: {port: {type: Low}}}
      service_template:
        node_templates:
          web: {type: Web, properties: {port: 80}}
    files:
      middle.yaml: |
        tosca_definitions_version: tosca_2_0
        imports: [{url: base.yaml, namespace: base}]
        node_types:
          Server:
            derived_from: base:Listener
            properties:
              port: {type: "base:Port", validation: {$greater_than: [$value, 10]}}
      base.yaml: |
        tosca_definitions_version: tosca_2_0
        data_types:
          Port: {derived_from: integer, validation: {$not: [{$equal: [$value, 22]}]}}
        node_types:
          Listener: {properties: {port: {type: Port}}}
    rejects:
      - {id: innermost-type, clauses: [tosca-2.0/9.2/validation-added], replace: "port: 80", with: "port: 22", why: "Low derives from Port, two imports away, which excludes 22"}
      - {id: middle-property, clauses: [tosca-2.0/9.4/validation-holds], replace: "port: 80", with: "port: 5", why: the refinement in the middle file asks for more than 10}
