/* What a rejection says: the clause, the place, and each fault once. */
#include "tests/reference/ask.h"
#include "tests/support/support.h"

#define PORT_TYPE HEADER "node_types:\n  Thing:\n    properties:\n      port: {type: integer}\n"
#define BAD_PORT                                                                                                       \
    PORT_TYPE "service_template:\n  node_templates:\n    thing:\n      type: Thing\n      properties: {port: http}\n"

static const char *place_of(json_t *reply, size_t index) {
    return format_text("%s:%s:%s %s", diagnostic_field(reply, index, "file"), diagnostic_field(reply, index, "line"),
                       diagnostic_field(reply, index, "column"), diagnostic_field(reply, index, "clause"));
}

static const struct {
    const char *text, *place;
} single_faults[] = {
    {BAD_PORT, "main.yaml:10:26 tosca-2.0/9.1.1.2/kind"},
    {"\xEF\xBB\xBF" HEADER "node_types:\r\n  Th\xC3\xA9: {colour: red}\r\n", "main.yaml:3:9 tosca-2.0/7.1/keynames"},
    {HEADER "node_types: [\n", "main.yaml:3:1 tosca-2.0/6.1/yaml"},
    {HEADER "description: caf\xE9\n", "main.yaml:2:17 tosca-2.0/6.1/yaml"},
    {HEADER "metadata: &a [*a]\n", "main.yaml:2:15 tosca-2.0/6.1/yaml"},
    {HEADER "metadata: {a: !!seq {b: 1}}\n", "main.yaml:2:15 tosca-2.0/6.1/yaml"},
    {HEADER "metadata: {a: !!map [1]}\n", "main.yaml:2:15 tosca-2.0/6.1/yaml"},
    {HEADER "metadata: {a: !!str [1]}\n", "main.yaml:2:15 tosca-2.0/6.1/yaml"},
    {HEADER "metadata: {a: !!binary {}}\n", "main.yaml:2:15 tosca-2.0/6.1/yaml"},
    {HEADER "metadata: {a: !!seq b}\n", "main.yaml:2:15 tosca-2.0/6.1/yaml"},
    {HEADER "metadata: {a: !!map ''}\n", "main.yaml:2:15 tosca-2.0/6.1/yaml"},
    {HEADER "metadata: {a: !!float 0x10}\n", "main.yaml:2:15 tosca-2.0/6.1/yaml"},
    {HEADER "metadata: {a: 1, a: 2}\n", "main.yaml:2:18 tosca-2.0/6.1/yaml-unique-keys"},
    /* Nothing that rests on the faulty part is reported as well. */
    {HEADER "imports: [absent.yaml]\nnode_types: {Thing: {derived_from: Imported}}\n",
     "main.yaml:2:11 tosca-2.0/6.8.2.2/file-exists"},
    {HEADER "node_types: {Thing: {derived_from: Absent}}\nservice_template:\n"
            "  node_templates: {thing: {type: Thing, properties: {inherited: 1}}}\n"
            "  outputs: {result: {value: {$sum: [{$get_property: [thing, inherited]}, 1]}}}\n",
     "main.yaml:2:36 tosca-2.0/6.4.1/derived_from-exists"},
    {PORT_TYPE "service_template: {node_templates: {thing: {type: Thing, properties: {prot: 80}}}}\n",
     "main.yaml:6:71 tosca-2.0/9.5/property-exists"},
    {HEADER "node_types: {Thing: {properties: {port: {type: integer, default: http}}}}\n"
            "service_template: {node_templates: {one: {type: Thing, count: 3}, other: {type: Thing}}}\n",
     "main.yaml:2:66 tosca-2.0/9.1.1.2/kind"},
    /* No reading gives these a meaning. */
    {ONE_NODE "  outputs: {result: {value: {$quotient: [1, 0]}}}\n",
     "main.yaml:5:29 tosca-2.0/10.2.5/division-by-zero"},
    {ONE_NODE "  outputs: {result: {value: {$sum: [0x7fffffffffffffff, 1]}}}\n",
     "main.yaml:5:29 tosca-2.0/10.2.5/overflow"},
    {HEADER "imports: [main.yaml]\n", "main.yaml:2:11 tosca-2.0/6.8.2/cycle"},
};

START_TEST(one_fault_gives_one_diagnostic_at_its_place) {
    json_t *reply = ask(single_faults[_i].text, "");
    ck_assert_str_eq(result_of(reply), "rejected");
    ck_assert_str_eq(place_of(reply, 0), single_faults[_i].place);
    ck_assert_uint_eq(diagnostic_count(reply), 1);
}
END_TEST

