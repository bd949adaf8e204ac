/* Reads YAML 1.2 under the core schema into values. */
#ifndef REFERENCE_YAML_H
#define REFERENCE_YAML_H

#include "values/value.h"

struct yaml_error {
    struct position at;
    const char *message;
};

/* The first document of `text`; null for an empty stream. Returns NULL and sets *error if it is not YAML, and also,
 * having refused the run, past a limit. A repeated key is dropped and noted, for the two functions below to report. */
const struct value *yaml_read(struct run *run, const struct file *file, const char *text, size_t length,
                              struct yaml_error *error);

/* Reports the repeated keys of `map` (which may be NULL) as faults of `clause`. */
void yaml_check_unique(struct run *run, const char *clause, const struct value *map);
/* Reports the repeated keys that no more specific rule has claimed. */
void yaml_check_all_unique(struct run *run, const char *clause);

/* What the core schema makes of a plain scalar. */
struct value *yaml_plain_scalar(struct run *run, const char *text, size_t length, const struct value *at);

#endif
