id: simple-1.3/types
title: Simple Profile 1.3 types
description: >-
  Every kind of type, with its capability and requirement definitions.
clauses: [simple-1.3/3.7]
targets: [processor]
