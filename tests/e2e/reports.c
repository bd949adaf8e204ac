/* The report formats, read back by other programs, with the worst text that a processor or a user can put in them. */
#include "runner/base/json.h"
#include "tests/support/support.h"

#define HOSTILE "<b>]]> &amp; | `x` [a](http://e) @all \x1b[2J \x01 \xEF\xBF\xBE \xFF"

static void make_reports(void) {
    write_file("c/cases/more.yaml",
               "spec: toy\ncases:\n"
               "- {id: toy/a-b, title: \"<i>\\e\", template: 'fault: crash', clauses: [toy/1.1/colour, toy/2/input]}\n"
               "- {id: toy/A.b, title: x, template: INVALID, clauses: [toy/1.1/colour]}\n");
    write_file("p.sh", "grep -q fault \"$1\" && kill -9 $$\ngrep -Eq 'INVALID|ball' \"$1\" || exit 0\n"
                       "echo \"$1 $HOME/private\" '" HOSTILE "'; exit 1\n");
    g_setenv("HOME", "/home/someone", TRUE);
    struct ran ran =
        run_tool("run", "--catalogue", TOY, "--catalogue", "c", "--json", "r.json", "--junit", "r.xml", "--markdown",
                 "r.md", "--processor-name", HOSTILE, "--", "sh", "p.sh", "{file}", "/home/someone/x");
    assert_status(ran, 1);
    assert_has(ran.out, "main.yaml ~/private <b>]]>");
    assert_lacks(ran.out, "\x1b");
    ck_assert(g_utf8_validate(ran.out, -1, NULL));
}

START_TEST(no_report_holds_a_home_or_a_scratch_path) {
    make_reports();
    for (const char **path = (const char *[]){"r.json", "r.xml", "r.md", NULL}; *path; path++) {
        assert_lacks(read_file(*path), "someone");
        assert_lacks(read_file(*path), "tosca-conform-");
    }
}
END_TEST

START_TEST(markdown_keeps_text_as_text) {
    make_reports();
    const char *markdown = read_file("r.md");
    assert_has(markdown, "&lt;b&gt;\\]\\]&gt; &amp;amp; \\| \\`x\\` \\[a\\](http:&#8288;//e) @&#8288;all");
    assert_has(markdown, "What to fix first");
    assert_lacks(markdown, "\x1b");
}
END_TEST

START_TEST(junit_has_what_its_readers_need) {
    make_reports();
    static const char *const facts[][2] = {
        {"count(//testcase)", "14"},
        {"count(/testsuites/testsuite/testcase[@name and @classname and @time])", "14"},
        {"count(//testsuite[@tests != count(testcase) or @skipped != count(testcase/skipped)])", "0"},
        {"concat(/*/@failures, count(//failure[@message and @type and text()]), /*/@errors, count(//error))", "2211"},
        {"string(//testcase[@name = 'toy/shape']/@classname)", "toy.1_10/shape"},
        {"count(//testcase[@name = 'toy/a-b (2)'])", "1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++)
        ck_assert_str_eq(run_program("xmllint", "--xpath", facts[i][0], "r.xml").out, format_text("%s\n", facts[i][1]));
}
END_TEST

START_TEST(junit_is_valid_against_the_jenkins_schema) {
    make_reports();
    assert_status(run_program("xmllint", "--noout", "--schema", SHARED "/data/junit-10.xsd", "r.xml"), 0);
}
END_TEST

/* Its merge counts the cases afresh. */
START_TEST(junitparser_reads_the_same_counts) {
    make_reports();
    json_t *report = read_json("r.json");
    assert_status(run_program("junitparser", "merge", "r.xml", "back.xml"), 0);
    int skipped = summary_count(report, "cases", "inconclusive") + summary_count(report, "cases", "unsupported") +
                  summary_count(report, "cases", "observed");
    ck_assert_str_eq(run_program("xmllint", "--xpath",
                                 "concat(/*/@tests, ' ', /*/@failures, ' ', /*/@errors, ' ', /*/@skipped)", "back.xml")
                         .out,
                     format_text("%zu %d %d %d\n", json_array_size(json_object_get(report, "cases")),
                                 summary_count(report, "cases", "fail"), summary_count(report, "cases", "error"),
                                 skipped));
}
END_TEST

START_TEST(json_is_valid_against_its_schema) {
    const char *schema = SOURCE_DIR "/reports/schemas/report.schema.json";
    make_reports();
    assert_status(
        run_program("jsonschema", "-i", "r.json", "-i", SOURCE_DIR "/tests/data/released/report-1.json", schema), 0);
    write_file("bad.json", replaced(read_file("r.json"), "\"verdict\":\"pass\"", "\"verdict\":\"good\""));
    assert_status(run_program("jsonschema", "-i", "bad.json", schema), 1);
}
END_TEST

START_TEST(a_report_on_standard_output_stands_alone) {
    struct ran ran = run_tool("run", "--catalogue", TOY, "-a", fake_manifest(FAKE_WORKER, "honest"), "--json", "-");
    assert_has(ran.err, "5 supported");
    write_file("r.json", ran.out);
    ck_assert_int_eq(summary_count(read_json("r.json"), "clauses", "supported"), 5);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, no_report_holds_a_home_or_a_scratch_path);
    tcase_add_test(tests, markdown_keeps_text_as_text);
    tcase_add_test(tests, junit_has_what_its_readers_need);
    tcase_add_test(tests, a_report_on_standard_output_stands_alone);
    if (g_file_test(SHARED "/data/junit-10.xsd", G_FILE_TEST_EXISTS))
        tcase_add_test(tests, junit_is_valid_against_the_jenkins_schema);
    if (has_program("junitparser"))
        tcase_add_test(tests, junitparser_reads_the_same_counts);
    if (has_program("jsonschema"))
        tcase_add_test(tests, json_is_valid_against_its_schema);
}
