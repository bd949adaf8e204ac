id: cloudify-dsl/policies
title: Cloudify DSL groups and policies
description: >-
  Groups, policies, their types and triggers, and scaling.
clauses: [cloudify-dsl/groups, cloudify-dsl/policies, cloudify-dsl/policy-types, cloudify-dsl/policy-triggers,
  cloudify-dsl/scaling]
