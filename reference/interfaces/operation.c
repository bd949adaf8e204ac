/* Operation definitions (11.4) and notification definitions (11.6). */
#include "interfaces/interface.h"
#include "interfaces/mapping.h"

static const struct operation_rules {
    const char *keyname, *noun;
    const char *form;
    struct grammar grammar;
    const char *exists, *no_implementation, *no_mapping, *mapping_from_self;
    const char *no_query, *value_from_self; /* NULL where the text sets no limit */
} kinds[OPERATION_KINDS] = {
    [OPERATIONS] = {"operations",
                    "operation",
                    "11.4/form",
                    {"an operation definition", "11.4/keynames", "implementation",
                     KEYNAMES(ELEMENT("implementation"), OPTIONAL("inputs", SHAPE_MAP, "11.4/inputs"),
                              OPTIONAL("outputs", SHAPE_MAP, "11.4/outputs"))},
                    .exists = "11.2/operation-exists",
                    .no_implementation = "11.4/no-implementation-in-interface-type",
                    .no_mapping = "11.4/no-mapping-in-interface-type",
                    .mapping_from_self = "11.4/mapping-from-self",
                    .no_query = "11.4/no-query-in-interface-type",
                    .value_from_self = "11.4/value-from-self"},
    [NOTIFICATIONS] = {"notifications",
                       "notification",
                       "11.6/form",
                       {"a notification definition", "11.6/keynames", "implementation",
                        KEYNAMES(ELEMENT("implementation"), OPTIONAL("inputs", SHAPE_MAP, "11.6/inputs"),
                                 OPTIONAL("outputs", SHAPE_MAP, "11.6/outputs"))},
                       .exists = "11.2/notification-exists",
                       .no_implementation = "11.6/no-implementation-in-interface-type",
                       .no_mapping = "11.6/no-mapping-in-interface-type",
                       .mapping_from_self = "11.6/mapping-from-self"},
};

/* Where an operation is being defined. */
struct site {
    struct run *run;
    const struct operation_rules *rules;
    const struct type *owner;
    const struct members *self;
};

/* A path that a call computes may start anywhere. */
static bool starts_elsewhere(const struct value *path) {
    const struct value *start = value_entries(path, KIND_LIST) > 0 ? path->items[0] : NULL;
    return value_is(start, KIND_STRING) && !grammar_is_call(start) && !value_is_text(start, "SELF");
}

/* The first call of $get_property or $get_attribute in an expression that has no meaning in its type, or NULL. */
static const struct pair *misplaced_query(const struct value *expression, bool has_self) {
    const struct pair *found = NULL;
    if (!expression->dollar)
        return NULL;
    ITEM_EACH(item, expression) {
        found = found ? found : misplaced_query(item, has_self);
    }
    MAP_EACH(pair, expression) {
        bool is_query = value_is_text(pair->key, "$get_property") || value_is_text(pair->key, "$get_attribute");
        if (is_query && (!has_self || starts_elsewhere(pair->value)))
            return pair;
        found = found ? found : misplaced_query(pair->key, has_self);
        found = found ? found : misplaced_query(pair->value, has_self);
    }
    return found;
}

static void check_input(const struct site *site, struct definition *input) {
    const char *clause = site->self ? site->rules->value_from_self : site->rules->no_query;
    if (!clause || !input->fixed_value)
        return;
    const struct pair *query = misplaced_query(input->fixed_value, site->self != NULL);
    if (!RULE(site->run, clause, !query, query->key, "the value of %s %s", input->name,
              site->self
                  ? arena_printf(site->run->arena, "has a path that starts at %s, but in a type it starts at SELF",
                                 value_show(site->run, query->value->items[0]))
                  : "reads a property or attribute, but an interface type has none"))
        input->fixed_value = value_unknown(site->run, KIND_ANY, query->key);
}

static void check_output(const struct site *site, struct definition *output) {
    struct run *run = site->run;
    const struct value *mapping = value_is(output->mapping, KIND_LIST) ? output->mapping : NULL;
    bool is_placed = site->self ? !mapping || RULE(run, site->rules->mapping_from_self, !starts_elsewhere(mapping),
                                                   mapping, "a mapping in a type must start at SELF")
                                : RULE(run, site->rules->no_mapping, !mapping, mapping,
                                       "%s cannot be mapped in an interface type", output->name);
    if (mapping && !(is_placed && mapping_check_in_type(run, site->self, output)))
        output->mapping = value_unknown(run, KIND_ANY, mapping);
}

/* Refines and adds to `parameters`, and checks those that are written here. */
static void read_parameters(const struct site *site, const struct role *role, const struct value *body,
                            const char *keyname, struct table *parameters,
                            void (*check)(const struct site *, struct definition *)) {
    const struct value *section = value_get(body, keyname);
    definitions_read(site->run, &(struct definitions_rules){.role = role, .owner = site->owner}, body, keyname,
                     parameters);
    MAP_EACH(pair, section) {
        struct definition *parameter = table_get(parameters, pair->key->text);
        if (parameter && parameter->key == pair->key)
            check(site, parameter);
    }
}

static const struct operation *define(const struct site *site, const struct table *siblings, const struct pair *pair) {
    struct run *run = site->run;
    const struct operation_rules *rules = site->rules;
    const struct operation *refined = site->self ? grammar_lookup(run, rules->exists, siblings, pair->key, rules->noun)
                                                 : table_get(siblings, pair->key->text);
    bool is_hidden = site->self || siblings->open;
    struct operation *operation = ARENA_NEW(run->arena, struct operation);
    *operation = refined ? *refined : (struct operation){.inputs.open = is_hidden, .outputs.open = is_hidden};

    const struct value *body = grammar_read_either(run, rules->form, &rules->grammar, pair->value);
    const struct value *implementation = value_get(body, "implementation");
    if (!site->self)
        (void)RULE(run, rules->no_implementation, !implementation, implementation,
                   "%s cannot be implemented in an interface type", value_show(run, pair->key));
    else if (implementation)
        operation->artifacts = implementation_read(run, implementation);
    read_parameters(site, &outgoing_role, body, "inputs", &operation->inputs, check_input);
    read_parameters(site, &incoming_role, body, "outputs", &operation->outputs, check_output);
    return operation;
}

void operations_define(struct run *run, const struct type *owner, const struct members *self, const struct value *body,
                       struct interface *interface) {
    for (enum operation_kind kind = 0; kind < OPERATION_KINDS; kind++) {
        const struct site site = {run, &kinds[kind], owner, self};
        const struct value *section = value_get(body, kinds[kind].keyname);
        struct table *operations = &interface->operations[kind];
        if (section)
            *operations = table_copy(run->arena, operations);
        MAP_EACH(pair, section) {
            table_put(run->arena, operations, pair->key->text, define(&site, operations, pair));
        }
        operations->open |= !self && grammar_is_broken(body, kinds[kind].keyname);
    }
}
