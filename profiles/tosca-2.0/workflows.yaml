id: tosca-2.0/workflows
title: TOSCA 2.0 workflows
description: >-
  Validating imperative workflows, their steps and their activities. Nothing is executed.
clauses: [tosca-2.0/6.9.6, tosca-2.0/13]
