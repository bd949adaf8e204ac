# The specification that the fake processor of tests/fakes implements.
spec: toy
title: The Toy Language
url: https://example.org/toy
probes: [plain]
conformance:
  - {id: "9.1", title: Toy Processor, targets: [processor]}
  - {id: "9.2", title: Toy Orchestrator, targets: [processor, orchestrator]}
sections:
  - {id: "1", title: Words, anchor: words, no_rules: A heading.}
  - {id: "1.1", title: Colours, anchor: colours}
  - {id: "1.10", title: Shapes, anchor: shapes}
  - {id: "2", title: Values, anchor: values}
  - {id: "3", title: Matters of taste, anchor: taste}
clauses:
  - {id: toy/1.1/colour, rule: A colour is valid.}
  - {id: toy/1.10/shape, rule: A shape is valid.}
  - {id: toy/1.10/polish, rule: A shape is polished., level: should}
  - {id: toy/2/output, rule: An output has its value., target: orchestrator}
  - {id: toy/2/input, rule: An input is valid., target: orchestrator}
  - {id: toy/3/stripes, rule: Whether stripes are a colour., unsettled: The text says both.}
  - {id: toy/3/joy, rule: A toy gives joy., target: orchestrator, untestable: No answer shows it.}
