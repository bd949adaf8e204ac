/* The service template (6.9) and relationship templates (7.4). */
#include "templates/service.h"
#include "values/yaml.h"

static const struct grammar service_grammar = {
    "a service template", "6.9.1/keynames", NULL,
    KEYNAMES(OPTIONAL("inputs", SHAPE_MAP, "6.9.2/inputs"), OPTIONAL("outputs", SHAPE_MAP, "6.9.5/outputs"),
             MANDATORY("node_templates", SHAPE_MAP, "6.9.3/node_templates", "6.9.1/node_templates-required"),
             OPTIONAL("relationship_templates", SHAPE_MAP, "6.9.4/relationship_templates"),
             OPTIONAL("groups", SHAPE_MAP, "6.9.7/groups"), OPTIONAL("policies", SHAPE_NAMED_LIST, "6.9.8/policies"),
             OPTIONAL("workflows", SHAPE_MAP, "6.9.6/workflows"), ELEMENT("substitution_mappings"),
             ELEMENT("substitution_mapping"), UNCHECKED("functions"))};

static const struct grammar relationship_grammar = {
    "a relationship template", "7.4/keynames", NULL,
    KEYNAMES(MANDATORY("type", SHAPE_STRING, "7.4/type", "7.4/type-required"),
             OPTIONAL("properties", SHAPE_MAP, "7.4/properties"), OPTIONAL("attributes", SHAPE_MAP, "7.4/attributes"),
             OPTIONAL("interfaces", SHAPE_MAP, "7.4/interfaces"), UNCHECKED("copy"))};

static const struct template_rules relationship_rules = {
    &relationship_grammar, RELATIONSHIP_TYPES,     "7.4/type-exists", "7.4/copy",
    "7.4/copy-exists",     "7.4/copy-not-chained", "7.4/copy-values"};

static void read_relationship_templates(struct run *run, struct service *service) {
    const struct value *templates = value_get(service->body, "relationship_templates");
    service->relationship_templates.open = grammar_is_broken(service->body, "relationship_templates");
    MAP_EACH(pair, templates) {
        struct relationship_template *template = ARENA_NEW(run->arena, struct relationship_template);
        template->values = template_read(run, &relationship_rules, templates, pair);
        assignments_check_names(run, &template->values);
        table_put(run->arena, &service->relationship_templates, pair->key->text, template);
    }
}

static void check_unique_names(struct run *run, const struct value *body) {
    static const char *const sections[] = {"inputs", "outputs",  "node_templates", "relationship_templates",
                                           "groups", "workflows"};
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++)
        yaml_check_unique(run, "6.9.1/names-unique", value_get(body, sections[i]));
    const struct value *policies = value_get(body, "policies");
    struct table seen = {0};
    ITEM_EACH(item, policies) {
        const struct value *name = item->pairs->key;
        (void)RULE(run, "6.9.1/policy-names-unique", !table_get(&seen, name->text), name,
                   "the policy %s is defined twice", value_show(run, name));
        table_put(run->arena, &seen, name->text, name);
    }
}

void service_read(struct run *run, const struct value *element) {
    struct service *service = run->service = ARENA_NEW(run->arena, struct service);
    service->body = grammar_read(run, &service_grammar, element);
    service->substitution_mappings = value_get(service->body, "substitution_mappings");
    if (!service->substitution_mappings)
        service->substitution_mappings = value_get(service->body, "substitution_mapping");
    check_unique_names(run, service->body);
    definitions_read(run, &(struct definitions_rules){.role = &incoming_role}, service->body, "inputs",
                     &service->inputs);
    definitions_read(run, &(struct definitions_rules){.role = &outgoing_role}, service->body, "outputs",
                     &service->outputs);
    read_relationship_templates(run, service);
    node_templates_read(run, service);
    /* One that is used may get further defaults from the requirement, so it is checked there. */
    TABLE_EACH(const struct relationship_template, template, &service->relationship_templates) {
        if (!template->is_used)
            assignments_check_required(run, &template->values);
    }
    run_deferred(run);
}
