/* The search for a requirement's target: matching (8.4, 8.5.2), lists of valid types (7.3, 8.1, 8.2) and filters (8.6).
 */
#include "graph/graph.h"

#include <string.h>

enum { SCRATCH_BYTES = 1 << 20 };

struct search {
    struct run *run;
    const struct requirement_assignment *assignment;
    const struct requirement_definition *definition;
    struct relationship *relationship;
    const struct value *amounts, *tried_amounts; /* before there is a candidate, and for the one in hand */
    bool by_types; /* the candidate only stands for the target, so its values tell nothing */
    struct match match;
    unsigned best_rank;
    struct arena scratch; /* for evaluating filters, whose values are not kept */
};

enum verdict { EXCLUDED, UNCERTAIN, VALID };

static void add_reason(struct search *search, const char *clause) {
    for (const struct via *reason = search->match.reasons; reason; reason = reason->outer)
        if (!clause || strcmp(reason->clause, clause) == 0)
            return;
    if (clause)
        search->match.reasons =
            arena_copy(search->run->arena, &(struct via){clause, search->match.reasons}, sizeof(struct via));
}

/* Whether a candidate passes one rule; if not, that is a reason why there may be no target. */
static bool passes(struct search *search, const char *clause, bool holds) {
    if (!rule_applies(search->run, clause) || holds)
        return true;
    add_reason(search, clause);
    return false;
}

/* The same, for a rule that turns away a capability of the right name and type. */
static bool admits(struct search *search, const char *clause, bool holds) {
    if (passes(search, clause, holds))
        return true;
    search->match.obstacle = clause;
    return false;
}

static bool admits_type(struct search *search, const char *clause, const struct type_list *list,
                        const struct type *type) {
    return !list || admits(search, clause, type_list_allows(list, type));
}

static bool is_requested(struct search *search, const struct capability_definition *capability) {
    const struct requirement_assignment *assignment = search->assignment;
    const struct requirement_definition *definition = search->definition;
    const struct type *type = capability->members.type;
    if (definition->capability_name)
        return passes(search, "8.4/capability-name-matched",
                      strcmp(capability->name, definition->capability_name) == 0);
    return (!assignment->capability_name || passes(search, "8.5.2/capability-name-matched",
                                                   strcmp(capability->name, assignment->capability_name) == 0)) &&
           (!assignment->capability_type ||
            passes(search, "8.5.2/capability-type-matched", type_derives(type, assignment->capability_type))) &&
           passes(search, "8.4/capability-type-matched", type_derives(type, definition->capability_type));
}

/* A list that a definition gives beside its type narrows the type's. One that it inherits may not. */
static const struct type_list *unless_narrowed(const struct type_list *of_type, const struct type_list *own,
                                               const struct capability_definition *definition) {
    return own && own->owner == definition->owner ? NULL : of_type;
}

static bool types_allow(struct search *search, const struct capability *capability) {
    const struct capability_definition *definition = capability->assignment->definition;
    const struct type *type = definition->members.type, *relationship = search->assignment->relationship.members->type;
    const struct type *source = search->relationship->source->template->type,
                      *target = capability->node->template->type;
    return (!relationship ||
            (admits_type(search, "7.3/valid-capability-types-enforced", relationship->valid_capability_types, type) &&
             admits_type(search, "7.3/valid-target-node-types-enforced", relationship->valid_target_node_types,
                         target) &&
             admits_type(search, "7.3/valid-source-node-types-enforced", relationship->valid_source_node_types,
                         source))) &&
           admits_type(search, "8.2/valid-source-node-types-enforced", definition->valid_source_node_types, source) &&
           admits_type(search, "8.2/valid-relationship-types-enforced", definition->valid_relationship_types,
                       relationship) &&
           (!type || (admits_type(search, "8.1/valid-source-node-types-enforced",
                                  unless_narrowed(type->valid_source_node_types, definition->valid_source_node_types,
                                                  definition),
                                  source) &&
                      admits_type(search, "8.1/valid-relationship-types-enforced",
                                  unless_narrowed(type->valid_relationship_types, definition->valid_relationship_types,
                                                  definition),
                                  relationship)));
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
    struct value result = *evaluate_condition(&scope, "8.6/condition-result", condition);
    run->arena = run->lasting;
    if (search->scratch.used > SCRATCH_BYTES)
        arena_clear(&search->scratch);
    if (result.unknown ? !relationship->lacking : result.boolean)
        return result.unknown ? UNCERTAIN : VALID;
    add_reason(search, "8.6/self-is-relationship");
    for (size_t i = count; i-- > 0;) {
        add_reason(search, clauses[i]);
        search->match.obstacle = clauses[i] ? clauses[i] : search->match.obstacle;
    }
    return EXCLUDED;
}

