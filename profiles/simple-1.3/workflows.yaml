id: simple-1.3/workflows
title: Simple Profile 1.3 workflows
description: >-
  Validating imperative workflows, their steps, conditions and activities. Nothing is executed.
clauses: [simple-1.3/3.6.23, simple-1.3/3.6.24, simple-1.3/3.6.25, simple-1.3/3.6.26, simple-1.3/3.6.27,
  simple-1.3/3.8.7]
