#include "graph/placement.h"
#include "graph/packing.h"

const struct seat seat_elsewhere = {0};

/* One mandatory relationship that allocates. Its first three fields name it in any build of the graph. */
struct demand {
    const struct requirement_assignment *assignment;
    int64_t node_index, number;
    struct shortage *shortage; /* of its assignment, or NULL */
    const struct seat *seat;
};

/* Demands that are alike. It starts with the lot, and is cast from it. */
struct demands {
    struct lot lot;
    struct list members;    /* of struct demand */
    struct list candidates; /* of struct candidate, one for each option */
    /* Of its first member. */
    const struct relationship *relationship;
    const struct value *amounts;
};

struct planner {
    struct run *run;
    GHashTable *bins; /* struct capability to struct bin */
    struct list lots; /* of struct demands */
    GHashTable *plan; /* a set of struct demand */
};

static guint demand_hash(const void *key) {
    const struct demand *demand = key;
    return (g_direct_hash(demand->assignment) * 1000003U + (guint)demand->node_index) * 1000003U +
           (guint)demand->number;
}

static gboolean demand_equal(const void *first, const void *second) {
    const struct demand *a = first, *b = second;
    return a->assignment == b->assignment && a->node_index == b->node_index && a->number == b->number;
}

const struct seat *placement_seat(const struct run *run, const struct requirement *requirement,
                                  const struct requirement_assignment *assignment) {
    struct demand key = {assignment, requirement->node->index->integer, .number = requirement->made};
    const struct demand *demand = run->graph->plan ? g_hash_table_lookup(run->graph->plan, &key) : NULL;
    return demand ? demand->seat : NULL;
}

static struct option option_for(struct planner *planner, const struct candidate *candidate, size_t width) {
    struct run *run = planner->run;
    struct bin *bin = g_hash_table_lookup(planner->bins, candidate->capability);
    if (!bin)
        g_hash_table_insert(planner->bins, candidate->capability, bin = ARENA_NEW(run->arena, struct bin));
    struct option option = {bin, .shares = arena_alloc(run->arena, width * sizeof(struct share))};
    for (size_t i = 0; i < width; i++) {
        const struct pair *amount = &candidate->amounts->pairs[i];
        struct measure measure = allocation_measure(run, candidate->capability, amount);
        struct room room = {amount->key->text, measure.capacity};
        if (!table_get(&bin->rooms, room.name))
            table_put(run->arena, &bin->rooms, room.name, arena_copy(run->arena, &room, sizeof room));
        option.shares[i] = (struct share){table_get(&bin->rooms, room.name), measure.amount};
    }
    return option;
}

/* Whether a relationship is sure to have the candidates and amounts of `demands`. */
static bool asks_the_same(const struct demands *demands, const struct relationship *relationship,
                          const struct value *amounts) {
    const struct requirement_assignment *a = demands->relationship->assignment, *b = relationship->assignment;
    return assignment_has_fixed_candidates(a) && assignment_has_fixed_candidates(b) && a->definition == b->definition &&
           a->node_template == b->node_template && a->node_type == b->node_type &&
           a->capability_type == b->capability_type && g_strcmp0(a->capability_name, b->capability_name) == 0 &&
           a->relationship.members->type == b->relationship.members->type && !b->is_external &&
           demands->relationship->source->template->type == relationship->source->template->type &&
           value_is_known(amounts) && value_is_known(demands->amounts) && value_compare(amounts, demands->amounts) == 0;
}

/* Alike lots are joined only if a seat means the same to both. */
static bool have_same_seats(const struct demands *a, const struct demands *b) {
    bool same = lots_are_alike(&a->lot, &b->lot);
    for (size_t i = 0; same && i < a->candidates.count; i++) {
        const struct candidate *one = a->candidates.items[i], *other = b->candidates.items[i];
        same = one->seat.node == other->seat.node;
    }
    return same;
}

/* The lot that a relationship belongs to. NULL if it has no candidate, or not all are known, which sets *is_open. */
static struct demands *lot_of(struct planner *planner, const struct requirement *requirement,
                              struct relationship *relationship, bool *is_open) {
    struct run *run = planner->run;
    struct demands *last = planner->lots.count > 0 ? planner->lots.items[planner->lots.count - 1] : NULL;
    struct demands own = {.relationship = relationship, .amounts = relationship_amounts(run, relationship)};
    if (last && asks_the_same(last, relationship, own.amounts))
        return last;
    *is_open = !match_all(run, requirement, relationship, own.amounts, &own.candidates);
    if (*is_open || own.candidates.count == 0)
        return NULL;
    own.lot.width = value_entries(own.amounts, KIND_MAP);
    own.lot.options = arena_alloc(run->arena, own.candidates.count * sizeof *own.lot.options);
    LIST_EACH(const struct candidate, candidate, &own.candidates) {
        if (!run_spend(run, 1 + own.lot.width, relationship->index) ||
            value_entries(candidate->amounts, KIND_MAP) != own.lot.width)
            return NULL;
        own.lot.options[own.lot.option_count++] = option_for(planner, candidate, own.lot.width);
    }
    if (last && have_same_seats(last, &own))
        return last;
    list_add(run->arena, &planner->lots, arena_copy(run->arena, &own, sizeof own));
    return planner->lots.items[planner->lots.count - 1];
}

