/* A plugin around a processor that knows one rule: a TOSCA 2.0 file has its version line. */
#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <tosca_conform_plugin.h>

/* Call your processor here. */
static json_t *process(const char *path) {
    FILE *file = fopen(path, "r");
    if (!file)
        return json_pack("{ss s[{ss}]}", "result", "crashed", "diagnostics", "message", "cannot read the file");
    char line[4096];
    int found = 0;
    while (!found && fgets(line, sizeof line, file))
        found = strstr(line, "tosca_definitions_version: tosca_2_0") != NULL;
    fclose(file);
    return found ? json_pack("{ss}", "result", "accepted")
                 : json_pack("{ss s[{ss}]}", "result", "rejected", "diagnostics", "message", "no version line");
}

static int invoke(void *self, const char *request_json, char **reply_json) {
    (void)self;
    json_auto_t *request = json_loads(request_json, JSON_ALLOW_NUL, NULL);
    json_auto_t *reply = NULL;
    const char *root, *entry;
    if (json_unpack(request, "{ss ss}", "root", &root, "entry", &entry) == 0) {
        json_auto_t *path = json_sprintf("%s/%s", root, entry);
        reply = process(json_string_value(path));
        json_object_set(reply, "id", json_object_get(request, "id"));
    } else {
        reply = json_pack("{si ss ss s[s]}", "protocol", 1, "name", "example", "version", "1.0", "specs", "tosca-2.0");
    }
    *reply_json = json_dumps(reply, 0);
    return *reply_json == NULL;
}

static void free_reply(void *self, char *reply_json) {
    (void)self;
    free(reply_json);
}

const struct tosca_plugin *tosca_plugin_entry(void) {
    static const struct tosca_plugin plugin = {TOSCA_PLUGIN_ABI, sizeof plugin, NULL, invoke, free_reply, NULL};
    return &plugin;
}
