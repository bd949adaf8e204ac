/* Evaluation (chapter 10), and the check of a value against its schema (chapter 9).
 *
 * Whatever cannot be known evaluates to an unknown value: an input that is not given yet, an attribute, a custom
 * function, anything after a fault. So the same code checks an expression in a type, where no node exists, and computes
 * it in a node. */
#ifndef REFERENCE_EVALUATE_H
#define REFERENCE_EVALUATE_H

#include "types/definition.h"

/* Where an expression stands. With just `run`, it is in a type: inputs and paths are unknown, and validation is not
 * run. */
struct scope {
    struct run *run;
    bool in_service;                   /* inputs and node templates can be named */
    bool is_deployed;                  /* it is evaluated once the service runs, so attributes are unknown */
    bool reads_types;                  /* what it stands in does not exist, so every value that it reads is unknown */
    bool in_assignment;                /* of a requirement, where SELF may be the relationship or its source */
    uint8_t part_depth;                /* of parts that are read from values still under way */
    struct entity *self;               /* graph/graph.h; NULL where SELF is unknown */
    struct entity *capability;         /* in a capability's values: what SELF is if the node lacks the name */
    struct node *node;                 /* for $node_index; in a relationship, its source */
    struct relationship *relationship; /* for $relationship_index */
    const struct table *parameters;    /* of struct definition: a workflow's inputs, which $get_input tries first */
    const struct value *subject;       /* for $value */
    /* Set while a node filter tries a candidate: reading what the candidate lacks sets it to true, and is no fault. */
    bool *lacking;
};

/* Evaluates the calls and escapes in an expression. */
const struct value *evaluate(const struct scope *scope, const struct value *expression);
/* Evaluates a condition clause. A result that is not a Boolean breaks `clause` (or if NULL the innermost via). Gives a
 * Boolean or an unknown value. */
const struct value *evaluate_condition(const struct scope *scope, const char *clause, const struct value *condition);

/* The clauses that a value of the wrong type breaks in some place. Either may be NULL. */
struct place {
    const char *literal, *expression;
};

/* Checks an evaluated value against a schema, and gives it as a value of that type: strings are read as timestamps,
 * versions, scalars or bytes, and complex values get their defaults. In a service, validation clauses are queued for
 * run_deferred(), since they may read other values. */
const struct value *conform(const struct scope *scope, const struct value *value, const struct schema *schema,
                            struct place place);
/* An unknown value of that schema, which may be NULL. */
const struct value *unknown_of(struct run *run, const struct schema *schema, const struct value *at);

/* Checks that `assigned`, a key and its value, may be assigned to `definition`: it has no fixed value. */
bool definition_check_assignable(struct run *run, const struct definition *definition, const struct pair *assigned);
/* The value of a property, attribute or parameter: its fixed value, else the expression `assigned`, else its default;
 * evaluated and conformed. NULL if it has none of them. */
const struct value *definition_value(const struct scope *scope, const struct definition *definition,
                                     const struct value *assigned);

#endif
