/* Whether a value is of a type (9.1, 9.2), and what it then is. */
#include "functions/call.h"
#include "functions/validation.h"
#include "values/scalar.h"
#include "values/special.h"

#include <math.h>
#include <string.h>

struct conforming {
    const struct scope *scope;
    const char *expression;   /* broken by a function's result of the wrong type */
    const struct via *origin; /* the vias in force, less those about the value's type; validation is done under these */
    unsigned depth;
};

static const struct value *conform_in(struct conforming conforming, const struct value *value,
                                      const struct schema *schema, const char *place);

const struct value *unknown_of(struct run *run, const struct schema *schema, const struct value *at) {
    struct value *unknown = value_unknown(run, schema_kind(schema), at);
    unknown->schema = schema;
    return unknown;
}

/* Adds the vias that have been entered since `outer` to those for validation. */
static void keep_origin(struct conforming *conforming, const struct via *outer) {
    struct run *run = conforming->scope->run;
    for (const struct via *via = run->via; via != outer; via = via->outer)
        conforming->origin = arena_copy(run->arena, &(struct via){via->clause, conforming->origin}, sizeof *via);
}

static bool has_kind(const struct value *value, const struct type *type) {
    if (value->kind == KIND_SCALAR && type->kind == KIND_SCALAR)
        return !type->units || !operand_units(value) || operand_units(value)->family == type->units->family;
    return value->kind == type->kind || value->kind == KIND_ANY ||
           (value->kind == KIND_INTEGER && type->kind == KIND_FLOAT) ||
           (value->kind == KIND_STRING && SPECIAL & 1 << type->kind);
}

/* The unsettled clause by which a number that YAML 1.2 reads as another kind might be of this one, or NULL. */
static const char *open_spelling(const struct value *value, enum kind wanted) {
    if (wanted == KIND_FLOAT && value_is_text(value, "nan"))
        return "9.1.1.1/bare-nan";
    bool has_bare_exponent = value_is(value, KIND_FLOAT) && strpbrk(value->text, "eE") && !strchr(value->text, '.');
    return wanted == KIND_INTEGER && has_bare_exponent ? "9.1.1.3/exponent-without-point" : NULL;
}

static bool check_kind(struct run *run, const struct value *value, const struct type *type) {
    static const char *const clauses[KIND_TAGGED + 1] = {
        [KIND_NIL] = "9.1.1.6/kind",     [KIND_BOOLEAN] = "9.1.1.4/kind", [KIND_INTEGER] = "9.1.1.2/kind",
        [KIND_FLOAT] = "9.1.1.3/kind",   [KIND_STRING] = "9.1.1.1/kind",  [KIND_LIST] = "9.1.3.1/kind",
        [KIND_MAP] = "9.1.3.2/kind",     [KIND_BYTES] = "9.1.1.5/kind",   [KIND_TIMESTAMP] = "9.1.2.1/kind",
        [KIND_VERSION] = "9.1.2.3/kind", [KIND_SCALAR] = "9.1.2.2/kind",
    };
    if (type->kind == KIND_INTEGER &&
        !RULE(run, "9.1.1.2/range", value->kind != KIND_HUGE_INTEGER, value, "%s does not fit in 64 bits", value->text))
        return false;
    if (type->kind != KIND_NIL && !RULE(run, "9.1.1.6/exclusive", value->kind != KIND_NIL, value,
                                        "null is not a value of the type %s", type->name))
        return false;
    const struct via *outer = via_enter(run, open_spelling(value, type->kind));
    bool fits = RULE(run, type->is_complex ? "9.2/value-kind" : clauses[type->kind], has_kind(value, type), value,
                     "%s is not a value of the type %s", kind_name(value->kind), type->name);
    via_leave(run, outer);
    return fits;
}

