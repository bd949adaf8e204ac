id: tosca-2.0/cardinality
title: TOSCA 2.0 cardinality
description: >-
  Several nodes from one template, and the relationships between them.
clauses: [tosca-2.0/14]
