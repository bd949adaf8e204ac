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

static size_t take_bytes(char *bytes, size_t size, size_t count, void *body) {
    return g_string_append_len(body, bytes, (gssize)(size * count))->len > ANSWER_LIMIT ? 0 : size * count;
}

static int check_stop(void *context G_GNUC_UNUSED, curl_off_t a G_GNUC_UNUSED, curl_off_t b G_GNUC_UNUSED,
                      curl_off_t c G_GNUC_UNUSED, curl_off_t d G_GNUC_UNUSED) {
    return stop_signal() != 0;
}

bool http_client_open(struct http_client *client, const struct transport_setup *setup, GError **err) {
    const struct manifest *manifest = setup->manifest;
    CURL *curl = curl_easy_init();
    if (!curl)
        return fail_because(err, "cannot start libcurl");
    *client = (struct http_client){.setup = setup, .curl = curl, .body = g_string_new(NULL), .stalled = setup->stalled};
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_bytes);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, client->body);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, check_stop);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, client->problem);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "tosca-conform/" RUNNER_VERSION);
    if (manifest->ca_file)
        curl_easy_setopt(curl, CURLOPT_CAINFO, manifest->ca_file);
    /* A proxy cannot reach our loopback, and without TLS it would read the token. */
    g_autoptr(GUri) uri = g_uri_parse(manifest->url, G_URI_FLAGS_ENCODED, NULL);
    if (manifest->on_loopback ||
        ((manifest->token_env || g_uri_get_userinfo(uri)) && g_str_equal(g_uri_get_scheme(uri), "http")))
        curl_easy_setopt(curl, CURLOPT_PROXY, "");
    return true;
}

static struct curl_slist *make_headers(const struct manifest *manifest, const char *content_type) {
    struct curl_slist *headers = curl_slist_append(NULL, "Expect:");
    for (const char **header = manifest->request.headers; header && *header; header++) {
        headers = curl_slist_append(headers, *header);
        if (g_ascii_strncasecmp(*header, "Content-Type:", strlen("Content-Type:")) == 0)
            content_type = NULL;
    }
    g_autofree char *type = content_type ? g_strconcat("Content-Type: ", content_type, NULL) : NULL;
    g_autofree char *token =
        manifest->token_env
            ? g_strconcat(manifest->token_header ? manifest->token_header : "Authorization",
                          manifest->token_header ? ": " : ": Bearer ", g_getenv(manifest->token_env), NULL)
            : NULL;
    headers = type ? curl_slist_append(headers, type) : headers;
    return token ? curl_slist_append(headers, token) : headers;
}

/* The path goes before any query of the base, and the two queries are joined. */
static char *join_url(const char *base, const char *path) {
    size_t length = strcspn(base, "?#");
    const char *query = base + length;
    g_autofree char *start = g_strndup(base, length - (*path && base[length - 1] == '/'));
    bool both = *query == '?' && strchr(path, '?');
    return g_strconcat(start, path, both ? "&" : "", query + both, NULL);
}

static CURLcode perform(struct http_client *client, const struct http_request *request, double timeout) {
    CURL *curl = client->curl;
    g_autofree char *url = join_url(client->setup->manifest->url, request->path);
    struct curl_slist *headers = make_headers(client->setup->manifest, request->content_type);
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, (long)MAX(timeout * 1000, 1));
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request->method);
    if (request->form) {
        curl_easy_setopt(curl, CURLOPT_MIMEPOST, request->form);
    } else if (request->data) {
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)request->size);
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request->data);
    } else {
        curl_easy_setopt(curl, CURLOPT_HTTPGET, 1L);
    }
    g_string_truncate(client->body, 0);
    client->problem[0] = '\0';
    CURLcode code = curl_easy_perform(curl);
    long status = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    client->status = (int)status;
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, NULL);
    curl_slist_free_all(headers);
    return code;
}

/* A service that takes one request at a time must not spend the next one's time on the last. Any answer will do. */
static void wait_until_free(struct http_client *client) {
    const struct transport_setup *setup = client->setup;
    struct http_request hello = {"POST", "", "application/json", PROTOCOL_HELLO, strlen(PROTOCOL_HELLO), NULL};
    struct http_request options = {.method = "OPTIONS", .path = ""};
    perform(client, setup->manifest->request.body ? &options : &hello, MAX(setup->timeout, RECOVERY_TIME));
}

/* Whether the failure came after the request had gone out, and so is the service's answer to it. */
static bool blame_service(const struct http_client *client, CURLcode code, struct answer *answer) {
    curl_off_t connected = 0;
    curl_easy_getinfo(client->curl, CURLINFO_PRETRANSFER_TIME_T, &connected);
    if (code == CURLE_WRITE_ERROR)
        answer_set_flood(answer);
    else if (code == CURLE_OPERATION_TIMEDOUT && connected)
        answer_set_timeout(answer, client->setup->timeout);
    else if (code == CURLE_GOT_NOTHING || code == CURLE_RECV_ERROR || code == CURLE_SEND_ERROR ||
             code == CURLE_PARTIAL_FILE || code == CURLE_HTTP2_STREAM || code == CURLE_SEND_FAIL_REWIND)
        answer_set(answer, OUTCOME_CRASHED, HTTP_CONNECTION_BROKE ": %s", curl_easy_strerror(code));
    else if (code == CURLE_WEIRD_SERVER_REPLY || code == CURLE_UNSUPPORTED_PROTOCOL || code == CURLE_HTTP2)
        answer_set(answer, OUTCOME_NONSENSE, "the answer is not HTTP: %s", client->problem);
    else
        return false;
    return true;
}

/* What a status says of the set-up, unless the manifest gives it a meaning; NULL if it is an answer. */
static const char *refusal(const struct http_client *client, bool *passing) {
    int status = client->status;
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
    const char *shown = json_get_text(client->setup->manifest->record, "url");
    double waited = 0;
    if (client->stalled)
        wait_until_free(client);
    for (int attempt = 0;; attempt++) {
        CURLcode code = perform(client, request, client->setup->timeout);
        client->stalled = code == CURLE_OPERATION_TIMEDOUT;
        if (!stop_check(err))
            return false;
        bool passing = code != CURLE_OK && client->reached;
        const char *refused = code == CURLE_OK ? refusal(client, &passing) : NULL;
        if (code == CURLE_OK ? !refused : blame_service(client, code, answer))
            return client->reached = true;
        curl_off_t asked = 0;
        curl_easy_getinfo(client->curl, CURLINFO_RETRY_AFTER, &asked);
        double wait = MAX(FIRST_WAIT * (1 << attempt), (double)asked);
        waited += wait;
        if (!passing || attempt == RETRIES || waited > LONGEST_WAIT)
            return refused ? fail_because(err, "%s answers HTTP status %d: %s", shown, client->status, refused)
                           : fail_because(err, "cannot reach %s: %s", shown,
                                          *client->problem ? client->problem : curl_easy_strerror(code));
        if (!stop_sleep(wait, err))
            return false;
    }
}

void http_client_close(struct http_client *client) {
    curl_easy_cleanup(client->curl);
    g_string_free(client->body, TRUE);
}
