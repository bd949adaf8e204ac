/* Works out the files and inputs of an entry or an edit. */
#include "runner/base/files.h"
#include "runner/base/json.h"
#include "runner/base/text.h"
#include "runner/catalogue/loader.h"

#include <string.h>

enum { LARGEST_FILE_MIB = 64, LARGEST_CATALOGUE_MIB = 1024, SUMMARY_PART = 160 };

static size_t blob_position(struct blob_set set, const char *name) {
    size_t at = set.count;
    while (at > 0 && strcmp(set.items[at - 1].name, name) >= 0)
        at--;
    return at;
}

/* Sets are shared between submissions, so a change is made on a copy, which has room for `more`. */
static struct blob_set copy_set(struct arena *arena, struct blob_set set, size_t more) {
    struct blob_set copy = {arena_array(arena, struct blob, set.count + more), set.count};
    for (size_t i = 0; i < set.count; i++)
        copy.items[i] = set.items[i];
    return copy;
}

static void put_blob(struct blob_set *set, struct blob blob, bool drop) {
    size_t at = blob_position(*set, blob.name);
    size_t rest = at + (at < set->count && strcmp(set->items[at].name, blob.name) == 0);
    memmove(set->items + at + !drop, set->items + rest, (set->count - rest) * sizeof blob);
    set->count = at + !drop + set->count - rest;
    if (!drop)
        set->items[at] = blob;
}

void loader_put_blob(struct arena *arena, struct blob_set *set, struct blob blob) {
    *set = copy_set(arena, *set, !blob_find(*set, blob.name));
    put_blob(set, blob, false);
}

static bool check_room(const struct loader *loader, struct loc at, GError **err) {
    return arena_size(loader->arena) <= LARGEST_CATALOGUE_MIB * MEBIBYTE ||
           fail_at(err, at, "the catalogue's cases are over the limit of %d MiB", LARGEST_CATALOGUE_MIB);
}

static bool check_name(const struct ynode *name, GError **err) {
    return file_name_is_contained(name->text) ||
           fail_at(err, name->at, "the file name \"%s\" must be a relative path without \".\", \"..\" or empty parts",
                   name->text);
}

static bool read_from_disk(struct loader *loader, const char *path, struct loc at, struct blob *blob, GError **err) {
    g_autoptr(GError) cause = NULL;
    g_autoptr(GString) text = file_read(path, LARGEST_FILE_MIB * MEBIBYTE, &cause);
    if (!text)
        return fail_at(err, at, "%s", cause->message);
    blob->data = arena_copy(loader->arena, text->str, text->len);
    blob->size = text->len;
    return check_room(loader, at, err);
}

static bool read_directory(struct loader *loader, const struct ynode *node, struct blob_set *set, GError **err) {
    const char *dir = file_beside(loader->arena, node->at.file, node->text);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GError) cause = NULL;
    if (!file_list(loader->arena, dir, names, &cause))
        return fail_at(err, node->at, "%s", cause->message);
    *set = copy_set(loader->arena, *set, names->len);
    for (guint i = 0; i < names->len; i++) {
        struct blob blob = {.name = names->pdata[i]};
        g_autofree char *path = g_build_filename(dir, blob.name, NULL);
        if (!read_from_disk(loader, path, node->at, &blob, err))
            return false;
        put_blob(set, blob, false);
    }
    return true;
}

static bool read_content(struct loader *loader, const struct ynode *node, struct blob *blob, GError **err) {
    struct on_disk {
        const struct ynode *path;
    } on_disk = {0};
    static const struct key keys[] = {REQUIRED_KEY(struct on_disk, path, SHAPE_WORDS), {0}};
    if (node->kind == Y_MAP)
        return record_read(node, "a file on disk", keys, &on_disk, err) &&
               read_from_disk(loader, file_beside(loader->arena, node->at.file, on_disk.path->text), node->at, blob,
                              err);
    blob->data = node->text;
    blob->size = node->count;
    return record_check_shape(node, "a file's content", SHAPE_TEXT, err);
}

