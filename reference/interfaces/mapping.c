#include "interfaces/mapping.h"
#include "functions/path.h"

/* The steps of a mapping that follow its path. */
struct destination {
    const struct value *mapping;
    size_t first;
    const struct definition *output; /* NULL if nothing is known of its type */
    const char *exists;
};

const struct definition *members_attribute(const struct members *members, const char *name) {
    const struct definition *attribute = table_get(&members->attributes, name);
    return attribute ? attribute : table_get(&members->properties, name);
}

bool schemas_agree(const struct schema *a, const struct schema *b) {
    return schema_is_compatible(a, b) || schema_is_compatible(b, a);
}

static bool check_form(struct run *run, const struct value *mapping, bool holds) {
    return RULE(run, "9.10/form", holds, mapping, "a mapping must be a list of a TOSCA path and an attribute's name");
}

static bool is_step(const struct value *step) {
    return step->kind == KIND_STRING || step->kind == KIND_INTEGER || grammar_is_call(step);
}

static bool check_steps(struct run *run, const struct value *mapping) {
    bool holds = value_entries(mapping, KIND_LIST) >= 2;
    ITEM_EACH(step, mapping) {
        holds = holds && is_step(step);
    }
    return check_form(run, mapping, holds);
}

static bool check_destination(struct run *run, const struct members *members, const struct destination *destination) {
    const struct value *mapping = destination->mapping;
    const struct value *name = destination->first < mapping->count ? mapping->items[destination->first] : NULL;
    if (!check_form(run, mapping, value_is(name, KIND_STRING)))
        return false;
    const struct definition *attribute = members_attribute(members, name->text);
    const struct via *outer = via_enter(run, destination->exists);
    bool holds = RULE(run, "9.10/attribute-exists", attribute || members->attributes.open || members->properties.open,
                      name, "%s has no attribute %s", type_name(members->type), value_show(run, name));
    via_leave(run, outer);

    const struct schema *schema = attribute ? &attribute->schema : NULL;
    for (size_t i = destination->first + 1; holds && i < mapping->count; i++) {
        const struct value *step = mapping->items[i];
        bool exists = !value_is(step, KIND_INTEGER) || step->integer >= 0;
        schema = schema_part(schema, step, &exists);
        holds = RULE(run, "9.10/nested-exists", exists, step, "the attribute %s has no part %s", name->text,
                     value_show(run, step));
    }
    const struct definition *output = destination->output;
    return holds && (!output || !schema ||
                     RULE(run, "9.10/type-compatible", schemas_agree(&output->schema, schema), mapping,
                          "%s, of the type %s, cannot be stored in a value of the type %s", output->name,
                          type_name(output->schema.type), type_name(schema->type)));
}

bool mapping_needs_graph(const struct value *mapping) {
    static const char *const keywords[] = {"CAPABILITY", "RELATIONSHIP", "SOURCE", "TARGET", NULL};
    size_t count = value_entries(mapping, KIND_LIST);
    return count > 0 && (mapping->dollar || (count > 2 && g_strv_contains(keywords, mapping->items[1]->text)));
}

bool mapping_check_in_type(struct run *run, const struct members *self, const struct definition *output) {
    return check_steps(run, output->mapping) &&
           (mapping_needs_graph(output->mapping) ||
            check_destination(run, self, &(struct destination){output->mapping, 1, output, NULL}));
}

void mapping_check(const struct scope *scope, const char *exists, const struct definition *output,
                   const struct value *mapping) {
    struct run *run = scope->run;
    if (!check_steps(run, mapping))
        return;
    mapping = evaluate(scope, mapping);
    if (!value_is(mapping, KIND_LIST))
        return;
    const char *start = mapping->items[0]->text;
    const struct relationship_template *template = table_get(&run->service->relationship_templates, start);
    if (template && !table_get(&run->service->node_templates, start) && !mapping_needs_graph(mapping) &&
        !mapping->partial) {
        check_destination(run, template->values.members, &(struct destination){mapping, 1, output, exists});
        return;
    }
    struct path path;
    const struct via *outer = via_enter(run, exists);
    bool arrived = path_follow(scope, mapping->items, mapping->count, mapping, &path);
    via_leave(run, outer);
    /* With ALL, the text does not say whether each attribute takes the output, or one entry of it. */
    const struct destination destination = {mapping, path.length, path.alls > 0 ? NULL : output, exists};
    LIST_EACH(const struct entity, entity, &path.entities) {
        if (!arrived || !check_destination(run, entity->values->members, &destination))
            break;
    }
}
