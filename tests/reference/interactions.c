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
           "      sizes: {type: list, required: false, entry_schema: {type: integer, validation: {$greater_than: "     \
           "[$value, 0]}}}\n"                                                                                          \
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
           "     numbers: {type: list, entry_schema: integer}, free: {},\n"                                            \
           "     names: {type: map, entry_schema: string}, disks: {type: list, entry_schema: Disk, default: [{size: "  \
           "1 kB}]}}\n"                                                                                                \
           "  node_templates: {server: {type: Server}, " templates "}\n"                                               \
           "  outputs: {result: {value: " output "}}\n"

#define COUNTED(assignments) "app: {type: App, count: {$get_input: n}, requirements: [" assignments "]}"
#define SINGLE(assignments) "app: {type: App, requirements: [" assignments "]}"
#define OVER_HOST(steps) "{$get_property: [app, RELATIONSHIP, host, " steps "]}"

#define FILTERED(target, filter) "{host: {node: " target ", node_filter: " filter "}}"
#define PAIR_FROM(input) "app: {type: App, properties: {pair: {$get_input: " input "}}}"
#define SIZES(list) "app: {type: App, properties: {sizes: " list "}}"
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
    /* The known entries of an unknown list. */
    SERVICE(SIZES("{$concat: [{$get_input: numbers}, [0]]}"), "1"),
    SERVICE(SIZES("{$concat: [{$concat: [[0], {$get_input: numbers}]}, [1]]}"), "1"),
    SERVICE(SIZES("{$union: [[0, {$get_input: n}], {$get_input: numbers}]}"), "1"),
    SERVICE("app: {type: App, properties: {pairs: {$concat: [{$get_input: free}, [{b: 1}]]}}}", "1"),
    /* A relationship that exists, to nodes whose number is unknown. */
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
    SERVICE(SINGLE("{host: {node: server, count: 0, allocation: {cores: 1}}}"), "1"),
    SERVICE(COUNTED(""), "{$join: [{$get_property: [app, ALL, size]}]}"),
    SERVICE(SINGLE("{host: {count: 4}}, {host: {count: {$get_input: n}}}"), "1"),
    SERVICE("app: {type: App, properties: {pair: {$get_input: label}}}", "1"),
    SERVICE("app: {type: App, properties: {pair: {a: {$get_property: [SELF, pair, a]}}}}", "1"),
    SERVICE("app: {type: App, count: 2, requirements: [{host: {node: server, allocation: "
            "{slots: {$get_property: [SELF, CAPABILITY, slots]}}}}]}",
            "1"),
};

START_TEST(a_fault_is_found_without_the_inputs) {
    ck_assert_str_eq(result_of(ask(faulty[_i], VALIDATE_ONLY)), "rejected");
}
END_TEST

static const char *const faulty_unless_zero[] = {
    SERVICE(COUNTED("{host: {node: server, allocation: {slots: 3}}}"), "1"),
    SERVICE(POOL COUNTED("{host: {node: [pool, 3]}}"), "1"),
    SERVICE(POOL COUNTED(FILTERED("pool", IS("TARGET, id", "3"))), "1"),
    SERVICE(POOL COUNTED(FILTERED("[pool, 1]", IS("TARGET, id", "2"))), "1"),
    SERVICE(SINGLE("{host: {node: server, count: {$get_input: n}, allocation: {slots: 3}}}"), "1"),
    SERVICE("app: {type: App, count: {$get_input: n}, properties: {size: {$get_input: none}}}", "1"),
};

START_TEST(what_a_count_of_zero_would_mend_is_a_note) {
    const char *text = faulty_unless_zero[_i];
    json_t *one = ask(text, VALIDATE_ONLY ",\"inputs\":{\"n\":1}"), *open = ask(text, VALIDATE_ONLY);
    ck_assert_str_eq(result_of(one), "rejected");
    ck_assert_str_eq(result_of(ask(text, VALIDATE_ONLY ",\"inputs\":{\"n\":0}")), "accepted");
    ck_assert_str_eq(result_of(open), "accepted");
    assert_has(diagnostic_field(open, 0, "message"), "unless a count that is not known yet is 0");
    ck_assert_str_eq(diagnostic_field(open, 0, "clause"), diagnostic_field(one, 0, "clause"));
}
END_TEST

