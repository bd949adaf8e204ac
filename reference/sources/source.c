#include "sources/source.h"
#include "modules/module.h"
#include "sources/csar.h"

#include <dlfcn.h>
#include <errno.h>
#include <glib/gstdio.h>

const void *source_module(struct run *run, const char *name) {
    static const char here = 0;
    Dl_info plugin;
    g_autofree char *dir = g_path_get_dirname(dladdr(&here, &plugin) ? plugin.dli_fname : ".");
    void *module = dlopen(arena_printf(run->arena, "%s/modules/reference-%s.so", dir, name), RTLD_LAZY | RTLD_LOCAL);
    const void *table = module ? dlsym(module, "tosca_reference_module") : NULL;
    if (!table)
        g_error("cannot load a part of the reference: %s", dlerror());
    return table;
}

/* The file may well exist, so this says nothing about the one that names it. */
static const char *decline(struct run *run, const char *path, const struct value *at, const char *reason) {
    run_decline(run, at, arena_printf(run->arena, "cannot read %s: %s", path, reason));
    return reason;
}

static const char *refuse_size(struct run *run, const char *path, const struct value *at) {
    run_refuse(run, at, "%s passes the limit of %d MiB for a file", path, LIMIT_FILE_BYTES >> 20);
    return "it is too large";
}

static const char *read_disk(struct run *run, const char *path, const struct value *at, struct bytes *bytes) {
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return errno == EACCES || errno == EIO ? decline(run, path, at, g_strerror(errno)) : g_strerror(errno);
    if (!S_ISREG(status.st_mode))
        return "it is not a regular file";
    if (status.st_size > LIMIT_FILE_BYTES)
        return refuse_size(run, path, at);
    char *data = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_file_get_contents(path, &data, &bytes->length, &error))
        return decline(run, path, at, arena_printf(run->arena, "%s", error->message));
    bytes->data = arena_own(run->arena, data, g_free);
    return NULL;
}

static const char *read_web(struct run *run, const char *url, const struct value *at, struct bytes *bytes) {
    if (run->options.offline)
        return decline(run, url, at, "the network may not be used");
    const struct download_module *download = source_module(run, "download");
    g_autoptr(GString) reason = g_string_new(NULL);
    GString *body = g_string_new(NULL);
    enum download_result result = download->get(url, body, reason);
    bytes->length = body->len;
    bytes->data = arena_own(run->arena, g_string_free(body, FALSE), g_free);
    if (bytes->length > LIMIT_FILE_BYTES)
        return refuse_size(run, url, at);
    if (result == DOWNLOAD_DONE)
        return NULL;
    if (result == DOWNLOAD_MISSING)
        return "the server has no such file";
    return decline(run, url, at, arena_text(run->arena, reason->str, reason->len));
}

const char *source_read(struct run *run, const struct location *location, const struct value *at, struct bytes *bytes) {
    if (location->medium == MEDIUM_DISK)
        return read_disk(run, location->path, at, bytes);
    if (location->medium == MEDIUM_WEB)
        return read_web(run, location->path, at, bytes);
    const struct bytes *member = table_get(&run->csar->members, location->path);
    if (!member)
        return "the CSAR has no such file";
    *bytes = *member;
    return NULL;
}
