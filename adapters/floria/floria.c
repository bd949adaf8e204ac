#include "adapters/floria/floria.h"

#include "adapters/puccini/rewrite.h"
#include "runner/base/json.h"

#include <stdlib.h>
#include <string.h>

static json_t *write_timestamp(json_t *fields) {
    int year, month, day, hour, minute, second, nanosecond, offset;
    if (json_unpack(fields, "{si si si si si si si si}", "year", &year, "month", &month, "day", &day, "hour", &hour,
                    "minute", &minute, "second", &second, "nanosecond", &nanosecond, "utc-offset-seconds", &offset) ||
        offset % 60 != 0)
        return NULL;
    /* A leap second is held as second 59 with a billion nanoseconds more. */
    const int billion = 1000000000;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%04d-%02d-%02dT%02d:%02d:%02d", year, month, day, hour, minute,
                    second + nanosecond / billion);
    if (nanosecond % billion)
        g_string_append_printf(text, ".%09d", nanosecond % billion);
    return json_sprintf("%s%c%02d:%02d", text->str, offset < 0 ? '-' : '+', abs(offset / 3600), abs(offset / 60 % 60));
}

static json_t *write_version(json_t *fields) {
    json_int_t major, minor, fix = -1, build = -1;
    const char *qualifier = NULL;
    if (json_unpack(fields, "{sI sI s?I s?s s?I}", "major", &major, "minor", &minor, "fix", &fix, "qualifier",
                    &qualifier, "build", &build))
        return NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%lld.%lld", major, minor);
    if (fix >= 0 || qualifier)
        g_string_append_printf(text, ".%lld", MAX(fix, 0));
    if (qualifier)
        g_string_append_printf(text, ".%s", qualifier);
    if (build >= 0)
        g_string_append_printf(text, "-%lld", build);
    return json_text(text->str);
}

static json_t *write_scalar(json_t *fields) {
    const json_t *number = json_object_get(fields, "number");
    const char *unit = json_get_text(fields, "unit");
    if (!json_is_number(number) || !unit)
        return NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    json_append(text, number, JSON_ENCODE_ANY);
    return json_sprintf("%s %s", text->str, unit);
}

static json_t *write_bytes(json_t *list) {
    g_autoptr(GString) bytes = g_string_new(NULL);
    json_t *entry;
    size_t i;
    json_array_foreach (list, i, entry) {
        json_int_t byte = json_is_integer(entry) ? json_integer_value(entry) : -1;
        if (byte < 0 || byte > G_MAXUINT8)
            return NULL;
        g_string_append_c(bytes, (char)byte);
    }
    g_autofree char *text = g_base64_encode((const guchar *)bytes->str, bytes->len);
    return json_is_array(list) ? json_string(text) : NULL;
}

static const struct {
    const char *kind;
    json_t *(*write)(json_t *inner);
} writers[] = {
    {"timestamp", write_timestamp},
    {"version", write_version},
    {"scalar", write_scalar},
    {"bytes", write_bytes},
};

static json_t *to_tosca_string(const json_t *object) {
    const char *kind = json_get_text(object, "$kind");
    /* Some releases put the dialect before the kind. */
    if (kind && g_str_has_prefix(kind, "tosca_2_0:"))
        kind += strlen("tosca_2_0:");
    for (size_t i = 0; i < G_N_ELEMENTS(writers); i++)
        if (g_strcmp0(kind, writers[i].kind) == 0)
            return writers[i].write(json_object_get(object, "$inner"));
    return NULL;
}

void floria_translate(const json_t *answer, json_t *reply) {
    json_object_set_new(reply, "outputs", rewrite_values(json_object_get(answer, "outputs"), to_tosca_string));
}
