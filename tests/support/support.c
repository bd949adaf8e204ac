#include "tests/support/support.h"

#include "runner/base/json.h"
#include "runner/base/text.h"

#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { QUOTED = 1500 }; /* Check limits the size of a message */

static const char *quoted(const char *text) {
    return arena_adopt(test_arena, text_clean(text ? text : "(null)", -1, QUOTED), g_free);
}

const char *replaced(const char *text, const char *old, const char *new) {
    g_autoptr(GString) result = g_string_new(text);
    ck_assert_msg(g_string_replace(result, old, new, 0) > 0, "no \"%s\" in: %s", old, quoted(text));
    return arena_strdup(test_arena, result->str);
}

void write_file(const char *path, const char *text) {
    g_autofree char *dir = g_path_get_dirname(path);
    ck_assert_msg(g_mkdir_with_parents(dir, 0755) == 0 && g_file_set_contents(path, text, -1, NULL), "cannot write %s",
                  path);
}

const char *read_file(const char *path) {
    char *text = NULL;
    ck_assert_msg(g_file_get_contents(path, &text, NULL, NULL), "cannot read %s", path);
    return arena_adopt(test_arena, text, g_free);
}

json_t *read_json(const char *path) {
    const char *text = read_file(path);
    json_error_t problem;
    json_t *json = json_parse(text, strlen(text), &problem);
    ck_assert_msg(json, "%s:%d: %s", path, problem.line, problem.text);
    return arena_json(test_arena, json);
}

static GPid start_into(const char *const *argv, const char *out, const char *err) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    pid_t pid = 0;
    int failure = posix_spawnp(&pid, argv[0], &actions, NULL, (char *const *)argv, environ);
    posix_spawn_file_actions_destroy(&actions);
    ck_assert_msg(failure == 0, "cannot run %s: %s", argv[0], g_strerror(failure));
    return pid;
}

static struct ran collect(GPid pid, const char *out, const char *err) {
    int status = 0;
    ck_assert_int_eq(waitpid(pid, &status, 0), pid);
    return (struct ran){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(out),
                        read_file(err)};
}

GPid start_argv(const char *const *argv) {
    return start_into(argv, "out", "err");
}

struct ran finish(GPid pid) {
    return collect(pid, "out", "err");
}

struct ran run_argv(const char *const *argv) {
    return collect(start_into(argv, ".out", ".err"), ".out", ".err");
}

void check_status(const char *file, int line, struct ran ran, int status) {
    ck_assert_msg(ran.status == status, "%s:%d: exit status %d, not %d\nstdout: %s\nstderr: %s", file, line, ran.status,
                  status, quoted(ran.out), quoted(ran.err));
}

void check_text(const char *file, int line, const char *text, const char *part, bool present) {
    ck_assert_msg(text && (strstr(text, part) != NULL) == present, "%s:%d: \"%s\" is %s: %s", file, line, part,
                  present ? "not in" : "in", quoted(text));
}

json_t *report_entry(json_t *report, const char *list, const char *id) {
    json_t *entries = json_object_get(report, list), *found = NULL;
    for (size_t i = 0; !found && i < json_array_size(entries); i++)
        if (g_strcmp0(json_get_text(json_array_get(entries, i), "id"), id) == 0)
            found = json_array_get(entries, i);
    ck_assert_msg(found, "the report's %s have no %s", list, id);
    return found;
}

const char *verdict_of(json_t *report, const char *id) {
    return json_get_text(report_entry(report, "cases", id), "verdict");
}

const char *status_of(json_t *report, const char *id) {
    return json_get_text(report_entry(report, "clauses", id), "status");
}

int summary_count(json_t *report, const char *list, const char *name) {
    json_t *count = json_at_pointer(report, format_text("/summary/%s/%s", list, name));
    ck_assert_msg(json_is_integer(count), "the summary has no %s %s", name, list);
    return (int)json_integer_value(count);
}
