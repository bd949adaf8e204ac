#include "runner/base/record.h"

#include "runner/base/text.h"

#include <string.h>

static bool check_each(const struct ynode *node, size_t step, const char *part, const char *what, GError **err) {
    for (size_t i = 0; i < node->count; i++) {
        const struct ynode *item = node->items[i * step];
        if (!record_check_shape(item, "", SHAPE_WORDS, NULL))
            return fail_at(err, item->at, "each %s of %s must be text", part, what);
    }
    return true;
}

bool record_check_shape(const struct ynode *node, const char *what, enum shape shape, GError **err) {
    if (node->tag && shape != SHAPE_ANY)
        return fail_at(err, node->at, "%s takes no tag; quote text that starts with \"!\"", what);
    switch (shape) {
    case SHAPE_ANY:
        return true;
    case SHAPE_TEXT:
        return yaml_is_scalar(node) || fail_at(err, node->at, "%s must be text; put it in quotes", what);
    case SHAPE_WORDS:
        return record_check_shape(node, what, SHAPE_TEXT, err) &&
               ((node->kind != Y_NULL && node->count && strlen(node->text) == node->count) ||
                fail_at(err, node->at, "%s must be text that is not empty and holds no NUL", what));
    case SHAPE_BOOL:
        return node->kind == Y_BOOL || fail_at(err, node->at, "%s must be true or false", what);
    case SHAPE_LIST:
        return node->kind == Y_LIST || fail_at(err, node->at, "%s must be a list", what);
    case SHAPE_MAP:
        return node->kind == Y_MAP || fail_at(err, node->at, "%s must be a map", what);
    case SHAPE_NAMES:
        return record_check_shape(node, what, SHAPE_LIST, err) && check_each(node, 1, "entry", what, err);
    case SHAPE_NAMED:
        return record_check_shape(node, what, SHAPE_MAP, err) && check_each(node, 2, "key", what, err);
    }
    return false;
}

static bool fail_unknown(const struct ynode *name, const char *what, const struct key *keys, GError **err) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (; keys->name; keys++)
        g_ptr_array_add(names, (void *)keys->name);
    g_ptr_array_add(names, NULL);
    g_autofree char *hint = text_suggest(name->text, (const char **)names->pdata);
    g_autofree char *all = g_strjoinv(", ", (char **)names->pdata);
    return fail_at(err, name->at, "unknown key \"%s\" in %s%s%s", name->text, what, *hint ? hint : "; its keys are ",
                   *hint ? "" : all);
}

static const struct ynode **field(void *record, const struct key *key) {
    return (const struct ynode **)((char *)record + key->offset);
}

bool record_read(const struct ynode *map, const char *what, const struct key *keys, void *record, GError **err) {
    if (!record_check_shape(map, what, SHAPE_MAP, err))
        return false;
    for (size_t i = 0; i < map->count; i++) {
        const struct ynode *name = yaml_key(map, i);
        if (!yaml_is_scalar(name))
            return fail_at(err, name->at, "each key of %s must be text", what);
        const struct key *key = keys;
        while (key->name && (key->name[0] != name->text[0] || strcmp(key->name, name->text) != 0))
            key++;
        if (!key->name)
            return fail_unknown(name, what, keys, err);
        if (!record_check_shape(yaml_value(map, i), key->name, key->shape, err))
            return false;
        *field(record, key) = yaml_value(map, i);
    }
    for (; keys->name; keys++)
        if (keys->required && !*field(record, keys))
            return fail_at(err, map->at, "%s needs the key \"%s\"", what, keys->name);
    return true;
}

bool record_choose(const struct ynode *node, const char *what, const char *const *names, int *choice, GError **err) {
    if (!node)
        return true;
    int found = text_index(names, node->text);
    if (found >= 0) {
        *choice = found;
        return true;
    }
    g_autofree char *hint = text_suggest(node->text, names);
    g_autofree char *all = g_strjoinv(", ", (char **)names);
    return fail_at(err, node->at, "unknown %s \"%s\" (one of %s)%s", what, node->text, all, hint);
}

const char **record_names(struct arena *arena, const struct ynode *list) {
    const char **names = list ? arena_array(arena, const char *, list->count + 1) : NULL;
    for (size_t i = 0; i < yaml_count(list); i++)
        names[i] = list->items[i]->text;
    return names;
}
