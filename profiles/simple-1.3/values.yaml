id: simple-1.3/values
title: Simple Profile 1.3 values
description: >-
  The built-in types, scalar units and constraints.
clauses: [simple-1.3/3.3, simple-1.3/3.6.3]
