/* Requirement mappings (15.5) and their rules (15.5.4). */
#include "substitution/substitution.h"

/* A requirement of a node template that is mapped onto. */
struct inner {
    bool is_dangling;
    int64_t mandatory; /* how many of its relationships need a target, and have no mapping yet */
};

struct tally {
    struct run *run;
    GHashTable *inner; /* a template's list of assignments to its struct inner */
};

/* How many relationships an assignment needs. A count that is computed may be as low as 0. */
static int64_t mandatory_count(const struct requirement_assignment *assignment) {
    if (assignment->is_optional || assignment->broken)
        return 0;
    if (assignment->is_implicit)
        return MIN(assignment->definition->minimum, INT32_MAX);
    if (!assignment->count)
        return 1;
    return value_is(assignment->count, KIND_INTEGER) ? CLAMP(assignment->count->integer, 0, INT32_MAX) : 0;
}

/* A requirement without assignments may be mapped onto, as in the examples of 15.5.4. */
static struct inner *inner_of(struct tally *tally, const struct list *assignments) {
    struct inner *inner = g_hash_table_lookup(tally->inner, assignments);
    if (inner)
        return inner;
    inner = ARENA_NEW(tally->run->arena, struct inner);
    g_hash_table_insert(tally->inner, (void *)assignments, inner);
    inner->is_dangling = assignments->count == 0;
    LIST_EACH(const struct requirement_assignment, assignment, assignments) {
        inner->is_dangling |= !assignment->node_template;
        inner->mandatory += assignment->node_template ? 0 : mandatory_count(assignment);
    }
    return inner;
}

static const struct node_template *find_template(struct run *run, const struct value *name) {
    return grammar_lookup(run, "15.5/node-exists", &run->service->node_templates, name, "node template");
}

/* Maps `count` assignments onto a pair, and says how many of them are mapped onto mandatory ones. */
static int64_t map_onto_pair(struct tally *tally, const struct value *pair, int64_t count) {
    struct run *run = tally->run;
    const struct node_template *template = find_template(run, pair->items[0]);
    const struct table *requirements = template ? &node_template_type(template)->requirements : NULL;
    const struct value *name = pair->items[1];
    if (!template || !grammar_lookup(run, "15.5/node-requirement-exists", requirements, name, "requirement"))
        return 0;
    struct inner *inner = inner_of(tally, &template->requirements[table_find(requirements, name->text)]);
    (void)RULE(run, "15.5.4/onto-dangling", inner->is_dangling || template->requirements_are_open, name,
               "the requirement %s of %s has its target already", name->text, template->name);
    int64_t mandatory = MIN(count, inner->mandatory);
    inner->mandatory -= mandatory;
    return mandatory;
}

static bool check_form(struct run *run, const struct value *target) {
    return RULE(run, "15.5/form", target->kind == KIND_STRING || substitution_is_pair(target), target,
                "a requirement must be mapped to a node template, or to a list of one and its requirement");
}

static int64_t map_onto(struct tally *tally, const struct value *target, int64_t count) {
    struct run *run = tally->run;
    if (target->kind == KIND_LIST)
        return map_onto_pair(tally, target, count);
    const struct node_template *template = find_template(run, target);
    if (template)
        (void)RULE(run, "15.5/node-selectable", template->may_select || template->body->unknown, target,
                   "%s must have the select directive, or be named with one of its requirements", template->name);
    return 0;
}

static bool is_selectable(const struct run *run, const struct value *name) {
    const struct node_template *template = table_get(&run->service->node_templates, name->text);
    return template && template->may_select;
}

/* Two names are a pair, unless both are selectable. One mapping onto several requirements counts once. */
static int64_t map_onto_each(struct tally *tally, const struct value *targets, int64_t count) {
    bool is_pair = substitution_is_pair(targets) &&
                   !(is_selectable(tally->run, targets->items[0]) && is_selectable(tally->run, targets->items[1]));
    if (is_pair || value_entries(targets, KIND_LIST) == 0)
        return check_form(tally->run, targets) ? map_onto(tally, targets, count) : 0;
    /* Beside a malformed entry, a name may be half of a pair. */
    ITEM_EACH(target, targets) {
        if (!check_form(tally->run, target))
            return 0;
    }
    int64_t most = 0;
    ITEM_EACH(target, targets) {
        int64_t mandatory = map_onto(tally, target, count);
        most = MAX(most, mandatory);
    }
    return most;
}

/* How many assignments a key of a name and a count maps, or -1 if it is no such key. UNBOUNDED maps as many as there
 * are, which is at least one. */
static int64_t key_count(const struct value *key) {
    const struct value *count = value_entries(key, KIND_LIST) == 2 ? key->items[1] : NULL;
    if (value_is(count, KIND_INTEGER))
        return CLAMP(count->integer, -1, INT32_MAX);
    return value_is_text(count, "UNBOUNDED") ? 1 : -1;
}

void requirement_mappings_check(struct run *run, const struct type *type, const struct value *body) {
    const struct value *mappings = value_get(body, "requirements");
    struct tally tally = {run, arena_hash_table(run->arena, g_direct_hash, g_direct_equal)};
    int64_t *sums = arena_alloc(run->arena, type->requirements.count * sizeof *sums);
    ITEM_EACH(item, mappings) {
        int64_t count = key_count(item->pairs->key);
        const struct value *name = count < 0 ? item->pairs->key : item->pairs->key->items[0];
        const struct requirement_definition *requirement =
            grammar_lookup(run, "15.5/requirement-exists", &type->requirements, name, "requirement");
        int64_t mandatory = map_onto_each(&tally, item->pairs->value, count < 0 ? 1 : count);
        if (!requirement || requirement->broken)
            continue;
        int64_t *sum = &sums[table_find(&type->requirements, name->text)];
        bool was_within = *sum <= requirement->minimum;
        *sum += mandatory;
        (void)RULE(run, "15.5.4/mandatory-within-lower-bound", !was_within || *sum <= requirement->minimum, name,
                   "%s is mapped onto more mandatory requirements than the lower bound of its count_range, "
                   "%" G_GINT64_FORMAT,
                   requirement->name, requirement->minimum);
    }
}
