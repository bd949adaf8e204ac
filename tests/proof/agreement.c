/* The cases and the reference are written apart from each other, from the text. These tests hold them together. */
#include "runner/base/json.h"
#include "runner/base/text.h"
#include "tests/proof/proof.h"

static const struct report *run_reference(struct selection selection) {
    const char *cause = NULL;
    const struct report *report = proof_run("reference", NULL, selection, true, &cause);
    ck_assert_msg(report, "%.2000s", cause);
    ck_assert(report->complete);
    return report;
}

static bool lists(const json_t *ids, const char *id) {
    for (size_t i = 0; i < json_array_size(ids); i++)
        if (g_strcmp0(json_string_value(json_array_get(ids, i)), id) == 0)
            return true;
    return false;
}

static bool names(const json_t *diagnostic, const char *clause) {
    return g_strcmp0(json_get_text(diagnostic, "clause"), clause) == 0 ||
           lists(json_object_get(diagnostic, "via"), clause);
}

static const char *describe(const json_t *diagnostic) {
    return arena_adopt(test_arena, json_describe(diagnostic, 400), g_free);
}

static const struct clause *find_clause(const char *id) {
    return g_hash_table_lookup(proof_catalogue()->clause_by_id, id);
}

static void check_verdicts(const struct report *report) {
    for (size_t i = 0; i < report->case_count; i++) {
        const struct case_result *test = &report->cases[i];
        /* An inconclusive case adds nothing to the failure of its control. */
        if (verdict_is_failure(test->verdict))
            finding("%s: %s: %s: %s", test->id, verdict_names[test->verdict], test->reason,
                    test->observed && test->observed->message ? test->observed->message : "");
    }
}

START_TEST(the_reference_passes_every_case_and_supports_every_scored_clause) {
    const struct report *report = run_reference(proof_selection());
    const GPtrArray *clauses = proof_clauses();
    ck_assert_uint_gt(clauses->len, 0);
    check_verdicts(report);
    for (guint i = 0; i < clauses->len; i++) {
        const struct clause_result *clause = report_find_clause(report, ((struct clause *)clauses->pdata[i])->id);
        if (clause->status != STATUS_SUPPORTED)
            finding("%s is %s: %s", clause->id, status_names[clause->status],
                    clause->reason ? clause->reason : "a case of it failed");
    }
    assert_no_findings();
}
END_TEST

START_TEST(the_reference_passes_the_cases_of_the_community_functions) {
    check_verdicts(run_reference((struct selection){.specs = (const char *[]){"community-core", NULL}}));
    assert_no_findings();
}
END_TEST

/* `check` holds no such diagnostic against a file. */
static bool rests_on_an_open_point(const json_t *diagnostic) {
    const json_t *via = json_object_get(diagnostic, "via");
    for (size_t i = 0; i <= json_array_size(via); i++) {
        const char *id = i == 0 ? json_get_text(diagnostic, "clause") : json_string_value(json_array_get(via, i - 1));
        if (id && find_clause(id) && find_clause(id)->unsettled)
            return true;
    }
    return false;
}

static void check_reasons(const struct case_result *test) {
    const json_t *diagnostics = test->observed->diagnostics;
    for (size_t i = 0; i < json_array_size(diagnostics); i++) {
        if (rests_on_an_open_point(json_array_get(diagnostics, i)))
            finding("%s is rejected on an unsettled point: %s", test->id, describe(json_array_get(diagnostics, i)));
        const char **clause = test->clauses;
        while (*clause && !names(json_array_get(diagnostics, i), *clause))
            clause++;
        if (!*clause)
            finding("%s is tagged %s, but rejected with %s", test->id, test->clauses[0],
                    describe(json_array_get(diagnostics, i)));
    }
    for (const char **clause = test->clauses; *clause; clause++) {
        size_t i = 0;
        while (i < json_array_size(diagnostics) && !names(json_array_get(diagnostics, i), *clause))
            i++;
        if (i == json_array_size(diagnostics))
            finding("%s is not rejected for %s", test->id, *clause);
    }
}

START_TEST(each_edit_is_rejected_for_its_clause_and_for_no_other) {
    const struct report *report = run_reference(proof_selection());
    unsigned checked = 0;
    for (size_t i = 0; i < report->case_count; i++) {
        const struct case_result *test = &report->cases[i];
        if (test->expected != EXPECT_REJECT || !test->observed || test->observed->result != OUTCOME_REJECTED)
            continue;
        check_reasons(test);
        checked++;
    }
    printf("%u rejections\n", checked);
    assert_no_findings();
}
END_TEST

START_TEST(each_valid_file_exercises_the_clauses_that_it_claims) {
    const struct report *report = run_reference(proof_selection());
    unsigned checked = 0;
    for (size_t i = 0; i < report->case_count; i++) {
        const struct case_result *test = &report->cases[i];
        if (test->verdict != VERDICT_PASS || test->expected == EXPECT_REJECT)
            continue;
        checked++;
        for (const char **clause = test->clauses; *clause; clause++)
            if (clause_is_scored(find_clause(*clause)) && !lists(test->observed->exercised, *clause))
                finding("%s does not exercise %s", test->id, *clause);
    }
    printf("%u valid files and values\n", checked);
    ck_assert_uint_gt(checked, 0);
    assert_no_findings();
}
END_TEST

void add_tests(TCase *tests) {
    proof_catalogue();
    tcase_add_test(tests, the_reference_passes_every_case_and_supports_every_scored_clause);
    tcase_add_test(tests, the_reference_passes_the_cases_of_the_community_functions);
    tcase_add_test(tests, each_edit_is_rejected_for_its_clause_and_for_no_other);
    tcase_add_test(tests, each_valid_file_exercises_the_clauses_that_it_claims);
}
