id: tosca-2.0/functions
title: TOSCA 2.0 built-in functions
description: >-
  The syntax of a call, every built-in function, and TOSCA paths.
clauses: [tosca-2.0/10.1, tosca-2.0/10.2, tosca-2.0/10.3]