static bool check_tags(struct run *run, const struct value *value, enum kind wanted) {
    return RULE(run, wanted == KIND_BYTES || value->kind == KIND_YAML_BINARY ? "9.1.1.5/binary-tag" : NULL,
                value->kind != KIND_YAML_BINARY, value, "the tag !!binary is not allowed") &&
           RULE(run, wanted == KIND_TIMESTAMP || value->kind == KIND_YAML_TIMESTAMP ? "9.1.2.1/timestamp-tag" : NULL,
                value->kind != KIND_YAML_TIMESTAMP, value, "the tag !!timestamp is not allowed");
}

const struct value *as_written(struct run *run, const struct value *value) {
    if (value->kind == KIND_INTEGER && (value->integer > INT32_MAX || value->integer < INT32_MIN))
        value = rule_result(run, "9.1.1.2/precision", value);
    if (value->kind == KIND_INTEGER)
        return rule_result(run, "9.1.1.2/notations", value);
    if (value->kind == KIND_FLOAT && !isfinite(value->real))
        return rule_result(run, "9.1.1.3/special-values", value);
    if (value->kind == KIND_FLOAT)
        return rule_result(run, "9.1.1.3/notations", rule_result(run, "9.1.1.3/precision", value));
    if (value->kind != KIND_STRING)
        return value;
    if (!rule_applies(run, "9.1.1.1/unmodified")) {
        const char *trimmed = g_strstrip(arena_text(run->arena, value->text, value->count));
        return value_string(run, trimmed, strlen(trimmed), value);
    }
    return rule_result(run, g_str_is_ascii(value->text) ? NULL : "9.1.1.1/unicode", value);
}

/* Either schema may be NULL. */
static const struct value *conform_part(struct conforming conforming, const struct value *part,
                                        const struct schema *first, const struct schema *second, const char *place) {
    part = conform_in(conforming, part, first ? first : second, place);
    return first && second && first != second ? conform_in(conforming, part, second, place) : part;
}

/* An entry has the schema that its collection is given, and the one that the collection's type has. The narrower one
 * reads it. */
static const struct value *conform_entry(struct conforming conforming, const struct value *entry,
                                         const struct schema *schema, const struct schema *of_type, const char *place) {
    return conform_part(conforming, entry, schema_entry(schema),
                        schema->entry_is_wider ? schema->entry : of_type->entry, place);
}

static const struct value *conform_list(struct conforming conforming, const struct value *list,
                                        const struct schema *schema, const struct schema *of_type) {
    struct run *run = conforming.scope->run;
    struct list items = {0};
    ITEM_EACH(item, list) {
        list_add(run->arena, &items, conform_entry(conforming, item, schema, of_type, "9.1.3.1/entry-type"));
    }
    return rule_result(run, "9.1.3.1/entries", value_list(run, &items, list));
}

static const struct value *conform_map(struct conforming conforming, const struct value *map,
                                       const struct schema *schema, const struct schema *of_type) {
    struct run *run = conforming.scope->run;
    struct list entries = {0};
    MAP_EACH(pair, map) {
        const struct value *key = pair->key;
        if (schema->type && !RULE(run, "9.1.3.2/key-string", key->kind == KIND_STRING || key->kind == KIND_ANY, key,
                                  "a key must be a string, but is %s", kind_name(key->kind)))
            return value_unknown(run, KIND_MAP, map);
        list_add(run->arena, &entries,
                 schema->key || of_type->key ? conform_part(conforming, key, schema->key, of_type->key, NULL) : key);
        list_add(run->arena, &entries, conform_entry(conforming, pair->value, schema, of_type, "9.1.3.2/entry-type"));
    }
    return rule_result(run, "9.1.3.2/entries", value_map(run, &entries, NULL, map));
}

