#include "adapters/puccini/rewrite.h"

static json_t *rewrite(json_t *value, object_rewriter *rewriter) {
    if (json_is_object(value)) {
        json_t *replacement = rewriter(value);
        return replacement ? replacement : rewrite_values(value, rewriter);
    }
    if (!json_is_array(value))
        return json_incref(value);
    json_t *list = json_array();
    for (size_t i = 0; i < json_array_size(value); i++)
        json_array_append_new(list, rewrite(json_array_get(value, i), rewriter));
    return list;
}

json_t *rewrite_values(json_t *values, object_rewriter *rewriter) {
    json_t *copy = json_object(), *value;
    const char *name;
    json_object_foreach (values, name, value)
        json_object_set_new(copy, name, rewrite(value, rewriter));
    return copy;
}
