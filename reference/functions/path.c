#include "functions/path.h"

enum { EVERY = -1, UNKNOWN_INDEX = -2 };

struct walk {
    struct run *run;
    const struct scope *scope;
    const struct value *const *steps;
    size_t count;
    const struct value *at;
    struct path *path;
    struct list reached; /* by the step in hand */
};

static const struct value *peek(const struct walk *walk) {
    return walk->path->length < walk->count ? walk->steps[walk->path->length] : NULL;
}

static bool take(struct walk *walk, const char *keyword) {
    bool taken = value_is_text(peek(walk), keyword);
    walk->path->length += taken;
    return taken;
}

static void arrive(struct walk *walk, enum entity_kind kind, const char *clause) {
    walk->path->kind = kind;
    walk->path->entities = walk->reached;
    walk->reached = (struct list){0};
    if (!rule_applies(walk->run, clause) || !run_spend(walk->run, walk->path->entities.count, walk->at)) {
        walk->path->entities.count = 0;
        walk->path->is_unknown = true;
    }
}

static void reach(struct walk *walk, const void *entity) {
    if (entity)
        list_add(walk->run->arena, &walk->reached, entity);
    else
        walk->path->is_unknown = true;
}

/* An index may be left out. `clause` says what an integer selects. */
static int64_t take_index(struct walk *walk, const char *clause) {
    const struct value *step = peek(walk);
    if (take(walk, "ALL")) {
        walk->path->alls++;
        return rule_applies(walk->run, walk->path->alls > 1 ? "10.3/all-merged" : "10.3/all") ? EVERY : 0;
    }
    bool is_unknown = step && step->kind == KIND_ANY && walk->path->length + 1 < walk->count;
    if (!is_unknown && !(step && step->kind == KIND_INTEGER))
        return rule_applies(walk->run, "10.3/index-default") ? 0 : 1;
    walk->path->length++;
    if (step->unknown || !RULE(walk->run, "10.3/index-non-negative", step->integer >= 0, walk->at,
                               "an index in a path must not be negative"))
        return UNKNOWN_INDEX;
    return rule_applies(walk->run, clause) ? step->integer : step->integer == 0;
}

/* Where the choices are alike, the first shows what names there are, whatever the index. On a path that is unknown
 * already, there may be more of them. */
static void reach_among(struct walk *walk, const struct list *choices, int64_t index, bool are_alike) {
    bool exists = index >= 0 && (uint64_t)index < choices->count;
    for (size_t i = 0; index == EVERY && i < choices->count; i++)
        reach(walk, choices->items[i]);
    if (index != EVERY && choices->count > 0 && (exists || are_alike))
        reach(walk, choices->items[exists ? index : 0]);
    if (index != EVERY && !exists) {
        if (index >= 0 && walk->scope->lacking && !walk->path->is_unknown)
            *walk->scope->lacking = true;
        walk->path->is_unknown = true;
    }
}

/* The place in `table` of the name in the next step, or -1. */
static ptrdiff_t find_name(struct walk *walk, const char *clause, const struct table *table, const char *noun) {
    const struct value *name = peek(walk);
    ptrdiff_t place = name->unknown ? -1 : table_find(table, name->text);
    if (place < 0 && !name->unknown && walk->scope->lacking)
        *walk->scope->lacking = true;
    else
        (void)RULE(walk->run, clause, place >= 0 || table->open || name->unknown, walk->at, "the node has no %s %s",
                   noun, value_show(walk->run, name));
    walk->path->is_unknown |= place < 0;
    return place;
}

static void to_capability(struct walk *walk) {
    LIST_EACH(struct node, node, &walk->path->entities) {
        ptrdiff_t place =
            find_name(walk, "10.3/capability-exists", &node_template_type(node->template)->capabilities, "capability");
        reach(walk, place < 0 ? NULL : &node->capabilities[place]);
    }
    walk->path->length++;
    arrive(walk, ENTITY_CAPABILITY, "10.3/node-capability");
}

/* While some relationships are unknown, so are the indexes that those of other assignments have. */
static void reach_outgoing(struct walk *walk, struct requirement *requirement, int64_t index) {
    bool is_complete = requirement_await(walk->run, requirement) && !requirement->is_incomplete;
    const struct requirement_assignment *only =
        requirement->assignments->count == 1 ? requirement->assignments->items[0] : NULL;
    walk->path->is_unknown |= !is_complete;
    for (size_t i = 0; walk->run->graph->is_planning && i < requirement->assignments->count; i++) {
        const struct requirement_assignment *assignment = requirement->assignments->items[i];
        walk->path->is_unknown |= assignment->is_optional || assignment_has_choice(assignment);
    }
    if (is_complete || (requirement->relationships.count > 0 && (only || index == EVERY)))
        reach_among(walk, &requirement->relationships, index, only && only->node_template);
    else if (only)
        reach(walk, requirement->stand_in);
}

static void to_outgoing(struct walk *walk) {
    struct list requirements = {0};
    LIST_EACH(struct node, node, &walk->path->entities) {
        ptrdiff_t place = find_name(walk, "10.3/requirement-exists", &node_template_type(node->template)->requirements,
                                    "requirement");
        if (place >= 0)
            list_add(walk->run->arena, &requirements, &node->requirements[place]);
    }
    walk->path->length++;
    int64_t index = take_index(walk, "10.3/relationship-index");
    LIST_EACH(struct requirement, requirement, &requirements) {
        reach_outgoing(walk, requirement, index);
    }
    arrive(walk, ENTITY_RELATIONSHIP, "10.3/outgoing-relationship");
}

