id: cloudify-dsl/orchestrator
title: Cloudify DSL Orchestrator
description: >-
  A processor that also takes inputs, evaluates functions and plans a deployment. No case deploys anything, so what
  only a manager shows is untestable.
clauses: [cloudify-dsl]
targets: [processor, orchestrator]
