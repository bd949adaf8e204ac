/* The entry points of chapters 11, 12, 13, 15 and 16 that are not implemented yet. They check nothing. */
#include "artifacts/artifact.h"
#include "interfaces/interface.h"
#include "policies/policy.h"
#include "substitution/substitution.h"
#include "workflows/workflow.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

const struct grammar interface_type_grammar = {
    "an interface type", "11.1/keynames", NULL,
    KEYNAMES(TYPE_KEYNAMES, UNCHECKED("inputs"), UNCHECKED("operations"), UNCHECKED("notifications"))};
const struct grammar artifact_type_grammar = {
    "an artifact type", "12.1/keynames", NULL,
    KEYNAMES(TYPE_KEYNAMES, UNCHECKED("mime_type"), UNCHECKED("file_ext"), UNCHECKED("properties"))};
const struct grammar group_type_grammar = {
    "a group type", "16.1/keynames", NULL,
    KEYNAMES(TYPE_KEYNAMES, UNCHECKED("attributes"), UNCHECKED("members"), UNCHECKED("properties"))};
const struct grammar policy_type_grammar = {
    "a policy type", "16.3/keynames", NULL,
    KEYNAMES(TYPE_KEYNAMES, UNCHECKED("targets"), UNCHECKED("triggers"), UNCHECKED("properties"))};

void interface_type_build(struct run *run, struct type *type) {}
void interfaces_define(struct run *run, const struct type *owner, const struct value *body, const char *only_refines,
                       const struct table *artifacts, struct table *interfaces) {}
void interfaces_evaluate(struct entity *entity) {}
void implementation_check(struct run *run, const struct value *implementation) {}
void artifact_type_build(struct run *run, struct type *type) {}
void artifacts_define(struct run *run, const struct value *body, struct table *artifacts) {
    artifacts->open = true;
}
void artifacts_evaluate(struct node *node) {}
void group_type_build(struct run *run, struct type *type) {}
void policy_type_build(struct run *run, struct type *type) {}
void groups_check(struct run *run) {}
void policies_check(struct run *run) {}
void workflows_check(struct run *run) {}
void substitution_check(struct run *run) {}