/* Whether some path in an expression would have a meaning if SELF were a node. */
static bool may_start_at_node(const struct value *expression) {
    if (value_entries(expression, KIND_LIST) > 1 && value_is_text(expression->items[0], "SELF"))
        return !value_is_text(expression->items[1], "SOURCE") && !value_is_text(expression->items[1], "TARGET");
    ITEM_EACH(item, expression) {
        if (may_start_at_node(item))
            return true;
    }
    MAP_EACH(pair, expression) {
        if (may_start_at_node(pair->value))
            return true;
    }
    return false;
}

static enum verdict try_filters(struct search *search) {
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
    if (own == EXCLUDED && search->relationship->lacking && may_start_at_node(assignment->filter))
        add_reason(search, "8.6/self-in-assignment");
    return MIN(verdict, own);
}

static bool has_capacity(struct search *search, struct capability *capability, const struct value *amounts) {
    search->tried_amounts = amounts;
    if (!amounts)
        return capability->incoming.count == 0 || rule_applies(search->run, "8.2/unbounded");
    const char *obstacle = allocation_obstacle(search->run, capability, amounts, search->by_types);
    if (!obstacle || admits(search, obstacle, false))
        return true;
    add_reason(search, value_get(capability->node->template->body, "count") ? "14.3.5/capacity-per-node" : NULL);
    add_reason(search, search->assignment->count ? "14.3.6/allocation-per-relationship" : NULL);
    return false;
}

/* Filters and amounts see the relationship as it would be. If the run is blocked, tasks are left that still need it so.
 */
static enum verdict try_as_target(struct search *search, struct capability *capability) {
    struct relationship *relationship = search->relationship;
    bool may_read_target = search->amounts && search->amounts->partial;
    if (search->by_types || (!may_read_target && !search->assignment->filter && !search->definition->filter))
        return VALID;
    relationship->target = capability;
    relationship->entity.scope.lacking = &relationship->lacking;
    bool fits = !may_read_target ||
                has_capacity(search, capability, evaluate(&relationship->entity.scope, search->assignment->allocation));
    enum verdict verdict = fits ? try_filters(search) : EXCLUDED;
    if (!search->run->blocked) {
        relationship->target = NULL;
        relationship->entity.scope.lacking = NULL;
        entity_reset(&relationship->entity);
    }
    return verdict;
}

static enum verdict try_capability(struct search *search, struct capability *capability) {
    const struct capability_assignment *assignment = capability->assignment;
    if (!is_requested(search, assignment->definition) || !types_allow(search, capability) ||
        (value_get(assignment->values.body, "directives") &&
         !admits(search, "8.3/directive-internal", !assignment->is_external)) ||
        !has_capacity(search, capability, search->amounts))
        return EXCLUDED;
    return try_as_target(search, capability);
}

/* Lower is better: a certain target before an uncertain one, and a new one before the source or one that it has
 * already. */
static unsigned rank_of(const struct requirement *requirement, const struct node *node, enum verdict verdict) {
    return (verdict == UNCERTAIN ? 4U : 0U) + (node == requirement->node ? 2U : 0U) +
           (node->last_taken_by == requirement ? 1U : 0U);
}

static void try_node(struct search *search, const struct requirement *requirement, struct pool *pool, size_t place) {
    struct node *node = pool->nodes.items[place];
    const struct table *capabilities = &node_template_type(node->template)->capabilities;
    search->match.is_doubtful |= capabilities->open;
    for (size_t i = 0; i < capabilities->count && rank_of(requirement, node, VALID) < search->best_rank; i++) {
        enum verdict verdict = search->run->blocked ? EXCLUDED : try_capability(search, &node->capabilities[i]);
        if (verdict == EXCLUDED || rank_of(requirement, node, verdict) >= search->best_rank)
            continue;
        search->best_rank = rank_of(requirement, node, verdict);
        search->match.capability = &node->capabilities[i];
        search->match.amounts = search->tried_amounts;
        search->match.is_guess = verdict == UNCERTAIN && assignment_has_choice(search->assignment);
        search->match.pool = pool;
        search->match.place = place;
    }
}

