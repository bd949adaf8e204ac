#include "adapters/floria/floria.h"
#include "adapters/puccini/clout.h"
#include "adapters/puccini/plain_yaml.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

/* Both sides of a row are read as Clout is, so they can be written as YAML. */
struct row {
    const char *given, *expected;
};

static json_t *read_yaml(const char *text) {
    g_autoptr(GError) err = NULL;
    json_t *value = clout_read(text, strlen(text), &err);
    ck_assert_msg(value, "%s: %s", text, err ? err->message : "");
    return value;
}

static void assert_translates(void (*translate)(const json_t *, json_t *), const char *answer, const char *part,
                              const char *expected) {
    json_auto_t *given = read_yaml(answer), *wanted = read_yaml(expected), *reply = json_object();
    translate(given, reply);
    g_autofree char *found = json_dumps(reply, 0);
    ck_assert_msg(json_equal(json_object_get(reply, part), wanted), "wanted %s in %s", expected, found);
}

static void assert_output(void (*translate)(const json_t *, json_t *), const char *before, const char *after,
                          struct row row) {
    g_autofree char *answer = g_strconcat(before, "outputs: {x: ", row.given, "}", after, NULL);
    g_autofree char *expected = g_strconcat("{x: ", row.expected ? row.expected : row.given, "}", NULL);
    assert_translates(translate, answer, "outputs", expected);
}

/* Without `expected`, the value is to stay as it is. */
static const struct row clout_values[] = {
    {"{$string: 1500 B, $originalString: 1.5 kB, $number: 1500}", "1500 B"},
    {"[{a: {$string: 1.2.3, $originalString: 1.2.3, major: 1}}]", "[{a: 1.2.3}]"},
    {"{$originalString: aGk=, bytes: !!binary \"aG\\nk=\"}", "aGk="},
    {"{lower: 1, upper: 4}", "[1, 4]"},
    {"{lower: !!int 1, upper: !!int 18446744073709551615}", "[1, UNBOUNDED]"},
    {"{lower: 1, upper: 4, step: 2}", NULL},
    {"{lower: a, upper: A}", NULL},
    {"{$string: mine, other: 1}", NULL},
    {"[!!null '', !!bool true, !!str 1, !!float 1]", "[null, true, '1', 1.0]"},
};

START_TEST(clout_values_take_tosca_notation) {
    assert_output(clout_translate, "{properties: {tosca: {", "}}}", clout_values[_i]);
}
END_TEST

START_TEST(clout_numbers_beyond_json_are_tagged) {
    json_auto_t *found = read_yaml("[!!int 9223372036854775807, !!int 9223372036854775808, !!float -.inf]");
    json_auto_t *wanted =
        json_pack("[I{ss}{ss}]", (json_int_t)G_MAXINT64, "$integer", "9223372036854775808", "$float", "-inf");
    ck_assert(json_equal(found, wanted));
}
END_TEST

#define KIND(kind) "metadata: {puccini: {kind: " kind "}}, "
#define NODE(id, fields) id ": {" KIND("NodeTemplate") "properties: {" fields "}}, "
#define BARE "properties: {}, capabilities: {}, relationships: []"

START_TEST(clout_instances_are_named_by_template_and_sorted) {
    assert_translates(clout_translate,
                      "{vertexes: {" NODE("a", "name: web_1, nodeIndex: 1") NODE("b", "name: web_0, nodeIndex: 0")
                          NODE("c", "name: db_0, nodeIndex: 0") NODE("d", "name: db_1, nodeIndex: 0")
                              NODE("e", "name: web_5") "f: {" KIND("Group") "properties: {name: group}}}}",
                      "graph",
                      "{nodes: [{template: db_0, index: 0, " BARE "}, {template: db_1, index: 0, " BARE "},"
                      " {template: web, index: 0, " BARE "}, {template: web, index: 1, " BARE "},"
                      " {template: web_5, index: 0, " BARE "}]}");
}
END_TEST

static const struct row clout_types[] = {
    {"{A: {}, C: {parent: B}, B: {parent: A}}", "type: C,"},
    {"{'tosca::Root': {}, 'tosca::HostedOn': {parent: 'tosca::Root'}}", "type: tosca.relationships.HostedOn,"},
    {"{'tosca::LinksTo': {}}", "type: tosca.relationships.network.LinksTo,"},
    {"{'org.example::Wire': {}}", "type: Wire,"},
    {"{}", ""},
};

