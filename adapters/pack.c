#include "adapters/pack.h"

#include "modules/archives.h"

#include <string.h>

bool pack_files(struct arena *arena, struct blob_set files, enum packing packing, struct blob *archive, GError **err) {
    static const char *const names[] = {
        [PACK_ZIP] = "archive.csar", [PACK_TAR] = "archive.tar", [PACK_TAR_GZ] = "archive.tar.gz"};
    const struct archives_module *archives = module_load("archives", err);
    g_autoptr(GString) bytes = g_string_new(NULL);
    if (!archives || !archives->pack(files, packing, bytes, err))
        return false;
    *archive = (struct blob){names[packing], arena_copy(arena, bytes->str, bytes->len), bytes->len};
    return true;
}

bool pack_as_csar(struct arena *arena, const struct submission *submission, struct blob_set files, const char *entry,
                  struct blob *archive, GError **err) {
    if (submission->packing) {
        *archive = *blob_find(files, entry);
        return true;
    }
    const struct spec *spec = submission->spec;
    struct blob_set all = {arena_array(arena, struct blob, files.count + 1), files.count};
    memcpy(all.items, files.items, files.count * sizeof *files.items);
    if (spec->csar_meta_path && !blob_find(files, spec->csar_meta_path)) {
        const char *meta = arena_printf(arena, "%sEntry-Definitions: %s\n", spec->csar_meta, entry);
        all.items[all.count++] = (struct blob){spec->csar_meta_path, meta, strlen(meta)};
    }
    return pack_files(arena, all, PACK_ZIP, archive, err);
}
