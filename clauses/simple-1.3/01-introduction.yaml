spec: simple-1.3
sections:
  - {id: "1", title: Introduction, no_rules: "Objectives, terms and references."}
  - {id: "2", title: TOSCA by example, no_rules: "Examples; the conformance clauses rest on later chapters."}
