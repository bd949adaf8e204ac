/* The properties and attributes of whatever has them. */
#include "graph/graph.h"

const struct value *slot_assigned(const struct slot *slot) {
    return value_get(value_get(slot->entity->values->body, "properties"), slot->definition->name);
}

static const struct value *property_value(struct run *run, struct slot *slot) {
    const struct definition *definition = slot->definition;
    const struct value *value = definition_value(&slot->entity->scope, definition, slot_assigned(slot));
    bool is_hidden = definition->required || grammar_is_broken(slot->entity->values->body, "properties");
    return value || !is_hidden ? value : unknown_of(run, &definition->schema, definition->key);
}

/* An attribute starts with the value assigned to it, its default, or that of the property of its name. */
static const struct value *attribute_value(struct run *run, struct slot *slot) {
    const struct scope *scope = &slot->entity->scope;
    const struct definition *definition = slot->definition;
    const struct value *assigned = value_get(value_get(slot->entity->values->body, "attributes"), definition->name);
    const struct value *value = NULL;
    if (definition->role == &attribute_role) {
        value = definition_value(scope, definition, assigned);
    } else if (assigned) {
        /* The value keeps a pointer to its schema. */
        struct definition *reflected = ARENA_NEW(run->arena, struct definition);
        *reflected = (struct definition){.role = &attribute_role, .schema = definition->schema};
        via_enter(run, "9.6/reflected");
        value = definition_value(scope, reflected, assigned);
    }
    struct slot *property = value ? NULL : entity_property(slot->entity, definition->name);
    return property ? slot_value(run, property, definition->key) : value;
}

static void fill_slot(struct run *run, struct task *task) {
    struct slot *slot = TASK_OWNER(task, struct slot, task);
    const struct entity *entity = slot->entity;
    assignments_enter(run, entity->values);
    definition_enter(run, slot->definition, entity->values->members->type);
    if (entity->is_foreign)
        slot->value = unknown_of(run, &slot->definition->schema, entity->values->at);
    else if ((size_t)(slot - entity->slots) < entity->values->members->properties.count)
        slot->value = property_value(run, slot);
    else
        slot->value = attribute_value(run, slot);
}

void entity_init(struct entity *entity, enum entity_kind kind, const struct assignments *values,
                 const struct scope *scope) {
    const struct table *properties = &values->members->properties, *attributes = &values->members->attributes;
    const struct table *tables[] = {properties, attributes, properties};
    size_t table_count = value_get(values->body, "attributes") ? 3 : 2;
    size_t count = properties->count * (table_count - 1) + attributes->count;
    *entity = (struct entity){.kind = kind, .values = values, .scope = *scope};
    entity->slots = arena_alloc(scope->run->arena, count * sizeof *entity->slots);
    for (size_t i = 0; i < table_count; i++) {
        TABLE_EACH(const struct definition, definition, tables[i]) {
            entity->slots[entity->slot_count++] = (struct slot){
                .task = {.is_value = true, .work = fill_slot}, .entity = entity, .definition = definition};
        }
    }
}

void entity_reset(struct entity *entity) {
    for (size_t i = 0; i < entity->slot_count; i++)
        entity->slots[i].task.state = TASK_PENDING;
}

const struct value *slot_value(struct run *run, struct slot *slot, const struct value *at) {
    if (task_await(run, &slot->task))
        return slot->value;
    rule_broken(run, "10.2.1.2/circular", at, "the value of %s depends on itself", slot->definition->name);
    return unknown_of(run, &slot->definition->schema, at);
}

struct slot *entity_property(const struct entity *entity, const char *name) {
    ptrdiff_t place = table_find(&entity->values->members->properties, name);
    return place < 0 ? NULL : &entity->slots[place];
}

struct slot *entity_attribute(const struct entity *entity, const char *name) {
    const struct members *members = entity->values->members;
    ptrdiff_t place = table_find(&members->attributes, name);
    if (place >= 0)
        return &entity->slots[members->properties.count + (size_t)place];
    struct slot *property = entity_property(entity, name);
    size_t defined = members->properties.count + members->attributes.count;
    return property && entity->slot_count > defined ? property + defined : property;
}

void entity_evaluate(struct entity *entity) {
    for (size_t i = 0; i < entity->slot_count; i++)
        task_await(entity->scope.run, &entity->slots[i].task);
}

void assignments_evaluate(const struct scope *scope, const struct assignments *values) {
    struct run *run = scope->run;
    struct entity *entity = ARENA_NEW(run->arena, struct entity);
    struct assignments *kept = arena_copy(run->arena, values, sizeof *values);
    assignments_check_names(run, kept);
    assignments_check_required(run, kept);
    entity_init(entity, ENTITY_OTHER, kept, scope);
    if (!scope->self)
        entity->scope.self = entity;
    entity_evaluate(entity);
}
