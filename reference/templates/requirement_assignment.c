/* Requirement assignments (8.5), as far as they can be checked without nodes. */
#include "templates/service.h"

static const struct grammar assignment_grammar = {
    "a requirement assignment", "8.5.1/keynames", NULL,
    KEYNAMES(UNCHECKED("node"), OPTIONAL("capability", SHAPE_STRING, "8.5.1/capability"), ELEMENT("relationship"),
             OPTIONAL("allocation", SHAPE_MAP, "8.5.1/allocation"),
             OPTIONAL("allocations", SHAPE_MAP, "8.5.1/allocation"), UNCHECKED("count"),
             OPTIONAL("node_filter", SHAPE_CONDITION, "8.6/condition"),
             OPTIONAL("directives", SHAPE_STRINGS, "8.5.1/directives"),
             OPTIONAL("optional", SHAPE_BOOLEAN, "8.5.1/optional"), UNCHECKED("occurrences"))};

static const struct grammar relationship_grammar = {
    "a relationship assignment", "8.5.1/relationship-keynames", NULL,
    KEYNAMES(OPTIONAL("type", SHAPE_STRING, "8.5.1/relationship-type"),
             OPTIONAL("properties", SHAPE_MAP, "8.5.1/relationship-properties"),
             OPTIONAL("attributes", SHAPE_MAP, "8.5.1/relationship-attributes"),
             OPTIONAL("interfaces", SHAPE_MAP, "8.5.1/relationship-interfaces"))};

static void read_node_template(struct run *run, struct requirement_assignment *assignment, const char *exists,
                               const struct value *name) {
    const struct type *wanted = assignment->definition->node;
    const struct node_template *template =
        grammar_lookup(run, exists, &run->service->node_templates, name, "node template");
    assignment->node_template = template;
    assignment->broken |= !template || !template->type;
    if (template && wanted)
        (void)RULE(run, "8.5.2/node-template-compatible", type_derives(template->type, wanted), name,
                   "%s is not of the node type %s", template->name, wanted->name);
}

static void read_node(struct run *run, struct requirement_assignment *assignment, const struct value *node) {
    const struct table *templates = &run->service->node_templates;
    const struct type *wanted = assignment->definition->node;
    bool has_index = value_entries(node, KIND_LIST) == 2 && node->items[0]->kind == KIND_STRING;
    if (!RULE(run, "8.5.1/node", has_index || node->kind == KIND_STRING, node,
              "node must be a name, or a list of a name and an index"))
        return;
    if (has_index)
        assignment->index = node->items[1];
    if (has_index || table_get(templates, node->text) || templates->open) {
        read_node_template(run, assignment, "8.5.2/node-exists", has_index ? node->items[0] : node);
        return;
    }
    const struct type *type = assignment->node_type = type_resolve(run, "8.5.2/node-exists", NODE_TYPES, node);
    assignment->broken |= !type;
    if (type && wanted)
        (void)RULE(run, "8.5.2/node-type-compatible", type_derives(type, wanted), node,
                   "%s does not derive from the node type %s", type->name, wanted->name);
}

/* The node type that the assignment itself gives its target, or NULL. */
static const struct type *named_type(const struct requirement_assignment *assignment) {
    return assignment->node_template ? assignment->node_template->type : assignment->node_type;
}

static void read_capability(struct run *run, struct requirement_assignment *assignment, const struct value *name) {
    const struct requirement_definition *definition = assignment->definition;
    const struct type *wanted = definition->capability_type;
    const struct type *target = named_type(assignment) ? named_type(assignment) : definition->node;
    if (definition->capability_name) {
        (void)RULE(run, "8.5.2/capability-name-unchanged", value_is_text(name, definition->capability_name), name,
                   "the capability is %s, and cannot be changed", definition->capability_name);
        return;
    }
    const struct capability_definition *named = target ? table_get(&target->capabilities, name->text) : NULL;
    bool is_type = !named && name_find(run, name->at.file, CAPABILITY_TYPES, name->text);
    if (named || (!is_type && (!target || target->capabilities.open))) {
        assignment->capability_name = name->text;
        rule_exercise(run, named ? "8.5.2/capability-exists" : NULL);
        if (named)
            (void)RULE(run, "8.5.2/capability-name-compatible", type_derives(named->members.type, wanted), name,
                       "the capability %s is not of the type %s", name->text, wanted->name);
        return;
    }
    const struct type *type = assignment->capability_type =
        type_resolve(run, "8.5.2/capability-exists", CAPABILITY_TYPES, name);
    assignment->broken |= !type;
    (void)RULE(run, "8.5.2/capability-type-compatible", type_derives(type, wanted), name,
               "%s does not derive from the capability type %s", type_name(type), type_name(wanted));
}

