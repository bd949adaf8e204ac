#include "runner/catalogue/catalogue.h"

#include "runner/base/files.h"
#include "runner/base/parallel.h"
#include "runner/base/text.h"
#include "runner/catalogue/loader.h"

#include <string.h>

enum { FAULTS_SHOWN = 50, LONGEST_ID = 250 };

struct catalogue *loader_new_catalogue(struct arena *arena) {
    struct catalogue catalogue = {
        .arena = arena,
        .specs = arena_list(arena),
        .clauses = arena_list(arena),
        .cases = arena_list(arena),
        .profiles = arena_list(arena),
        .submissions = arena_list(arena),
        .spec_by_id = arena_table(arena),
        .clause_by_id = arena_table(arena),
        .case_by_id = arena_table(arena),
        .profile_by_id = arena_table(arena),
    };
    return arena_copy(arena, &catalogue, sizeof catalogue);
}

struct loader loader_new(struct catalogue *catalogue) {
    struct arena *arena = catalogue->arena;
    return (struct loader){
        .catalogue = catalogue,
        .arena = arena,
        .faults = arena_list(arena),
        .entry_faults = arena_list(arena),
        .entries = arena_list(arena),
        .entry_by_id = arena_table(arena),
        .links = arena_adopt(arena, g_array_new(FALSE, FALSE, sizeof(struct link)), (GDestroyNotify)g_array_unref),
        .drafts = arena_list(arena),
        .draft_by_id = arena_table(arena),
        .summary = arena_string(arena),
        .needs = arena_list(arena),
    };
}

void loader_note(struct loader *loader, GError **fault) {
    if (*fault)
        g_ptr_array_add(loader->faults, arena_strdup(loader->arena, (*fault)->message));
    g_clear_error(fault);
}

bool loader_check_id(const struct ynode *id, GError **err) {
    if (id->count > LONGEST_ID)
        return fail_at(err, id->at, "an id is at most %d characters long", LONGEST_ID);
    if (!file_path_is_plain(id->text) || !file_name_is_contained(id->text))
        return fail_at(err, id->at, "the id \"%s\" must be names of ASCII letters, digits and . _ -, joined by /",
                       id->text);
    return true;
}

bool loader_fail_duplicate(const struct ynode *id, struct loc first, GError **err) {
    return fail_at(err, id->at, "duplicate id \"%s\", first used at %s:%u", id->text, first.file, first.line);
}

bool loader_fail_unknown(const struct ynode *id, const char *what, GHashTable *table, GError **err) {
    static unsigned searches; /* Each walks the whole table, and only the first faults are shown. */
    g_autofree char *hint = searches++ < FAULTS_SHOWN ? text_suggest_key(id->text, table) : g_strdup("");
    return fail_at(err, id->at, "unknown %s \"%s\"%s", what, id->text, hint);
}

static const struct folder {
    const char *name;
    void (*read)(struct loader *loader, const struct ynode *root);
} folders[] = {{"clauses", loader_read_clauses}, {"cases", loader_read_cases}, {"profiles", loader_read_profile}};

struct source {
    const struct folder *folder;
    const char *dir, *path; /* no path for a folder that cannot be listed */
    const struct ynode *root;
    GError *fault;
};

static void list_folder(struct arena *arena, const char *dir, const struct folder *folder, GPtrArray *sources) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    struct source source = {.folder = folder, .dir = arena_strdup(arena, dir)};
    if (!file_list(arena, dir, names, &source.fault))
        g_ptr_array_add(sources, arena_copy(arena, &source, sizeof source));
    source.fault = NULL;
    for (guint i = 0; i < names->len; i++)
        if (file_is_yaml(names->pdata[i])) {
            source.path = arena_printf(arena, "%s/%s", dir, (const char *)names->pdata[i]);
            g_ptr_array_add(sources, arena_copy(arena, &source, sizeof source));
        }
}

static void parse_source(struct arena *arena, void *item, const void *context G_GNUC_UNUSED) {
    struct source *source = item;
    if (source->path)
        source->root = yaml_load(arena, source->path, &source->fault);
}

static void take_source(void *item, void *context) {
    struct loader *loader = context;
    struct source *source = item;
    loader->folder = source->dir;
    if (source->root)
        source->folder->read(loader, source->root);
    loader_note(loader, &source->fault);
    /* The entries are built while later files are parsed. Their faults wait for their turn, in loader_finish(). */
    GPtrArray *faults = loader->faults;
    loader->faults = loader->entry_faults;
    if (!faults->len)
        loader_build_entries(loader, false);
    loader->faults = faults;
}

