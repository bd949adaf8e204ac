#include "functions/evaluate.h"

static const struct grammar schema_grammar = {
    "a schema", "9.3/keynames", "type",
    KEYNAMES(MANDATORY("type", SHAPE_STRING, "9.3/type", "9.3/type-required"), SCHEMA_KEYNAMES)};

static const struct schema_rules nested_rules = {
    .type_exists = "9.3/type-exists",
    .type_refined = "9.3/type-refined",
    .key_schema_allowed = "9.3/key_schema-allowed",
    .entry_schema_allowed = "9.3/entry_schema-allowed",
    .validation_holds = "9.3/validation-holds",
    .validation_added = "9.3/validation-added",
};

const struct schema *schema_entry(const struct schema *schema) {
    if (!schema)
        return NULL;
    return (schema->entry && !schema->entry_is_wider) || !schema->type ? schema->entry : schema->type->schema.entry;
}

static const struct schema *schema_key(const struct schema *schema) {
    return schema->key || !schema->type ? schema->key : schema->type->schema.key;
}

const struct schema *schema_part(const struct schema *schema, const struct value *step, bool *exists) {
    enum kind kind = schema_kind(schema);
    if (kind == KIND_ANY)
        return NULL;
    if (kind == KIND_LIST ? step->kind == KIND_STRING : kind != KIND_MAP || step->kind == KIND_INTEGER) {
        *exists = false;
        return NULL;
    }
    if (!schema->type->is_complex)
        return schema_entry(schema);
    const struct table *properties = &schema->type->members.properties;
    const struct definition *property = step->unknown ? NULL : table_get(properties, step->text);
    *exists = *exists && (property || properties->open || step->unknown);
    return property ? &property->schema : NULL;
}

bool schema_is_compatible(const struct schema *from, const struct schema *to) {
    /* A list type may be its own entry type. */
    for (unsigned depth = 0; from && to && depth < LIMIT_NESTING; depth++) {
        if (!type_derives(from->type, to->type))
            return false;
        from = schema_entry(from);
        to = schema_entry(to);
    }
    return true;
}

static void refine_type(struct run *run, const struct schema_rules *rules, const struct value *name,
                        struct schema *schema) {
    const struct type *type = type_resolve(run, rules->type_exists, DATA_TYPES, name);
    if (type && type->kind == KIND_SCALAR &&
        !RULE(run, "9.1.2.2/abstract", type->key, name, "scalar is abstract: derive a type with units from it"))
        type = NULL;
    if (type && schema->type &&
        !RULE(run, rules->type_refined, type_derives(type, schema->type), name,
              "%s does not derive from the inherited type %s", type->name, schema->type->name))
        type = NULL;
    if (!type)
        *schema = (struct schema){.is_broken = true};
    schema->type = type;
    schema->is_broken = !type;
}

static void check_validation(struct run *run, void *condition) {
    struct scope scope = {.run = run, .subject = value_unknown(run, KIND_ANY, condition)};
    evaluate_condition(&scope, "9.11/result-boolean", condition);
}

static const struct schema *read_key(struct run *run, const struct value *element, const struct schema *parent) {
    const struct schema *key = schema_read(run, element, parent);
    bool is_string = RULE(run, "9.3/key-type", type_derives(key->type, type_built_in("string")), element,
                          "a key must be a string, but %s is not", type_name(key->type));
    return is_string ? key : NULL;
}

void schema_refine(struct run *run, const struct schema_rules *rules, const struct value *body, struct schema *schema) {
    const struct value *name = value_get(body, "type"), *condition = value_get(body, "validation");
    const struct value *key = value_get(body, "key_schema"), *entry = value_get(body, "entry_schema");
    schema->inherits_parts = (schema->key && !key) || (schema->entry && !entry);
    if (schema->inherits_parts && !rule_applies(run, "9.3/inherited"))
        schema->key = schema->entry = NULL;
    if (rules->type_exists && (name || body->unknown))
        refine_type(run, rules, name, schema);

    enum kind kind = schema_kind(schema);
    bool is_map = kind == KIND_ANY || (kind == KIND_MAP && !schema->type->is_complex);
    if (key && RULE(run, rules->key_schema_allowed, is_map, key, "only a map has a key_schema, and %s is none",
                    schema->type->name))
        schema->key = read_key(run, key, schema_key(schema));
    if (entry && RULE(run, rules->entry_schema_allowed, is_map || kind == KIND_LIST, entry,
                      "only a list or map has an entry_schema, and %s is neither", schema->type->name))
        schema->entry = schema_read(run, entry, schema->entry ? schema->entry : schema_entry(schema));
    const struct schema *of_type = schema->type ? schema->type->schema.entry : NULL;
    schema->entry_is_wider = schema->entry && of_type && !schema_is_compatible(schema->entry, of_type) &&
                             schema_is_compatible(of_type, schema->entry);

    if (condition && !condition->unknown) {
        struct validation validation = {condition, rules, schema->validation};
        schema->validation = arena_copy(run->arena, &validation, sizeof validation);
        rule_exercise(run, rules->validation_holds);
        rule_exercise(run, validation.inherited ? rules->validation_added : NULL);
        run_defer(run, check_validation, (void *)condition);
    }
}

const struct schema *schema_read(struct run *run, const struct value *element, const struct schema *parent) {
    struct schema *schema = ARENA_NEW(run->arena, struct schema);
    if (element->kind == KIND_STRING && !rule_applies(run, "9.3/short-form"))
        return schema;
    if (parent) {
        *schema = *parent;
        rule_exercise(run, nested_rules.type_refined);
    }
    const struct value *body = grammar_refine(run, &schema_grammar, element, parent != NULL);
    schema->is_short_form = element->kind == KIND_STRING;
    const struct via *outer = via_enter(run, schema->is_short_form ? "9.3/short-form" : NULL);
    schema_refine(run, &nested_rules, body, schema);
    via_leave(run, outer);
    if (parent && !value_get(body, "type")) {
        schema->inherits_parts = true;
        schema->type = rule_applies(run, "9.3/inherited") ? schema->type : NULL;
    }
    return schema;
}
