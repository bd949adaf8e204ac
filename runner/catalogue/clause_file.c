/* The files under clauses/: a specification's description, its sections and its clauses. */
#include "runner/base/files.h"
#include "runner/catalogue/loader.h"

#include <string.h>

struct file_keys {
    const struct ynode *spec, *sections, *clauses, *title, *url, *probes, *conformance, *keynames, *version_lines,
        *units, *caseless_units, *csar_meta;
};

static const struct key file_keys[] = {
    REQUIRED_KEY(struct file_keys, spec, SHAPE_WORDS),
    KEY(struct file_keys, sections, SHAPE_LIST),
    KEY(struct file_keys, clauses, SHAPE_LIST),
    KEY(struct file_keys, title, SHAPE_WORDS),
    KEY(struct file_keys, url, SHAPE_WORDS),
    KEY(struct file_keys, probes, SHAPE_NAMES),
    KEY(struct file_keys, conformance, SHAPE_LIST),
    KEY(struct file_keys, keynames, SHAPE_NAMES),
    KEY(struct file_keys, version_lines, SHAPE_NAMES),
    KEY(struct file_keys, units, SHAPE_ANY),
    KEY(struct file_keys, caseless_units, SHAPE_BOOL),
    KEY(struct file_keys, csar_meta, SHAPE_MAP),
    {0},
};

struct item_keys {
    const struct ynode *id, *title, *anchor, *url, *no_rules, *targets, *rule, *level, *target, *unsettled, *untestable;
};

static const struct key section_keys[] = {
    REQUIRED_KEY(struct item_keys, id, SHAPE_WORDS), REQUIRED_KEY(struct item_keys, title, SHAPE_TEXT),
    KEY(struct item_keys, anchor, SHAPE_WORDS),      KEY(struct item_keys, url, SHAPE_WORDS),
    KEY(struct item_keys, no_rules, SHAPE_WORDS),    {0},
};

static const struct key conformance_keys[] = {
    REQUIRED_KEY(struct item_keys, id, SHAPE_WORDS),
    REQUIRED_KEY(struct item_keys, title, SHAPE_WORDS),
    REQUIRED_KEY(struct item_keys, targets, SHAPE_NAMES),
    {0},
};

static const struct key clause_keys[] = {
    REQUIRED_KEY(struct item_keys, id, SHAPE_WORDS),
    REQUIRED_KEY(struct item_keys, rule, SHAPE_WORDS),
    KEY(struct item_keys, level, SHAPE_WORDS),
    KEY(struct item_keys, target, SHAPE_WORDS),
    KEY(struct item_keys, unsettled, SHAPE_WORDS),
    KEY(struct item_keys, untestable, SHAPE_WORDS),
    {0},
};

struct spec *loader_spec(struct loader *loader, const char *id) {
    struct spec *spec = g_hash_table_lookup(loader->catalogue->spec_by_id, id);
    if (spec)
        return spec;
    spec = arena_array(loader->arena, struct spec, 1);
    spec->id = id;
    spec->sections = arena_table(loader->arena);
    spec->conformance = arena_list(loader->arena);
    spec->probes = arena_list(loader->arena);
    g_hash_table_insert(loader->catalogue->spec_by_id, (void *)id, spec);
    g_ptr_array_add(loader->catalogue->specs, spec);
    return spec;
}

static bool read_conformance(struct loader *loader, struct spec *spec, const struct ynode *node, GError **err) {
    struct item_keys keys = {0};
    if (!record_read(node, "a conformance clause", conformance_keys, &keys, err))
        return false;
    struct conformance conformance = {keys.id->text, keys.title->text, 0};
    for (size_t i = 0; i < keys.targets->count; i++) {
        int target = 0;
        if (!record_choose(keys.targets->items[i], "target", target_names, &target, err))
            return false;
        conformance.targets |= 1U << target;
    }
    g_ptr_array_add(spec->conformance, arena_copy(loader->arena, &conformance, sizeof conformance));
    return true;
}

static bool read_csar_meta(struct spec *spec, const struct ynode *node, GError **err) {
    struct meta_keys {
        const struct ynode *path, *text;
    } keys = {0};
    static const struct key table[] = {
        REQUIRED_KEY(struct meta_keys, path, SHAPE_WORDS), REQUIRED_KEY(struct meta_keys, text, SHAPE_WORDS), {0}};
    if (!record_read(node, "csar_meta", table, &keys, err))
        return false;
    spec->csar_meta_path = keys.path->text;
    spec->csar_meta = keys.text->text;
    return true;
}

