spec: toy
cases:
  - id: toy/colour
    title: A colour
    clauses: [toy/1.1/colour]
    template: "colour: red\n"
    accepts:
      - {id: blue, replace: red, with: blue}
    rejects:
      - {id: bad, replace: red, with: INVALID hue, why: that is no colour}
    observes:
      - {id: stripes, replace: red, with: stripes, clauses: [toy/3/stripes]}

  - id: toy/shape
    title: A shape
    clauses: [toy/1.10/shape]
    after: [toy/colour]
    template: "shape: ball\n"
    rejects:
      - {id: bad, replace: ball, with: INVALID form}
      - {id: rough, replace: ball, with: INVALID rough, clauses: [toy/1.10/polish]}

  - id: toy/output
    title: An output
    clauses: [toy/2/output]
    template: |
      outputs: {"when": "2001-02-03T04:05:06-08:00", "count": 3}
    outputs: {when: !timestamp "2001-02-03T12:05:06Z", count: 3}

  - id: toy/input
    title: An input
    clauses: [toy/2/input]
    values_after: [toy/output/value]
    template: "takes: size\n"
    inputs: {size: 7}
    outputs: {size: 7}
    rejects:
      - {id: bad, inputs: {size: INVALID}}
