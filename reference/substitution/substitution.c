/* Substitution mappings (15.1), and those of capabilities (15.4) and interfaces (15.6). */
#include "substitution/substitution.h"
#include "interfaces/interface.h"

static const struct grammar mappings_grammar = {
    "substitution_mappings", "15.1/keynames", NULL,
    KEYNAMES(MANDATORY("node_type", SHAPE_STRING, "15.1/node-type", "15.1/node-type-required"),
             OPTIONAL("substitution_filter", SHAPE_CONDITION, "15.1/substitution-filter"),
             OPTIONAL("properties", SHAPE_MAP, "15.1/properties"), OPTIONAL("attributes", SHAPE_MAP, "15.1/attributes"),
             OPTIONAL("capabilities", SHAPE_MAP, "15.1/capabilities"),
             OPTIONAL("requirements", SHAPE_NAMED_LIST, "15.1/requirements"),
             OPTIONAL("interfaces", SHAPE_MAP, "15.1/interfaces"))};

bool substitution_is_pair(const struct value *value) {
    return value_entries(value, KIND_LIST) == 2 && value->items[0]->kind == KIND_STRING &&
           value->items[1]->kind == KIND_STRING;
}

static void check_capabilities(struct run *run, const struct type *type, const struct value *mappings) {
    MAP_EACH(pair, mappings) {
        const struct value *target = pair->value;
        grammar_lookup(run, "15.4/capability-exists", &type->capabilities, pair->key, "capability");
        if (!RULE(run, "15.4/form", substitution_is_pair(target), target,
                  "a capability must be mapped to a list of a node template and a capability"))
            continue;
        const struct node_template *template =
            grammar_lookup(run, "15.4/node-exists", &run->service->node_templates, target->items[0], "node template");
        if (template)
            grammar_lookup(run, "15.4/node-capability-exists", &node_template_type(template)->capabilities,
                           target->items[1], "capability");
    }
}

/* `interface` is NULL after a fault. A notification may be mapped like an operation. */
static void check_operations(struct run *run, const struct interface *interface, const struct value *mappings) {
    MAP_EACH(pair, mappings) {
        if (interface && !table_get(&interface->operations[NOTIFICATIONS], pair->key->text))
            grammar_lookup(run, "15.6/operation-exists", &interface->operations[OPERATIONS], pair->key, "operation");
        if (grammar_check_shape(run, "15.6/form", SHAPE_STRING, "the workflow of an operation", pair->value))
            grammar_lookup(run, "15.6/workflow-exists", &run->service->workflows, pair->value, "workflow");
    }
}

static void check_interfaces(struct run *run, const struct type *type, const struct value *mappings) {
    MAP_EACH(pair, mappings) {
        const struct interface *interface =
            grammar_lookup(run, "15.6/interface-exists", &type->members.interfaces, pair->key, "interface");
        if (pair->value->kind != KIND_NIL &&
            grammar_check_shape(run, "15.6/form", SHAPE_MAP, "an interface mapping", pair->value))
            check_operations(run, interface, pair->value);
    }
}

void substitution_check(struct run *run) {
    const struct value *element = run->service->substitution_mappings;
    if (!element)
        return;
    const struct value *body = grammar_read(run, &mappings_grammar, element);
    const struct value *filter = value_get(body, "substitution_filter");
    const struct node_template substituted = {
        .type = type_resolve(run, "15.1/node-type-exists", NODE_TYPES, value_get(body, "node_type"))};
    const struct type *type = node_template_type(&substituted);
    if (filter)
        evaluate_condition(&(struct scope){.run = run, .in_service = true}, "15.1/substitution-filter", filter);
    property_mappings_check(run, type, body);
    attribute_mappings_check(run, type, body);
    check_capabilities(run, type, value_get(body, "capabilities"));
    requirement_mappings_check(run, type, body);
    check_interfaces(run, type, value_get(body, "interfaces"));
}
