/* Floria's values, in which Rust Puccini holds a timestamp, version or scalar as {"$kind": KIND, "$inner": FIELDS}. */
#pragma once

#include <jansson.h>

/* Sets "outputs" of `reply` from those of `answer`, with such structures written as TOSCA strings. A structure that
 * lacks a field is left as it is, for the judge to refuse. So is a bare list of numbers, which nothing marks as bytes.
 */
void floria_translate(const json_t *answer, json_t *reply);
