/* Node templates (7.2) and capability assignments (8.3). */
#include "artifacts/artifact.h"
#include "templates/service.h"

static const struct grammar node_grammar = {
    "a node template", "7.2/keynames", NULL,
    KEYNAMES(MANDATORY("type", SHAPE_STRING, "7.2/type", "7.2/type-required"),
             OPTIONAL("directives", SHAPE_STRINGS, "7.2/directives"),
             OPTIONAL("properties", SHAPE_MAP, "7.2/properties"), OPTIONAL("attributes", SHAPE_MAP, "7.2/attributes"),
             OPTIONAL("requirements", SHAPE_NAMED_LIST, "7.2/requirements"),
             OPTIONAL("capabilities", SHAPE_MAP, "7.2/capabilities"),
             OPTIONAL("interfaces", SHAPE_MAP, "7.2/interfaces"), OPTIONAL("artifacts", SHAPE_MAP, "7.2/artifacts"),
             UNCHECKED("count"), OPTIONAL("node_filter", SHAPE_CONDITION, "8.6/condition"), UNCHECKED("copy"),
             UNCHECKED("occurrences"))};

static const struct template_rules node_rules = {&node_grammar,    NODE_TYPES,        "7.2/type-exists",
                                                 "7.2/copy",       "7.2/copy-exists", "7.2/copy-not-chained",
                                                 "7.2/copy-values"};

static const struct grammar capability_grammar = {
    "a capability assignment", "8.3/keynames", NULL,
    KEYNAMES(OPTIONAL("properties", SHAPE_MAP, "8.3/properties"), OPTIONAL("attributes", SHAPE_MAP, "8.3/attributes"),
             OPTIONAL("directives", SHAPE_STRINGS, "8.3/directives"), UNCHECKED("occurrences"))};

const struct type *node_template_type(const struct node_template *template) {
    static const struct type anything = {
        .name = "its type",
        .capabilities.open = true,
        .requirements.open = true,
        .artifacts.open = true,
        .members = {.properties.open = true, .attributes.open = true, .interfaces.open = true}};
    return template->type ? template->type : &anything;
}

unsigned directives_scopes(struct run *run, const char *clause, const struct value *directives) {
    static const char *const scopes[] = {"internal", "external", NULL};
    return grammar_words(run, clause, directives, scopes);
}

/* No other service and no substituting template is at hand, so of several directives the one that makes a node is
 * taken. */
static void read_directives(struct run *run, struct node_template *template) {
    static const char *const words[] = {"select", "create", "substitute", NULL};
    enum { SELECT = 1U << 0, CREATE = 1U << 1 };
    const struct value *list = value_get(template->body, "directives");
    unsigned directives = grammar_words(run, "7.2/directive-values", list, words);
    template->may_select = directives &SELECT;
    template->is_selected = directives == SELECT;
    if (!directives || directives & CREATE)
        template->is_selected = !rule_applies(run, "7.2.1/create") ||
                                !rule_applies(run, directives != CREATE && list ? "7.2.1/directive-order" : NULL);
}

static void read_capability(struct run *run, const struct node_template *template,
                            struct capability_assignment *capability, bool may_be_assigned) {
    const struct capability_definition *definition = capability->definition;
    const struct pair *pair = value_pair(value_get(template->body, "capabilities"), definition->name);
    capability->values = (struct assignments){&definition->members, NULL, template->key, template->values.origin};
    if (definition->owner != template->type)
        assignments_add_origin(run, &capability->values, "7.1/capabilities-inherited");
    if (definition->type_is_inherited)
        assignments_add_origin(run, &capability->values, "8.2.1/type-inherited");
    if (pair && rule_applies(run, "8.3/assigned-values")) {
        capability->values.body = grammar_read(run, &capability_grammar, pair->value);
        capability->values.at = pair->key;
        capability->is_external = directives_scopes(run, "8.3/directive-values",
                                                    value_get(capability->values.body, "directives")) == SCOPE_EXTERNAL;
    }
    if (template->is_selected)
        return;
    assignments_check_names(run, &capability->values);
    if (pair || !may_be_assigned)
        assignments_check_required(run, &capability->values);
}

static void read_capabilities(struct run *run, struct node_template *template) {
    const struct table *definitions = &node_template_type(template)->capabilities;
    const struct value *section = value_get(template->body, "capabilities");
    bool has_stray = grammar_is_broken(template->body, "capabilities");
    MAP_EACH(pair, section) {
        has_stray |= !grammar_lookup(run, "8.3/definition-exists", definitions, pair->key, "capability");
    }
    template->capabilities = arena_alloc(run->arena, definitions->count * sizeof *template->capabilities);
    for (size_t i = 0; i < definitions->count; i++) {
        template->capabilities[i].definition = definitions->items[i];
        read_capability(run, template, &template->capabilities[i], has_stray);
    }
}

static void complete(struct run *run, struct node_template *template) {
    const struct value *filter = value_get(template->body, "node_filter");
    read_directives(run, template);
    if (filter)
        node_filter_check(run, filter);
    if (!template->is_selected)
        assignments_check_names(run, &template->values);
    const struct via *outer = via_enter(run, run->service->substitution_mappings ? "15.1/valid-alone" : NULL);
    if (!template->is_selected)
        assignments_check_required(run, &template->values);
    via_leave(run, outer);
    read_capabilities(run, template);
    requirement_assignments_read(run, template);
    template->artifacts = node_template_type(template)->artifacts;
    artifacts_define(run, template->body, &template->artifacts);
}

void node_templates_read(struct run *run, struct service *service) {
    const struct value *templates = value_get(service->body, "node_templates");
    service->node_templates.open = grammar_is_broken(service->body, "node_templates");
    MAP_EACH(pair, templates) {
        /* The names 1 and "1" differ as keys. */
        if (table_get(&service->node_templates, pair->key->text))
            continue;
        struct node_template *template = ARENA_NEW(run->arena, struct node_template);
        *template =
            (struct node_template){.name = pair->key->text, .key = pair->key, .number = service->node_templates.count};
        const struct assignments values = template_read(run, &node_rules, templates, pair);
        template->values = values;
        template->body = values.body;
        template->type = values.members->type;
        table_put(run->arena, &service->node_templates, template->name, template);
    }
    TABLE_EACH(struct node_template, template, &service->node_templates) {
        if (run_spend(run, 1, template->key))
            complete(run, template);
    }
}
