/* What the implementation of a function sees, and the tables of functions. */
#ifndef REFERENCE_CALL_H
#define REFERENCE_CALL_H

#include "functions/evaluate.h"

/* Sets of kinds. */
enum {
    BOOLEAN = 1 << KIND_BOOLEAN,
    INTEGER = 1 << KIND_INTEGER,
    NUMBER = INTEGER | 1 << KIND_FLOAT,
    STRING = 1 << KIND_STRING,
    LIST = 1 << KIND_LIST,
    MAP = 1 << KIND_MAP,
    SCALAR = 1 << KIND_SCALAR,
    SPECIAL = SCALAR | 1 << KIND_TIMESTAMP | 1 << KIND_VERSION | 1 << KIND_BYTES, /* written as strings */
    ANYTHING = ~0,
};

#define MANY SIZE_MAX

struct call {
    struct run *run;
    const struct scope *scope;
    const struct function *function;
    const struct value *at;
    bool is_listed; /* its arguments are written as a list */
    const struct value **args;
    size_t count;
};

struct function {
    const char *name;
    /* The arguments have the number and kinds below, but may be unknown. Returns NULL for an unknown result. */
    const struct value *(*evaluate)(struct call *call);
    size_t least, most;
    int kinds[3]; /* of the first, the second and each later argument; 0 repeats the one before */
    enum kind result_kind;
    const char *argument_count, *argument_types;
    const char *result, *other_result; /* for the first and the second kind of argument that it takes */
    const char *agreement;             /* broken by arguments that do not go together */
    int variant;                       /* tells apart the functions that share `evaluate` */
};

#define TAKES(...) .kinds = {__VA_ARGS__}

/* Each ends with a row that has no name. */
extern const struct function query_functions[], boolean_functions[], membership_functions[], collection_functions[],
    arithmetic_functions[], community_functions[];

const struct function *function_find(const struct function *table, const char *name);
bool function_takes(const struct function *function, size_t place, const struct value *argument);

/* Whether every argument is known. */
bool call_is_known(const struct call *call);
/* Checks argument `place` against the function's `argument_types`. */
bool call_check_argument(const struct call *call, size_t place, bool fits);
const struct value *call_boolean(const struct call *call, const char *clause, bool result);

/* functions/operands.c */

/* `value` with its literal strings read as the timestamps, versions, scalars or bytes that `like` has in their place.
 */
const struct value *operand_like(const struct call *call, const struct value *value, const struct value *like);
/* A number as that many of the base unit of the scalar `like`. */
const struct value *operand_as_scalar(struct run *run, const struct value *number, const struct value *like);
/* Reads each of two operands like the other. */
void operands_harmonise(const struct call *call, const struct value **a, const struct value **b);
/* Whether two values, either of which may be NULL, can be of one type. An integer goes with a float. */
bool operands_agree(struct run *run, const struct value *a, const struct value *b);
/* A value of the type of a list's or map's entries, or NULL if nothing tells it. */
const struct value *operand_sample(struct run *run, const struct value *collection);
/* A list of unknown length whose entries have the type of `sample`, which may be NULL. */
const struct value *operand_unknown_list(struct run *run, const struct value *sample, const struct value *at);
/* A tree of values, ordered by value_compare(). */
GTree *operand_set_new(void);
void operand_set_add(GTree *set, const struct value *value);
/* Whether the entries of a list agree with `sample`. */
bool operand_entries_agree(struct run *run, const struct value *list, const struct value *sample);
/* The units of a scalar, known or not; NULL if nothing tells them. */
const struct units *operand_units(const struct value *scalar);

/* functions/conform.c: applies the rules by which a number or string is what YAML says (9.1.1). */
const struct value *as_written(struct run *run, const struct value *value);

/* functions/community.c: records the clause that a call rests on, whether or not its result can be known. */
void community_function_exercise(const struct call *call, const struct function *function);

/* functions/pattern.c */
const struct value *function_matches(struct call *call);

/* functions/custom.c: a call of a function that is not built in. */
const struct value *custom_function_call(struct call *call, const char *name);

#endif