START_TEST(a_count_that_its_range_keeps_above_zero_mends_nothing) {
    const char *text = SERVICE(SINGLE("{host: {node: server, count: {$get_input: n}, allocation: {slots: 3}}}"), "1");
    ck_assert_str_eq(result_of(ask(replaced(text, "[0, 3]", "[1, 3]"), VALIDATE_ONLY)), "rejected");
}
END_TEST

#define N_IS_3 "{$equal: [{$get_input: n}, 3]}"
#define LARGE "large: {type: Large, capabilities: {host: {properties: {slots: 8}}}}, "

/* Each is valid if n is 3. */
static const char *const valid_for_some_input[] = {
    /* A filter that reads what the candidate lacks, but does not rest on it. */
    SERVICE(SINGLE(FILTERED("server", "{$or: [" IS("TARGET, extra", "2") ", " N_IS_3 "]}")), "1"),
    SERVICE(SINGLE(FILTERED("server", "{$and: [{$or: [" IS("TARGET, extra", "2") ", true]}, " N_IS_3 "]}")), "1"),
    /* A filter that reads a node which may yet exist. */
    SERVICE(OPEN_POOL SINGLE(FILTERED("server", IS("TARGET, id", "{$get_property: [pool, 1, id]}"))), "1"),
    /* An index that follows an unknown number of relationships. */
    SERVICE(POOL SINGLE("{host: {node: server, count: {$difference: [{$get_input: n}, 2]}}}, "
                        "{host: {node: [pool, {$difference: [$relationship_index, 1]}]}}"),
            "1"),
    /* A target that an unknown amount or capacity selects. */
    SERVICE(LARGE SINGLE("{host: {directives: [internal], allocation: {slots: {$get_input: n}}}}"),
            OVER_HOST("TARGET, extra")),
    SERVICE("open: {type: Server, capabilities: {host: {properties: {slots: {$get_input: n}}}}}, " LARGE SINGLE(
                "{host: {directives: [internal], allocation: {slots: 4}}}"),
            OVER_HOST("TARGET, extra")),
    /* A target among an unknown number of nodes. The first App takes the server. */
    SERVICE("large: {type: Large, count: {$get_input: n}}, first: {type: App, requirements: [{host: {node: "
            "Server}}]}, " SINGLE("{host: {node: Server}}"),
            OVER_HOST("TARGET, extra")),
    /* An optional or internal requirement. */
    SERVICE("first: {type: App, requirements: [{host: {node: server, allocation: {slots: {$difference: [{$get_input: "
            "n}, 1]}}}}]}, " SINGLE("{host: {node: server, optional: true, allocation: {slots: 1}}}"),
            OVER_HOST("ALL, TARGET, extra")),
    SERVICE(SINGLE("{host: {node: server, optional: true, node_filter: {$not: [" N_IS_3
                   "]}, relationship: {properties: "
                   "{weight: {$get_property: [SELF, TARGET, extra]}}}}}"),
            "1"),
    SERVICE(COUNTED("{host: {node: server, optional: true, allocation: {slots: 3}}}"), "1"),
    SERVICE(OPEN_POOL SINGLE("{host: {directives: [internal], node_filter: " IS("TARGET, id", "2") "}}"), "1"),
    /* An entry that an intersection may drop. */
    SERVICE(SIZES("{$intersection: [[0, 3], [{$get_input: n}]]}"), "1"),
    SERVICE(SIZES("{$intersection: [[0, 3], {$get_input: numbers}]}"), "1"),
};

START_TEST(what_some_input_makes_valid_is_not_refused_without_it) {
    const char *text = valid_for_some_input[_i];
    ck_assert_str_eq(result_of(ask(text, VALIDATE_ONLY ",\"inputs\":{\"n\":3,\"numbers\":[3]}")), "accepted");
    json_t *reply = ask(text, VALIDATE_ONLY);
    ck_assert_str_eq(result_of(reply), "accepted");
    ck_assert_uint_eq(diagnostic_count(reply), 0);
}
END_TEST

/* `result` is NULL where the output is unknown. */
static const struct {
    const char *text, *result;
} sound[] = {
    {SERVICE(PAIR_FROM("whole"), "1"), "1"},
    {SERVICE(SIZES("{$concat: [{$get_input: numbers}, [1]]}"), "{$length: [{$get_property: [app, sizes]}]}"), NULL},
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
    json_t *reply = ask(sound[_i].text, VALIDATE_ONLY OUTPUTS);
    ck_assert_str_eq(result_of(reply), "accepted");
    ck_assert_str_eq(reply_field(reply, "outputs"),
                     sound[_i].result ? format_text("{\"result\":%s}", sound[_i].result) : "{}");
}
END_TEST