static void add_to_summary(GString *summary, const char *what, const char *detail) {
    if (summary->len)
        g_string_append(summary, "; ");
    text_append_one_line(g_string_append(summary, what), detail, SUMMARY_PART);
}

static bool read_files(struct loader *loader, const struct ynode *map, struct blob_set *set, GString *summary,
                       GError **err) {
    *set = copy_set(loader->arena, *set, map->count);
    for (size_t i = 0; i < map->count; i++) {
        const struct ynode *name = yaml_key(map, i), *content = yaml_value(map, i);
        struct blob blob = {.name = name->text};
        bool drop = content->kind == Y_NULL;
        if (!check_name(name, err) || !read_content(loader, content, &blob, err))
            return false;
        if (drop && !blob_find(*set, name->text))
            return fail_at(err, name->at, "there is no file \"%s\" to drop; an empty file is \"\"", name->text);
        put_blob(set, blob, drop);
        add_to_summary(summary, drop ? "drop " : "write ", name->text);
    }
    return true;
}

static bool apply_change(struct loader *loader, const struct draft *change, struct submission *submission,
                         GString *summary, GError **err) {
    const struct ynode *old = change->replace, *new = change->with;
    if (!old || !new || !old->count)
        return fail_at(err, change->at, "a change needs both \"replace\", which is not empty, and \"with\"");
    const char *name = change->file ? change->file->text : submission->entry;
    struct blob_set *set = blob_find(submission->files, name) ? &submission->files : &submission->served;
    const struct blob *blob = blob_find(*set, name);
    if (!blob)
        return fail_at(err, change->file ? change->file->at : old->at, "there is no file \"%s\" to change", name);
    const char *found = memmem(blob->data, blob->size, old->text, old->count);
    size_t before = found ? (size_t)(found - blob->data) : 0;
    if (!found || memmem(found + 1, blob->size - before - 1, old->text, old->count)) {
        g_autofree char *shown = text_one_line(old->text, SUMMARY_PART);
        return fail_at(err, old->at, "\"replace\" must match exactly once, but `%s` %s in %s", shown,
                       found ? "occurs more than once" : "does not occur", name);
    }
    if (old->count == new->count && memcmp(old->text, new->text, old->count) == 0)
        return fail_at(err, new->at, "\"with\" is the same as \"replace\", so nothing changes");
    size_t size = blob->size - old->count + new->count;
    char *data = arena_alloc(loader->arena, size + 1);
    memcpy(mempcpy(mempcpy(data, blob->data, before), new->text, new->count), found + old->count,
           blob->size - before - old->count);
    loader_put_blob(loader->arena, set, (struct blob){blob->name, data, size});

    g_autofree char *words =
        g_strconcat(change->file ? name : "", change->file ? ": `" : "`", old->text, "` -> `", new->text, "`", NULL);
    add_to_summary(summary, "", words);
    return check_room(loader, old->at, err);
}

static bool apply_changes(struct loader *loader, const struct draft *draft, struct submission *submission,
                          GString *summary, GError **err) {
    static const struct key keys[] = {REQUIRED_KEY(struct draft, replace, SHAPE_TEXT),
                                      REQUIRED_KEY(struct draft, with, SHAPE_TEXT),
                                      KEY(struct draft, file, SHAPE_WORDS),
                                      {0}};
    if ((draft->replace || draft->with || draft->file) && !apply_change(loader, draft, submission, summary, err))
        return false;
    for (size_t i = 0; i < yaml_count(draft->also); i++) {
        struct draft change = {.at = draft->also->items[i]->at};
        if (!record_read(draft->also->items[i], "a change", keys, &change, err) ||
            !apply_change(loader, &change, submission, summary, err))
            return false;
    }
    return true;
}

