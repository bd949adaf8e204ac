/* The fake processor as a plugin. Its config names its `temper`. */
#include "runner/base/json.h"
#include "tests/fakes/fake.h"
#include "tosca_conform_plugin.h"

#include <stdio.h>
#include <string.h>

static void *open_plugin(const char *config_json) {
    json_auto_t *config = json_parse(config_json, strlen(config_json), NULL);
    puts("a plugin may print what it likes");
    return g_strdup(json_get_text(config, "temper"));
}

static int invoke(void *temper, const char *request, char **reply) {
    enum fake_fault fault;
    *reply = fake_reply(temper, request, &fault);
    fake_misbehave(fault);
    return 0;
}

static void free_reply(void *temper G_GNUC_UNUSED, char *reply) {
    g_free(reply);
}

const struct tosca_plugin *tosca_plugin_entry(void) {
    static const struct tosca_plugin plugin = {TOSCA_PLUGIN_ABI, sizeof plugin, open_plugin,
                                               invoke,           free_reply,    g_free};
    return &plugin;
}
