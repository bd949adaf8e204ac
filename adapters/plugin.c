#include "adapters/plugin.h"

#include <dlfcn.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

const char *plugin_open(struct plugin *plugin, const char *library, const char *config_json) {
    static char cause[128];
    /* Never closed: some runtimes, such as Go's, cannot be unloaded. */
    void *handle = dlopen(library, RTLD_NOW | RTLD_LOCAL);
    if (!handle)
        return dlerror();
    const struct tosca_plugin *(*entry)(void);
    *(void **)&entry = dlsym(handle, "tosca_plugin_entry");
    const struct tosca_plugin *given = entry ? entry() : NULL;
    if (!given)
        return entry ? "tosca_plugin_entry() returned NULL" : "the library does not export tosca_plugin_entry";
    if (given->abi != TOSCA_PLUGIN_ABI) {
        snprintf(cause, sizeof cause, "the plugin is for ABI %u, and this runner for ABI %d", given->abi,
                 TOSCA_PLUGIN_ABI);
        return cause;
    }
    *plugin = (struct plugin){0};
    size_t size = given->size < sizeof plugin->slots ? given->size : sizeof plugin->slots;
    memcpy(&plugin->slots, given, size - size % sizeof(void *));
    if (!plugin->slots.invoke)
        return "the plugin has no invoke within its size";
    if (plugin->slots.open && !(plugin->self = plugin->slots.open(config_json)))
        return "the plugin's open failed";
    return NULL;
}

char *plugin_invoke(const struct plugin *plugin, const char *request_json) {
    char *reply = NULL;
    return plugin->slots.invoke(plugin->self, request_json, &reply) == 0 ? reply : NULL;
}

void plugin_release(const struct plugin *plugin, char *reply) {
    if (reply && plugin->slots.free_reply)
        plugin->slots.free_reply(plugin->self, reply);
}

void plugin_close(const struct plugin *plugin) {
    if (plugin->slots.close)
        plugin->slots.close(plugin->self);
}