static const struct {
    const char *text, *clause, *message;
} causes[] = {
    {HEADER "node_types: {Thing: {derived_from: tosca.nodes.Root}}\n", "tosca-2.0/6.7.2/no-implicit-import",
     "not imported implicitly"},
    {HEADER "node_types: {Thing: {derived_from: tosca.test.UnknownType}}\n", "tosca-2.0/6.4.1/derived_from-exists",
     "there is no node type"},
    {HEADER "node_types: {Thing: {derived_from: tosca.nodes.Mine}}\n", "tosca-2.0/6.4.1/derived_from-exists",
     "there is no node type"},
    {HEADER
     "interface_types: {Life: {operations: {start: {}}}}\nrelationship_types:\n"
     "  Link: {interfaces: {life: {type: Life, operations: {start: {inputs: {to: {$get_property: [TARGET, id]}}}}}}}\n",
     "tosca-2.0/11.4/value-from-self", "a path that starts at \"TARGET\""},
    {ONE_NODE "  outputs: {result: {value: {$join: [[192, 168, 1, 1], .]}}}\n", "tosca-2.0/10.2.3.3/argument-types",
     "must be strings"},
    {HEADER
     "capability_types: {Host: {}}\n"
     "node_types: {Thing: {capabilities: {host: Host}, requirements: [host: Host]}}\n"
     "service_template: {node_templates: {thing: {type: Thing, requirements: [host: {allocation: {cores: 1}}]}}}\n",
     "tosca-2.0/8.5.5/property-exists", "names \"cores\", which is no property"},
};

START_TEST(a_diagnostic_names_the_cause) {
    json_t *reply = ask(causes[_i].text, "");
    ck_assert_uint_eq(diagnostic_count(reply), 1);
    ck_assert_str_eq(diagnostic_field(reply, 0, "clause"), causes[_i].clause);
    assert_has(diagnostic_field(reply, 0, "message"), causes[_i].message);
}
END_TEST

START_TEST(further_faults_are_reported_from_every_pass) {
    json_t *reply = ask(HEADER "colour: red\n"
                               "node_types: {Thing: {properties: {port: {type: Absent, required: false}}}}\n"
                               "service_template:\n"
                               "  node_templates: {thing: {type: Thing}, other: {type: Unknown}}\n"
                               "  outputs: {result: {value: {$not: [1]}}}\n",
                        "");
    const char *all = reply_field(reply, "diagnostics");
    ck_assert_uint_eq(diagnostic_count(reply), 4);
    assert_has(all, "6.1/keynames");
    assert_has(all, "9.4/type-exists");
    assert_has(all, "7.2/type-exists");
    assert_has(all, "10.2.2.1.3/argument-types");
}
END_TEST

START_TEST(a_fault_names_the_rules_that_apply_it_there) {
    json_t *reply =
        ask(ONE_NODE "  inputs: {ports: {type: list, entry_schema: {type: integer}, default: [http]}}\n", "");
    ck_assert_str_eq(diagnostic_field(reply, 0, "clause"), "tosca-2.0/9.1.1.2/kind");
    ck_assert_str_eq(diagnostic_field(reply, 0, "via"), "[\"tosca-2.0/9.1.3.1/entry-type\",\"tosca-2.0/9.8/default\"]");
}
END_TEST

START_TEST(a_fault_in_an_import_names_that_file) {
    write_file("my types/caf\xC3\xA9.yaml", HEADER "\nnode_types: {Thing: {colour: red}}\n");
    json_t *reply = ask(HEADER "imports: [my%20types/caf\xC3\xA9.yaml]\n", "");
    ck_assert_str_eq(place_of(reply, 0), "my types/caf\xC3\xA9.yaml:3:22 tosca-2.0/7.1/keynames");
    ck_assert_str_eq(diagnostic_field(reply, 0, "via"), "");
}
END_TEST

START_TEST(exercised_clauses_follow_the_content) {
    const char *exercised = reply_field(ask(replaced(BAD_PORT, "http", "80"), ",\"want\":[\"clauses\"]"), "exercised");
    assert_has(exercised, "\"tosca-2.0/9.1.1.2/kind\"");
    assert_has(exercised, "\"tosca-2.0/9.5/required\"");
    assert_lacks(exercised, "tosca-2.0/9.1.2");
    assert_lacks(exercised, "tosca-2.0/8.");
    assert_lacks(exercised, "tosca-2.0/10.");
}
END_TEST

START_TEST(only_the_mutant_has_the_switch) {
    static const char config[] = "{\"mutate\":\"tosca-2.0/9.1.1.2/kind\"}";
    static const char request[] = "{\"op\":\"process\",\"id\":1,\"root\":\".\",\"entry\":\"main.yaml\"}";
    write_file("main.yaml", BAD_PORT);
    ck_assert_str_eq(result_of(ask_plugin("reference-mutant.so", config, request)), "accepted");
    ck_assert_str_eq(result_of(ask_plugin("reference-mutant.so", "{}", request)), "rejected");
    ck_assert_str_eq(result_of(ask_plugin("reference.so", config, request)), "rejected");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, one_fault_gives_one_diagnostic_at_its_place, single_faults);
    add_rows(tests, a_diagnostic_names_the_cause, causes);
    tcase_add_test(tests, further_faults_are_reported_from_every_pass);
    tcase_add_test(tests, a_fault_names_the_rules_that_apply_it_there);
    tcase_add_test(tests, a_fault_in_an_import_names_that_file);
    tcase_add_test(tests, exercised_clauses_follow_the_content);
    tcase_add_test(tests, only_the_mutant_has_the_switch);
}
