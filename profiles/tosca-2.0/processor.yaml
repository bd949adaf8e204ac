id: tosca-2.0/processor
title: TOSCA 2.0 Processor
description: >-
  Conformance clause 18.3: the grammar and the meaning of every definition, with imports. Some of that, such as what
  a type inherits, shows only in outputs or the graph.
clauses: [tosca-2.0]
targets: [processor]
