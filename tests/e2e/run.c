/* A run of the toy catalogue, on every transport. */
#include "runner/base/json.h"
#include "tests/support/support.h"

#define run_toy(transport, temper, ...)                                                                                \
    run_tool("run", "--catalogue", TOY, "-a", fake_manifest(transport, temper), __VA_ARGS__)

START_TEST(an_honest_processor_supports_every_scored_clause) {
    assert_status(run_toy(_i, "honest", "--json", "r.json", "--repeat", "2", "-j3"), 0);
    json_t *report = read_json("r.json");
    ck_assert_int_eq(summary_count(report, "cases", "pass"), 11);
    ck_assert_int_eq(summary_count(report, "clauses", "supported"), 5);
    ck_assert_str_eq(verdict_of(report, "toy/colour/stripes"), "observed");
    ck_assert_str_eq(status_of(report, "toy/3/stripes"), "unsettled");
    ck_assert_str_eq(status_of(report, "toy/3/joy"), "untested");
    ck_assert_str_eq(json_get_text(report_entry(report, "rollups", "toy/9.1"), "status"), "supported");
    ck_assert_str_eq(json_get_text(report_entry(report, "rollups", "toy/9.2"), "status"), "partial");
    ck_assert(json_is_true(json_at_pointer(report, "/run/complete")));
    assert_nothing_left();
}
END_TEST

START_TEST(accepting_everything_supports_no_clause) {
    assert_status(run_toy(_i, "accept-all", "--json", "r.json"), 1);
    ck_assert_int_eq(summary_count(read_json("r.json"), "clauses", "supported"), 0);
    ck_assert_int_eq(summary_count(read_json("r.json"), "clauses", "partial"), 0);
}
END_TEST

START_TEST(rejecting_or_crashing_on_everything_is_a_fault_of_the_set_up) {
    for (const char **temper = (const char *[]){"reject-all", "fault:crash", NULL}; *temper; temper++) {
        struct ran ran = run_toy(_i, *temper, "--json", "r.json");
        assert_status(ran, 2);
        assert_has(ran.err, "the set-up is wrong");
        ck_assert(!g_file_test("r.json", G_FILE_TEST_EXISTS));
    }
    assert_has(run_toy(_i, "reject-all", "-q").err, "not a toy");
    assert_nothing_left();
}
END_TEST

/* Every case's file has a colon, and the probe has none. */
START_TEST(rejecting_all_but_the_probe_supports_no_clause) {
    write_file("only-probes", "#!/bin/sh\n! grep -q : \"$1\"\n");
    assert_status(run_tool("run", "--catalogue", TOY, "--json", "r.json", "--", "sh", "./only-probes", "{file}"), 1);
    json_t *report = read_json("r.json");
    ck_assert_int_eq(summary_count(report, "cases", "pass"), 0);
    ck_assert_str_eq(verdict_of(report, "toy/colour/bad"), "inconclusive");
    ck_assert_str_eq(json_get_text(report_entry(report, "cases", "toy/shape/bad"), "control"), "toy/colour");
}
END_TEST

START_TEST(a_failure_is_shown_with_all_that_explains_it) {
    const char *manifest = fake_manifest(FAKE_WORKER, "flip:hue");
    struct ran ran = run_tool("run", "--catalogue", TOY, "-a", manifest);
    assert_status(ran, 1);
    for (const char **part =
             (const char *[]){"FAIL toy/colour/bad: accepted an invalid file", "toy/1.1/colour", "A colour is valid.",
                              "`red` -> `INVALID hue`", "that is no colour", " 1 Words", NULL};
         *part; part++)
        assert_has(ran.out, *part);
    assert_lacks(ran.out, "\033");
    const char *shown = strstr(ran.out, "tosca-conform run");
    g_autofree char *command = g_strndup(shown, strcspn(shown, "\n"));
    ran = run_program("sh", "-c", format_text("'%s'/%s", BUILD_DIR, command));
    assert_status(ran, 1);
    assert_has(ran.out, "1 pass, 1 fail");
}
END_TEST

