id: tosca-2.0/interfaces
title: TOSCA 2.0 interfaces
description: >-
  Defining, refining and assigning interfaces, operations and notifications. Nothing is executed.
clauses: [tosca-2.0/11]
