id: tosca-2.0/artifacts
title: TOSCA 2.0 artifacts
description: >-
  Artifact types and artifact definitions. Nothing is executed.
clauses: [tosca-2.0/12]
