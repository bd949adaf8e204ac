/* Capability definitions (8.2). */
#ifndef REFERENCE_CAPABILITY_H
#define REFERENCE_CAPABILITY_H

#include "types/definition.h"

struct capability_definition {
    const char *name;
    const struct type *owner; /* the node type that it is written in */
    struct members members;   /* its type, as refined */
    bool type_is_inherited;
    /* The definition's own lists; its type's hold as well. */
    const struct type_list *valid_source_node_types, *valid_relationship_types;
};

/* Inherits, refines and adds the capabilities of a node type. */
void capabilities_define(struct run *run, struct type *node_type);
/* Whether a node type has, or after a fault may have, a capability of that type. */
bool node_type_offers(const struct type *node_type, const struct type *capability_type);

#endif
