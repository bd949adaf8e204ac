/* Concrete scalar types (9.1.2.2). */
#include "types/type.h"
#include "values/scalar.h"

#include <string.h>

static bool check_keynames(struct run *run, const struct type *type) {
    static const char *const keynames[] = {"data_type", "units", "canonical_unit", "prefixes"};
    for (size_t i = 0; i < G_N_ELEMENTS(keynames); i++) {
        const struct value *value = value_get(type->body, keynames[i]);
        if (value && !value->unknown &&
            !RULE(run, "9.1.2.2/derived_from", type->kind == KIND_SCALAR || type->kind == KIND_ANY, value,
                  "%s does not derive from scalar, so it cannot have %s", type->name, keynames[i]))
            return false;
    }
    return type->kind == KIND_SCALAR;
}

static void read_number_type(struct run *run, struct units *units, const struct value *name, bool is_derived) {
    const struct type *type = type_resolve(run, "9.1.2.2/data_type", DATA_TYPES, name);
    if (!type || !RULE(run, "9.1.2.2/data_type", kind_is_number(type->kind) || type->kind == KIND_ANY, name,
                       "%s is neither an integer nor a float type", type->name))
        return;
    if (is_derived) {
        (void)RULE(run, "9.1.2.2/data_type-refined", type == units->number, name,
                   "data_type is %s, and cannot be changed", units->number->name);
        return;
    }
    units->number = type;
    units->number_is_default = false;
    units->whole = type->kind == KIND_INTEGER;
}

static bool is_multiplier(struct run *run, const char *clause, const struct pair *pair) {
    return RULE(run, clause, pair->key->kind == KIND_STRING && (kind_is_number(pair->value->kind)), pair->key,
                "%s must be a string with a number as its multiplier", value_show(run, pair->key));
}

static void read_units(struct run *run, struct units *units, const struct value *map) {
    MAP_EACH(pair, map) {
        const char *name = pair->key->text;
        if (is_multiplier(run, "9.1.2.2/units", pair) &&
            RULE(run, "9.1.2.2/unit-name", !strpbrk(name, " \t\r\n"), pair->key, "the unit \"%s\" holds white space",
                 name) &&
            (!units->whole || RULE(run, "9.1.2.2/multiplier-integer", pair->value->kind == KIND_INTEGER, pair->value,
                                   "the multiplier of %s must be an integer", name)))
            table_put(run->arena, &units->names, name, pair->value);
    }
}

static void read_prefixes(struct run *run, struct units *units, const struct value *map) {
    (void)RULE(run, "9.1.2.2/prefixes", map->unknown || map->count > 0, map, "prefixes must define at least one");
    MAP_EACH(pair, map) {
        if (is_multiplier(run, "9.1.2.2/prefixes", pair))
            table_put(run->arena, &units->prefixes, pair->key->text, pair->value);
    }
}

static void read_canonical_unit(struct run *run, struct units *units, const struct value *name, bool is_derived) {
    if (is_derived && !(RULE(run, "9.1.2.2/canonical_unit-added", units->canonical, name,
                             "a derived type cannot add a canonical_unit") &&
                        RULE(run, "9.1.2.2/canonical_unit-refined", value_compare(name, units->canonical) == 0, name,
                             "canonical_unit is %s, and cannot be changed", units->canonical->text)))
        return;
    const struct value *multiplier = scalar_multiplier(run, units, name->text);
    units->canonical = name;
    if (RULE(run, "9.1.2.2/canonical_unit-exists", multiplier, name, "the type has no unit %s",
             value_show(run, name)) &&
        value_real(multiplier) == 1)
        units->base = name->text;
}

static void check_units_of_one(struct run *run, const struct type *type, struct units *units) {
    size_t ones = 0;
    for (size_t i = 0; i < units->names.count; i++)
        if (value_real(units->names.items[i]) == 1 && ones++ == 0 && !units->base)
            units->base = units->names.names.items[i];
    if (RULE(run, "9.1.2.2/multiplier-one", ones > 0, type->key, "%s must have a unit whose multiplier is 1",
             type->name))
        (void)RULE(run, "9.1.2.2/canonical_unit-required", ones == 1 || units->canonical, type->key,
                   "%s has several units whose multiplier is 1, so it must have a canonical_unit", type->name);
}

static struct units *inherited_units(struct run *run, const struct type *type) {
    const struct units *parent = type->parent->units;
    struct units *units = ARENA_NEW(run->arena, struct units);
    *units =
        parent ? *parent : (struct units){.family = units, .number = type_built_in("float"), .number_is_default = true};
    struct table names = type_inherit(run, type, "units", &units->names, "9.1.2.2/units-inherited");
    struct table prefixes = type_inherit(run, type, "prefixes", &units->prefixes, "9.1.2.2/prefixes-inherited");
    units->names = table_copy(run->arena, &names);
    units->prefixes = table_copy(run->arena, &prefixes);
    return units;
}

void scalar_type_build(struct run *run, struct type *type) {
    bool is_derived = type->parent && type->parent->key;
    if (!check_keynames(run, type) || !type->parent || (is_derived && !type->parent->units))
        return;
    const struct value *number = value_get(type->body, "data_type"), *names = value_get(type->body, "units");
    const struct value *prefixes = value_get(type->body, "prefixes"),
                       *canonical = value_get(type->body, "canonical_unit");
    size_t faults = run->faults;
    struct units *units = inherited_units(run, type);
    if (!is_derived)
        (void)RULE(run, "9.1.2.2/units-required", names, type->key, "%s derives from scalar, so it must have units",
                   type->name);
    if (number)
        read_number_type(run, units, number, is_derived);
    read_units(run, units, names);
    if (prefixes)
        read_prefixes(run, units, prefixes);
    if (canonical && value_is_known(type->body) && run->faults == faults)
        read_canonical_unit(run, units, canonical, is_derived);
    if (value_is_known(type->body) && run->faults == faults)
        check_units_of_one(run, type, units);
    if ((names || prefixes) && units->prefixes.count > 0 && units->names.count > 1)
        run_note(run, "9.1.2.2/prefixes-several-units", prefixes ? prefixes : names,
                 arena_printf(run->arena, "%s has prefixes, so it should have only one unit, but it has %zu",
                              type->name, units->names.count));
    /* After a fault the type has no units, and takes any string. */
    if (value_is_known(type->body) && run->faults == faults)
        type->units = units;
}
