/* YAML as a tree with positions, typed by the 1.2 core schema. */
#pragma once

#include "runner/base/arena.h"
#include "runner/base/error.h"

enum ykind { Y_NULL, Y_BOOL, Y_INT, Y_FLOAT, Y_STRING, Y_LIST, Y_MAP };

struct ynode {
    struct loc at;
    const char *tag; /* a tag outside the core schema, such as "!timestamp"; otherwise NULL */
    union {
        const char *text;           /* a scalar as written; it may hold NUL */
        const struct ynode **items; /* a list's entries; a map's keys and values in turn */
    };
    unsigned count; /* bytes of text, entries of a list, pairs of a map */
    enum ykind kind;
};

/* Reads the one document in `text` into `arena`; `file` is borrowed, for positions. Duplicate keys are refused, as is
 * nesting or alias expansion past the limits. An empty text is null. */
const struct ynode *yaml_parse(struct arena *arena, const char *file, const char *text, size_t length, GError **err);
const struct ynode *yaml_load(struct arena *arena, const char *path, GError **err);

/* The value under a key; NULL if there is none, or `map` is not a map. */
const struct ynode *yaml_get(const struct ynode *map, const char *key);

static inline bool yaml_is_scalar(const struct ynode *node) {
    return node->kind < Y_LIST;
}
static inline const struct ynode *yaml_key(const struct ynode *map, size_t i) {
    return map->items[2 * i];
}
static inline const struct ynode *yaml_value(const struct ynode *map, size_t i) {
    return map->items[2 * i + 1];
}
/* These take NULL, for a key that is absent. */
static inline unsigned yaml_count(const struct ynode *node) {
    return node ? node->count : 0;
}
static inline const char *yaml_text(const struct ynode *node) {
    return node ? node->text : NULL;
}
static inline bool yaml_true(const struct ynode *node) {
    return node && node->kind == Y_BOOL && g_ascii_tolower(node->text[0]) == 't';
}

/* Turns a tagged node into JSON, or fails. */
typedef json_t *yaml_tag_reader(const struct ynode *node, void *context, GError **err);
/* The value in the protocol's JSON form, as a new reference. Tagged nodes go to `read_tag`; without it they are errors.
 */
json_t *yaml_to_json(const struct ynode *node, yaml_tag_reader *read_tag, void *context, GError **err);
