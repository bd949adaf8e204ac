#include "modules/connection.h"

#include <curl/curl.h>

struct connection {
    struct connection_options options;
    CURLM *multi; /* which keeps the connection */
    CURL *curl;
    CURLU *url; /* parsed once */
    struct curl_slist *headers;
    GString *body;
    char problem[CURL_ERROR_SIZE];
};

static size_t take_bytes(char *bytes, size_t size, size_t count, void *context) {
    const struct connection *self = context;
    return g_string_append_len(self->body, bytes, (gssize)(size * count))->len > self->options.limit ? 0 : size * count;
}

static struct connection *connection_open(const struct connection_options *options) {
    CURL *curl = curl_easy_init();
    CURLM *multi = curl ? curl_multi_init() : NULL;
    if (!multi) {
        curl_easy_cleanup(curl);
        return NULL;
    }
    struct connection *self = g_new(struct connection, 1);
    *self = (struct connection){.options = *options, .multi = multi, .curl = curl, .body = g_string_new(NULL)};
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_bytes);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, self);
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
    curl_url_cleanup(self->url);
    self->url = curl_url();
    curl_url_set(self->url, CURLUPART_URL, url, 0);
    curl_easy_setopt(self->curl, CURLOPT_CURLU, self->url);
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

/* As curl_easy_perform(), but a stop ends it at once. */
static CURLcode transfer(struct connection *self) {
    struct curl_waitfd stop = {self->options.stop_fd, CURL_WAIT_POLLIN, 0};
    int running = 0, left;
    CURLMcode fault = curl_multi_add_handle(self->multi, self->curl);
    while (!fault && !stop.revents && !(fault = curl_multi_perform(self->multi, &running)) && running)
        fault = curl_multi_wait(self->multi, &stop, 1, G_MAXINT, NULL);
    const CURLMsg *done = curl_multi_info_read(self->multi, &left);
    CURLcode code = done ? done->data.result : CURLE_ABORTED_BY_CALLBACK;
    if (fault)
        g_strlcpy(self->problem, curl_multi_strerror(fault), sizeof self->problem);
    curl_multi_remove_handle(self->multi, self->curl);
    return code;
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
    CURLcode code = transfer(self);
    curl_mime_free(form);
    return describe(self, code);
}

static void connection_close(struct connection *self) {
    curl_easy_cleanup(self->curl);
    curl_multi_cleanup(self->multi);
    curl_url_cleanup(self->url);
    curl_slist_free_all(self->headers);
    g_string_free(self->body, TRUE);
    g_free(self);
}

MODULE_TABLE(struct connection_module) = {connection_open, connection_aim, connection_send, connection_close};
