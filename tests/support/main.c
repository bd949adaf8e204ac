#include "runner/base/files.h"
#include "tests/support/support.h"

#include <locale.h>
#include <sys/prctl.h>
#include <unistd.h>

enum { EXIT_SKIPPED = 77, LONGEST_TEST_SECONDS = 240 };

struct arena *test_arena;
static char *suite_dir; /* removed by the parent, so that a failed test leaves nothing either */

static void set_up(void) {
    test_arena = arena_new();
    char *dir = format_text("%s/a t\xC3\xA9st XXXXXX", suite_dir);
    ck_assert(g_mkdtemp(dir) && chdir(dir) == 0);
    char *scratch = format_text("%s/tmp-XXXXXX", suite_dir);
    ck_assert(g_mkdtemp(scratch));
    g_setenv("TMPDIR", scratch, TRUE);
    /* Whatever a run leaves behind becomes this test's child, where it can be seen. */
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

static void tear_down(void) {
    fakes_stop();
    arena_free(test_arena);
}

void skip_suite(const char *reason) {
    printf("skipped: %s\n", reason);
    exit(EXIT_SKIPPED);
}

bool has_program(const char *name) {
    g_autofree char *path = g_find_program_in_path(name);
    if (!path)
        printf("skipped: the tests that need %s\n", name);
    return path;
}

int main(int argc G_GNUC_UNUSED, char **argv) {
    setlocale(LC_CTYPE, "C.UTF-8");
    const char *slash = strrchr(argv[0], '/');
    Suite *suite = suite_create(slash ? slash + 1 : argv[0]);
    SRunner *runner = srunner_create(suite);
    TCase *tests = tcase_create("all");
    suite_add_tcase(suite, tests);
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, LONGEST_TEST_SECONDS);
    add_tests(tests);
    /* The runner stages only under a plain TMPDIR, and that is where the tests look for what it leaves. */
    g_autofree char *tmp = realpath(g_get_tmp_dir(), NULL);
    suite_dir =
        g_mkdtemp(g_strconcat(tmp && file_path_is_plain(tmp) ? tmp : "/tmp", "/tosca-conform-test-XXXXXX", NULL));
    srunner_run_all(runner, CK_ENV);
    int status = srunner_ntests_failed(runner) ? EXIT_FAILURE
                 : srunner_ntests_run(runner)  ? EXIT_SUCCESS
                                               : EXIT_SKIPPED;
    srunner_free(runner);
    file_remove_tree(suite_dir);
    g_free(suite_dir);
    return status;
}
