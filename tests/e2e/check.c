/* check and needs, with the reference processor. */
#include "runner/base/json.h"
#include "tests/support/guide.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#define HEAD "tosca_definitions_version: tosca_2_0\n"
#define BAD_TYPES HEAD "node_types:\n  Server: {derived_from: Nothing}\n"
#define CORE_PROFILE SHARED "/data/oasis/profiles/community/tosca/core/profile.yaml"

static const char SERVICE[] = HEAD "node_types: {Thing: {}}\n"
                                   "service_template:\n"
                                   "  inputs:\n"
                                   "    port: {type: integer, validation: {$greater_than: [$value, 0]}}\n"
                                   "    name: {type: string}\n"
                                   "  node_templates: {thing: {type: Thing}}\n"
                                   "  outputs:\n"
                                   "    next: {type: integer, value: {$sum: [{$get_input: port}, 1]}}\n";

static void assert_says(struct ran ran, int status, const char *words) {
    assert_status(ran, status);
    assert_has(format_text("%s%s", ran.out, ran.err), words);
    if (status != 1)
        assert_lacks(ran.out, "does not conform");
}

static const struct {
    const char *text, *excerpt;
} saved[] = {
    {BAD_TYPES, "    3 |   Server: {derived_from: Nothing}\n      |                          ^\n"},
    {"\xEF\xBB\xBFtosca_definitions_version: tosca_2_0\r\n\r\nnode_types: {A: {derived_from: Nothing}}\r\n",
     "    3 | node_types: {A: {derived_from: Nothing}}\n      |                                ^\n"},
    {"tosca_definitions_version: tosca_2_0\r\rnode_types: {A: {derived_from: Nothing}}",
     "    3 | node_types: {A: {derived_from: Nothing}}\n      |                                ^\n"},
    {HEAD "\nnode_types: {\xE6\x97\xA5:\t{derived_from: Nothing}}\n", "\n      |                 \t               ^\n"},
};

START_TEST(a_fault_is_shown_in_its_line_with_its_rule) {
    write_file("dir/app.yaml", saved[_i].text);
    struct ran ran = run_tool("check", "dir/app.yaml");
    assert_says(ran, 1, saved[_i].excerpt);
    ck_assert(g_str_has_prefix(ran.out, "dir/app.yaml:3:"));
    assert_has(ran.out, "[tosca-2.0/6.4.1/derived_from-exists]");
    assert_has(ran.out, "= rule: `derived_from` names a type");
    assert_nothing_left();
}
END_TEST

START_TEST(a_long_line_is_cut_around_the_fault) {
    write_file("app.yaml", format_text(HEAD "node_types: {A: {%*sderived_from: Nothing%*s}}\n", 900, "", 900, ""));
    struct ran ran = run_tool("check", "app.yaml");
    assert_says(ran, 1, format_text("2 | ...%*sderived_from: Nothing%*s...\n      | %*s^\n", 66, "", 73, "", 83, ""));
}
END_TEST

START_TEST(a_file_s_text_stays_text) {
    write_file("\033[1m.yaml", HEAD "node_types: {A: {derived_from: \"\\e[2J\"}}\n");
    write_file("raw.yaml", HEAD "description: \033[2J\xFF\n");
    struct ran ran = run_tool("check", "\033[1m.yaml", "raw.yaml");
    assert_says(ran, 1, "raw.yaml: does not conform");
    assert_lacks(ran.out, "\033");
    ck_assert(g_utf8_validate(ran.out, -1, NULL));
}
END_TEST

START_TEST(a_fault_is_placed_in_an_import_and_in_a_csar) {
    write_file("app/main.yaml", HEAD "imports: [types/db.yaml]\n");
    write_file("app/types/db.yaml", BAD_TYPES);
    assert_says(run_tool("check", "app/main.yaml"), 1, "app/types/db.yaml:3:26: error");
    assert_status(run_program("tar", "czf", "app.tar.gz", "-C", "app", "."), 0);
    write_file("types/db.yaml", "another\nfile\nof that name\n");
    struct ran ran = run_tool("check", "app.tar.gz");
    assert_says(ran, 1, "app.tar.gz(types/db.yaml):3:26: error");
    assert_has(ran.out, saved[0].excerpt);
}
END_TEST

static const struct {
    const char *words[4];
    int status;
    const char *says;
} inputs[] = {
    {{NULL}, 0, "app.yaml: conforms"},
    {{"--input", "port=80", "--input", "name=#fff"}, 0, "conforms"},
    {{"--input", "name="}, 0, "conforms"},
    {{"--input", "name=\"1.10\""}, 0, "conforms"},
    {{"--input", "name=1.10"}, 1, "does not conform"},
    {{"--input", "port=0"}, 1, "validation"},
    {{"--inputs", "zero.json"}, 1, "validation"},
    {{"--input", "port=1", "--inputs", "zero.json"}, 0, "conforms"},
    {{"--input", "port"}, 2, "NAME=VALUE"},
    {{"--input", "port=[1"}, 2, "--input port:"},
    {{"--inputs", "list.yaml"}, 2, "list.yaml:1:1: a file of inputs"},
    {{"--inputs", "none.yaml"}, 2, "none.yaml: No such file"},
};

