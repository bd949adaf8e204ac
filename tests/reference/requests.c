/* The fields of a request, and the forms of a reply. */
#include "tests/reference/ask.h"
#include "tests/support/support.h"

#include <arpa/inet.h>

#define CLIENT(assignment)                                                                                             \
    HEADER "capability_types: {Service: {}}\nrelationship_types: {Uses: {valid_target_node_types: [Server]}}\n"        \
           "node_types:\n  Server: {capabilities: {service: Service}}\n  Proxy: {capabilities: {service: Service}}\n"  \
           "  Client: {requirements: [{uses: {capability: Service, relationship: Uses}}]}\n"                           \
           "service_template:\n  node_templates:\n    proxy: {type: Proxy}\n"                                          \
           "    client: {type: Client, requirements: [{uses: " assignment "}]}\n"

static const struct {
    const char *text, *validated;
} unresolvable[] = {
    {ONE_NODE
     "  inputs: {port: {type: integer}}\n  outputs: {next: {type: integer, value: {$sum: [{$get_input: port}, 1]}}}\n",
     "accepted"},
    {ONE_NODE
     "  inputs: {port: {type: integer}}\n  outputs: {name: {type: string, value: {$sum: [{$get_input: port}, 1]}}}\n",
     "rejected"},
    {ONE_NODE "  inputs: {port: {type: integer}, low: {default: 1, validation: {$greater_than: [$value, 2]}}}\n",
     "rejected"},
    {HEADER
     "node_types: {Thing: {properties: {name: {type: string}}}}\nservice_template:\n  inputs: {n: {type: integer}}\n"
     "  node_templates: {thing: {type: Thing, count: {$get_input: n}, properties: {name: $node_index}}}\n",
     "rejected"},
    {CLIENT("{node: Server}"), "accepted"},
    {CLIENT("proxy"), "rejected"},
};

START_TEST(validation_alone_finds_what_no_input_or_other_service_could_mend) {
    ck_assert_str_eq(result_of(ask(unresolvable[_i].text, "")), "rejected");
    ck_assert_str_eq(result_of(ask(unresolvable[_i].text, VALIDATE_ONLY)), unresolvable[_i].validated);
}
END_TEST

START_TEST(an_unknown_output_is_left_out) {
    json_t *reply = ask(ONE_NODE "  inputs: {port: {type: integer}}\n"
                                 "  outputs: {open: {value: [{$get_input: port}]}, known: {value: {$sum: [1, 2]}}}\n",
                        VALIDATE_ONLY OUTPUTS);
    ck_assert_str_eq(reply_field(reply, "outputs"), "{\"known\":3}");
}
END_TEST

static const char *const tagged_values[] = {
    "{\"$float\":\"-inf\"}",
    "{\"$float\":\"nan\"}",
    "{\"$integer\":\"18446744073709551616\"}",
    "{\"$map\":[[1,\"one\"]]}",
    "{\"$map\":[[\"$get_input\",\"text\"]]}",
    "\"a\\u0000b\"",
    "[1,1.0,\"1\"]",
};

START_TEST(a_value_comes_back_in_the_form_that_it_came_in) {
    json_t *reply = ask(ONE_NODE "  inputs: {given: {}}\n  outputs: {result: {value: {$get_input: given}}}\n",
                        format_text(OUTPUTS ",\"inputs\":{\"given\":%s}", tagged_values[_i]));
    ck_assert_str_eq(reply_field(reply, "outputs"), format_text("{\"result\":%s}", tagged_values[_i]));
}
END_TEST

START_TEST(a_tag_that_fits_gives_its_kind) {
    json_t *reply = ask(
        ONE_NODE "  outputs: {result: {value: !!seq [!!map {a: !!float 1}, ! [! 2], !!str 3, !!int '4']}}\n", OUTPUTS);
    ck_assert_str_eq(reply_field(reply, "outputs"), "{\"result\":[{\"a\":1.0},[\"2\"],\"3\",4]}");
}
END_TEST

START_TEST(offline_declines_a_url_import) {
    write_file("types.yaml", HEADER);
    json_t *reply = ask(HEADER "imports: [types.yaml, 'https://tosca.invalid/types.yaml']\n", ",\"offline\":true");
    ck_assert_str_eq(result_of(reply), "unsupported");
    assert_has(diagnostic_field(reply, 0, "message"), "https://tosca.invalid/types.yaml");
    ck_assert_str_eq(diagnostic_field(reply, 0, "line"), "2");
}
END_TEST

/* The port is bound by this test, and nothing listens on it. */
START_TEST(a_server_that_cannot_be_reached_gives_no_verdict) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int closed = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(bind(closed, (struct sockaddr *)&address, size) == 0 &&
              getsockname(closed, (struct sockaddr *)&address, &size) == 0);
    g_setenv("no_proxy", "127.0.0.1", TRUE);
    json_t *reply =
        ask(format_text(HEADER "imports: ['http://127.0.0.1:%d/types.yaml']\n", ntohs(address.sin_port)), "");
    ck_assert_str_eq(result_of(reply), "unsupported");
    assert_has(diagnostic_field(reply, 0, "message"), "cannot read http://127.0.0.1:");
}
END_TEST

