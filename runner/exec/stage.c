#include "runner/exec/stage.h"

#include "adapters/pack.h"
#include "runner/base/files.h"
#include "runner/base/json.h"
#include "runner/base/text.h"
#include "runner/base/yaml.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

struct blob stage_fill(struct arena *arena, struct blob file, const struct submission *submission, const char *server) {
    if (!server || !submission->served.count || !strstr(file.data, SERVER_PLACEHOLDER))
        return file;
    g_autoptr(GString) text = g_string_new_len(file.data, (gssize)file.size);
    g_autofree char *url = g_strdup_printf("%s/%zu", server, submission->index);
    g_string_replace(text, SERVER_PLACEHOLDER, url, 0);
    return (struct blob){file.name, arena_copy(arena, text->str, text->len), text->len};
}

static bool is_profile(const struct submission *submission, const char *name) {
    for (size_t i = 0; i < submission->tosca_profiles.count; i++)
        if (g_strcmp0(submission->tosca_profiles.items[i].data, name) == 0)
            return true;
    return false;
}

/* The files of TOSCA profiles stay outside the archive, where the processor is told to find them. */
static bool pack(struct call *call, GError **err) {
    struct blob_set inside = {arena_array(call->arena, struct blob, call->files.count), 0};
    struct blob_set outside = {arena_array(call->arena, struct blob, call->files.count + 1), 1};
    for (size_t i = 0; i < call->files.count; i++) {
        struct blob_set *set = is_profile(call->submission, call->files.items[i].name) ? &outside : &inside;
        set->items[set->count++] = call->files.items[i];
    }
    if (!pack_files(call->arena, inside, call->submission->packing, &outside.items[0], err))
        return false;
    call->entry = outside.items[0].name;
    qsort(outside.items, outside.count, sizeof *outside.items, text_compare_indirect);
    call->files = outside;
    return true;
}

bool stage_prepare(struct call *call, const struct staging *staging, GError **err) {
    const struct submission *submission = call->submission;
    call->entry = submission->entry;
    call->files = submission->files;
    if (submission->served.count) {
        call->files.items = arena_array(call->arena, struct blob, call->files.count);
        for (size_t i = 0; i < call->files.count; i++)
            call->files.items[i] = stage_fill(call->arena, submission->files.items[i], submission, staging->server);
    }
    call->tosca_profiles = submission->tosca_profiles.count ? arena_json(call->arena, json_object()) : NULL;
    for (size_t i = 0; i < submission->tosca_profiles.count; i++) {
        const struct blob *profile = &submission->tosca_profiles.items[i];
        const char *supplied =
            staging->tosca_profiles ? g_hash_table_lookup(staging->tosca_profiles, profile->name) : NULL;
        json_set_text(call->tosca_profiles, profile->name, profile->data ? profile->data : supplied);
    }
    return !submission->packing || pack(call, err);
}

static bool write_file(const char *path, const struct blob *file) {
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
    size_t done = 0;
    for (ssize_t written = 0; fd >= 0 && written >= 0 && done < file->size; done += (size_t)MAX(written, 0))
        written = write(fd, file->data + done, file->size - done);
    return fd >= 0 && close(fd) == 0 && done == file->size;
}

bool stage_write(const char *root, struct blob_set files, GError **err) {
    for (size_t i = 0; i < files.count; i++) {
        g_autofree char *path = g_strconcat(root, "/", files.items[i].name, NULL);
        g_autofree char *dir = strchr(files.items[i].name, '/') ? g_path_get_dirname(path) : NULL;
        if ((dir && g_mkdir_with_parents(dir, 0755) != 0) || !write_file(path, &files.items[i]))
            return fail_errno(err, "cannot write %s", path);
    }
    return true;
}

void stage_remove(const char *root, struct blob_set files) {
    /* The usual case, without reading the directory. The processor may have put a link in its place. */
    int fd = files.count == 1 && !strchr(files.items[0].name, '/')
                 ? open(root, O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)
                 : -1;
    if (fd >= 0) {
        unlinkat(fd, files.items[0].name, 0);
        close(fd);
    }
    if (rmdir(root) != 0)
        file_remove_tree(root);
}

GHashTable *stage_find_profiles(struct arena *arena, const char *dir, GError **err) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autofree char *absolute = g_canonicalize_filename(dir, NULL);
    GHashTable *profiles = arena_table(arena);
    if (!file_list(arena, dir, names, err))
        return NULL;
    for (guint i = 0; i < names->len; i++) {
        g_autoptr(Arena) scratch = arena_new();
        const char *path = arena_printf(arena, "%s/%s", absolute, (const char *)names->pdata[i]);
        const struct ynode *name = file_is_yaml(path) ? yaml_get(yaml_load(scratch, path, NULL), "profile") : NULL;
        if (!name || !yaml_is_scalar(name))
            continue;
        /* The files that a profile imports may repeat its name; its own is profile.yaml, or else the first. */
        const char *other = g_hash_table_lookup(profiles, name->text);
        if (!other || g_str_has_suffix(path, "/profile.yaml") > g_str_has_suffix(other, "/profile.yaml"))
            g_hash_table_insert(profiles, arena_strdup(arena, name->text), (void *)path);
    }
    return profiles;
}
