/* Loading a catalogue. */
#pragma once

#include "runner/model/catalogue.h"

#define CATALOGUE_BUILTIN "builtin"

/* Loads the directories, in which "builtin" names ours; none means that one. The error lists the faults, one a line. */
struct catalogue *catalogue_load(struct arena *arena, const char *const *dirs, GError **err);

/* The built-in clauses alone, with no case and no profile. */
struct catalogue *catalogue_load_clauses(struct arena *arena, GError **err);

/* A checkout of the OASIS community suite, as cases of no clause. Without `allow_network`, those that import from a URL
 * are unsupported. */
struct catalogue *catalogue_load_oasis(struct arena *arena, const char *dir, bool allow_network, GError **err);

/* The profile with that id, or in that file. */
const struct profile *catalogue_profile(struct catalogue *catalogue, const char *name, GError **err);