/* What a mandatory assignment is to give, and what it has given. */
struct span {
    int64_t first, count;        /* the indexes within its requirement */
    size_t first_made, end_made; /* places in requirement->relationships */
    bool follows_gap;            /* an earlier count is unknown, and so is `first` */
};

static void add_assignment(struct planner *planner, const struct requirement *requirement,
                           const struct requirement_assignment *assignment, struct span span) {
    struct run *run = planner->run;
    struct shortage *shortage = requirement->shortages;
    while (shortage && shortage->assignment != assignment && run_spend(run, 1, assignment->at))
        shortage = shortage->earlier;
    for (int64_t number = 0; number < span.count && run_spend(run, 1, assignment->at); number++) {
        struct demand *demand = ARENA_NEW(run->arena, struct demand);
        *demand = (struct demand){assignment, requirement->node->index->integer, number, shortage, NULL};
        struct relationship *relationship =
            relationship_new(run, requirement->node, assignment, &assignment->relationship,
                             span.follows_gap ? value_unknown(run, KIND_INTEGER, assignment->at)
                                              : value_integer(run, span.first + number, assignment->at));
        bool is_open = assignment_may_dangle(run, assignment);
        struct demands *demands = is_open ? NULL : lot_of(planner, requirement, relationship, &is_open);
        size_t place = span.first_made + (size_t)number;
        const struct relationship *made = place < span.end_made ? requirement->relationships.items[place] : NULL;
        /* An index that reads another choice leaves the target open, but in this service. */
        if (is_open)
            demand->seat = assignment->index ? NULL : &seat_elsewhere;
        else
            demand->seat = made ? &made->seat : NULL;
        g_hash_table_add(planner->plan, demand);
        if (shortage) {
            shortage->lacks_candidates = !demands && !is_open;
            shortage->is_open = is_open;
        }
        if (!demands)
            return;
        list_add(run->arena, &demands->members, demand);
        demands->lot.item_count++;
    }
}

static void add_requirement(struct planner *planner, const struct requirement *requirement) {
    const struct list *made = &requirement->relationships;
    struct span span = {0};
    if (!requirement->counts || requirement->is_miscounted)
        return;
    LIST_EACH(const struct requirement_assignment, assignment, requirement->assignments) {
        if (assignment->is_optional || assignment->broken)
            continue;
        span = (struct span){span.first + span.count, CLAMP(requirement->counts[assignment_i], 0, LIMIT_RELATIONSHIPS),
                             span.end_made, span.end_made, span.follows_gap};
        while (span.end_made < made->count &&
               ((struct relationship *)made->items[span.end_made])->assignment == assignment)
            span.end_made++;
        if (assignment->allocation)
            add_assignment(planner, requirement, assignment, span);
        span.follows_gap |= requirement->counts[assignment_i] < 0;
    }
}

/* One of the shortages among these lots, or NULL. */
static const struct shortage *shortage_among(const struct list *lots) {
    LIST_EACH(const struct demands, demands, lots) {
        LIST_EACH(const struct demand, demand, &demands->members) {
            if (demand->shortage)
                return demand->shortage;
        }
    }
    return NULL;
}

static void reseat(const struct demands *demands) {
    LIST_EACH(struct demand, demand, &demands->members) {
        demand->seat = &((const struct candidate *)demands->candidates.items[demands->lot.choices[demand_i]])->seat;
        if (demand->shortage)
            demand->shortage->is_mended = !demand->shortage->lacks_candidates;
    }
}

GHashTable *placement_plan(struct run *run) {
    struct planner planner = {run, arena_hash_table(run->arena, g_direct_hash, g_direct_equal),
                              .plan = arena_hash_table(run->arena, demand_hash, demand_equal)};
    struct trial trial = trial_begin(run);
    run->graph->is_planning = true;
    LIST_EACH(const struct node, node, &run->graph->everyone.nodes) {
        for (size_t i = 0; i < node_template_type(node->template)->requirements.count; i++)
            add_requirement(&planner, &node->requirements[i]);
    }
    run->graph->is_planning = false;
    trial_end(run, trial);

    struct list parts = run->stopped ? (struct list){0} : packing_split(run, &planner.lots);
    LIST_EACH(struct list, lots, &parts) {
        const struct shortage *shortage = shortage_among(lots);
        if (!shortage || !packing_solve(run, lots, shortage->assignment->at))
            continue;
        LIST_EACH(const struct demands, demands, lots) {
            reseat(demands);
        }
    }
    LIST_EACH(const struct shortage, shortage, &run->graph->shortages) {
        if (!shortage->is_mended)
            return NULL;
    }
    return planner.plan;
}
