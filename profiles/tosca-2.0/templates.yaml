id: tosca-2.0/templates
title: TOSCA 2.0 templates
description: >-
  The grammar of service, node and relationship templates, with their capability and requirement assignments.
clauses: [tosca-2.0/6.9, tosca-2.0/7.2, tosca-2.0/7.4, tosca-2.0/8.3, tosca-2.0/8.5]
targets: [processor]
