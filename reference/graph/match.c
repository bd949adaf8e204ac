/* The search for a requirement's target: matching (8.4, 8.5.2) and lists of valid types (7.3, 8.1, 8.2). */
#include "graph/search.h"

#include <string.h>

void search_add_reason(struct search *search, const char *clause) {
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
    search_add_reason(search, clause);
    return false;
}

/* The same, for a rule that turns away a capability of the right name and type. */
static bool admits(struct search *search, const char *clause, bool holds) {
    if (passes(search, clause, holds))
        return true;
    search->match.obstacle = clause;
    search->match.stray = NULL;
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

static bool has_capacity(struct search *search, struct capability *capability, const struct value *amounts) {
    search->tried_amounts = amounts;
    if (!amounts)
        return capability->incoming.count == 0 || rule_applies(search->run, "8.2/unbounded");
    struct fit fit = allocation_fit(search->run, capability, amounts, search->capacity);
    /* An optional relationship gets only what all the others leave. */
    bool may_be_taken = search->run->graph->has_dangling || capability->has_unknown_amount;
    search->fit_is_uncertain = fit.is_uncertain || (search->assignment->is_optional && may_be_taken);
    if (!fit.obstacle || admits(search, fit.obstacle, false))
        return true;
    search->match.stray = fit.stray;
    search->match.is_short |= !fit.stray;
    search_add_reason(search, value_get(capability->node->template->body, "count") ? "14.3.5/capacity-per-node" : NULL);
    search_add_reason(search, search->assignment->count ? "14.3.6/allocation-per-relationship" : NULL);
    return false;
}

/* Filters and amounts see the relationship as it would be. If the run is blocked, tasks are left that still need it so.
 */
static enum verdict try_as_target(struct search *search, struct capability *capability) {
    struct relationship *relationship = search->relationship;
    bool may_read_target = search->amounts && search->amounts->partial;
    if (relationship->entity.scope.reads_types ||
        (!may_read_target && !search->assignment->filter && !search->definition->filter))
        return VALID;
    relationship->target = capability;
    relationship->entity.scope.lacking = &relationship->lacking;
    bool fits = !may_read_target ||
                has_capacity(search, capability, evaluate(&relationship->entity.scope, search->assignment->allocation));
    enum verdict verdict = fits ? filters_try(search) : EXCLUDED;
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

/* Whether the target could be another than capability `taken` of this node, or none. */
static bool has_alternative(struct search *search, const struct node *node, size_t taken) {
    bool found = assignment_has_choice(search->assignment) || search->assignment->is_optional;
    for (size_t i = 0; !found && i < node_template_type(node->template)->capabilities.count; i++)
        found = i != taken && is_requested(search, node->capabilities[i].assignment->definition);
    return found;
}

static void try_node(struct search *search, const struct requirement *requirement, struct pool *pool, size_t place) {
    struct node *node = pool->nodes.items[place];
    const struct table *capabilities = &node_template_type(node->template)->capabilities;
    search->match.is_doubtful |= capabilities->open;
    for (size_t i = 0; i < capabilities->count && rank_of(requirement, node, VALID) < search->best_rank; i++) {
        if (search->run->blocked || (search->seat && search->seat->capability != i))
            continue;
        enum verdict verdict = try_capability(search, &node->capabilities[i]);
        if (verdict != EXCLUDED && search->found) {
            struct candidate candidate = {&node->capabilities[i], {place, i}, search->tried_amounts};
            list_add(search->run->arena, search->found, arena_copy(search->run->arena, &candidate, sizeof candidate));
            continue;
        }
        if (verdict == EXCLUDED || rank_of(requirement, node, verdict) >= search->best_rank)
            continue;
        search->best_rank = rank_of(requirement, node, verdict);
        search->match.capability = &node->capabilities[i];
        search->match.amounts = search->tried_amounts;
        search->match.is_guess =
            (verdict == UNCERTAIN || search->fit_is_uncertain || pool->is_unknown) && has_alternative(search, node, i);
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
    search_add_reason(search, clause);
    return rule_applies(search->run, clause);
}

/* NULL if the candidates are unknown. */
static struct pool *candidates(struct search *search) {
    struct run *run = search->run;
    const struct requirement_assignment *assignment = search->assignment;
    const struct requirement_definition *definition = search->definition;
    if (assignment->node_template && narrows(search, "8.5.2/node-template-matched")) {
        struct population *population = population_of(run, assignment->node_template);
        return population && !population->pool.is_unknown ? &population->pool : NULL;
    }
    search->match.is_doubtful = run->graph->is_partial;
    if (assignment->node_type && narrows(search, "8.5.2/node-type-matched"))
        return pool_of(run, assignment->node_type);
    if (definition->node && narrows(search, "8.4/node-matched") &&
        rule_applies(run, assignment->is_implicit ? "8.5.4/implicit-keynames" : NULL))
        return pool_of(run, definition->node);
    return narrows(search, "8.4/capability-type-matched") ? pool_of(run, definition->capability_type)
                                                          : &run->graph->everyone;
}

int64_t match_index(const struct relationship *relationship) {
    const struct value *index = relationship->assignment->index;
    return index ? evaluate_natural(&relationship->entity.scope, "8.5.1/node-index", "the index", index) : -1;
}

static void search_by_index(struct search *search, const struct requirement *requirement, struct pool *pool) {
    int64_t index = match_index(search->relationship);
    if (grammar_is_call(search->assignment->index) && !narrows(search, "14.3.4/index-per-source"))
        index = 0;
    search->match.is_doubtful |= index < 0;
    if (!rule_applies(search->run, "8.5.2/node-index-matched"))
        search_pool(search, requirement, pool, 0, pool->nodes.count);
    else if (index >= 0 && admits(search, "8.5.2/node-index-matched", (uint64_t)index < pool->nodes.count))
        search_pool(search, requirement, pool, (size_t)index, 1);
}

static void search_candidates(struct search *search, const struct requirement *requirement) {
    const struct requirement_assignment *assignment = search->assignment;
    if (assignment->has_directives && !admits(search, "8.5.2/directive-internal", !assignment->is_external))
        return;
    struct pool *pool = candidates(search);
    search->match.is_doubtful |= !pool || pool->is_unknown;
    if (!pool)
        return;
    if (assignment->index)
        search_by_index(search, requirement, pool);
    else if (search->seat)
        search_pool(search, requirement, pool, search->seat->node, search->seat->node < pool->nodes.count);
    else
        search_pool(search, requirement, pool, search->found ? 0 : pool->next, pool->nodes.count);
}

static bool has_found(const struct search *search) {
    return search->match.capability || (search->found && search->found->count > 0);
}

typedef void (*sweep)(struct search *search, const struct requirement *requirement);

static bool finds(struct search *search, const struct requirement *requirement, sweep try_all) {
    try_all(search, requirement);
    arena_clear(&search->scratch);
    return has_found(search);
}

/* Runs a search. SELF in the assignment's filter is read as the candidate only if no other reading gives a target. If
 * the other reading has a fault, it is tried last, and only to say why a target that is needed is missing. */
static struct match conduct(struct search search, const struct requirement *requirement, sweep try_all) {
    const struct requirement_assignment *assignment = search.assignment;
    struct search again = search;
    again.self_is_candidate = true;
    bool needs_candidate = filter_needs_other_self(&search.relationship->entity.scope, assignment->filter);
    if (!needs_candidate && (finds(&search, requirement, try_all) || !filter_may_start_at_node(assignment->filter)))
        return search.match;
    if (finds(&again, requirement, try_all)) {
        filter_note_self(search.run, assignment->filter);
        return again.match;
    }
    if (!needs_candidate)
        return search.match;
    if (again.match.is_doubtful || assignment->is_optional || assignment_may_dangle(search.run, assignment))
        return again.match;
    finds(&search, requirement, try_all);
    return search.match;
}

static struct search search_for(struct run *run, struct relationship *relationship, const struct value *amounts) {
    const struct requirement_assignment *assignment = relationship->assignment;
    return (struct search){run, assignment, assignment->definition, relationship, .amounts = amounts};
}

/* The nodes of one template are alike in their names, so the first that passes stands for the target. */
static void search_named(struct search *search, const struct requirement *requirement) {
    struct run *run = search->run;
    const struct population *population = population_of(run, search->assignment->node_template);
    if (!population || run->stopped) {
        search->match.is_doubtful = true;
        return;
    }
    struct pool pool = population->pool;
    int64_t index = search->relationship->entity.scope.reads_types ? 0
                    : population->stand_in                         ? -1
                                                                   : match_index(search->relationship);
    if (population->stand_in)
        list_add(run->arena, &pool.nodes, population->stand_in);
    if (index >= 0 && !admits(search, "8.5.2/node-index-matched", (uint64_t)index < pool.nodes.count))
        return;
    size_t end = index >= 0 ? (size_t)index + 1 : pool.nodes.count;
    for (size_t place = index >= 0 ? (size_t)index : 0;
         place < end && !has_found(search) && run_spend(run, 1, search->assignment->at); place++) {
        search->best_rank = UINT_MAX;
        try_node(search, requirement, &pool, place);
    }
}

struct match match_possible(struct run *run, const struct requirement *requirement, struct relationship *relationship,
                            const struct value *amounts) {
    struct list found = {0};
    struct search search = search_for(run, relationship, amounts);
    search.capacity = relationship->entity.scope.reads_types ? CAPACITY_IGNORED : CAPACITY_WHOLE;
    search.found = &found;
    struct match match = conduct(search, requirement, search_named);
    match.is_doubtful |= found.count > 1;
    if (found.count == 1)
        match.capability = ((const struct candidate *)found.items[0])->capability;
    return match;
}

struct match match_find(struct run *run, const struct requirement *requirement, struct relationship *relationship,
                        const struct value *amounts, const struct seat *seat) {
    struct search search = search_for(run, relationship, amounts);
    search.seat = seat;
    search.match.amounts = amounts;
    return conduct(search, requirement, search_candidates);
}

bool match_all(struct run *run, const struct requirement *requirement, struct relationship *relationship,
               const struct value *amounts, struct list *found) {
    struct search search = search_for(run, relationship, amounts);
    search.capacity = CAPACITY_IGNORED;
    search.found = found;
    return !conduct(search, requirement, search_candidates).is_doubtful;
}
