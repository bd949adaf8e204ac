/* The baseline file: a line for each case, with its id, verdict and the start of its digest, sorted by id. */
#pragma once

#include "runner/model/changes.h"

#include <stdio.h>

struct baseline {
    struct arena *arena;
    GHashTable *marks;   /* id to struct mark */
    GHashTable *above;   /* id to the comment lines before its line */
    GHashTable *beside;  /* id to the comment at the end of its line */
    const char *closing; /* the comment lines after the last case */
};

struct baseline *baseline_new(struct arena *arena);
struct baseline *baseline_read(struct arena *arena, const char *path, GError **err);
struct baseline *baseline_parse(struct arena *arena, const char *path, const char *text, size_t length, GError **err);

void baseline_set(struct baseline *baseline, struct mark mark);
/* For file_replace(). Comments stay with their cases. */
void baseline_write(FILE *out, const void *baseline);
