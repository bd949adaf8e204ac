/* Substitution mappings (chapter 15). */
#ifndef REFERENCE_SUBSTITUTION_H
#define REFERENCE_SUBSTITUTION_H

#include "base/run.h"

/* Checks the `substitution_mappings` of run->service->body, if any, once the graph is complete. */
void substitution_check(struct run *run);

#endif
