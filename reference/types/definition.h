/* Definitions of properties (9.4), attributes (9.6) and parameters (9.8), and their refinement. */
#ifndef REFERENCE_DEFINITION_H
#define REFERENCE_DEFINITION_H

#include "types/type.h"

/* What tells the kinds of definition apart: their grammar, and the clause for each rule that they share. A NULL clause
 * is a rule that the kind lacks, or that has no clause of its own. */
struct role {
    const char *noun;
    const struct grammar *grammar;
    /* What stands for a definition that is not a map of keynames. */
    enum { SHORT_FORM_NONE, SHORT_FORM_REFINED_VALUE, SHORT_FORM_VALUE, SHORT_FORM_MAPPING } short_form;
    struct schema_rules schema;
    const char *name, *short_form_value;
    const char *required_refined, *default_refined, *inherited, *value_final;
    /* The type of a default, a fixed value, an assigned value and a function's result. */
    const char *default_type, *value_type, *assigned_type, *expression_type;
    /* Assignment. */
    const char *exists, *fixed_not_assigned, *default_used, *value_used, *assigned_value;
};

extern const struct role property_role, attribute_role;
extern const struct role outgoing_role; /* template outputs, operation inputs */
extern const struct role incoming_role; /* template and workflow inputs, operation outputs */

struct definition {
    const char *name;
    const struct value *key;
    const struct value *element; /* as written */
    const struct role *role;
    const struct type *owner;         /* the type that it is written in, or NULL */
    const struct definition *refined; /* or NULL */
    struct schema schema;
    bool required;
    /* As written, own or inherited. NULL if absent, and unknown after a fault. */
    const struct value *default_value, *fixed_value, *mapping;
    const struct via *origin; /* the rules by which it came to be as it is */
};

struct definitions_rules {
    const struct role *role;
    const struct type *owner;
    const char *only_refines; /* if set, the clause that a new name breaks */
    const char *refinement;   /* the clause that gives these refinements their effect, or NULL */
};

/* Refines and adds to `table` by the map under `keyname` in `body`. `table` may be a copy of another's struct: it is
 * copied before it is changed. It is left open after a fault. Defaults, fixed values and validation clauses are checked
 * later, by run_deferred(). */
void definitions_read(struct run *run, const struct definitions_rules *rules, const struct value *body,
                      const char *keyname, struct table *table);

/* Its fixed value, else `assigned`, else its default, as written. NULL if it has none of them. */
static inline const struct value *definition_expression(const struct definition *definition,
                                                        const struct value *assigned) {
    return definition->fixed_value ? definition->fixed_value : assigned ? assigned : definition->default_value;
}
/* Whether it is required, and has neither a default nor a fixed value. */
bool definition_needs_value(const struct definition *definition);
/* Whether a key of `map` names none of the definitions. It may then be any missing one, misspelt. */
bool definitions_lack_a_key(const struct table *definitions, const struct value *map);

/* Enters the vias of a definition that a value of `holder` (or NULL) is checked against. As via_enter(). */
const struct via *definition_enter(struct run *run, const struct definition *definition, const struct type *holder);

/* The items of `new_base`, which derives from `old_base`, with those of `refined` in place of the ones that it has
 * inherited unchanged, and beside them. */
struct table definitions_rebase(struct run *run, const struct table *refined, const struct table *old_base,
                                const struct table *new_base);
/* The members of `type`, which derives from that of `refined`, with the refinements in `refined` that it does not
 * override. `type` may be NULL, after a fault. */
struct members members_rebase(struct run *run, const struct members *refined, const struct type *type);

#endif
