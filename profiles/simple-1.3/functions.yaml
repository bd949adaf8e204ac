id: simple-1.3/functions
title: Simple Profile 1.3 functions
description: >-
  The intrinsic, property, attribute and navigation functions.
clauses: [simple-1.3/4]
