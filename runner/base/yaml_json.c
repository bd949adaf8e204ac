#include "runner/base/yaml.h"

#include <errno.h>
#include <math.h>
#include <string.h>

static json_t *integer_to_json(const struct ynode *node, GError **err) {
    const char *text = node->text;
    guint base = g_str_has_prefix(text, "0x") ? 16 : g_str_has_prefix(text, "0o") ? 8 : 10;
    errno = 0;
    gint64 value = g_ascii_strtoll(base == 10 ? text : text + 2, NULL, base);
    if (errno == 0)
        return json_integer(value);
    fail_at(err, node->at, "%s is beyond a 64-bit integer", text);
    return NULL;
}

static json_t *float_to_json(const char *text) {
    double value = strcasestr(text, "inf") ? (*text == '-' ? -HUGE_VAL : HUGE_VAL) : g_ascii_strtod(text, NULL);
    if (strcasestr(text, "nan"))
        return json_pack("{ss}", "$float", "nan");
    return isinf(value) ? json_pack("{ss}", "$float", value < 0 ? "-inf" : "inf") : json_real(value);
}

static bool fits_object(const struct ynode *map) {
    for (size_t i = 0; i < map->count; i++) {
        const struct ynode *key = yaml_key(map, i);
        if (key->kind != Y_STRING || key->tag || strlen(key->text) != key->count)
            return false;
    }
    return map->count != 1 || yaml_key(map, 0)->text[0] != '$';
}

static json_t *map_to_json(const struct ynode *map, yaml_tag_reader *read_tag, void *context, GError **err) {
    bool object = fits_object(map);
    json_auto_t *result = object ? json_object() : json_array();
    for (size_t i = 0; i < map->count; i++) {
        json_auto_t *value = yaml_to_json(yaml_value(map, i), read_tag, context, err);
        json_auto_t *key = value && !object ? yaml_to_json(yaml_key(map, i), read_tag, context, err) : NULL;
        if (!value || (!object && !key))
            return NULL;
        if (object)
            json_object_set(result, yaml_key(map, i)->text, value);
        else
            json_array_append_new(result, json_pack("[OO]", key, value));
    }
    return object ? json_incref(result) : json_pack("{sO}", "$map", result);
}

static json_t *list_to_json(const struct ynode *list, yaml_tag_reader *read_tag, void *context, GError **err) {
    json_auto_t *result = json_array();
    for (size_t i = 0; i < list->count; i++)
        if (json_array_append_new(result, yaml_to_json(list->items[i], read_tag, context, err)) != 0)
            return NULL;
    return json_incref(result);
}

json_t *yaml_to_json(const struct ynode *node, yaml_tag_reader *read_tag, void *context, GError **err) {
    if (node->tag && read_tag)
        return read_tag(node, context, err);
    if (node->tag) {
        fail_at(err, node->at, "the tag %s has no meaning here; write plain data", node->tag);
        return NULL;
    }
    switch (node->kind) {
    case Y_NULL:
        return json_null();
    case Y_BOOL:
        return json_boolean(yaml_true(node));
    case Y_INT:
        return integer_to_json(node, err);
    case Y_FLOAT:
        return float_to_json(node->text);
    case Y_STRING:
        return json_stringn_nocheck(node->text, node->count); /* libyaml has checked it */
    case Y_LIST:
        return list_to_json(node, read_tag, context, err);
    case Y_MAP:
        return map_to_json(node, read_tag, context, err);
    }
    return NULL;
}
