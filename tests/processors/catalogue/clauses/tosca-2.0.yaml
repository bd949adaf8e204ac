spec: tosca-2.0
sections:
  - {id: "1", title: Adapters, anchor: adapters}
clauses:
  - id: tosca-2.0/1/adapter
    rule: The adapter passes on what its processor says.
