/* Policy types (16.3) and policies (16.4). */
#include "policies/policy.h"
#include "graph/graph.h"

/* The detail of a policy type, with what it inherits. */
struct policy_type {
    const struct type_list *targets;
    struct table triggers; /* of struct value, as written */
};

const struct grammar policy_type_grammar = {
    "a policy type", "16.3/keynames", NULL,
    KEYNAMES(TYPE_KEYNAMES, OPTIONAL("properties", SHAPE_MAP, "16.3/properties"),
             OPTIONAL("targets", SHAPE_STRINGS, "16.3/targets"), OPTIONAL("triggers", SHAPE_MAP, "16.3/triggers"))};

static const struct grammar policy_grammar = {
    "a policy", "16.4/keynames", NULL,
    KEYNAMES(MANDATORY("type", SHAPE_STRING, "16.4/type", "16.4/type-required"),
             OPTIONAL("properties", SHAPE_MAP, "16.4/properties"), OPTIONAL("targets", SHAPE_STRINGS, "16.4/targets"),
             OPTIONAL("triggers", SHAPE_MAP, "16.4/triggers"))};

static const struct type_list_rules target_types = {"targets", NODE_TYPES, GROUP_TYPES, "16.3/targets-exist",
                                                    "16.3/targets-refined"};

static void check_trigger_of_type(struct run *run, void *trigger) {
    trigger_check(&(struct scope){.run = run}, trigger);
}

static void add_triggers(struct run *run, const struct type *type, struct table *triggers) {
    const struct value *section = value_get(type->body, "triggers");
    if (section)
        *triggers = table_copy(run->arena, triggers);
    MAP_EACH(pair, section) {
        const struct value *inherited = table_get(triggers, pair->key->text);
        (void)RULE(run, "16.3/triggers-unchanged", !inherited || value_compare(inherited, pair->value) == 0, pair->key,
                   "the trigger %s is inherited, and cannot be changed", value_show(run, pair->key));
        if (inherited)
            continue;
        table_put(run->arena, triggers, pair->key->text, pair->value);
        run_defer(run, check_trigger_of_type, (void *)pair->value);
    }
}

void policy_type_build(struct run *run, struct type *type) {
    struct policy_type *detail = type->detail = ARENA_NEW(run->arena, struct policy_type);
    if (type->parent)
        *detail = *(const struct policy_type *)type->parent->detail;
    type_build_members(run, type);
    detail->targets = type_list_read(run, &target_types, type->body, detail->targets, type);
    add_triggers(run, type, &detail->triggers);
}

static bool allows(struct run *run, const struct type_list *allowed, const struct assignments *target) {
    return !run_spend(run, allowed->types.count, target->at) || type_list_allows(allowed, target->members->type);
}

/* A group is allowed by its own type, or by those of all its members. */
static bool allows_group(struct run *run, const struct type_list *allowed, const struct group *group) {
    const struct value *members = value_get(group->values.body, "members");
    if (allows(run, allowed, &group->values))
        return true;
    ITEM_EACH(name, members) {
        const struct node_template *member = table_get(&run->service->node_templates, name->text);
        if (!member || !allows(run, allowed, &member->values))
            return false;
    }
    return value_entries(members, KIND_LIST) > 0;
}

static void check_targets(struct run *run, const struct type *type, const struct value *names) {
    const struct type_list *allowed = type ? ((const struct policy_type *)type->detail)->targets : NULL;
    ITEM_EACH(name, names) {
        struct target target = target_find(run, "16.4/targets-exist", name);
        if (!allowed || (!target.node_template && !target.group))
            continue;
        bool is_allowed = (target.node_template && allows(run, allowed, &target.node_template->values)) ||
                          (target.group && allows_group(run, allowed, target.group));
        (void)RULE(run, allowed->owner != type ? "16.3/targets-inherited" : "16.4/targets-compatible", is_allowed, name,
                   "%s is of none of the types that a policy of the type %s applies to", value_show(run, name),
                   type->name);
    }
}

void policies_check(struct run *run) {
    const struct value *section = value_get(run->service->body, "policies");
    ITEM_EACH(item, section) {
        const struct value *body = grammar_read(run, &policy_grammar, item->pairs->value);
        const struct type *type = type_resolve(run, "16.4/type-exists", POLICY_TYPES, value_get(body, "type"));
        const struct value *triggers = value_get(body, "triggers");
        assignments_evaluate(&(struct scope){.run = run, .in_service = true},
                             &(struct assignments){members_of(type), body, item->pairs->key, NULL});
        check_targets(run, type, value_get(body, "targets"));
        MAP_EACH(pair, triggers) {
            trigger_check(&(struct scope){.run = run, .in_service = true, .is_deployed = true}, pair->value);
        }
    }
}
