#include "adapters/puccini/clout.h"

#include "adapters/puccini/rewrite.h"
#include "runner/base/json.h"
#include "runner/base/yaml.h"

#include <string.h>

#define BIG_INTEGER_TAG "!big"
#define UNBOUNDED_UPPER "18446744073709551615"

/* Puccini has unsigned 64-bit integers, which yaml_to_json() would refuse. A tag sends them to read_tagged() instead.
 */
static void tag_big_integers(const struct ynode *node) {
    if (node->kind == Y_INT && !g_ascii_string_to_signed(node->text, 10, G_MININT64, G_MAXINT64, NULL, NULL))
        ((struct ynode *)node)->tag = BIG_INTEGER_TAG;
    size_t children = node->kind == Y_MAP ? 2 * (size_t)node->count : node->kind == Y_LIST ? node->count : 0;
    for (size_t i = 0; i < children; i++)
        tag_big_integers(node->items[i]);
}

/* Puccini's own tags are !!binary and !!timestamp, whose texts are the TOSCA strings. */
static json_t *read_tagged(const struct ynode *node, G_GNUC_UNUSED void *context, GError **err) {
    if (!yaml_is_scalar(node))
        return yaml_to_json(node, NULL, NULL, err);
    if (strcmp(node->tag, BIG_INTEGER_TAG) == 0)
        return json_pack("{ss}", "$integer", node->text);
    g_autoptr(GString) text = g_string_new(node->text);
    g_string_replace(text, "\n", "", 0);
    return json_text(text->str);
}

json_t *clout_read(const char *text, size_t length, GError **err) {
    g_autoptr(Arena) arena = arena_new();
    const struct ynode *root = yaml_parse(arena, "Puccini's answer", text, length, err);
    if (!root)
        return NULL;
    tag_big_integers(root);
    return yaml_to_json(root, read_tagged, NULL, err);
}

/* Nothing marks a range, so a map of just these two bounds is taken for one. */
static json_t *range_to_list(const json_t *object) {
    json_t *lower = json_object_get(object, "lower"), *upper = json_object_get(object, "upper");
    if (json_object_size(object) != 2 || !json_is_integer(lower))
        return NULL;
    if (g_strcmp0(json_get_text(upper, "$integer"), UNBOUNDED_UPPER) == 0)
        return json_pack("[Os]", lower, "UNBOUNDED");
    return json_is_integer(upper) ? json_pack("[OO]", lower, upper) : NULL;
}

/* $string is what Puccini made of a timestamp, version or scalar, where $originalString only repeats the template. */
static json_t *to_tosca_notation(const json_t *object) {
    if (!json_object_get(object, "$originalString"))
        return range_to_list(object);
    json_t *text = json_object_get(object, "$string");
    return json_incref(text ? text : json_object_get(object, "bytes"));
}

static json_t *properties_of(const json_t *entity) {
    return rewrite_values(json_object_get(entity, "properties"), to_tosca_notation);
}

/* The node template or relationship that a vertex or an edge stands for; NULL if it is of another kind. */
static json_t *entity_of(json_t *element, const char *kind) {
    const char *found = json_string_value(json_at_pointer(element, "/metadata/puccini/kind"));
    return g_strcmp0(found, kind) == 0 ? json_object_get(element, "properties") : NULL;
}

static json_int_t index_of(const json_t *node) {
    return json_integer_value(json_object_get(node, "nodeIndex"));
}

/* A template with a count above one becomes NAME_0, NAME_1 and so on; another may simply be named NAME_0. */
static json_t *template_of(const json_t *node, json_t *vertexes) {
    const char *name = json_get_text(node, "name"), *suffix = name ? strrchr(name, '_') : NULL;
    if (!suffix || (index_of(node) == 0 && strcmp(suffix, "_0") != 0))
        return json_text(name);
    g_autofree char *stem = g_strndup(name, (size_t)(suffix - name));
    g_autofree char *second = g_strconcat(stem, "_1", NULL);
    const char *id;
    json_t *vertex;
    json_object_foreach (vertexes, id, vertex) {
        const json_t *other = json_object_get(vertex, "properties");
        if (index_of(other) == 1 && g_strcmp0(json_get_text(other, "name"), second) == 0)
            return json_text(stem);
    }
    return json_text(name);
}

