id: tosca-2.0/archive
title: TOSCA 2.0 Archive
description: >-
  Conformance clause 18.6, as a processor shows it: it reads the CSARs that conform, and refuses those that do not.
clauses: [tosca-2.0]
targets: [archive]
