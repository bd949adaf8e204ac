/* Interface types (11.1) and interface definitions (11.2). */
#include "interfaces/interface.h"

const struct grammar interface_type_grammar = {"an interface type", "11.1/keynames", NULL,
                                               KEYNAMES(TYPE_KEYNAMES, OPTIONAL("inputs", SHAPE_MAP, "11.1/inputs"),
                                                        OPTIONAL("operations", SHAPE_MAP, "11.1/operations"),
                                                        OPTIONAL("notifications", SHAPE_MAP, "11.1/notifications"))};

static const struct grammar definition_grammar = {
    "an interface definition", "11.2/keynames", NULL,
    KEYNAMES(MANDATORY("type", SHAPE_STRING, "11.2/type", "11.2/type-required"),
             OPTIONAL("inputs", SHAPE_MAP, "11.2/inputs"), OPTIONAL("operations", SHAPE_MAP, "11.2/operations"),
             OPTIONAL("notifications", SHAPE_MAP, "11.2/notifications"))};

/* What an interface type declares; for NULL, after a fault, an interface that allows anything. */
static const struct interface *declared_by(const struct type *type) {
    static const struct interface anything = {.inputs.open = true, .operations = {{.open = true}, {.open = true}}};
    return type ? type->detail : &anything;
}

static void read_inputs(struct run *run, const struct type *owner, const struct value *body, struct table *inputs) {
    definitions_read(run, &(struct definitions_rules){.role = &outgoing_role, .owner = owner}, body, "inputs", inputs);
}

void interface_type_build(struct run *run, struct type *type) {
    struct interface *interface = type->detail = ARENA_NEW(run->arena, struct interface);
    if (type->parent || type->orphaned)
        *interface = *declared_by(type->parent);
    interface->type = type;
    read_inputs(run, type, type->body, &interface->inputs);
    operations_define(run, type, NULL, type->body, interface);
}

static struct table operations_rebase(struct run *run, const struct table *refined, const struct table *old_base,
                                      const struct table *new_base) {
    struct table table = table_copy(run->arena, new_base);
    LIST_EACH(const char, name, &refined->names) {
        const struct operation *own = table_get(refined, name), *old = table_get(old_base, name),
                               *new = table_get(new_base, name);
        if (!old || !new || own == old)
            continue;
        struct operation operation = {definitions_rebase(run, &own->inputs, &old->inputs, &new->inputs),
                                      definitions_rebase(run, &own->outputs, &old->outputs, &new->outputs),
                                      own->artifacts};
        table_put(run->arena, &table, name, arena_copy(run->arena, &operation, sizeof operation));
    }
    return table;
}

/* What `type` declares, with the refinements in `refined` that it does not override. Either may be NULL. */
static struct interface interface_rebase(struct run *run, const struct interface *refined, const struct type *type) {
    const struct interface *base = declared_by(type);
    if (!type || !refined || !refined->type)
        return *base;
    if (refined->type == type)
        return *refined;
    const struct interface *old_base = declared_by(refined->type);
    struct interface interface = {
        .type = type, .inputs = definitions_rebase(run, &refined->inputs, &old_base->inputs, &base->inputs)};
    for (enum operation_kind kind = 0; kind < OPERATION_KINDS; kind++)
        interface.operations[kind] =
            operations_rebase(run, &refined->operations[kind], &old_base->operations[kind], &base->operations[kind]);
    return interface;
}

/* NULL after a fault. */
static const struct type *read_type(struct run *run, const struct value *body, const struct interface *refined) {
    const struct value *name = value_get(body, "type");
    const struct type *inherited = refined ? refined->type : NULL;
    if (!name && !body->unknown) {
        rule_exercise(run, "11.2/type-required");
        return inherited;
    }
    const struct type *type = type_resolve(run, "11.2/type-exists", INTERFACE_TYPES, name);
    if (type && inherited &&
        !RULE(run, "11.2/type-refined", type_derives(type, inherited), name,
              "%s does not derive from the inherited type %s", type->name, inherited->name))
        return NULL;
    return type;
}

/* The inputs of a definition refine those of the interface type, and take the place of what a parent made of them. */
static void refine_inputs(struct run *run, const struct type *owner, const struct value *body,
                          struct interface *interface) {
    const struct value *section = value_get(body, "inputs");
    if (!section)
        return;
    struct table own = declared_by(interface->type)->inputs;
    read_inputs(run, owner, body, &own);
    interface->inputs = table_copy(run->arena, &interface->inputs);
    MAP_EACH(pair, section) {
        const struct definition *input = table_get(&own, pair->key->text);
        if (input)
            table_put(run->arena, &interface->inputs, input->name, input);
    }
}

void interfaces_define(struct run *run, const struct type *owner, const struct value *body, const char *only_refines,
                       struct members *members) {
    const struct value *section = value_get(body, "interfaces");
    struct table *interfaces = &members->interfaces;
    bool was_open = interfaces->open;
    interfaces->open |= grammar_is_broken(body, "interfaces");
    if (!section)
        return;
    *interfaces = table_copy(run->arena, interfaces);
    MAP_EACH(pair, section) {
        const struct interface *refined = table_get(interfaces, pair->key->text);
        if (only_refines && !RULE(run, only_refines, refined || was_open, pair->key,
                                  "there is no interface %s to refine", value_show(run, pair->key))) {
            interfaces->open = true;
            continue;
        }
        const struct value *definition = grammar_refine(run, &definition_grammar, pair->value, refined || was_open);
        struct interface interface = interface_rebase(run, refined, read_type(run, definition, refined));
        refine_inputs(run, owner, definition, &interface);
        operations_define(run, owner, members, definition, &interface);
        table_put(run->arena, interfaces, pair->key->text, arena_copy(run->arena, &interface, sizeof interface));
    }
}
