/* Activities (13.2.3). */
#include "interfaces/interface.h"
#include "templates/service.h"
#include "workflows/workflow.h"

#include <string.h>

/* An operation or a workflow. All zeroes if it is not known. */
struct callee {
    const struct table *inputs[2];   /* its own, and those of an operation's interface */
    const struct value *assigned[2]; /* what the target's template gives each */
};

typedef struct callee (*callee_finder)(const struct performer *performer, const struct value *name);

/* Names may hold dots themselves, so each dot is tried as the one that ends the name of the interface. */
static struct callee find_operation(struct run *run, const struct assignments *target, const struct value *name,
                                    bool *has_interface, bool *is_open) {
    const struct table *interfaces = &target->members->interfaces;
    *is_open |= interfaces->open;
    for (const char *dot = strchr(name->text, '.'); dot && run_spend(run, name->weight, name);
         dot = strchr(dot + 1, '.')) {
        g_autofree char *prefix = g_strndup(name->text, (size_t)(dot - name->text));
        const struct interface *interface = table_get(interfaces, prefix);
        if (!interface)
            continue;
        const struct operation *operation = table_get(&interface->operations[OPERATIONS], dot + 1);
        *has_interface = true;
        *is_open |= interface->operations[OPERATIONS].open;
        if (!operation)
            continue;
        const struct value *body = value_get(value_get(target->body, "interfaces"), prefix);
        const struct value *own = value_get(value_get(body, "operations"), dot + 1);
        return (struct callee){{&operation->inputs, &interface->inputs},
                               {value_get(own, "inputs"), value_get(body, "inputs")}};
    }
    return (struct callee){0};
}

static struct callee called_operation(const struct performer *performer, const struct value *name) {
    struct run *run = performer->scope.run;
    bool has_inner_dot = name->count > 2 && memchr(name->text + 1, '.', name->count - 2);
    if (!RULE(run, "13.2.3.3/operation-notation", has_inner_dot, name,
              "%s must be an interface's name, a dot and an operation's name", value_show(run, name)) ||
        performer->targets.count == 0)
        return (struct callee){0};
    struct callee callee = {0};
    bool has_interface = false, is_open = false;
    for (size_t i = 0; !callee.inputs[0] && i < performer->targets.count; i++)
        callee = find_operation(run, performer->targets.items[i], name, &has_interface, &is_open);
    if (RULE(run, "13.2.3.3/interface-exists", has_interface || is_open, name,
             "%s names no interface of the step's target", value_show(run, name)))
        (void)RULE(run, "13.2.3.3/operation-exists", callee.inputs[0] || is_open, name,
                   "%s names no operation of its interface", value_show(run, name));
    return callee;
}

/* A policy type belongs to no service, so it may name any workflow. */
static struct callee inlined_workflow(const struct performer *performer, const struct value *name) {
    struct run *run = performer->scope.run;
    const struct workflow *workflow =
        performer->scope.in_service
            ? grammar_lookup(run, "13.2.3.4/workflow-exists", &run->service->workflows, name, "workflow")
            : NULL;
    return (struct callee){.inputs = {workflow ? &workflow->inputs : NULL}};
}

static bool supplies(const struct callee *callee, const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(callee->inputs); i++) {
        const struct definition *input = callee->inputs[i] ? table_get(callee->inputs[i], name) : NULL;
        if (value_get(callee->assigned[i], name) || (input && definition_expression(input, NULL)))
            return true;
    }
    return false;
}

static void note_missing_inputs(struct run *run, const char *clause, const struct callee *callee,
                                const struct value *name, const struct value *given) {
    for (size_t i = 0; i < G_N_ELEMENTS(callee->inputs) && callee->inputs[i]; i++) {
        TABLE_EACH(const struct definition, input, callee->inputs[i]) {
            if (run_spend(run, 1, name) && input->required && !value_get(given, input->name) &&
                !supplies(callee, input->name))
                run_note(run, clause, name,
                         arena_printf(run->arena, "the required input %s of %s has no value", input->name,
                                      value_show(run, name)));
        }
    }
}

