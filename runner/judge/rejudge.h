/* Judges stored reports again, from their observations alone. No stored verdict or status is read. */
#pragma once

#include "runner/judge/judge.h"

/* What the stored reports hold for a case of the catalogue. Only a current case counts as selected. */
enum standing {
    STANDING_ABSENT,
    STANDING_CHANGED, /* its id, but with another digest */
    STANDING_CURRENT,
};

struct rejudge {
    struct catalogue *catalogue;
    enum standing *standings;          /* by case index */
    GPtrArray *unknown;                /* of struct case_result: stored cases whose id the catalogue lacks */
    struct observation **observations; /* by submission index */
    struct report first;               /* the first report that was added */
    bool complete;                     /* every report that was added says so */
};

/* Everything lives in `arena`, and borrows from the catalogue and the reports, which it leaves as they are. */
struct rejudge *rejudge_new(struct arena *arena, struct catalogue *catalogue);

/* Adds a report's observations. Answers to one submission that differ become repeats. The caller sees to it that the
 * reports are of one processor. */
void rejudge_add(struct arena *arena, struct rejudge *rejudge, const struct report *stored);

/* The report that the observations give, with its digests; at least one report must have been added. Its processor,
 * runner version and `run` are the first's. It has the clauses of `specs`, or with NULL all. A case whose control is
 * not current is inconclusive. */
struct report *rejudge_report(struct arena *arena, const struct rejudge *rejudge, const char *const *specs);
