#include "base/run.h"
#include "values/value.h"

#include <stdarg.h>
#include <string.h>

struct deferred {
    void (*check)(struct run *run, void *data);
    void *data;
    const struct via *via;
};

static bool is_mutated(const struct run *run, const char *clause) {
#ifdef REFERENCE_MUTANT
    return clause && run->options.mutated && strcmp(clause, run->options.mutated) == 0;
#else
    (void)run;
    (void)clause;
    return false;
#endif
}

void rule_exercise(struct run *run, const char *clause) {
    if (!run->options.want_clauses || !clause || run->trial)
        return;
    if (!run->exercised)
        run->exercised = arena_hash_table(run->lasting, g_str_hash, g_str_equal);
    g_hash_table_add(run->exercised, (char *)clause);
}

bool rule_applies(struct run *run, const char *clause) {
    rule_exercise(run, clause);
    return !is_mutated(run, clause);
}

const struct via *via_enter(struct run *run, const char *clause) {
    const struct via *outer = run->via;
    if (clause) {
        rule_exercise(run, clause);
        run->via = arena_copy(run->arena, &(struct via){clause, outer}, sizeof(struct via));
    }
    return outer;
}

void via_leave(struct run *run, const struct via *outer) {
    run->via = outer;
}

const struct value *rule_result(struct run *run, const char *clause, const struct value *result) {
    if (rule_applies(run, clause) || !result)
        return result;
    if (value_is(result, KIND_BOOLEAN))
        return value_boolean(run, !result->boolean, result);
    if (value_is(result, KIND_INTEGER))
        return value_integer(run, result->integer == INT64_MAX ? 0 : result->integer + 1, result);
    if (value_is(result, KIND_FLOAT))
        return value_float(run, result->real == 1 ? 2 : 1, result);
    if (value_is(result, KIND_STRING))
        return value_string(run, "?", 1, result);
    return value_unknown(run, KIND_ANY, result);
}

void rule_permits(struct run *run, const char *clause, const struct value *at) {
    if (!rule_applies(run, clause))
        run_refuse(run, at, "the mutant does not allow this");
}

static struct position position_of(const struct value *at) {
    return at ? at->at : (struct position){0};
}

static void add_to(struct run *run, struct list *list, struct diagnostic diagnostic) {
    list_add(run->lasting, list, arena_copy(run->lasting, &diagnostic, sizeof diagnostic));
}

static void add_diagnostic(struct run *run, struct diagnostic diagnostic) {
    add_to(run, &run->diagnostics, diagnostic);
}

/* A value is met again in each node and each derived type that shares it, but its fault is one. */
static bool is_new_fault(struct run *run, struct position at, const char *message) {
    if (!run->reported)
        run->reported = arena_hash_table(run->lasting, g_str_hash, g_str_equal);
    char *fault = arena_printf(run->lasting, "%p:%u:%u:%s", (const void *)at.file, at.line, at.column, message);
    return g_hash_table_add(run->reported, fault);
}

/* A lasting copy of the vias, which names no clause twice and leaves out `clause`. */
static const struct via *distinct_vias(struct run *run, const char *clause, const struct via *vias) {
    struct via head = {clause, NULL}, *last = &head;
    for (; vias; vias = vias->outer) {
        const struct via *seen = &head;
        while (seen && strcmp(seen->clause, vias->clause) != 0)
            seen = seen->outer;
        if (seen)
            continue;
        struct via *copy = ARENA_NEW(run->lasting, struct via);
        copy->clause = vias->clause;
        last->outer = copy;
        last = copy;
    }
    return head.outer;
}

