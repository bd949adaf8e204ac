/* Import definitions (6.8.1) and how they are followed (6.8.2). */
#include "files/file.h"
#include "functions/custom.h"

#include <jansson.h>
#include <string.h>

static const struct grammar import_grammar = {"an import", "6.8.1/keynames", "url",
                                              KEYNAMES(OPTIONAL("url", SHAPE_STRING, "6.8.1/url"),
                                                       OPTIONAL("profile", SHAPE_STRING, "6.8.1/profile"),
                                                       OPTIONAL("repository", SHAPE_STRING, "6.8.1/repository"),
                                                       OPTIONAL("namespace", SHAPE_STRING, "6.8.1/namespace"))};

static bool within_limits(struct run *run, const struct file *importer, const struct value *at) {
    unsigned depth = 0;
    for (; importer; importer = importer->importer)
        depth++;
    if (depth > LIMIT_IMPORT_DEPTH)
        run_refuse(run, at, "imports pass the limit of %d levels", LIMIT_IMPORT_DEPTH);
    else if (run->model->files.count >= LIMIT_FILES)
        run_refuse(run, at, "imports pass the limit of %d files", LIMIT_FILES);
    return !run->stopped;
}

/* A file that is imported again gives the same definitions again. */
static const struct file *import_file(struct run *run, const struct file *template, const struct value *at) {
    const struct file *file = table_get(&run->model->files, location_key(run, &template->location));
    if (!file)
        return within_limits(run, template->importer, at) ? file_load(run, template, at) : NULL;
    if (file->loading)
        rule_broken(run, "6.8.2/cycle", at, "the imports of %s lead back to it", file->name);
    return file->loading ? NULL : file;
}

/* The name of another imported profile that differs from this one only after its last colon, or NULL. */
static const char *other_version(const struct run *run, const char *name) {
    const char *colon = strrchr(name, ':');
    LIST_EACH(const char, other, &run->model->profiles.names) {
        if (colon && strcmp(other, name) != 0 && strncmp(other, name, (size_t)(colon - name) + 1) == 0)
            return other;
    }
    return NULL;
}

/* A profile is known if the request names it, or if its file has been imported. */
static const struct file *import_profile(struct run *run, struct file *template, const struct value *name) {
    const char *other = other_version(run, name->text);
    if (other && !rule_applies(run, "6.7.3/versions-distinct"))
        return table_get(&run->model->profiles, other);
    const char *path = json_string_value(json_object_get(run->options.profiles, name->text));
    TABLE_EACH(const struct file, file, &run->model->files) {
        if (!path && !file->loading && value_is_text(value_get(file->body, "profile"), name->text))
            return file;
    }
    if (!RULE(run, "6.8.2.1/profile-exists", path, name, "the profile %s is not known", value_show(run, name)) ||
        !rule_applies(run, "6.8.2.1/by-name"))
        return NULL;
    template->location = location_on_disk(run, run->options.root, path);
    const struct file *file = import_file(run, template, name);
    if (file)
        table_put(run->arena, &run->model->profiles, name->text, file);
    return file;
}

static bool follow(struct run *run, const struct location *base, const struct value *url, struct location *result) {
    const char *reason = location_follow(run, base, url->text, result);
    return RULE(run, "6.8.2.2/file-exists", !reason, url, "cannot import %s: %s", value_show(run, url), reason);
}

static bool find_repository(struct run *run, const struct value *name, struct location *root) {
    const struct repository *repository = name_resolve(run, "6.8.1/repository-exists", REPOSITORIES, name);
    if (!repository || repository->url->unknown ||
        !follow(run, &repository->url->at.file->location, repository->url, root))
        return false;
    *root = location_as_repository(run, *root);
    return true;
}

/* The rule that says where this URL leads. NULL where the text has none. */
static const char *locating_clause(const struct file *importer, const char *url, bool has_repository) {
    if (location_has_scheme(url))
        return "6.8.2.2/absolute-url";
    if (has_repository)
        return "6.8.2.2/repository-path";
    if (url[0] != '/')
        return "6.8.2.2/relative-path";
    if (importer->from_repository)
        return "6.8.2.2/root-path";
    return importer->location.medium == MEDIUM_CSAR ? "6.8.2.2/csar-root-path" : NULL;
}

