#include "reports/matrix_folder.h"

#include "runner/base/files.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define HEADING "# Written by tosca-conform matrix, which replaces and removes only these files.\n"
#define LARGEST_FILE (2048 * MEBIBYTE)
enum { NAME_OFFSET = 66 }; /* in a line of the ledger, which is as sha256sum writes it */

struct folder {
    struct arena *arena;
    const char *dir;
    GString *ledger;   /* as it was found */
    GHashTable *owned; /* its lines */
};

static const char *path_of(const struct folder *folder, const char *name) {
    return arena_adopt(folder->arena, g_build_filename(folder->dir, name, NULL), g_free);
}

static const char *line_for(const struct folder *folder, const struct blob *file) {
    g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)file->data, file->size);
    return arena_printf(folder->arena, "%s  %s", sum, file->name);
}

/* The line for what has that name now: NULL if nothing has, and "" for anything but a file that can be read. */
static const char *line_found(const struct folder *folder, const char *name) {
    const char *path = path_of(folder, name);
    struct stat status;
    if (lstat(path, &status) != 0)
        return errno == ENOENT ? NULL : "";
    g_autoptr(GString) text = S_ISREG(status.st_mode) ? file_read(path, LARGEST_FILE, NULL) : NULL;
    return text ? line_for(folder, &(struct blob){name, text->str, text->len}) : "";
}

static bool fail_in_the_way(const struct folder *folder, const char *name, GError **err) {
    return fail_in(err, path_of(folder, name),
                   "`matrix` did not write this, or it has been changed since; move it, or choose another directory");
}

static bool read_ledger(struct folder *folder, GError **err) {
    const char *found = line_found(folder, FOLDER_LEDGER);
    if (!found)
        return true;
    g_autoptr(GString) text = *found ? file_read(path_of(folder, FOLDER_LEDGER), LARGEST_FILE, NULL) : NULL;
    if (!text || !g_str_has_prefix(text->str, HEADING))
        return fail_in_the_way(folder, FOLDER_LEDGER, err);
    char **lines =
        arena_adopt(folder->arena, g_strsplit(text->str + strlen(HEADING), "\n", -1), (GDestroyNotify)g_strfreev);
    for (char **line = lines; *line; line++)
        if (strlen(*line) > NAME_OFFSET && file_name_is_contained(*line + NAME_OFFSET) &&
            g_hash_table_add(folder->owned, *line))
            g_string_append_printf(folder->ledger, "%s\n", *line);
    return true;
}

static void write_blob(FILE *out, const void *data) {
    const struct blob *file = data;
    fwrite(file->data, 1, file->size, out);
}

static bool put(const struct folder *folder, const struct blob *file, GError **err) {
    const char *path = path_of(folder, file->name);
    g_autofree char *parent = g_path_get_dirname(path);
    if (g_mkdir_with_parents(parent, 0777) != 0)
        return fail_errno(err, "cannot make the directory %s", parent);
    return file_replace(path, write_blob, file, err);
}

static bool put_ledger(const struct folder *folder, const char *old, const char *new, GError **err) {
    g_autofree char *text = g_strconcat(HEADING, old, new, NULL);
    return put(folder, &(struct blob){FOLDER_LEDGER, text, strlen(text)}, err);
}

/* With the directories that it leaves empty. */
static bool remove_stale(const struct folder *folder, const char *name, GError **err) {
    if (unlink(path_of(folder, name)) != 0)
        return fail_errno(err, "cannot remove %s", path_of(folder, name));
    g_autofree char *parent = g_strdup(name);
    for (char *slash; (slash = strrchr(parent, '/'));) {
        *slash = '\0';
        rmdir(path_of(folder, parent));
    }
    return true;
}

bool folder_publish(const char *dir, const GPtrArray *files, GError **err) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GString) old = g_string_new(NULL);
    g_autoptr(GString) new = g_string_new(NULL);
    struct folder folder = {arena, dir, old, arena_table(arena)};
    if (g_mkdir_with_parents(dir, 0777) != 0)
        return fail_errno(err, "cannot make the directory %s", dir);
    if (!read_ledger(&folder, err))
        return false;
    GHashTable *names = arena_table(arena);
    GPtrArray *changed = arena_list(arena);
    for (guint i = 0; i < files->len; i++) {
        const struct blob *file = files->pdata[i];
        const char *line = line_for(&folder, file), *found = line_found(&folder, file->name);
        g_string_append_printf(new, "%s\n", line);
        g_hash_table_add(names, (void *)file->name);
        if (g_strcmp0(found, line) == 0)
            continue;
        if (found && !g_hash_table_contains(folder.owned, found))
            return fail_in_the_way(&folder, file->name, err);
        g_ptr_array_add(changed, files->pdata[i]);
    }
    /* Until the end the ledger lists both sets, so that a call which is cut short leaves no file unowned. */
    bool ok = put_ledger(&folder, old->str, new->str, err);
    for (guint i = 0; ok && i < changed->len; i++)
        ok = put(&folder, changed->pdata[i], err);
    GHashTableIter lines;
    g_hash_table_iter_init(&lines, folder.owned);
    for (void *line; ok && g_hash_table_iter_next(&lines, &line, NULL);) {
        const char *name = (const char *)line + NAME_OFFSET;
        if (!g_hash_table_contains(names, name) && g_strcmp0(line_found(&folder, name), line) == 0)
            ok = remove_stale(&folder, name, err);
    }
    return ok && put_ledger(&folder, "", new->str, err);
}
