/* Representation graph query functions (10.2.1). */
#include "artifacts/artifact.h"
#include "functions/call.h"
#include "functions/path.h"

enum { HAS_PATH = 1, READS_ATTRIBUTE = 2, DEEPEST_PART = 32 };

/* A part that is not there is unknown in a condition, and in an attribute, which may yet get it. Elsewhere it leaves a
 * value without meaning. */
static const struct value *missing_part(const struct call *call, const struct value *value, const struct value *step,
                                        const struct schema *schema) {
    const struct scope *scope = call->scope;
    bool is_unset = value->schema && value->schema->type && value->schema->type->is_complex;
    bool may_get_it = value->partial || call->function->variant & READS_ATTRIBUTE;
    if (scope->lacking)
        *scope->lacking |= !may_get_it;
    else if (!scope->subject && !is_unset && !may_get_it)
        rule_broken(call->run, call->function->variant ? "10.2.1.2/missing-entry" : "10.2.1.1/missing-entry", call->at,
                    "$%s selects %s, which the %s lacks", call->function->name, value_show(call->run, step),
                    value->kind == KIND_LIST ? "list" : "map");
    return unknown_of(call->run, schema, call->at);
}

/* NULL if there is none. */
static const struct value *entry_at(const struct value *value, const struct value *step) {
    if (step->kind == KIND_STRING)
        return value_get(value, step->text);
    return (uint64_t)step->integer < value_entries(value, KIND_LIST) ? value->items[step->integer] : NULL;
}

static const struct value *part_of(const struct call *call, const struct value *value, const struct value *step) {
    bool exists =
        value->kind == KIND_ANY ||
        (value->kind == KIND_LIST ? step->kind != KIND_STRING : value->kind == KIND_MAP && step->kind != KIND_INTEGER);
    const struct schema *schema = schema_part(value->schema, step, &exists);
    if (!RULE(call->run, call->function->agreement, exists, call->at, "$%s selects %s, but %s has no such part",
              call->function->name, value_show(call->run, step),
              value->schema && value->schema->type ? value->schema->type->name : kind_name(value->kind)))
        return value_unknown(call->run, KIND_ANY, call->at);
    if (value->unknown || step->unknown)
        return unknown_of(call->run, schema, call->at);
    const struct value *part = entry_at(value, step);
    return part ? part : missing_part(call, value, step, schema);
}

/* Follows the arguments from `first` on into a value. */
static const struct value *nested_part(const struct call *call, const struct value *value, size_t first) {
    for (size_t i = first; i < call->count; i++)
        value = part_of(call, value, call->args[i]);
    return first < call->count ? rule_result(call->run, call->function->other_result, value) : value;
}

/* A candidate lacks a property that has no value, but an attribute may yet get one. */
static const struct value *read_slot(const struct call *call, struct slot *slot) {
    if (call->scope->reads_types)
        return unknown_of(call->run, &slot->definition->schema, call->at);
    const struct value *value = slot_value(call->run, slot, call->at);
    if (!value && call->scope->lacking && slot->definition->role == &property_role)
        *call->scope->lacking = true;
    return value ? value : unknown_of(call->run, &slot->definition->schema, call->at);
}

static const struct value *get_input(struct call *call) {
    struct run *run = call->run;
    const struct value *name = call->args[0];
    for (size_t i = 1; i < call->count; i++)
        if (!call_check_argument(call, i, !value_is(call->args[i], KIND_INTEGER) || call->args[i]->integer >= 0))
            return NULL;
    const struct definition *parameter =
        call->scope->parameters ? table_get(call->scope->parameters, name->text) : NULL;
    if (parameter)
        return nested_part(call, unknown_of(run, &parameter->schema, call->at), 1);
    if (!call->scope->in_service || (call->scope->parameters && call->scope->parameters->open))
        return NULL;
    struct slot *input = grammar_lookup(run, "10.2.1.1/input-exists", &run->graph->inputs, name, "input");
    if (!input)
        return NULL;
    const struct value *value = rule_result(run, call->function->result, read_slot(call, input));
    if (call->is_listed && call->count == 1)
        return rule_result(run, "10.2.1.1/list-form", value);
    for (size_t i = 1; i < call->count; i++)
        value = rule_result(run, call->args[i]->kind == KIND_INTEGER ? "10.2.1.1/nested-index" : "10.2.1.1/nested-name",
                            part_of(call, value, call->args[i]));
    return value;
}

/* Reads what argument `name` names from one entity. NULL if that is unknown. */
typedef const struct value *(*reader)(const struct call *call, struct entity *entity, size_t name);

