/* The archive formats of a CSAR (17.1.1). */
#include "files/file.h"
#include "sources/csar.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <string.h>

bool csar_is_named(const char *path) {
    static const char *const endings[] = {".csar", ".zip", ".tar", ".tar.gz", ".tgz"};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
        if (g_str_has_suffix(path, endings[i]))
            return true;
    return false;
}

struct unpacking {
    struct run *run;
    struct archive *archive;
    const struct value *at;
    size_t members, bytes;
};

static void refuse_unreadable(struct unpacking *unpacking) {
    const char *reason = archive_error_string(unpacking->archive);
    run_refuse(unpacking->run, unpacking->at, "this is not a readable zip or tar archive: %s",
               reason ? reason : "it is damaged");
}

static bool leaves_archive(const char *name) {
    g_auto(GStrv) segments = g_strsplit(name, "/", -1);
    return name[0] == '/' || g_strv_contains((const char *const *)segments, "..");
}

/* Sizes in the headers may be absent or false, so the limits go by what comes out. */
static struct bytes *read_member(struct unpacking *unpacking, const char *name) {
    struct run *run = unpacking->run;
    GString *data = g_string_new(NULL);
    char buffer[1 << 15];
    la_ssize_t length = 0;
    while (!run->stopped && (length = archive_read_data(unpacking->archive, buffer, sizeof buffer)) > 0) {
        g_string_append_len(data, buffer, length);
        unpacking->bytes += (size_t)length;
        if (data->len > LIMIT_FILE_BYTES)
            run_refuse(run, unpacking->at, "the member %s passes the limit of %d MiB", name, LIMIT_FILE_BYTES >> 20);
        else if (unpacking->bytes > LIMIT_ARCHIVE_BYTES)
            run_refuse(run, unpacking->at, "the archive unpacks past the limit of %d MiB", LIMIT_ARCHIVE_BYTES >> 20);
    }
    if (length < 0)
        refuse_unreadable(unpacking);
    struct bytes *bytes = ARENA_NEW(run->arena, struct bytes);
    bytes->length = data->len;
    bytes->data = arena_own(run->arena, g_string_free(data, FALSE), g_free);
    return bytes;
}

static void add_member(struct unpacking *unpacking, struct archive_entry *entry) {
    struct run *run = unpacking->run;
    const char *name = archive_entry_pathname(entry);
    name = arena_own(run->arena, g_utf8_make_valid(name ? name : "", -1), g_free);
    const char *path = arena_own(run->arena, g_canonicalize_filename(name, "/"), g_free);
    if (++unpacking->members > LIMIT_ARCHIVE_MEMBERS)
        run_refuse(run, unpacking->at, "the archive passes the limit of %d members", LIMIT_ARCHIVE_MEMBERS);
    else if (leaves_archive(name))
        run_refuse(run, unpacking->at, "the member %s lies outside the archive", name);
    else if (table_get(&run->csar->members, path))
        run_refuse(run, unpacking->at, "the member %s occurs twice", name);
    /* Links are never followed, but whatever data a member has counts against the limits. */
    const struct bytes *bytes = read_member(unpacking, name);
    if (archive_entry_filetype(entry) == AE_IFREG && !archive_entry_hardlink(entry))
        table_put(run->arena, &run->csar->members, path, bytes);
}

static const char *format_clause(struct archive *archive) {
    if ((archive_format(archive) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP)
        return "17.1.1.2/zip";
    return archive_filter_code(archive, 0) == ARCHIVE_FILTER_GZIP ? "17.1.1.1/tar-gzip" : "17.1.1.1/tar";
}

static void read_members(struct unpacking *unpacking, struct bytes bytes) {
    struct archive *archive = unpacking->archive;
    archive_read_support_format_zip(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_filter_gzip(archive);
    int status = archive_read_open_memory(archive, bytes.data, bytes.length);
    struct archive_entry *entry = NULL;
    while ((status == ARCHIVE_OK || status == ARCHIVE_WARN) && !unpacking->run->stopped) {
        if (entry)
            add_member(unpacking, entry);
        if (!unpacking->run->stopped)
            status = archive_read_next_header(archive, &entry);
    }
    if (status == ARCHIVE_EOF)
        rule_permits(unpacking->run, format_clause(archive), unpacking->at);
    else
        refuse_unreadable(unpacking);
}

bool csar_unpack(struct run *run, const struct location *location) {
    struct file *file = ARENA_NEW(run->arena, struct file);
    file->name = location_name(run, location);
    const struct value *at = value_new(run, KIND_NIL, &(struct value){.at.file = file});
    struct bytes bytes = {0};
    const char *reason = source_read(run, location, at, &bytes);
    if (reason) {
        run_decline(run, NULL, arena_printf(run->arena, "cannot read %s: %s", file->name, reason));
        return false;
    }
    run->csar = ARENA_NEW(run->arena, struct archive_files);
    run->csar->at = at;
    /* libarchive gives names in the character set of the thread's locale, whatever the host has set. */
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t previous = uselocale(utf8);
    struct unpacking unpacking = {.run = run, .archive = archive_read_new(), .at = at};
    read_members(&unpacking, bytes);
    archive_read_free(unpacking.archive);
    uselocale(previous);
    if (utf8)
        freelocale(utf8);
    return !run->stopped;
}
