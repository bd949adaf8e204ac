/* A loaded plugin. It uses the C library alone, since the host links nothing else. */
#pragma once

#include "tosca_conform_plugin.h"

#include <stdbool.h>

struct plugin {
    struct tosca_plugin slots; /* those beyond its size are NULL */
    void *self;
};

/* NULL on success; otherwise the cause, which is valid until the next call. */
const char *plugin_open(struct plugin *plugin, const char *library, const char *config_json);
/* NULL if it gave no reply. A reply goes back to plugin_release(). */
char *plugin_invoke(const struct plugin *plugin, const char *request_json);
void plugin_release(const struct plugin *plugin, char *reply);
void plugin_close(const struct plugin *plugin);
