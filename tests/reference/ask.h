/* Asks the reference processor through its plugin ABI. What these functions return lasts until the process ends. */
#pragma once

#include <glib.h>
#include <jansson.h>

#define HEADER "tosca_definitions_version: tosca_2_0\n"
/* The start of a file whose service template is open for `inputs` or `outputs`, at two spaces. */
#define ONE_NODE HEADER "node_types: {Thing: {}}\nservice_template:\n  node_templates: {thing: {type: Thing}}\n"
/* A condition on a property that a path from SELF leads to. */
#define IS(steps, value) "{$equal: [{$get_property: [SELF, " steps "]}, " value "]}"

#define OUTPUTS ",\"want\":[\"outputs\"]"
#define VALIDATE_ONLY ",\"validate_only\":true"

/* The reply to `request`, a JSON text, from a plugin of the build tree opened with `config`. */
json_t *ask_plugin(const char *library, const char *config, const char *request);
/* Processes `entry` in the working directory. `fields` are further members of the request, each after a comma. */
json_t *ask_file(const char *entry, const char *fields);
/* The same for a new main.yaml. */
json_t *ask(const char *text, const char *fields);

const char *result_of(json_t *reply);
size_t diagnostic_count(json_t *reply);
/* A field of a diagnostic, as text; "" if it is absent. */
const char *diagnostic_field(json_t *reply, size_t index, const char *field);
/* A member of the reply as compact JSON with sorted keys. */
const char *reply_field(json_t *reply, const char *field);

/* chain.c: templates of an even number of nodes, numbered from 0, whose output `last` is the last number. In the first
 * two, each node computes its number from that of a node that comes later in the file; in the others, nodes are paired.
 */
enum chain { CHAIN_BY_NAME, CHAIN_BY_RELATIONSHIP, CHAIN_BY_COUNT, CHAIN_BY_ALLOCATION, CHAINS };
const char *chain_name(enum chain chain);
char *chain_template(enum chain chain, unsigned length);