/* The source itself is tried last: a filter may read values of it that wait for this very relationship. */
static void search_pool(struct search *search, const struct requirement *requirement, struct pool *pool, size_t first,
                        size_t count) {
    struct run *run = search->run;
    size_t own_place = SIZE_MAX;
    search->best_rank = UINT_MAX;
    for (size_t i = 0; i < count && search->best_rank > 0 && !run->blocked && run_spend(run, 1, search->assignment->at);
         i++) {
        size_t place = first + i < pool->nodes.count ? first + i : first + i - pool->nodes.count;
        if (pool->nodes.items[place] == requirement->node)
            own_place = place;
        else
            try_node(search, requirement, pool, place);
    }
    if (own_place != SIZE_MAX)
        try_node(search, requirement, pool, own_place);
}

/* Whether the rule that narrows the candidates in this way holds. It is then a reason why there may be none. */
static bool narrows(struct search *search, const char *clause) {
    add_reason(search, clause);
    return rule_applies(search->run, clause);
}

/* NULL if the candidates are unknown. */
static struct pool *candidates(struct search *search) {
    struct run *run = search->run;
    const struct requirement_assignment *assignment = search->assignment;
    const struct requirement_definition *definition = search->definition;
    if (assignment->node_template && narrows(search, "8.5.2/node-template-matched")) {
        struct population *population = population_of(run, assignment->node_template);
        return population && !population->is_unknown ? &population->pool : NULL;
    }
    if (!task_await(run, &run->graph->populated))
        return NULL;
    search->match.is_doubtful = run->graph->is_partial;
    if (assignment->node_type && narrows(search, "8.5.2/node-type-matched"))
        return pool_of(run, assignment->node_type);
    if (definition->node && narrows(search, "8.4/node-matched") &&
        rule_applies(run, assignment->is_implicit ? "8.5.4/implicit-keynames" : NULL))
        return pool_of(run, definition->node);
    return narrows(search, "8.4/capability-type-matched") ? pool_of(run, definition->capability_type)
                                                          : &run->graph->everyone;
}

static void search_by_index(struct search *search, const struct requirement *requirement, struct pool *pool) {
    const struct value *expression = search->assignment->index;
    int64_t index = evaluate_natural(&search->relationship->entity.scope, "8.5.1/node-index", "the index", expression);
    if (grammar_is_call(expression) && !narrows(search, "14.3.4/index-per-source"))
        index = 0;
    search->match.is_doubtful |= index < 0;
    if (!rule_applies(search->run, "8.5.2/node-index-matched"))
        search_pool(search, requirement, pool, 0, pool->nodes.count);
    else if (index >= 0 && admits(search, "8.5.2/node-index-matched", (uint64_t)index < pool->nodes.count))
        search_pool(search, requirement, pool, (size_t)index, 1);
}

static struct search search_for(struct run *run, struct relationship *relationship, const struct value *amounts) {
    const struct requirement_assignment *assignment = relationship->assignment;
    return (struct search){run, assignment, assignment->definition, relationship, .amounts = amounts};
}

struct match match_types(struct run *run, struct relationship *relationship, const struct value *amounts) {
    struct search search = search_for(run, relationship, amounts);
    const struct population *population = population_of(run, search.assignment->node_template);
    if (!population || run->stopped)
        return (struct match){.is_doubtful = true};
    struct node *node = population->stand_in ? population->stand_in : population->pool.nodes.items[0];
    const struct table *capabilities = &node_template_type(node->template)->capabilities;
    search.by_types = true;
    search.match.is_doubtful = capabilities->open;
    for (size_t i = 0; i < capabilities->count; i++) {
        if (try_capability(&search, &node->capabilities[i]) == EXCLUDED)
            continue;
        if (search.match.capability)
            return (struct match){.is_doubtful = true};
        search.match.capability = &node->capabilities[i];
    }
    return search.match;
}

struct match match_find(struct run *run, const struct requirement *requirement, struct relationship *relationship,
                        const struct value *amounts) {
    const struct requirement_assignment *assignment = relationship->assignment;
    struct search search = search_for(run, relationship, amounts);
    if (assignment->has_directives && !admits(&search, "8.5.2/directive-internal", !assignment->is_external))
        return search.match;
    struct pool *pool = candidates(&search);
    if (!pool)
        search.match.is_doubtful = true;
    else if (assignment->index)
        search_by_index(&search, requirement, pool);
    else
        search_pool(&search, requirement, pool, pool->next, pool->nodes.count);
    arena_clear(&search.scratch);
    return search.match;
}