START_TEST(colour_is_for_a_terminal_without_no_color) {
    const char *command =
        format_text("'%s' run --catalogue '%s' -a %s", TOOL, TOY, fake_manifest(FAKE_WORKER, "honest"));
    assert_has(run_program("env", "-u", "NO_COLOR", "TERM=xterm", "script", "-qec", command, "/dev/null").out,
               "\033[32m");
    assert_lacks(run_program("env", "NO_COLOR=1", "TERM=xterm", "script", "-qec", command, "/dev/null").out, "\033");
}
END_TEST

START_TEST(a_should_clause_fails_the_run_only_when_strict) {
    assert_status(run_toy(FAKE_WORKER, "flip:rough", "-q"), 0);
    assert_status(run_toy(FAKE_WORKER, "flip:rough", "--strict"), 1);
    assert_status(run_toy(FAKE_WORKER, "flip:stripes", "--strict"), 0);
}
END_TEST

START_TEST(a_processor_that_only_validates_earns_its_rejections) {
    assert_status(run_tool("run", "--catalogue", TOY, "--json", "r.json", "--", FAKE_PROCESS, "honest", "{file}"), 0);
    json_t *report = read_json("r.json");
    ck_assert_str_eq(status_of(report, "toy/1.1/colour"), "supported");
    ck_assert_str_eq(status_of(report, "toy/2/output"), "unsupported");
    ck_assert_str_eq(verdict_of(report, "toy/output"), "pass");
    ck_assert_str_eq(verdict_of(report, "toy/input/bad"), "unsupported");
}
END_TEST

static const struct {
    const char *option, *value;
    int cases;
} selections[] = {{"--case", "toy/shape/bad", 3}, {"--case", "toy/colour/b*", 3}, {"--clause", "toy/1.1", 3},
                  {"--clause", "toy/1", 6},       {"--profile", "toy/words", 6},  {"--spec", "toy", 12}};

START_TEST(a_selection_brings_its_controls) {
    assert_status(run_toy(FAKE_WORKER, "honest", "--json", "r.json", selections[_i].option, selections[_i].value), 0);
    ck_assert_int_eq((int)json_array_size(json_object_get(read_json("r.json"), "cases")), selections[_i].cases);
}
END_TEST

static const struct {
    const char *option, *value, *message;
} misuses[] = {
    {"--case", "toy/color", "did you mean \"toy/colour\"?"},
    {"--clause", "toy/1.10", "the selection holds no case"},
    {"--spec", "tosca", "no specification"},
    {"--shard", "3/2", "I/N"},
    {"-j", "0", "-j must be"},
    {"--timeout", "-1", "--timeout must be"},
    {"--jsn", "r.json", "did you mean \"--json\"?"},
    {"--junit", "absent/r.xml", "cannot write absent/r.xml"},
    {"--json", ".", "cannot write ."},
};

START_TEST(misuse_is_found_before_the_processor_starts) {
    struct ran ran =
        run_tool("run", "--catalogue", TOY, "--case", "toy/input*", "--clause", "toy/1.1", misuses[_i].option,
                 misuses[_i].value, "--", "touch", format_text("%s/started", g_getenv("TMPDIR")));
    assert_status(ran, 2);
    assert_has(ran.err, misuses[_i].message);
    assert_nothing_left();
}
END_TEST

START_TEST(a_plugin_can_be_called_without_isolation) {
    struct ran ran = run_toy(FAKE_IN_PROCESS, "honest", "--no-isolate");
    assert_status(ran, 0);
    assert_has(ran.out, "a plugin may print what it likes");
    assert_has(ran.out, "5 supported");
    assert_nothing_left();
}
END_TEST

