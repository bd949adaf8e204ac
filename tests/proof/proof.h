/* What the suites of the proof share. The environment variable PROOF_CLAUSES narrows them to the clauses under some
 * prefixes, such as "tosca-2.0/9.4 tosca-2.0/11". */
#pragma once

#include "runner/exec/run.h"
#include "tests/support/support.h"

#define SPEC "tosca-2.0"

/* The built-in catalogue. Loaded in add_tests(), it is shared by the tests' processes. */
struct catalogue *proof_catalogue(void);
/* The scored clauses of SPEC that are to be proved. */
const GPtrArray *proof_clauses(void);
/* The cases of the clauses that are to be proved. */
struct selection proof_selection(void);

/* Runs cases on a plugin of the build, as `run --record-clauses` would if `want_clauses`. `mutated` is the clause that
 * its configuration names, or NULL. Gives NULL, and the cause, if the runner makes no report. */
const struct report *proof_run(const char *plugin, const char *mutated, struct selection selection, bool want_clauses,
                               const char **cause);

/* Prints one way in which the proof fails. A test that has printed any fails in assert_no_findings(). */
void finding(const char *format, ...) G_GNUC_PRINTF(1, 2);
void assert_no_findings(void);
