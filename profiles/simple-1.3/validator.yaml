id: simple-1.3/validator
title: Simple Profile 1.3 validation
description: >-
  The part of conformance clause 14.3 that a processor can show by accepting or refusing files, and nothing else.
clauses: [simple-1.3]
targets: [processor]
features: []
