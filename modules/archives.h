/* The module "archives": zip and tar, by libarchive. */
#pragma once

#include "runner/base/module.h"
#include "runner/model/catalogue.h"

struct archives_module {
    /* Appends the archive to `out`. The same files always give the same bytes. */
    bool (*pack)(struct blob_set files, enum packing packing, GString *out, GError **err);
    /* Up to about `limit` bytes of a member. NULL if `path` is no archive, or has no such member. */
    GString *(*read_member)(const char *path, const char *name, size_t limit);
};
