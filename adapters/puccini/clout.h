/* Clout, the graph that Go Puccini compiles a template to. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* Reads what Puccini writes, as JSON or as strict YAML. Only the YAML can hold an infinite float. Returns a new
 * reference, in which numbers that JSON cannot hold have the protocol's tagged forms. */
json_t *clout_read(const char *text, size_t length, GError **err);

/* Sets "outputs" and "graph" of `reply`, in the protocol's form, from a Clout whose values have been coerced. */
void clout_translate(const json_t *clout, json_t *reply);
