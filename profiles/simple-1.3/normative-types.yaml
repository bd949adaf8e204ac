id: simple-1.3/normative-types
title: Simple Profile 1.3 normative types
description: >-
  The types that every file may use without an import.
clauses: [simple-1.3/5, simple-1.3/8]
