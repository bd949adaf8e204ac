id: cloudify-dsl/imports
title: Cloudify DSL imports
description: >-
  Imports and their namespaces.
clauses: [cloudify-dsl/imports]
