/* Interfaces, operations and notifications (chapter 11). */
#ifndef REFERENCE_INTERFACE_H
#define REFERENCE_INTERFACE_H

#include "functions/evaluate.h"

/* A notification has the keynames of an operation, so one struct serves for both. */
enum operation_kind { OPERATIONS, NOTIFICATIONS, OPERATION_KINDS };

struct operation {
    struct table inputs, outputs; /* of struct definition */
    struct list artifacts;        /* of struct artifact: those that its implementation defines inline */
};

/* What an interface type declares, or that with the refinements of an interface definition. */
struct interface {
    const struct type *type;                  /* NULL after a fault, and the tables are then open */
    struct table inputs;                      /* of struct definition */
    struct table operations[OPERATION_KINDS]; /* of struct operation */
};

/* interfaces/interface.c */

extern const struct grammar interface_type_grammar;
/* Completes an interface type. Data types, artifact types and the type's parent are complete. */
void interface_type_build(struct run *run, struct type *type);
/* Refines and adds to members->interfaces, which holds the inherited ones, by the `interfaces` keyname of `body`: a
 * node type's or relationship type's, or the relationship definition in a requirement of the node type `owner`. The
 * properties and attributes of `members` are complete. `only_refines`, if not NULL, is the clause that a new name
 * breaks. */
void interfaces_define(struct run *run, const struct type *owner, const struct value *body, const char *only_refines,
                       struct members *members);

/* interfaces/operation.c */

/* Refines the operations and notifications of `interface` by those in `body`, which stands in the type `owner`. `self`
 * is what SELF has there. It is NULL in an interface type, which alone may add to them. */
void operations_define(struct run *run, const struct type *owner, const struct members *self, const struct value *body,
                       struct interface *interface);

/* interfaces/assignment.c */

/* Checks the `interfaces` that a node or relationship is assigned, and evaluates the inputs of its operations. Called
 * for each of them, stand-ins and dangling ones too, once the graph is complete. */
void interfaces_evaluate(struct entity *entity);
/* Checks and evaluates a map of parameter value assignments (9.9), whose names need not be among `definitions`. Both
 * may be NULL. */
void parameters_assign(const struct scope *scope, const struct table *definitions, const struct value *values);

/* interfaces/implementation.c */

/* Checks an implementation (11.8), which may be NULL, and gives the artifacts that it defines inline. */
struct list implementation_read(struct run *run, const struct value *implementation);

#endif
