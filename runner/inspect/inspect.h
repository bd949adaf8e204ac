/* Asks a processor with the `clauses` feature about a user's own files, where they lie. */
#pragma once

#include "reports/diagnostics.h"
#include "runner/exec/job.h"

struct inspector {
    struct arena *arena;
    struct job_options job;
    json_t *inputs; /* or NULL */
    bool offline;
    struct processor processor;  /* as it described itself, once it has been asked */
    struct catalogue *catalogue; /* see inspect_clauses() */
};

/* A struct inspection for each path, which holds whatever is wrong with the file or went wrong over it. NULL is a fault
 * of the set-up. */
GPtrArray *inspect_files(struct inspector *inspector, const char *const *paths, GError **err);

/* The built-in clauses, without their cases. They are loaded on first use: a file that conforms needs none. */
const struct catalogue *inspect_clauses(struct inspector *inspector, GError **err);