/* Reads the first `count` kinds of folder: all clauses before any case. */
static bool read_directories(struct loader *loader, const char *const *dirs, size_t count, GError **err) {
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    g_autofree bool *found = g_new0(bool, text_count(dirs));
    for (const struct folder *folder = folders; folder < folders + count; folder++)
        for (size_t i = 0; dirs[i]; i++) {
            g_autofree char *path = g_build_filename(
                strcmp(dirs[i], CATALOGUE_BUILTIN) == 0 ? file_data_dir() : dirs[i], folder->name, NULL);
            if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
                found[i] = true;
                list_folder(loader->arena, path, folder, sources);
            }
        }
    parallel_each(loader->arena, sources, (struct parallel_work){parse_source, take_source, loader});
    for (size_t i = 0; dirs[i]; i++)
        if (!found[i])
            return fail_in(err, dirs[i], "not a catalogue: it has no clauses/, cases/ or profiles/ directory");
    return true;
}

static bool check_faults(const struct loader *loader, GError **err) {
    guint count = loader->faults->len;
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; i < MIN(count, FAULTS_SHOWN); i++)
        g_string_append_printf(all, "%s%s", i ? "\n" : "", (const char *)loader->faults->pdata[i]);
    if (count > FAULTS_SHOWN)
        g_string_append_printf(all, "\nand %u more faults", count - FAULTS_SHOWN);
    return count == 0 || fail_because(err, "%s", all->str);
}

/* Specifications, clauses, cases and profiles all start with their id. */
static int compare_ids(const void *left, const void *right) {
    return strcmp(**(const char *const *const *)left, **(const char *const *const *)right);
}

bool loader_finish(struct loader *loader, GError **err) {
    struct catalogue *catalogue = loader->catalogue;
    g_ptr_array_sort(catalogue->specs, compare_ids);
    g_ptr_array_sort(catalogue->clauses, compare_ids);
    for (guint i = 0; i < catalogue->clauses->len; i++)
        ((struct clause *)catalogue->clauses->pdata[i])->index = i;
    for (guint i = 0; i < catalogue->specs->len; i++)
        loader_complete_spec(loader, catalogue->specs->pdata[i]);
    /* A later step would only report what follows from the faults of an earlier one. */
    if (!check_faults(loader, err))
        return false;
    loader->faults = loader->entry_faults;
    loader_build_entries(loader, true);
    if (!check_faults(loader, err))
        return false;
    g_ptr_array_sort(catalogue->cases, compare_ids);
    for (guint i = 0; i < catalogue->cases->len; i++) {
        struct test_case *test = catalogue->cases->pdata[i];
        test->index = i;
        for (struct clause **clause = test->clauses; *clause; clause++)
            g_ptr_array_add((*clause)->cases, test);
    }
    loader_link_controls(loader);
    if (!check_faults(loader, err))
        return false;
    loader_resolve_profiles(loader);
    g_ptr_array_sort(catalogue->profiles, compare_ids);
    return check_faults(loader, err);
}

static struct catalogue *load(struct arena *arena, const char *const *dirs, size_t kinds, GError **err) {
    static const char *const builtin[] = {CATALOGUE_BUILTIN, NULL};
    struct loader loader = loader_new(loader_new_catalogue(arena));
    bool ok = read_directories(&loader, dirs && *dirs ? dirs : builtin, kinds, err) && loader_finish(&loader, err);
    return ok ? loader.catalogue : NULL;
}

struct catalogue *catalogue_load(struct arena *arena, const char *const *dirs, GError **err) {
    return load(arena, dirs, G_N_ELEMENTS(folders), err);
}

struct catalogue *catalogue_load_clauses(struct arena *arena, GError **err) {
    return load(arena, NULL, 1, err);
}

const struct profile *catalogue_profile(struct catalogue *catalogue, const char *name, GError **err) {
    const struct profile *profile = g_hash_table_lookup(catalogue->profile_by_id, name);
    if (profile)
        return profile;
    if (!g_file_test(name, G_FILE_TEST_EXISTS)) {
        g_autofree char *hint = text_suggest_key(name, catalogue->profile_by_id);
        fail_because(err, "\"%s\" is neither a profile nor a file%s", name, *hint ? hint : "; see `list profiles`");
        return NULL;
    }
    /* The file's profile stays out of the catalogue, so it may have any id. */
    struct catalogue view = *catalogue;
    view.profiles = arena_list(catalogue->arena);
    struct loader loader = loader_new(&view);
    const struct ynode *root = yaml_load(catalogue->arena, name, err);
    if (!root)
        return NULL;
    loader_read_profile(&loader, root);
    view.profile_by_id = arena_table(catalogue->arena);
    for (guint i = 0; i < catalogue->profiles->len; i++)
        g_hash_table_insert(view.profile_by_id, *(char **)catalogue->profiles->pdata[i], catalogue->profiles->pdata[i]);
    loader_resolve_profiles(&loader);
    return check_faults(&loader, err) ? view.profiles->pdata[0] : NULL;
}
