/* Compares what a processor gave with an expectation, by meaning. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

struct comparison {
    bool typed_numbers;
    gint64 started, finished; /* the call, in microseconds from 1970 */
};

/* A NULL `actual` matches nothing. */
bool value_matches(json_t *expected, json_t *actual, const struct comparison *comparison);

typedef bool value_matcher(json_t *expected, json_t *actual, const struct comparison *comparison);
/* Whether the entries of two arrays can be paired off. */
bool value_match_unordered(json_t *expected, json_t *actual, value_matcher *matches,
                           const struct comparison *comparison);

/* Compares each value that `expected` names. NULL if all match; otherwise words such as `output "x" is 1, not 2`. */
char *value_compare_named(const char *what, json_t *expected, json_t *actual, const struct comparison *comparison);

/* NULL if the graph is as expected; otherwise the first difference in words. */
char *graph_compare(json_t *expected, json_t *actual, const struct comparison *comparison);