static void to_incoming(struct walk *walk) {
    int64_t index = take_index(walk, NULL);
    LIST_EACH(struct capability, capability, &walk->path->entities) {
        walk->path->is_unknown |= !relationships_are_known(walk->scope);
        if (index == EVERY || !walk->path->is_unknown)
            reach_among(walk, &capability->incoming, index, false);
    }
    arrive(walk, ENTITY_RELATIONSHIP, "10.3/incoming-relationship");
}

static bool step_from_relationship(struct walk *walk) {
    bool source = take(walk, "SOURCE"), target = !source && take(walk, "TARGET");
    if (!source && !target && !take(walk, "CAPABILITY"))
        return false;
    LIST_EACH(struct relationship, relationship, &walk->path->entities) {
        struct capability *capability = relationship->is_guess ? NULL : relationship->target;
        /* One that only may exist has a real target just while that is tried. */
        walk->path->is_unknown |= !source && relationship->is_stand_in && !relationship->entity.scope.lacking;
        reach(walk, source                 ? (void *)relationship->source
                    : target && capability ? (void *)capability->node
                                           : (void *)capability);
    }
    arrive(walk, source || target ? ENTITY_NODE : ENTITY_CAPABILITY,
           source   ? "10.3/source"
           : target ? "10.3/target"
                    : "10.3/target-capability");
    return true;
}

/* A keyword that is the last step is a name. */
static bool step(struct walk *walk) {
    enum entity_kind kind = walk->path->kind;
    if (walk->path->length + 1 >= walk->count)
        return false;
    if (kind == ENTITY_RELATIONSHIP)
        return step_from_relationship(walk);
    if (kind == ENTITY_NODE && take(walk, "CAPABILITY"))
        to_capability(walk);
    else if (kind == ENTITY_NODE && take(walk, "RELATIONSHIP"))
        to_outgoing(walk);
    else if (kind == ENTITY_CAPABILITY && take(walk, "RELATIONSHIP"))
        to_incoming(walk);
    else
        return false;
    return true;
}

static bool is_keyword(const struct value *step) {
    static const char *const keywords[] = {"SELF", "SOURCE", "TARGET", "RELATIONSHIP", "CAPABILITY", "ALL", NULL};
    return value_is(step, KIND_STRING) && g_strv_contains(keywords, step->text);
}

static bool check_not_keyword(struct walk *walk, bool is_name) {
    const struct value *next = peek(walk);
    return RULE(walk->run, "10.3/keyword-order", is_name || !is_keyword(next), walk->at,
                "%s cannot stand at this point of a path", next->text);
}

/* Whether the steps after SELF have a meaning from the source of a relationship, and none from the relationship. */
static bool suits_source(const struct walk *walk, const struct relationship *relationship) {
    const struct value *next = peek(walk);
    if (!relationship->source || !value_is(next, KIND_STRING) || entity_attribute(&relationship->entity, next->text))
        return false;
    if (value_is_text(next, "CAPABILITY"))
        return walk->count > 3 &&
               table_get(&node_template_type(relationship->source->template)->capabilities, walk->steps[2]->text) &&
               !(relationship->target && entity_attribute(&relationship->target->entity, walk->steps[2]->text));
    return value_is_text(next, "RELATIONSHIP") || entity_attribute(&relationship->source->entity, next->text);
}

static bool start_at_self(struct walk *walk) {
    struct entity *self = walk->scope->self;
    if (!self)
        return false;
    if (walk->scope->in_assignment && self->kind == ENTITY_NODE)
        take(walk, "SOURCE");
    else if (walk->scope->in_assignment && self->kind == ENTITY_RELATIONSHIP &&
             suits_source(walk, (struct relationship *)self))
        self = &((struct relationship *)self)->source->entity;
    reach(walk, self);
    arrive(walk, self->kind,
           self->kind == ENTITY_NODE           ? "10.3/self-node"
           : self->kind == ENTITY_RELATIONSHIP ? "10.3/self-relationship"
                                               : NULL);
    return true;
}

static bool start_at_template(struct walk *walk) {
    struct run *run = walk->run;
    const struct value *name = peek(walk);
    if (!walk->scope->in_service || name->unknown)
        return false;
    const struct node_template *template = table_get(&run->service->node_templates, name->text);
    /* A relationship template may give any number of relationships, so a path from it has no one end. */
    if (!check_not_keyword(walk, template) ||
        (!template && table_get(&run->service->relationship_templates, name->text)) ||
        !grammar_lookup(run, "10.3/node-exists", &run->service->node_templates, name, "node template"))
        return false;
    walk->path->length++;
    int64_t index = take_index(walk, "10.3/node-index");
    struct population *population = population_of(run, template);
    if (!population)
        return false;
    walk->path->is_unknown |= population->pool.is_unknown;
    reach_among(walk, &population->pool.nodes, index, true);
    if (population->stand_in && (population->pool.is_unknown || index != EVERY)) {
        reach(walk, population->stand_in);
        walk->path->is_unknown = true;
    }
    arrive(walk, ENTITY_NODE, NULL);
    return true;
}

bool path_follow(const struct scope *scope, const struct value *const *steps, size_t count, const struct value *at,
                 struct path *path) {
    struct walk walk = {scope->run, scope, steps, count, at, path, {0}};
    *path = (struct path){.kind = ENTITY_OTHER};
    if (!(take(&walk, "SELF") ? start_at_self(&walk) : start_at_template(&walk)))
        return false;
    size_t faults = walk.run->faults;
    while (walk.run->faults == faults && step(&walk))
        continue;
    const struct value *next = peek(&walk);
    if (walk.run->faults > faults || (next && next->unknown))
        return false;
    bool is_name = !next || (path->entities.count > 0 && entity_attribute(path->entities.items[0], next->text));
    return check_not_keyword(&walk, is_name);
}
