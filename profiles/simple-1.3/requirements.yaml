id: simple-1.3/requirements
title: Simple Profile 1.3 requirements
description: >-
  Capabilities and requirements, and their fulfilment, with node filters.
clauses: [simple-1.3/3.6.4, simple-1.3/3.6.5, simple-1.3/3.7.2, simple-1.3/3.7.3, simple-1.3/3.7.7, simple-1.3/3.8.1,
  simple-1.3/3.8.2]
