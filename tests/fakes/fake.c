#include "tests/fakes/fake.h"

#include "runner/base/files.h"
#include "runner/base/json.h"
#include "runner/base/text.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

const char *const fake_fault_names[] = {"none",     "crash",          "hang",  "flood",    "close", "daemon",
                                        "nonsense", "delete-scratch", "twice", "other-id", NULL};

enum { LONGEST_LIFE_SECONDS = 120 }; /* so that a failed test leaves nothing for long */

static char *value_of(const char *text, const char *key) {
    const char *found = strstr(text, key);
    return found ? g_strndup(found + strlen(key), strcspn(found + strlen(key), "\r\n")) : NULL;
}

static json_t *json_of(const char *text, const char *key) {
    g_autofree char *value = value_of(text, key);
    return value ? json_parse(value, strlen(value), NULL) : json_object();
}

json_t *fake_process(const char *temper, const char *text, json_t *inputs, enum fake_fault *fault) {
    g_autofree char *always = value_of(temper, "fault:");
    g_autofree char *named = value_of(text, "fault: ");
    g_autofree char *flip = value_of(temper, "flip:");
    g_autofree char *words = value_of(text, "says: ");
    g_autofree char *given = json_describe(inputs, G_MAXSIZE);
    *fault = (enum fake_fault)MAX(0, text_index(fake_fault_names, always ? always : named));
    bool invalid = (strstr(text, "INVALID") || strstr(given, "INVALID")) != (flip && strstr(text, flip));
    if (g_str_equal(temper, "reject-all") || (invalid && !g_str_equal(temper, "accept-all")))
        return json_pack("{ss s[{so ss si}]}", "result", "rejected", "diagnostics", "message",
                         json_text(words ? words : "not a toy"), "file", "main.yaml", "line", 1);
    if (g_str_equal(temper, "accept-all"))
        return json_pack("{ss}", "result", "accepted");
    json_t *outputs = json_of(text, "outputs: ");
    json_object_update(outputs, inputs);
    return json_pack("{ss so* so*}", "result", "accepted", "outputs", outputs, "graph", json_of(text, "graph: "));
}

static char *entry_text(const json_t *request) {
    const char *entry = json_get_text(request, "entry");
    const char *encoded = json_get_text(json_object_get(request, "files"), entry);
    gsize size = 0;
    g_autofree char *bytes = encoded ? (char *)g_base64_decode(encoded, &size) : NULL;
    g_autofree char *path = encoded ? NULL : g_build_filename(json_get_text(request, "root"), entry, NULL);
    if (path && !g_file_get_contents(path, &bytes, &size, NULL))
        abort();
    return g_strndup(bytes, size);
}

char *fake_reply(const char *temper, const char *request_text, enum fake_fault *fault) {
    json_auto_t *request = json_parse(request_text, strlen(request_text), NULL);
    *fault = FAKE_NONE;
    if (g_strcmp0(json_get_text(request, "op"), "hello") == 0)
        return g_strdup_printf(
            "{\"protocol\":1,\"name\":\"fake\",\"version\":\"1.0\",\"specs\":[\"toy\"],\"features\":[%s]}",
            g_str_equal(temper, "validate-only") ? "" : "\"resolve\",\"outputs\"");
    g_autofree char *text = entry_text(request);
    json_auto_t *reply = fake_process(temper, text, json_object_get(request, "inputs"), fault);
    json_object_set_new(reply, "id",
                        json_integer(json_integer_value(json_object_get(request, "id")) - (*fault == FAKE_OTHER_ID)));
    g_autoptr(GString) line = g_string_new(NULL);
    json_append(line, reply, 0);
    if (*fault == FAKE_NONSENSE)
        return g_strdup("\x1b[31m\xff]]> that is no answer");
    return g_strjoin("\n", line->str, *fault == FAKE_TWICE ? line->str : NULL, NULL);
}

G_NORETURN static void hang(void) {
    sleep(LONGEST_LIFE_SECONDS);
    _exit(EXIT_FAILURE);
}

void fake_misbehave(enum fake_fault fault) {
    static const char noise[1 << 16];
    const char *scratch = g_getenv("HOME");
    if (fault == FAKE_CRASH)
        raise(SIGKILL); /* which leaves no core file, and no sanitizer catches */
    while (fault == FAKE_FLOOD && write(STDOUT_FILENO, noise, sizeof noise) > 0)
        continue;
    if (fault == FAKE_CLOSE)
        closefrom(0);
    if (fault == FAKE_HANG || fault == FAKE_CLOSE || fault == FAKE_FLOOD)
        hang();
    pid_t parent = fault == FAKE_DAEMON ? fork() : -1;
    if (parent == 0 && setsid() >= 0 && fork() == 0)
        hang();
    if (parent == 0)
        _exit(EXIT_SUCCESS);
    if (parent > 0)
        waitpid(parent, NULL, 0);
    g_autofree char *job = scratch ? g_path_get_dirname(scratch) : NULL;
    g_autofree char *name = job ? g_path_get_basename(job) : NULL;
    /* Only ever a job's own directory, which holds the scratch home. */
    if (fault == FAKE_DELETE_SCRATCH && name && g_str_has_prefix(name, "tosca-conform-") &&
        g_str_has_suffix(scratch, "/home"))
        file_remove_tree(job);
}
