/* Whatever a processor does costs one case, and a fault of the set-up is never its verdict. */
#include "runner/base/json.h"
#include "tests/support/support.h"

#include <signal.h>
#include <unistd.h>

/* Five good cases on each side of toy/x, whose file is `middle`. */
static void write_catalogue(const char *middle) {
    g_autoptr(GString) text = g_string_new("spec: toy\ncases:\n");
    for (int i = 0; i < 10; i++) {
        if (i == 5)
            g_string_append_printf(text, "- {id: toy/x, title: x, template: '%s'}\n", middle);
        g_string_append_printf(text, "- {id: toy/%d, title: x, template: 'good %d'}\n", i, i);
    }
    write_file("c/clauses/toy.yaml", "spec: toy\nprobes: [plain]\n");
    write_file("c/cases/c.yaml", text->str);
}

static const struct {
    const char *name, *result;
} faults[] = {{"crash", "crashed"}, {"hang", "timeout"},      {"flood", "flood"},    {"close", NULL},
              {"daemon", NULL},     {"nonsense", "nonsense"}, {"twice", "nonsense"}, {"other-id", "nonsense"}};

START_TEST(a_fault_costs_one_case) {
    enum fake_transport transport = (enum fake_transport)(_i % FAKE_TRANSPORTS);
    const char *name = faults[_i / FAKE_TRANSPORTS].name, *result = faults[_i / FAKE_TRANSPORTS].result;
    bool waits = g_str_equal(name, "hang") || (g_str_equal(name, "close") && transport == FAKE_COMMAND);
    write_catalogue(format_text("fault: %s", name));
    assert_status(run_tool("run", "--catalogue", "c", "-a", fake_manifest(transport, "honest"), "-j1", "--timeout",
                           waits ? "2" : "60", "--json", "r.json"),
                  1);
    json_t *report = read_json("r.json");
    ck_assert_str_eq(verdict_of(report, "toy/x"), "error");
    ck_assert_int_eq(summary_count(report, "cases", "pass"), 10);
    /* A mapped API's status 500 matches no rule. */
    if (result && !(transport == FAKE_MAPPED && g_str_equal(name, "crash")))
        ck_assert_str_eq(json_string_value(json_at_pointer(report_entry(report, "cases", "toy/x"), "/observed/result")),
                         result);
    assert_nothing_left();
}
END_TEST

START_TEST(deleting_the_scratch_directory_harms_no_neighbour) {
    write_catalogue("fault: delete-scratch");
    assert_status(run_tool("run", "--catalogue", "c", "-a", fake_manifest(_i, "honest"), "-j1"), 0);
    assert_nothing_left();
}
END_TEST

/* A worker in shell, whose `action` has the case's $text and the right $reply. */
static void write_worker(const char *action) {
    write_file("m.yaml", "name: m\ntransport: subprocess\nworker: true\ncommand: [sh, w.sh]\n");
    write_file("w.sh", format_text("read -r hello; echo '{\"protocol\":1}'\n"
                                   "while read -r line; do id=${line#*'\"id\":'}; root=${line#*'\"root\":\"'}\n"
                                   "  reply=\"{\\\"id\\\":${id%%%%,*},\\\"result\\\":\\\"accepted\\\"}\"\n"
                                   "  text=$(cat \"${root%%%%'\"'*}/main.yaml\")\n  %s\ndone\n",
                                   action));
}

/* What a worker does after its answer to toy/x, by when the next request is on its way. */
static const struct {
    const char *afterwards, *verdict;
} late_faults[] = {
    {"sleep 0.3; echo \"$reply\"", "error"},   {"sleep 0.3; echo debugging", "error"},
    {"sleep 0.3; printf unfinished", "error"}, {"sleep 0.3; exit 0", "pass"},
    {"sleep 0.3; kill -9 $$", "pass"},         {"exec sleep 60", "pass"},
};

START_TEST(a_late_fault_is_not_charged_to_the_next_case) {
    write_catalogue("late");
    write_worker(format_text("echo \"$reply\"; if [ \"$text\" = late ]; then %s; fi", late_faults[_i].afterwards));
    run_tool("run", "--catalogue", "c", "-a", "m.yaml", "-j1", "--timeout", "2", "--json", "r.json");
    json_t *report = read_json("r.json");
    ck_assert_str_eq(verdict_of(report, "toy/x"), late_faults[_i].verdict);
    ck_assert_int_eq(summary_count(report, "cases", "pass"), 10 + g_str_equal(late_faults[_i].verdict, "pass"));
    assert_nothing_left();
}
END_TEST

