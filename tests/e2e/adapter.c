/* Manifests, and what `smoke` tells an adapter's author. */
#include "tests/support/support.h"

#define COMMAND "name: m\ntransport: subprocess\ncommand: [sh, p.sh, '{file}']\n"
#define WORKER "name: m\ntransport: subprocess\nworker: true\ncommand: [sh, p.sh]\n"
#define SERVICE "name: m\ntransport: http\n"
#define HELLO "read -r x; echo '{\"protocol\":1,\"specs\":[\"tosca-2.0\"]}'; "

static const struct {
    const char *manifest, *script, *message;
} faults[] = {
    {COMMAND "acepted: {exit: [0]}", "",
     "m.yaml:4:1: unknown key \"acepted\" in a manifest; did you mean \"accepted\"?"},
    {COMMAND "rejected: {exit: [one]}", "", "m.yaml:4:19: a code is a number from 0 to 255"},
    {COMMAND "rejected: {stderr: '('}", "", "m.yaml:4:20: "},
    {COMMAND "rejected: {status: [400]}", "", "unknown key \"status\" in a rule"},
    {COMMAND "rejected: {}", "", "would match every answer"},
    {COMMAND "features: [output]", "", "did you mean \"outputs\"?"},
    {COMMAND "features: [outputs]", "", "needs the key \"outputs\""},
    {COMMAND "library: x.so", "", "\"library\" has no meaning for a command"},
    {COMMAND "version_command: ['false']", "", "the version_command failed"},
    {COMMAND, "echo no such flag >&2; exit 64", "exit status 64, and the answer is neither"},
    {"name: m\ntransport: subproces", "", "did you mean \"subprocess\"?"},
    {"name: m\ntransport: subprocess\ncommand: sh p.sh", "", "m.yaml:3:10: command must be a list"},
    {"name: m\ntransport: subprocess\ncommand: [sh, {file}]", "", "put it in quotes"},
    {"name: m\ntransport: subprocess\ncommand: [no-such-program]", "", "it is not on PATH"},
    {"name: m\ntransport: in-process\nlibrary: p.sh", "", "cannot use the plugin"},
    {"name: m\ntransport: in-process\nlibrary: '" FAKE_PLUGIN "'", "", "the plugin's open failed"},
    {SERVICE, "", "give the service's with --url"},
    {SERVICE "url: ftp://127.0.0.1", "", "starts with http://"},
    {SERVICE "request: {body: file}", "", "needs the keys \"accepted\" and \"rejected\""},
    {SERVICE "request: {json: {a: b}}\naccepted: {status: 200}\nrejected: {status: 400}", "", "does not send the case"},
    {WORKER, "echo ImportError >&2; exit 1",
     "did not answer hello: it exited with status 1 without an answer\nImportError"},
    {WORKER, "echo Starting; cat", "is not a JSON object"},
    {WORKER, "read -r x; echo '{\"protocol\":2}'", "it speaks protocol 2"},
    {WORKER, "read -r x; echo '{\"protocol\":1,\"specs\":\"tosca-2.0\"}'", "\"specs\" must be an array of strings"},
    {WORKER, HELLO "read -r x; echo '{\"result\":\"accepted\"}'", "the reply has no \"id\""},
    {WORKER, HELLO "read -r x; echo '{\"id\":1,\"result\":\"ok\"}'", "\"result\" must be accepted, rejected"},
    {WORKER, HELLO "read -r x; echo '{\"id\":1,\"result\":\"rejected\",\"diagnostics\":[\"x\"]}'",
     "an object with a \"message\""},
};

START_TEST(a_broken_adapter_is_told_what_is_wrong) {
    write_file("m.yaml", faults[_i].manifest);
    write_file("p.sh", faults[_i].script);
    struct ran ran = run_tool("smoke", "-a", "m.yaml");
    assert_status(ran, 2);
    assert_has(ran.err, faults[_i].message);
    assert_nothing_left();
}
END_TEST

static const struct {
    const char *more, *script, *message;
} misreadings[] = {
    {"", "exit 0", "accepted an invalid file"},
    {"specs: [tosca-2]", "exit 0", "did you mean \"tosca-2.0\"?"},
    {"rejected: {exit: [1], stderr: ^invalid}", "! grep -q Absent \"$1\"", "an invalid file must match `rejected`"},
    {"features: [outputs]\noutputs: /out", "echo '{}'", "output \"word\" is missing"},
};

