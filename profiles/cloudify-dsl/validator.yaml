id: cloudify-dsl/validator
title: Cloudify DSL validation
description: >-
  What a processor can show by accepting or refusing blueprints, and nothing else.
clauses: [cloudify-dsl]
targets: [processor]
features: []
