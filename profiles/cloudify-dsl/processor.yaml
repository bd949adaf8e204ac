id: cloudify-dsl/processor
title: Cloudify DSL Processor
description: >-
  The grammar and the meaning of every definition in a blueprint, with imports.
clauses: [cloudify-dsl]
targets: [processor]
