/* One request's state, and the one mechanism by which every pass cites, exercises and (in tests) breaks a rule.
 *
 * A clause is a string literal: a registry id without "tosca-2.0/". A pass never stops at a fault. It reports it,
 * treats what is broken as absent or unknown, and goes on; what is unknown breaks no further rule. So one fault gives
 * one diagnostic, and a file whose only diagnostic is withheld is accepted. That is how the mutant build skips a check.
 */
#ifndef REFERENCE_RUN_H
#define REFERENCE_RUN_H

#include "base/arena.h"
#include "base/limits.h"

struct value;

struct position {
    const struct file *file; /* files/file.h */
    unsigned line, column;   /* from 1; 0 when unknown */
};

/* The rules that apply a more general one in some place, innermost first. */
struct via {
    const char *clause;
    const struct via *outer;
};

struct diagnostic {
    const char *clause; /* NULL for a refusal */
    const struct via *via;
    struct position at;
    const char *message;
};

struct options {
    const char *root, *entry;
    struct json_t *inputs;   /* an object, or NULL */
    struct json_t *profiles; /* an object of profile names to files, or NULL */
    bool validate_only, offline, want_clauses;
    const char *mutated; /* the clause to break; only the mutant build reads it */
};

struct run {
    struct arena *arena;   /* where to allocate: `lasting`, except while a node filter is tried */
    struct arena *lasting; /* lives until the reply is written */
    struct options options;

    struct list diagnostics; /* of struct diagnostic */
    struct list notes;       /* of struct diagnostic; see run_note() */
    size_t faults;           /* broken rules so far, listed or not */
    bool stopped;            /* refused or declined: nothing more is reported, and the passes wind down */
    bool declined;           /* stopped with no verdict on the file */
    bool trial;              /* see trial_begin() */
    bool blocked;            /* the work in hand will be done again (graph/task.h), so its faults do not count */
    const struct via *via;   /* the rules in force; see via_enter() */
    GHashTable *exercised, *reported;
    size_t steps;
    struct list deferred;

    GHashTable *patterns;       /* functions/pattern.c */
    struct list duplicates;     /* values/yaml.h */
    struct archive_files *csar; /* sources/csar.h; NULL outside a CSAR */
    struct model *model;        /* types/model.h */
    struct service *service;    /* templates/service.h; NULL without a service template */
    struct graph *graph;        /* graph/graph.h; NULL until the graph is built */
};

/* Checks a rule: records `clause` as exercised and, unless `holds`, reports a fault at the value `at`. Evaluates to
 * `holds`. The message's arguments are evaluated only on a fault. A NULL clause stands for the innermost via. */
#define RULE(run, clause, holds, at, ...)                                                                              \
    ((holds) ? rule_held(run, clause) : (rule_broken(run, clause, at, __VA_ARGS__), false))

void rule_exercise(struct run *run, const char *clause);
static inline bool rule_held(struct run *run, const char *clause) {
    rule_exercise(run, clause);
    return true;
}
void rule_broken(struct run *run, const char *clause, const struct value *at, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* For a rule that computes, inherits, defaults or permits: records `clause` as exercised and returns true. In the
 * mutant build it returns false for the mutated clause, and the caller then does something else. A NULL clause is true.
 */
bool rule_applies(struct run *run, const char *clause);

/* For a rule that computes `result`: records `clause` as exercised and returns `result`, which the mutant build makes
 * wrong for the mutated clause. */
const struct value *rule_result(struct run *run, const char *clause, const struct value *result);
/* For a rule that allows what stands at `at`: records `clause` as exercised. The mutant build refuses it. */
void rule_permits(struct run *run, const char *clause, const struct value *at);

/* Until via_leave(), faults also name `clause` (if not NULL), which counts as exercised. Returns what via_leave()
 * takes. */
const struct via *via_enter(struct run *run, const char *clause);
void via_leave(struct run *run, const struct via *outer);

/* Between these two, nothing is reported, exercised or deferred. trial_end() says whether there was no fault. */
struct trial {
    size_t faults;
    bool within_trial;
};
struct trial trial_begin(struct run *run);
bool trial_end(struct run *run, struct trial trial);

/* For work that may have to be done over. run_rewind() takes back the faults and notes since the checkpoint, and gives
 * the struct diagnostic of each of those faults. The run must not have stopped. */
struct checkpoint {
    size_t diagnostics, notes, faults;
};
struct checkpoint run_checkpoint(const struct run *run);
struct list run_rewind(struct run *run, struct checkpoint checkpoint);

/* Ends the run with a rejection that cites no clause: a limit is passed, or the input has no meaning. */
void run_refuse(struct run *run, const struct value *at, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Says that what stands at `at` is likely to be a slip: it is taken only by one reading of an unsettled clause, or
 * breaks a clause for most inputs. Notes are given only with a file that is accepted. */
void run_note(struct run *run, const char *clause, const struct value *at, const char *message);
/* Ends the run without a verdict. */
void run_decline(struct run *run, const struct value *at, const char *reason);
/* Accounts for work. False once the run has stopped, or passes its limit of steps or memory. */
bool run_spend(struct run *run, size_t steps, const struct value *at);

/* Queues a check that needs more than is known yet. It is called by run_deferred(), under the vias now in force. */
void run_defer(struct run *run, void (*check)(struct run *run, void *data), void *data);
void run_deferred(struct run *run);

#endif
