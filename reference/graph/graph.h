/* The representation graph: nodes, their capabilities and relationships, and the values of all of them. */
#ifndef REFERENCE_GRAPH_H
#define REFERENCE_GRAPH_H

#include "functions/evaluate.h"
#include "graph/task.h"
#include "templates/service.h"

#include <jansson.h>

/* One value, computed when it is first read. */
struct slot {
    struct task task;
    struct entity *entity;
    const struct definition *definition;
    const struct value *value; /* once done; NULL if it has none */
};

enum entity_kind { ENTITY_NODE, ENTITY_RELATIONSHIP, ENTITY_CAPABILITY, ENTITY_OTHER };

/* What has properties and attributes. A node, relationship or capability starts with one, and is cast from it. */
struct entity {
    enum entity_kind kind;
    bool is_foreign; /* it is made elsewhere, so its values are unknown */
    const struct assignments *values;
    struct scope scope;
    struct slot
        *slots; /* its properties, its attributes, and if any attribute is assigned those that reflect properties */
    size_t slot_count;
};

struct capability {
    struct entity entity;
    struct node *node;
    const struct capability_assignment *assignment;
    struct list incoming;   /* of struct relationship */
    struct table allocated; /* property name to the sum of the known amounts so far */
    bool has_unknown_amount;
};

/* A target, in terms that hold from one build of the graph to the next. */
struct seat {
    size_t node, capability; /* places in the assignment's pool, and in that node */
};

struct relationship {
    struct entity entity;
    struct node *source;
    struct capability *target; /* NULL while it dangles; for a stand-in, only like the real target */
    const struct requirement_assignment *assignment;
    const struct value *index;
    struct seat seat; /* of its target */
    bool is_guess;    /* see struct match */
    bool is_stand_in; /* it stands for those of an assignment that gives none, or an unknown number */
    bool lacking;     /* for its scope, while its node filters are tried */
};

/* One requirement of one node. */
struct requirement {
    struct task mandatory, optional;
    struct node *node;
    const struct list *assignments;
    struct list relationships; /* those with a target */
    /* Shows the names that those without one would have; or NULL. */
    const struct relationship *stand_in;
    int64_t *counts;            /* of each assignment; -1 if unknown */
    size_t next[2];             /* the mandatory and the optional assignment in hand */
    int64_t made;               /* from that one */
    bool is_miscounted;         /* its counts break its count_range, so it is not fulfilled */
    struct shortage *shortages; /* graph/placement.h */
    bool is_incomplete;         /* it may have further relationships that are unknown */
    bool has_gap;               /* so far their number is unknown, and with it the index of the next */
};

struct node {
    struct entity entity;
    const struct node_template *template;
    const struct value *index;
    bool is_stand_in; /* it stands for the nodes of a template that has none, or an unknown number, to check its values
                       */
    struct capability *capabilities;  /* in the order of its type's table */
    struct requirement *requirements; /* likewise */
    const void *last_taken_by;        /* the requirement that last took it as a target */
};

/* The nodes among which a target is sought. */
struct pool {
    struct list nodes;
    size_t next;     /* a search starts after the last find, which spreads relationships and keeps the time linear */
    bool is_unknown; /* their number is */
};

/* The nodes of one template. */
struct population {
    struct task task;
    const struct node_template *template;
    struct pool pool;      /* by index */
    struct node *stand_in; /* if it has none */
};

struct graph {
    struct task_stack stack;
    struct table inputs;            /* of struct slot */
    struct population *populations; /* by node_template.number */
    struct list nodes;              /* all, stand-ins included, once `populated` is done */
    struct list relationships;      /* all, those that dangle included */
    struct task populated, mandatory_fulfilled, fulfilled;
    size_t populated_count, mandatory_count, optional_count; /* how far those tasks have come */
    size_t node_count;
    GHashTable *pools; /* a node type or capability type to its nodes */
    struct pool everyone;
    bool is_partial;       /* some nodes may be faulty, so a search that finds none proves nothing */
    bool has_dangling;     /* some relationships are unknown */
    struct table outputs;  /* name to value */
    struct list shortages; /* of struct shortage (graph/placement.h) */
    GHashTable *exhausted; /* an assignment to its latest struct match that found too little capacity */
    GHashTable *plan;      /* the seats that an earlier build has worked out, or NULL */
    bool is_planning;      /* whatever depends on a choice of target is unknown */
    bool has_open_count;   /* some count is unknown */
    bool allows_zero;      /* such a count may be 0. Otherwise it is taken to be at least 1 */
};

/* Builds the graph of run->service, sets run->graph, and evaluates everything in it. */
void graph_build(struct run *run);
/* Each gives a new reference, in the form of the adapter protocol, without the values that are unknown. */
json_t *graph_to_json(struct run *run);
json_t *graph_outputs_to_json(struct run *run);

/* graph/entity.c */

/* `scope` is where its values stand. `values` is borrowed. */
void entity_init(struct entity *entity, enum entity_kind kind, const struct assignments *values,
                 const struct scope *scope);
/* The value of a slot. It is unknown if it cannot be had, and NULL if there is none. */
const struct value *slot_value(struct run *run, struct slot *slot, const struct value *at);
/* The expression that a template assigns to the slot of a property, or NULL. */
const struct value *slot_assigned(const struct slot *slot);
/* NULL if there is no such property or attribute. An attribute may be one that reflects a property. */
struct slot *entity_property(const struct entity *entity, const char *name);
struct slot *entity_attribute(const struct entity *entity, const char *name);
/* Forgets the values of an entity. */
void entity_reset(struct entity *entity);
/* Evaluates each value of an entity. */
void entity_evaluate(struct entity *entity);
/* Checks and evaluates the assignments of something that no path leads to: a group, a policy, an artifact. If `scope`
 * has no SELF, the thing itself is that. */
