/* One TOSCA file: its keynames (6.1), version (6.2), repositories (6.5) and profile (6.7). */
#include "files/file.h"
#include "functions/custom.h"
#include "types/type.h"
#include "values/yaml.h"

static const char VERSION[] = "tosca_definitions_version";

static const struct grammar file_grammar = {
    "a TOSCA file", "6.1/keynames", NULL,
    KEYNAMES(MANDATORY(VERSION, SHAPE_STRING, "6.2/version", "6.1/version-required"),
             OPTIONAL("dsl_definitions", SHAPE_MAP, "6.3/dsl_definitions"),
             OPTIONAL("artifact_types", SHAPE_MAP, "6.4.3.1/artifact_types"),
             OPTIONAL("data_types", SHAPE_MAP, "6.4.3.2/data_types"),
             OPTIONAL("capability_types", SHAPE_MAP, "6.4.3.3/capability_types"),
             OPTIONAL("interface_types", SHAPE_MAP, "6.4.3.4/interface_types"),
             OPTIONAL("relationship_types", SHAPE_MAP, "6.4.3.5/relationship_types"),
             OPTIONAL("node_types", SHAPE_MAP, "6.4.3.6/node_types"),
             OPTIONAL("group_types", SHAPE_MAP, "6.4.3.7/group_types"),
             OPTIONAL("policy_types", SHAPE_MAP, "6.4.3.8/policy_types"),
             OPTIONAL("repositories", SHAPE_MAP, "6.5/repositories"), OPTIONAL("functions", SHAPE_MAP, "6.6/functions"),
             OPTIONAL("profile", SHAPE_STRING, "6.7.1/profile"), OPTIONAL("imports", SHAPE_LIST, "6.8.1/imports"),
             ELEMENT("service_template"))};

static const struct grammar repository_grammar = {
    "a repository", "6.5/keynames", "url", KEYNAMES(MANDATORY("url", SHAPE_STRING, "6.5/url", "6.5/url-required"))};

static const struct {
    const char *keyname, *noun;
    const char *name; /* broken by a name that is no string; NULL where the text does not ask for one */
} sections[SECTIONS] = {
    [DATA_TYPES] = {"data_types", "data type", "9.2/name"},
    [ARTIFACT_TYPES] = {"artifact_types", "artifact type", "12.1/name"},
    [CAPABILITY_TYPES] = {"capability_types", "capability type", "8.1/name"},
    [INTERFACE_TYPES] = {"interface_types", "interface type", "11.1/name"},
    [RELATIONSHIP_TYPES] = {"relationship_types", "relationship type", "7.3/name"},
    [NODE_TYPES] = {"node_types", "node type"},
    [GROUP_TYPES] = {"group_types", "group type", "16.1/name"},
    [POLICY_TYPES] = {"policy_types", "policy type", "16.3/name"},
    [REPOSITORIES] = {"repositories", "repository"},
    [FUNCTIONS] = {"functions", "function"},
};

const char *section_keyname(enum section section) {
    return sections[section].keyname;
}

const char *section_noun(enum section section) {
    return sections[section].noun;
}

static void check_version(struct run *run, const struct value *root) {
    static const char *const older[] = {"tosca_simple_yaml_1_0", "tosca_simple_yaml_1_1", "tosca_simple_yaml_1_2",
                                        "tosca_simple_yaml_1_3", NULL};
    const struct pair *version = value_pair(root, VERSION);
    if (!version || !value_is(version->value, KIND_STRING))
        return;
    if (g_strv_contains(older, version->value->text))
        run_decline(run, version->value, "only TOSCA 2.0 is implemented, not the Simple Profile");
    (void)RULE(run, "6.1/version-first", version == root->pairs, version->key, "%s must come first", VERSION);
    (void)RULE(run, "6.2/version", value_is_text(version->value, "tosca_2_0"), version->value,
               "%s is no version of TOSCA", value_show(run, version->value));
}