START_TEST(smoke_finds_answers_that_are_misread) {
    write_file("m.yaml", format_text(COMMAND "%s", misreadings[_i].more));
    write_file("p.sh", misreadings[_i].script);
    struct ran ran = run_tool("smoke", "-a", "m.yaml");
    assert_status(ran, 1);
    assert_has(ran.out, misreadings[_i].message);
}
END_TEST

START_TEST(smoke_passes_the_reference) {
    struct ran ran = run_tool("smoke", "-a", "reference");
    assert_status(ran, 0);
    assert_lacks(ran.out, "note ");
}
END_TEST

/* `crashed` comes before `rejected`, whose conditions all hold together; and the manifest is elsewhere, with CRLF. */
START_TEST(rules_are_matched_in_their_order) {
    write_file("far away/m.yaml",
               replaced("\xEF\xBB\xBF" COMMAND "specs: [toy]\ncrashed: [{exit: [70]}, {stdout: boom}]\n"
                        "rejected: {exit: [0, 3], json: {/a~1b/0: ^bad}}\naccepted: {exit: [0]}\n",
                        "\n", "\r\n"));
    write_file(
        "far away/p.sh",
        "case $(cat \"$1\") in\n*hue*) echo '{\"a/b\": [\"bad\"]}';;\n"
        "*form*) echo '{\"a/b\": [\"bad boom\"]}'; exit 3;;\n*rough*) echo '{\"a/b\": [\"fine\"]}'; exit 3;;\nesac\n");
    assert_status(run_tool("run", "--catalogue", TOY, "-a", "far away/m.yaml", "--json", "r.json"), 1);
    json_t *report = read_json("r.json");
    ck_assert_str_eq(verdict_of(report, "toy/colour/bad"), "pass");
    ck_assert_str_eq(verdict_of(report, "toy/shape/bad"), "error");
    ck_assert_str_eq(verdict_of(report, "toy/shape/rough"), "error");
}
END_TEST

static const struct {
    const char *spec;
    int status;
} other_specs[] = {{"tosca_2_0", 2}, {"simple-1.3", 0}, {"a-language-of-my-own", 0}};

START_TEST(a_misspelt_specification_makes_no_green_run) {
    write_file("m.yaml", format_text(COMMAND "specs: [%s]", other_specs[_i].spec));
    assert_status(run_tool("run", "-a", "m.yaml", "--case", "tosca-2.0/scaffold/*"), other_specs[_i].status);
}
END_TEST

START_TEST(inputs_that_are_not_passed_on_fail_no_case) {
    write_file("c/cases/c.yaml", "spec: toy\ncases:\n- {id: toy/x, title: x, template: x, inputs: {a: 1}}\n");
    write_file("p.sh", "[ -n \"$2\" ]");
    write_file("m.yaml", replaced(COMMAND "features: [resolve]", "'{file}'", _i ? "'{file}', '{inputs}'" : "'{file}'"));
    assert_status(run_tool("run", "--catalogue", "c", "-a", "m.yaml", "--json", "r.json"), 0);
    ck_assert_str_eq(verdict_of(read_json("r.json"), "toy/x"), _i ? "pass" : "unsupported");
}
END_TEST

START_TEST(a_version_holds_no_home_directory) {
    g_setenv("HOME", "/home/someone", TRUE);
    write_file("p.sh", "");
    write_file("m.yaml", COMMAND "version_command: [sh, v.sh]");
    write_file("v.sh", "echo 1.0 from /home/someone/lib");
    run_tool("run", "--catalogue", TOY, "-a", "m.yaml", "--json", "r.json");
    assert_has(read_file("r.json"), "\"version\":\"1.0 from ~/lib\"");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, a_misspelt_specification_makes_no_green_run, other_specs);
    tcase_add_loop_test(tests, inputs_that_are_not_passed_on_fail_no_case, 0, 2);
    tcase_add_test(tests, a_version_holds_no_home_directory);
    add_rows(tests, a_broken_adapter_is_told_what_is_wrong, faults);
    add_rows(tests, smoke_finds_answers_that_are_misread, misreadings);
    tcase_add_test(tests, smoke_passes_the_reference);
    tcase_add_test(tests, rules_are_matched_in_their_order);
}