static const struct file *import_url(struct run *run, struct file *template, const struct value *url,
                                     const struct value *repository) {
    const struct file *importer = template->importer;
    struct location base = importer->location;
    bool has_scheme = location_has_scheme(url->text);
    if (has_scheme || repository)
        (void)RULE(run, "6.8.2.2/scheme-excludes-repository", !(has_scheme && repository), repository,
                   "an import whose URL has a scheme must not name a repository");
    if (repository && (has_scheme || !find_repository(run, repository, &base)))
        return NULL;
    template->from_repository = repository || (importer->from_repository && !has_scheme);

    const char *clauses[] = {locating_clause(importer, url->text, repository),
                             strstr(url->text, "../") ? "6.8.2.2/parent-path" : NULL};
    rule_exercise(run, importer->location.medium == MEDIUM_CSAR ? "6.8.2.2/csar-root-path" : NULL);
    if (!rule_applies(run, clauses[0]))
        base = ((const struct file *)run->model->files.items[0])->location;
    if (!rule_applies(run, clauses[1]) || !rule_applies(run, has_scheme || url->text[0] == '/' ? clauses[0] : NULL))
        return NULL;
    const struct via *outer = via_enter(run, clauses[0]);
    via_enter(run, clauses[1]);
    const struct file *file = follow(run, &base, url, &template->location) ? import_file(run, template, url) : NULL;
    via_leave(run, outer);
    return file;
}

/* NULL after a fault. */
static const struct file *follow_import(struct run *run, const struct file *importer, const struct value *element,
                                        const struct value *body) {
    const struct value *url = value_get(body, "url"), *profile = value_get(body, "profile");
    const struct value *repository = value_get(body, "repository");
    struct file template = {.importer = importer, .namespaced = value_get(body, "namespace") != NULL};
    if (!value_is_known(body) ||
        !RULE(run, "6.8.1/url-or-profile-required", url || profile, body, "an import must have url or profile") ||
        !RULE(run, "6.8.1/url-excludes-profile", !(url && profile), body,
              "an import must not have both url and profile"))
        return NULL;
    if (url == element && !rule_applies(run, "6.8.1/short-form"))
        return NULL;
    if (url)
        return import_url(run, &template, url, repository);
    if (!RULE(run, "6.8.1/repository-needs-url", !repository, repository,
              "an import by profile must not name a repository"))
        return NULL;
    return import_profile(run, &template, profile);
}

static void add_namespace(struct run *run, struct file *file, const char *name, const struct file *imported) {
    struct list *files = table_get(&file->namespaces, name);
    if (!files)
        table_put(run->arena, &file->namespaces, name, files = ARENA_NEW(run->arena, struct list));
    LIST_EACH(const struct file, other, files) {
        if (other == imported)
            return;
    }
    list_add(run->arena, files, imported);
}

/* Where names clash, the file's own definition wins, and then the first import. */
static void add_names(struct run *run, struct file *file, const struct file *imported, enum section section) {
    const struct table *names = &imported->names[section];
    const struct value *own = value_get(imported->body, section_keyname(section));
    file->names[section].open |= names->open;
    for (size_t i = 0; i < names->count && run_spend(run, 1, imported->body); i++) {
        const char *name = names->names.items[i];
        bool brought =
            rule_applies(run, section == REPOSITORIES ? "6.8.1/repositories-imported" : "6.8.1/root-namespace") &&
            (value_get(own, name) || rule_applies(run, "6.8.4/transitive"));
        const void *present = table_get(&file->names[section], name);
        if (section == FUNCTIONS)
            custom_function_check_unique(run, present, names->items[i]);
        if (brought && !present)
            table_put(run->arena, &file->names[section], name, names->items[i]);
    }
}

static void add_to_root(struct run *run, struct file *file, const struct file *imported) {
    if (value_get(file->body, "profile") && !rule_applies(run, "6.7.1/includes-imports"))
        return;
    for (enum section section = 0; section < SECTIONS; section++)
        add_names(run, file, imported, section);
    for (size_t i = 0; i < imported->namespaces.count; i++) {
        LIST_EACH(const struct file, inner, (const struct list *)imported->namespaces.items[i]) {
            add_namespace(run, file, imported->namespaces.names.items[i], inner);
        }
    }
}

static void mark_open(struct file *file) {
    for (enum section section = 0; section < SECTIONS; section++)
        file->names[section].open = true;
}

void imports_load(struct run *run, struct file *file) {
    const struct value *imports = value_get(file->body, "imports");
    if (grammar_is_broken(file->body, "imports"))
        mark_open(file);
    ITEM_EACH(element, imports) {
        size_t faults = run->faults;
        const struct value *body = grammar_read(run, &import_grammar, element);
        const struct value *space = value_get(body, "namespace");
        const struct file *imported =
            run->stopped || run->faults > faults ? NULL : follow_import(run, file, element, body);
        if (!imported)
            mark_open(file);
        else if (space)
            add_namespace(run, file, space->text, imported);
        else
            add_to_root(run, file, imported);
    }
}
