id: tosca-2.0/boolean-functions
title: TOSCA 2.0 Boolean functions
description: >-
  Logic, comparison and membership: the functions of which validation clauses and filters are made.
clauses: [tosca-2.0/10.2.2]