/* The value that a definition gives itself, or NULL. */
static const struct value *own_value(struct conforming conforming, const struct definition *definition) {
    struct run *run = conforming.scope->run;
    const struct role *role = definition->role;
    const struct value *expression = definition_expression(definition, NULL);
    if (!expression)
        return NULL;
    const char *used = definition->fixed_value ? role->value_used : role->default_used;
    const struct via *outer = via_enter(run, used);
    keep_origin(&conforming, outer);
    conforming.expression = role->expression_type;
    struct scope in_definition = *conforming.scope;
    in_definition.in_assignment = false;
    const struct value *value = conform_in(conforming, evaluate(&in_definition, expression), &definition->schema,
                                           definition->fixed_value ? role->value_type : role->default_type);
    via_leave(run, outer);
    return rule_result(run, used, value);
}

/* A value that has met a type before holds the fixed values of that type, which need not be this one. */
static bool keeps_fixed_value(struct conforming conforming, const struct value *map, const struct definition *property,
                              const struct pair *given) {
    const struct value *fixed = map->schema && property->fixed_value ? own_value(conforming, property) : NULL;
    return fixed &&
           (!value_is_known(fixed) || !value_is_known(given->value) || value_compare(fixed, given->value) == 0);
}

static void report_missing(struct run *run, const struct value *at, const struct type *type,
                           const struct definition *property) {
    rule_broken(run, "9.2/value-required", at, "the required property %s of %s has no value", property->name,
                type->name);
}

static const struct value *conform_property(struct conforming conforming, const struct value *map,
                                            const struct type *type, const struct definition *property) {
    struct run *run = conforming.scope->run;
    const struct pair *given = value_pair(map, property->name);
    const struct via *outer = definition_enter(run, property, type);
    keep_origin(&conforming, outer);
    const struct value *value = NULL;
    if (given &&
        (keeps_fixed_value(conforming, map, property, given) || definition_check_assignable(run, property, given))) {
        value = conform_in(conforming, given->value, &property->schema, NULL);
    } else if (definition_needs_value(property)) {
        if (!type->members.properties.open && !definitions_lack_a_key(&type->members.properties, map))
            report_missing(run, map, type, property);
        value = unknown_of(run, &property->schema, map);
    } else if (rule_applies(run, property->default_value || property->fixed_value ? "9.2/value-defaults" : NULL)) {
        value = own_value(conforming, property);
        rule_exercise(run, grammar_is_call(property->default_value) ? "10.1/call-within-value" : NULL);
    }
    via_leave(run, outer);
    return value;
}

static const struct value *conform_complex(struct conforming conforming, const struct value *map,
                                           const struct type *type) {
    struct run *run = conforming.scope->run;
    const struct table *properties = &type->members.properties;
    struct list entries = {0};
    rule_exercise(run, "9.2/value-required");
    MAP_EACH(pair, map) {
        bool exists = pair->key->unknown || properties->open ||
                      (pair->key->kind == KIND_STRING && table_get(properties, pair->key->text));
        const struct via *outer =
            via_enter(run, exists ? NULL : type_lacks_what_a_child_has(run, type, pair->key->text));
        (void)RULE(run, "9.2/value-property-exists", exists, pair->key, "%s has no property %s", type->name,
                   value_show(run, pair->key));
        via_leave(run, outer);
    }
    TABLE_EACH(const struct definition, property, properties) {
        const struct value *value = run_spend(run, 1, map) ? conform_property(conforming, map, type, property) : NULL;
        if (!value)
            continue;
        list_add(run->arena, &entries, property->key);
        list_add(run->arena, &entries, value);
    }
    return properties->open ? value_unknown(run, KIND_MAP, map) : value_map(run, &entries, NULL, map);
}

static const struct value *conform_scalar(struct conforming conforming, const struct value *value,
                                          const struct units *units) {
    struct run *run = conforming.scope->run;
    if (!units)
        return value_unknown(run, KIND_SCALAR, value);
    if (value->kind == KIND_STRING)
        value = scalar_read(run, units, value);
    if (!value->unknown && units->number->schema.validation) {
        const struct via *outer = via_enter(run, "9.1.2.2/number-validation");
        keep_origin(&conforming, outer);
        via_leave(run, outer);
        struct value *number = value_copy(run, value->magnitude);
        number->at = value->at;
        validation_queue(conforming.scope, conforming.origin, units->number->schema.validation, number);
    }
    return value;
}

