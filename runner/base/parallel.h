/* Work on all cores. Reading files is most of the time that a short command takes. */
#pragma once

#include "runner/base/arena.h"

/* The cores that this process may use, which under taskset or in a container are not all that there are. */
unsigned parallel_cores(void);

/* `arena` is the thread's own, and lasts as long as the caller's. */
typedef void parallel_task(struct arena *arena, void *item, const void *context);
/* Does the task for each item, in any order. No thread is left when it returns, so the caller may fork. */
void parallel_each(struct arena *arena, const GPtrArray *items, parallel_task *task, const void *context);
