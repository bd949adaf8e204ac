/* The {name} placeholders of a manifest. */
#pragma once

#include "runner/base/arena.h"

/* The text for a name, or NULL to leave the braces as they are. */
typedef const char *placeholder_lookup(struct arena *arena, const char *name, const void *context);

/* What is filled in is not scanned again. */
const char *placeholder_fill(struct arena *arena, const char *text, placeholder_lookup *lookup, const void *context);
/* Fills each string in a copy, which is a new reference. If `inputs` is given, it replaces the string "{inputs}". */
json_t *placeholder_fill_json(struct arena *arena, json_t *template, json_t *inputs, placeholder_lookup *lookup,
                              const void *context);
