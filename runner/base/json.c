#include "runner/base/json.h"

#include "runner/base/text.h"

json_t *json_parse(const char *text, size_t length, json_error_t *problem) {
    enum { FLAGS = JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, MOST_WIDENED = 32 };
    json_error_t ours, *error = problem ? problem : &ours;
    json_t *json = json_loadb(text, length, FLAGS, error);
    /* JavaScript and Go write the float 1e20 as digits alone, which Jansson refuses for an integer beyond 64 bits. */
    g_autoptr(GString) widened = NULL;
    for (int i = 0; !json && i < MOST_WIDENED && g_str_has_prefix(error->text, "too big"); i++) {
        widened = g_string_insert(widened ? widened : g_string_new_len(text, (gssize)length), error->position, ".0");
        json = json_loadb(widened->str, widened->len, FLAGS, error);
    }
    return json;
}

static int append_bytes(const char *bytes, size_t size, void *out) {
    g_string_append_len(out, bytes, (gssize)size);
    return 0;
}

void json_append(GString *out, const json_t *value, size_t flags) {
    if (value)
        json_dump_callback(value, append_bytes, out, JSON_COMPACT | JSON_ENCODE_ANY | flags);
}

void json_append_text(GString *out, const char *text) {
    size_t plain = 0;
    while (text[plain] >= ' ' && text[plain] <= '~' && text[plain] != '"' && text[plain] != '\\')
        plain++;
    json_auto_t *value = text[plain] ? json_text(text) : NULL;
    if (value)
        json_append(out, value, 0);
    else /* Jansson sets up a hash table for each dump, which costs more than most texts do. */
        g_string_append_c(g_string_append_len(g_string_append_c(out, '"'), text, (gssize)plain), '"');
}

char *json_describe(const json_t *value, size_t limit) {
    g_autoptr(GString) text = g_string_new(NULL);
    json_append(text, value, JSON_REAL_PRECISION(15));
    return text_clean(text->str, (gssize)text->len, limit);
}

json_t *json_text(const char *text) {
    json_t *value = json_string(text);
    g_autofree char *valid = value || !text ? NULL : g_utf8_make_valid(text, -1);
    return valid ? json_string(valid) : value;
}

const char *json_get_text(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

void json_set_text(json_t *object, const char *key, const char *text) {
    if (text)
        json_object_set_new_nocheck(object, key, json_text(text));
}

json_t *json_from_names(const char *const *names) {
    json_t *array = json_array();
    for (; names && *names; names++)
        json_array_append_new(array, json_text(*names));
    return array;
}

const char **json_to_names(struct arena *arena, const json_t *array) {
    const char **names = json_is_array(array) ? arena_array(arena, const char *, json_array_size(array) + 1) : NULL;
    for (size_t i = 0; names && i < json_array_size(array); i++)
        if (!(names[i] = arena_strdup(arena, json_string_value(json_array_get(array, i)))))
            return NULL;
    return names;
}

json_t *json_at_pointer(json_t *root, const char *pointer) {
    g_auto(GStrv) steps = g_strsplit(pointer, "/", -1);
    for (size_t i = 1; root && *pointer && steps[i]; i++) {
        g_autoptr(GString) step = g_string_new(steps[i]);
        g_string_replace(step, "~1", "/", 0);
        g_string_replace(step, "~0", "~", 0);
        guint64 index = 0;
        if (json_is_array(root) && g_ascii_string_to_unsigned(step->str, 10, 0, G_MAXINT, &index, NULL))
            root = json_array_get(root, index);
        else
            root = json_object_get(root, step->str);
    }
    return root;
}

unsigned json_depth(json_t *value) {
    unsigned below = 0;
    const char *key;
    json_t *item;
    for (size_t i = 0; i < json_array_size(value); i++) {
        unsigned depth = json_depth(json_array_get(value, i));
        below = MAX(below, depth);
    }
    json_object_foreach (value, key, item) {
        unsigned depth = json_depth(item);
        below = MAX(below, depth);
    }
    return below + (json_is_array(value) || json_is_object(value));
}

void json_hide_home(json_t *value) {
    if (json_is_string(value)) {
        g_autoptr(GString) text = g_string_new_len(json_string_value(value), (gssize)json_string_length(value));
        text_hide_home(text);
        json_string_setn(value, text->str, text->len);
    }
    const char *key;
    json_t *item;
    for (size_t i = 0; i < json_array_size(value); i++)
        json_hide_home(json_array_get(value, i));
    json_object_foreach (value, key, item)
        json_hide_home(item);
}
