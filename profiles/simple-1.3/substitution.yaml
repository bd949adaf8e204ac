id: simple-1.3/substitution
title: Simple Profile 1.3 substitution
description: >-
  Validating substitution mappings. No node is substituted.
clauses: [simple-1.3/3.8.8, simple-1.3/3.8.9, simple-1.3/3.8.10, simple-1.3/3.8.11, simple-1.3/3.8.12,
  simple-1.3/3.8.13]
