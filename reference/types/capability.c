/* Capability types (8.1), definitions (8.2) and refinements (8.2.1). */
#include "types/capability.h"
#include "values/yaml.h"

const struct grammar capability_type_grammar = {
    "a capability type", "8.1/keynames", NULL,
    KEYNAMES(TYPE_KEYNAMES, OPTIONAL("properties", SHAPE_MAP, "8.1/properties"),
             OPTIONAL("attributes", SHAPE_MAP, "8.1/attributes"),
             OPTIONAL("valid_source_node_types", SHAPE_STRINGS, "8.1/valid-source-node-types"),
             OPTIONAL("valid_relationship_types", SHAPE_STRINGS, "8.1/valid-relationship-types"))};

static const struct type_list_rules type_sources = {"valid_source_node_types", NODE_TYPES, NODE_TYPES,
                                                    "8.1/valid-source-node-types-exist",
                                                    "8.1/valid-source-node-types-refined"};
static const struct type_list_rules type_relationships = {"valid_relationship_types", RELATIONSHIP_TYPES,
                                                          RELATIONSHIP_TYPES, "8.1/valid-relationship-types-exist",
                                                          "8.1/valid-relationship-types-refined"};

void capability_type_build(struct run *run, struct type *type) {
    const struct type *parent = type_parent(type);
    type_build_members(run, type);
    type->valid_source_node_types =
        type_list_read(run, &type_sources, type->body, parent->valid_source_node_types, type);
    type->valid_relationship_types =
        type_list_read(run, &type_relationships, type->body, parent->valid_relationship_types, type);
}

static const struct grammar definition_grammar = {
    "a capability definition", "8.2/keynames", "type",
    KEYNAMES(MANDATORY("type", SHAPE_STRING, "8.2/type", "8.2/type-required"),
             OPTIONAL("properties", SHAPE_MAP, "8.2/properties"), OPTIONAL("attributes", SHAPE_MAP, "8.2/attributes"),
             OPTIONAL("valid_source_node_types", SHAPE_STRINGS, "8.2/valid-source-node-types"),
             OPTIONAL("valid_relationship_types", SHAPE_STRINGS, "8.2/valid-relationship-types"),
             UNCHECKED("occurrences"))};

static const struct type_list_rules definition_sources = {"valid_source_node_types", NODE_TYPES, NODE_TYPES,
                                                          "8.2/valid-source-node-types-exist",
                                                          "8.2/valid-source-node-types-refined"};
static const struct type_list_rules definition_relationships = {
    "valid_relationship_types", RELATIONSHIP_TYPES, RELATIONSHIP_TYPES, "8.2/valid-relationship-types-exist",
    "8.2/valid-relationship-types-refined"};

/* NULL after a fault. */
static const struct type *read_type(struct run *run, const struct value *element, const struct value *body,
                                    const struct type *inherited) {
    const struct value *name = value_get(body, "type");
    if (!name && !body->unknown)
        return rule_applies(run, "8.2.1/type-inherited") ? inherited : NULL;
    const struct via *outer = via_enter(run, name == element ? "8.2/short-form" : NULL);
    const struct type *type = type_resolve(run, "8.2/type-exists", CAPABILITY_TYPES, name);
    via_leave(run, outer);
    if (type && inherited &&
        !RULE(run, "8.2.1/type-refined", type_derives(type, inherited), name,
              "%s does not derive from the inherited type %s", type->name, inherited->name))
        return NULL;
    return name != element || rule_applies(run, "8.2/short-form") ? type : NULL;
}

static const struct capability_definition *define(struct run *run, const struct type *owner, const struct pair *pair) {
    const struct capability_definition *refined = table_get(&owner->capabilities, pair->key->text);
    const struct value *body = grammar_refine(run, &definition_grammar, pair->value,
                                              refined || type_parent(owner)->capabilities.open || owner->orphaned);
    struct capability_definition *capability = ARENA_NEW(run->arena, struct capability_definition);
    if (refined)
        *capability = *refined;
    capability->name = pair->key->text;
    capability->owner = owner;
    const struct type *type = read_type(run, pair->value, body, capability->members.type);
    capability->members = members_rebase(run, &capability->members, type);
    capability->type_is_inherited = !value_get(body, "type");

    struct definitions_rules properties = {&property_role, owner, "8.2/properties-exist", "8.2/properties-refined"};
    struct definitions_rules attributes = {&attribute_role, owner, "8.2/attributes-exist", NULL};
    definitions_read(run, &properties, body, "properties", &capability->members.properties);
    definitions_read(run, &attributes, body, "attributes", &capability->members.attributes);
    if (value_get(body, definition_sources.keyname))
        capability->valid_source_node_types =
            type_list_read(run, &definition_sources, body, type ? type->valid_source_node_types : NULL, owner);
    if (value_get(body, definition_relationships.keyname))
        capability->valid_relationship_types =
            type_list_read(run, &definition_relationships, body, type ? type->valid_relationship_types : NULL, owner);
    return capability;
}

void capabilities_define(struct run *run, struct type *node_type) {
    const struct value *section = value_get(node_type->body, "capabilities");
    node_type->capabilities = type_inherit(run, node_type, "capabilities", &type_parent(node_type)->capabilities,
                                           "7.1/capabilities-inherited");
    if (!section)
        return;
    yaml_check_unique(run, "8.2/name-unique", section);
    node_type->capabilities = table_copy(run->arena, &node_type->capabilities);
    MAP_EACH(pair, section) {
        table_put(run->arena, &node_type->capabilities, pair->key->text, define(run, node_type, pair));
    }
}

bool node_type_offers(const struct type *node_type, const struct type *capability_type) {
    TABLE_EACH(const struct capability_definition, capability, &node_type->capabilities) {
        if (type_derives(capability->members.type, capability_type))
            return true;
    }
    return node_type->capabilities.open;
}
