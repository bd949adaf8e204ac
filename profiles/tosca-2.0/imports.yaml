id: tosca-2.0/imports
title: TOSCA 2.0 imports
description: >-
  Imports by path, URL and profile name, repositories and namespaces.
clauses: [tosca-2.0/6.5, tosca-2.0/6.7, tosca-2.0/6.8]
targets: [processor]
