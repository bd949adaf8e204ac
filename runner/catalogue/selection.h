/* Which cases a command is about. */
#pragma once

#include "runner/model/catalogue.h"

/* A case must meet each kind of filter that is given, and any one value of that kind. */
struct selection {
    const char **specs, **clauses, **cases, **profiles;
    unsigned shard, shards; /* from 1; 0 for no sharding */
};

/* A flag for each case, by its index, in the catalogue's arena. Controls are selected with their cases; a shard takes
 * whole entries. A filter that matches nothing is an error, though a shard may be empty. */
bool *selection_apply(struct catalogue *catalogue, const struct selection *selection, GError **err);
/* The same without the controls, and without the shard. */
bool *selection_match(struct catalogue *catalogue, const struct selection *selection, GError **err);

/* Reads "I/N". */
bool selection_parse_shard(struct selection *selection, const char *text, GError **err);

/* The form in a report, as a new reference. */
json_t *selection_to_json(const struct selection *selection);
bool selection_from_json(struct arena *arena, const json_t *json, struct selection *selection, GError **err);
