/* Reads the answer of a command or of a mapped REST API, by the manifest's rules. */
#pragma once

#include "adapters/answer.h"
#include "runner/base/yaml.h"

struct matcher_keys {
    const struct ynode *accepted, *rejected, *crashed, *message, *outputs, *graph, *format;
};

struct matcher {
    GArray *rules;                         /* in the order in which they are tried */
    const char *message, *outputs, *graph; /* JSON pointers, or NULL */
    const struct format *format;           /* or NULL */
    bool http;
};

struct raw_answer {
    int code;                 /* the exit code or HTTP status */
    const GString *out, *err; /* stdout or the body; stderr or NULL */
};

bool matcher_read(struct arena *arena, const struct matcher_keys *keys, bool http, struct matcher *matcher,
                  GError **err);
/* `wanted` says whether a case looks at values. */
void matcher_apply(const struct matcher *matcher, const struct raw_answer *raw, bool wanted, struct answer *answer);
/* Whether some rule lists this code. */
bool matcher_names_code(const struct matcher *matcher, int code);
