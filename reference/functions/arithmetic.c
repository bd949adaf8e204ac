/* Arithmetic functions (10.2.5). */
#include "values/arithmetic.h"
#include "functions/call.h"
#include "values/scalar.h"

#include <math.h>

static const struct value *try_scalar(struct run *run, const struct units *units, const struct value *string) {
    struct trial trial = trial_begin(run);
    const struct value *scalar = scalar_read(run, units, string);
    trial_end(run, trial);
    return scalar->unknown ? NULL : scalar;
}

/* A literal string is a scalar of the type of another argument, or else of the one quantity that has its unit. NULL if
 * it is none. */
static const struct value *literal_scalar(struct run *run, const struct value *string, const struct units *units) {
    if (string->schema && string->schema->type)
        return NULL;
    if (string->unknown)
        return value_unknown(run, KIND_SCALAR, string);
    const struct value *found = units ? try_scalar(run, units, string) : NULL;
    LIST_EACH(const struct type, type, &run->model->types[DATA_TYPES]) {
        if (units && found)
            break;
        const struct value *scalar =
            run_spend(run, 1, string) && type->units ? try_scalar(run, type->units, string) : NULL;
        if (scalar && found && scalar->units->family != found->units->family)
            return value_unknown(run, KIND_SCALAR, string);
        found = found ? found : scalar;
    }
    return found;
}

static bool read_literal_scalars(struct call *call) {
    const struct units *units = NULL;
    for (size_t i = 0; i < call->count && !units; i++)
        units = operand_units(call->args[i]);
    for (size_t i = 0; i < call->count; i++) {
        const struct value *argument =
            call->args[i]->kind == KIND_STRING ? literal_scalar(call->run, call->args[i], units) : call->args[i];
        if (!call_check_argument(call, i, argument != NULL))
            return false;
        call->args[i] = argument;
    }
    return true;
}

/* Among the terms of a sum or difference of scalars, a bare number is in their base unit. */
static bool unify_terms(struct call *call) {
    const struct value *scalar = NULL;
    bool agree = true;
    for (size_t i = 0; i < call->count; i++) {
        if (call->args[i]->kind != KIND_SCALAR)
            continue;
        agree = agree && operands_agree(call->run, scalar, call->args[i]);
        scalar = call->args[i];
    }
    for (size_t i = 0; scalar && i < call->count; i++)
        if (kind_is_number(call->args[i]->kind))
            call->args[i] = operand_as_scalar(call->run, call->args[i], scalar);
    return RULE(call->run, call->function->agreement, agree, call->at,
                "the arguments of $%s are scalars of different types", call->function->name);
}

static bool check_operands(struct call *call) {
    const struct function *function = call->function;
    if (!read_literal_scalars(call))
        return false;
    if (function->variant == MULTIPLY && call->args[0]->kind == KIND_SCALAR)
        return RULE(call->run, function->argument_count, call->count == 2, call->at,
                    "$product of a scalar takes exactly 2 arguments, but has %zu", call->count);
    return !function->agreement || unify_terms(call);
}

static const struct value *unknown_result(const struct call *call) {
    const struct value *first = call->args[0];
    enum kind kind = first->kind == KIND_INTEGER && call->function->variant == DIVIDE ? KIND_FLOAT : first->kind;
    for (size_t i = 1; i < call->count && kind == KIND_INTEGER; i++)
        kind = call->args[i]->kind;
    struct value *unknown = value_unknown(call->run, kind, call->at);
    unknown->schema = kind == KIND_SCALAR ? first->schema : NULL;
    return unknown;
}

static const struct value *as_result(const struct call *call, const struct value *result) {
    const struct function *function = call->function;
    if (function->variant == MULTIPLY && result->kind == KIND_FLOAT)
        return rule_result(call->run, "10.2.5.3/float-result", result);
    return rule_result(call->run, result->kind == KIND_SCALAR ? function->other_result : function->result, result);
}