#define HAS_ROOM "{$equal: [{$available_allocation: [SELF, CAPABILITY, host, slots]}, 2]}"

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
    /* From the relationship, this call has an argument too many. */
    {SERVICE(SINGLE(FILTERED("server", HAS_ROOM)), OVER_HOST("TARGET, id")), "1", "tosca-2.0/8.6/self-in-assignment"},
    {SERVICE(SINGLE(FILTERED("Large", HAS_ROOM)), "0"), "0", "tosca-2.0/8.6/self-in-assignment"},
};

START_TEST(a_filter_takes_the_self_that_gives_it_a_target) {
    json_t *reply = ask(selves[_i].text, VALIDATE_ONLY OUTPUTS);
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
    json_t *reply = ask(false_filters[_i], VALIDATE_ONLY);
    ck_assert_uint_eq(diagnostic_count(reply), 1);
    ck_assert_str_eq(diagnostic_field(reply, 0, "clause"), "tosca-2.0/8.6/named-target-verified");
    assert_lacks(diagnostic_field(reply, 0, "via"), "self-in-assignment");
}
END_TEST

/* Gives the relationship type the properties p0 to p`length`. Each reads the next, and the last has the value `last`.
 */
static const char *with_chain(const char *text, unsigned length, const char *last) {
    g_autoptr(GString) chain = g_string_new(NULL);
    for (unsigned i = 0; i < length; i++)
        g_string_append_printf(chain, "p%u: {type: integer, default: {$get_property: [SELF, p%u]}}, ", i, i + 1);
    g_string_append_printf(chain, "p%u: {type: integer, default: %s}, weight:", length, last);
    return replaced(text, "weight:", chain->str);
}

static const unsigned chain_lengths[] = {5, 12, 2000};

/* Only the third candidate passes. */
START_TEST(a_filter_reads_a_chain_of_the_relationships_own_properties) {
    const char *text = SERVICE(POOL SINGLE(FILTERED("pool", IS("p0", "2"))), OVER_HOST("TARGET, id"));
    json_t *reply =
        ask(with_chain(text, chain_lengths[_i], "{$get_property: [SELF, TARGET, id]}"), VALIDATE_ONLY OUTPUTS);
    ck_assert_str_eq(reply_field(reply, "outputs"), "{\"result\":2}");
}
END_TEST

/* The filter of each app reads, through a chain of its own, the target of the next app. */
START_TEST(such_filters_may_wait_for_each_other) {
    enum { LENGTH = 30 };
    g_autoptr(GString) apps = g_string_new(NULL);
    for (unsigned i = 0; i < LENGTH; i++) {
        g_string_append_printf(
            apps,
            "a%u: {type: App, requirements: [{host: {node: pool, node_filter: " IS(
                "TARGET, id", "{$get_property: [SELF, p0]}") ", relationship: {properties: {p%u: {$get_property: [a%u, "
                                                             "RELATIONSHIP, host, TARGET, id]}}}}}]}, ",
            i, LENGTH, i + 1);
    }
    g_string_append_printf(apps, "a%u: {type: App, requirements: [{host: [pool, 2]}]}", LENGTH);
    const char *text = SERVICE(POOL "APPS", "{$get_property: [a0, RELATIONSHIP, host, TARGET, id]}");
    json_t *reply = ask(replaced(with_chain(text, LENGTH, "0"), "APPS", apps->str), VALIDATE_ONLY OUTPUTS);
    ck_assert_str_eq(reply_field(reply, "outputs"), "{\"result\":2}");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, what_a_count_of_zero_would_mend_is_a_note, faulty_unless_zero);
    tcase_add_test(tests, a_count_that_its_range_keeps_above_zero_mends_nothing);
    add_rows(tests, what_some_input_makes_valid_is_not_refused_without_it, valid_for_some_input);
    add_rows(tests, a_filter_reads_a_chain_of_the_relationships_own_properties, chain_lengths);
    tcase_add_test(tests, such_filters_may_wait_for_each_other);
    add_rows(tests, a_filter_takes_the_self_that_gives_it_a_target, selves);
    add_rows(tests, a_filter_that_no_self_satisfies_breaks_a_settled_rule, false_filters);
    add_rows(tests, a_fault_is_found_without_the_inputs, faulty);
    add_rows(tests, no_fault_is_invented, sound);
}
