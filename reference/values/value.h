/* Values: the YAML tree of a file, and what it evaluates to. They never change once built, so they are shared freely.
 */
#ifndef REFERENCE_VALUE_H
#define REFERENCE_VALUE_H

#include "base/run.h"

#include <stdint.h>

enum kind {
    KIND_ANY, /* only of an unknown value, or a type that could not be resolved */
    KIND_NIL,
    KIND_BOOLEAN,
    KIND_INTEGER,
    KIND_FLOAT,
    KIND_STRING,
    KIND_LIST,
    KIND_MAP, /* also a value of a complex type */
    /* A string becomes one of these four when it meets its type. */
    KIND_BYTES,
    KIND_TIMESTAMP,
    KIND_VERSION,
    KIND_SCALAR,
    /* YAML that no TOSCA type has. */
    KIND_HUGE_INTEGER,
    KIND_YAML_BINARY,
    KIND_YAML_TIMESTAMP,
    KIND_TAGGED,
};

struct pair {
    const struct value *key, *value;
};

struct instant {
    int64_t seconds; /* UTC */
    int32_t nanoseconds;
    bool leap; /* in the leap second after `seconds` */
};

struct value {
    enum kind kind;
    bool unknown : 1;  /* a placeholder: only `kind`, `schema` and `sure_entries` tell anything */
    bool partial : 1;  /* holds an unknown value at some depth */
    bool dollar : 1;   /* some string in it has a '$' */
    bool computed : 1; /* the result of a call */
    uint8_t depth;     /* of nested lists and maps */
    uint32_t weight;   /* one for each value in it and for each 16 bytes of text */
    uint32_t count;    /* entries of a list, pairs of a map, bytes of `text` */
    struct position at;
    const struct schema *schema; /* types/schema.h: what it was found to conform to, if anything */
    const char *text;            /* a string, which may hold NUL; any other scalar as written; else "" */
    union {
        bool boolean;
        int64_t integer;
        double real;
        const struct value **items;
        const struct value *sure_entries; /* of an unknown list: a list of some that it will have, or NULL */
        struct {
            const struct pair *pairs;
            GHashTable *index;
        };
        struct instant instant;
        const struct version *version; /* values/special.h */
        struct {
            const struct units *units;     /* values/scalar.h */
            const struct value *magnitude; /* an integer or float, in the unit whose multiplier is 1 */
        };
    };
};

/* Each constructor takes its position from `at`, which may be NULL. */
struct value *value_new(struct run *run, enum kind kind, const struct value *at);
struct value *value_copy(struct run *run, const struct value *value);
struct value *value_unknown(struct run *run, enum kind kind, const struct value *at);
struct value *value_boolean(struct run *run, bool boolean, const struct value *at);
struct value *value_integer(struct run *run, int64_t integer, const struct value *at);
struct value *value_float(struct run *run, double real, const struct value *at);
struct value *value_string(struct run *run, const char *text, size_t length, const struct value *at);
/* Borrows the items. Past a limit, these two refuse the run and give an unknown value. */
struct value *value_list(struct run *run, const struct list *items, const struct value *at);
/* A copy of an unknown list that is sure to have the entries of the list `entries`. */
struct value *value_with_sure_entries(struct run *run, const struct value *unknown, const struct value *entries);
/* `entries` holds keys and values in turn. A repeated string key is dropped, and added to `repeated` if that is given.
 */
struct value *value_map(struct run *run, const struct list *entries, struct list *repeated, const struct value *at);

/* The next six take NULL for a value that is absent. */

/* Of that kind, and no placeholder. */
static inline bool value_is(const struct value *value, enum kind kind) {
    return value && value->kind == kind && !value->unknown;
}

/* At every depth. */
static inline bool value_is_known(const struct value *value) {
    return value && !value->unknown && !value->partial;
}

/* 0 unless it is that kind of collection. */
static inline size_t value_entries(const struct value *value, enum kind kind) {
    return value_is(value, kind) ? value->count : 0;
}

bool value_is_text(const struct value *value, const char *text);

const struct pair *value_pair(const struct value *map, const char *key);
const struct value *value_get(const struct value *map, const char *key);

bool kind_is_number(enum kind kind);
double value_real(const struct value *number);
/* "a string", "an integer" ... */
const char *kind_name(enum kind kind);
/* For messages: a scalar, quoted and cut short, or else its kind. */
const char *value_show(struct run *run, const struct value *value);

/* A total order in which equal TOSCA values tie. Integers and floats compare by number, and maps whatever their order.
 */
int value_compare(const struct value *a, const struct value *b);

/* Declare `pair` or `item` for each entry of a map or list. Anything else, NULL too, has none. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name that is declared */
#define MAP_EACH(pair_, map)                                                                                           \
    for (const struct pair *pair_ = value_entries(map, KIND_MAP) ? (map)->pairs : NULL; pair_;                         \
         pair_ = pair_ + 1 < (map)->pairs + (map)->count ? pair_ + 1 : NULL)
#define ITEM_EACH(item, list)                                                                                          \
    for (size_t item##_i = 0, item##_go = 1; item##_go && item##_i < value_entries(list, KIND_LIST); item##_i++)       \
        for (const struct value *item = (item##_go = 0, (list)->items[item##_i]); !item##_go; item##_go = 1)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
