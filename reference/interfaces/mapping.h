/* Mappings of outputs onto attributes (9.10). */
#ifndef REFERENCE_MAPPING_H
#define REFERENCE_MAPPING_H

#include "functions/evaluate.h"

/* Checks a mapping in a service. `output` is the definition that holds it, whose type it must fit; NULL in an
 * assignment. `exists`, if not NULL, is a further clause that a mapping breaks by leading to no attribute. */
void mapping_check(const struct scope *scope, const char *exists, const struct definition *output,
                   const struct value *mapping);

/* Checks the mapping of an output that is defined in a type, where SELF has `self`. Returns false after a fault. */
bool mapping_check_in_type(struct run *run, const struct members *self, const struct definition *output);
/* Whether that leaves something to mapping_check(): the mapping has a call, or its path goes on from SELF. Takes NULL.
 */
bool mapping_needs_graph(const struct value *mapping);

/* The attribute of that name, defined or reflected from a property (9.6), or NULL. */
const struct definition *members_attribute(const struct members *members, const char *name);
/* Whether values may flow between two schemas: their types are the same, or one derives from the other. */
bool schemas_agree(const struct schema *a, const struct schema *b);

#endif