/* Follows the path, which is to be followed by a name and at most `further` arguments, and reads from each entity. */
static const struct value *along_path(struct call *call, size_t further, enum entity_kind end, const char *end_clause,
                                      reader read) {
    struct run *run = call->run;
    struct path path;
    rule_exercise(run, call->function->result);
    if (!path_follow(call->scope, call->args, call->count, call->at, &path))
        return NULL;
    size_t rest = call->count - path.length;
    if (!RULE(run, call->function->argument_count, rest > 0, call->at, "$%s has no name after its path",
              call->function->name) ||
        !call_check_argument(call, path.length, call->args[path.length]->kind == KIND_STRING) ||
        (end_clause && !RULE(run, end_clause, path.kind == end, call->at, "the path of $%s must end at a %s",
                             call->function->name, end == ENTITY_NODE ? "node" : "capability")) ||
        !RULE(run, call->function->argument_count, rest - 1 <= further, call->at, "$%s takes nothing after the name",
              call->function->name))
        return NULL;
    struct list values = {0};
    struct scope scope = *call->scope;
    struct call reading = *call;
    scope.reads_types |= path.is_unknown;
    reading.scope = &scope;
    LIST_EACH(struct entity, entity, &path.entities) {
        const struct value *value = read(&reading, entity, path.length);
        list_add(run->arena, &values,
                 value ? rule_result(run, call->function->result, value) : value_unknown(run, KIND_ANY, call->at));
    }
    if (path.alls > 0)
        return path.is_unknown ? operand_unknown_list(run, values.count > 0 ? values.items[0] : NULL, call->at)
                               : value_list(run, &values, call->at);
    if (values.count == 0)
        return NULL;
    const struct value *value = values.items[0];
    return path.is_unknown ? unknown_of(run, value->schema, call->at) : value;
}

static struct slot *find_slot(const struct call *call, struct entity *entity, const struct value *name,
                              bool is_attribute, const char *clause) {
    struct slot *(*find)(const struct entity *, const char *) = is_attribute ? entity_attribute : entity_property;
    const struct members *members = entity->values->members;
    struct slot *slot = find(entity, name->text);
    if (!slot && call->scope->capability && entity == call->scope->self)
        slot = find(call->scope->capability, name->text);
    if (!slot && call->scope->lacking)
        *call->scope->lacking = true;
    else
        (void)RULE(call->run, clause, slot || members->properties.open || (is_attribute && members->attributes.open),
                   call->at, "%s has no %s %s", type_name(members->type), is_attribute ? "attribute" : "property",
                   value_show(call->run, name));
    return slot;
}

/* One part of a property may read another. That part is then computed from its own expression; NULL if it has none. */
static const struct value *part_under_way(const struct call *call, const struct slot *slot, size_t first) {
    if (slot->task.state != TASK_STARTED || call->scope->reads_types || call->scope->part_depth == DEEPEST_PART ||
        !call_is_known(call))
        return NULL;
    const struct schema *schema = &slot->definition->schema;
    const struct value *written = definition_expression(slot->definition, slot_assigned(slot));
    size_t next = first;
    for (bool exists = true; next < call->count && written && !grammar_is_call(written); next++) {
        const struct value *step = call->args[next];
        const struct definition *property =
            schema && schema->type ? table_get(&schema->type->members.properties, step->text) : NULL;
        written = property ? definition_expression(property, entry_at(written, step)) : entry_at(written, step);
        schema = schema_part(schema, step, &exists);
    }
    if (!written || next == first)
        return NULL;
    struct scope scope = slot->entity->scope;
    scope.part_depth = (uint8_t)(call->scope->part_depth + 1);
    scope.lacking = call->scope->lacking;
    return nested_part(call, conform(&scope, evaluate(&scope, written), schema, (struct place){0}), next);
}

static const struct value *read_property(const struct call *call, struct entity *entity, size_t name) {
    struct slot *slot = find_slot(call, entity, call->args[name], false, "10.2.1.2/property-exists");
    const struct value *part = slot ? part_under_way(call, slot, name + 1) : NULL;
    return slot && !part ? nested_part(call, read_slot(call, slot), name + 1) : part;
}

static const struct value *read_attribute(const struct call *call, struct entity *entity, size_t name) {
    struct slot *slot = find_slot(call, entity, call->args[name], true, "10.2.1.3/attribute-exists");
    if (!slot || (slot->definition->role == &property_role && !rule_applies(call->run, "9.6/reflected")))
        return NULL;
    if (call->scope->is_deployed)
        return nested_part(call, unknown_of(call->run, &slot->definition->schema, call->at), name + 1);
    return nested_part(call, read_slot(call, slot), name + 1);
}

