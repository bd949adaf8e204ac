/* The transport of --no-isolate: a plugin called in this process, with no timeout and no guard against a crash. */
#include "adapters/plugin.h"
#include "adapters/protocol.h"
#include "adapters/transport.h"
#include "runner/base/json.h"

#include <string.h>

struct direct {
    struct arena *arena;
    struct plugin plugin;
};

static void *direct_open(const struct transport_setup *setup, GError **err) {
    struct direct *self = arena_array(setup->arena, struct direct, 1);
    self->arena = setup->arena;
    for (const char **pair = setup->manifest->env; *pair; pair++) {
        g_auto(GStrv) parts = g_strsplit(*pair, "=", 2);
        g_setenv(parts[0], parts[1], TRUE);
    }
    g_autoptr(GString) config = g_string_new(NULL);
    json_append(config, setup->manifest->config, 0);
    const char *cause = plugin_open(&self->plugin, setup->manifest->library, config->str);
    return !cause || fail_because(err, "cannot use the plugin %s: %s", setup->manifest->library, cause) ? self : NULL;
}

static bool direct_describe(void *opened, struct processor *processor, GError **err) {
    struct direct *self = opened;
    char *reply = plugin_invoke(&self->plugin, PROTOCOL_HELLO);
    bool ok = reply ? protocol_read_hello(self->arena, reply, strlen(reply), processor, err)
                    : fail_because(err, "the plugin did not answer hello");
    plugin_release(&self->plugin, reply);
    return ok;
}

static bool direct_invoke(void *opened, const struct call *call, struct answer *answer, GError **err G_GNUC_UNUSED) {
    struct direct *self = opened;
    g_autoptr(GString) request = g_string_new(NULL);
    protocol_write_request(request, call);
    char *reply = plugin_invoke(&self->plugin, request->str);
    if (reply)
        protocol_read_reply(reply, strlen(reply), call->id, answer);
    else
        answer_set(answer, OUTCOME_CRASHED, "the plugin's invoke gave no reply");
    plugin_release(&self->plugin, reply);
    return true;
}

static void direct_close(void *opened) {
    plugin_close(&((struct direct *)opened)->plugin);
}

const struct transport_ops direct_transport = {direct_open, direct_describe, direct_invoke, direct_close};
