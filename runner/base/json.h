/* Jansson, with the flags that keep every value whole. */
#pragma once

#include "runner/base/arena.h"

#include <stdbool.h>

/* Refuses duplicate keys, allows NUL in strings, and reads an integer beyond 64 bits as a float. */
json_t *json_parse(const char *text, size_t length, json_error_t *problem);
/* Appends compact JSON, or for NULL nothing; `flags` adds to Jansson's. */
void json_append(GString *out, const json_t *value, size_t flags);
void json_append_text(GString *out, const char *text);
/* Compact JSON as clean text of at most about `limit` bytes, for a message. */
char *json_describe(const json_t *value, size_t limit);

/* A string that is never lost: invalid UTF-8 is repaired. NULL gives NULL. */
json_t *json_text(const char *text);
/* The string under a key, or NULL. */
const char *json_get_text(const json_t *object, const char *key);
/* Sets a key unless `text` is NULL. */
void json_set_text(json_t *object, const char *key, const char *text);

/* Between a NULL-terminated list, in which NULL is empty, and an array. Anything but an array of strings gives NULL. */
json_t *json_from_names(const char *const *names);
const char **json_to_names(struct arena *arena, const json_t *array);

/* The value at an RFC 6901 pointer, borrowed; NULL if there is none. */
json_t *json_at_pointer(json_t *root, const char *pointer);

/* How many arrays and objects are nested in it at most; 0 for a scalar or NULL. */
unsigned json_depth(json_t *value);

/* Writes the user's home directory as ~ in every string of an array or object. */
void json_hide_home(json_t *value);
