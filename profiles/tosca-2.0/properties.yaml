id: tosca-2.0/properties
title: TOSCA 2.0 properties and parameters
description: >-
  Data types, schemas, properties, attributes, parameters and validation clauses, with a template's inputs and
  outputs.
clauses: [tosca-2.0/6.9.2, tosca-2.0/6.9.5, tosca-2.0/9.2, tosca-2.0/9.3, tosca-2.0/9.4, tosca-2.0/9.5,
  tosca-2.0/9.6, tosca-2.0/9.7, tosca-2.0/9.8, tosca-2.0/9.9, tosca-2.0/9.10, tosca-2.0/9.11]
