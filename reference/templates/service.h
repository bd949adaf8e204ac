/* The service template (6.9) and the templates in it (7.2, 7.4, 8.3, 8.5), checked against their types. Their values
 * are still expressions: the representation graph evaluates them. */
#ifndef REFERENCE_SERVICE_H
#define REFERENCE_SERVICE_H

#include "types/requirement.h"

/* What a template assigns to the members of its type. */
struct assignments {
    const struct members *members;
    const struct value *body; /* has the `properties`, `attributes` and `interfaces`; NULL if nothing is assigned */
    const struct value *at;
    const struct via *origin; /* the rules by which the values come to be these */
};

void assignments_add_origin(struct run *run, struct assignments *assignments, const char *clause);
/* Enters the vias in `origin`. As via_enter(). */
const struct via *assignments_enter(struct run *run, const struct assignments *assignments);
/* Checks the names in `properties` and `attributes`. */
void assignments_check_names(struct run *run, const struct assignments *assignments);
/* Checks that each required property has a value. */
void assignments_check_required(struct run *run, const struct assignments *assignments);
/* The members of a type; for NULL, after a fault, ones that allow anything. */
const struct members *members_of(const struct type *type);

struct capability_assignment {
    const struct capability_definition *definition;
    struct assignments values;
    bool is_external; /* its directives leave out `internal` */
};

struct relationship_template {
    struct assignments values;
    bool is_used;
};

struct requirement_assignment {
    const struct requirement_definition *definition;
    const struct value *at;
    /* What narrows the target, beyond the definition; each may be NULL. */
    const struct node_template *node_template;
    const struct value *index;
    const struct type *node_type, *capability_type;
    const char *capability_name;
    const struct value *filter, *allocation, *count;
    struct assignments relationship;
    bool is_optional, is_implicit;
    bool has_directives, is_internal, is_external; /* they name that scope alone */
    bool broken;                                   /* it has a fault, so it is not fulfilled */
};

struct node_template {
    const char *name;
    const struct value *key;
    const struct value *body; /* as grammar_read() gives it, with what `copy` brings */
    const struct type *type;  /* NULL after a fault */
    struct assignments values;
    /* One for each of the type's capabilities, and one list of struct requirement_assignment for each of its
     * requirements, in the order of the type's tables. An implicit assignment is included. */
    struct capability_assignment *capabilities;
    struct list *requirements;
    bool requirements_are_open; /* a fault kept some assignments out */
    struct table artifacts;     /* its type's and its own */
    bool may_select;            /* it has the select directive */
    bool is_selected;           /* and no other, so its node is made elsewhere and its values are unknown */
    size_t number;              /* its place among the node templates */
};

/* Whether more than one node may be its target. */
static inline bool assignment_has_choice(const struct requirement_assignment *assignment) {
    return !assignment->index && (!assignment->node_template || value_get(assignment->node_template->body, "count"));
}

/* Whether its candidates are the same for each source of one type, and each relationship. */
static inline bool assignment_has_fixed_candidates(const struct requirement_assignment *assignment) {
    return !assignment->index && !assignment->filter && !assignment->definition->filter;
}

struct service {
    const struct value *body;                  /* as grammar_read() gives it */
    struct table inputs, outputs;              /* of struct definition */
    struct table node_templates;               /* of struct node_template */
    struct table relationship_templates;       /* of struct relationship_template */
    struct table groups;                       /* of struct group (policies/policy.h) */
    struct table workflows;                    /* of struct workflow (workflows/workflow.h) */
    const struct value *substitution_mappings; /* as written, in either spelling; or NULL */
};

/* Reads the service template of the entry file, and sets run->service. */
void service_read(struct run *run, const struct value *element);

/* The steps of service_read(). */
void node_templates_read(struct run *run, struct service *service);
void requirement_assignments_read(struct run *run, struct node_template *template);

/* What differs between the two kinds of template. */
struct template_rules {
    const struct grammar *grammar;
    enum section section;
    const char *type_exists, *copy, *copy_exists, *copy_not_chained, *copy_values;
};

/* Reads one of the `templates` with what its `copy` brings, and resolves its type. */
struct assignments template_read(struct run *run, const struct template_rules *rules, const struct value *templates,
                                 const struct pair *pair);

enum { SCOPE_INTERNAL = 1 << 0, SCOPE_EXTERNAL = 1 << 1 };
/* Checks the directives of a capability or requirement assignment, and gives the scopes that they name. */
unsigned directives_scopes(struct run *run, const char *clause, const struct value *directives);
/* Enters the rules by which a node template has a requirement. As via_enter(). */
const struct via *requirement_enter(struct run *run, const struct node_template *template,
                                    const struct requirement_definition *definition);
/* The type of a node template; for NULL, after a fault, one whose tables are empty and open. */
const struct type *node_template_type(const struct node_template *template);

#endif
