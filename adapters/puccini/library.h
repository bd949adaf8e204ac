/* Calls Go Puccini's shared library. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

/* Compiles `file` with the library at `path`, and with `evaluate` also resolves and coerces it. `inputs` is YAML.
 * Returns a new reference to Puccini's answer, which has "clout", "problems" or "error"; NULL if it died or was not
 * loaded. */
json_t *library_compile(const char *path, const char *file, const char *inputs, bool evaluate, GError **err);