static struct repository *repository_declare(struct run *run, const struct pair *pair) {
    struct repository *repository = ARENA_NEW(run->arena, struct repository);
    const struct value *url = value_get(grammar_read(run, &repository_grammar, pair->value), "url");
    if (url == pair->value)
        url = rule_result(run, "6.5/short-form", url);
    repository->url = url ? url : value_unknown(run, KIND_STRING, pair->value);
    return repository;
}

static void declare_section(struct run *run, struct file *file, enum section section) {
    const struct value *definitions = value_get(file->body, section_keyname(section));
    yaml_check_unique(run,
                      section == REPOSITORIES ? "6.8.4/repository-names-unique"
                      : section == FUNCTIONS  ? "6.8.4/function-names-unique"
                                              : "6.8.4/type-names-unique",
                      definitions);
    file->names[section].open = grammar_is_broken(file->body, section_keyname(section));
    MAP_EACH(pair, definitions) {
        if (sections[section].name)
            (void)RULE(run, sections[section].name, pair->key->kind == KIND_STRING, pair->key,
                       "a name in %s must be a string, but is %s", section_keyname(section),
                       kind_name(pair->key->kind));
        const void *item = section == REPOSITORIES ? (void *)repository_declare(run, pair)
                           : section == FUNCTIONS  ? (void *)custom_function_declare(run, pair)
                                                   : (void *)type_declare(run, section, pair);
        if (item)
            table_put(run->arena, &file->names[section], pair->key->text, item);
    }
}

/* NULL after a fault. */
static const struct value *read_yaml(struct run *run, struct file *file, const struct value *import) {
    struct bytes bytes = {0};
    const char *reason = source_read(run, &file->location, import, &bytes);
    if (!import && reason)
        run_decline(run, NULL, arena_printf(run->arena, "cannot read %s: %s", file->name, reason));
    if (import ? !RULE(run, "6.8.2.2/file-exists", !reason, import, "cannot import %s: %s", file->name, reason)
               : reason != NULL)
        return NULL;

    struct yaml_error error;
    size_t duplicates = run->duplicates.count;
    const struct value *root = yaml_read(run, file, bytes.data, bytes.length, &error);
    if (!root)
        run->duplicates.count = duplicates;
    const struct via *outer = via_enter(run, import ? "6.8.2.2/file-is-tosca" : NULL);
    if (RULE(run, "6.1/yaml", root, &(struct value){.at = error.at}, "this is not YAML: %s", error.message) && import &&
        !RULE(run, NULL, value_get(root, VERSION), import, "cannot import %s: it is not a map with %s", file->name,
              VERSION))
        root = NULL;
    via_leave(run, outer);
    return root;
}

struct file *file_load(struct run *run, const struct file *template, const struct value *import) {
    struct file *file = arena_copy(run->arena, template, sizeof *file);
    file->name = location_name(run, &file->location);
    const struct value *root = read_yaml(run, file, import);
    if (!root)
        return NULL;
    /* What led to the file has no part in the faults within it. */
    const struct via *outer = run->via;
    run->via = NULL;
    table_put(run->arena, &run->model->files, location_key(run, &file->location), file);
    check_version(run, root);
    bool is_empty = !RULE(run, file_grammar.clause, root->kind != KIND_NIL, root, "the file is empty");
    file->body = grammar_read(run, &file_grammar, is_empty ? value_unknown(run, KIND_MAP, root) : root);
    const struct pair *service = value_pair(file->body, "service_template");
    if (value_get(file->body, "profile"))
        (void)RULE(run, "6.7.1/no-service-template", !service, service->key,
                   "a profile must not have a service template");
    for (enum section section = 0; section < SECTIONS; section++)
        declare_section(run, file, section);
    file->loading = true;
    imports_load(run, file);
    file->loading = false;
    run->via = outer;
    return file;
}
