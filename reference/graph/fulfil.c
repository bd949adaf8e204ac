/* Requirement fulfilment: making the relationships of each assignment, in order (8.5.2). */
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
    requirement->has_gap |= match->is_guess && relationship->assignment->is_optional;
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
    const struct value *index = requirement->has_gap
                                    ? value_unknown(run, KIND_INTEGER, assignment->at)
                                    : value_integer(run, (int64_t)requirement->relationships.count, assignment->at);
    struct relationship *relationship =
        relationship_new(run, requirement->node, assignment, &assignment->relationship, index);
    const struct value *amounts = relationship_amounts(run, relationship);
    struct match match = find_target(run, requirement, relationship, amounts);
    if (run->blocked)
        return false;
    if (match.capability)
        connect_to(run, requirement, relationship, &match);
    else
        unfulfilled_leave(run, requirement, assignment, &match);
    return match.capability != NULL;
}

/* An assignment that gives no relationship still has its expressions checked, and is tried on the node template that it
 * names. Unless it is taken to give one, only names and types count there, and only if it is mandatory. */
static void make_stand_in(struct run *run, struct requirement *requirement,
                          const struct requirement_assignment *assignment, bool exists) {
    struct relationship *relationship = relationship_new(run, requirement->node, assignment, &assignment->relationship,
                                                         value_unknown(run, KIND_INTEGER, assignment->at));
    relationship->is_stand_in = true;
    relationship->entity.scope.reads_types = !exists;
    match_index(relationship);
    const struct value *amounts = relationship_amounts(run, relationship);
    if (!assignment->broken)
        filters_check(&relationship->entity.scope, assignment->filter, assignment->definition->filter);
    bool is_short = requirement->shortages && requirement->shortages->assignment == assignment;
    bool is_tried = assignment->node_template && (exists || !assignment->is_optional);
    if (is_tried && !assignment->is_external && !assignment->broken && !requirement->is_miscounted && !is_short &&
        !run->blocked) {
        struct match match = match_possible(run, requirement, relationship, amounts);
        if (run->blocked)
            return;
        relationship->target = match.capability;
        if (!match.capability && !match.is_doubtful && !assignment->is_optional && (exists || match.stray))
            unfulfilled_report(run, requirement, assignment, &match, 0);
    }
    if (run->blocked)
        return;
    list_add(run->arena, &run->graph->relationships, relationship);
    requirement->stand_in = assignment->broken ? NULL : relationship;
}

static void fulfil_assignment(struct run *run, struct requirement *requirement,
                              const struct requirement_assignment *assignment, int64_t count) {
    struct graph *graph = run->graph;
    const struct node *node = requirement->node;
    bool may_be_zero =
        graph->allows_zero && (assignment->definition->minimum <= 0 || requirement->assignments->count > 1);
    bool exists = (count < 0 ? !may_be_zero : count > 0) && !node->entity.scope.reads_types;
    graph->has_open_count |= count < 0;
    if (count < 0 || assignment->broken || node->is_stand_in || requirement->is_miscounted) {
        requirement->is_incomplete = requirement->has_gap = true;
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
        make_stand_in(run, requirement, assignment, exists && requirement->is_incomplete);
    graph->has_dangling |= requirement->is_incomplete &&
                           (!node->is_stand_in || graph->populations[node->template->number].pool.is_unknown);
}

static void fulfil(struct run *run, struct requirement *requirement, bool optional) {
    const struct node_template *template = requirement->node->template;
    const struct requirement_assignment *first = requirement->assignments->items[0];
    requirement_enter(run, template, first->definition);
    assignments_enter(run, &template->values);
    if (!requirement->counts && !requirement_count(run, requirement))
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
    *requirement = (struct requirement){.mandatory = {TASK_DONE, .work = fulfil_mandatory},
                                        .optional = {TASK_DONE, .work = fulfil_optional},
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
