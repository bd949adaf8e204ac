/* A report's failures, grouped by their likely root cause. */
#pragma once

#include "runner/model/report.h"

struct cause {
    GPtrArray *failures; /* of struct case_result, sorted by id; never empty */
    unsigned blocked;    /* cases that are inconclusive because of them */
    unsigned clauses;    /* scored clauses that they and those cases keep from being supported */
};

/* Those that block the most clauses come first. Failures that a baseline knows are left out unless `with_known`. */
GPtrArray *causes_find(struct arena *arena, const struct report *report, bool with_known);

/* Everything about one failed case, as "label: text" lines that start with `indent`. The text is clean. */
char *causes_explain(const struct report *report, const struct case_result *test, const char *indent);
