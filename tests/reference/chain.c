#include "tests/reference/ask.h"

static const char TYPES[] = HEADER "capability_types:\n"
                                   "  Socket: {properties: {room: {type: integer, default: 1}}}\n"
                                   "relationship_types: {Uses: {}}\n"
                                   "node_types:\n"
                                   "  Link:\n"
                                   "    properties:\n"
                                   "      number: {type: integer, validation: {$greater_or_equal: [$value, 0]}}\n"
                                   "    capabilities: {socket: Socket}\n"
                                   "    requirements: [{previous: {capability: Socket, relationship: Uses}}]\n"
                                   "service_template:\n"
                                   "  node_templates:\n";
#define FROM_TARGET "{number: {$sum: [{$get_property: [SELF, RELATIONSHIP, previous, TARGET, number]}, 1]}}"

const char *chain_name(enum chain chain) {
    static const char *const names[CHAINS] = {"by name", "by relationship", "by count", "by allocation"};
    return names[chain];
}

static void add_written_nodes(GString *text, enum chain chain, unsigned length) {
    for (unsigned i = length - 1; i > 0; i--) {
        g_string_append_printf(text, "    n%u:\n      type: Link\n      requirements: [{previous: n%u}]\n", i, i - 1);
        if (chain == CHAIN_BY_NAME)
            g_string_append_printf(text, "      properties: {number: {$sum: [{$get_property: [n%u, number]}, 1]}}\n",
                                   i - 1);
        else
            g_string_append(text, "      properties: " FROM_TARGET "\n");
    }
    g_string_append_printf(text,
                           "    n0: {type: Link, properties: {number: 0}}\n"
                           "  outputs: {last: {value: {$get_property: [n%u, number]}}}\n",
                           length - 1);
}

/* Half of the nodes each take one of the other half: the one of their own index, or any that has room. */
static void add_counted_nodes(GString *text, enum chain chain, unsigned length) {
    const char *requirement =
        chain == CHAIN_BY_COUNT ? "{node: [lower, $node_index]}" : "{node: lower, allocation: {room: 1}}";
    g_string_append_printf(text,
                           "    upper:\n      type: Link\n      count: %u\n      requirements: [{previous: %s}]\n"
                           "      properties: {number: {$sum: [$node_index, %u]}}\n"
                           "    lower: {type: Link, count: %u, properties: {number: $node_index}}\n"
                           "  outputs: {last: {value: {$get_property: [upper, %u, number]}}}\n",
                           length / 2, requirement, length / 2, length / 2, length / 2 - 1);
}

char *chain_template(enum chain chain, unsigned length) {
    GString *text = g_string_new(TYPES);
    if (chain == CHAIN_BY_NAME || chain == CHAIN_BY_RELATIONSHIP)
        add_written_nodes(text, chain, length);
    else
        add_counted_nodes(text, chain, length);
    return g_string_free(text, FALSE);
}
