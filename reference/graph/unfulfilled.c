/* What becomes of an assignment that finds no target: it dangles, waits for a placement, or is a fault. */
#include "graph/placement.h"

void unfulfilled_report(struct run *run, const struct requirement *requirement,
                        const struct requirement_assignment *assignment, const struct match *match, int64_t made) {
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
    const char *cause =
        match->stray ? arena_printf(run->arena, ": its allocation names %s, which is no property of the capability",
                                    value_show(run, match->stray))
        : match->filter_lacks ? ": its node filter reads something that is not there"
                              : "";
    rule_broken(run, match->obstacle ? match->obstacle : "8.5.2/mandatory-fulfilled", assignment->at,
                "the requirement %s of %s has no valid target%s", definition->name, requirement->node->template->name,
                cause);
    via_leave(run, outer);
}

void shortages_report(struct run *run) {
    const struct via *outer = run->via;
    LIST_EACH(const struct shortage, shortage, &run->graph->shortages) {
        run->via = shortage->via;
        via_enter(run, shortage->is_open ? "8.5.5/placement-search" : NULL);
        if (!shortage->is_mended)
            unfulfilled_report(run, shortage->requirement, shortage->assignment, &shortage->match, shortage->made);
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

void unfulfilled_leave(struct run *run, struct requirement *requirement,
                       const struct requirement_assignment *assignment, const struct match *match) {
    bool may_dangle = assignment_may_dangle(run, assignment);
    if (assignment->is_optional)
        rule_permits(run, "8.5.2/optional-unfulfilled", assignment->at);
    else if (!may_dangle && !match->is_doubtful && match->is_short)
        add_shortage(run, requirement, assignment, match);
    else if (!may_dangle && !match->is_doubtful)
        unfulfilled_report(run, requirement, assignment, match, requirement->made);
    requirement->has_gap |= !assignment->is_optional || may_dangle || match->is_doubtful;
    requirement->is_incomplete |= requirement->has_gap;
}
