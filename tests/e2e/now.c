/* The community core profile's cases: `$now` in both of the forms that processors hold it in, and the data types. */
#include "runner/base/json.h"
#include "tests/support/support.h"

#include <stdio.h>

#define PROFILES SHARED "/data/oasis/profiles"

/* Answers the value cases of `$now` and their scaffolding. Its arguments are the form of a timestamp, how many seconds
 * its clock is behind, and the file. Its local time is five and a half hours ahead of UTC. */
static const char PROCESSOR[] =
    "string='\"%Y-%m-%dT%H:%M:%S.%N%:z\"'\n"
    "floria='{\"$kind\": \"timestamp\", \"$inner\": {\"year\": %Y, \"month\": %-m, \"day\": %-d, \"hour\": %-H,\n"
    "    \"minute\": %-M, \"second\": %-S, \"nanosecond\": 0, \"utc-offset-seconds\": 19800}}'\n"
    "[ \"$1\" = floria ] && form=$floria || form=$string\n"
    "stamp() { TZ=XST-5:30 date -d \"$1\" \"+$form\"; }\n"
    "now=$(stamp \"$2 seconds ago\")\n"
    "case $(cat \"$3\") in\n"
    "*'value: plain'*) outputs='\"result\": \"plain\"' ;;\n"
    "*chosen*) outputs='\"result\": \"chosen\"' ;;\n"
    "*future*) outputs='\"a\": true, \"b\": false, \"c\": true, \"d\": false' ;;\n"
    "*entry_schema*) outputs=\"\\\"when\\\": [$(stamp 2001-02-03T04:05:06Z), $now]\" ;;\n"
    "*Moment*) outputs=\"\\\"when\\\": {\\\"at\\\": $now}\" ;;\n"
    "*) outputs=\"\\\"when\\\": $now\" ;;\n"
    "esac\n"
    "echo \"{\\\"outputs\\\": {$outputs}}\"\n";

#define AS_THEY_ARE "outputs: /outputs"
#define CONVERTED "format: floria"

static const struct { const char *form, *reading; } processors[] = {{"string", AS_THEY_ARE}, {"floria", CONVERTED}};

static const char *const TIMED_CASES[] = {
    "community-core/now/output/value",           "community-core/now/output/string-form/value",
    "community-core/now/output/in-list/value",   "community-core/now/property/value",
    "community-core/now/property/default/value", "community-core/now/property/in-complex-value/value",
};

static void assert_timed_cases(const char *form, const char *reading, int seconds_behind, const char *verdict) {
    write_file("clock.sh", PROCESSOR);
    write_file("clock.yaml", format_text("name: clock\n"
                                         "transport: subprocess\n"
                                         "command: [sh, ./clock.sh, %s, \"%d\", \"{file}\"]\n"
                                         "specs: [tosca-2.0, community-core]\n"
                                         "features: [resolve, outputs, \"function:now\"]\n"
                                         "%s\n",
                                         form, seconds_behind, reading));
    struct ran ran = run_tool("run", "-a", "./clock.yaml", "--case", "community-core/now/*/value", "--json", "r.json");
    assert_status(ran, g_str_equal(verdict, "pass") ? 0 : 1);
    json_t *report = read_json("r.json");
    for (size_t i = 0; i < G_N_ELEMENTS(TIMED_CASES); i++)
        ck_assert_str_eq(verdict_of(report, TIMED_CASES[i]), verdict);
    ck_assert_str_eq(verdict_of(report, "community-core/now/order/value"), "pass");
}

START_TEST(the_current_time_passes) {
    assert_timed_cases(processors[_i].form, processors[_i].reading, 0, "pass");
}
END_TEST

START_TEST(a_stale_time_fails) {
    assert_timed_cases(processors[_i].form, processors[_i].reading, 600, "fail");
}
END_TEST

START_TEST(a_future_time_fails) {
    assert_timed_cases(processors[_i].form, processors[_i].reading, -600, "fail");
}
END_TEST

START_TEST(a_structure_that_no_adapter_converts_fails) {
    assert_timed_cases("floria", AS_THEY_ARE, 0, "fail");
}
END_TEST

/* Every case on the profile's types that is scored has `verdict`, and every other has `unscored_verdict`. */
static void assert_type_cases(const char *verdict, const char *unscored_verdict) {
    json_t *report = read_json("r.json"), *entry;
    size_t i;
    json_array_foreach (json_object_get(report, "cases"), i, entry) {
        bool scored = !g_str_equal(json_get_text(entry, "expected"), "open");
        if (g_str_has_prefix(json_get_text(entry, "id"), "community-core/type/"))
            ck_assert_str_eq(json_get_text(entry, "verdict"), scored ? verdict : unscored_verdict);
    }
    ck_assert_str_eq(verdict_of(report, "community-core/type/port/too-large"), verdict);
}

START_TEST(the_types_are_unsupported_without_the_profile) {
    run_tool("run", "-a", "reference", "--spec", "community-core", "--json", "r.json");
    assert_type_cases("unsupported", "unsupported");
    ck_assert_str_eq(verdict_of(read_json("r.json"), "community-core/now/output/value"), "pass");
}
END_TEST

START_TEST(the_reference_passes_the_types_with_the_profile) {
    assert_status(run_tool("run", "-a", "reference", "--spec", "community-core", "--tosca-profiles", PROFILES, "--json",
                           "r.json"),
                  0);
    assert_type_cases("pass", "observed");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, the_current_time_passes, processors);
    add_rows(tests, a_stale_time_fails, processors);
    add_rows(tests, a_future_time_fails, processors);
    tcase_add_test(tests, a_structure_that_no_adapter_converts_fails);
    tcase_add_test(tests, the_types_are_unsupported_without_the_profile);
    if (g_file_test(PROFILES, G_FILE_TEST_IS_DIR))
        tcase_add_test(tests, the_reference_passes_the_types_with_the_profile);
    else
        puts("skipped: the tests that need ../shared");
}
