/* A processor's process and its pipes. The caller is a subreaper that runs one such process at a time, so every other
 * child it has is one that the processor left behind. */
#pragma once

#include "adapters/answer.h"

#include <sys/types.h>

struct stream {
    int fd; /* -1 once closed */
    GString *text;
};

struct process {
    pid_t pid; /* 0 if none is running */
    int pidfd, in;
    struct stream out, err;
    size_t scanned; /* so much of out.text holds no newline */
    int status;     /* from waitpid(), once it has ended */
};

enum process_event {
    PROCESS_LINE,   /* out.text holds a newline, at `scanned` */
    PROCESS_CLOSED, /* it closed stdout, and runs on */
    PROCESS_ENDED,  /* it has been reaped, and what it wrote has been read */
    PROCESS_TIMEOUT,
    PROCESS_FLOOD,
    PROCESS_STOPPED, /* the run was asked to stop */
};

/* Its buffers live in the arena. */
void process_init(struct process *process, struct arena *arena);
/* Starts the program at the absolute path argv[0], in a group of its own and with empty buffers. Without `talk`, its
 * stdin is empty. */
bool process_start(struct process *process, const char *const *argv, char **environment, const char *dir, bool talk,
                   GError **err);
/* Reads until something happens, while writing `input`, which may be NULL and is consumed. A process with an open stdin
 * also gives the first two events. */
enum process_event process_wait(struct process *process, GString *input, double seconds);
/* Reads what is in its pipes now. */
void process_drain(struct process *process);
/* How many bytes of its stdin it has not read. */
size_t process_unread(const struct process *process);
void process_close_input(struct process *process);
/* Kills it and all that it started. */
void process_stop(struct process *process);

/* Sets the answer for an event that is a fault, with what the process wrote to stderr. */
void process_explain(const struct process *process, enum process_event event, double timeout, struct answer *answer);

/* The ids of this process's children, as pid_t. */
GArray *process_children(void);
/* Whether a child that is not in `known`, which may be NULL, is still running after a short grace. */
bool process_has_strays(const GArray *known);
/* Kills and reaps every child that is not in `known`, and all that they started. */
void process_sweep(const GArray *known);
