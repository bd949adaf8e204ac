/* What is particular to a processor behind HTTP. */
#include "runner/base/json.h"
#include "tests/support/support.h"

static const char *honest_server(void) {
    return fake_server((const char *[]){"honest", NULL});
}

static struct ran run_at(const char *url, const char *path, const char *more) {
    write_file("m.yaml", format_text("name: m\ntransport: http\nurl: %s%s\n%s\n", url, path, more));
    return run_tool("run", "--catalogue", TOY, "-a", "m.yaml", "-j1", "--json", "r.json", "--junit", "r.xml");
}

START_TEST(a_busy_service_is_asked_again) {
    assert_status(run_at(honest_server(), "/busy", ""), 0);
    ck_assert_int_eq(summary_count(read_json("r.json"), "clauses", "supported"), 5);
}
END_TEST

static const struct {
    const char *path, *message;
} refusals[] = {
    {"/status/307", "it redirects"},
    {"/status/403", "refuses our credentials"},
    {"/status/404", "takes no such request"},
    {"/status/503", "it stays busy"},
    {"/status/0", "cannot reach"},
};

START_TEST(a_service_that_turns_us_away_is_no_verdict) {
    struct ran ran = run_at(honest_server(), refusals[_i].path, "");
    assert_status(ran, 2);
    assert_has(ran.err, refusals[_i].message);
    json_t *report = read_json("r.json");
    ck_assert(json_is_false(json_at_pointer(report, "/run/complete")));
    ck_assert_int_eq(summary_count(report, "cases", "fail") + summary_count(report, "cases", "error"), 0);
}
END_TEST

START_TEST(tls_is_verified) {
    assert_status(run_program("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                              "-nodes", "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout",
                              "key.pem", "-out", "cert.pem"),
                  0);
    const char *url = fake_server((const char *[]){"honest", "cert.pem", "key.pem", NULL});
    struct ran ran = run_at(url, "/protocol", "");
    assert_status(ran, 2);
    assert_has(ran.err, "certificate");
    assert_status(run_at(url, "/protocol", "ca_file: cert.pem"), 0);
    assert_status(run_at(replaced(url, "127.0.0.1", "localhost"), "/protocol", "ca_file: cert.pem"), 2);
}
END_TEST

START_TEST(a_token_goes_to_its_service_and_into_no_report) {
    g_setenv("FAKE_TOKEN", "open-sesame", TRUE);
    const char *url = honest_server(), *other = honest_server();
    g_setenv("http_proxy", other, TRUE);
    assert_has(run_at(url, "/guarded", "").err, "refuses our credentials");
    assert_has(run_at(url, "/guarded", "token_env: UNSET_TOKEN").err, "UNSET_TOKEN must hold the token");
    assert_status(run_at(url, "/guarded?key=open-sesame", "token_env: FAKE_TOKEN"), 0);
    assert_has(read_file("r.json"), "Bearer (token)");
    assert_lacks(read_file("r.json"), "open-sesame");
    struct ran ran = run_tool("run", "--catalogue", TOY, "-a", "m.yaml", "--url", format_text("%s/guarded", other));
    assert_status(ran, 2);
    assert_has(ran.err, "cannot name another service");
}
END_TEST

#define RULES "accepted: {status: [200]}\nrejected: {status: 422, body: not a toy}\nspecs: [toy]\n"

static const struct {
    const char *request, *sent;
} bodies[] = {
    {"{path: /upload, body: file}", "outputs: {"},
    {"{path: /upload, method: PUT, form: {upload: '{file}', kind: '{spec}'}}",
     "name=\"upload\"; filename=\"main.yaml\""},
};

START_TEST(a_rest_api_gets_the_file) {
    assert_status(run_at(honest_server(), "", format_text(RULES "request: %s", bodies[_i].request)), 0);
    ck_assert_str_eq(status_of(read_json("r.json"), "toy/1.1/colour"), "supported");
    assert_has(read_file("upload"), bodies[_i].sent);
}
END_TEST

START_TEST(several_files_need_a_csar) {
    write_file("c/cases/c.yaml",
               "spec: tosca-2.0\ncases:\n- {id: two, title: x, template: one, files: {sub/b.yaml: two}}\n");
    for (const char **body = (const char *[]){"file", "csar", NULL}; *body; body++) {
        write_file("m.yaml",
                   format_text("name: m\ntransport: http\naccepted: {status: [200]}\nrejected: {status: [422]}\n"
                               "request: {path: /upload, body: %s}\n",
                               *body));
        assert_status(run_tool("run", "--catalogue", "c", "-a", "m.yaml", "--url", honest_server(), "--json", "r.json"),
                      0);
        ck_assert_str_eq(verdict_of(read_json("r.json"), "two"), g_str_equal(*body, "file") ? "unsupported" : "pass");
    }
    assert_status(run_program("cmake", "-E", "tar", "xf", "upload"), 0);
    assert_has(read_file("TOSCA.meta"), "Entry-Definitions: main.yaml\n");
    ck_assert_str_eq(read_file("sub/b.yaml"), "two");
}
END_TEST

START_TEST(a_case_that_stalls_the_service_costs_no_neighbour) {
    g_autoptr(GString) text = g_string_new("spec: toy\ncases:\n- {id: toy/x, title: x, template: 'fault: hang'}\n");
    for (int i = 0; i < 10; i++)
        g_string_append_printf(text, "- {id: toy/%d, title: x, template: good}\n", i);
    write_file("c/cases/c.yaml", text->str);
    write_file("m.yaml", format_text("name: m\ntransport: http\nurl: %s/serial\n", honest_server()));
    run_tool("run", "--catalogue", "c", "-a", "m.yaml", _i ? "-j4" : "-j1", "--timeout", "1", "--json", "r.json");
    ck_assert_str_eq(verdict_of(read_json("r.json"), "toy/x"), "error");
    ck_assert_int_eq(summary_count(read_json("r.json"), "cases", "pass"), 10);
}
END_TEST

