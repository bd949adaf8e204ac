#include "adapters/pack.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

static la_ssize_t append_bytes(struct archive *archive G_GNUC_UNUSED, void *out, const void *bytes, size_t size) {
    g_string_append_len(out, bytes, (gssize)size);
    return (la_ssize_t)size;
}

static bool add_file(struct archive *writer, const struct blob *file) {
    /* With no time set, a zip has the earliest date that it can hold, in every time zone. */
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname_utf8(entry, file->name);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)file->size);
    bool ok = archive_write_header(writer, entry) == ARCHIVE_OK &&
              archive_write_data(writer, file->data, file->size) == (la_ssize_t)file->size;
    archive_entry_free(entry);
    return ok;
}

bool pack_files(struct arena *arena, struct blob_set files, enum packing packing, struct blob *archive, GError **err) {
    static const char *const names[] = {
        [PACK_ZIP] = "archive.csar", [PACK_TAR] = "archive.tar", [PACK_TAR_GZ] = "archive.tar.gz"};
    g_autoptr(GString) bytes = g_string_new(NULL);
    struct archive *writer = archive_write_new();
    bool ok = (packing == PACK_ZIP ? archive_write_set_format_zip : archive_write_set_format_pax_restricted)(writer) ==
                  ARCHIVE_OK &&
              (packing != PACK_TAR_GZ ||
               (archive_write_add_filter_gzip(writer) == ARCHIVE_OK &&
                archive_write_set_filter_option(writer, "gzip", "timestamp", NULL) == ARCHIVE_OK)) &&
              archive_write_set_bytes_in_last_block(writer, 1) == ARCHIVE_OK &&
              archive_write_open(writer, bytes, NULL, append_bytes, NULL) == ARCHIVE_OK;
    for (size_t i = 0; ok && i < files.count; i++)
        ok = add_file(writer, &files.items[i]);
    ok = (ok && archive_write_close(writer) == ARCHIVE_OK) ||
         fail_because(err, "cannot pack a CSAR: %s", archive_error_string(writer));
    archive_write_free(writer);
    *archive = (struct blob){names[packing], arena_copy(arena, bytes->str, bytes->len), bytes->len};
    return ok;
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
