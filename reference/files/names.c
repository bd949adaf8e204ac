/* Namespaces (6.8.4): what a name means in a file. */
#include "files/file.h"

#include <string.h>

struct search {
    struct run *run;
    enum section section;
    bool open;         /* it met a namespace that a fault has left incomplete */
    unsigned prefixes; /* the most prefixes that it could follow */
};

static void *find(struct search *search, const struct file *file, const char *name, unsigned depth) {
    void *item = table_get(&file->names[search->section], name);
    search->open |= file->names[search->section].open;
    search->prefixes = MAX(search->prefixes, depth);
    if (item || file->namespaces.count == 0)
        return item;
    for (const char *colon = strchr(name, ':');
         colon && run_spend(search->run, 1 + (size_t)(colon - name) / 16, file->body); colon = strchr(colon + 1, ':')) {
        g_autofree char *prefix = g_strndup(name, (size_t)(colon - name));
        const struct list *files = table_get(&file->namespaces, prefix);
        for (size_t i = 0; files && !item && i < files->count; i++)
            item = find(search, files->items[i], colon + 1, depth + 1);
        if (item)
            return rule_applies(search->run, "6.8.4/qualified-name") &&
                           rule_applies(search->run, depth > 0 ? "6.8.4/nested" : NULL)
                       ? item
                       : NULL;
    }
    return NULL;
}

/* What the name would mean with the prefix of one of the file's namespaces, or NULL. */
static void *find_with_prefix(struct run *run, const struct file *file, enum section section, const char *name) {
    struct search search = {.run = run, .section = section};
    TABLE_EACH(const struct list, files, &file->namespaces) {
        LIST_EACH(const struct file, inner, files) {
            void *item = run_spend(run, 1, file->body) ? find(&search, inner, name, 0) : NULL;
            if (item)
                return item;
        }
    }
    return NULL;
}

/* The file whose root namespace this one's names are part of: the first that is not imported into another's. */
static const struct file *outermost(const struct file *file) {
    while (file->importer && !file->namespaced)
        file = file->importer;
    return file;
}

static void *find_in_scope(struct search *search, const struct file *file, const char *name) {
    struct run *run = search->run;
    const struct file *outer = outermost(file);
    if (outer->namespaced && !rule_applies(run, "6.8.4/own-scope"))
        file = outer->importer;
    void *item = find(search, file, name, 0);
    if (item && search->prefixes == 0 && file->namespaces.count > 0 &&
        (run->options.want_clauses || run->options.mutated)) {
        void *namesake = find_with_prefix(run, file, search->section, name);
        if (namesake && !rule_applies(run, "6.8.4/local-name"))
            return namesake;
    }
    /* A file that is imported without a namespace may also use what its importer has. */
    return item || outer == file ? item : find(search, outer, name, 0);
}

void *name_find(struct run *run, const struct file *file, enum section section, const char *name) {
    return find_in_scope(&(struct search){.run = run, .section = section}, file, name);
}

void *name_resolve(struct run *run, const char *clause, enum section section, const struct value *name) {
    if (!value_is(name, KIND_STRING))
        return NULL;
    const struct file *file = name->at.file;
    struct search search = {.run = run, .section = section};
    void *item = find_in_scope(&search, file, name->text);
    const struct via *outer = via_enter(run, clause);
    const char *noun = section_noun(section);
    if (search.prefixes > 0)
        rule_exercise(run, "6.8.4/prefix-required");
    if (section != REPOSITORIES)
        rule_exercise(run, "6.7.2/no-implicit-import");
    if (!item && !search.open) {
        const struct file *scope = outermost(file);
        via_enter(run, search.prefixes > 0 || strchr(name->text, ':') ? "6.8.4/qualified-name" : NULL);
        via_enter(run, search.prefixes > 1 ? "6.8.4/nested" : NULL);
        via_enter(run,
                  scope->namespaced && name_find(run, scope->importer, section, name->text) ? "6.8.4/own-scope" : NULL);
        bool lacks_prefix = find_with_prefix(run, file, section, name->text);
        via_enter(run, lacks_prefix && section == REPOSITORIES ? "6.8.4/qualified-repository" : NULL);
        if (lacks_prefix)
            rule_broken(run, "6.8.4/prefix-required", name, "the %s %s needs the prefix of its namespace", noun,
                        value_show(run, name));
        else if (section != REPOSITORIES && name_is_of_simple_profile(name->text))
            rule_broken(run, "6.7.2/no-implicit-import", name,
                        "there is no %s %s: the Simple Profile is not imported implicitly", noun,
                        value_show(run, name));
        else
            rule_broken(run, clause, name, "there is no %s %s", noun, value_show(run, name));
    }
    via_leave(run, outer);
    return item;
}
