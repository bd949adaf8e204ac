/* Requirement mappings (15.5) and their rules (15.5.4). How mappings count against a count_range is unsettled, so any
 * number of them is taken. */
#include "substitution/substitution.h"

/* A requirement without assignments may be mapped onto, as in the examples of 15.5.4. */
static bool is_dangling(struct run *run, const struct list *assignments) {
    LIST_EACH(const struct requirement_assignment, assignment, assignments) {
        if (!assignment->node_template || !run_spend(run, 1, assignment->at))
            return true;
    }
    return assignments->count == 0;
}

static void check_requirement(struct run *run, const struct node_template *template, const struct value *name) {
    const struct table *requirements = &node_template_type(template)->requirements;
    if (grammar_lookup(run, "15.5/node-requirement-exists", requirements, name, "requirement"))
        (void)RULE(run, "15.5.4/onto-dangling",
                   template->requirements_are_open ||
                       is_dangling(run, &template->requirements[table_find(requirements, name->text)]),
                   name, "the requirement %s of %s has its target already", name->text, template->name);
}

static bool check_form(struct run *run, const struct value *target) {
    return RULE(run, "15.5/form", target->kind == KIND_STRING || substitution_is_pair(target), target,
                "a requirement must be mapped to a node template, or to a list of one and its requirement");
}

static void check_target(struct run *run, const struct value *target) {
    bool is_pair = target->kind == KIND_LIST;
    const struct node_template *template = grammar_lookup(run, "15.5/node-exists", &run->service->node_templates,
                                                          is_pair ? target->items[0] : target, "node template");
    if (template && is_pair)
        check_requirement(run, template, target->items[1]);
    else if (template)
        (void)RULE(run, "15.5/node-selectable", template->may_select || template->body->unknown, target,
                   "%s must have the select directive, or be named with one of its requirements", template->name);
}

static bool is_selectable(const struct run *run, const struct value *name) {
    const struct node_template *template = table_get(&run->service->node_templates, name->text);
    return template && template->may_select;
}

/* Two names are a pair, unless both are selectable. */
static void check_targets(struct run *run, const struct value *targets) {
    bool is_pair = substitution_is_pair(targets) &&
                   !(is_selectable(run, targets->items[0]) && is_selectable(run, targets->items[1]));
    if (is_pair || value_entries(targets, KIND_LIST) == 0) {
        if (check_form(run, targets))
            check_target(run, targets);
        return;
    }
    /* Beside a malformed entry, a name may be half of a pair. */
    ITEM_EACH(target, targets) {
        if (!check_form(run, target))
            return;
    }
    ITEM_EACH(target, targets) {
        check_target(run, target);
    }
}

/* A key may also be a list of the name and a count. */
static const struct value *name_in_key(const struct value *key) {
    const struct value *count = value_entries(key, KIND_LIST) == 2 ? key->items[1] : NULL;
    bool is_counted = value_is(count, KIND_INTEGER) ? count->integer >= 0 : value_is_text(count, "UNBOUNDED");
    return is_counted ? key->items[0] : key;
}

void requirement_mappings_check(struct run *run, const struct type *type, const struct value *body) {
    const struct value *mappings = value_get(body, "requirements");
    ITEM_EACH(item, mappings) {
        grammar_lookup(run, "15.5/requirement-exists", &type->requirements, name_in_key(item->pairs->key),
                       "requirement");
        check_targets(run, item->pairs->value);
    }
}
