/* What `matrix` writes, and what it refuses. The page itself is tested in matrix_page.c. */
#include "tests/support/matrix.h"
#include "runner/base/json.h"
#include "tests/support/guide.h"

#include <sys/stat.h>
#include <unistd.h>

#define run_matrix(...) run_tool("matrix", "--catalogue", TOY, "-o", "site", __VA_ARGS__)
#define exists(path) g_file_test(path, G_FILE_TEST_EXISTS)

/* What matrix.json has at `pointer` in one entry of a list, as compact JSON. */
static const char *field(const char *list, const char *id, const char *pointer) {
    json_t *value = json_at_pointer(report_entry(read_json("site/matrix.json"), list, id), pointer);
    return value ? arena_adopt(test_arena, json_describe(value, G_MAXSIZE), g_free) : "nothing";
}

static const char *honest(void) {
    return toy_report(TOY, "honest", "a", "1");
}

START_TEST(processors_stand_side_by_side_in_every_format) {
    struct ran ran =
        run_matrix(toy_report(TOY, "validate-only", "c", "1"), toy_report(TOY, "flip:hue", "b", "1"), honest());
    assert_status(ran, 0);
    assert_has(ran.out, "toy: supported, of 6 clauses\n      5  a 1\n      4  b 1\n      3  c 1\n");
    ck_assert_str_eq(field("clauses", "toy/1.1/colour", "/statuses"), "[\"supported\",\"failed\",\"supported\"]");
    ck_assert_str_eq(field("clauses", "toy/1.1/colour", "/url"), "\"https://example.org/toy#colours\"");
    ck_assert_str_eq(field("cases", "toy/output/value", "/verdicts"), "[\"pass\",\"pass\",\"unsupported\"]");
    ck_assert_str_eq(field("cases", "toy/colour/stripes", "/readings/0"), "\"accepted\"");
    ck_assert_str_eq(field("groups", "toy/words", "/tallies/1/status"), "\"failed\"");
    ck_assert_str_eq(field("groups", "toy/9.2", "/tallies/0/status"), "\"partial\"");
    const char *csv = read_file("site/matrix.csv"), *markdown = read_file("site/matrix.md");
    assert_has(csv, "clause,level,target,scored,rule,\"a 1\",\"b 1\",\"c 1\"\r\n\"toy/1.1/colour\",must,");
    assert_has(csv, "\"toy/2/input\",must,orchestrator,yes,\"An input is valid.\",supported,supported,unsupported\r\n");
    assert_has(markdown, "| 1 Words | 3 | 0 | 3 | 2 (1 failed) | 3 |\n");
    assert_has(markdown, "| toy/all | 6 | 1 | 5 | 4 (1 failed) | 3 |\n");
    assert_has(markdown, "not a certification by OASIS");
    assert_has(read_file("site/badges/b/toy.svg"), ">4/6 clauses<");
    assert_has(read_file("site/badges/b/profiles/toy/words.svg"), ">2/3 clauses<");
    assert_status(run_program("env", "-C", "site", "sha256sum", "--check", "--strict", "matrix-files.txt"), 0);
}
END_TEST

START_TEST(a_partial_run_has_the_whole_denominator) {
    assert_status(run_tool("run", "--catalogue", TOY, "-a", fake_manifest(FAKE_WORKER, "honest"), "--clause", "toy/1.1",
                           "--json", "part.json"),
                  0);
    assert_status(run_matrix(honest(), "part.json"), 0);
    ck_assert_str_eq(field("clauses", "toy/2/input", "/statuses"), "[\"supported\",\"untested\"]");
    ck_assert_str_eq(field("cases", "toy/input/bad", "/verdicts"), "[\"pass\",\"untested\"]");
    assert_has(read_file("site/badges/fake/toy.svg"), ">1/6 clauses<");
}
END_TEST

START_TEST(verdicts_come_from_the_observations_alone) {
    const char *report = honest();
    write_file(report, replaced(read_file(report), "\"result\":\"rejected\"", "\"result\":\"accepted\""));
    ck_assert_str_eq(status_of(read_json(report), "toy/1.1/colour"), "supported");
    assert_status(run_matrix(report), 0);
    ck_assert_str_eq(field("clauses", "toy/1.1/colour", "/statuses"), "[\"failed\"]");
}
END_TEST

