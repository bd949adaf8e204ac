id: tosca-2.0/literals
title: TOSCA 2.0 literals
description: >-
  Which literals belong to each built-in type, and how scalar types are defined. Needs no evaluation.
clauses: [tosca-2.0/9.1]
targets: [processor]
