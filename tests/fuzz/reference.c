/* libFuzzer on the reference processor, offline, in the current directory. An input is an archive, or a file that may
 * be followed by a form feed and the values of its inputs, as JSON. */
#include "tosca_conform_plugin.h"

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const struct tosca_plugin *plugin;
    static void *self;
    if (!plugin) {
        g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
        plugin = tosca_plugin_entry();
        self = plugin->open ? plugin->open("{}") : NULL;
    }
    bool archive =
        size > 2 && (memcmp(data, "PK", 2) == 0 || memcmp(data, "\x1f\x8b", 2) == 0 || memmem(data, size, "ustar", 5));
    const char *entry = archive ? "archive.csar" : "main.yaml";
    g_autofree char *root = g_get_current_dir();
    const uint8_t *feed = archive ? NULL : memchr(data, '\f', size);
    size_t length = feed ? (size_t)(feed - data) : size;
    json_auto_t *inputs = feed ? json_loadb((const char *)feed + 1, size - length - 1, JSON_ALLOW_NUL, NULL) : NULL;
    if (!g_file_set_contents(entry, (const char *)data, (gssize)length, NULL))
        abort();
    json_auto_t *request =
        json_pack("{ss si ss ss ss sO* s[sss] sb sb}", "op", "process", "id", 1, "spec", "tosca-2.0", "root", root,
                  "entry", entry, "inputs", json_is_object(inputs) ? inputs : NULL, "want", "outputs", "graph",
                  "clauses", "offline", true, "validate_only", size % 4 == 0);
    g_autofree char *text = json_dumps(request, 0);
    char *reply = NULL;
    json_auto_t *answer = plugin->invoke(self, text, &reply) == 0 ? json_loads(reply, JSON_ALLOW_NUL, NULL) : NULL;
    const char *result = json_string_value(json_object_get(answer, "result"));
    if (!result || strcmp(result, "crashed") == 0)
        abort();
    plugin->free_reply(self, reply);
    return 0;
}
