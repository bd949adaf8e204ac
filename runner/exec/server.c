#include "runner/exec/server.h"

#include "runner/base/files.h"
#include "runner/exec/stage.h"

#include <arpa/inet.h>
#include <string.h>
#include <unistd.h>

static bool add_mirrors(struct server *server, const struct test_case *test, GError **err) {
    struct blob_set mirrors = test->submission->mirrors;
    for (size_t i = 0; i < mirrors.count; i++) {
        const char *other = g_hash_table_lookup(server->mirrors, mirrors.items[i].name);
        if (other && strcmp(other, mirrors.items[i].data) != 0)
            return fail_at(err, test->at, "%s is already mirrored from %s; a run has one mirror for it",
                           mirrors.items[i].name, other);
        g_hash_table_insert(server->mirrors, (void *)mirrors.items[i].name, (void *)mirrors.items[i].data);
        server->proxy = true;
    }
    return true;
}

bool server_bind(struct server *server, const struct catalogue *catalogue, const bool *selected, GError **err) {
    *server = (struct server){.catalogue = catalogue, .mirrors = arena_table(catalogue->arena)};
    bool serves = false;
    for (guint i = 0; i < catalogue->cases->len; i++) {
        const struct test_case *test = catalogue->cases->pdata[i];
        if (selected[i] && !add_mirrors(server, test, err))
            return false;
        serves |= selected[i] && test->submission->served.count;
    }
    if (!serves && !server->proxy)
        return true;
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int fd = server->httpd.socket = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (fd < 0 || bind(fd, (struct sockaddr *)&address, size) != 0 || listen(fd, SOMAXCONN) != 0 ||
        getsockname(fd, (struct sockaddr *)&address, &size) != 0)
        return fail_errno(err, "cannot serve URL imports on 127.0.0.1");
    server->url = arena_printf(catalogue->arena, "http://127.0.0.1:%u", ntohs(address.sin_port));
    return true;
}

/* The path is /SUBMISSION/NAME. */
static GString *find_served(const struct server *server, const char *path) {
    char *name;
    guint64 index = g_ascii_strtoull(path + 1, &name, 10);
    const GPtrArray *submissions = server->catalogue->submissions;
    const struct submission *submission = index < submissions->len && *name == '/' ? submissions->pdata[index] : NULL;
    const struct blob *file = submission ? blob_find(submission->served, name + 1) : NULL;
    if (!file)
        return NULL;
    g_autoptr(Arena) arena = arena_new();
    struct blob filled = stage_fill(arena, *file, submission, server->url);
    return g_string_new_len(filled.data, (gssize)filled.size);
}

static GString *find_mirrored(const struct server *server, const char *url) {
    GHashTableIter mirrors;
    void *prefix, *dir;
    g_autofree char *path = NULL;
    size_t longest = 0;
    for (g_hash_table_iter_init(&mirrors, server->mirrors); g_hash_table_iter_next(&mirrors, &prefix, &dir);) {
        size_t length = strlen(prefix) - (g_str_has_suffix(prefix, "/") ? 1 : 0);
        if (length > longest && strncmp(url, prefix, length) == 0 && url[length] == '/' &&
            file_name_is_contained(url + length + 1)) {
            longest = length;
            g_free(path);
            path = g_strconcat(dir, url + length, NULL);
        }
    }
    return path ? file_read(path, ANSWER_LIMIT, NULL) : NULL;
}

static GString *find(const void *server, const char *url) {
    return *url == '/' ? find_served(server, url) : find_mirrored(server, url);
}

bool server_start(struct server *server, GError **err) {
    server->httpd.find = find;
    server->httpd.context = server;
    return !server->url || ((server->module = module_load("httpd", err)) &&
                            (server->module->start(&server->httpd) || fail_errno(err, "cannot serve URL imports")));
}

void server_stop(struct server *server) {
    if (server->httpd.daemon)
        server->module->stop(&server->httpd);
    else if (server->url)
        close(server->httpd.socket);
    *server = (struct server){0};
}
