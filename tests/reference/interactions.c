/* Rules that meet where no case can score them: under validate_only, and on points that the text leaves open. */
#include "tests/reference/ask.h"
#include "tests/support/support.h"

/* The inputs `n` and `label` have no value, so these are only validated. */
#define SERVICE(templates, output)                                                                                     \
    HEADER "data_types:\n"                                                                                             \
           "  Size: {derived_from: scalar, data_type: integer, units: {B: 1, kB: 1000}}\n"                             \
           "  Pair: {properties: {a: {type: integer}, b: {type: integer, default: 8}}}\n"                              \
           "  Triple: {derived_from: Pair, properties: {c: {type: integer}}}\n"                                        \
           "  Triples: {derived_from: list, entry_schema: Triple}\n"                                                   \
           "  Label: {properties: {text: {type: string}}}\n"                                                           \
           "  Named: {properties: {a: {type: string}}}\n"                                                              \
           "  Extra: {properties: {a: {type: integer}, z: {type: integer}}}\n"                                         \
           "  Whole: {properties: {a: {type: integer}, z: {type: integer, required: false}}}\n"                        \
           "  Disk: {properties: {size: {type: Size}}}\n"                                                              \
           "capability_types:\n"                                                                                       \
           "  Host: {properties: {slots: {type: integer, default: 2}, share: {type: float, default: 0.3}}}\n"          \
           "relationship_types: {On: {properties: {weight: {type: integer, default: 1}}}}\n"                           \
           "node_types:\n"                                                                                             \
           "  Server: {properties: {id: {type: integer, default: 1}}, capabilities: {host: Host}}\n"                   \
           "  Large: {derived_from: Server, properties: {extra: {type: integer, default: 2}}}\n"                       \
           "  App:\n"                                                                                                  \
           "    properties:\n"                                                                                         \
           "      size: {type: integer, default: 1, validation: {$greater_than: [$value, 0]}}\n"                       \
           "      pair: {type: Pair, required: false}\n"                                                               \
           "      pairs: {type: list, entry_schema: Pair, required: false}\n"                                          \
           "    attributes: {seen: {type: list, entry_schema: string, default: []}}\n"                                 \
           "    requirements: [{host: {capability: Host, relationship: On, count_range: [0, 3]}}]\n"                   \
           "  Wide: {derived_from: App, properties: {pairs: {type: Triples}}}\n"                                       \
           "service_template:\n"                                                                                       \
           "  inputs:\n"                                                                                               \
           "    {n: {type: integer}, label: {type: Label}, none: {default: 0}, disk: {type: Size, default: 2 kB},\n"   \
           "     named: {type: Named}, extra: {type: Extra}, whole: {type: Whole}, words: {type: list, entry_schema: " \
           "string},\n"                                                                                                \
           "     names: {type: map, entry_schema: string}, disks: {type: list, entry_schema: Disk, default: [{size: "  \
           "1 kB}]}}\n"                                                                                                \
           "  node_templates: {server: {type: Server}, " templates "}\n"                                               \
           "  outputs: {result: {value: " output "}}\n"

#define COUNTED(assignments) "app: {type: App, count: {$get_input: n}, requirements: [" assignments "]}"
#define SINGLE(assignments) "app: {type: App, requirements: [" assignments "]}"
#define OVER_HOST(steps) "{$get_property: [app, RELATIONSHIP, host, " steps "]}"

#define FILTERED(target, filter) "{host: {node: " target ", node_filter: " filter "}}"
#define IS(steps, value) "{$equal: [{$get_property: [SELF, " steps "]}, " value "]}"
#define PAIR_FROM(input) "app: {type: App, properties: {pair: {$get_input: " input "}}}"
#define POOL "pool: {type: Server, count: 3, properties: {id: $node_index}}, "
#define OPEN_POOL "pool: {type: Server, count: {$get_input: n}, properties: {id: $node_index}}, "

