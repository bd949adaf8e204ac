/* What the Check suites share. Each test runs in a process of its own, in a fresh directory with a space and an accent
 * in its name. What these functions return lasts until the test ends. */
#pragma once

#include "runner/base/arena.h"

#include <check.h>
#include <stdbool.h>

#define TOOL BUILD_DIR "/tosca-conform"
#define TOY SOURCE_DIR "/tests/data/toy"
#define SHARED SOURCE_DIR "/../shared"
#define FAKE_PROCESS BUILD_DIR "/tests/fake-process"
#define FAKE_SERVER BUILD_DIR "/tests/fake-server"
#define FAKE_PLUGIN BUILD_DIR "/tests/fake-plugin.so"

/* Each suite defines this. It may call skip_suite(), or add nothing when what it needs is absent. */
void add_tests(TCase *tests);
G_NORETURN void skip_suite(const char *reason);
/* Whether it is on PATH. If not, says that the tests which need it are left out. */
bool has_program(const char *name);
#define add_rows(tests, test, rows) tcase_add_loop_test(tests, test, 0, (int)G_N_ELEMENTS(rows))

extern struct arena *test_arena;
#define format_text(...) arena_printf(test_arena, __VA_ARGS__)
/* `text` with each `old` replaced; there must be one. */
const char *replaced(const char *text, const char *old, const char *new);

/* Makes the directories above it too. */
void write_file(const char *path, const char *text);
const char *read_file(const char *path);
json_t *read_json(const char *path);

struct ran {
    int status; /* the exit status, or 128 plus the signal */
    const char *out, *err;
};

struct ran run_argv(const char *const *argv);
#define run_program(...) run_argv((const char *[]){__VA_ARGS__, NULL})
#define run_tool(...) run_program(TOOL, __VA_ARGS__)
/* Starts a program with its output in the files "out" and "err"; finish() waits for it. */
GPid start_argv(const char *const *argv);
#define start_tool(...) start_argv((const char *[]){TOOL, __VA_ARGS__, NULL})
struct ran finish(GPid pid);

void check_status(const char *file, int line, struct ran ran, int status);
void check_text(const char *file, int line, const char *text, const char *part, bool present);
#define assert_status(ran, status) check_status(__FILE__, __LINE__, ran, status)
#define assert_has(text, part) check_text(__FILE__, __LINE__, text, part, true)
#define assert_lacks(text, part) check_text(__FILE__, __LINE__, text, part, false)

/* From a JSON report: an entry of its "cases" or "clauses", which must be there; a verdict; a status; a count. */
json_t *report_entry(json_t *report, const char *list, const char *id);
const char *verdict_of(json_t *report, const char *id);
const char *status_of(json_t *report, const char *id);
int summary_count(json_t *report, const char *list, const char *name);

/* fakes.c */
enum fake_transport { FAKE_COMMAND, FAKE_WORKER, FAKE_IN_PROCESS, FAKE_HTTP, FAKE_MAPPED, FAKE_TRANSPORTS };
/* Writes a manifest for the fake processor of tests/fakes/fake.h in that temper, and starts its server if it has one.
 */
const char *fake_manifest(enum fake_transport transport, const char *temper);
/* Starts fake-server with these arguments, and gives its URL. It ends with the test. */
const char *fake_server(const char *const *arguments);
/* Fails if a scratch file is left in TMPDIR, or a process that this test did not start itself is still running. */
void assert_nothing_left(void);
void fakes_stop(void);
