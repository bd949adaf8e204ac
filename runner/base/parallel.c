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

struct batch {
    const GPtrArray *items;
    struct parallel_work work;
    atomic_uint next;
    atomic_bool *prepared; /* by item */
    guint taken;
};

struct share {
    struct batch *batch;
    struct arena *arena;
    pthread_t thread;
};

static bool prepare_next(struct batch *batch, struct arena *arena) {
    guint i = batch->next++;
    if (i >= batch->items->len)
        return false;
    batch->work.prepare(arena, batch->items->pdata[i], batch->work.context);
    batch->prepared[i] = true;
    return true;
}

static void take_prepared(struct batch *batch) {
    while (batch->work.take && batch->taken < batch->items->len && batch->prepared[batch->taken])
        batch->work.take(batch->items->pdata[batch->taken++], batch->work.context);
}

static void *help(void *context) {
    const struct share *share = context;
    while (prepare_next(share->batch, share->arena))
        continue;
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
    bool started = pthread_create(&share->thread, &attributes, help, share) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void parallel_each(struct arena *arena, const GPtrArray *items, struct parallel_work work) {
    g_autofree atomic_bool *prepared = g_new0(atomic_bool, items->len);
    struct batch batch = {.items = items, .work = work, .prepared = prepared};
    struct share helpers[MOST_THREADS - 1];
    unsigned cores = parallel_cores(), threads = MIN(items->len / ITEMS_FOR_A_THREAD, MOST_THREADS), started = 0;
    for (; started + 1 < MIN(threads, cores); started++) {
        helpers[started] = (struct share){.batch = &batch, .arena = arena_new()};
        arena_adopt(arena, helpers[started].arena, (GDestroyNotify)arena_free);
        if (!start_elsewhere(&helpers[started]))
            break;
    }
    while (prepare_next(&batch, arena))
        take_prepared(&batch);
    while (started > 0)
        pthread_join(helpers[--started].thread, NULL);
    take_prepared(&batch);
}
