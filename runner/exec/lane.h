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

/* What a lane writes to the runner. `text_size` bytes of text follow it, and then `json_size` bytes of JSON. */
struct frame {
    enum {
        FRAME_PROCESSOR, /* first, from one lane: the JSON describes the processor */
        FRAME_ANSWER,    /* the text is the message; the JSON, if any, is the whole observation */
        FRAME_AMENDMENT, /* the same, for a slot that has been answered */
        FRAME_FAULT,     /* last: the text is a fault of the set-up */
    } kind;
    enum outcome result;
    size_t slot, text_size, json_size;
    gint64 started, duration;
};

/* The runner writes a byte to the socket when there is work, and shuts it down when there is no more. Exits the
 * process. */
G_NORETURN void lane_main(const struct job_options *options, const char *scratch, struct queue *queue, int socket,
                          bool describes, pid_t runner);
