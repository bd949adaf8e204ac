#include "functions/evaluate.h"

#include <string.h>

static void add_origin(struct run *run, struct definition *definition, const char *clause) {
    for (const struct via *via = definition->origin; via && clause; via = via->outer)
        if (strcmp(via->clause, clause) == 0)
            return;
    if (clause)
        definition->origin = arena_copy(run->arena, &(struct via){clause, definition->origin}, sizeof(struct via));
}

/* A map of data cannot always be told from the long form. It is data if some key is no keyname and the type allows a
 * map. */
static bool is_long_form(const struct role *role, const struct value *element, const struct definition *refined) {
    enum kind kind = refined ? schema_kind(&refined->schema) : KIND_ANY;
    if (element->kind == KIND_NIL)
        return kind != KIND_NIL;
    if (element->kind != KIND_MAP || grammar_is_call(element))
        return false;
    size_t keynames = 0;
    MAP_EACH(pair, element) {
        keynames += grammar_has_keyname(role->grammar, pair->key->text);
    }
    bool may_be_data = kind == KIND_MAP || (kind == KIND_ANY && role->short_form == SHORT_FORM_VALUE);
    return keynames == element->count || !may_be_data;
}

static const struct value *with_keyname(struct run *run, const char *keyname, const struct value *value) {
    struct list entries = {0};
    list_add(run->arena, &entries, value_string(run, keyname, strlen(keyname), value));
    list_add(run->arena, &entries, value);
    return value_map(run, &entries, NULL, value);
}

/* A map that is taken as data, though it has keynames, may be a long form with a misspelt one. */
static void note_mixed_keys(struct run *run, const struct definition *definition) {
    const struct value *keyname = NULL, *other = NULL;
    MAP_EACH(pair, definition->element) {
        *(grammar_has_keyname(definition->role->grammar, pair->key->text) ? &keyname : &other) = pair->key;
    }
    if (keyname && other)
        run_note(run, definition->role->short_form == SHORT_FORM_VALUE ? "9.8/short-form-map" : "9.4/short-form-map",
                 other,
                 arena_printf(run->arena, "%s is no keyname, so the whole map, with its %s, is the value of %s",
                              value_show(run, other), value_show(run, keyname), definition->name));
}

/* The definition in its long form. `may_refine` also holds where a fault hides what it would refine. */
static const struct value *read_body(struct run *run, struct definition *definition, bool may_refine) {
    const struct role *role = definition->role;
    const struct value *element = definition->element;
    if (role->short_form == SHORT_FORM_MAPPING && element->kind == KIND_LIST)
        return with_keyname(run, "mapping", element);
    if (!role->short_form_value)
        return grammar_refine(run, role->grammar, element, may_refine);
    bool is_long = is_long_form(role, element, definition->refined);
    if (role->short_form == SHORT_FORM_REFINED_VALUE && !may_refine &&
        !RULE(run, "9.4/short-form-refines", is_long, element,
              "%s refines no property, so it must be a map of keynames", definition->name))
        return value_unknown(run, KIND_MAP, element);
    if (is_long)
        return grammar_refine(run, role->grammar, element, may_refine);
    note_mixed_keys(run, definition);
    add_origin(run, definition, role->short_form_value);
    return with_keyname(run, "value", rule_result(run, role->short_form_value, element));
}

/* Whether the inherited definition may be refined at all. Repeating a fixed value or a mapping changes nothing. */
static bool check_refinable(struct run *run, const struct definition *definition, const struct value *body) {
    const struct definition *refined = definition->refined;
    const struct value *value = value_get(body, "value"), *mapping = value_get(body, "mapping");
    bool keeps_value =
        !value_is_known(refined->fixed_value) || (value && value_compare(value, refined->fixed_value) == 0);
    bool keeps_mapping =
        !value_is_known(refined->mapping) || (mapping && value_compare(mapping, refined->mapping) == 0);
    return RULE(run, definition->role->value_final, keeps_value, definition->key,
                "%s has a fixed value, and cannot be refined", definition->name) &&
           RULE(run, definition->role->short_form == SHORT_FORM_MAPPING || !keeps_mapping ? "9.8/mapping-final" : NULL,
                keeps_mapping, definition->key, "%s has a mapping, and cannot be refined", definition->name);
}

static void check_own_values(struct run *run, void *data) {
    const struct definition *definition = data;
    const struct definition *refined = definition->refined;
    const struct role *role = definition->role;
    const struct scope scope = {.run = run};
    const struct via *outer = definition_enter(run, definition, NULL);
    if (definition->default_value && (!refined || refined->default_value != definition->default_value))
        conform(&scope, evaluate(&scope, definition->default_value), &definition->schema,
                (struct place){role->default_type, role->expression_type});
    if (definition->fixed_value)
        conform(&scope, evaluate(&scope, definition->fixed_value), &definition->schema,
                (struct place){role->value_type, role->expression_type});
    via_leave(run, outer);
}

static void read_required(struct run *run, struct definition *definition, const struct value *required) {
    if (required->unknown) {
        definition->required = false;
        return;
    }
    const struct definition *refined = definition->refined;
    if (refined &&
        RULE(run, definition->role->required_refined, required->boolean || !refined->required, required,
             "%s is required, and cannot be made optional", definition->name) &&
        required->boolean && !refined->required)
        add_origin(run, definition, definition->role->required_refined);
    definition->required = required->boolean;
}

