/* The in-process adapter ABI of tosca-conform. A plugin is a shared library that exports tosca_plugin_entry().
 * Requests and replies are the JSON texts of the adapter protocol. All calls come from one thread. */
#ifndef TOSCA_CONFORM_PLUGIN_H
#define TOSCA_CONFORM_PLUGIN_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TOSCA_PLUGIN_ABI 1

struct tosca_plugin {
    uint32_t abi;  /* TOSCA_PLUGIN_ABI; another is refused */
    uint32_t size; /* sizeof(struct tosca_plugin); slots are appended, and read only within this size */

    /* Optional. Takes the manifest's `config` as a JSON object and returns `self` for the other calls. On failure it
     * writes the cause to stderr and returns NULL. */
    void *(*open)(const char *config_json);
    /* Answers one request. Returns 0 and sets *reply_json, or anything else if there is no reply. */
    int (*invoke)(void *self, const char *request_json, char **reply_json);
    /* Frees a reply; optional if replies need no freeing. */
    void (*free_reply)(void *self, char *reply_json);
    /* Optional. The library is never unloaded. */
    void (*close)(void *self);
};

__attribute__((visibility("default"))) const struct tosca_plugin *tosca_plugin_entry(void);

#ifdef __cplusplus
}
#endif

#endif
