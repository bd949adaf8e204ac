#include "values/value.h"

#include <string.h>

enum { SCANNED_KEYS = 12, BYTES_PER_WEIGHT = 16, SHOWN_CHARACTERS = 60 };

struct value *value_new(struct run *run, enum kind kind, const struct value *at) {
    struct value *value = ARENA_NEW(run->arena, struct value);
    value->kind = kind;
    value->weight = 1;
    value->text = "";
    if (at)
        value->at = at->at;
    return value;
}

struct value *value_copy(struct run *run, const struct value *value) {
    return arena_copy(run->arena, value, sizeof *value);
}

struct value *value_unknown(struct run *run, enum kind kind, const struct value *at) {
    struct value *value = value_new(run, kind, at);
    value->unknown = true;
    return value;
}

struct value *value_boolean(struct run *run, bool boolean, const struct value *at) {
    struct value *value = value_new(run, KIND_BOOLEAN, at);
    value->boolean = boolean;
    return value;
}

struct value *value_integer(struct run *run, int64_t integer, const struct value *at) {
    struct value *value = value_new(run, KIND_INTEGER, at);
    value->integer = integer;
    return value;
}

struct value *value_float(struct run *run, double real, const struct value *at) {
    struct value *value = value_new(run, KIND_FLOAT, at);
    value->real = real;
    return value;
}

static bool within_limits(struct run *run, size_t weight, unsigned depth, const struct value *at) {
    if (weight > LIMIT_VALUE_WEIGHT)
        run_refuse(run, at, "a value passes the limit of %d entries", LIMIT_VALUE_WEIGHT);
    else if (depth > LIMIT_NESTING)
        run_refuse(run, at, "a value passes the limit of %d levels of nesting", LIMIT_NESTING);
    return weight <= LIMIT_VALUE_WEIGHT && depth <= LIMIT_NESTING;
}

struct value *value_string(struct run *run, const char *text, size_t length, const struct value *at) {
    if (!within_limits(run, length / BYTES_PER_WEIGHT, 0, at))
        return value_unknown(run, KIND_STRING, at);
    struct value *value = value_new(run, KIND_STRING, at);
    value->text = arena_text(run->arena, text, length);
    value->count = (uint32_t)length;
    value->weight += value->count / BYTES_PER_WEIGHT;
    value->dollar = memchr(value->text, '$', length) != NULL;
    return value;
}

static struct value *collection(struct run *run, enum kind kind, const struct list *entries, const struct value *at) {
    struct value *value = value_new(run, kind, at);
    size_t weight = 1;
    unsigned depth = 0;
    LIST_EACH(const struct value, entry, entries) {
        weight += entry->weight;
        depth = MAX(depth, entry->depth);
        value->partial |= !value_is_known(entry);
        value->dollar |= entry->dollar;
    }
    if (!within_limits(run, weight, depth + 1, at))
        return value_unknown(run, kind, at);
    value->weight = (uint32_t)weight;
    value->depth = (uint8_t)(depth + 1);
    return value;
}

struct value *value_list(struct run *run, const struct list *items, const struct value *at) {
    struct value *list = collection(run, KIND_LIST, items, at);
    if (!list->unknown) {
        list->items = (const struct value **)items->items;
        list->count = (uint32_t)items->count;
    }
    return list;
}

struct value *value_with_sure_entries(struct run *run, const struct value *unknown, const struct value *entries) {
    struct value *list = value_copy(run, unknown);
    list->sure_entries = entries;
    list->weight = entries->weight;
    list->depth = entries->depth;
    return list;
}

/* Whether a key can be found by its text. */
static bool is_name(const struct value *key) {
    return value_is(key, KIND_STRING) && strlen(key->text) == key->count;
}

struct value *value_map(struct run *run, const struct list *entries, struct list *repeated, const struct value *at) {
    struct value *map = collection(run, KIND_MAP, entries, at);
    if (map->unknown)
        return map;
    struct pair *pairs = arena_alloc(run->arena, entries->count / 2 * sizeof *pairs);
    map->pairs = pairs;
    if (entries->count / 2 > SCANNED_KEYS)
        map->index = arena_hash_table(run->arena, g_str_hash, g_str_equal);
    for (size_t i = 0; i + 1 < entries->count; i += 2) {
        const struct value *key = entries->items[i];
        if (is_name(key) && value_pair(map, key->text)) {
            if (repeated)
                list_add(run->arena, repeated, key);
            continue;
        }
        pairs[map->count] = (struct pair){key, entries->items[i + 1]};
        if (map->index && is_name(key))
            g_hash_table_insert(map->index, (char *)key->text, &pairs[map->count]);
        map->count++;
    }
    return map;
}

bool value_is_text(const struct value *value, const char *text) {
    return value_is(value, KIND_STRING) && strcmp(value->text, text) == 0 && is_name(value);
}

const struct pair *value_pair(const struct value *map, const char *key) {
    if (value_is(map, KIND_MAP) && map->index)
        return g_hash_table_lookup(map->index, key);
    MAP_EACH(pair, map) {
        if (pair->key->text[0] == key[0] && value_is_text(pair->key, key))
            return pair;
    }
    return NULL;
}

const struct value *value_get(const struct value *map, const char *key) {
    const struct pair *pair = value_pair(map, key);
    return pair ? pair->value : NULL;
}

bool kind_is_number(enum kind kind) {
    return kind == KIND_INTEGER || kind == KIND_FLOAT;
}

double value_real(const struct value *number) {
    return number->kind == KIND_INTEGER ? (double)number->integer : number->real;
}

const char *kind_name(enum kind kind) {
    static const char *const names[] = {
        [KIND_ANY] = "a value",
        [KIND_NIL] = "null",
        [KIND_BOOLEAN] = "a boolean",
        [KIND_INTEGER] = "an integer",
        [KIND_FLOAT] = "a float",
        [KIND_STRING] = "a string",
        [KIND_LIST] = "a list",
        [KIND_MAP] = "a map",
        [KIND_BYTES] = "bytes",
        [KIND_TIMESTAMP] = "a timestamp",
        [KIND_VERSION] = "a version",
        [KIND_SCALAR] = "a scalar",
        [KIND_HUGE_INTEGER] = "an integer beyond 64 bits",
        [KIND_YAML_BINARY] = "a YAML !!binary",
        [KIND_YAML_TIMESTAMP] = "a YAML !!timestamp",
        [KIND_TAGGED] = "a value with a foreign YAML tag",
    };
    return names[kind];
}

const char *value_show(struct run *run, const struct value *value) {
    if (value_is(value, KIND_INTEGER))
        return arena_printf(run->arena, "%" G_GINT64_FORMAT, value->integer);
    if (!value_is(value, KIND_STRING) && (!value->text[0] || value->kind == KIND_NIL))
        return kind_name(value->kind);
    g_autofree char *start = g_utf8_substring(value->text, 0, MIN(g_utf8_strlen(value->text, -1), SHOWN_CHARACTERS));
    const char *quote = value->kind == KIND_STRING ? "\"" : "";
    return arena_printf(run->arena, "%s%s%s%s", quote, start, strlen(start) < value->count ? "..." : "", quote);
}
