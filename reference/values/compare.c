#include "values/special.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_text(const struct value *a, const struct value *b) {
    int order = memcmp(a->text, b->text, MIN(a->count, b->count));
    return order ? order : ORDER(a->count, b->count);
}

/* A long double holds every 64-bit integer. Not-a-number comes last. */
static int compare_numbers(const struct value *a, const struct value *b) {
    long double x = a->kind == KIND_INTEGER ? (long double)a->integer : a->real;
    long double y = b->kind == KIND_INTEGER ? (long double)b->integer : b->real;
    return isnan(x) || isnan(y) ? ORDER(isnan(x) != 0, isnan(y) != 0) : ORDER(x, y);
}

static int compare_instants(struct instant a, struct instant b) {
    if (a.seconds != b.seconds)
        return ORDER(a.seconds, b.seconds);
    return a.leap != b.leap ? ORDER(a.leap, b.leap) : ORDER(a.nanoseconds, b.nanoseconds);
}

static int compare_versions(const struct version *a, const struct version *b) {
    for (size_t i = 0; i < G_N_ELEMENTS(a->numbers); i++)
        if (a->numbers[i] != b->numbers[i])
            return ORDER(a->numbers[i], b->numbers[i]);
    if (!a->qualifier || !b->qualifier)
        return ORDER(!a->qualifier, !b->qualifier);
    int order = strcmp(a->qualifier, b->qualifier);
    return order ? order : ORDER(a->build, b->build);
}

static int compare_lists(const struct value *a, const struct value *b) {
    int order = ORDER(a->count, b->count);
    for (size_t i = 0; !order && i < a->count; i++)
        order = value_compare(a->items[i], b->items[i]);
    return order;
}

static int compare_keys(const void *a, const void *b) {
    return value_compare(((const struct pair *)a)->key, ((const struct pair *)b)->key);
}

static struct pair *sorted_pairs(const struct value *map) {
    struct pair *pairs = g_memdup2(map->pairs, map->count * sizeof *pairs);
    qsort(pairs, map->count, sizeof *pairs, compare_keys);
    return pairs;
}

static int compare_maps(const struct value *a, const struct value *b) {
    if (a->count != b->count || a->count == 0)
        return ORDER(a->count, b->count);
    g_autofree struct pair *x = sorted_pairs(a);
    g_autofree struct pair *y = sorted_pairs(b);
    int order = 0;
    for (size_t i = 0; !order && i < a->count; i++) {
        order = compare_keys(&x[i], &y[i]);
        if (!order)
            order = value_compare(x[i].value, y[i].value);
    }
    return order;
}

int value_compare(const struct value *a, const struct value *b) {
    if (a->unknown || b->unknown)
        return ORDER(a->unknown, b->unknown);
    if (kind_is_number(a->kind) && kind_is_number(b->kind))
        return compare_numbers(a, b);
    if (a->kind != b->kind)
        return ORDER(a->kind, b->kind);
    switch (a->kind) {
    case KIND_NIL:
        return 0;
    case KIND_BOOLEAN:
        return ORDER(a->boolean, b->boolean);
    case KIND_LIST:
        return compare_lists(a, b);
    case KIND_MAP:
        return compare_maps(a, b);
    case KIND_TIMESTAMP:
        return compare_instants(a->instant, b->instant);
    case KIND_VERSION:
        return compare_versions(a->version, b->version);
    case KIND_SCALAR:
        return compare_numbers(a->magnitude, b->magnitude);
    default:
        return compare_text(a, b);
    }
}
