/* Reads the OASIS community suite: each NAME_test.py names one file, and the exit code that it expects of the
 * processor. */
#include "runner/base/files.h"
#include "runner/base/parallel.h"
#include "runner/base/text.h"
#include "runner/catalogue/catalogue.h"
#include "runner/catalogue/loader.h"

#include <string.h>

#define PROGRAM_SUFFIX "_test.py"
enum { LARGEST_FILE_MIB = 16, MOST_IMPORTS = 1000 };

struct suite {
    struct loader loader;
    const char *root;
    bool allow_network;
    GRegex *file, *command, *exit_code;
};

static bool is_remote(const struct ynode *url) {
    const char *scheme = url && yaml_is_scalar(url) ? g_uri_peek_scheme(url->text) : NULL;
    return scheme && strcmp(scheme, "file") != 0;
}

static const struct ynode *url_of(const struct ynode *definition) {
    return definition && definition->kind == Y_MAP ? yaml_get(definition, "url") : definition;
}

/* Adds the local files that `path` imports to `paths`. True if it imports from a URL. */
static bool scan_imports(struct arena *arena, const char *path, const GString *text, GPtrArray *paths) {
    const struct ynode *root =
        strstr(text->str, "imports") ? yaml_parse(arena, path, text->str, text->len, NULL) : NULL;
    const struct ynode *imports = yaml_get(root, "imports");
    g_autofree char *dir = g_path_get_dirname(path);
    bool remote = false;
    for (size_t i = 0; imports && imports->kind == Y_LIST && i < imports->count; i++) {
        const struct ynode *url = url_of(imports->items[i]), *name = yaml_get(imports->items[i], "repository");
        const struct ynode *base =
            name && yaml_is_scalar(name) ? url_of(yaml_get(yaml_get(root, "repositories"), name->text)) : NULL;
        if (is_remote(url) || is_remote(base)) {
            remote = true;
        } else if (url && yaml_is_scalar(url)) {
            const char *prefix = base && yaml_is_scalar(base) ? base->text : "";
            g_autofree char *joined =
                g_build_filename(dir, prefix + (g_uri_peek_scheme(prefix) ? strlen("file:") : 0),
                                 url->text + (g_uri_peek_scheme(url->text) ? strlen("file:") : 0), NULL);
            char *local = arena_adopt(arena, g_canonicalize_filename(joined, NULL), g_free);
            if (paths->len < MOST_IMPORTS && !g_ptr_array_find_with_equal_func(paths, local, g_str_equal, NULL))
                g_ptr_array_add(paths, local);
        }
    }
    return remote;
}

/* The file is processed where it is. Its bytes and its imports' are kept for the digest, and for a service elsewhere.
 * Returns what the case needs that it cannot have, or NULL. */
static const char *gather(struct arena *arena, const struct suite *suite, struct submission *submission) {
    g_autoptr(Arena) scratch = arena_new();
    GPtrArray *paths = arena_list(scratch);
    const char *inside = arena_printf(scratch, "%s/", submission->in_place);
    bool remote = false;
    g_ptr_array_add(paths, arena_printf(scratch, "%s%s", inside, submission->entry));
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autoptr(GString) text = file_read(path, LARGEST_FILE_MIB * MEBIBYTE, NULL);
        if (!text && i == 0)
            return arena_printf(arena, "the file %s, which the suite lacks", submission->entry);
        if (text && g_str_has_prefix(path, inside))
            loader_put_blob(arena, &submission->files,
                            (struct blob){arena_strdup(arena, path + strlen(inside)),
                                          arena_copy(arena, text->str, text->len), text->len});
        remote |= text && scan_imports(scratch, path, text, paths);
    }
    return remote && !suite->allow_network ? "--allow-network" : NULL;
}

/* The first group of the first match, in the arena; NULL if there is no match. */
static const char *find(struct arena *arena, const GRegex *regex, const GString *text) {
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text->str, 0, &match) ? arena_adopt(arena, g_match_info_fetch(match, 1), g_free) : NULL;
}

struct program {
    const char *name;
    struct loc at;
    struct submission *submission; /* NULL if it holds no test */
    bool accepts;
    const char *need; /* or NULL */
    GError *fault;
};

