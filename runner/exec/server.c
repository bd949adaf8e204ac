#include "runner/exec/server.h"

#include "runner/base/files.h"
#include "runner/exec/stage.h"

#include <arpa/inet.h>
#include <microhttpd.h>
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
    server->socket = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (server->socket < 0 || bind(server->socket, (struct sockaddr *)&address, size) != 0 ||
        listen(server->socket, SOMAXCONN) != 0 || getsockname(server->socket, (struct sockaddr *)&address, &size) != 0)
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

static enum MHD_Result respond(void *context, struct MHD_Connection *connection, const char *url, const char *method,
                               const char *version G_GNUC_UNUSED, const char *upload G_GNUC_UNUSED,
                               size_t *upload_size G_GNUC_UNUSED, void **state G_GNUC_UNUSED) {
    const struct server *server = context;
    bool reads = g_str_equal(method, MHD_HTTP_METHOD_GET) || g_str_equal(method, MHD_HTTP_METHOD_HEAD);
    g_autoptr(GString) body = !reads ? NULL : *url == '/' ? find_served(server, url) : find_mirrored(server, url);
    struct MHD_Response *response =
        MHD_create_response_from_buffer(body ? body->len : 0, body ? body->str : NULL, MHD_RESPMEM_MUST_COPY);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, "text/plain; charset=utf-8");
    enum MHD_Result result = MHD_queue_response(connection, body ? MHD_HTTP_OK : MHD_HTTP_NOT_FOUND, response);
    MHD_destroy_response(response);
    return result;
}

bool server_start(struct server *server, GError **err) {
    if (server->url)
        server->daemon = MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL, respond, server,
                                          MHD_OPTION_LISTEN_SOCKET, server->socket, MHD_OPTION_END);
    return !server->url || server->daemon || fail_errno(err, "cannot serve URL imports");
}

void server_stop(struct server *server) {
    if (server->daemon)
        MHD_stop_daemon(server->daemon);
    else if (server->url)
        close(server->socket);
    *server = (struct server){0};
}
