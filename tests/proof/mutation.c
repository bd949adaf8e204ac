/* For each scored clause, a build of the reference breaks that rule alone, and the clause's cases must notice. */
#include "tests/proof/proof.h"

static const struct report *run_clause(const char *plugin, const char *mutated, const char *clause,
                                       const char **cause) {
    return proof_run(plugin, mutated, (struct selection){.clauses = (const char *[]){clause, NULL}}, false, cause);
}

static enum status status_under(const char *plugin, const char *mutated, const char *clause) {
    const char *cause = NULL;
    const struct report *report = run_clause(plugin, mutated, clause, &cause);
    ck_assert_msg(report, "%s: %.2000s", clause, cause);
    /* A mutant that crashes shows nothing about the cases. */
    for (size_t i = 0; i < report->case_count; i++)
        ck_assert_msg(report->cases[i].verdict != VERDICT_ERROR, "%s: on %s the plugin %s", clause, report->cases[i].id,
                      report->cases[i].reason);
    return report_find_clause(report, clause)->status;
}

START_TEST(the_catalogue_catches_the_mutant) {
    const struct clause *clause = proof_clauses()->pdata[_i];
    ck_assert_msg(status_under("reference-mutant", clause->id, clause->id) != STATUS_SUPPORTED,
                  "%s is still supported with its rule broken", clause->id);
}
END_TEST

/* A check that is skipped, a result that is wrong, and a permission that is withheld. */
static const char *const samples[] = {SPEC "/9.4/type-required", SPEC "/6.9.2/input-default",
                                      SPEC "/6.4.2/identical-refinement"};

START_TEST(a_mutant_of_another_clause_is_not_caught) {
    ck_assert_int_eq(status_under("reference-mutant", SPEC "/16.5/event", samples[_i]), STATUS_SUPPORTED);
}
END_TEST

START_TEST(the_shipped_plugin_has_no_switch) {
    ck_assert_int_ne(status_under("reference-mutant", samples[_i], samples[_i]), STATUS_SUPPORTED);
    ck_assert_int_eq(status_under("reference", samples[_i], samples[_i]), STATUS_SUPPORTED);
}
END_TEST

void add_tests(TCase *tests) {
    printf("%u mutants\n", proof_clauses()->len);
    fflush(stdout);
    tcase_add_loop_test(tests, the_catalogue_catches_the_mutant, 0, (int)proof_clauses()->len);
    add_rows(tests, a_mutant_of_another_clause_is_not_caught, samples);
    add_rows(tests, the_shipped_plugin_has_no_switch, samples);
}
