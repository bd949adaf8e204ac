/* Work that is done once, when it is first needed: a value, the nodes of a template, the relationships of a
 * requirement.
 *
 * Tasks need each other in chains as long as the template, so they cannot simply recurse. Past a small depth, a task
 * that is needed is put on a stack and the run is `blocked`: the tasks in hand return, keeping and reporting nothing,
 * and are run again once it is done. A task must therefore change nothing that lasts while run->blocked is set.
 *
 * A search for a target would start over with a new relationship, whose values are all still to do. So a task that is
 * no value stays in hand, and runs the values above it on the stack itself. */
#ifndef REFERENCE_TASK_H
#define REFERENCE_TASK_H

#include "base/run.h"

struct task {
    enum { TASK_PENDING, TASK_STARTED, TASK_DONE } state;
    bool is_value; /* it computes one value */
    void (*work)(struct run *run, struct task *task);
};

struct task_stack {
    struct list tasks;
    unsigned depth;
};

/* Does the task if it is not done yet, and says whether it is now. If not, either the run is blocked or has stopped, or
 * the task is under way, and so needs itself. */
bool task_await(struct run *run, struct task *task);

/* The struct that has `task` as its `member`. */
#define TASK_OWNER(task, type, member) ((type *)(void *)((char *)(task)-offsetof(type, member)))

#endif
