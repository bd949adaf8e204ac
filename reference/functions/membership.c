/* Boolean functions of lists, maps and strings (10.2.2.3), and $valid_values. */
#include "functions/call.h"

#include <string.h>

enum { AT_START, AT_END, ANYWHERE };

static bool occurs_at(const struct value *whole, const struct value *part, size_t start) {
    if (whole->kind == KIND_STRING)
        return memcmp(whole->text + start, part->text, part->count) == 0;
    for (size_t i = 0; i < part->count; i++)
        if (value_compare(whole->items[start + i], part->items[i]) != 0)
            return false;
    return true;
}

static bool occurs(const struct call *call, const struct value *whole, const struct value *part) {
    if (part->count > whole->count)
        return false;
    size_t last = whole->count - part->count;
    if (call->function->variant != ANYWHERE)
        return occurs_at(whole, part, call->function->variant == AT_START ? 0 : last);
    if (whole->kind == KIND_STRING)
        return memmem(whole->text, whole->count, part->text, part->count) != NULL;
    for (size_t start = 0; start <= last && run_spend(call->run, part->weight, call->at); start++)
        if (occurs_at(whole, part, start))
            return true;
    return false;
}

static const struct value *has_part(struct call *call) {
    operands_harmonise(call, &call->args[0], &call->args[1]);
    const struct value *whole = call->args[0], *part = call->args[1];
    if (!call_check_argument(call, 1, whole->kind == part->kind || whole->kind == KIND_ANY || part->kind == KIND_ANY))
        return NULL;
    const char *clause =
        whole->kind == KIND_LIST || part->kind == KIND_LIST ? call->function->other_result : call->function->result;
    return call_is_known(call) ? call_boolean(call, clause, occurs(call, whole, part))
                               : rule_result(call->run, clause, NULL);
}

/* What is sought, and where. */
enum { ONE = 0, ALL = 1, ANY = 2, AMONG_KEYS = 4, REVERSED = 8 };

/* The entries or keys of a collection, as a list. */
static const struct value *members(const struct call *call, const struct value *collection) {
    bool keys = call->function->variant & AMONG_KEYS;
    struct list items = {0};
    if (collection->kind != KIND_MAP)
        return collection;
    MAP_EACH(pair, collection) {
        list_add(call->run->arena, &items, keys ? pair->key : pair->value);
    }
    struct value *list = collection->unknown ? value_unknown(call->run, KIND_LIST, collection)
                                             : value_list(call->run, &items, collection);
    list->schema = keys ? NULL : collection->schema;
    return list;
}

static const struct value *list_of(struct run *run, const struct value *item) {
    struct list items = {0};
    list_add(run->arena, &items, item);
    return value_list(run, &items, item);
}

static size_t count_found(const struct value *present, const struct value *sought) {
    g_autoptr(GTree) set = operand_set_new();
    size_t found = 0;
    ITEM_EACH(item, present) {
        operand_set_add(set, item);
    }
    ITEM_EACH(item, sought) {
        found += g_tree_lookup(set, item) != NULL;
    }
    return found;
}

static const struct value *has_members(struct call *call) {
    struct run *run = call->run;
    const struct function *function = call->function;
    bool reversed = function->variant & REVERSED;
    const struct value *collection = call->args[reversed], *sought = call->args[!reversed];
    const struct value *present = members(call, collection);
    if (!(function->variant & (ALL | ANY)))
        sought = list_of(run, sought);
    operands_harmonise(call, &present, &sought);

    const char *clause =
        collection->kind == KIND_MAP && function->other_result ? function->other_result : function->result;
    if (!value_is_known(present) || !value_is_known(sought))
        return rule_result(run, clause, NULL);
    size_t found = count_found(present, sought);
    return call_boolean(call, clause, function->variant & ALL ? found == sought->count : found > 0);
}

const struct function membership_functions[] = {
    {"valid_values", has_members, 2, 2, TAKES(ANYTHING, LIST), KIND_BOOLEAN, "10.2.2.2.6/argument-count",
     "10.2.2.2.6/argument-types", "10.2.2.2.6/result", .variant = ONE | REVERSED},
    {"has_suffix", has_part, 2, 2, TAKES(STRING | LIST), KIND_BOOLEAN, "10.2.2.3.1/argument-count",
     "10.2.2.3.1/argument-types", "10.2.2.3.1/string-result", "10.2.2.3.1/list-result", .variant = AT_END},
    {"has_prefix", has_part, 2, 2, TAKES(STRING | LIST), KIND_BOOLEAN, "10.2.2.3.2/argument-count",
     "10.2.2.3.2/argument-types", "10.2.2.3.2/string-result", "10.2.2.3.2/list-result", .variant = AT_START},
    {"contains", has_part, 2, 2, TAKES(STRING | LIST), KIND_BOOLEAN, "10.2.2.3.3/argument-count",
     "10.2.2.3.3/argument-types", "10.2.2.3.3/string-result", "10.2.2.3.3/list-result", .variant = ANYWHERE},
    {"has_entry", has_members, 2, 2, TAKES(LIST | MAP, ANYTHING), KIND_BOOLEAN, "10.2.2.3.4/argument-count",
     "10.2.2.3.4/argument-types", "10.2.2.3.4/list-result", "10.2.2.3.4/map-result", .variant = ONE},
    {"has_key", has_members, 2, 2, TAKES(MAP, ANYTHING), KIND_BOOLEAN, "10.2.2.3.5/argument-count",
     "10.2.2.3.5/argument-types", "10.2.2.3.5/result", .variant = ONE | AMONG_KEYS},
    {"has_all_entries", has_members, 2, 2, TAKES(LIST | MAP, LIST), KIND_BOOLEAN, "10.2.2.3.6/argument-count",
     "10.2.2.3.6/argument-types", "10.2.2.3.6/list-result", "10.2.2.3.6/map-result", .variant = ALL},
    {"has_all_keys", has_members, 2, 2, TAKES(MAP, LIST), KIND_BOOLEAN, "10.2.2.3.7/argument-count",
     "10.2.2.3.7/argument-types", "10.2.2.3.7/result", .variant = ALL | AMONG_KEYS},
    {"has_any_entry", has_members, 2, 2, TAKES(LIST | MAP, LIST), KIND_BOOLEAN, "10.2.2.3.8/argument-count",
     "10.2.2.3.8/argument-types", "10.2.2.3.8/list-result", "10.2.2.3.8/map-result", .variant = ANY},
    {"has_any_key", has_members, 2, 2, TAKES(MAP, LIST), KIND_BOOLEAN, "10.2.2.3.9/argument-count",
     "10.2.2.3.9/argument-types", "10.2.2.3.9/result", .variant = ANY | AMONG_KEYS},
    {0},
};
