id: tosca-2.0/values
title: TOSCA 2.0 values
description: >-
  The built-in types and what their values mean: primitives, timestamps, scalars, versions, lists and maps.
clauses: [tosca-2.0/9.1]
