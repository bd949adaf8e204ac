/* Tells what the processor changed from what the catalogue changed. */
#pragma once

#include "runner/model/changes.h"

struct mark compare_mark(const struct case_result *test);

/* `marks` maps ids to struct mark, and the report has its digests. A marked case that the report lacks is gone, unless
 * it is a key of `existing`, which may be NULL. Sets `known` and `regressed` on the report's cases: the failures that
 * are excused, and the cases that fail the run. */
struct changes *compare_with_marks(struct arena *arena, GHashTable *marks, GHashTable *existing, bool strict,
                                   struct report *report);

/* A regression fails a run; with `strict`, so does any other change. */
bool compare_fails(const struct changes *changes, bool strict);
