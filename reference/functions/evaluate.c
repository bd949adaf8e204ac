/* Function syntax (10.1). */
#include "functions/call.h"

#include <string.h>

static const struct value *evaluate_in(const struct scope *scope, const struct value *expression, const char *context);

const struct function *function_find(const struct function *table, const char *name) {
    for (; table->name; table++)
        if (table->name[0] == name[0] && strcmp(table->name, name) == 0)
            return table;
    return NULL;
}

static const struct function *find_built_in(const char *name) {
    static const struct function *const tables[] = {query_functions, boolean_functions, membership_functions,
                                                    collection_functions, arithmetic_functions};
    const struct function *function = NULL;
    for (size_t i = 0; !function && i < G_N_ELEMENTS(tables); i++)
        function = function_find(tables[i], name);
    return function;
}

bool function_takes(const struct function *function, size_t place, const struct value *argument) {
    place = MIN(place, G_N_ELEMENTS(function->kinds) - 1);
    while (place > 0 && !function->kinds[place])
        place--;
    return argument->kind == KIND_ANY || function->kinds[place] & 1 << argument->kind;
}

bool call_is_known(const struct call *call) {
    for (size_t i = 0; i < call->count; i++)
        if (!value_is_known(call->args[i]))
            return false;
    return true;
}

bool call_check_argument(const struct call *call, size_t place, bool fits) {
    return RULE(call->run, call->function->argument_types, fits, call->at,
                "argument %zu of $%s has the wrong type: it is %s", place + 1, call->function->name,
                kind_name(call->args[place]->kind));
}

const struct value *call_boolean(const struct call *call, const char *clause, bool result) {
    return rule_result(call->run, clause, value_boolean(call->run, result, call->at));
}

/* Whether it is $and or $or, which one argument can decide. */
static bool is_connective(const struct function *function) {
    return function->most == MANY && function->result_kind == KIND_BOOLEAN;
}

/* A single argument may stand without a list around it. */
static size_t written_count(const struct value *written) {
    return !written || written->kind == KIND_NIL ? 0 : written->kind == KIND_LIST ? written->count : 1;
}

/* What a candidate lacks does not count against it in a connective that another argument decides, or may yet decide. */
static void evaluate_arguments(struct call *call, const struct value *written) {
    if (!written)
        return;
    size_t count = written_count(written);
    const struct function *function = call->function;
    bool connects = function && is_connective(function), ignored = false, may_be_decided = false;
    bool *lacking = connects && call->scope->lacking ? call->scope->lacking : &ignored;
    bool lacked_before = *lacking, lacks = false;
    call->is_listed = written->kind == KIND_LIST;
    call->args = arena_alloc(call->run->arena, count * sizeof(const struct value *));
    for (bool is_decided = false; call->count < count && !is_decided;) {
        *lacking = false;
        const struct value *argument =
            evaluate_in(call->scope, call->is_listed ? written->items[call->count] : written, "10.1/nested-call");
        call->args[call->count++] = argument;
        run_spend(call->run, argument->weight, call->at);
        is_decided = connects && value_is(argument, KIND_BOOLEAN) && argument->boolean == function->variant;
        may_be_decided |= is_decided || (argument->unknown && !*lacking);
        lacks |= *lacking;
    }
    *lacking = lacked_before || (lacks && !may_be_decided);
}

static const struct value *call_built_in(struct call *call, const struct value *written) {
    const struct function *function = call->function;
    size_t count = written_count(written);
    if (!RULE(call->run, function->argument_count, count >= function->least && count <= function->most, call->at,
              "$%s takes %s %zu argument%s, but has %zu", function->name,
              function->least == function->most ? "exactly"
              : count < function->least         ? "at least"
                                                : "at most",
              count < function->least ? function->least : function->most,
              (count < function->least ? function->least : function->most) == 1 ? "" : "s", count))
        return NULL;
    evaluate_arguments(call, written);
    for (size_t i = 0; i < call->count; i++)
        if (!call_check_argument(call, i, function_takes(function, i, call->args[i])))
            return NULL;
    /* Whoever knows the arguments will need the rule for the result. A function with several picks one itself. */
    rule_exercise(call->run, function->other_result ? NULL : function->result);
    const struct value *result = call->run->stopped ? NULL : function->evaluate(call);
    return result ? result : value_unknown(call->run, function->result_kind, NULL);
}

