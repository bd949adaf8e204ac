/* --oasis, on a small suite in the same form. */
#include "tests/support/support.h"

static void write_test(const char *name, const char *file, int code) {
    write_file(
        format_text("suite/tests/tosca_2_0/%s_test.py", name),
        format_text("tosca_file_path = here + %s\r\nclass T:\r\n    def test_it(self):\r\n"
                    "        command = f'python3 {wrapper_path} {tosca_file_path}'\r\n"
                    "        # self.assertEqual(result.returncode, %d, '')\r\n"
                    "        self.assertEqual(result.returncode, %d, '')\r\n",
                    file ? format_text("'/%s'", file) : "'/' + Path(__file__).stem.split(\"_test\")[0] + \".yaml\"",
                    !code, code));
}

static void write_yaml(const char *name, const char *text) {
    write_file(format_text("suite/tests/tosca_2_0/%s.yaml", name), text);
}

#define run_suite(...)                                                                                                 \
    run_tool("run", "--oasis", "suite", "--json", "r.json", __VA_ARGS__, "--", FAKE_PROCESS, "honest", "{file}")

START_TEST(each_test_is_a_case_that_proves_no_clause) {
    static const struct {
        const char *name, *file, *text;
        int code;
        const char *verdict;
    } tests[] = {
        {"a/good", NULL, "fine", 0, "pass"},
        {"a/bad", NULL, "INVALID", 1, "pass"},
        {"a/other", "bad.yaml", NULL, 0, "fail"},
        {"a/crash", NULL, "fault: crash", 1, "error"},
        {"a/absent", NULL, NULL, 0, "unsupported"},
        {"b/url", NULL, "imports: [https://example.org/x.yaml]", 0, "unsupported"},
        {"b/far", NULL, "repositories: {r: {url: 'https://example.org'}}\nimports: [{url: x.yaml, repository: r}]", 0,
         "unsupported"},
        {"a/through", NULL, "imports: [{url: ../b/url.yaml}]", 0, "unsupported"},
        {"b/unused", NULL, "repositories: {r: https://example.org}\nimports: [unused.yaml]", 0, "pass"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++) {
        write_test(tests[i].name, tests[i].file, tests[i].code);
        if (tests[i].text)
            write_yaml(tests[i].name, tests[i].text);
    }
    write_test("a/__pycache__/stale", NULL, 0);
    const char *before = run_program("ls", "-R", "suite").out;
    assert_status(run_suite("-q"), 1);
    json_t *report = read_json("r.json");
    ck_assert_uint_eq(json_array_size(json_object_get(report, "cases")), G_N_ELEMENTS(tests));
    ck_assert_uint_eq(json_array_size(json_object_get(report, "clauses")), 0);
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++)
        ck_assert_str_eq(verdict_of(report, format_text("oasis/%s", tests[i].name)), tests[i].verdict);
    assert_status(run_suite("--allow-network", "--case", "oasis/b/*", "--shard", "1/1"), 0);
    ck_assert_int_eq(summary_count(read_json("r.json"), "cases", "pass"), 3);
    assert_status(run_tool("merge", "r.json"), 0);
    ck_assert_str_eq(run_program("ls", "-R", "suite").out, before);
}
END_TEST

START_TEST(a_program_of_another_form_is_not_guessed_at) {
    write_yaml("a/good", "fine");
    assert_has(run_suite("-q").err, "not a checkout of the OASIS suite");
    write_test("a/good", NULL, 2);
    struct ran ran = run_suite("-q");
    assert_status(ran, 2);
    assert_has(ran.err, "a/good_test.py: not in the suite's usual form");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, each_test_is_a_case_that_proves_no_clause);
    tcase_add_test(tests, a_program_of_another_form_is_not_guessed_at);
}
