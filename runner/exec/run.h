/* A run from start to report: greet the processor, probe the set-up, ask, and judge. */
#pragma once

#include "runner/catalogue/selection.h"
#include "runner/exec/pool.h"
#include "runner/model/report.h"

struct run_options {
    const struct manifest *manifest;
    struct selection selection;
    unsigned jobs, repeat;
    double timeout;
    bool isolated, want_clauses;
    GHashTable *tosca_profiles; /* see stage_find_profiles(); or NULL */
    pool_progress *progress;    /* or NULL */
    void *context;
};

/* Fills the zeroed report, in the catalogue's arena. If the run fails or is stopped once cases are being asked, the
 * report still holds what is known, marked incomplete; if it fails earlier, its `cases` stay NULL. */
bool run_catalogue(struct catalogue *catalogue, const struct run_options *options, struct report *report, GError **err);

/* Asks about one or more submissions, with no probe and no judgement. The answers are in their order. */
struct observation **run_bare(struct arena *arena, const struct job_options *options, const GPtrArray *submissions,
                              struct processor *processor, GError **err);
