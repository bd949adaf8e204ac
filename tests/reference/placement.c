/* The search for targets with which all allocations fit. No case can score it, since the text does not ask for it. */
#include "tests/reference/ask.h"
#include "tests/support/support.h"

/* Each app takes `slots` from one of the servers. The result lists the capacity of each target of `app`. */
#define PLACED(templates)                                                                                              \
    HEADER "capability_types: {Host: {properties: {slots: {type: integer}, lanes: {type: integer, default: 9}}}}\n"    \
           "relationship_types: {On: {}}\n"                                                                            \
           "node_types:\n"                                                                                             \
           "  Server: {capabilities: {host: Host}}\n"                                                                  \
           "  Twin: {capabilities: {one: {type: Host, properties: {slots: 6}}, two: {type: Host, properties: {slots: " \
           "9}}}}\n"                                                                                                   \
           "  App: {requirements: [{host: {capability: Host, relationship: On}}]}\n"                                   \
           "service_template:\n"                                                                                       \
           "  node_templates: {" templates "}\n"                                                                       \
           "  outputs: {result: {value: {$get_property: [app, ALL, RELATIONSHIP, host, ALL, CAPABILITY, slots]}}}\n"
#define SERVERS(name, count, slots)                                                                                    \
    name ": {type: Server, count: " count ", capabilities: {host: {properties: {slots: " slots "}}}}, "
#define APPS(name, count, assignment) name ": {type: App, count: " count ", requirements: [{host: {" assignment "}}]}, "
#define TAKING(slots) "allocation: {slots: " slots "}"
#define THREE_AND_TWO SERVERS("large", "1", "3") SERVERS("small", "1", "2")

static const struct {
    const char *text, *result;
} placeable[] = {
    {PLACED(THREE_AND_TWO APPS("app", "1", TAKING("2")) APPS("next", "1", TAKING("3"))), "[2]"},
    {PLACED(THREE_AND_TWO APPS("app", "2", TAKING("{$sum: [2, $node_index]}"))), "[2,3]"},
    {PLACED(THREE_AND_TWO APPS("app", "1", "count: 2, " TAKING("{$sum: [2, $relationship_index]}"))), "[2,3]"},
    {PLACED(THREE_AND_TWO APPS("app", "1", TAKING("2"))
                APPS("next", "1", "node_filter: " IS("CAPABILITY, slots", "3") ", " TAKING("2"))),
     "[2]"},
    {PLACED(THREE_AND_TWO APPS("app", "1", "allocation: {slots: 1, lanes: 9}")
                APPS("next", "1", "allocation: {lanes: 1, slots: 3}")),
     "[2]"},
    {PLACED("twin: {type: Twin}, " APPS("app", "3", "node: twin, " TAKING("{$sum: [4, $node_index]}"))), "[9,9,6]"},
    /* The largest item does not belong in the first bin that holds it. */
    {PLACED(SERVERS("large", "1", "6") SERVERS("small", "1", "4") APPS("app", "1", TAKING("4"))
                APPS("next", "2", TAKING("3"))),
     "[4]"},
    {PLACED(SERVERS("large", "3000", "3") SERVERS("small", "3000", "2") APPS("first", "3000", TAKING("2"))
                APPS("next", "2999", TAKING("3")) APPS("app", "1", TAKING("3"))),
     "[3]"},
};

START_TEST(allocations_that_fit_in_some_order_are_placed) {
    json_t *reply = ask(placeable[_i].text, OUTPUTS);
    ck_assert_str_eq(result_of(reply), "accepted");
    ck_assert_str_eq(reply_field(reply, "outputs"), format_text("{\"result\":%s}", placeable[_i].result));
}
END_TEST

/* Trying every order would pass the limit of steps in all but the first two. */
static const char *const unplaceable[] = {
    PLACED(THREE_AND_TWO APPS("app", "1", TAKING("4"))),
    PLACED(SERVERS("large", "1", "4") SERVERS("small", "1", "1") APPS("app", "1", TAKING("2"))
               APPS("next", "1", TAKING("3"))),
    PLACED(SERVERS("all", "5000", "3") APPS("app", "9000", TAKING("2"))),
    PLACED(SERVERS("all", "40", "{$sum: [100, $node_index]}") APPS("app", "41", TAKING("70"))),
    PLACED(SERVERS("all", "20", "{$sum: [100, $node_index]}") APPS("app", "60", TAKING("{$sum: [8, $node_index]}"))),
    PLACED(SERVERS("all", "30", "10") APPS("first", "20", TAKING("6")) APPS("app", "21", TAKING("5"))),
};