START_TEST(a_signal_ends_a_stalled_request) {
    write_file("c/cases/c.yaml", "spec: toy\ncases:\n- {id: toy/a, title: a, template: good}\n"
                                 "- {id: toy/b, title: b, template: 'fault: hang'}\n");
    write_file("m.yaml",
               format_text("name: m\ntransport: http\nurl: %s/upload\nrequest: {body: file}\n" RULES, honest_server()));
    GPid pid = start_tool("run", "--catalogue", "c", "-a", "m.yaml", "-j1", "--timeout", "600", "--json", "r.json");
    while (!g_file_test("upload", G_FILE_TEST_EXISTS) || !strstr(read_file("upload"), "hang"))
        g_usleep(10000);
    kill(pid, SIGINT);
    assert_status(finish(pid), 128 + SIGINT);
    ck_assert_int_eq(summary_count(read_json("r.json"), "cases", "pass"), 1);
    ck_assert_int_eq(summary_count(read_json("r.json"), "cases", "error"), 0);
}
END_TEST

START_TEST(a_service_that_takes_one_connection_gets_its_true_verdicts) {
    write_file("m.yaml", format_text("name: m\ntransport: http\nurl: %s/single\n", honest_server()));
    assert_status(run_tool("run", "--catalogue", TOY, "-a", "m.yaml", "-j8", "--timeout", "2", "--json", "r.json"), 0);
    ck_assert_int_eq(summary_count(read_json("r.json"), "clauses", "supported"), 5);
}
END_TEST

START_TEST(a_path_goes_before_the_query_and_no_query_into_a_report) {
    assert_status(run_at(honest_server(), "/?key=open-sesame",
                         RULES
                         "request: {path: '/upload?a=open-sesame', body: file}\nversion_path: /upload?b=open-sesame"),
                  0);
    assert_lacks(read_file("r.json"), "open-sesame");
}
END_TEST

START_TEST(recorded_diagnostics_hold_no_token) {
    g_setenv("FAKE_TOKEN", "open-sesame", TRUE);
    write_file("m.yaml",
               format_text("name: m\ntransport: http\nurl: %s/guarded\ntoken_env: FAKE_TOKEN\nfeatures: [clauses]\n",
                           honest_server()));
    assert_status(run_tool("run", "--catalogue", TOY, "-a", "m.yaml", "--record-clauses", "--json", "r.json"), 0);
    assert_has(read_file("r.json"), "\"diagnostics\"");
    assert_lacks(read_file("r.json"), "open-sesame");
}
END_TEST

START_TEST(a_request_of_text_is_given_no_other_bytes) {
    write_file("c/cases/latin", "caf\xE9");
    write_file("c/cases/c.yaml", "spec: toy\ncases:\n- {id: text, title: x, template: caf\xC3\xA9}\n"
                                 "- {id: latin, title: x, template: {path: latin}}\n"
                                 "- {id: nul, title: x, template: \"a\\0b\"}\n");
    assert_status(run_tool("run", "--catalogue", "c", "-a", fake_manifest(FAKE_MAPPED, "honest"), "--json", "r.json"),
                  0);
    ck_assert_str_eq(verdict_of(read_json("r.json"), "text"), "pass");
    ck_assert_int_eq(summary_count(read_json("r.json"), "cases", "unsupported"), 2);
}
END_TEST

/* Our own fake server is the proxy, so the name is never looked up. */
START_TEST(a_service_elsewhere_gets_no_url_on_our_loopback) {
    const char *url = honest_server();
    g_setenv("http_proxy", url, TRUE);
    g_setenv("no_proxy", "localhost", TRUE);
    write_file("c/cases/c.yaml", "spec: toy\ncases:\n- {id: x, title: x, template: '{{server}}/a', served: {a: b}}\n");
    write_file("m.yaml", "name: m\ntransport: http\nfeatures: [urls]\n");
    assert_status(run_tool("run", "--catalogue", "c", "-a", "m.yaml", "--url", _i ? url : "http://service.invalid/",
                           "--json", "r.json"),
                  0);
    ck_assert_str_eq(verdict_of(read_json("r.json"), "x"), _i ? "pass" : "unsupported");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_case_that_stalls_the_service_costs_no_neighbour, 0, 2);
    tcase_add_test(tests, a_service_that_takes_one_connection_gets_its_true_verdicts);
    tcase_add_test(tests, a_signal_ends_a_stalled_request);
    tcase_add_test(tests, a_path_goes_before_the_query_and_no_query_into_a_report);
    tcase_add_test(tests, recorded_diagnostics_hold_no_token);
    tcase_add_test(tests, a_request_of_text_is_given_no_other_bytes);
    tcase_add_loop_test(tests, a_service_elsewhere_gets_no_url_on_our_loopback, 0, 2);
    tcase_add_test(tests, a_busy_service_is_asked_again);
    add_rows(tests, a_service_that_turns_us_away_is_no_verdict, refusals);
    tcase_add_test(tests, tls_is_verified);
    tcase_add_test(tests, a_token_goes_to_its_service_and_into_no_report);
    add_rows(tests, a_rest_api_gets_the_file, bodies);
    tcase_add_test(tests, several_files_need_a_csar);
}