static const struct activity_kind {
    const char *keyname;
    const char *form;
    struct grammar grammar; /* of its extended notation, whose short form is the name of what it calls */
    callee_finder find;     /* NULL if the orchestrator provides what it calls */
    const char *inputs_declared;
} kinds[] = {
    {"delegate",
     "13.2.3.1/form",
     {"a delegate activity", "13.2.3.1/keynames", "workflow",
      KEYNAMES(MANDATORY("workflow", SHAPE_STRING, "13.2.3.1/workflow", "13.2.3.1/workflow-required"),
               OPTIONAL("inputs", SHAPE_MAP, "13.2.3.1/inputs"))},
     NULL,
     NULL},
    {"set_state", "13.2.3.2/set-state", {0}, NULL, NULL},
    {"call_operation",
     "13.2.3.3/form",
     {"a call_operation activity", "13.2.3.3/keynames", "operation",
      KEYNAMES(MANDATORY("operation", SHAPE_STRING, "13.2.3.3/operation", "13.2.3.3/operation-required"),
               OPTIONAL("inputs", SHAPE_MAP, "13.2.3.3/inputs"))},
     called_operation,
     "13.2.3.3/inputs-declared"},
    {"inline",
     "13.2.3.4/form",
     {"an inline activity", "13.2.3.4/keynames", "workflow",
      KEYNAMES(MANDATORY("workflow", SHAPE_STRING, "13.2.3.4/workflow", "13.2.3.4/workflow-required"),
               OPTIONAL("inputs", SHAPE_MAP, "13.2.3.4/inputs"))},
     inlined_workflow,
     "13.2.3.4/inputs-declared"},
};

/* The value of an activity of that kind, or NULL if the activity is of none. The keynames of the extended notation may
 * also stand beside an empty value or a name, as in the tables of 13.2.3; they are then gathered into one map. */
static const struct value *value_as(struct run *run, const struct activity_kind *kind, const struct value *activity) {
    const struct value *value = value_get(activity, kind->keyname);
    if (!value || activity->count == 1)
        return value;
    const char *callee = kind->grammar.short_form;
    struct list entries = {0};
    MAP_EACH(pair, activity) {
        bool is_own = value_is_text(pair->key, kind->keyname);
        bool fits = is_own ? value->kind == KIND_NIL || value->kind == KIND_STRING
                           : callee && grammar_has_keyname(&kind->grammar, pair->key->text);
        if (!callee || !fits)
            return NULL;
        if (is_own && value->kind == KIND_NIL)
            continue;
        list_add(run->arena, &entries, is_own ? value_string(run, callee, strlen(callee), pair->key) : pair->key);
        list_add(run->arena, &entries, pair->value);
    }
    return value_map(run, &entries, NULL, activity);
}

static void check_activity(const struct performer *performer, const struct activity_kind *kind,
                           const struct value *value) {
    struct run *run = performer->scope.run;
    if (!kind->grammar.keynames) {
        grammar_check_shape(run, kind->form, SHAPE_STRING, kind->keyname, value);
        return;
    }
    const struct value *body = grammar_read_either(run, kind->form, &kind->grammar, value);
    const struct value *name = value_get(body, kind->grammar.short_form);
    const struct value *given = value_get(body, "inputs");
    struct callee callee = kind->find && value_is(name, KIND_STRING) ? kind->find(performer, name) : (struct callee){0};
    parameters_assign(&performer->scope, callee.inputs[0], given);
    note_missing_inputs(run, kind->inputs_declared, &callee, name, given);
}

void activities_check(const struct performer *performer, const struct value *activities) {
    struct run *run = performer->scope.run;
    ITEM_EACH(activity, activities) {
        const struct activity_kind *kind = kinds;
        const struct value *value = NULL;
        while (kind < kinds + G_N_ELEMENTS(kinds) && !(value = value_as(run, kind, activity)))
            kind++;
        if (RULE(run, "13.2.3/activity", value, activity,
                 "an activity must be a map with exactly one of delegate, set_state, call_operation and inline"))
            check_activity(performer, kind, value);
    }
}
