#include "modules/connection.h"

#include <curl/curl.h>

struct connection {
    struct connection_options options;
    CURL *curl;
    struct curl_slist *headers;
    GString *body;
    char problem[CURL_ERROR_SIZE];
};

static size_t take_bytes(char *bytes, size_t size, size_t count, void *context) {
    const struct connection *self = context;
    return g_string_append_len(self->body, bytes, (gssize)(size * count))->len > self->options.limit ? 0 : size * count;
}

static int check_stop(void *context, curl_off_t a G_GNUC_UNUSED, curl_off_t b G_GNUC_UNUSED, curl_off_t c G_GNUC_UNUSED,
                      curl_off_t d G_GNUC_UNUSED) {
    const struct connection *self = context;
    return self->options.stopped() != 0;
}

static struct connection *connection_open(const struct connection_options *options) {
    CURL *curl = curl_easy_init();
    if (!curl)
        return NULL;
    struct connection *self = g_new(struct connection, 1);
    *self = (struct connection){.options = *options, .curl = curl, .body = g_string_new(NULL)};
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_bytes);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, self);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, check_stop);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, self);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, self->problem);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "tosca-conform/" RUNNER_VERSION);
    if (options->ca_file)
        curl_easy_setopt(curl, CURLOPT_CAINFO, options->ca_file);
    if (options->direct)
        curl_easy_setopt(curl, CURLOPT_PROXY, "");
    return self;
}

static void connection_aim(struct connection *self, const char *method, const char *url, const char *const *headers,
                           double timeout) {
    curl_slist_free_all(self->headers);
    self->headers = curl_slist_append(NULL, "Expect:");
    for (; *headers; headers++)
        self->headers = curl_slist_append(self->headers, *headers);
    curl_easy_setopt(self->curl, CURLOPT_HTTPHEADER, self->headers);
    curl_easy_setopt(self->curl, CURLOPT_URL, url);
    curl_easy_setopt(self->curl, CURLOPT_CUSTOMREQUEST, method);
    curl_easy_setopt(self->curl, CURLOPT_TIMEOUT_MS, (long)MAX(timeout * 1000, 1));
}

static curl_mime *make_form(CURL *curl, const struct form_part *parts) {
    curl_mime *form = curl_mime_init(curl);
    for (; parts->name; parts++) {
        curl_mimepart *part = curl_mime_addpart(form);
        curl_mime_name(part, parts->name);
        curl_mime_filename(part, parts->filename);
        curl_mime_data(part, parts->data, parts->size);
    }
    return form;
}

static struct response describe(struct connection *self, CURLcode code) {
    long status = 0;
    curl_off_t connected = 0, retry_after = 0;
    curl_easy_getinfo(self->curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(self->curl, CURLINFO_PRETRANSFER_TIME_T, &connected);
    curl_easy_getinfo(self->curl, CURLINFO_RETRY_AFTER, &retry_after);
    struct response response = {RESPONSE_NOT_ASKED, *self->problem ? self->problem : curl_easy_strerror(code),
                                (int)status, (double)retry_after, self->body};
    if (code == CURLE_OK) {
        response.ending = RESPONSE_WHOLE;
    } else if (code == CURLE_WRITE_ERROR) {
        response.ending = RESPONSE_TOO_LARGE;
    } else if (code == CURLE_OPERATION_TIMEDOUT && connected) {
        response.ending = RESPONSE_TOO_LATE;
    } else if (code == CURLE_GOT_NOTHING || code == CURLE_RECV_ERROR || code == CURLE_SEND_ERROR ||
               code == CURLE_PARTIAL_FILE || code == CURLE_HTTP2_STREAM || code == CURLE_SEND_FAIL_REWIND) {
        response.ending = RESPONSE_BROKEN;
        response.problem = curl_easy_strerror(code); /* which is the same from run to run */
    } else if (code == CURLE_WEIRD_SERVER_REPLY || code == CURLE_UNSUPPORTED_PROTOCOL || code == CURLE_HTTP2) {
        response.ending = RESPONSE_NOT_HTTP;
    }
    return response;
}

static struct response connection_send(struct connection *self, const struct request_body *body) {
    curl_mime *form = body->form ? make_form(self->curl, body->form) : NULL;
    if (form) {
        curl_easy_setopt(self->curl, CURLOPT_MIMEPOST, form);
    } else if (body->data) {
        curl_easy_setopt(self->curl, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)body->size);
        curl_easy_setopt(self->curl, CURLOPT_POSTFIELDS, body->data);
    } else {
        curl_easy_setopt(self->curl, CURLOPT_HTTPGET, 1L);
    }
    g_string_truncate(self->body, 0);
    self->problem[0] = '\0';
    CURLcode code = curl_easy_perform(self->curl);
    curl_mime_free(form);
    return describe(self, code);
}

static void connection_close(struct connection *self) {
    curl_easy_cleanup(self->curl);
    curl_slist_free_all(self->headers);
    g_string_free(self->body, TRUE);
    g_free(self);
}

MODULE_TABLE(struct connection_module) = {connection_open, connection_aim, connection_send, connection_close};
