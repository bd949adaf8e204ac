/* Work on all cores. Reading files is most of the time that a short command takes. */
#pragma once

#include "runner/base/arena.h"

/* The cores that this process may use, which under taskset or in a container are not all that there are. */
unsigned parallel_cores(void);

struct parallel_work {
    /* For each item, on any thread. `arena` is that thread's own, and lasts as long as the caller's. */
    void (*prepare)(struct arena *arena, void *item, const void *context);
    /* If set, for each item once it is prepared: in their order, and on the caller's thread. */
    void (*take)(void *item, void *context);
    void *context;
};

/* No thread is left when it returns, so the caller may fork. */
void parallel_each(struct arena *arena, const GPtrArray *items, struct parallel_work work);