void assignments_evaluate(const struct scope *scope, const struct assignments *values);

/* graph/node.c */

/* The nodes of a template, or NULL if they cannot be had yet. */
struct population *population_of(struct run *run, const struct node_template *template);
/* Sets up the tasks that make the nodes. */
void populations_init(struct run *run, struct graph *graph);
/* The nodes of a node type, or those that have a capability of a capability type. NULL if they cannot be had yet. */
struct pool *pool_of(struct run *run, const struct type *type);
/* Evaluates a count or an index. One that is not a non-negative integer breaks `clause`. Gives -1 then, or if unknown.
 */
int64_t evaluate_natural(const struct scope *scope, const char *clause, const char *what,
                         const struct value *expression);

/* graph/count.c */

/* Sets and checks requirement->counts. False if the run is blocked. */
bool requirement_count(struct run *run, struct requirement *requirement);

/* graph/fulfil.c */

void fulfilment_init(struct run *run, struct graph *graph);
void requirement_init(struct requirement *requirement, struct node *node, const struct list *assignments);
/* Makes the relationships of a requirement; false if they cannot all be had yet. */
bool requirement_await(struct run *run, struct requirement *requirement);
/* Whether the relationships that come into a capability can be told: all of them, or in a node filter those so far. */
bool relationships_are_known(const struct scope *scope);
/* What a relationship without a target would allocate: a map, or NULL. */
const struct value *relationship_amounts(struct run *run, struct relationship *relationship);
/* A relationship without a target. `source` and `assignment` are NULL for an unused relationship template. */
struct relationship *relationship_new(struct run *run, struct node *source,
                                      const struct requirement_assignment *assignment, const struct assignments *values,
                                      const struct value *index);

/* graph/match.c */

struct candidate {
    struct capability *capability;
    struct seat seat;
    const struct value *amounts; /* what would be allocated from it */
};

/* The outcome of a search for a target. */
struct match {
    struct capability *capability; /* or NULL */
    const struct value *amounts;   /* what is allocated from it; with no target, what was asked for */
    struct pool *pool;
    size_t place;              /* of its node in the pool */
    const struct via *reasons; /* the rules that excluded candidates */
    const char *obstacle;      /* the last of them to turn away a capability of the right name and type, or NULL */
    const struct value *stray; /* if that is an allocation of no property, its name */
    bool is_guess;             /* something unknown decides between this target and another, or none */
    bool is_doubtful;          /* a candidate may have been missed, for something unknown */
    bool is_short;             /* a candidate had too little capacity */
    bool filter_lacks;         /* a filter read something that a candidate lacks */
};

/* Seeks a target for a relationship that would allocate `amounts`, a map or NULL. Amounts that are unknown are
 * evaluated again for each candidate, since they may read it. With a `seat`, only that is tried. Changes nothing. */
struct match match_find(struct run *run, const struct requirement *requirement, struct relationship *relationship,
                        const struct value *amounts, const struct seat *seat);
/* The index that a relationship's assignment gives its target; -1 if there is none, or it is unknown. */
int64_t match_index(const struct relationship *relationship);
/* For a stand-in: tries the template that its assignment names, as if nothing else allocated. If it reads only types,
 * the index, the filters and the capacity are not tried. */
struct match match_possible(struct run *run, const struct requirement *requirement, struct relationship *relationship,
                            const struct value *amounts);
/* Adds a struct candidate to `found` for each target, whatever its capacity. False if some may have been missed. */
bool match_all(struct run *run, const struct requirement *requirement, struct relationship *relationship,
               const struct value *amounts, struct list *found);

/* graph/unfulfilled.c */

/* Whether an assignment that finds no target is left to some other service. */
bool assignment_may_dangle(const struct run *run, const struct requirement_assignment *assignment);
/* Reports the shortages that no other choice of targets would mend. */
void shortages_report(struct run *run);
/* Settles the next relationship of an assignment, for which `match` has no target. */
void unfulfilled_leave(struct run *run, struct requirement *requirement,
                       const struct requirement_assignment *assignment, const struct match *match);
/* Reports it as a fault, after `made` others. */
void unfulfilled_report(struct run *run, const struct requirement *requirement,
                        const struct requirement_assignment *assignment, const struct match *match, int64_t made);

/* graph/filter.c */

/* Finds the faults that filters have whatever the candidate. Either of the two may be NULL. */
void filters_check(const struct scope *scope, const struct value *own, const struct node_filter *inherited);

/* graph/allocation.c */

enum capacity { CAPACITY_LEFT, CAPACITY_WHOLE, CAPACITY_IGNORED };

/* Whether a capability can give some amounts. */
struct fit {
    const char *obstacle;      /* the clause by which it cannot, or NULL */
    const struct value *stray; /* the name of an amount that is none of its properties, or NULL */
    bool is_uncertain;         /* an amount or a capacity is unknown */
};
struct fit allocation_fit(struct run *run, struct capability *capability, const struct value *amounts,
                          enum capacity against);
/* One amount and the whole capacity that it is taken from, as plain numbers. Both are 0 where there is no known limit.
 */
struct measure {
    long double amount, capacity;
};
struct measure allocation_measure(struct run *run, struct capability *capability, const struct pair *amount);
void allocation_take(struct run *run, struct capability *capability, const struct value *amounts);
/* What is left of a property that has an allocatable type. */
const struct value *allocation_available(struct run *run, struct capability *capability, struct slot *property,
                                         const struct value *at);
bool kind_is_allocatable(enum kind kind);

#endif