static bool is_parent(json_t *types, const char *name) {
    const char *child;
    json_t *type;
    json_object_foreach (types, child, type)
        if (g_strcmp0(json_get_text(type, "parent"), name) == 0)
            return true;
    return false;
}

/* Puccini calls a type NAMESPACE::NAME, and a normative one by the last part of its name. */
static json_t *relationship_type_name(const char *name) {
    const char *separator = g_strrstr(name, "::"), *local = separator ? separator + 2 : name;
    if (!g_str_has_prefix(name, "tosca::"))
        return json_text(local);
    bool network = strcmp(local, "LinksTo") == 0 || strcmp(local, "BindsTo") == 0;
    return json_sprintf("tosca.relationships.%s%s", network ? "network." : "", local);
}

/* A type is listed among its ancestors, in no order. */
static json_t *type_of(const json_t *relationship) {
    json_t *types = json_object_get(relationship, "types"), *type;
    const char *name;
    json_object_foreach (types, name, type)
        if (!is_parent(types, name))
            return relationship_type_name(name);
    return NULL;
}

static json_t *relationships_of(const json_t *vertex, json_t *vertexes) {
    json_t *relationships = json_array(), *edge;
    size_t i;
    json_array_foreach (json_object_get(vertex, "edgesOut"), i, edge) {
        const json_t *relationship = entity_of(edge, "Relationship");
        const json_t *target = entity_of(json_object_get(vertexes, json_get_text(edge, "targetID")), "NodeTemplate");
        if (!relationship || !target)
            continue;
        json_array_append_new(relationships,
                              json_pack("{ss* so* sI ss* so* so}", "requirement", json_get_text(relationship, "name"),
                                        "target", template_of(target, vertexes), "target_index", index_of(target),
                                        "capability", json_get_text(relationship, "capability"), "type",
                                        type_of(relationship), "properties", properties_of(relationship)));
    }
    return relationships;
}

static json_t *capabilities_of(const json_t *node) {
    json_t *capabilities = json_object(), *capability;
    const char *name;
    json_object_foreach (json_object_get(node, "capabilities"), name, capability)
        json_object_set_new(capabilities, name, properties_of(capability));
    return capabilities;
}

static int compare_nodes(const void *left, const void *right) {
    const json_t *a = *(json_t *const *)left, *b = *(json_t *const *)right;
    int order = g_strcmp0(json_get_text(a, "template"), json_get_text(b, "template"));
    json_int_t first = json_integer_value(json_object_get(a, "index"));
    json_int_t second = json_integer_value(json_object_get(b, "index"));
    return order ? order : (first > second) - (first < second);
}

/* Vertexes have random ids and come in a random order, so they are sorted for the same answer each time. */
static json_t *nodes_of(json_t *vertexes) {
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    const char *id;
    json_t *vertex;
    json_object_foreach (vertexes, id, vertex) {
        const json_t *node = entity_of(vertex, "NodeTemplate");
        if (node)
            g_ptr_array_add(nodes,
                            json_pack("{so* sI so so so}", "template", template_of(node, vertexes), "index",
                                      index_of(node), "properties", properties_of(node), "capabilities",
                                      capabilities_of(node), "relationships", relationships_of(vertex, vertexes)));
    }
    g_ptr_array_sort(nodes, compare_nodes);
    json_t *sorted = json_array();
    for (guint i = 0; i < nodes->len; i++)
        json_array_append_new(sorted, nodes->pdata[i]);
    return sorted;
}

void clout_translate(const json_t *clout, json_t *reply) {
    json_t *outputs = json_at_pointer(json_object_get(clout, "properties"), "/tosca/outputs");
    json_object_set_new(reply, "outputs", rewrite_values(outputs, to_tosca_notation));
    json_object_set_new(reply, "graph", json_pack("{so}", "nodes", nodes_of(json_object_get(clout, "vertexes"))));
}