START_TEST(a_changed_or_new_case_is_untested) {
    const char *report = honest();
    toy_copy();
    toy_edit("cases/toy.yaml", "INVALID hue", "INVALID tint");
    toy_edit("cases/toy.yaml", "      - {id: rough,",
             "      - {id: new, replace: ball, with: INVALID}\n      - {id: rough,");
    struct ran ran = run_tool("matrix", "--catalogue", "toy", "-o", "site", report);
    assert_status(ran, 0);
    assert_has(ran.err, "1 of its cases have changed");
    ck_assert_str_eq(field("cases", "toy/colour/bad", "/verdicts"), "[\"untested\"]");
    ck_assert_str_eq(field("clauses", "toy/1.1/colour", "/statuses"), "[\"untested\"]");
    ck_assert_str_eq(field("clauses", "toy/1.10/shape", "/statuses"), "[\"partial\"]");
    ck_assert_str_eq(field("clauses", "toy/1.10/polish", "/statuses"), "[\"supported\"]");
}
END_TEST

START_TEST(versions_stand_newest_first_and_repeats_are_told_apart) {
    const char *old = toy_report(TOY, "flip:hue", "a", "1.9"), *twice = toy_report(TOY, "honest", "A", "1");
    assert_status(run_matrix(old, toy_report(TOY, "honest", "a", "1.10"), twice, twice), 0);
    assert_has(read_file("site/matrix.csv"),
               format_text("\"A 1 (%s)\",\"A 1 (%s) 2\",\"a 1.10\",\"a 1.9\"", twice, twice));
    assert_has(read_file("site/badges/a-2/toy.svg"), "a 1.10 supports 5/6");
    assert_has(read_file("site/badges/a-1.9/toy.svg"), "a 1.9 supports 4/6");
}
END_TEST

START_TEST(a_profile_narrows_the_clauses_and_claims_nothing_wider) {
    write_file("mine.yaml", "id: mine\nclauses: [toy/1.1, toy/2/input]\n");
    assert_status(run_matrix(honest(), toy_report(TOY, "validate-only", "b", "1"), "--profile", "mine.yaml"), 0);
    ck_assert_uint_eq(json_array_size(json_object_get(read_json("site/matrix.json"), "clauses")), 2);
    assert_has(read_file("site/matrix.md"), "## What a 1 lacks\n\nNo scored clause.\n\n## What b 1 lacks\n\n"
                                            "- toy/2/input (must, unsupported): An input is valid.\n");
    assert_has(read_file("site/badges/b/profiles/mine.svg"), ">1/2 clauses<");
    assert_lacks(read_file("site/matrix.json"), "\"conformance\"");
    ck_assert(!exists("site/badges/b/toy.svg"));
}
END_TEST

START_TEST(a_specification_is_shown_unless_another_is_chosen) {
    const char *report = honest();
    toy_copy();
    write_file("toy/clauses/more.yaml", "spec: more\nclauses: [{id: more/1/rule, rule: A rule.}]\n");
    write_file("toy/profiles/both.yaml", "id: both\nclauses: [toy/1, more/1]\n");
    assert_status(run_tool("matrix", "--catalogue", "toy", "-o", "site", report), 0);
    ck_assert_str_eq(field("groups", "both", "/tallies/0/settled"), "4");
    assert_status(run_tool("matrix", "--catalogue", "toy", "-o", "site", report, "--spec", "toy"), 0);
    assert_lacks(read_file("site/matrix.json"), "more/1");
    assert_lacks(read_file("site/matrix.json"), "\"both\"");
    struct ran ran =
        run_tool("matrix", "--catalogue", "toy", "-o", "site", report, "--spec", "more", "--profile", "toy/words");
    assert_status(ran, 2);
    assert_has(ran.err, "hold no clause of those specifications");
}
END_TEST

