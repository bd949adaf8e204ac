id: simple-1.3/orchestrator
title: Simple Profile 1.3 Orchestrator
description: >-
  Conformance clause 14.4: a processor that also reads CSARs, evaluates functions and fulfils requirements. No case
  deploys anything, so what only a deployment shows is untestable.
clauses: [simple-1.3]
targets: [processor, orchestrator, archive]
