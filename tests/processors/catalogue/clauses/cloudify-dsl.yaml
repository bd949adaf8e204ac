spec: cloudify-dsl
sections:
  - {id: "1", title: Adapters, anchor: adapters}
clauses:
  - id: cloudify-dsl/1/adapter
    rule: The adapter passes on what its processor says.
