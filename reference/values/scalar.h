/* Scalars: a number with a unit (9.1.2.2). */
#ifndef REFERENCE_SCALAR_H
#define REFERENCE_SCALAR_H

#include "values/value.h"

/* What a scalar type knows about its values. */
struct units {
    const struct units *family; /* those of the ancestor that derives from `scalar`; one family is one quantity */
    struct table names;         /* unit to multiplier, a number value */
    struct table prefixes;      /* likewise */
    const struct type *number;  /* the `data_type` */
    bool number_is_default;
    bool whole;                    /* that is an integer type */
    const struct value *canonical; /* as written, or NULL */
    const char *base;              /* a unit whose multiplier is 1, in which results are written */
};

/* The multiplier of a unit string, with or without a prefix, or NULL. */
const struct value *scalar_multiplier(struct run *run, const struct units *units, const char *unit);
/* Reads a known string. At a fault it reports it, and gives an unknown value. */
const struct value *scalar_read(struct run *run, const struct units *units, const struct value *string);
/* The scalar with that magnitude, which is cut to a whole number if the type needs one. */
const struct value *scalar_of(struct run *run, const struct units *units, const struct value *magnitude);

#endif
