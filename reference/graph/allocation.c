/* Capability allocation (8.5.5). */
#include "graph/graph.h"
#include "values/arithmetic.h"

#include <math.h>

bool kind_is_allocatable(enum kind kind) {
    return kind_is_number(kind) || kind == KIND_SCALAR || kind == KIND_ANY;
}

static struct table *ledger_of(struct run *run, struct capability *capability) {
    struct node *node = capability->node;
    if (value_get(node->template->body, "count") && !node->is_stand_in &&
        !rule_applies(run, "14.3.5/capacity-per-node")) {
        struct node *first = run->graph->populations[node->template->number].pool.nodes.items[0];
        capability = &first->capabilities[capability - node->capabilities];
    }
    return &capability->allocated;
}

/* What the property would have given out with this amount. Unknown after a fault. */
static const struct value *total_with(struct run *run, struct capability *capability, const struct definition *property,
                                      const struct pair *amount) {
    const struct schema *schema = &property->schema;
    if (!RULE(run, "8.5.5/property-type", kind_is_allocatable(schema_kind(schema)), amount->key,
              "%s is neither an integer, a float nor a scalar", property->name))
        return value_unknown(run, KIND_ANY, amount->value);
    /* The property's validation is about the whole capacity, so it does not apply to a part. */
    const struct value *value = conform(&(struct scope){.run = run}, amount->value, schema,
                                        (struct place){"8.5.5/amount-type", "8.5.5/amount-type"});
    const struct value *before = table_get(ledger_of(run, capability), property->name);
    if (!before || value->unknown || before->unknown)
        return before && before->unknown ? before : value;
    const struct value *total = arithmetic(run, ADD, value, before);
    return total ? total : value_float(run, G_MAXDOUBLE, value);
}

/* Floats that add up to the capacity in decimal may pass it in binary. */
static bool exceeds(const struct value *total, const struct value *capacity) {
    if (total->kind == KIND_FLOAT && capacity->kind == KIND_FLOAT)
        return total->real - capacity->real > fabs(capacity->real) * 1e-12;
    return value_compare(total, capacity) > 0;
}

const char *allocation_obstacle(struct run *run, struct capability *capability, const struct value *amounts,
                                bool by_types) {
    const char *obstacle = NULL;
    MAP_EACH(amount, amounts) {
        struct slot *slot = entity_property(&capability->entity, amount->key->text);
        rule_exercise(run, "8.5.5/property-exists");
        if (!slot && !capability->entity.values->members->properties.open)
            return "8.5.5/property-exists";
        if (!slot)
            continue;
        const struct value *total = total_with(run, capability, slot->definition, amount);
        if (by_types)
            continue;
        const struct value *capacity = slot_value(run, slot, amount->key);
        rule_exercise(run, "8.5.5/capacity");
        if (value_is_known(capacity) && !total->unknown && exceeds(total, capacity))
            obstacle = "8.5.5/capacity";
    }
    return obstacle;
}

void allocation_take(struct run *run, struct capability *capability, const struct value *amounts) {
    MAP_EACH(amount, amounts) {
        struct slot *slot = entity_property(&capability->entity, amount->key->text);
        if (slot)
            table_put(run->arena, ledger_of(run, capability), slot->definition->name,
                      total_with(run, capability, slot->definition, amount));
    }
}

const struct value *allocation_available(struct run *run, struct capability *capability, struct slot *property,
                                         const struct value *at) {
    const struct value *capacity = slot_value(run, property, at);
    const struct value *taken = table_get(ledger_of(run, capability), property->definition->name);
    if (!value_is_known(capacity) || (taken && taken->unknown))
        return unknown_of(run, &property->definition->schema, at);
    return taken ? arithmetic(run, SUBTRACT, capacity, taken) : capacity;
}
