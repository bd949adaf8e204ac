/* The judge compares values by meaning. Each row is an expectation as a case writes it, and a processor's answer. */
#include "runner/judge/value.h"
#include "runner/base/json.h"
#include "runner/catalogue/catalogue.h"
#include "tests/support/support.h"

static const gint64 CALL_STARTED = (gint64)1000000000 * G_USEC_PER_SEC; /* 2001-09-09T01:46:40Z */

static struct test_case *load_expectation(const char *key, const char *yaml) {
    write_file("c/cases/c.yaml", format_text("spec: simple-1.3\ncases:\n- {id: x, title: x, template: x,\n"
                                             "   units: [{m: 1, km: 1000, mm: 0.001}, {min: 60}], %s: %s}\n",
                                             key, yaml));
    g_autoptr(GError) fault = NULL;
    struct catalogue *catalogue = catalogue_load(test_arena, (const char *[]){"c", NULL}, &fault);
    ck_assert_msg(catalogue, "%s", fault ? fault->message : "");
    return g_hash_table_lookup(catalogue->case_by_id, "x/value");
}

static json_t *parse(const char *text) {
    json_t *json = arena_json(test_arena, json_parse(text, strlen(text), NULL));
    ck_assert_msg(json, "not JSON: %s", text);
    return json;
}

enum match { NEVER, UNTYPED_ONLY, ALWAYS };