/* The value is known at its top, and its kind fits. */
static const struct value *convert(struct conforming conforming, const struct value *value,
                                   const struct schema *schema) {
    struct run *run = conforming.scope->run;
    const struct type *type = schema->type;
    const struct schema *of_type = type ? &type->schema : schema;
    bool is_text = value->kind == KIND_STRING;
    switch (type ? type->kind : value->kind) {
    case KIND_FLOAT:
        return value->kind == KIND_INTEGER
                   ? rule_result(run, "9.1.1.3/from-integer", value_float(run, value_real(value), value))
                   : as_written(run, value);
    case KIND_BYTES:
        return is_text ? bytes_read(run, value) : value;
    case KIND_TIMESTAMP:
        return is_text ? timestamp_read(run, value) : value;
    case KIND_VERSION:
        return is_text ? version_read(run, value) : value;
    case KIND_SCALAR:
        return type ? conform_scalar(conforming, value, type->units) : value;
    case KIND_LIST:
        return conform_list(conforming, value, schema, of_type);
    case KIND_MAP:
        return type && type->is_complex ? conform_complex(conforming, value, type)
                                        : conform_map(conforming, value, schema, of_type);
    default:
        return as_written(run, value);
    }
}

static const struct table *properties_of(const struct schema *schema) {
    return schema && schema->type && schema->type->is_complex ? &schema->type->members.properties : NULL;
}

/* An unknown value of the complex type `from` has that type's required properties, and none that it does not define. */
static void check_unrelated(struct run *run, const struct value *at, const struct type *from, const struct type *to) {
    const struct table *given = &from->members.properties, *wanted = &to->members.properties;
    if (given->open || wanted->open || type_derives(to, from) || !run_spend(run, given->count + wanted->count, at))
        return;
    size_t faults = run->faults;
    TABLE_EACH(const struct definition, property, wanted) {
        if (definition_needs_value(property) && !table_get(given, property->name))
            report_missing(run, at, to, property);
    }
    TABLE_EACH(const struct definition, property, given) {
        if (property->required && !table_get(wanted, property->name) && run->faults == faults)
            rule_broken(run, "9.2/value-property-exists", at, "%s has no property \"%s\"", to->name, property->name);
    }
}

/* An unknown value still tells the types of its parts. Types may hold themselves, so only the outer ones are followed.
 */
static void conform_unknown(struct conforming conforming, const struct value *unknown, const struct schema *schema) {
    enum { DEEPEST_PROPERTY = 4 };
    struct run *run = conforming.scope->run;
    const struct table *given = properties_of(unknown->schema), *wanted = properties_of(schema);
    const struct schema *given_entry = schema_entry(unknown->schema), *wanted_entry = schema_entry(schema);
    if (given && wanted)
        check_unrelated(run, unknown, unknown->schema->type, schema->type);
    if (given_entry && wanted_entry && conforming.depth < LIMIT_NESTING / 2)
        conform_in(conforming, unknown_of(run, given_entry, unknown), wanted_entry, NULL);
    const struct table *present = given ? given : wanted;
    if (!present || conforming.depth > DEEPEST_PROPERTY)
        return;
    TABLE_EACH(const struct definition, property, present) {
        const struct definition *taker = wanted ? table_get(wanted, property->name) : NULL;
        const struct schema *from = given ? &property->schema : definition_needs_value(property) ? given_entry : NULL;
        if (property->required)
            conform_in(conforming, unknown_of(run, from, unknown), taker ? &taker->schema : wanted_entry, NULL);
    }
}

/* A value of a derived complex type has been checked as that, and may have more properties. */
static bool has_derived_type(const struct value *value, const struct type *type) {
    return type && type->is_complex && value->schema && value->schema->type && type_derives(value->schema->type, type);
}

