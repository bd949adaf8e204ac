/* Groups, policies and triggers (chapter 16). */
#ifndef REFERENCE_POLICY_H
#define REFERENCE_POLICY_H

#include "types/type.h"

extern const struct grammar group_type_grammar, policy_type_grammar;
/* Each completes a type. The types of the earlier sections, and its parent, are complete. */
void group_type_build(struct run *run, struct type *type);
void policy_type_build(struct run *run, struct type *type);

/* Each checks that keyname of run->service->body, once the graph is complete. The shape of the keyname is checked
 * already, and so is that the names in it are unique. */
void groups_check(struct run *run);
void policies_check(struct run *run);

#endif
