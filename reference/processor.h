/* The reference processor: one request of the adapter protocol in, its reply out. */
#ifndef REFERENCE_PROCESSOR_H
#define REFERENCE_PROCESSOR_H

#include <jansson.h>

/* Each gives a new reference. `mutated` is NULL, or for the mutant build the id of the clause to break. */
json_t *processor_hello(void);
json_t *processor_process(json_t *request, const char *mutated);

#endif
