/* The types whose values are written as strings: bytes (9.1.1.5), timestamp (9.1.2.1) and version (9.1.2.3).
 * Each reader takes a known string. At a fault it reports it, and gives an unknown value. */
#ifndef REFERENCE_SPECIAL_H
#define REFERENCE_SPECIAL_H

#include "values/value.h"

struct version {
    uint64_t numbers[3];   /* major, minor, fix */
    const char *qualifier; /* or NULL */
    uint64_t build;
};

/* The result's text is Base64 without line breaks. */
const struct value *bytes_read(struct run *run, const struct value *string);
size_t bytes_length(const struct value *bytes);
const struct value *timestamp_read(struct run *run, const struct value *string);
const struct value *version_read(struct run *run, const struct value *string);

/* A copy of a string, for a reader to give another kind. */
struct value *special_from(struct run *run, const struct value *string, enum kind kind);

#endif
