/* Baselines and `diff`. */
#include "runner/base/json.h"
#include "tests/support/support.h"

#define run_on(catalogue, temper, ...)                                                                                 \
    run_tool("run", "--catalogue", catalogue, "-a", fake_manifest(FAKE_WORKER, temper), __VA_ARGS__)
#define against(catalogue, temper, ...) run_on(catalogue, temper, "--baseline", "b", "--junit", "r.xml", __VA_ARGS__)

static void record(const char *temper) {
    assert_status(against(TOY, temper, "--update-baseline", "--json", "old.json"), 0);
}

/* The toy catalogue with one change to its cases. */
static const char *edited_toy(const char *old, const char *new) {
    write_file("next/clauses/toy.yaml", read_file(TOY "/clauses/toy.yaml"));
    write_file("next/cases/toy.yaml", replaced(read_file(TOY "/cases/toy.yaml"), old, new));
    return "next";
}

static bool junit_is_green(void) {
    const char *xml = read_file("r.xml");
    return !strstr(xml, "<failure") && !strstr(xml, "<error");
}

static const struct {
    const char *before, *after, *old, *new;
    int status, strict_status;
    const char *listed, *counts;
} stories[] = {
    {"flip:hue", "flip:hue", NULL, NULL, 0, 0, "", "0 regressed, 0 fixed, 0 new, 0 edited, 0 gone; 1 known failure"},
    {"flip:hue", "honest", NULL, NULL, 0, 1, "toy/colour/bad: fail -> pass", "0 regressed, 1 fixed"},
    {"flip:hue", "flip:form", NULL, NULL, 1, 1, "toy/shape/bad: pass -> fail", "1 regressed, 1 fixed"},
    {"honest", "flip:rough", NULL, NULL, 1, 1, "toy/shape/rough: pass -> fail", "1 regressed"},
    {"honest", "flip:ball", NULL, NULL, 1, 1, "toy/shape/bad: pass -> inconclusive", "3 regressed"},
    {"honest", "validate-only", NULL, NULL, 1, 1, "toy/output/value: pass -> unsupported", "4 regressed"},
    {"honest", "honest", "INVALID hue", "a hue", 0, 1, "toy/colour/bad: pass -> fail",
     "0 regressed, 0 fixed, 0 new, 1 edited"},
    {"honest", "honest", "id: blue", "id: navy", 0, 1, "toy/colour/blue: pass\n", "1 new, 0 edited, 1 gone"},
    {"honest", "honest", "title: A shape", "title: A form", 0, 0, "", "0 regressed, 0 fixed, 0 new, 0 edited, 0 gone"},
    /* The edits give the same bytes as before, and only their control is another, which fails. */
    {"honest", "flip:cube", "ball", "cube", 0, 1, "toy/shape/bad: pass -> inconclusive",
     "0 regressed, 0 fixed, 0 new, 3 edited"},
    /* The catalogue makes a case stand on one that always failed. */
    {"flip:blue", "flip:blue", "after: [toy/colour]", "after: [toy/colour/blue]", 0, 1, "",
     "0 regressed, 0 fixed, 0 new, 3 edited"},
};

START_TEST(only_a_regression_fails_and_diff_agrees) {
    record(stories[_i].before);
    const char *catalogue = stories[_i].old ? edited_toy(stories[_i].old, stories[_i].new) : TOY;
    assert_status(against(catalogue, stories[_i].after, "--strict"), stories[_i].strict_status);
    struct ran run = against(catalogue, stories[_i].after, "--json", "new.json", "--markdown", "run.md");
    ck_assert_int_eq(junit_is_green(), stories[_i].status == 0);
    struct ran diff = run_tool("diff", "old.json", "new.json", "--markdown", "diff.md");
    for (const struct ran *ran = (struct ran[]){run, diff, {0}}; ran->out; ran++) {
        assert_status(*ran, stories[_i].status);
        assert_has(ran->out, stories[_i].listed);
        assert_has(ran->out, stories[_i].counts);
    }
    assert_has(read_file("run.md"), stories[_i].counts);
    assert_has(read_file("diff.md"), stories[_i].counts);
}
END_TEST

START_TEST(diff_lists_another_reading_and_does_not_fail) {
    record("honest");
    assert_status(against(TOY, "flip:stripes", "--strict", "--json", "new.json"), 0);
    struct ran ran = run_tool("diff", "--strict", "old.json", "new.json");
    assert_status(ran, 0);
    assert_has(ran.out, "toy/colour/stripes: observed -> observed  rejected");
    assert_has(ran.out, "1 answered otherwise");
}
END_TEST

START_TEST(a_known_failure_keeps_its_verdict) {
    record("flip:hue");
    assert_status(against(TOY, "flip:hue", "--json", "r.json"), 0);
    ck_assert_str_eq(verdict_of(read_json("r.json"), "toy/colour/bad"), "fail");
    assert_has(read_file("r.xml"), "<skipped message=\"known failure: accepted an invalid file\"");
}
END_TEST

START_TEST(a_filtered_update_keeps_other_lines_and_comments) {
    record("accept-all");
    const char *first = replaced(read_file("b"), "toy/colour/bad", "# our oldest\ntoy/colour/bad");
    first = replaced(first, "\ntoy/shape/rough", "  # to do\ntoy/shape/rough");
    write_file("b", format_text("\xEF\xBB\xBF%s", replaced(first, "\n", "\r\n")));
    assert_status(against(TOY, "honest", "--update-baseline", "--case", "toy/colour/*"), 0);
    ck_assert_str_eq(read_file("b"), replaced(first, "toy/colour/bad fail", "toy/colour/bad pass"));
    assert_status(against(edited_toy("id: blue", "id: navy"), "honest", "--update-baseline"), 0);
    assert_lacks(read_file("b"), "blue");
}
END_TEST

