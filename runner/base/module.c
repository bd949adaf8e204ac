#include "runner/base/module.h"

#include "runner/base/files.h"

#include <dlfcn.h>

const void *module_load(const char *name, GError **err) {
    g_autofree char *path = g_strconcat(file_lib_dir(), "/modules/", name, ".so", NULL);
    void *module = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
    const void *table = module ? dlsym(module, "tosca_conform_module") : NULL;
    if (!table)
        fail_because(err, "cannot load a part of tosca-conform: %s", dlerror());
    return table;
}

static void *preload(void *name) {
    module_load(name, NULL);
    return NULL;
}

GThread *module_preload(const char *name) {
    file_lib_dir(); /* which only one thread may be the first to call */
    return g_thread_try_new(name, preload, (void *)name, NULL);
}
