/* Inputs for a processor that reads them as YAML. */
#pragma once

#include <jansson.h>

/* Writes the object `inputs` as one line of YAML, with the protocol's tagged forms spelled as YAML spells them. Without
 * such values it is also JSON. NULL is an empty object. Free the text with g_free(). */
char *plain_yaml_write(const json_t *inputs);