START_TEST(inputs_are_checked_only_when_given) {
    write_file("app.yaml", SERVICE);
    write_file("zero.json", "{\"port\": 0}");
    write_file("list.yaml", "- 1\n");
    const char *const *words = inputs[_i].words;
    assert_says(run_tool("check", "app.yaml", words[0], words[1], words[2], words[3]), inputs[_i].status,
                inputs[_i].says);
}
END_TEST

static const char *const unjudged[][3] = {
    {"none.yaml", NULL, "No such file"},
    {".", NULL, "a directory"},
    {"/dev/null", NULL, "not a regular file"},
    {"\xFF.yaml", HEAD, "not UTF-8"},
    {"old.yaml", "tosca_definitions_version: tosca_simple_yaml_1_3\n", "only TOSCA 2.0"},
    {"app.yaml", HEAD "imports: [{profile: org.example:1}]\n", "--tosca-profiles DIR"},
    {"app.yaml", HEAD "node_types: {A: {properties: {p: {type: string, required: {$not: [true]}}}}}\n",
     "[tosca-2.0/10.1/call-as-keyname-value]"},
    {"app.yaml", HEAD "node_types: {A: {properties: {p: {type: float, default: nan}}}}\n", "the point is unsettled"},
    {"app.yaml", HEAD "node_types: {A: {properties: {p: {type: integer, default: 1e3}}}}\n", "the point is unsettled"},
};

START_TEST(what_cannot_be_judged_is_not_blamed) {
    if (unjudged[_i][1])
        write_file(unjudged[_i][0], unjudged[_i][1]);
    struct ran ran = run_tool("check", unjudged[_i][0]);
    assert_says(ran, 2, unjudged[_i][2]);
    assert_has(ran.out, "cannot be judged");
}
END_TEST

static const struct {
    const char *output, *note;
} lenient[] = {
    {"{type: integer, valeu: 80}", "app.yaml:10:27: note: \"valeu\" is no keyname"},
    {"{value: $value}", "note: $value has no value"},
    {"{type: integer, value: 80}", NULL},
    {"{web: 80}", NULL},
};

START_TEST(a_likely_slip_on_an_open_point_gets_a_note) {
    write_file("app.yaml", format_text("%s    port: %s\n", SERVICE, lenient[_i].output));
    struct ran ran = run_tool("check", "app.yaml");
    assert_says(ran, 0, "app.yaml: conforms");
    if (lenient[_i].note)
        assert_has(ran.out, lenient[_i].note);
    else
        assert_lacks(ran.out, "note:");
}
END_TEST

START_TEST(a_leading_slash_starts_beside_the_file_that_is_checked) {
    write_file("service/base.yaml", HEAD);
    write_file("service/types/inner.yaml", HEAD "imports: [/base.yaml]\n");
    write_file("service/app.yaml", HEAD "imports: [types/inner.yaml]\n");
    assert_says(run_tool("check", "service/app.yaml"), 0, "app.yaml: conforms");
    assert_says(run_tool("check", "service/types/inner.yaml"), 1, "6.8.2.2/");
}
END_TEST

/* Serves `body` to the first request on loopback, and refuses later ones. */
static const char *serve_once(const char *body) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(bind(listener, (void *)&address, size) == 0 && listen(listener, 1) == 0 &&
              getsockname(listener, (void *)&address, &size) == 0);
    if (fork() == 0) {
        char request[4096];
        int client = accept(listener, NULL, NULL);
        close(listener);
        _exit(read(client, request, sizeof request) <= 0 || dprintf(client, "HTTP/1.0 200 OK\r\n\r\n%s", body) < 0);
    }
    close(listener);
    return format_text("http://127.0.0.1:%u/types.yaml", ntohs(address.sin_port));
}

START_TEST(the_network_is_used_only_when_allowed) {
    g_setenv("no_proxy", "*", TRUE);
    const char *url = serve_once(BAD_TYPES);
    write_file("app.yaml", format_text(HEAD "imports: ['%s']\n", url));
    assert_says(run_tool("check", "app.yaml"), 2, "give --allow-network");
    assert_says(run_tool("check", "app.yaml", "--allow-network"), 1, format_text("%s:3:26: error", url));
    assert_says(run_tool("check", "app.yaml", "--allow-network"), 2, "cannot be judged");
}
END_TEST

