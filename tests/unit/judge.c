/* Verdicts and clause statuses, from observations that the test makes up for the toy catalogue. */
#include "runner/judge/judge.h"
#include "runner/catalogue/catalogue.h"
#include "runner/catalogue/selection.h"
#include "tests/support/support.h"

struct trial {
    struct catalogue *catalogue;
    struct processor processor;
    struct evidence evidence;
};

static struct observation **answer_to(const struct trial *trial, const char *id) {
    return &trial->evidence.observations[((struct test_case *)g_hash_table_lookup(trial->catalogue->case_by_id, id))
                                             ->submission->index];
}

/* Every answer starts out right. */
static struct trial *new_trial(void) {
    static const char *specs[] = {"toy", NULL}, *features[] = {"resolve", "outputs", NULL};
    struct trial *trial = arena_array(test_arena, struct trial, 1);
    struct catalogue *catalogue = trial->catalogue = catalogue_load(test_arena, (const char *[]){TOY, NULL}, NULL);
    trial->processor = (struct processor){"p", "1", specs, features};
    trial->evidence =
        (struct evidence){&trial->processor, selection_apply(catalogue, &(struct selection){0}, NULL),
                          arena_array(test_arena, struct observation *, catalogue->submissions->len), NULL};
    json_t *outputs =
        arena_json(test_arena, json_pack("{ss si si}", "when", "2001-02-03T12:05:06Z", "count", 3, "size", 7));
    for (guint i = 0; i < catalogue->cases->len; i++) {
        const struct test_case *test = catalogue->cases->pdata[i];
        struct observation right = {test->expected == EXPECT_REJECT ? OUTCOME_REJECTED : OUTCOME_ACCEPTED,
                                    .outputs = outputs};
        *answer_to(trial, test->id) = arena_copy(test_arena, &right, sizeof right);
    }
    return trial;
}

static struct report judged(const struct trial *trial) {
    struct report report = {.complete = true};
    judge(test_arena, trial->catalogue, &trial->evidence, &report);
    return report;
}

static const struct {
    const char *asked;
    enum outcome answer;
    const char *id;
    enum verdict verdict;
    const char *control, *clause;
    enum status status;
} rulings[] = {
    {"toy/colour/bad", OUTCOME_ACCEPTED, "toy/colour/bad", VERDICT_FAIL, NULL, "toy/1.1/colour", STATUS_FAILED},
    {"toy/colour/bad", OUTCOME_CRASHED, "toy/colour/bad", VERDICT_ERROR, NULL, "toy/1.1/colour", STATUS_FAILED},
    {"toy/colour/bad", OUTCOME_TIMEOUT, "toy/colour/bad", VERDICT_ERROR, NULL, "toy/1.10/shape", STATUS_SUPPORTED},
    {"toy/colour/bad", OUTCOME_UNSUPPORTED, "toy/colour/bad", VERDICT_FAIL, NULL, "toy/1.1/colour", STATUS_FAILED},
    {"toy/colour/blue", OUTCOME_REJECTED, "toy/colour/bad", VERDICT_PASS, NULL, "toy/1.1/colour", STATUS_FAILED},
    {"toy/colour", OUTCOME_REJECTED, "toy/colour/bad", VERDICT_INCONCLUSIVE, "toy/colour", "toy/1.1/colour",
     STATUS_FAILED},
    {"toy/colour", OUTCOME_FLOOD, "toy/shape/bad", VERDICT_INCONCLUSIVE, "toy/colour", "toy/1.10/shape",
     STATUS_UNTESTED},
    {"toy/colour", OUTCOME_REJECTED, "toy/colour/stripes", VERDICT_INCONCLUSIVE, "toy/colour", "toy/3/stripes",
     STATUS_UNSETTLED},
    {"toy/colour/stripes", OUTCOME_REJECTED, "toy/colour/stripes", VERDICT_OBSERVED, NULL, "toy/1.1/colour",
     STATUS_SUPPORTED},
    {"toy/colour/stripes", OUTCOME_CRASHED, "toy/colour/stripes", VERDICT_ERROR, NULL, "toy/3/stripes",
     STATUS_UNSETTLED},
    {"toy/shape", OUTCOME_REJECTED, "toy/shape/rough", VERDICT_INCONCLUSIVE, "toy/shape", "toy/1.10/polish",
     STATUS_UNTESTED},
    {"toy/output", OUTCOME_CRASHED, "toy/output/value", VERDICT_INCONCLUSIVE, "toy/output", "toy/2/output",
     STATUS_FAILED},
    {"toy/output", OUTCOME_REJECTED, "toy/input/value", VERDICT_INCONCLUSIVE, "toy/output", "toy/2/input",
     STATUS_PARTIAL},
};

START_TEST(one_answer_gives_these_verdicts) {
    struct trial *trial = new_trial();
    (*answer_to(trial, rulings[_i].asked))->result = rulings[_i].answer;
    struct report report = judged(trial);
    ck_assert_str_eq(verdict_names[report_find_case(&report, rulings[_i].id)->verdict],
                     verdict_names[rulings[_i].verdict]);
    ck_assert_pstr_eq(report_find_case(&report, rulings[_i].id)->control, rulings[_i].control);
    ck_assert_str_eq(status_names[report_find_clause(&report, rulings[_i].clause)->status],
                     status_names[rulings[_i].status]);
}
END_TEST