static const struct value *checked(struct conforming conforming, const struct value *value,
                                   const struct schema *schema) {
    struct run *run = conforming.scope->run;
    const struct type *type = schema->type;
    if (value->kind == KIND_HUGE_INTEGER && schema_kind(schema) == KIND_FLOAT)
        value = value_float(run, g_ascii_strtod(value->text, NULL), value);
    if (!check_tags(run, value, schema_kind(schema)) ||
        (schema_kind(schema) != KIND_ANY && !check_kind(run, value, type)))
        return value_unknown(run, KIND_ANY, value);
    /* A type that has a fault tells nothing about its values, and nor do their kinds. */
    if (schema->is_broken || (type && type->kind == KIND_ANY))
        return value_unknown(run, KIND_ANY, value);
    if (has_derived_type(value, type) || (value->computed && !type && !schema->entry && !schema->key))
        return value;
    if (value->unknown)
        conform_unknown(conforming, value, schema);
    if (value->unknown && value->kind == KIND_LIST && value->sure_entries && !value->sure_entries->unknown)
        value = value_with_sure_entries(run, value, convert(conforming, value->sure_entries, schema));
    struct value *result = value_copy(run, value->unknown ? value : convert(conforming, value, schema));
    result->computed = false;
    if (type) {
        result->schema = schema;
        result->kind = result->unknown ? type->kind : result->kind;
    }
    return result;
}

static const struct value *conform_in(struct conforming conforming, const struct value *value,
                                      const struct schema *schema, const char *place) {
    static const struct schema untyped;
    struct run *run = conforming.scope->run;
    if (++conforming.depth > LIMIT_NESTING + 1)
        run_refuse(run, value, "defaults nest past the limit of %d levels", LIMIT_NESTING);
    if (!run_spend(run, 1, value))
        return value_unknown(run, KIND_ANY, value);
    schema = schema ? schema : &untyped;
    const struct type *type = schema->type;
    const struct via *outer =
        via_enter(run, schema->inherits_parts || (type && type->schema.inherits_parts) ? "9.3/inherited" : NULL);
    via_enter(run, schema->is_short_form ? "9.3/short-form" : NULL);
    via_enter(run, type && type->key && !type->is_complex ? "9.2/built-in-inherited" : NULL);
    keep_origin(&conforming, outer);
    if (type) {
        rule_exercise(run, place);
        via_enter(run, value->computed ? conforming.expression : place);
    }
    value = checked(conforming, value, schema);
    via_leave(run, outer);
    if (value->kind != KIND_ANY) {
        validation_queue(conforming.scope, conforming.origin,
                         type && &type->schema != schema ? type->schema.validation : NULL, value);
        validation_queue(conforming.scope, conforming.origin, schema->validation, value);
    }
    return value;
}

const struct value *conform(const struct scope *scope, const struct value *value, const struct schema *schema,
                            struct place place) {
    return conform_in((struct conforming){scope, place.expression, scope->run->via, 0}, value, schema, place.literal);
}

bool definition_check_assignable(struct run *run, const struct definition *definition, const struct pair *assigned) {
    return RULE(run, definition->role->fixed_not_assigned, !value_is_known(definition->fixed_value), assigned->key,
                "%s has a fixed value, and cannot be assigned", definition->name);
}

const struct value *definition_value(const struct scope *scope, const struct definition *definition,
                                     const struct value *assigned) {
    const struct role *role = definition->role;
    struct run *run = scope->run;
    const struct value *value = definition->fixed_value || !assigned
                                    ? own_value((struct conforming){.scope = scope, .origin = run->via}, definition)
                                    : rule_result(run, role->assigned_value,
                                                  conform(scope, evaluate(scope, assigned), &definition->schema,
                                                          (struct place){role->assigned_type, role->expression_type}));
    return value && !definition->schema.type && !definition->schema.is_broken
               ? rule_result(run, "9.8/type-optional", value)
               : value;
}
