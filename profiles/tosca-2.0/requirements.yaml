id: tosca-2.0/requirements
title: TOSCA 2.0 requirements
description: >-
  Capabilities and requirements, and their fulfilment, with node filters, counts and allocations.
clauses: [tosca-2.0/8]