START_TEST(a_worker_that_lost_its_directory_starts_afresh) {
    write_catalogue("wipe");
    write_worker("[ -d home ] || exit 1; [ \"$text\" = wipe ] && rm -r \"${HOME%/home}\"; echo \"$reply\"");
    assert_status(run_tool("run", "--catalogue", "c", "-a", "m.yaml", "-j1"), 0);
    assert_nothing_left();
}
END_TEST

START_TEST(noise_before_an_answer_is_charged_to_its_own_case) {
    write_catalogue("early");
    write_worker("[ \"$text\" = early ] && echo debugging; echo \"$reply\"");
    run_tool("run", "--catalogue", "c", "-a", "m.yaml", "-j1", "--json", "r.json");
    ck_assert_str_eq(verdict_of(read_json("r.json"), "toy/x"), "error");
    ck_assert_int_eq(summary_count(read_json("r.json"), "cases", "pass"), 10);
}
END_TEST

static const struct {
    const char *script, *verdict;
} commands[] = {
    {"echo 'Traceback (most recent call last):' >&2; exit 1", "error"},
    {"echo 'panic: nil map' >&2; exit 1", "error"},
    {"echo \"thread 'main' panicked at src/lib.rs\" >&2; exit 1", "error"},
    {"echo '  + Exception Group Traceback (most recent call last):' >&2; exit 1", "error"},
    {"echo '+--- Traceback (most recent call last) ---+' >&2; exit 1", "error"},
    {"echo \"p.rb:3:in 'check': undefined method 'x' for nil (NoMethodError)\" >&2; exit 1", "error"},
    {"echo '    at Module._compile (internal/modules/cjs/loader.js:999:30)' >&2; exit 1", "error"},
    {"echo 'error: Uncaught (in promise) TypeError' >&2; exit 1", "error"},
    {"echo 'p.c:3:9: runtime error: signed integer overflow' >&2; exit 1", "error"},
    {"echo 'main.yaml:3:in node_types: unknown key (Thing)' >&2; exit 1", "fail"},
    {"exit 2", "error"},
    {"echo 'no panic: just invalid'; exit 1", "fail"},
    {"cat; exec >&- 2>&-; sleep 0.1", "pass"},
    {"sleep 0.05 &", "pass"},
    {"mkdir -p a/b \"$TMPDIR/c\"; touch a/b/c; chmod 0 a/b a .", "pass"},
    {"rm -r \"$PWD\"; ln -s \"$KEPT\" \"$PWD\"", "pass"},
};

START_TEST(a_command_is_read_by_its_end) {
    g_autofree char *kept = g_canonicalize_filename("kept", NULL);
    g_setenv("KEPT", kept, TRUE);
    write_file("kept/main.yaml", "mine");
    write_catalogue("special");
    write_file("p.sh", format_text("grep -q special \"$1\" || exit 0\n%s\n", commands[_i].script));
    run_tool("run", "--catalogue", "c", "--json", "r.json", "--", "sh", "p.sh", "{file}");
    ck_assert_str_eq(verdict_of(read_json("r.json"), "toy/x"), commands[_i].verdict);
    ck_assert_int_ge(summary_count(read_json("r.json"), "cases", "pass"), 10);
    ck_assert_str_eq(read_file("kept/main.yaml"), "mine");
    assert_nothing_left();
}
END_TEST

/* Starts a run whose processor leaves a daemon and hangs on toy/x, and waits until it has come that far. */
static GPid start_stuck_run(void) {
    g_autofree char *mark = g_canonicalize_filename("stuck", NULL);
    write_catalogue("special");
    write_file("p.sh", "grep -q special \"$1\" || exit 0\nsetsid -f sleep 100; echo $PPID >\"$2.new\"; mv \"$2.new\" "
                       "\"$2\"; exec sleep 100\n");
    GPid pid = start_tool("run", "--catalogue", "c", "-j1", "--json", "r.json", "--junit", "r.xml", "--", "sh", "p.sh",
                          "{file}", mark);
    while (!g_file_test("stuck", G_FILE_TEST_EXISTS))
        g_usleep(10000);
    return pid;
}

