#include "runner/base/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>

enum { MOST_THREADS = 4, ITEMS_FOR_A_THREAD = 8 };

unsigned parallel_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (unsigned)CPU_COUNT(&cores) : g_get_num_processors();
}

struct share {
    struct arena *arena;
    const GPtrArray *items;
    parallel_task *task;
    const void *context;
    atomic_uint *next;
    pthread_t thread;
};

static void *work(void *context) {
    const struct share *share = context;
    for (guint i; (i = (*share->next)++) < share->items->len;)
        share->task(share->arena, share->items->pdata[i], share->context);
    return NULL;
}

/* Left to itself, Linux often queues a new thread behind its busy parent, for as long as the whole work takes. */
static bool start_elsewhere(struct share *share) {
    cpu_set_t others;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    int here = sched_getcpu();
    if (here >= 0 && sched_getaffinity(0, sizeof others, &others) == 0) {
        CPU_CLR((size_t)here, &others);
        pthread_attr_setaffinity_np(&attributes, sizeof others, &others);
    }
    bool started = pthread_create(&share->thread, &attributes, work, share) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void parallel_each(struct arena *arena, const GPtrArray *items, parallel_task *task, const void *context) {
    atomic_uint next = 0;
    struct share shares[MOST_THREADS] = {
        {.arena = arena, .items = items, .task = task, .context = context, .next = &next}};
    unsigned cores = parallel_cores(), wanted = MIN(items->len / ITEMS_FOR_A_THREAD, MOST_THREADS), started = 1;
    for (; started < wanted && started < cores; started++) {
        shares[started] = shares[0];
        shares[started].arena = arena_new();
        if (!start_elsewhere(&shares[started])) {
            arena_free(shares[started].arena);
            break;
        }
    }
    work(&shares[0]);
    while (--started > 0) {
        pthread_join(shares[started].thread, NULL);
        arena_adopt(arena, shares[started].arena, (GDestroyNotify)arena_free);
    }
}
