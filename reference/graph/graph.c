/* From a service template and its inputs (6.9.2) to the graph and its outputs (6.9.5). */
#include "artifacts/artifact.h"
#include "graph/placement.h"
#include "interfaces/interface.h"
#include "values/json.h"

static const struct value *input_value(struct run *run, const struct definition *definition) {
    const struct scope scope = {.run = run, .in_service = true};
    json_t *supplied = json_object_get(run->options.inputs, definition->name);
    if (supplied && !definition->fixed_value && rule_applies(run, "6.9.2/input-supplied")) {
        rule_exercise(run, "6.9.2/input-required");
        const struct value *value = conform(&scope, value_from_json(run, supplied, definition->key),
                                            &definition->schema, (struct place){"9.8/input-type", NULL});
        return definition->schema.type ? value : rule_result(run, "9.8/type-optional", value);
    }
    const struct value *value = definition_value(&scope, definition, NULL);
    if (value)
        return rule_result(run, "6.9.2/input-default", value);
    (void)RULE(run, "6.9.2/input-required", !definition->required || run->options.validate_only, definition->key,
               "the input %s has no value", definition->name);
    /* Whatever value it gets will meet its validation clauses, so their own faults count already. */
    if (definition->required)
        conform(&scope, value_unknown(run, KIND_ANY, definition->key), &definition->schema, (struct place){0});
    return definition->required || run->options.validate_only ? unknown_of(run, &definition->schema, definition->key)
                                                              : NULL;
}

static void fill_input(struct run *run, struct task *task) {
    struct slot *slot = TASK_OWNER(task, struct slot, task);
    slot->value = input_value(run, slot->definition);
}

static void init_inputs(struct run *run, struct graph *graph) {
    graph->inputs.open = run->service->inputs.open;
    TABLE_EACH(const struct definition, definition, &run->service->inputs) {
        struct slot slot = {.task = {.is_value = true, .work = fill_input}, .definition = definition};
        table_put(run->arena, &graph->inputs, definition->name, arena_copy(run->arena, &slot, sizeof slot));
    }
}

static void evaluate_node(struct node *node) {
    entity_evaluate(&node->entity);
    for (size_t i = 0; i < node_template_type(node->template)->capabilities.count; i++)
        entity_evaluate(&node->capabilities[i].entity);
    if (node->template->may_select)
        filters_check(&node->entity.scope, value_get(node->template->body, "node_filter"), NULL);
    if (!node->entity.is_foreign) {
        interfaces_evaluate(&node->entity);
        artifacts_evaluate(node);
    }
}

static void evaluate_entities(struct run *run, struct graph *graph) {
    TABLE_EACH(const struct relationship_template, template, &run->service->relationship_templates) {
        if (!template->is_used)
            list_add(run->arena, &graph->relationships,
                     relationship_new(run, NULL, NULL, &template->values, value_unknown(run, KIND_INTEGER, NULL)));
    }
    LIST_EACH(struct node, node, &graph->nodes) {
        if (run_spend(run, 1, node->index))
            evaluate_node(node);
    }
    LIST_EACH(struct relationship, relationship, &graph->relationships) {
        if (!run_spend(run, 1, relationship->index))
            break;
        entity_evaluate(&relationship->entity);
        interfaces_evaluate(&relationship->entity);
    }
}

static void evaluate_outputs(struct run *run, struct graph *graph) {
    TABLE_EACH(const struct definition, definition, &run->service->outputs) {
        const struct via *outer = definition_enter(run, definition, NULL);
        const struct value *value = definition_value(&(struct scope){.run = run, .in_service = true}, definition, NULL);
        via_leave(run, outer);
        if (value)
            table_put(run->arena, &graph->outputs, definition->name, rule_result(run, "6.9.5/output-value", value));
    }
}

static void build(struct run *run, GHashTable *plan, bool allows_zero) {
    struct graph *graph = run->graph = ARENA_NEW(run->arena, struct graph);
    graph->is_partial = run->faults > 0;
    graph->plan = plan;
    graph->allows_zero = allows_zero;
    init_inputs(run, graph);
    populations_init(run, graph);
    fulfilment_init(run, graph);
    TABLE_EACH(struct slot, input, &graph->inputs) {
        task_await(run, &input->task);
    }
    task_await(run, &graph->fulfilled);
    evaluate_entities(run, graph);
    evaluate_outputs(run, graph);
    run_deferred(run);
}

/* Values are computed from the targets as these are chosen, so other targets need a new graph, and the faults of the
 * first do not count. */
static void build_and_place(struct run *run, bool allows_zero) {
    struct checkpoint start = run_checkpoint(run);
    build(run, NULL, allows_zero);
    GHashTable *plan = run->graph->shortages.count > 0 ? placement_plan(run) : NULL;
    if (plan && !run->stopped) {
        run_rewind(run, start);
        build(run, plan, allows_zero);
    }
    shortages_report(run);
}

/* More can be checked if an unknown count is at least 1. What is a fault only then is left as a note. */
void graph_build(struct run *run) {
    struct checkpoint start = run_checkpoint(run);
    build_and_place(run, false);
    if (!run->graph->has_open_count || run->diagnostics.count == start.diagnostics || run->stopped)
        return;
    struct list faults = run_rewind(run, start);
    build_and_place(run, true);
    LIST_EACH(const struct diagnostic, fault, &faults) {
        run_note(run, fault->clause, &(struct value){.at = fault->at},
                 arena_printf(run->arena, "unless a count that is not known yet is 0, %s", fault->message));
    }
}
