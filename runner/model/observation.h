/* What a processor is, and what it did with one submission. Nothing here knows what was expected. */
#pragma once

#include "runner/base/arena.h"
#include "runner/base/error.h"

struct processor {
    const char *name, *version;
    const char **specs, **features;
};

/* Features that the runner declares for what a manifest cannot carry: several files, bytes that are not text, inputs.
 */
#define FEATURE_SINGLE_FILE "single-file"
#define FEATURE_TEXT_ONLY "text-only"
#define FEATURE_NO_INPUTS "no-inputs"

/* The first four are a reply's `result`; the rest are seen by the runner. */
enum outcome {
    OUTCOME_ACCEPTED,
    OUTCOME_REJECTED,
    OUTCOME_UNSUPPORTED,
    OUTCOME_CRASHED,
    OUTCOME_TIMEOUT,
    OUTCOME_FLOOD,
    OUTCOME_NONSENSE,
    OUTCOME_DAEMON,
};
extern const char *const outcome_names[];

static inline bool outcome_is_fault(enum outcome outcome) {
    return outcome >= OUTCOME_CRASHED;
}

struct observation {
    enum outcome result;
    const char *message;             /* the processor's words, as clean text; or NULL */
    json_t *outputs, *graph;         /* where a case looks at them; or NULL */
    json_t *diagnostics, *exercised; /* where clauses were asked for; or NULL */
    gint64 started, duration;        /* in microseconds; `started` from 1970 */
    struct observation *repeat;      /* the next answer to the same submission that differed; or NULL */
};

/* Its name and version, as one clean line for g_free(). */
char *processor_label(const struct processor *processor);

/* Each returns a new reference. */
json_t *processor_to_json(const struct processor *processor);
json_t *observation_to_json(const struct observation *observation);

/* `specs` stays NULL if the JSON has none. */
bool processor_from_json(struct arena *arena, const json_t *json, struct processor *processor, GError **err);
struct observation *observation_from_json(struct arena *arena, const json_t *json, GError **err);

/* Keeps `again`, and the repeats after it, on `first` as far as they differ from the answers there. */
void observation_add_repeat(struct observation *first, struct observation *again);
