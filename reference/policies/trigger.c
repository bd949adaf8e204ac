/* Triggers (16.5). */
#include "policies/policy.h"
#include "workflows/workflow.h"

static const struct grammar trigger_grammar = {
    "a trigger", "16.5/keynames", NULL,
    KEYNAMES(MANDATORY("event", SHAPE_STRING, "16.5/event", "16.5/event-required"),
             OPTIONAL("condition", SHAPE_CONDITION, "16.5/condition"),
             MANDATORY("action", SHAPE_LIST, "16.5/action", "16.5/action-required"))};

void trigger_check(const struct scope *scope, const struct value *trigger) {
    const struct value *body = grammar_read(scope->run, &trigger_grammar, trigger);
    const struct value *condition = value_get(body, "condition");
    if (condition)
        evaluate_condition(scope, "16.5/condition", condition);
    activities_check(&(struct performer){.scope = *scope}, value_get(body, "action"));
}
