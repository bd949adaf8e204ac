/* Substitution mappings (chapter 15). */
#ifndef REFERENCE_SUBSTITUTION_H
#define REFERENCE_SUBSTITUTION_H

#include "templates/service.h"

/* Checks the substitution mappings of run->service, if any, once the graph and the table of workflows are complete. */
void substitution_check(struct run *run);

/* The steps of substitution_check(). `type` is the substituted node type, whose tables are open after a fault, and
 * `body` the mappings as grammar_read() gives them. */
void property_mappings_check(struct run *run, const struct type *type, const struct value *body);
void attribute_mappings_check(struct run *run, const struct type *type, const struct value *body);
void requirement_mappings_check(struct run *run, const struct type *type, const struct value *body);

/* Whether a value is a list of two strings: a node template, and one of its capabilities or requirements. */
bool substitution_is_pair(const struct value *value);

#endif
