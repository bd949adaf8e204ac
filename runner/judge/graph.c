/* Compares a representation graph with the parts of it that a case lists. */
#include "runner/base/json.h"
#include "runner/judge/value.h"

enum { SHOWN = 400 };

static json_int_t index_of(const json_t *part, const char *key) {
    return (json_int_t)CLAMP(json_number_value(json_object_get(part, key)), -1, G_MAXINT32);
}

static bool relationship_matches(json_t *expected, json_t *actual, const struct comparison *comparison) {
    const char *key;
    json_t *value;
    json_object_foreach (expected, key, value) {
        json_auto_t *given = g_str_equal(key, "target_index") ? json_integer(index_of(actual, key))
                                                              : json_incref(json_object_get(actual, key));
        bool named = g_str_equal(key, "properties");
        g_autofree char *difference = named ? value_compare_named("property", value, given, comparison) : NULL;
        if (named ? difference != NULL : !value_matches(value, given, comparison))
            return false;
    }
    return true;
}

static bool targets_are_distinct(json_t *relationships) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < json_array_size(relationships); i++) {
        json_t *relationship = json_array_get(relationships, i);
        json_auto_t *link = json_pack("[O?O?I]", json_object_get(relationship, "requirement"),
                                      json_object_get(relationship, "target"), index_of(relationship, "target_index"));
        if (!g_hash_table_add(seen, json_describe(link, G_MAXSIZE)))
            return false;
    }
    return true;
}

static char *compare_node(json_t *expected, json_t *actual, const struct comparison *comparison) {
    char *difference = value_compare_named("property", json_object_get(expected, "properties"),
                                           json_object_get(actual, "properties"), comparison);
    const char *name;
    json_t *properties;
    json_object_foreach (json_object_get(expected, "capabilities"), name, properties) {
        json_t *given = json_object_get(json_object_get(actual, "capabilities"), name);
        g_autofree char *what = g_strdup_printf("capability \"%s\" property", name);
        if (!difference)
            difference = given ? value_compare_named(what, properties, given, comparison)
                               : g_strdup_printf("capability \"%s\" is missing", name);
    }
    if (difference)
        return difference;
    json_t *wanted = json_object_get(expected, "relationships"), *listed = json_object_get(actual, "relationships");
    json_auto_t *given = listed ? json_incref(listed) : json_array();
    if (wanted && !value_match_unordered(wanted, given, relationship_matches, comparison)) {
        g_autofree char *want = json_describe(wanted, SHOWN);
        g_autofree char *got = json_describe(given, SHOWN);
        return g_strdup_printf("the relationships are %s; expected %s", got, want);
    }
    if (json_is_true(json_object_get(expected, "distinct_targets")) && !targets_are_distinct(given))
        return g_strdup("two relationships of one requirement have the same target");
    return NULL;
}

static char *compare_template(const char *name, json_t *expected, const GPtrArray *nodes,
                              const struct comparison *comparison) {
    size_t count = json_array_size(expected), given = nodes ? nodes->len : 0;
    if (given != count)
        return g_strdup_printf("the template \"%s\" gives %zu nodes; expected %zu", name, given, count);
    g_autofree bool *seen = g_new0(bool, count + 1);
    for (size_t i = 0; i < count; i++) {
        json_int_t index = index_of(nodes->pdata[i], "index");
        if (index < 0 || (size_t)index >= count || seen[index])
            return g_strdup_printf("the nodes of \"%s\" are not numbered from 0 to %zu", name, count - 1);
        seen[index] = true;
        g_autofree char *difference =
            compare_node(json_array_get(expected, (size_t)index), nodes->pdata[i], comparison);
        if (difference)
            return g_strdup_printf("in node %" JSON_INTEGER_FORMAT " of \"%s\", %s", index, name, difference);
    }
    return NULL;
}

char *graph_compare(json_t *expected, json_t *actual, const struct comparison *comparison) {
    json_t *nodes = json_object_get(actual, "nodes");
    if (!json_is_array(nodes))
        return g_strdup("the graph is missing");
    g_autoptr(Arena) scratch = arena_new();
    GHashTable *by_template = arena_table(scratch);
    size_t relationships = 0;
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        json_t *node = json_array_get(nodes, i);
        const char *name = json_get_text(node, "template");
        if (!name)
            return g_strdup("a node of the graph names no template");
        if (!g_hash_table_contains(by_template, name))
            g_hash_table_insert(by_template, (void *)name, arena_list(scratch));
        g_ptr_array_add(g_hash_table_lookup(by_template, name), node);
        relationships += json_array_size(json_object_get(node, "relationships"));
    }
    const char *name;
    json_t *wanted;
    json_object_foreach (json_object_get(expected, "nodes"), name, wanted) {
        char *difference = compare_template(name, wanted, g_hash_table_lookup(by_template, name), comparison);
        if (difference)
            return difference;
    }
    json_t *counts = arena_json(scratch, json_pack("{sIsI}", "node_count", (json_int_t)json_array_size(nodes),
                                                   "relationship_count", (json_int_t)relationships));
    json_t *wanted_counts = arena_json(scratch, json_copy(expected));
    json_object_del(wanted_counts, "nodes");
    return value_compare_named("the graph's", wanted_counts, counts, comparison);
}