static void check_offer(struct run *run, const struct requirement_assignment *assignment) {
    const struct requirement_definition *definition = assignment->definition;
    const struct type *target = named_type(assignment);
    const struct type *wanted = assignment->capability_type ? assignment->capability_type : definition->capability_type;
    if (!target)
        return;
    const struct via *outer =
        via_enter(run, assignment->capability_type ? "8.5.2/capability-type-matched" : "8.4/capability-type-matched");
    (void)RULE(run, "8.5.2/node-has-capability", node_type_offers(target, wanted), assignment->at,
               "%s has no capability of type %s", target->name, type_name(wanted));
    via_leave(run, outer);
}

/* Gives the relationship a type that the assignment names at `name`. */
static void set_relationship_type(struct run *run, struct requirement_assignment *assignment, const char *compatible,
                                  const struct type *type, const struct value *name) {
    const struct members *defined = &assignment->definition->relationship;
    if (type && defined->type &&
        !RULE(run, compatible, type_derives(type, defined->type), name,
              "%s does not derive from the relationship type %s", type->name, defined->type->name))
        type = NULL;
    struct members members = members_rebase(run, defined, type);
    assignment->relationship.members =
        type == defined->type ? defined : arena_copy(run->arena, &members, sizeof members);
    assignment->broken |= !type;
}

static void read_relationship_name(struct run *run, struct requirement_assignment *assignment,
                                   const struct value *name) {
    const struct table *templates = &run->service->relationship_templates;
    struct relationship_template *template = table_get(templates, name->text);
    bool is_type = name_find(run, name->at.file, RELATIONSHIP_TYPES, name->text);
    if (is_type && template) {
        is_type = rule_applies(run, "8.5.2/relationship-type-first");
        assignments_add_origin(run, &assignment->relationship, "8.5.2/relationship-type-first");
    }
    if (is_type || !template) {
        const struct type *type = is_type || !templates->open
                                      ? type_resolve(run, "8.5.2/relationship-exists", RELATIONSHIP_TYPES, name)
                                      : NULL;
        const struct via *outer = assignments_enter(run, &assignment->relationship);
        set_relationship_type(run, assignment, "8.5.2/relationship-type-compatible", type, name);
        via_leave(run, outer);
        return;
    }
    rule_exercise(run, "8.5.2/relationship-exists");
    template->is_used = true;
    if (!rule_applies(run, "7.4/template-values"))
        return;
    assignment->relationship = template->values;
    assignments_add_origin(run, &assignment->relationship, "7.4/template-values");
    set_relationship_type(run, assignment, "8.5.2/relationship-template-compatible", template->values.members->type,
                          name);
}

static void read_relationship(struct run *run, struct requirement_assignment *assignment, const struct value *element) {
    if (!rule_applies(run, "8.5.1/relationship-values"))
        return;
    if (element->kind == KIND_STRING) {
        rule_exercise(run, relationship_grammar.clause);
        read_relationship_name(run, assignment, element);
        return;
    }
    const struct value *body = assignment->relationship.body = grammar_read(run, &relationship_grammar, element);
    const struct value *name = value_get(body, "type");
    if (name)
        set_relationship_type(run, assignment, "8.5.2/relationship-type-compatible",
                              type_resolve(run, "8.5.1/relationship-type-exists", RELATIONSHIP_TYPES, name), name);
}

