/* How many relationships each assignment of a requirement gives (8.5.4, 14.3). */
#include "graph/graph.h"

static bool is_one_of_many(const struct node *node) {
    return node->index->unknown || node->index->integer > 0;
}

/* -1 if it is unknown. */
static int64_t relationship_count(struct run *run, struct node *node, const struct requirement_assignment *assignment) {
    if (!rule_applies(run, is_one_of_many(node) ? "14.3.1/many-to-one" : NULL))
        return 0;
    if (assignment->is_implicit)
        return rule_applies(run, "8.5.4/implicit-count") ? MAX(assignment->definition->minimum, 1) : 1;
    if (!assignment->count) {
        bool has_choice = assignment->node_template && value_get(assignment->node_template->body, "count");
        return rule_applies(run, "8.5.1/count-default") &&
                       rule_applies(run, has_choice ? "14.3.2/one-of-several" : NULL)
                   ? 1
                   : 2;
    }
    struct scope scope = node->entity.scope;
    scope.in_assignment = true;
    int64_t count = evaluate_natural(&scope, "8.5.1/count", "count", assignment->count);
    return rule_applies(run, "8.5.1/count-relationships") &&
                   rule_applies(run, grammar_is_call(assignment->count) ? "14.3.2/count-function" : NULL) &&
                   rule_applies(run, is_one_of_many(node) ? "14.3.3/count-per-source" : NULL)
               ? count
               : 1;
}

static void check_sums(struct run *run, const struct requirement *requirement, const int64_t *counts) {
    const struct requirement_assignment *first = requirement->assignments->items[0];
    const struct requirement_definition *definition = first->definition;
    int64_t all = 0, mandatory = 0;
    bool is_sound = !requirement->node->template->requirements_are_open, knows_mandatory = true;
    for (size_t i = 0; i < requirement->assignments->count; i++) {
        const struct requirement_assignment *assignment = requirement->assignments->items[i];
        int64_t count = CLAMP(counts[i], 0, INT32_MAX);
        is_sound = is_sound && !assignment->broken;
        knows_mandatory = knows_mandatory && (counts[i] >= 0 || assignment->is_optional);
        all += count;
        mandatory += assignment->is_optional ? 0 : count;
    }
    if (!is_sound || first->is_implicit)
        return;
    if (!definition->has_range)
        rule_permits(run, "8.4/count-range-default", first->at);
    const struct via *outer =
        via_enter(run, value_get(requirement->node->template->body, "count") ? "14.3.3/count-per-source" : NULL);
    if (RULE(run, "8.5.4/count-sum-maximum", all <= definition->maximum, first->at,
             "%s is assigned %" G_GINT64_FORMAT " times, but its count_range allows %" G_GINT64_FORMAT,
             definition->name, all, definition->maximum))
        (void)RULE(run, "8.5.4/count-sum-minimum", mandatory >= definition->minimum || !knows_mandatory, first->at,
                   "%s has %" G_GINT64_FORMAT " mandatory assignments, but its count_range needs %" G_GINT64_FORMAT,
                   definition->name, mandatory, definition->minimum);
    via_leave(run, outer);
}

bool requirement_count(struct run *run, struct requirement *requirement) {
    int64_t *counts = arena_alloc(run->arena, requirement->assignments->count * sizeof *counts);
    for (size_t i = 0; i < requirement->assignments->count; i++)
        counts[i] = relationship_count(run, requirement->node, requirement->assignments->items[i]);
    size_t faults = run->faults;
    check_sums(run, requirement, counts);
    if (run->blocked)
        return false;
    requirement->counts = counts;
    requirement->is_miscounted = run->faults > faults;
    return true;
}
