/* A plugin that does nothing but accept, so that all of a run's time is the runner's. With BENCH_NAP set, it
 * sleeps for 50 ms first. */
#include "tosca_conform_plugin.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { NAP_US = 50000 };

static int invoke(void *self, const char *request, char **reply) {
    static char text[64];
    const char *id = strstr(request, "\"id\":");
    (void)self;
    if (id && getenv("BENCH_NAP"))
        usleep(NAP_US);
    if (id)
        snprintf(text, sizeof text, "{\"id\":%ld,\"result\":\"accepted\"}", strtol(id + strlen("\"id\":"), NULL, 10));
    *reply = id ? text : "{\"protocol\":1}";
    return 0;
}

const struct tosca_plugin *tosca_plugin_entry(void) {
    static const struct tosca_plugin plugin = {.abi = TOSCA_PLUGIN_ABI, .size = sizeof plugin, .invoke = invoke};
    return &plugin;
}
