/* The built-in types (9.1) and data types (9.2). */
#include "types/definition.h"

#include <string.h>

#define BUILT_IN(name_, kind_)                                                                                         \
    [kind_] = {.section = DATA_TYPES,                                                                                  \
               .name = (name_),                                                                                        \
               .state = TYPE_LINKED,                                                                                   \
               .kind = (kind_),                                                                                        \
               .schema.type = &built_in[kind_]}

static const struct type built_in[] = {
    BUILT_IN("nil", KIND_NIL),         BUILT_IN("boolean", KIND_BOOLEAN), BUILT_IN("integer", KIND_INTEGER),
    BUILT_IN("float", KIND_FLOAT),     BUILT_IN("string", KIND_STRING),   BUILT_IN("list", KIND_LIST),
    BUILT_IN("map", KIND_MAP),         BUILT_IN("bytes", KIND_BYTES),     BUILT_IN("timestamp", KIND_TIMESTAMP),
    BUILT_IN("version", KIND_VERSION), BUILT_IN("scalar", KIND_SCALAR),
};

const struct type *type_built_in(const char *name) {
    for (size_t i = KIND_NIL; i < G_N_ELEMENTS(built_in); i++)
        if (strcmp(built_in[i].name, name) == 0)
            return &built_in[i];
    return NULL;
}

const struct grammar data_type_grammar = {"a data type", "9.2/keynames", NULL,
                                          KEYNAMES(TYPE_KEYNAMES, OPTIONAL("properties", SHAPE_MAP, "9.2/properties"),
                                                   SCHEMA_KEYNAMES, UNCHECKED("default"), UNCHECKED("attributes"),
                                                   OPTIONAL("data_type", SHAPE_STRING, "9.1.2.2/data_type"),
                                                   OPTIONAL("units", SHAPE_MAP, "9.1.2.2/units"),
                                                   OPTIONAL("canonical_unit", SHAPE_STRING, "9.1.2.2/canonical_unit"),
                                                   OPTIONAL("prefixes", SHAPE_MAP, "9.1.2.2/prefixes"))};

static const struct schema_rules schema_rules = {
    .key_schema_allowed = "9.2/key_schema-allowed",
    .entry_schema_allowed = "9.2/entry_schema-allowed",
    .validation_holds = "9.2/validation-holds",
    .validation_added = "9.2/validation-added",
};

void data_type_build_kind(struct run *run, struct type *type) {
    const struct value *properties = value_get(type->body, "properties");
    if (type->orphaned)
        return;
    if (!RULE(run, "9.2/parent-or-properties", type->parent || properties, type->key,
              "%s must have derived_from or properties", type->name)) {
        type->orphaned = true;
        return;
    }
    type->is_complex = !type->parent || type->parent->is_complex;
    type->orphaned = type_parent(type)->orphaned;
    if (type->is_complex)
        type->kind = KIND_MAP;
    else if (rule_applies(run, "9.2/built-in-inherited"))
        type->kind = type->parent->kind;
}

void data_type_build_schema(struct run *run, struct type *type) {
    type->schema = type_parent(type)->schema;
    type->schema.type = type;
    schema_refine(run, &schema_rules, type->body, &type->schema);
}

void data_type_build_properties(struct run *run, struct type *type) {
    const struct value *properties = value_get(type->body, "properties");
    bool is_complex = type->is_complex || type->kind == KIND_ANY;
    if (value_is_known(properties) &&
        !RULE(run, "9.2/properties-allowed", is_complex, properties,
              "%s derives from a built-in type, so it cannot have properties", type->name))
        return;
    type_build_members(run, type);
    if (value_is(properties, KIND_MAP) && !RULE(run, "9.2/properties-not-empty", properties->count > 0, properties,
                                                "properties must define at least one"))
        type->members.properties.open = true;
}