static const char *const faulty[] = {
    /* The validation clause of an input. */
    ONE_NODE "  inputs: {port: {type: integer, validation: {$less_than: [{$length: [$value]}, 5]}}}\n",
    ONE_NODE "  inputs: {port: {type: integer, validation: {$less_than: [$value, {$get_input: absent}]}}}\n",
    ONE_NODE "  inputs: {box: {type: Box}}\n"
             "data_types: {Box: {properties: {side: {type: integer, validation: {$has_prefix: [$value, a]}}}}}\n",
    /* The parts of an unknown value. */
    SERVICE(PAIR_FROM("named"), "1"),
    SERVICE(PAIR_FROM("extra"), "1"),
    SERVICE(PAIR_FROM("names"), "1"),
    SERVICE("app: {type: App, properties: {pairs: {$concat: [{$get_input: words}, [a]]}}}", "1"),
    SERVICE("app: {type: App, properties: {pairs: {$union: [{$get_input: words}]}}}", "1"),
    SERVICE("app: {type: App, properties: {pairs: {$intersection: [{$get_input: words}]}}}", "1"),
    /* A relationship whose number is unknown. */
    SERVICE(COUNTED("{host: {node: server, allocation: {slots: 3}}}"), "1"),
    SERVICE(POOL COUNTED("{host: {node: [pool, 3]}}"), "1"),
    SERVICE(POOL COUNTED(FILTERED("pool", IS("TARGET, id", "3"))), "1"),
    SERVICE(POOL COUNTED(FILTERED("[pool, 1]", IS("TARGET, id", "2"))), "1"),
    SERVICE(OPEN_POOL SINGLE(FILTERED("pool", IS("CAPABILITY, slots", "3"))), "1"),
    /* A filter that meets no candidate. */
    SERVICE(COUNTED(FILTERED("Server", "{$get_input: n}")), "1"),
    SERVICE(SINGLE(FILTERED("Large", "{$equal: [{$get_input: absent}, 1]}")), "1"),
    SERVICE("far: {type: Server, directives: [select], node_filter: {$equal: [{$get_input: absent}, 1]}}", "1"),
    /* What neither an input nor another service can mend. */
    SERVICE(SINGLE("{host: {node: server, allocation: {slots: {$get_input: n}}}}, "
                   "{host: {node: server, count: 2, allocation: {slots: 2}}}"),
            "1"),
    SERVICE("other: {type: App, count: {$get_input: n}}, " SINGLE("{host: {node: Large, directives: [internal]}}"),
            "1"),
    /* Names and types along a path. */
    SERVICE(COUNTED("{host: server}"), OVER_HOST("TARGET, extra")),
    SERVICE(COUNTED("{host: {node: Server}}"), OVER_HOST("height")),
    SERVICE(COUNTED("{host: {node: server, allocation: {cores: 1}}}"), "1"),
    SERVICE(COUNTED("{host: {node: server, allocation: {slots: two}}}"), "1"),
    SERVICE(COUNTED(""), "{$join: [{$get_property: [app, ALL, size]}]}"),
    SERVICE(SINGLE("{host: {count: 4}}, {host: {count: {$get_input: n}}}"), "1"),
    SERVICE("app: {type: App, properties: {pair: {$get_input: label}}}", "1"),
    SERVICE("app: {type: App, properties: {pair: {a: {$get_property: [SELF, pair, a]}}}}", "1"),
    SERVICE("app: {type: App, count: 2, requirements: [{host: {node: server, allocation: "
            "{slots: {$get_property: [SELF, CAPABILITY, slots]}}}}]}",
            "1"),
};

START_TEST(a_fault_is_found_without_the_inputs) {
    ck_assert_str_eq(result_of(ask(faulty[_i], ",\"validate_only\":true")), "rejected");
}
END_TEST

