/* Loads many YAML files at once: parsing is most of the time that a short command takes. */
#include "runner/base/yaml.h"

#include <pthread.h>
#include <stdatomic.h>

enum { MOST_THREADS = 4, FILES_FOR_A_THREAD = 8 };

struct share {
    struct arena *arena; /* this thread's own */
    struct yaml_file *files;
    size_t count;
    atomic_size_t *next;
    pthread_t thread;
};

static void *load_files(void *context) {
    const struct share *share = context;
    for (size_t i; (i = (*share->next)++) < share->count;)
        share->files[i].root = yaml_load(share->arena, share->files[i].path, &share->files[i].fault);
    return NULL;
}

void yaml_load_all(struct arena *arena, struct yaml_file *files, size_t count) {
    atomic_size_t next = 0;
    struct share shares[MOST_THREADS] = {{.arena = arena, .files = files, .count = count, .next = &next}};
    size_t wanted = MIN(MIN(count / FILES_FOR_A_THREAD, MOST_THREADS), g_get_num_processors()), started = 1;
    for (; started < wanted; started++) {
        shares[started] = shares[0];
        shares[started].arena = arena_new();
        if (pthread_create(&shares[started].thread, NULL, load_files, &shares[started]) != 0) {
            arena_free(shares[started].arena);
            break;
        }
    }
    load_files(&shares[0]);
    while (--started > 0) {
        pthread_join(shares[started].thread, NULL);
        arena_adopt(arena, shares[started].arena, (GDestroyNotify)arena_free);
    }
}
