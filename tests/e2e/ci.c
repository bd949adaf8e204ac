/* The guide to CI, and the GitHub Action. */
#include "tests/support/guide.h"

#include <sys/stat.h>
#include <unistd.h>

START_TEST(the_guide_keeps_a_failing_processor_green) {
    ck_assert(symlink("/bin/true", "my-tosca") == 0);
    struct ran ran = run_guide("docs/ci.md");
    assert_status(ran, 0);
    assert_has(read_file("conformance.baseline"), "tosca-2.0/timestamp/offset/missing fail ");
    assert_lacks(read_file("report.xml"), "<failure");
    assert_has(read_file("summary.md"), "What to fix first");
    assert_has(read_file("changes.md"), "0 regressed");
    ck_assert_int_gt(summary_count(read_json("merged.json"), "cases", "fail"), 900);
}
END_TEST

static struct ran run_action(const char *temper, const char *arguments) {
    return run_program("env", "GITHUB_STEP_SUMMARY=summary", "GITHUB_OUTPUT=outputs", "INPUT_PROGRAM=" TOOL,
                       "INPUT_ADAPTER=", "INPUT_BASELINE=my baseline",
                       format_text("INPUT_ARGUMENTS=--catalogue '%s'\n%s", TOY, arguments),
                       format_text("INPUT_COMMAND='%s' %s {file} '{}' $(touch;injected)", FAKE_PROCESS, temper),
                       SOURCE_DIR "/scripts/action");
}

START_TEST(the_action_fails_on_a_regression) {
    assert_status(run_action("flip:hue", "--update-baseline"), 0);
    assert_status(run_action("flip:hue", ""), 0);
    assert_lacks(read_file("summary"), "are regressed");
    assert_status(run_action("flip:form", ""), 1);
    assert_has(read_file("summary"), "| toy/1.10/shape | toy/shape/bad | pass | fail |");
    assert_has(read_file("outputs"), "junit=tosca-conform-reports/report.xml\n");
    assert_has(read_file("tosca-conform-reports/report.json"), "\"$(touch;injected)\"");
    assert_status(run_action("honest", "'unclosed"), 2);
}
END_TEST

START_TEST(actionlint_accepts_the_workflow_with_the_action) {
    const char *workflow = read_file(SOURCE_DIR "/examples/ci/github.yml");
    ck_assert(mkdir(".git", 0700) == 0);
    write_file(".tosca-conform/action.yml", read_file(SOURCE_DIR "/action.yml"));
    write_file(".github/workflows/c.yml", workflow);
    assert_status(run_program("actionlint"), 0);
    write_file(".github/workflows/c.yml", replaced(workflow, " baseline:", " basline:"));
    assert_has(run_program("actionlint").out, "\"basline\" is not defined in action");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_guide_keeps_a_failing_processor_green);
    tcase_add_test(tests, the_action_fails_on_a_regression);
    if (has_program("actionlint"))
        tcase_add_test(tests, actionlint_accepts_the_workflow_with_the_action);
}