START_TEST(a_processor_that_is_not_installed_names_its_installer) {
    struct ran ran =
        run_program("env", format_text("XDG_CACHE_HOME=%s", g_getenv("TMPDIR")), TOOL, "run", "-a", "puccini");
    assert_status(ran, 2);
    assert_has(ran.err, "scripts/install-processor puccini");
}
END_TEST

static const struct {
    const char *edits;
    int status, strict_status;
} bare_templates[] = {
    {"", 1, 1},
    {", rejects: [{id: e, replace: x, with: y, clauses: [toy/1/must]}]", 1, 1},
    {", rejects: [{id: e, replace: x, with: y, clauses: [toy/1/should]}]", 0, 1},
    {", observes: [{id: e, replace: x, with: y, clauses: [toy/1/open]}]", 0, 0},
};

START_TEST(a_template_of_no_clause_counts_as_its_edits_do) {
    write_file("c/clauses/c.yaml",
               "spec: toy\nprobes: [plain]\nclauses: [{id: toy/1/must, rule: r},\n"
               "  {id: toy/1/should, rule: r, level: should}, {id: toy/1/open, rule: r, unsettled: u}]");
    write_file("c/cases/c.yaml",
               format_text("spec: toy\ncases: [{id: a, title: t, template: x INVALID%s}]", bare_templates[_i].edits));
    const char *manifest = fake_manifest(FAKE_WORKER, "honest");
    assert_status(run_tool("run", "--catalogue", "c", "-a", manifest), bare_templates[_i].status);
    assert_status(run_tool("run", "--catalogue", "c", "-a", manifest, "--strict"), bare_templates[_i].strict_status);
}
END_TEST

START_TEST(numbers_are_read_as_other_languages_write_them) {
    write_file("c/cases/c.yaml",
               "spec: toy\ncases:\n"
               "- {id: large, title: t, template: a, outputs: {f: 1e20, g: -1e20, i: 9007199254740993}}\n"
               "- {id: near, title: t, template: b, outputs: {h: 0.3}}\n");
    write_file("p.sh", "echo '{\"f\":100000000000000000000,\"i\":9007199254740993,\"h\":0.30000000000000004,"
                       "\"g\":-100000000000000000000}'");
    write_file("m.yaml", "name: m\ntransport: subprocess\ncommand: [sh, p.sh]\nfeatures: [outputs]\noutputs: ''\n");
    assert_has(run_tool("run", "--catalogue", "c", "-a", "m.yaml", "--json", "r.json").out,
               "differ past what is shown");
    ck_assert_str_eq(verdict_of(read_json("r.json"), "large/value"), "pass");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, a_template_of_no_clause_counts_as_its_edits_do, bare_templates);
    tcase_add_test(tests, numbers_are_read_as_other_languages_write_them);
    tcase_add_loop_test(tests, an_honest_processor_supports_every_scored_clause, 0, FAKE_TRANSPORTS);
    tcase_add_loop_test(tests, accepting_everything_supports_no_clause, 0, FAKE_TRANSPORTS);
    tcase_add_loop_test(tests, rejecting_or_crashing_on_everything_is_a_fault_of_the_set_up, 0, FAKE_TRANSPORTS);
    tcase_add_test(tests, rejecting_all_but_the_probe_supports_no_clause);
    tcase_add_test(tests, a_failure_is_shown_with_all_that_explains_it);
    tcase_add_test(tests, colour_is_for_a_terminal_without_no_color);
    tcase_add_test(tests, a_should_clause_fails_the_run_only_when_strict);
    tcase_add_test(tests, a_processor_that_only_validates_earns_its_rejections);
    add_rows(tests, a_selection_brings_its_controls, selections);
    add_rows(tests, misuse_is_found_before_the_processor_starts, misuses);
    tcase_add_test(tests, a_plugin_can_be_called_without_isolation);
    tcase_add_test(tests, a_processor_that_is_not_installed_names_its_installer);
}
