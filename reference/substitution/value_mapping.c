/* Property mappings (15.2) and attribute mappings (15.3). */
#include "graph/graph.h"
#include "interfaces/mapping.h"
#include "substitution/substitution.h"

struct mapping_rules {
    const char *keyname, *noun, *parameter_noun;
    const char *key, *exists, *capability_exists, *requirement_exists, *index;
    const char *parameter, *parameter_exists, *type_compatible, *all_is_list;
};

static const struct mapping_rules property_rules = {
    "properties",
    "property",
    "input",
    .key = "15.2/key",
    .exists = "15.2/property-exists",
    .capability_exists = "15.2/capability-exists",
    .requirement_exists = "15.2/requirement-exists",
    .index = "15.2/index",
    .parameter = "15.2/input",
    .parameter_exists = "15.2/input-exists",
    .type_compatible = "15.2/type-compatible",
    .all_is_list = "15.2/all-is-list",
};

static const struct mapping_rules attribute_rules = {
    "attributes",
    "attribute",
    "output",
    .key = "15.3/key",
    .exists = "15.3/attribute-exists",
    .capability_exists = "15.3/capability-exists",
    .requirement_exists = "15.3/requirement-exists",
    .index = "15.3/index",
    .parameter = "15.3/output",
    .parameter_exists = "15.3/output-exists",
    .type_compatible = "15.3/type-compatible",
    .all_is_list = "15.3/all-is-list",
};

/* What the key of a mapping names. */
struct mapped {
    const struct definition *definition; /* NULL after a fault */
    bool is_all;
};

static bool is_list_key(const struct value *key) {
    size_t count = value_entries(key, KIND_LIST);
    return count >= 3 && count <= (value_is_text(key->items[0], "RELATIONSHIP") ? 4 : 3) &&
           (value_is_text(key->items[0], "RELATIONSHIP") || value_is_text(key->items[0], "CAPABILITY")) &&
           key->items[1]->kind == KIND_STRING && key->items[count - 1]->kind == KIND_STRING;
}

/* The members of the capability or relationship that a list names. NULL after a fault. */
static const struct members *read_holder(struct run *run, const struct mapping_rules *rules, const struct type *type,
                                         const struct value *key, struct mapped *mapped) {
    if (value_is_text(key->items[0], "CAPABILITY")) {
        const struct capability_definition *capability =
            grammar_lookup(run, rules->capability_exists, &type->capabilities, key->items[1], "capability");
        return capability ? &capability->members : NULL;
    }
    const struct requirement_definition *requirement =
        grammar_lookup(run, rules->requirement_exists, &type->requirements, key->items[1], "requirement");
    const struct value *index = key->count == 4 ? key->items[2] : NULL;
    mapped->is_all = value_is_text(index, "ALL");
    if (index && !RULE(run, rules->index, mapped->is_all || (index->kind == KIND_INTEGER && index->integer >= 0), index,
                       "the index must be a non-negative integer or ALL, but is %s", value_show(run, index)))
        return NULL;
    return requirement && !requirement->broken ? &requirement->relationship : NULL;
}

static struct mapped read_key(struct run *run, const struct mapping_rules *rules, const struct type *type,
                              const struct value *key) {
    struct mapped mapped = {0};
    bool is_name = key->kind == KIND_STRING, is_attribute = rules == &attribute_rules;
    if (!RULE(run, rules->key, is_name || is_list_key(key), key,
              "the key must be a name, [CAPABILITY, capability, %s] or [RELATIONSHIP, requirement, index, %s]",
              rules->noun, rules->noun))
        return mapped;
    const struct members *members = is_name ? &type->members : read_holder(run, rules, type, key, &mapped);
    const struct value *name = is_name ? key : key->items[key->count - 1];
    if (!members)
        return mapped;
    mapped.definition =
        is_attribute ? members_attribute(members, name->text) : table_get(&members->properties, name->text);
    (void)RULE(run, rules->exists,
               mapped.definition || members->properties.open || (is_attribute && members->attributes.open), name,
               "%s has no %s %s", type_name(members->type), rules->noun, value_show(run, name));
    return mapped;
}

/* An output without a type has that of its value, which is `value` or NULL. */
static bool fits(struct run *run, const struct definition *parameter, const struct value *value,
                 const struct schema *schema) {
    if (parameter->schema.type || !value)
        return schemas_agree(&parameter->schema, schema);
    struct trial trial = trial_begin(run);
    conform(&(struct scope){.run = run}, value, schema, (struct place){0});
    return trial_end(run, trial);
}

/* Checks one mapping, and gives its input or output. NULL after a fault. */
static const struct definition *check_mapping(struct run *run, const struct mapping_rules *rules,
                                              const struct type *type, const struct table *parameters,
                                              const struct pair *pair) {
    struct mapped mapped = read_key(run, rules, type, pair->key);
    if (!grammar_check_shape(run, rules->parameter, SHAPE_STRING, "the value of a mapping", pair->value))
        return NULL;
    const struct definition *parameter =
        grammar_lookup(run, rules->parameter_exists, parameters, pair->value, rules->parameter_noun);
    if (!parameter || !mapped.definition)
        return parameter;
    const struct schema *schema = &mapped.definition->schema;
    if (mapped.is_all)
        schema =
            arena_copy(run->arena, &(struct schema){.type = type_built_in("list"), .entry = schema}, sizeof *schema);
    const struct value *value = rules == &attribute_rules ? table_get(&run->graph->outputs, parameter->name) : NULL;
    const struct via *outer = via_enter(run, mapped.is_all ? rules->type_compatible : NULL);
    (void)RULE(run, mapped.is_all ? rules->all_is_list : rules->type_compatible, fits(run, parameter, value, schema),
               pair->value, "the %s %s must %s the type of the %s %s", rules->parameter_noun, parameter->name,
               mapped.is_all ? "be a list of" : "have", rules->noun, mapped.definition->name);
    via_leave(run, outer);
    return parameter;
}

void property_mappings_check(struct run *run, const struct type *type, const struct value *body) {
    const struct table *inputs = &run->service->inputs;
    const struct value *mappings = value_get(body, property_rules.keyname);
    struct table mapped = {.open = grammar_is_broken(body, property_rules.keyname)};
    MAP_EACH(pair, mappings) {
        const struct definition *input = check_mapping(run, &property_rules, type, inputs, pair);
        if (input)
            table_put(run->arena, &mapped, input->name, input);
        mapped.open |= !input;
    }
    TABLE_EACH(const struct definition, input, inputs) {
        (void)RULE(run, "15.2/required-input-mapped",
                   !definition_needs_value(input) || mapped.open || table_get(&mapped, input->name), input->key,
                   "the required input %s has neither a default nor a property mapping", input->name);
    }
}

void attribute_mappings_check(struct run *run, const struct type *type, const struct value *body) {
    const struct value *mappings = value_get(body, attribute_rules.keyname);
    MAP_EACH(pair, mappings) {
        check_mapping(run, &attribute_rules, type, &run->service->outputs, pair);
    }
}