static void read_values(struct run *run, struct definition *definition, const struct value *body) {
    const struct role *role = definition->role;
    const struct value *fallback = value_get(body, "default"), *value = value_get(body, "value"),
                       *mapping = value_get(body, "mapping");
    if (definition->refined && (!value_get(body, "type") || (definition->default_value && !fallback))) {
        add_origin(run, definition, role->inherited);
        if (!rule_applies(run, role->inherited))
            definition->default_value = NULL, definition->schema.type = NULL;
    }
    if (fallback && rule_applies(run, definition->default_value ? role->default_refined : NULL))
        definition->default_value = fallback;
    for (const struct type *type = definition->schema.type; type && !definition->default_value; type = type->parent)
        definition->default_value = value_get(type->body, "default");
    if (value && grammar_has_keyname(role->grammar, "value"))
        definition->fixed_value = value;
    if (!grammar_has_keyname(role->grammar, "mapping"))
        return;
    if (mapping)
        definition->mapping = mapping;
    if ((value || mapping) && !RULE(run, "9.8/value-or-mapping",
                                    !(value_is_known(definition->fixed_value) && value_is_known(definition->mapping)),
                                    body, "%s has both a value and a mapping", definition->name))
        definition->fixed_value = definition->mapping = value_unknown(run, KIND_ANY, body);
}

static const struct definition *definition_read(struct run *run, const struct definitions_rules *rules,
                                                const struct pair *pair, const struct definition *refined,
                                                bool may_refine) {
    if (refined) {
        rule_exercise(run, rules->role->schema.type_refined);
        rule_exercise(run, rules->role->required_refined);
    }
    if (refined && value_compare(pair->value, refined->element) == 0 && pair->key->at.file == refined->key->at.file) {
        rule_permits(run, "6.4.2/identical-refinement", pair->key);
        return refined;
    }
    struct definition *definition = ARENA_NEW(run->arena, struct definition);
    *definition = refined ? *refined : (struct definition){.name = pair->key->text, .required = true};
    definition->key = pair->key;
    definition->element = pair->value;
    definition->role = rules->role;
    definition->owner = rules->owner;
    definition->refined = refined;
    add_origin(run, definition, rules->refinement);

    size_t faults = run->faults;
    const struct value *body = read_body(run, definition, may_refine);
    if (refined && !body->unknown && !check_refinable(run, definition, body))
        return refined;
    definition->schema.is_broken |= !refined && may_refine;
    /* A keyname that is at fault may have been meant to make it optional. */
    definition->required = definition->required && run->faults == faults && (refined || !may_refine);
    schema_refine(run, &rules->role->schema, body, &definition->schema);
    if (refined && body->count == 1 && value_get(body, "type") && definition->schema.type == refined->schema.type)
        rule_permits(run, "6.4.2/identical-refinement", pair->key);
    if (value_get(body, "required") && rules->role->required_refined)
        read_required(run, definition, value_get(body, "required"));
    read_values(run, definition, body);
    rule_exercise(run, definition->schema.type || definition->schema.is_broken ? NULL : "9.8/type-optional");
    run_defer(run, check_own_values, definition);
    return definition;
}

void definitions_read(struct run *run, const struct definitions_rules *rules, const struct value *body,
                      const char *keyname, struct table *table) {
    const struct value *section = value_get(body, keyname);
    bool was_open = table->open;
    table->open |= grammar_is_broken(body, keyname);
    if (value_entries(section, KIND_MAP) == 0 || !rule_applies(run, rules->refinement))
        return;
    *table = table_copy(run->arena, table);
    MAP_EACH(pair, section) {
        const struct definition *refined = table_get(table, pair->key->text);
        if (!RULE(run, rules->role->name, pair->key->kind == KIND_STRING, pair->key,
                  "the name of a %s must be a string", rules->role->noun) ||
            (rules->only_refines &&
             !RULE(run, rules->only_refines, refined || was_open, pair->key, "there is no %s %s to refine",
                   rules->role->noun, value_show(run, pair->key))))
            table->open = true;
        else
            table_put(run->arena, table, pair->key->text,
                      definition_read(run, rules, pair, refined, refined || was_open));
    }
}

bool definition_needs_value(const struct definition *definition) {
    return definition->required && !definition->default_value && !definition->fixed_value;
}

bool definitions_lack_a_key(const struct table *definitions, const struct value *map) {
    MAP_EACH(pair, map) {
        if (!table_get(definitions, pair->key->text))
            return true;
    }
    return false;
}

const struct via *definition_enter(struct run *run, const struct definition *definition, const struct type *holder) {
    const struct via *outer = run->via;
    const struct definition *first = definition;
    while (first->refined)
        first = first->refined;
    if (holder && first->owner && first->owner != holder) {
        via_enter(run, type_inheritance_clause(holder->section, definition->role == &attribute_role));
        via_enter(run, holder->depth > first->owner->depth + 1 ? "5.1.3/derivation-depth" : NULL);
    }
    for (const struct via *origin = definition->origin; origin; origin = origin->outer)
        via_enter(run, origin->clause);
    return outer;
}

struct table definitions_rebase(struct run *run, const struct table *refined, const struct table *old_base,
                                const struct table *new_base) {
    struct table table = table_copy(run->arena, new_base);
    table.open |= refined->open;
    LIST_EACH(const char, name, &refined->names) {
        if (table_get(new_base, name) == table_get(old_base, name))
            table_put(run->arena, &table, name, table_get(refined, name));
    }
    return table;
}

struct members members_rebase(struct run *run, const struct members *refined, const struct type *type) {
    if (!type)
        return (struct members){.properties.open = true, .attributes.open = true, .interfaces.open = true};
    if (!refined->type || refined->type == type)
        return refined->type ? *refined : type->members;
    const struct members *old_base = &refined->type->members;
    return (struct members){
        type, definitions_rebase(run, &refined->properties, &old_base->properties, &type->members.properties),
        definitions_rebase(run, &refined->attributes, &old_base->attributes, &type->members.attributes),
        definitions_rebase(run, &refined->interfaces, &old_base->interfaces, &type->members.interfaces)};
}