static void read_program(struct arena *arena, void *item, const void *context) {
    const struct suite *suite = context;
    struct program *program = item;
    const char *path = arena_printf(arena, "%s/%s", suite->root, program->name);
    program->at = (struct loc){path, 1, 1};
    g_autoptr(GString) text = file_read(path, LARGEST_FILE_MIB * MEBIBYTE, &program->fault);
    const char *test = text ? strstr(text->str, "def test") : NULL;
    if (!test)
        return;
    const char *file = find(arena, suite->file, text), *code = find(arena, suite->exit_code, text);
    if (!file || !code || !find(arena, suite->command, text) || strstr(test + 1, "def test")) {
        fail_in(
            &program->fault, path,
            "not in the suite's usual form: one test that gives tosca_file_path to the wrapper, and expects 0 or 1");
        return;
    }
    const char *stem = strrchr(path, '/') + 1;
    struct submission submission = {
        .entry = *file ? file : arena_printf(arena, "%.*s.yaml", (int)(strstr(stem, "_test") - stem), stem),
        .in_place = arena_adopt(arena, g_path_get_dirname(path), g_free),
        .validate_only = true,
        .offline = !suite->allow_network};
    program->need = gather(arena, suite, &submission);
    program->submission = arena_copy(arena, &submission, sizeof submission);
    program->accepts = *code == '0';
}

static void add_program(struct loader *loader, struct program *program) {
    struct arena *arena = loader->arena;
    struct submission *submission = program->submission;
    submission->spec = loader_spec(loader, "tosca-2.0");
    submission->index = loader->catalogue->submissions->len;
    g_ptr_array_add(loader->catalogue->submissions, submission);
    char *id = arena_printf(arena, "oasis/%.*s", (int)(strlen(program->name) - strlen(PROGRAM_SUFFIX)), program->name);
    g_strcanon(id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-/", '_');
    struct test_case *test = loader_add_case(loader, id, submission, program->at, &program->fault);
    if (!test)
        return;
    const char *needs[] = {program->need, NULL};
    test->needs = needs[0] ? arena_copy(arena, needs, sizeof needs) : NULL;
    test->expected = program->accepts ? EXPECT_ACCEPT : EXPECT_REJECT;
    test->title =
        arena_printf(arena, "The OASIS suite calls %s %s", submission->entry, program->accepts ? "valid" : "invalid");
}

static void take_program(void *item, void *context) {
    struct loader *loader = &((struct suite *)context)->loader;
    struct program *program = item;
    if (program->submission)
        add_program(loader, program);
    loader_note(loader, &program->fault);
}

static GRegex *compile(struct arena *arena, const char *pattern) {
    return arena_adopt(arena, g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_OPTIMIZE, 0, NULL),
                       (GDestroyNotify)g_regex_unref);
}

/* A checkout, its tests/ or its tests/tosca_2_0/. */
static const char *find_root(struct arena *arena, const char *dir) {
    for (const char **below = (const char *[]){"tests/tosca_2_0", "tosca_2_0", NULL}; *below; below++) {
        const char *path = arena_printf(arena, "%s/%s", dir, *below);
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            return path;
    }
    return dir;
}

struct catalogue *catalogue_load_oasis(struct arena *arena, const char *dir, bool allow_network, GError **err) {
    struct suite suite = {
        loader_new(loader_new_catalogue(arena)),
        arena_adopt(arena, g_canonicalize_filename(find_root(arena, dir), NULL), g_free),
        allow_network,
        compile(arena, "^tosca_file_path *= *here *\\+ *['\"]/(?|([^'\"/]+)['\"] *\\r?$|()['\"] *\\+ "
                       "*Path\\(__file__\\)\\.stem\\.split)"),
        compile(arena, "^ +command *=.*(\\{wrapper_path\\} \\{tosca_file_path\\})"),
        compile(arena, "^ +self\\.assertEqual\\(result\\.returncode, *([01])\\b"),
    };
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    GPtrArray *programs = arena_list(arena);
    if (!file_list(arena, suite.root, names, err))
        return NULL;
    /* pytest passes over __pycache__ too. */
    for (guint i = 0; i < names->len; i++)
        if (g_str_has_suffix(names->pdata[i], PROGRAM_SUFFIX) && !strstr(names->pdata[i], "__pycache__/"))
            g_ptr_array_add(programs,
                            arena_copy(arena, &(struct program){.name = names->pdata[i]}, sizeof(struct program)));
    parallel_each(arena, programs, (struct parallel_work){read_program, take_program, &suite});
    bool ok = loader_finish(&suite.loader, err) &&
              (suite.loader.catalogue->cases->len ||
               fail_in(err, dir, "not a checkout of the OASIS suite: it has no *" PROGRAM_SUFFIX " programs"));
    return ok ? suite.loader.catalogue : NULL;
}