static const struct {
    const char *expected, *actual;
    enum match match;
} values[] = {
    {"1", "1", ALWAYS},
    {"1", "\"1\"", NEVER},
    {"1", "true", NEVER},
    {"0", "null", NEVER},
    {"''", "null", NEVER},
    {"1", "1.0", UNTYPED_ONLY},
    {"1.0", "1", UNTYPED_ONLY},
    {"0o17", "15", ALWAYS},
    {"010", "10", ALWAYS},
    {"yes", "\"yes\"", ALWAYS},
    {"2001-02-03", "\"2001-02-03\"", ALWAYS},
    {"9007199254740993", "9007199254740992.0", NEVER},
    {"9223372036854775807", "9223372036854775808.0", NEVER},
    {"9223372036854775807", "9223372036854775807", ALWAYS},
    {"\"a\\0b\"", "\"a\\u0000c\"", NEVER},
    {"0.3", "0.30000000000000004", NEVER},
    {"!float 0.3", "0.30000000000000004", ALWAYS},
    {"!float 0.3", "0.3001", NEVER},
    {"!float 2", "2", UNTYPED_ONLY},
    {"!float 0", "\"0\"", NEVER},
    {".inf", "{\"$float\": \"inf\"}", ALWAYS},
    {"!float -.inf", "{\"$float\": \"inf\"}", NEVER},
    {".nan", "{\"$float\": \"nan\"}", ALWAYS},
    {"!timestamp 2001-02-03T12:05:06Z", "\"2001-02-03T04:05:06-08:00\"", ALWAYS},
    {"!timestamp 2001-02-03T12:05:06Z", "\"2001-02-03 12:05:06.000+00:00\"", ALWAYS},
    {"!timestamp 2001-02-03T12:05:06Z", "\"2001-02-03T12:05:06-08:00\"", NEVER},
    {"!timestamp 2001-02-03T12:05:06Z", "\"2001-02-03T12:05:06\"", NEVER},
    {"!timestamp 2001-02-03T12:05:06Z", "\"2001-02-03T12:05:06.000000001Z\"", NEVER},
    {"!timestamp 2001-02-03T12:05:06Z", "\"2001-02-03T12:05:06Z\\n\"", NEVER},
    {"!timestamp 2001-02-03T12:05:06Z", "\"2001-02-03T12:05:06Z\\u0000\"", NEVER},
    {"!timestamp 2001-03-01T00:00:00Z", "\"2001-02-29T00:00:00Z\"", NEVER},
    {"!timestamp 2001-02-03", "\"2001-02-03T00:00:00Z\"", ALWAYS},
    {"!timestamp 0000-12-31T23:30:00Z", "\"0001-01-01T00:30:00+01:00\"", ALWAYS},
    {"!now ''", "\"2001-09-09T01:46:42Z\"", ALWAYS},
    {"!now ''", "\"2001-09-09T01:46:38Z\"", NEVER},
    {"!now ''", "\"2001-09-09T01:46:47Z\"", NEVER},
    {"!now ''", "\"2001-09-09T01:46:42+01:00\"", NEVER},
    {"!scalar 1.5 km", "\"1500 m\"", ALWAYS},
    {"!scalar 1.5 km", "\"1.5e6mm\"", ALWAYS},
    {"!scalar 1.5 km", "\"1.5 m\"", NEVER},
    {"!scalar 1.5 km", "\"1.5 KM\"", NEVER},
    {"!scalar 1.5 km", "1500", NEVER},
    {"!scalar 60 m", "\"1 min\"", NEVER},
    {"!scalar 1 GB", "\"1000 mb\"", ALWAYS},
    {"!scalar 1 GB", "\"1000000001 B\"", NEVER},
    {"!version 1.2", "\"1.2.0\"", ALWAYS},
    {"!version 1.10", "\"1.1\"", NEVER},
    {"!version 1.2", "1.2", NEVER},
    {"!version 1.2.0.beta-3", "\"1.2.0.beta-4\"", NEVER},
    {"!version 1.2.0.beta", "\"1.2.0\"", NEVER},
    {"!bytes aGk=", "\"aG\\nk=\\n\"", ALWAYS},
    {"!bytes aGk=", "\"a*Gk=\"", NEVER},
    {"!bytes aGk=", "\"hi\"", NEVER},
    {"!bytes ''", "\"\"", ALWAYS},
    {"[1, 2]", "[2, 1]", NEVER},
    {"[]", "{}", NEVER},
    {"{}", "[]", NEVER},
    {"!unordered [1, 2, 2]", "[2, 1, 2]", ALWAYS},
    {"!unordered [1, 2, 2]", "[2, 1, 1]", NEVER},
    {"!unordered [!any-of [1, 2], 1]", "[1, 2]", ALWAYS},
    {"!any-of [a, b]", "\"c\"", NEVER},
    {"{a: 1}", "{\"a\": 1, \"b\": 2}", NEVER},
    {"{a: null}", "{\"b\": null}", NEVER},
    {"{a: 1}", "{\"$map\": [[\"a\", 1]]}", ALWAYS},
    {"{1: a, 2: b}", "{\"$map\": [[2, \"b\"], [1, \"a\"]]}", ALWAYS},
    {"{1: a}", "{\"1\": \"a\"}", NEVER},
    {"{$any-of: [a]}", "\"a\"", NEVER},
    {"{$float: inf}", "{\"$float\": \"inf\"}", NEVER},
    {"{$price: 1}", "{\"$price\": 1}", ALWAYS},
    {"{a: [!timestamp '2001-02-03T12:05:06Z']}", "{\"a\": [\"2001-02-03T13:05:06+01:00\"]}", ALWAYS},
};

START_TEST(values_compare_by_their_type) {
    json_t *expected =
        json_object_get(load_expectation("outputs", format_text("{v: %s }", values[_i].expected))->outputs, "v");
    for (int typed = 0; typed <= 1; typed++) {
        struct comparison comparison = {typed, CALL_STARTED, CALL_STARTED + (gint64)5 * G_USEC_PER_SEC};
        ck_assert_msg(value_matches(expected, parse(values[_i].actual), &comparison) == ((int)values[_i].match > typed),
                      "%s against %s, typed %d", values[_i].expected, values[_i].actual, typed);
        ck_assert(!value_matches(expected, NULL, &comparison));
    }
}
END_TEST

