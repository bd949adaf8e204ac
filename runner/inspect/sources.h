/* Finds the files that a processor's diagnostics name, on disk or in a CSAR, and reads each once. */
#pragma once

#include "reports/diagnostics.h"

struct sources;

/* For the file at `path`, which the processor was given in its own directory. */
struct sources *sources_new(struct arena *arena, const char *path);

/* Sets the diagnostic's file, member and source line from the processor's `name` for the file, which may be NULL. */
bool sources_locate(struct sources *sources, const char *name, struct diagnostic *diagnostic, GError **err);
