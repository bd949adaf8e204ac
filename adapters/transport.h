/* The ways to ask a processor. Whatever the processor does is an answer; false means a fault of the set-up, or that
 * the run was stopped. */
#pragma once

#include "adapters/manifest.h"

struct transport_setup {
    struct arena *arena; /* outlives the transport */
    const struct manifest *manifest;
    double timeout;      /* in seconds */
    const char *scratch; /* a directory of this transport's own */
    char **environment;  /* for the processes that it starts */
    /* Amends the previous call's answer, for a fault that showed only after it. */
    void (*amend)(void *context, struct answer *answer);
    void *context;
    bool stalled; /* the service may still be busy with a case that timed out */
};

struct transport_ops {
    /* The result is in setup->arena, and must be closed. */
    void *(*open)(const struct transport_setup *setup, GError **err);
    /* Sets what the processor says of itself, and leaves the rest alone. */
    bool (*describe)(void *self, struct processor *processor, GError **err);
    bool (*invoke)(void *self, const struct call *call, struct answer *answer, GError **err);
    void (*close)(void *self);
};

extern const struct transport_ops command_transport, worker_transport, direct_transport, http_transport;

static inline const struct transport_ops *transport_for(const struct manifest *manifest, bool isolated) {
    if (manifest->transport == TRANSPORT_HTTP)
        return &http_transport;
    if (manifest->transport == TRANSPORT_IN_PROCESS)
        return isolated ? &worker_transport : &direct_transport;
    return manifest->worker ? &worker_transport : &command_transport;
}

/* Whether the processor reads a case's files from this machine's disk. */
static inline bool transport_is_local(const struct manifest *manifest) {
    return manifest->transport != TRANSPORT_HTTP || manifest->request.local;
}