static bool read_description(struct loader *loader, struct spec *spec, const struct file_keys *keys, GError **err) {
    if (!keys->title && !keys->url && !keys->probes && !keys->conformance && !keys->keynames && !keys->version_lines &&
        !keys->units && !keys->caseless_units && !keys->csar_meta)
        return true;
    if (spec->at.file)
        return fail_at(err, keys->spec->at, "%s is already described in %s", spec->id, spec->at.file);
    spec->at = keys->spec->at;
    spec->title = yaml_text(keys->title);
    spec->url = yaml_text(keys->url);
    spec->keynames = record_names(loader->arena, keys->keynames);
    spec->version_lines = record_names(loader->arena, keys->version_lines);
    spec->caseless_units = yaml_true(keys->caseless_units);
    for (size_t i = 0; i < yaml_count(keys->probes); i++) {
        const struct ynode *text = keys->probes->items[i];
        struct submission probe = {.spec = spec, .entry = "main.yaml"};
        loader_put_blob(loader->arena, &probe.files, (struct blob){probe.entry, text->text, text->count});
        g_ptr_array_add(spec->probes, arena_copy(loader->arena, &probe, sizeof probe));
    }
    for (size_t i = 0; i < yaml_count(keys->conformance); i++)
        if (!read_conformance(loader, spec, keys->conformance->items[i], err))
            return false;
    return (!keys->csar_meta || read_csar_meta(spec, keys->csar_meta, err)) &&
           (!keys->units || (spec->units = loader_read_units(loader, keys->units, err)));
}

static bool read_section(struct loader *loader, struct spec *spec, const struct ynode *node, GError **err) {
    struct item_keys keys = {0};
    if (!record_read(node, "a section", section_keys, &keys, err) || !loader_check_id(keys.id, err))
        return false;
    const struct section *first = g_hash_table_lookup(spec->sections, keys.id->text);
    if (first)
        return loader_fail_duplicate(keys.id, first->at, err);
    struct section section = {keys.id->text,       keys.title->text,         yaml_text(keys.anchor),
                              yaml_text(keys.url), yaml_text(keys.no_rules), node->at};
    g_hash_table_insert(spec->sections, (void *)section.id, arena_copy(loader->arena, &section, sizeof section));
    return true;
}

static bool read_clause(struct loader *loader, struct spec *spec, const struct ynode *node, GError **err) {
    static const char *const levels[] = {"must", "should", "may", NULL};
    struct item_keys keys = {0};
    int level = LEVEL_MUST, target = TARGET_PROCESSOR;
    if (!record_read(node, "a clause", clause_keys, &keys, err) || !loader_check_id(keys.id, err) ||
        !record_choose(keys.level, "level", levels, &level, err) ||
        !record_choose(keys.target, "target", target_names, &target, err))
        return false;
    g_auto(GStrv) parts = g_strsplit(keys.id->text, "/", -1);
    if (g_strv_length(parts) != 3 || strcmp(parts[0], spec->id) != 0)
        return fail_at(err, keys.id->at, "a clause's id is %s/SECTION/NAME", spec->id);
    if (keys.unsettled && keys.untestable)
        return fail_at(err, keys.untestable->at, "a clause is either unsettled or untestable");
    const struct clause *first = g_hash_table_lookup(loader->catalogue->clause_by_id, keys.id->text);
    if (first)
        return loader_fail_duplicate(keys.id, first->at, err);
    struct clause *clause = arena_array(loader->arena, struct clause, 1);
    *clause = (struct clause){.id = keys.id->text,
                              .section = arena_strdup(loader->arena, parts[1]),
                              .rule = keys.rule->text,
                              .unsettled = yaml_text(keys.unsettled),
                              .untestable = yaml_text(keys.untestable),
                              .spec = spec,
                              .level = (enum level)level,
                              .target = (enum target)target,
                              .cases = arena_list(loader->arena),
                              .at = node->at};
    g_hash_table_insert(loader->catalogue->clause_by_id, (void *)clause->id, clause);
    g_ptr_array_add(loader->catalogue->clauses, clause);
    return true;
}

void loader_read_clauses(struct loader *loader, const struct ynode *root) {
    g_autoptr(GError) fault = NULL;
    struct file_keys keys = {0};
    if (!record_read(root, "a file of clauses", file_keys, &keys, &fault) || !loader_check_id(keys.spec, &fault)) {
        loader_note(loader, &fault);
        return;
    }
    struct spec *spec = loader_spec(loader, keys.spec->text);
    read_description(loader, spec, &keys, &fault);
    loader_note(loader, &fault);
    for (size_t i = 0; i < yaml_count(keys.sections); i++)
        if (!read_section(loader, spec, keys.sections->items[i], &fault))
            loader_note(loader, &fault);
    for (size_t i = 0; i < yaml_count(keys.clauses); i++)
        if (!read_clause(loader, spec, keys.clauses->items[i], &fault))
            loader_note(loader, &fault);
}

void loader_complete_spec(struct loader *loader, struct spec *spec) {
    if (spec->at.file)
        return;
    g_autofree char *ours = g_build_filename(file_data_dir(), "clauses", spec->id, "spec.yaml", NULL);
    g_autoptr(GError) fault = NULL;
    if (g_file_test(ours, G_FILE_TEST_EXISTS)) {
        const struct ynode *root = yaml_load(loader->arena, ours, &fault);
        struct file_keys keys = {0};
        if (root && record_read(root, "a file of clauses", file_keys, &keys, &fault))
            read_description(loader, spec, &keys, &fault);
        loader_note(loader, &fault);
    }
}