START_TEST(a_failed_update_leaves_the_file_whole) {
    record("honest");
    const char *before = read_file("b");
    assert_status(against(TOY, "reject-all", "--update-baseline"), 2);
    struct ran ran =
        run_program("sh", "-c", "(ulimit -f 0; exec \"$@\") 2>&1 | cat", "sh", TOOL, "run", "--catalogue", TOY, "-a",
                    fake_manifest(FAKE_HTTP, "accept-all"), "--baseline", "b", "--update-baseline");
    assert_has(ran.out, "cannot write b: File too large");
    ck_assert_str_eq(read_file("b"), before);
    assert_lacks(run_program("ls").out, "b.");
}
END_TEST

static const struct {
    const char *text, *message;
} bad_baselines[] = {
    {"a pass 0123456789abcdef\n<<<<<<< HEAD\n", "b:2: a merge conflict"},
    {"a pass 0123456789abcdef\n\na fail 0123456789abcdef\n", "b:3: a is listed twice"},
    {"a passs 0123456789abcdef\n", "b:1: unknown verdict \"passs\"; did you mean \"pass\"?"},
    {"# tosca-conform baseline, format 1\ra pass 0123456789abcdef\r", "b:1: a line ends in CR alone"},
    {"a pass\n", "b:1: a line of a baseline is"},
    {"a pass 01234567\n", "b:1: a digest is 16"},
    {"\xFF\xFE"
     "a",
     "b:1: this is not text in UTF-8"},
    {"# tosca-conform baseline, format 2\n", "b:1: the baseline's format is newer"},
};

START_TEST(a_bad_baseline_is_refused_and_kept) {
    write_file("b", bad_baselines[_i].text);
    struct ran ran = against(TOY, "honest", "--update-baseline");
    assert_status(ran, 2);
    assert_has(ran.err, bad_baselines[_i].message);
    ck_assert_str_eq(read_file("b"), bad_baselines[_i].text);
}
END_TEST

START_TEST(an_empty_baseline_excuses_nothing) {
    write_file("b", "");
    struct ran ran = against(TOY, "accept-all", "-q");
    assert_status(ran, 2);
    assert_has(ran.err, "holds no case");
    assert_status(against(TOY, "honest", "--update-baseline"), 0);
}
END_TEST

START_TEST(no_report_replaces_what_the_run_reads) {
    const char *manifest = fake_manifest(FAKE_WORKER, "honest");
    write_file("p.yaml", "clauses: [toy/1]\n");
    assert_status(against(TOY, "honest", "--update-baseline"), 0);
    assert_status(run_program("ln", "-s", "b", "link"), 0);
    for (const char **path = (const char *[]){"link", manifest, "p.yaml", NULL}; *path; path++) {
        const char *before = read_file(*path);
        assert_status(run_tool("run", "--catalogue", TOY, "-a", manifest, "--profile", "p.yaml", "--baseline", "b",
                               "--json", *path),
                      2);
        ck_assert_str_eq(read_file(*path), before);
    }
    assert_has(run_on(TOY, "honest", "--json", "-", "--junit", "/dev/stdout").err, "two reports");
}
END_TEST

START_TEST(misuse_loses_nothing) {
    assert_has(against(TOY, "honest", "-q").err, "make it with --update-baseline");
    assert_has(run_on(TOY, "honest", "--update-baseline").err, "needs --baseline");
    record("honest");
    assert_has(against(TOY, "honest", "--json", "./b").err, "would be written over it");
    assert_has(run_tool("diff", "old.json", "old.json", "--markdown", "old.json").err, "would be written over it");
    write_file("cut.json", replaced(read_file("old.json"), "\"complete\":true", "\"complete\":false"));
    assert_status(run_tool("diff", "old.json", "cut.json"), 2);
}
END_TEST

/* These files are as format 1 was released. If this fails, users' baselines and reports no longer hold. */
START_TEST(released_files_open_whole) {
    const char *report = SOURCE_DIR "/tests/data/released/report-1.json";
    write_file("b", read_file(SOURCE_DIR "/tests/data/released/baseline-1"));
    assert_status(against(TOY, "flip:hue", "--strict", "--json", "new.json"), 0);
    assert_status(run_tool("diff", "--strict", report, "new.json"), 0);
    ck_assert(json_equal(json_object_get(read_json(report), "catalogue"),
                         json_object_get(read_json("new.json"), "catalogue")));
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, only_a_regression_fails_and_diff_agrees, stories);
    tcase_add_test(tests, diff_lists_another_reading_and_does_not_fail);
    tcase_add_test(tests, a_known_failure_keeps_its_verdict);
    tcase_add_test(tests, a_filtered_update_keeps_other_lines_and_comments);
    tcase_add_test(tests, a_failed_update_leaves_the_file_whole);
    add_rows(tests, a_bad_baseline_is_refused_and_kept, bad_baselines);
    tcase_add_test(tests, an_empty_baseline_excuses_nothing);
    tcase_add_test(tests, no_report_replaces_what_the_run_reads);
    tcase_add_test(tests, misuse_loses_nothing);
    tcase_add_test(tests, released_files_open_whole);
}
