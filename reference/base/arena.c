#include "base/arena.h"

#include <stdarg.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

enum { ALIGNMENT = 8, HUGE_PAGE_BYTES = 2 << 20, SCANNED_NAMES = 12 };

/* Under AddressSanitizer each allocation is its own block, so that an overrun is seen. */
#ifdef __SANITIZE_ADDRESS__
enum { BLOCK_BYTES = 256, LARGEST_SHARED = 24, LARGE_ARENA_BYTES = INT32_MAX };
#else
enum { BLOCK_BYTES = 16384, LARGEST_SHARED = 2048, LARGE_ARENA_BYTES = 4 << 20 };
#endif

struct arena_cleanup {
    struct arena_cleanup *next;
    void *object;
    GDestroyNotify destroy;
};

/* A block starts with the record that frees it. */
static void *new_block(struct arena *arena, size_t size) {
    struct arena_cleanup *block = g_malloc0(sizeof *block + size);
    *block = (struct arena_cleanup){arena->cleanups, block, g_free};
    arena->cleanups = block;
    return block + 1;
}

/* A third of the time for a large template goes to page faults, unless the pages are huge. */
static void start_huge_block(struct arena *arena) {
    struct arena_cleanup *block = g_aligned_alloc(1, HUGE_PAGE_BYTES, HUGE_PAGE_BYTES);
    madvise(block, HUGE_PAGE_BYTES, MADV_HUGEPAGE);
    memset(block, 0, HUGE_PAGE_BYTES);
    *block = (struct arena_cleanup){arena->cleanups, block, g_aligned_free};
    arena->cleanups = block;
    arena->next = (char *)(block + 1);
    arena->left = HUGE_PAGE_BYTES - sizeof *block;
}

void *arena_alloc(struct arena *arena, size_t size) {
    arena->used += size;
    if (size > LARGEST_SHARED)
        return new_block(arena, size);
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (size >= arena->left && arena->used > LARGE_ARENA_BYTES) {
        start_huge_block(arena);
    } else if (size >= arena->left) {
        arena->next = new_block(arena, BLOCK_BYTES);
        arena->left = BLOCK_BYTES;
    }
    void *memory = arena->next;
    arena->next += size;
    arena->left -= size;
    return memory;
}

static void *copy_into(void *to, const void *from, size_t size) {
    return size ? memcpy(to, from, size) : to;
}

void *arena_copy(struct arena *arena, const void *data, size_t size) {
    return copy_into(arena_alloc(arena, size), data, size);
}

char *arena_text(struct arena *arena, const char *text, size_t length) {
    return copy_into(arena_alloc(arena, length + 1), text, length);
}

char *arena_printf(struct arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return arena_text(arena, text, strlen(text));
}

void *arena_own(struct arena *arena, void *object, GDestroyNotify destroy) {
    struct arena_cleanup *cleanup = ARENA_NEW(arena, struct arena_cleanup);
    *cleanup = (struct arena_cleanup){arena->cleanups, object, destroy};
    arena->cleanups = cleanup;
    return object;
}

GHashTable *arena_hash_table(struct arena *arena, GHashFunc hash, GEqualFunc equal) {
    return arena_own(arena, g_hash_table_new(hash, equal), (GDestroyNotify)g_hash_table_unref);
}

void arena_clear(struct arena *arena) {
    while (arena->cleanups) {
        struct arena_cleanup cleanup = *arena->cleanups;
        arena->cleanups = cleanup.next;
        cleanup.destroy(cleanup.object);
    }
    *arena = (struct arena){0};
}

static void **grown(struct arena *arena, void **items, size_t count, size_t capacity) {
    return copy_into(arena_alloc(arena, capacity * sizeof *items), items, count * sizeof *items);
}

void list_add(struct arena *arena, struct list *list, const void *item) {
    if (list->count == list->capacity) {
        list->capacity = list->capacity ? 2 * list->capacity : 2;
        list->items = grown(arena, list->items, list->count, list->capacity);
    }
    list->items[list->count++] = (void *)item;
}

ptrdiff_t table_find(const struct table *table, const char *name) {
    if (table->index)
        return (ptrdiff_t)GPOINTER_TO_SIZE(g_hash_table_lookup(table->index, name)) - 1;
    for (size_t i = 0; i < table->count; i++)
        if (strcmp(table->names.items[i], name) == 0)
            return (ptrdiff_t)i;
    return -1;
}

void *table_get(const struct table *table, const char *name) {
    ptrdiff_t place = table_find(table, name);
    return place < 0 ? NULL : table->items[place];
}

static void index_names(struct arena *arena, struct table *table) {
    if (!table->index)
        table->index = arena_hash_table(arena, g_str_hash, g_str_equal);
    for (size_t i = g_hash_table_size(table->index); i < table->count; i++) {
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): GLib's way to store a number */
        g_hash_table_insert(table->index, table->names.items[i], GSIZE_TO_POINTER(i + 1));
        arena->used += 4 * sizeof(void *);
    }
}

void table_put(struct arena *arena, struct table *table, const char *name, const void *item) {
    ptrdiff_t place = table_find(table, name);
    if (place >= 0) {
        table->items[place] = (void *)item;
        return;
    }
    struct list items = {table->items, table->count, table->names.capacity};
    list_add(arena, &items, item);
    list_add(arena, &table->names, name);
    table->items = items.items;
    if (++table->count > SCANNED_NAMES)
        index_names(arena, table);
}

struct table table_copy(struct arena *arena, const struct table *table) {
    size_t count = table->count;
    struct table copy = {.names = {grown(arena, table->names.items, count, count), count, count},
                         .items = grown(arena, table->items, count, count),
                         .count = count,
                         .open = table->open};
    if (table->index)
        index_names(arena, &copy);
    return copy;
}
