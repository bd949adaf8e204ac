/* Function definitions (10.4). */
#ifndef REFERENCE_CUSTOM_H
#define REFERENCE_CUSTOM_H

#include "functions/evaluate.h"

struct custom_function {
    const struct value *key, *body;
    struct list signatures;
    bool broken; /* a signature has a fault, so any call may be right */
};

struct custom_function *custom_function_declare(struct run *run, const struct pair *pair);
/* Checks a function that an import brings into a namespace against the one of that name there, which may be NULL. */
void custom_function_check_unique(struct run *run, const struct custom_function *present,
                                  const struct custom_function *imported);
/* Reads the signatures of every function, once the data types and artifact types are complete. */
void custom_functions_build(struct run *run);

#endif
