/* The eight kinds of type (6.4.3), and the order in which they are completed. */
#include "artifacts/artifact.h"
#include "functions/custom.h"
#include "interfaces/interface.h"
#include "policies/policy.h"

static const struct {
    const struct grammar *grammar;
    const char *properties_inherited, *attributes_inherited;
} kinds[TYPE_SECTIONS] = {
    [DATA_TYPES] = {&data_type_grammar, "9.2/properties-inherited", NULL},
    [ARTIFACT_TYPES] = {&artifact_type_grammar, NULL, NULL},
    [CAPABILITY_TYPES] = {&capability_type_grammar, "8.1/properties-inherited", "8.1/attributes-inherited"},
    [INTERFACE_TYPES] = {&interface_type_grammar, NULL, NULL},
    [RELATIONSHIP_TYPES] = {&relationship_type_grammar, "7.3/properties-inherited", "7.3/attributes-inherited"},
    [NODE_TYPES] = {&node_type_grammar, "7.1/properties-inherited", "7.1/attributes-inherited"},
    [GROUP_TYPES] = {&group_type_grammar, NULL, NULL},
    [POLICY_TYPES] = {&policy_type_grammar, NULL, NULL},
};

/* Each step is taken for every type of its kind before the next one starts. */
static const struct {
    enum section section;
    void (*build)(struct run *run, struct type *type);
} steps[] = {
    {DATA_TYPES, data_type_build_kind},      {DATA_TYPES, scalar_type_build},
    {DATA_TYPES, data_type_build_schema},    {DATA_TYPES, data_type_build_properties},
    {ARTIFACT_TYPES, artifact_type_build},   {CAPABILITY_TYPES, capability_type_build},
    {INTERFACE_TYPES, interface_type_build}, {RELATIONSHIP_TYPES, relationship_type_build},
    {NODE_TYPES, node_type_build},           {NODE_TYPES, node_type_build_requirements},
    {GROUP_TYPES, group_type_build},         {POLICY_TYPES, policy_type_build},
};

struct type *type_declare(struct run *run, enum section section, const struct pair *pair) {
    const char *name = pair->key->text;
    if (section == DATA_TYPES &&
        !RULE(run, "9.1/reserved-names", !type_built_in(name), pair->key, "%s is the name of a built-in type", name))
        return NULL;
    struct type *type = ARENA_NEW(run->arena, struct type);
    *type =
        (struct type){.section = section, .name = name, .key = pair->key, .members.type = type, .schema.type = type};
    type->body = grammar_read(run, kinds[section].grammar, pair->value);
    list_add(run->arena, &run->model->types[section], type);
    return type;
}

const char *type_inheritance_clause(enum section section, bool attributes) {
    return attributes ? kinds[section].attributes_inherited : kinds[section].properties_inherited;
}

void types_build(struct run *run) {
    types_link(run);
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        LIST_EACH(struct type, type, &run->model->types[steps[i].section]) {
            if (run_spend(run, 1, type->key))
                steps[i].build(run, type);
        }
    }
    if (!run->stopped)
        custom_functions_build(run);
    run_deferred(run);
}
