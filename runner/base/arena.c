#include "runner/base/arena.h"

#include <string.h>
#include <sys/mman.h>

enum { FIRST_BLOCK = 1024, LARGEST_ITEM = 64 * 1024, HUGE_PAGE = 2 * 1024 * 1024, ALIGNMENT = 8 };

struct owned {
    void *object;
    GDestroyNotify destroy;
};

struct arena {
    GArray *owned;
    char *next;
    size_t left, size;
};

struct arena *arena_new(void) {
    struct arena *arena = g_new0(struct arena, 1);
    arena->owned = g_array_new(FALSE, FALSE, sizeof(struct owned));
    return arena;
}

void arena_free(struct arena *arena) {
    if (!arena)
        return;
    for (guint i = arena->owned->len; i-- > 0;) {
        struct owned *owned = &g_array_index(arena->owned, struct owned, i);
        owned->destroy(owned->object);
    }
    g_array_unref(arena->owned);
    g_free(arena);
}

void *arena_adopt(struct arena *arena, void *object, GDestroyNotify destroy) {
    struct owned owned = {object, destroy};
    if (object)
        g_array_append_val(arena->owned, owned);
    return object;
}

static void unmap_block(void *block) {
    munmap(block, (size_t)2 * HUGE_PAGE);
}

/* Blocks grow with the arena. A large one is a huge page, since faults on small pages cost as much as filling them. */
static void add_block(struct arena *arena) {
    if (arena->size < HUGE_PAGE / 8) {
        arena->left = MAX(arena->size, FIRST_BLOCK);
        arena->next = arena_adopt(arena, g_malloc0(arena->left), g_free);
        return;
    }
    char *block = mmap(NULL, (size_t)2 * HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED)
        g_error("out of memory");
    arena->next = (char *)arena_adopt(arena, block, unmap_block) + -(guintptr)block % HUGE_PAGE;
    arena->left = HUGE_PAGE;
    madvise(arena->next, HUGE_PAGE, MADV_HUGEPAGE);
}

void *arena_alloc(struct arena *arena, size_t size) {
    size = (MAX(size, 1) + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    arena->size += size;
    if (size > LARGEST_ITEM)
        return arena_adopt(arena, g_malloc0(size), g_free);
    if (size > arena->left)
        add_block(arena);
    void *memory = arena->next;
    arena->next += size;
    arena->left -= size;
    return memory;
}

void *arena_copy(struct arena *arena, const void *bytes, size_t size) {
    void *copy = arena_alloc(arena, size + 1);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_strdup(struct arena *arena, const char *text) {
    return text ? arena_copy(arena, text, strlen(text)) : NULL;
}

char *arena_printf(struct arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return arena_strdup(arena, text);
}

static void drop_json(void *value) {
    json_decref(value);
}

json_t *arena_json(struct arena *arena, json_t *value) {
    return arena_adopt(arena, value, drop_json);
}

GPtrArray *arena_list(struct arena *arena) {
    return arena_adopt(arena, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
}

GHashTable *arena_table(struct arena *arena) {
    return arena_adopt(arena, g_hash_table_new(g_str_hash, g_str_equal), (GDestroyNotify)g_hash_table_unref);
}

size_t arena_size(const struct arena *arena) {
    return arena->size;
}
