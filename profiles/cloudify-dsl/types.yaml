id: cloudify-dsl/types
title: Cloudify DSL types and templates
description: >-
  Data, node and relationship types, and the templates that use them.
clauses: [cloudify-dsl/built-in-types, cloudify-dsl/data-types, cloudify-dsl/node-types, cloudify-dsl/node-templates,
  cloudify-dsl/relationships]
