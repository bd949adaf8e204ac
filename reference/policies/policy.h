/* Groups, policies and triggers (chapter 16). */
#ifndef REFERENCE_POLICY_H
#define REFERENCE_POLICY_H

#include "functions/evaluate.h"
#include "templates/service.h"

struct group {
    struct assignments values;
};

/* What a name means as a member of a group, or as the target of a policy or step. Either or both may be NULL. */
struct target {
    const struct node_template *node_template;
    const struct group *group;
};

extern const struct grammar group_type_grammar, policy_type_grammar;
/* Each completes a type. The types of the earlier sections, and its parent, are complete. */
void group_type_build(struct run *run, struct type *type);
void policy_type_build(struct run *run, struct type *type);

/* Each checks that keyname of run->service->body, once the graph is complete. The shape of the keyname is checked
 * already, and so is that the names in it are unique. groups_check() fills the service's table of groups, and
 * policies_check() needs that of workflows too. */
void groups_check(struct run *run);
void policies_check(struct run *run);

/* Looks `name` up, as grammar_lookup(), among the node templates and the groups. */
struct target target_find(struct run *run, const char *clause, const struct value *name);

/* Checks a trigger definition (16.5). */
void trigger_check(const struct scope *scope, const struct value *trigger);

#endif
