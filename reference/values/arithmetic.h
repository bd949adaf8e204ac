/* Arithmetic on integers, floats and scalars. */
#ifndef REFERENCE_ARITHMETIC_H
#define REFERENCE_ARITHMETIC_H

#include "values/value.h"

enum operation { ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER };

/* Both operands are known, and a divisor is not zero. A scalar counts as its magnitude, and the result is a scalar if
 * `a` is. Two integers give an integer, except by division. NULL if that overflows. */
const struct value *arithmetic(struct run *run, enum operation operation, const struct value *a, const struct value *b);

#endif