static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGKILL};

START_TEST(a_signal_leaves_what_is_known_and_nothing_else) {
    signal(SIGHUP, SIG_DFL);
    GPid pid = start_stuck_run();
    kill(pid, signals[_i]);
    assert_status(finish(pid), 128 + signals[_i]);
    assert_nothing_left();
    if (signals[_i] == SIGKILL) {
        assert_lacks(run_program("ls").out, "r.json");
        return;
    }
    json_t *report = read_json("r.json");
    ck_assert(json_is_false(json_at_pointer(report, "/run/complete")));
    ck_assert_int_eq(summary_count(report, "cases", "pass"), 5);
    ck_assert_int_eq(summary_count(report, "cases", "error"), 0);
    assert_has(read_file("r.xml"), "the run ended before every case was asked");
}
END_TEST

START_TEST(a_killed_lane_is_no_verdict) {
    GPid pid = start_stuck_run();
    kill((pid_t)g_ascii_strtoll(read_file("stuck"), NULL, 10), SIGKILL);
    struct ran ran = finish(pid);
    assert_status(ran, 2);
    assert_has(ran.err, "ended from outside");
    ck_assert_int_eq(summary_count(read_json("r.json"), "cases", "error"), 0);
    assert_nothing_left();
}
END_TEST

START_TEST(two_runs_at_once_keep_apart) {
    GPid pid = start_stuck_run();
    assert_status(run_tool("run", "--catalogue", TOY, "-a", fake_manifest(FAKE_WORKER, "honest")), 0);
    ck_assert_int_eq(kill((pid_t)g_ascii_strtoll(read_file("stuck"), NULL, 10), 0), 0);
    assert_has(run_program("ls", "-R", g_getenv("TMPDIR")).out, "main.yaml");
    kill(pid, SIGTERM);
    finish(pid);
    assert_nothing_left();
}
END_TEST

START_TEST(hanging_on_every_case_ends_the_run_early) {
    struct ran ran = run_tool("run", "--spec", "tosca-2.0", "-j16", "--timeout", "2", "--json", "r.json", "--", "sh",
                              "-c", "grep -q 'A thing' \"$0\" && [ $(wc -l <\"$0\") = 4 ] || exec sleep 60", "{file}");
    assert_status(ran, 2);
    assert_has(ran.err, "hung on 12 cases in a row");
    ck_assert(json_is_false(json_at_pointer(read_json("r.json"), "/run/complete")));
    assert_nothing_left();
}
END_TEST

/* With too few descriptors a run either works or is refused. */
START_TEST(a_low_descriptor_limit_is_no_verdict) {
    const char *manifest = fake_manifest(_i, "honest");
    int status = -1;
    g_setenv("LSAN_OPTIONS", "detect_leaks=0", TRUE); /* It needs descriptors of its own, and exits 1 without them. */
    for (int limit = 6; limit <= 24; limit += 2) {
        struct ran ran = run_program("sh", "-c", format_text("ulimit -n %d; exec \"$@\"", limit), "sh", TOOL, "run",
                                     "--catalogue", TOY, "-a", manifest, "-j3");
        status = ran.status;
        ck_assert_msg(status == 0 || status == 2, "limit %d: status %d: %s%s", limit, status, ran.out, ran.err);
        assert_lacks(ran.out, " error");
    }
    ck_assert_int_eq(status, 0);
    assert_nothing_left();
}
END_TEST

static const char *const awkward_names[] = {"a b", "caf\xC3\xA9", "caf\xE9", "50%", "a#b"};

START_TEST(an_awkward_tmpdir_reaches_no_processor) {
    const char *dir = format_text("%s/%s", g_getenv("TMPDIR"), awkward_names[_i]);
    write_file(format_text("%s/kept", dir), "");
    g_setenv("TMPDIR", dir, TRUE);
    write_catalogue("good");
    write_file("p.sh", "case $1$PWD$HOME$TMPDIR in *[!A-Za-z0-9/._-]*) exit 1;; esac\n");
    write_file("m.yaml", "name: m\ntransport: subprocess\ncommand: [sh, p.sh, '{file}']\n");
    assert_status(run_tool("run", "--catalogue", "c", "-a", "m.yaml"), 0);
}
END_TEST

