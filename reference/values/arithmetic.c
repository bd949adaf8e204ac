#include "values/arithmetic.h"
#include "values/scalar.h"

#include <math.h>

static bool on_integers(enum operation operation, int64_t a, int64_t b, int64_t *result) {
    if (operation == REMAINDER) {
        *result = b == -1 ? 0 : a % b;
        return true;
    }
    return !(operation == ADD        ? __builtin_add_overflow(a, b, result)
             : operation == SUBTRACT ? __builtin_sub_overflow(a, b, result)
                                     : __builtin_mul_overflow(a, b, result));
}

static double on_floats(enum operation operation, double a, double b) {
    return operation == ADD        ? a + b
           : operation == SUBTRACT ? a - b
           : operation == MULTIPLY ? a * b
           : operation == DIVIDE   ? a / b
                                   : fmod(a, b);
}

const struct value *arithmetic(struct run *run, enum operation operation, const struct value *a,
                               const struct value *b) {
    if (b->kind == KIND_SCALAR)
        b = b->magnitude;
    if (a->kind == KIND_SCALAR) {
        const struct value *magnitude = arithmetic(run, operation, a->magnitude, b);
        return magnitude ? scalar_of(run, a->units, magnitude) : NULL;
    }
    if (a->kind == KIND_FLOAT || b->kind == KIND_FLOAT || operation == DIVIDE)
        return value_float(run, on_floats(operation, value_real(a), value_real(b)), a);
    int64_t result = 0;
    return on_integers(operation, a->integer, b->integer, &result) ? value_integer(run, result, a) : NULL;
}
