id: simple-1.3/templates
title: Simple Profile 1.3 templates
description: >-
  The grammar of service, topology, node and relationship templates.
clauses: [simple-1.3/3.8.1, simple-1.3/3.8.2, simple-1.3/3.8.3, simple-1.3/3.8.4, simple-1.3/3.9, simple-1.3/3.10]
targets: [processor]
