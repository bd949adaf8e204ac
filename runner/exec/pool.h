/* Spreads submissions over parallel jobs. */
#pragma once

#include "runner/exec/job.h"

/* Called as answers arrive, with how many of the current batch are in. */
typedef void pool_progress(void *context, size_t done, size_t total);

/* `capacity` is the most that will be asked in all. Every submission to be asked must exist already. */
struct pool *pool_start(struct arena *arena, const struct job_options *options, unsigned jobs, size_t capacity,
                        GError **err);
/* Call it once, before asking. */
bool pool_describe(struct pool *pool, struct processor *processor, GError **err);

/* Until this is called, a service is asked by the first job alone: it may take only one connection at a time. */
void pool_spread(struct pool *pool);

/* Asks each submission. Sets *answers to an array of the same length, in the arena, with NULL where there is no answer
 * because the pool failed. A fault that shows late may amend an answer until the pool is finished. */
bool pool_ask(struct pool *pool, const GPtrArray *submissions, struct observation ***answers, pool_progress *progress,
              void *context, GError **err);

/* Ends the jobs, and leaves no process or scratch file. Takes NULL. */
void pool_finish(struct pool *pool);
