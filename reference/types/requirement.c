/* Requirement definitions (8.4) and refinements (8.4.1). */
#include "types/requirement.h"
#include "interfaces/interface.h"

#include <string.h>

static const struct grammar requirement_grammar = {
    "a requirement definition", "8.4/keynames", "capability",
    KEYNAMES(MANDATORY("capability", SHAPE_STRING, "8.4/capability", "8.4/capability-required"),
             OPTIONAL("node", SHAPE_STRING, "8.4/node"), ELEMENT("relationship"),
             OPTIONAL("node_filter", SHAPE_CONDITION, "8.6/condition"),
             OPTIONAL("count_range", SHAPE_LIST, "8.4/count-range"), UNCHECKED("occurrences"))};

static const struct grammar relationship_grammar = {
    "a relationship definition", "8.4/relationship-keynames", "type",
    KEYNAMES(MANDATORY("type", SHAPE_STRING, "8.4/relationship-type", "8.4/relationship-type-required"),
             OPTIONAL("properties", SHAPE_MAP, "8.4/relationship-properties"),
             OPTIONAL("attributes", SHAPE_MAP, "8.4/relationship-attributes"),
             OPTIONAL("interfaces", SHAPE_MAP, "8.4/relationship-interfaces"))};

static void read_node(struct run *run, struct requirement_definition *requirement, const struct value *name) {
    const struct type *type = type_resolve(run, "8.4/node-exists", NODE_TYPES, name);
    if (type && requirement->node &&
        !RULE(run, "8.4.1/node-refined", type_derives(type, requirement->node), name,
              "%s does not derive from the inherited node type %s", type->name, requirement->node->name))
        type = NULL;
    requirement->node = type;
    requirement->broken |= !type;
}

static void read_capability(struct run *run, struct requirement_definition *requirement, const struct value *name) {
    const struct type *node = requirement->node, *inherited = requirement->capability_type;
    if (requirement->capability_name) {
        (void)RULE(run, "8.4.1/capability-name-unchanged", value_is_text(name, requirement->capability_name), name,
                   "the capability is %s, and cannot be changed", requirement->capability_name);
        return;
    }
    bool is_type = name_find(run, name->at.file, CAPABILITY_TYPES, name->text);
    const struct capability_definition *named = node && !is_type ? table_get(&node->capabilities, name->text) : NULL;
    requirement->capability_type = NULL;
    if (named) {
        rule_exercise(run, "8.4/capability-exists");
        requirement->capability_name = named->name;
        requirement->capability_type = named->members.type;
    } else if (is_type || !(requirement->broken || (node && node->capabilities.open))) {
        requirement->capability_type = type_resolve(run, "8.4/capability-exists", CAPABILITY_TYPES, name);
    }
    if (inherited)
        (void)RULE(run, "8.4.1/capability-refined", type_derives(requirement->capability_type, inherited), name,
                   "%s does not derive from the inherited capability type %s", type_name(requirement->capability_type),
                   inherited->name);
}

static void read_relationship(struct run *run, struct requirement_definition *requirement, const struct value *element,
                              bool may_refine) {
    struct members *members = &requirement->relationship;
    const struct type *inherited = members->type;
    const struct value *body = grammar_refine(run, &relationship_grammar, element, may_refine);
    const struct value *name = value_get(body, "type");
    if (name || body->unknown) {
        const struct type *type = type_resolve(run, "8.4/relationship-type-exists", RELATIONSHIP_TYPES, name);
        if (type && inherited &&
            !RULE(run, "8.4.1/relationship-refined", type_derives(type, inherited), name,
                  "%s does not derive from the inherited relationship type %s", type->name, inherited->name))
            type = NULL;
        *members = members_rebase(run, members, type);
    }
    struct definitions_rules properties = {&property_role, requirement->owner, "8.4/relationship-properties-exist",
                                           "8.4/relationship-properties-refined"};
    struct definitions_rules attributes = {&attribute_role, requirement->owner, "8.4/relationship-attributes-exist",
                                           NULL};
    definitions_read(run, &properties, body, "properties", &members->properties);
    definitions_read(run, &attributes, body, "attributes", &members->attributes);
    interfaces_define(run, requirement->owner, body, "8.4/relationship-interfaces-exist", members);
}

static bool is_bound(const struct value *bound) {
    return bound->kind == KIND_INTEGER || value_is_text(bound, "UNBOUNDED");
}

static int64_t bound_of(const struct value *bound) {
    return bound->kind == KIND_INTEGER ? bound->integer : UNBOUNDED;
}

