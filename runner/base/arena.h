/* Memory that is freed all at once. Running out of it aborts. */
#pragma once

#include <glib.h>
#include <jansson.h>

typedef struct arena Arena;

struct arena *arena_new(void);
void arena_free(struct arena *arena);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Arena, arena_free)

/* Zeroed memory, aligned for pointers and 64-bit numbers. */
void *arena_alloc(struct arena *arena, size_t size) G_GNUC_MALLOC;
#define arena_array(arena, type, count) ((type *)arena_alloc(arena, sizeof(type) * (count)))

/* A copy of `size` bytes, with a NUL after them. */
void *arena_copy(struct arena *arena, const void *bytes, size_t size);
/* NULL gives NULL. */
char *arena_strdup(struct arena *arena, const char *text);
char *arena_printf(struct arena *arena, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Hands `object` to the arena, which destroys it when it is freed. Returns `object`. */
void *arena_adopt(struct arena *arena, void *object, GDestroyNotify destroy);
json_t *arena_json(struct arena *arena, json_t *value);
GPtrArray *arena_list(struct arena *arena);
GString *arena_string(struct arena *arena);
/* A table keyed by strings, which owns neither keys nor values. */
GHashTable *arena_table(struct arena *arena);

size_t arena_size(const struct arena *arena);
