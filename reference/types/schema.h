/* Schemas (9.3): a data type with what narrows it. Data types, properties, attributes and parameters each hold one. */
#ifndef REFERENCE_SCHEMA_H
#define REFERENCE_SCHEMA_H

#include "grammar/keynames.h"

/* The clauses that say the same of each element that holds a schema. */
struct schema_rules {
    const char *type_exists, *type_refined;
    const char *key_schema_allowed, *entry_schema_allowed;
    const char *validation_holds, *validation_added;
};

struct validation {
    const struct value *condition;
    const struct schema_rules *rules; /* of the element that it is written in */
    const struct validation *inherited;
};

struct schema {
    const struct type *type; /* NULL for any value */
    /* These hold beside those of `type` itself, and may be NULL. */
    const struct schema *key, *entry;
    const struct validation *validation;
    bool is_broken; /* its type is NULL for a fault */
    bool is_short_form;
    bool entry_is_wider; /* a refinement has named a type whose own entries are of a narrower type than `entry` */
    bool inherits_parts; /* it has a schema, or part of one, that it does not give again */
};

/* The keynames of an element that holds a schema, but for `type`. */
#define SCHEMA_KEYNAMES                                                                                                \
    OPTIONAL("validation", SHAPE_CONDITION, "9.11/expression"), ELEMENT("key_schema"), ELEMENT("entry_schema")

/* Reads a schema definition in either form. `parent` is the one that it refines, or NULL. */
const struct schema *schema_read(struct run *run, const struct value *element, const struct schema *parent);
/* Refines `schema`, which starts as a copy of the inherited one or all zeroes, by the keynames in `body`. */
void schema_refine(struct run *run, const struct schema_rules *rules, const struct value *body, struct schema *schema);

/* These take NULL for a schema that allows anything, and give it. */
const struct schema *schema_entry(const struct schema *schema);
/* The schema of the part that a name or index selects. *exists is set to false if no value of `schema` has such a part.
 */
const struct schema *schema_part(const struct schema *schema, const struct value *step, bool *exists);
/* Whether every value of `from` has the type, and the entry type, that `to` asks for. */
bool schema_is_compatible(const struct schema *from, const struct schema *to);

#endif
