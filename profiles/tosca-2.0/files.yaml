id: tosca-2.0/files
title: TOSCA 2.0 file structure
description: >-
  The version line, the sections of a file, DSL definitions, descriptions and metadata.
clauses: [tosca-2.0/5.3, tosca-2.0/6.1, tosca-2.0/6.2, tosca-2.0/6.3]
targets: [processor]
