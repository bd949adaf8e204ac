/* A user's own templates: URL imports from a mirror or from served files, and the example in examples/cloudify. */
#include "runner/base/json.h"
#include "tests/support/guide.h"

#include <stdio.h>

/* A processor whose templates are URLs. One is valid if it holds the word "good", or a URL that is valid in turn. */
static const char FETCHER[] = "text=$(cat \"$1\")\n"
                              "while [ \"${text#http://}\" != \"$text\" ]; do\n"
                              "    text=$(curl -q --silent --show-error --fail --path-as-is \"$text\") || exit\n"
                              "done\n"
                              "[ \"$text\" = good ]\n";

/* curl exits with 22 for an HTTP error. Any other failure of its own matches no rule, and is an error. */
static const char MANIFEST[] = "name: fetcher\n"
                               "transport: subprocess\n"
                               "command: [sh, ./fetcher.sh, \"{file}\"]\n"
                               "specs: [links]\n"
                               "features: [urls]\n"
                               "accepted: {exit: [0]}\n"
                               "rejected: {exit: [1, 22]}\n";

static const char MIRRORED[] = "  - id: links/mirrored\n"
                               "    title: A mirrored URL\n"
                               "    template: http://types.invalid/lib/one/a.txt\n"
                               "    mirrors:\n"
                               "      http://types.invalid/lib: ../disk/lib\n"
                               "      http://types.invalid/lib/new/: ../disk/newer\n"
                               "    accepts:\n"
                               "      - {id: longer-prefix, replace: one/a.txt, with: new/b.txt}\n"
                               "      - {id: escaped, replace: one/a.txt, with: two%20words.txt}\n"
                               "    rejects:\n"
                               "      - {id: content, replace: one/a.txt, with: bad.txt}\n"
                               "      - {id: absent, replace: a.txt, with: b.txt}\n"
                               "      - {id: outside, replace: one/a.txt, with: ../outside.txt}\n";

static const char SERVED[] = "  - id: links/served\n"
                             "    title: A served file\n"
                             "    template: '{{server}}/first.txt'\n"
                             "    served: {first.txt: '{{server}}/deep/second.txt', deep/second.txt: good}\n"
                             "    rejects:\n"
                             "      - {id: content, file: deep/second.txt, replace: good, with: bad}\n"
                             "      - {id: absent, replace: first, with: third}\n";

static void write_catalogue(const char *cases) {
    write_file("fetcher.sh", FETCHER);
    write_file("fetcher.yaml", MANIFEST);
    write_file("mine/clauses/spec.yaml", "{spec: links, title: Links, probes: [good]}\n");
    write_file("mine/cases/links.yaml", format_text("spec: links\ncases:\n%s", cases));
    write_file("mine/disk/lib/one/a.txt", "good");
    write_file("mine/disk/lib/two words.txt", "good");
    write_file("mine/disk/lib/bad.txt", "bad");
    write_file("mine/disk/lib/new/b.txt", "bad");
    write_file("mine/disk/newer/b.txt", "good");
    write_file("mine/disk/outside.txt", "good");
}

static struct ran run_fetcher(void) {
    return run_tool("run", "--catalogue", "mine", "-a", "./fetcher.yaml", "--json", "r.json");
}

static int passes(void) {
    return summary_count(read_json("r.json"), "cases", "pass");
}

static const char *words_on(const char *id) {
    const char *message =
        json_get_text(json_object_get(report_entry(read_json("r.json"), "cases", id), "observed"), "message");
    return message ? message : "";
}

START_TEST(a_mirror_answers_from_its_directory_alone) {
    write_catalogue(MIRRORED);
    assert_status(run_fetcher(), 0);
    ck_assert_int_eq(passes(), 6);
    assert_lacks(words_on("links/mirrored/content"), "404");
    assert_has(words_on("links/mirrored/absent"), "404");
    assert_has(words_on("links/mirrored/outside"), "404");
    assert_nothing_left();
}
END_TEST

START_TEST(each_case_is_served_its_own_files) {
    write_catalogue(SERVED);
    assert_status(run_fetcher(), 0);
    ck_assert_int_eq(passes(), 3);
    assert_lacks(words_on("links/served/content"), "404");
    assert_has(words_on("links/served/absent"), "404");
}
END_TEST

START_TEST(served_files_and_mirrors_share_a_run) {
    write_catalogue(format_text("%s%s", MIRRORED, SERVED));
    assert_status(run_fetcher(), 0);
    ck_assert_int_eq(passes(), 9);
}
END_TEST

