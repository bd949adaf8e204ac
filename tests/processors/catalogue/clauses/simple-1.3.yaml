spec: simple-1.3
sections:
  - {id: "1", title: Adapters, anchor: adapters}
clauses:
  - id: simple-1.3/1/adapter
    rule: The adapter passes on what its processor says.
