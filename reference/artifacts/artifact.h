/* Artifact types and definitions (chapter 12). */
#ifndef REFERENCE_ARTIFACT_H
#define REFERENCE_ARTIFACT_H

#include "functions/evaluate.h"
#include "templates/service.h"

struct artifact {
    const struct value *file; /* a string, or unknown; $get_artifact gives it */
    struct assignments values;
};

extern const struct grammar artifact_type_grammar;
/* Completes an artifact type. Data types and the type's parent are complete. */
void artifact_type_build(struct run *run, struct type *type);

/* Checks an artifact definition as far as that needs no node. `redefines` if its name is inherited. */
const struct artifact *artifact_read(struct run *run, const struct value *element, bool redefines);
/* Redefines and adds to `artifacts`, which holds the inherited ones, by the `artifacts` keyname of a node type's or
 * node template's `body`. */
void artifacts_define(struct run *run, const struct value *body, struct table *artifacts);

/* Evaluates the properties of the artifacts of a node. Called for each node, once the graph is complete. */
void artifacts_evaluate(struct node *node);

#endif
