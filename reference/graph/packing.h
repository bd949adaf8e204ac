/* Bin packing in several dimensions, by a search that is exact but counts against the limit of steps. */
#ifndef REFERENCE_PACKING_H
#define REFERENCE_PACKING_H

#include "base/run.h"

/* Holds any 64-bit integer exactly, and needs no more alignment than an arena gives. */
typedef long double quantity __attribute__((aligned(8)));

/* One dimension of a bin. Those of one name can be added up. */
struct room {
    const char *name;
    quantity left;
};

/* The caller fills in `rooms`, and leaves the rest zero. */
struct bin {
    struct table rooms; /* of struct room */
    struct list users;  /* of struct option */
    bool is_reached;
};

struct share {
    struct room *room;
    quantity amount; /* not negative */
};

/* A bin that the items of a lot may go into, and what each would take there. */
struct option {
    struct bin *bin;
    struct share *shares; /* lot->width of them, in the same order of names in each option of the lot */
    struct lot *lot;
    bool is_like_previous; /* no lot tells its bin from that of the option before it */
};

/* Items that are alike. The caller fills in the first four fields. */
struct lot {
    struct option *options; /* at least one, the preferred first */
    size_t option_count, width, item_count;
    size_t *choices; /* once packed, the option of each item */
    size_t number;
    bool is_reached;
};

/* Whether the items of two lots have the same options. */
bool lots_are_alike(const struct lot *a, const struct lot *b);
/* Splits lots into those that compete for bins, directly or through others: a list of struct list of struct lot. */
struct list packing_split(struct run *run, const struct list *lots);
/* Packs one of those lists. False if it cannot be done, or the run has stopped at `at`. */
bool packing_solve(struct run *run, struct list *lots, const struct value *at);

#endif
