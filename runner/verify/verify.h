/* Whether a stored report says what its own observations and the catalogue give. */
#pragma once

#include "runner/judge/rejudge.h"

struct verification {
    GPtrArray *differences;  /* of sentences, which hold the report's text as it is; empty if it is consistent */
    unsigned reworded;       /* titles, rules and links that differ, on which no verdict rests */
    struct rejudge *rejudge; /* holds the report's observations */
    bool sharded;            /* the report is one share of a run */
};

/* Everything lives in the catalogue's arena. Fails only if the report's selection cannot be made again. */
bool verify_report(struct catalogue *catalogue, const struct report *stored, struct verification *verification,
                   GError **err);
