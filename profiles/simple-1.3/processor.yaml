id: simple-1.3/processor
title: Simple Profile 1.3 Processor
description: >-
  Conformance clause 14.3: the grammar and the meaning of every definition, with imports. Some of that, such as what
  a type inherits, shows only in outputs or the graph.
clauses: [simple-1.3]
targets: [processor]
