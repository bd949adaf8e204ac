/* Choosing targets so that all allocations fit (8.5.5). Fulfilment takes the first target that has room. Only if that
 * leaves a mandatory relationship short is a plan sought, by which the graph is then built again. */
#ifndef REFERENCE_PLACEMENT_H
#define REFERENCE_PLACEMENT_H

#include "graph/graph.h"

/* A mandatory assignment that found no target, and for which some candidate had too little capacity left. */
struct shortage {
    const struct requirement *requirement;
    const struct requirement_assignment *assignment;
    struct match match;
    int64_t made; /* relationships before this one */
    const struct via *via;
    struct shortage *earlier; /* of the same requirement */
    bool lacks_candidates;    /* one of its relationships has none, whatever their capacity */
    bool is_open;             /* the plan cannot tell its candidates */
    bool is_mended;           /* by the plan */
};

/* Seats anew the relationships of the finished graph that compete with one that is short, and marks the shortages that
 * this mends. The others keep their seats. Gives the table for graph->plan, or NULL unless it mends them all. */
GHashTable *placement_plan(struct run *run);

/* The seat of a relationship that may have its target in another service, and so is to take no capacity here. */
extern const struct seat seat_elsewhere;
/* Where the plan puts the next relationship of an assignment. NULL if it leaves that open. */
const struct seat *placement_seat(const struct run *run, const struct requirement *requirement,
                                  const struct requirement_assignment *assignment);

#endif
