#include "graph/graph.h"

enum { DEEPEST = 8 };

static struct task *top(const struct task_stack *stack) {
    return stack->tasks.items[stack->tasks.count - 1];
}

/* A task is its own piece of work, whatever needs it. */
static void work_on_top(struct run *run, struct task_stack *stack) {
    struct task *task = top(stack);
    struct arena *arena = run->arena;
    const struct via *via = run->via;
    bool trial = run->trial;
    size_t faults = run->faults;
    run->arena = run->lasting;
    run->via = NULL;
    run->trial = false;
    stack->depth++;
    task->work(run, task);
    stack->depth--;
    run->arena = arena;
    run->via = via;
    run->trial = trial;
    /* Its faults are not those of the work that waits for it. */
    if (stack->depth > 0 || trial)
        run->faults = faults;
    if (!run->blocked) {
        task->state = TASK_DONE;
        stack->tasks.count--;
    }
}

bool task_await(struct run *run, struct task *task) {
    struct task_stack *stack = &run->graph->stack;
    if (task->state != TASK_PENDING || run->blocked || !run_spend(run, 1, NULL))
        return task->state == TASK_DONE;
    size_t below = stack->tasks.count;
    bool stays_in_hand = below > 0 && stack->depth < DEEPEST && !top(stack)->is_value;
    task->state = TASK_STARTED;
    list_add(run->lasting, &stack->tasks, task);
    if (stack->depth < DEEPEST)
        work_on_top(run, stack);
    while (stack->tasks.count > below && !run->stopped &&
           (stack->depth == 0 || (stays_in_hand && top(stack)->is_value))) {
        run->blocked = false;
        work_on_top(run, stack);
    }
    run->blocked = stack->tasks.count > below;
    return task->state == TASK_DONE;
}
