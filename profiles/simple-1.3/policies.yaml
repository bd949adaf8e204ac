id: simple-1.3/policies
title: Simple Profile 1.3 groups and policies
description: >-
  Validating groups, policies and triggers, and their types. No policy is enforced.
clauses: [simple-1.3/3.6.21, simple-1.3/3.6.22, simple-1.3/3.7.11, simple-1.3/3.7.12, simple-1.3/3.8.5,
  simple-1.3/3.8.6]
