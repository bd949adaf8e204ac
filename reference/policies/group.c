/* Group types (16.1) and groups (16.2). */
#include "graph/graph.h"
#include "policies/policy.h"

const struct grammar group_type_grammar = {"a group type", "16.1/keynames", NULL,
                                           KEYNAMES(TYPE_KEYNAMES, OPTIONAL("properties", SHAPE_MAP, "16.1/properties"),
                                                    OPTIONAL("attributes", SHAPE_MAP, "16.1/attributes"),
                                                    OPTIONAL("members", SHAPE_STRINGS, "16.1/members"))};

static const struct grammar group_grammar = {
    "a group", "16.2/keynames", NULL,
    KEYNAMES(MANDATORY("type", SHAPE_STRING, "16.2/type", "16.2/type-required"),
             OPTIONAL("properties", SHAPE_MAP, "16.2/properties"), OPTIONAL("attributes", SHAPE_MAP, "16.2/attributes"),
             OPTIONAL("members", SHAPE_STRINGS, "16.2/members"))};

static const struct type_list_rules member_types = {"members", NODE_TYPES, NODE_TYPES, "16.1/members-exist",
                                                    "16.1/members-refined"};

/* The detail of a group type is its struct type_list of members, or NULL. */
void group_type_build(struct run *run, struct type *type) {
    type_build_members(run, type);
    type->detail = (void *)type_list_read(run, &member_types, type->body, type_parent(type)->detail, type);
}

struct target target_find(struct run *run, const char *clause, const struct value *name) {
    const struct service *service = run->service;
    if (!value_is(name, KIND_STRING))
        return (struct target){0};
    struct target target = {table_get(&service->node_templates, name->text), table_get(&service->groups, name->text)};
    (void)RULE(run, clause,
               target.node_template || target.group || service->node_templates.open || service->groups.open, name,
               "there is no node template or group %s", value_show(run, name));
    return target;
}

static void check_members(struct run *run, const struct group *group) {
    const struct type *type = group->values.members->type;
    const struct type_list *allowed = type ? type->detail : NULL;
    const struct value *names = value_get(group->values.body, "members");
    ITEM_EACH(name, names) {
        const struct node_template *member = target_find(run, "16.2/members-exist", name).node_template;
        if (member && run_spend(run, allowed ? allowed->types.count : 1, name))
            (void)RULE(run, allowed && allowed->owner != type ? "16.1/members-inherited" : "16.2/members-compatible",
                       type_list_allows(allowed, member->type), name, "a group of the type %s cannot hold a %s",
                       type_name(type), member->type->name);
    }
}

void groups_check(struct run *run) {
    struct service *service = run->service;
    const struct value *section = value_get(service->body, "groups");
    service->groups.open = grammar_is_broken(service->body, "groups");
    MAP_EACH(pair, section) {
        const struct value *body = grammar_read(run, &group_grammar, pair->value);
        const struct type *type = type_resolve(run, "16.2/type-exists", GROUP_TYPES, value_get(body, "type"));
        struct group group = {{members_of(type), body, pair->key, NULL}};
        table_put(run->arena, &service->groups, pair->key->text, arena_copy(run->arena, &group, sizeof group));
    }
    TABLE_EACH(const struct group, group, &service->groups) {
        assignments_evaluate(&(struct scope){.run = run, .in_service = true}, &group->values);
        check_members(run, group);
    }
}