START_TEST(hostile_text_stays_text) {
    toy_make_hostile();
    struct ran ran =
        run_tool("matrix", "--catalogue", "toy", "-o", "site", toy_report("toy", "honest", HOSTILE, "../../\xff"));
    assert_status(ran, 0);
    assert_lacks(ran.out, "\033");
    const char *badge = strstr(read_file("site/matrix-files.txt"), "badges/");
    badge = format_text("site/%.*s", (int)strcspn(badge, "\n"), badge);
    ck_assert_msg(g_regex_match_simple("^site/badges/[a-z0-9][a-z0-9.-]*/toy.svg$", badge, 0, 0), "%s", badge);
    assert_has(read_file(badge), "&lt;img src=x");
    for (const char **file = (const char *[]){"site/index.html", "site/matrix.md", badge, NULL}; *file; file++)
        for (const char **part = (const char *[]){"<img", "<!--", "\033", "javascript:", NULL}; *part; part++)
            assert_lacks(read_file(*file), *part);
    assert_has(read_file("site/matrix.md"), "\\|\\[a\\](b)");
    assert_lacks(read_file("site/matrix.md"), "|[a");
    const char *csv = read_file("site/matrix.csv"),
               *cell = ",\"'=1+1;'@A1 </script><!--<img src=x onerror=alert(1)>\"\"'&";
    assert_has(csv, format_text("rule%s", cell));
    assert_has(csv, format_text("yes%s", cell));
    ck_assert_str_eq(field("clauses", "toy/1.1/colour", "/url"), "nothing");
    if (has_program("xmllint"))
        assert_has(run_program("xmllint", "--xpath", "string(/*/*[1])", badge).out, "</script><!--<img");
}
END_TEST

START_TEST(a_second_matrix_removes_only_what_the_first_wrote) {
    const char *a = honest(), *b = toy_report(TOY, "flip:hue", "b", "1"), *c = toy_report(TOY, "honest", "c", "1");
    write_file("site/CNAME", "mine");
    assert_status(run_matrix(a, b, c), 0);
    write_file("site/details/notes.js", "mine");
    write_file("site/badges/b/toy.svg", "mine");
    assert_status(run_matrix(a), 0);
    for (const char **file = (const char *[]){"CNAME", "details/notes.js", "badges/b/toy.svg", NULL}; *file; file++)
        ck_assert_str_eq(read_file(format_text("site/%s", *file)), "mine");
    ck_assert(!exists("site/badges/c") && !exists("site/badges/b/profiles"));
    assert_status(run_program("rm", "-r", "site/CNAME", "site/details/notes.js", "site/badges/b"), 0);
    assert_status(run_tool("matrix", "--catalogue", TOY, "-o", "fresh", a), 0);
    assert_status(run_program("diff", "-r", "site", "fresh"), 0);
}
END_TEST

static const char *const taken_names[] = {"index.html", "matrix.json", "matrix-files.txt", "badges/a/toy.svg"};

START_TEST(a_file_in_the_way_stops_all_writing) {
    const char *path = format_text("site/%s", taken_names[_i]);
    write_file(path, "mine");
    struct ran ran = run_matrix(honest());
    assert_status(ran, 2);
    assert_has(ran.err, format_text("%s: `matrix` did not write this", path));
    ck_assert_str_eq(read_file(path), "mine");
    ck_assert(!exists("site/matrix.csv"));
}
END_TEST

START_TEST(neither_a_link_nor_the_ledger_reaches_outside) {
    const char *report = honest();
    assert_status(run_matrix(report), 0);
    write_file("outside", "");
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, "", 0);
    write_file("site/matrix-files.txt", format_text("%s%s  ../outside\n", read_file("site/matrix-files.txt"), sum));
    assert_status(run_matrix(report), 0);
    ck_assert(unlink("site/index.html") == 0 && symlink("../outside", "site/index.html") == 0);
    assert_status(run_matrix(report), 2);
    ck_assert_str_eq(read_file("outside"), "");
}
END_TEST

static const struct {
    const char *arguments[4], *message;
} refusals[] = {
    {{"cut.json"}, "cut.json"},
    {{"newer.json"}, "newer"},
    {{"absent.json"}, "absent.json: No such file"},
    {{"other.json"}, "other.json: none of its cases is in the catalogue"},
    {{"--spec", "toi"}, "did you mean \"toy\""},
    {{"--profile", "toy/word"}, "did you mean \"toy/words\""},
    {{"--profile", "unknown.yaml"}, "unknown clause or prefix \"toy/7\""},
    {{"--profile", "twin.yaml", "--profile", "toy/words"}, "both have the id toy/words"},
    {{"-o", "cut.json"}, "cannot make the directory cut.json"},
    {{"-o", ""}, "say where to write"},
};