static void read_count_range(struct run *run, struct requirement_definition *requirement, const struct value *range) {
    if (!RULE(run, "8.4/count-range", range->count == 2 && is_bound(range->items[0]) && is_bound(range->items[1]),
              range, "count_range must be two integers, of which the second may be UNBOUNDED"))
        return;
    int64_t minimum = bound_of(range->items[0]), maximum = bound_of(range->items[1]);
    if (minimum > maximum || minimum == UNBOUNDED || maximum < 0) {
        rule_broken(run, "8.4/count-range-bounds", range, "no count lies in this count_range");
        return;
    }
    if (requirement->has_range)
        (void)RULE(run, "8.4.1/count-range-refined", minimum >= requirement->minimum && maximum <= requirement->maximum,
                   range, "count_range must lie within the inherited one");
    requirement->minimum = minimum;
    requirement->maximum = maximum;
    requirement->has_range = true;
}

static void check_filter(struct run *run, void *condition) {
    evaluate_condition(&(struct scope){.run = run}, "8.6/condition-result", condition);
}

void node_filter_check(struct run *run, const struct value *condition) {
    run_defer(run, check_filter, (void *)condition);
}

static void inherit(struct run *run, struct requirement_definition *requirement,
                    const struct requirement_definition *refined, const struct value *body) {
    bool inherits = !value_get(body, "capability") || (refined->node && !value_get(body, "node")) ||
                    !value_get(body, "relationship") || (refined->has_range && !value_get(body, "count_range"));
    if (rule_applies(run, inherits ? "8.4.1/keynames-inherited" : NULL))
        *requirement = *refined;
    requirement->inherits_keynames = inherits;
    rule_exercise(run, value_get(body, "node") ? "8.4.1/node-refined" : NULL);
    rule_exercise(run, value_get(body, "count_range") ? "8.4.1/count-range-refined" : NULL);
    rule_exercise(run, value_get(body, "node_filter") ? "8.4.1/node-filter-added" : NULL);
}

static const struct requirement_definition *define(struct run *run, const struct type *owner, const struct pair *pair) {
    const struct requirement_definition *refined = table_get(&owner->requirements, pair->key->text);
    bool may_refine = refined || type_parent(owner)->requirements.open || owner->orphaned;
    size_t faults = run->faults;
    const struct value *body = grammar_refine(run, &requirement_grammar, pair->value, may_refine);
    struct requirement_definition *requirement = ARENA_NEW(run->arena, struct requirement_definition);
    *requirement =
        (struct requirement_definition){.maximum = UNBOUNDED, .relationship = members_rebase(run, NULL, NULL)};
    if (refined)
        inherit(run, requirement, refined, body);
    requirement->name = pair->key->text;
    requirement->key = pair->key;
    requirement->owner = owner;

    const struct value *node = value_get(body, "node"), *capability = value_get(body, "capability");
    const struct value *relationship = value_get(body, "relationship"), *filter = value_get(body, "node_filter");
    const struct value *range = value_get(body, "count_range");
    if (node)
        read_node(run, requirement, node);
    if (value_is(capability, KIND_STRING))
        read_capability(run, requirement, capability);
    if (requirement->node && requirement->capability_type && (node || capability) && run->faults == faults)
        (void)RULE(run, "8.4/node-has-capability", node_type_offers(requirement->node, requirement->capability_type),
                   node ? node : capability, "%s has no capability of type %s", requirement->node->name,
                   requirement->capability_type->name);
    if (relationship)
        read_relationship(run, requirement, relationship, may_refine);
    if (value_is(range, KIND_LIST))
        read_count_range(run, requirement, range);
    if (filter && !filter->unknown) {
        requirement->filter =
            arena_copy(run->arena, &(struct node_filter){filter, requirement->filter}, sizeof(struct node_filter));
        node_filter_check(run, filter);
    }
    requirement->broken |= run->faults > faults || !requirement->capability_type;
    return requirement;
}

void node_type_build_requirements(struct run *run, struct type *type) {
    const struct value *section = value_get(type->body, "requirements");
    type->requirements =
        type_inherit(run, type, "requirements", &type_parent(type)->requirements, "7.1/requirements-inherited");
    if (section)
        type->requirements = table_copy(run->arena, &type->requirements);
    ITEM_EACH(item, section) {
        const struct pair *pair = item->pairs;
        const struct requirement_definition *present = table_get(&type->requirements, pair->key->text);
        if (RULE(run, "8.4/name-unique", !present || present->owner != type, pair->key,
                 "the requirement %s is defined twice", value_show(run, pair->key)))
            table_put(run->arena, &type->requirements, pair->key->text, define(run, type, pair));
    }
}
