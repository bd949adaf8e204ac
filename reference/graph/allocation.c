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

/* An amount as a value of its property's type. Unknown after a fault. */
static const struct value *amount_of(struct run *run, const struct definition *property, const struct pair *amount) {
    const struct schema *schema = &property->schema;
    if (!RULE(run, "8.5.5/property-type", kind_is_allocatable(schema_kind(schema)), amount->key,
              "%s is neither an integer, a float nor a scalar", property->name))
        return value_unknown(run, KIND_ANY, amount->value);
    /* The property's validation is about the whole capacity, so it does not apply to a part. */
    return conform(&(struct scope){.run = run}, amount->value, schema,
                   (struct place){"8.5.5/amount-type", "8.5.5/amount-type"});
}

/* What the property would have given out with this amount, which is known. */
static const struct value *total_with(struct run *run, struct capability *capability, const struct slot *property,
                                      const struct value *amount) {
    const struct value *before = table_get(ledger_of(run, capability), property->definition->name);
    const struct value *total = before ? arithmetic(run, ADD, amount, before) : amount;
    return total ? total : value_float(run, G_MAXDOUBLE, amount);
}

/* A number or a scalar's magnitude; NAN for anything else. */
static long double size_of(const struct value *value) {
    value = value_is(value, KIND_SCALAR) ? value->magnitude : value;
    return value_is(value, KIND_INTEGER) ? (long double)value->integer
           : value_is(value, KIND_FLOAT) ? value->real
                                         : NAN;
}

/* Floats that add up to the capacity in decimal may pass it in binary. */
static long double limit_of(const struct value *capacity) {
    long double size = size_of(capacity);
    bool is_float = value_is(value_is(capacity, KIND_SCALAR) ? capacity->magnitude : capacity, KIND_FLOAT);
    return is_float ? size + fabsl(size) * 1e-12L : size;
}

struct fit allocation_fit(struct run *run, struct capability *capability, const struct value *amounts,
                          enum capacity against) {
    struct fit fit = {.is_uncertain = amounts->unknown};
    MAP_EACH(amount, amounts) {
        struct slot *slot = entity_property(&capability->entity, amount->key->text);
        rule_exercise(run, "8.5.5/property-exists");
        if (!slot && !amount->key->unknown && !capability->entity.values->members->properties.open)
            return (struct fit){.obstacle = "8.5.5/property-exists", .stray = amount->key};
        if (!slot)
            continue;
        const struct value *value = amount_of(run, slot->definition, amount);
        if (against == CAPACITY_IGNORED)
            continue;
        const struct value *capacity = slot_value(run, slot, amount->key);
        rule_exercise(run, "8.5.5/capacity");
        fit.is_uncertain |= capacity && (value->unknown || capacity->unknown);
        if (!value->unknown &&
            size_of(against == CAPACITY_LEFT ? total_with(run, capability, slot, value) : value) > limit_of(capacity))
            fit.obstacle = "8.5.5/capacity";
    }
    return fit;
}

struct measure allocation_measure(struct run *run, struct capability *capability, const struct pair *amount) {
    struct slot *slot = entity_property(&capability->entity, amount->key->text);
    long double limit = limit_of(slot ? slot_value(run, slot, amount->key) : NULL);
    if (!slot || !isfinite(limit))
        return (struct measure){0};
    long double size = size_of(amount_of(run, slot->definition, amount));
    return (struct measure){size > 0 ? size : 0, limit};
}

void allocation_take(struct run *run, struct capability *capability, const struct value *amounts) {
    MAP_EACH(amount, amounts) {
        struct slot *slot = entity_property(&capability->entity, amount->key->text);
        const struct value *value = slot ? amount_of(run, slot->definition, amount) : NULL;
        if (value_is_known(value))
            table_put(run->arena, ledger_of(run, capability), slot->definition->name,
                      total_with(run, capability, slot, value));
        else
            capability->has_unknown_amount = true;
    }
}

const struct value *allocation_available(struct run *run, struct capability *capability, struct slot *property,
                                         const struct value *at) {
    const struct value *capacity = slot_value(run, property, at);
    const struct value *taken = table_get(ledger_of(run, capability), property->definition->name);
    if (!value_is_known(capacity) || capability->has_unknown_amount)
        return unknown_of(run, &property->definition->schema, at);
    return taken ? arithmetic(run, SUBTRACT, capacity, taken) : capacity;
}