START_TEST(bad_input_is_named_and_leaves_the_site_as_it_was) {
    const char *report = honest(), *text = read_file(report), *const *extra = refusals[_i].arguments;
    assert_status(run_matrix(report), 0);
    const char *page = read_file("site/index.html");
    write_file("cut.json", format_text("%.900s", text));
    write_file("newer.json", replaced(text, "\"format\":1", "\"format\":2"));
    write_file("other.json", replaced(text, "toy/", "other/"));
    write_file("unknown.yaml", "id: mine\nclauses: [toy/7]\n");
    write_file("twin.yaml", "id: toy/words\nclauses: [toy/2]\n");
    struct ran ran = run_matrix(report, report, extra[0], extra[1], extra[2], extra[3]);
    assert_status(ran, 2);
    assert_has(ran.err, refusals[_i].message);
    ck_assert(g_str_equal(read_file("site/index.html"), page));
}
END_TEST

START_TEST(the_guide_makes_a_site) {
    ck_assert(symlink("/bin/true", "my-tosca") == 0);
    assert_status(run_guide("docs/matrix.md"), 0);
    assert_has(read_file("site/matrix.csv"), "has a zone offset or Z.\",failed,supported\r\n");
    assert_has(read_file("values/matrix.md"), "## What my-tosca 1.0 lacks\n\n- tosca-2.0/");
    assert_has(read_file("my-tosca.html"), "id=\"details-0\"");
    assert_has(read_file("site/badges/my-tosca/tosca-2.0.svg"), ">0/");
}
END_TEST

/* The real scripts/run would install packages and build, so here one that only runs takes its place. */
START_TEST(the_script_leaves_out_only_what_cannot_run) {
    write_file("scripts/run", "#!/bin/sh\nexec \"$TOSCA_CONFORM_BUILD/tosca-conform\" run \"$@\"\n");
    ck_assert(chmod("scripts/run", 0755) == 0);
    assert_status(run_program("cp", SOURCE_DIR "/scripts/matrix", SOURCE_DIR "/scripts/common.sh", "scripts"), 0);
    g_setenv("TOSCA_CONFORM_BUILD", BUILD_DIR, TRUE);
    const char *failing = fake_manifest(FAKE_WORKER, "flip:hue");
    assert_status(run_program("scripts/matrix", failing, "--", "--catalogue", TOY), 0);
    struct ran ran = run_program("scripts/matrix", "-o", "my site", "absent.yaml", failing, "--", "--catalogue=" TOY);
    assert_status(ran, 2);
    assert_has(ran.err, "could not be run: absent.yaml\n");
    assert_has(read_file("my site/matrix.csv"), "\"A colour is valid.\",failed\r\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, processors_stand_side_by_side_in_every_format);
    tcase_add_test(tests, a_partial_run_has_the_whole_denominator);
    tcase_add_test(tests, verdicts_come_from_the_observations_alone);
    tcase_add_test(tests, a_changed_or_new_case_is_untested);
    tcase_add_test(tests, versions_stand_newest_first_and_repeats_are_told_apart);
    tcase_add_test(tests, a_profile_narrows_the_clauses_and_claims_nothing_wider);
    tcase_add_test(tests, a_specification_is_shown_unless_another_is_chosen);
    tcase_add_test(tests, hostile_text_stays_text);
    tcase_add_test(tests, a_second_matrix_removes_only_what_the_first_wrote);
    add_rows(tests, a_file_in_the_way_stops_all_writing, taken_names);
    tcase_add_test(tests, neither_a_link_nor_the_ledger_reaches_outside);
    add_rows(tests, bad_input_is_named_and_leaves_the_site_as_it_was, refusals);
    tcase_add_test(tests, the_guide_makes_a_site);
    tcase_add_test(tests, the_script_leaves_out_only_what_cannot_run);
}
