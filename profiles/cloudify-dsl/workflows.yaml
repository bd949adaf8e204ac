id: cloudify-dsl/workflows
title: Cloudify DSL interfaces and workflows
description: >-
  Interfaces, plugins and workflows. Nothing is executed.
clauses: [cloudify-dsl/interfaces, cloudify-dsl/plugins, cloudify-dsl/workflows]
