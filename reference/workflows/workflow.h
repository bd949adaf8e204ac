/* Imperative workflows (chapter 13). */
#ifndef REFERENCE_WORKFLOW_H
#define REFERENCE_WORKFLOW_H

#include "base/run.h"

/* Checks the `workflows` of run->service->body, once the graph is complete and groups_check() has run. */
void workflows_check(struct run *run);

#endif
