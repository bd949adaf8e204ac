#include "values/json.h"
#include "values/yaml.h"

#include <math.h>
#include <string.h>

struct decoding {
    struct run *run;
    const struct value *at;
    bool tagged;
};

static const struct value *decode(const struct decoding *decoding, json_t *json);

/* NULL if the object is no tagged form. */
static const struct value *decode_tagged(const struct decoding *decoding, json_t *object) {
    struct run *run = decoding->run;
    const char *real = json_string_value(json_object_get(object, "$float"));
    const char *integer = json_string_value(json_object_get(object, "$integer"));
    json_t *pairs = json_object_get(object, "$map");
    if (real)
        return value_float(run, g_ascii_strtod(real, NULL), decoding->at);
    if (integer)
        return yaml_plain_scalar(run, integer, strlen(integer), decoding->at);
    if (!json_is_array(pairs))
        return NULL;
    struct list entries = {0};
    for (size_t i = 0; i < 2 * json_array_size(pairs); i++)
        list_add(run->arena, &entries, decode(decoding, json_array_get(json_array_get(pairs, i / 2), i % 2)));
    return value_map(run, &entries, NULL, decoding->at);
}

static const struct value *decode_object(const struct decoding *decoding, json_t *object) {
    struct run *run = decoding->run;
    const struct value *tagged =
        decoding->tagged && json_object_size(object) == 1 ? decode_tagged(decoding, object) : NULL;
    if (tagged)
        return tagged;
    struct list entries = {0};
    const char *key;
    json_t *member;
    json_object_foreach (object, key, member) {
        list_add(run->arena, &entries, value_string(run, key, strlen(key), decoding->at));
        list_add(run->arena, &entries, decode(decoding, member));
    }
    return value_map(run, &entries, NULL, decoding->at);
}

static const struct value *decode(const struct decoding *decoding, json_t *json) {
    struct run *run = decoding->run;
    if (json_is_object(json))
        return decode_object(decoding, json);
    if (json_is_array(json)) {
        struct list items = {0};
        for (size_t i = 0; i < json_array_size(json); i++)
            list_add(run->arena, &items, decode(decoding, json_array_get(json, i)));
        return value_list(run, &items, decoding->at);
    }
    if (json_is_string(json))
        return value_string(run, json_string_value(json), json_string_length(json), decoding->at);
    if (json_is_integer(json))
        return value_integer(run, json_integer_value(json), decoding->at);
    if (json_is_real(json))
        return value_float(run, json_real_value(json), decoding->at);
    if (json_is_boolean(json))
        return value_boolean(run, json_is_true(json), decoding->at);
    return value_new(run, KIND_NIL, decoding->at);
}

const struct value *value_from_json(struct run *run, json_t *json, const struct value *at) {
    return decode(&(struct decoding){run, at, true}, json);
}

const struct value *value_from_plain_json(struct run *run, json_t *json, const struct value *at) {
    return decode(&(struct decoding){run, at, false}, json);
}

static bool fits_object(const struct value *map) {
    MAP_EACH(pair, map) {
        if (!value_is_text(pair->key, pair->key->text) || (map->count == 1 && pair->key->text[0] == '$'))
            return false;
    }
    return true;
}

static json_t *encode_map(const struct value *map) {
    bool is_object = fits_object(map);
    json_t *json = is_object ? json_object() : json_array();
    MAP_EACH(pair, map) {
        if (is_object)
            json_object_set_new(json, pair->key->text, value_to_json(pair->value));
        else
            json_array_append_new(json, json_pack("[oo]", value_to_json(pair->key), value_to_json(pair->value)));
    }
    return is_object ? json : json_pack("{so}", "$map", json);
}

json_t *value_to_json(const struct value *value) {
    switch (value->kind) {
    case KIND_NIL:
        return json_null();
    case KIND_BOOLEAN:
        return json_boolean(value->boolean);
    case KIND_INTEGER:
        return json_integer(value->integer);
    case KIND_HUGE_INTEGER:
        return json_pack("{ss}", "$integer", value->text);
    case KIND_FLOAT:
        if (isfinite(value->real))
            return json_real(value->real);
        return json_pack("{ss}", "$float", isnan(value->real) ? "nan" : value->real > 0 ? "inf" : "-inf");
    case KIND_LIST: {
        json_t *array = json_array();
        ITEM_EACH(item, value) {
            json_array_append_new(array, value_to_json(item));
        }
        return array;
    }
    case KIND_MAP:
        return encode_map(value);
    default:
        return json_stringn(value->text, value->count);
    }
}
