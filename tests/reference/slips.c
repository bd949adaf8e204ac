/* What is accepted on a point that the text leaves open, and the notes that a likely slip gets. */
#include "tests/reference/ask.h"
#include "tests/support/support.h"

#define LINKED(definition, assignment)                                                                                 \
    HEADER "capability_types: {Port: {}}\n"                                                                            \
           "node_types: {Thing: {capabilities: {port: Port}, requirements: [{to: {capability: Port, " definition       \
           "}}]}}\n"                                                                                                   \
           "service_template: {node_templates: {thing: {type: Thing, requirements: [{to: {" assignment "}}]}}}\n"

static const char *const nulls[] = {
    ONE_NODE "  substitution_mappings:\n",
    ONE_NODE "  substitution_mapping:\n",
    ONE_NODE "  substitution_mappings: {node_type: Thing, substitution_filter: null}\n",
    HEADER
    "interface_types: {Life: {}}\nnode_types: {Thing: {interfaces: {life: {type: Life}}}}\n"
    "service_template: {node_templates: {}, substitution_mappings: {node_type: Thing, interfaces: {life: null}}}\n",
    ONE_NODE "  inputs: {names: {type: map, default: {}, key_schema: null, entry_schema: null, validation: null}}\n",
    ONE_NODE "  workflows: {go: {steps: {}, implementation: null, precondition: null, outputs: {done: null}}}\n",
    HEADER "interface_types: {Life: {operations: {start: {implementation: null}}}}\n",
    HEADER "functions: {twice: {signatures: [{result: null, implementation: {primary: null}}]}}\n",
    LINKED("relationship: null, node_filter: null", ""),
    LINKED("", "relationship: null, node_filter: null"),
};

START_TEST(a_null_section_counts_as_absent) {
    json_t *reply = ask(nulls[_i], "");
    ck_assert_str_eq(reply_field(reply, "diagnostics"), "[]");
    ck_assert_str_eq(result_of(reply), "accepted");
}
END_TEST

#define SIZE(keynames) HEADER "data_types:\n  Size: {derived_from: scalar, " keynames "}\n"

/* The interface has the input `user`, and its operation the input `port`. */
#define CALLING(user, port, assigned, activity)                                                                        \
    HEADER "interface_types:\n  Life: {inputs: {user: {type: string, " user                                            \
           "}}, operations: {start: {inputs: {port: {type: integer, " port "}}}}}\n"                                   \
           "capability_types: {Port: {}}\n"                                                                            \
           "relationship_types: {Link: {interfaces: {life: {type: Life}}}}\n"                                          \
           "node_types:\n  Thing: {interfaces: {life: {type: Life}}, capabilities: {port: Port},\n"                    \
           "          requirements: [{to: {capability: Port, relationship: Link}}]}\n"                                 \
           "service_template:\n  node_templates: {thing: {type: Thing, " assigned "}}\n"                               \
           "  workflows:\n    inner: {inputs: {port: {type: integer, " port "}}}\n"                                    \
           "    outer: {steps: {only: {target: thing, " activity "}}}\n"
#define DOING(activity) "activities: [" activity "]"
#define START DOING("call_operation: life.start")
#define ASSIGNED "interfaces: {life: {inputs: {user: me}, operations: {start: {inputs: {port: 1}}}}}"

/* `clause` and `message` are those of the only note, or empty. */
static const struct {
    const char *text, *clause, *message;
} slips[] = {
    {SIZE("units: {B: 1, b: 0.125}, prefixes: {'': 1, k: 1000}"), "tosca-2.0/9.1.2.2/prefixes-several-units",
     "Size has"},
    {SIZE("units: {B: 1}, prefixes: {'': 1, k: 1000}") "  Bits: {derived_from: Size, units: {b: 0.125}}\n"
                                                       "  Alias: {derived_from: Bits}\n",
     "tosca-2.0/9.1.2.2/prefixes-several-units", "Bits has"},
    {SIZE("units: {B: 1}, prefixes: {'': 1, k: 1000}"), "", ""},
    {SIZE("units: {B: 1, b: 0.125}"), "", ""},
    {CALLING("default: me", "", "", START), "tosca-2.0/13.2.3.3/inputs-declared", "input port"},
    {CALLING("", "value: 1", "", START), "tosca-2.0/13.2.3.3/inputs-declared", "input user"},
    {CALLING("", "default: 1", ASSIGNED, "target_relationship: to, " START), "tosca-2.0/13.2.3.3/inputs-declared",
     "input user"},
    {CALLING("", "", "", DOING("inline: inner")), "tosca-2.0/13.2.3.4/inputs-declared", "input port"},
    {CALLING("required: false", "default: 1", "", START), "", ""},
    {CALLING("", "", ASSIGNED, START), "", ""},
    {CALLING("", "", "interfaces: {life: {inputs: {user: me, port: 1}}}", START), "", ""},
    {CALLING("", "", "requirements: [{to: {relationship: {" ASSIGNED "}}}]", "target_relationship: to, " START), "",
     ""},
    {CALLING("", "", "", DOING("call_operation: {operation: life.start, inputs: {user: me, port: 1}}")), "", ""},
    {CALLING("", "", "", DOING("inline: {workflow: inner, inputs: {port: 1}}")), "", ""},
    {CALLING("", "default: 1", "", DOING("inline: inner")), "", ""},
};

START_TEST(a_likely_slip_gets_a_note) {
    json_t *reply = ask(slips[_i].text, "");
    ck_assert_msg(strcmp(result_of(reply), "accepted") == 0, "%s", reply_field(reply, "diagnostics"));
    ck_assert_uint_eq(diagnostic_count(reply), slips[_i].clause[0] != '\0');
    ck_assert_str_eq(diagnostic_field(reply, 0, "clause"), slips[_i].clause);
    assert_has(diagnostic_field(reply, 0, "message"), slips[_i].message);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, a_null_section_counts_as_absent, nulls);
    add_rows(tests, a_likely_slip_gets_a_note, slips);
}
