id: cloudify-dsl/functions
title: Cloudify DSL functions
description: >-
  The intrinsic functions, as far as they can be evaluated without a manager.
clauses: [cloudify-dsl/functions]
