#include "runner/base/arena.h"

#include <string.h>

enum { BLOCK_SIZE = 64 * 1024, ALIGNMENT = 8 };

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

void *arena_alloc(struct arena *arena, size_t size) {
    size = (MAX(size, 1) + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    arena->size += size;
    if (size > BLOCK_SIZE / 8)
        return arena_adopt(arena, g_malloc0(size), g_free);
    if (size > arena->left) {
        arena->next = arena_adopt(arena, g_malloc0(BLOCK_SIZE), g_free);
        arena->left = BLOCK_SIZE;
    }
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
