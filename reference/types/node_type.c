/* Node types (7.1) and relationship types (7.3). */
#include "artifacts/artifact.h"
#include "interfaces/interface.h"
#include "types/capability.h"

const struct grammar node_type_grammar = {"a node type", "7.1/keynames", NULL,
                                          KEYNAMES(TYPE_KEYNAMES, OPTIONAL("properties", SHAPE_MAP, "7.1/properties"),
                                                   OPTIONAL("attributes", SHAPE_MAP, "7.1/attributes"),
                                                   OPTIONAL("capabilities", SHAPE_MAP, "7.1/capabilities"),
                                                   OPTIONAL("requirements", SHAPE_NAMED_LIST, "7.1/requirements"),
                                                   OPTIONAL("interfaces", SHAPE_MAP, "7.1/interfaces"),
                                                   OPTIONAL("artifacts", SHAPE_MAP, "7.1/artifacts"))};

static void build_interfaces(struct run *run, struct type *type, const char *inherited) {
    type->members.interfaces = type_inherit(run, type, "interfaces", &type_parent(type)->members.interfaces, inherited);
    interfaces_define(run, type, type->body, NULL, &type->members);
}

void node_type_build(struct run *run, struct type *type) {
    type_build_members(run, type);
    capabilities_define(run, type);
    type->artifacts = type_inherit(run, type, "artifacts", &type_parent(type)->artifacts, "7.1/artifacts-inherited");
    artifacts_define(run, type->body, &type->artifacts);
    build_interfaces(run, type, "7.1/interfaces-inherited");
}

const struct grammar relationship_type_grammar = {
    "a relationship type", "7.3/keynames", NULL,
    KEYNAMES(TYPE_KEYNAMES, OPTIONAL("properties", SHAPE_MAP, "7.3/properties"),
             OPTIONAL("attributes", SHAPE_MAP, "7.3/attributes"), OPTIONAL("interfaces", SHAPE_MAP, "7.3/interfaces"),
             OPTIONAL("valid_capability_types", SHAPE_STRINGS, "7.3/valid-capability-types"),
             OPTIONAL("valid_target_node_types", SHAPE_STRINGS, "7.3/valid-target-node-types"),
             OPTIONAL("valid_source_node_types", SHAPE_STRINGS, "7.3/valid-source-node-types"))};

static const struct type_list_rules valid_capabilities = {"valid_capability_types", CAPABILITY_TYPES, CAPABILITY_TYPES,
                                                          "7.3/valid-capability-types-exist",
                                                          "7.3/valid-capability-types-refined"};
static const struct type_list_rules valid_targets = {"valid_target_node_types", NODE_TYPES, NODE_TYPES,
                                                     "7.3/valid-target-node-types-exist",
                                                     "7.3/valid-target-node-types-refined"};
static const struct type_list_rules valid_sources = {"valid_source_node_types", NODE_TYPES, NODE_TYPES,
                                                     "7.3/valid-source-node-types-exist",
                                                     "7.3/valid-source-node-types-refined"};

void relationship_type_build(struct run *run, struct type *type) {
    const struct type *parent = type_parent(type);
    type_build_members(run, type);
    type->valid_capability_types =
        type_list_read(run, &valid_capabilities, type->body, parent->valid_capability_types, type);
    type->valid_target_node_types =
        type_list_read(run, &valid_targets, type->body, parent->valid_target_node_types, type);
    type->valid_source_node_types =
        type_list_read(run, &valid_sources, type->body, parent->valid_source_node_types, type);
    build_interfaces(run, type, "7.3/interfaces-inherited");
}