START_TEST(tosca_profiles_are_found_by_name) {
    write_file("lib/one/profile.yaml", HEAD "profile: org.example:1\nnode_types: {Base: {}}\n");
    write_file("app/a.yaml", HEAD "imports: [{profile: org.example:1}]\nnode_types: {A: {derived_from: Base}}\n");
    write_file("app/b.yaml", HEAD "imports: [{profile: org.example:2}]\n");
    assert_says(run_tool("check", "app/a.yaml", "--tosca-profiles", "lib"), 0, "conforms");
    assert_says(run_tool("check", "app/b.yaml", "--tosca-profiles", "lib"), 1, "profile-exists");
    write_file("lib/one/profile.yaml", HEAD "profile: org.example:1\nnode_types: {Base: {derived_from: Nothing}}\n");
    struct ran ran = run_tool("check", "app/a.yaml", "--tosca-profiles", "lib");
    assert_says(ran, 1, "3 | node_types: {Base: {derived_from: Nothing}}");
    ck_assert(g_str_has_prefix(ran.out, "lib/one/profile.yaml:3:"));
}
END_TEST

static const char *const answers[][2] = {
    {"kill -SEGV $$", "crashed"},
    {"sleep 30", "timeout"},
    {"say '\"rejected\"'", "names no broken rule"},
    {"say '\"rejected\",\"diagnostics\":[{\"message\":\"over a limit\"}]'", "over a limit"},
    {"say '\"rejected\",\"diagnostics\":[{\"message\":\"no\",\"clause\":\"x/1/y\"}]'", "no such clause"},
    {"say '\"rejected\",\"diagnostics\":[{\"message\":\"no\",\"clause\":\"tosca-2.0/18.3/evaluation\"}]'", "unsettled"},
};

START_TEST(a_processor_that_names_no_rule_gives_no_verdict) {
    write_file("worker.sh",
               format_text("say() { id=${line#*\\\"id\\\":}; echo \"{\\\"id\\\":${id%%%%,*},\\\"result\\\":$1}\"; }\n"
                           "read -r line; echo '{\"protocol\":1,\"features\":[\"clauses\"]}'\n"
                           "while read -r line; do %s; done\n",
                           answers[_i][0]));
    write_file("worker.yaml", "name: worker\ntransport: subprocess\nworker: true\ncommand: [sh, ./worker.sh]\n");
    write_file("app.yaml", HEAD);
    assert_says(run_tool("check", "app.yaml", "-a", "worker.yaml", "--timeout", _i == 1 ? "1" : "30"), 2,
                answers[_i][1]);
    assert_nothing_left();
}
END_TEST

START_TEST(an_adapter_must_name_clauses_and_read_local_files) {
    write_file("app.yaml", HEAD);
    assert_says(run_tool("check", "app.yaml", "-a", fake_manifest(FAKE_WORKER, "honest")), 2, "feature \"clauses\"");
    assert_says(run_tool("check", "app.yaml", "-a", fake_manifest(FAKE_HTTP, "honest")), 2, "this machine's files");
}
END_TEST

START_TEST(json_has_every_file_and_the_worst_sets_the_status) {
    write_file("-good.yaml", SERVICE);
    write_file("bad.yaml", BAD_TYPES);
    assert_status(run_tool("check", "bad.yaml", "--", "-good.yaml"), 1);
    struct ran ran = run_tool("check", "--json", "none.yaml", "bad.yaml", "./-good.yaml");
    assert_status(ran, 2);
    write_file("out.json", ran.out);
    const char *facts[][2] = {{"/files/0/verdict", "\"cannot be judged\""},
                              {"/files/0/diagnostics/0/severity", "\"note\""},
                              {"/files/1/verdict", "\"does not conform\""},
                              {"/files/1/diagnostics/0/clause", "\"tosca-2.0/6.4.1/derived_from-exists\""},
                              {"/files/1/diagnostics/0/line", "3"},
                              {"/files/1/diagnostics/0/column", "26"},
                              {"/files/2/verdict", "\"conforms\""}};
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++) {
        json_auto_t *due = json_loads(facts[i][1], JSON_DECODE_ANY, NULL);
        ck_assert_msg(json_equal(json_at_pointer(read_json("out.json"), facts[i][0]), due), "%s", facts[i][0]);
    }
}
END_TEST

START_TEST(many_files_get_the_answers_that_each_gets_alone) {
    const char *texts[] = {SERVICE, BAD_TYPES, NULL, HEAD "imports: [0.yaml]\n",
                           HEAD "node_types: {A: {derived_from: Thing}}\n"};
    const char *argv[40] = {TOOL, "check"};
    GString *alone = arena_string(test_arena);
    for (size_t i = 0; i + 3 < G_N_ELEMENTS(argv); i++) {
        argv[i + 2] = format_text("%zu.yaml", i);
        if (texts[i % G_N_ELEMENTS(texts)])
            write_file(argv[i + 2], texts[i % G_N_ELEMENTS(texts)]);
        g_string_append(alone, run_tool("check", argv[i + 2]).out);
    }
    struct ran together = run_argv(argv);
    assert_status(together, 2);
    ck_assert(g_str_equal(together.out, alone->str));
}
END_TEST

