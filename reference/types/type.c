/* What all types have in common (6.4.1), and derivation (6.4.2). */
#include "types/definition.h"
#include "values/special.h"

#include <string.h>

const struct type *type_resolve(struct run *run, const char *clause, enum section section, const struct value *name) {
    const struct type *built_in =
        section == DATA_TYPES && value_is(name, KIND_STRING) ? type_built_in(name->text) : NULL;
    if (!built_in)
        return name_resolve(run, clause, section, name);
    rule_exercise(run, clause);
    return built_in;
}

const char *type_name(const struct type *type) {
    return type ? type->name : "any type";
}

const struct type *type_parent(const struct type *type) {
    static const struct type nothing;
    return type->parent ? type->parent : &nothing;
}

static void check_version(struct run *run, const struct value *version) {
    const struct via *outer = via_enter(run, "6.4.1/version");
    if (grammar_check_shape(run, NULL, SHAPE_STRING, "version", version))
        version_read(run, version);
    via_leave(run, outer);
}

static bool is_of_another_kind(struct run *run, const struct type *type, const struct value *name) {
    if (type->section == DATA_TYPES ? type_built_in(name->text) != NULL
                                    : name_find(run, name->at.file, type->section, name->text) != NULL)
        return false;
    for (enum section section = 0; section < TYPE_SECTIONS; section++)
        if (name_find(run, name->at.file, section, name->text))
            return section != type->section;
    return type_built_in(name->text) != NULL;
}

static void find_parent(struct run *run, struct type *type) {
    const struct value *name = value_get(type->body, "derived_from"), *version = value_get(type->body, "version");
    if (version)
        check_version(run, version);
    if (value_is(name, KIND_STRING) &&
        RULE(run, "6.4.2/parent-kind", !is_of_another_kind(run, type, name), name,
             "%s is no %s, but a type of another kind", value_show(run, name), section_noun(type->section)))
        type->parent = type_resolve(run, "6.4.1/derived_from-exists", type->section, name);
    type->orphaned = type->body->unknown || (name && !type->parent);
}

/* Links a type and the ancestors that are not linked yet, and adds them to `sorted`, the oldest first. */
static void link_chain(struct run *run, struct type *type, struct list *sorted) {
    struct list chain = {0};
    while (type && type->state == TYPE_DECLARED) {
        type->state = TYPE_LINKING;
        list_add(run->arena, &chain, type);
        find_parent(run, type);
        if (type->parent && !RULE(run, "6.4.2/no-cycle", type->parent->state != TYPE_LINKING,
                                  value_get(type->body, "derived_from"), "%s derives from itself", type->name)) {
            type->parent = NULL;
            type->orphaned = true;
        }
        type = (struct type *)type->parent;
    }
    while (chain.count > 0) {
        type = chain.items[--chain.count];
        type->state = TYPE_LINKED;
        type->depth = type->parent ? type->parent->depth + 1 : 0;
        type->orphaned |= type_parent(type)->orphaned;
        if (type->depth > LIMIT_DERIVATION_DEPTH)
            run_refuse(run, type->key, "%s passes the limit of %d ancestors", type->name, LIMIT_DERIVATION_DEPTH);
        list_add(run->arena, sorted, type);
    }
}

void types_link(struct run *run) {
    for (enum section section = 0; section < TYPE_SECTIONS; section++) {
        struct list sorted = {0};
        LIST_EACH(struct type, type, &run->model->types[section]) {
            link_chain(run, type, &sorted);
        }
        run->model->types[section] = sorted;
    }
}

struct table type_inherit(struct run *run, const struct type *type, const char *keyname, const struct table *inherited,
                          const char *clause) {
    struct table table = {.open = inherited->open};
    if (inherited->count > 0 && rule_applies(run, clause) &&
        rule_applies(run, type->depth > 1 ? "5.1.3/derivation-depth" : NULL))
        table = *inherited;
    table.open |= type->orphaned || grammar_is_broken(type->body, keyname);
    return table;
}

static void build_definitions(struct run *run, struct type *type, bool attributes) {
    const char *keyname = attributes ? "attributes" : "properties";
    struct members *parent = (struct members *)&type_parent(type)->members;
    struct table *table = attributes ? &type->members.attributes : &type->members.properties;
    struct table *inherited = attributes ? &parent->attributes : &parent->properties;
    *table = type_inherit(run, type, keyname, inherited, type_inheritance_clause(type->section, attributes));
    definitions_read(run,
                     &(struct definitions_rules){.role = attributes ? &attribute_role : &property_role, .owner = type},
                     type->body, keyname, table);
    if (type_parent(type)->key && value_get(type->body, keyname) && !rule_applies(run, "6.4.2/parent-unchanged"))
        *inherited = *table;
}

void type_build_members(struct run *run, struct type *type) {
    build_definitions(run, type, false);
    if (type->section != DATA_TYPES && type->section != ARTIFACT_TYPES && type->section != POLICY_TYPES)
        build_definitions(run, type, true);
}

const char *type_lacks_what_a_child_has(struct run *run, const struct type *type, const char *property) {
    if (!type || !run_spend(run, run->model->types[type->section].count, type->key))
        return NULL;
    LIST_EACH(const struct type, other, &run->model->types[type->section]) {
        if (other->parent && value_get(value_get(other->body, "properties"), property) &&
            type_derives(type, other->parent))
            return "6.4.2/parent-unchanged";
    }
    return NULL;
}

bool type_list_allows(const struct type_list *list, const struct type *type) {
    if (!list || list->open)
        return true;
    LIST_EACH(const struct type, entry, &list->types) {
        if (type_derives(type, entry))
            return true;
    }
    return false;
}

const struct type_list *type_list_read(struct run *run, const struct type_list_rules *rules, const struct value *body,
                                       const struct type_list *inherited, const struct type *owner) {
    const struct value *names = value_get(body, rules->keyname);
    if (!names)
        return inherited;
    rule_exercise(run, owner && owner->parent ? rules->refined : NULL);
    struct type_list *list = ARENA_NEW(run->arena, struct type_list);
    /* An empty list is read as no restriction. */
    *list = (struct type_list){.open = value_entries(names, KIND_LIST) == 0, .owner = owner};
    ITEM_EACH(name, names) {
        const struct type *other = rules->other_section == rules->section
                                       ? NULL
                                       : name_find(run, name->at.file, rules->other_section, name->text);
        bool may_be_other =
            other || (rules->other_section != rules->section && name->at.file->names[rules->other_section].open);
        const struct type *type = may_be_other && !name_find(run, name->at.file, rules->section, name->text)
                                      ? other
                                      : type_resolve(run, rules->exists, rules->section, name);
        rule_exercise(run, rules->exists);
        run_spend(run, inherited ? inherited->types.count : 0, name);
        if (type && (!inherited || RULE(run, rules->refined, run->stopped || type_list_allows(inherited, type), name,
                                        "%s widens the inherited %s", type->name, rules->keyname)))
            list_add(run->arena, &list->types, type);
        else
            list->open = true;
    }
    return list;
}
