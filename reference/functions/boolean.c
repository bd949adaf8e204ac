/* Boolean logic (10.2.2.1) and comparison (10.2.2.2). */
#include "functions/call.h"
#include "values/special.h"

#include <math.h>

/* Evaluation of the arguments has stopped at the one that decides, which is the variant. */
static const struct value *and_or(struct call *call) {
    const struct value *last = call->args[call->count - 1];
    bool is_decided = !last->unknown && last->boolean == call->function->variant;
    return is_decided || call_is_known(call) ? call_boolean(call, call->function->result, last->boolean) : NULL;
}

static const struct value *not_xor(struct call *call) {
    bool other = call->count == 1 || call->args[1]->boolean;
    return call_is_known(call) ? call_boolean(call, call->function->result, call->args[0]->boolean != other) : NULL;
}

/* The outcomes of a comparison; a function's variant is the set of those for which it is true. */
enum { LESS = 1, SAME = 2, GREATER = 4 };

/* The rule of chapter 9 that settles how two special values of one kind compare. */
static const char *ordering_clause(const struct call *call) {
    const struct value *a = call->args[0], *b = call->args[1];
    if (a->kind == KIND_TIMESTAMP)
        return call->function->variant == SAME ? "9.1.2.1/instant-equality" : "9.1.2.1/instant-order";
    if (a->kind != KIND_VERSION)
        return NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(a->version->numbers); i++)
        if (a->version->numbers[i] != b->version->numbers[i])
            return "9.1.2.3/order";
    if (a->version->qualifier && b->version->qualifier)
        return "9.1.2.3/build-order";
    return a->version->qualifier || b->version->qualifier ? "9.1.2.3/qualifier-older" : "9.1.2.3/order";
}

static bool is_not_a_number(const struct value *value) {
    return value->kind == KIND_FLOAT && isnan(value->real);
}

static const struct value *comparison(struct call *call) {
    const struct function *function = call->function;
    for (size_t i = 0; i < call->count; i++)
        call->args[i] = call->args[i]->unknown ? call->args[i] : as_written(call->run, call->args[i]);
    operands_harmonise(call, &call->args[0], &call->args[1]);
    const struct value *a = call->args[0], *b = call->args[1];
    bool agree = operands_agree(call->run, a, b);
    if (function->agreement &&
        !RULE(call->run, function->agreement, agree, call->at, "$%s compares %s with %s of another type",
              function->name, kind_name(a->kind), kind_name(b->kind)))
        return NULL;
    const char *clause = SPECIAL & 1 << a->kind        ? function->other_result
                         : (LIST | MAP) & 1 << a->kind ? "10.2.2.2.1/collection-result"
                                                       : function->result;
    if (!call_is_known(call))
        return rule_result(call->run, clause, NULL);
    if (!agree || is_not_a_number(a) || is_not_a_number(b))
        return value_boolean(call->run, false, call->at);
    int order = value_compare(a, b);
    bool holds = function->variant & (order < 0 ? LESS : order == 0 ? SAME : GREATER);
    const struct value *entry = operand_sample(call->run, a);
    rule_exercise(call->run, entry && SPECIAL & 1 << entry->kind ? function->other_result : NULL);
    return rule_result(call->run, ordering_clause(call), call_boolean(call, clause, holds));
}

enum { ORDERED = NUMBER | STRING | SCALAR | 1 << KIND_TIMESTAMP | 1 << KIND_VERSION };

const struct function boolean_functions[] = {
    {"and", and_or, 2, MANY, TAKES(BOOLEAN), KIND_BOOLEAN, "10.2.2.1.1/argument-count", "10.2.2.1.1/argument-types",
     "10.2.2.1.1/result", .variant = false},
    {"or", and_or, 2, MANY, TAKES(BOOLEAN), KIND_BOOLEAN, "10.2.2.1.2/argument-count", "10.2.2.1.2/argument-types",
     "10.2.2.1.2/result", .variant = true},
    {"not", not_xor, 1, 1, TAKES(BOOLEAN), KIND_BOOLEAN, "10.2.2.1.3/argument-count", "10.2.2.1.3/argument-types",
     .result = "10.2.2.1.3/result"},
    {"xor", not_xor, 2, 2, TAKES(BOOLEAN), KIND_BOOLEAN, "10.2.2.1.4/argument-count", "10.2.2.1.4/argument-types",
     .result = "10.2.2.1.4/result"},
    {"equal", comparison, 2, 2, TAKES(ANYTHING), KIND_BOOLEAN, "10.2.2.2.1/argument-count", NULL, "10.2.2.2.1/result",
     "10.2.2.2.1/special-result", "10.2.2.2.1/argument-types", SAME},
    {"greater_than", comparison, 2, 2, TAKES(ORDERED), KIND_BOOLEAN, "10.2.2.2.2/argument-count",
     "10.2.2.2.2/argument-types", "10.2.2.2.2/result", "10.2.2.2.2/special-result", .variant = GREATER},
    {"greater_or_equal", comparison, 2, 2, TAKES(ORDERED), KIND_BOOLEAN, "10.2.2.2.3/argument-count",
     "10.2.2.2.3/argument-types", "10.2.2.2.3/result", "10.2.2.2.3/special-result", .variant = GREATER | SAME},
    {"less_than", comparison, 2, 2, TAKES(ORDERED), KIND_BOOLEAN, "10.2.2.2.4/argument-count",
     "10.2.2.2.4/argument-types", "10.2.2.2.4/result", "10.2.2.2.4/special-result", .variant = LESS},
    {"less_or_equal", comparison, 2, 2, TAKES(ORDERED), KIND_BOOLEAN, "10.2.2.2.5/argument-count",
     "10.2.2.2.5/argument-types", "10.2.2.2.5/result", "10.2.2.2.5/special-result", .variant = LESS | SAME},
    {"matches", function_matches, 2, 2, TAKES(STRING), KIND_BOOLEAN, "10.2.2.2.7/argument-count",
     "10.2.2.2.7/argument-types", .result = "10.2.2.2.7/result"},
    {0},
};