static void read_long_form(struct run *run, struct requirement_assignment *assignment, const struct value *element) {
    size_t faults = run->faults;
    const struct value *body = grammar_read(run, &assignment_grammar, element);
    const struct value *node = value_get(body, "node"), *capability = value_get(body, "capability");
    const struct value *relationship = value_get(body, "relationship"), *directives = value_get(body, "directives");
    const struct value *optional = value_get(body, "optional");
    if (node)
        read_node(run, assignment, node);
    if (capability && run->faults == faults && !assignment->broken)
        read_capability(run, assignment, capability);
    if (relationship)
        read_relationship(run, assignment, relationship);
    else if (run->faults > faults)
        assignment->relationship.members = members_of(NULL);
    /* The prose of 14.3.5 has the plural. */
    assignment->allocation = value_get(body, value_get(body, "allocation") ? "allocation" : "allocations");
    assignment->count = value_get(body, "count");
    assignment->filter = value_get(body, "node_filter");
    if (assignment->filter)
        node_filter_check(run, assignment->filter);
    assignment->has_directives = directives != NULL;
    unsigned scopes = directives_scopes(run, "8.5.2/directive-values", directives);
    assignment->is_internal = scopes == SCOPE_INTERNAL;
    assignment->is_external = scopes == SCOPE_EXTERNAL;
    assignment->is_optional = value_is(optional, KIND_BOOLEAN) && optional->boolean;
}

/* `element` is NULL for an implicit assignment. */
static const struct requirement_assignment *assign(struct run *run, const struct node_template *template,
                                                   const struct requirement_definition *definition,
                                                   const struct value *at, const struct value *element) {
    struct requirement_assignment *assignment = ARENA_NEW(run->arena, struct requirement_assignment);
    *assignment = (struct requirement_assignment){
        .definition = definition, .at = at, .is_implicit = !element, .broken = definition->broken};
    assignment->relationship = (struct assignments){&definition->relationship, NULL, at, template->values.origin};
    size_t faults = run->faults;
    const struct via *outer = requirement_enter(run, template, definition);
    if (value_is(element, KIND_STRING))
        read_node_template(run, assignment, "8.5.2/short-form", element);
    else if (value_is(element, KIND_LIST))
        read_node(run, assignment, element);
    else if (element)
        read_long_form(run, assignment, element);
    if (run->faults == faults && !assignment->broken)
        check_offer(run, assignment);
    assignment->broken |= run->faults > faults;

    if (assignment->relationship.members == &definition->relationship && !rule_applies(run, "8.4/relationship-created"))
        assignment->relationship.members = members_of(NULL);
    assignments_check_names(run, &assignment->relationship);
    if (!template->is_selected)
        assignments_check_required(run, &assignment->relationship);
    via_leave(run, outer);
    return assignment;
}

const struct via *requirement_enter(struct run *run, const struct node_template *template,
                                    const struct requirement_definition *definition) {
    const struct via *outer = via_enter(run, definition->owner != template->type ? "7.1/requirements-inherited" : NULL);
    via_enter(run, definition->inherits_keynames ? "8.4.1/keynames-inherited" : NULL);
    return outer;
}

static void assign_implicitly(struct run *run, struct node_template *template, const struct table *definitions) {
    for (size_t i = 0; i < definitions->count; i++) {
        const struct requirement_definition *definition = definitions->items[i];
        if (template->requirements[i].count == 0 && !definition->has_range)
            rule_permits(run, "8.4/count-range-default", template->key);
        if (template->requirements[i].count == 0 &&
            (definition->minimum > 0) == rule_applies(run, "8.5.4/implicit-assignment"))
            list_add(run->arena, &template->requirements[i], assign(run, template, definition, template->key, NULL));
    }
}

void requirement_assignments_read(struct run *run, struct node_template *template) {
    const struct table *definitions = &node_template_type(template)->requirements;
    const struct value *section = value_get(template->body, "requirements");
    template->requirements = arena_alloc(run->arena, definitions->count * sizeof *template->requirements);
    template->requirements_are_open = grammar_is_broken(template->body, "requirements");
    ITEM_EACH(item, section) {
        const struct pair *pair = item->pairs;
        const struct requirement_definition *definition =
            grammar_lookup(run, "8.5/definition-exists", definitions, pair->key, "requirement");
        template->requirements_are_open |= !definition;
        if (!definition)
            continue;
        struct list *assignments = &template->requirements[table_find(definitions, definition->name)];
        if (rule_applies(run, assignments->count > 0 ? "8.5/repeated-name" : NULL))
            list_add(run->arena, assignments, assign(run, template, definition, pair->key, pair->value));
    }
    if (!template->requirements_are_open && !template->is_selected)
        assign_implicitly(run, template, definitions);
}
