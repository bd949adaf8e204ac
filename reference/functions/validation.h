/* Validation clauses (9.11). */
#ifndef REFERENCE_VALIDATION_H
#define REFERENCE_VALIDATION_H

#include "functions/evaluate.h"

/* Has run_deferred() check `value` against `validation` (which may be NULL) and those that it inherits, under the vias
 * in `origin`. Does nothing outside a service, or while a node filter is tried. */
void validation_queue(const struct scope *scope, const struct via *origin, const struct validation *validation,
                      const struct value *value);

#endif
