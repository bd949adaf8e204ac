id: tosca-2.0/query-functions
title: TOSCA 2.0 query functions
description: >-
  The functions that read inputs and the representation graph, and the TOSCA paths that they follow.
clauses: [tosca-2.0/10.2.1, tosca-2.0/10.3]
