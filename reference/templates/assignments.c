/* Property (9.5) and attribute (9.7) assignments, and what node and relationship templates have in common. */
#include "functions/evaluate.h"
#include "templates/service.h"

const struct members *members_of(const struct type *type) {
    static const struct members anything = {.properties.open = true, .attributes.open = true, .interfaces.open = true};
    return type ? &type->members : &anything;
}

const struct via *assignments_enter(struct run *run, const struct assignments *assignments) {
    const struct via *outer = run->via;
    for (const struct via *origin = assignments->origin; origin; origin = origin->outer)
        via_enter(run, origin->clause);
    return outer;
}

static void check_names(struct run *run, const struct assignments *assignments, const struct role *role,
                        const struct value *values) {
    const struct members *members = assignments->members;
    bool attributes = role == &attribute_role;
    MAP_EACH(pair, values) {
        const struct definition *property = table_get(&members->properties, pair->key->text);
        bool exists = property || members->properties.open ||
                      (attributes && (members->attributes.open || table_get(&members->attributes, pair->key->text)));
        const struct via *outer =
            via_enter(run, exists ? NULL : type_lacks_what_a_child_has(run, members->type, pair->key->text));
        if (RULE(run, role->exists, exists, pair->key, "%s has no %s %s", type_name(members->type), role->noun,
                 value_show(run, pair->key)) &&
            property && !attributes) {
            definition_enter(run, property, members->type);
            definition_check_assignable(run, property, pair);
        }
        via_leave(run, outer);
    }
}

void assignments_check_names(struct run *run, const struct assignments *assignments) {
    const struct via *outer = assignments_enter(run, assignments);
    check_names(run, assignments, &property_role, value_get(assignments->body, "properties"));
    check_names(run, assignments, &attribute_role, value_get(assignments->body, "attributes"));
    via_leave(run, outer);
}

void assignments_check_required(struct run *run, const struct assignments *assignments) {
    const struct members *members = assignments->members;
    const struct value *values = value_get(assignments->body, "properties");
    if (members->properties.open || grammar_is_broken(assignments->body, "properties") ||
        definitions_lack_a_key(&members->properties, values))
        return;
    const struct via *outer = assignments_enter(run, assignments);
    run_spend(run, members->properties.count, assignments->at);
    TABLE_EACH(const struct definition, property, &members->properties) {
        const struct via *inner = definition_enter(run, property, members->type);
        (void)RULE(run, "9.5/required", !definition_needs_value(property) || value_get(values, property->name),
                   assignments->at, "the required property %s of %s has no value", property->name,
                   type_name(members->type));
        via_leave(run, inner);
    }
    via_leave(run, outer);
}

/* `own` with the keynames that only `source` has. Assignments that both have are merged by name. */
static const struct value *with_copied(struct run *run, const struct value *own, const struct value *source) {
    struct list entries = {0};
    const struct value *maps[] = {own, source};
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        MAP_EACH(pair, maps[i]) {
            const struct value *copied = i == 0 ? value_get(source, pair->key->text) : NULL;
            bool merges = value_is(pair->value, KIND_MAP) && value_is(copied, KIND_MAP) &&
                          (value_is_text(pair->key, "properties") || value_is_text(pair->key, "attributes") ||
                           value_is_text(pair->key, "capabilities"));
            list_add(run->arena, &entries, pair->key);
            list_add(run->arena, &entries, merges ? with_copied(run, pair->value, copied) : pair->value);
        }
    }
    return value_map(run, &entries, NULL, own);
}

/* The element with what its `copy` brings. It is unknown after a fault. */
static const struct value *copied_element(struct run *run, const struct template_rules *rules,
                                          const struct value *templates, const struct value *element) {
    const struct value *name = value_get(element, "copy");
    const struct value *source = value_get(templates, name->text);
    if (!grammar_check_shape(run, rules->copy, SHAPE_STRING, "copy", name) ||
        !RULE(run, rules->copy_exists, source, name, "there is no template %s to copy", value_show(run, name)) ||
        !RULE(run, rules->copy_not_chained, !value_get(source, "copy"), name, "%s is itself a copy",
              value_show(run, name)) ||
        source->kind != KIND_MAP)
        return value_unknown(run, KIND_MAP, element);
    return rule_applies(run, rules->copy_values) ? with_copied(run, element, source) : element;
}

struct assignments template_read(struct run *run, const struct template_rules *rules, const struct value *templates,
                                 const struct pair *pair) {
    bool is_copy = value_get(pair->value, "copy") != NULL;
    const struct value *element = is_copy ? copied_element(run, rules, templates, pair->value) : pair->value;
    /* A type that the source lacks is the source's fault. */
    const struct value *body = grammar_refine(run, rules->grammar, element, is_copy);
    const struct type *type = type_resolve(run, rules->type_exists, rules->section, value_get(body, "type"));
    struct assignments assignments = {members_of(type), body, pair->key, NULL};
    if (is_copy)
        assignments_add_origin(run, &assignments, rules->copy_values);
    return assignments;
}

void assignments_add_origin(struct run *run, struct assignments *assignments, const char *clause) {
    assignments->origin = arena_copy(run->arena, &(struct via){clause, assignments->origin}, sizeof(struct via));
}
