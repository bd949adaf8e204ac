/* String, list and map functions (10.2.3) and set functions (10.2.4). */
#include "functions/call.h"
#include "values/special.h"

#include <string.h>

static const struct value *length(struct call *call) {
    const struct value *value = call->args[0];
    size_t count = value->kind == KIND_BYTES ? bytes_length(value) : value->count;
    /* A string is valid UTF-8, but may hold NUL, at which GLib stops counting. */
    for (size_t i = 0; value->kind == KIND_STRING && i < value->count; i++)
        count -= (value->text[i] & 0xC0) == 0x80;
    const char *clause = value->kind == KIND_STRING || value->kind == KIND_ANY ? call->function->result
                         : value->kind == KIND_LIST                            ? call->function->other_result
                         : value->kind == KIND_MAP                             ? "10.2.3.1/map-result"
                                                                               : NULL;
    return rule_result(call->run, clause, value->unknown ? NULL : value_integer(call->run, (int64_t)count, call->at));
}

static void append(struct run *run, GString *text, const struct value *value) {
    char buffer[G_ASCII_DTOSTR_BUF_SIZE];
    if (value->kind == KIND_INTEGER)
        g_string_append(text, value_show(run, value));
    else if (value->kind == KIND_FLOAT)
        g_string_append(text, g_ascii_formatd(buffer, sizeof buffer, "%.15g", value->real));
    else if (value->kind == KIND_BOOLEAN)
        g_string_append(text, value->boolean ? "true" : "false");
    else
        g_string_append_len(text, value->text, value->count);
}

static const struct value *joined(const struct call *call, const struct value *const *parts, size_t count,
                                  const struct value *delimiter) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < count && run_spend(call->run, delimiter ? delimiter->weight : 0, call->at); i++) {
        if (i > 0 && delimiter)
            append(call->run, text, delimiter);
        append(call->run, text, parts[i]);
    }
    return rule_result(call->run, call->function->result, value_string(call->run, text->str, text->len, call->at));
}

/* The entries of all the arguments, as far as they are sure. */
static const struct value *all_entries(const struct call *call) {
    struct list items = {0};
    for (size_t i = 0; i < call->count; i++) {
        const struct value *list = call->args[i]->unknown ? call->args[i]->sure_entries : call->args[i];
        ITEM_EACH(item, list) {
            list_add(call->run->arena, &items, item);
        }
    }
    return value_list(call->run, &items, call->at);
}

/* Checks that the lists have entries of one type, and reads their literals as that. NULL if all are known; otherwise
 * what can be told of a list that is made from them, which may keep all their entries. */
static const struct value *unify_lists(struct call *call, bool keeps_entries) {
    const struct value *model = NULL, *sample = NULL;
    for (size_t i = 0; i < call->count; i++) {
        const struct value *own = operand_sample(call->run, call->args[i]);
        if (own && (!sample || (!sample->schema && (own->schema || SPECIAL & 1 << own->kind)))) {
            model = call->args[i];
            sample = own;
        }
    }
    for (size_t i = 0; i < call->count; i++) {
        call->args[i] = operand_like(call, call->args[i], model);
        if (!RULE(call->run, call->function->agreement, operand_entries_agree(call->run, call->args[i], sample),
                  call->at, "the entries in the arguments of $%s are not of one type", call->function->name))
            return value_unknown(call->run, KIND_LIST, call->at);
    }
    if (call_is_known(call))
        return NULL;
    const struct value *unknown = operand_unknown_list(call->run, sample, call->at);
    return keeps_entries ? value_with_sure_entries(call->run, unknown, all_entries(call)) : unknown;
}

static const struct value *concat(struct call *call) {
    enum kind kind = KIND_ANY;
    bool has_unknown = false;
    for (size_t i = 0; i < call->count; i++) {
        has_unknown |= call->args[i]->kind == KIND_ANY;
        if (kind == KIND_ANY && (call->args[i]->kind == KIND_STRING || call->args[i]->kind == KIND_LIST))
            kind = call->args[i]->kind;
    }
    /* Beside a string, any other single value is taken as its text. */
    for (size_t i = 0; i < call->count; i++) {
        enum kind own = call->args[i]->kind;
        if (!call_check_argument(call, i,
                                 own == KIND_ANY ||
                                     (kind == KIND_ANY ? has_unknown : (own == KIND_LIST) == (kind == KIND_LIST))))
            return NULL;
    }
    const struct value *unknown = kind == KIND_LIST ? unify_lists(call, true) : NULL;
    if (unknown)
        return rule_result(call->run, call->function->other_result, unknown);
    if (!call_is_known(call))
        return rule_result(call->run, call->function->result, value_unknown(call->run, kind, call->at));
    if (kind == KIND_STRING)
        return joined(call, call->args, call->count, NULL);
    return rule_result(call->run, call->function->other_result, all_entries(call));
}