static const struct value *read_artifact(const struct call *call, struct entity *entity, size_t name) {
    const struct node_template *template = ((struct node *)entity)->template;
    const struct artifact *artifact =
        grammar_lookup(call->run, "10.2.1.4/artifact-exists", &template->artifacts, call->args[name], "artifact");
    return artifact ? artifact->file : NULL;
}

static const struct value *read_available(const struct call *call, struct entity *entity, size_t name) {
    struct run *run = call->run;
    struct slot *slot = find_slot(call, entity, call->args[name], false, "10.2.1.8/property-exists");
    if (!slot ||
        !RULE(run, "10.2.1.8/property-allocatable", kind_is_allocatable(schema_kind(&slot->definition->schema)),
              call->at, "%s is neither an integer, a float nor a scalar", slot->definition->name))
        return NULL;
    if (call->scope->reads_types || !relationships_are_known(call->scope))
        return unknown_of(run, &slot->definition->schema, call->at);
    return allocation_available(run, (struct capability *)entity, slot, call->at);
}

static const struct value *get_property(struct call *call) {
    return along_path(call, MANY, ENTITY_OTHER, NULL, read_property);
}

static const struct value *get_attribute(struct call *call) {
    return along_path(call, MANY, ENTITY_OTHER, NULL, read_attribute);
}

static const struct value *get_artifact(struct call *call) {
    return along_path(call, 0, ENTITY_NODE, "10.2.1.4/node-path", read_artifact);
}

static const struct value *available_allocation(struct call *call) {
    return along_path(call, 0, ENTITY_CAPABILITY, "10.2.1.8/capability-path", read_available);
}

static const struct value *value(struct call *call) {
    const struct value *subject = call->scope->subject;
    if (!subject) {
        run_note(call->run, "10.2.1.5/validation-only", call->at, "$value has no value outside a validation clause");
        return NULL;
    }
    return call->count > 0 ? nested_part(call, subject, 0) : rule_result(call->run, call->function->result, subject);
}

static const struct value *node_index(struct call *call) {
    const struct node *node = call->scope->node;
    if (!node)
        return NULL;
    const struct value *index = rule_result(call->run, call->function->result, node->index);
    return rule_result(
        call->run, value_get(node->template->body, "count") ? "14.2/values-per-node" : "10.2.1.6/single-node", index);
}

static const struct value *relationship_index(struct call *call) {
    const struct relationship *relationship = call->scope->relationship;
    if (!relationship)
        return NULL;
    return rule_result(call->run, "14.3.6/values-per-relationship",
                       rule_result(call->run, call->function->result, relationship->index));
}

enum { STEP = STRING | INTEGER };

/* Here `other_result` is the rule for a nested part, and `agreement` that it exists. */
const struct function query_functions[] = {
    {"get_input", get_input, 1, MANY, TAKES(STRING, STEP), KIND_ANY, "10.2.1.1/argument-count",
     "10.2.1.1/argument-types", "10.2.1.1/input-value", .agreement = "10.2.1.1/nested-exists"},
    {"get_property", get_property, 2, MANY, TAKES(STRING, STEP), KIND_ANY, "10.2.1.2/argument-count",
     "10.2.1.2/argument-types", "10.2.1.2/property-value", "10.2.1.2/nested-value", "10.2.1.2/nested-exists", HAS_PATH},
    {"get_attribute", get_attribute, 2, MANY, TAKES(STRING, STEP), KIND_ANY, "10.2.1.3/argument-count",
     "10.2.1.3/argument-types", "10.2.1.3/attribute-value", "10.2.1.3/nested-value", "10.2.1.3/nested-exists",
     HAS_PATH | READS_ATTRIBUTE},
    {"get_artifact", get_artifact, 2, MANY, TAKES(STRING, STEP), KIND_ANY, "10.2.1.4/argument-count",
     .argument_types = "10.2.1.4/argument-types"},
    {"value", value, 0, MANY, TAKES(STEP), KIND_ANY, NULL, "10.2.1.5/argument-types", "10.2.1.5/result",
     "10.2.1.5/nested-value", .agreement = "10.2.1.5/nested-exists"},
    {"node_index", node_index, 0, 0, TAKES(0), KIND_INTEGER, "10.2.1.6/argument-count", .result = "10.2.1.6/result"},
    {"relationship_index", relationship_index, 0, 0, TAKES(0), KIND_INTEGER, "10.2.1.7/argument-count",
     .result = "10.2.1.7/result"},
    {"available_allocation", available_allocation, 2, MANY, TAKES(STRING, STEP), KIND_ANY, "10.2.1.8/argument-count",
     "10.2.1.8/argument-types", .result = "10.2.1.8/result"},
    {0},
};
