id: tosca-2.0/policies
title: TOSCA 2.0 groups and policies
description: >-
  Validating groups, policies and triggers, and their types. No policy is enforced.
clauses: [tosca-2.0/6.9.7, tosca-2.0/6.9.8, tosca-2.0/16]