START_TEST(allocations_that_fit_in_no_order_break_the_rule) {
    json_t *reply = ask(unplaceable[_i], "");
    ck_assert_uint_eq(diagnostic_count(reply), 1);
    ck_assert_str_eq(diagnostic_field(reply, 0, "clause"), "tosca-2.0/8.5.5/capacity");
    assert_lacks(diagnostic_field(reply, 0, "via"), "placement-search");
}
END_TEST

START_TEST(a_search_that_passes_the_limit_cites_no_clause) {
    json_t *reply = ask(PLACED(SERVERS("all", "20", "{$sum: [1001, $node_index]}")
                                   APPS("app", "41", TAKING("{$sum: [400, $node_index]}"))),
                        "");
    ck_assert_uint_eq(diagnostic_count(reply), 1);
    assert_has(diagnostic_field(reply, 0, "message"), "limit of 30000000 steps");
    ck_assert_str_eq(diagnostic_field(reply, 0, "clause"), "");
}
END_TEST

START_TEST(a_requirement_that_may_dangle_yields_its_capacity) {
    const char *text =
        PLACED(SERVERS("all", "1", "2") APPS("first", "1", TAKING("2")) APPS("app", "1", "node: all, " TAKING("2")));
    ck_assert_str_eq(result_of(ask(text, "")), "rejected");
    ck_assert_str_eq(result_of(ask(text, VALIDATE_ONLY)), "accepted");
}
END_TEST

/* The plan cannot know what this filter will see. */
START_TEST(a_plan_that_fails_leaves_the_point_open) {
    json_t *reply =
        ask(PLACED(THREE_AND_TWO APPS("first", "1", TAKING("2")) APPS(
                "app", "1",
                "node_filter: {$equal: [{$available_allocation: [SELF, CAPABILITY, lanes]}, 0]}, " TAKING("3"))),
            "");
    ck_assert_str_eq(result_of(reply), "rejected");
    assert_has(diagnostic_field(reply, 0, "via"), "8.5.5/placement-search");
}
END_TEST

/* Only the small server has the property that the output reads, and only there does `app` fit beside `next`. */
START_TEST(a_fault_of_the_first_attempt_does_not_count) {
    const char *text = PLACED(THREE_AND_TWO APPS("app", "1", TAKING("2")) APPS("next", "1", TAKING("3")));
    text = replaced(text, "small: {type: Server", "small: {type: Small");
    text = replaced(
        text, "  Twin:", "  Small: {derived_from: Server, properties: {watts: {type: integer, default: 5}}}\n  Twin:");
    json_t *reply = ask(replaced(text, "CAPABILITY, slots]", "TARGET, watts]"), OUTPUTS);
    ck_assert_str_eq(reply_field(reply, "outputs"), "{\"result\":[5]}");
}
END_TEST

/* The index is the capacity of the server that `first` has chosen, less 2. */
#define FOLLOWING(slots)                                                                                               \
    PLACED(THREE_AND_TWO SERVERS("pair", "2", "1") APPS("first", "1", TAKING("2")) APPS("next", "1", TAKING("3"))      \
               APPS("app", "1",                                                                                        \
                    "node: [pair, {$difference: [{$get_property: [first, RELATIONSHIP, host, CAPABILITY, slots]}, "    \
                    "2]}], " TAKING(slots)))

START_TEST(a_target_that_the_plan_cannot_tell_is_still_sought) {
    ck_assert_str_eq(reply_field(ask(FOLLOWING("1"), OUTPUTS), "outputs"), "{\"result\":[1]}");
    assert_has(diagnostic_field(ask(FOLLOWING("2"), ""), 0, "via"), "8.5.5/placement-search");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, allocations_that_fit_in_some_order_are_placed, placeable);
    add_rows(tests, allocations_that_fit_in_no_order_break_the_rule, unplaceable);
    tcase_add_test(tests, a_search_that_passes_the_limit_cites_no_clause);
    tcase_add_test(tests, a_requirement_that_may_dangle_yields_its_capacity);
    tcase_add_test(tests, a_plan_that_fails_leaves_the_point_open);
    tcase_add_test(tests, a_fault_of_the_first_attempt_does_not_count);
    tcase_add_test(tests, a_target_that_the_plan_cannot_tell_is_still_sought);
}
