#include "adapters/http_client.h"

#include "adapters/protocol.h"
#include "runner/base/json.h"
#include "runner/base/stop.h"

#include <string.h>

/* In seconds. The waits double, so a service has about six to come back, or as long as its Retry-After says. */
static const double FIRST_WAIT = 0.1, LONGEST_WAIT = 60;
/* In seconds: the least that a service gets to be done with a request that timed out. */
static const double RECOVERY_TIME = 10;
enum { RETRIES = 6 };

struct http_request http_json_request(const char *method, const char *path, const char *text) {
    return (struct http_request){{method, path, "application/json"}, {.data = text, .size = strlen(text)}};
}

bool http_client_open(struct http_client *client, const struct transport_setup *setup, GError **err) {
    const struct manifest *manifest = setup->manifest;
    /* A proxy cannot reach our loopback, and without TLS it would read the token. */
    g_autoptr(GUri) uri = g_uri_parse(manifest->url, G_URI_FLAGS_ENCODED, NULL);
    bool direct = manifest->on_loopback ||
                  ((manifest->token_env || g_uri_get_userinfo(uri)) && g_str_equal(g_uri_get_scheme(uri), "http"));
    struct connection_options options = {manifest->ca_file, direct, ANSWER_LIMIT, stop_fd()};
    *client = (struct http_client){.setup = setup, .module = module_load("connection", err), .stalled = setup->stalled};
    return client->module &&
           ((client->connection = client->module->open(&options)) || fail_because(err, "cannot start libcurl"));
}

static GStrv make_headers(const struct manifest *manifest, const char *content_type) {
    GPtrArray *headers = g_ptr_array_new();
    for (const char **header = manifest->request.headers; header && *header; header++) {
        g_ptr_array_add(headers, g_strdup(*header));
        if (g_ascii_strncasecmp(*header, "Content-Type:", strlen("Content-Type:")) == 0)
            content_type = NULL;
    }
    if (content_type)
        g_ptr_array_add(headers, g_strconcat("Content-Type: ", content_type, NULL));
    if (manifest->token_env)
        g_ptr_array_add(headers,
                        g_strconcat(manifest->token_header ? manifest->token_header : "Authorization",
                                    manifest->token_header ? ": " : ": Bearer ", g_getenv(manifest->token_env), NULL));
    g_ptr_array_add(headers, NULL);
    return (GStrv)g_ptr_array_free(headers, FALSE);
}

/* The path goes before any query of the base, and the two queries are joined. */
static char *join_url(const char *base, const char *path) {
    size_t length = strcspn(base, "?#");
    const char *query = base + length;
    g_autofree char *start = g_strndup(base, length - (*path && base[length - 1] == '/'));
    bool both = *query == '?' && strchr(path, '?');
    return g_strconcat(start, path, both ? "&" : "", query + both, NULL);
}

static const struct response *perform(struct http_client *client, const struct http_request *request, double timeout) {
    const struct http_head *head = &request->head;
    if (memcmp(head, &client->aimed, sizeof *head) != 0 || timeout != client->timeout) {
        g_autofree char *url = join_url(client->setup->manifest->url, head->path);
        g_auto(GStrv) headers = make_headers(client->setup->manifest, head->content_type);
        client->module->aim(client->connection, head->method, url, (const char **)headers, timeout);
        client->aimed = *head;
        client->timeout = timeout;
    }
    client->response = client->module->send(client->connection, &request->body);
    return &client->response;
}

/* A service that takes one request at a time must not spend the next one's time on the last. Any answer will do. */
static void wait_until_free(struct http_client *client) {
    const struct transport_setup *setup = client->setup;
    struct http_request hello = http_json_request("POST", "", PROTOCOL_HELLO);
    struct http_request options = {.head = {.method = "OPTIONS", .path = ""}};
    perform(client, setup->manifest->request.body ? &options : &hello, MAX(setup->timeout, RECOVERY_TIME));
}

/* Whether the failure came after the request had gone out, and so is the service's answer to it. */
static bool blame_service(const struct http_client *client, struct answer *answer) {
    const struct response *response = &client->response;
    if (response->ending == RESPONSE_TOO_LARGE)
        answer_set_flood(answer);
    else if (response->ending == RESPONSE_TOO_LATE)
        answer_set_timeout(answer, client->setup->timeout);
    else if (response->ending == RESPONSE_BROKEN)
        answer_set(answer, OUTCOME_CRASHED, HTTP_CONNECTION_BROKE ": %s", response->problem);
    else if (response->ending == RESPONSE_NOT_HTTP)
        answer_set(answer, OUTCOME_NONSENSE, "the answer is not HTTP: %s", response->problem);
    return response->ending != RESPONSE_NOT_ASKED;
}

/* What a status says of the set-up, unless the manifest gives it a meaning; NULL if it is an answer. */
static const char *refusal(const struct http_client *client, bool *passing) {
    int status = client->response.status;
    if (matcher_names_code(&client->setup->manifest->matcher, status))
        return NULL;
    *passing = status == 429 || status == 503;
    return *passing                                          ? "it stays busy"
           : status >= 300 && status < 400                   ? "it redirects; give the final url"
           : status == 401 || status == 403 || status == 407 ? "it refuses our credentials"
           : status == 404 || status == 405                  ? "it takes no such request"
                                                             : NULL;
}

bool http_client_send(struct http_client *client, const struct http_request *request, struct answer *answer,
                      GError **err) {
    double waited = 0;
    if (client->stalled)
        wait_until_free(client);
    for (int attempt = 0;; attempt++) {
        const struct response *response = perform(client, request, client->setup->timeout);
        client->stalled = response->ending == RESPONSE_TOO_LATE;
        if (!stop_check(err))
            return false;
        bool whole = response->ending == RESPONSE_WHOLE, passing = !whole && client->reached;
        const char *refused = whole ? refusal(client, &passing) : NULL;
        if (whole ? !refused : blame_service(client, answer))
            return client->reached = true;
        double wait = MAX(FIRST_WAIT * (1 << attempt), response->retry_after);
        waited += wait;
        const char *shown = json_get_text(client->setup->manifest->record, "url");
        if (!passing || attempt == RETRIES || waited > LONGEST_WAIT)
            return refused ? fail_because(err, "%s answers HTTP status %d: %s", shown, response->status, refused)
                           : fail_because(err, "cannot reach %s: %s", shown, response->problem);
        if (!stop_sleep(wait, err))
            return false;
    }
}

void http_client_close(struct http_client *client) {
    client->module->close(client->connection);
}
