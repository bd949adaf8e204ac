/* The result of a run, as the judge makes it and the JSON report holds it. It stands without its catalogue. */
#pragma once

#include "runner/model/catalogue.h"
#include "runner/model/observation.h"

#define REPORT_FORMAT 1

enum verdict { VERDICT_PASS, VERDICT_FAIL, VERDICT_ERROR, VERDICT_INCONCLUSIVE, VERDICT_UNSUPPORTED, VERDICT_OBSERVED };
enum status { STATUS_SUPPORTED, STATUS_PARTIAL, STATUS_FAILED, STATUS_UNSUPPORTED, STATUS_UNTESTED, STATUS_UNSETTLED };
enum rollup_kind { ROLLUP_SPEC, ROLLUP_CHAPTER, ROLLUP_SECTION, ROLLUP_CONFORMANCE };
enum { VERDICT_COUNT = VERDICT_OBSERVED + 1, STATUS_COUNT = STATUS_UNSETTLED + 1 };

extern const char *const verdict_names[], *const status_names[], *const rollup_kind_names[];

struct case_result {
    const char *id, *spec, *title;
    const char *why, *edit; /* or NULL */
    const char *digest;     /* set by judge_stamp() */
    const char **clauses;
    enum verdict verdict;
    enum expected expected;
    enum level level;
    bool proving;
    bool known, regressed; /* by a baseline: an excused failure, a lost pass. Never stored, and never support */
    const char *reason;    /* why it is not a pass, or the reading that was observed; NULL for a pass */
    const char *control;   /* the control at the root of an inconclusive or unsupported verdict; or NULL */
    const struct observation *observed; /* NULL if it was not asked */
};

struct clause_result {
    const char *id, *rule;
    const char *url, *reason; /* or NULL */
    enum level level;
    enum target target;
    enum status status;
    bool untestable;
    const char **cases; /* all that the catalogue has for it, selected or not */
};

struct tally {
    unsigned statuses[STATUS_COUNT];
    unsigned untestable; /* these are also among the untested */
};

struct rollup {
    enum rollup_kind kind;
    const char *id;    /* SPEC, or SPEC/NUMBER */
    const char *title; /* or NULL */
    struct tally tally;
};

struct report {
    const char *runner_version, *catalogue_digest;
    struct processor processor;
    bool complete;
    /* How it was made: "started", "seconds", "timeout", "jobs", "repeat", "manifest", "selection", and the
     * "arguments" of `run` that name the catalogue and the adapter. */
    json_t *run;
    json_t *stated_summary;        /* as a stored report gives it, for checking; otherwise NULL */
    const struct changes *changes; /* against a baseline or an older report; or NULL */
    struct case_result *cases;     /* sorted by id */
    struct clause_result *clauses; /* sorted by id */
    struct rollup *rollups;        /* by kind, then as in a table of contents */
    size_t case_count, clause_count, rollup_count;
};

static inline bool verdict_is_failure(enum verdict verdict) {
    return verdict == VERDICT_FAIL || verdict == VERDICT_ERROR;
}

const struct case_result *report_find_case(const struct report *report, const char *id);
const struct clause_result *report_find_clause(const struct report *report, const char *id);

void report_count_verdicts(const struct report *report, unsigned counts[VERDICT_COUNT]);
struct tally report_tally(const struct report *report);

void tally_add(struct tally *tally, const struct clause_result *clause);
/* The clauses that are settled, testable or not: the denominator. */
unsigned tally_settled(const struct tally *tally);
/* A set of clauses is never supported while it holds an untestable one. */
enum status tally_status(const struct tally *tally);

/* Whether a case of a `must` clause, or with `strict` of a `should` clause too, failed or erred. */
bool report_has_failures(const struct report *report, bool strict);

/* The shell command that repeats the run: for one case, or with NULL for no selection of its own. */
char *report_command(const struct report *report, const char *case_id);
