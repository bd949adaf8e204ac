#include "runner/base/arena.h"

#include <string.h>
#include <sys/mman.h>

enum { FIRST_BLOCK = 512, LARGEST_ITEM = 64 * 1024, HUGE_PAGE = 2 * 1024 * 1024, ALIGNMENT = 8 };

/* LeakSanitizer does not look into mapped pages, and so would miss what an arena owns. */
#ifdef __SANITIZE_ADDRESS__
#define LARGE_ARENA G_MAXSIZE
#else
#define LARGE_ARENA ((size_t)HUGE_PAGE / 8)
#endif

struct owned {
    void *object;
    GDestroyNotify destroy;
    struct owned *earlier;
};

struct arena {
    struct owned *owned; /* the latest; these records are in the blocks, each after its own block's */
    char *next;
    size_t left, size;
};

struct arena *arena_new(void) {
    return g_new0(struct arena, 1);
}

void arena_free(struct arena *arena) {
    while (arena && arena->owned) {
        struct owned owned = *arena->owned;
        arena->owned = owned.earlier;
        owned.destroy(owned.object);
    }
    g_free(arena);
}

void *arena_adopt(struct arena *arena, void *object, GDestroyNotify destroy) {
    if (!object)
        return NULL;
    struct owned *owned = arena_alloc(arena, sizeof *owned);
    *owned = (struct owned){object, destroy, arena->owned};
    arena->owned = owned;
    return object;
}

static void unmap_block(void *block) {
    munmap(block, (size_t)2 * HUGE_PAGE);
}

/* Blocks grow with the arena. A large one is a huge page, since faults on small pages cost as much as filling them. */
static void add_block(struct arena *arena) {
    if (arena->size < LARGE_ARENA) {
        arena->left = CLAMP(arena->size, FIRST_BLOCK, HUGE_PAGE) + sizeof(struct owned);
        arena->next = g_malloc0(arena->left);
        arena_adopt(arena, arena->next, g_free);
        return;
    }
    char *block = mmap(NULL, (size_t)2 * HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED)
        g_error("out of memory");
    arena->next = block + -(guintptr)block % HUGE_PAGE;
    arena->left = HUGE_PAGE;
    madvise(arena->next, HUGE_PAGE, MADV_HUGEPAGE);
    arena_adopt(arena, block, unmap_block);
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

static void drop_string(void *text) {
    g_string_free(text, TRUE);
}

GString *arena_string(struct arena *arena) {
    return arena_adopt(arena, g_string_new(NULL), drop_string);
}

GHashTable *arena_table(struct arena *arena) {
    return arena_adopt(arena, g_hash_table_new(g_str_hash, g_str_equal), (GDestroyNotify)g_hash_table_unref);
}

size_t arena_size(const struct arena *arena) {
    return arena->size;
}