/* `result` is NULL where the output is unknown. */
static const struct {
    const char *text, *result;
} sound[] = {
    {SERVICE(PAIR_FROM("whole"), "1"), "1"},
    {SERVICE(COUNTED("{host: server}"), "{$get_property: [server, CAPABILITY, host, RELATIONSHIP, ALL, weight]}"),
     NULL},
    {SERVICE(COUNTED("{host: {node: server, allocation: {slots: 1}}}"),
             "{$available_allocation: [server, CAPABILITY, host, slots]}"),
     NULL},
    {SERVICE("first: {type: App, count: {$get_input: n}, requirements: [{host: {node: server, allocation: {slots: "
             "1}}}]}, " SINGLE(FILTERED("server", "{$equal: [{$available_allocation: [SELF, CAPABILITY, slots]}, 1]}")),
             "1"),
     "1"},
    {SERVICE("app: {type: App, count: 0, requirements: [{host: server}]}",
             "{$get_property: [server, CAPABILITY, host, RELATIONSHIP, ALL, weight]}"),
     "[]"},
    {SERVICE(POOL COUNTED(FILTERED("pool", IS("TARGET, id", "2"))), OVER_HOST("TARGET, id")), NULL},
    {SERVICE(POOL COUNTED(FILTERED("[pool, $node_index]", IS("TARGET, id", "2"))), "1"), "1"},
    {SERVICE(OPEN_POOL SINGLE(FILTERED("[pool, 7]", IS("TARGET, id", "7"))), "1"), "1"},
    {SERVICE(COUNTED("{host: {node: server, allocation: {slots: 2}}}"), "1"), "1"},
    {SERVICE(SINGLE("{host: {node: server, allocation: {slots: {$get_input: n}}}}"),
             "{$available_allocation: [server, CAPABILITY, host, slots]}"),
     NULL},
    {SERVICE(SINGLE("{host: {node: Large, directives: [internal, external]}}"), "1"), "1"},
    {SERVICE("large: {type: Large, count: {$get_input: n}}, " SINGLE("{host: {node: Large, directives: [internal]}}"),
             "1"),
     "1"},
    {SERVICE("far: {type: Server, directives: [select], node_filter: " IS("extra", "1") "}", "1"), "1"},
    {SERVICE(SINGLE(""), "{$has_entry: [{$get_input: disks}, {size: 1000 B}]}"), "true"},
    {SERVICE(SINGLE(""), "{$has_entry: [{$get_input: disks}, {size: 1001 B}]}"), "false"},
    {SERVICE(COUNTED("{host: {node: Server}}"), OVER_HOST("TARGET, extra")), NULL},
    {SERVICE("large: {type: Large, count: {$get_input: n}}, " SINGLE("{host: large}, {host: server}"),
             OVER_HOST("0, TARGET, extra")),
     NULL},
    {SERVICE("large: {type: Large, properties: {id: 5}}, " SINGLE(
                 "{host: {node_filter: {$less_than: [{$get_input: n}, {$get_property: [SELF, TARGET, id]}]}}}"),
             OVER_HOST("TARGET, extra")),
     NULL},
    {SERVICE("app: {type: App, count: {$get_input: none}, properties: {size: {$get_input: none}}}", "1"), "1"},
    {SERVICE("app: {type: App, attributes: {size: 4}}", "{$get_attribute: [app, size]}"), "4"},
    {SERVICE(SINGLE(""), "{$get_attribute: [app, seen, 0]}"), NULL},
    {SERVICE("app: {type: App, properties: {pair: {a: {$get_property: [SELF, pair, b]}}}}",
             "{$get_property: [app, pair, a]}"),
     "8"},
    {SERVICE("app: {type: Wide, properties: {pairs: [{a: 1, c: 3}]}}", "{$get_property: [app, pairs, 0, c]}"), "3"},
    {SERVICE(SINGLE("{host: {node: server, count: {$get_property: [SELF, SOURCE, size]}, relationship: {properties: "
                    "{weight: {$sum: [{$get_property: [SELF, size]}, 4]}}}}}"),
             OVER_HOST("weight")),
     "5"},
    {SERVICE(SINGLE("{host: {node: server, count: 3, allocation: {share: 0.1}}}"), "1"), "1"},
    {SERVICE("spare: {type: Server}, free: {type: App, requirements: [{host: {allocation: {slots: 2}}}]}, " SINGLE(
                 "{host: {node: server, allocation: {slots: 2}}}"),
             "1"),
     "1"},
    {SERVICE(SINGLE(""), "{$length: [{$union: [[2000 B], [1 B, {$get_input: disk}]]}]}"), "2"},
};

