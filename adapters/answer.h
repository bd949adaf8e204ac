/* A question to a processor and its answer, as the transports see them. Neither holds an expectation. */
#pragma once

#include "runner/model/catalogue.h"
#include "runner/model/observation.h"

/* What a processor may write to one stream, or send as one reply, for one case. */
#define ANSWER_LIMIT ((size_t)32 << 20)

struct call {
    struct arena *arena; /* freed after the call */
    json_int_t id;
    const struct submission *submission;
    const char *entry;      /* the archive, for a packed submission */
    struct blob_set files;  /* as staged */
    const char *root;       /* where they are; NULL for a transport that sends them */
    json_t *tosca_profiles; /* or NULL */
    unsigned want;
};

struct answer {
    enum outcome result;
    GString *message; /* raw bytes; the caller makes and cleans it */
    json_t *reply;    /* owned; holds any outputs, graph, diagnostics and exercised. May be NULL */
};

/* Adds a line to the message, unless the text is blank. `length` may be -1. */
void answer_say(struct answer *answer, const char *text, gssize length);
/* Sets the result, and adds our own words to the message. */
void answer_set(struct answer *answer, enum outcome result, const char *format, ...) G_GNUC_PRINTF(3, 4);
void answer_set_timeout(struct answer *answer, double seconds);
void answer_set_flood(struct answer *answer);

/* Fills {file}, {inputs} and the other placeholders of a `struct call`. */
const char *call_look_up(struct arena *arena, const char *name, const void *call);
