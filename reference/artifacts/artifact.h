/* Artifact types and definitions (chapter 12). */
#ifndef REFERENCE_ARTIFACT_H
#define REFERENCE_ARTIFACT_H

#include "functions/evaluate.h"

struct artifact {
    const struct value *file; /* a string, or unknown; $get_artifact gives it */
};

extern const struct grammar artifact_type_grammar;
/* Completes an artifact type. Data types and the type's parent are complete. */
void artifact_type_build(struct run *run, struct type *type);

/* Redefines and adds to `artifacts` by the `artifacts` keyname of a node type's or node template's `body`. The table
 * starts as a copy of the struct of the inherited one, so it is to be copied with table_copy() before it is changed,
 * and left open if the keyname is broken. */
void artifacts_define(struct run *run, const struct value *body, struct table *artifacts);

/* Evaluates the properties of the artifacts of a node. Called for each node, once the graph is complete. */
void artifacts_evaluate(struct node *node);

#endif