START_TEST(clout_relationships_have_their_most_derived_type) {
    g_autofree char *clout =
        g_strdup_printf("{vertexes: {a: {metadata: {puccini: {kind: NodeTemplate}},"
                        " properties: {name: web, properties: {p: 1}, capabilities: {host: {properties: {q: 2}}}},"
                        " edgesOut: [{metadata: {puccini: {kind: Member}}, targetID: a, properties: {}},"
                        "  {metadata: {puccini: {kind: Relationship}}, targetID: a,"
                        "   properties: {name: peer, capability: host, types: %s, properties: {r: 3}}}]}}}",
                        clout_types[_i].given);
    g_autofree char *graph = g_strdup_printf(
        "{nodes: [{template: web, index: 0, properties: {p: 1}, capabilities: {host: {q: 2}}, relationships:"
        " [{requirement: peer, target: web, target_index: 0, capability: host, %s properties: {r: 3}}]}]}",
        clout_types[_i].expected);
    assert_translates(clout_translate, clout, "graph", graph);
}
END_TEST

#define TIMESTAMP(rest)                                                                                                \
    "{$kind: 'tosca_2_0:timestamp', $inner: {year: 2001, month: 2, day: 3, hour: 4, minute: 5, " rest "}}"

static const struct row floria_values[] = {
    {TIMESTAMP("second: 6, nanosecond: 0, utc-offset-seconds: 0"), "'2001-02-03T04:05:06+00:00'"},
    {TIMESTAMP("second: 6, nanosecond: 1000, utc-offset-seconds: -1800"), "'2001-02-03T04:05:06.000001000-00:30'"},
    {TIMESTAMP("second: 59, nanosecond: 1000000000, utc-offset-seconds: 20700"), "'2001-02-03T04:05:60+05:45'"},
    {TIMESTAMP("second: 6, nanosecond: 0"), NULL},
    {TIMESTAMP("second: 6, nanosecond: 0, utc-offset-seconds: 30"), NULL},
    {"'2001-02-03T04:05:06Z'", NULL},
    {"{$kind: version, $inner: {major: 1, minor: 2}}", "'1.2'"},
    {"{$kind: version, $inner: {major: 1, minor: 2, fix: 0, qualifier: beta, build: 4}}", "1.2.0.beta-4"},
    {"{$kind: version, $inner: {major: 1}}", NULL},
    {"[{a: {$kind: scalar, $inner: {number: 1.5, unit: m, schema: {}}}}]", "[{a: 1.5 m}]"},
    {"{$kind: scalar, $inner: {number: 9007199254740993, unit: B}}", "9007199254740993 B"},
    {"{$kind: bytes, $inner: [0, 104, 255]}", "AGj/"},
    {"{$kind: bytes, $inner: [256]}", NULL},
    {"[104, 105]", NULL},
    {"{$kind: other, $inner: 1}", NULL},
};

START_TEST(floria_values_take_tosca_notation) {
    assert_output(floria_translate, "{", "}", floria_values[_i]);
}
END_TEST

static const char *const inputs[] = {
    "{}",
    "{a: [1, 1.0, 1.0e+30, true, null, 'no', '1'], $b: {}}",
    "{a: [.inf, -.inf, .nan, 18446744073709551615]}",
    "{a: {1: x, true: y}, b: {$only: 1}}",
    "{a: \"\\\" \\\\ \\0 \\n \\N \\L \\U0001F600\"}",
};

START_TEST(inputs_read_back_from_plain_yaml) {
    json_auto_t *given = read_yaml(inputs[_i]);
    g_autofree char *text = plain_yaml_write(given);
    json_auto_t *again = read_yaml(text);
    ck_assert_msg(json_equal(given, again), "%s was written as %s", inputs[_i], text);
}
END_TEST

int main(void) {
    TCase *tests = tcase_create("translation");
    tcase_add_loop_test(tests, clout_values_take_tosca_notation, 0, G_N_ELEMENTS(clout_values));
    tcase_add_test(tests, clout_numbers_beyond_json_are_tagged);
    tcase_add_test(tests, clout_instances_are_named_by_template_and_sorted);
    tcase_add_loop_test(tests, clout_relationships_have_their_most_derived_type, 0, G_N_ELEMENTS(clout_types));
    tcase_add_loop_test(tests, floria_values_take_tosca_notation, 0, G_N_ELEMENTS(floria_values));
    tcase_add_loop_test(tests, inputs_read_back_from_plain_yaml, 0, G_N_ELEMENTS(inputs));
    Suite *suite = suite_create("answer formats");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
