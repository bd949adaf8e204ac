#include "functions/validation.h"

struct pending {
    struct scope scope;
    const struct validation *validation;
};

static void validate(struct run *run, void *data) {
    const struct pending *pending = data;
    const struct value *value = pending->scope.subject;
    for (const struct validation *validation = pending->validation; validation; validation = validation->inherited) {
        const struct schema_rules *rules = validation->rules;
        const struct value *result = evaluate_condition(&pending->scope, "9.11/result-boolean", validation->condition);
        bool is_latest = validation == pending->validation;
        const struct via *outer = via_enter(run, !is_latest              ? rules->validation_holds
                                                 : validation->inherited ? rules->validation_added
                                                                         : NULL);
        struct position written = validation->condition->at;
        (void)RULE(run, is_latest ? rules->validation_holds : rules->validation_added,
                   result->unknown || result->boolean, value, "%s does not satisfy the validation clause at %s:%u:%u",
                   value_show(run, value), written.file->name, written.line, written.column);
        via_leave(run, outer);
    }
}

void validation_queue(const struct scope *scope, const struct via *origin, const struct validation *validation,
                      const struct value *value) {
    struct run *run = scope->run;
    if (!validation || !scope->in_service || scope->lacking)
        return;
    struct pending pending = {*scope, validation};
    pending.scope.subject = value;
    pending.scope.in_assignment = false;
    const struct via *outer = run->via;
    run->via = origin;
    run_defer(run, validate, arena_copy(run->arena, &pending, sizeof pending));
    run->via = outer;
}
