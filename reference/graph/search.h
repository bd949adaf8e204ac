/* What the search for a requirement's target (match.c) shares with its node filters (filter.c). */
#ifndef REFERENCE_SEARCH_H
#define REFERENCE_SEARCH_H

#include "graph/graph.h"

struct search {
    struct run *run;
    const struct requirement_assignment *assignment;
    const struct requirement_definition *definition;
    struct relationship *relationship;
    const struct value *amounts, *tried_amounts; /* before there is a candidate, and for the one in hand */
    enum capacity capacity;                      /* what the amounts must fit into */
    const struct seat *seat;                     /* if set, the only candidate */
    struct list *found;                          /* if set, it gets a struct candidate for each that is not excluded */
    bool self_is_candidate;                      /* in the assignment's filter */
    bool fit_is_uncertain;                       /* for the candidate in hand */
    struct match match;
    unsigned best_rank;
    struct arena scratch; /* for evaluating filters, whose values are not kept */
};

enum verdict { EXCLUDED, UNCERTAIN, VALID };

/* Records a rule, which may be NULL, by which there may be no target. */
void search_add_reason(struct search *search, const char *clause);

/* Tries the filters of the definition and the assignment on the relationship, whose target is the candidate. */
enum verdict filters_try(struct search *search);
/* Whether some path in a filter, which may be NULL, would have a meaning if SELF were a node. */
bool filter_may_start_at_node(const struct value *expression);
/* Whether an assignment's filter, which may be NULL, has a fault that it would not have with another SELF. */
bool filter_needs_other_self(const struct scope *scope, const struct value *filter);
/* Notes that SELF in a filter is taken as the candidate. */
void filter_note_self(struct run *run, const struct value *filter);

#endif
