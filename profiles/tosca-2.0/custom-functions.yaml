id: tosca-2.0/custom-functions
title: TOSCA 2.0 function definitions
description: >-
  Defining a function by its signatures. How a processor implements one is its own business.
clauses: [tosca-2.0/6.6, tosca-2.0/10.4]
