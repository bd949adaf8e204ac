#include "modules/archives.h"

#include <archive.h>
#include <archive_entry.h>

enum { BLOCK = 65536 };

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

static bool pack(struct blob_set files, enum packing packing, GString *out, GError **err) {
    struct archive *writer = archive_write_new();
    bool ok = (packing == PACK_ZIP ? archive_write_set_format_zip : archive_write_set_format_pax_restricted)(writer) ==
                  ARCHIVE_OK &&
              (packing != PACK_TAR_GZ ||
               (archive_write_add_filter_gzip(writer) == ARCHIVE_OK &&
                archive_write_set_filter_option(writer, "gzip", "timestamp", NULL) == ARCHIVE_OK)) &&
              archive_write_set_bytes_in_last_block(writer, 1) == ARCHIVE_OK &&
              archive_write_open(writer, out, NULL, append_bytes, NULL) == ARCHIVE_OK;
    for (size_t i = 0; ok && i < files.count; i++)
        ok = add_file(writer, &files.items[i]);
    ok = (ok && archive_write_close(writer) == ARCHIVE_OK) ||
         fail_because(err, "cannot pack a CSAR: %s", archive_error_string(writer));
    archive_write_free(writer);
    return ok;
}

static bool is_member(struct archive_entry *entry, const char *name) {
    const char *path = archive_entry_pathname(entry);
    g_autofree char *plain = path ? g_canonicalize_filename(path, "/") : NULL;
    return plain && g_str_equal(plain + 1, name);
}

static GString *read_member(const char *path, const char *name, size_t limit) {
    struct archive *archive = archive_read_new();
    archive_read_support_filter_gzip(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_format_zip(archive);
    struct archive_entry *entry;
    GString *text = NULL;
    bool open = archive_read_open_filename(archive, path, BLOCK) == ARCHIVE_OK;
    for (int got;
         open && !text && ((got = archive_read_next_header(archive, &entry)) == ARCHIVE_OK || got == ARCHIVE_WARN);)
        text = is_member(entry, name) ? g_string_new(NULL) : NULL;
    char block[BLOCK];
    for (la_ssize_t got; text && text->len < limit && (got = archive_read_data(archive, block, sizeof block)) > 0;)
        g_string_append_len(text, block, got);
    archive_read_free(archive);
    return text;
}

MODULE_TABLE(struct archives_module) = {pack, read_member};
