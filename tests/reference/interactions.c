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
           "    {n: {type: integer}, label: {type: Label}, none: {default: 0}, disk: {type: Size, default: 2 kB}}\n"   \
           "  node_templates: {server: {type: Server}, " templates "}\n"                                               \
           "  outputs: {result: {value: " output "}}\n"

#define COUNTED(assignments) "app: {type: App, count: {$get_input: n}, requirements: [" assignments "]}"
#define SINGLE(assignments) "app: {type: App, requirements: [" assignments "]}"
#define OVER_HOST(steps) "{$get_property: [app, RELATIONSHIP, host, " steps "]}"

static const char *const faulty[] = {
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

void add_tests(TCase *tests) {
    add_rows(tests, a_fault_is_found_without_the_inputs, faulty);
    add_rows(tests, no_fault_is_invented, sound);
}
