id: simple-1.3/properties
title: Simple Profile 1.3 properties and parameters
description: >-
  Schemas, properties, attributes and parameters, with refinement.
clauses: [simple-1.3/3.6.9, simple-1.3/3.6.10, simple-1.3/3.6.11, simple-1.3/3.6.12, simple-1.3/3.6.13,
  simple-1.3/3.6.14]
