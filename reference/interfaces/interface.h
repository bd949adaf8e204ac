/* Interfaces, operations and notifications (chapter 11). */
#ifndef REFERENCE_INTERFACE_H
#define REFERENCE_INTERFACE_H

#include "functions/evaluate.h"

extern const struct grammar interface_type_grammar;
/* Completes an interface type. Data types, artifact types and the type's parent are complete. */
void interface_type_build(struct run *run, struct type *type);

/* Refines and adds to `interfaces` by the `interfaces` keyname of `body`: a node type's or relationship type's, or the
 * relationship definition in a requirement of the node type `owner`. The table starts as a copy of the struct of the
 * inherited one, so it is to be copied with table_copy() before it is changed, and left open if the keyname is broken.
 * `only_refines`, if not NULL, is the clause that a new name breaks. `artifacts` are those of a node type, else NULL.
 */
void interfaces_define(struct run *run, const struct type *owner, const struct value *body, const char *only_refines,
                       const struct table *artifacts, struct table *interfaces);

/* Checks the `interfaces` that a node or relationship is assigned, and evaluates the inputs of its operations in
 * entity->scope. Called for each of them, stand-ins and dangling ones too, once the graph is complete. */
void interfaces_evaluate(struct entity *entity);

/* Checks an implementation (11.8) that is a string or a map, here that of a function's signature. */
void implementation_check(struct run *run, const struct value *implementation);

#endif
