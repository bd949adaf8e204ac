/* Node filters (8.6). */
#include "graph/search.h"

enum { SCRATCH_BYTES = 1 << 20 };

/* With the candidate as SELF, a path that has no meaning only rules out that reading. */
static const struct value *evaluate_of_candidate(struct scope scope, const struct value *condition) {
    scope.self = &scope.relationship->target->node->entity;
    scope.in_assignment = false;
    struct trial trial = trial_begin(scope.run);
    const struct value *result = evaluate_condition(&scope, "8.6/condition-result", condition);
    return trial_end(scope.run, trial) ? result : value_boolean(scope.run, false, condition);
}

/* `clauses` are the rules by which this filter applies, the most particular first; some may be NULL. */
static enum verdict try_filter(struct search *search, const struct value *condition, const char *const *clauses,
                               size_t count) {
    struct run *run = search->run;
    struct relationship *relationship = search->relationship;
    for (size_t i = 0; i < count; i++)
        if (!rule_applies(run, clauses[i]))
            return VALID;
    struct scope scope = relationship->entity.scope;
    scope.in_assignment = condition == search->assignment->filter;
    if (!rule_applies(run, "8.6/self-is-relationship"))
        scope.self = &relationship->source->entity;
    relationship->lacking = false;
    run->arena = &search->scratch;
    struct value result = scope.in_assignment && search->self_is_candidate
                              ? *evaluate_of_candidate(scope, condition)
                              : *evaluate_condition(&scope, "8.6/condition-result", condition);
    run->arena = run->lasting;
    if (search->scratch.used > SCRATCH_BYTES)
        arena_clear(&search->scratch);
    if (result.unknown ? !relationship->lacking : result.boolean)
        return result.unknown ? UNCERTAIN : VALID;
    search->match.filter_lacks |= result.unknown;
    search->match.stray = NULL;
    search_add_reason(search, "8.6/self-is-relationship");
    for (size_t i = count; i-- > 0;) {
        search_add_reason(search, clauses[i]);
        search->match.obstacle = clauses[i] ? clauses[i] : search->match.obstacle;
    }
    return EXCLUDED;
}

bool filter_may_start_at_node(const struct value *expression) {
    if (value_entries(expression, KIND_LIST) > 1 && value_is_text(expression->items[0], "SELF"))
        return !value_is_text(expression->items[1], "SOURCE") && !value_is_text(expression->items[1], "TARGET");
    ITEM_EACH(item, expression) {
        if (filter_may_start_at_node(item))
            return true;
    }
    MAP_EACH(pair, expression) {
        if (filter_may_start_at_node(pair->value))
            return true;
    }
    return false;
}

enum verdict filters_try(struct search *search) {
    const struct requirement_assignment *assignment = search->assignment;
    const struct node_filter *latest = search->definition->filter;
    const char *named = assignment->node_template ? "8.6/named-target-verified" : NULL;
    const char *added = assignment->filter && latest ? "8.5.2/filter-added" : NULL;
    enum verdict verdict = VALID;
    for (const struct node_filter *filter = latest; filter && verdict != EXCLUDED; filter = filter->inherited) {
        const char *clauses[] = {named, latest->inherited ? "8.4.1/node-filter-added" : NULL, "8.6/definition-filter",
                                 added, assignment->is_implicit ? "8.5.4/implicit-keynames" : NULL};
        enum verdict own = try_filter(search, filter->condition, clauses, G_N_ELEMENTS(clauses));
        verdict = MIN(verdict, own);
    }
    if (!assignment->filter || verdict == EXCLUDED)
        return verdict;
    const char *clauses[] = {named, "8.6/assignment-filter", added};
    enum verdict own = try_filter(search, assignment->filter, clauses, G_N_ELEMENTS(clauses));
    return MIN(verdict, own);
}

/* Evaluates a filter without a candidate. */
static void check_alone(struct scope scope, const struct value *condition) {
    bool lacking = false;
    scope.reads_types = true;
    scope.lacking = &lacking;
    evaluate_condition(&scope, "8.6/condition-result", condition);
}

static bool passes_alone(struct scope scope, const struct value *condition) {
    struct trial trial = trial_begin(scope.run);
    check_alone(scope, condition);
    return trial_end(scope.run, trial);
}

bool filter_needs_other_self(const struct scope *scope, const struct value *filter) {
    if (!scope->in_assignment || !filter_may_start_at_node(filter) || passes_alone(*scope, filter))
        return false;
    struct scope without_self = *scope;
    without_self.self = NULL;
    return passes_alone(without_self, filter);
}

void filter_note_self(struct run *run, const struct value *filter) {
    run_note(run, "8.6/self-in-assignment", filter,
             "the filter holds only if SELF is the candidate node, which is otherwise written SELF, TARGET");
}

void filters_check(const struct scope *scope, const struct value *own, const struct node_filter *inherited) {
    if (filter_needs_other_self(scope, own))
        filter_note_self(scope->run, own);
    else if (own)
        check_alone(*scope, own);
    struct scope in_definition = *scope;
    in_definition.in_assignment = false;
    for (; inherited; inherited = inherited->inherited)
        check_alone(in_definition, inherited->condition);
}