static const struct value *evaluate_call(const struct scope *scope, const struct value *expression) {
    struct run *run = scope->run;
    bool is_map = expression->kind == KIND_MAP;
    const struct value *written = is_map ? expression->pairs->value : NULL;
    const char *name = (is_map ? expression->pairs->key : expression)->text + 1;
    /* What follows a second '$' only tells calls apart as keys. */
    if (strchr(name, '$'))
        name = arena_text(run->arena, name, strcspn(name, "$"));
    if (!rule_applies(run, is_map ? "10.1/map-call" : "10.1/string-call"))
        return expression;

    struct call call = {.run = run, .scope = scope, .function = find_built_in(name), .at = expression};
    if (!call.function)
        evaluate_arguments(&call, written);
    const struct value *result = call.function ? call_built_in(&call, written) : custom_function_call(&call, name);
    struct value *placed = result ? value_copy(run, result) : value_unknown(run, KIND_ANY, NULL);
    placed->at = expression->at;
    placed->computed = true;
    return placed;
}

static const struct value *evaluate_string(struct run *run, const struct value *string, const char *escape) {
    if (string->text[0] != '$')
        return rule_result(run, "10.1/inner-dollar", string);
    rule_exercise(run, string->count > 2 && strchr(string->text + 2, '$') ? "10.1/inner-dollar" : NULL);
    if (string->count > 1 && rule_applies(run, escape))
        return value_string(run, string->text + 1, string->count - 1, string);
    return string;
}

static const struct value *evaluate_map(const struct scope *scope, const struct value *map, const char *context) {
    struct run *run = scope->run;
    struct list entries = {0};
    MAP_EACH(pair, map) {
        const struct value *key = pair->key;
        bool is_text = key->kind == KIND_STRING;
        if (is_text && key->dollar &&
            !RULE(run, "10.1/only-key", !grammar_is_call(key), key,
                  "%s calls a function, so it must be the only key of its map", value_show(run, key)))
            return value_unknown(run, KIND_ANY, map);
        list_add(run->arena, &entries,
                 is_text && key->dollar ? evaluate_string(run, key, "10.1/escaped-key")
                                        : evaluate_in(scope, key, context));
        list_add(run->arena, &entries, evaluate_in(scope, pair->value, context));
    }
    return value_map(run, &entries, NULL, map);
}

/* `context` is the rule that lets a call stand here. */
static const struct value *evaluate_in(const struct scope *scope, const struct value *expression, const char *context) {
    struct run *run = scope->run;
    if (!expression->dollar || expression->unknown)
        return expression;
    if (!run_spend(run, 1 + expression->count, expression))
        return value_unknown(run, KIND_ANY, expression);
    if (grammar_is_call(expression)) {
        rule_exercise(run, expression->kind == KIND_MAP ? "10.1/only-key" : NULL);
        return rule_applies(run, context) ? evaluate_call(scope, expression) : expression;
    }
    if (!context || strcmp(context, "10.1/call-as-value") == 0)
        context = "10.1/call-within-value";
    if (expression->kind == KIND_STRING)
        return evaluate_string(run, expression, "10.1/escaped-string");
    if (expression->kind != KIND_LIST)
        return expression->kind == KIND_MAP ? evaluate_map(scope, expression, context) : expression;
    struct list items = {0};
    ITEM_EACH(item, expression) {
        list_add(run->arena, &items, evaluate_in(scope, item, context));
    }
    return value_list(run, &items, expression);
}

const struct value *evaluate(const struct scope *scope, const struct value *expression) {
    return evaluate_in(scope, expression, "10.1/call-as-value");
}

const struct value *evaluate_condition(const struct scope *scope, const char *clause, const struct value *condition) {
    const struct value *result = evaluate_in(scope, condition, NULL);
    if (RULE(scope->run, clause, result->kind == KIND_BOOLEAN || result->kind == KIND_ANY, condition,
             "the condition must give a Boolean, but gives %s", kind_name(result->kind)))
        return result;
    return value_unknown(scope->run, KIND_BOOLEAN, condition);
}