START_TEST(no_fault_is_invented) {
    json_t *reply = ask(sound[_i].text, ",\"validate_only\":true,\"want\":[\"outputs\"]");
    ck_assert_str_eq(result_of(reply), "accepted");
    ck_assert_str_eq(reply_field(reply, "outputs"),
                     sound[_i].result ? format_text("{\"result\":%s}", sound[_i].result) : "{}");
}
END_TEST

/* `note` is the clause that the reply names, if any. The node `server` has the id 1, and the source has no id. */
static const struct {
    const char *text, *result, *note;
} selves[] = {
    {SERVICE(POOL SINGLE(FILTERED("Server", IS("TARGET, id", "2"))), OVER_HOST("TARGET, id")), "2", ""},
    {SERVICE(POOL SINGLE(FILTERED("Server", IS("size", "1"))), OVER_HOST("TARGET, id")), "1", ""},
    {SERVICE(POOL SINGLE(FILTERED("Server", IS("id", "2"))), OVER_HOST("TARGET, id")), "2",
     "tosca-2.0/8.6/self-in-assignment"},
    {SERVICE(SINGLE(FILTERED("server", IS("CAPABILITY, host, slots", "2"))), OVER_HOST("TARGET, id")), "1",
     "tosca-2.0/8.6/self-in-assignment"},
};

START_TEST(a_filter_takes_the_self_that_gives_it_a_target) {
    json_t *reply = ask(selves[_i].text, ",\"validate_only\":true,\"want\":[\"outputs\"]");
    ck_assert_str_eq(reply_field(reply, "outputs"), format_text("{\"result\":%s}", selves[_i].result));
    ck_assert_str_eq(diagnostic_field(reply, 0, "clause"), selves[_i].note);
}
END_TEST

static const char *const false_filters[] = {
    SERVICE(SINGLE(FILTERED("server", IS("id", "2"))), "1"),
    SERVICE(SINGLE(FILTERED("server", IS("host, slots", "2"))), "1"),
    SERVICE(SINGLE(FILTERED("server", IS("CAPABILITY, slots", "3"))), "1"),
};

START_TEST(a_filter_that_no_self_satisfies_breaks_a_settled_rule) {
    json_t *reply = ask(false_filters[_i], ",\"validate_only\":true");
    ck_assert_uint_eq(diagnostic_count(reply), 1);
    ck_assert_str_eq(diagnostic_field(reply, 0, "clause"), "tosca-2.0/8.6/named-target-verified");
    assert_lacks(diagnostic_field(reply, 0, "via"), "self-in-assignment");
}
END_TEST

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
    json_t *reply = ask(placeable[_i].text, ",\"want\":[\"outputs\"]");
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
    ck_assert_str_eq(result_of(ask(text, ",\"validate_only\":true")), "accepted");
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

void add_tests(TCase *tests) {
    add_rows(tests, allocations_that_fit_in_some_order_are_placed, placeable);
    add_rows(tests, allocations_that_fit_in_no_order_break_the_rule, unplaceable);
    tcase_add_test(tests, a_search_that_passes_the_limit_cites_no_clause);
    tcase_add_test(tests, a_requirement_that_may_dangle_yields_its_capacity);
    tcase_add_test(tests, a_plan_that_fails_leaves_the_point_open);
    add_rows(tests, a_filter_takes_the_self_that_gives_it_a_target, selves);
    add_rows(tests, a_filter_that_no_self_satisfies_breaks_a_settled_rule, false_filters);
    add_rows(tests, a_fault_is_found_without_the_inputs, faulty);
    add_rows(tests, no_fault_is_invented, sound);
}