static const struct value *fold(struct call *call) {
    struct run *run = call->run;
    const struct function *function = call->function;
    enum operation operation = (enum operation)function->variant;
    if (call->count == 0)
        return value_integer(run, 1, call->at);
    if (!check_operands(call))
        return NULL;
    if (!call_is_known(call))
        return as_result(call, unknown_result(call));
    if ((operation == DIVIDE || operation == REMAINDER) && value_real(call->args[1]) == 0) {
        rule_broken(run, "10.2.5/division-by-zero", call->at, "$%s divides by zero", function->name);
        return NULL;
    }
    const struct value *result = call->args[0];
    for (size_t i = 1; result && i < call->count; i++)
        result = arithmetic(run, operation, result, call->args[i]);
    if (!result) {
        rule_broken(run, "10.2.5/overflow", call->at, "the result of $%s does not fit in 64 bits", function->name);
        return NULL;
    }
    return as_result(call, result);
}

enum { ROUND, FLOOR, CEIL };

static const struct value *to_integer(struct call *call) {
    const struct value *number = call->args[0];
    if (number->unknown || number->kind == KIND_INTEGER)
        return number->unknown ? NULL : number;
    double below = floor(number->real), fraction = number->real - below;
    int variant = call->function->variant;
    bool goes_up = variant == CEIL
                       ? fraction > 0
                       : variant == ROUND &&
                             (fraction > 0.5 || (fraction == 0.5 && !rule_applies(call->run, "10.2.5.6/half-down")));
    if (!(below >= -0x1p63 && below < 0x1p63)) {
        rule_broken(call->run, "10.2.5/overflow", call->at, "the result of $%s does not fit in 64 bits",
                    call->function->name);
        return NULL;
    }
    return rule_result(call->run, call->function->result, value_integer(call->run, (int64_t)below + goes_up, call->at));
}

/* A string may be a literal scalar. */
enum { QUANTITY = NUMBER | SCALAR | STRING };

const struct function arithmetic_functions[] = {
    {"sum", fold, 1, MANY, TAKES(QUANTITY), KIND_ANY, "10.2.5.1/argument-count", "10.2.5.1/argument-types",
     "10.2.5.1/result", "10.2.5.1/scalar-result", "10.2.5.1/same-type", ADD},
    {"difference", fold, 2, 2, TAKES(QUANTITY), KIND_ANY, "10.2.5.2/argument-count", "10.2.5.2/argument-types",
     "10.2.5.2/result", "10.2.5.2/scalar-result", "10.2.5.2/same-type", SUBTRACT},
    {"product", fold, 0, MANY, TAKES(QUANTITY, NUMBER), KIND_ANY, "10.2.5.3/argument-count", "10.2.5.3/argument-types",
     "10.2.5.3/result", "10.2.5.3/scalar-result", .variant = MULTIPLY},
    {"quotient", fold, 2, 2, TAKES(QUANTITY, NUMBER), KIND_ANY, "10.2.5.4/argument-count", "10.2.5.4/argument-types",
     "10.2.5.4/result", "10.2.5.4/scalar-result", .variant = DIVIDE},
    {"remainder", fold, 2, 2, TAKES(INTEGER | SCALAR | STRING, INTEGER), KIND_ANY, "10.2.5.5/argument-count",
     "10.2.5.5/argument-types", "10.2.5.5/result", "10.2.5.5/scalar-result", .variant = REMAINDER},
    {"round", to_integer, 1, 1, TAKES(NUMBER), KIND_INTEGER, "10.2.5.6/argument-count", "10.2.5.6/argument-types",
     "10.2.5.6/result", .variant = ROUND},
    {"floor", to_integer, 1, 1, TAKES(NUMBER), KIND_INTEGER, "10.2.5.7/argument-count", "10.2.5.7/argument-types",
     "10.2.5.7/result", .variant = FLOOR},
    {"ceil", to_integer, 1, 1, TAKES(NUMBER), KIND_INTEGER, "10.2.5.8/argument-count", "10.2.5.8/argument-types",
     "10.2.5.8/result", .variant = CEIL},
    {0},
};
