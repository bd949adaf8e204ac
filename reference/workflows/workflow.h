/* Imperative workflows (chapter 13). */
#ifndef REFERENCE_WORKFLOW_H
#define REFERENCE_WORKFLOW_H

#include "functions/evaluate.h"

struct workflow {
    const struct value *body; /* as grammar_read() gives it */
    struct table inputs;      /* of struct definition */
};

/* Checks the `workflows` of run->service and fills its table of them, once the graph is complete and groups_check()
 * has run. */
void workflows_check(struct run *run);

/* workflows/activity.c */

/* Where activities stand: in a step, or in a trigger. */
struct performer {
    struct scope scope;
    struct list targets; /* of struct assignments: what operations are called on. Empty if the text does not say. */
};

/* Checks a list of activities (13.2.3), which may be NULL or unknown. */
void activities_check(const struct performer *performer, const struct value *activities);

#endif
