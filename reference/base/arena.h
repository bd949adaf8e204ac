/* Memory that lives as long as one request, and the containers that live in it. Nothing in it is freed singly. */
#ifndef REFERENCE_ARENA_H
#define REFERENCE_ARENA_H

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>

struct arena {
    char *next;
    size_t left;
    size_t used; /* bytes handed out */
    struct arena_cleanup *cleanups;
};

/* Zeroed memory. Running out aborts. */
__attribute__((returns_nonnull)) void *arena_alloc(struct arena *arena, size_t size);
#define ARENA_NEW(arena, type) ((type *)arena_alloc(arena, sizeof(type)))
void *arena_copy(struct arena *arena, const void *data, size_t size);
/* A copy with a NUL after it. */
char *arena_text(struct arena *arena, const char *text, size_t length);
char *arena_printf(struct arena *arena, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Has `destroy` called on `object` when the arena is cleared, and returns `object`. */
void *arena_own(struct arena *arena, void *object, GDestroyNotify destroy);
GHashTable *arena_hash_table(struct arena *arena, GHashFunc hash, GEqualFunc equal);
void arena_clear(struct arena *arena);

/* A growing array of pointers; all zeroes is empty. A copy of the struct must not be added to. */
struct list {
    void **items;
    size_t count, capacity;
};

void list_add(struct arena *arena, struct list *list, const void *item);

/* Declares `type *item` for each item in turn, those added meanwhile included. No item may be NULL. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the first two arguments make a declaration */
#define LIST_EACH(type, item, list)                                                                                    \
    for (size_t item##_i = 0, item##_go = 1; item##_go && item##_i < (list)->count; item##_i++)                        \
        for (type *item = (item##_go = 0, (list)->items[item##_i]); !item##_go; item##_go = 1)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Items by name, in the order of their first insertion; all zeroes is empty. */
struct table {
    struct list names;
    void **items;
    size_t count;
    GHashTable *index; /* once it is too long to scan */
    bool open;         /* a fault kept some items out, so a name that it lacks is no further fault */
};

/* The place of `name` in the table, or -1. */
ptrdiff_t table_find(const struct table *table, const char *name);
void *table_get(const struct table *table, const char *name);
/* Adds an item, or replaces the one of that name. Borrows `name`. */
void table_put(struct arena *arena, struct table *table, const char *name, const void *item);
/* A table with the same items that can be changed on its own. */
struct table table_copy(struct arena *arena, const struct table *table);

#define TABLE_EACH LIST_EACH

#endif
