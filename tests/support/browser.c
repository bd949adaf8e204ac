#include "tests/support/browser.h"

#include "runner/base/json.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

static struct {
    GPid pid;
    FILE *commands, *replies;
    json_int_t last_id;
    const char *session;
    GString *errors;
    bool loaded;
} browser;

static const char *text_at(json_t *json, const char *pointer) {
    const char *text = json_string_value(json_at_pointer(json, pointer));
    return text ? text : "";
}

/* Each message ends with a NUL. */
static json_t *receive(void) {
    char *text = NULL;
    size_t size = 0;
    ck_assert_msg(getdelim(&text, &size, '\0', browser.replies) > 0, "Chromium ended: %.1000s",
                  read_file(".browser.log"));
    json_t *message = arena_json(test_arena, json_parse(text, strlen(text), NULL));
    const char *method = text_at(message, "/method"), *url = text_at(message, "/params/request/url");
    browser.loaded |= g_str_equal(method, "Page.loadEventFired");
    if (g_str_equal(method, "Runtime.exceptionThrown") || g_str_equal(method, "Page.javascriptDialogOpening") ||
        g_str_equal(text_at(message, "/params/entry/level"), "error") ||
        (*url && !g_str_has_prefix(url, "file:") && !g_str_has_prefix(url, "data:")))
        g_string_append_printf(browser.errors, "%.600s\n", text);
    free(text);
    return message;
}

/* Takes `parameters`, which may be NULL, and gives the result. */
static json_t *call(const char *method, json_t *parameters) {
    json_auto_t *command = json_pack("{sI ss so* ss*}", "id", ++browser.last_id, "method", method, "params", parameters,
                                     "sessionId", browser.session);
    json_dumpf(command, browser.commands, 0);
    fputc('\0', browser.commands);
    fflush(browser.commands);
    json_t *reply;
    do
        reply = receive();
    while (json_integer_value(json_object_get(reply, "id")) != browser.last_id);
    ck_assert_msg(!json_object_get(reply, "error"), "%s: %s", method, text_at(reply, "/error/message"));
    return json_object_get(reply, "result");
}

void browser_start(void) {
    /* Chromium puts a socket in TMPDIR, whose path here could be too long for one; a relative path is not. */
    ck_assert(g_mkdir_with_parents(".tmp", 0700) == 0);
    const char *argv[] = {"env",
                          "TMPDIR=.tmp",
                          BROWSER,
                          "--headless",
                          "--disable-gpu",
                          "--disable-quic",
                          "--no-first-run",
                          "--disable-background-networking",
                          "--disable-component-update",
                          "--disable-sync",
                          "--user-data-dir=.browser",
                          "--remote-debugging-pipe",
                          geteuid() == 0 ? "--no-sandbox" : NULL,
                          NULL};
    int to[2], from[2], log = open(".browser.log", O_WRONLY | O_CREAT | O_CLOEXEC, 0644);
    ck_assert(log >= 0 && pipe2(to, O_CLOEXEC) == 0 && pipe2(from, O_CLOEXEC) == 0);
    ck_assert(g_spawn_async_with_pipes_and_fds(NULL, argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL,
                                               NULL, -1, log, log, (int[]){to[0], from[1]}, (int[]){3, 4}, 2,
                                               &browser.pid, NULL, NULL, NULL, NULL));
    close(log);
    close(to[0]);
    close(from[1]);
    browser.commands = fdopen(to[1], "w");
    browser.replies = fdopen(from[0], "r");
    browser.errors = g_string_new(NULL);
    browser.session = NULL;
    json_t *target = call("Target.createTarget", json_pack("{ss}", "url", "about:blank"));
    browser.session = text_at(
        call("Target.attachToTarget", json_pack("{sssb}", "targetId", text_at(target, "/targetId"), "flatten", true)),
        "/sessionId");
    for (const char **domain = (const char *[]){"Page", "Runtime", "Log", "Network", NULL}; *domain; domain++)
        call(format_text("%s.enable", *domain), NULL);
    browser_resize(1280, false);
}

const char *browser_take_errors(void) {
    browser_eval("0"); /* Events come before its reply. */
    const char *errors = arena_strdup(test_arena, browser.errors->str);
    g_string_truncate(browser.errors, 0);
    return errors;
}

void browser_stop(void) {
    const char *errors = browser_take_errors();
    ck_assert_msg(!*errors, "%.1500s", errors);
    g_string_free(browser.errors, TRUE);
    /* It ends when its pipes do. */
    fclose(browser.commands);
    fclose(browser.replies);
    waitpid(browser.pid, NULL, 0);
}

static void navigate(const char *url) {
    browser.loaded = false;
    call("Page.navigate", json_pack("{ss}", "url", url));
    while (!browser.loaded)
        receive();
}

void browser_open(const char *address) {
    static unsigned visit; /* Without a query of its own, an address that differs in its fragment would load nothing. */
    int length = (int)strcspn(address, "#");
    g_autofree char *path = g_canonicalize_filename(format_text("%.*s", length, address), NULL);
    g_autofree char *url = g_filename_to_uri(path, NULL, NULL);
    navigate(format_text("%s?%u%s", url, ++visit, address + length));
}

void browser_resize(int width, bool dark) {
    call("Emulation.setDeviceMetricsOverride",
         json_pack("{sisisisb}", "width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    call("Emulation.setEmulatedMedia",
         json_pack("{s[{ssss}]}", "features", "name", "prefers-color-scheme", "value", dark ? "dark" : "light"));
}

const char *browser_eval(const char *expression) {
    json_t *result = call("Runtime.evaluate", json_pack("{ss}", "expression", format_text("String(%s)", expression)));
    ck_assert_msg(!json_object_get(result, "exceptionDetails"), "%s: %s", expression,
                  text_at(result, "/result/description"));
    return text_at(result, "/result/value");
}

void browser_await(const char *expression) {
    enum { PAUSE_US = 20000, MOST_TRIES = 3000 };
    for (int tries = 0; !g_str_equal(browser_eval(format_text("Boolean(%s)", expression)), "true"); tries++) {
        ck_assert_msg(tries < MOST_TRIES, "never true: %s\n%.1000s", expression, browser_take_errors());
        g_usleep(PAUSE_US);
    }
}

void browser_press(const char *key) {
    const char *text = g_str_equal(key, "Enter") ? "\r" : key[1] ? NULL : key;
    call("Input.dispatchKeyEvent", json_pack("{ssssss*}", "type", "keyDown", "key", key, "text", text));
    call("Input.dispatchKeyEvent", json_pack("{ssss}", "type", "keyUp", "key", key));
}
