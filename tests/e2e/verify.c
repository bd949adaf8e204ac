/* verify, on reports of the toy catalogue that are whole, edited or damaged. */
#include "runner/base/json.h"
#include "tests/support/support.h"

#define verify() run_tool("verify", "--catalogue", TOY, "r.json")

static json_t *toy_report(const char *temper, const char *option, const char *value) {
    ck_assert_int_le(
        run_tool("run", "--catalogue", TOY, "-a", fake_manifest(FAKE_WORKER, temper), "--json", "r.json", option, value)
            .status,
        1);
    return read_json("r.json");
}

static void store(json_t *report) {
    ck_assert_int_eq(json_dump_file(report, "r.json", JSON_INDENT(1) | JSON_SORT_KEYS), 0);
}

static void assert_caught(json_t *report, const char *words) {
    store(report);
    struct ran ran = verify();
    assert_status(ran, 1);
    assert_has(ran.out, words);
}

static void drop(json_t *report, const char *list, const char *id) {
    json_t *entries = json_object_get(report, list), *entry = report_entry(report, list, id);
    size_t i = 0;
    while (json_array_get(entries, i) != entry)
        i++;
    json_array_remove(entries, i);
}

static const char *const runs[][3] = {
    {"honest"},
    {"accept-all"},
    {"validate-only"},
    {"flip:red"},
    {"honest", "--repeat", "3"},
    {"honest", "--shard", "2/2"},
    {"honest", "--profile", "toy/words"},
    {"honest", "--case", "toy/input/value"},
};

START_TEST(a_report_as_written_verifies_however_it_is_laid_out) {
    json_t *report = toy_report(runs[_i][0], runs[_i][1], runs[_i][2]);
    assert_status(verify(), 0);
    store(report);
    assert_status(verify(), 0);
    assert_lacks(verify().out, "worded");
}
END_TEST

static const struct {
    const char *list, *id, *pointer, *key, *value, *words;
} edits[] = {
    {"cases", "toy/colour/bad", "", "verdict", "\"pass\"",
     "case toy/colour/bad: \"verdict\" is \"pass\", and should be \"fail\""},
    {"cases", "toy/colour/bad", "", "level", "\"may\"", "case toy/colour/bad: \"level\""},
    {"cases", "toy/colour/bad", "", "clauses", "[]", "case toy/colour/bad: \"clauses\""},
    {"cases", "toy/colour/bad", "", "digest", "\"sha256:0\"", "case toy/colour/bad does not belong"},
    {"cases", "toy/colour/bad", "", "observed", "{}", "case toy/colour/bad does not belong"},
    {"cases", "toy/colour/bad", "/observed", "result", "\"rejected\"", "case toy/colour/bad: \"verdict\""},
    {"cases", "toy/colour/stripes", "", "reason", "\"rejected\"", "case toy/colour/stripes: \"reason\""},
    {"cases", "toy/output/value", "/observed/outputs", "more", "1", "its observation is not that of toy/output"},
    {"cases", "toy/output/value", "", "observed", "{}", "case toy/output/value: \"observed\""},
    {"clauses", "toy/1.1/colour", "", "status", "\"supported\"", "clause toy/1.1/colour: \"status\""},
    {"clauses", "toy/1.1/colour", "", "untestable", "true", "clause toy/1.1/colour: \"untestable\""},
    {"clauses", "toy/1.1/colour", "", "cases", "[]", "clause toy/1.1/colour: \"cases\""},
    {"rollups", "toy/9.1", "/clauses", "supported", "9", "conformance roll-up toy/9.1: \"clauses\""},
    {NULL, NULL, "/summary/cases", "fail", "0", "the summary: \"cases\""},
    {NULL, NULL, "", "summary", "null", "the summary: \"cases\" is absent"},
    {NULL, NULL, "/processor", "features", "[]", "should be \"unsupported\""},
    {NULL, NULL, "/run/selection", "cases", "[\"toy/colour\"]", "case toy/shape does not belong"},
    {NULL, NULL, "/catalogue", "digest", "\"sha256:\\u001b[2J\"", "another catalogue: sha256:\\x1"},
};