void rule_broken(struct run *run, const char *clause, const struct value *at, const char *format, ...) {
    if (run->stopped || run->blocked)
        return;
    rule_exercise(run, clause);
    run->faults++;
    if (run->trial || run->diagnostics.count >= LIMIT_DIAGNOSTICS)
        return;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_own(run->lasting, g_strdup_vprintf(format, arguments), g_free);
    va_end(arguments);
    if (!is_new_fault(run, position_of(at), message))
        return;

    g_assert(clause || run->via);
    struct via cited = clause ? (struct via){clause, run->via} : *run->via;
    for (const struct via *via = &cited; via; via = via->outer)
        if (is_mutated(run, via->clause))
            return;
    add_diagnostic(run, (struct diagnostic){cited.clause, distinct_vias(run, cited.clause, cited.outer),
                                            position_of(at), message});
}

void run_note(struct run *run, const char *clause, const struct value *at, const char *message) {
    if (!run->trial && !run->blocked && run->notes.count < LIMIT_DIAGNOSTICS &&
        is_new_fault(run, position_of(at), message))
        add_to(run, &run->notes,
               (struct diagnostic){clause, NULL, position_of(at), arena_printf(run->lasting, "%s", message)});
}

struct trial trial_begin(struct run *run) {
    struct trial trial = {run->faults, run->trial};
    run->trial = true;
    return trial;
}

bool trial_end(struct run *run, struct trial trial) {
    bool passed = run->faults == trial.faults;
    run->faults = trial.faults;
    run->trial = trial.within_trial;
    return passed;
}

struct checkpoint run_checkpoint(const struct run *run) {
    return (struct checkpoint){run->diagnostics.count, run->notes.count, run->faults};
}

static void keep_first(struct run *run, struct list *said, size_t count) {
    said->count = count;
    LIST_EACH(const struct diagnostic, diagnostic, said) {
        is_new_fault(run, diagnostic->at, diagnostic->message);
    }
}

struct list run_rewind(struct run *run, struct checkpoint checkpoint) {
    struct list withdrawn = {0};
    for (size_t i = checkpoint.diagnostics; i < run->diagnostics.count; i++)
        list_add(run->lasting, &withdrawn, run->diagnostics.items[i]);
    run->faults = checkpoint.faults;
    run->reported = NULL;
    keep_first(run, &run->diagnostics, checkpoint.diagnostics);
    keep_first(run, &run->notes, checkpoint.notes);
    return withdrawn;
}

void run_refuse(struct run *run, const struct value *at, const char *format, ...) {
    if (run->stopped)
        return;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_own(run->lasting, g_strdup_vprintf(format, arguments), g_free);
    va_end(arguments);
    add_diagnostic(run, (struct diagnostic){.at = position_of(at), .message = message});
    run->stopped = true;
}

void run_decline(struct run *run, const struct value *at, const char *reason) {
    /* A fault that is already found stands, whatever else cannot be told. */
    run->declined = run->declined || run->diagnostics.count == 0;
    run_refuse(run, at, "%s", reason);
}

bool run_spend(struct run *run, size_t steps, const struct value *at) {
    run->steps += steps;
    if (run->steps > LIMIT_STEPS)
        run_refuse(run, at, "processing passes the limit of %d steps", LIMIT_STEPS);
    else if (run->lasting->used + (run->arena == run->lasting ? 0 : run->arena->used) > LIMIT_MEMORY_BYTES)
        run_refuse(run, at, "processing passes the limit of %d MiB of memory", LIMIT_MEMORY_BYTES >> 20);
    return !run->stopped;
}

void run_defer(struct run *run, void (*check)(struct run *run, void *data), void *data) {
    struct deferred deferred = {check, data, run->via};
    if (!run->trial && !run->blocked)
        list_add(run->arena, &run->deferred, arena_copy(run->arena, &deferred, sizeof deferred));
}

void run_deferred(struct run *run) {
    const struct via *outer = run->via;
    LIST_EACH(struct deferred, deferred, &run->deferred) {
        if (run->stopped)
            break;
        run->via = deferred->via;
        deferred->check(run, deferred->data);
    }
    run->deferred.count = 0;
    run->via = outer;
}
