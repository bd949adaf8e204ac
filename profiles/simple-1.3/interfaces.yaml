id: simple-1.3/interfaces
title: Simple Profile 1.3 interfaces and artifacts
description: >-
  Interfaces, operations, notifications and artifacts. Nothing is executed.
clauses: [simple-1.3/3.6.7, simple-1.3/3.6.15, simple-1.3/3.6.16, simple-1.3/3.6.17, simple-1.3/3.6.18,
  simple-1.3/3.6.19, simple-1.3/3.6.20, simple-1.3/3.7.4, simple-1.3/3.7.5]
