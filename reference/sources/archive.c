/* The archive formats of a CSAR (17.1.1). */
#include "files/file.h"
#include "modules/module.h"
#include "sources/csar.h"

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
    const struct unpack_module *module;
    struct unpacker *unpacker;
    const struct value *at;
    size_t members, bytes;
};

static void refuse_unreadable(struct unpacking *unpacking) {
    run_refuse(unpacking->run, unpacking->at, "this is not a readable zip or tar archive: %s",
               unpacking->module->problem(unpacking->unpacker));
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
    gssize length = 0;
    while (!run->stopped && (length = unpacking->module->read(unpacking->unpacker, buffer, sizeof buffer)) > 0) {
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

static void add_member(struct unpacking *unpacking, const struct member *member) {
    struct run *run = unpacking->run;
    const char *name = arena_own(run->arena, g_utf8_make_valid(member->name ? member->name : "", -1), g_free);
    const char *path = arena_own(run->arena, g_canonicalize_filename(name, "/"), g_free);
    if (++unpacking->members > LIMIT_ARCHIVE_MEMBERS)
        run_refuse(run, unpacking->at, "the archive passes the limit of %d members", LIMIT_ARCHIVE_MEMBERS);
    else if (leaves_archive(name))
        run_refuse(run, unpacking->at, "the member %s lies outside the archive", name);
    else if (table_get(&run->csar->members, path))
        run_refuse(run, unpacking->at, "the member %s occurs twice", name);
    /* Links are never followed, but whatever data a member has counts against the limits. */
    const struct bytes *bytes = read_member(unpacking, name);
    if (member->is_file)
        table_put(run->arena, &run->csar->members, path, bytes);
}

static void read_members(struct unpacking *unpacking) {
    static const char *const clauses[] = {
        [PACKED_AS_ZIP] = "17.1.1.2/zip", [PACKED_AS_TAR] = "17.1.1.1/tar", [PACKED_AS_TAR_GZIP] = "17.1.1.1/tar-gzip"};
    struct member member;
    enum unpack_step step = UNPACK_MEMBER;
    while (!unpacking->run->stopped && (step = unpacking->module->next(unpacking->unpacker, &member)) == UNPACK_MEMBER)
        add_member(unpacking, &member);
    if (step == UNPACK_END)
        rule_permits(unpacking->run, clauses[unpacking->module->packing(unpacking->unpacker)], unpacking->at);
    else if (step == UNPACK_FAILED)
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
    const struct unpack_module *module = source_module(run, "unpack");
    struct unpacking unpacking = {run, module, module->open(bytes.data, bytes.length), at, 0, 0};
    read_members(&unpacking);
    module->close(unpacking.unpacker);
    return !run->stopped;
}
