/* Turns a submission into the files that a processor gets. */
#pragma once

#include "adapters/answer.h"

struct staging {
    const char *server;         /* the loopback server's URL, or NULL */
    GHashTable *tosca_profiles; /* those that the user supplies, name to absolute path; or NULL */
};

/* Sets the call's entry, files and profiles from its submission, in its arena. */
bool stage_prepare(struct call *call, const struct staging *staging, GError **err);
/* A file with the server's URL in place of its placeholder. */
struct blob stage_fill(struct arena *arena, struct blob file, const struct submission *submission, const char *server);

/* Writes the files into the existing directory `root`, over none that is there. */
bool stage_write(const char *root, struct blob_set files, GError **err);
/* Removes the directory, with whatever the processor has made of it. */
void stage_remove(const char *root, struct blob_set files);

/* Finds the TOSCA profiles under a directory, by the names that they declare. The table is in the arena. */
GHashTable *stage_find_profiles(struct arena *arena, const char *dir, GError **err);
