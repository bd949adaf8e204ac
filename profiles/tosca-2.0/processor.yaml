id: tosca-2.0/processor
title: TOSCA 2.0 Processor
description: >-
  Conformance clause 18.3: all that reading a file shows, without inputs, evaluation or fulfilment.
clauses: [tosca-2.0]
targets: [processor]
