/* Judging stored reports again, against a catalogue that may have changed. */
#include "runner/judge/rejudge.h"
#include "runner/catalogue/catalogue.h"
#include "tests/support/support.h"

static struct catalogue *catalogue;

/* A report in which every case that is named was accepted; no verdict in it is true. */
static struct report *accepted(const char *const *ids) {
    static const char *specs[] = {"toy", NULL}, *features[] = {"resolve", "outputs", NULL};
    if (!catalogue)
        catalogue = catalogue_load(test_arena, (const char *[]){TOY, NULL}, NULL);
    struct report report = {.runner_version = "0",
                            .processor = {"fake", "1", specs, features},
                            .complete = true,
                            .cases = arena_array(test_arena, struct case_result, catalogue->cases->len)};
    for (; *ids; ids++)
        report.cases[report.case_count++] =
            (struct case_result){.id = *ids,
                                 .digest = case_digest(catalogue, g_hash_table_lookup(catalogue->case_by_id, *ids)),
                                 .verdict = VERDICT_UNSUPPORTED,
                                 .observed = arena_copy(test_arena, &(struct observation){.result = OUTCOME_ACCEPTED},
                                                        sizeof(struct observation))};
    return arena_copy(test_arena, &report, sizeof report);
}

static enum standing standing_of(const struct rejudge *rejudge, const char *id) {
    return rejudge->standings[((const struct test_case *)g_hash_table_lookup(catalogue->case_by_id, id))->index];
}

START_TEST(a_changed_control_is_not_selected_even_if_its_call_was_made) {
    struct report *stored =
        accepted((const char *[]){"toy/colour", "toy/output", "toy/output/value", "toy/shape", NULL});
    stored->cases[1].digest = "sha256:0";
    stored->cases[3].id = "toy/gone";
    struct rejudge *rejudge = rejudge_new(test_arena, catalogue);
    rejudge_add(test_arena, rejudge, stored);
    ck_assert_int_eq(standing_of(rejudge, "toy/colour"), STANDING_CURRENT);
    ck_assert_int_eq(standing_of(rejudge, "toy/output"), STANDING_CHANGED);
    ck_assert_int_eq(standing_of(rejudge, "toy/shape"), STANDING_ABSENT);
    ck_assert_uint_eq(rejudge->unknown->len, 1);
    const struct report *report = rejudge_report(test_arena, rejudge, NULL);
    ck_assert_uint_eq(report->case_count, 2);
    ck_assert_int_eq(report_find_case(report, "toy/colour")->verdict, VERDICT_PASS);
    ck_assert_int_eq(report_find_case(report, "toy/output/value")->verdict, VERDICT_INCONCLUSIVE);
    ck_assert_int_eq(report_find_clause(report, "toy/2/output")->status, STATUS_UNTESTED);
}
END_TEST

START_TEST(answers_that_differ_become_repeats_and_leave_the_reports_alone) {
    const char *const ids[] = {"toy/colour", "toy/colour/blue", NULL};
    struct report *one = accepted(ids), *other = accepted(ids);
    ((struct observation *)other->cases[1].observed)->result = OUTCOME_REJECTED;
    other->complete = false;
    struct rejudge *rejudge = rejudge_new(test_arena, catalogue);
    rejudge_add(test_arena, rejudge, one);
    rejudge_add(test_arena, rejudge, other);
    const struct report *report = rejudge_report(test_arena, rejudge, NULL);
    ck_assert_int_eq(report_find_case(report, "toy/colour")->verdict, VERDICT_PASS);
    ck_assert_int_eq(report_find_case(report, "toy/colour/blue")->verdict, VERDICT_ERROR);
    ck_assert(!report->complete);
    ck_assert_ptr_null(one->cases[1].observed->repeat);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_changed_control_is_not_selected_even_if_its_call_was_made);
    tcase_add_test(tests, answers_that_differ_become_repeats_and_leave_the_reports_alone);
}