START_TEST(a_call_exercises_its_result_before_its_arguments_are_known) {
    json_t *reply =
        ask(ONE_NODE
            "  inputs: {word: {type: string}}\n"
            "  outputs: {result: {value: {$length: [{$to_uppercase: [{$get_input: word}]}]}}}\n"
            "functions:\n"
            "  to_uppercase: {signatures: [{arguments: [version]}, {arguments: [float]}, {arguments: [string]}]}\n",
            VALIDATE_ONLY ",\"want\":[\"clauses\"]");
    assert_has(reply_field(reply, "exercised"), "community-core/functions.to_uppercase/result");
    assert_has(reply_field(reply, "exercised"), "tosca-2.0/10.2.3.1/string-result");
    assert_lacks(reply_field(reply, "exercised"), "tosca-2.0/9.1.1.3/kind");
}
END_TEST

START_TEST(a_profile_may_lie_outside_the_root) {
    write_file("profiles/base/profile.yaml", HEADER "profile: org.example:1\nimports: [types.yaml]\n");
    write_file("profiles/base/types.yaml", HEADER "node_types: {Base: {}}\n");
    write_file("service/main.yaml",
               HEADER "imports: [{profile: 'org.example:1'}]\nnode_types: {Thing: {derived_from: Base}}\n");
    g_autofree char *profile = g_canonicalize_filename("profiles/base/profile.yaml", NULL);
    const char *request = format_text("{\"op\":\"process\",\"root\":\"service\",\"entry\":\"main.yaml\",\"tosca_"
                                      "profiles\":{\"org.example:1\":\"%s\"}}",
                                      profile);
    ck_assert_str_eq(result_of(ask_plugin("reference.so", "{}", request)), "accepted");
}
END_TEST

START_TEST(what_cannot_be_judged_is_declined) {
    json_t *absent = ask_file("absent.yaml", "");
    ck_assert_str_eq(result_of(absent), "unsupported");
    assert_has(diagnostic_field(absent, 0, "message"), "cannot read absent.yaml");
    ck_assert_str_eq(result_of(ask("tosca_definitions_version: tosca_simple_yaml_1_3\ntopology_template: {}\n", "")),
                     "unsupported");
    ck_assert_str_eq(result_of(ask_plugin("reference.so", "{}", "{\"op\":\"process\"}")), "unsupported");
    ck_assert_ptr_null(ask_plugin("reference.so", "{}", "not JSON"));
}
END_TEST

START_TEST(a_long_chain_is_evaluated) {
    g_autofree char *text = chain_template((enum chain)_i, 10000);
    json_t *reply = ask(text, ",\"want\":[\"outputs\",\"graph\"]");
    ck_assert_str_eq(reply_field(reply, "outputs"), "{\"last\":9999}");
    ck_assert_uint_eq(json_array_size(json_object_get(json_object_get(reply, "graph"), "nodes")), 10000);
}
END_TEST

START_TEST(a_long_cycle_of_values_is_one_fault) {
    g_autofree char *text = chain_template(CHAIN_BY_NAME, 1000);
    json_t *reply = ask(replaced(text, "{number: 0}", "{number: {$get_property: [n500, number]}}"), "");
    ck_assert_str_eq(diagnostic_field(reply, 0, "clause"), "tosca-2.0/10.2.1.2/circular");
    ck_assert_uint_eq(diagnostic_count(reply), 1);
}
END_TEST

START_TEST(a_signature_that_is_only_tried_exercises_nothing) {
    json_t *reply =
        ask(HEADER "functions: {f: {signatures: [{arguments: [float, string]}, {arguments: [integer, integer]}]}}\n"
                   "node_types: {Thing: {properties: {p: {type: integer, default: {$f: [1, 2]}}}}}\n",
            ",\"want\":[\"clauses\"]");
    ck_assert_str_eq(result_of(reply), "accepted");
    assert_lacks(reply_field(reply, "exercised"), "9.1.1.3/from-integer");
}
END_TEST

static const char *const open_points[] = {
    HEADER "service_template:\n",
    CLIENT("{node: Server, occurrences: 1}"),
    HEADER "capability_types: {C: {}}\nnode_types: {A: {requirements: [r: {capability: C, occurrences: [0, 1]}]}}\n",
    HEADER "node_types: {A: {}}\nservice_template: {node_templates: {a: {type: A, occurrences: [1, 1]}}}\n",
    ONE_NODE "  inputs: {ports: {type: list, entry_schema: integer, default: [80]}}\n"
             "  outputs: {found: {value: {$has_entry: [{$get_input: ports}, web]}}}\n",
};

START_TEST(an_open_point_is_read_leniently) {
    ck_assert_str_eq(result_of(ask(open_points[_i], VALIDATE_ONLY)), "accepted");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, validation_alone_finds_what_no_input_or_other_service_could_mend, unresolvable);
    tcase_add_test(tests, an_unknown_output_is_left_out);
    add_rows(tests, a_value_comes_back_in_the_form_that_it_came_in, tagged_values);
    tcase_add_test(tests, a_tag_that_fits_gives_its_kind);
    tcase_add_test(tests, offline_declines_a_url_import);
    tcase_add_test(tests, a_server_that_cannot_be_reached_gives_no_verdict);
    tcase_add_test(tests, a_call_exercises_its_result_before_its_arguments_are_known);
    tcase_add_test(tests, a_signature_that_is_only_tried_exercises_nothing);
    add_rows(tests, an_open_point_is_read_leniently, open_points);
    tcase_add_test(tests, a_profile_may_lie_outside_the_root);
    tcase_add_test(tests, what_cannot_be_judged_is_declined);
    tcase_add_loop_test(tests, a_long_chain_is_evaluated, 0, CHAINS);
    tcase_add_test(tests, a_long_cycle_of_values_is_one_fault);
}
