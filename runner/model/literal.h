/* The meaning of the TOSCA strings that an expectation compares by type. Each parser is false for text of another form.
 */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

struct instant {
    gint64 seconds; /* from 1970, in UTC */
    gint64 nanoseconds;
    bool zoned; /* without a zone the time is taken as UTC */
};

/* RFC 3339, and the wider YAML 1.1 timestamps that TOSCA 1.x uses. */
bool literal_timestamp(const char *text, struct instant *instant);

/* The version with every field written out and no leading zeros, or NULL. */
char *literal_version(const char *text);

/* The decoded Base64, in which white space is ignored, or NULL. */
GBytes *literal_bytes(const char *text);

/* The number times its unit's multiplier in the object `units`. An exact unit is preferred to a `caseless` one. */
bool literal_scalar(const char *text, json_t *units, bool caseless, double *magnitude);
