#include "adapters/placeholder.h"

#include "runner/base/json.h"

#include <string.h>

const char *placeholder_fill(struct arena *arena, const char *text, placeholder_lookup *lookup, const void *context) {
    if (!strchr(text, '{'))
        return text;
    g_autoptr(GString) filled = g_string_new(NULL);
    while (*text) {
        size_t length = *text == '{' ? strspn(text + 1, G_CSET_a_2_z G_CSET_DIGITS "_") : 0;
        bool named = length && text[length + 1] == '}';
        const char *value = named ? lookup(arena, arena_copy(arena, text + 1, length), context) : NULL;
        g_string_append_len(filled, value ? value : text, value ? -1 : 1);
        text += value ? length + 2 : 1;
    }
    return arena_strdup(arena, filled->str);
}

json_t *placeholder_fill_json(struct arena *arena, json_t *template, json_t *inputs, placeholder_lookup *lookup,
                              const void *context) {
    const char *text = json_string_value(template), *key;
    if (text)
        return inputs && strcmp(text, "{inputs}") == 0 ? json_incref(inputs)
                                                       : json_text(placeholder_fill(arena, text, lookup, context));
    json_t *copy = json_copy(template), *value;
    for (size_t i = 0; i < json_array_size(template); i++)
        json_array_set_new(copy, i, placeholder_fill_json(arena, json_array_get(template, i), inputs, lookup, context));
    json_object_foreach (template, key, value)
        json_object_set_new(copy, key, placeholder_fill_json(arena, value, inputs, lookup, context));
    return copy;
}