START_TEST(needs_names_what_the_files_use_and_no_more) {
    write_file("a: #b.yaml", SERVICE);
    write_file("groups.yaml", HEAD "group_types: {Team: {}}\n");
    struct ran one = run_tool("needs", "a: #b.yaml");
    assert_says(one, 0, "- tosca-2.0/10.2.5.1/result");
    assert_has(one.out, "- tosca-2.0/10.2.2.2.2/result");
    assert_lacks(one.out, "tosca-2.0/16.");
    assert_lacks(one.out, "tosca-2.0/10.2.5.2/");
    assert_status(run_tool("needs", "a: #b.yaml", "groups.yaml", "-o", "both.yaml"), 0);
    struct ran listed = run_tool("list", "clauses", "--profile", "both.yaml");
    assert_says(listed, 0, "tosca-2.0/16.1/keynames");
    assert_has(listed.out, "tosca-2.0/10.2.5.1/result");
}
END_TEST

START_TEST(needs_writes_nothing_for_a_faulty_file_or_over_its_own) {
    write_file("app.yaml", SERVICE);
    write_file("bad.yaml", BAD_TYPES);
    write_file("p.yaml", "kept");
    assert_says(run_tool("needs", "app.yaml", "bad.yaml", "-o", "p.yaml"), 1, "bad.yaml:3:26: error");
    assert_says(run_tool("needs", "none.yaml", "-o", "p.yaml"), 2, "No such file");
    assert_says(run_tool("needs", "app.yaml", "-o", "./app.yaml"), 2, "would replace");
    ck_assert_str_eq(read_file("p.yaml"), "kept");
    ck_assert_str_eq(read_file("app.yaml"), SERVICE);
}
END_TEST

START_TEST(the_needs_of_the_community_core_profile_tell_processors_apart) {
    assert_status(run_tool("needs", CORE_PROFILE, "-o", "core.yaml"), 0);
    assert_has(read_file("core.yaml"), "community-core/functions.validate_json/result");
    write_file("bare.yaml", "name: bare\ntransport: in-process\nlibrary: '{lib}/reference.so'\nfeatures: []\n");
    assert_status(run_tool("run", "-a", "reference", "--profile", "core.yaml", "--json", "all.json"), 0);
    assert_status(run_tool("run", "-a", "bare.yaml", "--profile", "core.yaml", "--json", "bare.json"), 0);
    assert_says(run_tool("certify", "all.json", "--profile", "core.yaml"), 0, "Certified");
    assert_says(run_tool("certify", "bare.json", "--profile", "core.yaml"), 1, "tosca-2.0/9.2/validation-holds");
}
END_TEST

START_TEST(the_guide_works_and_shows_real_output) {
    assert_status(run_guide("docs/check.md"), 0);
    assert_has(read_file(SOURCE_DIR "/docs/check.md"), run_tool("check", "typo.yaml").out);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, a_fault_is_shown_in_its_line_with_its_rule, saved);
    tcase_add_test(tests, a_long_line_is_cut_around_the_fault);
    tcase_add_test(tests, a_file_s_text_stays_text);
    tcase_add_test(tests, a_fault_is_placed_in_an_import_and_in_a_csar);
    add_rows(tests, inputs_are_checked_only_when_given, inputs);
    add_rows(tests, what_cannot_be_judged_is_not_blamed, unjudged);
    add_rows(tests, a_likely_slip_on_an_open_point_gets_a_note, lenient);
    tcase_add_test(tests, a_leading_slash_starts_beside_the_file_that_is_checked);
    tcase_add_test(tests, the_network_is_used_only_when_allowed);
    tcase_add_test(tests, tosca_profiles_are_found_by_name);
    add_rows(tests, a_processor_that_names_no_rule_gives_no_verdict, answers);
    tcase_add_test(tests, an_adapter_must_name_clauses_and_read_local_files);
    tcase_add_test(tests, json_has_every_file_and_the_worst_sets_the_status);
    tcase_add_test(tests, many_files_get_the_answers_that_each_gets_alone);
    tcase_add_test(tests, needs_names_what_the_files_use_and_no_more);
    tcase_add_test(tests, needs_writes_nothing_for_a_faulty_file_or_over_its_own);
    if (g_file_test(CORE_PROFILE, G_FILE_TEST_EXISTS))
        tcase_add_test(tests, the_needs_of_the_community_core_profile_tell_processors_apart);
    tcase_add_test(tests, the_guide_works_and_shows_real_output);
}
