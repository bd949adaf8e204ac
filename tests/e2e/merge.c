/* --shard, `merge` and --repeat. */
#include "runner/base/json.h"
#include "tests/support/support.h"

/* A report without what differs between two runs with the same answers. */
static json_t *timeless(const char *path) {
    json_t *report = read_json(path), *cases = json_object_get(report, "cases");
    json_object_del(report, "run");
    for (size_t i = 0; i < json_array_size(cases); i++) {
        json_object_del(json_object_get(json_array_get(cases, i), "observed"), "started_us");
        json_object_del(json_object_get(json_array_get(cases, i), "observed"), "duration_us");
    }
    return report;
}

/* It refuses a part of the real catalogue's controls, so that verdicts of every kind cross the shards. */
START_TEST(merged_shards_equal_one_run) {
    write_file("m.yaml", format_text("name: m\ntransport: in-process\nlibrary: '%s'\nconfig: {temper: 'flip:integer'}\n"
                                     "specs: [tosca-2.0]\n",
                                     FAKE_PLUGIN));
    assert_status(run_tool("run", "-a", "m.yaml", "--spec", "tosca-2.0", "-q", "--json", "one.json"), 1);
    for (int i = 1; i <= 3; i++)
        assert_status(run_tool("run", "-a", "m.yaml", "--spec", "tosca-2.0", "-q", "--shard", format_text("%d/3", i),
                               "--json", format_text("%d.json", i)),
                      1);
    assert_status(run_tool("merge", "3.json", "1.json", "2.json", "-q", "--json", "merged.json"), 1);
    json_t *one = timeless("one.json");
    ck_assert_int_gt(summary_count(one, "cases", "inconclusive"), 0);
    ck_assert_int_lt(summary_count(read_json("1.json"), "cases", "pass"), summary_count(one, "cases", "pass"));
    ck_assert(json_equal(one, timeless("merged.json")));
}
END_TEST

static void run_shard(const char *shard, const char *path, const char *option, const char *value) {
    assert_status(run_tool("run", "--catalogue", TOY, "-a", fake_manifest(FAKE_WORKER, "honest"), "--shard", shard,
                           "--json", path, option, value),
                  0);
}

START_TEST(more_shards_than_entries_still_merge) {
    const char *argv[16] = {TOOL, "merge", "--json", "merged.json"};
    for (int i = 1; i <= 9; i++)
        run_shard(format_text("%d/9", i), argv[3 + i] = format_text("%d.json", i), NULL, NULL);
    assert_status(run_argv(argv), 0);
    ck_assert_int_eq(summary_count(read_json("merged.json"), "clauses", "supported"), 5);
}
END_TEST

static const struct {
    const char *shard, *option, *value, *old, *new, *message;
} misfits[] = {
    {"1/2", NULL, NULL, NULL, NULL, "shard 1/2 is given twice"},
    {"2/3", NULL, NULL, NULL, NULL, "its number of shards is 3, not 2"},
    {"2/2", "--processor-version", "2.0", NULL, NULL, "its processor is"},
    {"2/2", "--clause", "toy/1", NULL, NULL, "its selection is"},
    {"2/2", NULL, NULL, "\"catalogue\":{\"digest\":\"sha256:", "\"catalogue\":{\"digest\":\"sha256:0",
     "its catalogue is"},
    {"2/2", NULL, NULL, "\"complete\":true", "\"complete\":false", "b.json: the run is incomplete"},
    {"2/2", NULL, NULL, "\"shard\":\"2/2\"", "", "b.json: not a shard"},
    {"2/2", NULL, NULL, "\"format\":1", "\"format\":2", "b.json: the report has format 2, which is newer"},
    {"2/2", NULL, NULL, "]}\n", "", "the report is truncated"},
    {"2/2", NULL, NULL, "\"verdict\":\"pass\"", "\"verdict\":\"good\"", "\"verdict\" must be pass or"},
};

START_TEST(a_shard_that_does_not_fit_is_named) {
    run_shard("1/2", "a.json", NULL, NULL);
    run_shard(misfits[_i].shard, "b.json", misfits[_i].option, misfits[_i].value);
    if (misfits[_i].old)
        write_file("b.json", replaced(read_file("b.json"), misfits[_i].old, misfits[_i].new));
    struct ran ran = run_tool("merge", "a.json", "b.json", "--json", "merged.json");
    assert_status(ran, 2);
    assert_has(ran.err, misfits[_i].message);
    ck_assert(!g_file_test("merged.json", G_FILE_TEST_EXISTS));
}
END_TEST

START_TEST(two_bare_commands_are_two_processors) {
    run_tool("run", "--catalogue", TOY, "--shard", "1/2", "--json", "a.json", "--", "sh", "-c", "true");
    run_tool("run", "--catalogue", TOY, "--shard", "2/2", "--json", "b.json", "--", "sh", "-c", "exit 0");
    struct ran ran = run_tool("merge", "a.json", "b.json");
    assert_status(ran, 2);
    assert_has(ran.err, "has no version, and its command is");
}
END_TEST

START_TEST(what_is_missing_is_named) {
    run_shard("2/3", "a.json", NULL, NULL);
    assert_has(run_tool("merge", "a.json").err, "2 of the 3 shards are missing: 1/3, 3/3");
    run_shard("1/1", "a.json", NULL, NULL);
    assert_has(run_tool("merge", "a.json", "--catalogue", "builtin").err, "another catalogue");
    json_t *report = read_json("a.json");
    json_array_remove(json_object_get(report, "cases"), 1);
    json_dump_file(report, "a.json", 0);
    assert_has(run_tool("merge", "a.json").err, "no shard holds the case toy/colour/bad");
}
END_TEST

/* The first rejects only what it has not seen; the second's answer on a shape depends on the file before it. */
static const char *const unsteady[][2] = {
    {"grep -q hue \"$1\" && mkdir \"$HERE/seen\" && exit 1; grep -Eq 'form|rough' \"$1\" && exit 1; exit 0",
     "toy/colour/bad"},
    {"cp \"$HERE/last\" \"$HERE/before\"; cp \"$1\" \"$HERE/last\"\n"
     "grep -q ball \"$1\" && ! grep -q output \"$HERE/before\" && ! grep -q red \"$HERE/before\" && exit 1\n"
     "! grep -q INVALID \"$1\"",
     "toy/shape"},
};

START_TEST(a_repeat_finds_an_unsteady_answer) {
    g_autofree char *here = g_get_current_dir();
    g_setenv("HERE", here, TRUE);
    write_file("p.sh", unsteady[_i][0]);
    assert_status(
        run_tool("run", "--catalogue", TOY, "-j1", "--repeat", "8", "--json", "r.json", "--", "sh", "p.sh", "{file}"),
        1);
    json_t *test = report_entry(read_json("r.json"), "cases", unsteady[_i][1]);
    ck_assert_str_eq(json_get_text(test, "verdict"), "error");
    assert_has(json_get_text(test, "reason"), "answered differently on a repeat");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, merged_shards_equal_one_run);
    tcase_add_test(tests, more_shards_than_entries_still_merge);
    add_rows(tests, a_shard_that_does_not_fit_is_named, misfits);
    tcase_add_test(tests, two_bare_commands_are_two_processors);
    tcase_add_test(tests, what_is_missing_is_named);
    add_rows(tests, a_repeat_finds_an_unsteady_answer, unsteady);
}
