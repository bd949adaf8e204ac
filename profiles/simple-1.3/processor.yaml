id: simple-1.3/processor
title: Simple Profile 1.3 Processor
description: >-
  Conformance clause 14.3: all that reading a file shows, without inputs, evaluation or fulfilment.
clauses: [simple-1.3]
targets: [processor]
