/* Reads `outputs` and `graph` into JSON, in which the tag !NAME becomes {"$NAME": ...}. */
#include "runner/base/text.h"
#include "runner/catalogue/loader.h"
#include "runner/model/literal.h"

#include <string.h>

struct scope {
    json_t *units; /* the entry's */
    const struct spec *spec;
};

static json_t *read_tag(const struct ynode *node, void *scope, GError **err);

static json_t *read_timestamp(const struct ynode *node, struct scope *scope G_GNUC_UNUSED, GError **err G_GNUC_UNUSED) {
    struct instant instant;
    return yaml_is_scalar(node) && literal_timestamp(node->text, &instant) ? json_string(node->text) : NULL;
}

static json_t *read_now(const struct ynode *node, struct scope *scope G_GNUC_UNUSED, GError **err G_GNUC_UNUSED) {
    return yaml_is_scalar(node) && !node->count ? json_true() : NULL;
}

static json_t *read_version(const struct ynode *node, struct scope *scope G_GNUC_UNUSED, GError **err G_GNUC_UNUSED) {
    g_autofree char *version = yaml_is_scalar(node) ? literal_version(node->text) : NULL;
    return version ? json_string(node->text) : NULL;
}

static json_t *read_bytes(const struct ynode *node, struct scope *scope G_GNUC_UNUSED, GError **err G_GNUC_UNUSED) {
    g_autoptr(GBytes) bytes = yaml_is_scalar(node) ? literal_bytes(node->text) : NULL;
    return bytes ? json_string(node->text) : NULL;
}

static json_t *read_float(const struct ynode *node, struct scope *scope, GError **err) {
    struct ynode number = *node;
    number.kind = Y_FLOAT;
    return node->kind == Y_INT || node->kind == Y_FLOAT ? yaml_to_json(&number, read_tag, scope, err) : NULL;
}

static json_t *read_list(const struct ynode *node, struct scope *scope, GError **err) {
    return node->kind == Y_LIST ? yaml_to_json(node, read_tag, scope, err) : NULL;
}

static json_t *find_table(const char *text, json_t *tables, bool caseless) {
    double magnitude;
    for (int pass = 0; pass <= caseless; pass++)
        for (size_t i = 0; i < json_array_size(tables); i++)
            if (literal_scalar(text, json_array_get(tables, i), pass, &magnitude))
                return json_pack("{ss sO sb}", "value", text, "units", json_array_get(tables, i), "caseless", caseless);
    return NULL;
}

static json_t *read_scalar(const struct ynode *node, struct scope *scope, GError **err G_GNUC_UNUSED) {
    if (!yaml_is_scalar(node))
        return NULL;
    json_t *own = find_table(node->text, scope->units, false);
    return own ? own : find_table(node->text, scope->spec->units, scope->spec->caseless_units);
}

/* A reader gives NULL, with or without an error, for a node that is not of its form. */
static const struct tag {
    const char *name, *form;
    json_t *(*read)(const struct ynode *node, struct scope *scope, GError **err);
} tags[] = {
    {"!timestamp", "a timestamp", read_timestamp},
    {"!now", "nothing, or \"\"", read_now},
    {"!scalar", "a number and a unit that the entry's \"units\" list", read_scalar},
    {"!version", "a version", read_version},
    {"!bytes", "Base64 text", read_bytes},
    {"!float", "a number", read_float},
    {"!unordered", "a list", read_list},
    {"!any-of", "a list", read_list},
};

static json_t *read_tag(const struct ynode *node, void *scope, GError **err) {
    const char *names[G_N_ELEMENTS(tags) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(tags); i++)
        names[i] = tags[i].name;
    struct ynode name = {.at = node->at, .text = node->tag}, untagged = *node;
    untagged.tag = NULL;
    int index = 0;
    if (!record_choose(&name, "tag", names, &index, err))
        return NULL;
    g_autoptr(GError) cause = NULL;
    json_t *content = tags[index].read(&untagged, scope, &cause);
    if (content)
        return json_pack("{s+o}", "$", node->tag + 1, content);
    if (cause)
        g_propagate_error(err, g_steal_pointer(&cause));
    else
        fail_at(err, node->at, "%s takes %s", node->tag, tags[index].form);
    return NULL;
}

/* A map from names to what `read` makes of each value. */
static json_t *read_named(const struct ynode *map, const char *what, yaml_tag_reader *read, void *scope, GError **err) {
    json_auto_t *object = json_object();
    if (!record_check_shape(map, what, SHAPE_NAMED, err))
        return NULL;
    for (size_t i = 0; i < map->count; i++)
        if (json_object_set_new(object, yaml_key(map, i)->text, read(yaml_value(map, i), scope, err)) != 0)
            return NULL;
    return json_incref(object);
}

