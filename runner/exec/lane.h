/* A job in a process of its own. As a subreaper it knows exactly which processes are its processor's, and if the runner
 * is killed it outlives it long enough to clear up. */
#pragma once

#include "runner/exec/job.h"

#include <stdatomic.h>

/* In memory that the runner and all lanes share. A slot is taken once, by whichever lane is free. */
struct queue {
    atomic_size_t next, end;
    atomic_uint offered;
    const struct submission *slots[]; /* made before the fork, so the same in every lane */
};

/* The runner writes a byte to the socket when there is work, and shuts it down when there is no more. The lane writes a
 * line of JSON for each of these:
 *   {"processor": ...}                 first, if `describes`
 *   {"slot": N, "late": B, ...}        an observation
 *   {"fault": "..."}                   last, for a fault of the set-up
 * Exits the process. */
G_NORETURN void lane_main(const struct job_options *options, const char *scratch, struct queue *queue, int socket,
                          bool describes, pid_t runner);