static const struct value *join(struct call *call) {
    const struct value *list = call->args[0];
    bool holds_strings = operand_entries_agree(call->run, list, value_unknown(call->run, KIND_STRING, NULL));
    if (!RULE(call->run, call->function->argument_types, holds_strings, call->at,
              "the entries that $join is given must be strings") ||
        !call_is_known(call))
        return NULL;
    const struct value *result = joined(call, list->items, list->count, call->count > 1 ? call->args[1] : NULL);
    return call->count > 1 ? result : rule_result(call->run, "10.2.3.3/delimiter-default", result);
}

/* Several separators in a row count as one. */
static const struct value *token(struct call *call) {
    if (!call_is_known(call))
        return NULL;
    const struct value *string = call->args[0], *separators = call->args[1];
    bool is_set = g_utf8_strlen(separators->text, -1) > 1;
    const char *end = string->text + string->count, *start = string->text;
    int64_t index = 0;
    run_spend(call->run, (size_t)string->count * separators->weight, call->at);
    for (const char *c = start; c <= end && !call->run->stopped; c = g_utf8_next_char(c)) {
        if (c < end && !g_utf8_strchr(separators->text, separators->count, g_utf8_get_char(c)))
            continue;
        if (c > start && index++ == call->args[2]->integer) {
            const struct value *part = value_string(call->run, start, (size_t)(c - start), call->at);
            return rule_result(call->run, call->function->result,
                               rule_result(call->run, is_set ? "10.2.3.4/separator-set" : NULL, part));
        }
        start = g_utf8_next_char(c);
    }
    rule_broken(call->run, "10.2.3.4/bad-index", call->at, "%s has no part %s", value_show(call->run, string),
                value_show(call->run, call->args[2]));
    return NULL;
}

/* Adds the entries of `list` that are not in `seen` yet, and that are in `wanted` if that is given. */
static void add_distinct(const struct call *call, struct list *items, GTree *seen, const struct value *list,
                         GTree *wanted) {
    bool keeps_duplicates = !rule_applies(call->run, call->function->other_result);
    ITEM_EACH(item, list) {
        if ((wanted && !g_tree_lookup(wanted, item)) || (g_tree_lookup(seen, item) && !keeps_duplicates))
            continue;
        operand_set_add(seen, item);
        list_add(call->run->arena, items, item);
    }
}

static const struct value *set_union(struct call *call) {
    const struct value *unknown = unify_lists(call, true);
    if (unknown)
        return rule_result(call->run, call->function->result, unknown);
    g_autoptr(GTree) seen = operand_set_new();
    struct list items = {0};
    for (size_t i = 0; i < call->count; i++)
        add_distinct(call, &items, seen, call->args[i], NULL);
    return rule_result(call->run, call->function->result, value_list(call->run, &items, call->at));
}

static const struct value *intersection(struct call *call) {
    const struct value *unknown = unify_lists(call, false);
    if (unknown)
        return rule_result(call->run, call->function->result, unknown);
    GTree *common = NULL;
    struct list items = {0};
    /* The first list comes last, so that the result has its order. */
    for (size_t i = call->count; i-- > 0;) {
        g_autoptr(GTree) wanted = common;
        common = operand_set_new();
        items.count = 0;
        add_distinct(call, &items, common, call->args[i], wanted);
    }
    g_tree_unref(common);
    return rule_result(call->run, call->function->result, value_list(call->run, &items, call->at));
}

const struct function collection_functions[] = {
    {"length", length, 1, 1, TAKES(STRING | LIST | MAP | 1 << KIND_BYTES), KIND_INTEGER, "10.2.3.1/argument-count",
     "10.2.3.1/argument-types", "10.2.3.1/string-result", .other_result = "10.2.3.1/list-result"},
    {"concat", concat, 1, MANY, TAKES(STRING | LIST | NUMBER | BOOLEAN | SPECIAL), KIND_ANY, "10.2.3.2/argument-count",
     "10.2.3.2/argument-types", "10.2.3.2/string-result", "10.2.3.2/list-result", .agreement = "10.2.3.2/entry-type"},
    {"join", join, 1, 2, TAKES(LIST, STRING), KIND_STRING, "10.2.3.3/argument-count", "10.2.3.3/argument-types",
     .result = "10.2.3.3/result"},
    {"token", token, 3, 3, TAKES(STRING, STRING, INTEGER), KIND_STRING, "10.2.3.4/argument-count",
     "10.2.3.4/argument-types", .result = "10.2.3.4/result"},
    {"union", set_union, 1, MANY, TAKES(LIST), KIND_LIST, "10.2.4.1/argument-count", "10.2.4.1/argument-types",
     "10.2.4.1/result", "10.2.4.1/no-duplicates", .agreement = "10.2.4.1/entry-type"},
    {"intersection", intersection, 1, MANY, TAKES(LIST), KIND_LIST, "10.2.4.2/argument-count",
     "10.2.4.2/argument-types", "10.2.4.2/result", "10.2.4.2/no-duplicates", .agreement = "10.2.4.2/entry-type"},
    {0},
};
