/* The nodes that node templates give (14.1), and the index by which requirements find them. */
#include "graph/graph.h"

int64_t evaluate_natural(const struct scope *scope, const char *clause, const char *what,
                         const struct value *expression) {
    const struct value *value = evaluate(scope, expression);
    bool fits = value->kind == KIND_ANY || (value->kind == KIND_INTEGER && (value->unknown || value->integer >= 0));
    if (!RULE(scope->run, clause, fits, expression, "%s must be a non-negative integer, but is %s", what,
              value_show(scope->run, value)))
        return -1;
    return value->unknown ? -1 : value->integer;
}

static struct node *node_new(struct run *run, const struct node_template *template, const struct value *index,
                             bool exists) {
    const struct type *type = node_template_type(template);
    struct node *node = ARENA_NEW(run->arena, struct node);
    struct scope scope = {.run = run, .in_service = true, .reads_types = !exists, .self = &node->entity, .node = node};
    *node = (struct node){.template = template, .index = index, .is_stand_in = index->unknown};
    entity_init(&node->entity, ENTITY_NODE, &template->values, &scope);
    node->entity.is_foreign = template->is_selected;

    node->capabilities = arena_alloc(run->arena, type->capabilities.count * sizeof *node->capabilities);
    for (size_t i = 0; i < type->capabilities.count; i++) {
        struct capability *capability = &node->capabilities[i];
        *capability = (struct capability){.node = node, .assignment = &template->capabilities[i]};
        scope.capability = &capability->entity;
        entity_init(&capability->entity, ENTITY_CAPABILITY, &capability->assignment->values, &scope);
        capability->entity.is_foreign = template->is_selected;
    }
    node->requirements = arena_alloc(run->arena, type->requirements.count * sizeof *node->requirements);
    for (size_t i = 0; i < type->requirements.count; i++)
        requirement_init(&node->requirements[i], node, &template->requirements[i]);
    return node;
}

/* -1 if it is unknown. */
static int64_t node_count(struct run *run, const struct node_template *template) {
    const struct value *count = value_get(template->body, "count");
    if (!count)
        return rule_applies(run, "14.1/count-default") ? 1 : 2;
    bool is_call = grammar_is_call(count);
    const struct via *outer = assignments_enter(run, &template->values);
    int64_t number = evaluate_natural(&(struct scope){.run = run, .in_service = true},
                                      is_call ? "14.1/count-result" : "7.2/count", "count", count);
    via_leave(run, outer);
    return rule_applies(run, "14.1/count-nodes") && rule_applies(run, is_call ? "14.1/count-function" : NULL) ? number
                                                                                                              : 1;
}

static void populate(struct run *run, struct task *task) {
    struct population *population = TASK_OWNER(task, struct population, task);
    const struct node_template *template = population->template;
    struct graph *graph = run->graph;
    int64_t count = node_count(run, template);
    if (run->blocked)
        return;
    if (count > LIMIT_NODES - (int64_t)graph->node_count) {
        run_refuse(run, template->key, "the service passes the limit of %d nodes", LIMIT_NODES);
        return;
    }
    for (int64_t i = 0; i < count && run_spend(run, 1, template->key); i++)
        list_add(run->arena, &population->pool.nodes,
                 node_new(run, template, value_integer(run, i, template->key), true));
    graph->node_count += population->pool.nodes.count;
    population->pool.is_unknown = count < 0;
    graph->has_open_count |= count < 0;
    if (count <= 0)
        population->stand_in =
            node_new(run, template, value_unknown(run, KIND_INTEGER, template->key), count < 0 && !graph->allows_zero);
}

struct population *population_of(struct run *run, const struct node_template *template) {
    struct population *population = &run->graph->populations[template->number];
    if (task_await(run, &population->task))
        return population;
    rule_broken(run, "10.2.1.2/circular", template->key, "the count of %s depends on its own nodes", template->name);
    return NULL;
}

/* The nodes of the templates that have some type. It is filled when it is needed, so that a count can read a
 * relationship whose target is sought among other nodes. */
struct typed_pool {
    struct pool pool;
    struct list populations;
    size_t added; /* how many of them are in the pool */
};

static struct typed_pool *typed_pool_of(struct run *run, const struct type *type) {
    struct typed_pool *typed = g_hash_table_lookup(run->graph->pools, type);
    if (!typed)
        g_hash_table_insert(run->graph->pools, (void *)type, typed = ARENA_NEW(run->lasting, struct typed_pool));
    return typed;
}

struct pool *pool_of(struct run *run, const struct type *type) {
    struct typed_pool *typed = typed_pool_of(run, type);
    while (typed->added < typed->populations.count) {
        struct population *population = typed->populations.items[typed->added];
        if (!task_await(run, &population->task) ||
            !run_spend(run, population->pool.nodes.count, population->template->key))
            return NULL;
        LIST_EACH(struct node, node, &population->pool.nodes) {
            list_add(run->lasting, &typed->pool.nodes, node);
        }
        typed->pool.is_unknown |= population->pool.is_unknown;
        typed->added++;
    }
    return &typed->pool;
}

static void index_by(struct run *run, struct population *population, const struct type *type) {
    for (; type && run_spend(run, 1, population->template->key); type = type->parent) {
        struct list *populations = &typed_pool_of(run, type)->populations;
        if (populations->count == 0 || populations->items[populations->count - 1] != population)
            list_add(run->arena, populations, population);
    }
}

static void add_nodes(struct run *run, struct graph *graph, const struct population *population) {
    if (population->stand_in)
        list_add(run->arena, &graph->nodes, population->stand_in);
    LIST_EACH(struct node, node, &population->pool.nodes) {
        list_add(run->arena, &graph->nodes, node);
        list_add(run->arena, &graph->everyone.nodes, node);
    }
}

static void populate_all(struct run *run, struct task *task) {
    struct graph *graph = TASK_OWNER(task, struct graph, populated);
    for (; graph->populated_count < run->service->node_templates.count; graph->populated_count++) {
        const struct population *population = population_of(run, graph->populations[graph->populated_count].template);
        if (run->blocked)
            return;
        if (population)
            add_nodes(run, graph, population);
        graph->is_partial |= !population;
    }
}

void populations_init(struct run *run, struct graph *graph) {
    const struct table *templates = &run->service->node_templates;
    graph->populated.work = populate_all;
    graph->pools = arena_hash_table(run->arena, g_direct_hash, g_direct_equal);
    graph->populations = arena_alloc(run->arena, templates->count * sizeof *graph->populations);
    for (size_t i = 0; i < templates->count; i++) {
        const struct type *type = node_template_type(templates->items[i]);
        graph->populations[i] = (struct population){.task.work = populate, .template = templates->items[i]};
        index_by(run, &graph->populations[i], type);
        TABLE_EACH(const struct capability_definition, capability, &type->capabilities) {
            index_by(run, &graph->populations[i], capability->members.type);
        }
    }
}
