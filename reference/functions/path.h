/* TOSCA paths (10.3). */
#ifndef REFERENCE_PATH_H
#define REFERENCE_PATH_H

#include "graph/graph.h"

/* Where a path ends. */
struct path {
    size_t length;         /* how many of the steps it took */
    enum entity_kind kind; /* ENTITY_OTHER if that is unknown too */
    struct list entities;  /* those that it is known to reach; stand-ins and dangling relationships among them */
    bool is_unknown;       /* it may reach others, or those may not be real */
    unsigned alls;         /* how often it has ALL; if at all, the result is a list */
};

/* Follows the path with which `steps` start: evaluated strings and integers, at least one. The steps that are left are
 * not part of it. Returns false after a fault, and if it cannot be told where the path ends. */
bool path_follow(const struct scope *scope, const struct value *const *steps, size_t count, const struct value *at,
                 struct path *path);

#endif
