/* Input that passes a stated limit is refused, and the refusal names the limit. */
#include "tests/reference/ask.h"
#include "tests/support/support.h"

#include <unistd.h>

/* `line` is written for 1 to `count`, with `@` for that number and `^` for the one before. */
static const struct {
    const char *start, *line;
    unsigned count;
    const char *end, *refusal;
} inputs[] = {
    {HEADER "dsl_definitions:\n  a0: &a0 [x, x]\n", "  a@: &a@ [*a^, *a^]\n", 60, "",
     "aliases expand past the limit of 1000000"},
    {HEADER "metadata: {deep: ", "[", 100000, "", "limit of 200 levels of nesting"},
    {HEADER "dsl_definitions:\n  a0: &a0 []\n", "  a@: &a@ [*a^]\n", 300, "", "limit of 200 levels of nesting"},
    {HEADER "node_types:\n  T0: {}\n", "  T@: {derived_from: T^}\n", 50000, "", "limit of 2000 ancestors"},
    {ONE_NODE "  inputs:\n    i0: {default: xxxxxxxxxxxxxxxx}\n",
     "    i@: {default: {$concat: [{$get_input: i^}, {$get_input: i^}]}}\n", 60, "", "passes the limit"},
    {ONE_NODE "  inputs:\n    i0: {default: []}\n", "    i@: {default: [{$get_input: i^}, {$get_input: i^}]}\n", 60, "",
     "passes the limit"},
    {HEADER "data_types: {Nest: {properties: {inner: {type: Nest, default: {}}}}}\n", "", 0, "",
     "defaults nest past the limit"},
    {HEADER
     "node_types: {Thing: {}}\nservice_template: {node_templates: {thing: {type: Thing, count: 9000000000000}}}\n",
     "", 0, "", "limit of 200000 nodes"},
    {HEADER "capability_types: {S: {}}\nrelationship_types: {R: {}}\n"
            "node_types: {Thing: {capabilities: {s: S}, requirements: [{r: {capability: S, relationship: R}}]}}\n"
            "service_template: {node_templates: {thing: {type: Thing, requirements: [{r: {count: 9000000000000}}]}}}\n",
     "", 0, "", "limit of 1000000 relationships"},
    {ONE_NODE "  outputs: {result: {value: {$matches: ['", "a", 60, "!', '^(a+)+$']}}}\n", "pattern passes the limit"},
    {ONE_NODE "  outputs: {result: {value: {$matches: ['", "ab", 100000, "', '[ab]*[cd]']}}}\n",
     "pattern passes the limit"},
};

static const char *numbered(const char *start, const char *line, unsigned count, const char *end) {
    g_autoptr(GString) text = g_string_new(start);
    for (unsigned i = 1; i <= count; i++) {
        for (const char *c = line; *c; c++) {
            if (*c == '@' || *c == '^')
                g_string_append_printf(text, "%u", *c == '@' ? i : i - 1);
            else
                g_string_append_c(text, *c);
        }
    }
    return format_text("%s%s", text->str, end);
}

static void assert_refused(json_t *reply, const char *refusal) {
    ck_assert_str_eq(result_of(reply), "rejected");
    ck_assert_uint_eq(diagnostic_count(reply), 1);
    assert_has(diagnostic_field(reply, 0, "message"), refusal);
    ck_assert_str_ne(diagnostic_field(reply, 0, "line"), "");
}

START_TEST(runaway_input_is_refused) {
    assert_refused(ask(numbered(inputs[_i].start, inputs[_i].line, inputs[_i].count, inputs[_i].end), ""),
                   inputs[_i].refusal);
}
END_TEST

START_TEST(input_at_a_limit_is_accepted) {
    ck_assert_str_eq(
        result_of(ask(numbered(HEADER "node_types:\n  T0: {}\n", "  T@: {derived_from: T^}\n", 2000, ""), "")),
        "accepted");
    const char *closing = numbered("", "]", 198, "}\n");
    ck_assert_str_eq(result_of(ask(numbered(HEADER "metadata: {deep: ", "[", 198, closing), "")), "accepted");
}
END_TEST

START_TEST(a_long_derivation_cycle_is_one_fault) {
    assert_refused(
        ask(numbered(HEADER "node_types:\n  T0: {derived_from: T1500}\n", "  T@: {derived_from: T^}\n", 1500, ""), ""),
        "derives from itself");
}
END_TEST

START_TEST(deep_imports_are_refused) {
    for (unsigned i = 0; i < 200; i++)
        write_file(format_text("f%u.yaml", i), format_text(HEADER "imports: [f%u.yaml]\n", i + 1));
    assert_refused(ask_file("f0.yaml", ""), "limit of 100 levels");
}
END_TEST

/* Each file imports the next twice, so there are 2^40 ways to the last. */
START_TEST(a_file_is_read_once_however_often_it_is_imported) {
    for (unsigned i = 0; i < 40; i++)
        write_file(format_text("f%u.yaml", i), format_text(HEADER "imports: [f%u.yaml, ./f%u.yaml]\n", i + 1, i + 1));
    write_file("f40.yaml", HEADER "node_types: {Base: {}}\n");
    ck_assert_str_eq(result_of(ask(HEADER "imports: [f0.yaml]\nnode_types: {Thing: {derived_from: Base}}\n", "")),
                     "accepted");
}
END_TEST

START_TEST(a_huge_file_is_refused_unread) {
    write_file("huge.yaml", "");
    ck_assert_int_eq(truncate("huge.yaml", 65 << 20), 0);
    assert_refused(ask(HEADER "imports: [huge.yaml]\n", ""), "limit of 64 MiB");
}
END_TEST

START_TEST(the_list_of_faults_is_cut_short) {
    json_t *reply = ask(numbered(HEADER "node_types:\n", "  T@: {colour: red}\n", 1000, ""), "");
    ck_assert_uint_eq(diagnostic_count(reply), 200);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, runaway_input_is_refused, inputs);
    tcase_add_test(tests, input_at_a_limit_is_accepted);
    tcase_add_test(tests, a_long_derivation_cycle_is_one_fault);
    tcase_add_test(tests, deep_imports_are_refused);
    tcase_add_test(tests, a_file_is_read_once_however_often_it_is_imported);
    tcase_add_test(tests, a_huge_file_is_refused_unread);
    tcase_add_test(tests, the_list_of_faults_is_cut_short);
}
