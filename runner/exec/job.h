/* One lane of a run: it stages a submission, asks the processor, and reports what happened. */
#pragma once

#include "adapters/transport.h"
#include "runner/exec/stage.h"

struct job_options {
    const struct manifest *manifest;
    double timeout;
    bool isolated;
    bool want_clauses;
    struct staging staging;
    const char *proxy; /* or NULL */
    bool stalled;      /* see transport_setup */
};

/* `late` amends an observation that was already delivered. */
typedef void job_sink(void *context, size_t slot, const struct observation *observation, bool late);

/* A fresh, private directory: under TMPDIR if that is a plain path, otherwise on tmpfs if there is one. */
char *job_make_scratch(struct arena *arena, GError **err);

/* The job owns the `scratch` directory: closing removes it, and so does a failure to open. */
struct job *job_open(struct arena *arena, const struct job_options *options, const char *scratch, job_sink *sink,
                     void *context, GError **err);
/* What the manifest declares, over what the processor says. */
bool job_describe(struct job *job, struct processor *processor, GError **err);
/* `offered` has the bits of enum want that the processor can answer. */
bool job_ask(struct job *job, size_t slot, const struct submission *submission, unsigned offered, GError **err);
void job_close(struct job *job);
