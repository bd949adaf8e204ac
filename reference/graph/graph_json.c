/* The graph and the outputs in the form of the adapter protocol. */
#include "graph/graph.h"
#include "values/json.h"

/* A value that many nodes share is written out for each, so writing counts against the limits. */
static void put_value(struct run *run, json_t *object, const char *name, const struct value *value) {
    if (value_is_known(value) && run_spend(run, 4 * (size_t)value->weight, value))
        json_object_set_new(object, name, value_to_json(value));
}

static json_t *properties_of(struct run *run, const struct entity *entity) {
    json_t *properties = json_object();
    for (size_t i = 0; i < entity->values->members->properties.count; i++)
        put_value(run, properties, entity->slots[i].definition->name, entity->slots[i].value);
    return properties;
}

static json_t *relationship_to_json(struct run *run, const struct relationship *relationship) {
    const struct type *type = relationship->entity.values->members->type;
    const struct node *target = relationship->target->node;
    return json_pack("{ss ss sI ss ss* so}", "requirement", relationship->assignment->definition->name, "target",
                     target->template->name, "target_index", (json_int_t)target->index->integer, "capability",
                     relationship->target->assignment->definition->name, "type", type ? type->name : NULL, "properties",
                     properties_of(run, &relationship->entity));
}

static json_t *node_to_json(struct run *run, const struct node *node) {
    const struct type *type = node_template_type(node->template);
    json_t *capabilities = json_object(), *relationships = json_array();
    for (size_t i = 0; i < type->capabilities.count; i++)
        json_object_set_new(capabilities, type->capabilities.names.items[i],
                            properties_of(run, &node->capabilities[i].entity));
    for (size_t i = 0; i < type->requirements.count; i++) {
        LIST_EACH(const struct relationship, relationship, &node->requirements[i].relationships) {
            json_array_append_new(relationships, relationship_to_json(run, relationship));
        }
    }
    return json_pack("{ss sI so so so}", "template", node->template->name, "index", (json_int_t)node->index->integer,
                     "properties", properties_of(run, &node->entity), "capabilities", capabilities, "relationships",
                     relationships);
}

json_t *graph_to_json(struct run *run) {
    json_t *nodes = json_array();
    for (size_t i = 0; run->graph && i < run->graph->everyone.nodes.count; i++)
        json_array_append_new(nodes, node_to_json(run, run->graph->everyone.nodes.items[i]));
    return json_pack("{so}", "nodes", nodes);
}

json_t *graph_outputs_to_json(struct run *run) {
    json_t *outputs = json_object();
    for (size_t i = 0; run->graph && i < run->graph->outputs.count; i++)
        put_value(run, outputs, run->graph->outputs.names.items[i], run->graph->outputs.items[i]);
    return outputs;
}