START_TEST(an_edit_is_caught_and_named) {
    json_t *report = toy_report("flip:hue", NULL, NULL);
    json_t *entry = edits[_i].list ? report_entry(report, edits[_i].list, edits[_i].id) : report;
    ck_assert_int_eq(json_object_set_new(json_at_pointer(entry, edits[_i].pointer), edits[_i].key,
                                         json_loads(edits[_i].value, JSON_DECODE_ANY, NULL)),
                     0);
    assert_caught(report, edits[_i].words);
}
END_TEST

static const char *const drops[][3] = {
    {"cases", "toy/colour/bad", "case toy/colour/bad is missing"},
    {"cases", "toy/output/value", "case toy/output/value is missing"},
    {"clauses", "toy/3/joy", "clause toy/3/joy is missing"},
    {"rollups", "toy/9.2", "roll-up toy/9.2 is missing"},
};

START_TEST(a_dropped_entry_is_caught) {
    json_t *report = toy_report("flip:hue", NULL, NULL);
    drop(report, drops[_i][0], drops[_i][1]);
    assert_caught(report, drops[_i][2]);
}
END_TEST

START_TEST(a_part_cannot_pass_for_the_whole) {
    json_t *report = toy_report("honest", "--case", "toy/colour/*");
    json_object_clear(json_at_pointer(report, "/run/selection"));
    assert_caught(report, "case toy/shape is missing, though the run selected it");
}
END_TEST

START_TEST(an_added_case_is_caught) {
    json_t *report = toy_report("honest", NULL, NULL);
    json_t *extra = json_deep_copy(report_entry(report, "cases", "toy/colour"));
    json_set_text(extra, "id", "toy/extra");
    json_array_append_new(json_object_get(report, "cases"), extra);
    assert_caught(report, "case toy/extra does not belong");
}
END_TEST

static struct ran verify_against_edited(const char *old, const char *new) {
    toy_report("honest", NULL, NULL);
    assert_status(run_program("cp", "-r", TOY, "other"), 0);
    write_file("other/cases/toy.yaml", replaced(read_file("other/cases/toy.yaml"), old, new));
    return run_tool("verify", "--catalogue", "other", "r.json");
}

START_TEST(another_catalogue_is_caught) {
    struct ran ran = verify_against_edited("with: blue", "with: green");
    assert_status(ran, 1);
    assert_has(ran.out, "another catalogue");
    assert_has(ran.out, "1 are different here and 0 are not here");
}
END_TEST

START_TEST(a_reworded_catalogue_still_verifies_and_says_so) {
    struct ran ran = verify_against_edited("that is no colour", "a hue is not a colour");
    assert_status(ran, 0);
    assert_has(ran.out, "worded otherwise than in the catalogue: 1.");
}
END_TEST

static const char *const damages[][3] = {
    {"]}\n", "", "truncated"},
    {"{\"format\":1", "{\"format\":99", "newer"},
    {"\"selection\":{}", "\"selection\":3", "no \"selection\""},
    {"\"selection\":{}", "\"selection\":{\"profiles\":[\"gone.yaml\"]}", "gone.yaml"},
};

START_TEST(an_unreadable_report_is_trouble) {
    toy_report("honest", NULL, NULL);
    write_file("r.json", replaced(read_file("r.json"), damages[_i][0], damages[_i][1]));
    struct ran ran = verify();
    assert_status(ran, 2);
    assert_has(ran.err, "r.json");
    assert_has(ran.err, damages[_i][2]);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, a_report_as_written_verifies_however_it_is_laid_out, runs);
    add_rows(tests, an_edit_is_caught_and_named, edits);
    add_rows(tests, a_dropped_entry_is_caught, drops);
    tcase_add_test(tests, a_part_cannot_pass_for_the_whole);
    tcase_add_test(tests, an_added_case_is_caught);
    tcase_add_test(tests, another_catalogue_is_caught);
    tcase_add_test(tests, a_reworded_catalogue_still_verifies_and_says_so);
    add_rows(tests, an_unreadable_report_is_trouble, damages);
}
