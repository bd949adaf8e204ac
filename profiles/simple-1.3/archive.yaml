id: simple-1.3/archive
title: Simple Profile 1.3 Archive
description: >-
  Conformance clause 14.6, as a processor shows it: it reads the CSARs that conform, and refuses those that do not.
clauses: [simple-1.3]
targets: [archive]