static bool read_profiles(struct loader *loader, const struct ynode *map, struct submission *submission, GError **err) {
    for (size_t i = 0; i < yaml_count(map); i++) {
        const struct ynode *file = yaml_value(map, i);
        struct blob blob = {.name = yaml_key(map, i)->text};
        if (file->kind != Y_NULL && (!yaml_is_scalar(file) || !blob_find(submission->files, file->text)))
            return fail_at(err, file->at, "a TOSCA profile is the name of one of the entry's files, or null");
        if (file->kind != Y_NULL)
            blob = (struct blob){blob.name, file->text, file->count};
        loader_put_blob(loader->arena, &submission->tosca_profiles, blob);
    }
    return true;
}

static bool read_mirrors(struct loader *loader, const struct ynode *map, struct submission *submission, GError **err) {
    for (size_t i = 0; i < yaml_count(map); i++) {
        const struct ynode *prefix = yaml_key(map, i), *node = yaml_value(map, i);
        if (!g_str_has_prefix(prefix->text, "http://"))
            return fail_at(err, prefix->at, "only an http:// prefix can be mirrored");
        if (!record_check_shape(node, "a mirror", SHAPE_WORDS, err))
            return false;
        const char *dir = file_beside(loader->arena, node->at.file, node->text);
        if (!g_file_test(dir, G_FILE_TEST_IS_DIR))
            return fail_at(err, node->at, "%s is not a directory", dir);
        loader_put_blob(loader->arena, &submission->mirrors, (struct blob){prefix->text, dir, strlen(dir)});
    }
    return true;
}

static bool read_settings(struct loader *loader, const struct draft *draft, struct submission *submission,
                          GString *summary, GError **err) {
    int packing = (int)submission->packing;
    if (!record_choose(draft->csar, "packing", packing_names, &packing, err))
        return false;
    submission->packing = (enum packing)packing;
    if (draft->csar)
        add_to_summary(summary, "packed as ", draft->csar->text);
    if (draft->validate_only)
        submission->validate_only = yaml_true(draft->validate_only);
    if (!draft->inputs)
        return true;
    submission->inputs = arena_json(loader->arena, yaml_to_json(draft->inputs, NULL, NULL, err));
    g_autofree char *shown = submission->inputs ? json_describe(submission->inputs, SUMMARY_PART) : NULL;
    if (shown)
        add_to_summary(summary, "inputs ", shown);
    return shown;
}

/* A file cannot also be a directory of another. */
static bool check_layout(const struct draft *draft, const struct submission *submission, GError **err) {
    for (size_t i = 0; i < submission->files.count; i++) {
        const char *name = submission->files.items[i].name;
        for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
            g_autofree char *dir = g_strndup(name, (size_t)(slash - name));
            if (blob_find(submission->files, dir))
                return fail_at(err, draft->at, "\"%s\" is both a file and the directory of \"%s\"", dir, name);
        }
    }
    return submission->packing || blob_find(submission->files, submission->entry) ||
           fail_at(err, draft->at, "there is no %s to process; give a \"template\"", submission->entry);
}

bool loader_apply_draft(struct loader *loader, const struct draft *draft, struct submission *submission,
                        GString *summary, GError **err) {
    if (draft->entry && !check_name(draft->entry, err))
        return false;
    if (draft->entry)
        submission->entry = draft->entry->text;
    if (draft->template && yaml_get(draft->files, submission->entry))
        return fail_at(err, draft->template->at, "%s is given twice, as \"template\" and in \"files\"",
                       submission->entry);
    if (draft->directory && !read_directory(loader, draft->directory, &submission->files, err))
        return false;
    if (draft->template) {
        struct blob blob = {.name = submission->entry};
        if (!read_content(loader, draft->template, &blob, err))
            return false;
        loader_put_blob(loader->arena, &submission->files, blob);
    }
    return (!draft->files || read_files(loader, draft->files, &submission->files, summary, err)) &&
           (!draft->served || read_files(loader, draft->served, &submission->served, summary, err)) &&
           apply_changes(loader, draft, submission, summary, err) &&
           read_profiles(loader, draft->tosca_profiles, submission, err) &&
           read_mirrors(loader, draft->mirrors, submission, err) &&
           read_settings(loader, draft, submission, summary, err) && check_layout(draft, submission, err);
}