START_TEST(an_answer_too_deep_for_a_report_costs_one_case) {
    g_autofree char *opening = g_strnfill(2047, '['), *closing = g_strnfill(2047, ']');
    write_file("c/clauses/toy.yaml", "spec: toy\nprobes: [plain]\n");
    write_file("c/cases/c.yaml", "spec: toy\ncases:\n- {id: toy/x, title: x, template: x, outputs: {a: 1}}\n");
    write_file("p.sh", format_text("echo '{\"a\": %s%s}'", opening, closing));
    write_file("m.yaml", "name: m\ntransport: subprocess\ncommand: [sh, p.sh]\nfeatures: [outputs]\noutputs: ''\n");
    assert_status(run_tool("run", "--catalogue", "c", "-a", "m.yaml", "--json", "r.json"), 1);
    ck_assert_str_eq(verdict_of(read_json("r.json"), "toy/x"), "error");
    assert_status(run_tool("verify", "--catalogue", "c", "r.json"), 0);
}
END_TEST

START_TEST(a_report_that_cannot_be_written_is_trouble) {
    struct ran ran = run_tool("run", "--catalogue", TOY, "-a", fake_manifest(FAKE_WORKER, "honest"), "--json",
                              "/dev/full", "--junit", "r.xml");
    assert_status(ran, 2);
    assert_has(ran.err, "cannot write /dev/full: No space left");
    assert_has(read_file("r.xml"), "</testsuites>");
}
END_TEST

/* Runs the tool on a small tmpfs of its own, mounted with these options. */
static struct ran run_on_mount(const char *options, const char *variable) {
    return run_program(
        "unshare", "-rm", "sh", "-c",
        format_text("m=$(mktemp -d) && mount -t tmpfs -o %s none $m && %s=$m exec \"$@\"", options, variable), "sh",
        TOOL, "run", "--catalogue", "c", "-j1", "--json", "r.json", "-a", fake_manifest(FAKE_COMMAND, "honest"));
}

START_TEST(a_full_disk_is_no_verdict) {
    g_autofree char *large = g_strnfill(100000, 'x');
    write_catalogue(large);
    struct ran ran = run_on_mount("size=64k", "TMPDIR");
    assert_status(ran, 2);
    assert_has(ran.err, "No space left");
    ck_assert_int_eq(summary_count(read_json("r.json"), "cases", "pass"), 5);
    ck_assert_int_eq((int)json_array_size(json_object_get(read_json("r.json"), "cases")), 5);
}
END_TEST

START_TEST(a_read_only_home_is_no_hindrance) {
    write_catalogue("good");
    assert_status(run_on_mount("ro", "HOME"), 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_fault_costs_one_case, 0, (int)G_N_ELEMENTS(faults) * FAKE_TRANSPORTS);
    tcase_add_loop_test(tests, deleting_the_scratch_directory_harms_no_neighbour, 0, FAKE_HTTP);
    add_rows(tests, a_late_fault_is_not_charged_to_the_next_case, late_faults);
    tcase_add_test(tests, a_worker_that_lost_its_directory_starts_afresh);
    tcase_add_test(tests, noise_before_an_answer_is_charged_to_its_own_case);
    add_rows(tests, a_command_is_read_by_its_end, commands);
    add_rows(tests, a_signal_leaves_what_is_known_and_nothing_else, signals);
    tcase_add_test(tests, a_killed_lane_is_no_verdict);
    tcase_add_test(tests, two_runs_at_once_keep_apart);
    tcase_add_test(tests, hanging_on_every_case_ends_the_run_early);
    tcase_add_loop_test(tests, a_low_descriptor_limit_is_no_verdict, 0, FAKE_MAPPED);
    add_rows(tests, an_awkward_tmpdir_reaches_no_processor, awkward_names);
    tcase_add_test(tests, an_answer_too_deep_for_a_report_costs_one_case);
    tcase_add_test(tests, a_report_that_cannot_be_written_is_trouble);
    int status = -1;
    if (g_spawn_command_line_sync("unshare -rm true", NULL, NULL, &status, NULL) && status == 0) {
        tcase_add_test(tests, a_full_disk_is_no_verdict);
        tcase_add_test(tests, a_read_only_home_is_no_hindrance);
    }
}
