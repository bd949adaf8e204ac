/* What the functions that compare or combine values have in common. */
#include "functions/call.h"
#include "values/scalar.h"
#include "values/special.h"

static const struct type *type_of(const struct value *value) {
    return value->schema ? value->schema->type : NULL;
}

const struct units *operand_units(const struct value *scalar) {
    /* The type that it was last checked against may have more units than the one that it was read by. */
    if (type_of(scalar) && type_of(scalar)->units)
        return type_of(scalar)->units;
    return value_is(scalar, KIND_SCALAR) ? scalar->units : NULL;
}

/* A literal string may stand for a timestamp, a version, a scalar or bytes, which a later entry can show. */
static const struct value *telling_item(struct run *run, const struct value *list) {
    const struct value *first = list->items[0];
    if (first->kind != KIND_STRING || type_of(first) || !run_spend(run, list->count / 16, list))
        return first;
    ITEM_EACH(item, list) {
        if (SPECIAL & 1 << item->kind)
            return item;
    }
    return first;
}

const struct value *operand_sample(struct run *run, const struct value *collection) {
    const struct schema *entry = schema_entry(collection->schema);
    if (schema_kind(entry) != KIND_ANY)
        return unknown_of(run, entry, collection);
    if (value_entries(collection, KIND_LIST) > 0)
        return telling_item(run, collection);
    return value_entries(collection, KIND_MAP) > 0 && !(type_of(collection) && type_of(collection)->is_complex)
               ? collection->pairs->value
               : NULL;
}

const struct value *operand_unknown_list(struct run *run, const struct value *sample, const struct value *at) {
    struct schema schema = {.type = type_built_in("list"), .entry = sample ? sample->schema : NULL};
    return unknown_of(run, arena_copy(run->arena, &schema, sizeof schema), at);
}

static const struct value *string_like(const struct call *call, const struct value *string, const struct value *like) {
    struct run *run = call->run;
    const char *clause = like->kind == KIND_SCALAR ? "10.2.2.2/literal-operand" : NULL;
    if (!rule_applies(run, clause))
        return string;
    if (string->unknown || (like->kind == KIND_SCALAR && !operand_units(like)))
        return value_unknown(run, like->kind, string);
    const struct via *outer = via_enter(run, clause);
    via_enter(run, call->function->agreement);
    const struct value *read = like->kind == KIND_SCALAR      ? scalar_read(run, operand_units(like), string)
                               : like->kind == KIND_TIMESTAMP ? timestamp_read(run, string)
                               : like->kind == KIND_VERSION   ? version_read(run, string)
                                                              : bytes_read(run, string);
    via_leave(run, outer);
    return read;
}

static const struct value *collection_like(const struct call *call, const struct value *value,
                                           const struct value *like) {
    struct run *run = call->run;
    const struct value *sample = operand_sample(run, like);
    struct list entries = {0};
    ITEM_EACH(item, value) {
        list_add(run->arena, &entries, operand_like(call, item, sample));
    }
    MAP_EACH(pair, value) {
        bool exists = true;
        const struct schema *part = schema_part(like->schema, pair->key, &exists);
        const struct value *counterpart =
            schema_kind(part) != KIND_ANY ? unknown_of(run, part, like) : value_get(like, pair->key->text);
        list_add(run->arena, &entries, pair->key);
        list_add(run->arena, &entries, operand_like(call, pair->value, counterpart ? counterpart : sample));
    }
    return value->kind == KIND_LIST ? value_list(run, &entries, value) : value_map(run, &entries, NULL, value);
}

const struct value *operand_as_scalar(struct run *run, const struct value *number, const struct value *like) {
    return operand_units(like) ? scalar_of(run, operand_units(like), number) : value_unknown(run, KIND_SCALAR, number);
}

const struct value *operand_like(const struct call *call, const struct value *value, const struct value *like) {
    if (!like || type_of(value))
        return value;
    if (value->kind == KIND_STRING && SPECIAL & 1 << like->kind)
        return string_like(call, value, like);
    /* In a validation clause, a bare number beside a scalar is in its base unit. */
    if (kind_is_number(value->kind) && like->kind == KIND_SCALAR && call->scope->subject)
        return operand_as_scalar(call->run, value, like);
    return (LIST | MAP) & 1 << like->kind && value_is(value, like->kind) ? collection_like(call, value, like) : value;
}

void operands_harmonise(const struct call *call, const struct value **a, const struct value **b) {
    g_assert(*a && *b);
    *b = operand_like(call, *b, *a);
    *a = operand_like(call, *a, *b);
}

static bool agree_at(struct run *run, const struct value *a, const struct value *b, unsigned depth) {
    if (!a || !b || a->kind == KIND_ANY || b->kind == KIND_ANY || depth > LIMIT_NESTING)
        return true;
    if (a->kind != b->kind)
        return kind_is_number(a->kind) && kind_is_number(b->kind);
    if (a->kind == KIND_SCALAR)
        return !operand_units(a) || !operand_units(b) || operand_units(a)->family == operand_units(b)->family;
    return a->kind != KIND_LIST || agree_at(run, operand_sample(run, a), operand_sample(run, b), depth + 1);
}

bool operands_agree(struct run *run, const struct value *a, const struct value *b) {
    return agree_at(run, a, b, 0);
}

bool operand_entries_agree(struct run *run, const struct value *list, const struct value *sample) {
    bool agree = operands_agree(run, operand_sample(run, list), sample);
    ITEM_EACH(item, list) {
        agree = agree && operands_agree(run, item, sample);
    }
    return agree;
}

static int compare(const void *a, const void *b) {
    return value_compare(a, b);
}

GTree *operand_set_new(void) {
    return g_tree_new(compare);
}

void operand_set_add(GTree *set, const struct value *value) {
    g_tree_insert(set, (void *)value, (void *)value);
}