/* GLib writes the other offsets, so this does not rest on our own arithmetic. */
START_TEST(an_instant_matches_itself_at_every_offset_and_no_neighbour) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 2000; i++) {
        g_autoptr(GDateTime) utc =
            g_date_time_new_from_unix_utc((gint64)g_rand_int_range(random, -200000000, 2000000000) * 97);
        g_autoptr(GTimeZone) zone = g_time_zone_new_offset(g_rand_int_range(random, -1439, 1440) * 60);
        g_autoptr(GDateTime) moved = g_date_time_add_seconds(utc, i % 2);
        g_autoptr(GDateTime) local = g_date_time_to_timezone(moved, zone);
        g_autofree char *left = g_date_time_format_iso8601(utc), *right = g_date_time_format_iso8601(local);
        json_auto_t *expected = json_pack("{ss}", "$timestamp", left);
        json_auto_t *actual = json_string(right);
        ck_assert_msg(value_matches(expected, actual, &(struct comparison){0}) == (i % 2 == 0), "%s and %s", left,
                      right);
    }
}
END_TEST

static const char GRAPH[] =
    "{\"nodes\": [{\"template\": \"web\", \"properties\": {\"port\": 80, \"more\": 1}, \"capabilities\": {\"end\": "
    "{\"tls\": true}},"
    " \"relationships\": [{\"requirement\": \"db\", \"target\": \"db\", \"target_index\": 1, \"properties\": {\"w\": "
    "2}},"
    "                     {\"requirement\": \"db\", \"target\": \"db\"}]},"
    " {\"template\": \"twice\", \"relationships\": [{\"requirement\": \"r\", \"target\": \"db\"},"
    "                                             {\"requirement\": \"r\", \"target\": \"db\", \"target_index\": 0}]},"
    " {\"template\": \"db\", \"index\": 1, \"properties\": {\"n\": 1}}, {\"template\": \"db\", \"properties\": {\"n\": "
    "0}}]}";

static const struct {
    const char *expected, *difference;
} graphs[] = {
    {"{nodes: {web: {properties: {port: 80}, capabilities: {end: {tls: true}}}, spare: []}}", NULL},
    {"{nodes: {db: [{properties: {n: 0}}, {properties: {n: 1}, relationships: []}]}, node_count: 4, "
     "relationship_count: 4}",
     NULL},
    {"{nodes: {web: {distinct_targets: true, relationships: [{target: db}, {target_index: 1, properties: {w: 2}}]}}}",
     NULL},
    {"{nodes: {web: {properties: {port: 81}}}}", "property \"port\" is 80; expected 81"},
    {"{nodes: {web: {capabilities: {other: {}}}}}", "capability \"other\" is missing"},
    {"{nodes: {db: {}}}", "gives 2 nodes; expected 1"},
    {"{nodes: {web: []}}", "gives 1 nodes; expected 0"},
    {"{nodes: {db: [{properties: {n: 1}}, {}]}}", "in node 0 of \"db\""},
    {"{nodes: {web: {relationships: [{target: db}]}}}", "the relationships are"},
    {"{nodes: {web: {relationships: [{target_index: 1}, {target_index: 1}]}}}", "the relationships are"},
    {"{nodes: {web: {relationships: [{capability: x}, {}]}}}", "the relationships are"},
    {"{nodes: {twice: {distinct_targets: true}}}", "the same target"},
    {"{relationship_count: 3}", "is 4; expected 3"},
};

START_TEST(a_graph_is_compared_as_far_as_it_is_listed) {
    json_t *expected = load_expectation("graph", graphs[_i].expected)->graph;
    g_autofree char *difference = graph_compare(expected, parse(GRAPH), &(struct comparison){0});
    g_autofree char *absent = graph_compare(expected, NULL, &(struct comparison){0});
    if (graphs[_i].difference)
        assert_has(difference, graphs[_i].difference);
    else
        ck_assert_pstr_eq(difference, NULL);
    assert_has(absent, "missing");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, values_compare_by_their_type, values);
    tcase_add_test(tests, an_instant_matches_itself_at_every_offset_and_no_neighbour);
    add_rows(tests, a_graph_is_compared_as_far_as_it_is_listed, graphs);
}
