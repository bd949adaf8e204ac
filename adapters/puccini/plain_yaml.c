#include "adapters/puccini/plain_yaml.h"

#include "runner/base/json.h"

#include <string.h>

static void append_value(GString *out, json_t *value);

/* YAML has no surrogate pairs, and reads some raw characters, such as U+0085, as line breaks. */
static void append_string(GString *out, const char *text, size_t length) {
    g_string_append_c(out, '"');
    for (const char *next = text; next < text + length; next = g_utf8_next_char(next)) {
        gunichar character = g_utf8_get_char(next);
        if (character == '"' || character == '\\' || character < ' ' || (character > '~' && character <= 0xFFFF))
            g_string_append_printf(out, "\\u%04X", character);
        else
            g_string_append_unichar(out, character);
    }
    g_string_append_c(out, '"');
}

static void append_object(GString *out, json_t *object) {
    const char *key, *separator = "";
    json_t *value;
    g_string_append_c(out, '{');
    json_object_foreach (object, key, value) {
        g_string_append(out, separator);
        append_string(out, key, strlen(key));
        g_string_append(out, ": ");
        append_value(out, value);
        separator = ", ";
    }
    g_string_append_c(out, '}');
}

static void append_pairs(GString *out, const json_t *pairs) {
    g_string_append_c(out, '{');
    for (size_t i = 0; i < json_array_size(pairs); i++) {
        g_string_append(out, i ? ", " : "");
        append_value(out, json_array_get(json_array_get(pairs, i), 0));
        g_string_append(out, ": ");
        append_value(out, json_array_get(json_array_get(pairs, i), 1));
    }
    g_string_append_c(out, '}');
}

static void append_list(GString *out, const json_t *list) {
    g_string_append_c(out, '[');
    for (size_t i = 0; i < json_array_size(list); i++) {
        g_string_append(out, i ? ", " : "");
        append_value(out, json_array_get(list, i));
    }
    g_string_append_c(out, ']');
}

static void append_value(GString *out, json_t *value) {
    const json_t *tagged = json_object_size(value) == 1 ? value : NULL;
    const char *special = json_get_text(tagged, "$float"), *digits = json_get_text(tagged, "$integer");
    if (special)
        g_string_append_printf(out, *special == '-' ? "-.%s" : ".%s", special + (*special == '-'));
    else if (digits)
        g_string_append(out, digits);
    else if (json_object_get(tagged, "$map"))
        append_pairs(out, json_object_get(tagged, "$map"));
    else if (json_is_object(value))
        append_object(out, value);
    else if (json_is_array(value))
        append_list(out, value);
    else if (json_is_string(value))
        append_string(out, json_string_value(value), json_string_length(value));
    else
        json_append(out, value, JSON_ENCODE_ANY);
}

char *plain_yaml_write(const json_t *inputs) {
    GString *out = g_string_new(NULL);
    append_object(out, (json_t *)inputs);
    return g_string_free(out, false);
}
