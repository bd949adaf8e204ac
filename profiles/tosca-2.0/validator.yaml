id: tosca-2.0/validator
title: TOSCA 2.0 validation
description: >-
  The part of conformance clause 18.3 that a processor can show by accepting or refusing files, and nothing else.
clauses: [tosca-2.0]
targets: [processor]
features: []