static json_t *read_each(const struct ynode *node, yaml_tag_reader *read, void *scope, GError **err) {
    json_auto_t *array = json_array();
    bool list = node->kind == Y_LIST && !node->tag;
    for (size_t i = 0; i < (list ? node->count : 1); i++)
        if (json_array_append_new(array, read(list ? node->items[i] : node, scope, err)) != 0)
            return NULL;
    return json_incref(array);
}

static json_t *read_value(const struct ynode *node, void *scope, GError **err) {
    return yaml_to_json(node, read_tag, scope, err);
}

static json_t *read_properties(const struct ynode *node, void *scope, GError **err) {
    return read_named(node, "a set of properties", read_value, scope, err);
}

static json_t *read_part(const struct ynode *node, const char *what, const struct key *keys, void *scope, GError **err);

struct part_keys {
    const struct ynode *nodes, *node_count, *relationship_count, *properties, *capabilities, *relationships,
        *distinct_targets, *requirement, *target, *target_index, *capability, *type;
};

static json_t *read_relationship(const struct ynode *node, void *scope, GError **err) {
    static const struct key keys[] = {KEY(struct part_keys, requirement, SHAPE_ANY),
                                      KEY(struct part_keys, target, SHAPE_ANY),
                                      KEY(struct part_keys, target_index, SHAPE_ANY),
                                      KEY(struct part_keys, capability, SHAPE_ANY),
                                      KEY(struct part_keys, type, SHAPE_ANY),
                                      KEY(struct part_keys, properties, SHAPE_NAMED),
                                      {0}};
    return read_part(node, "a relationship", keys, scope, err);
}

static json_t *read_node(const struct ynode *node, void *scope, GError **err) {
    static const struct key keys[] = {KEY(struct part_keys, properties, SHAPE_NAMED),
                                      KEY(struct part_keys, capabilities, SHAPE_NAMED),
                                      KEY(struct part_keys, relationships, SHAPE_LIST),
                                      KEY(struct part_keys, distinct_targets, SHAPE_BOOL),
                                      {0}};
    return read_part(node, "a node", keys, scope, err);
}

static json_t *read_nodes(const struct ynode *node, void *scope, GError **err) {
    return read_each(node, read_node, scope, err);
}

static json_t *read_part(const struct ynode *node, const char *what, const struct key *keys, void *scope,
                         GError **err) {
    struct part_keys part = {0};
    json_auto_t *object = json_object();
    if (!record_read(node, what, keys, &part, err))
        return NULL;
    for (size_t i = 0; i < node->count; i++) {
        const struct ynode *value = yaml_value(node, i);
        json_t *json = value == part.nodes           ? read_named(value, "nodes", read_nodes, scope, err)
                       : value == part.capabilities  ? read_named(value, "capabilities", read_properties, scope, err)
                       : value == part.properties    ? read_properties(value, scope, err)
                       : value == part.relationships ? read_each(value, read_relationship, scope, err)
                                                     : read_value(value, scope, err);
        if (json_object_set_new(object, yaml_key(node, i)->text, json) != 0)
            return NULL;
    }
    return json_incref(object);
}

bool loader_read_expectation(struct loader *loader, const struct draft *draft, json_t *units, struct test_case *test,
                             GError **err) {
    static const struct key graph_keys[] = {KEY(struct part_keys, nodes, SHAPE_NAMED),
                                            KEY(struct part_keys, node_count, SHAPE_ANY),
                                            KEY(struct part_keys, relationship_count, SHAPE_ANY),
                                            {0}};
    struct scope scope = {units, test->submission->spec};
    if (draft->outputs && !draft->outputs->count)
        return fail_at(err, draft->outputs->at, "outputs lists nothing, so the check could not fail");
    if (draft->graph && !yaml_count(yaml_get(draft->graph, "nodes")) &&
        draft->graph->count == (yaml_get(draft->graph, "nodes") != NULL))
        return fail_at(err, draft->graph->at, "graph lists nothing, so the check could not fail");
    if (draft->outputs && !(test->outputs = arena_json(loader->arena, read_properties(draft->outputs, &scope, err))))
        return false;
    return !draft->graph ||
           (test->graph = arena_json(loader->arena, read_part(draft->graph, "a graph", graph_keys, &scope, err)));
}

static json_t *read_multiplier(const struct ynode *node, void *scope G_GNUC_UNUSED, GError **err) {
    json_auto_t *number = yaml_to_json(node, NULL, NULL, NULL);
    if (json_number_value(number) > 0)
        return json_incref(number);
    fail_at(err, node->at, "a unit's multiplier must be a positive number");
    return NULL;
}

static json_t *read_table(const struct ynode *node, void *scope, GError **err) {
    return read_named(node, "a table of units", read_multiplier, scope, err);
}

json_t *loader_read_units(struct loader *loader, const struct ynode *units, GError **err) {
    return arena_json(loader->arena, read_each(units, read_table, NULL, err));
}