START_TEST(a_failed_control_hides_no_error) {
    struct trial *trial = new_trial();
    (*answer_to(trial, "toy/colour"))->result = OUTCOME_REJECTED;
    (*answer_to(trial, "toy/shape/bad"))->result = OUTCOME_CRASHED;
    struct report report = judged(trial);
    ck_assert_int_eq(report_find_case(&report, "toy/shape/bad")->verdict, VERDICT_ERROR);
}
END_TEST

START_TEST(an_unsettled_point_never_fails_a_run) {
    struct trial *trial = new_trial();
    (*answer_to(trial, "toy/colour/stripes"))->result = OUTCOME_CRASHED;
    struct report report = judged(trial);
    ck_assert(!report_has_failures(&report, true));
}
END_TEST

START_TEST(a_different_answer_on_a_repeat_is_an_error) {
    struct trial *trial = new_trial();
    json_auto_t *same = json_pack("{ss si}", "when", "2001-02-03T13:05:06+01:00", "count", 3);
    json_auto_t *other = json_pack("{si}", "size", 8);
    observation_add_repeat(*answer_to(trial, "toy/colour/bad"), &(struct observation){.result = OUTCOME_ACCEPTED});
    observation_add_repeat(*answer_to(trial, "toy/output"), &(struct observation){.outputs = same});
    observation_add_repeat(*answer_to(trial, "toy/input"), &(struct observation){.outputs = other});
    struct report report = judged(trial);
    ck_assert_int_eq(report_find_case(&report, "toy/colour/bad")->verdict, VERDICT_ERROR);
    ck_assert_int_eq(report_find_case(&report, "toy/output/value")->verdict, VERDICT_PASS);
    ck_assert_int_eq(report_find_case(&report, "toy/input")->verdict, VERDICT_PASS);
    ck_assert_int_eq(report_find_case(&report, "toy/input/value")->verdict, VERDICT_ERROR);
}
END_TEST

START_TEST(what_a_control_needs_its_cases_need) {
    struct trial *trial = new_trial();
    trial->processor.features = (const char *[]){"resolve", NULL};
    struct report report = judged(trial);
    ck_assert_int_eq(report_find_case(&report, "toy/input/value")->verdict, VERDICT_UNSUPPORTED);
    ck_assert_int_eq(report_find_clause(&report, "toy/2/input")->status, STATUS_PARTIAL);
    ck_assert_int_eq(report_find_clause(&report, "toy/2/output")->status, STATUS_UNSUPPORTED);
    trial->processor.specs = NULL;
    ck_assert_int_eq(judge_questions(test_arena, trial->catalogue, &trial->evidence)->len, 0);
}
END_TEST

START_TEST(a_case_that_was_not_asked_or_selected_is_never_support) {
    struct trial *trial = new_trial();
    *answer_to(trial, "toy/colour") = NULL;
    struct report report = judged(trial);
    ck_assert(!report.complete && !report_find_case(&report, "toy/colour"));
    ck_assert_int_eq(report_find_case(&report, "toy/colour/bad")->verdict, VERDICT_INCONCLUSIVE);

    trial = new_trial();
    trial->evidence.selected =
        selection_apply(trial->catalogue, &(struct selection){.cases = (const char *[]){"toy/colour/bad", NULL}}, NULL);
    report = judged(trial);
    ck_assert(report.complete);
    ck_assert_int_eq(report_find_clause(&report, "toy/1.1/colour")->status, STATUS_PARTIAL);
}
END_TEST

static bool answered_rightly(const struct trial *trial, const struct test_case *test) {
    const struct observation *answer = *answer_to(trial, test->id);
    bool right = answer && answer->result == (test->expected == EXPECT_REJECT ? OUTCOME_REJECTED : OUTCOME_ACCEPTED);
    for (struct test_case **control = test->controls; *control; control++)
        right = right && answered_rightly(trial, *control);
    return right;
}

START_TEST(support_is_earned_whatever_the_answers) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 300; round++) {
        struct trial *trial = new_trial();
        for (int spoiled = g_rand_int_range(random, 0, 4); spoiled > 0; spoiled--) {
            struct observation **answer =
                &trial->evidence.observations[g_rand_int_range(random, 0, (gint32)trial->catalogue->submissions->len)];
            if (*answer && g_rand_int_range(random, 0, 5))
                (*answer)->result = (enum outcome)g_rand_int_range(random, 0, OUTCOME_DAEMON + 1);
            else
                *answer = NULL;
        }
        struct report report = judged(trial);
        for (guint i = 0; i < trial->catalogue->clauses->len; i++) {
            const struct clause *clause = trial->catalogue->clauses->pdata[i];
            bool earned = clause_is_scored(clause);
            for (guint j = 0; j < clause->cases->len; j++)
                earned = earned && answered_rightly(trial, clause->cases->pdata[j]);
            ck_assert_msg((report.clauses[i].status == STATUS_SUPPORTED) == earned, "round %d, %s", round, clause->id);
        }
    }
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, one_answer_gives_these_verdicts, rulings);
    tcase_add_test(tests, a_failed_control_hides_no_error);
    tcase_add_test(tests, an_unsettled_point_never_fails_a_run);
    tcase_add_test(tests, a_different_answer_on_a_repeat_is_an_error);
    tcase_add_test(tests, what_a_control_needs_its_cases_need);
    tcase_add_test(tests, a_case_that_was_not_asked_or_selected_is_never_support);
    tcase_add_test(tests, support_is_earned_whatever_the_answers);
}
