/* Requirement fulfilment: how many relationships each assignment gives (8.5.4, 14.3), and in what order (8.5.2). */
#include "graph/placement.h"

struct relationship *relationship_new(struct run *run, struct node *source,
                                      const struct requirement_assignment *assignment, const struct assignments *values,
                                      const struct value *index) {
    struct relationship *relationship = ARENA_NEW(run->arena, struct relationship);
    *relationship = (struct relationship){.source = source, .assignment = assignment, .index = index};
    struct scope scope = {.run = run,
                          .in_service = true,
                          .in_assignment = true,
                          .self = &relationship->entity,
                          .node = source,
                          .relationship = relationship};
    entity_init(&relationship->entity, ENTITY_RELATIONSHIP, values, &scope);
    return relationship;
}

const struct value *relationship_amounts(struct run *run, struct relationship *relationship) {
    const struct value *allocation = relationship->assignment->allocation;
    const struct value *amounts = allocation ? evaluate(&relationship->entity.scope, allocation) : NULL;
    if (amounts && amounts->partial && !run->blocked)
        entity_reset(&relationship->entity);
    return amounts;
}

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

static bool count_relationships(struct run *run, struct requirement *requirement) {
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

static void report_unfulfilled(struct run *run, const struct requirement *requirement,
                               const struct requirement_assignment *assignment, const struct match *match,
                               int64_t made) {
    const struct requirement_definition *definition = assignment->definition;
    const struct via *outer = via_enter(run, "8.5.2/mandatory-fulfilled");
    /* The plan left some values open, and another plan might suit them. */
    via_enter(run, run->graph->plan ? "8.5.5/placement-search" : NULL);
    for (const struct via *reason = match->reasons; reason; reason = reason->outer)
        via_enter(run, reason->clause);
    if (assignment->is_implicit) {
        via_enter(run, "8.5.4/implicit-assignment");
        via_enter(run, definition->node || definition->filter ? "8.5.4/implicit-keynames" : NULL);
        via_enter(run, made > 0 ? "8.5.4/implicit-count" : NULL);
    }
    rule_broken(run, match->obstacle ? match->obstacle : "8.5.2/mandatory-fulfilled", assignment->at,
                "the requirement %s of %s has no valid target%s", definition->name, requirement->node->template->name,
                match->filter_lacks ? ": its node filter reads something that is not there" : "");
    via_leave(run, outer);
}

void shortages_report(struct run *run) {
    const struct via *outer = run->via;
    LIST_EACH(const struct shortage, shortage, &run->graph->shortages) {
        run->via = shortage->via;
        if (!shortage->is_mended)
            report_unfulfilled(run, shortage->requirement, shortage->assignment, &shortage->match, shortage->made);
    }
    run->via = outer;
}

static void add_shortage(struct run *run, struct requirement *requirement,
                         const struct requirement_assignment *assignment, const struct match *match) {
    struct shortage shortage = {requirement,       assignment, *match,
                                requirement->made, run->via,   .earlier = requirement->shortages};
    requirement->shortages = arena_copy(run->arena, &shortage, sizeof shortage);
    list_add(run->arena, &run->graph->shortages, requirement->shortages);
}

/* A requirement may dangle while a file is only validated, but not if its target has to be in its own service. A
 * substitution may yet bring one in. */
bool assignment_may_dangle(const struct run *run, const struct requirement_assignment *assignment) {
    bool stays_inside = assignment->node_template ? !assignment->is_external
                                                  : assignment->is_internal && !run->service->substitution_mappings;
    return run->options.validate_only && !stays_inside;
}

static void leave_unfulfilled(struct run *run, struct requirement *requirement,
                              const struct requirement_assignment *assignment, const struct match *match) {
    bool may_dangle = assignment_may_dangle(run, assignment);
    if (assignment->is_optional)
        rule_permits(run, "8.5.2/optional-unfulfilled", assignment->at);
    else if (!may_dangle && !match->is_doubtful && match->is_short)
        add_shortage(run, requirement, assignment, match);
    else if (!may_dangle && !match->is_doubtful)
        report_unfulfilled(run, requirement, assignment, match, requirement->made);
    requirement->is_incomplete |= !assignment->is_optional || may_dangle || match->is_doubtful;
}

static void connect_to(struct run *run, struct requirement *requirement, struct relationship *relationship,
                       const struct match *match) {
    struct capability *target = relationship->target = match->capability;
    relationship->seat = (struct seat){match->place, (size_t)(target - target->node->capabilities)};
    match->pool->next = match->place + 1;
    target->node->last_taken_by = requirement;
    list_add(run->arena, &target->incoming, relationship);
    list_add(run->arena, &requirement->relationships, relationship);
    list_add(run->arena, &run->graph->relationships, relationship);
    relationship->is_guess = match->is_guess;
    requirement->is_incomplete |= match->is_guess;
    if (match->amounts && !match->is_guess &&
        rule_applies(run, requirement->made > 0 ? "14.3.6/allocation-per-relationship" : NULL))
        allocation_take(run, target, match->amounts);
    rule_exercise(run, relationship->assignment->is_optional ? NULL : "8.5.2/mandatory-fulfilled");
}

static struct match find_target(struct run *run, const struct requirement *requirement,
                                struct relationship *relationship, const struct value *amounts) {
    const struct requirement_assignment *assignment = relationship->assignment;
    const struct seat *seat = placement_seat(run, requirement, assignment);
    if (seat == &seat_elsewhere)
        return (struct match){.is_doubtful = true};
    /* What one node could not get, the next of its template cannot get either. */
    const struct match *failed = seat ? NULL : g_hash_table_lookup(run->graph->exhausted, assignment);
    if (failed && value_is_known(amounts) && value_compare(amounts, failed->amounts) == 0)
        return *failed;
    struct match match = match_find(run, requirement, relationship, amounts, seat);
    if (!match.capability && !seat && !run->blocked && value_is_known(amounts) && match.is_short &&
        assignment_has_fixed_candidates(assignment))
        g_hash_table_insert(run->graph->exhausted, (void *)assignment, arena_copy(run->arena, &match, sizeof match));
    return match;
}

/* Makes the next relationship of an assignment. False if there is no target, or the run is blocked. */
static bool make_relationship(struct run *run, struct requirement *requirement,
                              const struct requirement_assignment *assignment) {
    const struct value *index = value_integer(run, (int64_t)requirement->relationships.count, assignment->at);
    struct relationship *relationship =
        relationship_new(run, requirement->node, assignment, &assignment->relationship, index);
    const struct value *amounts = relationship_amounts(run, relationship);
    struct match match = find_target(run, requirement, relationship, amounts);
    if (run->blocked)
        return false;
    if (match.capability)
        connect_to(run, requirement, relationship, &match);
    else
        leave_unfulfilled(run, requirement, assignment, &match);
    return match.capability != NULL;
}

/* An assignment that gives no relationship still has its expressions checked. If it may yet give one, to a node
 * template that it names, it is also checked against that. */
static void make_stand_in(struct run *run, struct requirement *requirement,
                          const struct requirement_assignment *assignment, bool may_exist) {
    struct relationship *relationship = relationship_new(run, requirement->node, assignment, &assignment->relationship,
                                                         value_unknown(run, KIND_INTEGER, assignment->at));
    relationship->entity.scope.reads_types = !may_exist;
    if (assignment->index)
        evaluate_natural(&relationship->entity.scope, "8.5.1/node-index", "the index", assignment->index);
    const struct value *amounts = relationship_amounts(run, relationship);
    if (!assignment->broken)
        filters_check(&relationship->entity.scope, assignment->filter, assignment->definition->filter);
    bool is_short = requirement->shortages && requirement->shortages->assignment == assignment;
    if (may_exist && assignment->node_template && !assignment->is_external && !assignment->broken &&
        !requirement->is_miscounted && !is_short && !run->blocked) {
        struct match match = match_possible(run, requirement, relationship, amounts);
        if (run->blocked)
            return;
        relationship->target = match.capability;
        if (!match.capability && !match.is_doubtful && !assignment->is_optional)
            report_unfulfilled(run, requirement, assignment, &match, 0);
    }
    if (run->blocked)
        return;
    list_add(run->arena, &run->graph->relationships, relationship);
    requirement->stand_in = assignment->broken ? NULL : relationship;
}

static void fulfil_assignment(struct run *run, struct requirement *requirement,
                              const struct requirement_assignment *assignment, int64_t count) {
    struct graph *graph = run->graph;
    bool may_exist = count != 0 && !requirement->node->entity.scope.reads_types;
    if (count < 0 || assignment->broken || requirement->node->is_stand_in || requirement->is_miscounted) {
        requirement->is_incomplete = true;
        count = 0;
    }
    if (count - requirement->made > LIMIT_RELATIONSHIPS - (int64_t)graph->relationships.count)
        run_refuse(run, assignment->at, "the service passes the limit of %d relationships", LIMIT_RELATIONSHIPS);
    if (assignment->is_optional && !rule_applies(run, "8.5.2/optional-fulfilled"))
        return;
    while (requirement->made < count && run_spend(run, 1, assignment->at) &&
           make_relationship(run, requirement, assignment))
        requirement->made++;
    if (requirement->made == 0 && !run->blocked)
        make_stand_in(run, requirement, assignment, may_exist && requirement->is_incomplete);
    graph->has_dangling |= requirement->is_incomplete && !requirement->node->entity.scope.reads_types;
}

static void fulfil(struct run *run, struct requirement *requirement, bool optional) {
    const struct node_template *template = requirement->node->template;
    const struct requirement_assignment *first = requirement->assignments->items[0];
    requirement_enter(run, template, first->definition);
    assignments_enter(run, &template->values);
    if (!requirement->counts && !count_relationships(run, requirement))
        return;
    LIST_EACH(struct relationship, earlier, &requirement->relationships) {
        earlier->target->node->last_taken_by = requirement;
    }
    for (size_t *next = &requirement->next[optional]; *next < requirement->assignments->count; ++*next) {
        const struct requirement_assignment *assignment = requirement->assignments->items[*next];
        if (assignment->is_optional != optional)
            continue;
        fulfil_assignment(run, requirement, assignment, requirement->counts[*next]);
        if (run->blocked)
            return;
        requirement->made = 0;
    }
}

static void fulfil_mandatory(struct run *run, struct task *task) {
    fulfil(run, TASK_OWNER(task, struct requirement, mandatory), false);
}

static void fulfil_optional(struct run *run, struct task *task) {
    struct requirement *requirement = TASK_OWNER(task, struct requirement, optional);
    if (rule_applies(run, "8.5.2/optional-last"))
        task_await(run, &run->graph->mandatory_fulfilled);
    if (task_await(run, &requirement->mandatory))
        fulfil(run, requirement, true);
}

void requirement_init(struct requirement *requirement, struct node *node, const struct list *assignments) {
    *requirement = (struct requirement){.mandatory = {TASK_DONE, fulfil_mandatory},
                                        .optional = {TASK_DONE, fulfil_optional},
                                        .node = node,
                                        .assignments = assignments};
    requirement->is_incomplete = node->template->is_selected || node->template->requirements_are_open;
    LIST_EACH(const struct requirement_assignment, assignment, assignments) {
        if (node->template->is_selected)
            break;
        requirement->mandatory.state = TASK_PENDING;
        if (assignment->is_optional)
            requirement->optional.state = TASK_PENDING;
    }
}

bool requirement_await(struct run *run, struct requirement *requirement) {
    return task_await(run, &requirement->mandatory) && task_await(run, &requirement->optional);
}

bool relationships_are_known(const struct scope *scope) {
    struct graph *graph = scope->run->graph;
    return !graph->is_planning && (scope->lacking || task_await(scope->run, &graph->fulfilled)) && !graph->has_dangling;
}

/* Whether a node allocates from a target that it is free to choose. */
static bool chooses_capacity(const struct node *node) {
    for (size_t i = 0; i < node_template_type(node->template)->requirements.count; i++) {
        LIST_EACH(const struct requirement_assignment, assignment, node->requirements[i].assignments) {
            if (assignment->allocation && assignment_has_choice(assignment))
                return true;
        }
    }
    return false;
}

/* Takes each node's requirements in the order of its type. It goes through the nodes twice, from *next on, so that one
 * with a choice does not take the capacity that another cannot do without. */
static void fulfil_nodes(struct run *run, size_t *next, bool optional) {
    const struct list *nodes = &run->graph->nodes;
    for (; *next < 2 * nodes->count; ++*next) {
        struct node *node = nodes->items[*next % nodes->count];
        if (*next < nodes->count && chooses_capacity(node))
            continue;
        size_t count = node_template_type(node->template)->requirements.count;
        bool in_order = rule_applies(run, count > 1 ? "7.1/requirements-order" : NULL);
        for (size_t i = 0; i < count; i++) {
            struct requirement *requirement = &node->requirements[in_order ? i : count - 1 - i];
            task_await(run, &requirement->mandatory);
            if (optional || (requirement->optional.state == TASK_PENDING && !rule_applies(run, "8.5.2/optional-last")))
                task_await(run, &requirement->optional);
        }
        if (run->blocked)
            return;
    }
}

static void fulfil_all_mandatory(struct run *run, struct task *task) {
    struct graph *graph = TASK_OWNER(task, struct graph, mandatory_fulfilled);
    if (task_await(run, &graph->populated))
        fulfil_nodes(run, &graph->mandatory_count, false);
}

static void fulfil_all(struct run *run, struct task *task) {
    struct graph *graph = TASK_OWNER(task, struct graph, fulfilled);
    if (task_await(run, &graph->mandatory_fulfilled))
        fulfil_nodes(run, &graph->optional_count, true);
}

void fulfilment_init(struct run *run, struct graph *graph) {
    graph->exhausted = arena_hash_table(run->arena, g_direct_hash, g_direct_equal);
    graph->mandatory_fulfilled.work = fulfil_all_mandatory;
    graph->fulfilled.work = fulfil_all;
}
