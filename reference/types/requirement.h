/* Requirement definitions (8.4). */
#ifndef REFERENCE_REQUIREMENT_H
#define REFERENCE_REQUIREMENT_H

#include "types/capability.h"

#define UNBOUNDED INT64_MAX

struct node_filter {
    const struct value *condition;
    const struct node_filter *inherited;
};

struct requirement_definition {
    const char *name;
    const struct value *key;
    const struct type *owner;           /* the node type that it is written in */
    const struct type *node;            /* or NULL */
    const struct type *capability_type; /* NULL only after a fault */
    const char *capability_name;        /* if it names a capability of `node` */
    struct members relationship;        /* its type is NULL if there is none */
    const struct node_filter *filter;
    int64_t minimum, maximum;
    bool has_range;
    bool inherits_keynames; /* it is a refinement that leaves some as they were */
    bool broken;            /* it has a fault, so it is not fulfilled */
};

/* Queues the checks of a node filter that need no node. */
void node_filter_check(struct run *run, const struct value *condition);

#endif
