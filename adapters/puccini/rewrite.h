/* The walk that the translators of processors' answers share. */
#pragma once

#include <jansson.h>

/* A new reference to what takes the place of `object`, or NULL if it is an ordinary map. */
typedef json_t *object_rewriter(const json_t *object);

/* A copy of the named values in the object `values`, in which each object at any depth is offered to `rewriter`.
 * Anything but an object, and NULL, give an empty object. */
json_t *rewrite_values(json_t *values, object_rewriter *rewriter);
