id: tosca-2.0/types
title: TOSCA 2.0 types
description: >-
  Every kind of type, with derivation and the refinement of capabilities and requirements.
clauses: [tosca-2.0/5.1, tosca-2.0/6.4, tosca-2.0/7.1, tosca-2.0/7.3, tosca-2.0/8.1, tosca-2.0/8.2, tosca-2.0/8.4,
  tosca-2.0/9.2, tosca-2.0/11.1, tosca-2.0/12.1, tosca-2.0/16.1, tosca-2.0/16.3]
targets: [processor]