START_TEST(a_processor_without_urls_is_not_asked) {
    write_catalogue(format_text("%s%s", MIRRORED, SERVED));
    write_file("fetcher.yaml", replaced(MANIFEST, "features: [urls]\n", ""));
    run_fetcher();
    ck_assert_int_eq(summary_count(read_json("r.json"), "cases", "unsupported"), 9);
}
END_TEST

START_TEST(a_prefix_has_one_directory_in_a_run) {
    write_catalogue(format_text("%s%s", MIRRORED,
                                replaced(replaced(MIRRORED, "links/mirrored", "links/other"), "disk/lib", "disk")));
    struct ran ran = run_fetcher();
    assert_status(ran, 2);
    assert_has(ran.err, "http://types.invalid/lib is already mirrored");
}
END_TEST

static void copy_example(void) {
    assert_status(run_program("mkdir", "-p", "examples/cloudify"), 0);
    assert_status(run_program("cp", "-R", SOURCE_DIR "/examples/cloudify/cases", "examples/cloudify"), 0);
}

static void supply_blueprints(void) {
    copy_example();
    assert_status(run_program("ln", "-s", SHARED "/data/cloudify", "examples/cloudify/blueprints"), 0);
}

START_TEST(the_example_names_the_directory_that_it_lacks) {
    copy_example();
    struct ran ran = run_tool("lint", "--catalogue", "examples/cloudify");
    assert_status(ran, 2);
    assert_has(ran.err, "blueprints/");
}
END_TEST

START_TEST(cloudify_passes_the_example) {
    supply_blueprints();
    struct ran ran = run_guide("docs/own-templates.md");
    assert_status(ran, 0);
    assert_has(ran.out, "Cases:   7 pass\n");
}
END_TEST

START_TEST(cloudify_refuses_1_3_for_the_plugin_and_not_for_the_base_types) {
    supply_blueprints();
    assert_status(run_tool("run", "--catalogue", "examples/cloudify", "-a", "cloudify", "--case", "*/from-1_3",
                           "--json", "r.json"),
                  0);
    assert_has(words_on("cloudify-dsl/example/ansible/from-1_3"), "plugin_1_4.yaml");
}
END_TEST

START_TEST(puccini_fails_the_example_with_its_cause) {
    supply_blueprints();
    struct ran ran = run_tool("run", "--catalogue", "examples/cloudify", "-a", "puccini");
    assert_status(ran, 1);
    assert_has(ran.out, "FAIL cloudify-dsl/example/manager: rejected a valid file");
    assert_has(ran.out, "incompatible import \"file:inputs/manager-inputs.yaml\"");
    assert_has(ran.out, "0 pass, 1 fail, 2 inconclusive, 4 unsupported");
}
END_TEST

/* Says which tests are left out when `what` is absent. */
static bool have(bool present, const char *what) {
    if (!present)
        printf("skipped: the tests that need %s\n", what);
    return present;
}

static bool installed(const char *processor) {
    const char *argv[] = {SOURCE_DIR "/scripts/install-processor", "--where", processor, NULL};
    int status = -1;
    g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, NULL,
                 NULL, &status, NULL);
    return have(status == 0, processor);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_example_names_the_directory_that_it_lacks);
    tcase_add_test(tests, a_processor_without_urls_is_not_asked);
    tcase_add_test(tests, a_prefix_has_one_directory_in_a_run);
    g_autofree char *curl = g_find_program_in_path("curl");
    if (have(curl != NULL, "curl")) {
        tcase_add_test(tests, a_mirror_answers_from_its_directory_alone);
        tcase_add_test(tests, each_case_is_served_its_own_files);
        tcase_add_test(tests, served_files_and_mirrors_share_a_run);
    }
    if (!have(g_file_test(SHARED "/data/cloudify", G_FILE_TEST_IS_DIR), "../shared"))
        return;
    if (installed("cloudify")) {
        tcase_add_test(tests, cloudify_passes_the_example);
        tcase_add_test(tests, cloudify_refuses_1_3_for_the_plugin_and_not_for_the_base_types);
    }
    if (have(g_file_test(BUILD_DIR "/lib/tosca-conform/puccini.so", G_FILE_TEST_EXISTS), "the puccini plugin") &&
        installed("puccini"))
        tcase_add_test(tests, puccini_fails_the_example_with_its_cause);
}
