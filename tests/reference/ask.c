#include "tests/reference/ask.h"

#include <dlfcn.h>
#include <tosca_conform_plugin.h>

static void *kept(void *object) {
    static GPtrArray *objects;
    if (!objects)
        objects = g_ptr_array_new();
    g_ptr_array_add(objects, object);
    return object;
}

json_t *ask_plugin(const char *library, const char *config, const char *request) {
    g_autofree char *path = g_build_filename(PLUGIN_DIR, library, NULL);
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!handle)
        g_error("%s", dlerror());
    const struct tosca_plugin *(*entry)(void) = NULL;
    *(void **)&entry = dlsym(handle, "tosca_plugin_entry");
    const struct tosca_plugin *plugin = entry();
    void *self = plugin->open ? plugin->open(config) : NULL;
    char *text = NULL;
    json_t *reply = plugin->invoke(self, request, &text) == 0 ? json_loads(text, JSON_ALLOW_NUL, NULL) : NULL;
    plugin->free_reply(self, text);
    if (plugin->close)
        plugin->close(self);
    return kept(reply);
}

json_t *ask_file(const char *entry, const char *fields) {
    g_autofree char *request =
        g_strdup_printf("{\"op\":\"process\",\"id\":1,\"root\":\".\",\"entry\":\"%s\"%s}", entry, fields);
    return ask_plugin("reference.so", "{}", request);
}

json_t *ask(const char *text, const char *fields) {
    if (!g_file_set_contents_full("main.yaml", text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL))
        g_error("cannot write main.yaml");
    return ask_file("main.yaml", fields);
}

static const char *as_text(json_t *json) {
    if (json_is_string(json))
        return json_string_value(json);
    return json ? kept(json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY)) : "";
}

const char *reply_field(json_t *reply, const char *field) {
    return as_text(json_object_get(reply, field));
}

const char *result_of(json_t *reply) {
    return reply_field(reply, "result");
}

size_t diagnostic_count(json_t *reply) {
    return json_array_size(json_object_get(reply, "diagnostics"));
}

const char *diagnostic_field(json_t *reply, size_t index, const char *field) {
    return reply_field(json_array_get(json_object_get(reply, "diagnostics"), index), field);
}
