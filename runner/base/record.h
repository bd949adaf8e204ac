/* Reads a YAML map by a table of its keys, which settles unknown keys, missing keys and the shape of each value. */
#pragma once

#include "runner/base/yaml.h"

#include <stddef.h>

enum shape {
    SHAPE_ANY,
    SHAPE_TEXT,  /* any scalar, as written */
    SHAPE_WORDS, /* a scalar that is not null or empty, and holds no NUL */
    SHAPE_BOOL,
    SHAPE_LIST,
    SHAPE_MAP,
    SHAPE_NAMES, /* a list of SHAPE_WORDS */
    SHAPE_NAMED, /* a map whose keys are SHAPE_WORDS */
};

struct key {
    const char *name;
    size_t offset; /* of a `const struct ynode *` */
    enum shape shape;
    bool required;
};

#define KEY(record, name, shape)                                                                                       \
    { #name, offsetof(record, name), shape, false }
#define REQUIRED_KEY(record, name, shape)                                                                              \
    { #name, offsetof(record, name), shape, true }

/* Sets the fields of the zeroed `record` to the map's values. `keys` ends with a NULL name; `what` is, say, "a clause".
 */
bool record_read(const struct ynode *map, const char *what, const struct key *keys, void *record, GError **err);
bool record_check_shape(const struct ynode *node, const char *what, enum shape shape, GError **err);

/* Sets *choice to the position of the node's text in `names`. A NULL node leaves it alone. */
bool record_choose(const struct ynode *node, const char *what, const char *const *names, int *choice, GError **err);
/* The texts of a list, NULL-terminated; NULL for a NULL node. */
const char **record_names(struct arena *arena, const struct ynode *list);
