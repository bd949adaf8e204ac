id: tosca-2.0/computing-functions
title: TOSCA 2.0 computing functions
description: >-
  The string, list, map, set and arithmetic functions.
clauses: [tosca-2.0/10.2.3, tosca-2.0/10.2.4, tosca-2.0/10.2.5]
