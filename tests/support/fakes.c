/* Manifests and servers for the fake processor. */
#include "tests/support/support.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_SERVERS = 16, PATIENCE_MS = 10000 };

static GPid servers[MOST_SERVERS];
static size_t server_count;

const char *fake_server(const char *const *arguments) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, FAKE_SERVER);
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    int out = -1;
    ck_assert(server_count < MOST_SERVERS &&
              g_spawn_async_with_pipes(NULL, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                       &servers[server_count++], NULL, &out, NULL, NULL));
    char url[64] = "";
    ck_assert_int_gt(read(out, url, sizeof url - 1), 0);
    close(out);
    return arena_strdup(test_arena, g_strchomp(url));
}

const char *fake_manifest(enum fake_transport transport, const char *temper) {
    static unsigned made;
    const char *path = format_text("fake-%u.yaml", ++made), *rest = NULL;
    const char *url = transport >= FAKE_HTTP ? fake_server((const char *[]){temper, NULL}) : NULL;
    const char *declared = "version: '1.0'\nspecs: [toy]\nfeatures: [resolve, outputs]\noutputs: /outputs";
    switch (transport) {
    case FAKE_COMMAND:
        rest = format_text("transport: subprocess\ncommand: ['%s', '%s', '{file}', '{inputs}']\n%s", FAKE_PROCESS,
                           temper, declared);
        break;
    case FAKE_WORKER:
        rest = format_text("transport: subprocess\nworker: true\ncommand: ['%s', '%s']", FAKE_PROCESS, temper);
        break;
    case FAKE_IN_PROCESS:
        rest = format_text("transport: in-process\nlibrary: '%s'\nconfig: {temper: '%s'}", FAKE_PLUGIN, temper);
        break;
    case FAKE_HTTP:
        rest = format_text("transport: http\nurl: %s/protocol", url);
        break;
    case FAKE_MAPPED:
    case FAKE_TRANSPORTS:
        rest = format_text(
            "transport: http\nurl: %s\nrequest: {path: /rest, json: {text: '{content}', inputs: '{inputs}'}}\n"
            "accepted: {status: [200], json: {/result: ^accepted$}}\nrejected: {status: [422]}\n"
            "message: /diagnostics/0/message\n%s",
            url, declared);
        break;
    }
    write_file(path, format_text("name: fake\n%s\n", rest));
    return path;
}

static bool is_clean(void) {
    while (waitpid(-1, NULL, WNOHANG) > 0)
        continue;
    g_auto(GStrv) children = g_strsplit(read_file("/proc/thread-self/children"), " ", -1);
    bool clean = true;
    for (char **child = children; *child && **child; child++) {
        bool server = false;
        for (size_t i = 0; i < server_count; i++)
            server |= servers[i] == g_ascii_strtoll(*child, NULL, 10);
        clean &= server;
    }
    g_autoptr(GDir) scratch = g_dir_open(g_getenv("TMPDIR"), 0, NULL);
    return clean && !g_dir_read_name(scratch);
}

void assert_nothing_left(void) {
    /* After SIGKILL of the runner, its lanes need a moment to clear up. */
    for (int waited = 0; waited < PATIENCE_MS && !is_clean(); waited += 10)
        g_usleep(10000);
    ck_assert_msg(is_clean(), "left behind: processes %s; files %s", read_file("/proc/thread-self/children"),
                  run_program("ls", "-R", g_getenv("TMPDIR")).out);
}

void fakes_stop(void) {
    for (; server_count; server_count--)
        if (waitpid(servers[server_count - 1], NULL, WNOHANG) == 0 && kill(servers[server_count - 1], SIGKILL) == 0)
            waitpid(servers[server_count - 1], NULL, 0);
}
