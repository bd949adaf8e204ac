/* Assignments of interfaces (11.3), operations (11.5) and notifications (11.7). */
#include "artifacts/artifact.h"
#include "graph/graph.h"
#include "interfaces/interface.h"
#include "interfaces/mapping.h"

static const struct grammar interface_grammar = {"an interface assignment", "11.3/keynames", NULL,
                                                 KEYNAMES(OPTIONAL("inputs", SHAPE_MAP, "11.3/inputs"),
                                                          OPTIONAL("operations", SHAPE_MAP, "11.3/operations"),
                                                          OPTIONAL("notifications", SHAPE_MAP, "11.3/notifications"))};

static const struct assignment_rules {
    const char *keyname, *noun;
    const char *exists, *form;
    struct grammar grammar;
} kinds[OPERATION_KINDS] = {
    [OPERATIONS] = {"operations",
                    "operation",
                    "11.3/operation-exists",
                    "11.5/form",
                    {"an operation assignment", "11.5/keynames", "implementation",
                     KEYNAMES(ELEMENT("implementation"), OPTIONAL("inputs", SHAPE_MAP, "11.5/inputs"),
                              OPTIONAL("outputs", SHAPE_MAP, "11.5/outputs"))}},
    [NOTIFICATIONS] = {"notifications",
                       "notification",
                       "11.3/notification-exists",
                       "11.7/form",
                       {"a notification assignment", "11.7/keynames", "implementation",
                        KEYNAMES(ELEMENT("implementation"), OPTIONAL("inputs", SHAPE_MAP, "11.7/inputs"),
                                 OPTIONAL("outputs", SHAPE_MAP, "11.7/outputs"))}},
};

/* `assigned` may be NULL. */
static void evaluate_parameter(const struct scope *scope, const struct definition *definition,
                               const struct pair *assigned) {
    const struct via *outer = definition_enter(scope->run, definition, NULL);
    if (!assigned || definition_check_assignable(scope->run, definition, assigned))
        definition_value(scope, definition, assigned ? assigned->value : NULL);
    via_leave(scope->run, outer);
}

void parameters_assign(const struct scope *scope, const struct table *definitions, const struct value *values) {
    MAP_EACH(pair, values) {
        const struct definition *definition = definitions ? table_get(definitions, pair->key->text) : NULL;
        if (definition)
            evaluate_parameter(scope, definition, pair);
        else
            conform(scope, evaluate(scope, pair->value), NULL, (struct place){0});
    }
}

/* A required input may stay without a value, since a workflow that calls the operation can supply one. */
static void evaluate_inputs(const struct scope *scope, const struct table *inputs, const struct value *body) {
    const struct value *values = value_get(body, "inputs");
    parameters_assign(scope, inputs, values);
    TABLE_EACH(const struct definition, input, inputs) {
        if (run_spend(scope->run, 1, input->key) && !value_get(values, input->name))
            evaluate_parameter(scope, input, NULL);
    }
}

static void check_outputs(const struct scope *scope, const struct table *outputs, const struct value *body) {
    const struct value *mappings = value_get(body, "outputs");
    MAP_EACH(pair, mappings) {
        const struct definition *output = table_get(outputs, pair->key->text);
        if (!output || RULE(scope->run, "9.10/mapped-not-assigned", !value_is_known(output->mapping), pair->key,
                            "%s is mapped by its definition, and cannot be mapped again", output->name))
            mapping_check(scope, NULL, NULL, pair->value);
    }
    TABLE_EACH(const struct definition, output, outputs) {
        if (run_spend(scope->run, 1, output->key) && mapping_needs_graph(output->mapping))
            mapping_check(scope, NULL, output, output->mapping);
    }
}

/* `assigned` may be NULL. */
static void evaluate_operation(const struct scope *scope, const struct assignment_rules *rules,
                               const struct operation *operation, const struct value *assigned) {
    const struct value *body =
        assigned ? grammar_read_either(scope->run, rules->form, &rules->grammar, assigned) : NULL;
    const struct value *implementation = value_get(body, "implementation");
    struct list artifacts = implementation ? implementation_read(scope->run, implementation) : operation->artifacts;
    LIST_EACH(const struct artifact, artifact, &artifacts) {
        assignments_evaluate(scope, &artifact->values);
    }
    evaluate_inputs(scope, &operation->inputs, body);
    check_outputs(scope, &operation->outputs, body);
}

static void evaluate_interface(const struct scope *scope, const struct interface *interface,
                               const struct value *assigned) {
    struct run *run = scope->run;
    const struct value *body = assigned ? grammar_read(run, &interface_grammar, assigned) : NULL;
    evaluate_inputs(scope, &interface->inputs, body);
    for (enum operation_kind kind = 0; kind < OPERATION_KINDS; kind++) {
        const struct table *operations = &interface->operations[kind];
        const struct value *section = value_get(body, kinds[kind].keyname);
        MAP_EACH(pair, section) {
            grammar_lookup(run, kinds[kind].exists, operations, pair->key, kinds[kind].noun);
        }
        for (size_t i = 0; i < operations->count && run_spend(run, 1, assigned); i++)
            evaluate_operation(scope, &kinds[kind], operations->items[i],
                               value_get(section, operations->names.items[i]));
    }
}

void interfaces_evaluate(struct entity *entity) {
    struct run *run = entity->scope.run;
    const struct table *interfaces = &entity->values->members->interfaces;
    const struct value *section = value_get(entity->values->body, "interfaces");
    struct scope scope = entity->scope;
    scope.is_deployed = true;
    const struct via *outer = assignments_enter(run, entity->values);
    MAP_EACH(pair, section) {
        grammar_lookup(run, "11.3/interface-exists", interfaces, pair->key, "interface");
    }
    for (size_t i = 0; i < interfaces->count && run_spend(run, 1, entity->values->at); i++)
        evaluate_interface(&scope, interfaces->items[i], value_get(section, interfaces->names.items[i]));
    via_leave(run, outer);
}
