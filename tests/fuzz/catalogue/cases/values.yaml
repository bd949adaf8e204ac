# An expectation of every kind, for fuzzed replies to be compared with.
spec: toy
cases:
  - {id: time, title: x, template: a, outputs: {v: !timestamp "2001-02-03T12:05:06Z"}}
  - {id: now, title: x, template: a, outputs: {v: !now ""}}
  - {id: scalar, title: x, template: a, units: {m: 1, km: 1000}, outputs: {v: !scalar 1 km}}
  - {id: version, title: x, template: a, outputs: {v: !version 1.2.3.a-4}}
  - {id: bytes, title: x, template: a, outputs: {v: !bytes aGk=}}
  - {id: nested, title: x, template: a, outputs: {v: !unordered [!float 1.5, {1: .inf}, !any-of [a, {b: c}]]}}
  - id: graph
    title: x
    template: a
    graph:
      nodes:
        a: [{properties: {p: 1}, capabilities: {c: {p: 1}}}, {distinct_targets: true, relationships: [{target: a}, {}]}]
      node_count: 2
