/* The reference processor behind the plugin ABI. */
#include "processor.h"

#include <glib.h>
#include <stdlib.h>
#include <tosca_conform_plugin.h>

/* `self` is NULL, or in the mutant build its configuration. */
static int invoke(void *self, const char *request_json, char **reply_json) {
    json_auto_t *request = json_loads(request_json, JSON_ALLOW_NUL, NULL);
    const char *op = json_string_value(json_object_get(request, "op"));
    json_auto_t *reply = g_strcmp0(op, "hello") == 0 ? processor_hello()
                         : g_strcmp0(op, "process") == 0
                             ? processor_process(request, json_string_value(json_object_get(self, "mutate")))
                             : NULL;
    *reply_json = reply ? json_dumps(reply, JSON_COMPACT) : NULL;
    return *reply_json ? 0 : 1;
}

static void free_reply(void *self, char *reply_json) {
    (void)self;
    free(reply_json);
}

#ifdef REFERENCE_MUTANT
static void *open_mutant(const char *config_json) {
    json_t *config = json_loads(config_json, 0, NULL);
    return config ? config : json_object();
}

static void close_mutant(void *self) {
    json_decref(self);
}
#endif

const struct tosca_plugin *tosca_plugin_entry(void) {
    static const struct tosca_plugin plugin = {
        .abi = TOSCA_PLUGIN_ABI,
        .size = sizeof plugin,
        .invoke = invoke,
        .free_reply = free_reply,
#ifdef REFERENCE_MUTANT
        .open = open_mutant,
        .close = close_mutant,
#endif
    };
    return &plugin;
}
