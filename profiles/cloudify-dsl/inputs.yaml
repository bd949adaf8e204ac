id: cloudify-dsl/inputs
title: Cloudify DSL inputs and outputs
description: >-
  Inputs with their types and constraints, outputs and capabilities.
clauses: [cloudify-dsl/inputs, cloudify-dsl/outputs, cloudify-dsl/capabilities]
