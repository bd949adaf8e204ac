/* Values in the JSON of the adapter protocol, with its tagged forms. */
#ifndef REFERENCE_JSON_H
#define REFERENCE_JSON_H

#include "values/value.h"

#include <jansson.h>

/* Every part of the result has the position of `at`, which may be NULL. */
const struct value *value_from_json(struct run *run, json_t *json, const struct value *at);
/* As value_from_json(), for JSON that has no tagged forms. */
const struct value *value_from_plain_json(struct run *run, json_t *json, const struct value *at);
/* A new reference. The value is known. */
json_t *value_to_json(const struct value *value);

#endif
