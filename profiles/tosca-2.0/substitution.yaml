id: tosca-2.0/substitution
title: TOSCA 2.0 substitution
description: >-
  Validating substitution mappings. No node is substituted.
clauses: [tosca-2.0/15]
