id: tosca-2.0/orchestrator
title: TOSCA 2.0 Orchestrator
description: >-
  Conformance clause 18.4: a processor that also reads CSARs, evaluates functions and fulfils requirements. No case
  deploys anything, so what only a deployment shows is untestable.
clauses: [tosca-2.0]
targets: [processor, orchestrator, archive]
