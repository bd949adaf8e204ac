id: simple-1.3/imports
title: Simple Profile 1.3 imports
description: >-
  Imports, repositories and namespaces.
clauses: [simple-1.3/3.1, simple-1.3/3.2, simple-1.3/3.6.6, simple-1.3/3.6.8]
targets: [processor]
