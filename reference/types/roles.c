/* The keynames and clauses of property (9.4, 9.5), attribute (9.6, 9.7) and parameter (9.8, 9.9) definitions. */
#include "types/definition.h"

static const struct grammar property_grammar = {
    "a property definition", "9.4/keynames", NULL,
    KEYNAMES(MANDATORY("type", SHAPE_STRING, "9.4/type", "9.4/type-required"),
             OPTIONAL("required", SHAPE_BOOLEAN, "9.4/required"), UNCHECKED("default"), UNCHECKED("value"),
             UNCHECKED("status"), SCHEMA_KEYNAMES)};

const struct role property_role = {
    .noun = "property",
    .grammar = &property_grammar,
    .short_form = SHORT_FORM_REFINED_VALUE,
    .schema = {.type_exists = "9.4/type-exists",
               .type_refined = "9.4/type-refined",
               .key_schema_allowed = "9.4/key_schema-allowed",
               .entry_schema_allowed = "9.4/entry_schema-allowed",
               .validation_holds = "9.4/validation-holds",
               .validation_added = "9.4/validation-added"},
    .name = "9.4/name",
    .short_form_value = "9.4/short-form",
    .required_refined = "9.4/required-refined",
    .default_refined = "9.4/default-refined",
    .inherited = "9.4/inherited",
    .value_final = "9.4/value-final",
    .default_type = "9.4/default",
    .value_type = "9.4/value",
    .expression_type = "9.5/expression-type",
    .exists = "9.5/property-exists",
    .fixed_not_assigned = "9.5/fixed-not-assigned",
    .default_used = "9.5/default-used",
    .value_used = "9.4/value-used",
    .assigned_value = "9.5/assigned-value",
};

static const struct grammar attribute_grammar = {
    "an attribute definition", "9.6/keynames", NULL,
    KEYNAMES(MANDATORY("type", SHAPE_STRING, "9.6/type", "9.6/type-required"), UNCHECKED("default"), SCHEMA_KEYNAMES)};

const struct role attribute_role = {
    .noun = "attribute",
    .grammar = &attribute_grammar,
    .short_form = SHORT_FORM_NONE,
    .schema = {.type_exists = "9.6/type-exists",
               .type_refined = "9.6/type-refined",
               .key_schema_allowed = "9.6/key_schema-allowed",
               .entry_schema_allowed = "9.6/entry_schema-allowed",
               .validation_holds = "9.6/validation-holds",
               .validation_added = "9.6/validation-added"},
    .name = "9.6/name",
    .default_refined = "9.6/default-refined",
    .default_type = "9.6/default",
    .assigned_type = "9.7/value-type",
    .expression_type = "9.7/expression-type",
    .exists = "9.7/attribute-exists",
    .default_used = "9.6/default-used",
    .assigned_value = "9.7/assigned-value",
};

static const struct grammar parameter_grammar = {
    "a parameter definition", "9.8/keynames", NULL,
    KEYNAMES(OPTIONAL("type", SHAPE_STRING, "9.8/type"), OPTIONAL("required", SHAPE_BOOLEAN, "9.8/required"),
             UNCHECKED("default"), UNCHECKED("value"), OPTIONAL("mapping", SHAPE_LIST, "9.8/mapping"),
             UNCHECKED("status"), SCHEMA_KEYNAMES)};

#define PARAMETER_ROLE                                                                                                 \
    .noun = "parameter", .grammar = &parameter_grammar,                                                                \
    .schema = {.type_exists = "9.8/type-exists",                                                                       \
               .type_refined = "9.8/type-refined",                                                                     \
               .key_schema_allowed = "9.8/key_schema-allowed",                                                         \
               .entry_schema_allowed = "9.8/entry_schema-allowed",                                                     \
               .validation_holds = "9.8/validation-holds",                                                             \
               .validation_added = "9.8/validation-added"},                                                            \
    .name = "9.8/name", .required_refined = "9.8/required-refined", .value_final = "9.8/value-final",                  \
    .default_type = "9.8/default", .value_type = "9.8/value", .assigned_type = "9.9/value-type",                       \
    .expression_type = "9.8/expression-type", .fixed_not_assigned = "9.9/fixed-not-assigned"

const struct role outgoing_role = {
    PARAMETER_ROLE,
    .short_form = SHORT_FORM_VALUE,
    .short_form_value = "9.8/short-form-value",
    .default_used = "9.9/default-used",
};

const struct role incoming_role = {PARAMETER_ROLE, .short_form = SHORT_FORM_MAPPING};
